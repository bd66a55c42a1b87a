"""An edit that takes something out of a message must take it out of every answer that quotes it."""

import re

from bot.diagnosis.secrets import mask
from bot.slack.api import Json
from bot.slack.context import Bot
from bot.slack.incoming.text import message_files, message_text
from bot.slack.tasks import short_hash
from bot.store import answers, erasure
from bot.store.answers import Answer


def redact(bot: Bot, channel: str, message: Json, previous: Json | None) -> None:
    """Erases those answers, but for the message's own, which is updated. previous is None if it is not known."""
    ids = set(erasure.made_from(bot.store, channel, message["ts"])) - {short_hash(channel, message["ts"])}
    others = filter(None, (answers.get(bot.store, answer_id) for answer_id in ids))
    if stale := [answer.id for answer in others if _lost_its_ground(answer, message, previous)]:
        erasure.erase_answers(bot.store, stale)
        bot.store.scrub()


def _lost_its_ground(answer: Answer, message: Json, previous: Json | None) -> bool:
    now = _letters(message_text(message))
    missing = [line for line in map(_letters, answer.quotes.splitlines()) if line not in now]
    if previous is None:
        return bool(missing)
    before = _letters(message_text(previous))
    return any(line in before for line in missing) or not _file_ids(previous) <= _file_ids(message)


def _letters(text: str) -> str:
    """A quote is masked, and may be joined from wrapped lines."""
    return re.sub(r"\W+", "", mask(text))


def _file_ids(message: Json) -> set[str]:
    return {file.id for file in message_files(message)}
