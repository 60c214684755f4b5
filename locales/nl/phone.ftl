page-erase = Laatste letter terug
page-outdated = Deze browser is te oud voor het spel. Gebruik een nieuwere, of een ander apparaat.
page-shuffle = Husselen
page-space = Spatie
page-swipe = Veeg
page-time-is-up = De tijd is om!
page-too-late = Je was offline, dus dat kwam te laat en telde niet mee.
page-your-move = Jij bent!
page-your-task = van jou
page-your-tiles = Je letters
page-your-word = Jouw woord
wordforge-how-to-tip-on-page = 👉 Leg elk woord op zijn opdracht.
wordforge-tips-reopened-on-page = 👉 Er ligt een woord los. Leg het weer neer en tik op 🆗.
refused-tips_missing-on-page = Nog neerleggen: { $words }
said-tips_reopened-on-page = { $word } ligt weer los. Leg het opnieuw neer en tik op 🆗.
fishbowl-summary-cards-on-page = { $cards ->
        [one] Iedereen schrijft één briefje
       *[other] Iedereen schrijft { $cards } briefjes
    }. Daarop staat een persoon, een ding, alles wat je vrienden kunnen raden.
fishbowl-write-on-page = 👉 { $missing ->
        [one] Schrijf één briefje
       *[other] Schrijf { $missing } briefjes
    } voor de schaal: een persoon, een ding, alles wat je vrienden kunnen raden. Geen idee? Tik op 🎲.
fishbowl-write-more-on-page = 👉 Schrijf er nog { $missing }, of tik op 🎲. Met ❌ haal je er een weg.
page-look-up = Kijk naar het grote scherm!
page-how-to-play = Zo speel je
fishbowl-cards-to-write-on-page = { $missing ->
        [0] Je briefjes zijn binnen.
        [one] 👉 Schrijf nog één briefje.
       *[other] 👉 Schrijf nog { $missing } briefjes.
    }
wordforge-all-laid = 👉 Goed zo? Tik op 🆗.
board-waiting-for-on-page = ⏳ We wachten op { $names }
panel-guests-on-page = 👤 <b>Wie speelt er nog meer op deze telefoon?</b> Typ de namen, zoals <i>Oma, Tim</i>. Ik zeg wanneer je hem doorgeeft.
wordforge-how-to-forge-on-page = 👉 Tik of sleep letters. Geen echt woord{ $alone ->
        [0] , en zeg het niet hardop!
       *[1] !
    }
