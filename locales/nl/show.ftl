### Dutch strings for the big screen. Model-written. A moment has at most 25 words in all.
### A call is a name, a colon and a task.

show-call = { $who }: { $task }
show-everyone = Iedereen
show-anyone = Wie wil
show-an-admin = Een beheerder
show-other-teams = Andere teams
show-the-rest = de rest
show-go-on = ⏩ gaat door zonder { $names }
show-start = tik op ▶️ als iedereen er is
show-tap-go = tik op ▶️
show-again = tik op 🔁 voor nog een potje
show-skip = overslaan kan onder ⚙️
button-skip-how-to = Uitleg overslaan
show-how-to-play = Zo werkt het
show-round = Ronde { $round }/{ $rounds }
show-teams = De teams
show-short-handed = Spelers gezocht!
show-scan = We gaan door zodra er iemand meedoet.
show-or-settings = nodig iemand uit, of kijk onder ⚙️
show-ended-early = De tussenstand
show-shared-win = Gedeelde winst!
show-evening = Vanavond gewonnen, na { $games } potjes
show-foul = Overtreding!
show-called-by = Gemeld door { $name }
show-gone = { $name } is weg
show-fishbowl-how-1 = Vul de schaal
show-fishbowl-how-1-more = Op elk briefje staat een geheim begrip.
show-fishbowl-how-2 = Geef snel hints
show-fishbowl-how-2-more = Je team raadt. Elk briefje is een punt.
show-fishbowl-how-3 = Onthoud ze!
show-fishbowl-how-3-more = Elke ronde dezelfde briefjes, met een lastigere regel.
show-fishbowl-fill = Vul de schaal
show-fishbowl-write = schrijf { $cards ->
        [one] één briefje
       *[other] { $cards } briefjes
    } op je telefoon
show-fishbowl-screen = bekijk de briefjes op je telefoon
show-fishbowl-foul = overtreding? Tik op 🚫
show-fishbowl-last-moment = net op tijd geraden? Tik op ✅
show-fishbowl-won = { $count ->
        [0] Pech, { $giver }
        [one] Eentje voor { $giver }
       *[other] { $giver } haalt er { $count }!
    }
show-fishbowl-share = Dat ging snel!
show-fishbowl-share-more = Nu mogen de anderen.
show-fishbowl-next = is aan de beurt voor { $team }
show-fishbowl-paused = ⏸ Pauze, nog { $seconds } s
show-fishbowl-may-drop = Te moeilijk? De spelleider kan het weggooien: ⚙️
show-fishbowl-authors = Wie schreef wat
show-wordforge-how-1 = Verzin een woord
show-wordforge-how-1-more = Laat het klinken als je geheime opdracht.
show-wordforge-how-2 = Kraak de woorden
show-wordforge-how-2-more = Welk woord betekent wat? Sommige opdrachten zijn nep.
show-wordforge-how-3 = Scoor samen
show-wordforge-how-3-more = Goed geraden? Een punt voor rader én bedenker.
show-wordforge-invent = verzin een woord op je telefoon
show-wordforge-hush = Sst! Zeg het nog niet hardop.
show-wordforge-misdeal = Te weinig woorden. Nog een keer!
show-wordforge-match = koppel woorden en opdrachten op je telefoon
show-wordforge-read = lees het voor en tik op ▶️
show-wordforge-means = En het betekent…
show-wordforge-flag = Een echt woord? Iedereen kan op 🚩 tikken
show-wordforge-flagged = Een echt woord?
show-wordforge-struck = Een echt woord!
show-wordforge-to-next-round = tik op ▶️ voor de volgende ronde
show-wordforge-to-result = tik op ▶️ voor de uitslag
page-click-for-sound = Klik voor geluid
show-best-moments = Hoogtepunten
page-skip = Overslaan
show-scan-to-play = Scan en speel mee
show-join-in-chat = Doe mee in de chat
show-start-anyway = weinig spelers, maar ▶️ start toch
show-fishbowl-gives = geeft de hints
show-winner-is = En de winnaar is…
show-wins = { $name } wint!
show-knock = er klopt iemand. Tik op 🔓
show-fishbowl-curious = Wie schreef wat?
show-fishbowl-authors-tap = tik op ✍️ en je weet het
show-fishbowl-authors-under = tik op ⚙️ en dan op ✍️
