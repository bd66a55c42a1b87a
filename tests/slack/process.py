"""Runs `hpcmedic serve` as a process of its own."""

import os
import socket
import subprocess
import sys
import threading

from tests.slack.loopback.workspace import wait_for

WITH_OTHER_KNOWLEDGE = """
import pathlib, bot.locations
bot.locations.BUILT_IN_KNOWLEDGE = pathlib.Path({!r})
"""


class Serve:
    def __init__(self, environment, knowledge=None):
        start = WITH_OTHER_KNOWLEDGE.format(str(knowledge)) if knowledge else ""
        self._command = [sys.executable, "-c", f"{start}from bot.cli.main import main; main()", "serve"]
        self._environment = os.environ | environment
        self.log = []

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        self.process = subprocess.Popen(self._command, env=self._environment, stderr=subprocess.PIPE, text=True)
        self._reader = threading.Thread(target=self._read_log)
        before = len(self.log)
        self._reader.start()
        wait_for(lambda: self.logged("Listening", before) or self.process.poll() is not None, seconds=120)

    def logged(self, text, start=0):
        return any(text in line for line in self.log[start:])

    def wait(self):
        self._reader.join()
        return self.process.wait()

    def kill(self):
        self.process.kill()
        self.wait()

    def _read_log(self):
        with self.process.stderr as lines:
            for line in lines:
                self.log.append(line)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]
