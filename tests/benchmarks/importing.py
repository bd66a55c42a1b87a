"""Import speed, scaling and label score: python -m tests.benchmarks.importing FOLDER_OF_MBOXES [--labels FILE]."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
import timeit
from functools import partial
from pathlib import Path

from bot.store.threads import search_threads, similar_threads

SEARCHES = [
    (search_threads, "Rmpi ldconfig"),
    (search_threads, "the"),
    (similar_threads, "error: cannot open shared object file: No such file or directory"),
]


def hpcmedic(*arguments):
    """The output of the whole command, and what it cost."""
    start, before = time.perf_counter(), os.times()
    command = [Path(sys.executable).with_name("hpcmedic"), *arguments]
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    cpu = sum(os.times()[2:4]) - sum(before[2:4])
    return output, f"{time.perf_counter() - start:.1f} s ({cpu:.1f} s CPU)"


def measure(source, data):
    """Imports into an empty store, with the entries cached. Returns the threads."""
    os.environ["HPCMEDIC_DATA_DIR"] = str(data)
    hpcmedic("kb", "search", "warm")
    output, first = hpcmedic("import", "--json", source)
    threads = [json.loads(line) for line in output.splitlines()]
    print(f"{sum(thread['messages'] for thread in threads):,} messages, {len(threads):,} threads: {first}")
    print(f"  again: {hpcmedic('import', source)[1]}")
    for search, text in SEARCHES:
        print(f"  {search.__name__}({text!r}): {min(timeit.repeat(partial(search, text), number=1)) * 1000:.0f} ms")
    return threads


def multiply(archive, copies, folder):
    """Copies of the mail with ids and list tags of their own, so that each makes its own threads."""
    mail = b"\n".join(file.read_bytes() for file in sorted(archive.glob("*.mbox")))
    folder.mkdir()
    for copy in range(copies):
        renamed = re.sub(rb"<(?=[^\s<>]+@)", b"<%d." % copy, mail).replace(b"Subject: [", b"Subject: [%d" % copy)
        (folder / f"{copy}.mbox").write_bytes(renamed)
    return folder


def score(threads, labels):
    by_id = {f"<{thread['id']}>": thread for thread in threads}
    for label_field, field in (("error", "error"), ("fix", "remedy")):
        wanted = [label for label in labels if label[label_field]]
        texts = [by_id.get(label["message_id"], {}).get(field) or "" for label in wanted]
        missed = [
            label[label_field] for label, text in zip(wanted, texts, strict=True) if label[label_field] not in text
        ]
        print(f"{field}: {len(wanted) - len(missed)} of {len(wanted)}; missed {missed}")
    confirmed = [label for label in labels if by_id.get(label["message_id"], {}).get("confirmed")]
    print(f"called confirmed: {len(confirmed)}, rightly {sum(label['confirmed'] for label in confirmed)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("--labels", type=Path, help="JSON lines with message_id, error, fix and confirmed")
    parser.add_argument("--copies", type=int, nargs="*", default=[], help="also time this many copies of the mail")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for copies in (1, *arguments.copies):
            source = (
                multiply(arguments.archive, copies, Path(scratch, str(copies))) if copies > 1 else arguments.archive
            )
            threads = measure(source, Path(scratch, f"data-{copies}"))
            if arguments.labels and copies == 1:
                score(threads, [json.loads(line) for line in arguments.labels.read_text().splitlines()])


if __name__ == "__main__":
    main()
