"""What maintainers can do from Slack."""

import logging
import re
import time
from dataclasses import replace

from bot.diagnosis.report import Finding, Report
from bot.errors import InputError
from bot.slack.api import Json
from bot.slack.context import Bot
from bot.slack.tasks import Recipient, StaffAlert
from bot.slack.views import blocks as b
from bot.slack.views.blocks import Message
from bot.slack.work import delivery
from bot.store import answers, channels, controls, posts
from bot.store.channels import Channel
from bot.store.posts import Post

log = logging.getLogger(__name__)

CHANNEL_WORDS: dict[str, Json] = {
    "auto": {"mode": "auto"},
    "mention": {"mode": "mention"},
    "trial": {"mode": "trial"},
    "users": {"for_users": True},
    "everyone": {"for_users": False},
    "bots": {"reads_bots": True},
    "no-bots": {"reads_bots": False},
    "shared": {"shared_allowed": True},
    "no-shared": {"shared_allowed": False},
}
MODES = {
    "auto": "I answer every error that I am sure of",
    "mention": "I answer only when mentioned",
    "trial": "my answers go to the staff channel first",
}
SECONDS = {"m": 60, "h": 3600, "d": 86_400}
NOTICE_CHARACTERS = 500


def require_maintainer(bot: Bot, by: Recipient) -> None:
    if not bot.is_maintainer(by.user):
        raise InputError("Only maintainers can do that. They are named in the bot's `HPCMEDIC_MAINTAINERS` setting.")


def first_word(text: str) -> tuple[str, str]:
    word, rest, *_ = [*text.split(maxsplit=1), "", ""]
    return word, rest


def set_channel(bot: Bot, by: Recipient, words: str) -> Message:
    if any(word not in CHANNEL_WORDS for word in words.lower().split()):
        raise InputError(f"After `/kb channel`, give any of these: {', '.join(CHANNEL_WORDS)}.")
    changes = {name: value for word in words.lower().split() for name, value in CHANNEL_WORDS[word].items()}
    if changes.get("mode") == "trial" and not bot.settings.staff_channel:
        raise InputError("A trial needs a staff channel. Set `HPCMEDIC_STAFF_CHANNEL`, and invite me there.")
    channel = channels.change(bot.store, by.channel, **changes)
    return _done(by, f"In this channel: {'; '.join(_describe(channel))}.")


def mute(bot: Bot, by: Recipient, words: str) -> Message:
    controls.mute(bot.store, pattern := _pattern(bot, words))
    return _done(by, f"Muted `{pattern}`. To undo: `/kb unmute {pattern}`")


def unmute(bot: Bot, by: Recipient, words: str) -> Message:
    if not controls.unmute(bot.store, words.strip("`")):
        raise InputError("That is not muted. `/kb status` lists what is.")
    return _done(by, f"Unmuted `{words.strip('`')}`.")


def set_notice(bot: Bot, by: Recipient, words: str) -> Message:
    pattern, rest = first_word(words)
    duration, text = first_word(rest)
    if duration == "off":
        if not controls.clear_notice(bot.store, pattern.strip("`")):
            raise InputError("There is no such notice. `/kb status` lists them.")
        return _done(by, f"Ended the notice on `{pattern.strip('`')}`.")
    if not re.fullmatch(r"[1-9]\d{0,2}[mhd]", duration) or not 0 < len(text) <= NOTICE_CHARACTERS:
        example = "/kb notice slurm/* 2h The controller is down; we are on it."
        raise InputError(f"Give an id, a time (30m, 2h, 1d) and up to {NOTICE_CHARACTERS} characters: `{example}`")
    expires = time.time() + int(duration[:-1]) * SECONDS[duration[-1]]
    controls.set_notice(bot.store, notice := controls.Notice(_pattern(bot, pattern), text, expires))
    return _done(by, f"For {duration}, that notice leads every answer from `{notice.pattern}`.")


def retract_link(bot: Bot, by: Recipient, words: str) -> Message:
    link = re.search(r"/archives/(\w+)/p(\d+)(\d{6})", words)
    answer_id = posts.answer_at(bot.store, link[1], f"{link[2]}.{link[3]}") if link else None
    if answer_id is None:
        raise InputError("Give the link to one of my replies: `Copy link` is in its menu.")
    return retract_answer(bot, by, answer_id)


def retract_answer(bot: Bot, by: Recipient, answer_id: str) -> Message:
    """The record stays, so that neither an edit nor a later paste in the thread brings the answer back."""
    with bot.store.transaction():
        if answer := answers.get(bot.store, answer_id):
            answers.save(
                bot.store, replace(answer, place="retracted", report=_ids_only(answer.report), replayable=False)
            )
        posts.doom(bot.store, answer_id)
    delivery.remove_doomed(bot, answer_id)
    return _done(by, "Retracted.")


def status_blocks(bot: Bot) -> list[Json]:
    lines = [f"Muted: `{pattern}`" for pattern in controls.mutes(bot.store)]
    for notice in controls.notices(bot.store):
        lines.append(f"Notice on `{notice.pattern}`, {(notice.expires - time.time()) / 60:.0f} min left: {notice.text}")
    return [b.rich(b.line(*b.prose(line))) for line in lines[:40] or ["Nothing is muted, and no notice is up."]]


def send_alert(bot: Bot, alert: StaffAlert) -> None:
    lead = "Some knowledge files have problems. Until they are mended, I serve what they last held without any."
    message = b.say(lead, b.rich(b.code("\n".join(alert.problems))))
    delivery.put(bot, Post(key=alert.id, channel=alert.channel), message)


def _ids_only(report: Report) -> Report:
    """Nothing of the paste is kept, since its edits are no longer followed."""
    findings = tuple(Finding(id=found.id, role=found.role, title="", cause="") for found in report.findings)
    return Report(report.verdict, findings)


def _pattern(bot: Bot, words: str) -> str:
    pattern = words.strip("`")
    if not controls.covered(bot.engine.base, pattern):
        raise InputError("Give an entry's id, which stands under each of its answers, or a system, such as `slurm/*`.")
    return pattern


def _describe(channel: Channel) -> list[str]:
    return [
        MODES["mention" if channel.mode == "trial" and channel.kind in ("group", "mpim") else channel.mode],
        f"administrators' steps are {'folded away' if channel.for_users else 'shown'}",
        f"other bots' alerts are {'read' if channel.reads_bots else 'ignored'}",
        f"I am {'on' if channel.shared_allowed else 'off'} while other organisations share it",
    ]


def _done(by: Recipient, what: str) -> Message:
    log.info(what, extra={"user": by.user, "channel": by.channel})
    return b.say(what)
