"""Answers a message, or keeps quiet."""

import logging

from bot.slack import metrics
from bot.slack.context import Bot
from bot.slack.tasks import Paste, Recipient
from bot.slack.views import blocks, handover, replies
from bot.slack.work import delivery, erasing, judging, lookups
from bot.slack.work.framing import frame_for
from bot.slack.work.history import history_of
from bot.slack.work.reading import Reading
from bot.store import answers, channels, jobs, posts
from bot.store.answers import Answer, Origin
from bot.store.channels import Channel
from bot.store.posts import Post, hand_over_key, reply_key, trial_key

log = logging.getLogger(__name__)

ON_TRIAL = "I am on trial here, so staff see my answers first."


def answer_paste(bot: Bot, paste: Paste) -> None:
    if _is_moot(bot, paste):
        return
    history = history_of(bot, paste)
    reading = judging.news(bot, paste, history)
    if _is_moot(bot, paste):  # a download takes time
        return
    channel = channels.get(bot.store, paste.channel)
    if reading is None or reading.report.verdict == "nothing":
        _no_diagnosis(bot, paste, channel, reading)
        return
    answer = judging.decide(bot, paste, reading.report, channel, history)
    _keep(bot, answer, [*paste.origins, *history.origins(answer.report)])
    _deliver(bot, paste, answer, reading.unread)
    record(answer)


def post_in_thread(bot: Bot, answer: Answer, unread: tuple[str, ...] = ()) -> None:
    delivery.put(bot, _reply_post(answer), replies.reply(answer.report, frame_for(bot, answer, unread)))


def record(answer: Answer) -> None:
    metrics.ANSWERS.labels(answer.report.verdict, answer.place).inc()
    facts = {"channel": answer.channel, "ts": answer.ts, "entry": answer.entry, "place": answer.place}
    log.info("Diagnosed a paste", extra=facts | {"verdict": answer.report.verdict})


def _is_moot(bot: Bot, paste: Paste) -> bool:
    previous = answers.get(bot.store, paste.answer_id)
    if (previous and previous.place == "retracted") or channels.get(bot.store, paste.channel).off:
        return True
    return jobs.is_superseded(bot.store, paste.channel, paste.ts, paste.revision)


def _keep(bot: Bot, answer: Answer, origins: list[Origin]) -> None:
    """After an edit, votes for another entry and quotes of the old text go."""
    previous = answers.get(bot.store, answer.id)
    if previous and previous.entry != answer.entry:
        answers.drop_votes(bot.store, answer.id)
    if is_requoted := previous and not set(previous.quotes.splitlines()) <= set(answer.quotes.splitlines()):
        delivery.withdraw(bot, hand_over_key(answer.id))
    answers.save(bot.store, answer, origins)
    if is_requoted:
        bot.store.scrub()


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
    if full and full.ts and (url := lookups.permalink(bot, full.channel, full.ts)):
        delivery.put(bot, _reply_post(answer), replies.brief(answer.report.findings[0], url, frame_for(bot, answer)))
    else:
        post_in_thread(bot, answer)


def _post_for_trial(bot: Bot, paste: Paste, answer: Answer) -> None:
    lead = handover.trial_lead(answer, lookups.permalink(bot, answer.channel, answer.ts))
    delivery.withdraw(bot, reply_key(answer.id))  # staff approved another answer, before an edit
    post = Post(key=trial_key(answer.id), answer=answer.id, channel=bot.settings.staff_channel or "")
    delivery.put(bot, post, handover.led_by(lead, replies.reply(answer.report, frame_for(bot, answer))))
    if paste.asked:
        _whisper(bot, paste, "passed-on", blocks.say(ON_TRIAL))


def _no_diagnosis(bot: Bot, paste: Paste, channel: Channel, reading: Reading | None) -> None:
    if reading is None:
        said = "I have nothing to add to what I already made of this thread."
        message = blocks.say(f"{said} {ON_TRIAL}" if judging.is_on_trial(bot, channel) else said)
    else:
        message = replies.reply(reading.report, replies.Frame(site=bot.engine.base.site, unread=reading.unread))
    if answers.get(bot.store, paste.answer_id):
        erasing.erase(bot, [paste.answer_id])
    if paste.asked and not judging.is_on_trial(bot, channel):
        post = Post(key=reply_key(paste.answer_id), answer=paste.answer_id, channel=paste.channel, thread=paste.thread)
        delivery.put(bot, post, message)
        return
    _withdraw(bot, paste)
    if paste.asked or (reading and reading.unread):
        _whisper(bot, paste, "no-diagnosis", message)


def _withdraw(bot: Bot, paste: Paste) -> None:
    """After an edit, the answer that was posted no longer holds."""
    delivery.withdraw(bot, reply_key(paste.answer_id), trial_key(paste.answer_id))


def _whisper(bot: Bot, paste: Paste, what: str, message: blocks.Message) -> None:
    if not paste.from_bot:
        # In a thread that has no replies yet, Slack would not show it.
        to = Recipient(user=paste.user, channel=paste.channel, thread=paste.thread if paste.in_thread else "")
        post = Post(key=f"{paste.answer_id}:{what}", answer=paste.answer_id, channel=paste.channel)
        delivery.whisper_once(bot, post, to, message)


def _reply_post(answer: Answer) -> Post:
    return Post(key=reply_key(answer.id), answer=answer.id, channel=answer.channel, thread=answer.thread)
