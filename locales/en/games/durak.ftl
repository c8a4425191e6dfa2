### Durak

game = Durak
alias = fool
pitch = Beat it or take it, and don’t be the fool
goal = { $teams ->
    [true] The side that is left with cards loses.
   *[other] Don’t be the last one with cards.
}
alias-classic = podkidnoy
alias-transfer = perevodnoy
short-rules =
    Beat each card with a higher one of its suit or a trump, or take them all.
    { $neighbours ->
        [true] Only neighbours throw in
       *[other] { $teams ->
            [true] Opponents throw in
           *[other] Anyone may throw in
        }
    } cards of the ranks on the table.
    { $transfer ->
        [true] The same rank passes the attack on.
       *[other] {""}
    }
    { $teams ->
        [true] The last side with cards loses.
       *[other] The last with cards is the fool.
    }
intro = 💡 Beat each card with a higher one of its suit or a trump, or take them all.
intro-lead = 💡 Lead any card. It must be beaten with a higher one of its suit or a trump. Don’t be left with cards!
intro-throw = 💡 While an opponent defends, you may throw in cards of the ranks on the table.
rules =
    Don’t be the last one holding cards! Everyone gets six, from a pack of { $deck }. The card under the stock shows <b>trumps</b>, and whoever has the lowest trump leads. In a rematch, the last fool is attacked first, unless the host chooses otherwise.
    { $teams ->
        [true] There are <b>two sides</b>, in alternate seats, and partners don’t see each other’s cards. The lead goes round the seats, and whoever is out has their seat played by the next of their side.
       *[other] {""}
    }
    The next player <b>defends</b>: each card must be beaten by a higher one of its suit, or by a trump. Otherwise they say <b>Take</b>, and get everything on the table.
    { $neighbours ->
        [true] The defender’s two neighbours
       *[other] { $teams ->
            [true] The defender’s opponents
           *[other] Everyone else
        }
    } may <b>throw in</b> cards of the ranks on the table, at any moment, even after Take. There is room for six, or five until the first discards, and never for more than the defender could beat.
    { $transfer ->
        [true] After the first bout, a defender who has beaten nothing yet may add a card of the same rank and <b>pass the attack on</b>, if the next player has enough cards.
       *[other] {""}
    }
    The bout ends once they have all passed. After each bout, hands are refilled to six. A defender who beat everything leads next; one who took misses that lead.
    { $teams ->
        [true] The first side to go out wins, and all of the other are <b>fools</b>. If both go out together, it’s a draw.
       *[other] The last one with cards is the <b>fool</b>. If the last go out together, it’s a draw.
    } Go out with a six that the fool takes, and you hang it on them as an <b>epaulette</b>.

trumps = Trumps: <b>{ $trump }</b> · { $stock ->
    [0] the stock is empty
   *[other] { $stock } in the stock
}
trump-held = Trumps: <b>{ $trump }</b>, held by { $name } · no stock
beaten = Beaten: { $cards }
to-beat = ❗ <b>To beat: { $cards }</b>
unbeaten = Not beaten: { $cards }
bout-beaten = <b>Beaten!</b> { $cards }
bout-taken = { $name } picks up: { $cards }
left-with = { $name } is left with { $cards }
left-in-hand = Left in hand: { $cards }
epaulettes = 🎖 { $name } wears { $count ->
    [one] an epaulette
   *[other] epaulettes
}: { $cards }
your-lead = 🟢 <b>Your lead</b>, against { $defender }!
your-defence = 🟢 <b>Beat the cards, or take them!</b>
your-throw-defending = 🟢 <b>You can throw in!</b> { $defender } is defending
your-throw-all-beaten = 🟢 <b>All beaten. Will you throw in?</b>
your-throw-taking = 🟢 { $defender } is taking. <b>Will you throw in?</b>
your-pass-all-beaten = 🟢 <b>All beaten.</b> You have nothing to throw in
your-pass-taking = 🟢 <b>{ $defender } is taking.</b> You have nothing to throw in
their-lead = 👉 { $leader } leads against { $defender }
lead-at-you = 👉 { $leader } leads against you
defending = 🛡 { $defender } is defending
all-beaten = 🛡 All beaten. Waiting for { $awaited }
taking = 📥 { $defender } is taking. Waiting for { $awaited }
you-have-beaten = 🛡 All beaten! Waiting for { $awaited }
you-take = 📥 You’re taking. Waiting for { $awaited }
you-drew = You drew { $cards }
you-took = You took { $cards }
deadline-offer = ⏳ The bout ends { $when }
pick-target = 👆 <b>{ $card }: what do you do with it?</b>
explain-lead = Lead any card, and the next player must beat it. Start low, and keep your trumps ({ $suit }).
explain-defend = Beat each card on the table with a higher one of its suit, or a trump ({ $suit }). Those are marked. Or tap Take to pick them all up.
explain-transfer = Beat each card with a higher one of its suit or a trump ({ $suit }), or take them. A card of the same rank passes the attack on.
explain-take = You have no higher card of that suit, and no trump ({ $suit }) that would do. Tap Take to pick the cards up.
explain-throw = You may add a marked card: its rank is on the table already. If you’d rather not, tap { $move }.
explain-pass = You have no card of a rank on the table, so tap { $move }. Everyone is asked, so that a wait gives nobody’s cards away.
explain-defender-waits = You are the one defending. Wait and see what the others play.
explain-waiting = There’s nothing to do yet. When you can add a card of a rank that is on the table, I’ll mark it.
effect-transfer = can transfer, and then { $name } defends
trumps-title = <b>Trumps ({ $trump }) dealt or drawn</b>
trumps-came = { $name }: <b>{ $count }</b> (the average is { $due })
move-take = 📥 Take
move-pass = Pass
move-done = Pass
move-transfer = Transfer
finished = out, and safe
finished-in-teams = out of cards
stale-their-turn = That bout is over. It’s { $name } to play.
stale-your-turn = That was the last bout. Tap again, or send /hand.

event-lead = { $name } leads { $card }
brief-lead = { $name } { $card }
event-throw = { $name } throws in { $card }
brief-throw = { $name } +{ $card }
event-beat = { $name } beats { $target } with { $card }
brief-beat = { $name } ✕{ $card }
event-transfer = { $name } passes it on with { $card }
brief-transfer = { $name } ➡️{ $card }
event-take = { $name }: “I’ll take”
event-pass = { $name } passes
event-pick-up = { $name } picks up { $count ->
    [one] a card
   *[other] { $count } cards
}
event-discard = The cards are discarded
brief-discard = discarded
event-out = 🎉 { $name } is out of cards!
bubble-take = I take
bubble-pass = Pass
bubble-discard = Beaten!
bubble-pick-up = +{ $count }
bubble-transfer = Transfer!
verdict-loser = 🃏 <b>{ $names } { $count ->
    [one] is the fool
   *[other] are the fools
}!</b>
verdict-draw = 🤝 <b>A draw: no fool this time!</b>
capped = Two thousand moves, and that’s enough.
order = { $seats ->
    [2] {""}
   *[other] { $teams ->
        [true] {""}
       *[other] Whoever went out sooner is placed higher.
      }
    }
losses-of-matches = { $count ->
    [0] never the fool
    [1] the fool once
   *[other] the fool { $count } times
} ({ $matches } { $matches ->
    [one] match
   *[other] matches
})
evening-losses = <b>Times the fool this evening:</b> { $players }

illegal-wait-for-lead = Not yet: it’s { $name } to lead.
illegal-cannot-pass = No need to pass yet. To pass in advance, tap Nothing more.
illegal-not-defending = Only the defender can do that.
illegal-rank-not-on-table = You can only throw in a rank that is on the table.
illegal-neighbours-only = House rule: only the defender’s neighbours throw in.
illegal-partner-defends = That’s your own side defending. Only opponents throw in.
illegal-no-room = There’s no room for another card.
illegal-has-passed = You’ve passed. You can throw in again after the next card is thrown.
illegal-already-taking = You’ve already said that you’ll take.
illegal-nothing-to-beat = Everything is beaten. Wait and see whether more is thrown in.
illegal-cannot-transfer = Only a card of the same rank can transfer, and only in Transfer Durak.
illegal-transfer-in-first-bout = The first attack of a match can’t be transferred.
illegal-transfer-after-beating = You’ve begun to beat, so it’s too late to transfer.
illegal-transfer-to-short-hand = You can’t transfer: the next player has too few cards.
illegal-aim-again = The table has changed. Tap that card again.
illegal-does-not-beat = Beat it with a higher card of the same suit, or with a trump.

preset-classic = Throw-in
preset-transfer = Transfer
choice-transfer = Attacks can be passed on
option-transfer = Transfer: a card of the same rank passes the attack on
choice-neighbours = Only neighbours throw in
option-neighbours = Only the defender’s neighbours throw in
choice-teams = { $seats ->
    [5] Three on three
    [6] Three on three
    [7] Four on four
    [8] Four on four
   *[other] Two on two
    }
series-at-fool = Rematch: attack the fool
series-from-fool = Rematch: lead from after the fool
series-lowest-trump = Rematch: lowest trump leads
follows-at-fool = 🃏 { $name } was the fool, and is attacked first.
follows-from-fool = 🃏 { $name } was the fool, so the next seat leads.
follows-lowest-trump = The lowest trump leads.
