### German strings for the web table. Model-written. The page's own (page-*) are plain text.

button-own-page = Browser
button-end = Ohne Sieger beenden
fishbowl-summary-cards-on-screen = Alle schreiben { $cards ->
        [one] einen Zettel
       *[other] { $cards } Zettel
    } am Handy.
fishbowl-writing-on-page =
    <b>Ab in die Schüssel</b>
    Alle schreiben { $cards ->
        [one] einen Zettel
       *[other] { $cards } Zettel
    } am Handy.
wordforge-summary-own-tasks-on-screen = Mit eigenen Aufgaben: Schreibt sie am Handy.
wordforge-last-call-on-page =
    <b>Das war die letzte Runde.</b>
    👉 Einspruch? Tippe auf 🚩. Wenn alles passt, auf ▶️.
board-guests-gone-on-page = 👤 Auch weg: { $names }. Unter 👤 kann jemand anders sie übernehmen.
fishbowl-short-handed-on-page = ⏳ Jedes Team braucht zwei Leute. Lade jemanden ein. Der Spielleiter kann unter ⚙️ auch jemanden umsetzen oder das Spiel beenden.
wordforge-short-handed-on-page = ⏳ Weiter geht's erst zu dritt. Lade jemanden ein. Der Spielleiter kann unter ⚙️ auch einen Computer dazuholen oder das Spiel beenden.
picture-scan = Scannen und mitspielen
refused-browser_cannot_hear = Dieses Spiel läuft im Chat einer Telegram-Gruppe. Im Browser siehst du die Hinweise nicht, deshalb gibt es hier keinen Platz.
refused-browsers_seated = Einige spielen im Browser und sähen die Hinweise nicht. Nimm sie erst unter ⚙️ heraus, um per Chat zu spielen.
refused-cannot_hear-on-page = Ich kann in der Telegram-Gruppe noch nicht mitlesen. Mach mich dort zum Admin und tippe dann noch mal auf ▶️.
refused-game_over-on-page = Das Spiel ist vorbei.
refused-game_running-on-page = Inzwischen läuft ein anderes Spiel. Frag den Spielleiter nach dem neuen Link.
refused-needs_group-on-page = Per Chat geht es nur in einer Telegram-Gruppe, wo alle die Hinweise lesen.
refused-no_text_wanted-on-page = Gerade musst du nichts schreiben.
refused-too_many_games-on-page = Du bist in zu vielen Spielen gleichzeitig. Verlass erst eins.
page-busy = Gerade ist viel los. Einen Moment…
page-full-screen = Vollbild
page-join = Mitspielen
page-mute = Ton aus
page-unmute = Ton an
page-name = Dein Name
page-no-records = Du brauchst kein Konto. Name und Punkte bleiben gespeichert, bis du sie unter ⚙️ löschst.
page-offline = Du bist offline. Ich versuche es weiter…
page-over = Dieses Spiel ist vorbei.
page-send = Senden
page-type-here = Hier schreiben
page-unknown-link = Dieser Link gilt nicht oder nicht mehr. Bitte den Spielleiter um einen neuen.
page-in-telegram = In Telegram spielen
page-big-screen = Als großer Bildschirm
page-new-game = Neues Spiel
board-resumed = ▶️ Das Spiel geht weiter, und die Uhr läuft wieder.
private-resumed = ▶️ Das Spiel geht weiter, und du bist dran.
# This one, fishbowl-goes-on-on-page and fishbowl-turn-on-page continue the giver's name, which stands above them.
fishbowl-up-on-page = ist jetzt dran, für <b>{ $team }</b>.
fishbowl-meant-for-six-on-page = 👉 Fishbowl ist für sechs oder mehr gedacht. Der Spielleiter kann mit ▶️ trotzdem starten.
fishbowl-goes-on-on-page = macht für <b>{ $team }</b> weiter und hat noch { $seconds } s.
fishbowl-turn-on-page = gibt Hinweise, und <b>{ $team }</b> rät.
