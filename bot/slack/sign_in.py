"""Tries each token, and says what to do about a wrong one."""

from dataclasses import dataclass

from bot.errors import SettingsError
from bot.slack.api import Api, Json, Later, Refused
from bot.slack.context import Identity
from bot.slack.settings import APP_TOKEN_HELP, BOT_TOKEN_HELP, Settings


@dataclass(frozen=True)
class Session:
    me: Identity
    team: str
    scopes: set[str] | None
    """None if Slack did not list them."""


def sign_in(api: Api) -> Session:
    answer, headers = _try_token(api, "auth.test", None, "SLACK_BOT_TOKEN", BOT_TOKEN_HELP)
    scopes = next((value for name, value in headers.items() if name.lower() == "x-oauth-scopes"), None)
    granted = None if scopes is None else {scope.strip() for scope in scopes.split(",")}
    return Session(Identity(answer["user_id"], answer.get("bot_id")), answer.get("team", ""), granted)


def socket_url(api: Api, settings: Settings) -> str:
    answer, _ = _try_token(api, "apps.connections.open", settings.app_token, "SLACK_APP_TOKEN", APP_TOKEN_HELP)
    return str(answer["url"])


def _try_token(api: Api, method: str, token: str | None, name: str, remedy: str) -> tuple[Json, dict[str, str]]:
    try:
        response = api.call(method, token=token)
    except Refused as refusal:
        if not refusal.code.isidentifier():
            raise SettingsError(
                f"{api.client.base_url} is not Slack's Web API. Check HPCMEDIC_SLACK_API_URL."
            ) from None
        raise SettingsError(f"Slack refused {name} ({refusal.code}). {remedy}") from None
    except Later as later:
        advice = "Check the network, HTTPS_PROXY, SSL_CERT_FILE and HPCMEDIC_SLACK_API_URL."
        raise Later(f"{later}. {advice}", seconds=later.seconds, unclear=later.unclear) from None
    assert isinstance(response.data, dict)
    return response.data, response.headers
