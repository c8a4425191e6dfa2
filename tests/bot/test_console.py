"""What the owner is told: its language, its texts, and the commands that they name."""

import re
import sys
from pathlib import Path

import pytest
from fluent.syntax import ast, parse, serialize

import locales
from bot.cli import main
from bot.runtime import console
from tests.harness.marks import unix_only

ROOT = Path(__file__).parents[2]


def messages(language):
    entries = [entry for each in locales.console_sources(language) for entry in parse(each).body]
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    found = [entry for entry in entries if isinstance(entry, ast.Message)]
    assert len({each.id.name for each in found}) == len(found)
    return {each.id.name: serialize(ast.Resource([each])) for each in found}


def placeholders(source):
    return set(re.findall(r'\{ (\$?[\w-]+(?:\(".*?"\))?)', source))


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_every_text_formats_with_the_same_arguments_as_in_english(language):
    english, own = messages("en"), messages(language)
    assert {key: placeholders(each) for key, each in own.items()} == {
        key: placeholders(each) for key, each in english.items()
    }
    arguments = dict.fromkeys(re.findall(r"\$(\w+)", "".join(english.values())), "x" * 5000)
    console.use_language(language)
    for key, source in own.items():
        text = console.text(key, **arguments)
        assert all((ROOT / page).is_file() for page in re.findall(r"docs/[\w.-]+\.md", text))
        if key.startswith("setup-") and source.count("\n") > 1:
            assert max(map(len, re.sub("x{9,}", "", text).splitlines())) < 80, key


def test_no_text_is_missing_or_unused():
    code = "".join(path.read_text("utf-8") for path in ROOT.glob("bot/**/*.py"))
    english = messages("en")
    named = set(re.findall(r'\b(?:console\.text|ok|note|fail|_paragraph)\(\s*"([\w-]+)"', code))
    mentioned = set(re.findall(r'"([a-z0-9-]+)"', code)) | placeholders("".join(english.values()))
    worked_out = {key for key in english if key.startswith(("verdict-", "expected-"))}
    assert (named - set(english), set(english) - mentioned - worked_out) == (set(), set())


@unix_only("language variables")
@pytest.mark.parametrize(
    ("variables", "saved", "language"),
    [
        ({"LANG": "ru_RU.UTF-8"}, "", "ru"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "C"}, "", "en"),
        ({"LANG": "ru_RU.UTF-8", "LC_CTYPE": "UTF-8"}, "", "ru"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "ru:en"}, "", "ru"),
        ({"LANG": "zu_ZA.UTF-8"}, "", "en"),
        ({"LANG": "nonsense"}, "", "en"),
        ({"LANG": "ru_RU.UTF-8"}, "BOT_LANGUAGE=en", "en"),
        ({}, "BOT_LANGUAGE=RU\nBOT_TURN_SECONDS=soon", "ru"),
        ({"BOT_LANGUAGE": "ru"}, "\0", "ru"),
    ],
)
def test_the_language_is_the_settings_or_else_the_systems(
    dotenv, monkeypatch, capsys, variables, saved, language
):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    dotenv.write_text(saved)
    assert main([]) == 2
    assert bool(re.search("[а-я]", capsys.readouterr().err)) == (language == "ru")


@pytest.mark.parametrize(
    ("variable", "program", "start", "doctor"),
    [
        ("MAKELEVEL", ".venv/bin/koloda", "make run", "make doctor"),
        ("UV", "/home/ann/koloda/.venv/bin/koloda", "uv run koloda", "uv run koloda doctor"),
        ("OTHER", ".venv/bin/koloda", ".venv/bin/koloda", ".venv/bin/koloda doctor"),
        ("OTHER", "bot/__main__.py", f"{sys.executable} -m bot", f"{sys.executable} -m bot doctor"),
    ],
)
def test_a_command_is_named_as_this_one_was_typed(monkeypatch, variable, program, start, doctor):
    monkeypatch.setenv(variable, "1")
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(sys, "argv", [program])
    assert (console.command(), console.command("doctor")) == (start, doctor)
