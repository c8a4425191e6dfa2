### The demo's page.

demo-title = Koloda demo
demo-hint = The real bot on a pretend Telegram. Pick a game in the group, or type @koloda_bot in Anna and Boris’s own chat.
demo-playing-as = You are
demo-language = Language
demo-group = Friday cards
demo-group-tab = Group
demo-private-tab = Private chat
demo-message = Message or /command
demo-send = Send
demo-start = Start
demo-ok = OK
demo-picture = Picture of the table
demo-offline = The demo has stopped. Run it again and reload.
demo-players = Anna, Boris, Vera, Grandma Rose, Dan, Eve, Uncle Fred, Gleb
demo-letters = a-z
demo-live-table = Live table
demo-open-app = Open App
demo-allow = Allow Koloda to message you?
demo-close = Close
demo-share = Send the link to
demo-shared = link sent. To open it, switch to them at the top of the page.
demo-type-the-name = Type @koloda_bot
demo-via = via
demo-pick-chat = Choose a chat
demo-reply = Reply
demo-cancel-reply = Cancel the reply
