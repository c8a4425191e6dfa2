### Thousand

game = Thousand
alias = 1000, one thousand, tysiacha, tysyacha, russian schnapsen
pitch = Bid, take tricks and declare marriages
heading = <b>{ $game }</b> · deal { $round } · { $rounds ->
    [0] to 1,000
    [1] 1 round
   *[other] { $rounds } rounds
}
goal = { $rounds ->
    [0] First to 1,000 wins.
   *[other] The highest total wins.
}
short-rules =
    Bid for the widow, then take that many points, or lose them.
    Follow suit, or else trump.
    A 11, ten 10, K 4, Q 3, J 2.
    Leading from a king and queen scores 40–100 and sets trumps.
intro = 💡 Tricks score points. Lost? Tap ❓ at any step.
rules =
    The cards rank ace (11 points), ten (10), king (4), queen (3), jack (2), nine (0): 120 in all. Three play, with seven cards each, and the other three cards are the <b>widow</b>. With four, the dealer sits out and scores the widow.
    <b>Bidding.</b> The player after the dealer holds 100. Raise in fives, or pass for good. You may bid up to 120 plus the marriages in your hand.
    The highest bidder shows and takes the widow, gives each opponent a card, and names a <b>contract</b> of at least the bid. { $concede ->
        [none] Nobody may concede.
        [half] Or they may <b>concede</b> at once: they lose the bid, and each opponent adds half of it.
       *[other] Or they may <b>concede</b> at once: they lose the bid, and each opponent adds 60.
    }
    <b>Play.</b> Follow suit, or else trump, or else play any card. The highest trump takes the trick, or else the highest card of the suit led.
    A <b>marriage</b> is a king and queen: ♥️ 100, ♦️ 80, ♣️ 60, ♠️ 40. Lead one of them while holding the other, on any trick but the first: it scores, and its suit becomes trumps.{ $aces ->
        [true] {" "}Four aces are a marriage of 200, which leaves trumps as they are.
       *[other] {""}
    }
    <b>Scoring.</b> Make your contract and add it; fall short and lose it. The opponents add their own points, to the nearest 5. A deal without a trick is a <b>bolt</b>, and every third costs 120.{ $dump ->
        [true] {" "}A total of exactly 555 or −555 goes back to 0.
       *[other] {""}
    }
    At 880 you are on the <b>barrel</b>: only a contract of 120 or more counts, and it wins the match. Fail, and you lose the contract. After three deals as an opponent, or if someone else gets on, you drop to 760.{ $three_barrels ->
        [true] {" "}The third time that you come off, your total goes back to 0.
       *[other] {""}
    }
    { $rounds ->
        [0] The first to 1,000 wins.
        [1] The match ends once everyone has dealt, and the highest total wins.
       *[other] The match ends once everyone has dealt { $rounds } times, if nobody has reached 1,000, and the highest total wins.
    }
lobby-needs-more = { $count ->
    [one] Tap <b>Start</b>, and a computer takes the third seat.
   *[other] { $count } more players are needed. Computers will do.
}

highest-bid = Highest bid: <b>{ $count }</b>, { $name }
widow = The widow: { $cards }
contract = Contract: <b>{ $count }</b>, { $name }
trumps = Trumps: <b>{ $suit }</b>
no-trumps = No trumps yet
stake = Bid: { $count }
widow-for = The widow, for { $count }
progress = Taken: { $points } of { $count }
taken = taken { $count }
deals = deals
has-passed = passed
on-barrel = 🛢 barrel { $count }/{ $most }
bolts = { $count } { $count ->
    [one] bolt
   *[other] bolts
}
falls = fell off ×{ $count }
points = { $figure } { $count ->
    [one] point
   *[other] points
}
scores-in-brief = <b>Totals:</b> { $players }
round-title = <b>Deal { $round } is over</b>
last-round = Deal { $round }: { $ending }
chart-title = Totals by deal
capped = A hundred deals are played, so the totals decide.

your-bidding = 🟢 <b>Bid, or pass!</b>
your-passing = 🟢 <b>You can only pass</b>
your-giving = 🟢 <b>Give each opponent a card</b>
your-contract = 🟢 <b>Name your contract</b>
your-first-lead = 🟢 <b>Your lead!</b>
your-follow = 🟢 <b>Follow suit!</b>
your-trump = 🟢 <b>Play a trump!</b>
your-discard = 🟢 <b>Play any card!</b>
their-bidding = 👉 { $name } to bid
their-giving = 👉 { $name } is giving two cards away
their-contract = 👉 { $name } is naming the contract
their-playing = 👉 { $name } to play
sitting-out = You’re dealing, so you sit this one out and score the widow.
pick-target = 👆 <b>{ $card }: who gets it?</b>
move-pass = Pass
move-bid = Bid { $count }
move-contract = Contract { $count }
move-concede = Concede: −{ $count }
offer-to-concede = Concede…

explain-bidding = A bid is a promise to take that many points, and wins three more cards. Bid with aces, tens, or a king and queen of one suit. If in doubt, pass.
explain-passing = Your hand allows no bid over { $limit }: that is 120 plus your marriages. Tap Pass.
explain-giving = Tap a card, then who gets it. Give away low cards; keep aces, tens, and any king with its queen.
explain-contract = You win the contract if your tricks and marriages reach it, and lose it if not. Raise it only if you are sure.
explain-first-lead = Lead any card. Aces are highest, then 10, K, Q, J, 9. Take this trick, and you can declare a marriage on the next.
explain-lead = Lead any card: A is highest, then 10, K, Q, J, 9. Lead a king or queen while you hold both, and the marriage scores and sets trumps.
explain-follow = You must follow suit: { $suit }. The highest card takes the trick (A, 10, K, Q, J, 9), unless it is trumped.
explain-trump = You have no { $suit }, so you must play a trump: { $trumps }. It beats any other suit.
explain-discard = You have no { $suit } and no trumps, so any card will do. It can’t take the trick, so play a cheap one.
effect-marriage = a marriage, +{ $count }, and { $suit } become trumps
effect-aces = four aces, +{ $count }

event-bid = { $name } bids { $count }
brief-bid = { $name } { $count }
event-widow = { $name } takes the widow for { $count }
event-give = { $name } gives { $other } a card
brief-widow = { $name } takes the widow
brief-give = a card for { $other }
brief-marriage = 💍 { $name } +{ $count }
brief-aces = { $name } +{ $count }
event-contract = { $name } plays for { $count }
event-marriage = 💍 { $name } declares a marriage in { $suit }: +{ $count }
event-aces = { $name } declares four aces: +{ $count }
event-made = { $name } makes the contract of { $count }
event-failed = { $name } falls short of the contract of { $count }
event-conceded = { $name } concedes the bid of { $count }
bubble-bid = { $count }
bubble-pass = Pass
bubble-contract = I play { $count }
bubble-marriage = { $suit } +{ $count }
bubble-aces = Four aces! +{ $count }
bubble-conceded = I concede

earned-tricks = tricks { $points }
earned-marriage = marriage { $suit } { $points }
earned-aces = four aces { $points }
earned-widow = widow { $points }
change-made = contract { $points }
change-failed = contract { $points }
change-conceded = conceded { $points }
change-concession = for the concession { $points }
change-tricks = { $points }
change-widow = { $points }
change-bolt = a bolt for taking no trick
change-third-bolt = third bolt { $points }
change-dump = exactly 555, so back to 0 ({ $points })
change-onto-barrel = onto the barrel at 880 ({ $points })
change-stayed-on-barrel = nothing counts on the barrel
change-fell-off-barrel = off the barrel
change-barrel-ran-out = three deals on the barrel { $points }
change-pushed-off-barrel = pushed off the barrel { $points }
change-third-barrel = third fall, so back to 0 ({ $points })

illegal-bid-or-pass = The cards wait until the bidding is over. Bid, or pass.
illegal-bid-too-low = A bid must be higher than { $bid }.
illegal-bid-too-high = You can’t bid over { $limit }: that is 120 plus the marriages in your hand.
illegal-multiple-of-five = Bids go in fives.
illegal-bidding-is-over = The bidding ended at { $bid }. Tap a card.
illegal-give-to-an-opponent = Give the card to one of your two opponents.
illegal-one-card-each = Each opponent gets just one card.
illegal-name-the-contract = Name your contract first.
illegal-contract-below-bid = The contract can’t be less than your bid of { $bid }.
illegal-contract-below-barrel = On the barrel, the contract must be at least 120.
illegal-contract-too-high = You can’t play for over { $limit }: only the marriages that you kept allow more than 120.
illegal-must-trump = You have no { $suit }, so you must play a trump: { $trumps }.
illegal-concede-not-allowed = House rule: nobody may concede.
illegal-concede-too-late = You can concede only before you give a card away.
illegal-concede-on-barrel = You can’t concede on the barrel.

length-quick = 2 rounds
length-classic = To 1,000
choice-rounds = { $value ->
    [0] To 1,000
    [1] 1 round
   *[other] { $value } rounds
}
option-rounds = { $value ->
    [1] One round: everyone deals once
   *[other] { $value } rounds: everyone deals { $value } times
}
choice-dump = Exactly 555 goes back to 0
option-dump = 555 is a total like any other
choice-aces = Four aces score 200
option-aces = Four aces are a marriage of 200
choice-concede = { $value ->
    [none] No conceding
    [half] Concede: half each
   *[other] Concede: 60 each
}
option-concede = { $value ->
    [none] Nobody may concede
   *[other] A concession gives each opponent half the bid
}
choice-three_barrels = Third barrel: back to 0
option-three_barrels = The third fall from the barrel goes back to 0
