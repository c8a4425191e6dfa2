### Вопросы `koloda setup`. Строки — короче 80 знаков.

# Кто только что вставил токен, мог остаться на латинской раскладке.
yes-words = д да y yes
no-words = н нет n no
usually-yes = (да/нет, Enter — да)
usually-no = (да/нет, Enter — нет)
yes-or-no = Ответьте, пожалуйста, «да» или «нет».
nothing-changed = Ничего не изменилось.

setup-welcome =
    Настроим «Колоду» за три шага. Ответы сохранятся только в самом конце,
    а прервать настройку можно когда угодно: Ctrl+C.
setup-turn-on = Включить?

setup-token-steps =
    1. Токен
    Откройте https://t.me/BotFather и отправьте /newbot. Придумайте боту
    название, а потом имя латиницей, с «bot» на конце. В ответ придёт токен —
    это пароль бота. Вставьте токен или всё сообщение целиком: на экране
    будут только звёздочки.
setup-token-kept = Токен уже задан. Чтобы оставить его, нажмите Enter.
setup-token = Токен:
setup-no-token = Токена здесь нет. Он выглядит так: 1234567890:AAH4k-x… Выйти — Ctrl+C.
setup-checking = Проверяем токен…
setup-token-rejected = Telegram не знает такого токена. BotFather покажет его снова по команде /token.

setup-proxy-steps =
    Нет связи с Telegram: { $cause }.
    Если он у вас заблокирован, укажите адрес прокси, SOCKS5 или HTTP:
        socks5://логин:пароль@хост:1080
        http://127.0.0.1:8118
    Прокси MTProto, через который работает само приложение, боту не подойдёт.
setup-proxy-drop = Чтобы попробовать без прокси, введите минус: { $answer }
setup-proxy = Прокси (ввод скрыт; Enter — выйти):
setup-bad-proxy = Адрес начинается с socks5:// или http:// и кончается портом, как в примерах.
setup-unchecked = Проверить токен не удалось, поэтому ничего не изменилось. Когда появится связь с Telegram, выполните `{ COMMAND("setup") }` ещё раз.

setup-live-offer =
    2. Живой стол
    Он открывается поверх чата: карты лежат на сукне, как настоящие. Для него
    нужен адрес в интернете — это бесплатно и займёт минут десять. Играть можно
    и без него, а включить — когда захотите.
setup-live-keep = Сейчас он включён. Оставить?
setup-on-a-server = Это сервер с Docker, а не домашний компьютер?
setup-funnel-steps =
    Установите Tailscale с https://tailscale.com/download и войдите. Затем
    в другом окне терминала выполните (в Linux — через sudo)
        tailscale funnel --bg { $port }
    Если появится ссылка, откройте её. Вы получите адрес с ts.net на конце.
    Из России Tailscale может быть недоступен, тогда нужен сервер.
    Подробности — в docs/hosting.ru.md.
setup-caddy-steps =
    Возьмите бесплатное имя на https://www.duckdns.org и укажите для него
    IP-адрес этого сервера. Порты 80 и 443 должны быть открыты. Если бот уже
    работал без Docker, остановите его; как перенести партии, написано
    в docs/hosting.ru.md.
setup-bad-address = Такой адрес не подойдёт. Примеры: my-pc.tail1234.ts.net, cards.duckdns.org
setup-funnel-off = Если вы включали Funnel, выключите и его: tailscale funnel reset
setup-caddy-off = Остановите и Caddy: docker compose rm --stop caddy
setup-live-address = Адрес (Enter — пока не включать):
setup-live-address-kept = Адрес (Enter — оставить { $url }):

setup-inline-offer =
    3. Игра из любого чата
    Чтобы начать партию в любой переписке, достаточно набрать @{ $username }.
setup-inline-steps =
    Отправьте https://t.me/BotFather команду /setinline, выберите
    @{ $username } и напишите подсказку для игроков, например: Выберите игру
setup-press-enter = Когда будет готово, нажмите Enter.
setup-inline-not-yet = Пока этот режим выключен. Как только он включится, бот сам это увидит.

setup-saved = Настройки сохранены в файле .env. Никому его не показывайте.
setup-overridden = Значение { $name } есть ещё и в переменных окружения, а они важнее .env. Уберите его оттуда.
setup-check-later =
    Когда бот заработает, проверьте адрес живого стола:
        { $command }
setup-done =
    Ваш бот: { $url }
    Запустите его (а если он уже работает — перезапустите):
        { $command }
