### Mau-Mau

game = Mau-Mau
alias = mau, mao mao
pitch = Match the suit or the rank
heading = <b>{ $game }</b> · { $target ->
    [1] one round
   *[other] { $round ->
        [1] {""}
       *[other] round { $round } ·{" "}
    }to { $target }
}
short-rules =
    Match the top card’s suit or rank.
    A jack calls a suit, and goes on anything{ $jack_on_jack ->
        [true] .
       *[other] {" "}but a jack.
    }
    { $seven_draws_two ->
        [true] Seven: draw two.
       *[other] {""}
    }
    { $eight_skips ->
        [true] Eight: miss a turn.
       *[other] {""}
    }
    { $nine_reverses ->
        [true] Nine: reverse.
       *[other] {""}
    }
    { $free_draw ->
        [true] You may always draw.
       *[other] Nothing fits? Draw one.
    }
    Cards left in hand are penalty points, and the fewest wins.
intro = 💡 Tap a ✅ card: the same suit or rank, or a jack. Be first to play them all!
rules =
    Be first to get rid of your cards: you get { $hand }, from a pack of { $deck }. On your turn, play one of the top card’s suit or rank.
    A <b>jack</b> goes on anything{ $jack_on_jack ->
        [true] ,
       *[other] {" "}except another jack,
    } and you call the suit that must follow.
    { $seven_draws_two ->
        [true] After a <b>seven</b>, add another, or draw two for each and miss your turn.
       *[other] {""}
    }
    { $eight_skips ->
        [true] After an <b>eight</b>, the next player misses a turn.
       *[other] {""}
    }
    { $nine_reverses ->
        [true] A <b>nine</b> changes the direction of play.
       *[other] {""}
    }
    { $free_draw ->
        [true] You may always draw a card instead. If it fits, play it or keep it.
       *[other] If nothing fits, draw one card: it is played if it fits, or else the turn passes.
    }
    When someone plays their last card, the others score their hands as penalty points: ace 11, king 4, queen 3, jack { $jack_points }, the rest their number.
    { $jack_doubles ->
        [true] Going out on a jack doubles the round’s penalties.
       *[other] {""}
    }
    { $exact_resets ->
        [true] A total of exactly { $target } goes back to 0.
       *[other] {""}
    }
    { $target ->
        [1] There is one round, and the fewest points wins.
       *[other] The match ends once someone has reached { $target } points, and the fewest wins.
    }

owed = ⚠️ Add a seven, or draw { $count } cards
explain-match = You need { $suit }, { $rank } or a jack.
explain-called = On this jack you need { $suit }.
explain-owed = A seven was played at you. Pass it on with a seven of your own, or tap Draw and take { $count } cards.
effect-owes = { $name } draws { $count } cards, or plays a seven
one-card = 🐱 Mau! { $names } { $count ->
    [one] has
   *[other] have
} one card left
bubble-one-card = Mau!
bubble-out = Mau-Mau!
bubble-out-doubling = Mau-Mau! ×2

illegal-suit-or-rank = You need { $suit }, { $rank } or a jack.
illegal-cards-owed = Play a seven, or draw { $count } cards.

length-quick = 1 round
length-classic = To 100
length-long = To 200
preset-german = Sevens and eights
choice-seven_draws_two = A seven makes you draw two
option-seven_draws_two = A seven makes you draw two cards
choice-eight_skips = An eight skips a turn
option-eight_skips = An eight skips a turn
choice-nine_reverses = A nine reverses play
option-nine_reverses = A nine reverses play
choice-jack_on_jack = Jack on jack
option-jack_on_jack = No jack on a jack
choice-jack_points = Jack: { $value } points
option-jack_points = A jack left in hand costs { $value } points
choice-jack_doubles = Going out on a jack doubles
option-jack_doubles = Going out on a jack doubles penalties
choice-free_draw = Draw even if you can play
option-free_draw = You may always draw
choice-exact_resets = Exactly { $target } goes back to 0
option-exact_resets = Exactly { $target } goes back to 0
