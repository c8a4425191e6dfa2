### The games: names, rules, options, moves and refusals.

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
rules-in-force = <b>In force</b>
house-rules = House rules:
see-house-rules = ⚠️ House rules: /rules
no-house-rules = Standard rules
length-quick = Quick
length-classic = Classic
length-long = Long
preset-standard = Standard
level-random = Easy
level-normal = Normal
level-hard = Hard

illegal-game-over = This game is over.
illegal-no-such-move = That isn’t a move in this game.
illegal-not-in-hand = You don’t have that card.

# A `choice` is the label of a button; an `option` states the rule. An `alias` is another name
# that people may type. A `gist` is a pop-up of at most 200 characters.
choice-deck = { $value } cards
option-deck = A pack of { $value } cards
choice-max_tricks = Up to { $value } tricks
option-max_tricks = After { $value } tricks, the cards are counted

## Mau-Mau

game-maumau = Mau-Mau
alias-maumau = mau, mao mao
gist-maumau = Match the top card’s suit or rank. A jack goes on anything and calls a suit. Nothing fits? Draw one. Cards left in hand are penalty points. Fewest points wins.
intro-maumau =
    💡 Match the top card’s suit or rank: tap a ✅ card.
    A jack goes on anything and calls a suit.
    Get rid of your cards first: leftovers cost points.
rules-maumau =
    Be first to get rid of your cards. On your turn, play one card of the top card’s suit or rank.

    A <b>jack</b> goes on anything, and you call the suit that must follow. If nothing fits, draw one card: play it if it fits, or else the turn passes.

    When someone goes out, the others score their hands as penalty points: ace 11, king 4, queen 3, jack 2, the rest their number. When the match ends, the lowest total wins.
maumau-top = On top: <b>{ $card }</b> · { $stock } in the stock
maumau-called = Called suit: <b>{ $suit }</b>
maumau-owed = ⚠️ Add a seven, or draw { $count }
maumau-reversed = 🔄 Play is going backwards
maumau-reset = {"     "}🎯 Exactly on the target, so back to 0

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

## Kings and Aces

game-kings = Kings and Aces
alias-kings = kings & aces, aces
gist-kings = Lay cards on one pile in turn. After a king the opponent pays 2 cards, after an ace 3, and its owner takes the pile. Gather every card to win.
rules-kings =
    A game of pure luck for two. Each player has a shuffled pack, face down, and they lay their top cards on one pile in turn.

    After a <b>king</b> the opponent pays two cards, after an <b>ace</b> three. Its owner then takes the pile and leads. A king or ace among the paid cards does nothing.

    Whoever gathers every card wins. <b>Flip</b> plays one trick; <b>Auto</b> plays on by itself.
kings-lot = { $name } wins the lot and leads.

event-take = { $name } takes { $count } cards with { $card }
event-take-rest = { $name } takes the last pile

preset-beggar = Beggar-my-neighbour
choice-shared_pack = One pack between two
option-shared_pack = { $value ->
    [true] One pack of 52, half each
   *[false] A whole pack each
}
choice-all_courts = Jacks and queens cost too
option-all_courts = { $value ->
    [true] Jack, queen, king and ace cost 1, 2, 3 and 4 cards
   *[false] Only kings and aces cost cards
}
choice-counter = A paid card can strike back
option-counter = { $value ->
    [true] A paid card that has a cost cancels the debt, and the other player pays
   *[false] Paid cards do nothing
}
choice-giveaway = Giveaway
option-giveaway = { $value ->
    [true] Giveaway: whoever loses their cards wins
   *[false] Whoever gathers the cards wins
}

## War

game-war = War
alias-war = battle, drunkard
gist-war = Everyone turns up a card, and the highest takes them all. If it’s a tie, those players turn up another. Run out and you’re out. The last one in wins.
rules-war =
    A game of pure luck for any company. Everyone turns up their top card, and the highest rank takes them all. Suits don’t matter; jokers beat aces.

    Players tied for highest turn up another card, until one is higher. Anyone without enough cards for that is out.

    Run out of cards and you’re out; the last one in wins. <b>Flip</b> plays one trick; <b>Auto</b> plays on by itself.
war-dealt = The cards are dealt.
war-tie-break = Tie-break: { $cards }
war-walkover = A tie, with too few cards to break it.

event-drop-out = { $name } is out

choice-winners = { $value ->
    [1] One winner
   *[other] Two winners
}
option-winners = { $value ->
    [1] The last player left wins
   *[other] The last two players share the win
}
choice-tie_down = Tie: { $value } face down
option-tie_down = { $value ->
    [0] No cards go face down in a tie-break
    [one] One card goes face down before each tie-break
   *[other] { $value } cards go face down before each tie-break
}
choice-low_beats_ace = The lowest card beats an ace
option-low_beats_ace = { $value ->
    [true] The pack’s lowest rank beats an ace
   *[false] An ace beats every other rank
}

## Hundred

game-hundred = Hundred
alias-hundred = 100, one hundred
gist-hundred = Play any card and add its points to the total: ace 11, king 4, queen 3, jack 2, the rest their number. Whoever takes the total past 100 loses. Exactly 100 is safe.
intro-hundred =
    💡 Tap any card: its points go on the running total.
    Each button shows the total it would make.
    Whoever takes the total past 100 loses.
rules-hundred =
    The whole pack is dealt. On your turn, play any card and add its points to the running total: ace 11, king 4, queen 3, jack 2, the rest their number.

    Whoever takes the total <b>past 100</b> loses. Exactly 100 is safe, so keep your small cards for the end.
hundred-wins = safe
hundred-loses = lost the round
hundred-total = Total: <b>{ $total }</b> of { $limit }

event-add = { $name } plays { $card } → { $count }
event-bust = { $name } goes past 100 with { $card }, making { $count }
event-exact = { $name } makes exactly { $count } with { $card }, and the rest lose

choice-lives = { $value ->
    [one] { $value } life
   *[other] { $value } lives
}
option-lives = { $value ->
    [1] One life each: a single round
   *[other] { $value } lives each; the match ends when someone has none
}
choice-low_cards_zero = 7, 8 and 9 count nothing
option-low_cards_zero = { $value ->
    [true] Sevens, eights and nines count 0
   *[false] Sevens, eights and nines count their number
}
choice-exact_wins = Exactly 100 wins
option-exact_wins = { $value ->
    [true] Exactly 100 ends the round, and everyone else loses it
   *[false] Exactly 100 is safe, and play goes on
}
