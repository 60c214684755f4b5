### Fishbowl's English strings. Model-written. See common.ftl for what may have marks.

game-fishbowl = Fishbowl
pitch-fishbowl = Two teams guess the same cards three times: from a description, from one word, from mime. Best with 6 or more.

## Rules

tab-fishbowl = Fishbowl
tab-fishbowl-more = By text
fishbowl-rules-title = 🐠 <b>Fishbowl</b>, for 6 or more
fishbowl-rules-title-by-text = 🐠 <b>Fishbowl by text</b> (make me an admin): <code>/newgame fishbowl text</code>
fishbowl-rules-cards = Everyone secretly writes { $cards ->
        [one] one card
       *[other] { $cards } cards
    }.
fishbowl-rules-quick = I fill the bowl.
fishbowl-rules-turn = { $teams ->
        [3] Three
        [4] Four
       *[2] Two
    } teams take turns. You give clues for { $seconds } seconds, and only your team guesses. Right? Tap ✅ for a point.
fishbowl-rules-turn-by-text = { $teams ->
        [3] Three
        [4] Four
       *[2] Two
    } teams take turns. Peek with 👁 and type clues for { $seconds } seconds. Only your team guesses: a point a card. I referee; ↩️ overrules me.
fishbowl-rules-rounds = { $count ->
        [one] Say you draw <b>Winter</b>:
       *[other] Remember the cards: they come back every round. Say you draw <b>Winter</b>:
    }
# The clue for round 3 has to serve as a mime and as an emoji.
fishbowl-rules-round = { $round }. <b>{ $name }</b>: { $rule }{ $kind ->
        [taboo] { " " }<i>“The cold season”</i>
        [password] { " " }<i>“Snow”</i>
        [charades] { " " }🥶
       *[statue] { "" }
    }
fishbowl-rules-end = { $passes ->
        [0] No passing.
        [1] One pass ⏭ a turn.
        [2] Pass ⏭ as often as you like.
       *[3] Each pass ⏭ costs a point.
    } Break a rule 🚫 and your turn ends. Spare seconds go into the next round. Most points wins.

stats-own-fishbowl =
    🐠 <b>Fishbowl</b>: won { $won } of { $played }
    { $points ->
        [one] 1 card
       *[other] { $points } cards
    } guessed from your clues

## Lobby and settings

fishbowl-summary-cards = Send me { $cards ->
        [one] your card
       *[other] your { $cards } cards
    } { $group ->
        [0] right here.
       *[1] in private.
    }
fishbowl-cannot-hear = ⚠️ I can't read this group. Make me an admin (no permissions needed).
fishbowl-heard-nothing = ⚠️ I didn't see any clues this turn. If you typed one, I can't read this chat: make me an admin, or remove me and add me again.
fishbowl-meant-for-six = 👉 Fishbowl is meant for six or more. Tap ▶️ to play anyway.

panel-teams = 🎽 Pick a team, or leave it to the draw with 🔀. ✏️ gives a team a name.
panel-team-name = ✏️ Send me a name for <b>{ $team }</b>, up to { $most } characters. Send a dash to go back to its colour.
setting-fishbowl-passes = { $value ->
        [0] Passing: off
        [1] Passing: once a turn
        [2] Passing: free
       *[3] Passing: costs a point
    }
setting-fishbowl-seconds = { $value } s
setting-fishbowl-text_seconds = { $value } s
setting-fishbowl-cards = { $value ->
        [one] 1 card
       *[other] { $value } cards
    }
setting-fishbowl-teams = { $value } teams
setting-fishbowl-bowl = { $value ->
        [0] All
       *[other] { $value } cards in all
    }

## Rounds and teams

fishbowl-team = { $team ->
        [0] Red
        [1] Blue
        [2] Green
       *[3] Yellow
    }
fishbowl-round = { $kind ->
        [taboo] Taboo
        [password] Password
        [charades] Charades
        [statue] Statue
        [sounds] Sounds only
        [puppet] Puppet
        [sheet] Under a sheet
        [drawing] Drawing
       *[own] Our own
    }
fishbowl-round-by-text = { $kind ->
        [taboo] Taboo
        [password] Password
        [charades] Emoji
       *[statue] One emoji
    }
fishbowl-round-title = <b>Round { $round } of { $rounds }: { $name }</b>
fishbowl-rule = { $kind ->
        [taboo] Say anything but the card's words, their parts or what they sound like.
        [password] Just one word per card. You may repeat it.
        [charades] Act it out. No words, no sounds.
        [statue] Strike one pose and hold it. No words, no sounds.
        [sounds] Make sounds. No words, no gestures.
        [puppet] Move a teammate like a puppet. No words, no sounds.
        [sheet] Act it out under a sheet. No words, no sounds.
        [drawing] Draw it on paper. No letters, no digits, no talking.
       *[own] Play it as you agreed.
    }
fishbowl-rule-by-text = { $kind ->
        [taboo] Type anything but the card's words, their parts or what they sound like.
        [password] Just one word, and no part of the card.
        [charades] Emoji only. No letters or digits.
       *[statue] Just one emoji per card.
    }

## The board

fishbowl-writing =
    <b>Fill the bowl</b>
    Send me { $cards ->
        [one] one word or phrase
       *[other] { $cards } words or phrases
    }{ $group ->
        [0] .
       *[1] { " " }in private.
    }
fishbowl-team-line = <b>{ $team }</b>: { $names }
fishbowl-team-score = <b>{ $team } { $score }</b>: { $names }
fishbowl-in-bowl = { $count ->
        [one] 1 card left
       *[other] { $count } cards left
    }
fishbowl-up = 👉 { $giver }, you give the clues for { $team }. Tap ▶️ to start your { $seconds } seconds.
fishbowl-goes-on = 👉 { $giver }, tap ▶️ to go on for { $team }, with { $seconds } s left.
fishbowl-short-handed = ⏳ Each team needs two players. { $group ->
        [0] Invite someone with 🔗
       *[1] Tap 🙋 to join
    }, or the host can move someone with ⚙️ or send /endgame.
fishbowl-may-drop = Every team got stuck on the last card. The host can drop it under ⚙️.
fishbowl-paused-asked = ⏸ Paused.
fishbowl-paused-outage = ⏸ I was away for a moment, so I stopped the clock.
fishbowl-paused-undelivered = ⏸ The card didn't get through, so I stopped the clock.
fishbowl-paused-short_handed = ⏸ Someone left, so I stopped the clock.
fishbowl-paused-undone = ↩️ Taken back.
fishbowl-undone-correct = ↩️ { $name } took a point back.
fishbowl-undone-pass = ↩️ { $name } took the pass back.
fishbowl-undone-foul = ↩️ { $name } took the foul back.
an-admin = An admin
fishbowl-turn =
    <b>{ $giver }</b> gives clues, { $team } guesses.
    { $opponents }: tap 🚫 if a clue breaks the rule.
fishbowl-text-turn = <b>{ $giver }</b> types clues, { $team } types guesses.
fishbowl-text-next = 👉 <b>{ $giver }</b>, tap 👁 for the next card. { $team } guesses.
fishbowl-just-guessed = ✅ <b>{ $card }</b>
fishbowl-just-passed = ⏭ Passed.

## Recaps and the result

fishbowl-ending-time = <b>Time is up!</b>
fishbowl-ending-foul = 🚫 <b>Foul!</b>
fishbowl-foul-called = 🚫 <b>Foul!</b> Called by { $name }.
fishbowl-ending-last_card = <b>The bowl is empty!</b>
fishbowl-ending-giver_gone = 🚪 <b>{ $giver } is gone, so the turn is over.</b>
fishbowl-breach-part = That clue gave away part of the card.
fishbowl-breach-sound = No rhymes, and no “sounds like”.
fishbowl-breach-second_word = Only one word per card.
fishbowl-breach-not_emoji = Emoji only, and no spelling with them.
fishbowl-breach-second_emoji = Only one emoji per card.
fishbowl-breach-media = No stickers, pictures or voice messages.
fishbowl-overrule = <i>Was I wrong? The host or another team can tap ↩️. I'll wait { $seconds } s.</i>
fishbowl-recap = { $count ->
        [0] No points for { $team } this time.
        [one] { $giver } won 1 point for { $team }:
       *[other] { $giver } won { $count } points for { $team }:
    }
fishbowl-round-over = That was round { $round }.
fishbowl-round-score = <b>Points in round { $round }, { $name }</b>
fishbowl-dropped = 🗑 The last card is out of the game.
fishbowl-winner = <b>{ $team } wins!</b>
fishbowl-tie = <b>It's a tie: { $teams } share the win!</b>
fishbowl-result-team =
    <b>{ $team } { $score }</b> ({ $rounds })
    { $names }
fishbowl-authors = ✍️ <b>Who wrote what</b>
fishbowl-author = { $name }:
fishbowl-author-bot = My suggestions


## In private

fishbowl-write = 👉 Send me { $missing ->
        [one] a word or phrase for the bowl:
       *[other] { $missing } words or phrases for the bowl, one per line or message:
    } a person, a thing, anything your friends know. Stuck? Tap 🎲.
fishbowl-write-more = 👉 Send me { $missing } more, or tap 🎲. Tap ❌ to take one out.
fishbowl-written = That's all I need. Tap ❌ to swap one.
fishbowl-cards-to-write = { $missing ->
        [0] Your cards are in.
        [one] You have one card to write.
       *[other] You have { $missing } cards to write.
    }
fishbowl-spare-cards = The game now takes { $cards ->
        [one] one card
       *[other] { $cards } cards
    } each, so I'm leaving out: { $spare }
fishbowl-cards-set-aside = The cards are ready-made this time, so I won't use yours.
fishbowl-kept-whole = I kept “{ $text }” as one card. Tap ✂️ if you meant several.
fishbowl-your-team = You play for <b>{ $team }</b>.
fishbowl-follow = Follow the game in the group; I'll tell you when it's your turn.
fishbowl-your-turn = <b>You give the clues!</b>
fishbowl-your-turn-by-text = <b>You give the clues!</b> Your turn is played in the group.
fishbowl-tap-go = 👉 Tap ▶️ to see the card. You have { $seconds } s.
fishbowl-scored = ✅ { $count } so far
fishbowl-last-moment = <b>Time is up!</b> Guessed just in time? Tap ✅ now.
fishbowl-may-undo = Your turn is over. Wrong tap? ↩️ takes back the last one.

## Buttons

button-accept = Accept a guess
button-authors = Who wrote what?
button-correct = Correct
button-drop = Last card
button-foul = Foul
button-go = Start the turn
button-pass = Pass
button-pause = Pause
button-peek = Card
button-redraw = Draw new teams
button-resume = Go on
button-suggest = Suggest one
button-teams = Teams
button-undo = Undo

## Toasts

refused-bowl_sealed = Play has started, so the cards can't change any more.
refused-card_doubled = You already have “{ $text }”. Please send a different one.
refused-card_gone = That card is already gone.
refused-card_too_long = “{ $text }” is too long: a card holds { $most } characters. Please send a shorter one.
refused-cards_complete = You have all your cards. To swap one, tap ❌ on it first.
refused-chatter = That doesn't count right now.
refused-clock_running = Wait until the clock has stopped.
refused-last_card = That's the last card, so you can't pass.
refused-look_first = Tap 👁 to see the card first.
refused-no_cards_wanted = You don't need to write cards for this game.
refused-no_pass_left = No pass left this turn.
refused-not_giver = That button is for { $giver }, who's giving the clues.
refused-not_your_call = Only the giver or another team can call a foul.
refused-not_your_pause = Only the giver or the host can pause.
refused-not_your_undo = You can't take that one back. Ask the host.
refused-nothing_to_undo = There's nothing to take back.
refused-overrule_time = { $seconds } s more, in case someone wants to overrule me.
refused-paused = The clock is stopped. Tap ▶️ to go on.
refused-team_too_small = Each team needs two players first.
refused-time_is_up = Time is up.
refused-not_your_team = Only the host or the team itself can name it.
refused-picks_too_uneven = That leaves a team with fewer than two players. Someone needs to switch under 🎽.
refused-team_name_length = A team name needs 1 to { $most } characters. Please send another.
refused-team_name_taken = Another team has that name. Please send another.
refused-too_many_teams = { $teams } teams need { $needed } players. Wait for more, or choose fewer teams under 🎽.

said-card = »{ $text }«
said-card_added = 🎲 { $text }
said-card_doubled = “{ $text }” was there twice, so I kept one.
said-card_too_long = { $count ->
        [one] “{ $text }” is too long
       *[other] “{ $text }” and other lines are too long
    }: a card holds { $most } characters. I kept the rest.
said-cards_passed_on = { $count ->
        [one] One card too many, so it goes to { $names }.
       *[other] { $count } cards too many, so they go to { $names }.
    }
said-cards_spare = You have enough cards, so I left out “{ $text }”{ $count ->
        [one] .
       *[other] { " " }and what came after it.
    }
said-look = Tap 👁 for the next card.
said-meant_for_six = Fishbowl is meant for six or more. Tap ▶️ again to play anyway.
said-scored = ✅ That counts!
occasion-fishbowl = { $kind ->
        [friends] The printed rules: everyone writes cards, and you play out loud.
        [children] Children's cards with pictures, free passing, and longer turns for the children.
        [crowd] Teams, turns and bowl are set so that everyone gives clues.
       *[chat] You type the clues and guesses in the group, and I referee.
    }
fishbowl-brief = { $kind ->
        [taboo] Don't say the card's words.
        [password] One word only.
        [charades] Act, in silence.
        [statue] One pose.
        [sounds] Sounds, no words.
        [puppet] Move your puppet.
        [sheet] Act, under the sheet.
        [drawing] Draw, in silence.
       *[own] Play it as you agreed.
    }
fishbowl-brief-by-text = { $kind ->
        [taboo] Don't type the card's words.
        [password] One word only.
        [charades] Emoji only.
       *[statue] One emoji.
    }
fishbowl-with-passing = with passing
fishbowl-ending-share = <b>That was quick! Now the others get a go.</b>
fishbowl-foul-clue = 🚫 “{ $clue }”:
sure-drop = 🗑 <b>Drop the last card?</b> Nobody sees it, and the round is over.
sure-redraw = 🔀 <b>Draw new teams?</b> That undoes the teams that were picked.
button-written-fishbowl = My cards
fishbowl-other-teams = Other teams
