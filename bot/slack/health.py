"""The checks of `hpcmedic doctor`."""

import shutil
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

import yaml

from bot.errors import HpcmedicError, SettingsError
from bot.slack.api import Api, Refused
from bot.slack.incoming.screenshots import can_read_screenshots
from bot.slack.settings import Settings, read_settings
from bot.slack.sign_in import sign_in, socket_url
from bot.store import jobs
from bot.store.database import Store, StoreError, database_path
from bot.store.engine_cache import load_engine

MANIFEST = Path(__file__).with_name("manifest.yaml")
LOW_DISK_BYTES = 100 * 10**6


@dataclass(frozen=True)
class Result:
    status: Literal["ok", "note", "FAIL"]
    subject: str
    detail: str


def examine(environment: Mapping[str, str]) -> Iterator[Result]:
    try:
        yield from _slack(read_settings(environment))
    except SettingsError as error:
        yield Result("FAIL", "settings", str(error))
    yield _check("database", _database)
    yield _check("knowledge", _knowledge)
    if can_read_screenshots():
        yield Result("ok", "screenshots", "Tesseract is installed")
    else:
        yield Result("note", "screenshots", "Not read. Install tesseract-ocr if you want them to be.")


def _slack(settings: Settings) -> Iterator[Result]:
    api = Api(settings)
    with api.http:
        yield _check("bot token", partial(_bot_token, api))
        yield _check("app token", lambda: socket_url(api, settings) and "Socket Mode is available")
        if settings.staff_channel:
            yield _check("staff channel", partial(_staff_channel, api, settings.staff_channel))
    if not settings.maintainers:
        yield Result("note", "maintainers", "None, so nobody can mute or retract. Set HPCMEDIC_MAINTAINERS.")


def _check(subject: str, check: Callable[[], str]) -> Result:
    try:
        return Result("ok", subject, check())
    except HpcmedicError as error:
        return Result("FAIL", subject, str(error))


def _bot_token(api: Api) -> str:
    session = sign_in(api)
    if session.scopes is None:
        return f"Signed in to {session.team}, which did not list the token's scopes"
    needed = yaml.safe_load(MANIFEST.read_text())["oauth_config"]["scopes"]["bot"]
    if missing := [scope for scope in needed if scope not in session.scopes]:
        raise SettingsError(
            f"It lacks {', '.join(missing)}. Add them under OAuth & Permissions, and reinstall the app."
        )
    return f"Signed in to {session.team}, with every scope"


def _staff_channel(api: Api, channel: str) -> str:
    try:
        api.call("conversations.history", channel=channel, limit=1)
    except Refused as refusal:
        raise SettingsError(f"{refusal}. Check HPCMEDIC_STAFF_CHANNEL, and invite the bot to it.") from None
    return "The bot is a member"


def _database() -> str:
    with closing(Store(database_path())) as store:
        if (verdict := store.rows("pragma quick_check(1)")[0]["quick_check"]) != "ok":
            raise StoreError(f"{store.path} is damaged ({verdict}). Restore a backup, or move the file away.")
        store.write("delete from notices where expires < ?", time.time())  # harmless, and proves that it is writable
        if (free := shutil.disk_usage(store.path).free) < LOW_DISK_BYTES:
            raise StoreError(f"Only {free // 10**6} MB are free beside {store.path}. Make room.")
        return f"{store.path} is sound; {jobs.waiting(store)} jobs are waiting"


def _knowledge() -> str:
    base = load_engine().base
    if base.problems:
        raise SettingsError(f"{base.problems[0]} (1 of {len(base.problems)}; hpcmedic kb check lists them all)")
    return f"{len(base.entries)} entries"
