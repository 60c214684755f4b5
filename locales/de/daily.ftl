### The daily game of Wordforge. Model-written. See common.ftl for what may have marks.

daily-rules =
    🔨 <b>Tägliche Wortschmiede</b>, für 1 bis 7: <code>/newgame wordforge daily</code>. Komm einmal am Tag, wann du willst.

    1. Sieh, was die letzten Wörter hießen.

    2. Errate die Wörter von gestern. Ein richtiger Tipp bringt dir und dem Wort je einen { $cap ->
        [0] Punkt.
       *[other] Punkt, dem Wort höchstens { $cap }.
    }

    3. Erfinde aus neun Buchstaben ein Wort für deine geheime Aufgabe. Keine echten Wörter!

    Morgens beginnt ein neuer Tag. Jede Woche gewinnt jemand, und ein verpasster Tag kostet nur diesen Tag.
daily-rules-on-page =
    🔨 <b>Tägliche Wortschmiede</b>, für 1 bis 7 (zu wählen unter ⚙️, dann 🎉). Komm einmal am Tag, wann du willst.

    1. Sieh, was die letzten Wörter hießen.

    2. Errate die Wörter von gestern. Ein richtiger Tipp bringt dir und dem Wort je einen { $cap ->
        [0] Punkt.
       *[other] Punkt, dem Wort höchstens { $cap }.
    }

    3. Erfinde aus neun Buchstaben ein Wort für deine geheime Aufgabe. Keine echten Wörter!

    Morgens beginnt ein neuer Tag. Jede Woche gewinnt jemand, und ein verpasster Tag kostet nur diesen Tag.
panel-pace = 🐢 <b>Wie schnell?</b> { $daily ->
        [0] Jeder Schritt wartet auf alle, höchstens { $hours } Std. Mit 📅 reicht einmal am Tag.
       *[1] Einmal am Tag, wann du willst: Errate die Wörter von gestern und erfinde ein neues. Das geht auch allein.
    }
daily-title = 📅 <b>Tag { $day }</b>
show-daily-title = Tag { $day }
daily-visit = { $guess ->
        [0] Erfinde heute ein Wort, wann du willst. Morgen wird geraten.
       *[1] Errate die Wörter von gestern und erfinde ein neues, wann du willst.
    }
daily-week = Diese Woche: { $scores }
daily-streaks = 🔥 Tage in Folge: { $streaks }
daily-streak = 🔥 { $days } Tage in Folge
daily-to-come = 👉 Es fehlen noch: { $names }
daily-all-done = Alle waren da. Bis morgen!
daily-deserted = ⏳ Es geht weiter, sobald jemand mitspielt.
daily-handed-in = 🆗 <b>{ $word }</b> ist abgegeben, das war's für heute. Du kannst es noch ändern.
daily-reveal-title = 🔨 <b>Die Wörter von Tag { $day }</b>
daily-recap = { $kind ->
        [own] <b>{ $word }</b> (deins): +{ $points }
        [right] ✅ <b>{ $word }</b>: <i>{ $task }</i>
       *[missed] <b>{ $word }</b>: <i>{ $task }</i>
    }
daily-winner = 🏆 <b>{ $names } { $count ->
        [one] gewinnt die Woche!
       *[other] gewinnen zusammen die Woche!
    }</b>
button-my-visit = Heute spielen
refused-guess_first = Errate erst die Wörter von gestern und tippe auf 🆗. Dann bekommst du die heutige Aufgabe.
button-my-visit-on-page = Mein Wort
daily-to-come-on-page = ⏳ Es fehlen noch: { $names }
