### Страница демо.

demo-title = Колода: демо
demo-hint = Настоящий бот в игрушечном Telegram. Выберите игру в группе или наберите @koloda_bot в переписке Анны и Бориса.
demo-playing-as = Вы
demo-language = Язык
demo-group = Карты по пятницам
demo-group-tab = Группа
demo-private-tab = Личный чат
demo-message = Сообщение или /команда
demo-send = Отправить
demo-start = Запустить
demo-ok = ОК
demo-picture = Картинка стола
demo-offline = Демо остановлено. Запустите его снова и обновите страницу.
demo-players = Анна, Борис, Вера, Бабушка Роза, Даня, Ева, Дядя Фёдор, Глеб
demo-letters = а-яё
demo-live-table = Живой стол
demo-open-app = Приложение
demo-allow = Разрешить боту «Колода» писать вам?
demo-close = Закрыть
demo-share = Кому отправить ссылку?
demo-shared = ссылка отправлена. Чтобы открыть её, смените игрока вверху страницы.
demo-type-the-name = Наберите @koloda_bot
demo-via = через
demo-pick-chat = Выберите чат
demo-reply = Ответить
demo-cancel-reply = Отменить ответ
