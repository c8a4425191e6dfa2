### The lobby, the table, the hand and the results.

title = <b>{ $game }</b>
robot = Robot { $number }
nameless = Player

cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
no-cards = no cards
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
lives = { $count ->
    [0] no lives
    [one] { $count } life
   *[other] { $count } lives
}

## The lobby

lobby-title = <b>{ $game }</b> · who’s in?
lobby-players = At the table: { $count } of { $most }
lobby-arriving = ⏳ On their way: { $names }. Tap <b>Join</b>, then <b>Start</b> in my private chat.
lobby-larger-pack = The pack is larger so that there are cards for everyone.
lobby-level = Computers: { $level }
lobby-length = About { $minutes } min
lobby-needs-more = { $count ->
    [one] One more player is needed. A computer will do.
   *[other] { $count } more players are needed. Computers will do.
}
lobby-ready = Everyone here? Tap <b>Start</b>.

seated = You’re in! Your cards will come to our private chat.
seated-by-link = You’re in! Your cards will come here as soon as the game starts.
seated-here = You’re in!
already-seated = You’re already at the table.
not-seated = You’re not playing at this table.
table-full = Sorry, all { $seats } seats are taken.
table-already-open = There’s already a table here: { $game }. Join it, or have its host send /stop.
game-already-open = You’re already playing { $game } here. To play something else, send /stop first.
menu-just-sent = I’ve just sent the list of games. Pick one there.
table-is-over = This game is over. /play starts another.
already-started = The cards have already been dealt.
start-is-for-host = The host 👑 starts the game. After two quiet minutes, so can you.
still-arriving = Still on their way: { $names }. Tap Start again to deal without them.
nobody-seated = Nobody is seated yet. Tap Join first.
cannot-deal-seats = This game needs at least { $count } players. Wait for more, or add a computer.
cannot-deal-two-winners = A game with two winners needs at least three players.
computers-now = Computers at the table: { $count }
dealt = Dealt! Your cards are in our private chat.
dealt-here = Dealt!
link-not-yours = That link was made for someone else. Tap Join in the group to get your own.
link-expired = That link has expired. Tap Join in the group, or send /play there.
rematch-is-for-players = A rematch is for those who played. Tap New game instead.

## Coming and going

took-over = You’ve taken over a computer’s seat.
booked = This match is under way, so I’ve kept you a place in the rematch.
welcome-back = Welcome back!
left-table = { $name } leaves the table.
left-match = { $name } leaves, and the computer plays on. Join brings the same cards back.
leave-which-table = You’re at several tables. Send /leave in the group you want to leave.
you-left = You’re no longer at this table. Tap Join to come back.
computer-has-your-seat = The computer is playing for you. Tap “I'm back” first.
kick-whom = Who should leave the table?
nobody-to-kick = There’s nobody else at the table to remove.
kicked = { $name } has been removed from the table.
asked-the-host = You were removed from this table. I’ve asked the host to let you back.
vote-stop = { $by } wants to stop the game. One more player has to agree.
vote-kick = { $by } wants to remove { $name }. One more player has to agree.
needs-another-player = Someone else at the table has to agree.
stop-agreed = Agreed: the game is stopped.
done = Done

paused = ⏸ Everyone is away, so the game is paused. It will wait for a day.
closed-stopped = The game has been stopped.
closed-idle = Nobody started the game, so I’ve put the cards away.
closed-abandoned = Nobody came back, so I’ve put the cards away.
closed-everyone-left = Everyone has left, so I’ve put the cards away.
closed-replaced = This table has made way for a new one.

## The table and the hand

heading-round = <b>{ $game }</b> · round { $round }{ $move ->
    [0] {""}
   *[other] {" "}· move { $move }
}
heading-trick = <b>{ $game }</b>{ $trick ->
    [0] {""}
   *[other] {" "}· trick { $trick }
}
in-group = 👥 { $title }
player-line = { $pointer } { $name }{ $marks } — { $holding }
more-players = … and { $count } more
your-turn = 🟢 <b>Your turn!</b>
their-turn = 👉 { $name } to play
deadline = ⏳ Time runs out { $when }
at-time = at { $time } UTC
cannot-reach = 🔕 I can’t send cards to { $names }. Unblock me and tap <b>Play</b>.
group-unreachable = 🔕 I can’t write in the group, but you can finish the game here.
hand-away = 💤 The computer is playing for you.
hand-left = You’re no longer at the table, and the computer is playing your cards.
your-cards = Your cards: { $cards }
last-round = Round { $round }: { $ending }
gain = { $name } { $gain }
not-your-turn = Not yet: it’s { $name } to play.
stale = The game has moved on.
stale-their-turn = The game has moved on: it’s { $name } to play.
stale-your-turn = The game has moved on. Tap again on your latest cards, or send /hand.

last-trick = Last trick: { $cards }
ahead = 🏆 { $name } is ahead
level = 🤝 It’s level at the top
pace-by-hand = Any player can tap <b>Flip</b>.
pace-auto = ⏩ Playing on by itself…
pace-unattended = ⏩ Nobody was flipping, so it’s playing on by itself…
pace-finish = 🏁 Playing to the end…
flip-too-soon = One flip a second, please.
auto-started = Auto is on
auto-paused = Paused
finishing = Playing to the end…
match-over = 🏁 The match is over

## Results

round-title = <b>Round { $round } is over</b>
round-line =
    { $name } — <b>{ $score }</b>
    {"     "}{ $cards } = { $points }
round-line-empty = { $name } — <b>{ $score }</b>
standings-title = <b>{ $game }</b> · final standings
standings-capped = The trick limit was reached, so the cards were counted.
standings-drawn = It’s a draw!
chart-title = Penalty points by round
today = <b>Today in this group</b>
commitment = 🔒 Deal fingerprint: <code>{ $hash }</code>
digest = 📄 Record fingerprint: <code>{ $hash }</code>
wins-of-matches = { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
} in { $matches ->
    [one] { $matches } match
   *[other] { $matches } matches
}

stats-title = 📊 <b>Results</b> · { $name }
stats-with-people = <b>With people</b>
stats-with-computers = <b>Against computers</b>
stats-line = { $game }: { $score }, streak { $streak }
stats-empty = No finished matches yet. /play starts one.
top-title =
    🏆 <b>The group’s best</b>
    { $game } · { $period }
top-empty = No matches between people yet.
all-games = All games
period-month = This month
period-all = All time

record-caption = A finished match’s record: seed, options and moves. A stopped match has none. To check it, run <code>koloda replay</code> on this file.
record-on-its-way = Sending the record…
record-already-sent = The record is already in this chat. /replay sends the latest again.
record-not-yet = The record stays secret until the match is over.
no-record = There’s no finished match to show. Records are kept for 30 days.

## Kicks

kicked-for-a-day = { $name } is out of this chat’s games for a day, unless the host lets them back.
banned = You’ve been removed from the group’s games for a day, so you can’t open or change one. Tap Join at a table to ask its host to let you back.
kicked-from-table = You’ve been removed from this game and its rematch.
appeal-refused = The host has said no. You can ask again at a later game.
appeal-yes = { $name }, the host has let you back. Welcome!
appeal-no = { $name }, the host has said no for this game.
only-players-vote = Only those who are playing just now have a vote.
kick-by-name = Buttons don’t recognise anonymous admins. Send the command with a name instead: /kick { $name }
settings-anonymous = Buttons may not recognise an anonymous admin. If they refuse you, turn off “Remain anonymous” for a moment.

## Hold-ups

bookings = 🎟 In the rematch: { $names }
bookings-off = 🎟 { $names }, there won’t be a rematch, but do join the next game.
booking-withdrawn = 🎟 Sorry, { $name }: there’s no seat left for you in the rematch after all.
win-not-counted = No win is counted for { $names }: the computer did the playing.
bot-is-full = All my tables are taken just now. Please try again in a few minutes!
hand-held = Telegram won’t let me update your cards for about { $minutes } min. If your turn runs out meanwhile, the computer moves, and it isn’t a miss.
hands-held = ⏸ Telegram is holding back cards for { $names }. They should get through { $when }.
record-sent-privately = I can’t send files here, so the record has gone to your private chat.
record-needs-private-chat = I can’t send files here. Send /replay in your private chat with me.
