### The lobby, the table, the hand and the results.

title = <b>{ $game }</b>
table-number = Table { $number }
robot-names = Chip, Bolt, Pixel, Byte, Turbo, Laser, Radar, Modem, Diode, Proton, Neon, Sonar
nameless = Player
finished = out

cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}

## The lobby

lobby-title = <b>{ $game }</b> · who’s in?
lobby-players = At the table: { $count } of { $most }
lobby-arriving = ⏳ { $names }, one step to go: tap <b>Join</b>, then <b>Start</b> in my private chat.
lobby-asked = ❔ Yet to answer: { $names }
lobby-larger-pack = The pack is larger so that there are cards for everyone.
lobby-level = Computers: { $level }
next-level = 🤖 Computers: { $level } ▸
more-rules = More rules ({ $page }/{ $pages }) ▸
lobby-minutes = ⏱ About { $count } min
lobby-hours = ⏱ About { $count } hours
lobby-days = ⏱ About { $count } days
lobby-turn = { $length } · { $turn } a turn
lobby-no-clock = ⏱ No clock: everyone moves when they can
choose-clock = <b>How long is a turn?</b> Now is for playing at one sitting, and All day for looking in now and then.
clock-now = Now
clock-daytime = All day
clock-none = No clock
calling-players = 📣 { $names }, fancy a game? We’re playing { $game }!
join-first = Join the game first.
already-called = Everyone has been called already.
call-too-soon = I called people only a moment ago. I can do it again in { $minutes } min.
nobody-to-call = I don’t know anyone else to call yet.
lobby-needs-more = { $count ->
    [one] One more player is needed. A computer will do.
   *[other] { $count } more players are needed. Computers will do.
}
teams-need-more = { $count ->
    [one] The sides need one more player. A computer will do.
   *[other] The sides need { $count } more players. Computers will do.
}
sides-changed = You’ve changed sides.
sides-swapped = 🔄 { $name } has swapped seats with you, so the sides have changed.
against = { $mark } against { $names }
sides = 🤝 { $first } against { $second }
partners = 🤝 Your { $count ->
    [one] partner
   *[other] partners
}: { $names }
lobby-ready = Everyone here? Tap <b>Start</b>.
lobby-invite = Tap <b>Invite</b> to send friends the link, or <b>Start</b> to play the computer.
invitation = Come and play { $game } with me! Tap the link, then Start.
lobby-waits = When everyone’s here, { $name } will deal.
are-you-in = The next match is about to begin. Are you in?

seated = You’re in! Your cards will come to our private chat.
seated-by-link = You’re in! Your cards will come here as soon as the game starts.
seated-here = You’re in!
join-here = There’s a seat for you.
join-match-here = Tap <b>Join</b> to play in the next match.
one-step-to-go = Your seat is waiting. First let me message you, so that I can tell you when it’s your turn.
join-in-group = To play, tap Join in the group.
join-by-link = To play, ask a player for the link.
already-seated = You’re already at the table.
not-seated = You’re not playing at this table.
table-full = Sorry, all { $seats } seats are taken.
table-full-or-another = This table is full, but there’s room for another. Pick a game from the list below.
lobby-already-open = Players are already gathering here for { $game }. Tap Join to play too.
all-tables-taken = All { $count } tables here are taken. Join one for its next match, or wait for a game to end.
hosting-too-many = The host has { $count } tables here already, and one of them has to end first.
menu-just-sent = I’ve just sent the list of games. Pick one there.
table-is-over = This game is over.
already-started = The cards have already been dealt.
start-is-for-host = The host 👑 starts the game. If nothing happens for two minutes, any player can.
still-arriving = Still on their way: { $names }. Tap Start again to deal without them.
nobody-seated = Nobody is seated yet. Tap Join first.
cannot-deal-seats = This game needs at least { $count } players. Wait for more, or add a computer.
cannot-deal-two-winners = A game with two winners needs at least three players.
computers-now = Computers at the table: { $count }
dealt = Dealt! Your cards are in our private chat.
dealt-here = Dealt!
link-not-yours = That link was made for someone else. Tap Join in the group to get your own.
link-expired = That link has expired. Tap Join in the group, or send /play there.
link-void = That link doesn’t lead to a table. Ask your friend for a new one, or open a table of your own.
link-renewed = The old link no longer works. Invite sends the new one.
dropped-by-new-link = The host has changed the link. To play in the next match, ask for the new one.
between-matches = The last match is over, and there’s a place for you in the next.
rematch-is-for-players = The next match is for that table’s players to open. To start your own, send /play.
party-is-over = Everyone has gone home from that table. /play starts a new one.

## Coming and going

welcome-back = Welcome back!
waiting = 🎟 { $names } { $count ->
    [one] is
   *[other] are
} waiting for the next match
waiting-for-next = There’s no seat for you in this match, so I’ve kept you one in the next.
waiting-or-another = I’ve kept you a seat in the next match. Or open another table now: pick a game from the list below.
friend-came = 👋 { $name } has come to play! Deal again for all of you, or finish this match first.
left-table = { $name } leaves the game.
left-match = { $name } leaves the game, and the computer plays on. Join brings the same cards back.
you-left-table = You’ve left the game.
you-left-match = You’ve left the game, and the computer plays on. You can still come back to the same cards.
you-left = You’ve left this game. Tap “I'm back” or Join to come back.
come-back-in-group = You’ve left the group. To play again, go back to it and tap Join there.
computer-has-your-seat = The computer is playing for you. Tap “I'm back” first.
kick-whom = Who should leave the table?
nobody-to-kick = There’s nobody else at the table to remove.
kicked = { $name } has been removed from the table.
kicked-later = { $name } will be removed from the table when this match ends.
removed-already = They have gone, or are being removed already.
host-stays = You’re only standing in for the host, so you can’t remove them.
removed-from-party = You’ve been removed from this table, until its host lets you back.
let-back-whom = Who may come back?
let-back = You’ve been let back to the table. Welcome!
vote-stop = { $by } wants to stop the match. An opponent has to agree.
vote-kick = { $by } wants to remove { $name }. Another opponent has to agree.
needs-an-opponent = That’s for a player who is not on the host’s side, and not the one being removed.
vote-is-open = I’ve asked already, and am waiting for an answer.
vote-refused = The answer is no, so play goes on.
vote-withdrawn = That has been withdrawn, so play goes on.
done = Done

paused = ⏸ Everyone is away, so the game is paused. It will wait for a day.
closed-stopped = The game has been stopped.
closed-idle = Nobody started the game, so I’ve put the cards away.
closed-abandoned = Nobody came back, so I’ve put the cards away.
closed-everyone-left = Everyone has left, so I’ve put the cards away.
closed-restored = I’ve been restored from a backup, so the cards of this match are no longer a secret. It is closed and won’t count. Sorry!
closed-replaced = This table is closed: a new game has begun.
on-break = ☕ <b>Time for a break!</b>
deadline-break = Play goes on { $when }, or as soon as a player taps <b>Resume</b>.
on-a-break = We’re on a break. Tap Resume first.
break-called = A break it is, for up to an hour.
break-over = Back to the game!
break-too-soon = We’ve only just had a break. Play on for a few minutes first.
no-clock-to-stop = No clock is running, so take your time.
reminded = I’ve reminded them. They have an hour.
reminded-already = I’ve reminded them already, and their hour is running.
nobody-to-remind = There’s nobody to remind just now.
it-is-your-turn = It’s you that everyone is waiting for!
good-night = Sleep well! Your clock is stopped for { $hours } h, or until you play.
you-are-asleep = 😴 Your clock is stopped while you sleep.
slept-already = You’ve had your nine hours for today.
no-more = Nothing more
no-more-noted = I’ll pass for you until these cards leave the table.
heading = <b>{ $game }</b>{ $round ->
    [1] {""}
   *[other] {" "}· round { $round }
}

## The table and the hand

heading-trick = <b>{ $game }</b> · trick { $trick }
heading-trick-of = <b>{ $game }</b> · trick { $trick } of { $limit }
cards-in-brief = <b>Cards:</b> { $players }
in-group = 👥 { $title }
player-line = { $pointer } { $name }{ $marks } — { $holding }
more-players = … and { $count } more
your-turn = 🟢 <b>Your turn!</b>
auto-draw = 📥 Nothing fits, so I’m drawing for you…
auto-pass = Nothing to throw in, so I’m passing for you…
their-turn = 👉 { $name } to play
deadline = ⏳ Auto-move { $when }
deadline-own = ⏳ I’ll move for you { $when }
deadline-offer = ⏳ Play moves on { $when }
within = in { $time }
at-time = { $day } at { $time } UTC
by-clock = ⏰ Out of time: { $move }
missed-turn = One more miss, and the computer takes over from { $name }.
missed-own-turn = ⏰ I had to move for you. One more miss, and the computer takes over until you’re back.
half-time = ⏳ { $names }, it’s your turn in { $game }!
last-call = ⏳ Your turn is nearly up! Here are your cards.
you-drew = You drew { $cards }
cannot-reach = 🔕 I can’t send cards to { $names }. Unblock me and tap <b>To my cards</b>.
group-unreachable = 🔕 I can’t write in the group, but you can finish the game here.
hand-away = 💤 The computer is playing for you.
hand-left = You’re no longer in the game, and the computer is playing your cards.
watching = You’re watching
your-cards = Your cards: { $cards }
you-are-out = Your part in this match is over, so you have no cards.
side-plays-on = You’re out of cards. Your side plays on, and you win or lose with it.
last-round = Round { $round }: { $ending }
chosen-so-far = { $count } of { $wanted }
confirm-chosen = Confirm
choose-more = Choose { $count } more first.
chosen-enough = You have chosen enough. To change a card, tap it to take it back first.
not-your-turn = Not yet: it’s { $name } to play.
stale = That move is already behind us.
stale-their-turn = That move has been made. It’s { $name } to play.
stale-your-turn = Those cards were out of date. Tap again, or send /hand.

ahead = { $count ->
    [one] 🏆 { $names } is in the lead
   *[other] 🤝 Neck and neck: { $names }
}
tricks-unseen = ⏩ { $count } { $count ->
    [one] trick
   *[other] tricks
} went by, and then:
dropped-out = { $names } { $count ->
    [one] is
   *[other] are
} out!
pace-by-hand = Anyone playing can tap <b>Flip</b>.
flip-when-ready = Tap <b>Flip</b>.
pace-auto = ⏩ Playing on by itself…
pace-unattended = ⏩ Nobody was flipping, so it’s playing on by itself…
pace-finish = 🏁 Playing to the end…
flip-too-soon = One flip a second, please.
auto-started = Auto is on
auto-paused = Paused
finishing = Playing to the end…
match-over = 🏁 The match is over
tip = 💡 { $cards }: { $effect }
advice = 💡 { $advice }
tips-off = No more tips. /settings in our chat brings them back.
hint = 💡 The computer would choose: <b>{ $move }</b>
hint-costs = With a hint, this match won’t count. Tap Hint again if you still want one.
hint-coming = One moment…
hint-on-your-turn = Ask when you have a move to make.
dealt-again = The same cards again. This match won’t count.
practice = This was practice, so it doesn’t count.

## Results

round-title = <b>Round { $round } is over</b>
last-trick = The last trick, no. { $trick }:
standings-title = <b>{ $game }</b> · final standings
verdict-winner = 🎉 <b>{ $names } { $count ->
    [one] wins
   *[other] win
}!</b>
verdict-draw = 🤝 <b>It’s a draw!</b>
verdict-no-winner = 🏁 <b>The match is over</b>
chart-title = Penalty points by round
evening-points = <b>Opponents beaten this evening:</b> { $players }
evening-wins = <b>Wins this evening:</b> { $players }
evening-losses = <b>Losses this evening:</b> { $players }
commitment =
    🔒 { $game }: the cards are already fixed, and this code will prove it. After the match, /replay sends a record with the same code.
    <code>{ $hash }</code>
wins-of-matches = won { $count } of { $matches }
points-in-matches = { $count } { $count ->
    [one] point
   *[other] points
} in { $matches } { $matches ->
    [one] match
   *[other] matches
}
points-explained = A point for each person you finish ahead of. War and Kings and Aces have only their own tables.
losses-of-matches = lost { $count } of { $matches }
streak = { $count } in a row

stats-title = 📊 <b>Results</b> · { $name }
stats-with-people = <b>With friends</b>
stats-with-computers = <b>Against computers</b>
stats-empty = No finished matches yet.
duel = 📊 { $name } { $ahead } : { $behind } { $other }
    How often each has finished ahead of the other.
no-duel = You two have no score here yet. To ask about someone, reply to their message with /stats, or add their name as the table shows it.
top-title =
    🏆 <b>The group’s best</b>
    { $game } · { $period }
top-empty = Nothing here yet. Matches against computers alone don’t count.
top-no-points = No points yet. War and Kings and Aces earn none: tap one for its own table. Matches against computers alone don’t count.
all-games = All games
period-month = This month
period-last = Last month
period-all = All time

record-caption =
    { $game } · { $day }
    The record of the match, with every card and move. Its deal code:
    <code>{ $hash }</code>
no-record = There’s no finished match to show. Records are kept for 30 days.
cards-lay-title = <b>{ $game }</b> · how the cards lay
opening-hands = <b>The opening hands</b>
opening-hand = { $name }: { $cards }
sent-privately = I’ve sent it to our private chat.

## Kicks

kicked-for-a-day = { $name } is out of this chat’s games for a day.
banned = An admin has removed you from the group’s games for a day.
banned-by-an-admin = An admin removed them, so only an admin can let them back today.
vote-in-group = 🗳 There’s a vote in the group.
kick-by-name = Buttons don’t recognise anonymous admins. Send the command with the player’s name instead: “/kick name”.
settings-anonymous = Buttons may not recognise an anonymous admin. If they refuse you, turn off “Remain anonymous” for a moment.

## Hold-ups

win-not-counted = No win is counted for { $names }: the computer did the playing.
match-not-counted = This match isn’t counted for { $names }: the computer played their cards.
bot-is-full = All my tables are taken just now. Please try again in a few minutes!
hand-held = Telegram won’t let me update your cards for about { $minutes } min. If your turn runs out meanwhile, the computer moves, and it isn’t a miss.
chat-held = Telegram won’t let me update this chat for about { $minutes } min. Your game is safe.
hands-held = ⏸ Telegram is holding back cards for { $names }. They should get through { $when }.
record-sent-privately = I can’t send files here, so the record has gone to your private chat.
record-needs-private-chat = I can’t send files here. Send /replay in your private chat with me.
