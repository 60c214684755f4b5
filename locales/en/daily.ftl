### The daily game of Wordforge. Model-written. See common.ftl for what may have marks.

daily-rules =
    🔨 <b>Daily Wordforge</b>, for 1 to 7: <code>/newgame wordforge daily</code>. Come once a day, at any hour.

    1. See what the last words meant.

    2. Match yesterday's words to their tasks. A right guess earns a point for you and one for the { $cap ->
        [0] inventor.
       *[other] inventor, who gets at most { $cap } a day.
    }

    3. Invent a word for today's secret task, from nine tiles. No real words!

    The day turns in the morning. Every week has a winner, and a missed day costs only that day.
daily-rules-on-page =
    🔨 <b>Daily Wordforge</b>, for 1 to 7 (choose it under ⚙️, then 🎉). Come once a day, at any hour.

    1. See what the last words meant.

    2. Match yesterday's words to their tasks. A right guess earns a point for you and one for the { $cap ->
        [0] inventor.
       *[other] inventor, who gets at most { $cap } a day.
    }

    3. Invent a word for today's secret task, from nine tiles. No real words!

    The day turns in the morning. Every week has a winner, and a missed day costs only that day.
panel-pace = 🐢 <b>How fast?</b> { $daily ->
        [0] Each step waits for everyone, for up to { $hours } h. With 📅, one visit a day is enough.
       *[1] One visit a day, at any hour: guess yesterday's words and invent a new one. It works alone too.
    }
daily-title = 📅 <b>Day { $day }</b>
show-daily-title = Day { $day }
daily-visit = { $guess ->
        [0] Invent a word today, at any hour. Tomorrow you guess.
       *[1] Guess yesterday's words and invent a new one, at any hour.
    }
daily-week = This week: { $scores }
daily-streaks = 🔥 Days in a row: { $streaks }
daily-streak = 🔥 { $days } days in a row
daily-to-come = 👉 Still to come: { $names }
daily-all-done = Everyone has played. See you tomorrow!
daily-deserted = ⏳ The game goes on as soon as someone joins.
daily-handed-in = 🆗 <b>{ $word }</b> is in, and that's all for today. You can still change it.
daily-reveal-title = 🔨 <b>The words of day { $day }</b>
daily-recap = { $kind ->
        [own] <b>{ $word }</b> (yours): +{ $points }
        [right] ✅ <b>{ $word }</b>: <i>{ $task }</i>
       *[missed] <b>{ $word }</b>: <i>{ $task }</i>
    }
daily-winner = 🏆 <b>{ $names } { $count ->
        [one] wins the week!
       *[other] share the week's win!
    }</b>
button-my-visit = Play today
refused-guess_first = First guess yesterday's words and tap 🆗. Then you get today's task.
button-my-visit-on-page = My word
daily-to-come-on-page = ⏳ Still to come: { $names }
