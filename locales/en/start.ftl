## The start page, codes and knocks

start-pick = <b>Party games for your phones.</b> Type your name and pick one to host.
start-only-joins = <b>Party games for your phones.</b> Type the code that your host gives you.
start-same-person = <b>{ $name }</b> already has a seat in this game. Is that you?
start-waiting = <b>Knock, knock…</b> Ask the host to let you in.
panel-code = Or go to <b>{ $address }</b> and type <code>{ $code }</code>.
knock-person = <b>{ $name }</b> is knocking.
knock-screen = <b>A big screen</b> is knocking.
knock-returning =
    Someone wants to play on as <b>{ $name }</b> in another browser.{ $open ->
        [0] { "" }
       *[1] { " " }Their old page still seems to be open, so ask them first.
    }
knock-more = Waiting after that: { $count }.
board-host-gone =
    { $name } is away. { $minutes ->
        [0] Any player can run the game now.
       *[other] After { $minutes } minutes, any player can run the game.
    }
private-sitting-out = You run the game without playing.
button-let-in = Let in
button-sit-out = Only host
button-how-to-play = How to play
button-leaderboard = Leaderboard
button-language = Language
button-forget-me = Forget me
button-start-page = Start page
button-more = Language and more
button-dictionary = Your dictionary
button-thats-me = Yes, that's me
button-namesake = No, I'm new
page-code = Have a code?
page-file = Choose a file
page-too-large = That's too large. A list can be 1 MB at most.
refused-unknown_code = No game has that code. The host sees it under 🔗.
refused-between_games = No game is open there right now. Try again when the host has opened the next.
refused-too_many_knocks = Too many people are knocking. Ask the host for the link, or scan the QR code.
refused-not_let_in = The host hasn't let you in.
refused-no_answer = Nobody answered. Knock again, or ask the host for the link.
refused-too_often = That has been done too often lately. Please try again later.
refused-only_joins = Here you can only join a game. Ask its host for the code.
refused-name_missing = Please type a name.
refused-pack_gone-on-page = That pack is gone.
refused-too_many_packs-on-page = You have { $most } packs already. Delete one first.
words-empty-on-page = Your dictionary is still empty. Finish a game of Wordforge to fill it.
forget-question-on-page = This takes you and your guests out of your games, and erases your names, language, scores, invented words, own tasks and packs. It can't be undone.
rules-party-on-page =
    👥 <b>Everyone can play</b>
    🔗 <b>Friends?</b> They scan the QR code, or type the room's code.
    👤 <b>No phone?</b> Under ⚙️, add guests who play on yours.
    🤖 <b>Too few</b> for Wordforge? Add computers. Too many? The others guess along.
    🎉 <b>Children, or a crowd?</b> One tap under ⚙️ sets it all up.
    🏁 <b>Short of time?</b> The host can make this round the last.
wordforge-rules-title-slow-on-page = 🔨 <b>Slow Wordforge</b> (choose it under ⚙️, then 🎉). Take up to { $hours ->
        [one] an hour
       *[other] { $hours } hours
    } a step.
