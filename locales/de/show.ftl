### German strings for the big screen. Model-written. A moment has at most 25 words in all.
### A call is a name, a colon and a task.

show-call = { $who }: { $task }
show-everyone = Alle
show-anyone = Wer mag
show-an-admin = Ein Admin
show-other-teams = Andere Teams
show-the-rest = den Rest
show-go-on = ⏩ macht ohne { $names } weiter
show-start = alle da? Tippe auf ▶️
show-tap-go = tippe auf ▶️
show-again = 🔁 startet die Revanche
show-skip = überspringen unter ⚙️
button-skip-how-to = Erklärung überspringen
show-how-to-play = So geht's
show-round = Runde { $round }/{ $rounds }
show-teams = Die Teams
show-short-handed = Mitspieler gesucht!
show-scan = Es geht weiter, sobald jemand dazukommt.
show-or-settings = lade jemanden ein oder schau unter ⚙️
show-ended-early = Der Zwischenstand
show-shared-win = Geteilter Sieg!
show-evening = Siege heute Abend, nach { $games } Spielen
show-foul = Foul!
show-called-by = Gemeldet von { $name }
show-gone = { $name } ist weg
show-fishbowl-how-1 = Füllt die Schüssel
show-fishbowl-how-1-more = Auf jedem Zettel steht ein geheimer Begriff.
show-fishbowl-how-2 = Erklärt, schnell!
show-fishbowl-how-2-more = Dein Team rät. Jeder Zettel bringt einen Punkt.
show-fishbowl-how-3 = Merkt sie euch!
show-fishbowl-how-3-more = Jede Runde dieselben Zettel, mit schwererer Regel.
show-fishbowl-fill = Füllt die Schüssel
show-fishbowl-write = { $cards ->
        [one] einen Zettel
       *[other] { $cards } Zettel
    } am Handy schreiben
show-fishbowl-screen = prüfe die Zettel am Handy
show-fishbowl-foul = Foul? Tippt auf 🚫
show-fishbowl-last-moment = gerade noch erraten? Tippe auf ✅
show-fishbowl-won = { $count ->
        [0] Pech, { $giver }
        [one] { $giver } schafft einen
       *[other] { $giver } schafft { $count }!
    }
show-fishbowl-share = Das ging schnell!
show-fishbowl-share-more = Jetzt sind die anderen dran.
show-fishbowl-next = ist für { $team } dran
show-fishbowl-paused = ⏸ Pause, noch { $seconds } s
show-fishbowl-may-drop = Zu schwer? Der Spielleiter kann ihn wegwerfen: ⚙️
show-fishbowl-authors = Wer schrieb was
show-wordforge-how-1 = Erfinde ein Wort
show-wordforge-how-1-more = Es soll nach deiner geheimen Aufgabe klingen.
show-wordforge-how-2 = Knack die Wörter
show-wordforge-how-2-more = Welches Wort bedeutet was? Manche Aufgaben sind Köder.
show-wordforge-how-3 = Punktet gemeinsam
show-wordforge-how-3-more = Richtig geraten? Ein Punkt für euch beide.
show-wordforge-invent = am Handy ein Wort erfinden
show-wordforge-hush = Psst! Noch nicht laut sagen.
show-wordforge-misdeal = Zu wenige Wörter. Noch einmal!
show-wordforge-match = am Handy Wörter und Aufgaben zuordnen
show-wordforge-read = lies es vor und tippe auf ▶️
show-wordforge-means = Und es bedeutet …
show-wordforge-flag = Ein echtes Wort? Alle können 🚩 tippen
show-wordforge-flagged = Ein echtes Wort?
show-wordforge-struck = Ein echtes Wort!
show-wordforge-to-next-round = ▶️ startet die nächste Runde
show-wordforge-to-result = ▶️ zeigt das Ergebnis
page-click-for-sound = Für Ton klicken
show-best-moments = Die besten Momente
page-skip = Überspringen
show-scan-to-play = Scannen und mitspielen
show-join-in-chat = Im Chat mitspielen
show-start-anyway = wenige Leute, aber ▶️ startet trotzdem
show-fishbowl-gives = gibt Hinweise
show-winner-is = Und gewonnen hat …
show-wins = { $name } gewinnt!
show-knock = es klopft. Tippe auf 🔓
show-fishbowl-curious = Wer schrieb was?
show-fishbowl-authors-tap = ✍️ verrät es
show-fishbowl-authors-under = tippe auf ⚙️, dann ✍️
