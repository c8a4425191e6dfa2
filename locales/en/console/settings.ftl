### What is wrong with the settings, and how to mend it.

no-token = BOT_TOKEN is not set. Run `{ COMMAND("setup") }`, which says how to get one from @BotFather, or try `{ COMMAND("demo") }`, which needs none.
env-txt = .env.txt is not read. Notepad adds .txt to a name, and Windows may hide that ending.
env-txt-alone = { env-txt } Rename it, in PowerShell or any terminal: mv .env.txt .env
env-txt-beside = { env-txt } Copy the lines that you need from it into .env, and delete it.
more-faults = { $fault } `{ COMMAND("doctor") }` lists the other faults.

env-line = Line { $number } of .env
environment = The environment

env-missing = .env is a broken link or an empty folder. Put the file there, or remove it.
env-unreadable = Cannot read .env: { $cause }. Check its permissions.
env-unwritable = Cannot write .env: { $cause }. Check the permissions of this folder.
env-too-big = .env is over { $limit } bytes. Keep only settings in it.
env-not-text = .env is not text that can be read. Save it as UTF-8.
env-utf-16 = Some of .env is in UTF-16, which PowerShell writes when it adds a line with >>. Type those lines again in an editor and save the file as UTF-8, or delete it and run `{ COMMAND("setup") }`.
env-expands = { $where } expands past { $limit } characters. Use fewer {"${NAME}"}s.
line-unreadable = { $where } cannot be read. Write it as NAME=value, and close any quote.
line-uses-unset = { $where } uses { $reference }, which is not set. Set it first.
second-value = { $where } gives { $name } a second value. Keep one of its lines.
misspelt = { $where } sets { $name }, which is no setting. Did you mean { $meant }?
allow-list-differs = BOT_ALLOWED_CHATS has one value in the environment and one in .env. Keep one.
allow-list-blank = BOT_ALLOWED_CHATS comes out blank. Set it to group ids, or to `all`.
needs-secret = BOT_WEBHOOK_URL needs BOT_WEBHOOK_SECRET. Set it to { expected-bot-webhook-secret }.
same-port = BOT_LISTEN and BOT_METRICS_LISTEN are the same. Give each its own port.

ignored = { $name } is no setting, and is ignored. Did you mean { $meant }?
unused = { $name } is not used. To use it, put { $line } in .env.
unused-port = { unused } That opens only with a webhook or the live table; for health checks alone, set BOT_METRICS_LISTEN.

invalid = { $name } is not valid. Set it to { $expected }.
expected-bot-token = the token from @BotFather, like 123456:AbC
expected-bot-database = a file's path, or a URL like postgresql://user:password@host/database. Only {"${NAME}"} and {"${NAME:-default}"} are expanded, and only in .env
expected-bot-api-url = a scheme, host and port, like http://127.0.0.1:8081
expected-bot-proxy = http://host:port or socks5://host:port
expected-bot-allowed-chats = group ids with commas between, like -1001234,-1005678
expected-bot-language = { $languages }
expected-bot-turn-seconds = a whole number from 30 to 86400
expected-bot-calls-per-second = a whole number from 1 to 100000
expected-bot-webhook-url = the public URL, like https://example.org/koloda
expected-bot-webhook-secret = up to 256 of A-Z a-z 0-9 _ -
expected-bot-web-url = the page's public https:// address, like https://example.org/. Telegram refuses a host with no dot in it
expected-bot-listen = host:port, like 127.0.0.1:8080
expected-bot-metrics-listen = host:port, like 127.0.0.1:9090
expected-bot-log-level = debug, info, warning or error
