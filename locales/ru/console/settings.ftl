### Что не так с настройками и как это исправить.

no-token = Не задан BOT_TOKEN. Выполните `{ COMMAND("setup") }` — программа подскажет, как получить токен у @BotFather. А `{ COMMAND("demo") }` работает и без токена.
env-txt = Файл .env.txt бот не читает. Окончание .txt дописывает Блокнот, а Windows может его не показывать.
env-txt-alone = { env-txt } Переименуйте файл — в PowerShell или другом терминале: mv .env.txt .env
env-txt-beside = { env-txt } Перенесите из него нужные строки в .env, а его удалите.
more-faults = { $fault } Остальные ошибки покажет `{ COMMAND("doctor") }`.

env-line = В строке { $number } файла .env
environment = В переменных окружения

env-missing = На месте .env — битая ссылка или пустая папка. Положите туда файл или удалите её.
env-unreadable = Не удаётся прочесть .env: { $cause }. Проверьте права на файл.
env-unwritable = Не удаётся записать .env: { $cause }. Проверьте права на эту папку.
env-too-big = Файл .env больше { $limit } байт. Оставьте в нём только настройки.
env-not-text = Файл .env не читается как текст. Сохраните его в кодировке UTF-8.
env-utf-16 = Часть файла .env записана в UTF-16: так делает PowerShell, когда дописывает строку через >>. Наберите эти строки заново в редакторе и сохраните файл в UTF-8 — или удалите его и выполните `{ COMMAND("setup") }`.
env-expands = { $where } после подстановок выходит больше { $limit } знаков. Уберите лишние {"${ИМЯ}"}.
line-unreadable = { $where } ошибка. Пишите так: ИМЯ=значение — и не забывайте закрывать кавычки.
line-uses-unset = { $where } стоит { $reference }, но такой переменной нет. Сначала задайте её.
second-value = { $where } у { $name } второе значение. Оставьте одну строку.
misspelt = { $where } есть { $name }, но такой настройки нет. Может быть, { $meant }?
allow-list-differs = У BOT_ALLOWED_CHATS одно значение в переменных окружения и другое в .env. Оставьте одно.
allow-list-blank = Список BOT_ALLOWED_CHATS пуст. Укажите номера групп или `all`.
needs-secret = Для BOT_WEBHOOK_URL нужен BOT_WEBHOOK_SECRET: { expected-bot-webhook-secret }.
same-port = BOT_LISTEN и BOT_METRICS_LISTEN совпадают. Дайте им разные порты.

ignored = Настройки { $name } нет, она ни на что не влияет. Может быть, { $meant }?
unused = { $name } не используется. Если нужно, допишите в .env: { $line }
unused-port = { unused } — но этот порт открывается только для вебхука или живого стола. Для одной лишь проверки работоспособности задайте BOT_METRICS_LISTEN.

invalid = Значение { $name } не подходит. Укажите { $expected }.
expected-bot-token = токен от @BotFather, вида 123456:AbC
expected-bot-database = путь к файлу или адрес вида postgresql://user:password@host/database. Подстановки бывают только {"${ИМЯ}"} и {"${ИМЯ:-значение}"} и только в .env
expected-bot-api-url = схему, хост и порт, например http://127.0.0.1:8081
expected-bot-proxy = http://хост:порт или socks5://хост:порт
expected-bot-allowed-chats = номера групп через запятую, например -1001234,-1005678
expected-bot-language = { $languages }
expected-bot-turn-seconds = целое число от 30 до 86400
expected-bot-calls-per-second = целое число от 1 до 100000
expected-bot-webhook-url = внешний адрес, например https://example.org/koloda
expected-bot-webhook-secret = до 256 знаков из A-Z a-z 0-9 _ -
expected-bot-web-url = внешний адрес страницы, например https://example.org/ — обязательно с https:// и с точкой в имени, иначе Telegram его не примет
expected-bot-listen = хост:порт, например 127.0.0.1:8080
expected-bot-metrics-listen = хост:порт, например 127.0.0.1:9090
expected-bot-log-level = debug, info, warning или error
