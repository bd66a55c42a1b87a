import json
import logging
import time

import pytest
from click.testing import CliRunner

from bot.cli.main import main
from bot.slack.logs import JsonFormatter
from bot.store import erasure
from tests.slack.loopback.workspace import typed, wait_for, words
from tests.slack.samples import CHATTER, MEMORY, PARTITION, STAFF, STAFF_CHANNEL, UNKNOWN

SECRET = "hunter2Tr0ub4dor"


def gaps(slack):
    return words(slack.command("/kb gaps", user=STAFF))


def test_secrets_reach_neither_the_database_nor_a_reply(slack, on_disk):
    for text in (f"{MEMORY} password={SECRET}", f"{UNKNOWN} password={SECRET}"):
        slack.say(text, mention=True)
        slack.say("", files=[slack.upload(text.encode())])
        slack.command(f"/diagnose {text}")
    assert on_disk("RealMemory") and not on_disk(SECRET)
    assert SECRET not in json.dumps([slack.posts(), slack.whispers])


def test_masking_does_not_cost_the_diagnosis(slack, monkeypatch):
    monkeypatch.setattr("bot.slack.incoming.messages.mask", lambda text: text.replace("RealMemory", "[masked]"))
    assert slack.replies(slack.say(MEMORY, thread=slack.say(CHATTER)))


def test_log_lines_are_json_and_masked():
    record = logging.makeLogRecord({"msg": f"Failed with password={SECRET}\nagain", "levelname": "ERROR", "job": "j1"})
    line = JsonFormatter().format(record)
    assert SECRET not in line and "\n" not in line and json.loads(line)["job"] == "j1"


def test_chatter_is_never_stored(slack, on_disk):
    slack.say(CHATTER)
    slack.say(CHATTER, thread=slack.say(MEMORY))
    slack.say(CHATTER, channel="D1")
    slack.say(CHATTER, files=[slack.upload(MEMORY.encode())])
    slack.command(f"/diagnose {CHATTER}")
    assert not on_disk("pierogi")


def test_of_a_paste_only_the_quoted_lines_are_kept(slack, store, on_disk):
    paste = slack.say(f"My thesis on marmots is due\n{MEMORY}")
    assert not on_disk("marmots")
    slack.say(f"The marmots again\n{UNKNOWN}", thread=paste)
    store.scrub()
    assert on_disk("cn04") and not on_disk("marmots")


@pytest.mark.parametrize("in_thread", [False, True])
def test_deleting_a_paste_deletes_its_quotes_and_what_was_stored(slack, on_disk, in_thread):
    paste = slack.say(MEMORY.replace("cn04", "cn7331"), thread=slack.say(CHATTER) if in_thread else None)
    slack.click(slack.posts()[0], "Still stuck")
    assert len(slack.posts()) == 2
    slack.delete(paste)
    assert slack.posts() == [] and not on_disk("cn7331")


def test_an_answer_goes_when_an_earlier_message_that_it_quotes_is_deleted(slack):
    root = slack.say(CHATTER)
    aside, paste = (slack.say(text, thread=root, delivered=False) for text in ("hm\nhm", MEMORY))
    slack.say("", thread=root, user="UBOB", mention=True)
    slack.delete(aside)
    assert len(slack.posts()) == 1
    slack.delete(paste)
    assert slack.posts() == []


def test_an_edit_takes_what_it_removes_out_of_every_quote(slack, on_disk):
    paste = slack.say(MEMORY.replace("cn04", "cn7335"))
    slack.click(slack.posts()[0], "Still stuck")
    slack.click(slack.shortcut("diagnose", paste, user="UBOB"), "Share in channel", user="UBOB")
    slack.edit(paste, MEMORY.replace("cn04", "cn7335") + "\nAny idea?")
    assert len(slack.posts()) == 3
    slack.edit(paste, MEMORY)
    wait_for(lambda: len(slack.posts()) == 1)
    assert "cn7335" not in json.dumps(slack.posts()) and not on_disk("cn7335")


def test_removing_a_file_removes_the_answer_that_someone_else_asked_for(slack):
    upload = slack.say(CHATTER, files=[slack.upload(MEMORY.encode())], delivered=False)
    slack.say("", thread=upload, user="UBOB", mention=True)
    assert slack.posts()
    slack.change(upload, upload | {"files": [{"id": "F0", "mode": "tombstone"}]})
    wait_for(lambda: not slack.posts())


def test_what_was_deleted_or_edited_during_a_long_downtime_goes_too(slack, on_disk, monkeypatch):
    monkeypatch.setattr("bot.slack.housekeeping.RETRIED_SECONDS", 0)
    monkeypatch.setattr("bot.slack.work.catch_up.RECHECK_PAUSE_SECONDS", 0)
    old = slack.say(CHATTER, ts=f"{time.time() - 30 * 86_400:.6f}")
    deleted = [slack.say(MEMORY.replace("cn04", "cn7336"), thread=old), slack.say(f"{UNKNOWN} cn7336")]
    edited, kept = slack.say(f"{PARTITION}7336", thread=old), slack.say(MEMORY)
    for message in deleted:
        del slack.rooms["C1"].messages[message["ts"]]
    edited.update(typed(PARTITION), edited={"ts": slack.new_ts()})
    slack.close_socket()
    wait_for(lambda: "7336" not in "".join(map(words, slack.posts())))
    slack.settle()
    assert len(slack.replies(old)) == len(slack.replies(kept)) == 1
    assert not on_disk("cn7336") and not on_disk("gpux7336")


@pytest.mark.parametrize("in_thread", [False, True])
def test_old_data_expires_and_its_quotes_can_still_be_deleted(slack, store, on_disk, in_thread):
    paste = slack.say(MEMORY.replace("cn04", "cn7332"), thread=slack.say(CHATTER) if in_thread else None)
    slack.click(slack.posts()[0], "Still stuck")
    erasure.expire(store, retention_days=30)
    assert on_disk("cn7332")
    for table in ("answers", "posts", "jobs", "revisions"):
        store.write(f"update {table} set created = created - 31 * 86400")
    erasure.expire(store, retention_days=30)
    assert not on_disk("cn7332") and len(slack.posts()) == 2
    slack.delete(paste)
    assert slack.posts() == []


def test_forgetting_one_person(slack, on_disk):
    kept = slack.say(MEMORY)
    slack.click(slack.posts()[0], "Solved", user="ULEAVER")
    gone = slack.say(MEMORY.replace("cn04", "cn7333"), user="ULEAVER")
    slack.command(f"/diagnose {UNKNOWN} cn7333", user="ULEAVER")
    assert "answers: 2; votes: 1" in CliRunner().invoke(main, ["forget", "ULEAVER"]).output
    wait_for(lambda: not slack.replies(gone))
    assert slack.replies(kept) and not on_disk("ULEAVER") and not on_disk("cn7333")


def test_private_text_is_in_no_gap_list_unless_its_author_sends_it(slack):
    slack.say(UNKNOWN, channel="G1")
    slack.say(UNKNOWN, channel="D1")
    (reply,) = slack.replies(slack.say(UNKNOWN, channel="G1", mention=True))
    slack.command(f"/diagnose {UNKNOWN}")
    send = "Send this line to the maintainers"
    slack.click(reply, send, user="UBOB")
    slack.click(slack.shortcut("diagnose", slack.say(UNKNOWN, channel="G1", user="UBOB")), send)
    assert "No gaps" in gaps(slack)
    slack.click(reply, send)
    assert "Once" in gaps(slack) and UNKNOWN in gaps(slack)


def test_a_private_channel_on_trial_sends_nothing_to_staff(slack):
    slack.command("/kb channel trial", user=STAFF, channel="G1")
    slack.say(MEMORY, channel="G1")
    slack.say(MEMORY, channel="G1", mention=True)
    assert slack.posts(STAFF_CHANNEL) == [] and len(slack.posts("G1")) == 1


def test_a_shared_channel_is_off_until_enabled(slack, on_disk):
    slack.rooms["C1"].shared = True
    slack.say(MEMORY.replace("cn04", "cn7334"), mention=True)
    assert "Other organisations" in words(slack.click(slack.command(f"/diagnose {MEMORY}"), "Share in channel"))
    assert slack.posts() == [] and not on_disk("cn7334")
    slack.command("/kb channel shared", user=STAFF)
    assert slack.replies(slack.say(MEMORY))


def test_no_click_posts_in_a_channel_that_was_shared_unnoticed(slack):
    (reply,) = slack.replies(slack.say(MEMORY, channel="C2"))
    slack.command("/kb channel trial", user=STAFF, channel="C3")
    slack.say(MEMORY, channel="C3")
    for channel in ("C1", "C2", "C3"):
        slack.rooms[channel].shared = True
    slack.click(slack.command(f"/diagnose {MEMORY}"), "Share in channel")
    assert "summary" in words(slack.click(reply, "Still stuck"))
    slack.click(slack.posts(STAFF_CHANNEL)[0], "Post this answer", user=STAFF)
    assert slack.posts() + slack.posts("C2") + slack.posts("C3") == [reply]
