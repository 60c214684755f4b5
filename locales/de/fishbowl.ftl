### Fishbowl's German strings. Model-written. See en/common.ftl for what may have marks.

game-fishbowl = Fishbowl
pitch-fishbowl = Zwei Teams raten dreimal dieselben Zettel: erklärt, mit nur einem Wort, als Pantomime. Am besten ab 6 Leuten.

## Rules

tab-fishbowl = Fishbowl
tab-fishbowl-more = Per Chat
fishbowl-rules-title = 🐠 <b>Fishbowl</b>, ab 6 Leuten
fishbowl-rules-title-by-text = 🐠 <b>Per Chat</b> (mit mir als Admin): <code>/newgame fishbowl text</code>
fishbowl-rules-cards = Alle schreiben heimlich { $cards ->
        [one] einen Zettel
       *[other] { $cards } Zettel
    }.
fishbowl-rules-quick = Ich fülle die Schüssel.
fishbowl-rules-turn = { $teams ->
        [3] Drei
        [4] Vier
       *[2] Zwei
    } Teams wechseln sich ab. Du gibst { $seconds } Sekunden lang Hinweise, und nur dein Team rät. Richtig? Tippe auf ✅: ein Punkt.
fishbowl-rules-turn-by-text = { $teams ->
        [3] Drei
        [4] Vier
       *[2] Zwei
    } Teams wechseln sich ab. Lies mit 👁, erklär { $seconds } s. Dein Team rät: je ein Punkt. Ich pfeife; ↩️ überstimmt mich.
fishbowl-rules-rounds = { $count ->
        [one] Angenommen, du ziehst <b>Winter</b>:
       *[other] Merk dir die Zettel: Sie kommen jede Runde wieder. Etwa <b>Winter</b>:
    }
# The clue for round 3 has to serve as a mime and as an emoji.
fishbowl-rules-round = { $round }. <b>{ $name }</b>: { $rule }{ $kind ->
        [taboo] { " " }<i>„Kalte Monate“</i>
        [password] { " " }<i>„Schnee“</i>
        [charades] { " " }🥶
       *[statue] { "" }
    }
fishbowl-rules-end = { $passes ->
        [0] Kein Passen.
        [1] Passen ⏭ geht 1× pro Zug.
        [2] Passen ⏭ geht beliebig oft.
       *[3] Passen ⏭ kostet einen Punkt.
    } Ein Foul 🚫 beendet den Zug. Restzeit geht in die nächste Runde. Die meisten Punkte gewinnen.

stats-own-fishbowl =
    🐠 <b>Fishbowl</b>: { $won } von { $played } gewonnen
    { $points ->
        [one] 1 Zettel
       *[other] { $points } Zettel
    } dank deiner Hinweise erraten

## Lobby and settings

fishbowl-summary-cards = Schick mir { $cards ->
        [one] deinen Zettel
       *[other] deine { $cards } Zettel
    } { $group ->
        [0] einfach hier.
       *[1] privat.
    }
fishbowl-cannot-hear = ⚠️ Ich kann hier nicht mitlesen. Mach mich zum Admin (ohne Rechte).
fishbowl-heard-nothing = ⚠️ Ich habe in diesem Zug keinen Hinweis gesehen. Gab es doch einen, kann ich nicht mitlesen: Mach mich zum Admin, oder entferne mich und hol mich neu dazu.
fishbowl-meant-for-six = 👉 Fishbowl ist für sechs oder mehr gedacht. Mit ▶️ geht's trotzdem los.

panel-teams = 🎽 Wähl ein Team oder lass mit 🔀 das Los entscheiden. Mit ✏️ bekommt ein Team einen Namen.
panel-team-name = ✏️ Schick mir einen Namen für <b>{ $team }</b>, höchstens { $most } Zeichen. Mit einem Strich heißt es wieder wie seine Farbe.
setting-fishbowl-passes = { $value ->
        [0] Passen: aus
        [1] Passen: einmal pro Zug
        [2] Passen: frei
       *[3] Passen: kostet einen Punkt
    }
setting-fishbowl-seconds = { $value } s
setting-fishbowl-text_seconds = { $value } s
setting-fishbowl-cards = { $value } Zettel
setting-fishbowl-teams = { $value } Teams
setting-fishbowl-bowl = { $value ->
        [0] Alle
       *[other] { $value } Zettel gesamt
    }

## Rounds and teams

fishbowl-team = { $team ->
        [0] Rot
        [1] Blau
        [2] Grün
       *[3] Gelb
    }
fishbowl-round = { $kind ->
        [taboo] Tabu
        [password] Passwort
        [charades] Pantomime
        [statue] Statue
        [sounds] Nur Geräusche
        [puppet] Marionette
        [sheet] Unterm Laken
        [drawing] Zeichnen
       *[own] Eigene Runde
    }
fishbowl-round-by-text = { $kind ->
        [taboo] Tabu
        [password] Passwort
        [charades] Emojis
       *[statue] Ein Emoji
    }
fishbowl-round-title = <b>Runde { $round } von { $rounds }: { $name }</b>
fishbowl-rule = { $kind ->
        [taboo] Sag alles, nur nicht die Wörter auf dem Zettel, Teile davon oder wie sie klingen.
        [password] Nur ein Wort pro Zettel, gern auch mehrmals.
        [charades] Spiel es vor. Keine Wörter, keine Geräusche.
        [statue] Nimm eine Pose ein und halte still. Keine Wörter, keine Geräusche.
        [sounds] Mach Geräusche. Keine Wörter, keine Gesten.
        [puppet] Beweg jemanden aus deinem Team wie eine Marionette. Keine Wörter, keine Geräusche.
        [sheet] Spiel es unter einem Laken vor. Keine Wörter, keine Geräusche.
        [drawing] Zeichne es auf Papier. Ohne Buchstaben, Zahlen und Reden.
       *[own] Spielt wie vereinbart.
    }
fishbowl-rule-by-text = { $kind ->
        [taboo] Schreib alles, nur nicht die Wörter auf dem Zettel, Teile davon oder wie sie klingen.
        [password] Nur ein Wort, und nichts vom Zettel.
        [charades] Nur Emojis, keine Schrift.
       *[statue] Nur ein Emoji pro Zettel.
    }

## The board

fishbowl-writing =
    <b>Ab in die Schüssel</b>
    Schick mir { $group ->
        [0] hier
       *[1] privat
    } { $cards ->
        [one] einen Begriff
       *[other] { $cards } Begriffe
    }.
fishbowl-team-line = <b>{ $team }</b>: { $names }
fishbowl-team-score = <b>{ $team } { $score }</b>: { $names }
fishbowl-in-bowl = { $count ->
        [one] Noch 1 Zettel
       *[other] Noch { $count } Zettel
    }
fishbowl-up = 👉 { $giver }, du gibst die Hinweise für { $team }. Mit ▶️ starten deine { $seconds } Sekunden.
fishbowl-goes-on = 👉 { $giver }, mit ▶️ machst du für { $team } weiter. Du hast noch { $seconds } s.
fishbowl-short-handed = ⏳ Jedes Team braucht zwei Leute. { $group ->
        [0] Lade mit 🔗 jemanden ein.
       *[1] Tippe auf 🙋 und spiel mit.
    } Der Spielleiter kann auch mit ⚙️ jemanden umsetzen oder /endgame schicken.
fishbowl-may-drop = Am letzten Zettel sind alle Teams gescheitert. Der Spielleiter kann ihn unter ⚙️ wegwerfen.
fishbowl-paused-asked = ⏸ Pause.
fishbowl-paused-outage = ⏸ Ich war kurz weg und habe die Uhr angehalten.
fishbowl-paused-undelivered = ⏸ Der Zettel kam nicht an, also habe ich die Uhr angehalten.
fishbowl-paused-short_handed = ⏸ Jemand ist ausgestiegen, also habe ich die Uhr angehalten.
fishbowl-paused-undone = ↩️ Zurückgenommen.
fishbowl-undone-correct = ↩️ { $name } hat einen Punkt zurückgenommen.
fishbowl-undone-pass = ↩️ { $name } holt den Zettel zurück.
fishbowl-undone-foul = ↩️ { $name } hat das Foul zurückgenommen.
an-admin = Ein Admin
fishbowl-turn =
    <b>{ $giver }</b> gibt Hinweise, { $team } rät.
    { $opponents }: Bei einem Foul auf 🚫 tippen.
fishbowl-text-turn = <b>{ $giver }</b> schreibt Hinweise, { $team } rät im Chat.
fishbowl-text-next = 👉 <b>{ $giver }</b>, tippe auf 👁 für den nächsten Zettel. { $team } rät.
fishbowl-just-guessed = ✅ <b>{ $card }</b>
fishbowl-just-passed = ⏭ Zurück in die Schüssel.

## Recaps and the result

fishbowl-ending-time = <b>Die Zeit ist um!</b>
fishbowl-ending-foul = 🚫 <b>Foul!</b>
fishbowl-foul-called = 🚫 <b>Foul!</b> Gemeldet von { $name }.
fishbowl-ending-last_card = <b>Die Schüssel ist leer!</b>
fishbowl-ending-giver_gone = 🚪 <b>{ $giver } ist weg, damit endet der Zug.</b>
fishbowl-breach-part = Der Hinweis hat einen Teil des Begriffs verraten.
fishbowl-breach-sound = Keine Reime und kein „klingt wie“.
fishbowl-breach-second_word = Nur ein Wort pro Zettel.
fishbowl-breach-not_emoji = Nur Emojis, und damit nichts buchstabieren.
fishbowl-breach-second_emoji = Nur ein Emoji pro Zettel.
fishbowl-breach-media = Keine Sticker, Bilder oder Sprachnachrichten.
fishbowl-overrule = <i>Lag ich falsch? Der Spielleiter oder ein anderes Team kann auf ↩️ tippen. Ich warte { $seconds } s.</i>
fishbowl-recap = { $count ->
        [0] Diesmal keine Punkte für { $team }.
        [one] 1 Punkt für { $team } dank { $giver }:
       *[other] { $count } Punkte für { $team } dank { $giver }:
    }
fishbowl-round-over = Das war Runde { $round }.
fishbowl-round-score = <b>Punkte in Runde { $round }, { $name }</b>
fishbowl-dropped = 🗑 Der letzte Zettel ist aus dem Spiel.
fishbowl-winner = <b>{ $team } gewinnt!</b>
fishbowl-tie = <b>Unentschieden: { $teams } teilen sich den Sieg!</b>
fishbowl-result-team =
    <b>{ $team } { $score }</b> ({ $rounds })
    { $names }
fishbowl-authors = ✍️ <b>Wer was geschrieben hat</b>
fishbowl-author = { $name }:
fishbowl-author-bot = Meine Vorschläge


## In private

fishbowl-write = 👉 Schick mir { $missing ->
        [one] einen Begriff für die Schüssel:
       *[other] { $missing } Begriffe für die Schüssel, einen pro Zeile oder Nachricht:
    } eine Person, ein Ding, Hauptsache, deine Leute kennen es. Keine Idee? Tippe auf 🎲.
fishbowl-write-more = 👉 Schick mir noch { $missing } oder tippe auf 🎲. Mit ❌ nimmst du einen raus.
fishbowl-written = Mehr brauche ich nicht. Mit ❌ kannst du einen austauschen.
fishbowl-cards-to-write = { $missing ->
        [0] Deine Zettel sind da.
        [one] Dir fehlt noch ein Zettel.
       *[other] Dir fehlen noch { $missing } Zettel.
    }
fishbowl-spare-cards = Wir spielen jetzt mit { $cards ->
        [one] einem Zettel
       *[other] { $cards } Zetteln
    } pro Person, also bleibt das draußen: { $spare }
fishbowl-cards-set-aside = Diesmal gibt es fertige Zettel, deine brauche ich also nicht.
fishbowl-kept-whole = „{ $text }“ ist jetzt ein Zettel. Sollten es mehrere sein, tippe auf ✂️.
fishbowl-your-team = Du spielst für <b>{ $team }</b>.
fishbowl-follow = Gespielt wird in der Gruppe; ich sage Bescheid, wenn du dran bist.
fishbowl-your-turn = <b>Du gibst die Hinweise!</b>
fishbowl-your-turn-by-text = <b>Du gibst die Hinweise!</b> Deinen Zug spielst du in der Gruppe.
fishbowl-tap-go = 👉 Tippe auf ▶️, um den Zettel zu sehen. Du hast { $seconds } s.
fishbowl-scored = ✅ Bisher { $count }
fishbowl-last-moment = <b>Die Zeit ist um!</b> Gerade noch erraten? Dann schnell auf ✅.
fishbowl-may-undo = Dein Zug ist vorbei. Vertippt? ↩️ nimmt den letzten Schritt zurück.

## Buttons

button-accept = Gelten lassen
button-authors = Wer schrieb was?
button-correct = Richtig
button-drop = Letzter Zettel
button-foul = Foul
button-go = Zug starten
button-pass = Passen
button-pause = Pause
button-peek = Zettel
button-redraw = Teams neu auslosen
button-resume = Weiter
button-suggest = Schlag was vor
button-teams = Teams
button-undo = Rückgängig

## Toasts

refused-bowl_sealed = Das Spiel läuft, die Zettel bleiben jetzt, wie sie sind.
refused-card_doubled = „{ $text }“ hast du schon. Schick bitte etwas anderes.
refused-card_gone = Der Zettel ist schon weg.
refused-card_too_long = „{ $text }“ ist zu lang: Auf einen Zettel passen { $most } Zeichen. Schick bitte etwas Kürzeres.
refused-cards_complete = Du hast schon alle Zettel. Zum Austauschen nimm erst einen mit ❌ raus.
refused-chatter = Das zählt gerade nicht.
refused-clock_running = Warte, bis die Uhr steht.
refused-last_card = Das ist der letzte Zettel, da kannst du nicht passen.
refused-look_first = Schau dir erst mit 👁 den Zettel an.
refused-no_cards_wanted = Für dieses Spiel musst du keine Zettel schreiben.
refused-no_pass_left = In diesem Zug kannst du nicht mehr passen.
refused-not_giver = Der Knopf ist für { $giver }. Du bist gerade nicht dran.
refused-not_your_call = Ein Foul meldet nur, wer die Hinweise gibt, oder ein anderes Team.
refused-not_your_pause = Pausieren darf nur, wer die Hinweise gibt oder das Spiel leitet.
refused-not_your_undo = Das kannst du nicht zurücknehmen. Frag den Spielleiter.
refused-nothing_to_undo = Es gibt nichts zurückzunehmen.
refused-overrule_time = Noch { $seconds } s, falls jemand meinen Pfiff zurücknehmen will.
refused-paused = Die Uhr steht. Mit ▶️ geht's weiter.
refused-team_too_small = Jedes Team braucht erst zwei Leute.
refused-time_is_up = Die Zeit ist um.
refused-not_your_team = Den Namen wählt nur das Team selbst oder der Spielleiter.
refused-picks_too_uneven = So hätte ein Team weniger als zwei Leute. Jemand muss unter 🎽 ein anderes Team wählen.
refused-team_name_length = Ein Teamname hat 1 bis { $most } Zeichen. Schick bitte einen anderen.
refused-team_name_taken = So heißt schon ein anderes Team. Schick bitte einen anderen Namen.
refused-too_many_teams = Für { $teams } Teams braucht es { $needed } Leute. Warte auf mehr oder wähl unter 🎽 weniger Teams.

said-card = »{ $text }«
said-card_added = 🎲 { $text }
said-card_doubled = „{ $text }“ war doppelt, also habe ich nur einen behalten.
said-card_too_long = { $count ->
        [one] „{ $text }“ ist zu lang
       *[other] „{ $text }“ und weitere Zeilen sind zu lang
    }: Auf einen Zettel passen { $most } Zeichen. Den Rest habe ich behalten.
said-cards_passed_on = { $count ->
        [one] Ein Zettel zu viel, der geht an { $names }.
       *[other] { $count } Zettel zu viel, die gehen an { $names }.
    }
said-cards_spare = Du hast genug Zettel, also habe ich { $count ->
        [one] „{ $text }“
       *[other] „{ $text }“ und alles danach
    } weggelassen.
said-look = Tippe auf 👁 für den nächsten Zettel.
said-meant_for_six = Fishbowl ist für sechs oder mehr gedacht. Tippe noch mal auf ▶️, um trotzdem zu spielen.
said-scored = ✅ Das zählt!
occasion-fishbowl = { $kind ->
        [friends] Die üblichen Regeln: Alle schreiben Zettel, und ihr spielt laut.
        [children] Kinderzettel mit Bildern, freies Passen und längere Züge für die Kinder.
        [crowd] Teams, Züge und Schüssel sind so gewählt, dass alle drankommen.
       *[chat] Ihr schreibt und ratet in der Gruppe, und ich bin Schiedsrichter.
    }
fishbowl-brief = { $kind ->
        [taboo] Sag kein Wort vom Zettel.
        [password] Nur ein Wort.
        [charades] Stumm vorspielen.
        [statue] Eine Pose.
        [sounds] Geräusche, keine Wörter.
        [puppet] Beweg deine Marionette.
        [sheet] Unterm Laken vorspielen.
        [drawing] Stumm zeichnen.
       *[own] Spielt wie vereinbart.
    }
fishbowl-brief-by-text = { $kind ->
        [taboo] Schreib kein Wort vom Zettel.
        [password] Nur ein Wort.
        [charades] Nur Emojis.
       *[statue] Ein Emoji.
    }
fishbowl-with-passing = mit Passen
fishbowl-ending-share = <b>Das ging schnell! Jetzt sind die anderen dran.</b>
fishbowl-foul-clue = 🚫 „{ $clue }“:
sure-drop = 🗑 <b>Den letzten Zettel wegwerfen?</b> Niemand sieht ihn, und die Runde ist vorbei.
sure-redraw = 🔀 <b>Neue Teams auslosen?</b> Die gewählten Teams sind dann weg.
button-written-fishbowl = Meine Zettel
fishbowl-other-teams = Andere Teams
