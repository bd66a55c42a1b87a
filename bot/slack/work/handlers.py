"""Which function does each kind of job."""

from collections.abc import Callable
from typing import TypeVar

from bot.errors import InputError
from bot.slack import tasks
from bot.slack.context import Bot
from bot.slack.views.blocks import say
from bot.slack.work import catch_up, clicks, commands, delivery, drafting, erasing, pastes, questions, staff
from bot.slack.workers import Handlers

R = TypeVar("R", bound=tasks.Request)


def _explaining(handler: Callable[[Bot, R], None]) -> Callable[[Bot, R], None]:
    """Tells the person what was wrong with their request."""

    def handle(bot: Bot, request: R) -> None:
        try:
            handler(bot, request)
        except InputError as error:
            delivery.tell(bot, request.by, say(str(error)))

    return handle


HANDLERS: Handlers = {
    tasks.Paste: pastes.answer_paste,
    tasks.Deletion: erasing.erase_paste,
    tasks.Question: questions.answer_question,
    tasks.FormRequest: questions.open_form,
    tasks.HomeVisit: questions.show_home,
    tasks.Command: _explaining(commands.run_command),
    tasks.Click: _explaining(clicks.handle_click),
    tasks.DraftRequest: _explaining(drafting.draft_thread),
    tasks.CatchUp: catch_up.catch_up,
    tasks.Recheck: catch_up.recheck,
    tasks.Removal: erasing.remove_post,
    tasks.StaffAlert: staff.send_alert,
}
