"""From saving an entry to the running bot's answer, with the whole base: python -m tests.benchmarks.reloading"""

import statistics
import tempfile
import time
from itertools import count
from pathlib import Path

from tests.slack.loopback.workspace import Workspace, wait_for, words
from tests.slack.process import Serve

SAVES = 20
askers = count()


def answer(slack, paste):
    """Each question has its own asker and channel, so that no rate limit is met."""
    number = next(askers)
    message = slack.say(paste, channel=f"C{number}", user=f"U{number}", mention=True)
    return words(wait_for(lambda: slack.replies(message))[0])


def seconds_until_live(slack, site, number):
    phrase, title = f"ledger pool {number} is sealed", f"Sealed pool {number}."
    start = time.monotonic()
    (site / f"pool-{number}.yaml").write_text(f"title: {title}\nmatch: {phrase}\ncause: It is full.\n")
    wait_for(lambda: time.sleep(0.05) or title in answer(slack, f"error: {phrase}"))
    return time.monotonic() - start


def main():
    with tempfile.TemporaryDirectory() as data, tempfile.TemporaryDirectory() as site, Workspace() as slack:
        settings = slack.environment | {"HPCMEDIC_DATA_DIR": data, "HPCMEDIC_KNOWLEDGE_DIR": site}
        with Serve(settings):
            seconds = [seconds_until_live(slack, Path(site), number) for number in range(SAVES)]
    print(f"{SAVES} saves: median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
