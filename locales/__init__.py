"""Every text that a player sees: a folder of Fluent files for each language."""

from importlib.resources import files

_FOLDERS = {
    folder.name: folder for folder in files(__name__).iterdir() if (folder / "chat.ftl").is_file()
}
LANGUAGES = tuple(sorted(_FOLDERS))


def sources(language: str) -> list[str]:
    """Return the text of each of a language's Fluent files, except those of the games."""
    scripts = sorted(_FOLDERS[language].iterdir(), key=str)
    return [script.read_text("utf-8") for script in scripts if script.name.endswith(".ftl")]


def game_source(language: str, game: str) -> str:
    return (_FOLDERS[language] / "games" / f"{game}.ftl").read_text("utf-8")
