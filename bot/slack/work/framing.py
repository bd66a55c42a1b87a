"""Gathers what surrounds an answer: notices, the channel's audience, similar threads and buttons."""

from collections.abc import Iterable, Sequence

from bot.slack.api import Json
from bot.slack.context import Bot
from bot.slack.views import blocks as b
from bot.slack.views.replies import Frame, vote_buttons
from bot.store import channels, controls
from bot.store.answers import Answer
from bot.store.threads import similar_threads


def frame_for(bot: Bot, answer: Answer, unread: Sequence[str] = ()) -> Frame:
    report = answer.report
    unknown = report.suspect if report.verdict == "unrecognised" else None
    return Frame(
        site=bot.engine.base.site,
        answer_id=answer.id,
        notices=_notices(bot, (finding.id for finding in report.findings)),
        for_users=channels.get(bot.store, answer.channel).for_users,
        threads=similar_threads(unknown.text) if unknown else (),
        buttons=_buttons(answer),
        unread=unread,
    )


def frame_for_entry(bot: Bot, entry_id: str) -> Frame:
    return Frame(site=bot.engine.base.site, notices=_notices(bot, [entry_id]))


def _notices(bot: Bot, entry_ids: Iterable[str]) -> list[str]:
    return controls.notices_for(bot.store, bot.engine.base, set(entry_ids))


def _buttons(answer: Answer) -> list[Json]:
    if answer.place == "trial":
        return [b.button("Post this answer", "post", answer.id, primary=True)]
    if not answer.report.findings:
        return [b.button("Send this line to the maintainers", "report", answer.id)] * answer.private
    share = [b.button("Share in channel", "share", answer.id)] * (answer.place == "private")
    return [*vote_buttons(answer.id), *share]
