game-quickfire = Snelvuur
tab-quickfire = Snelvuur
pitch-quickfire = Eén omschrijft, iedereen raadt, gewoon hier in de chat.
quickfire-how = Eén van jullie omschrijft een briefje. Iedereen mag raden: typ je het goed, dan scoren jullie allebei.
quickfire-by-reply = <i>Ik kan hier niet meelezen, dus stuur aanwijzingen en pogingen als antwoord op mij.</i>
quickfire-claim = 👉 { $name }, tik op 👁 en omschrijf je briefje. Na { $seconds } s mag iedereen het pakken met 🙋.
quickfire-free = 👉 Wie omschrijft het volgende briefje? Tik op 🙋.
quickfire-outcome = { $kind ->
        [guessed] ✅ <b>{ $card }</b>! { $guesser } raadde het dankzij { $giver }.
            Punten: { $guesser } <b>{ $guessers }</b> · { $giver } <b>{ $givers }</b>
        [foul] 🚫 <b>Overtreding, { $giver }!</b> Het was <b>{ $card }</b>.
       *[unguessed] Niemand raadde het briefje van { $giver }. Het was <b>{ $card }</b>.
    }
quickfire-standing = { $place }. <b>{ $name }</b>: { $points ->
        [one] 1 punt
       *[other] { $points } punten
    }
quickfire-winner = 🏆 <b>{ $names } { $count ->
        [one] wint
       *[other] winnen
    }!</b>
quickfire-no-score = Niemand heeft gescoord.
button-take-card = Ik leg uit
button-swap-card = Ruilen
refused-claimed = { $name } mag eerst. Tik over { $seconds } s op 🙋.
refused-describing = { $giver } heeft het briefje. Typ wat je denkt!
refused-take_first = Tik op 🙋 om het volgende briefje te pakken.
stats-own-quickfire =
    ⚡ <b>Snelvuur</b>: { $won } van de { $played } gewonnen
    { $points ->
        [one] 1 punt
       *[other] { $points } punten
    } in totaal
quickfire-rules =
    ⚡ <b>Snelvuur</b>
    Voor wie er wakker is in de groep. Aanmelden hoeft niet.

    1. Tik op 👁 voor je briefje en omschrijf het in de chat. Met ⏭ ruil je het.
    2. Iedereen mag raden. Is het goed, dan krijgen rader en omschrijver elk een punt.
    3. De rader heeft { $seconds } s om met 👁 het volgende briefje te pakken. Daarna mag iedereen, met 🙋.

    Geen deel van het briefje, geen rijm en geen plaatjes: een overtreding kost je dat briefje.

    Het stopt na { $minutes } stille minuten, of als iemand een ander spel begint.
