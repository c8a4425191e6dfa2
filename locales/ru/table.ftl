### Сбор игроков, стол, карты на руках и итоги.
### Пол игрока неизвестен, поэтому о его ходах говорим в настоящем времени, а имя не склоняем.

title = <b>{ $game }</b>
robot = Бот { $number }
nameless = Игрок

cards = { $count ->
    [one] { $count } карта
    [few] { $count } карты
   *[many] { $count } карт
}
no-cards = без карт
points = { $count ->
    [one] { $count } очко
    [few] { $count } очка
   *[many] { $count } очков
}
lives = { $count ->
    [0] жизней нет
    [one] { $count } жизнь
    [few] { $count } жизни
   *[many] { $count } жизней
}

## Сбор игроков

lobby-title = <b>{ $game }</b> · кто играет?
lobby-players = За столом: { $count } из { $most }
lobby-arriving = ⏳ На подходе: { $names }. Нажмите <b>«Я играю»</b>, а в чате со мной — <b>«Запустить»</b>.
lobby-larger-pack = Берём колоду побольше, чтобы карт хватило всем.
lobby-level = Уровень ботов: { $level }
lobby-length = Примерно { $minutes } мин
lobby-needs-more = { $count ->
    [1] Нужен ещё один игрок. Можно добавить бота.
    [few] Нужны ещё { $count } игрока. Можно добавить ботов.
   *[many] Нужно ещё { $count } игроков. Можно добавить ботов.
}
lobby-ready = Все в сборе? Нажмите <b>«Начать»</b>.

seated = Вы за столом! Карты придут в личные сообщения.
seated-by-link = Вы за столом! Как только игра начнётся, я пришлю карты сюда.
seated-here = Вы за столом!
already-seated = Вы уже за столом.
not-seated = Вы не играете за этим столом.
table-full = Увы, мест больше нет: их всего { $seats }.
table-already-open = Здесь уже есть стол: «{ $game }». Присоединяйтесь или попросите ведущего отправить /stop.
game-already-open = У вас здесь уже идёт игра «{ $game }». Чтобы начать другую, сначала отправьте /stop.
menu-just-sent = Список игр уже в чате — выбирайте.
table-is-over = Эта игра окончена. Начать новую — /play.
already-started = Карты уже розданы.
start-is-for-host = Игру начинает ведущий 👑. После двух минут тишины сможете и вы.
still-arriving = Ещё на подходе: { $names }. Чтобы раздать без них, нажмите «Начать» ещё раз.
nobody-seated = За столом пока никого. Сначала нажмите «Я играю».
cannot-deal-seats = Игроков должно быть не меньше { $count }. Подождите остальных или добавьте бота.
cannot-deal-two-winners = Для игры с двумя победителями нужны хотя бы три игрока.
computers-now = Ботов за столом: { $count }
dealt = Карты розданы! Ваши — в личных сообщениях.
dealt-here = Карты розданы!
link-not-yours = Это чужая ссылка. Нажмите «Я играю» в группе и получите свою.
link-expired = Эта ссылка устарела. Нажмите в группе «Я играю» или отправьте туда /play.
rematch-is-for-players = Реванш — для тех, кто играл. Нажмите «Новая игра».

## Кто пришёл, кто ушёл

took-over = Вы садитесь на место бота.
booked = Партия уже идёт, но место в следующей — за вами.
welcome-back = С возвращением!
left-table = { $name } покидает стол.
left-match = { $name } покидает стол, дальше играет бот. Вернуться к своим картам — «Я играю».
leave-which-table = Вы играете за несколькими столами. Отправьте /leave в нужной группе.
you-left = Вы больше не за этим столом. Чтобы вернуться, нажмите «Я играю».
computer-has-your-seat = За вас играет бот. Сначала нажмите «Я снова тут».
kick-whom = Кого исключить из игры?
nobody-to-kick = Исключать некого.
kicked = { $name } больше не играет за этим столом.
asked-the-host = Вас исключили из этой игры. Спрошу у ведущего, можно ли вам вернуться.
vote-stop = { $by } предлагает остановить игру. Нужно согласие ещё одного игрока.
vote-kick = { $by } предлагает исключить игрока: { $name }. Нужно согласие ещё одного участника.
needs-another-player = Поддержать должен кто-то другой из игроков.
stop-agreed = Решено: игра остановлена.
done = Готово

paused = ⏸ Все разошлись, игра на паузе. Подожду сутки.
closed-stopped = Игра остановлена.
closed-idle = Игра так и не началась — убираю карты.
closed-abandoned = Никто не вернулся — убираю карты.
closed-everyone-left = Все вышли — убираю карты.
closed-replaced = Этот стол уступил место новому.

## Стол и карты на руках

heading-round = <b>{ $game }</b> · розыгрыш { $round }{ $move ->
    [0] {""}
   *[other] {" "}· ход { $move }
}
heading-trick = <b>{ $game }</b>{ $trick ->
    [0] {""}
   *[other] {" "}· взятка { $trick }
}
in-group = 👥 { $title }
player-line = { $pointer } { $name }{ $marks } — { $holding }
more-players = … и ещё { $count }
your-turn = 🟢 <b>Ваш ход!</b>
their-turn = 👉 Ходит { $name }
deadline = ⏳ Время выйдет { $when }
at-time = в { $time } UTC
cannot-reach = 🔕 { $names }, я не могу прислать вам карты. Разблокируйте меня и нажмите <b>«Ходить»</b>.
group-unreachable = 🔕 В группу я писать не могу, но доиграть можно здесь.
hand-away = 💤 За вас играет бот.
hand-left = Вы больше не за столом, вашими картами играет бот.
your-cards = Ваши карты: { $cards }
last-round = Розыгрыш { $round }: { $ending }
gain = { $name } { $gain }
not-your-turn = Подождите, сейчас ходит { $name }.
stale = Игра ушла вперёд.
stale-their-turn = Игра ушла вперёд: сейчас ходит { $name }.
stale-your-turn = Игра ушла вперёд. Нажмите ещё раз в свежем сообщении или отправьте /hand.

last-trick = Последняя взятка: { $cards }
ahead = 🏆 Впереди { $name }
level = 🤝 У лидеров поровну
pace-by-hand = <b>Открыть карты</b> может любой игрок.
pace-auto = ⏩ Игра идёт сама…
pace-unattended = ⏩ Никто не ходит, так что игра идёт сама…
pace-finish = 🏁 Доигрываем…
flip-too-soon = Не чаще раза в секунду.
auto-started = Дальше игра пойдёт сама
auto-paused = Пауза
finishing = Доигрываем…
match-over = 🏁 Партия окончена

## Итоги

round-title = <b>Розыгрыш { $round } окончен</b>
round-line =
    { $name } — <b>{ $score }</b>
    {"     "}{ $cards } = { $points }
round-line-empty = { $name } — <b>{ $score }</b>
standings-title = <b>{ $game }</b> · итоги партии
standings-capped = Взятки закончились, считаем карты.
standings-drawn = Ничья!
left-early = вне игры
chart-title = Штрафные очки по розыгрышам
today = <b>Сегодня в группе</b>
commitment = 🔒 Отпечаток раздачи: <code>{ $hash }</code>
digest = 📄 Отпечаток записи: <code>{ $hash }</code>
wins-of-matches = { $wins ->
    [one] { $wins } победа
    [few] { $wins } победы
   *[many] { $wins } побед
} в { $matches ->
    [one] { $matches } партии
   *[many] { $matches } партиях
}

stats-title = 📊 <b>Результаты</b> · { $name }
stats-with-people = <b>С людьми</b>
stats-with-computers = <b>Против ботов</b>
stats-line = { $game }: { $score }, побед подряд — { $streak }
stats-empty = Сыгранных партий пока нет. Начать игру — /play.
top-title =
    🏆 <b>Лучшие в группе</b>
    { $game } · { $period }
top-empty = Партий между людьми пока не было.
all-games = Все игры
period-month = За месяц
period-all = За всё время

record-caption = Запись доигранной партии: ключ раздачи, правила и ходы. У остановленных партий записи нет. Проверить файл можно командой <code>koloda replay</code>.
record-on-its-way = Отправляю запись…
record-already-sent = Эта запись уже есть в чате. Последнюю можно получить ещё раз: /replay.
record-not-yet = Пока партия идёт, её запись — секрет.
no-record = Сыгранных партий не нашлось. Записи хранятся 30 дней.
