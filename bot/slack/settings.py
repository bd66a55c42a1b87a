"""The service's settings, from the environment. docs/operating.md lists them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.errors import SettingsError

BOT_TOKEN_HELP = "Copy the Bot User OAuth Token (xoxb-...) from the app's OAuth & Permissions page."
APP_TOKEN_HELP = "Generate an app-level token (xapp-...) with connections:write on the app's Basic Information page."


@dataclass(frozen=True, kw_only=True)
class Settings:
    bot_token: str = field(repr=False)
    app_token: str = field(repr=False)
    api_url: str
    maintainers: frozenset[str]
    staff_channel: str | None
    support_group: str | None
    retention_days: float
    metrics_address: str | None


def read_settings(environment: Mapping[str, str]) -> Settings:
    def setting(name: str, pattern: str, remedy: str, default: str | None = "") -> str:
        value = environment.get(name, "").strip()
        if not value and default is not None:
            return default
        if not re.fullmatch(pattern, value):
            raise SettingsError(f"{name} is {'not valid' if value else 'not set'}. {remedy}")
        return value

    api_url = setting("HPCMEDIC_SLACK_API_URL", r"https?://[\w.\[\]:-]+(/\S*)?", "Give the Web API's URL.")
    members = setting(
        "HPCMEDIC_MAINTAINERS", r"([UW][A-Z0-9_]+\b[, ]*)+", "List member ids, such as U012AB3CD,U045EF6GH."
    )
    days = setting("HPCMEDIC_RETENTION_DAYS", r"[1-9]\d{0,4}", "Give a whole number of days, at least 1.", "90")
    return Settings(
        bot_token=setting("SLACK_BOT_TOKEN", r"xoxb-[!-~]+", BOT_TOKEN_HELP, default=None),
        app_token=setting("SLACK_APP_TOKEN", r"xapp-[!-~]+", APP_TOKEN_HELP, default=None),
        api_url=(api_url or "https://slack.com/api").rstrip("/") + "/",
        maintainers=frozenset(re.findall(r"\w+", members)),
        staff_channel=setting("HPCMEDIC_STAFF_CHANNEL", r"[CG][A-Z0-9_]+", "Give its id, such as C012AB3CD.") or None,
        support_group=setting("HPCMEDIC_SUPPORT_GROUP", r"S[A-Z0-9_]+", "Give its id, such as S012AB3CD.") or None,
        retention_days=int(days),
        metrics_address=setting("HPCMEDIC_METRICS_ADDRESS", r"\S+:\d{1,5}", "Give HOST:PORT.") or None,
    )
