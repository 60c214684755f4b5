### The daily game of Wordforge. Model-written. See common.ftl for what may have marks.

daily-rules =
    🔨 <b>Elke dag een woord</b>, voor 1 tot 7: <code>/newgame wordforge daily</code>. Kom één keer per dag, wanneer je wilt.

    1. Kijk wat de vorige woorden betekenden.

    2. Raad de woorden van gisteren. Goed geraden is een punt voor jou en een voor de { $cap ->
        [0] bedenker.
       *[other] bedenker, die er hooguit { $cap } per dag krijgt.
    }

    3. Verzin met negen letters een woord voor je geheime opdracht. Geen echte woorden!

    's Ochtends begint een nieuwe dag. Elke week wint er iemand, en een gemiste dag kost je alleen die dag.
daily-rules-on-page =
    🔨 <b>Elke dag een woord</b>, voor 1 tot 7 (kies het onder ⚙️, dan 🎉). Kom één keer per dag, wanneer je wilt.

    1. Kijk wat de vorige woorden betekenden.

    2. Raad de woorden van gisteren. Goed geraden is een punt voor jou en een voor de { $cap ->
        [0] bedenker.
       *[other] bedenker, die er hooguit { $cap } per dag krijgt.
    }

    3. Verzin met negen letters een woord voor je geheime opdracht. Geen echte woorden!

    's Ochtends begint een nieuwe dag. Elke week wint er iemand, en een gemiste dag kost je alleen die dag.
panel-pace = 🐢 <b>Hoe snel?</b> { $daily ->
        [0] Elke stap wacht op iedereen, hooguit { $hours } uur. Met 📅 is één keer per dag genoeg.
       *[1] Eén keer per dag, wanneer je wilt: raad de woorden van gisteren en verzin een nieuw. Het kan ook in je eentje.
    }
daily-title = 📅 <b>Dag { $day }</b>
show-daily-title = Dag { $day }
daily-visit = { $guess ->
        [0] Verzin vandaag een woord, wanneer je wilt. Morgen ga je raden.
       *[1] Raad de woorden van gisteren en verzin een nieuw, wanneer je wilt.
    }
daily-week = Deze week: { $scores }
daily-streaks = 🔥 Dagen op rij: { $streaks }
daily-streak = 🔥 { $days } dagen op rij
daily-to-come = 👉 Nog niet geweest: { $names }
daily-all-done = Iedereen is geweest. Tot morgen!
daily-deserted = ⏳ Het spel gaat verder zodra er iemand meedoet.
daily-handed-in = 🆗 <b>{ $word }</b> is binnen, en dat was het voor vandaag. Je kunt het nog veranderen.
daily-reveal-title = 🔨 <b>De woorden van dag { $day }</b>
daily-recap = { $kind ->
        [own] <b>{ $word }</b> (van jou): +{ $points }
        [right] ✅ <b>{ $word }</b>: <i>{ $task }</i>
       *[missed] <b>{ $word }</b>: <i>{ $task }</i>
    }
daily-winner = 🏆 <b>{ $names } { $count ->
        [one] wint de week!
       *[other] winnen samen de week!
    }</b>
button-my-visit = Speel vandaag
refused-guess_first = Raad eerst de woorden van gisteren en tik op 🆗. Dan krijg je de opdracht van vandaag.
button-my-visit-on-page = Mijn woord
daily-to-come-on-page = ⏳ Nog niet geweest: { $names }
