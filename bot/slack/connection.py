"""The Socket Mode connection."""

import logging
import select
import sys
from contextlib import suppress
from http.client import HTTPException

from slack_bolt import App
from slack_bolt.adapter.socket_mode import SocketModeHandler
from slack_sdk.errors import SlackClientError

log = logging.getLogger(__name__)

PING_SECONDS = 5  # the SDK replaces a socket that misses four pings, and tries to connect this often
# The SDK's reader recurses for each event and each buffer of a burst; by default, a few hundred events overflow it.
BUFFER_BYTES = 16_384
RECURSION_LIMIT = 20_000
_HUNG_UP = select.POLLHUP | getattr(select, "POLLRDHUP", 0)


class Connection:
    def __init__(self, app: App, app_token: str, url: str) -> None:
        sys.setrecursionlimit(max(sys.getrecursionlimit(), RECURSION_LIMIT))
        # One listener thread keeps events in order. Listeners only write to the queue, so one is enough.
        handler = SocketModeHandler(
            app, app_token, concurrency=1, ping_interval=PING_SECONDS, receive_buffer_size=BUFFER_BYTES
        )
        self._client = handler.client
        self._client.proxy, self._client.wss_uri = app.client.proxy, url
        self._client.connect()
        self._was_open = False

    def session(self) -> str | None:
        """The id of the open socket, if there is one. A socket that was just lost is replaced at once."""
        self._drop_if_hung_up()
        if self._was_open and not self._client.is_connected():
            log.warning("The socket to Slack was closed; connecting again")
            with suppress(OSError, HTTPException, SlackClientError):  # which the SDK has logged, and it keeps trying
                self._client.connect_to_new_endpoint()
        self._was_open = self._client.is_connected()
        return self._client.session_id() if self._was_open else None

    def close(self) -> None:
        self._client.close()

    def _drop_if_hung_up(self) -> None:
        """Left to itself, the SDK would spin on such a socket until five pings had failed."""
        session = self._client.current_session
        if session and (socket := session.sock):
            with suppress(ValueError):  # another thread has closed it meanwhile
                poll = select.poll()
                poll.register(socket, _HUNG_UP)
                if poll.poll(0):
                    session.close()
