"""After downtime, takes in the messages that Slack has given up delivering."""

from contextlib import suppress

from bot.slack.api import Json, Refused
from bot.slack.context import Bot
from bot.slack.incoming.messages import edit_time, take_deletion, take_message
from bot.slack.tasks import CatchUp
from bot.store import channels, jobs, posts
from bot.store.channels import Channel

OPEN_THREAD_SECONDS = 24 * 3600


def catch_up(bot: Bot, task: CatchUp) -> None:
    channel = channels.get(bot.store, task.channel)
    with suppress(Refused):  # the bot has left the channel, or may not read its past
        if task.thread:
            _read_thread(bot, channel, task)
        elif not (channel := _refreshed(bot, channel)).off:
            _read_channel(bot, channel, task.since)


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
        take_message(bot, channel, message, edit_time(message))


def _refreshed(bot: Bot, channel: Channel) -> Channel:
    """It may have been shared, or made private, meanwhile. Events say so, but history does not."""
    if channel.kind in ("im", "mpim"):
        return channel
    with suppress(Refused):
        facts = bot.api.call("conversations.info", channel=channel.id)["channel"] or {}
        kind = "group" if facts.get("is_private") else None
        return channels.change(bot.store, channel.id, kind=kind, shared=facts.get("is_ext_shared"))
    return channel
