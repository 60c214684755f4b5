game-quickfire = Quickfire
tab-quickfire = Quickfire
pitch-quickfire = One describes, anyone guesses, right here in the chat.
quickfire-how = One of you describes a card. Anyone can type a guess: if it's right, you both score.
quickfire-by-reply = <i>I can't read along here, so send clues and guesses as replies to me.</i>
quickfire-claim = 👉 { $name }, tap 👁 and describe your card. After { $seconds } s anyone can take it with 🙋.
quickfire-free = 👉 Who describes the next card? Tap 🙋.
quickfire-outcome = { $kind ->
        [guessed] ✅ <b>{ $card }</b>! { $guesser } got it from { $giver }.
            Points: { $guesser } <b>{ $guessers }</b> · { $giver } <b>{ $givers }</b>
        [foul] 🚫 <b>Foul, { $giver }!</b> It was <b>{ $card }</b>.
       *[unguessed] Nobody got { $giver }'s card. It was <b>{ $card }</b>.
    }
quickfire-standing = { $place }. <b>{ $name }</b>: { $points ->
        [one] 1 point
       *[other] { $points } points
    }
quickfire-winner = 🏆 <b>{ $names } { $count ->
        [one] wins
       *[other] win
    }!</b>
quickfire-no-score = Nobody has scored.
button-take-card = My turn
button-swap-card = Swap
refused-claimed = { $name } has first claim. Tap 🙋 in { $seconds } s.
refused-describing = { $giver } has the card. Type your guess!
refused-take_first = Tap 🙋 to take the next card.
stats-own-quickfire =
    ⚡ <b>Quickfire</b>: won { $won } of { $played }
    { $points ->
        [one] 1 point
       *[other] { $points } points
    } in all
quickfire-rules =
    ⚡ <b>Quickfire</b>
    For whoever is awake in a group. Nobody needs to join.

    1. Tap 👁 to see your card, and describe it in the chat. ⏭ swaps it.
    2. Anyone can type a guess. If it's right, guesser and giver each get a point.
    3. The guesser has { $seconds } s to tap 👁 for the next card. After that, anyone can take it with 🙋.

    No part of the card, no rhymes and no pictures: a foul costs you that card.

    It ends after { $minutes } quiet minutes, or when someone opens another game.
