### Dutch strings for the web table. Model-written. The page's own (page-*) are plain text.

button-own-page = Browser
button-end = Stop zonder winnaar
fishbowl-summary-cards-on-screen = Iedereen schrijft { $cards ->
        [one] één briefje
       *[other] { $cards } briefjes
    } op de eigen telefoon.
fishbowl-writing-on-page =
    <b>Vul de schaal</b>
    Iedereen schrijft { $cards ->
        [one] één briefje
       *[other] { $cards } briefjes
    } op de eigen telefoon.
wordforge-summary-own-tasks-on-screen = Met eigen opdrachten: schrijf ze op je telefoon.
wordforge-last-call-on-page =
    <b>Dat was de laatste ronde.</b>
    👉 Maak met 🚩 bezwaar tegen een woord, of tik op ▶️ als je het goed vindt zo.
board-guests-gone-on-page = 👤 Ook weg: { $names }. Een ander kan ze overnemen onder 👤.
fishbowl-short-handed-on-page = ⏳ Elk team heeft twee spelers nodig. Nodig iemand uit. De spelleider kan onder ⚙️ ook iemand verplaatsen of het spel stoppen.
wordforge-short-handed-on-page = ⏳ We hebben drie spelers nodig om verder te gaan. Nodig iemand uit. De spelleider kan onder ⚙️ ook een computer toevoegen of het spel stoppen.
picture-scan = Scan en speel mee
refused-browser_cannot_hear = Dit spel wordt in de chat van een Telegram-groep gespeeld. In een browser zie je de aanwijzingen niet, dus hier is geen plek.
refused-browsers_seated = Sommigen spelen in een browser en zien daar de aanwijzingen niet. Haal ze eerst weg onder ⚙️ om via de chat te spelen.
refused-cannot_hear-on-page = Ik kan in de Telegram-groep nog niet meelezen. Maak me daar beheerder en tik dan opnieuw op ▶️.
refused-game_over-on-page = Dat spel is afgelopen.
refused-game_running-on-page = Er is intussen een ander spel begonnen. Vraag de spelleider om de nieuwe link.
refused-needs_group-on-page = Via de chat spelen kan alleen in een Telegram-groep, waar iedereen de aanwijzingen leest.
refused-no_text_wanted-on-page = Je hoeft nu niets te typen.
refused-too_many_games-on-page = Je doet aan te veel spellen tegelijk mee. Verlaat er eerst een.
page-busy = Het is erg druk. Momentje…
page-full-screen = Volledig scherm
page-join = Meedoen
page-mute = Geluid uit
page-unmute = Geluid aan
page-name = Je naam
page-no-records = Je hebt geen account nodig. Je naam en scores blijven bewaard tot je ze wist onder ⚙️.
page-offline = Je bent offline. Ik probeer het opnieuw…
page-over = Dat spel is afgelopen.
page-send = Stuur
page-type-here = Typ hier
page-unknown-link = Deze link werkt niet, of niet meer. Vraag de spelleider om een nieuwe.
page-in-telegram = Speel in Telegram
page-big-screen = Gebruik als groot scherm
page-new-game = Nieuw spel
board-resumed = ▶️ Het spel gaat verder en de klok loopt weer.
private-resumed = ▶️ Het spel gaat verder, en jij bent aan zet.
# This one, fishbowl-goes-on-on-page and fishbowl-turn-on-page continue the giver's name, which stands above them.
fishbowl-up-on-page = is nu aan de beurt, voor <b>{ $team }</b>.
fishbowl-meant-for-six-on-page = 👉 Fishbowl is bedoeld voor zes of meer. De spelleider kan toch starten met ▶️.
fishbowl-goes-on-on-page = gaat verder voor <b>{ $team }</b>, met nog { $seconds } s.
fishbowl-turn-on-page = geeft aanwijzingen, en <b>{ $team }</b> raadt.
