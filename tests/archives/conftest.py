import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from click.testing import CliRunner

from bot.cli.main import main


@pytest.fixture
def mail():
    def write(id, body, *, sender="Ada Byron", parent=None, subject="[hpc] Widget daemon stops"):
        address = f"{sender.split()[-1].lower()} at example.org"
        reply = f"In-Reply-To: <{parent}@x>\n" if parent else ""
        return (
            f"From {address}  Mon Mar  1 10:00:00 2021\nFrom: {address} ({sender})\n"
            f"Date: Mon, 01 Mar 2021 10:{id:02}:00 +0000\nSubject: {subject}\n{reply}Message-ID: <{id}@x>\n\n{body}\n\n"
        )

    return write


@pytest.fixture
def run_import(monkeypatch, engine_of):
    engine = engine_of({"demo/known": "match: flux capacitor has no charge left"})
    monkeypatch.setattr("bot.cli.importing.load_engine", lambda: engine)

    def run(*arguments):
        result = CliRunner().invoke(main, ["import", "--json", *map(str, arguments)], catch_exceptions=False)
        result.threads = [json.loads(line) for line in result.stdout.splitlines()]
        return result

    return run


class Handler(BaseHTTPRequestHandler):
    """A page is its text, or a list of (status, headers, text) that are served in turn."""

    def do_GET(self):
        self.server.asked.append(self.path)
        page = self.server.pages.get(self.path, [(404, {}, "")])
        answers = [(200, {}, page)] if isinstance(page, str) else page
        status, headers, text = answers.pop(0) if len(answers) > 1 else answers[0]
        self.send_response(304 if self.headers.get("If-None-Match", "") == headers.get("ETag") else status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


def serve():
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.pages, server.asked, server.url = {}, [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def web():
    yield from serve()


@pytest.fixture
def other_web():
    yield from serve()
