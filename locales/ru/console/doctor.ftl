### Что нашла проверка. Каждая строка начинается с того, о чём она.

verdict-ok = ок
verdict-note = совет
verdict-fail = ОШИБКА
all-is-well = Всё в порядке.
problems = Найдено ошибок: { $count }.
about = { $subject }: { $text }

## Этот компьютер

about-settings = Настройки: { $text }
settings-read = Настройки: прочитаны без ошибок
readers =
    { $who ->
       *[anyone] любой пользователь этого компьютера
        [group] целая группа пользователей
    }
secrets-readable = Секреты: файл { $path } может прочесть { readers }. Выполните: chmod 600 { $path }
address-free = { $name }: адрес свободен
address-ours = { $name }: по этому адресу уже работает бот
webhook-port = BOT_WEBHOOK_URL: Telegram принимает только https:// и только порты 443, 80, 88 и 8443.
serves-anyone = Доступ: играть могут все; ограничить можно через BOT_ALLOWED_CHATS
serves-only = Доступ: только для { $chats }
serves-a-person = { serves-only }. Номер без минуса — это человек, а не группа
pictures-on = Картинки: рисуются
pictures-off = Картинки: { no-pictures }

about-database = База: { $text }
database-new = База: { $place } появится при первом запуске
database-sound = База: { $place } в порядке
database-old = База: { $place } обновится при запуске
database-readable = { $state }, но до запуска бота её может прочесть { readers }. Выполните: chmod 600 { $place }
database-away = База: { $cause }. Проверьте BOT_DATABASE, а ещё — работает ли сервер и есть ли на нём место.
database-strange = База: не открывается ({ $cause }). Пожалуйста, перешлите эту строку разработчикам.
so-far = Сейчас в базе: групп — { $groups }, игроков — { $players }, открытых столов — { $tables }

## Telegram

telegram-reached = Telegram: связь есть
telegram-by-proxy = Telegram: связь есть, через прокси
about-token = Токен: { $text }
token-good = Токен: подходит, это бот @{ $username }
token-rejected = Токен: { bad-token }
groups-on = Группы: добавить бота можно по ссылке { $url }
groups-off = Группы: боту запрещено вступать в группы. Отправьте @BotFather команду /setjoingroups и выберите Enable.
inline-on = Игра из любого чата: включена, достаточно набрать @{ $username }
inline-off = Игра из любого чата: выключена, так что по имени бота список игр не появится. Чтобы включить, отправьте @BotFather команду /setinline.
webhook-none = Вебхук: не задан, бот сам забирает сообщения
webhook-not-yet = Вебхук: ещё не зарегистрирован, бот сделает это при запуске
webhook-working = Вебхук: зарегистрирован, задержек нет
webhook-foreign = Вебхук: сообщения уходят на { $host }, а это не BOT_WEBHOOK_URL. При запуске бот заберёт их себе, так что сначала остановите всё, что работает с этим токеном.
webhook-failing = Вебхук: Telegram не может доставить сообщения: { $said }. Проверьте, запущен ли бот и ведёт ли ваш прокси с BOT_WEBHOOK_URL на BOT_LISTEN.

## Живой стол

about-page = Живой стол: { $text }
page-off = Живой стол: выключен, игра идёт только в чате. Включить его поможет `{ COMMAND("setup") }`, подробности — в docs/hosting.ru.md.
page-answers = Живой стол: открывается по адресу { $url }
page-silent = Живой стол: по адресу { $url } не открывается: { $cause }. Бот должен быть запущен, а туннель или прокси — вести с этого адреса на BOT_LISTEN и пропускать WebSocket.
page-redirects = { $url } перенаправляет на { $target }. Укажите в BOT_WEB_URL адрес, по которому страница открывается сразу, без перенаправлений и входа.
main-app-on = Мини-приложение: настроено в @BotFather; адрес там должен быть { $url }
main-app-off = Мини-приложение: из группы «Живой стол» открывается через личный чат с ботом. Чтобы он открывался сразу, выберите в @BotFather /mybots, своего бота, Bot Settings, Configure Mini App и укажите { $url }

## Проба в чате

try-hand = Карты с цветными кнопками и отсчётом
try-edit = Правка сообщения
try-picture = Картинка
try-new-picture = Замена картинки
try-old-picture = Возврат прежней картинки
try-caption = Правка подписи
try-file = Файл
try-open-table = Кнопка «Живой стол»
try-delete = Удаление сообщения
not-tried = { try-open-table }: проверить её можно только в личном чате. Укажите в --send свой номер.
accepted = { $subject }: принято
accepted-as =
    { accepted }, сообщение № { $id }; цвета { $colours ->
       *[True] на месте
        [False] пропали
    }, отсчёт { $countdown ->
       *[True] на месте
        [False] пропал
    }
refused = { $subject }: Telegram ответил: { $said }. { $remedy }
remedy-shut-out = Добавьте бота в этот чат и разрешите ему писать. Номер чата покажет команда /id.
remedy-topic-shut = Откройте в группе общую тему или возьмите другой чат.
remedy-migrated = У группы теперь другой номер, его покажет команда /id.
remedy-no-photos = Разрешите боту отправлять туда фотографии, иначе стол будет без картинок.
remedy-flood = Выключите медленный режим или повторите, когда в чате будет тихо.
remedy-network = Проверьте интернет и повторите.
remedy-web-url = Проверьте BOT_WEB_URL.
remedy-rights = Проверьте права бота в этом чате. Если с ними всё в порядке, пожалуйста, перешлите эту строку разработчикам.
