page-erase = Take the last tile back
page-outdated = This browser is too old for the game. Please use a newer one, or another device.
page-shuffle = Shuffle
page-space = Space
page-swipe = Swipe
page-time-is-up = Time is up!
page-too-late = You were offline, so that came too late and didn't count.
page-your-move = Your move!
page-your-task = yours
page-your-tiles = Your tiles
page-your-word = Your word
wordforge-how-to-tip-on-page = 👉 Lay each word on its task.
wordforge-tips-reopened-on-page = 👉 A word is off its task. Lay it again, then tap 🆗.
refused-tips_missing-on-page = Still to lay: { $words }
said-tips_reopened-on-page = { $word } is back in your hand. Lay it again, then tap 🆗.
fishbowl-summary-cards-on-page = { $cards ->
        [one] Everyone writes one card
       *[other] Everyone writes { $cards } cards
    }. A card is a person, a thing, anything your friends could guess.
fishbowl-write-on-page = 👉 { $missing ->
        [one] Write one card
       *[other] Write { $missing } cards
    } for the bowl: a person, a thing, anything your friends could guess. Stuck? Tap 🎲.
fishbowl-write-more-on-page = 👉 Write { $missing } more, or tap 🎲. Tap ❌ to take one out.
page-look-up = Eyes on the big screen!
page-how-to-play = How to play
fishbowl-cards-to-write-on-page = { $missing ->
        [0] Your cards are in.
        [one] 👉 You have one card to write.
       *[other] 👉 You have { $missing } cards to write.
    }
wordforge-all-laid = 👉 Happy with that? Tap 🆗.
board-waiting-for-on-page = ⏳ Waiting for { $names }
panel-guests-on-page = 👤 <b>Who else plays on this phone?</b> Type their names, like <i>Oma, Tim</i>. I'll say when to pass it on.
wordforge-how-to-forge-on-page = 👉 Tap or drag tiles. No real words{ $alone ->
        [0] , and don't say it aloud!
       *[1] !
    }
