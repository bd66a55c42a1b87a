"""hpcmedic serve"""

import os
import signal
import threading

import click

from bot.slack import service
from bot.slack.logs import log_as_json
from bot.slack.settings import read_settings


@click.command()
def serve() -> None:
    """Run the Slack bot. It needs SLACK_BOT_TOKEN and SLACK_APP_TOKEN."""
    settings = read_settings(os.environ)
    # With a client id and secret Bolt would switch to OAuth, and Tesseract has no use for the tokens.
    for name in [name for name in os.environ if name.startswith("SLACK_")]:
        del os.environ[name]
    stop = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        # From a thread: the handler may interrupt this one while it holds the event's lock.
        signal.signal(number, lambda *_: threading.Thread(target=stop.set).start())
    log_as_json()
    service.serve(settings, stop)
