import json

import pytest

from bot.store.threads import ThreadLink
from tests.slack.loopback.workspace import buttons, nodes, words
from tests.slack.samples import (
    CHATTER,
    CONSEQUENCE,
    HARMLESS,
    MEMORY,
    MEMORY_TITLE,
    PARTITION,
    PARTITION_TITLE,
    STAFF,
    SYMPTOM,
    UNKNOWN,
)


def test_a_paste_is_answered_in_its_thread(slack):
    (reply,) = slack.replies(slack.say(f"My node is down\n```{MEMORY}```"))
    parts = [MEMORY_TITLE, MEMORY, "The node cn04", "scontrol show node cn04", "For administrators", "RealMemory=<"]
    places = [words(reply).index(part) for part in parts]
    assert places == sorted(places)
    assert "https://docs.example.org" in words(reply)
    assert list(buttons(reply)) == ["Solved", "Still stuck", "Wrong diagnosis"]


@pytest.mark.parametrize("text", [CHATTER, UNKNOWN])
def test_unasked_it_keeps_quiet_when_it_does_not_know(slack, text):
    slack.say(text)
    assert slack.posts() == slack.whispers == []


@pytest.mark.parametrize("text", [SYMPTOM, CONSEQUENCE])
def test_a_possible_match_is_offered_to_the_poster_alone(slack, text):
    slack.say(text)
    (offer,) = slack.whispers
    assert (slack.posts(), offer["user"], offer.get("thread_ts")) == ([], "UANN", None)
    assert text == CONSEQUENCE or "Lower the node's configured memory." in words(offer)
    slack.click(offer, "Open")
    assert slack.views[0]["blocks"][0]["text"]["text"] in words(offer)


@pytest.mark.parametrize("how", [{"mention": True}, {"channel": "D1"}])
@pytest.mark.parametrize(
    ("text", "expected"),
    [(MEMORY, MEMORY_TITLE), (SYMPTOM, "I am not sure"), (UNKNOWN, UNKNOWN), (CHATTER, "I see no error")],
)
def test_when_asked_it_always_answers(slack, how, text, expected):
    (reply,) = slack.replies(slack.say(text, **how))
    assert expected in words(reply)


def test_an_unknown_error_comes_with_the_support_contact_and_similar_threads(slack, monkeypatch):
    found = [ThreadLink("Capacitor trouble <!here>", "https://lists.example.org/1"), ThreadLink("Flux again", None)]
    monkeypatch.setattr("bot.slack.work.framing.similar_threads", lambda line: found if line == UNKNOWN else [])
    (reply,) = slack.replies(slack.say(UNKNOWN, mention=True))
    assert "unreviewed" in words(reply) and "Flux again" in words(reply)
    assert {"https://lists.example.org/1", "https://help.example.org/new"} <= {n.get("url") for n in nodes(reply)}


@pytest.mark.parametrize("value", ["<!channel>", "@here", "<@U123>", "*boom*", "https://evil.example.org/x"])
def test_pasted_text_stays_text(slack, value):
    (reply,) = slack.replies(slack.say(f"sbatch: error: invalid partition specified: {value}", mention=True))
    parsed = [reply["text"], *(node["text"] for node in nodes(reply["blocks"]) if node.get("type") == "mrkdwn")]
    assert value in words(reply)
    assert not any(value.strip("<>*") in text for text in parsed)
    assert {node["type"] for node in nodes(reply["blocks"]) if "type" in node}.isdisjoint({"broadcast", "user", "link"})
    assert reply["unfurl_links"] is False


def test_a_mention_that_arrives_twice_is_answered_once(slack):
    for first, second in (("app_mention", "message"), ("message", "app_mention")):
        message = slack.say(MEMORY, mention=True, delivered=False)
        slack.event(message | {"type": first})
        slack.event(message | {"type": second})
        assert len(slack.replies(message)) == 1


def test_later_output_is_diagnosed_with_what_came_before(slack):
    question = slack.say("I ran fluxsolver 3 overnight")
    slack.say("ERROR: checkout declined by server", thread=question)
    (reply,) = slack.replies(question)
    assert "The solver found no licence" in words(reply)


def test_a_thread_gets_no_answer_twice_but_does_get_a_new_one(slack):
    paste = slack.say(MEMORY)
    for text in (MEMORY, CONSEQUENCE, "thanks!"):
        slack.say(text, thread=paste)
    assert (len(slack.replies(paste)), slack.whispers) == (1, [])
    slack.say(f"{MEMORY}\n{PARTITION}", thread=paste)
    _, second = slack.replies(paste)
    assert PARTITION_TITLE in words(second) and MEMORY_TITLE not in words(second)


def test_asked_again_it_points_to_its_answer(slack):
    paste = slack.say(MEMORY)
    slack.say("", thread=paste, mention=True)
    assert "nothing to add" in words(slack.replies(paste)[1])


def test_a_bare_mention_finds_a_later_fault_in_a_thread_that_has_an_answer(slack):
    slack.command("/kb channel mention", user=STAFF)
    paste = slack.say(MEMORY, mention=True)
    slack.say(PARTITION, thread=paste)
    slack.say("", thread=paste, mention=True)
    assert PARTITION_TITLE in words(slack.replies(paste)[1])


def test_without_access_to_the_thread_the_stored_lines_stand_in(slack):
    slack.fault = lambda method, arguments: "missing_scope" if method == "conversations.replies" else None
    paste = slack.say(CONSEQUENCE)
    slack.say("", thread=paste, mention=True)
    assert "A task was terminated" in words(slack.replies(paste)[0])


def test_a_mention_with_its_own_error_does_not_wait_for_the_thread(slack):
    slack.fault = lambda method, arguments: 500 if method == "conversations.replies" else None
    assert slack.replies(slack.say(MEMORY, thread=slack.say(CHATTER), mention=True))


@pytest.mark.parametrize("as_file", [False, True])
def test_a_bare_mention_diagnoses_the_thread(slack, as_file):
    files = {"files": [slack.upload(MEMORY.encode())]} if as_file else {}
    old = slack.say("" if as_file else MEMORY, delivered=False, **files)
    slack.say("", thread=old, user="UBOB", mention=True)
    (reply,) = slack.replies(old)
    assert MEMORY_TITLE in words(reply)


def test_an_edit_updates_or_withdraws_the_reply(slack):
    paste = slack.say(CHATTER)
    slack.edit(paste, MEMORY)
    (first,) = slack.replies(paste)
    for text, title in ((PARTITION, PARTITION_TITLE), (MEMORY, MEMORY_TITLE)):
        slack.edit(paste, text)
        (reply,) = slack.replies(paste)
        assert reply["ts"] == first["ts"] and title in words(reply)
    for text in (UNKNOWN, CHATTER):
        slack.edit(paste, MEMORY)
        slack.edit(paste, text)
        assert slack.posts() == []


def test_votes_do_not_pass_to_the_entry_that_an_edit_brings(slack, store):
    paste = slack.say(MEMORY)
    slack.click(slack.posts()[0], "Wrong diagnosis")
    slack.edit(paste, f"{MEMORY}\nAny idea?")
    assert store.rows("select * from votes")
    slack.edit(paste, PARTITION)
    assert store.rows("select * from votes") == []


def test_a_harmless_line_is_no_all_clear_for_a_log_that_fails(slack):
    assert slack.replies(slack.say(HARMLESS, files=[slack.upload(b"all is well")]))
    assert not slack.replies(slack.say(HARMLESS, files=[slack.upload(UNKNOWN.encode())]))
    assert UNKNOWN in words(slack.replies(slack.say(HARMLESS, files=[slack.upload(UNKNOWN.encode())], mention=True))[0])


def test_a_link_preview_is_no_edit(slack):
    paste = slack.say(CHATTER)
    slack.change(paste, paste | {"attachments": [{"from_url": "https://example.org/faq", "text": MEMORY}]})
    assert slack.posts() == []


def test_a_late_retry_does_not_undo_an_edit_or_a_deletion(slack):
    edited, deleted = slack.say(MEMORY, delivered=False), slack.say(MEMORY, delivered=False)
    slack.edit(edited, PARTITION)
    slack.delete(deleted)
    slack.event(edited)
    slack.event(deleted)
    (reply,) = slack.posts()
    assert PARTITION_TITLE in words(reply)


def test_a_split_paste_gets_one_answer_for_the_whole(slack):
    parts = [slack.say(text) for text in ("```starting fluxsolver 3", "step 2 of 9", "checkout declined by server```")]
    slack.event(parts[2])
    slack.edit(parts[2], "checkout declined by server```\nfluxsolver 3, that is")
    (reply,) = slack.posts()
    assert reply["thread_ts"] == parts[0]["ts"] and "no licence" in words(reply)
    slack.delete(parts[2])
    assert slack.posts() == []


def test_the_end_of_a_split_paste_corrects_the_answer_to_its_start(slack):
    first = slack.say(f"{CONSEQUENCE}\n".ljust(3_990, "."), mention=True)
    slack.say(MEMORY)
    (reply,) = slack.posts()
    assert reply["thread_ts"] == first["ts"] and MEMORY_TITLE in words(reply)


def test_it_stays_out_of_a_thread_that_staff_have_answered(slack):
    question = slack.say("Is the cluster all right?")
    slack.say("Looking into it.", thread=question, user=STAFF)
    slack.say(MEMORY, thread=question)
    assert slack.posts() == []
    slack.say("", thread=question, mention=True)
    assert MEMORY_TITLE in words(slack.posts()[0])


def test_a_fault_pasted_again_and_again_gets_one_line_and_a_link(slack):
    pastes = [slack.say(MEMORY, user=f"U{number}") for number in range(4)]
    (full,), (brief,) = slack.replies(pastes[2]), slack.replies(pastes[3])
    assert MEMORY_TITLE in words(brief) and "slurmd -C" not in words(brief)
    assert full["ts"].replace(".", "") in json.dumps(brief)
    assert "slurmd -C" in words(slack.replies(slack.say(MEMORY, mention=True))[0])
    assert PARTITION_TITLE in words(slack.replies(slack.say(f"{MEMORY}\n{PARTITION}"))[0])
    slack.fault = lambda method, arguments: "unknown_method" if method == "chat.getPermalink" else None
    assert "slurmd -C" in words(slack.replies(slack.say(MEMORY))[0])


def test_other_bots_are_read_only_where_staff_opt_in_and_never_in_a_loop(slack):
    alert = {"user": "UMONITOR", "bot_id": "B2", "attachments": [{"fields": [{"title": "log", "value": MEMORY}]}]}
    slack.say("", mention=True, **alert)
    assert slack.posts() == []
    slack.command("/kb channel bots", user=STAFF)
    first = slack.say("", **alert)
    slack.say(PARTITION, thread=first, user="UMONITOR", bot_id="B2", mention=True)
    slack.event(slack.posts()[0])
    assert len(slack.posts()) == 1
    for _ in range(6):
        slack.say("", **alert)
    assert len(slack.posts()) == 3


def test_a_forwarded_message_and_its_file_are_read(slack):
    forwarded = {"is_share": True, "from_url": "https://example.org/p1"}
    for content in ({"text": MEMORY}, {"files": [slack.upload(MEMORY.encode())]}):
        (reply,) = slack.replies(slack.say("Seen this?", attachments=[forwarded | content]))
        assert MEMORY_TITLE in words(reply)


def test_email_to_a_channel_is_read(slack):
    email = {"id": "F9", "mode": "email", "filetype": "email", "subject": "Help", "plain_text": MEMORY}
    (reply,) = slack.replies(slack.say("", user="USLACKBOT", bot_id="B3", files=[email]))
    assert MEMORY_TITLE in words(reply)


def test_events_that_it_has_no_use_for_are_acknowledged(slack):
    slack.event({"type": "reaction_added", "user": "UANN"})
    slack.say(MEMORY, subtype="channel_topic")
    assert all(envelope.acked for envelope in slack.envelopes) and slack.posts() == []
