### The bot's profile, and what its owner uses to check it.

bot-description =
    Cards with your friends: Hearts, Crazy Eights, Mau-Mau, Durak, 101, Thousand, Hundred, War, and Kings and Aces.

    Invite them by a link, play in a group, or take on the computer. Your hand comes here, where only you can see it. Tap Start to take your seat or pick a game.
bot-short-description = Hearts, Crazy Eights, Durak and more, with friends by a link or in your group chat.
chat-id = This chat’s id: { $id }

trial-hand = 🩺 The bot’s owner is running a check. The buttons should be green, red and blue, and this time should count down: { $when }
trial-step = 🩺 Check, step { $step }. I’ll tidy up afterwards.
