### «101»

game = 101
alias = hundred and one, one hundred and one, pharaoh, czech fool
pitch = Shed your cards and make others draw
heading = <b>{ $game }</b> · { $target ->
    [1] one round
   *[other] { $round ->
        [1] {""}
       *[other] round { $round } ·{" "}
    }to { $target }
}
goal = Get rid of your cards first: any that are left cost points.
short-rules =
    Shed your cards, matching suit or rank. A queen calls a suit.
    The next player draws 1 for a 6, 2 for a 7, 4 for K♠. An ace skips.
    Cover your nine.
    { $target ->
        [1] Fewest points wins.
       *[other] Over 101 points loses.
    }
intro = 💡 Tap a ✅ card: the same suit or rank, or a queen. Be first to play them all!
rules =
    Be first to get rid of your cards: you get { $hand }, from a pack of { $deck }. On your turn, play one of the top card’s suit or rank. A <b>queen</b> goes on anything and calls a suit.
    After a <b>six</b> the next player draws one card and misses their turn; after a <b>seven</b>, two; after the <b>king of spades</b>, four. After an <b>ace</b> they just miss it.
    Whoever plays a <b>nine</b> must cover it, drawing until they can.
    Otherwise you draw one card, and only if nothing but a queen fits. If it fits, it is played.
    When someone plays their last card, the others score their hands as penalty points: ace 11, king 4, queen 3, jack 2, nine 0, the rest their number. A lone queen is 20, or 40 for spades, and going out on a queen takes as much off.
    { $target ->
        [1] There is one round, and the fewest points wins.
       *[other] A total of exactly 101 goes back to 0. { $knockout ->
        [true] Whoever passes 101 is out, and the last one in wins.
       *[other] Once someone passes 101, the fewest points wins.
    }
    }

cover = ⚠️ A nine must be covered: its player goes again
explain-match = You need { $suit }, { $rank } or any queen.
explain-called = On this queen you need { $suit } or another queen.
explain-may-draw = Only a queen fits. Play it, or tap Draw and save it: going out on one takes points off.
explain-cover = Whoever plays a nine must put another card on it: { $suit }, a nine or a queen. Tap a marked card.
explain-cover-draw = Your nine needs a card on it: { $suit }, a nine or a queen. You have none, so tap Draw, and I’ll deal until one comes.
effect-penalty = { $name } draws { $count ->
    [one] a card
   *[other] { $count } cards
} and misses a turn
effect-cover = you then play another card on it
effect-last-queen = takes { $count } points off your penalty
reset = 🎯 { $name } is on exactly 101, so back to 0!
lone-queen = { $name }: a lone queen costs { $count }
last-queen = { $name }: going out on a queen takes off { $count }
knocked-out = ☠️ { $name } is past 101, and out
event-penalty = { $name } draws { $count ->
    [one] a card
   *[other] { $count } cards
} and misses a turn
bubble-penalty = +{ $count }, misses a turn
brief-penalty = { $name } draws { $count }
order = { $knockout ->
        [true] Whoever lasted longer is placed higher.
       *[other] {""}
    }
illegal-suit-or-rank = You need { $suit }, { $rank } or a queen.

length-quick = 1 round
length-classic = To 101
length-long = Knockout
choice-target = { $value ->
    [1] 1 round
   *[other] To { $value }
}
option-target = A single round
choice-knockout = Knockout
option-knockout = Knockout: whoever passes 101 is out, until one is left
