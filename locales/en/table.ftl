### English strings for the web table. Model-written. The page's own (page-*) are plain text.

button-own-page = Browser
button-end = End without a winner
fishbowl-summary-cards-on-screen = Everyone writes { $cards ->
        [one] one card
       *[other] { $cards } cards
    } on their phone.
fishbowl-writing-on-page =
    <b>Fill the bowl</b>
    Everyone writes { $cards ->
        [one] one card
       *[other] { $cards } cards
    } on their phone.
wordforge-summary-own-tasks-on-screen = With your own tasks: write them on your phone.
wordforge-last-call-on-page =
    <b>That was the last round.</b>
    👉 Challenge a word with 🚩, or tap ▶️ if you're happy.
board-guests-gone-on-page = 👤 Also gone: { $names }. Another player can take them over under 👤.
fishbowl-short-handed-on-page = ⏳ Each team needs two players. Invite someone, or the host can move a player or end the game under ⚙️.
wordforge-short-handed-on-page = ⏳ We need three players to go on. Invite someone, or the host can add a computer or end the game under ⚙️.
picture-scan = Scan to play
refused-browser_cannot_hear = This game is played by text in a Telegram group. In a browser you couldn't read the clues, so there is no seat here.
refused-browsers_seated = Some play in a browser, where they couldn't read the clues. To play by text, remove them under ⚙️ first.
refused-cannot_hear-on-page = I can't read the Telegram group's messages yet. Make me an admin there, then tap ▶️ again.
refused-game_over-on-page = That game is over.
refused-game_running-on-page = Another game has started since. Ask its host for the new link.
refused-needs_group-on-page = Playing by text needs a Telegram group, where everyone can read the clues.
refused-no_text_wanted-on-page = There's nothing to type right now.
refused-too_many_games-on-page = You're in too many games at once. Leave one first.
page-busy = It's very busy. One moment…
page-full-screen = Full screen
page-join = Join
page-mute = Mute
page-unmute = Sound on
page-name = Your name
page-no-records = You need no account. Your name and scores are kept until you erase them under ⚙️.
page-offline = You're offline. Trying again…
page-over = That game is over.
page-send = Send
page-type-here = Type here
page-unknown-link = This link doesn't work, or not any more. Ask the host for a new one.
page-in-telegram = Play in Telegram
page-big-screen = Be the big screen
page-new-game = New game
board-resumed = ▶️ The game goes on, and the clock is running again.
private-resumed = ▶️ The game goes on, and it's your move.
# This one, fishbowl-goes-on-on-page and fishbowl-turn-on-page continue the giver's name, which stands above them.
fishbowl-up-on-page = is up next, for <b>{ $team }</b>.
fishbowl-meant-for-six-on-page = 👉 Fishbowl is meant for six or more. The host can start anyway with ▶️.
fishbowl-goes-on-on-page = goes on for <b>{ $team }</b>, with { $seconds } s left.
fishbowl-turn-on-page = gives clues, and <b>{ $team }</b> guesses.
