### War

game = War
alias = battle, drunkard
pitch = The highest card takes all
short-rules =
    Everyone turns up a card, and the highest takes them all.
    { $low_beats_ace ->
        [true] { $deck ->
        [24] A nine
        [32] A seven
        [36] A six
       *[other] A two
    } beats an ace.
       *[other] {""}
    }
    A tie is played off.
    Run out and you’re out.
    { $max_tricks ->
        [10000] { $winners ->
        [1] Gather every card to win.
       *[other] The last two in win.
    }
       *[other] After { $max_tricks } tricks, the most cards wins.
    }
rules =
    A game of pure luck for any company, with a pack of { $deck }. Everyone turns up their top card, and the highest rank takes them all. Suits don’t matter.
    { $deck ->
        [54] Jokers beat aces.
       *[other] {""}
    }
    { $low_beats_ace ->
        [true] { $deck ->
        [24] A nine
        [32] A seven
        [36] A six
       *[other] A two
    } beats an ace.
       *[other] {""}
    }
    Players tied for highest { $tie_down ->
        [0] {""}
       *[other] put { $tie_down } face down and{" "}
    }turn up another card, until one is higher. Anyone without enough cards for that is out.
    Run out of cards and you’re out. { $winners ->
        [1] Whoever gathers them all wins.
       *[other] The last two in share the win.
    }
    { $max_tricks ->
        [10000] {""}
       *[other] If that takes over { $max_tricks } tricks, the biggest pile wins instead.
    }
    <b>Flip</b> plays one trick; <b>Auto</b> plays on by itself.

just-dealt = The cards are dealt.
tie-break = ⚔️ Tie-break: { $cards }
walkover = A tie, with too few cards to break it.
also-at-stake = Also at stake: { $cards }
face-down = { $count } face down
left-over = { $count } left from the deal
added = { $count } from whoever ran short
event-take = { $name } takes { $count } cards with { $card }
event-drop-out = { $name } is out
bubble-take = +{ $count }
bubble-drop-out = No cards left
order = { $seats ->
        [2] {""}
       *[other] Of those who ran out, whoever lasted longer is placed higher.
    }

choice-winners = { $value ->
    [1] One winner
   *[other] Two winners
}
option-winners = The last two in share the win{ $max_tricks ->
        [10000] {""}
       *[other] , but if the tricks run out first, only the biggest pile wins
    }
choice-tie_down = Tie: { $value } face down
option-tie_down = { $value ->
    [one] One card goes face down before each tie-break
   *[other] { $value } cards go face down before each tie-break
}
choice-low_beats_ace = { $deck ->
        [24] A nine
        [32] A seven
        [36] A six
       *[other] A two
    } beats an ace
option-low_beats_ace = { $deck ->
        [24] A nine
        [32] A seven
        [36] A six
       *[other] A two
    } beats an ace
