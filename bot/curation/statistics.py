"""How the Slack bot is doing. Only counts and entry ids are read, so private pastes count too."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from bot.entries.base import KnowledgeBase
from bot.store.database import Store

TOP = 10
WEEKS = 26

_WEEKS = """
    select date(day * 86400, 'unixepoch', '-6 days', 'weekday 1') as monday,
           sum(errors) as errors, sum(answered) as answered, sum(votes) as votes, sum(solved) as solved
    from (select cast(created / 86400 as integer) as day, count(*) as errors, sum(verdict = 'diagnosed') as answered,
                 0 as votes, 0 as solved from answers group by day
          union all
          select cast(answers.created / 86400 as integer) as day, 0, 0, count(*), sum(vote = 'solved')
          from votes cross join answers on answer = id group by day)
    group by monday order by monday"""
_USES = """
    select entry, 'used' as what, count(*) as n from answers where verdict = 'diagnosed' and entry not null
    group by entry union all
    select entry, vote, count(*) from votes cross join answers on answer = id where entry not null
    group by entry, vote"""


@dataclass(frozen=True)
class Week:
    monday: str
    errors: int
    answered: int
    votes: int
    solved: int


@dataclass(frozen=True)
class EntryUse:
    id: str
    used: int = 0
    solved: int = 0
    stuck: int = 0
    wrong: int = 0


@dataclass(frozen=True)
class Statistics:
    weeks: list[Week]
    most_used: list[EntryUse]
    most_voted_down: list[EntryUse]

    def tables(self) -> list[tuple[str, str]]:
        """Titles and columns of text, the same for a terminal and for Slack."""
        weeks = [
            (w.errors, _rate(w.answered, w.errors), w.votes, _rate(w.solved, w.votes), w.monday) for w in self.weeks
        ]
        tables = [("By week", _columns(("errors", "answered", "votes", "solved", "week of"), weeks[-WEEKS:]))]
        for title, entries in (("Most used", self.most_used), ("Most voted down", self.most_voted_down)):
            rows = [(use.used, use.solved, use.stuck, use.wrong, use.id) for use in entries]
            tables += [(title, _columns(("used", "solved", "stuck", "wrong", "entry"), rows))] * bool(rows)
        return tables


def gather_statistics(store: Store, base: KnowledgeBase) -> Statistics:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for row in store.rows(_USES):
        counts[base.resolve(row["entry"]) or row["entry"]][row["what"]] += row["n"]
    uses = [EntryUse(entry_id, **counts[entry_id]) for entry_id in sorted(counts)]
    used = sorted((use for use in uses if use.used), key=lambda use: -use.used)
    down = sorted((use for use in uses if use.wrong + use.stuck), key=lambda use: (-use.wrong, -use.stuck))
    return Statistics([Week(**row) for row in store.rows(_WEEKS)], used[:TOP], down[:TOP])


def _rate(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "-"


def _columns(heading: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    return "\n".join("".join(f"{cell!s:>9}" for cell in row[:-1]) + f"  {row[-1]}" for row in (heading, *rows))
