### Crazy Eights

game = Crazy Eights
alias = crazy 8s, crazy 8, crazy eight, 8s
pitch = Match the card, and eights are wild
heading = <b>{ $game }</b> · { $target ->
    [1] one round
   *[other] { $round ->
        [1] {""}
       *[other] round { $round } ·{" "}
    }to { $target }
}
short-rules =
    Match the top card’s suit or rank.
    An eight goes on anything, and calls a suit.
    { $two_draws_two ->
        [true] Two: draw two.
       *[other] {""}
    }
    { $queen_skips ->
        [true] Queen: miss a turn.
       *[other] {""}
    }
    { $ace_reverses ->
        [true] Ace: reverse.
       *[other] {""}
    }
    { $draw_one ->
        [true] Nothing fits? Draw one.
       *[other] Nothing fits? Draw until a card does.
    }
    Cards left in hand are penalty points, and the fewest wins.
intro = 💡 Tap a ✅ card: the same suit or rank, or an eight. Be first to play them all!
rules =
    Be first to get rid of your cards: you get five, or seven if two play, from a pack of 52. On your turn, play one of the top card’s suit or rank.
    An <b>eight</b> goes on anything, and you call the suit that must follow.
    { $two_draws_two ->
        [true] After a <b>two</b>, add another, or draw two for each and miss your turn.
       *[other] {""}
    }
    { $queen_skips ->
        [true] After a <b>queen</b>, the next player misses a turn.
       *[other] {""}
    }
    { $ace_reverses ->
        [true] An <b>ace</b> changes the direction of play.
       *[other] {""}
    }
    { $draw_one ->
        [true] If nothing fits, draw one card: it is played if it fits, or else the turn passes.
       *[other] If nothing fits, draw until a card does, and play it.
    }
    When someone plays their last card, the others score their hands as penalty points: an eight 50, a king, queen or jack 10, an ace 1, the rest their number.
    { $target ->
        [1] There is one round, and the fewest points wins.
       *[other] The match ends once someone has reached { $target } points, and the fewest wins.
    }

owed = ⚠️ Add a two, or draw { $count } cards
explain-match = You need { $suit }, { $rank } or an eight.
explain-called = On this eight you need { $suit }, or another eight.
explain-owed = A two was played at you. Pass it on with a two of your own, or tap Draw and take { $count } cards.
effect-owes = { $name } draws { $count } cards, or plays a two

illegal-suit-or-rank = You need { $suit }, { $rank } or an eight.
illegal-suit-was-called = The call is { $suit }, so you need that suit or an eight.
illegal-cards-owed = Play a two, or draw { $count } cards.

length-quick = 1 round
length-classic = To 100
length-long = To 200
preset-action = Action cards
choice-draw_one = Draw only one card
option-draw_one = A draw is one card
choice-two_draws_two = A two makes you draw two
option-two_draws_two = A two makes you draw two cards
choice-queen_skips = A queen skips a turn
option-queen_skips = A queen skips a turn
choice-ace_reverses = An ace reverses play
option-ace_reverses = An ace reverses play
