### Mau-Mau

game = Mau-Mau
alias = mau, mao mao
gist = Match the top card’s suit or rank. A jack goes on anything and calls a suit. Nothing fits? Draw one. Cards left in hand are penalty points. Fewest points wins.
intro =
    💡 Match the top card’s suit or rank: tap a ✅ card.
    A jack goes on anything and calls a suit.
    Get rid of your cards first: leftovers cost points.
rules =
    Be first to get rid of your cards. On your turn, play one card of the top card’s suit or rank.

    A <b>jack</b> goes on anything, and you call the suit that must follow. If nothing fits, draw one card: play it if it fits, or else the turn passes.

    When someone goes out, the others score their hands as penalty points: ace 11, king 4, queen 3, jack 2, the rest their number. When the match ends, the lowest total wins.
top = On top: <b>{ $card }</b> · { $stock } in the stock
called = Called suit: <b>{ $suit }</b>
owed = ⚠️ Add a seven, or draw { $count }
reversed = 🔄 Play is going backwards
reset = {"     "}🎯 Exactly on the target, so back to 0

move-draw = 📥 Draw
move-pass = ⏭ Pass
pick-target = Which suit do you call with { $card }?

event-lay = { $name } plays { $card }
event-call = { $name } plays { $card } and calls { $suit }
event-draw = { $name } draws { $count ->
    [one] a card
   *[other] { $count } cards
}
event-nothing-to-draw = { $name } has nothing to draw
event-pass = { $name } passes
event-reverse = The direction changes
event-skip = { $name } misses a turn
event-out = { $name } goes out with { $card }
event-out-doubling = { $name } goes out with { $card }, doubling the penalties
event-round-too-long = A thousand moves! Everyone scores their hand

illegal-suit-or-rank = { $card } is on top. Play the same suit or rank, or a jack.
illegal-suit-was-called = The jack called { $suit }, so you need that suit.
illegal-jack-on-jack = House rule: no jack on a jack.
illegal-cards-owed = House rule: after a seven, add another seven or draw { $count }.
illegal-only-drawn-card = After drawing, only the card you drew can be played.
illegal-must-play = You have a card that fits, so you can’t draw.
illegal-already-drew = You’ve already drawn a card this turn.
illegal-cannot-pass = You can’t pass now.
illegal-call-a-suit = A jack has to call a suit.

preset-german = German
choice-hand = Deal { $value }
option-hand = { $value } cards each
choice-target = { $value ->
    [1] 1 round
   *[other] To { $value }
}
option-target = { $value ->
    [1] A single round
   *[other] The match ends when someone reaches { $value } points
}
choice-seven_draws_two = A seven makes you draw two
option-seven_draws_two = { $value ->
    [true] After a seven, add another, or draw two for each and miss your turn
   *[false] A seven is an ordinary card
}
choice-eight_skips = An eight skips a turn
option-eight_skips = { $value ->
    [true] After an eight, the next player misses a turn
   *[false] An eight is an ordinary card
}
choice-nine_reverses = A nine reverses play
option-nine_reverses = { $value ->
    [true] A nine changes the direction of play
   *[false] A nine is an ordinary card
}
choice-jack_on_jack = A jack can go on a jack
option-jack_on_jack = { $value ->
   *[true] A jack can go on a jack
    [false] No jack on a jack
}
choice-jack_points = Jack costs { $value }
option-jack_points = A jack left in hand costs { $value } points
choice-jack_doubles = Going out on a jack doubles
option-jack_doubles = { $value ->
    [true] Going out on a jack doubles the round’s penalties
   *[false] Going out on a jack doubles nothing
}
choice-free_draw = Draw even if you can play
option-free_draw = { $value ->
    [true] You may always draw, then play that card or pass
   *[false] You draw only when nothing fits
}
choice-exact_resets = The exact target resets to 0
option-exact_resets = { $value ->
    [true] A total exactly on the target goes back to 0
   *[false] A total exactly on the target ends the match
}
