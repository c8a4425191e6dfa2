### Живой стол. Всё, что начинается с «page», страница хранит у себя.

button-open-table = Открыть стол
live-no-table = Сейчас здесь не играют
live-waiting = Как только в чате начнут игру, она появится здесь.

page-title = Колода
page-connecting = Подключаемся…
page-reconnecting = Связь пропала. Пробуем снова…
page-unknown-person = Закройте это окно и ещё раз нажмите в чате «Открыть стол».
page-unknown-link = Ссылка устарела. Отправьте в чате /table — придёт новая.
page-opened-elsewhere = Вы открыли стол в другом окне.
page-not-served = Это закрытый бот. Попросите доступ у владельца.
page-unconfirmed = Не получилось проверить, что вы в этой группе. Нажмите там «Я играю» или зайдите позже.
page-full = Живой стол сейчас переполнен. Играть можно и в чате.
page-expired = Telegram открыл старое окно. Закройте его совсем, не сворачивая, и снова нажмите «Открыть стол». Не поможет — перезапустите Telegram. Играть можно и в чате.
page-broken = Не получается показать стол. Закройте это окно и играйте дальше в чате.
page-results = Итоги
page-rules = Правила
page-ok = Понятно
page-back = Назад
page-hand = Ваши карты
page-players = Игроки
page-table = На столе
page-trumps = Козырь
page-joker = Джокер
page-suit-s = пики
page-suit-h = черви
page-suit-d = бубны
page-suit-c = трефы
page-playable = можно сыграть
