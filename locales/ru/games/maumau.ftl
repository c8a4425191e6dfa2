### Мау-мау

game = Мау-мау
alias = мау, в мау-мау, мяу-мяу
pitch = Кладите в масть или по достоинству
heading = <b>{ $game }</b> · { $target ->
    [1] один кон
   *[other] { $round ->
        [1] {""}
       *[other] кон { $round } ·{" "}
    }до { $target }
}
short-rules =
    Кладите карту той же масти или достоинства.
    Валет идёт на любую{ $jack_on_jack ->
        [true] {""}
       *[other] , кроме валета,
    } и заказывает масть.
    { $seven_draws_two ->
        [true] Семёрка — взять две.
       *[other] {""}
    }
    { $eight_skips ->
        [true] Восьмёрка — пропуск.
       *[other] {""}
    }
    { $nine_reverses ->
        [true] Девятка — разворот.
       *[other] {""}
    }
    { $free_draw ->
        [true] Брать можно всегда.
       *[other] Нечем ходить — берите карту.
    }
    За оставшиеся карты — штраф. Побеждает тот, у кого штраф меньше.
intro = 💡 Ходите картами с ✅: та же масть, то же достоинство или валет. Сбросьте всё раньше других!
rules =
    Цель — первым избавиться от карт. Карт в колоде — { $deck }, сдаём по { $hand }. За ход кладут одну карту той же масти или того же достоинства, что и верхняя.
    <b>Валет</b> идёт на любую карту{ $jack_on_jack ->
        [true] {""}
       *[other] , кроме валета,
    } и заказывает масть.
    { $seven_draws_two ->
        [true] На <b>семёрку</b> кладут семёрку или берут по две карты за каждую и пропускают ход.
       *[other] {""}
    }
    { $eight_skips ->
        [true] После <b>восьмёрки</b> следующий игрок пропускает ход.
       *[other] {""}
    }
    { $nine_reverses ->
        [true] <b>Девятка</b> меняет направление игры.
       *[other] {""}
    }
    { $free_draw ->
        [true] Вместо хода всегда можно взять карту. Если подошла — кладите или оставьте себе.
       *[other] Если ходить нечем, возьмите карту: подошла — она ложится на стол, нет — ход переходит дальше.
    }
    Когда кто-то сбросит последнюю карту, остальные считают штраф: туз — 11, король — 4, дама — 3, валет — { $jack_points }, прочие — по номиналу.
    { $jack_doubles ->
        [true] Если закончить валетом, остальным штраф вдвое.
       *[other] {""}
    }
    { $exact_resets ->
        [true] Кто наберёт ровно { $target }, начинает с нуля.
       *[other] {""}
    }
    { $target ->
        [1] Играем один кон. Побеждает тот, у кого штраф меньше.
       *[other] Играем, пока чей-то штраф не дойдёт до { $target }. Побеждает тот, у кого он меньше.
    }

owed = ⚠️ Кладите семёрку или берите { $count ->
    [few] { $count } карты
   *[many] { $count } карт
}
explain-match = Нужны { $suit }, { $rank } или валет.
explain-called = На этого валета нужны { $suit }.
explain-owed = Под вас положили семёрку. Ответьте своей или нажмите «Взять» и возьмите { $count ->
    [1] карту
    [few] { $count } карты
   *[many] { $count } карт
}.
effect-owes = { $name } возьмёт { $count ->
    [1] карту
    [few] { $count } карты
   *[many] { $count } карт
} или ответит семёркой
one-card = 🐱 Мау! { $names } — { $count ->
    [1] одна карта
   *[other] по одной карте
}
bubble-one-card = Мау!
bubble-out = Мау-мау!
bubble-out-doubling = Мау-мау! ×2

illegal-suit-or-rank = Нужны { $suit }, { $rank } или валет.
illegal-cards-owed = Кладите семёрку или берите { $count ->
    [few] { $count } карты
   *[many] { $count } карт
}.

length-quick = 1 кон
length-classic = До 100
length-long = До 200
preset-german = С семёрками
choice-seven_draws_two = Семёрка — взять две
option-seven_draws_two = На семёрку берут две карты
choice-eight_skips = Восьмёрка — пропуск хода
option-eight_skips = Восьмёрка — пропуск хода
choice-nine_reverses = Девятка меняет направление
option-nine_reverses = Девятка меняет направление
choice-jack_on_jack = Валет на валета
option-jack_on_jack = Валета на валета класть нельзя
choice-jack_points = Валет — { $value ->
    [few] { $value } очка
   *[many] { $value } очков
}
option-jack_points = Валет на руках стоит { $value ->
    [few] { $value } очка
   *[many] { $value } очков
}
choice-jack_doubles = Выход с валета — штраф вдвое
option-jack_doubles = Выход с валета — штраф вдвое
choice-free_draw = Можно брать, даже если есть ход
option-free_draw = Брать карту можно всегда
choice-exact_resets = Ровно { $target } — штраф сгорает
option-exact_resets = Ровно { $target } — штраф сгорает
