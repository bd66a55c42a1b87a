"""What every listener and job works with."""

from dataclasses import dataclass

from bot.curation.live import LiveEngine
from bot.diagnosis.engine import Engine
from bot.diagnosis.report import Report
from bot.slack.api import Api, Json
from bot.slack.queue import Queue
from bot.slack.settings import Settings
from bot.slack.tasks import NOTHING
from bot.store import controls
from bot.store.database import Store


@dataclass(frozen=True)
class Identity:
    user_id: str
    bot_id: str | None

    def wrote(self, message: Json) -> bool:
        return message.get("user") == self.user_id or (bool(self.bot_id) and message.get("bot_id") == self.bot_id)


@dataclass(frozen=True, kw_only=True)
class Bot:
    settings: Settings
    api: Api
    me: Identity
    store: Store
    queue: Queue
    knowledge: LiveEngine

    @property
    def engine(self) -> Engine:
        return self.knowledge.engine

    @property
    def muted(self) -> set[str]:
        return controls.muted_ids(self.store, self.engine.base)

    def diagnose(self, text: str) -> Report:
        return self.engine.diagnose(text, muted=self.muted) if text.strip() else NOTHING

    def is_maintainer(self, user: str | None) -> bool:
        return user in self.settings.maintainers
