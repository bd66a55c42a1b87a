"""Block Kit parts that stay within Slack's limits.

Anything that may hold users' text goes into rich-text leaves or plain_text, which Slack never parses, so it cannot
ping, link or leave its quote. Only `markup` is parsed, and it is for the bot's own words.
"""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from bot.slack.api import Json

# Slack refuses a message somewhere past 11,000 characters of blocks, at a limit that it does not document.
MESSAGE_CHARACTERS = 8_000
MESSAGE_BLOCKS = 50
VIEW_BLOCKS = 100
VIEW_CHARACTERS = 60_000
TEXT_CHARACTERS = 2_900


@dataclass(frozen=True)
class Message:
    text: str
    """For notifications and screen readers. Slack parses it, so it never holds users' text."""
    blocks: Sequence[Json]

    def payload(self) -> Json:
        blocks = fitting(self.blocks, MESSAGE_CHARACTERS, MESSAGE_BLOCKS)
        return {"text": escape(clip(self.text, 300)), "blocks": blocks, "unfurl_links": False, "unfurl_media": False}

    def marked(self, mark: str) -> "Message":
        """With an id by which it can be found again in its thread."""
        return replace(self, blocks=[self.blocks[0] | {"block_id": mark}, *self.blocks[1:]])

    def as_plain_text(self) -> "Message":
        return replace(self, blocks=[_flattened(self.blocks, MESSAGE_CHARACTERS - 200)])


def say(text: str, *more: Json) -> Message:
    """A short message. text may hold `code` and users' words."""
    return Message("A message from hpcmedic", [rich(line(*prose(text))), *more])


def size(blocks: Sequence[Json]) -> int:
    return len(json.dumps(blocks))


def fitting(blocks: Sequence[Json], characters: int, count: int) -> list[Json]:
    """The leading blocks that fit, and a word on the rest."""
    if size(blocks) <= characters and len(blocks) <= count:
        return list(blocks)
    kept = list(blocks[: count - 1])
    while len(kept) > 1 and size(kept) > characters - 200:
        kept.pop()
    if size(kept) > characters - 200:
        mark = {key: value for key, value in kept[0].items() if key == "block_id"}
        kept = [_flattened(kept, characters - 300) | mark]
    return [*kept, small("The rest does not fit in Slack.")]


def _flattened(blocks: Sequence[Json], characters: int) -> Json:
    """Their words as one block of at most this size."""
    text = plain("\n".join(filter(None, map(text_of, blocks))))
    while size([block := {"type": "section", "text": text}]) > characters:
        text = plain(text["text"], len(text["text"]) * 3 // 4)
    return block


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def plain(text: str, limit: int = TEXT_CHARACTERS) -> Json:
    return {"type": "plain_text", "text": clip(text, limit) or " ", "emoji": False}


def leaf(text: str, **style: bool) -> Json:
    styles = {name: True for name, is_on in style.items() if is_on}
    return {"type": "text", "text": clip(text, TEXT_CHARACTERS) or " "} | ({"style": styles} if styles else {})


def prose(text: str, **style: bool) -> list[Json]:
    """Leaves for text in which `backticks` mark code."""
    return [leaf(part, code=index % 2 == 1, **style) for index, part in enumerate(text.split("`")) if part]


def link(url: str, label: str) -> Json:
    return {"type": "link", "url": url, "text": label} if is_web_link(url) else leaf(label)


def is_web_link(text: str) -> bool:
    return text.startswith(("https://", "http://")) and len(text) < 500 and not any(c in text for c in " \n<>|")


def line(*leaves: Json) -> Json:
    return {"type": "rich_text_section", "elements": list(leaves) or [leaf(" ")]}


def labelled(label: str, text: str) -> Json:
    return line(leaf(label, bold=True), *prose(text))


def code(text: str) -> Json:
    return {"type": "rich_text_preformatted", "elements": [leaf(text.strip("\n"))]}


def bullets(lines: Iterable[Json]) -> Json:
    return {"type": "rich_text_list", "style": "bullet", "elements": list(lines)}


def rich(*elements: Json) -> Json:
    """Neighbouring lines become one section with line breaks, as in the messages that Slack itself makes."""
    parts: list[Json] = []
    for element in elements:
        if parts and parts[-1]["type"] == element["type"] == "rich_text_section":
            parts[-1] = line(*parts[-1]["elements"], leaf("\n"), *element["elements"])
        else:
            parts.append(element)
    return {"type": "rich_text", "elements": parts}


def header(text: str) -> Json:
    return {"type": "header", "text": plain(text.replace("`", ""), 150)}


def small(text: str) -> Json:
    return {"type": "context", "elements": [plain(text)]}


def markup(text: str) -> Json:
    return {"type": "section", "text": _mrkdwn(text)}


def small_markup(text: str) -> Json:
    return {"type": "context", "elements": [_mrkdwn(text)]}


def button(label: str, action: str, value: str, *, primary: bool = False) -> Json:
    """Text after a colon in action only keeps it apart from its neighbours'."""
    style = {"style": "primary"} if primary else {}
    return {"type": "button", "text": plain(label, 75), "action_id": action, "value": value} | style


def actions(*buttons: Json) -> Json:
    return {"type": "actions", "elements": list(buttons)}


def text_of(node: Json) -> str:
    if node.get("type") == "actions":
        return ""
    if isinstance(text := node.get("text"), str):
        return text
    separator = "" if node.get("type") == "rich_text_section" else "\n"
    return separator.join(map(text_of, [text] if text else node.get("elements", [])))


def _mrkdwn(text: str) -> Json:
    return {"type": "mrkdwn", "text": clip(text, TEXT_CHARACTERS), "verbatim": True}
