### The doctor's findings. Each begins with its subject.

verdict-ok = ok
verdict-note = note
verdict-fail = FAIL
all-is-well = All is well.
problems = Problems to mend: { $count }.
about = { $subject }: { $text }

## This machine

about-settings = Settings: { $text }
settings-read = Settings: all can be read
readers =
    { $who ->
       *[anyone] anyone
        [group] a group
    }
secrets-readable = Secrets: { readers } here can read { $path }. Run: chmod 600 { $path }
address-free = { $name }: is free
address-ours = { $name }: the running bot has it
webhook-port = BOT_WEBHOOK_URL: Telegram takes only https://, on port 443, 80, 88 or 8443.
serves-anyone = Serves: anyone; BOT_ALLOWED_CHATS would narrow that
serves-only = Serves: only { $chats }
serves-a-person = { serves-only }. An id with no minus is a person's
pictures-on = Pictures: can be drawn
pictures-off = Pictures: { no-pictures }

about-database = Database: { $text }
database-new = Database: { $place } will be set up on start
database-sound = Database: { $place } is sound
database-old = Database: { $place } will be upgraded on start
database-readable = { $state }, but { readers } here can read it until the bot starts. Run: chmod 600 { $place }
database-away = Database: { $cause }. Check BOT_DATABASE, and that its server is up and has room.
database-strange = Database: It does not open here ({ $cause }). Please report this line.
so-far = So far: groups { $groups }, players { $players }, open tables { $tables }

## Telegram

telegram-reached = Telegram: reached
telegram-by-proxy = Telegram: reached through BOT_PROXY
about-token = Token: { $text }
token-good = Token: it is @{ $username }'s
token-rejected = Token: { bad-token }
groups-on = Groups: add it at { $url }
groups-off = Groups: The bot may not join groups. Send /setjoingroups to @BotFather and choose Enable.
inline-on = Inline mode: @{ $username } lists the games in any chat
inline-off = Inline mode: It is off, so nobody can start a game by typing the bot's name in another chat. Send /setinline to @BotFather to switch it on.
webhook-none = Webhook: none, so the bot polls
webhook-not-yet = Webhook: not registered yet; the bot does that on start
webhook-working = Webhook: registered, with nothing held up
webhook-foreign = Webhook: Updates go to a webhook at { $host }, which is not BOT_WEBHOOK_URL. Starting the bot takes them over, so first stop anything else that uses this token.
webhook-failing = Webhook: Telegram cannot deliver updates: { $said }. Check that the bot is running, and that your TLS proxy passes BOT_WEBHOOK_URL on to BOT_LISTEN.

## The live table

about-page = Live table: { $text }
page-off = Live table: It is off, so nobody sees the game as cards on felt. `{ COMMAND("setup") }` turns it on, and docs/live-table.md says more.
page-answers = Live table: its page and socket answer at { $url }
page-silent = Live table: { $url } does not serve it: { $cause }. The bot must be running, and your tunnel or proxy must pass that address, with WebSockets, on to BOT_LISTEN.
page-redirects = { $url } redirects to { $target }. Set BOT_WEB_URL to the address that serves the page itself, with no redirect or login in front of it.
main-app-on = Mini App: BotFather has one, whose URL must be { $url }
main-app-off = Mini App: A group's Open table goes by way of the private chat. To save that tap, choose in @BotFather /mybots, this bot, Bot Settings, Configure Mini App, and give it { $url }

## The trial in a chat

try-hand = A hand with coloured buttons and a countdown
try-edit = An edit
try-picture = A picture
try-new-picture = A new picture in its place
try-old-picture = The first picture reused
try-caption = A new caption
try-file = A file
try-open-table = The Open table button
try-delete = A delete
not-tried = { try-open-table }: not tried, since it works only in a private chat. Give --send your own id.
accepted = { $subject }: accepted
accepted-as =
    { accepted } as message { $id }; colours { $colours ->
       *[True] kept
        [False] dropped
    }, countdown { $countdown ->
       *[True] kept
        [False] dropped
    }
refused = { $subject }: Telegram said: { $said }. { $remedy }
remedy-shut-out = Add the bot to that chat and let it write; /id there gives the id.
remedy-topic-shut = Open the group's General topic, or try another chat.
remedy-migrated = The group has a new id, which /id there gives.
remedy-no-photos = Let the bot send photos there, or its tables will be text.
remedy-flood = Turn slow mode off, or try again when the chat is quiet.
remedy-network = Check the network and try again.
remedy-web-url = Check BOT_WEB_URL.
remedy-rights = Check the bot's rights in that chat. If they are in order, please report this line.
