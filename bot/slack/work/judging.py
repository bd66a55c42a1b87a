"""Decides what is news in a paste, and who should see the answer."""

import time
from dataclasses import replace

from bot.diagnosis.report import Report
from bot.slack.context import Bot
from bot.slack.tasks import NOTHING, Paste
from bot.slack.work.history import History
from bot.slack.work.reading import Reading, read, surest
from bot.store import answers
from bot.store.answers import Answer, Place
from bot.store.channels import Channel

FULL_ANSWERS = 3
"""How often one fault is answered in full in one channel within REPEAT_SECONDS."""
REPEAT_SECONDS = 1800


def news(bot: Bot, paste: Paste, history: History) -> Reading | None:
    """The diagnosis of the paste with what came before it. None if that would only repeat an answer."""
    together = [bot.diagnose(history.followed_by(paste.text))] if history.messages else []
    reading = read(bot, surest([*together, paste.report])[0], paste.files or history.files, asked=paste.asked)
    given = {a.entry for a in history.answers if a.entry and a.place not in ("offer", "private", "nowhere")}
    if not reading.report.findings or reading.report.findings[0].id not in given:
        return reading
    is_about_thread = paste.asked and paste.report.verdict == "nothing"
    own = reading.report if paste.files or is_about_thread else paste.report
    fresh = tuple(finding for finding in own.findings if finding.id not in given and finding.role == "cause")
    if own.verdict == "unrecognised" or (own.verdict == "diagnosed" and fresh):
        return replace(reading, report=replace(own, findings=fresh))
    return Reading(NOTHING, reading.unread) if reading.unread else None


def decide(bot: Bot, paste: Paste, report: Report, channel: Channel, history: History) -> Answer:
    previous = answers.get(bot.store, paste.answer_id)
    answer = Answer(
        id=paste.answer_id,
        channel=paste.channel,
        thread=paste.thread,
        ts=paste.ts,
        user=paste.user,
        private=channel.private,
        place="nowhere",
        report=report,
        created=previous.created if previous else time.time(),
    )
    place = _place(bot, paste, answer, channel, history, previous)
    if place == "nowhere" and answer.private:
        return replace(answer, report=Report(report.verdict))  # it is only counted: nobody may see its text
    replay = bot.diagnose(answer.quotes)
    replayable = replay.verdict == "diagnosed" and replay.findings[0].id == answer.entry
    return replace(answer, place=place, replayable=replayable)


def is_on_trial(bot: Bot, channel: Channel) -> bool:
    """A private channel's text may not go to the staff channel, so there a trial is the same as mention-only."""
    return channel.mode == "trial" and not channel.private and bot.settings.staff_channel is not None


def _place(
    bot: Bot, paste: Paste, answer: Answer, channel: Channel, history: History, previous: Answer | None
) -> Place:
    is_sure, on_trial = answer.report.verdict == "diagnosed", is_on_trial(bot, channel)
    stays = previous and previous.place == "thread" and (previous.entry == answer.entry or not on_trial)
    if stays and (is_sure or paste.asked):
        return "thread"
    if paste.asked or (is_sure and on_trial and not history.staffed):
        return "trial" if on_trial else "thread"
    if history.staffed or channel.mode != "auto" or not answer.report.findings:
        return "nowhere"
    if is_sure:
        return _place_of_sure(bot, paste, answer)
    offered = any(other.entry == answer.entry and other.user == answer.user for other in history.answers)
    return "nowhere" if paste.from_bot or offered else "offer"


def _place_of_sure(bot: Bot, paste: Paste, answer: Answer) -> Place:
    if len(answers.given_in_full(bot.store, answer, time.time() - REPEAT_SECONDS)) < FULL_ANSWERS:
        return "thread"
    if paste.from_bot:  # which also ends an exchange with a bot that echoes this one
        return "nowhere"
    has_second_fault = any(finding.role == "cause" for finding in answer.report.findings[1:])
    return "thread" if has_second_fault else "brief"
