### Hundred

game = Hundred
alias = 100, one hundred
gist = Play any card and add its points to the total: ace 11, king 4, queen 3, jack 2, the rest their number. Whoever takes the total past 100 loses. Exactly 100 is safe.
intro =
    💡 Tap any card: its points go on the running total.
    Each button shows the total it would make.
    Whoever takes the total past 100 loses.
rules =
    The whole pack is dealt. On your turn, play any card and add its points to the running total: ace 11, king 4, queen 3, jack 2, the rest their number.

    Whoever takes the total <b>past 100</b> loses. Exactly 100 is safe, so keep your small cards for the end.
safe = safe
loses = lost the round
total = Total: <b>{ $total }</b> of { $limit }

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
