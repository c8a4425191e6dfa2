### Kings and Aces

game = Kings and Aces
alias = kings & aces, aces
gist = Lay cards on one pile in turn. After a king the opponent pays 2 cards, after an ace 3, and its owner takes the pile. Gather every card to win.
rules =
    A game of pure luck for two. Each player has a shuffled pack, face down, and they lay their top cards on one pile in turn.

    After a <b>king</b> the opponent pays two cards, after an <b>ace</b> three. Its owner then takes the pile and leads. A king or ace among the paid cards does nothing.

    Whoever gathers every card wins. <b>Flip</b> plays one trick; <b>Auto</b> plays on by itself.
lot = { $name } wins the lot and leads.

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
