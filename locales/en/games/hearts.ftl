### Hearts

game = Hearts
alias = black lady
pitch = Dodge the hearts and the queen of spades
heading = <b>{ $game }</b> · { $target ->
    [1] one deal
   *[other] deal { $round } · to { $target }
}
goal = Each heart taken costs 1, and the queen of spades 13.
short-rules =
    Pass three cards, then follow suit: the highest card takes the trick.
    Each heart costs 1, and the queen of spades 13.
    Take them all, and the others get 26.
    The lowest total wins.
intro = 💡 Avoid tricks with hearts (1 each) or the queen of spades (13).
rules =
    The whole pack is dealt, and aces are high. Everyone <b>passes three cards</b>: to the left in the first deal, then to the right, then across if four play, and then not at all.
    The lowest club is led first. Follow suit if you can: the highest card of the suit led takes the trick, and leads the next. There are no trumps.
    No heart or queen of spades goes on the first trick, and no heart is led until { $queen_breaks ->
        [true] a heart or that queen
       *[other] one
    } has been played, unless you have nothing else.
    Each <b>heart</b> that you take costs 1, and the <b>queen of spades</b> 13. Take all 26, and you <b>shoot the moon</b>: you get none, and everyone else 26.
    { $jack_bonus ->
        [true] The <b>jack of diamonds</b> takes 10 off whoever wins it.
       *[other] {""}
    }
    { $target ->
        [1] There is one deal, and the fewest points wins.
       *[other] The match ends once someone has reached { $target } points, and the fewest wins.
    }
lobby-needs-more = { $count ->
    [one] Tap <b>Start</b>, and a computer takes the third seat.
   *[other] { $count } more players are needed. Computers will do.
}

passing = Passing { $direction ->
    [left] to the left
    [right] to the right
   *[other] across
}
broken = Hearts are broken
not-broken = Hearts are not broken
is-choosing = choosing
is-ready = ready
taken = this deal { $count }
passed-title = <b>The cards that they passed</b>
round-title = <b>Deal { $round } is over</b>
last-round = Deal { $round }: { $ending }
chart-title = Penalty points by deal
your-passing = 🟢 <b>Choose three cards</b> for { $name }
their-passing = 👉 Still choosing: { $names }
you-pass = You pass { $cards }
confirm-chosen = Pass them

explain-passing = Tap three cards to pass, and tap again to take one back. High spades and high hearts are good to lose.
explain-first-lead = The lowest club always leads the first trick, and you have it.
explain-lead = Lead any card. The highest of its suit takes the trick, so a low one is safest.
explain-unbroken-lead = Lead anything but a heart: none has been played yet. A low card is safest.
explain-follow = You must follow suit: { $suit }. The highest takes the trick, so try to stay under it.
explain-discard = You have no { $suit }, so any card will do, and it can’t take the trick. Get rid of a costly one.
explain-first-discard = You have no { $suit }, so play a marked card. Penalty cards stay out of the first trick.
effect-queen = 13 points to whoever takes the trick
effect-jack = 10 off for whoever takes the trick

event-ready = { $name } has chosen
event-exchange = The cards are passed, and { $name } leads
event-played-out = { $name } took the queen of spades
event-moon = 🌙 { $name } shoots the moon!
bubble-ready = Ready
change-hearts = hearts { $points }
change-queen = queen of spades { $points }
change-jack = jack of diamonds { $points }
change-own-moon = shot the moon { $points }
change-moon = another’s moon { $points }

illegal-lead-lowest-club = The first trick is led with the lowest club.
illegal-no-points-on-first-trick = No heart or queen of spades may go on the first trick.
illegal-hearts-not-broken = You can’t lead a heart until hearts are broken: someone must throw one on another suit first.
illegal-already-aside = That card is put aside already.
illegal-has-chosen = Your three cards are settled. Wait for the others.

length-quick = 1 deal
length-short = To 50
length-classic = To 100
choice-target = { $value ->
    [1] 1 deal
   *[other] To { $value }
}
option-target = { $value ->
    [1] A single deal
   *[other] We play to { $value } penalty points
}
choice-jack_bonus = Jack of diamonds: −10
option-jack_bonus = The jack of diamonds takes 10 off
choice-queen_breaks = The queen breaks hearts
option-queen_breaks = Hearts may be led once the queen of spades is played
