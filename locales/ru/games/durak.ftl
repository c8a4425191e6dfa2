### Дурак

game = Дурак
alias = дурака, в дурака, дурачок
pitch = Отбейтесь и не останьтесь в дураках
alias-classic = в подкидного, подкидного
alias-transfer = в переводного, переводного
gist =
    Бейте карту старшей той же масти или козырем, а нечем — берите.
    { $neighbours ->
        [true] Соседи
       *[other] { $teams ->
            [true] Соперники
           *[other] Остальные
        }
    } подкидывают такие же, как на столе.
    { $transfer ->
        [true] Можно переводить.
       *[other] {""}
    }
    { $teams ->
        [true] Команда с картами — в дураках.
       *[other] Кто останется с картами, тот и дурак.
    }
intro = 💡 Бейте старшей картой той же масти или козырем. Когда отбивается соперник, подкидывайте карты с ✅.
rules =
    Главное — не остаться с картами! Карт в колоде — { $deck }, сдаём по шесть. Карта под колодой показывает <b>козырь</b>; первым ходит тот, у кого младший козырь. В реванше ходят под дурака, если ведущий не решит иначе.
    { $teams ->
        [true] Играют <b>две команды</b>, сидят через одного и карт напарника не видят. Ход идёт по кругу; за того, кто вышел, играет следующий из его команды.
       *[other] {""}
    }
    Следующий игрок <b>отбивается</b>: каждую карту надо побить старшей той же масти или козырем. Нечем — говорите <b>«Беру»</b> и забирайте всё со стола.
    { $neighbours ->
        [true] Два его соседа
       *[other] { $teams ->
            [true] Его соперники
           *[other] Все остальные
        }
    } могут в любой момент <b>подкидывать</b> карты того же достоинства, что лежат на столе, даже вдогонку. Всего — не больше шести, до первого отбоя — пяти, и не больше, чем у него карт.
    { $transfer ->
        [true] Кроме самого первого хода, можно <b>переводить</b>: пока ничего не побито, положите карту того же достоинства — и отбивается следующий, если ему хватает карт.
       *[other] {""}
    }
    Если подкинуть нечего, я спасую за вас. Когда карты уходят со стола, все добирают до шести. Кто отбился — ходит, кто взял — пропускает.
    { $teams ->
        [true] Команда, которая вышла первой, побеждает, а вся другая остаётся <b>в дураках</b>. Если обе выходят вместе — ничья.
       *[other] Последний с картами остаётся <b>в дураках</b>. Если последние выходят вместе — ничья.
    } Шестёрки, которые дурак забирает последними, — это <b>погоны</b>.

trumps = Козырь: <b>{ $trump }</b> · { $stock ->
    [0] колода кончилась
    [one] в колоде { $stock } карта
    [few] в колоде { $stock } карты
   *[many] в колоде { $stock } карт
}
trump-held = Козырь <b>{ $trump }</b> держит { $name } · колоды нет
on-the-table = Стол: { $cards }
bout-beaten = <b>Бито!</b> { $cards }
bout-taken = { $name } забирает: { $cards }
left-with = { $name }, на руках: { $cards }
epaulettes = 🎖 { $name } — { $count ->
    [1] с погоном
   *[other] с погонами
}: { $cards }
your-lead = 🟢 <b>Ваш ход!</b> Отбивается { $defender }
your-defence = 🟢 <b>Отбивайтесь или берите!</b>
your-throw-defending = 🟢 <b>Можно подкинуть!</b> Отбивается { $defender }
your-throw-all-beaten = 🟢 <b>Всё побито. Подкинете?</b>
your-throw-taking = 🟢 { $defender } берёт. <b>Подкинете?</b>
their-lead = 👉 Ходит { $leader }, отбивается { $defender }
lead-at-you = 👉 { $leader } ходит под вас
defending = 🛡 Отбивается { $defender }
all-beaten = 🛡 Всё побито. { $defender } ждёт, не подкинут ли
taking = 📥 { $defender } берёт. Ждём, не подкинут ли
you-have-beaten = 🛡 Всё побито! Но могут подкинуть.
you-take = 📥 Вы берёте. Могут дать вдогонку.
you-drew = Из колоды: { $cards }
you-took = Вы взяли: { $cards }
deadline-offer = ⏳ Идём дальше { $when }
pick-target = 👆 <b>{ $card }: как сыграете?</b>
move-take = 📥 Беру
move-pass = Пас
move-done = Бито
move-transfer = Перевести
finished = уже без карт
finished-in-teams = уже без карт
stale-their-turn = Те карты уже ушли со стола. Сейчас ходит { $name }.
stale-your-turn = Те карты уже ушли со стола. Нажмите ещё раз или отправьте /hand.

event-lead = { $name } ходит: { $card }
brief-lead = { $name } { $card }
event-throw = { $name } подкидывает { $card }
brief-throw = { $name } +{ $card }
event-beat = { $name } бьёт { $target } картой { $card }
brief-beat = { $name } ✕{ $card }
event-transfer = { $name } переводит: { $card }
brief-transfer = { $name } ➡️{ $card }
event-take = { $name }: «Беру»
event-pick-up = { $name } забирает { $count ->
    [1] карту
    [few] { $count } карты
   *[many] { $count } карт
}
event-discard = Отбой
brief-discard = отбой
event-out = 🎉 { $name } — без карт!
bubble-take = Беру
bubble-discard = Бито!
bubble-pick-up = +{ $count }
bubble-transfer = Перевожу!
verdict-loser = 🃏 <b>{ $names } { $count ->
    [1] остаётся
   *[other] остаются
    } в дураках!</b>
verdict-draw = 🤝 <b>Ничья: на этот раз без дурака!</b>
capped = Две тысячи ходов — хватит.
order = { $seats ->
    [2] {""}
   *[other] { $teams ->
        [true] {""}
       *[other] Выше тот, у кого карты кончились раньше.
      }
    }
losses-of-matches = в дураках { $count ->
    [0] ни разу
    [few] { $count } раза
   *[many] { $count } раз
} из { $matches }
evening-losses = <b>Дураки вечера:</b> { $players }

illegal-wait-for-lead = Подождите, сейчас ходит { $name }.
illegal-cannot-pass = Сейчас пасовать не нужно. А если подкинуть будет нечего, я спасую за вас.
illegal-not-defending = Это может только тот, кто отбивается.
illegal-rank-not-on-table = Подкидывают карты того же достоинства, что на столе.
illegal-neighbours-only = По вашим правилам подкидывают только соседи.
illegal-partner-defends = Отбивается ваша команда, а своим не подкидывают.
illegal-no-room = Больше подкидывать нельзя.
illegal-has-passed = Вы уже спасовали. Подкинуть можно будет после следующей подкинутой карты.
illegal-already-taking = Вы уже сказали «Беру».
illegal-nothing-to-beat = Всё побито. Подождём, не подкинут ли ещё.
illegal-cannot-transfer = Переводят картой того же достоинства, и только в переводном.
illegal-transfer-in-first-bout = Первый ход в партии переводить нельзя.
illegal-transfer-after-beating = Вы уже начали отбиваться — переводить поздно.
illegal-transfer-to-short-hand = Перевести нельзя: у следующего игрока не хватит карт.
illegal-aim-again = На столе уже другие карты. Нажмите ещё раз.
illegal-does-not-beat = Бейте старшей картой той же масти или козырем.

preset-classic = Подкидной
preset-transfer = Переводной
choice-transfer = Можно переводить
option-transfer = Переводной: картой того же достоинства ход переводят
choice-neighbours = Подкидывают только соседи
option-neighbours = Подкидывают только соседи
choice-teams = { $seats ->
    [5] Трое на трое
    [6] Трое на трое
    [7] Четыре на четыре
    [8] Четыре на четыре
   *[other] Два на два
    }
series-at-fool = Реванш: под дурака
series-from-fool = Реванш: из-под дурака
series-lowest-trump = Реванш: с младшего козыря
follows-at-fool = 🃏 Ходим под дурака: отбивается { $name }.
follows-from-fool = 🃏 Ходим из-под дурака ({ $name }).
follows-lowest-trump = Первым ходит тот, у кого младший козырь.
