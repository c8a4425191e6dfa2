### What the games share. Each has a file in games/, whose keys are its own and win over these.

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
illegal-out-of-turn = It isn’t your turn.
illegal-no-such-move = That isn’t a move in this game.
illegal-not-in-hand = You don’t have that card.

# A `choice` is the label of a button; an `option` states the rule. An `alias` is another name
# that people may type. A `gist` is a pop-up of at most 200 characters.
choice-deck = { $value } cards
option-deck = A pack of { $value } cards
choice-max_tricks = Up to { $value } tricks
option-max_tricks = After { $value } tricks, the cards are counted
