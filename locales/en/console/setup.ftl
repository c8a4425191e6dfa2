### The questions of `koloda setup`. Lines are kept under 80 characters.

yes-words = y yes
no-words = n no
usually-yes = (Y/n)
usually-no = (y/N)
yes-or-no = Please answer yes or no.
nothing-changed = Nothing was changed.

setup-welcome =
    Koloda's setup has three steps. Nothing is saved until the end,
    and Ctrl-C stops it.
setup-turn-on = Turn it on?

setup-token-steps =
    1. The token
    Open https://t.me/BotFather and send /newbot. Give your bot a name, and a
    username that ends in "bot". BotFather answers with a token, which is the
    bot's password. Paste it here, or its whole message; it will not be shown.
setup-token-kept = There is a token already. To keep it, press Enter.
setup-token = Token:
setup-no-token = There is no token in that. It looks like 1234567890:AAH4k-x… Ctrl-C stops.
setup-checking = Asking Telegram…
setup-token-rejected = Telegram does not know that token. Copy it again; /token to BotFather shows it.

setup-proxy-steps =
    Telegram cannot be reached: { $cause }.
    If it is blocked where you are, give the address of a SOCKS5 or HTTP proxy:
        socks5://user:password@host:1080
        http://127.0.0.1:8118
    An MTProto proxy, which Telegram's apps use, does not work for a bot.
setup-proxy-drop = To try without the proxy that is set, answer { $answer }
setup-proxy = Proxy (hidden; Enter stops):
setup-bad-proxy = It must begin with socks5:// or http:// and end with a port, as above.
setup-unchecked = The token could not be checked, so nothing was changed. Once there is a way to Telegram, run `{ COMMAND("setup") }` again.

setup-live-offer =
    2. The live table
    It opens over the chat and shows the game as cards on felt. It needs a
    public address, which is free and takes about ten minutes. The chat works
    without it, and you can come back for it later.
setup-live-keep = It is on. Keep it?
setup-on-a-server = Is this a server with Docker, and not a computer at home?
setup-funnel-steps =
    Install Tailscale from https://tailscale.com/download and sign in. Then, in
    another terminal (on Linux, with sudo), run
        tailscale funnel --bg { $port }
    and follow its link if it gives one. It prints an address ending in ts.net.
    docs/live-table.md has the recipe in full.
setup-caddy-steps =
    Take a free name at https://www.duckdns.org, and set its IP address to this
    server's. Ports 80 and 443 must be open. If the bot has run here outside
    Docker, stop it; docs/live-table.md says how to bring its games along.
setup-bad-address = That will not do. It looks like my-pc.tail1234.ts.net or cards.duckdns.org
setup-funnel-off = If you made a funnel for it, close that too: tailscale funnel reset
setup-caddy-off = Stop Caddy too: docker compose rm --stop caddy
setup-live-address = The address (Enter leaves it off):
setup-live-address-kept = The address (Enter keeps { $url }):

setup-inline-offer =
    3. Inline mode
    It lets people start a game in any chat, by typing @{ $username }.
setup-inline-steps =
    Send /setinline to https://t.me/BotFather, choose @{ $username }, and
    give it a hint for people to see, such as: Pick a game
setup-press-enter = Press Enter when that is done.
setup-inline-not-yet = Telegram does not show it as on yet. Once it does, the bot notices by itself.

setup-saved = The settings are saved in .env. Keep that file to yourself.
setup-overridden = { $name } is set in the environment too, and that wins over .env. Remove it there.
setup-check-later =
    Once the bot is running, this checks the live table's address:
        { $command }
setup-done =
    Your bot is { $url }
    Start it, or restart it if it is running, with:
        { $command }
