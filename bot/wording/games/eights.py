from bot.wording.games import maumau_family


class Words(maumau_family.Words):
    emoji = "🎱"
    emblem = ("8S", "8D")
