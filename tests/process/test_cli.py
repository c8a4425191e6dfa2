"""The command line, as an operator meets it."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main, usage
from games import simulate
from tests.harness.released import restore

RECORDS = sorted((Path(__file__).parents[1] / "bot" / "released").glob("record-*.txt"))


@pytest.fixture
def koloda(capsys, dotenv):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


def test_simulate_prints_one_json_object(koloda):
    status, out, _ = koloda(
        "simulate",
        "war",
        "--hand",
        "AS 2c",
        "--hand",
        "KS 10H",
        "--set",
        "pickup=seat_order",
        "--set",
        "max_tricks=2",
        "--json",
    )
    expected = {
        "games": 1,
        "wins": [0, 0],
        "losses": [0, 0],
        "capped": 1,
        "mean_moves": 2,
        "mean_cards": 4,
    }
    assert (status, json.loads(out)) == (0, expected)


def test_simulate_gives_the_same_result_on_one_core_or_many(koloda, monkeypatch):
    arguments = (
        "simulate",
        "maumau",
        "--agents",
        "normal,random,random",
        "--preset",
        "german",
        "--games",
        12,
    )
    monkeypatch.setattr(simulate, "SECONDS_BEFORE_SPREADING", float("inf"))
    alone = koloda(*arguments)
    monkeypatch.setattr(simulate, "SECONDS_BEFORE_SPREADING", 0)
    assert koloda(*arguments) == alone != koloda(*arguments, "--seed", "another")


@pytest.mark.parametrize(
    ("arguments", "valid"),
    [
        ("simulate poker", "maumau, kings, war, hundred"),
        ("simulate war --set trumps=1", "deck, winners"),
        ("simulate war --set deck=40", "24, 32, 36, 52, 54"),
        ("simulate war --set max_tricks=0", "any number from 1"),
        ("simulate war --set winners=2", "three or more"),
        ("simulate war --hand 1X --hand AS", "10H"),
        ("simulate war --hand AS", "2 or more"),
        ("simulate war --games 0", "1 or more"),
        ("simulate war --players many", "invalid int"),
        ("simulate war --players 100000000000", "at most 10000"),
        ("simulate kings --players 3", "for 2 players"),
        ("simulate kings --preset german", "beggar"),
        ("simulate maumau --agents normal,genius", "random, easy, normal, hard"),
        ("simulate maumau --agents normal,hard --players 3", "must agree"),
        ("simulate maumau --players 8 --set deck=32", "52"),
        ("simulate maumau --hand AS --hand KS", "kings, war"),
        ("replay no-such-file", "No such file"),
        ("copy-db a.db b.db", "postgresql://"),
        ("demo --port 70000", "--port"),
        ("dance", "simulate"),
    ],
)
def test_a_mistake_gets_one_line_with_what_is_valid_and_exit_2(koloda, arguments, valid):
    status, out, err = koloda(*arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert valid in err


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_released_record_replays(koloda, path):
    status, out, _ = koloda("replay", path)
    claims = re.findall(r"^(?:commitment|digest): .*", path.read_text(), re.M)
    assert (status, out.splitlines()[-2:]) == (0, claims)


def test_a_record_that_does_not_hold_together_exits_1(koloda, tmp_path):
    (tmp_path / "cut.txt").write_text(RECORDS[0].read_text()[:-80])
    status, out, err = koloda("replay", tmp_path / "cut.txt")
    assert (status, out, "cut short" in err) == (1, "", True)


async def test_stats_counts_matches_and_people_beside_a_running_bot_and_names_nobody(evening):
    room = await evening.match("war", 3)
    await room.play_out()
    await evening.friends("durak")  # still running
    stopped = await evening.match("durak")
    await stopped.guests[0].say(stopped, "/stop")
    await evening.wait()
    location = evening.settings.database
    counted = json.loads(await usage.report(location, as_json=True))
    assert [counted[name] for name in usage.FIGURES] == [2, 1, 1, 5]
    assert [(each["game"], each["people"]) for each in counted["games"]] == [
        ("durak", 2),
        ("war", 3),
    ]
    assert {each["chat"] for each in counted["chats"]} == {room.chat.id, stopped.chat.id}
    assert [each["week"] for each in counted["weeks"]] == ["2026-12-21"]
    assert not re.search("Ann|Bob|Family", await usage.report(location, as_json=False))


def test_stats_says_why_it_cannot_read_a_database(koloda, tmp_path, monkeypatch):
    restore(RECORDS[0].with_name("format-2.sql"), tmp_path / "old.db")
    (tmp_path / "notes.db").write_text("milk " * 100)
    for name, cause in {
        "none": "no database",
        "old": "earlier format",
        "notes": "notes.db",
    }.items():
        monkeypatch.setenv("BOT_DATABASE", f"{name}.db")
        status, _, complaint = koloda("stats")
        assert (status, cause in complaint) == (2, True), complaint
    assert not (tmp_path / "none.db").exists()


def test_a_backup_replaces_only_an_earlier_backup(koloda, tmp_path, monkeypatch):
    monkeypatch.setenv("BOT_DATABASE", "koloda.db")
    restore(RECORDS[0].with_name("format-1.sql"), tmp_path / "koloda.db")
    (tmp_path / "notes.txt").write_text("milk")
    with closing(sqlite3.connect("other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    assert [koloda("backup", "copy.db")[0] for _ in range(2)] == [0, 0]
    (tmp_path / "cut.db").write_bytes((tmp_path / "copy.db").read_bytes()[:5000])
    for name in ("notes.txt", "other.db", "cut.db", "koloda.db", "koloda.db-journal"):
        status, _, complaint = koloda("backup", name)
        assert (status, "Name a" in complaint) == (2, True), name
    assert (tmp_path / "notes.txt").read_text() == "milk"


@pytest.mark.parametrize(
    ("name", "cause"), [(".", "is a folder"), ("new/", "is a folder"), ("-", "standard output")]
)
def test_a_backup_goes_only_to_a_file(koloda, tmp_path, name, cause):
    restore(RECORDS[0].with_name("format-1.sql"), tmp_path / "koloda.db")
    status, _, complaint = koloda("backup", name)
    assert (status, cause in complaint, len([*tmp_path.iterdir()])) == (2, True, 1)


def test_the_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert re.fullmatch(r"koloda \d+\.\d+\.\d+\n", capsys.readouterr().out)
