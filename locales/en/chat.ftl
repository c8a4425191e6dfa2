### Commands, menus and settings. Texts that can be toasts must not contain tags.

language-name = English
language-aliases = english, eng, английский, англ

greeting =
    👋 Hello! I’m <b>Koloda</b>, and I’ve brought the cards.
    Pick a game, and I’ll lay the table.
welcome =
    👋 Hello! I’m <b>Koloda</b>, and I’ve brought the cards.
    To play with friends, pick a game and send them the link. Or play against the computer, or add me to a group.
choose-game = What shall we play?
unknown-game = I don’t know that game. Here are the ones I do:
unknown-command = I don’t know that command. /help lists the ones I do.
talk-in-private = Only I can hear you in here 🙂 Write in the group so that everyone does. /hand brings back your cards.
talk-alone = I’m better at cards than at talk 🙂 /hand brings back your cards, and /help has the rest.
help =
    <b>How to play with Koloda</b>
    Send /play and pick a game. In private, tap <b>Invite</b> to send friends the link. In a group, everyone taps <b>Join</b>. Your cards come to our private chat.

    /play — start a game
    /hand — send my cards again
    /table — bring the table down here
    /rules — the rules in force
    /leave — leave the game
    /break — take a break
    /kick — remove a player
    /stop — stop the game
    /stats, /top — who’s winning
    /stats with a name — you against them
    /replay — check that the deal was fair
    /settings, /language, /privacy

    👑 host · 💤 away · 😴 asleep · 🚪 left · ⏰ out of time

command-play = Start a game
command-hand = Send my cards again
command-table = Show the table
command-rules = Rules of the games
command-leave = Leave the game
command-break = Take a break
command-kick = Remove a player
command-stop = Stop the game
command-stats = My results
command-top = The group’s best players
command-replay = Check that the deal was fair
command-settings = Settings
command-language = Language · Язык
command-privacy = What is stored about me
command-help = Help

## Buttons. Each gets its emoji in bot/telegram/screens/buttons.py.

button-join = Join
button-join-late = Join
button-im-in = I'm in
button-arrive = Let the bot message me
button-call = Call players
button-change-sides = Change sides
button-invite = Invite
button-new-link = New link
button-menu = More
button-clock = Turn time
button-remind = Remind
button-explain = What now?
button-no-tips = Turn the tips off
button-hint = Hint
button-asleep = Asleep
button-awake = I’m up
button-how-cards-lay = How the cards lay
button-same-deal = Same deal
button-record = The whole record
button-kick = Remove a player
button-leave = Leave
button-add-computer = Add computer
button-remove-computer = Drop computer
button-options = Options
button-more-options = House rules
button-rules = Rules
button-start = Start
button-back = Back
button-my-hand = My hand
button-play = To my cards
button-flip = Flip
button-auto = Auto
button-pause = Pause
button-finish = To the result
button-break = Break
button-stop = Stop
button-close = Close
button-to-group = To the group
button-resume = Resume
button-im-back = I'm back
button-rematch = Rematch
button-new-game = New game
button-another-game = Another game
button-redeal = Deal again together
button-agree = I agree
button-no = No
button-withdraw = Withdraw
button-let-back = Let back
button-forget-me = Forget me
button-add-to-group = Add me to a group

## Settings

which-language = Which language?
language-set = English it is.
group-settings =
    ⚙️ <b>This group’s settings</b>
    Time for a turn, unless a table chooses its own: <b>{ $turn }</b>. When it runs out, the computer makes the move.
personal-settings =
    ⚙️ <b>Your settings</b>
    The language is for your cards and pop-ups; each group has its own.
setting-pictures = A picture above the table
setting-admins_only = Only admins change these
setting-silent = Silent turns
setting-auto_draw = Draw for me when nothing fits
setting-callable = Mention me in “Call players”
setting-tips = Tips in my first matches
saved = Saved
clock-waits = That is for new tables. A match keeps the time that it was dealt with.
seconds = { $count } s
minutes = { $count } min
hours = { $count } h

privacy =
    🔐 <b>What I store</b>
    • Your Telegram ID (not your phone number), name, language and settings.
    • The games you are in. Finished ones are deleted after 30 days.
    • Which groups you have played in and when, and your label in each chat, such as “Anna 2”.
    • Your counts of matches, wins, losses and points, and who finished ahead of whom.

    I keep none of your messages. My owner may keep backups, which hold all of this as it was.

    <b>Forget me</b> deletes all this, except from backups, and gives your seats to the computer. Messages already in chats stay. If you were removed from a table, your ID stays there so that this still holds.
confirm-forget = Forget you for good? Your results will be gone, and can’t be brought back.
confirm-stop = Stop this game? It won’t count.
forgotten = Done. I have forgotten you.

## Refusals

old-button = That button is out of date. /table shows the current game.
no-table = There’s no game here just now.
which-table = At which table?
nobody-by-that-name = Nobody by that name is at the table. Write it as the table shows it, or send the command by itself.
no-hand = You have no cards just now.
hand-needs-private-chat = I can’t write to you yet. Tap “To my cards” under the table to open our chat.
groups-only = That works in a group.
send-it-in-group = Your game is in the group, so send that command there.
anonymous = I can’t tell who is writing. Use the buttons, or post under your own name.
host-only = Only the host 👑 or an admin can do that.
not-your-menu = That’s for whoever opened it, or an admin, to close.
settings-are-for-host = While a table is open, only its host 👑 or an admin can change that.
settings-are-for-admins = Only an admin can change that.
slow-down = That’s too fast for me. Give it a few seconds.
too-many-requests = That’s a lot at once. Please try again in a moment.
too-many-tables = You’re already at { $count } tables. Leave one of those games first.
not-served = This bot is private. To get access, give its owner this chat’s id: { $id }
command-too-old = I was offline when that command came. Send it again if you still want it.
try-again = I couldn’t check that just now. Please try again.
mishap = Something went wrong. Please try again.
table-set-aside = 😞 Something went wrong with this table, and I’ve had to close it. Sorry! The match won’t count.
