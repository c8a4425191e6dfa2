### Hundred

game = Hundred
alias = 100, one hundred
pitch = Add to the total, but not past 100
goal = Whoever takes the total past 100 loses.
explain-turn = It’s your turn, and any card may be played. Each shows the total that it would make.
short-rules =
    Play any card and add its points to the total: ace 11, king 4, queen 3, jack 2, { $low_cards_zero ->
        [true] ten 10, the rest 0.
       *[other] the rest their number.
    }
    Don’t take it past 100!
    { $exact_wins ->
        [true] Make exactly 100, and the rest lose.
       *[other] Exactly 100 is safe.
    }
    { $knockout ->
        [true] The last one in wins.
       *[other] {""}
    }
intro = 💡 Tap any card: its button shows the total it would make. Don’t go past 100!
rules =
    The whole pack of 32 is dealt. On your turn, play any card and add its points to the running total: ace 11, king 4, queen 3, jack 2, { $low_cards_zero ->
        [true] ten 10, the rest nothing.
       *[other] the rest their number.
    }
    Whoever takes the total <b>past 100</b> loses the round, so keep your small cards for the end.
    { $exact_wins ->
        [true] If someone makes exactly 100, everyone else loses the round.
       *[other] Exactly 100 is safe.
    }
    { $lives ->
        [1] {""}
       *[other] Everyone has { $lives } lives, and a lost round costs one.
    }
    { $knockout ->
        [true] { $lives ->
        [1] Whoever loses a round is out
       *[other] Whoever has no lives left is out
    }, and the others play on until one remains.
       *[other] { $lives ->
        [1] There is only one round.
       *[other] The match ends when someone has none.
    }
    }
lobby-hint = { $knockout ->
        [true] {""}
       *[other] { $crowded ->
        [true] 💡 With this many, one deal is over in a minute. Try <b>Knockout</b>.
       *[other] {""}
    }
    }

total = Total: <b>{ $total }</b> of { $limit }
lives = { $count ->
    [one] { $count } life
   *[other] { $count } lives
}
scores-in-brief = <b>Lives:</b> { $players }
loses-a-life = { $count ->
    [0] ☠️ { $name } is out
   *[other] 💔 { $name } loses a life, and has { $count } left
}
event-add = { $name } plays { $card } → { $count }
brief-add = { $name } { $card } → { $count }
event-bust = 💥 { $name } goes bust with { $card }: { $count }
event-exact = 🎯 { $name } makes exactly { $count } with { $card }!
bubble-bust = Bust!
bubble-exact = Exactly { $count }!
verdict-loser = 😅 <b>{ $names } { $count ->
    [one] loses
   *[other] lose
}!</b>
order = { $knockout ->
        [true] Whoever lasted longer is placed higher.
       *[other] {""}
    }

length-first-loser = Until one loses
length-knockout = Knockout
choice-lives = { $value ->
    [one] { $value } life
   *[other] { $value } lives
}
option-lives = { $value } lives each
choice-low_cards_zero = 7, 8 and 9 count nothing
option-low_cards_zero = Sevens, eights and nines count 0
choice-exact_wins = Exactly 100 wins
option-exact_wins = Make exactly 100, and everyone else loses the round
choice-knockout = Knockout
option-knockout = Knockout: we play on until one is left
