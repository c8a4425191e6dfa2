### Kings and Aces

game = Kings and Aces
alias = kings & aces, aces
pitch = Pay for every court card. For two
alias-giveaway = give away
short-rules =
    Lay cards on one pile in turn.
    { $all_courts ->
        [true] J, Q, K and A cost the opponent 1, 2, 3 and 4 cards.
       *[other] A king costs the opponent 2 cards, an ace 3.
    }
    Whoever was paid takes the pile.
    { $giveaway ->
        [true] Lose your cards to win.
       *[other] Gather the cards to win.
    }
    { $counter ->
        [true] A paid card can strike back.
       *[other] {""}
    }
rules =
    A game of pure luck for two. { $shared_pack ->
        [true] Each has half of one pack
       *[other] Each has a shuffled pack
    }, face down, and they lay their top cards on one pile in turn.
    { $all_courts ->
        [true] After a <b>jack</b> the opponent pays one card, after a <b>queen</b> two, a <b>king</b> three and an <b>ace</b> four.
       *[other] After a <b>king</b> the opponent pays two cards, after an <b>ace</b> three.
    } Whoever was paid takes the pile and leads.
    { $counter ->
        [true] If such a card turns up among those paid, the debt is off, and the other player pays instead.
       *[other] Such cards do nothing when they turn up among those paid.
    }
    { $giveaway ->
        [true] This is Giveaway: whoever loses every card wins.
       *[other] Whoever gathers every card wins.
    }
    { $max_tricks ->
        [10000] {""}
       *[other] If that takes over { $max_tricks } tricks, the cards are counted instead.
    }
    <b>Flip</b> plays one trick; <b>Auto</b> plays on by itself.

lot = The lot: { $cards }. { $name } leads.
on-the-pile = On the pile: { $cards }
lays = { $name } lays <b>{ $card }</b>
pays = { $name } pays for { $card }: { $cards }
cannot-pay = { $name } has nothing to pay with
event-take = { $name } takes { $count } { $count ->
    [one] card
   *[other] cards
}
event-take-rest = { $name } takes the last pile
bubble-take = +{ $count }
bubble-take-rest = +{ $count }
order = { $giveaway ->
        [true] In Giveaway, fewer cards is better.
       *[other] {""}
    }

preset-beggar = Beggar-my-neighbour
preset-giveaway = Giveaway
choice-shared_pack = One pack between two
option-shared_pack = One pack of 52, half each
choice-all_courts = Jacks and queens cost too
option-all_courts = Jack, queen, king and ace cost 1, 2, 3 and 4 cards
choice-counter = A paid card can strike back
option-counter = If { $all_courts ->
        [true] a court card or an ace
       *[other] a king or an ace
    } turns up in a payment, the other player pays instead
choice-giveaway = Giveaway
option-giveaway = Giveaway: whoever loses their cards wins
