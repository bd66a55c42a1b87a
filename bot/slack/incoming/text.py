"""Recovers what was pasted from a Slack message, undoing Slack's changes to it."""

import re
from collections.abc import Iterator

from bot.diagnosis.secrets import mask
from bot.slack.api import Json
from bot.slack.tasks import File

MAX_FILES = 10

_LINK = re.compile(r"<(?:mailto:|tel:|(?=[a-z][a-z0-9+.-]*://))([^<>|\s]+)(?:\|([^<>]*))?>")
_MENTION = re.compile(r"<(?:[@#][A-Z][A-Z0-9_]*|![a-z]+(?:\^[^<>|]+)?)(?:\|[^<>]*)?>")
_FENCE = re.compile(r"\n?```\n?")
_TYPOGRAPHY = str.maketrans({"\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u00a0": " "})


def message_text(message: Json) -> str:
    """All of its text, with what it forwards or carries as e-mail. Not yet masked."""
    blocks = message.get("blocks") or []
    typed = any(block.get("type") == "rich_text" for block in blocks)  # then `text` only repeats the blocks
    parts = [] if typed else [unformat(message.get("text") or "")]
    parts += [text for block in blocks if (text := _node_text(block)) not in parts]
    parts += [text for attachment in _attachments(message) for text in _attachment_texts(attachment)]
    parts += [email_text(file) for file in _uploads(message)]
    return tidy("\n".join(part.strip("\n") for part in parts if part.strip()))


def message_files(message: Json) -> tuple[File, ...]:
    """References to its uploads, but for e-mail whose text came with the event."""
    return tuple(file_reference(file) for file in _uploads(message) if not email_text(file))[:MAX_FILES]


def file_reference(file: Json) -> File:
    return File(
        id=file.get("id", ""),
        name=mask(tidy(file.get("name") or file.get("title") or "file"))[:200],
        url=None if file.get("mode") == "email" else file.get("url_private_download") or file.get("url_private"),
        mimetype=file.get("mimetype") or "",
        size=file.get("size") or 0,
        external=bool(file.get("is_external")) or file.get("mode") == "external",
    )


def email_text(file: Json) -> str:
    return f"{file.get('subject') or ''}\n{file['plain_text']}" if file.get("plain_text") else ""


def unformat(text: str) -> str:
    """Slack's markup as plain text. Only these three entities exist, and &amp; must come last."""
    text = _LINK.sub(lambda link: link[2] or link[1], _MENTION.sub("", text))
    return _FENCE.sub("\n", text).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def tidy(text: str) -> str:
    """Straightens quotes, and replaces half characters, which a cut in mid-emoji leaves and UTF-8 cannot hold."""
    return text.translate(_TYPOGRAPHY).encode(errors="replace").decode().strip()


def _attachments(message: Json) -> list[Json]:
    """Forwards and alerts. The preview of a link is not something that was pasted."""
    previews = ("from_url", "original_url", "is_msg_unfurl", "is_app_unfurl")
    attachments = message.get("attachments") or []
    return [item for item in attachments if item.get("is_share") or not any(item.get(key) for key in previews)]


def _attachment_texts(attachment: Json) -> list[str]:
    if forwarded := attachment.get("message_blocks"):
        return [message_text(item.get("message") or {}) for item in forwarded]
    texts = [attachment.get(key) for key in ("pretext", "title", "text")]
    texts += [f"{field.get('title', '')}: {field.get('value', '')}" for field in attachment.get("fields") or []]
    found = [unformat(text) for text in texts if text] + [_node_text(block) for block in attachment.get("blocks") or []]
    return found or [unformat(attachment.get("fallback") or "")]


def _uploads(message: Json) -> Iterator[Json]:
    for holder in (message, *_attachments(message)):
        for file in holder.get("files") or []:
            if file.get("mode") not in ("tombstone", "hidden_by_limit"):
                yield file
                yield from (part for part in file.get("attachments") or [] if part.get("id"))


def _node_text(node: Json) -> str:
    match node.get("type"):
        case "text" | "plain_text" | "markdown" | "raw_text":
            return str(node.get("text", ""))
        case "mrkdwn":
            return unformat(node.get("text", ""))
        case "link":
            return str(node.get("text") or node.get("url", "").removeprefix("mailto:"))
        case "emoji":  # in a log this was never an emoji, but something like 12:100:01
            return f":{node.get('name', '')}:"
        case "rich_text_section" | "rich_text_preformatted" | "rich_text_quote":
            return "".join(map(_node_text, node.get("elements") or []))
        case "rich_text" | "rich_text_list" | "context" | "section" | "header":
            children = [node.get("text") or {}, *(node.get("fields") or []), *(node.get("elements") or [])]
            return "\n".join(text.strip("\n") for text in map(_node_text, children) if text)
    return ""
