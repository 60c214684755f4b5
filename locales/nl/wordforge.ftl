### Wordforge's Dutch strings. Model-written. See en/common.ftl for what is HTML and what is plain text.

game-wordforge = Woordsmederij
pitch-wordforge = Verzin een woord voor je geheime opdracht en raad wat de woorden van de anderen betekenen. Voor 3 tot 7 spelers.

## Rules

tab-wordforge = Woordsmederij
tab-wordforge-more = Traag spel
rules-wordforge =
    🔨 <b>Woordsmederij</b>, 3 tot 7 spelers

    1. Je krijgt een geheime opdracht, zoals <i>een piepklein hondje</i>, en negen lettertegels. Verzin een woord dat zo klinkt. Geen echt woord, geen vermomde opdracht, en zeg het nog niet hardop.

    2. Alle woorden komen op tafel, met de genummerde opdrachten en wat nepopdrachten. Geef elk woord in het geheim een cijfer.

    3. Voorlezen en onthullen! Goed geraden is een punt voor de rader en een voor de bedenker, die er hooguit drie per ronde krijgt.

    Tikt de meerderheid van de anderen op 🚩, dan krijgt de bedenker niets. Wie na zes rondes bovenaan staat, wint.
rules-wordforge-more =
    🔨 <b>Trage Woordsmederij</b>

    Nooit tegelijk tijd? Stuur <code>/newgame wordforge slow</code> en speel wanneer het je uitkomt.

    Je krijgt 1, 8 of 24 uur om te verzinnen en even lang om te raden, met één herinnering. Het spel gaat verder zodra iedereen klaar is of de tijd om is. Ik onthul elke ronde in één bericht, en 🚩 blijft net zo lang open.

    <b>Huisregel</b>, onder ⚙️
    📝 Eigen opdrachten: stuur ze me privé voordat het spel begint. Jullie groep bewaart er tot 200, die ik door de stapel schud.

stats-own-wordforge =
    🔨 <b>Woordsmederij</b>: { $won } van de { $played } gewonnen
    { $points ->
        [one] 1 punt
       *[other] { $points } punten
    } in totaal

## Lobby and settings

wordforge-mode-table = 🗣 We spelen nu, allemaal tegelijk.
wordforge-mode-slow = 🐢 Ieder in eigen tempo: { $hours ->
        [one] 1 uur
       *[other] { $hours } uur
    } per stap.
wordforge-summary = 🔢 { $rounds ->
        [one] 1 ronde
       *[other] { $rounds } rondes
    }, { $cap ->
        [0] geen maximum aan punten per woord.
       *[other] hooguit { $cap } punten per woord.
    }
wordforge-summary-own-tasks = 📝 Met eigen opdrachten: stuur ze in mijn privéchat.

panel-wordforge =
    🧢 Het maximum is wat een bedenker met één woord kan verdienen.
    📝 Staan eigen opdrachten aan, dan kunnen spelers me die vooraf sturen.
setting-wordforge-slow = { $value ->
        [0] Traag spel: uit
       *[1] Traag spel: aan
    }
setting-wordforge-hours = { $value } uur
setting-wordforge-rounds = { $value ->
        [one] 1 ronde
       *[other] { $value } rondes
    }
setting-wordforge-cap = { $value ->
        [0] Max. per woord: geen
       *[other] Max. per woord: { $value } punten
    }
setting-wordforge-own_tasks = { $value ->
        [0] Eigen opdrachten: uit
       *[1] Eigen opdrachten: aan
    }

## The board

wordforge-round-title = 🔨 <b>Ronde { $round } van { $rounds }</b>
wordforge-forging = Je opdracht en letters staan in mijn privéchat. Verzin een woord, maar zeg het nog niet hardop!
wordforge-tipping = 🔎 <b>Welk woord is wat?</b> Raad in mijn privéchat en lees de woorden nog niet voor. Er zitten nepopdrachten tussen.
wordforge-word = { $player }: <b>{ $word }</b>
wordforge-number = <b>{ $number }.</b> { $task }
wordforge-number-own = <s>{ $number }. { $task }</s> (van jou)
wordforge-read-aloud = 👉 { $name }, lees je woord voor en tik dan op ▶️.
wordforge-short-handed = ⏳ We hebben drie spelers nodig om verder te gaan. Tik op 🙋 om mee te doen. De spelleider kan ook /endgame sturen.
wordforge-scores = 📊 <b>Na ronde { $round } van { $rounds }</b>
wordforge-standing =
    { $place }. { $player } <b>{ $total }</b>{ $gained }
    { "      " }<i>{ $split }</i>
wordforge-split = raadde { $guessed } · werd geraden { $understood }
wordforge-flag-hint = Een echt woord, of een vermomde opdracht? Maak bezwaar met 🚩.
wordforge-to-next-round = 👉 { $name }, jij begint de volgende ronde: tik op ▶️.
wordforge-to-result = 👉 { $name }, tik op ▶️ voor de uitslag.
wordforge-last-call = 🏁 <b>Dat was de laatste ronde.</b> Maak hierboven met 🚩 bezwaar tegen een woord, of tik op ▶️ als je het goed vindt zo.
wordforge-last-call-over = 🏁 Dat was de laatste ronde.
# $countdown ticks, and reads like "over 7 uur". Old apps show the fallback instead.
wordforge-deadline = ⏱ Deze stap eindigt { $countdown }
wordforge-deadline-fallback = { $hours ->
        [one] binnen een uur
       *[other] binnen { $hours } uur
    }

## Reveals and the result

wordforge-reveal-title = 🔨 <b>Ronde { $round } van { $rounds }: de onthulling</b>
wordforge-means = is nr. { $number }, <i>{ $task }</i>
wordforge-right = ✔️ { $names } { $count ->
        [one] (+1)
       *[other] (elk +1)
    }
wordforge-wrong = ✖️ { $names }
wordforge-inventor-gets = { $points ->
        [0] Geen punten voor { $name }.
        [one] 1 punt voor { $name }.
       *[other] { $points } punten voor { $name }.
    }
wordforge-struck = 🚩 De meerderheid heeft bezwaar tegen <b>{ $word }</b>, dus { $name } krijgt er geen punten voor. Goed geraden blijft tellen.
wordforge-misdeal = Er kwamen minder dan twee woorden binnen, dus ik deel deze ronde opnieuw.
wordforge-misdeal-again = Alweer minder dan twee woorden, dus hier stopt het spel.
wordforge-winner = 🏆 <b>{ $names } { $count ->
        [one] wint!
       *[other] delen de winst!
    }</b>
wordforge-best-word = ⭐ Best begrepen: <b>{ $word }</b>, { $task } ({ $name })

picture-words = De woorden van ronde { $round }
picture-best-word = Best begrepen

## In private

wordforge-own-tasks =
    📝 <b>Jullie eigen opdrachten: { $count } van de { $most }</b>
    Stuur me nieuwe, één per regel, zoals <i>het geluid van onze koelkast</i>. Met ❌ haal je er een weg.
wordforge-latecomer = Je doet mee! In de volgende ronde krijg je je opdracht en letters.
wordforge-your-task = Verzin een woord voor <b>{ $task }</b>.
wordforge-your-tiles = Je letters: <code>{ $tiles }</code>
wordforge-draft = ✏️ <b>{ $word }</b>
wordforge-how-to-forge = 👉 Tik op letters en dan op 🆗, of typ je woord. Geen echte woorden, en zeg het niet hardop!
wordforge-handed-in = 🆗 <b>{ $word }</b> is binnen. Je kunt het veranderen tot iedereen klaar is.
wordforge-replace = { $word } blijft staan tot je op 🆗 tikt.
wordforge-which-is-which = 🔎 <b>Welk woord is wat?</b>
wordforge-how-to-tip = 👉 Kies onder elk woord een cijfer, elk cijfer één keer. Tik dan op 🆗.
wordforge-tips-handed-in = 🆗 Je antwoorden zijn binnen. Je kunt ze veranderen tot iedereen klaar is.

## Buttons

button-hand-in = Inleveren
button-my-tiles = Mijn letters
button-my-tips = Raden
button-next-round = Volgende ronde
button-result = Naar de uitslag
button-reveal = Onthullen

## Toasts

refused-already_flagged = Tegen dat woord heb je al bezwaar gemaakt.
refused-flags_closed = Tegen dat woord kun je geen bezwaar meer maken.
refused-initials = Dat zijn de beginletters van je opdracht. Verzin iets nieuws!
refused-next_round_is_yours = Je doet mee vanaf de volgende ronde.
refused-no_such_tile = Je hebt geen “{ $tile }”. Je letters: { $tiles }
refused-not_inventor = Die knop is voor { $name }, die het woord bedacht.
refused-not_starter = Die knop is voor { $name } of de spelleider.
refused-nothing_to_erase = Er valt niets te wissen.
refused-own_number = Dat cijfer is je eigen opdracht.
refused-own_word = Dat is je eigen woord.
refused-real_word = { $word } is een echt woord. Verzin een nieuw!
refused-respelled = Dat lijkt te veel op “{ $source }” en verklapt je opdracht. Verzin iets nieuws!
refused-shortened = Dat is het begin van “{ $source }” en verklapt je opdracht. Verzin iets nieuws!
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
said-flagged = 🚩 { $word }: { $raised } van de { $needed } benodigde bezwaren.
said-pick_number = Kies een cijfer onder { $word }.
said-tasks_skipped = Ik heb { $count ->
        [one] één regel
       *[other] { $count } regels
    } overgeslagen. Een opdracht moet nieuw zijn en heeft hooguit { $longest } tekens, en een groep bewaart er { $most }.
said-tip = { $word } → { $number }
said-tips_in = Je antwoorden zijn binnen.
said-word_in = { $word } is binnen.
