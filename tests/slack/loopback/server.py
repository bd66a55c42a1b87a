"""Slack's Web API, Socket Mode, file host and response URLs, on loopback."""

import asyncio
import itertools
import json
import threading
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field

import yaml
from aiohttp import web

from bot.slack.health import MANIFEST
from tests.slack.loopback.limits import Refusal, check_message, check_view

BOT_TOKEN, APP_TOKEN, BOT_USER, BOT_ID = "xoxb-loopback", "xapp-loopback", "UBOT", "BBOT"
SCOPES = yaml.safe_load(MANIFEST.read_text())["oauth_config"]["scopes"]["bot"]
ACK_SECONDS = 3
PAGE = 100


@dataclass
class Room:
    kind: str = "channel"
    shared: bool = False
    joined: bool = True
    messages: dict = field(default_factory=dict)


@dataclass
class Envelope:
    body: dict
    first_sent: float | None = None
    last_sent: float | None = None
    acked: float | None = None


class Server:
    """`fault(method, arguments)` may name what goes wrong with a call: 429, 500, "drop", "lose" or an error code.

    "drop" cuts the connection before the call is carried out; "lose" and 500 come after it.
    """

    def __init__(self):
        self._numbers = itertools.count(1)
        self._socket = None
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self.reset()

    def reset(self):
        self.rooms = defaultdict(Room)
        self.fault = lambda method, arguments: None
        self.scopes = list(SCOPES)
        self.calls, self.whispers, self.views, self.refused_blocks, self.downloads = [], [], [], [], []
        self.files, self.envelopes, self._unacked = {}, [], {}
        self._triggers, self._response_urls = {}, {}

    def __enter__(self):
        self._thread.start()
        self._run(self._start())
        return self

    def __exit__(self, *_):
        self._run(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    @property
    def environment(self):
        return {"SLACK_BOT_TOKEN": BOT_TOKEN, "SLACK_APP_TOKEN": APP_TOKEN, "HPCMEDIC_SLACK_API_URL": f"{self.url}/api"}

    @property
    def connected(self):
        return self._socket is not None and not self._socket.closed

    def new_ts(self):
        return f"{int(time.time())}.{next(self._numbers):06d}"

    def new_trigger(self):
        self._triggers[trigger := self.new_ts()] = time.monotonic()
        return trigger

    def new_response_url(self, user, channel):
        self._response_urls[name := self.new_ts()] = {"user": user, "channel": channel, "uses": 0}
        return f"{self.url}/respond/{name}"

    def send(self, kind, payload):
        """An event is sent again until it is acknowledged; a command or click is not."""
        envelope = Envelope({"envelope_id": self.new_ts(), "type": kind, "payload": payload, "retry_attempt": 0})
        self.envelopes.append(envelope)
        self._unacked[envelope.body["envelope_id"]] = envelope
        asyncio.run_coroutine_threadsafe(self._deliver(envelope), self._loop)
        return envelope

    def close_socket(self):
        self._run(self._socket.close())

    def cut_socket(self):
        """Ends the connection with no WebSocket goodbye, as a proxy or a firewall does."""
        self._loop.call_soon_threadsafe(self._transport.abort)

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(10)

    async def _start(self):
        app = web.Application()
        app.router.add_post("/api/{method}", self._api)
        app.router.add_post("/respond/{name}", self._respond)
        app.router.add_get("/files/{id}", self._download)
        app.router.add_get("/socket", self._connect)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self._retries = asyncio.create_task(self._retry())

    async def _stop(self):
        self._retries.cancel()
        await self._runner.cleanup()

    async def _retry(self):
        while True:
            await asyncio.sleep(0.2)
            with suppress(ConnectionError, AttributeError):
                await self._socket.ping(b"loopback")
            for envelope in list(self._unacked.values()):
                overdue = time.monotonic() - (envelope.last_sent or 0) > ACK_SECONDS
                if envelope.body["type"] == "events_api" and overdue:
                    await self._deliver(envelope)

    async def _deliver(self, envelope):
        if self.connected:
            envelope.last_sent = time.monotonic()
            envelope.first_sent = envelope.first_sent or envelope.last_sent
            with suppress(ConnectionError):
                await self._socket.send_json(envelope.body)
            envelope.body["retry_attempt"] += 1

    async def _connect(self, request):
        socket = web.WebSocketResponse(timeout=0.1)
        await socket.prepare(request)
        await socket.send_json({"type": "hello"})
        self._socket, self._transport = socket, request.transport
        async for frame in socket:
            if frame.type is web.WSMsgType.TEXT and (envelope := self._unacked.pop(frame.json()["envelope_id"], None)):
                envelope.acked = time.monotonic()
        return socket

    async def _api(self, request):
        method = request.match_info["method"]
        is_json = request.content_type == "application/json"
        arguments = await request.json() if is_json else dict(await request.post())
        self.calls.append((method, arguments, time.monotonic()))
        fault = self.fault(method, arguments)
        if fault == 429:
            return web.json_response({"ok": False, "error": "ratelimited"}, status=429, headers={"Retry-After": "1"})
        result = {"ok": False, "error": fault}
        if fault in (None, 500, "lose"):
            result = self._call(method, arguments, request.headers.get("Authorization"))
        if fault in ("drop", "lose") and request.transport:
            request.transport.abort()
        if fault == 500:
            return web.Response(status=500, text="<html>Server error</html>")
        return web.json_response(result, headers={"x-oauth-scopes": ",".join(self.scopes)})

    def _call(self, method, arguments, authorization):
        try:
            if authorization != f"Bearer {APP_TOKEN if method == 'apps.connections.open' else BOT_TOKEN}":
                raise Refusal("invalid_auth")
            if not (handler := getattr(self, "_" + method.replace(".", "_").lower(), None)):
                raise Refusal("unknown_method")
            return {"ok": True, **(handler(arguments) or {})}
        except Refusal as refusal:
            return {"ok": False, "error": str(refusal)}

    def _checked(self, check, content):
        try:
            check(content)
        except Refusal:
            self.refused_blocks.append(content)
            raise
        return content

    def _room(self, arguments):
        room = self.rooms[arguments["channel"]]
        if not room.joined:
            raise Refusal("not_in_channel")
        return room

    def _own_message(self, arguments):
        message = self._room(arguments).messages.get(arguments["ts"])
        if message is None or message.get("user") != BOT_USER:
            raise Refusal("cant_update_message" if message else "message_not_found")
        return message

    def _store(self, channel, content):
        message = content | {"type": "message", "ts": self.new_ts(), "user": BOT_USER, "bot_id": BOT_ID}
        self.rooms[channel].messages[message["ts"]] = message | {"channel": channel, "arrived": time.monotonic()}
        return {"channel": channel, "ts": message["ts"]}

    def _auth_test(self, arguments):
        return {"team": "Loopback", "team_id": "T1", "user_id": BOT_USER, "bot_id": BOT_ID}

    def _apps_connections_open(self, arguments):
        return {"url": self.url.replace("http", "ws") + "/socket"}

    def _chat_postmessage(self, arguments):
        self._room(arguments)
        return self._store(arguments["channel"], self._checked(check_message, arguments))

    def _chat_postephemeral(self, arguments):
        self._room(arguments)
        self.whispers.append(self._checked(check_message, arguments))

    def _chat_update(self, arguments):
        self._own_message(arguments).update(self._checked(check_message, arguments))

    def _chat_delete(self, arguments):
        del self._room(arguments).messages[self._own_message(arguments)["ts"]]

    def _chat_getpermalink(self, arguments):
        return {"permalink": f"{self.url}/archives/{arguments['channel']}/p{arguments['message_ts'].replace('.', '')}"}

    def _conversations_info(self, arguments):
        room = self.rooms[arguments["channel"]]
        return {"channel": {"is_private": room.kind == "group", "is_ext_shared": room.shared}}

    def _conversations_history(self, arguments):
        messages = list(self._room(arguments).messages.values())
        replies = defaultdict(list)
        for message in messages:
            replies[message.get("thread_ts")].append(message["ts"])
        roots = [m for m in messages if not m.get("thread_ts") and float(m["ts"]) > float(arguments.get("oldest", 0))]
        threads = {ts: {"reply_count": len(times), "latest_reply": times[-1]} for ts, times in replies.items()}
        return _page([root | threads.get(root["ts"], {}) for root in reversed(roots)], arguments)

    def _conversations_replies(self, arguments):
        messages = list(self._room(arguments).messages.values())
        if thread := [message for message in messages if arguments["ts"] in (message["ts"], message.get("thread_ts"))]:
            return _page(thread, arguments)
        raise Refusal("thread_not_found")

    def _files_info(self, arguments):
        return {"file": self.files[arguments["file"]]["details"]}

    def _views_open(self, arguments):
        if time.monotonic() - self._triggers.pop(arguments["trigger_id"], 0) > ACK_SECONDS:
            raise Refusal("expired_trigger_id")
        self._views_publish(arguments)

    def _views_publish(self, arguments):
        self.views.append(self._checked(check_view, arguments["view"]))

    async def _respond(self, request):
        target = self._response_urls[request.match_info["name"]]
        target["uses"] += 1
        try:
            if target["uses"] > 5:
                raise Refusal("used_url")
            message = self._checked(check_message, json.loads(await request.read()))
        except Refusal as refusal:
            return web.Response(status=400, text=str(refusal))
        if message.get("response_type") == "in_channel":
            self._store(target["channel"], message)
        else:
            self.whispers.append(message | {"user": target["user"], "channel": target["channel"]})
        return web.Response(text="ok")

    async def _download(self, request):
        self.downloads.append(request.headers.get("Authorization"))
        file = self.files.get(request.match_info["id"])
        if file is None or request.headers.get("Authorization") != f"Bearer {BOT_TOKEN}":
            return web.Response(text="<html>Sign in to Slack</html>", content_type="text/html")
        if "redirect" in file:
            return web.Response(status=302, headers={"Location": file["redirect"]})
        while "gate" in file and not file["gate"].is_set():
            await asyncio.sleep(0.01)
        return web.Response(body=file["content"])


def _page(messages, arguments):
    start = int(arguments.get("cursor", 0))
    cursor = str(start + PAGE) if start + PAGE < len(messages) else ""
    return {"messages": messages[start : start + PAGE], "response_metadata": {"next_cursor": cursor}}
