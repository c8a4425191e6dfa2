"""The result of a round or of a match, as a message's text."""

from markupsafe import Markup

from bot.view.results import Result, round_line
from bot.wording.texts import lines, paragraphs


def round_text(result: Result) -> Markup:
    rows = map(round_line, result.rows)
    return paragraphs(lines(result.title, result.lead), lines(*rows), result.notes)


def standings_text(result: Result) -> Markup:
    rows = (
        Markup(" — ").join(filter(None, (r.head + " " + r.body, r.figure))) for r in result.rows
    )
    ranking = None if result.lead_says_all else lines(*rows)
    return paragraphs(lines(result.title, result.lead), ranking, result.notes)
