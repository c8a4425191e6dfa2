"""A name is spelt as its owner spells it, and can do no harm."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from bot.sandbox.markup import read_text, width
from bot.wording import names
from games.registry import GAMES
from tests.bot.test_screens import crowded_table, deal, sendable
from tests.harness.tables import board_of, hand_of

FIREFIGHTER, FAMILY = "👩\u200d🚒", "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in "gbsct") + "\U000e007f"
SPELLINGS = {
    "joined emoji": f"Kim {FIREFIGHTER}",
    "skin tones": "Jo 🧑🏽\u200d❤\ufe0f\u200d💋\u200d🧑🏿",
    "a rainbow flag": "Sam 🏳\ufe0f\u200d🌈",
    "a flag of tags": f"Morag {SCOTLAND}",
    "a keycap": "No 1\ufe0f\u20e3",
    "Persian": "علی\u200cرضا",
    "vowelled Arabic": "مُحَمَّد",
    "pointed Hebrew": "שָּׁלוֹם",
    "Hindi": "श्रीकृष्ण त्रिपाठी",
    "Sinhala": "ශ්\u200dරී",
    "Malayalam": "രാമന്\u200d",
    "Bengali": "র\u200d্যাব",
    "Thai": "ประสิทธิ์ศักดิ์ น้ำผึ้ง",
    "Burmese": "ကျော်စွာမြင့်ထွန်း",
    "Tibetan": "བསྒྲུབས་རྒྱལ",
    "Vietnamese in parts": "Nguye\u0302\u0303n",
    "Japanese variants": "葛\U000e0100城 \ufa19田",
    "fancy letters": "𝓐𝓷𝓪𝓼𝓽𝓪𝓼𝓲𝓪",
}


@pytest.mark.parametrize("name", SPELLINGS.values(), ids=SPELLINGS)
def test_a_name_keeps_its_spelling(name):
    assert names.clean(name) == name


@pytest.mark.parametrize("sign", [FIREFIGHTER, FAMILY, SCOTLAND, "🇺🇦", "ကျော်", "क्षि", "སྒྲུ", "น้ำ"])
def test_a_long_name_is_never_cut_inside_a_sign(sign):
    for start in range(16):
        cut = names.clean("x" * start + sign * 20)
        assert cut.lstrip("x").replace(sign, "") == "…"
        assert width(cut) <= names.MAX_NAME


@pytest.mark.parametrize(
    ("raw", "shown"),
    [
        ("\u200d\u200c \ufe0f\u3164\u2800\U000e0041\u2065", ""),
        ("\u0301 \u0301\u0302", ""),
        ("\u202eAnn\u2066\u200f", "Ann"),
        ("A\u200dn\u200cn", "Ann"),
        ("Ann" + SCOTLAND[1:], "Ann"),
        ("Z" + "".join(map(chr, range(0x300, 0x330))), "Z\u0300\u0301"),
        ("Z\u0300\u0301\u200b\u0302\u0303", "Z\u0300\u0301"),
        ("ก" + "\u0e49" * 40, "ก\u0e49"),
        ("ก" + "".join(map(chr, range(0x300, 0x330))), "ก\u0300\u0301"),
        ("👉🏽 Ann 👑\ufe0f", "Ann"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_whatever_hides_or_spills_over_is_dropped(raw, shown):
    assert names.clean(raw) == shown


@pytest.mark.parametrize(
    "twins", [("Ann", "Ann\ufe0f"), ("رضا", "ر\u200cضا"), ("Zoé", "Zoe\u0301")]
)
def test_names_that_differ_only_invisibly_are_numbered(twins):
    assert names.told_apart(map(names.clean, twins))[1].endswith(" 2")


@settings(max_examples=300, derandomize=True, database=None)
@given(st.text(st.sampled_from(sorted({*"".join(SPELLINGS.values()), *"\u200b\u202e"}))))
def test_any_mixture_comes_out_short_and_sendable(raw):
    name = names.clean(raw)
    assert width(name) <= names.MAX_NAME and not {"\u200b", "\u202e"} & set(name)
    assert name in read_text("." + names.as_html(name), "HTML", caption=False)[0]


@pytest.mark.parametrize("game", GAMES)
def test_a_table_full_of_the_longest_names_fits(game):
    table, longest = crowded_table(game, "ru"), names.clean("𝓐" * 16)
    assert width(longest) == names.MAX_NAME
    for seat in table.seats:
        seat.person = replace(seat.person, name=longest)
    for member in table.party.members:
        member.person = replace(member.person, name=longest)
    table.home.title = names.clean("𝓐" * 64, names.MAX_TITLE)
    assert longest in sendable(board_of(table, "bot"))
    deal(table)
    assert longest in sendable(board_of(table, "bot"))
    if table.has_hands:
        assert longest in sendable(hand_of(table, table.owners[0].id))
