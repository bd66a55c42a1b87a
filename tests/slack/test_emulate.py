"""The paste-and-reply path against `emulate`, a Slack stand-in that others wrote.

It has no Socket Mode, so its events come over HTTP and are handed to the same Bolt app.
To install it: npm install --prefix tests/slack/node --ignore-scripts
"""

import os
import socket
import subprocess
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from slack_bolt import BoltRequest
from slack_sdk import WebClient

from bot.slack import service
from bot.slack.incoming.listeners import build_app
from bot.slack.settings import read_settings
from tests.slack.loopback.server import SCOPES
from tests.slack.loopback.workspace import wait_for, words
from tests.slack.process import free_port
from tests.slack.samples import KNOWLEDGE, MEMORY, MEMORY_TITLE, PARTITION, PARTITION_TITLE

NODE = Path(__file__).parent / "node"
GENERAL = "C000000001"

pytestmark = pytest.mark.skipif(not (NODE / "node_modules/emulate").exists(), reason="emulate is not installed")


class Relay(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        self.send_response(self.server.app.dispatch(BoltRequest(mode="socket_mode", body=body)).status)
        self.end_headers()


@contextmanager
def stand_in(events_url):
    port = free_port()
    command = ["node", NODE / "stand-in.js", str(port), events_url]
    with subprocess.Popen(command, env=os.environ | {"SCOPES": ",".join(SCOPES)}) as process:
        try:
            wait_for(lambda: is_listening(port))
            yield f"http://127.0.0.1:{port}/api/"
        finally:
            process.kill()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def ann(monkeypatch):
    monkeypatch.setattr("bot.store.engine_cache.BUILT_IN_KNOWLEDGE", KNOWLEDGE)
    with (
        ThreadingHTTPServer(("127.0.0.1", 0), Relay) as relay,
        stand_in(f"http://127.0.0.1:{relay.server_port}") as url,
    ):
        environment = {"SLACK_BOT_TOKEN": "xoxb-bot", "SLACK_APP_TOKEN": "xapp-unused", "HPCMEDIC_SLACK_API_URL": url}
        with service.opened(read_settings(environment)) as bot, service.working(bot):
            relay.app = build_app(bot)
            threading.Thread(target=relay.serve_forever, daemon=True).start()
            yield WebClient("xoxp-ann", base_url=url)
            relay.shutdown()


def test_a_paste_an_edit_and_an_upload(ann):
    def replies(ts):
        return [words(message) for message in ann.conversations_replies(channel=GENERAL, ts=ts)["messages"][1:]]

    paste = ann.chat_postMessage(channel=GENERAL, text=MEMORY)["ts"]
    assert MEMORY_TITLE in wait_for(lambda: replies(paste))[0]

    ann.chat_update(channel=GENERAL, ts=paste, text=PARTITION)
    wait_for(lambda: PARTITION_TITLE in replies(paste)[0])
    assert len(replies(paste)) == 1

    ann.files_upload_v2(channel=GENERAL, filename="slurmctld.log", content=MEMORY)
    upload = next(m["ts"] for m in ann.conversations_history(channel=GENERAL)["messages"] if m.get("files"))
    assert MEMORY_TITLE in wait_for(lambda: replies(upload))[0]
