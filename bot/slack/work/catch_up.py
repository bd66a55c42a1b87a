"""After downtime, takes in the messages that Slack has given up delivering."""

from contextlib import suppress
from dataclasses import replace

from bot.slack.api import Json, Refused
from bot.slack.context import Bot
from bot.slack.incoming.messages import edit_time, take_deletion, take_message
from bot.slack.incoming.redaction import redact
from bot.slack.tasks import CatchUp, Recheck
from bot.slack.work import lookups
from bot.store import channels, erasure, jobs, posts
from bot.store.channels import Channel

OPEN_THREAD_SECONDS = 24 * 3600
RECHECK_PAUSE_SECONDS = 3.0  # leaves most of Slack's 50 calls a minute to live work


def catch_up(bot: Bot, task: CatchUp) -> None:
    channel = channels.get(bot.store, task.channel)
    with suppress(Refused):  # the bot has left the channel, or may not read its past
        if task.thread:
            _read_thread(bot, channel, task)
        elif not (channel := lookups.current_channel(bot, channel.id)).off:
            _read_channel(bot, channel, task.since)


def recheck(bot: Bot, task: Recheck) -> None:
    """History does not show what was deleted, so each message is asked for. One job queues the next."""
    if task.left and (origin := erasure.origin_before(bot.store, task.before)):
        channel_id, ts = origin
        if not (channel := channels.get(bot.store, channel_id)).off:
            _recheck_message(bot, channel, ts, task.since)
        following = replace(task, before=ts, left=task.left - 1)
        bot.queue.add(f"recheck:{task.since}:{ts}", following, delay=RECHECK_PAUSE_SECONDS)


def _recheck_message(bot: Bot, channel: Channel, ts: str, since: float) -> None:
    try:
        found = bot.api.call("conversations.replies", channel=channel.id, ts=ts, limit=1)["messages"] or []
    except Refused as refusal:
        if refusal.code == "thread_not_found":
            take_deletion(bot, channel, {"ts": ts})
        return
    for message in found:
        if message["ts"] == ts:
            _take(bot, channel, message, since, is_answered=True)


def _read_channel(bot: Bot, channel: Channel, since: float) -> None:
    """Each thread with news is a job of its own, so that a rate limit does not send the channel back to its start."""
    for root in reversed(list(bot.api.messages(channel.id, oldest=since - OPEN_THREAD_SECONDS))):
        has_others = root.get("reply_count", 0) > posts.count_in_thread(bot.store, channel.id, root["ts"])
        if has_others and float(latest := root.get("latest_reply") or root["ts"]) > since:
            key = f"catch-up:{channel.id}:{root['ts']}:{latest}"
            bot.queue.add(key, CatchUp(channel=channel.id, thread=root["ts"], since=since))
        else:
            _take(bot, channel, root, since, is_answered=bool(root.get("reply_count")))


def _read_thread(bot: Bot, channel: Channel, task: CatchUp) -> None:
    thread = list(bot.api.messages(channel.id, task.thread))
    for index, message in enumerate(thread):
        is_answered = any(reply.get("user") != message.get("user") for reply in thread[index + 1 :])
        _take(bot, channel, message, task.since, is_answered=is_answered)


def _take(bot: Bot, channel: Channel, message: Json, since: float, *, is_answered: bool) -> None:
    was_handled = jobs.thread_of(bot.store, channel.id, message["ts"]) is not None
    is_new = not was_handled and not is_answered and float(message["ts"]) > since
    if was_handled and message.get("subtype") == "tombstone":
        take_deletion(bot, channel, message)
    elif is_new or (was_handled and edit_time(message) > since):
        redact(bot, channel.id, message, None)
        take_message(bot, channel, message, edit_time(message))
