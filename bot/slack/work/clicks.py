"""The buttons under an answer."""

from collections.abc import Callable
from dataclasses import replace

from bot.errors import InputError
from bot.slack import metrics
from bot.slack.api import Refused
from bot.slack.context import Bot
from bot.slack.tasks import Click
from bot.slack.views import blocks as b
from bot.slack.views import handover, pages, replies
from bot.slack.work import delivery, drafting, lookups, staff
from bot.slack.work.framing import frame_for, frame_for_entry
from bot.slack.work.pastes import post_in_thread
from bot.store import answers, posts
from bot.store.answers import Answer, Vote
from bot.store.posts import Post

CANDIDATES = 2
"""How many further entries are offered before a person takes over."""


def handle_click(bot: Bot, click: Click) -> None:
    if click.action == "open":
        _open(bot, click)
    elif click.action in _STAFF_ACTIONS:
        staff.require_maintainer(bot, click.by)
        _STAFF_ACTIONS[click.action](bot, click, _answer(bot, click))
    elif click.action in _ACTIONS:
        _ACTIONS[click.action](bot, click, _answer(bot, click))


def _answer(bot: Bot, click: Click) -> Answer:
    answer = answers.get(bot.store, click.value.partition(" ")[0])
    if answer is None or answer.place == "retracted":
        raise InputError("I no longer hold that answer. Paste the error again for a new one.")
    return answer


def _open(bot: Bot, click: Click) -> None:
    answer_id, _, entry_id = click.value.partition(" ")
    answer = answers.get(bot.store, answer_id)
    kept = [finding for finding in answer.report.findings if finding.id == entry_id] if answer else []
    finding = kept[0] if kept else bot.engine.show(entry_id)
    if finding is None:
        raise InputError(f"The entry `{entry_id}` is gone. Try `/kb search`.")
    blocks = replies.in_full(finding, frame_for_entry(bot, entry_id))
    try:
        bot.api.call("views.open", trigger_id=click.trigger, view=pages.modal("The full entry", blocks))
    except Refused:  # a trigger lasts three seconds
        delivery.tell(bot, click.by, b.Message("The full entry", blocks))


def _vote(bot: Bot, click: Click, answer: Answer, choice: Vote) -> None:
    answers.vote(bot.store, answer.id, click.by.user, choice)
    metrics.VOTES.labels(choice).inc()


def _solved(bot: Bot, click: Click, answer: Answer) -> None:
    _vote(bot, click, answer, "solved")
    delivery.tell(bot, click.by, b.say("Good to hear. I have noted that this answer helped."))


def _wrong(bot: Bot, click: Click, answer: Answer) -> None:
    _vote(bot, click, answer, "wrong")
    buttons = [b.button("I need more help", "next", f"{answer.id} 0")]
    if bot.is_maintainer(click.by.user):
        buttons += [b.button("Retract", "retract", answer.id), b.button("Mute this entry", "mute", answer.id)]
    delivery.tell(bot, click.by, b.say("Sorry. The maintainers will see this entry voted down.", b.actions(*buttons)))


def _stuck(bot: Bot, click: Click, answer: Answer) -> None:
    # A second click by the same person means that the next candidate did not help either.
    again = answers.vote_of(bot.store, answer.id, click.by.user) == "stuck"
    _offer_or_hand_over(bot, click, answer, CANDIDATES if again else 0)
    _vote(bot, click, answer, "stuck")


def _next(bot: Bot, click: Click, answer: Answer) -> None:
    _offer_or_hand_over(bot, click, answer, int(click.value.partition(" ")[2]))


def _offer_or_hand_over(bot: Bot, click: Click, answer: Answer, tried: int) -> None:
    muted = bot.muted
    others = [finding for finding in answer.report.findings[1:] if finding.role != "harmless"]
    candidates = [finding for finding in others if finding.id not in muted][:CANDIDATES]
    if tried >= len(candidates):
        _hand_over(bot, click, answer)
        return
    buttons = [b.button("Solved", "solved", answer.id), b.button("Still stuck", "next", f"{answer.id} {tried + 1}")]
    frame = replace(frame_for(bot, answer), buttons=buttons)
    delivery.tell(bot, click.by, replies.entry(candidates[tried], frame, lead=[b.markup("_Then it may be this:_")]))


def _hand_over(bot: Bot, click: Click, answer: Answer) -> None:
    """In the thread where there is one that staff can read; otherwise the asker gets the summary to send."""
    site, key = bot.engine.base.site, posts.hand_over_key(answer.id)
    channel = None if answer.place == "private" else lookups.current_channel(bot, answer.channel)
    if channel is None or channel.off or channel.kind in ("im", "mpim"):
        delivery.tell(bot, click.by, handover.hand_over(answer, click.by.user, None, site))
    elif (post := posts.get(bot.store, key)) and post.ts:
        delivery.tell(bot, click.by, b.say("I have already asked for a person in this thread."))
    else:
        message = handover.hand_over(answer, click.by.user, bot.settings.support_group, site)
        delivery.put(bot, Post(key=key, answer=answer.id, channel=answer.channel, thread=answer.thread), message)


def _share(bot: Bot, click: Click, answer: Answer) -> None:
    _require_asker(click, answer)
    _require_enabled(bot, answer)
    reply = replies.reply(answer.report, frame_for(bot, replace(answer, place="thread")))
    message = handover.led_by(f"Shared by <@{answer.user}>", reply)
    post = Post(key=f"{answer.id}:shared", answer=answer.id, channel=answer.channel, thread=answer.thread or None)
    try:
        delivery.put(bot, post, message)
    except Refused:  # where the bot is no member, only the click's own URL can post
        delivery.share_once(bot, post, replace(click.by, thread=answer.thread), message)
    delivery.tell(bot, click.by, b.say("Shared."), replacing=True)


def _report(bot: Bot, click: Click, answer: Answer) -> None:
    _require_asker(click, answer)
    if any(origin.user != answer.user for origin in answers.origins(bot.store, answer.id)):
        raise InputError("That line is from someone else's message. Only its author can send it.")
    answers.save(bot.store, replace(answer, private=False))
    delivery.tell(bot, click.by, b.say("Thank you. The maintainers will see that line in their list of gaps."))


def _require_asker(click: Click, answer: Answer) -> None:
    if click.by.user != answer.user:
        raise InputError("Only the person who asked can pass this on.")


def _require_enabled(bot: Bot, answer: Answer) -> None:
    if lookups.current_channel(bot, answer.channel).off:
        raise InputError("Other organisations can read the channel, and staff have not enabled me in it.")


def _post(bot: Bot, click: Click, answer: Answer) -> None:
    _require_enabled(bot, answer)
    answers.save(bot.store, approved := replace(answer, place="thread"))
    post_in_thread(bot, approved)
    done = b.Message("Posted", [b.markup(f"<@{click.by.user}> posted a trial answer in <#{answer.channel}>.")])
    delivery.put(bot, Post(key=posts.trial_key(answer.id), answer=answer.id, channel=click.by.channel), done)


def _retract(bot: Bot, click: Click, answer: Answer) -> None:
    delivery.tell(bot, click.by, staff.retract_answer(bot, click.by, answer.id))


def _mute(bot: Bot, click: Click, answer: Answer) -> None:
    delivery.tell(bot, click.by, staff.mute(bot, click.by, answer.entry or ""))


_Action = Callable[[Bot, Click, Answer], None]
_ACTIONS: dict[str, _Action] = {
    "solved": _solved,
    "stuck": _stuck,
    "wrong": _wrong,
    "next": _next,
    "share": _share,
    "report": _report,
}
_STAFF_ACTIONS: dict[str, _Action] = {"post": _post, "retract": _retract, "mute": _mute, "draft": drafting.draft_gap}
