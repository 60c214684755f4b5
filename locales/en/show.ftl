### English strings for the big screen. Model-written. A moment has at most 25 words in all.
### A call is a name, a colon and a task.

show-call = { $who }: { $task }
show-everyone = Everyone
show-anyone = Anyone
show-an-admin = An admin
show-other-teams = Other teams
show-the-rest = the rest
show-go-on = ⏩ goes on without { $names }
show-start = tap ▶️ when everyone is in
show-tap-go = tap ▶️ on your phone
show-again = tap 🔁 to play again
show-skip = skip this under ⚙️
button-skip-how-to = Skip the how-to
show-how-to-play = How to play
show-round = Round { $round }/{ $rounds }
show-teams = The teams
show-short-handed = Players wanted!
show-scan = The game goes on when someone joins.
show-or-settings = invite someone, or look under ⚙️
show-ended-early = How it stood
show-shared-win = A shared win!
show-evening = Wins tonight, after { $games } games
show-foul = Foul!
show-called-by = Called by { $name }
show-gone = { $name } is gone
show-fishbowl-how-1 = Fill the bowl
show-fishbowl-how-1-more = Every card names a secret person or thing.
show-fishbowl-how-2 = Give clues, fast
show-fishbowl-how-2-more = Your team guesses. Every card is a point.
show-fishbowl-how-3 = Remember them!
show-fishbowl-how-3-more = Same cards every round, with a harder rule.
show-fishbowl-fill = Fill the bowl
show-fishbowl-write = write { $cards ->
        [one] one card
       *[other] { $cards } cards
    } on your phone
show-fishbowl-screen = check the cards on your phone
show-fishbowl-foul = see a foul? Tap 🚫
show-fishbowl-last-moment = guessed just in time? Tap ✅
show-fishbowl-won = { $count ->
        [0] No luck, { $giver }
        [one] { $giver } got one
       *[other] { $giver } got { $count }!
    }
show-fishbowl-share = That was quick!
show-fishbowl-share-more = Now the others get a go.
show-fishbowl-next = is next for { $team }
show-fishbowl-paused = ⏸ Paused, with { $seconds } s left
show-fishbowl-may-drop = Stuck? The host can drop it: ⚙️
show-fishbowl-authors = Who wrote what
show-wordforge-how-1 = Invent a word
show-wordforge-how-1-more = Make it sound like your secret task.
show-wordforge-how-2 = Crack their words
show-wordforge-how-2-more = Which word means what? Some tasks are decoys.
show-wordforge-how-3 = Score together
show-wordforge-how-3-more = A right guess scores for guesser and inventor.
show-wordforge-invent = invent a word on your phone
show-wordforge-hush = Shh! Don't say it aloud yet.
show-wordforge-misdeal = Too few words came in. Once more!
show-wordforge-match = match words and tasks on your phone
show-wordforge-read = read it aloud, then tap ▶️
show-wordforge-means = And it means…
show-wordforge-flag = A real word? Anyone can tap 🚩
show-wordforge-flagged = A real word?
show-wordforge-struck = A real word!
show-wordforge-to-next-round = tap ▶️ for the next round
show-wordforge-to-result = tap ▶️ for the result
page-click-for-sound = Click for sound
show-best-moments = Best moments
page-skip = Skip
show-scan-to-play = Scan to play
show-join-in-chat = Join in the chat
show-start-anyway = few players, but ▶️ starts anyway
show-fishbowl-gives = gives the clues
show-winner-is = And the winner is…
show-wins = { $name } wins!
show-knock = someone is knocking. Tap 🔓
show-fishbowl-curious = Who wrote what?
show-fishbowl-authors-tap = tap ✍️ to find out
show-fishbowl-authors-under = tap ⚙️, then ✍️
