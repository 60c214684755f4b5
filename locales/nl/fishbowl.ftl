### Fishbowl's Dutch strings. Model-written. See en/common.ftl for what may have marks.

game-fishbowl = Fishbowl
pitch-fishbowl = Twee teams raden drie keer dezelfde briefjes: omschreven, met één woord en uitgebeeld. Het leukst met 6 of meer.

## Rules

tab-fishbowl = Fishbowl
tab-fishbowl-more = Via de chat
fishbowl-rules-title = 🐠 <b>Fishbowl</b>, vanaf 6 spelers
fishbowl-rules-title-by-text = 🐠 <b>Via de chat</b> (maak me beheerder): <code>/newgame fishbowl text</code>
fishbowl-rules-cards = Iedereen schrijft in het geheim { $cards ->
        [one] één briefje
       *[other] { $cards } briefjes
    }.
fishbowl-rules-quick = Ik vul de schaal.
fishbowl-rules-turn = { $teams ->
        [3] Drie
        [4] Vier
       *[2] Twee
    } teams spelen om de beurt. Jij geeft { $seconds } seconden aanwijzingen en alleen jouw team raadt. Goed? Tik op ✅: een punt.
fishbowl-rules-turn-by-text = { $teams ->
        [3] Drie
        [4] Vier
       *[2] Twee
    } teams wisselen af. Kijk met 👁 en typ { $seconds } s aanwijzingen. Alleen jouw team raadt: een punt per briefje. Ik ben scheids; ↩️ fluit me terug.
fishbowl-rules-rounds = { $count ->
        [one] Stel, je trekt <b>Winter</b>:
       *[other] Onthoud de briefjes: ze komen elke ronde terug. Stel, je trekt <b>Winter</b>:
    }
# The clue for round 3 has to serve as a mime and as an emoji.
fishbowl-rules-round = { $round }. <b>{ $name }</b>: { $rule }{ $kind ->
        [taboo] { " " }<i>“Na de herfst”</i>
        [password] { " " }<i>“Sneeuw”</i>
        [charades] { " " }🥶
       *[statue] { "" }
    }
fishbowl-rules-end = { $passes ->
        [0] Passen mag niet.
        [1] Passen ⏭ mag 1× per beurt.
        [2] Passen ⏭ mag zo vaak je wilt.
       *[3] Passen ⏭ kost een punt.
    } Overtreding 🚫? Beurt voorbij. Resttijd gaat mee naar de volgende ronde. De hoogste score wint.

stats-own-fishbowl =
    🐠 <b>Fishbowl</b>: { $won } van de { $played } gewonnen
    { $points ->
        [one] 1 briefje
       *[other] { $points } briefjes
    } geraden dankzij jouw aanwijzingen

## Lobby and settings

fishbowl-summary-cards = Stuur me { $cards ->
        [one] je briefje
       *[other] je { $cards } briefjes
    } { $group ->
        [0] gewoon hier.
       *[1] privé.
    }
fishbowl-cannot-hear = ⚠️ Ik kan hier niet meelezen. Maak me beheerder (zonder rechten).
fishbowl-heard-nothing = ⚠️ Ik heb deze beurt geen aanwijzing gezien. Was die er wel, dan kan ik niet meelezen: maak me beheerder, of verwijder me en voeg me opnieuw toe.
fishbowl-meant-for-six = 👉 Fishbowl is bedoeld voor zes of meer. Met ▶️ speel je toch.

panel-teams = 🎽 Kies een team, of laat met 🔀 het lot beslissen. Met ✏️ geef je een team een naam.
panel-team-name = ✏️ Stuur me een naam voor <b>{ $team }</b>, van hooguit { $most } tekens. Met een streepje heet het weer naar zijn kleur.
setting-fishbowl-passes = { $value ->
        [0] Passen: uit
        [1] Passen: één keer per beurt
        [2] Passen: vrij
       *[3] Passen: kost een punt
    }
setting-fishbowl-seconds = { $value } s
setting-fishbowl-text_seconds = { $value } s
setting-fishbowl-cards = { $value ->
        [one] 1 briefje
       *[other] { $value } briefjes
    }
setting-fishbowl-teams = { $value } teams
setting-fishbowl-bowl = { $value ->
        [0] Alles
       *[other] { $value } briefjes totaal
    }

## Rounds and teams

fishbowl-team = { $team ->
        [0] Rood
        [1] Blauw
        [2] Groen
       *[3] Geel
    }
fishbowl-round = { $kind ->
        [taboo] Taboe
        [password] Wachtwoord
        [charades] Uitbeelden
        [statue] Standbeeld
        [sounds] Alleen geluid
        [puppet] Marionet
        [sheet] Onder een laken
        [drawing] Tekenen
       *[own] Eigen ronde
    }
fishbowl-round-by-text = { $kind ->
        [taboo] Taboe
        [password] Wachtwoord
        [charades] Emoji
       *[statue] Eén emoji
    }
fishbowl-round-title = <b>Ronde { $round } van { $rounds }: { $name }</b>
fishbowl-rule = { $kind ->
        [taboo] Zeg alles, behalve de woorden op het briefje, delen ervan of hoe ze klinken.
        [password] Eén woord per briefje. Herhalen mag.
        [charades] Beeld het uit. Geen woorden, geen geluid.
        [statue] Neem één pose aan en blijf zo staan. Geen woorden, geen geluid.
        [sounds] Maak geluiden. Geen woorden, geen gebaren.
        [puppet] Beweeg een teamgenoot als een marionet. Geen woorden, geen geluid.
        [sheet] Beeld het uit onder een laken. Geen woorden, geen geluid.
        [drawing] Teken het op papier. Zonder letters of cijfers, en zonder te praten.
       *[own] Speel zoals afgesproken.
    }
fishbowl-rule-by-text = { $kind ->
        [taboo] Typ alles, behalve de woorden op het briefje, delen ervan of hoe ze klinken.
        [password] Eén woord, en niets van wat er staat.
        [charades] Alleen emoji. Geen letters of cijfers.
       *[statue] Eén emoji per briefje.
    }

## The board

fishbowl-writing =
    <b>Vul de schaal</b>
    Stuur me { $group ->
        [0] hier
       *[1] privé
    } { $cards ->
        [one] één woord of begrip
       *[other] { $cards } woorden of begrippen
    }.
fishbowl-team-line = <b>{ $team }</b>: { $names }
fishbowl-team-score = <b>{ $team } { $score }</b>: { $names }
fishbowl-in-bowl = { $count ->
        [one] Nog 1 briefje
       *[other] Nog { $count } briefjes
    }
fishbowl-up = 👉 { $giver }, jij geeft de aanwijzingen voor { $team }. Tik op ▶️ en je { $seconds } seconden gaan in.
fishbowl-goes-on = 👉 { $giver }, tik op ▶️ om verder te gaan voor { $team }. Je hebt nog { $seconds } s.
fishbowl-short-handed = ⏳ Elk team heeft twee spelers nodig. { $group ->
        [0] Nodig iemand uit met 🔗.
       *[1] Tik op 🙋 om mee te doen.
    } De spelleider kan ook iemand verplaatsen met ⚙️, of /endgame sturen.
fishbowl-may-drop = Alle teams liepen vast op het laatste briefje. De spelleider kan het weggooien onder ⚙️.
fishbowl-paused-asked = ⏸ Pauze.
fishbowl-paused-outage = ⏸ Ik was even weg, dus ik heb de klok stilgezet.
fishbowl-paused-undelivered = ⏸ Het briefje kwam niet aan, dus ik heb de klok stilgezet.
fishbowl-paused-short_handed = ⏸ Er is iemand afgehaakt, dus ik heb de klok stilgezet.
fishbowl-paused-undone = ↩️ Teruggedraaid.
fishbowl-undone-correct = ↩️ { $name } heeft een punt teruggedraaid.
fishbowl-undone-pass = ↩️ { $name } haalt het briefje terug.
fishbowl-undone-foul = ↩️ { $name } heeft de overtreding teruggedraaid.
an-admin = Een beheerder
fishbowl-turn =
    <b>{ $giver }</b> geeft aanwijzingen, { $team } raadt.
    { $opponents }: tik op 🚫 bij een overtreding.
fishbowl-text-turn = <b>{ $giver }</b> typt aanwijzingen, { $team } raadt in de chat.
fishbowl-text-next = 👉 <b>{ $giver }</b>, tik op 👁 voor het volgende briefje. { $team } raadt.
fishbowl-just-guessed = ✅ <b>{ $card }</b>
fishbowl-just-passed = ⏭ Pas! Terug in de schaal.

## Recaps and the result

fishbowl-ending-time = <b>De tijd is om!</b>
fishbowl-ending-foul = 🚫 <b>Overtreding!</b>
fishbowl-foul-called = 🚫 <b>Overtreding!</b> Gemeld door { $name }.
fishbowl-ending-last_card = <b>De schaal is leeg!</b>
fishbowl-ending-giver_gone = 🚪 <b>{ $giver } is weg, dus de beurt is voorbij.</b>
fishbowl-breach-part = Die aanwijzing verklapte een deel van het briefje.
fishbowl-breach-sound = Niet rijmen, en geen “klinkt als”.
fishbowl-breach-second_word = Maar één woord per briefje.
fishbowl-breach-not_emoji = Alleen emoji, en spel er niets mee.
fishbowl-breach-second_emoji = Maar één emoji per briefje.
fishbowl-breach-media = Geen stickers, plaatjes of spraakberichten.
fishbowl-overrule = <i>Zat ik ernaast? De spelleider of een ander team kan op ↩️ tikken. Ik wacht { $seconds } s.</i>
fishbowl-recap = { $count ->
        [0] Deze keer geen punten voor { $team }.
        [one] 1 punt voor { $team } dankzij { $giver }:
       *[other] { $count } punten voor { $team } dankzij { $giver }:
    }
fishbowl-round-over = Dat was ronde { $round }.
fishbowl-round-score = <b>Punten in ronde { $round }, { $name }</b>
fishbowl-dropped = 🗑 Het laatste briefje is uit het spel.
fishbowl-winner = <b>{ $team } wint!</b>
fishbowl-tie = <b>Gelijkspel: { $teams } winnen samen!</b>
fishbowl-result-team =
    <b>{ $team } { $score }</b> ({ $rounds })
    { $names }
fishbowl-authors = ✍️ <b>Wie schreef wat</b>
fishbowl-author = { $name }:
fishbowl-author-bot = Mijn suggesties


## In private

fishbowl-write = 👉 Stuur me { $missing ->
        [one] een woord of begrip voor de schaal:
       *[other] { $missing } woorden of begrippen voor de schaal, één per regel of bericht:
    } een persoon, een ding, als je vrienden het maar kennen. Geen idee? Tik op 🎲.
fishbowl-write-more = 👉 Stuur er nog { $missing }, of tik op 🎲. Met ❌ haal je er een weg.
fishbowl-written = Meer heb ik niet nodig. Tik op ❌ om er een te ruilen.
fishbowl-cards-to-write = { $missing ->
        [0] Je briefjes zijn binnen.
        [one] Je moet nog één briefje schrijven.
       *[other] Je moet nog { $missing } briefjes schrijven.
    }
fishbowl-spare-cards = We spelen nu met { $cards ->
        [one] één briefje
       *[other] { $cards } briefjes
    } per persoon, dus dit laat ik weg: { $spare }
fishbowl-cards-set-aside = De briefjes zijn dit keer kant-en-klaar, dus de jouwe gebruik ik niet.
fishbowl-kept-whole = “{ $text }” is nu één briefje. Bedoelde je er meer, tik dan op ✂️.
fishbowl-your-team = Je speelt voor <b>{ $team }</b>.
fishbowl-follow = Volg het spel in de groep; ik geef een seintje als je aan de beurt bent.
fishbowl-your-turn = <b>Jij geeft de aanwijzingen!</b>
fishbowl-your-turn-by-text = <b>Jij geeft de aanwijzingen!</b> Je beurt speel je in de groep.
fishbowl-tap-go = 👉 Tik op ▶️ om het briefje te zien. Je hebt { $seconds } s.
fishbowl-scored = ✅ { $count } tot nu toe
fishbowl-last-moment = <b>De tijd is om!</b> Op het nippertje geraden? Tik snel op ✅.
fishbowl-may-undo = Je beurt zit erop. Verkeerd getikt? ↩️ draait de laatste tik terug.

## Buttons

button-accept = Reken goed
button-authors = Wie schreef wat?
button-correct = Goed
button-drop = Laatste briefje
# "Overtreding" does not fit in a row of three, and "Fout" would read as a wrong guess.
button-foul = Mag niet
button-go = Start de beurt
button-pass = Passen
button-pause = Pauze
button-peek = Briefje
button-redraw = Nieuwe teams loten
button-resume = Verder
button-suggest = Verzin er een
button-teams = Teams
button-undo = Herstel

## Toasts

refused-bowl_sealed = Het spel is begonnen, dus de briefjes liggen vast.
refused-card_doubled = “{ $text }” heb je al. Stuur iets anders.
refused-card_gone = Dat briefje is al weg.
refused-card_too_long = “{ $text }” is te lang: op een briefje passen { $most } tekens. Stuur iets korters.
refused-cards_complete = Je hebt genoeg briefjes. Wil je er een ruilen, haal het dan eerst weg met ❌.
refused-chatter = Dat telt nu niet.
refused-clock_running = Wacht tot de klok stilstaat.
refused-last_card = Dit is het laatste briefje, dus passen kan niet.
refused-look_first = Tik eerst op 👁 om het briefje te zien.
refused-no_cards_wanted = Voor dit potje hoef je geen briefjes te schrijven.
refused-no_pass_left = Je kunt deze beurt niet meer passen.
refused-not_giver = Die knop is voor de hintgever: { $giver }.
refused-not_your_call = Alleen de hintgever of een ander team kan een overtreding melden.
refused-not_your_pause = Alleen de hintgever of de spelleider kan pauzeren.
refused-not_your_undo = Dat kun jij niet terugdraaien. Vraag het de spelleider.
refused-nothing_to_undo = Er valt niets terug te draaien.
refused-overrule_time = Nog { $seconds } s, voor als iemand mijn beslissing wil terugdraaien.
refused-paused = De klok staat stil. Tik op ▶️ om verder te gaan.
refused-team_too_small = Elk team heeft eerst twee spelers nodig.
refused-time_is_up = De tijd is om.
refused-not_your_team = Alleen het team zelf of de spelleider mag de naam kiezen.
refused-picks_too_uneven = Zo krijgt een team minder dan twee spelers. Iemand moet onder 🎽 een ander team kiezen.
refused-team_name_length = Een teamnaam heeft 1 tot { $most } tekens. Stuur een andere.
refused-team_name_taken = Een ander team heet al zo. Stuur een andere naam.
refused-too_many_teams = Voor { $teams } teams zijn { $needed } spelers nodig. Wacht op meer, of kies onder 🎽 minder teams.

said-card = »{ $text }«
said-card_added = 🎲 { $text }
said-card_doubled = “{ $text }” stond er dubbel, dus ik heb er één bewaard.
said-card_too_long = { $count ->
        [one] “{ $text }” is te lang
       *[other] “{ $text }” en andere regels zijn te lang
    }: op een briefje passen { $most } tekens. De rest heb ik bewaard.
said-cards_passed_on = { $count ->
        [one] Eén briefje te veel, dus dat gaat naar { $names }.
       *[other] { $count } briefjes te veel, dus die gaan naar { $names }.
    }
said-cards_spare = Je hebt genoeg briefjes, dus { $count ->
        [one] “{ $text }”
       *[other] “{ $text }” en wat erna kwam
    } heb ik weggelaten.
said-look = Tik op 👁 voor het volgende briefje.
said-meant_for_six = Fishbowl is bedoeld voor zes of meer. Tik nog eens op ▶️ om toch te spelen.
said-scored = ✅ Die telt!
occasion-fishbowl = { $kind ->
        [friends] De gewone regels: iedereen schrijft briefjes, en jullie spelen hardop.
        [children] Kinderbriefjes met plaatjes, vrij passen, en langere beurten voor de kinderen.
        [crowd] Teams, beurten en schaal zijn zo gekozen dat iedereen aan de beurt komt.
       *[chat] Jullie typen en raden in de groep, en ik ben de scheidsrechter.
    }
fishbowl-brief = { $kind ->
        [taboo] Zeg geen woord van het briefje.
        [password] Maar één woord.
        [charades] Beeld uit, in stilte.
        [statue] Eén houding.
        [sounds] Geluid, geen woorden.
        [puppet] Beweeg je marionet.
        [sheet] Beeld uit, onder het laken.
        [drawing] Teken, in stilte.
       *[own] Speel zoals afgesproken.
    }
fishbowl-brief-by-text = { $kind ->
        [taboo] Typ geen woord van het briefje.
        [password] Maar één woord.
        [charades] Alleen emoji.
       *[statue] Eén emoji.
    }
fishbowl-with-passing = met passen
fishbowl-ending-share = <b>Dat ging snel! Nu mogen de anderen.</b>
fishbowl-foul-clue = 🚫 “{ $clue }”:
sure-drop = 🗑 <b>Het laatste briefje weggooien?</b> Niemand ziet het, en de ronde is voorbij.
sure-redraw = 🔀 <b>Nieuwe teams loten?</b> De gekozen teams vervallen dan.
button-written-fishbowl = Mijn briefjes
fishbowl-other-teams = Andere teams
