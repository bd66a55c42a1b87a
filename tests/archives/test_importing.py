import gzip
import io
import random

import pytest

from bot.archives.files import read_stream
from bot.entries.loading import load_knowledge
from bot.locations import data_dir
from bot.store.threads import similar_threads

ERROR = "widgetd: error: cannot attach segment {} to the ledger pool"


@pytest.fixture
def mbox(tmp_path, mail):
    path = tmp_path / "list.mbox"
    advice = "Hi Ada,\nOn Monday, Ada Byron wrote:\n> I get this error\nTry a larger pool, as Ada Byron did.\n-- \nAlan"
    path.write_text(
        mail(1, f"I get this error:\n\n{ERROR.format('seg_a')}\n\nFrom here on it hangs.")
        + mail(2, advice, sender="Alan Kay", parent=1)
        + mail(3, "Thanks, that worked.", parent=2)
        + mail(4, ERROR.format("seg_b"), subject="Again")
        + mail(5, "error: flux capacitor has no charge left", subject="Known")
    )
    return path


def test_threads_have_their_error_remedy_and_entry(mbox, run_import):
    solved, _, known = run_import(mbox).threads
    assert (solved["messages"], solved["error"], solved["confirmed"]) == (3, ERROR.format("seg_a"), True)
    assert solved["remedy"] == "Try a larger pool, as Ada Byron did."
    assert known["entry"] == "demo/known"
    assert "5 read, 0 new" in run_import(mbox).stderr


def test_a_draft_has_holes_and_no_names_and_survives_editing(mbox, run_import, tmp_path):
    run_import("--drafts", tmp_path / "site/drafts", mbox)
    (draft,) = (tmp_path / "site/drafts").glob("*.yaml")
    text = draft.read_text()
    assert "Ada" not in text
    assert not load_knowledge(tmp_path / "site").entries
    finished = text.replace("\ndraft: true", "").replace('cause: ""', "cause: The pool is full.")
    draft.write_text(finished)
    run_import("--drafts", draft.parent, mbox)
    assert draft.read_text() == finished
    (entry,) = load_knowledge(tmp_path / "site").entries.values()
    assert entry.match == ("cannot attach segment {name} to the ledger pool",)


def test_only_threads_with_the_same_error_are_similar(mbox, run_import):
    assert similar_threads(ERROR.format("seg_b")) == []
    assert not (data_dir() / "threads.sqlite").exists()
    run_import(mbox)
    assert [link.subject for link in similar_threads(f"[10:12:01] {ERROR.format('seg_b')}")] == ["Again"]
    assert similar_threads("error: cannot attach the ledger pool to segment") == []


def test_secrets_are_not_stored(tmp_path, mail, run_import):
    (tmp_path / "m").write_text(mail(1, "error: login refused with password=Tr0ub4dor33"))
    assert "Tr0ub4dor33" not in run_import(tmp_path / "m").stdout
    assert all(b"Tr0ub4dor33" not in file.read_bytes() for file in data_dir().glob("threads*"))


def test_a_missing_source_costs_no_other(mbox, run_import):
    result = run_import(mbox.with_name("absent"), mbox)
    assert (result.exit_code, len(result.threads)) == (1, 3)


def test_a_flattened_saved_page_is_taken_apart(tmp_path, run_import):
    quote = (
        f"On 1 May 2020, Ada Byron wrote: > Since the upgrade last week, every node in the pool logs > {ERROR} > Ada"
    )
    reply = "Try a larger pool. " * 9
    (tmp_path / "page.txt").write_text(f"{quote} > {'and so on ' * 9}\n{reply}Alan -- Alan Kay, Example University")
    (thread,) = run_import(tmp_path / "page.txt").threads
    assert (thread["messages"], thread["remedy"]) == (2, reply.strip())


def test_formats_give_the_same_message(mail):
    text = mail(1, "Caf\xe9").encode()
    forms = [text, gzip.compress(text), text.replace(b"\n", b"\r\n"), text.partition(b"\n")[2], b"\xef\xbb\xbf" + text]
    forms.append(text.replace(b"\n", b"\r"))
    (message,) = {message for form in forms for message in read_stream(io.BytesIO(form), "m", pytest.fail)}
    assert (message.body, message.name) == ("Caf\xe9", "Ada Byron")


def test_a_damaged_message_costs_no_other(mail):
    chance = random.Random(1)
    pieces = [
        b"\xff",
        b"\0",
        b"\n",
        b"=?x?b?",
        b"=?utf-16?q?a?=",
        b"<",
        b"\nContent-Type: multipart/a; boundary=",
        b"(",
    ]
    pieces += [b"\nContent-Type: text/html; charset=zlib\n", b"\nContent-Transfer-Encoding: base64\n", b"9" * 30]
    for _ in range(1000):
        damaged = bytearray(mail(2, "Text").encode())
        for _ in range(chance.randrange(1, 8)):
            at = chance.randrange(60, len(damaged) - 1)
            damaged[at:at] = chance.choice(pieces)
        data = mail(1, "Text").encode() + damaged + mail(3, "Text").encode()
        assert {"1@x", "3@x"} <= {message.id for message in read_stream(io.BytesIO(data), "m", lambda _: None)}
