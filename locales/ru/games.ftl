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
games-in-order = durak, 101, maumau, war, hundred, kings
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
