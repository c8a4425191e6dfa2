### What the games share. Each has a file in games/, whose keys are its own and win over these.
### A game's texts may depend on any of its options. `rules` and `short-rules` have a sentence to a line,
### and the pop-up keeps as many of the short rules as fit in 200 characters. A `choice` is the label of
### a button, and an `option` states the rule. An `alias` is another name that people may type.
### A `brief` is an `event` in a few words.

rank-J = J
rank-Q = Q
rank-K = K
rank-A = A
rank-JOKER = JOKER
suit-S = spades
suit-H = hearts
suit-D = diamonds
suit-C = clubs

which-rules = Which game’s rules?
games-in-order = hearts, eights, maumau, durak, 101, thousand, hundred, war, kings
house-rules = This time:
see-house-rules = ⚠️ House rules: /rules
see-preset = ⚠️ We’re playing { $preset }: /rules
see-rules = More: /rules
preset-standard = Standard
level-random = Easy
level-easy = Easy
level-normal = Normal
level-hard = Hard

illegal-game-over = This game is over.
illegal-out-of-turn = Not yet: it’s { $name } to play.
illegal-no-such-move = That isn’t a move in this game.
illegal-not-in-hand = You don’t have that card.
explain-waiting = It’s not your turn, so there’s nothing to do yet. I’ll mark your cards when it is.
explain-turn = It’s your turn: tap a marked card.
explain-draw = Nothing fits, so tap Draw.
explain-may-draw = Tap a marked card. Or tap Draw, which you may do even though a card fits.
explain-drawn = The card that you drew fits. Play it, or keep it and end your turn.
effect-wild = you name the suit
effect-skip = { $name } misses a turn
bubble-by-clock = Out of time

choice-deck = { $value } cards
option-deck = A pack of { $value } cards

## Games without choices

length-quick = 30 tricks
length-classic = To the end
length-full = To the end
choice-max_tricks = Up to { $value } tricks
option-max_tricks = After { $value } tricks, the cards are counted
capped = All { $max_tricks } tricks are played, so the cards were counted.

## Mau-Mau and its kin

top = On top: <b>{ $card }</b>
called = On top: { $card } · wanted: <b>{ $suit }</b>
one-card = ❗ { $names } { $count ->
    [one] has
   *[other] have
} one card left!
penalty = penalty { $count }
in-all = total { $count }
scores-in-brief = <b>Penalty:</b> { $players }
reset = 🎯 { $name } is exactly on the target, so back to 0!
move-draw = 📥 Draw
pick-target = 👆 <b>{ $card }: which suit do you call?</b>
rank-name = { $rank ->
    [rJ] a jack
    [rQ] a queen
    [rK] a king
    [rA] an ace
    [r10] a ten
    [r9] a nine
    [r8] an eight
    [r7] a seven
    [r6] a six
    [r5] a five
    [r4] a four
    [r3] a three
   *[r2] a two
}
event-lay = { $name } plays { $card }
brief-lay = { $name } { $card }
event-call = { $name } plays { $card } and calls { $suit }
bubble-call = { $suit }
bubble-draw = +{ $count }
bubble-skip = Misses a turn
bubble-nothing-to-draw = Misses a turn
bubble-one-card = One card!
bubble-out = Out!
brief-call = { $name } { $card } → { $suit }
event-draw = { $name } draws { $count ->
    [one] a card
   *[other] { $count } cards
}
event-nothing-to-draw = { $name } passes: the stock is empty
event-skip = { $name } misses a turn
event-out = { $name } plays their last card: { $card }
event-round-too-long = A thousand moves! The round is over, and everyone scores
illegal-suit-was-called = The call is { $suit }, so you need that suit.
illegal-only-drawn-card = After drawing, only the card you drew can be played.
illegal-must-play = You have a card that fits, so you can’t draw.
illegal-already-drew = You’ve already drawn a card this turn.
illegal-call-a-suit = Call a suit.
choice-hand = { $value } cards each
option-hand = { $value } cards each
goal = Get rid of your cards first: any that are left cost points.
effect-reverse = play turns round, and { $name } is next
reversed = 🔄 Play is going backwards
bubble-reverse = Reverse!
move-pass = ⏭ Keep it
event-pass = { $name } passes
event-reverse = The direction changes
brief-reverse = 🔄
event-out-doubling = { $name } goes out on { $card }, so the others’ penalties are doubled
illegal-jack-on-jack = House rule: no jack on a jack.
illegal-cannot-pass = You can’t pass now.
choice-target = { $value ->
    [1] 1 round
   *[other] To { $value }
}
option-target = { $value ->
    [1] A single round
   *[other] We play to { $value } penalty points
}

## Games with tricks

this-trick = On the table: { $cards }
taken-trick = Trick to <b>{ $name }</b>: { $cards }
last-deals-trick = Last trick to { $name }: { $cards }
you-were-given = You were given { $cards }
your-lead = 🟢 <b>Your lead!</b>
no-change = no points
event-trick = { $name } takes the trick{ $count ->
    [0] {""}
    [one] : { $count } point
   *[other] : { $count } points
}
brief-trick = trick to { $name }
event-last-trick = The last trick plays itself
illegal-follow-suit = You must follow suit, and you have { $suit }.
