"""What Slack refuses in a message or a view, from its Block Kit reference. Written apart from the bot's own limits."""

import json

MAX_MESSAGE_JSON = 11_000  # undocumented; the lowest size at which a refusal was reported is above this


class Refusal(Exception):
    """Its argument is Slack's error code."""


def check_message(message):
    blocks = message.get("blocks") or []
    _require(message.get("text") or blocks, "no_text")
    _require(len(message.get("text", "")) <= 4000, "msg_too_long")
    _require(len(json.dumps(blocks)) <= MAX_MESSAGE_JSON, "msg_blocks_too_long")
    _check_blocks(blocks, 50)


def check_view(view):
    _check_blocks(view["blocks"], 100)
    _require(len(view.get("private_metadata", "")) <= 3000)
    if view["type"] == "modal":
        _require("submit" in view or all(block["type"] != "input" for block in view["blocks"]))
        for key in {"title"} | ({"submit", "close"} & view.keys()):
            _text(view[key], 24, "plain_text")


def _require(condition, code="invalid_blocks"):
    if not condition:
        raise Refusal(code)


def _check_blocks(blocks, most):
    ids = [block["block_id"] for block in blocks if "block_id" in block]
    _require(len(blocks) <= most and len(ids) == len(set(ids)) and all(len(name) <= 255 for name in ids))
    for block in blocks:
        _check_block(block)


def _check_block(block):
    elements = block.get("elements", [])
    match block["type"]:
        case "header":
            _text(block["text"], 150, "plain_text")
        case "section":
            _text(block["text"], 3000)
            if "accessory" in block:
                _button(block["accessory"])
        case "context":
            _require(1 <= len(elements) <= 10)
            for element in elements:
                _text(element, 3000)
        case "actions":
            _require(1 <= len({element["action_id"] for element in elements}) == len(elements) <= 25)
            for element in elements:
                _button(element)
        case "rich_text":
            _require(elements)
            for element in elements:
                _rich_element(element)
        case "input":
            _text(block["label"], 2000, "plain_text")
            _require(block["element"].get("max_length", 1) <= 3000 and block["element"].get("max_files", 1) <= 10)
        case other:
            _require(other == "divider")


def _text(text, most, kind=None):
    _require(text["type"] in ([kind] if kind else ["plain_text", "mrkdwn"]) and 1 <= len(text["text"]) <= most)
    _require(("verbatim" if text["type"] == "plain_text" else "emoji") not in text)


def _button(button):
    _text(button["text"], 75, "plain_text")
    _require(1 <= len(button["value"]) <= 2000 and len(button["action_id"]) <= 255)


def _rich_element(element):
    _require(element["elements"])
    if element["type"] == "rich_text_list":
        _require(element["style"] in ("bullet", "ordered"))
        for item in element["elements"]:
            _require(item["type"] == "rich_text_section")
            _rich_element(item)
        return
    kinds = {"rich_text_section": ("text", "link", "emoji"), "rich_text_preformatted": ("text", "link")}
    for leaf in element["elements"]:
        _require(leaf["type"] in kinds.get(element["type"], ()))
        _require(leaf.get({"text": "text", "link": "url", "emoji": "name"}[leaf["type"]]))
