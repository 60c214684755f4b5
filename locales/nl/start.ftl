## The start page, codes and knocks

start-pick = <b>Partyspellen op jullie telefoons.</b> Typ je naam en kies wat je gaat leiden.
start-only-joins = <b>Partyspellen op jullie telefoons.</b> Typ de code die je van de spelleider krijgt.
start-same-person = <b>{ $name }</b> doet al mee aan dit spel. Ben jij dat?
start-waiting = <b>Klop, klop…</b> Vraag de spelleider om je binnen te laten.
panel-code = Of ga naar <b>{ $address }</b> en typ <code>{ $code }</code>.
knock-person = <b>{ $name }</b> klopt aan.
knock-screen = <b>Een groot scherm</b> klopt aan.
knock-returning =
    Iemand wil in een andere browser verder als <b>{ $name }</b>.{ $open ->
        [0] { "" }
       *[1] { " " }De oude pagina lijkt nog open, dus vraag het eerst na.
    }
knock-more = Daarna nog: { $count }.
board-host-gone =
    { $name } is even weg. { $minutes ->
        [0] Elke speler mag het spel nu leiden.
       *[other] Na { $minutes } minuten mag elke speler het spel leiden.
    }
private-sitting-out = Je leidt het spel en speelt zelf niet mee.
button-let-in = Laat binnen
button-sit-out = Alleen leiden
button-how-to-play = Speluitleg
button-leaderboard = Ranglijst
button-language = Taal
button-forget-me = Vergeet mij
button-start-page = Startpagina
button-more = Taal en meer
button-dictionary = Jullie woordenboek
button-thats-me = Ja, dat ben ik
button-namesake = Nee, ik ben nieuw
page-code = Heb je een code?
page-file = Kies een bestand
page-too-large = Dat is te groot. Een lijst mag hooguit 1 MB zijn.
refused-unknown_code = Geen enkel spel heeft die code. De spelleider ziet hem onder 🔗.
refused-between_games = Daar is nu geen spel open. Probeer het weer als de spelleider het volgende heeft geopend.
refused-too_many_knocks = Er kloppen te veel mensen aan. Vraag de spelleider om de link, of scan de QR-code.
refused-not_let_in = De spelleider heeft je niet binnengelaten.
refused-no_answer = Er deed niemand open. Klop nog eens, of vraag de spelleider om de link.
refused-too_often = Dat is de laatste tijd te vaak gedaan. Probeer het later opnieuw.
refused-only_joins = Hier kun je alleen meedoen aan een spel. Vraag de spelleider om de code.
refused-name_missing = Typ eerst een naam.
refused-pack_gone-on-page = Die set bestaat niet meer.
refused-too_many_packs-on-page = Je hebt al { $most } sets. Verwijder er eerst een.
words-empty-on-page = Jullie woordenboek is nog leeg. Speel een potje Woordsmederij uit om het te vullen.
forget-question-on-page = Hiermee stap je met je gasten uit je spellen en wis ik jullie namen, taal, scores, verzonnen woorden, eigen opdrachten en sets. Dat kun je niet terugdraaien.
rules-party-on-page =
    👥 <b>Iedereen kan meedoen</b>
    🔗 <b>Vrienden?</b> Die scannen de QR-code of typen de code.
    👤 <b>Geen telefoon?</b> Onder ⚙️ laat je gasten op de jouwe meespelen.
    🤖 <b>Te weinig</b> voor Woordsmederij? Neem computers erbij. Te veel? De rest raadt mee.
    🎉 <b>Kinderen, of een grote groep?</b> Eén tik onder ⚙️ regelt alles.
    🏁 <b>Weinig tijd?</b> De spelleider maakt deze ronde de laatste.
wordforge-rules-title-slow-on-page = 🔨 <b>In je eigen tempo</b> (kies het onder ⚙️, dan 🎉). Je hebt { $hours ->
        [one] een uur
       *[other] { $hours } uur
    } per stap.
