### Wordforge's Dutch strings. Model-written. See en/common.ftl for what may have marks.

game-wordforge = Woordsmederij
pitch-wordforge = Verzin een woord voor je geheime opdracht en raad wat de woorden van de anderen betekenen. Voor 3 tot 7 spelers.

## Rules

tab-wordforge = Woordsmederij
tab-wordforge-more = Eigen tempo
wordforge-rules-title = 🔨 <b>Woordsmederij</b>, 3 tot 7 spelers
wordforge-rules-title-slow = 🔨 <b>In je eigen tempo</b>: <code>/newgame wordforge slow</code> (of <code>daily</code>). Je hebt { $hours ->
        [one] een uur
       *[other] { $hours } uur
    } per stap.
wordforge-rules =
    1. Je krijgt een geheime opdracht, zoals <i>een piepklein hondje</i>, en negen letters. Verzin een woord dat zo klinkt: WIFFIE mag, maar PUPPY bestaat al. Vermom de opdracht niet, en zeg nog niets hardop.

    2. Raad in het geheim welk woord bij welke opdracht hoort. Er zitten nepopdrachten tussen.

    3. Goed geraden? Een punt voor jou en een voor de { $cap ->
        [0] bedenker.
       *[other] bedenker (hooguit { $cap } per ronde).
    }

    Geven de meeste anderen je woord een 🚩, dan levert het niets op. Wie na { $rounds ->
        [one] één ronde
       *[other] { $rounds } rondes
    } bovenaan staat, wint.

stats-own-wordforge =
    🔨 <b>Woordsmederij</b>: { $won } van de { $played } gewonnen
    { $points ->
        [one] 1 punt
       *[other] { $points } punten
    } in totaal

## Lobby and settings

wordforge-mode-slow = { $hours } uur per stap
wordforge-mode-daily = één keer per dag
wordforge-quiet = 🌙 { $quiet ->
        [0] Geen nachtrust
       *[1] Nachtrust van { $dusk }:00 tot { $dawn }:00
    }, tijd van { $city }.
wordforge-summary-own-tasks = Met eigen opdrachten: stuur ze me { $group ->
        [0] hier.
       *[1] privé.
    }

panel-nights = Tijdens de nachtrust staat de klok stil en maak ik geen geluid. De spelleider tikt een stad aan, of stuurt me een andere.
setting-wordforge-hours = { $value } uur
setting-wordforge-daily = { $value ->
        [0] Eén keer per dag: uit
       *[1] Eén keer per dag: aan
    }
setting-wordforge-quiet = { $value ->
        [0] Nachtrust: uit
       *[1] Nachtrust: aan
    }
setting-wordforge-dusk = { $value }:00
setting-wordforge-dawn = { $value }:00
setting-wordforge-rounds = { $value ->
        [one] 1 ronde
       *[other] { $value } rondes
    }
setting-wordforge-cap = { $value ->
        [0] Max. per woord: geen
       *[other] Max. per woord: { $value } punten
    }

## The board

wordforge-round-title = <b>Ronde { $round } van { $rounds }</b>
wordforge-forging = { $group ->
        [0] Iedereen verzint een woord. Zeg het jouwe nog niet hardop!
       *[1] Ik heb je privé je opdracht en letters gestuurd. Verzin een woord, maar zeg het nog niet hardop!
    }
wordforge-tipping = <b>Welk woord is wat?</b> { $group ->
        [0] Lees
       *[1] Raad in onze privéchat en lees
    } de woorden nog niet voor. Er zitten nepopdrachten tussen.
wordforge-number = <b>{ $number }.</b> { $task }
wordforge-number-own = <s>{ $number }. { $task }</s> (van jou)
wordforge-number-laid = <b>{ $number }.</b> { $task } 📍<b>{ $word }</b>
wordforge-read-aloud = 👉 { $name }, lees je woord voor en tik dan op ▶️.
wordforge-short-handed = ⏳ We hebben drie spelers nodig om verder te gaan. { $group ->
        [0] Nodig iemand uit met 🔗.
       *[1] Tik op 🙋 om mee te doen.
    } De spelleider kan ook onder ⚙️ een computer toevoegen, of /endgame sturen.
wordforge-total = { $player } <b>{ $total }</b>
wordforge-audience = 👀 Publiek: { $scores }
wordforge-standing =
    { $place }. { $player } <b>{ $total }</b>
    { "      " }<i>{ $split }</i>
wordforge-split = { $guessed } met raden, { $understood } met verzinnen
wordforge-flag-until-time = <i>Echt woord of vermomde opdracht? Maak bezwaar met 🚩.</i>
wordforge-to-next-round = 👉 { $name }, tik op ▶️ om door te gaan.
wordforge-to-result = 👉 { $name }, tik op ▶️ voor de uitslag.
wordforge-last-call = <b>Dat was de laatste ronde.</b> Maak hierboven met 🚩 bezwaar tegen een woord, of tik op ▶️ als je het goed vindt zo.

## Reveals and the result

wordforge-reveal-title = 🔨 <b>Ronde { $round } van { $rounds }: de onthulling</b>
wordforge-means = is nr. { $number }, <i>{ $task }</i>
wordforge-right = ✅ { $names } { $count ->
        [one] (+1)
       *[other] (elk +1)
    }
wordforge-wrong = { $names }: <i>{ $task }</i>?
wordforge-inventor-gets = { $points ->
        [0] Geen punten voor { $name }.
        [one] 1 punt voor { $name }.
       *[other] { $points } punten voor { $name }.
    }
wordforge-inventor-capped = { $points } punten voor { $name }, het maximum voor één woord.
wordforge-struck = 🚩 <b>{ $word }</b> is afgekeurd: geen punten voor { $name }.
wordforge-misdeal = Er kwamen te weinig woorden binnen, dus ik deel deze ronde opnieuw.
wordforge-misdeal-again = Alweer te weinig woorden, dus hier stopt het spel.
wordforge-winner = <b>{ $names } { $count ->
        [one] wint!
       *[other] delen de winst!
    }</b>

picture-words = De woorden van ronde { $round }

## In private

wordforge-own-tasks =
    📝 <b>Jullie eigen opdrachten: { $count } van de { $most }</b>
    Stuur me nieuwe, één per regel, zoals <i>het geluid van onze koelkast</i>. Met ❌ haal je er een weg.
wordforge-kept-whole = “{ $text }” is nu één opdracht. Bedoelde je er meer, tik dan op ✂️.
wordforge-latecomer = Je doet mee! In de volgende ronde krijg je je opdracht en letters.
wordforge-watching = 👀 Je raadt mee. Je krijgt de woorden zodra ze op tafel liggen.
wordforge-your-task = Verzin een woord voor
wordforge-your-tiles = Je letters: <code>{ $tiles }</code>
wordforge-how-to-forge = 👉 Tik op letters en dan op 🆗, of typ je woord. Geen echte woorden{ $alone ->
        [0] , en zeg het niet hardop!
       *[1] !
    }
wordforge-handed-in = 🆗 <b>{ $word }</b> is binnen. Je kunt het veranderen tot iedereen klaar is.
wordforge-replace = { $word } blijft staan tot je op 🆗 tikt.
wordforge-how-to-tip = 👉 Welk woord is wat? Kies onder elk een cijfer en tik op 🆗.
wordforge-tips-handed-in = 🆗 Je antwoorden zijn binnen. Je kunt ze veranderen tot iedereen klaar is.
wordforge-tips-reopened = 👉 Je hebt een cijfer verplaatst, dus lever opnieuw in: geef elk woord een cijfer en tik op 🆗.
wordforge-not-waited-for = Wees er snel bij: ik wacht pas op je als je begonnen bent.
wordforge-audience-be-quick = Het spel wacht niet op het publiek.
wordforge-on-hold = ⏳ We wachten tot er weer drie spelers zijn.
wordforge-private-last-call = Dat was de laatste ronde. Bekijk de woorden in de groep en tik daar op ▶️ als je het goed vindt zo.

## Buttons

button-hand-in = Inleveren
button-my-tiles = Mijn letters
button-my-tips = Raden
button-next-round = Volgende ronde
button-nights = Nacht
button-result = Uitslag
button-reveal = Onthullen

## Toasts

refused-flags_closed = Tegen dat woord kun je geen bezwaar meer maken.
refused-initials = Dat zijn de beginletters van { $language ->
        [de] je opdracht in het Duits
        [en] je opdracht in het Engels
        [nl] je opdracht in het Nederlands
       *[unknown] je opdracht
    }: “{ $source }”. Verzin iets nieuws!
refused-next_round_is_yours = Je doet mee vanaf de volgende ronde.
refused-no_such_tile = Je hebt geen “{ $tile }”. Je letters: { $tiles }
refused-not_inventor = Die knop is voor { $name }, die het woord bedacht.
refused-not_starter = Die knop is voor { $name } of de spelleider.
refused-nothing_to_erase = Er valt niets te wissen.
refused-own_number = Dat cijfer is je eigen opdracht.
refused-own_word = Dat is je eigen woord.
refused-real_word = { $word } is een echt woord. Verzin iets nieuws!
refused-respelled = Dat lijkt te veel op “{ $source }”, een woord uit { $language ->
        [de] je opdracht in het Duits
        [en] je opdracht in het Engels
        [nl] je opdracht in het Nederlands
       *[unknown] je opdracht
    }. Verzin iets nieuws!
refused-shortened = Dat is het begin van “{ $source }”, een woord uit { $language ->
        [de] je opdracht in het Duits
        [en] je opdracht in het Engels
        [nl] je opdracht in het Nederlands
       *[unknown] je opdracht
    }. Verzin iets nieuws!
refused-task_too_long = Een opdracht heeft hooguit { $most } tekens. Stuur een kortere.
refused-tasks_full = Jullie groep heeft al { $most } opdrachten. Haal er eerst een weg met ❌.
refused-tasks_known = Die opdracht heeft jullie groep al.
refused-tile_used = Die { $tile } zit al in je woord.
refused-tips_missing = Nog zonder cijfer: { $words }
refused-too_few_of_tile = Je hebt maar { $count } × “{ $tile }”. Je letters: { $tiles }
refused-word_too_short = Gebruik minstens twee letters.
refused-words_are_down = De woorden liggen op tafel, dus veranderen kan niet meer.

said-draft = { $word }
said-draft_empty = Tik op een letter om te beginnen.
said-flag_withdrawn = Je hebt je bezwaar tegen { $word } ingetrokken.
said-flagged = 🚩 { $word }: { $raised } van de { $needed } bezwaren die nodig zijn. Intrekken? Kies het nog eens onder 🚩.
said-pick_number = Kies een cijfer onder { $word }.
said-task_doubled = “{ $text }” stond er dubbel, dus ik heb er één bewaard.
said-tasks_skipped = Ik heb { $count ->
        [one] één regel
       *[other] { $count } regels
    } overgeslagen. Een opdracht heeft hooguit { $longest } tekens, en een groep bewaart er { $most }.
said-tip = { $word } = { $task }
said-tip_moved = { $word } = { $task }. { $other } heeft nu geen cijfer meer.
said-tips_in = Je antwoorden zijn binnen.
said-tips_reopened = { $word } heeft nu geen cijfer, dus lever opnieuw in: kies er een en tik op 🆗.
said-word_in = { $word } is binnen.
occasion-wordforge = { $kind ->
        [friends] De gewone regels: jullie spelen nu, allemaal tegelijk.
        [children] Opdrachten die kinderen snappen.
        [crowd] De zeven plekken rouleren, en iedereen scoort met goed raden.
       *[days] Iedereen speelt wanneer het uitkomt.
    }
button-written-wordforge = Onze lijst
button-flag = Bezwaar
wordforge-zone = tijd van { $city }
wordforge-no-cap = geen maximum
wordforge-read-for-another = 👉 { $name }, lees dit woord voor en tik dan op ▶️.
wordforge-flagged = 🚩 <b>{ $word }</b>: { $raised } van de { $needed }
panel-flags = { $count ->
        [0] 🚩 Je kunt nu tegen geen enkel woord bezwaar maken.
       *[other] 🚩 <b>Welk woord bestaat al, of verklapt de opdracht?</b> Vinden de meesten dat ook, dan krijgt de bedenker niets.
    }
wordforge-along = 👀 Jij raadde: { $results }
wordforge-along-right = ✅ <b>{ $word }</b>
wordforge-along-wrong = <s>{ $word }</s> fout
wordforge-between-rounds = Dat was deze ronde. De volgende komt eraan.
wordforge-restored = 🚩 <b>{ $word }</b> telt weer mee voor { $name }: er is een bezwaar ingetrokken.
wordforge-benched = 🏟 De plekken rouleren: deze ronde raad je mee, en goed raden levert nog steeds punten op.
wordforge-called-up = 🏟 De plekken rouleren: nu mag jij verzinnen.
