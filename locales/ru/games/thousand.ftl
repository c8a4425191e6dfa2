### Тысяча

game = Тысяча
alias = 1000, тысячу, в тысячу, тыща, тыщу
pitch = Торгуйтесь, берите взятки, хвалите марьяжи
heading = <b>{ $game }</b> · кон { $round } · { $rounds ->
    [0] до 1000
    [1] 1 круг
   *[other] { $rounds } круга
}
goal = { $rounds ->
    [0] Цель — набрать 1000.
   *[other] Цель — набрать больше всех.
}
short-rules =
    Выиграли торг — наберите заказ, иначе его спишут.
    Ходите в масть, нет масти — козырем.
    Т 11, десятка 10, К 4, Д 3, В 2.
    Заход с марьяжа (К и Д) даёт 40–100 и назначает козырь.
intro = 💡 Очки дают за взятки. Что делать, всегда подскажет ❓
rules =
    Старшинство и очки: туз (11), десятка (10), король (4), дама (3), валет (2), девятка (0), всего 120. Играют трое, у каждого по семь карт, ещё три — <b>прикуп</b>. Вчетвером сдающий не играет и записывает себе прикуп.
    <b>Торг.</b> Следующий за сдающим «сидит на сотне». Остальные повышают с шагом 5 или пасуют — насовсем. Дать можно не больше, чем 120 плюс марьяжи на руках.
    Кто дал больше всех, открывает и берёт прикуп, сносит соперникам по карте и объявляет <b>заказ</b> — не ниже своей ставки. { $concede ->
        [none] Расписывать нельзя.
        [half] Можно и сразу <b>расписать</b>: ставку спишут, а соперники получат по её половине.
       *[other] Можно и сразу <b>расписать</b>: ставку спишут, а соперники получат по 60.
    }
    <b>Розыгрыш.</b> Кладите в масть, нет масти — козырь, нет и козыря — любую. Взятку берёт старший козырь, а без него — старшая карта в масти захода.
    <b>Марьяж</b> — король и дама одной масти: ♥️ 100, ♦️ 80, ♣️ 60, ♠️ 40. Зайдите с одной из этих карт, имея вторую (только не первым ходом): очки ваши, а масть становится козырем.{ $aces ->
        [true] {" "}Четыре туза — марьяж на 200, козырь он не меняет.
       *[other] {""}
    }
    <b>Запись.</b> Набрали заказ — он идёт в плюс, не набрали — в минус. Соперники пишут свои очки, округляя до 5. Кон без взяток — <b>болт</b>, за каждый третий списывают 120.{ $dump ->
        [true] {" "}Ровно 555 или −555 — <b>самосвал</b>: счёт обнуляется.
       *[other] {""}
    }
    С 880 очков вы на <b>бочке</b>: в счёт идёт только свой заказ от 120, и он приносит победу. Не набрали — заказ списывают. После трёх чужих заказов или если на бочку сел другой, у вас остаётся 760.{ $three_barrels ->
        [true] {" "}Кто слетел с бочки в третий раз, начинает с нуля.
       *[other] {""}
    }
    { $rounds ->
        [0] Побеждает тот, кто первым наберёт 1000.
        [1] Играем, пока каждый не сдаст по разу. Побеждает тот, у кого больше очков.
       *[other] Играем, пока каждый не сдаст по { $rounds } раза или кто-то не наберёт 1000. Побеждает тот, у кого больше очков.
    }
lobby-needs-more = { $count ->
    [1] Нажмите <b>«Начать»</b> — третьим сядет бот.
   *[other] Нужно ещё { $count } игрока. Подойдут и боты.
}

highest-bid = Ставка: <b>{ $count }</b> — { $name }
widow = Прикуп: { $cards }
contract = Заказ: <b>{ $count }</b> — { $name }
trumps = Козырь: <b>{ $suit }</b>
no-trumps = Козыря пока нет
stake = Ставка: { $count }
widow-for = Прикуп за { $count }
progress = Набрано: { $points } из { $count }
taken = взято { $count }
deals = сдаёт
has-passed = пас
on-barrel = 🛢 бочка { $count }/{ $most }
bolts = { $count } { $count ->
    [one] болт
   *[other] болта
}
falls = слётов: { $count }
points = { $figure } { $count ->
    [one] очко
    [few] очка
   *[many] очков
}
scores-in-brief = <b>Счёт:</b> { $players }
round-title = <b>Кон { $round } сыгран</b>
last-round = Кон { $round }: { $ending }
chart-title = Счёт по конам
capped = Сыграно сто конов — места по очкам.

your-bidding = 🟢 <b>Повышаете или пас?</b>
your-passing = 🟢 <b>Остаётся только пас</b>
your-giving = 🟢 <b>Снесите соперникам по карте</b>
your-contract = 🟢 <b>Объявите заказ</b>
your-first-lead = 🟢 <b>Ваш заход!</b>
your-follow = 🟢 <b>Кладите в масть!</b>
your-trump = 🟢 <b>Кладите козырь!</b>
your-discard = 🟢 <b>Кладите любую!</b>
their-bidding = 👉 Торгуется { $name }
their-giving = 👉 { $name } сносит две карты
their-contract = 👉 { $name } объявляет заказ
their-playing = 👉 Ходит { $name }
sitting-out = Вы сдаёте: этот кон без вас, зато очки прикупа ваши.
pick-target = 👆 <b>{ $card }: кто её получит?</b>
move-pass = Пас
move-bid = Даю { $count }
move-contract = Заказ { $count }
move-concede = Расписать: −{ $count }
offer-to-concede = Расписать…

explain-bidding = Ставка — обещание набрать столько очков, за неё дают прикуп. Торгуйтесь с тузами, десятками или королём и дамой одной масти. Сомневаетесь — пасуйте.
explain-passing = С вашими картами нельзя дать больше { $limit }: это 120 плюс марьяжи. Нажмите «Пас».
explain-giving = Нажмите на карту и выберите, кому её отдать. Сносите мелкие, а тузы, десятки и короля с дамой берегите.
explain-contract = Наберёте заказ взятками и марьяжами — он пойдёт в плюс, нет — в минус. Повышайте, только если уверены.
explain-first-lead = Заходите с любой. Старше всех туз, затем 10, К, Д, В, 9. Возьмёте взятку — сможете объявить марьяж.
explain-lead = Заходите с любой: старше всех туз, затем 10, К, Д, В, 9. Заход с короля или дамы, когда есть оба, — марьяж: он даёт очки и козырь.
explain-follow = Нужно класть в масть: { $suit }. Взятку берёт старшая карта (Т, 10, К, Д, В, 9), если её не побьют козырем.
explain-trump = Зашли в { $suit }, а у вас их нет — нужно класть козырь: { $trumps }. Он бьёт любую другую масть.
explain-discard = У вас нет ни этой масти ({ $suit }), ни козырей, так что годится любая карта. Взятку она не возьмёт — сбросьте мелкую.
effect-marriage = марьяж, +{ $count }, козырем станут { $suit }
effect-aces = тузовый марьяж, +{ $count }

event-bid = { $name } даёт { $count }
brief-bid = { $name } { $count }
event-widow = { $name } берёт прикуп за { $count }
event-give = Снос: { $name } → { $other }
brief-widow = { $name } берёт прикуп
brief-give = снос → { $other }
brief-marriage = 💍 { $name } +{ $count }
brief-aces = { $name } +{ $count }
event-contract = { $name } заказывает { $count }
event-marriage = 💍 { $name } объявляет марьяж: { $suit }, +{ $count }
event-aces = { $name } объявляет тузовый марьяж: +{ $count }
event-made = { $name } выполняет заказ { $count }
event-failed = { $name } не добирает до заказа { $count }
event-conceded = { $name } расписывает { $count }
bubble-bid = { $count }
bubble-pass = Пас
bubble-contract = Играю { $count }
bubble-marriage = { $suit } +{ $count }
bubble-aces = Тузы! +{ $count }
bubble-conceded = Расписываю

earned-tricks = взятки { $points }
earned-marriage = марьяж { $suit } { $points }
earned-aces = тузовый марьяж { $points }
earned-widow = прикуп { $points }
change-made = заказ { $points }
change-failed = заказ { $points }
change-conceded = роспись { $points }
change-concession = за чужую роспись { $points }
change-tricks = { $points }
change-widow = { $points }
change-bolt = болт за кон без взяток
change-third-bolt = третий болт { $points }
change-dump = самосвал на 555 ({ $points })
change-onto-barrel = на бочку, 880 ({ $points })
change-stayed-on-barrel = на бочке очки не пишут
change-fell-off-barrel = долой с бочки
change-barrel-ran-out = три кона на бочке { $points }
change-pushed-off-barrel = бочку заняли { $points }
change-third-barrel = третья бочка, счёт сгорает ({ $points })

illegal-bid-or-pass = Сначала торг, потом карты. Повысьте ставку или спасуйте.
illegal-bid-too-low = Ставка должна быть выше { $bid }.
illegal-bid-too-high = Больше { $limit } дать нельзя: это 120 плюс марьяжи у вас на руках.
illegal-multiple-of-five = Ставки идут с шагом 5.
illegal-bidding-is-over = Торг окончен на { $bid }. Нажмите на карту.
illegal-give-to-an-opponent = Карту нужно отдать одному из двух соперников.
illegal-one-card-each = Каждому сопернику — только одна карта.
illegal-name-the-contract = Сначала объявите заказ.
illegal-contract-below-bid = Заказ не может быть ниже вашей ставки — { $bid }.
illegal-contract-below-barrel = На бочке заказывают не меньше 120.
illegal-contract-too-high = Больше { $limit } заказать нельзя: сверх 120 считаются только марьяжи, оставшиеся на руках.
illegal-must-trump = Зашли в { $suit }, а у вас их нет — нужно класть козырь: { $trumps }.
illegal-concede-not-allowed = По вашим правилам расписывать нельзя.
illegal-concede-too-late = Расписать можно только до сноса.
illegal-concede-on-barrel = На бочке расписывать нельзя.

length-quick = 2 круга
length-classic = До 1000
choice-rounds = { $value ->
    [0] До 1000
    [1] 1 круг
   *[other] { $value } круга
}
option-rounds = { $value ->
    [1] Один круг: каждый сдаёт по разу
   *[other] { $value } круга: каждый сдаёт по { $value } раза
}
choice-dump = Самосвал: 555 сгорает
option-dump = Без самосвала
choice-aces = Тузовый марьяж — 200
option-aces = Четыре туза — марьяж на 200
choice-concede = { $value ->
    [none] Без росписи
    [half] Роспись пополам
   *[other] Роспись по 60
}
option-concede = { $value ->
    [none] Расписывать нельзя
   *[other] При росписи соперникам — по половине ставки
}
choice-three_barrels = Три бочки — счёт сгорает
option-three_barrels = Кто трижды слетел с бочки, начинает с нуля
