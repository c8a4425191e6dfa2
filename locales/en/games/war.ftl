### War

game = War
alias = battle, drunkard
gist = Everyone turns up a card, and the highest takes them all. If it’s a tie, those players turn up another. Run out and you’re out. The last one in wins.
rules =
    A game of pure luck for any company. Everyone turns up their top card, and the highest rank takes them all. Suits don’t matter; jokers beat aces.

    Players tied for highest turn up another card, until one is higher. Anyone without enough cards for that is out.

    Run out of cards and you’re out; the last one in wins. <b>Flip</b> plays one trick; <b>Auto</b> plays on by itself.
just-dealt = The cards are dealt.
tie-break = Tie-break: { $cards }
walkover = A tie, with too few cards to break it.

event-take = { $name } takes { $count } cards with { $card }
event-drop-out = { $name } is out

choice-winners = { $value ->
    [1] One winner
   *[other] Two winners
}
option-winners = { $value ->
    [1] The last player left wins
   *[other] The last two players share the win. If the limit of tricks comes first, only the biggest pile wins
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
