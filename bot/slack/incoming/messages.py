"""Decides, before a message is acknowledged, whether it needs work. Chatter ends here and is never stored."""

from dataclasses import replace

from bot.diagnosis.secrets import mask
from bot.slack.api import Json
from bot.slack.context import Bot
from bot.slack.incoming.redaction import redact
from bot.slack.incoming.splits import Splits
from bot.slack.incoming.text import email_text, message_files, message_text
from bot.slack.tasks import Deletion, File, Paste
from bot.store import answers, channels, jobs
from bot.store.channels import Channel

POSTED = {None, "file_share", "thread_broadcast", "bot_message", "me_message"}
MENTION_REVISION = -1  # app_mention lacks the channel's kind and at times the files, so its `message` twin wins
LATE_EDIT_SECONDS = 24 * 3600
WORTH_READING = ("text/", "image/png", "image/jpeg", "image/webp", "gzip", "json", "octet-stream")


def take_event(bot: Bot, splits: Splits, body: Json) -> None:
    event = body["event"]
    shared = body.get("is_ext_shared_channel")
    channel = channels.change(bot.store, event["channel"], kind=event.get("channel_type"), shared=shared)
    if event.get("subtype") == "message_deleted":
        take_deletion(bot, channel, (event.get("previous_message") or {}) | {"ts": event["deleted_ts"]})
    elif event.get("subtype") == "message_changed":
        _take_change(bot, channel, event)
    elif event["type"] == "app_mention":
        take_message(bot, channel, event, edit_time(event) or MENTION_REVISION)
    else:
        take_message(bot, channel, event, 0, splits)


def take_message(bot: Bot, channel: Channel, message: Json, revision: float, splits: Splits | None = None) -> None:
    if channel.off or message.get("subtype") not in POSTED or bot.me.wrote(message):
        return
    paste = _as_paste(bot, channel, message, revision)
    if is_staff_answer(bot, message):
        channels.mark_staffed(bot.store, channel.id, paste.thread)
    if paste.from_bot and not (channel.reads_bots and not paste.in_thread):
        return  # in a thread, another bot may be answering this one
    if revision > 0 and jobs.thread_of(bot.store, channel.id, paste.ts) not in (None, paste.thread):
        return  # a later part of a split paste, whose answer stands under the first
    if splits and not paste.from_bot:
        paste = _joined(bot, splits, paste, message)
    if paste.asked or channel.mode != "mention" or _was_handled(bot, paste):
        _queue_if_needed(bot, paste)


def take_deletion(bot: Bot, channel: Channel, message: Json) -> None:
    ts = message["ts"]
    # In a thread there may be a reply that quotes it, even if the record of that has expired.
    thread = jobs.thread_of(bot.store, channel.id, ts) or (None if bot.me.wrote(message) else message.get("thread_ts"))
    if thread or message.get("subtype") == "tombstone":
        bot.queue.add_revision(Deletion(channel=channel.id, thread=thread or ts, ts=ts), jobs.DELETED)
    else:  # the message itself may still be on its way, as a retry
        jobs.advance_revision(bot.store, channel.id, ts, ts, jobs.DELETED)


def edit_time(message: Json) -> float:
    return float((message.get("edited") or {}).get("ts", 0))


def is_from_bot(message: Json) -> bool:
    """E-mail to a channel is posted by Slack's own bot, but a person wrote it."""
    is_email = any(email_text(file) or file.get("mode") == "email" for file in message.get("files") or [])
    by_bot = message.get("bot_id") or message.get("subtype") == "bot_message" or message.get("user") == "USLACKBOT"
    return bool(by_bot) and not is_email


def is_staff_answer(bot: Bot, message: Json) -> bool:
    in_thread = message.get("thread_ts") not in (None, message["ts"])
    own_thread = message.get("user") == message.get("parent_user_id")
    return in_thread and not own_thread and bot.is_maintainer(message.get("user")) and not _mentions_me(bot, message)


def _take_change(bot: Bot, channel: Channel, event: Json) -> None:
    message, previous = event["message"], event.get("previous_message") or {}
    if message.get("subtype") == "tombstone":
        take_deletion(bot, channel, message)
    elif _content(bot, message) != _content(bot, previous):  # a link preview is a change too
        redact(bot, channel.id, message, previous or None)
        revision = max(float(event.get("ts") or 0), edit_time(message), 1)
        late = revision - float(message["ts"]) > LATE_EDIT_SECONDS and not _mentions_me(bot, message)
        if not late or jobs.thread_of(bot.store, channel.id, message["ts"]):
            take_message(bot, channel, message, revision)


def _content(bot: Bot, message: Json) -> object:
    return message_text(message), [file.id for file in message_files(message)], _mentions_me(bot, message)


def _mentions_me(bot: Bot, message: Json) -> bool:
    return any(f"<@{bot.me.user_id}{end}" in (message.get("text") or "") for end in ">|")


def _as_paste(bot: Bot, channel: Channel, message: Json, revision: float) -> Paste:
    from_bot = is_from_bot(message)
    asked = not from_bot and (channel.kind == "im" or _mentions_me(bot, message))
    return Paste(
        channel=channel.id,
        thread=message.get("thread_ts") or message["ts"],
        ts=message["ts"],
        user=message.get("user") or message.get("bot_id") or "",
        text=message_text(message),
        files=tuple(file for file in message_files(message) if asked or _may_be_a_log(file)),
        asked=asked,
        from_bot=from_bot,
        revision=revision,
    )


def _may_be_a_log(file: File) -> bool:
    return not file.external and (not file.mimetype or any(kind in file.mimetype for kind in WORTH_READING))


def _joined(bot: Bot, splits: Splits, part: Paste, message: Json) -> Paste:
    whole = splits.join(part, message.get("text") or "")
    if whole.later_parts:  # so that a second delivery of the part is not taken for a new paste
        jobs.advance_revision(bot.store, part.channel, part.ts, whole.thread, part.revision)
    return whole


def _was_handled(bot: Bot, paste: Paste) -> bool:
    return paste.revision > 0 and jobs.thread_of(bot.store, paste.channel, paste.ts) is not None


def _queue_if_needed(bot: Bot, paste: Paste) -> None:
    report = bot.diagnose(paste.text)
    # The text is needed only in a thread, where it is diagnosed again with what came before.
    shows_a_fault = report.verdict != "nothing" or (paste.in_thread and _changes_the_picture(bot, paste))
    text = mask(paste.text) if shows_a_fault and paste.in_thread else ""
    if shows_a_fault or paste.files or paste.asked or _was_handled(bot, paste):
        bot.queue.add_revision(replace(paste, text=text, report=report), paste.revision)
    elif paste.revision > 0:  # the version before the edit may still be on its way, as a retry
        jobs.advance_revision(bot.store, paste.channel, paste.ts, paste.thread, paste.revision)


def _changes_the_picture(bot: Bot, paste: Paste) -> bool:
    """Whether text that shows nothing by itself gives the thread's earlier output a new meaning."""
    earlier = answers.in_thread(bot.store, paste.channel, paste.thread)
    before = "\n".join(answer.quotes for answer in earlier if answer.ts != paste.ts)
    together = bot.diagnose(f"{before}\n{paste.text}") if before else None
    if together is None or together.verdict != "diagnosed":
        return False
    return together.findings[0].id not in {finding.id for finding in bot.diagnose(before).findings}
