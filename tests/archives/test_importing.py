import gzip
import io
import random
import re

import pytest
from click.testing import CliRunner

from bot.archives.files import read_stream
from bot.archives.importer import Importer
from bot.cli.main import main
from bot.entries.loading import load_knowledge
from bot.locations import data_dir
from bot.store.threads import open_threads, search_threads, similar_threads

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


def hpcmedic(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def test_a_second_import_examines_only_what_changed(mbox, mail, run_import):
    run_import(mbox)
    mbox.write_text(mbox.read_text() + mail(6, "Try the zeppelin flag.", sender="Alan Kay", parent=4))
    assert "1 new. Threads: 3, of which 1 new or changed" in hpcmedic("import", mbox).stdout
    assert [(thread.subject, thread.messages) for thread in search_threads("zeppelin")] == [("Again", 2)]


def test_an_import_stopped_before_its_threads_resumes(mbox, run_import):
    with open_threads() as store:
        Importer(store, pytest.fail).add(str(mbox))
    assert "0 new. Threads: 3 (" in hpcmedic("import", mbox).stdout
    assert search_threads("ledger")


def test_a_draft_says_how_to_read_its_threads(mbox, run_import, tmp_path):
    run_import("--drafts", tmp_path / "drafts", mbox)
    (draft,) = (tmp_path / "drafts").glob("*.yaml")
    command = re.search(r"hpcmedic (kb thread .*)", draft.read_text())[1]
    shown = hpcmedic(*command.split()).stdout
    assert "==== asker\nThanks, that worked." in shown
    assert "seg_b" in shown
    assert "No imported thread" in hpcmedic("kb", "thread", "absent").stderr


@pytest.mark.parametrize("edit", ["", "# mine\n"])
def test_a_covered_draft_goes_unless_it_was_edited(mbox, run_import, tmp_path, edit):
    run_import("--drafts", tmp_path / "drafts", "--include-covered", mbox)
    (draft,) = (tmp_path / "drafts").glob("flux*.yaml")
    draft.write_text(draft.read_text() + edit)
    run_import("--drafts", tmp_path / "drafts", mbox)
    assert draft.exists() == bool(edit)


def test_a_damaged_store_does_not_stop_an_answer():
    (data_dir() / "threads.sqlite").write_text("not a database" * 100)
    assert similar_threads(ERROR.format("seg_b")) == []


def read(data):
    warnings = []
    return list(read_stream(io.BytesIO(data), "m", warnings.append)), warnings


def test_a_gzip_bomb_is_refused_and_earlier_mail_kept(mail):
    messages, (warning,) = read(
        gzip.compress((mail(1, "Text") + mail(2, "Text") + ("x" * 99 + "\n") * 300_000).encode())
    )
    assert [message.id for message in messages] == ["1@x"]
    assert "200 times" in warning


def test_a_cut_gzip_file_keeps_its_first_messages(mail):
    chance = random.Random(1)
    packed = gzip.compress("".join(mail(number, chance.randbytes(2000).hex()) for number in range(50)).encode())
    messages, (warning,) = read(packed[: len(packed) // 2])
    assert len(messages) > 15
    assert "cut short" in warning


def test_a_huge_message_is_skipped_with_its_line(mail, monkeypatch):
    monkeypatch.setattr("bot.archives.mail.LARGEST_MESSAGE", 1000)
    messages, (warning,) = read((mail(1, "long line\n" * 200) + mail(2, "Text")).encode())
    assert [message.id for message in messages] == ["2@x"]
    assert warning.startswith("m:1: skipped")


def test_a_maildir_is_read_without_its_unfinished_mail(tmp_path, mail, run_import):
    for number, folder in enumerate(["cur", "new", "tmp"]):
        (tmp_path / "box" / folder).mkdir(parents=True)
        (tmp_path / "box" / folder / "1:2,S").write_text(mail(number, "Text", subject=folder).partition("\n")[2])
    assert [thread["subject"] for thread in run_import(tmp_path / "box").threads] == ["cur", "new"]


def test_a_draft_names_no_writer_of_any_thread(tmp_path, mail, run_import):
    advice = "Use the flag that Hopper found, as Grace Long did. Long runs need it. Try token=ghp_" + "a1B2" * 9
    (tmp_path / "m").write_text(
        mail(1, f"{ERROR.format('/home/byron/x')} for byron")
        + mail(2, advice, sender="Alan Kay", parent=1)
        + mail(3, "A long talk", sender="Grace Long", subject="Talk")
        + mail(4, "Another", sender="Mary Hopper", subject="Other")
    )
    run_import("--drafts", tmp_path / "drafts", tmp_path / "m")
    (draft,) = (tmp_path / "drafts").glob("*.yaml")
    assert not re.search("(?i)byron|hopper|grace|a1B2", draft.name + draft.read_text())
    assert "Long runs need it" in draft.read_text()


def test_a_draft_that_was_moved_or_deleted_stays_away(mbox, run_import, tmp_path):
    run_import("--drafts", tmp_path / "drafts", mbox)
    (draft,) = (tmp_path / "drafts").glob("*.yaml")
    draft.unlink()
    assert "Nothing left to draft" in run_import("--drafts", draft.parent, mbox).stderr
    assert not draft.exists()
