"""/kb and its subcommands."""

from collections.abc import Callable

from bot.curation.gaps import find_gaps
from bot.curation.statistics import gather_statistics
from bot.errors import InputError
from bot.slack.context import Bot
from bot.slack.tasks import Command, Recipient
from bot.slack.views import blocks as b
from bot.slack.views import learning, pages, replies
from bot.slack.views.blocks import Message
from bot.slack.work import delivery, staff
from bot.slack.work.framing import frame_for_entry


def run_command(bot: Bot, command: Command) -> None:
    name, words = staff.first_word(command.text)
    name = name.lower() or "help"
    if name in _STAFF_COMMANDS:
        staff.require_maintainer(bot, command.by)
    subcommand = (_COMMANDS | _STAFF_COMMANDS).get(name)
    message = subcommand(bot, command.by, words) if subcommand else _search(bot, command.by, command.text)
    delivery.tell(bot, command.by, message)


def _help(bot: Bot, by: Recipient, words: str) -> Message:
    return Message("How to use hpcmedic", pages.usage(bot.is_maintainer(by.user)))


def _search(bot: Bot, by: Recipient, words: str) -> Message:
    if not words:
        raise InputError("Say what to look for, such as `/kb search node drained`.")
    muted = bot.muted
    findings = [finding for finding in bot.engine.search(words) if finding.id not in muted]
    if not findings:
        return b.say("No entry has those words. Try others, or see `/kb help`.")
    return Message("Search results", replies.search_results(findings, replies.Frame(site=bot.engine.base.site)))


def _show(bot: Bot, by: Recipient, words: str) -> Message:
    finding = bot.engine.show(words.strip("`"))
    if finding is None:
        raise InputError(f"There is no entry `{b.clip(words, 100) or ' '}`. Find its id with `/kb search`.")
    return replies.entry(finding, frame_for_entry(bot, finding.id))


_Subcommand = Callable[[Bot, Recipient, str], Message]
_COMMANDS: dict[str, _Subcommand] = {"help": _help, "search": _search, "show": _show}
_STAFF_COMMANDS: dict[str, _Subcommand] = {
    "channel": staff.set_channel,
    "mute": staff.mute,
    "unmute": staff.unmute,
    "notice": staff.set_notice,
    "retract": staff.retract_link,
    "status": lambda bot, by, words: Message("Mutes and notices", staff.status_blocks(bot)),
    "gaps": lambda bot, by, words: learning.gap_list(find_gaps(bot.store, bot.engine)),
    "stats": lambda bot, by, words: learning.statistics(gather_statistics(bot.store, bot.engine.base)),
}
