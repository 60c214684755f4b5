## The start page, codes and knocks

start-pick = <b>Partyspiele für eure Handys.</b> Gib deinen Namen ein und such dir eins aus.
start-only-joins = <b>Partyspiele für eure Handys.</b> Gib den Code ein, den dir die Spielleitung nennt.
start-same-person = <b>{ $name }</b> spielt hier schon mit. Bist du das?
start-waiting = <b>Klopf, klopf …</b> Bitte die Spielleitung, dich hereinzulassen.
panel-code = Oder geh auf <b>{ $address }</b> und gib <code>{ $code }</code> ein.
knock-person = <b>{ $name }</b> klopft an.
knock-screen = <b>Ein großer Bildschirm</b> klopft an.
knock-returning =
    Jemand möchte in einem anderen Browser als <b>{ $name }</b> weiterspielen.{ $open ->
        [0] { "" }
       *[1] { " " }Die alte Seite scheint noch offen zu sein, frag also erst nach.
    }
knock-more = Danach noch: { $count }.
board-host-gone =
    { $name } ist gerade weg. { $minutes ->
        [0] Wer mitspielt, darf das Spiel jetzt leiten.
       *[other] Nach { $minutes } Minuten dürfen alle das Spiel leiten.
    }
private-sitting-out = Du leitest das Spiel und spielst selbst nicht mit.
button-let-in = Hereinlassen
button-sit-out = Nur leiten
button-how-to-play = Anleitung
button-leaderboard = Bestenliste
button-language = Sprache
button-forget-me = Vergiss mich
button-start-page = Startseite
button-more = Sprache und mehr
button-dictionary = Euer Wörterbuch
button-thats-me = Ja, das bin ich
button-namesake = Nein, ich bin neu
page-code = Hast du einen Code?
page-file = Datei wählen
page-too-large = Das ist zu groß. Eine Liste darf höchstens 1 MB haben.
refused-unknown_code = Zu diesem Code gibt es kein Spiel. Die Spielleitung sieht ihn unter 🔗.
refused-between_games = Dort ist gerade kein Spiel offen. Versuch es wieder, sobald das nächste eröffnet ist.
refused-too_many_knocks = Es klopfen zu viele an. Lass dir den Link geben oder scann den QR-Code.
refused-not_let_in = Die Spielleitung hat dich nicht hereingelassen.
refused-no_answer = Niemand hat aufgemacht. Klopf noch einmal oder lass dir den Link geben.
refused-too_often = Das wurde zuletzt zu oft gemacht. Versuch es später noch einmal.
refused-only_joins = Hier kannst du nur einem Spiel beitreten. Frag die Spielleitung nach dem Code.
refused-name_missing = Gib bitte einen Namen ein.
refused-pack_gone-on-page = Dieses Set gibt es nicht mehr.
refused-too_many_packs-on-page = Du hast schon { $most } Sets. Lösch erst eins.
words-empty-on-page = Euer Wörterbuch ist noch leer. Spielt eine Partie Wortschmiede zu Ende, dann füllt es sich.
forget-question-on-page = Damit steigst du samt Gästen aus deinen Spielen aus, und ich lösche Namen, Sprache, Punkte, erfundene Wörter, eigene Aufgaben und Sets. Das lässt sich nicht rückgängig machen.
rules-party-on-page =
    👥 <b>Alle können mitspielen</b>
    🔗 <b>Freunde?</b> Sie scannen den QR-Code oder geben den Code ein.
    👤 <b>Kein Handy?</b> Unter ⚙️ holst du Gäste auf deins.
    🤖 <b>Zu wenige</b> für Wortschmiede? Nimm Computer dazu. Zu viele? Die anderen raten mit.
    🎉 <b>Kinder oder eine große Runde?</b> Unter ⚙️ reicht einmal Tippen.
    🏁 <b>Wenig Zeit?</b> Der Spielleiter macht diese Runde zur letzten.
wordforge-rules-title-slow-on-page = 🔨 <b>Gemütliche Wortschmiede</b> (zu wählen unter ⚙️, dann 🎉). Du hast { $hours ->
        [one] eine Stunde
       *[other] { $hours } Stunden
    } pro Schritt.
