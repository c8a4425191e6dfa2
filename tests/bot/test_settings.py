import logging

import pytest

from bot.runtime import env_file, logs, settings
from bot.runtime.errors import Fatal
from locales import LANGUAGES
from tests.harness.marks import unix_only

TOKEN = "123456:AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"


@pytest.mark.parametrize(
    "saved",
    [
        f"BOT_TOKEN={TOKEN}\r\nBOT_LANGUAGE=ru\r\n".encode("utf-8-sig"),
        f"BOT_TOKEN={TOKEN}\r\nBOT_LANGUAGE=ru".encode("utf-16"),
        f"# токен\r\nBOT_TOKEN={TOKEN}\r\nBOT_LANGUAGE=ru".encode("cp1251"),
        f"  BOT_TOKEN = ' {TOKEN}'  \n\nexport BOT_LANGUAGE=\"RU\" # ours\nBOT_PROXY=\n".encode(),
        f"BOT_TOKEN=“{TOKEN}”\u00a0\rBOT_LANGUAGE=ru\r".encode(),
    ],
)
def test_a_dotenv_file_works_however_it_was_saved(dotenv, saved):
    dotenv.write_bytes(saved)
    assert settings.load() == settings.Settings(TOKEN, language="ru")


def test_the_environment_wins_and_a_windows_path_keeps_its_backslashes(dotenv, monkeypatch):
    dotenv.write_text('BOT_LANGUAGE=ru\nBOT_DATABASE="C:\\bots\\new.db"\nBOT_ALLOWED_CHATS=-1, -2,')
    monkeypatch.setenv("BOT_LANGUAGE", "en")
    assert settings.load() == settings.Settings(database="C:\\bots\\new.db", allowed_chats={-1, -2})


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("BOT_TOKEN=hunter2", "BOT_TOKEN is not valid"),
        ("BOT_LANGUAGE=zz", " or ".join(LANGUAGES)),
        ("BOT_TURN_SECONDS=5", "from 30 to 86400"),
        ("BOT_CALLS_PER_SECOND=lots", "whole number"),
        ("BOT_API_URL=localhost", "scheme, host and port"),
        ("BOT_PROXY=ftp://u:hunter2@h:1", "socks5"),
        ("BOT_DATABASE=mysql://u:hunter2@h/db", "postgresql://"),
        ("BOT_DATABASE=postgresql+asyncpg://u:hunter2@h/db", "postgresql://"),
        ("BOT_ALLOWED_CHATS=@family", "group ids"),
        ("BOT_LISTEN=8080", "host:port"),
        ("BOT_WEB_URL=https://myhost/", "no dot"),
        ("BOT_WEB_URL=https://localhost:8443/v1.0/", "no dot"),
        ("BOT_WEBHOOK_URL=https://example.org/hook", "needs BOT_WEBHOOK_SECRET"),
        ("BOT_TOKN=hunter2", "Did you mean BOT_TOKEN"),
        ('BOT_TOKEN="hunter2', "Line 1"),
        ("123:hunter2", "NAME=value"),
        ("BOT_DATABASE=${NO_SUCH_URL}", "NO_SUCH_URL}, which is not set"),
        ("BOT_DATABASE=$DATABASE_URL", "Only [$]{NAME}"),
        pytest.param("BOT_DATABASE=~cards.db", "a file's path", marks=unix_only("list of users")),
        ("BOT_LOG_LEVEL=loud", "debug, info"),
        ("BOT_DATABASE=host=db user=koloda password=hunter2", "postgresql://"),
        ("BOT_DATABASE=Server=db;Uid=koloda;Pwd=hunter2", "postgresql://"),
        ("BOT_DATABASE=koloda:hunter2@db/koloda", "postgresql://"),
        ("BOT_DATABASE=postgresql:/koloda?password=hunter2", "postgresql://"),
        ("BOT_ALLOWED_CHATS=-1\nBOT_ALLOWED_CHATS=", "Line 2 .* second value"),
        ("BOT_ALLOWED_CHATS=-1\n\nbot_allowed_chats=-2", "Line 3 .* second value"),
        ("BOT_TOKEN=1:hunter2\nBOT_TOKEN=2:hunter2", "second value"),
        ("BOT_DATABASE=db:5432/koloda?password=hunter2", "postgresql://"),
        ('BOT_DATABASE={"host":"db","pass":"hunter2"}', "postgresql://"),
        ("BOT_DATABASE=postgresql://u@h/db&password=hunter2", "postgresql://"),
        ("BOT_ALLOWED_CHAT=${NO_SUCH_GROUP}", "Did you mean BOT_ALLOWED_CHATS"),
        ("BOT_ALLOWED_CHATS=${FAMILY:-}", "comes out blank"),
        ("NOTE='ours\nBOT_ALLOWED_CHATS=-1\nWHOSE=Ann'", "Line 1"),
        ("BOT_WEB_URL=https://a.org\nBOT_METRICS_LISTEN=127.0.0.1:8080", "its own port"),
        ("A=hunter2\n" + "A=${A}${A}\n" * 34, "expands past"),
        ("# hunter2\n" * 10_000, "is over 65,536 bytes"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_setting_is_named_with_its_fix_but_not_its_value(dotenv, line, complaint):
    dotenv.write_text(line)
    with pytest.raises(Fatal, match=complaint) as caught:
        settings.load()
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize("host", ["cards.example.org", "127.0.0.1:8443", "[::1]", "карты.рф"])
def test_the_live_table_may_be_at_any_host_that_telegram_takes(dotenv, host):
    dotenv.write_text(f"BOT_WEB_URL=https://{host}/play", "utf-8")
    assert settings.load().web_url == f"https://{host}/play/"


def test_every_mistake_is_found_at_once_and_told_once(dotenv):
    mistakes = {
        "just words": "Line 1 of .env cannot be read",
        "BOT_ALLOWED_CHATS=${NO_SUCH_GROUP}": "NO_SUCH_GROUP}, which is not set",
        "BOT_LANGUAGE=en\nBOT_LANGUAGE=ru": "second value",
        "BOT_TOKN=1:a": "Did you mean BOT_TOKEN",
        "BOT_TURN_SECONDS=soon": "BOT_TURN_SECONDS is not valid",
        "BOT_WEBHOOK_URL=https://a.org\nBOT_WEBHOOK_SECRET=!": "BOT_WEBHOOK_SECRET is not valid",
    }
    dotenv.write_text("\n".join(mistakes))
    with pytest.raises(settings.Invalid, match="` lists the other") as caught:
        settings.load()
    for fault, complaint in zip(caught.value.faults.values(), mistakes.values(), strict=True):
        assert complaint in fault


def test_names_are_expanded_from_the_environment_and_earlier_lines(dotenv, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://u:p@h/db")
    dotenv.write_text(
        "BOT_DATABASE=${DATABASE_URL}\nOURS=81\nBOT_LISTEN=${NO_HOST:-0.0.0.0}:${OURS}\nX=${THEIRS}"
    )
    assert settings.load() == settings.Settings("", "postgres://u:p@h/db", listen=("0.0.0.0", 81))


@pytest.mark.parametrize("in_file", [False, True])
@pytest.mark.parametrize(
    ("slip", "meant", "value"),
    [
        ("BOT_ALLOWED_CHAT", "BOT_ALLOWED_CHATS", "-1"),
        ("BOT_ALLOWED_GROUPS", "BOT_ALLOWED_CHATS", "-1"),
        ("BOT_ALLOWED_СHATS", "BOT_ALLOWED_CHATS", "-1"),  # with a Cyrillic letter
        ("BOT_WHITELIST", "BOT_ALLOWED_CHATS", "-1"),
        ("ALLOWED_CHAT_IDS", "BOT_ALLOWED_CHATS", "-1"),
        ("BOT_DB", "BOT_DATABASE", "cards.db"),
        ("BOT_LOGLEVEL", "BOT_LOG_LEVEL", "error"),
        ("BOT_TOKEN_2", "BOT_TOKEN", TOKEN),
        ("TG_BOT_TOKEN", None, TOKEN),
        ("CHATS_ALLOWED", "BOT_ALLOWED_CHATS", "-1"),
        ("OAUTH2_PROXY_ALLOWED_GROUPS", None, "staff"),
        ("BOT_LOG_FILE", None, "log"),
        ("ALLOWED_HOSTS", None, "*"),
        ("LOG_LEVEL", None, "loud"),
        ("BOT_NAME", None, "Koloda"),
    ],
)
def test_a_slip_stops_the_start_only_while_its_setting_is_unset(
    dotenv, monkeypatch, in_file, slip, meant, value
):
    if in_file:
        dotenv.write_text(f"{slip}={value}", "utf-8")
    else:
        monkeypatch.setenv(slip, value)
    if meant:
        with pytest.raises(Fatal, match=f"sets {slip}, .* Did you mean {meant}"):
            settings.load()
        monkeypatch.setenv(meant, value)
    assert (settings.load() == settings.Settings()) == (meant is None)


@pytest.mark.parametrize(("outer", "line"), [("", ""), ("all", "BOT_ALLOWED_CHATS=-1")])
def test_the_environment_cannot_undo_the_allow_list(dotenv, monkeypatch, outer, line):
    monkeypatch.setenv("BOT_ALLOWED_CHATS", outer)
    dotenv.write_text(line)
    with pytest.raises(Fatal, match="BOT_ALLOWED_CHATS"):
        settings.load()


@unix_only("links")
@pytest.mark.parametrize("make", [lambda path: path.symlink_to("gone"), lambda path: path.mkdir()])
def test_a_dotenv_that_failed_to_arrive_is_not_taken_for_none(dotenv, make):
    make(dotenv)
    with pytest.raises(Fatal, match="broken link or an empty folder"):
        settings.load()


def test_a_blank_a_repeat_and_anothers_long_value_are_no_second_value(dotenv):
    dotenv.write_text(
        f'BOT_TOKEN=\nKEY="-----\nAbC=\n-----"\nBOT_TOKEN={TOKEN}\nBOT_TOKEN={TOKEN}\n'
        "BOT_ALLOWED_CHATS=-1\nBOT_ALLOWED_CHATS=${BOT_ALLOWED_CHATS},-2\nBOT_DATABASE=year/a=b.db"
    )
    assert settings.load() == settings.Settings(TOKEN, "year/a=b.db", allowed_chats={-1, -2})


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("BOT_TURN_TIME", "90", "Did you mean BOT_TURN_SECONDS?"),
        ("DATABASE_URL", "postgres://u:hunter2@h/db", "BOT_DATABASE=${DATABASE_URL}"),
        pytest.param(
            "https_proxy",
            "http://u:hunter2@h:1",
            "BOT_PROXY=${https_proxy}",
            marks=unix_only("lower-case variables"),
        ),
    ],
)
def test_a_variable_that_is_not_used_gets_a_warning(dotenv, monkeypatch, name, value, advice):
    def warnings():
        return [each for each in settings.cautions(settings.load()) if each.startswith(name)]

    monkeypatch.setenv(name, value)
    (warning,) = warnings()
    assert (settings.load(), advice in warning, value in warning) == (
        settings.Settings(),
        True,
        False,
    )
    if "=" in advice:
        dotenv.write_text(advice)
        assert warnings() == []


@pytest.mark.parametrize(
    ("lines", "is_used"),
    [
        ("", False),
        ("BOT_LISTEN=0.0.0.0:${PORT}", False),
        ("BOT_LISTEN=0.0.0.0:${PORT}\nBOT_WEB_URL=https://example.org", True),
        ("BOT_METRICS_LISTEN=0.0.0.0:${PORT}", True),
    ],
)
def test_a_platforms_port_is_unused_until_something_listens_there(
    dotenv, monkeypatch, lines, is_used
):
    monkeypatch.setenv("PORT", "3000")
    dotenv.write_text(lines)
    advice = "BOT_LISTEN=0.0.0.0:${PORT}"
    assert any(advice in each for each in settings.cautions(settings.load())) != is_used


@pytest.mark.parametrize("start", ["", "# токен\r\n", "\ufeffBOT_LANGUAGE=en\n"])
@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le"])
@pytest.mark.parametrize("added", ["BOT_ALLOWED_CHATS=-1", "# И ещё\r\nBOT_DATABASE=Игры.db"])
def test_what_powershell_appended_is_named_as_utf_16(dotenv, start, encoding, added):
    dotenv.write_bytes(f"{start}BOT_TOKEN=\n".encode() + f"{added}\r\n".encode(encoding))
    with pytest.raises(Fatal, match=r"UTF-16.*PowerShell"):
        settings.load()


def test_notepads_file_is_named_as_the_cause_and_stops_no_working_bot(dotenv):
    dotenv.with_name(".env.txt").write_text(f"BOT_TOKEN={TOKEN}")
    assert "Notepad" in settings.why_no_token() and not settings.token_is_absent()
    dotenv.write_text(f"BOT_TOKEN={TOKEN}")
    assert any(".env.txt" in each for each in settings.cautions(settings.load()))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_a_change_goes_where_its_name_stands_and_keeps_every_other_line(dotenv, encoding):
    others = '# Мой токен\n{}\n\nKEY="a\nb"\n# BOT_TOKEN=old\n{}\nBOT_TURN_SECONDS=90 # slow\n'
    before = others.format("export bot_token = '1:old'", "BOT_PROXY=http://h:1")
    dotenv.write_text(before.rstrip(), encoding, newline="\r\n")
    env_file.write(dotenv, {"BOT_TOKEN": TOKEN, "BOT_PROXY": "", "BOT_LANGUAGE": "ru", "BOT_X": ""})
    expected = others.format(f"BOT_TOKEN={TOKEN}", "BOT_PROXY=") + "BOT_LANGUAGE=ru\n"
    assert (dotenv.read_text("utf-8"), list(dotenv.parent.iterdir())) == (expected, [dotenv])


@unix_only("links")
def test_a_linked_dotenv_stays_a_link(dotenv):
    (real := dotenv.with_name("real")).write_text("A=1\n")
    dotenv.symlink_to(real)
    env_file.write(dotenv, {"B": "2"})
    assert (dotenv.is_symlink(), real.read_text()) == (True, "A=1\nB=2\n")


def test_secrets_reach_neither_a_repr_nor_a_log():
    assert TOKEN not in repr(settings.Settings(TOKEN, TOKEN, proxy=TOKEN, webhook_secret=TOKEN))
    card = "".join(("10", "H"))
    error = KeyError(card)
    text = f"GET /bot{TOKEN}/getMe by socks5://user:hunter2@host"
    record = logging.makeLogRecord({"msg": text, "exc_info": (KeyError, error, None)})
    assert (
        logs.SafeFormatter().format(record)
        == "GET /bot<secret>/getMe by socks5:/<secret>@host\nKeyError"
    )
