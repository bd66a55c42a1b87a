"""Turns a gap or a solved thread into a draft entry."""

import os
from pathlib import Path

from bot.curation.draft_files import save_draft
from bot.curation.drafts import draft_from_paste
from bot.diagnosis.secrets import mask
from bot.errors import InputError
from bot.locations import data_dir, site_knowledge_dir
from bot.slack.context import Bot
from bot.slack.incoming.messages import is_staff_answer
from bot.slack.incoming.text import message_text
from bot.slack.tasks import Click, DraftRequest, Recipient
from bot.slack.views import blocks as b
from bot.slack.work import delivery, lookups, staff
from bot.store import answers, channels
from bot.store.answers import Answer


def draft_gap(bot: Bot, click: Click, answer: Answer) -> None:
    """If staff answered in the gap's thread, their last word is the proposed remedy."""
    if answer.private:
        raise InputError("That paste is private.")
    is_open = bool(answer.thread) and not channels.get(bot.store, answer.channel).private
    thread = lookups.thread(bot, answer.channel, answer.thread) if is_open else []
    remedies = [mask(message_text(message)) for message in thread if is_staff_answer(bot, message)]
    source = lookups.permalink(bot, answer.channel, answer.thread) if is_open else None
    error = answer.report.suspect.text if answer.report.suspect else answer.quotes
    _draft(bot, click.by, error, remedies[-1] if remedies else None, source)


def draft_thread(bot: Bot, request: DraftRequest) -> None:
    by = request.by
    staff.require_maintainer(bot, by)
    channel = channels.get(bot.store, by.channel)
    if channel.private or channel.off:
        raise InputError("I draft only from public channels that I am in, since everyone can read an entry.")
    if not by.thread:
        raise InputError("Use this on the reply that solved a thread.")
    stored = [answer.quotes for answer in answers.in_thread(bot.store, by.channel, by.thread) if not answer.private]
    paste = "\n".join(stored) or "".join(map(message_text, lookups.thread(bot, by.channel, by.thread)[:1]))
    _draft(bot, by, mask(paste), request.remedy, lookups.permalink(bot, by.channel, by.thread))


def _draft(bot: Bot, by: Recipient, paste: str, remedy: str | None, source: str | None) -> None:
    draft = draft_from_paste(paste, remedy=remedy, sources=[source] if source else [])
    path = save_draft(draft, _folder())
    advice = f"Saved as `{path}`. Finish it as its comments say, and move it into the site's knowledge folder."
    delivery.tell(bot, by, b.say(advice, b.rich(b.code(draft.yaml()))))


def _folder() -> Path:
    site = site_knowledge_dir()
    return (site if site and os.access(site, os.W_OK) else data_dir()) / "drafts"
