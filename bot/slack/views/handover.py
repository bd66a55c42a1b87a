"""Messages that pass an answer on: to staff, to a channel, or to the support group."""

from collections.abc import Sequence

from bot.entries.model import Site
from bot.slack.api import Json
from bot.slack.views import blocks as b
from bot.slack.views.blocks import Message
from bot.slack.views.finding import summary
from bot.slack.views.replies import support
from bot.store.answers import Answer


def led_by(words: str, message: Message) -> Message:
    return Message(message.text, [b.small_markup(words), *message.blocks])


def trial_lead(answer: Answer, permalink: str | None) -> str:
    paste = f"<{b.escape(permalink)}|a paste>" if permalink and b.is_web_link(permalink) else "a paste"
    return f"Trial answer to {paste} in <#{answer.channel}>. The asker has not seen it."


def hand_over(answer: Answer, user: str, group: str | None, site: Site) -> Message:
    """A summary for whoever takes over, in the thread or in a ticket."""
    if group:
        lead = f"<!subteam^{group}>: <@{user}> is still stuck. So far:"
    else:
        lead = f"I have nothing more to suggest, <@{user}>. Here is a summary to give to the support staff:"
    error = [b.rich(b.line(b.leaf("The error", bold=True)), b.code(b.clip(answer.quotes, 1500)))] * bool(answer.quotes)
    return Message("Still stuck: a person is needed", [b.markup(lead), *support(site), *error, *_suggested(answer)])


def _suggested(answer: Answer) -> Sequence[Json]:
    lines = [
        b.line(*b.prose(b.clip(" ".join([f"{finding.title}.", *map(summary, finding.changes[:2])]), 500)))
        for finding in answer.report.findings[:3]
    ]
    return [b.rich(b.line(b.leaf("What was suggested", bold=True)), b.bullets(lines))] if lines else []
