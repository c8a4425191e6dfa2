### The live table. The page itself has those that begin with "page".

button-open-table = Open table
live-no-table = No game here just now
live-waiting = When someone starts a game in the chat, it will appear here.

page-title = Koloda
page-connecting = Connecting…
page-reconnecting = Connection lost. Trying again…
page-unknown-person = Close this and tap Open table in the chat again.
page-unknown-link = This link no longer works. Send /table in the chat for a new one.
page-opened-elsewhere = You have opened the table somewhere else.
page-not-served = This bot is private. Ask its owner for access.
page-unconfirmed = I couldn’t check that you’re in this group. Tap Join there, or try again later.
page-full = There’s no room at the live table just now. You can play on in the chat.
page-expired = Telegram has reopened an old window. Close it rather than minimise it, then tap Open table again. If that doesn’t help, restart Telegram. You can play on in the chat.
page-broken = The table can’t be shown here. Close it and play on in the chat.
page-results = Results
page-rules = Rules
page-ok = Got it
page-back = Back
page-hand = Your cards
page-players = Players
page-table = On the table
page-trumps = Trumps
page-joker = Joker
page-suit-s = spades
page-suit-h = hearts
page-suit-d = diamonds
page-suit-c = clubs
page-playable = can be played
