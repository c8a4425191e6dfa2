### The bot's profile, and what its owner uses to check it.

bot-description =
    Cards for your group chat: Durak, 101, Mau-Mau, Hundred, War, and Kings and Aces.

    The table is in the group, and your hand comes here, where only you can see it. Tap Start to take your seat, or to play against the computer.
bot-short-description = Durak, 101, Mau-Mau and more, right in your group chat. Add me and tap a game.
chat-id = This chat’s id: { $id }

trial-hand = 🩺 The bot’s owner is running a check. The buttons should be green, red and blue, and this time should count down: { $when }
trial-step = 🩺 Check, step { $step }. I’ll tidy up afterwards.
