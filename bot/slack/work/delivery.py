"""Gets messages into Slack exactly once, though Slack has no idempotency key.

Each post is recorded before it is sent and carries a mark. If its outcome is lost, with a connection or with the
process, the next attempt looks for the mark before it posts.
"""

import json
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from bot.slack.api import Json, Later, Refused
from bot.slack.context import Bot
from bot.slack.tasks import Recipient, short_hash
from bot.slack.views.blocks import Message
from bot.store import posts
from bot.store.posts import Post

log = logging.getLogger(__name__)
T = TypeVar("T")

BAD_BLOCKS = {"invalid_blocks", "invalid_blocks_format", "msg_blocks_too_long", "msg_too_long"}
CLOCK_SKEW_SECONDS = 600


def put(bot: Bot, wanted: Post, message: Message) -> None:
    """Makes the post with this key say this: posts it, updates it, or finds that there is nothing to do."""
    digest = short_hash(json.dumps(message.payload()))
    post = _settled(bot, posts.get(bot.store, wanted.key))
    if post is None:
        _post(bot, replace(wanted, digest=digest), message)
    elif post.ts and (post.digest != digest or post.doomed):
        _update(bot, replace(post, digest=digest), message)


def whisper_once(bot: Bot, post: Post, to: Recipient, message: Message) -> None:
    """Slack keeps no record of such a message, so after an unclear failure it is not sent again."""
    if posts.get(bot.store, post.key) is None:
        _recorded(bot, replace(post, ts=""), lambda: tell(bot, to, message))


def share_once(bot: Bot, post: Post, to: Recipient, message: Message) -> None:
    """Posts for everyone through a response_url. Slack gives no ts, so the message cannot be changed later."""
    options = {"response_type": "in_channel", "replace_original": False}
    if posts.get(bot.store, post.key) is None:
        _recorded(bot, replace(post, ts=""), lambda: _respond(bot, to, message, **options))


def tell(bot: Bot, to: Recipient, message: Message, *, replacing: bool = False) -> None:
    """Sends what only one person sees."""
    if to.response_url:
        with suppress(Refused):  # the URL lasts 30 minutes
            return _respond(bot, to, message, response_type="ephemeral", replace_original=replacing)
    address = {"channel": to.channel, "user": to.user, "thread_ts": to.thread or None}
    _send(message, None, lambda payload: bot.api.call("chat.postEphemeral", **address, **payload))
    return None


def remove(bot: Bot, post: Post) -> None:
    found = _settled(bot, post)
    if found and found.ts:
        try:
            bot.api.call("chat.delete", channel=found.channel, ts=found.ts)
        except Refused as refusal:
            if refusal.code != "message_not_found":
                log.error(str(refusal), extra={"channel": found.channel, "ts": found.ts})
    posts.remove(bot.store, post.key)


def withdraw(bot: Bot, *keys: str) -> None:
    for key in keys:
        if post := posts.get(bot.store, key):
            remove(bot, post)


def remove_doomed(bot: Bot, answer_id: str) -> None:
    for post in posts.doomed(bot.store, answer_id):
        remove(bot, post)


def mark_of(key: str) -> str:
    return f"hpcmedic:{key}"


def _respond(bot: Bot, to: Recipient, message: Message, **options: object) -> None:
    thread = {"thread_ts": to.thread} if to.thread else {}
    _send(message, None, lambda payload: bot.api.respond(to.response_url or "", payload | thread | options))


def _post(bot: Bot, post: Post, message: Message) -> None:
    def send(payload: Json) -> Post:
        sent = bot.api.call("chat.postMessage", channel=post.channel, thread_ts=post.thread, parse="none", **payload)
        return replace(post, ts=sent["ts"], channel=sent["channel"] or post.channel)

    posts.save(bot.store, _recorded(bot, post, lambda: _send(message, post.key, send)))


def _update(bot: Bot, post: Post, message: Message) -> None:
    def send(payload: Json) -> None:
        content = {"text": payload["text"], "blocks": payload["blocks"]}
        bot.api.call("chat.update", channel=post.channel, ts=post.ts, parse="none", **content)

    _send(message, post.key, send)
    with bot.store.transaction():
        posts.remove(bot.store, post.key)  # which lifts a doom that an earlier edit had brought
        posts.save(bot.store, post)


def _recorded(bot: Bot, post: Post, send: Callable[[], T]) -> T:
    """The record stays unless the message surely did not arrive."""
    posts.save(bot.store, post)
    try:
        return send()
    except (Refused, Later) as failure:
        if not (isinstance(failure, Later) and failure.unclear):
            posts.remove(bot.store, post.key)
        raise


def _send(message: Message, key: str | None, send: Callable[[Json], T]) -> T:
    def attempt(form: Message) -> T:
        return send((form.marked(mark_of(key)) if key else form).payload())

    try:
        return attempt(message)
    except Refused as refusal:
        if refusal.code not in BAD_BLOCKS:
            raise
        log.warning(f"{refusal}; sending plain text instead")
        return attempt(message.as_plain_text())


def _settled(bot: Bot, post: Post | None) -> Post | None:
    """The post, if it is in Slack. If Slack refuses the look, a second reply is better than none."""
    if post is None or post.ts is not None:
        return post
    with suppress(Refused):
        for message in bot.api.messages(post.channel, post.thread, post.created - CLOCK_SKEW_SECONDS):
            if any(block.get("block_id") == mark_of(post.key) for block in message.get("blocks") or []):
                posts.save(bot.store, found := replace(post, ts=message["ts"]))
                return found
    posts.remove(bot.store, post.key)
    return None
