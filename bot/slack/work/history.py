"""What came before a paste in its thread."""

from dataclasses import dataclass, replace

from bot.diagnosis.report import Report
from bot.slack.context import Bot
from bot.slack.incoming.messages import is_staff_answer
from bot.slack.incoming.text import MAX_FILES, message_files, message_text
from bot.slack.tasks import File, Paste
from bot.slack.work import lookups
from bot.store import answers, channels
from bot.store.answers import Answer, Origin

MAX_MESSAGES = 50


@dataclass(frozen=True)
class Earlier:
    origin: Origin
    text: str
    files: tuple[File, ...] = ()


@dataclass(frozen=True)
class History:
    messages: tuple[Earlier, ...] = ()
    answers: tuple[Answer, ...] = ()
    staffed: bool = False

    def followed_by(self, text: str) -> str:
        return "\n".join([*(message.text for message in self.messages), text])

    @property
    def files(self) -> tuple[File, ...]:
        return tuple(file for message in self.messages for file in message.files)[-MAX_FILES:]

    def origins(self, report: Report) -> list[Origin]:
        """The messages that a report on `followed_by` may quote."""
        quoted = {line.line for finding in report.findings for line in finding.evidence}
        quoted |= {report.suspect.line} if report.suspect else set()
        origins, start = [], 1
        for message in self.messages:
            end = start + message.text.count("\n") + 1
            if message.files or any(start <= line < end for line in quoted):
                origins.append(message.origin)
            start = end
        return origins


def history_of(bot: Bot, paste: Paste) -> History:
    """From Slack, which has the whole text. The lines that were stored stand in for files, and when Slack fails."""
    others = tuple(a for a in answers.in_thread(bot.store, paste.channel, paste.thread) if a.id != paste.answer_id)
    earlier = {a.ts: Earlier(Origin(a.ts, a.user), a.quotes) for a in others if a.place != "private" and a.quotes}
    needs_thread = paste.asked and not (earlier or paste.files or paste.report.findings)
    thread = lookups.thread(bot, paste.channel, paste.thread, patient=needs_thread) if paste.in_thread else []
    for message in thread:
        files = message_files(message)
        if not bot.me.wrote(message) and not (files and message["ts"] in earlier):
            origin = Origin(message["ts"], message.get("user", ""))
            earlier[origin.ts] = Earlier(origin, message_text(message), files if paste.asked else ())
    before = [earlier[ts] for ts in sorted(earlier, key=float) if float(ts) < float(paste.ts)]
    staffed = channels.is_staffed(bot.store, paste.channel, paste.thread)
    return History(_latest(before), others, staffed or any(is_staff_answer(bot, message) for message in thread))


def _latest(messages: list[Earlier]) -> tuple[Earlier, ...]:
    kept = messages[:1] + messages[1:][-MAX_MESSAGES:]
    return tuple(replace(message, text=message.text.replace("\r", "")) for message in kept)
