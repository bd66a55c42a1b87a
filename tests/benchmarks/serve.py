"""Drives the real `serve` process on loopback: first undisturbed, then with SIGKILLs and a failing Slack.

python -m tests.benchmarks.serve
"""

import os
import random
import statistics
import tempfile
import threading
import time
from collections import Counter
from contextlib import closing, contextmanager
from pathlib import Path

import click

from bot.store import jobs
from bot.store.database import Store, database_path
from bot.store.engine_cache import load_engine
from tests.benchmarks.examples import diagnosed_pastes
from tests.slack.loopback.workspace import Workspace, wait_for
from tests.slack.process import Serve

CHANNELS = 200
FAULTS = {429: 0.03, "drop": 0.02, "lose": 0.02, 500: 0.01, None: 0.92}
PRELUDE = "".join(f"[2027-01-02T03:04:{second:02}] step {second} of 60 done\n" for second in range(20))


@contextmanager
def service(count):
    """A fresh bot, its Slack, and the pastes to send: each an entry's example after 20 healthy lines."""
    with tempfile.TemporaryDirectory() as folder, Workspace() as slack:
        os.environ["HPCMEDIC_DATA_DIR"] = folder
        engine = load_engine()
        texts = [PRELUDE + text for text, _ in diagnosed_pastes(engine, 2 * count)]
        texts = [text for text in texts if "```" not in text and engine.diagnose(text).verdict == "diagnosed"]
        with Serve(slack.environment) as serve:
            yield slack, serve, list(enumerate(texts[:count]))


def send(slack, numbered_texts, rate):
    start, sent = time.monotonic(), []
    for index, (number, text) in enumerate(numbered_texts):
        time.sleep(max(0, start + index / rate - time.monotonic()))
        sent.append(slack.say(text, channel=f"C{number % CHANNELS}", user=f"U{number}", sent=time.monotonic()))
    return sent


def settle(slack):
    with closing(Store(database_path())) as store:
        wait_for(lambda: time.sleep(0.1) or (all(e.acked for e in slack.envelopes) and not jobs.waiting(store)), 600)


def megabytes(serve):
    return int(Path(f"/proc/{serve.process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


def percentiles(seconds):
    cuts = statistics.quantiles(seconds, n=100)
    return ", ".join(f"p{rank} {cuts[rank - 1] * 1000:.0f} ms" for rank in (50, 95, 99))


def report_replies(slack, pastes):
    counts = Counter(min(len(slack.replies(paste)), 2) for paste in pastes)
    click.echo(f"  {len(pastes)} pastes: {counts[1]} answered once, {counts[0]} lost, {counts[2]} doubled")
    return counts[1] == len(pastes)


def undisturbed(count, rate):
    click.echo(f"Undisturbed, {rate} pastes a second over {CHANNELS} channels")
    with service(count) as (slack, serve, texts):
        pastes, memory = [], [megabytes(serve)]
        for start in range(0, count, count // 4):
            pastes += send(slack, texts[start : start + count // 4], rate)
            memory.append(megabytes(serve))
        settle(slack)
        acks = [envelope.acked - paste["sent"] for envelope, paste in zip(slack.envelopes, pastes, strict=True)]
        replies = [reply["arrived"] - paste["sent"] for paste in pastes for reply in slack.replies(paste)]
        click.echo(f"  acknowledgement: {percentiles(acks)}\n  paste to reply:  {percentiles(replies)}")
        click.echo(f"  memory at the start and after each quarter: {', '.join(f'{size:.0f}' for size in memory)} MB")
        return report_replies(slack, pastes)


def disturbed(count, rate, kills):
    click.echo(f"With {kills} SIGKILLs, and 429s, 500s and dropped connections on {1 - FAULTS[None]:.0%} of calls")
    chance, pastes, batch = random.Random(0), [], count // kills
    with service(count) as (slack, serve, texts):
        slack.fault = lambda method, _: chance.choices([*FAULTS], FAULTS.values())[0] if is_work(method) else None
        for start in range(0, count, batch):
            killer = threading.Timer(chance.uniform(0.2, 1) * batch / rate, lambda: (serve.kill(), serve.start()))
            killer.start()
            pastes += send(slack, texts[start : start + batch], rate)
            killer.join()
        settle(slack)
        return report_replies(slack, pastes)


def is_work(method):
    return method.startswith(("chat.", "conversations."))


@click.command()
@click.option("--pastes", default=2000, show_default=True)
@click.option("--rate", default=100, show_default=True, help="Pastes a second.")
@click.option("--kills", default=20, show_default=True, help="0 skips the second run.")
def benchmark(pastes, rate, kills):
    results = [undisturbed(pastes, rate), not kills or disturbed(pastes, rate, kills)]
    raise SystemExit(not all(results))


if __name__ == "__main__":
    benchmark()
