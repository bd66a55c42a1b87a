"""The Bolt app. Each listener only writes a job, and Bolt acknowledges once it has returned."""

import json
import logging
import re
from collections.abc import Callable
from functools import partial

from slack_bolt import Ack, App
from slack_bolt.authorization import AuthorizeResult

from bot.diagnosis.secrets import mask
from bot.slack.api import Json
from bot.slack.context import Bot
from bot.slack.incoming.messages import take_event
from bot.slack.incoming.splits import Splits
from bot.slack.incoming.text import message_files, message_text
from bot.slack.tasks import (
    Click,
    Command,
    DraftRequest,
    File,
    FormRequest,
    HomeVisit,
    Question,
    Recipient,
    Request,
    short_hash,
)
from bot.store.answers import Origin
from bot.store.database import StoreError

log = logging.getLogger(__name__)

ANYTHING = re.compile("")


def build_app(bot: Bot) -> App:
    app = _bare_app(bot)
    splits = Splits()

    @app.event("message")
    @app.event("app_mention")
    def on_message(body: Json) -> None:
        take_event(bot, splits, body)

    @app.event("app_home_opened")
    def on_home(body: Json, event: Json) -> None:
        if event.get("tab") == "home":
            bot.queue.add(_delivery_id(body), HomeVisit(user=event["user"]))

    app.event(ANYTHING)(lambda: None)  # or Slack would keep retrying it
    app.command("/diagnose")(_queueing(bot, partial(_diagnose_command, bot)))
    app.command("/kb")(_queueing(bot, _kb_command))
    app.shortcut("diagnose")(_queueing(bot, partial(_diagnose_shortcut, bot)))
    app.shortcut("draft")(_queueing(bot, _draft_shortcut))
    app.view("diagnose")(_queueing(bot, partial(_form, bot)))
    app.action(ANYTHING)(_queueing(bot, _click))
    return app


def _bare_app(bot: Bot) -> App:
    quiet = logging.getLogger("bolt")
    quiet.setLevel(logging.ERROR)  # its warnings are advice for programmers
    identity = AuthorizeResult(enterprise_id=None, team_id=None, bot_user_id=bot.me.user_id, bot_id=bot.me.bot_id)
    app = App(
        name="hpcmedic",
        client=bot.api.client,
        logger=quiet,
        authorize=lambda: identity,
        process_before_response=True,
        request_verification_enabled=False,  # signatures are for HTTP; the socket is authenticated as a whole
    )

    @app.error
    def on_error(error: Exception) -> None:
        # Without an acknowledgement Slack sends the event again.
        log.error(f"An event was not taken in: {error}", exc_info=None if isinstance(error, StoreError) else error)

    return app


def _queueing(bot: Bot, read: Callable[[Json], Request]) -> Callable[[Ack, Json], None]:
    def listener(ack: Ack, body: Json) -> None:
        request = read(body)
        bot.queue.add(request.id, request)
        ack()

    return listener


def _diagnose_command(bot: Bot, body: Json) -> Request:
    if not body.get("text", "").strip():
        return FormRequest(**_request(body))
    return _question(bot, _request(body), message_text(body))


def _kb_command(body: Json) -> Request:
    return Command(**_request(body), text=mask(message_text(body)))


def _diagnose_shortcut(bot: Bot, body: Json) -> Request:
    message = body["message"]
    about = Origin(message["ts"], message.get("user", ""))
    return _question(bot, _request(body), message_text(message), message_files(message), about)


def _draft_shortcut(body: Json) -> Request:
    return DraftRequest(**_request(body), remedy=mask(message_text(body["message"])))


def _form(bot: Bot, body: Json) -> Request:
    fields = {name: field for block in body["view"]["state"]["values"].values() for name, field in block.items()}
    by = Recipient(**json.loads(body["view"]["private_metadata"]) | {"user": body["user"]["id"]})
    text = fields.get("text", {}).get("value") or ""
    return _question(bot, {"id": _delivery_id(body), "by": by}, text, message_files(fields.get("files", {})))


def _click(body: Json) -> Request:
    action = body["actions"][0]
    return Click(**_request(body), action=action["action_id"].partition(":")[0], value=action.get("value", ""))


def _question(bot: Bot, request: Json, text: str, files: tuple[File, ...] = (), about: Origin | None = None) -> Request:
    return Question(**request, report=bot.diagnose(text), files=files, about=about)


def _request(body: Json) -> Json:
    """The fields that commands, shortcuts and clicks share, though each has its own shape."""
    message, container = body.get("message") or {}, body.get("container") or {}
    by = Recipient(
        user=body.get("user_id") or body["user"]["id"],
        channel=body.get("channel_id") or (body.get("channel") or {}).get("id") or container.get("channel_id", ""),
        thread=message.get("thread_ts") or container.get("thread_ts", ""),
        response_url=body.get("response_url"),
    )
    return {"id": _delivery_id(body), "by": by, "trigger": body.get("trigger_id")}


def _delivery_id(body: Json) -> str:
    return short_hash(json.dumps(body, sort_keys=True))
