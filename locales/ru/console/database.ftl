### Почему база данных не открывается и как это исправить.

database-too-new = Эту базу записала более новая «Колода»: формат { $found }, а эта версия читает только до { $known }. Обновите программу или восстановите резервную копию, сделанную этой версией.

## SQLite

database-unwritable = Не удаётся записать базу { $path }: { $cause }. Укажите в BOT_DATABASE файл в папке, куда этому пользователю можно писать.
cause-no-folder = такой папки нет
cause-is-folder = это папка
cause-read-only = этому пользователю нельзя менять { $name }
cause-read-only-disk = диск доступен только для чтения
cause-disk-full = на диске нет места
disk-full = На диске нет места, и базу не записать. Освободите диск, на котором лежит BOT_DATABASE. При обновлении нужно место ещё и под копию файла.
database-damaged = Файл { $path } повреждён или это вовсе не база. Восстановите резервную копию или уберите его, чтобы начать с чистого листа.
database-replaced = Базу { $path } или её файл -wal удалили или подменили на ходу. Верните нужный файл на место и запустите бота снова.
database-in-use = С базой { $path } уже работает другая копия «Колоды». Остановите её или укажите этой другую BOT_DATABASE.
database-not-ours = { $path } — не база «Колоды». Укажите в BOT_DATABASE другой файл.
another-users-file = Файл { $path } принадлежит другому пользователю. Передайте его пользователю бота командой chown.
stray-log = Файл { $path } остался от другой базы. Удалите его вместе с файлом -shm.
sqlite-too-old = В этом Python стоит SQLite { $version }, а нужна 3.35 или новее. Обновите систему или Python либо запустите бота в Docker.

## PostgreSQL

postgres-no-driver = Поддержка PostgreSQL не установлена. Выполните в папке с программой pip install ".[postgres]", а если у вас uv — uv sync --extra postgres
postgres-pooler = Пулер раздаёт соединения с PostgreSQL разным клиентам, а с ними и блокировки. Укажите прямой адрес базы или переведите пулер в режим session.
postgres-untrusted = Сертификату PostgreSQL нельзя доверять: { $cause }. Проверьте хост и добавьте в адрес sslrootcert= с путём к корневому сертификату провайдера.
postgres-malformed = В адресе PostgreSQL ошибка. После postgresql:// должно идти user:password@host:port/database, особые знаки нужно экранировать. Проверьте и { $names }.
postgres-any-parameter = параметры
postgres-refused-parameter = PostgreSQL отказал: { $said }. Уберите этот параметр из адреса.
postgres-refused = PostgreSQL отказал: { $said }. Проверьте в адресе пользователя, пароль и имя базы. База должна существовать, и пользоваться ею должна только «Колода».
postgres-replaced = Базу PostgreSQL очистили или подменили на ходу. Приведите её в порядок и запустите бота снова.
postgres-encoding = В эту базу PostgreSQL запишется не всякое имя. Создайте её с ENCODING 'UTF8'.
postgres-unsupported = Драйвер PostgreSQL не поддерживает { $name }. Замените этот параметр в адресе на sslmode=verify-full: он тоже защищает от подмены сервера.
postgres-needs-root = Для sslmode=verify-ca в адресе PostgreSQL нужен sslrootcert. Или укажите verify-full.
postgres-file = Не читается файл, на который в адресе PostgreSQL указывает { $name }.
postgres-unreachable = Нет связи с PostgreSQL: { $cause }
cause-no-tls = сервер не поддерживает TLS, а sslmode в адресе его требует
cause-small-pool = пулер должен давать каждому процессу { $count } соединений
cause-old-workers = базу пора обновить, но сначала остановите все процессы «Колоды» 1.0
