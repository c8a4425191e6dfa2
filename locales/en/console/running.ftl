### Starting the bot, and reaching Telegram.

starting = Koloda { $version }, with its data in { $place }
stopped = Stopped
add-to-group = To add the bot to a group, open { $url }
is-running = @{ $username } is running, by long polling
is-running-by-webhook = @{ $username } is running, by webhook on { $address }
live-table-at = The live table is at { $url }, from { $address }
live-table-off = The live table, which shows a game as cards on felt, is off. `{ COMMAND("setup") }` turns it on, and docs/live-table.md says more.
new-database = This is a new, empty database. If there should be games in it, stop the bot and check BOT_DATABASE and its volume.
no-pictures = Tables are shown as text, since Pillow does not load ({ $cause }). For pictures, install the libraries that it needs and restart. On Raspberry Pi OS, Debian or Ubuntu: sudo apt install python3-pil
demo-started =
    Koloda's demo is at { $url } (Ctrl-C stops it).
    For a bot of your own, run `{ COMMAND("setup") }`.

cannot-listen = Cannot listen on { $address }: { $cause }. Choose another { $name }.
cause-address-in-use = it is already in use
cause-foreign-address = that is not an address of this machine
cause-denied = permission denied
cause-no-network = the network is unreachable
cause-no-ipv6 = this machine has no IPv6
cause-no-host = no such host
demo-port = Cannot listen on port { $port }. Choose a free one from 1024 to 65535 with --port.

bad-token = Telegram rejected BOT_TOKEN. Copy it again from @BotFather, and if BOT_API_URL is set, check that too.
second-copy = Another copy of the bot is running with the same BOT_TOKEN. Stop that copy, or give this one a token of its own.
telegram-refused = Telegram refused: { $said }. Check { $names }.
telegram-asks-to-wait = Telegram asks us to wait: { $said }
telegram-unreachable = Telegram cannot be reached: { $cause }. Check the network, and BOT_API_URL if it is set. Where Telegram is blocked, BOT_PROXY must name a working proxy.
will-retry = { $trouble } The bot will keep trying.

cause-dns = its name was not found in DNS
cause-tls = TLS failed, as when the system's date is wrong or something is in between
cause-proxy-refused = the proxy in BOT_PROXY refused, perhaps over its password
cause-proxy-silent = the proxy in BOT_PROXY does not answer
cause-no-connection = no connection was made in time
cause-refused = connection refused
cause-cut = the connection was cut
cause-no-answer = no answer in { $seconds } s
cause-not-telegram = the answer is not Telegram's
