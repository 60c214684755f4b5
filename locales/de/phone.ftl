page-erase = Letzten Buchstaben zurücknehmen
page-outdated = Dieser Browser ist zu alt für das Spiel. Nimm bitte einen neueren oder ein anderes Gerät.
page-shuffle = Mischen
page-space = Leerzeichen
page-swipe = Wischen
page-time-is-up = Die Zeit ist um!
page-too-late = Du warst offline, deshalb kam das zu spät und zählt nicht.
page-your-move = Du bist dran!
page-your-task = deine
page-your-tiles = Deine Buchstaben
page-your-word = Dein Wort
wordforge-how-to-tip-on-page = 👉 Leg jedes Wort auf seine Aufgabe.
wordforge-tips-reopened-on-page = 👉 Ein Wort liegt wieder frei. Leg es neu und tippe auf 🆗.
refused-tips_missing-on-page = Noch zu legen: { $words }
said-tips_reopened-on-page = { $word } liegt wieder frei. Leg es neu und tippe auf 🆗.
fishbowl-summary-cards-on-page = { $cards ->
        [one] Alle schreiben einen Zettel
       *[other] Alle schreiben { $cards } Zettel
    }. Darauf steht eine Person, ein Ding, alles, was deine Leute erraten können.
fishbowl-write-on-page = 👉 { $missing ->
        [one] Schreib einen Zettel
       *[other] Schreib { $missing } Zettel
    } für die Schüssel: eine Person, ein Ding, alles, was deine Leute erraten können. Keine Idee? Tippe auf 🎲.
fishbowl-write-more-on-page = 👉 Schreib noch { $missing } oder tippe auf 🎲. Mit ❌ nimmst du einen raus.
page-look-up = Schau auf den großen Bildschirm!
page-how-to-play = So geht's
fishbowl-cards-to-write-on-page = { $missing ->
        [0] Deine Zettel sind da.
        [one] 👉 Schreib noch einen Zettel.
       *[other] 👉 Schreib noch { $missing } Zettel.
    }
wordforge-all-laid = 👉 Passt alles? Tippe auf 🆗.
board-waiting-for-on-page = ⏳ Wir warten auf { $names }
panel-guests-on-page = 👤 <b>Wer spielt noch auf diesem Handy?</b> Schreib die Namen, etwa <i>Oma, Tim</i>. Ich sage, wann du es weitergibst.
wordforge-how-to-forge-on-page = 👉 Tippe oder zieh Buchstaben. Kein echtes Wort{ $alone ->
        [0] , und sag es nicht laut!
       *[1] !
    }
