"""Times the commands and Slack actions whose cost could grow with the database, and large uploads.

python -m tests.benchmarks.stored
"""

import io
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import click
from PIL import Image

from bot.diagnosis.report import Evidence, Report
from bot.store import answers, posts
from bot.store.answers import Answer, Origin
from bot.store.database import Store, database_path
from bot.store.engine_cache import load_engine
from bot.store.posts import Post
from tests.benchmarks.examples import diagnosed_pastes
from tests.benchmarks.serve import PRELUDE
from tests.slack.loopback.workspace import Workspace, wait_for
from tests.slack.process import Serve
from tests.slack.samples import MEMORY, STAFF
from tests.slack.terminal_picture import terminal_picture

RUNS = 5
DAYS = 89
HPCMEDIC = [sys.executable, "-c", "from bot.cli.main import main; main()"]


def unknown_error(chance):
    """Half recur, in a long tail; the rest are each of their own shape."""
    shape = random.Random(int(chance.paretovariate(0.5)) if chance.random() < 0.5 else chance.random())
    words = ["".join(shape.choices("bdgkmprstvaeiou", k=7)) for _ in range(3)]
    line = f"ERROR: {words[0]} could not {words[1]} the {words[2]} on cn{chance.randrange(10, 999)}"
    return Report("unrecognised", suspect=Evidence(1, line))


def fill(count):
    """Of the diagnoses, 60% are answers, a third of them with a vote, and 40% are gaps."""
    engine, chance = load_engine(), random.Random(0)
    known = [engine.diagnose(text) for text, _ in diagnosed_pastes(engine, 1000)]
    with closing(Store(database_path())) as store, store.transaction():
        for number in range(count):
            report = chance.choice(known) if chance.random() < 0.6 else unknown_error(chance)
            keep(store, chance, report, time.time() - DAYS * 86_400 * (1 - number / count) - 3600)


def keep(store, chance, report, created):
    name, user, ts = chance.randbytes(10).hex(), f"U{chance.randrange(2000)}", f"{created:.6f}"
    where = {"channel": f"C{chance.randrange(20)}", "thread": ts, "ts": ts, "created": created}
    place = "thread" if report.findings else "nowhere"
    answer = Answer(id=name, user=user, private=False, place=place, report=report, replayable=True, **where)
    answers.save(store, answer, [Origin(ts, user)])
    if report.findings:
        posts.save(store, Post(key=f"{name}:reply", answer=name, **where))
        if chance.random() < 1 / 3:
            answers.vote(store, name, user, chance.choice(["solved", "stuck", "wrong"]))


def timed(action, results):
    """Seconds from an action until the list that `results` returns has grown."""
    before, start = len(results()), time.monotonic()
    action()
    wait_for(lambda: len(results()) > before, seconds=600)
    return time.monotonic() - start


def in_slack(slack):
    def command(line):
        return lambda: slack.command(line, user=STAFF), lambda: slack.whispers

    home = {"type": "app_home_opened", "user": STAFF, "tab": "home"}
    actions = {
        "A paste": (lambda: slack.say(MEMORY, mention=True), slack.posts),
        "A click": (lambda: slack.click(slack.posts()[0], "Solved"), lambda: slack.whispers),
        "App Home": (lambda: slack.event(home), lambda: slack.views),
        "/kb gaps": command("/kb gaps"),
        "/kb stats": command("/kb stats"),
    }
    return {name: statistics.median(timed(*action) for _ in range(RUNS)) for name, action in actions.items()}


def in_terminal(environment, folder):
    seconds = {}
    for line in ("kb gaps", "kb stats", "kb check", "doctor", f"backup {folder}/copy.db", "forget U7"):
        start = time.monotonic()
        done = subprocess.run([*HPCMEDIC, *line.split()], env=os.environ | environment, capture_output=True, text=True)
        if done.returncode:
            click.echo(f"{line} exited with {done.returncode}: {(done.stderr or done.stdout)[-200:]}", err=True)
        seconds[re.sub(r" [/U].*", "", line)] = time.monotonic() - start
    return seconds


def with_diagnoses(count):
    with tempfile.TemporaryDirectory() as folder, Workspace() as slack:
        os.environ["HPCMEDIC_DATA_DIR"] = folder
        fill(count)
        click.echo(f"{count:,} diagnoses take {database_path().stat().st_size / 1e6:.1f} MB")
        with Serve(environment := slack.environment | {"HPCMEDIC_MAINTAINERS": STAFF}):
            return in_slack(slack) | in_terminal(environment, folder)


def large_picture():
    picture = Image.open(io.BytesIO(terminal_picture(MEMORY, "dark", 24))).convert("RGBA")
    screen = Image.new("RGBA", (6250, 4000), picture.getpixel((0, 0)))
    screen.paste(picture)
    screen.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def peak_megabytes(serve):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{serve.process.pid}/status").read_text())[1]) / 1000


def upload(name, content, mimetype):
    with tempfile.TemporaryDirectory() as folder, Workspace() as slack:
        os.environ["HPCMEDIC_DATA_DIR"] = folder
        load_engine()  # or the peak would be that of building the cache
        with Serve(slack.environment) as serve:
            before, file = peak_megabytes(serve), slack.upload(content, mimetype=mimetype)
            seconds = timed(lambda: slack.say("", files=[file]), slack.posts)
            click.echo(f"{name}: {seconds:.2f} s; peak memory from {before:.0f} to {peak_megabytes(serve):.0f} MB")


@click.command()
@click.option("--sizes", default="100,100000", show_default=True, help="Numbers of stored diagnoses.")
def benchmark(sizes):
    columns = [with_diagnoses(int(size)) for size in sizes.split(",")]
    for name in columns[0]:
        click.echo(f"{name:<10}" + "".join(f"{column[name]:9.3f} s" for column in columns))
    upload("A 20 MB log", (PRELUDE * (20_000_000 // len(PRELUDE)) + MEMORY).encode(), "text/plain")
    upload("A 25-megapixel picture", large_picture(), "image/png")


if __name__ == "__main__":
    benchmark()
