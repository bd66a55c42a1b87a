"""Gaps and statistics, for maintainers."""

from collections.abc import Iterable
from itertools import islice

from bot.curation.gaps import Gap
from bot.curation.statistics import Statistics
from bot.slack.views import blocks as b
from bot.slack.views.blocks import Message

GAPS_SHOWN = 8


def gap_list(all_gaps: Iterable[Gap]) -> Message:
    gaps = list(islice(all_gaps, GAPS_SHOWN + 1))
    if not gaps:
        return b.say("No gaps: every error pasted in a public channel has an entry.")
    blocks = [b.header("Errors that I did not know")]
    for gap in gaps[:GAPS_SHOWN]:
        blocks.append(b.rich(b.line(b.leaf(gap.summary, bold=True)), b.code(b.clip(gap.example, 300))))
        blocks.append(b.actions(b.button("Draft an entry", "draft", gap.answer_id)))
    if len(gaps) > GAPS_SHOWN:
        blocks.append(b.small("For the rarer ones, run hpcmedic kb gaps."))
    return Message("Gaps", blocks)


def statistics(figures: Statistics) -> Message:
    if not figures.weeks:
        return b.say("No pastes yet.")
    tables = [b.rich(b.line(b.leaf(title, bold=True)), b.code(table)) for title, table in figures.tables()]
    return Message("Statistics", tables)
