### Wordforge's German strings. Model-written. See en/common.ftl for what may have marks.

game-wordforge = Wortschmiede
pitch-wordforge = Erfinde ein Wort für deine geheime Aufgabe und rate, was die Wörter der anderen bedeuten. Für 3 bis 7.

## Rules

tab-wordforge = Wortschmiede
tab-wordforge-more = Gemütlich
wordforge-rules-title = 🔨 <b>Wortschmiede</b>, für 3 bis 7
wordforge-rules-title-slow = 🔨 <b>Gemütlich</b>: <code>/newgame wordforge slow</code> (oder <code>daily</code>). Du hast { $hours ->
        [one] eine Stunde
       *[other] { $hours } Stunden
    } pro Schritt.
wordforge-rules =
    1. Du bekommst eine geheime Aufgabe, etwa <i>ein winziger Hund</i>, und neun Buchstaben. Erfinde ein Wort, das so klingt: WUFFI geht, WELPE gibt's schon. Tarn die Aufgabe nicht. Sag noch nichts!

    2. Rate heimlich, welches Wort zu welcher Aufgabe gehört. Manche sind Köder.

    3. Wer richtig rät, bekommt einen Punkt. Wer das Wort erfunden hat, { $cap ->
        [0] auch.
       *[other] auch (höchstens { $cap } pro Runde).
    }

    Zeigen die meisten anderen 🚩, bringt dein Wort nichts. Wer nach { $rounds ->
        [one] einer Runde
       *[other] { $rounds } Runden
    } vorn liegt, gewinnt.

stats-own-wordforge =
    🔨 <b>Wortschmiede</b>: { $won } von { $played } gewonnen
    { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    } insgesamt

## Lobby and settings

wordforge-mode-slow = { $hours } Std. pro Schritt
wordforge-mode-daily = einmal am Tag
wordforge-quiet = 🌙 { $quiet ->
        [0] Keine Nachtruhe
       *[1] Nachtruhe von { $dusk } bis { $dawn } Uhr
    }, Ortszeit { $city }.
wordforge-summary-own-tasks = Mit eigenen Aufgaben: Schick sie mir { $group ->
        [0] hier.
       *[1] privat.
    }

panel-nights = In der Nachtruhe steht die Uhr still, und ich mache keinen Ton. Der Spielleiter tippt eine Stadt an oder schickt mir eine andere.
setting-wordforge-hours = { $value } Std.
setting-wordforge-daily = { $value ->
        [0] Einmal am Tag: aus
       *[1] Einmal am Tag: an
    }
setting-wordforge-quiet = { $value ->
        [0] Nachtruhe: aus
       *[1] Nachtruhe: an
    }
setting-wordforge-dusk = { $value }:00
setting-wordforge-dawn = { $value }:00
setting-wordforge-rounds = { $value ->
        [one] 1 Runde
       *[other] { $value } Runden
    }
setting-wordforge-cap = { $value ->
        [0] Limit pro Wort: keins
       *[other] Limit pro Wort: { $value } Punkte
    }

## The board

wordforge-round-title = <b>Runde { $round } von { $rounds }</b>
wordforge-forging = { $group ->
        [0] Alle erfinden ein Wort. Sag deins noch nicht laut!
       *[1] Aufgabe und Buchstaben habe ich dir privat geschickt. Erfinde ein Wort, aber sag es noch nicht laut!
    }
wordforge-tipping = <b>Welches Wort ist was?</b> { $group ->
        [0] Lies
       *[1] Rate im Privatchat und lies
    } die Wörter noch nicht vor. Manche Aufgaben sind Köder.
wordforge-number = <b>{ $number }.</b> { $task }
wordforge-number-own = <s>{ $number }. { $task }</s> (deine)
wordforge-number-laid = <b>{ $number }.</b> { $task } 📍<b>{ $word }</b>
wordforge-read-aloud = 👉 { $name }, lies dein Wort vor und tippe dann auf ▶️.
wordforge-short-handed = ⏳ Weiter geht's erst zu dritt. { $group ->
        [0] Lade mit 🔗 jemanden ein.
       *[1] Tippe auf 🙋 und spiel mit.
    } Der Spielleiter kann auch unter ⚙️ einen Computer dazuholen oder /endgame schicken.
wordforge-total = { $player } <b>{ $total }</b>
wordforge-audience = 👀 Publikum: { $scores }
wordforge-standing =
    { $place }. { $player } <b>{ $total }</b>
    { "      " }<i>{ $split }</i>
wordforge-split = { $guessed } fürs Raten, { $understood } fürs Erfinden
wordforge-flag-until-time = <i>Echtes Wort oder getarnte Aufgabe? Einspruch mit 🚩!</i>
wordforge-to-next-round = 👉 { $name }, mit ▶️ geht's weiter.
wordforge-to-result = 👉 { $name }, mit ▶️ geht's zum Ergebnis.
wordforge-last-call = <b>Das war die letzte Runde.</b> Einspruch? Tippe oben auf 🚩. Wenn alles passt, auf ▶️.

## Reveals and the result

wordforge-reveal-title = 🔨 <b>Runde { $round } von { $rounds }: die Auflösung</b>
wordforge-means = ist Nr. { $number }, <i>{ $task }</i>
wordforge-right = ✅ { $names } { $count ->
        [one] (+1)
       *[other] (je +1)
    }
wordforge-wrong = { $names }: <i>{ $task }</i>?
wordforge-inventor-gets = { $points ->
        [0] Keine Punkte für { $name }.
        [one] 1 Punkt für { $name }.
       *[other] { $points } Punkte für { $name }.
    }
wordforge-inventor-capped = { $points } Punkte für { $name }, mehr bringt ein Wort nicht.
wordforge-struck = 🚩 <b>{ $word }</b> ist gestrichen: keine Punkte für { $name }.
wordforge-misdeal = Es kamen zu wenige Wörter, also teile ich diese Runde neu aus.
wordforge-misdeal-again = Schon wieder zu wenige Wörter, also endet das Spiel hier.
wordforge-winner = <b>{ $names } { $count ->
        [one] gewinnt!
       *[other] teilen sich den Sieg!
    }</b>

picture-words = Die Wörter aus Runde { $round }

## In private

wordforge-own-tasks =
    📝 <b>Eigene Aufgaben: { $count } von { $most }</b>
    Schick mir neue, eine pro Zeile, etwa <i>das Brummen unseres Kühlschranks</i>. Mit ❌ nimmst du eine raus.
wordforge-kept-whole = „{ $text }“ ist jetzt eine Aufgabe. Sollten es mehrere sein, tippe auf ✂️.
wordforge-latecomer = Du bist dabei! Aufgabe und Buchstaben bekommst du in der nächsten Runde.
wordforge-watching = 👀 Du rätst mit. Du bekommst die Wörter, sobald sie auf dem Tisch liegen.
# Tasks are in the nominative, so no preposition may govern $task.
wordforge-your-task = Erfinde ein Wort dafür:
wordforge-your-tiles = Deine Buchstaben: <code>{ $tiles }</code>
wordforge-how-to-forge = 👉 Tippe auf Buchstaben und dann auf 🆗, oder schreib dein Wort. Keine echten Wörter{ $alone ->
        [0] , und sag es nicht laut!
       *[1] !
    }
wordforge-handed-in = 🆗 <b>{ $word }</b> ist abgegeben. Du kannst es ändern, bis alle fertig sind.
wordforge-replace = { $word } gilt, bis du auf 🆗 tippst.
wordforge-how-to-tip = 👉 Gib jedem Wort seine Zahl, dann 🆗.
wordforge-tips-handed-in = 🆗 Deine Antworten sind abgegeben. Du kannst sie ändern, bis alle fertig sind.
wordforge-tips-reopened = 👉 Du hast eine Zahl verschoben, also musst du neu abgeben: Wähl für jedes Wort eine und tippe auf 🆗.
wordforge-not-waited-for = Beeil dich: Ich warte erst auf dich, wenn du angefangen hast.
wordforge-audience-be-quick = Auf das Publikum wartet das Spiel nicht.
wordforge-on-hold = ⏳ Weiter geht's erst wieder zu dritt.
wordforge-private-last-call = Das war die letzte Runde. Schau dir die Wörter in der Gruppe an und tippe dort auf ▶️, wenn alles passt.

## Buttons

button-hand-in = Abgeben
button-my-tiles = Buchstaben
button-my-tips = Raten
button-next-round = Nächste Runde
button-nights = Nacht
button-result = Zum Ergebnis
button-reveal = Auflösen

## Toasts

refused-flags_closed = Für einen Einspruch gegen dieses Wort ist es zu spät.
refused-initials = Das sind die Anfangsbuchstaben { $language ->
        [de] deiner Aufgabe auf Deutsch
        [en] deiner Aufgabe auf Englisch
        [nl] deiner Aufgabe auf Niederländisch
       *[unknown] deiner Aufgabe
    }: „{ $source }“. Erfinde etwas Neues!
refused-next_round_is_yours = Du spielst ab der nächsten Runde mit.
refused-no_such_tile = Du hast kein „{ $tile }“. Deine Buchstaben: { $tiles }
refused-not_inventor = Der Knopf ist für { $name }: Nur wer das Wort erfunden hat, löst es auf.
refused-not_starter = Der Knopf ist für { $name } oder den Spielleiter.
refused-nothing_to_erase = Es gibt nichts zu löschen.
refused-own_number = Diese Zahl ist deine eigene Aufgabe.
refused-own_word = Das ist dein eigenes Wort.
refused-real_word = { $word } ist ein echtes Wort. Erfinde etwas Neues!
refused-respelled = Das ist zu nah an „{ $source }“, einem Wort aus { $language ->
        [de] deiner Aufgabe auf Deutsch
        [en] deiner Aufgabe auf Englisch
        [nl] deiner Aufgabe auf Niederländisch
       *[unknown] deiner Aufgabe
    }. Erfinde etwas Neues!
refused-shortened = Das ist der Anfang von „{ $source }“, einem Wort aus { $language ->
        [de] deiner Aufgabe auf Deutsch
        [en] deiner Aufgabe auf Englisch
        [nl] deiner Aufgabe auf Niederländisch
       *[unknown] deiner Aufgabe
    }. Erfinde etwas Neues!
refused-task_too_long = Eine Aufgabe hat höchstens { $most } Zeichen. Schick bitte eine kürzere.
refused-tasks_full = Deine Gruppe hat schon { $most } Aufgaben. Nimm erst eine mit ❌ raus.
refused-tasks_known = Diese Aufgabe hat deine Gruppe schon.
refused-tile_used = Dieses { $tile } steckt schon in deinem Wort.
refused-tips_missing = Noch ohne Zahl: { $words }
refused-too_few_of_tile = Du hast nur { $count } × „{ $tile }“. Deine Buchstaben: { $tiles }
refused-word_too_short = Nimm mindestens zwei Buchstaben.
refused-words_are_down = Die Wörter liegen auf dem Tisch und lassen sich nicht mehr ändern.

said-draft = { $word }
said-draft_empty = Tippe auf einen Buchstaben, um anzufangen.
said-flag_withdrawn = Du hast deinen Einspruch gegen { $word } zurückgezogen.
said-flagged = 🚩 { $word }: { $raised } von { $needed } nötigen Einsprüchen. Zum Zurückziehen wähl es unter 🚩 noch mal.
said-pick_number = Wähl eine Zahl unter { $word }.
said-task_doubled = „{ $text }“ war doppelt, also habe ich nur eine behalten.
said-tasks_skipped = Ich habe { $count ->
        [one] eine Zeile
       *[other] { $count } Zeilen
    } weggelassen. Eine Aufgabe hat höchstens { $longest } Zeichen, und eine Gruppe behält bis zu { $most }.
said-tip = { $word } = { $task }
said-tip_moved = { $word } = { $task }. { $other } braucht eine neue Zahl.
said-tips_in = Deine Antworten sind abgegeben.
said-tips_reopened = { $word } hat jetzt keine Zahl, also musst du neu abgeben: Wähl eine und tippe auf 🆗.
said-word_in = { $word } ist abgegeben.
occasion-wordforge = { $kind ->
        [friends] Die üblichen Regeln: Ihr spielt jetzt, alle zusammen.
        [children] Aufgaben, die Kinder verstehen.
        [crowd] Die sieben Plätze wechseln reihum, und alle punkten mit richtigen Tipps.
       *[days] Alle spielen, wann es ihnen passt.
    }
button-written-wordforge = Unsere Liste
button-flag = Einspruch
wordforge-zone = Ortszeit { $city }
wordforge-no-cap = ohne Limit
wordforge-read-for-another = 👉 { $name }, lies dieses Wort vor und tippe dann auf ▶️.
wordforge-flagged = 🚩 <b>{ $word }</b>: { $raised } von { $needed }
panel-flags = { $count ->
        [0] 🚩 Gerade kannst du gegen kein Wort Einspruch erheben.
       *[other] 🚩 <b>Welches Wort gibt es schon oder verrät die Aufgabe?</b> Sehen die meisten das so, bringt es keine Punkte.
    }
wordforge-along = 👀 Deine Tipps: { $results }
wordforge-along-right = ✅ <b>{ $word }</b>
wordforge-along-wrong = <s>{ $word }</s> falsch
wordforge-between-rounds = Das war diese Runde. Die nächste folgt.
wordforge-restored = 🚩 <b>{ $word }</b> zählt wieder für { $name }: Ein Einspruch wurde zurückgezogen.
wordforge-benched = 🏟 Die Plätze wechseln reihum: Diese Runde rätst du mit, und richtige Tipps zählen weiter.
wordforge-called-up = 🏟 Die Plätze wechseln reihum: Jetzt erfindest du.
