"""Answers a message, or keeps quiet."""

import logging
import time
from dataclasses import replace

from bot.diagnosis.report import Report
from bot.slack import metrics
from bot.slack.context import Bot
from bot.slack.tasks import Deletion, Paste, Recipient, short_hash
from bot.slack.views import blocks, handover, replies
from bot.slack.work import delivery
from bot.slack.work.framing import frame_for
from bot.slack.work.history import History, history_of
from bot.slack.work.reading import Reading, read, surest
from bot.store import answers, channels, erasure, jobs, posts
from bot.store.answers import Answer, Place
from bot.store.channels import Channel
from bot.store.posts import Post

log = logging.getLogger(__name__)

FULL_ANSWERS = 3
"""How often one fault is answered in full in one channel within REPEAT_SECONDS."""
REPEAT_SECONDS = 1800


def answer_paste(bot: Bot, paste: Paste) -> None:
    channel = channels.get(bot.store, paste.channel)
    previous = answers.get(bot.store, paste.answer_id)
    if channel.off or jobs.is_superseded(bot.store, paste.channel, paste.ts, paste.revision):
        return
    if previous and previous.place == "retracted":
        return
    history = history_of(bot, paste)
    reading = _news(bot, paste, history)
    if reading is None or reading.report.verdict == "nothing":
        _no_diagnosis(bot, paste, channel, reading)
        return
    answer = _decide(bot, paste, reading.report, channel, history, previous)
    answers.save(bot.store, answer, [*paste.origins, *history.origins(answer.report)])
    _deliver(bot, paste, answer, reading.unread)
    record(answer)


def erase_paste(bot: Bot, deletion: Deletion) -> None:
    answer_ids = erasure.made_from(bot.store, deletion.channel, deletion.ts)
    own_id = short_hash(deletion.channel, deletion.ts)
    if not answer_ids and deletion.thread == deletion.ts and not posts.get(bot.store, reply_key(own_id)):
        # Its record may have expired, while the reply still quotes it; the reply's mark will tell.
        posts.save(bot.store, Post(key=reply_key(own_id), answer=own_id, channel=deletion.channel, thread=deletion.ts))
    _erase(bot, [*answer_ids, own_id])


def post_in_thread(bot: Bot, answer: Answer, unread: tuple[str, ...] = ()) -> None:
    delivery.put(bot, _reply_post(answer), replies.reply(answer.report, frame_for(bot, answer, unread)))


def record(answer: Answer) -> None:
    metrics.ANSWERS.labels(answer.report.verdict, answer.place).inc()
    facts = {"channel": answer.channel, "ts": answer.ts, "entry": answer.entry, "place": answer.place}
    log.info("Diagnosed a paste", extra=facts | {"verdict": answer.report.verdict})


def reply_key(answer_id: str) -> str:
    return f"{answer_id}:reply"


def _news(bot: Bot, paste: Paste, history: History) -> Reading | None:
    """The diagnosis of the paste with what came before it. None if that would only repeat an answer."""
    together = [bot.diagnose(history.followed_by(paste.text))] if history.messages else []
    reading = read(bot, surest([*together, paste.report])[0], paste.files or history.files, asked=paste.asked)
    given = {a.entry for a in history.answers if a.entry and a.place not in ("offer", "private", "nowhere")}
    if not reading.report.findings or reading.report.findings[0].id not in given:
        return reading
    own = reading.report if paste.files else paste.report
    fresh = tuple(finding for finding in own.findings if finding.id not in given and finding.role == "cause")
    if own.verdict == "unrecognised" or (own.verdict == "diagnosed" and fresh):
        return replace(reading, report=replace(own, findings=fresh))
    return Reading(Report("nothing"), reading.unread) if reading.unread else None


def _decide(
    bot: Bot, paste: Paste, report: Report, channel: Channel, history: History, previous: Answer | None
) -> Answer:
    answer = Answer(
        id=paste.answer_id,
        channel=paste.channel,
        thread=paste.thread,
        ts=paste.ts,
        user=paste.user,
        private=channel.private,
        place="nowhere",
        report=report,
    )
    place = _place(bot, paste, answer, channel, history, previous)
    if place == "nowhere" and answer.private:
        report = Report(report.verdict)  # it is only counted: nobody may see its text
    replay = bot.diagnose(answer.quotes)
    replayable = replay.verdict == "diagnosed" and replay.findings[0].id == answer.entry
    return replace(answer, place=place, report=report, replayable=replayable, created=(previous or answer).created)


def _place(
    bot: Bot, paste: Paste, answer: Answer, channel: Channel, history: History, previous: Answer | None
) -> Place:
    is_sure = answer.report.verdict == "diagnosed"
    on_trial = _is_on_trial(bot, channel)
    if previous and previous.place == "thread" and (is_sure or paste.asked):
        return "thread"
    if paste.asked or (is_sure and on_trial and not history.staffed):
        return "trial" if on_trial else "thread"
    if history.staffed or channel.mode != "auto" or not answer.report.findings:
        return "nowhere"
    if not is_sure:
        offered = any(other.entry == answer.entry and other.user == answer.user for other in history.answers)
        return "nowhere" if paste.from_bot or offered else "offer"
    if len(answers.given_in_full(bot.store, answer, time.time() - REPEAT_SECONDS)) < FULL_ANSWERS:
        return "thread"
    return "nowhere" if paste.from_bot else "brief"  # which also ends an exchange with a bot that echoes this one


def _deliver(bot: Bot, paste: Paste, answer: Answer, unread: tuple[str, ...]) -> None:
    if answer.place == "thread":
        post_in_thread(bot, answer, unread)
    elif answer.place == "brief":
        _post_briefly(bot, answer)
    elif answer.place == "trial":
        _post_for_trial(bot, paste, answer)
    else:
        _withdraw(bot, paste)
        if answer.place == "offer":
            _whisper(bot, paste, f"offer:{answer.entry}", replies.offer(answer.report, frame_for(bot, answer)))
        if unread:
            _whisper(bot, paste, "unread", blocks.say("\n".join(unread)))


def _post_briefly(bot: Bot, answer: Answer) -> None:
    earlier = answers.given_in_full(bot.store, answer, 0)
    full = next((post for other in earlier if (post := posts.get(bot.store, reply_key(other))) and post.ts), None)
    if full and full.ts and (url := delivery.permalink(bot, full.channel, full.ts)):
        delivery.put(bot, _reply_post(answer), replies.brief(answer.report.findings[0], url, frame_for(bot, answer)))
    else:
        post_in_thread(bot, answer)


def _post_for_trial(bot: Bot, paste: Paste, answer: Answer) -> None:
    lead = handover.trial_lead(answer, delivery.permalink(bot, answer.channel, answer.ts))
    post = Post(key=f"{answer.id}:trial", answer=answer.id, channel=bot.settings.staff_channel or "")
    delivery.put(bot, post, handover.led_by(lead, replies.reply(answer.report, frame_for(bot, answer))))
    if paste.asked:
        _whisper(bot, paste, "passed-on", blocks.say("I am on trial here, so staff will see my answer first."))


def _no_diagnosis(bot: Bot, paste: Paste, channel: Channel, reading: Reading | None) -> None:
    if reading is None:
        message = blocks.say("I have nothing to add to what I already made of this thread.")
    else:
        message = replies.reply(reading.report, replies.Frame(site=bot.engine.base.site, unread=reading.unread))
    if answers.get(bot.store, paste.answer_id):
        _erase(bot, [paste.answer_id])
    if paste.asked and not _is_on_trial(bot, channel):
        post = Post(key=reply_key(paste.answer_id), answer=paste.answer_id, channel=paste.channel, thread=paste.thread)
        delivery.put(bot, post, message)
        return
    _withdraw(bot, paste)
    if paste.asked or (reading and reading.unread):
        _whisper(bot, paste, "no-diagnosis", message)


def _is_on_trial(bot: Bot, channel: Channel) -> bool:
    """A private channel's text may not go to the staff channel, so there a trial is the same as mention-only."""
    return channel.mode == "trial" and not channel.private and bot.settings.staff_channel is not None


def _withdraw(bot: Bot, paste: Paste) -> None:
    """After an edit, the answer that was posted no longer holds."""
    for key in (reply_key(paste.answer_id), f"{paste.answer_id}:trial"):
        if post := posts.get(bot.store, key):
            delivery.remove(bot, post)


def _erase(bot: Bot, answer_ids: list[str]) -> None:
    erasure.erase_answers(bot.store, answer_ids)
    for answer_id in answer_ids:
        delivery.remove_doomed(bot, answer_id)
    bot.store.scrub()


def _whisper(bot: Bot, paste: Paste, what: str, message: blocks.Message) -> None:
    if not paste.from_bot:
        # In a thread that has no replies yet, Slack would not show it.
        to = Recipient(user=paste.user, channel=paste.channel, thread=paste.thread * (paste.thread != paste.ts))
        post = Post(key=f"{paste.answer_id}:{what}", answer=paste.answer_id, channel=paste.channel)
        delivery.whisper_once(bot, post, to, message)


def _reply_post(answer: Answer) -> Post:
    return Post(key=reply_key(answer.id), answer=answer.id, channel=answer.channel, thread=answer.thread)
