### Запуск бота и связь с Telegram.

starting = «Колода» { $version }, база данных: { $place }
stopped = Бот остановлен
add-to-group = Чтобы добавить бота в группу, откройте { $url }
is-running = Бот @{ $username } работает
is-running-by-webhook = Бот @{ $username } работает, вебхук — на { $address }
live-table-at = Живой стол доступен по адресу { $url } (локальный адрес — { $address })
live-table-off = Живой стол — мини-приложение с картами на сукне — выключен. Включить его поможет `{ COMMAND("setup") }`, подробности — в docs/hosting.ru.md.
new-database = База новая и пустая. Если в ней должны быть партии, остановите бота и проверьте BOT_DATABASE.
no-pictures = Стол будет показан текстом, без картинок: не загружается Pillow ({ $cause }). Установите нужные ему библиотеки и перезапустите бота. В Raspberry Pi OS, Debian и Ubuntu: sudo apt install python3-pil
demo-started =
    Демо открывается по адресу { $url } (остановить — Ctrl+C).
    Чтобы завести своего бота, выполните `{ COMMAND("setup") }`.

cannot-listen = Не удаётся занять адрес { $address }: { $cause }. Укажите в { $name } другой.
cause-address-in-use = он уже занят
cause-foreign-address = у этого компьютера нет такого адреса
cause-denied = не хватает прав
cause-no-network = сеть недоступна
cause-no-ipv6 = на этом компьютере нет IPv6
cause-no-host = такого хоста нет
demo-port = Не удаётся занять порт { $port }. Укажите в --port свободный, от 1024 до 65535.

bad-token = Telegram не принял BOT_TOKEN. Скопируйте токен у @BotFather ещё раз, а если задан BOT_API_URL, проверьте и его.
second-copy = С этим BOT_TOKEN уже работает другая копия бота. Остановите её или заведите для этой свой токен.
telegram-refused = Telegram отказал: { $said }. Проверьте { $names }.
telegram-asks-to-wait = Telegram просит подождать: { $said }
telegram-unreachable = Нет связи с Telegram: { $cause }. Проверьте интернет, а если задан BOT_API_URL, то и его. Там, где Telegram заблокирован, нужен рабочий прокси в BOT_PROXY.
will-retry = { $trouble } Бот будет пробовать снова.

cause-dns = адрес не найден в DNS
cause-tls = не удалось установить защищённое соединение; так бывает, когда на компьютере неверная дата или трафик перехватывают
cause-proxy-refused = прокси из BOT_PROXY отказал — возможно, не подошёл пароль
cause-proxy-silent = прокси из BOT_PROXY не отвечает
cause-no-connection = не удалось соединиться за отведённое время
cause-refused = в соединении отказано
cause-cut = соединение оборвалось
cause-no-answer = ответа нет уже { $seconds } с
cause-not-telegram = вместо Telegram отвечает кто-то другой
