"""Help, the Home tab and the modals."""

import json
from collections.abc import Sequence

from bot.slack.api import Json
from bot.slack.incoming.text import MAX_FILES
from bot.slack.tasks import Recipient
from bot.slack.views import blocks as b

USAGE = """*When a job fails*
• Paste the error in a channel that I am in. If I know it, I answer in the thread.
• Upload a log (plain or `.gz`) or a screenshot, or forward a message.
• Mention me to get an answer even when I am unsure. A bare mention in a thread has me read the thread.
• For a private answer, message me, type `/diagnose` and the error, or pick *Diagnose* from a message's menu.
• `/diagnose` alone opens a form that takes files.

*To look something up*
• `/kb search WORDS` and `/kb show ID`

I mask passwords and tokens, and send nothing outside Slack. Delete your paste, and I delete my quote of it."""

STAFF_USAGE = """*For maintainers*
• `/kb channel` shows this channel's settings. Add `auto`, `mention` or `trial`; `users` or `everyone`; \
`bots` or `no-bots`; `shared` or `no-shared`.
• `/kb notice ID 2h TEXT` leads every answer of that entry for a time. `/kb notice ID off` ends it.
• `/kb mute ID` and `/kb unmute ID`. An ID may be a whole system, such as `slurm/*`.
• `/kb retract LINK` deletes one of my replies.
• `/kb status` lists mutes and notices.
• `/kb gaps` lists errors that I did not know, and `/kb stats` shows how I am doing.
• *Draft an entry*, in the menu of the message that solved a thread, starts an entry from that thread."""


def usage(is_maintainer: bool) -> list[Json]:
    return [b.markup(USAGE), *[b.markup(STAFF_USAGE)] * is_maintainer]


def home(entry_count: int, is_maintainer: bool, more: Sequence[Json]) -> Json:
    lead = b.markup(f"I know {entry_count:,} ways in which clusters and their jobs fail, and what to do about each.")
    return {"type": "home", "blocks": [b.header("Paste an error, get its cause"), lead, *usage(is_maintainer), *more]}


def modal(title: str, blocks: Sequence[Json]) -> Json:
    shown = b.fitting(blocks, b.VIEW_CHARACTERS, b.VIEW_BLOCKS)
    return {"type": "modal", "title": b.plain(title, 24), "close": b.plain("Close"), "blocks": shown}


def form(by: Recipient) -> Json:
    text = _input("text", "Paste the error", {"type": "plain_text_input", "multiline": True, "max_length": 3000})
    files = _input("files", "Or upload logs or screenshots", {"type": "file_input", "max_files": MAX_FILES})
    extras = {"callback_id": "diagnose", "submit": b.plain("Diagnose"), "private_metadata": json.dumps(vars(by))}
    return modal("Diagnose an error", [text, files, b.small("Only you will see the answer.")]) | extras


def _input(name: str, label: str, element: Json) -> Json:
    field = element | {"action_id": name}
    return {"type": "input", "block_id": name, "optional": True, "label": b.plain(label), "element": field}
