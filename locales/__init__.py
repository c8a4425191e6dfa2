"""Every text that a player or the bot's owner sees: a folder of Fluent files for each language."""

from importlib.resources import files
from importlib.resources.abc import Traversable

_FOLDERS = {
    folder.name: folder for folder in files(__name__).iterdir() if (folder / "chat.ftl").is_file()
}
LANGUAGES = tuple(sorted(_FOLDERS))


def language_for(code: str, default: str) -> str:
    """Return the language for an app's or a system's code. `pt-BR` finds `pt-br`, or else `pt`."""
    code = code.lower().replace("_", "-")
    return next((each for each in (code, code.partition("-")[0]) if each in LANGUAGES), default)


def sources(language: str) -> list[str]:
    """Return the text of each Fluent file that a language's players see, but for the games'."""
    return _read_all(_FOLDERS[language])


def game_source(language: str, game: str) -> str:
    return (_FOLDERS[language] / "games" / f"{game}.ftl").read_text("utf-8")


def console_sources(language: str) -> list[str]:
    return _read_all(_FOLDERS[language] / "console")


def _read_all(folder: Traversable) -> list[str]:
    scripts = sorted(folder.iterdir(), key=str)
    return [script.read_text("utf-8") for script in scripts if script.name.endswith(".ftl")]
