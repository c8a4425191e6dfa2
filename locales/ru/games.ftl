### Общее для всех игр. У каждой есть свой файл в games/, и его ключи важнее этих.

rank-J = В
rank-Q = Д
rank-K = К
rank-A = Т
rank-JOKER = ДЖОКЕР
suit-S = пики
suit-H = червы
suit-D = бубны
suit-C = трефы

which-rules = Правила какой игры показать?
rules-in-force = <b>Как играем</b>
house-rules = Свои правила:
see-house-rules = ⚠️ Свои правила: /rules
no-house-rules = Правила обычные
length-quick = Быстрая
length-classic = Обычная
length-long = Долгая
preset-standard = Обычные правила
level-random = Слабый
level-normal = Средний
level-hard = Сильный

illegal-game-over = Эта игра окончена.
illegal-out-of-turn = Сейчас не ваш ход.
illegal-no-such-move = Такого хода в этой игре нет.
illegal-not-in-hand = Такой карты у вас нет.

# `choice` — надпись на кнопке, `option` — само правило. `alias` — как ещё могут назвать игру.
# `gist` — всплывающее окно, не длиннее 200 знаков.
choice-deck = { $value ->
    [few] { $value } карты
   *[many] { $value } карт
}
option-deck = В колоде { $value ->
    [few] { $value } карты
   *[many] { $value } карт
}
choice-max_tricks = До { $value } взяток
option-max_tricks = После { $value } взяток считаем карты
