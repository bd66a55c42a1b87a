"""Questions to Slack that it may refuse, and what stands in for the answer then."""

from contextlib import suppress

from bot.slack.api import Json, Later, Refused
from bot.slack.context import Bot
from bot.store import channels
from bot.store.channels import Channel


def permalink(bot: Bot, channel: str, ts: str) -> str | None:
    """Never worth waiting for."""
    with suppress(Refused, Later):
        url: str | None = bot.api.call("chat.getPermalink", channel=channel, message_ts=ts)["permalink"]
        return url
    return None


def thread(bot: Bot, channel: str, ts: str, *, patient: bool = True) -> list[Json]:
    with suppress(*([Refused] if patient else [Refused, Later])):
        return list(bot.api.messages(channel, ts))
    return []


def current_channel(bot: Bot, channel_id: str) -> Channel:
    """It may have been shared, or made private, since its last event. History, commands and clicks do not say."""
    channel = channels.get(bot.store, channel_id)
    if channel.kind in ("im", "mpim"):
        return channel
    with suppress(Refused):
        facts = bot.api.call("conversations.info", channel=channel.id)["channel"] or {}
        kind = "group" if facts.get("is_private") else None
        return channels.change(bot.store, channel.id, kind=kind, shared=facts.get("is_ext_shared"))
    return channel
