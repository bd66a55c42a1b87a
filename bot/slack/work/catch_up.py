"""After downtime, takes in the messages that Slack has given up delivering."""

from contextlib import suppress

from bot.slack.api import Json, Refused
from bot.slack.context import Bot
from bot.slack.incoming.messages import edit_time, take_deletion, take_message
from bot.slack.tasks import CatchUp
from bot.store import channels, jobs
from bot.store.channels import Channel

OPEN_THREAD_SECONDS = 24 * 3600


def catch_up(bot: Bot, task: CatchUp) -> None:
    channel = _refreshed(bot, channels.get(bot.store, task.channel))
    if channel.off:
        return
    with suppress(Refused):  # the bot has left the channel, or may not read its past
        for root in reversed(list(bot.api.messages(channel.id, oldest=task.since - OPEN_THREAD_SECONDS))):
            active = float(root.get("latest_reply") or root["ts"]) > task.since and root.get("reply_count")
            thread = list(bot.api.messages(channel.id, root["ts"])) if active else [root]
            for index, message in enumerate(thread):
                _take(bot, channel, message, thread[index + 1 :], task.since)


def _take(bot: Bot, channel: Channel, message: Json, later: list[Json], since: float) -> None:
    was_handled = jobs.thread_of(bot.store, channel.id, message["ts"]) is not None
    if message.get("subtype") == "tombstone":
        if was_handled:
            take_deletion(bot, channel, message)
    elif was_handled:
        if edit_time(message) > since:
            take_message(bot, channel, message, edit_time(message))
    elif float(message["ts"]) > since and all(reply.get("user") == message.get("user") for reply in later):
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
