game-quickfire = Schnellfeuer
tab-quickfire = Schnellfeuer
pitch-quickfire = Eine Person erklärt, alle raten, direkt hier im Chat.
quickfire-how = Eine Person erklärt einen Zettel. Alle dürfen raten: Schreibst du das Richtige, punktet ihr beide.
quickfire-by-reply = <i>Ich kann hier nicht mitlesen, also schickt Hinweise und Lösungen als Antwort an mich.</i>
quickfire-claim = 👉 { $name }, tippe auf 👁 und erklär deinen Zettel. Nach { $seconds } s dürfen ihn alle mit 🙋 nehmen.
quickfire-free = 👉 Wer erklärt den nächsten Zettel? Tippe auf 🙋.
quickfire-outcome = { $kind ->
        [guessed] ✅ <b>{ $card }</b>! { $guesser } hat es dank { $giver } erraten.
            Punkte: { $guesser } <b>{ $guessers }</b> · { $giver } <b>{ $givers }</b>
        [foul] 🚫 <b>Foul, { $giver }!</b> Es war <b>{ $card }</b>.
       *[unguessed] Niemand hat den Zettel von { $giver } erraten. Es war <b>{ $card }</b>.
    }
quickfire-standing = { $place }. <b>{ $name }</b>: { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }
quickfire-winner = 🏆 <b>{ $names } { $count ->
        [one] gewinnt
       *[other] gewinnen
    }!</b>
quickfire-no-score = Niemand hat gepunktet.
button-take-card = Ich erkläre
button-swap-card = Tauschen
refused-claimed = { $name } darf zuerst. Tippe in { $seconds } s auf 🙋.
refused-describing = { $giver } hat den Zettel. Schreib, was du denkst!
refused-take_first = Tippe auf 🙋, um den nächsten Zettel zu nehmen.
stats-own-quickfire =
    ⚡ <b>Schnellfeuer</b>: { $won } von { $played } gewonnen
    { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    } insgesamt
quickfire-rules =
    ⚡ <b>Schnellfeuer</b>
    Für alle, die in der Gruppe gerade wach sind. Niemand muss sich anmelden.

    1. Tippe auf 👁 für deinen Zettel und erklär ihn im Chat. Mit ⏭ tauschst du ihn.
    2. Alle dürfen raten. Stimmt es, gibt es je einen Punkt fürs Raten und fürs Erklären.
    3. Wer richtig lag, hat { $seconds } s, um mit 👁 den nächsten Zettel zu nehmen. Danach dürfen alle, mit 🙋.

    Kein Teil des Zettels, keine Reime und keine Bilder: Ein Foul kostet dich diesen Zettel.

    Es endet nach { $minutes } stillen Minuten oder wenn jemand ein anderes Spiel startet.
