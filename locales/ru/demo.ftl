### Страница демо.

demo-title = Колода: демо
demo-hint = Настоящий бот в игрушечном Telegram. Выберите игру и нажмите «Открыть стол».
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
demo-close = Закрыть
