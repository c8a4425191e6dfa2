### Общее для всех игр. У каждой есть свой файл в games/, и его ключи важнее этих.
### Тексты игры могут зависеть от любой её настройки. В `rules` и `short-rules` каждая фраза — на своей
### строке; во всплывающее окно попадёт столько фраз из `short-rules`, сколько влезет в 200 знаков.
### `choice` — надпись на кнопке, `option` — само правило, `alias` — как ещё могут назвать игру,
### `brief` — то же, что `event`, но в двух словах.

rank-J = В
rank-Q = Д
rank-K = К
rank-A = Т
rank-JOKER = ДЖОКЕР
suit-S = пики
suit-H = черви
suit-D = бубны
suit-C = трефы

which-rules = Правила какой игры показать?
games-in-order = durak, thousand, 101, maumau, war, hearts, hundred, eights, kings
house-rules = Играем так:
see-house-rules = ⚠️ Есть свои правила: /rules
see-preset = ⚠️ Играем так: «{ $preset }» — /rules
see-rules = Ещё: /rules
preset-standard = Как обычно
level-random = Слабый
level-easy = Слабый
level-normal = Средний
level-hard = Сильный

illegal-game-over = Эта игра окончена.
illegal-out-of-turn = Подождите, сейчас ходит { $name }.
illegal-no-such-move = Такого хода в этой игре нет.
illegal-not-in-hand = Такой карты у вас нет.
explain-waiting = Сейчас не ваш ход, просто подождите. Когда он придёт, я отмечу подходящие карты.
explain-turn = Ваш ход: нажмите на отмеченную карту.
explain-draw = Ходить нечем — нажмите «Взять».
explain-may-draw = Нажмите на отмеченную карту или «Взять»: брать можно, даже если есть ход.
explain-drawn = Взятая карта подходит. Положите её или оставьте себе — тогда ход перейдёт.
effect-wild = закажете масть
effect-skip = { $name } пропустит ход
bubble-by-clock = Время вышло

choice-deck = { $value ->
    [few] { $value } карты
   *[many] { $value } карт
}
option-deck = Колода на { $value ->
    [few] { $value } карты
   *[many] { $value } карт
}

## Игры без выбора

length-quick = 30 ходов
length-classic = До конца
length-full = До конца
choice-max_tricks = До { $value } ходов
option-max_tricks = После { $value } ходов считаем карты
capped = Сыграны все { $max_tricks } ходов — считаем карты.

## «Мау-мау» и родня

top = Сверху: <b>{ $card }</b>
called = Сверху: { $card } · заказ: <b>{ $suit }</b>
one-card = ❗ { $names } — { $count ->
    [1] одна карта
   *[other] по одной карте
}!
penalty = штраф { $count }
in-all = всего { $count }
scores-in-brief = <b>Штраф:</b> { $players }
reset = 🎯 { $name }: очко в очко — штраф сгорает!
move-draw = 📥 Взять
pick-target = 👆 <b>{ $card }: какую масть заказываете?</b>
rank-name = { $rank ->
    [rJ] валет
    [rQ] дама
    [rK] король
    [rA] туз
    [r10] десятка
    [r9] девятка
    [r8] восьмёрка
    [r7] семёрка
    [r6] шестёрка
    [r5] пятёрка
    [r4] четвёрка
    [r3] тройка
   *[r2] двойка
}
event-lay = { $name } кладёт { $card }
brief-lay = { $name } { $card }
event-call = { $name } кладёт { $card } и заказывает { $suit }
bubble-call = { $suit }
bubble-draw = +{ $count }
bubble-skip = Пропускаю
bubble-nothing-to-draw = Пропускаю
bubble-one-card = Одна карта!
bubble-out = Я всё!
brief-call = { $name } { $card } → { $suit }
event-draw = { $name } берёт { $count ->
    [1] карту
    [one] { $count } карту
    [few] { $count } карты
   *[many] { $count } карт
}
event-nothing-to-draw = { $name } пропускает ход: колода пуста
event-skip = { $name } пропускает ход
event-out = { $name } сбрасывает последнюю карту: { $card }
event-round-too-long = Тысяча ходов! Кон окончен, штраф — всем
illegal-suit-was-called = Заказаны { $suit } — нужна эта масть.
illegal-only-drawn-card = Теперь можно положить только ту карту, которую вы взяли.
illegal-must-play = Вам есть чем ходить, поэтому брать нельзя.
illegal-already-drew = В этот ход вы уже брали карту.
illegal-call-a-suit = Закажите масть.
choice-hand = По { $value ->
    [few] { $value } карты
   *[many] { $value } карт
}
option-hand = Сдаём по { $value ->
    [few] { $value } карты
   *[many] { $value } карт
}
goal = Цель — сбросить карты раньше всех: за оставшиеся дают штраф.
effect-reverse = разворот, дальше ходит { $name }
reversed = 🔄 Ходим в обратную сторону
bubble-reverse = Разворот!
move-pass = ⏭ Оставить
event-pass = { $name } пасует
event-reverse = Направление меняется
brief-reverse = 🔄
event-out-doubling = { $name } заканчивает валетом { $card } — остальным штраф вдвое
illegal-jack-on-jack = По вашим правилам валета на валета класть нельзя.
illegal-cannot-pass = Сейчас пасовать нельзя.
choice-target = { $value ->
    [1] 1 кон
   *[other] До { $value }
}
option-target = { $value ->
    [1] Один кон
   *[other] До { $value } штрафных очков
}

## Игры со взятками

this-trick = На столе: { $cards }
taken-trick = Взятку берёт <b>{ $name }</b>: { $cards }
last-deals-trick = Последнюю взятку берёт { $name }: { $cards }
you-were-given = Вам передали: { $cards }
your-lead = 🟢 <b>Ваш заход!</b>
no-change = без очков
event-trick = { $name } берёт взятку{ $count ->
    [0] {""}
    [one] : { $count } очко
    [few] : { $count } очка
   *[many] : { $count } очков
}
brief-trick = { $name } берёт
event-last-trick = Последняя взятка разыгрывается сама
illegal-follow-suit = Нужно класть в масть, а { $suit } у вас есть.
