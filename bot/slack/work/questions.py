"""Answers that only the asker sees."""

from bot.slack.api import Refused
from bot.slack.context import Bot
from bot.slack.tasks import FormRequest, HomeVisit, Question
from bot.slack.views import blocks, pages, replies
from bot.slack.work import delivery, staff
from bot.slack.work.framing import frame_for
from bot.slack.work.pastes import record
from bot.slack.work.reading import read
from bot.store import answers
from bot.store.answers import Answer


def answer_question(bot: Bot, question: Question) -> None:
    by, about = question.by, question.about
    reading = read(bot, question.report, question.files)
    ts = about.ts if about else ""
    answer = Answer(
        id=question.id,
        channel=by.channel,
        thread=by.thread or ts,
        ts=ts,
        user=by.user,
        private=True,
        place="private",
        report=reading.report,
    )
    if reading.report.verdict != "nothing":
        answers.save(bot.store, answer, [about] if about else [])
    delivery.tell(bot, by, replies.reply(answer.report, frame_for(bot, answer, reading.unread)))
    record(answer)


def open_form(bot: Bot, request: FormRequest) -> None:
    try:
        bot.api.call("views.open", trigger_id=request.trigger, view=pages.form(request.by))
    except Refused:
        delivery.tell(bot, request.by, blocks.say("I could not open the form. Type the error after `/diagnose`."))


def show_home(bot: Bot, visit: HomeVisit) -> None:
    is_maintainer = bot.is_maintainer(visit.user)
    more = [*replies.support(bot.engine.base.site), *(staff.status_blocks(bot) if is_maintainer else [])]
    bot.api.call(
        "views.publish", user_id=visit.user, view=pages.home(len(bot.engine.base.entries), is_maintainer, more)
    )
