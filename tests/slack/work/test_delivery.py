"""Nothing lost and nothing said twice, whatever Slack or the disk does."""

import time

import pytest

from bot.slack.work import pastes
from bot.store.database import Store, StoreError
from tests.slack.loopback.workspace import wait_for, words
from tests.slack.samples import CHATTER, MEMORY, MEMORY_TITLE, PARTITION, PARTITION_TITLE, STAFF, STAFF_CHANNEL, SYMPTOM


def failing(method, *faults):
    remaining = list(faults)
    return lambda called, arguments: remaining.pop(0) if called == method and remaining else None


@pytest.mark.parametrize(
    "faults", [["drop"], ["lose"], [500], ["internal_error"], ["token_revoked"], ["drop", "drop", "lose"]], ids=str
)
def test_a_reply_is_posted_exactly_once(slack, faults):
    slack.fault = failing("chat.postMessage", *faults)
    assert len(slack.replies(slack.say(MEMORY))) == 1


def test_a_lost_post_is_found_far_down_a_thread_and_at_the_top_of_a_channel(slack):
    root = slack.say(CHATTER)
    for _ in range(250):
        slack.say("+1", thread=root, delivered=False)
    slack.fault = failing("chat.postMessage", "lose")
    assert len(slack.replies(slack.say(MEMORY, thread=root))) == 1
    slack.command("/kb channel trial", user=STAFF)
    slack.fault = failing("chat.postMessage", "lose")
    slack.say(MEMORY)
    assert len(slack.posts(STAFF_CHANNEL)) == 1


def test_a_rate_limit_is_waited_out_and_holds_up_only_its_channel(slack):
    settle, slack.settle = slack.settle, lambda: None
    slack.fault = failing("chat.postMessage", 429)
    slack.say(MEMORY, channel="C3")
    wait_for(lambda: slack.calls)
    slack.say(MEMORY, channel="C4")
    settle()
    assert [arguments["channel"] for _, arguments, _ in slack.calls] == ["C3", "C4", "C3"]
    assert slack.calls[2][2] - slack.calls[0][2] >= 1  # Retry-After
    assert len(slack.posts("C3")) == 1


def test_a_second_delivery_changes_nothing(slack):
    for text in (MEMORY, SYMPTOM):
        slack.event(slack.say(text))
    slack.command(f"/diagnose {MEMORY}")
    slack.send("slash_commands", slack.envelopes[-1].body["payload"])
    slack.settle()
    assert (len(slack.posts()), len(slack.whispers)) == (1, 2)


def test_refused_blocks_are_sent_as_plain_text(slack):
    slack.fault = failing("chat.postMessage", "msg_blocks_too_long")
    (reply,) = slack.replies(slack.say(MEMORY))
    assert [block["text"]["type"] for block in reply["blocks"]] == ["plain_text"] and "slurmd -C" in words(reply)


def test_a_job_that_always_fails_is_dropped_and_blocks_no_other(slack, monkeypatch, caplog):
    history_of = pastes.history_of
    monkeypatch.setattr(
        pastes, "history_of", lambda bot, paste: 1 / 0 if paste.user == "UJINX" else history_of(bot, paste)
    )
    settle, slack.settle = slack.settle, lambda: None
    slack.rooms["C2"].joined = False
    slack.say(PARTITION, channel="C2")
    slack.say(PARTITION, thread=slack.say(MEMORY, user="UJINX"))
    settle()
    assert len(slack.posts()) == 1
    assert "Gave up after 5 attempts" in caplog.text and "not_in_channel" in caplog.text


def test_with_a_full_disk_an_event_is_not_acknowledged_and_is_answered_later(slack, monkeypatch, caplog):
    def full(*_):
        raise StoreError("database or disk is full")

    settle, slack.settle = slack.settle, lambda: None
    with monkeypatch.context() as patched:
        patched.setattr(Store, "write", full)
        paste = slack.say(MEMORY)
        wait_for(lambda: "An event was not taken in: database or disk is full" in caplog.text)
    assert not slack.envelopes[0].acked
    slack.envelopes[0].last_sent = 0  # Slack's retry is due
    settle()
    assert len(slack.replies(paste)) == 1


@pytest.mark.parametrize("loss", ["close_socket", "cut_socket"])
def test_after_a_lost_socket_it_catches_up_on_unanswered_pastes(slack, loss):
    answered = slack.say(MEMORY)
    slack.say(CHATTER, channel="C2")
    away = {"delivered": False}
    missed, helped = slack.say(PARTITION, **away), slack.say(PARTITION, **away)
    slack.say("Try another partition.", thread=helped, user="UBOB", **away)
    slack.say(PARTITION, thread=answered, **away)
    slack.say(MEMORY, ts=f"{time.time() - 3600:.6f}", **away)
    slack.rooms["C2"].shared = True
    slack.say(MEMORY, channel="C2", **away)
    getattr(slack, loss)()
    wait_for(lambda: slack.replies(missed), seconds=15)
    slack.settle()
    first, second = map(words, slack.replies(answered))
    assert MEMORY_TITLE in first and PARTITION_TITLE in second
    assert (len(slack.posts()), slack.posts("C2")) == (3, [])
