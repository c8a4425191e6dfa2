### Сотня

game = Сотня
alias = сто, до ста, сотка, сотню, в сотню
pitch = Прибавляйте, но не больше ста
gist =
    Кладите любую карту — её очки идут в сумму: туз — 11, король — 4, дама — 3, валет — 2, { $low_cards_zero ->
        [true] десятка — 10, прочие — 0.
       *[other] прочие — по номиналу.
    }
    Не перевалите за 100!
    { $exact_wins ->
        [true] Ровно 100 — победа.
       *[other] Ровно 100 — можно.
    }
    { $knockout ->
        [true] Играем на вылет.
       *[other] {""}
    }
intro = 💡 Кладите любую карту: на кнопке видно, какая выйдет сумма. Главное — не больше 100!
rules =
    Раздаются все 32 карты. За ход кладут любую и прибавляют её очки к общей сумме: туз — 11, король — 4, дама — 3, валет — 2, { $low_cards_zero ->
        [true] десятка — 10, прочие не считаются.
       *[other] прочие — по номиналу.
    }
    Кто <b>перевалит за 100</b>, тот проиграл кон, так что мелкие карты лучше приберечь.
    { $exact_wins ->
        [true] Если кто-то наберёт ровно 100, кон проигрывают все остальные.
       *[other] Ровно 100 — ещё не перебор.
    }
    { $lives ->
        [1] {""}
       *[other] У каждого по { $lives } жизни, проигранный кон отнимает одну.
    }
    { $knockout ->
        [true] { $lives ->
        [1] Проигравший выбывает
       *[other] Кто остался без жизней, выбывает
    }, а остальные играют дальше — до последнего.
       *[other] { $lives ->
        [1] Играем один кон.
       *[other] Играем, пока у кого-то они не кончатся.
    }
    }
lobby-hint = { $knockout ->
        [true] {""}
       *[other] { $crowded ->
        [true] 💡 Такой компанией кон пролетит за минуту. Попробуйте в настройках <b>«На вылет»</b>.
       *[other] {""}
    }
    }

total = Сумма: <b>{ $total }</b> из { $limit }
lives = { $count ->
    [one] { $count } жизнь
    [few] { $count } жизни
   *[many] { $count } жизней
}
scores-in-brief = <b>Жизней:</b> { $players }
loses-a-life = { $count ->
    [0] ☠️ { $name } выбывает
   *[other] 💔 { $name } теряет жизнь, в запасе ещё { $count }
}
event-add = { $name } кладёт { $card } → { $count }
brief-add = { $name } { $card } → { $count }
event-bust = 💥 { $name } кладёт { $card } — перебор, { $count }
event-exact = 🎯 { $name } кладёт { $card } — ровно { $count }!
bubble-bust = Перебор!
bubble-exact = Ровно { $count }!
verdict-loser = 😅 <b>{ $count ->
    [1] Проигрывает
   *[other] Проигрывают
} { $names }!</b>
order = { $knockout ->
        [true] Выше тот, кто дольше продержался.
       *[other] {""}
    }

length-first-loser = До проигрыша
length-knockout = На вылет
choice-lives = { $value ->
    [one] { $value } жизнь
   *[few] { $value } жизни
}
option-lives = По { $value } жизни
choice-low_cards_zero = 7, 8 и 9 не считаются
option-low_cards_zero = Семёрки, восьмёрки и девятки дают 0 очков
choice-exact_wins = Ровно 100 — победа
option-exact_wins = Кто наберёт ровно 100, выигрывает кон у всех
choice-knockout = На вылет
option-knockout = На вылет: играем до последнего
