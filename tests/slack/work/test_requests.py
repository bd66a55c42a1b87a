"""Commands, shortcuts, forms, buttons and the Home tab."""

import pytest

from tests.slack.loopback.workspace import buttons, words
from tests.slack.samples import CHATTER, MEMORY, MEMORY_TITLE, PARTITION, PARTITION_TITLE, STAFF, UNKNOWN


@pytest.mark.parametrize(("text", "expected"), [(MEMORY, MEMORY_TITLE), (UNKNOWN, UNKNOWN), (CHATTER, "no error")])
def test_diagnose_answers_privately(slack, text, expected):
    answer = slack.command(f"/diagnose {text}")
    assert expected in words(answer) and answer["response_type"] == "ephemeral"
    assert slack.posts() == []


@pytest.mark.parametrize("is_member", [True, False])
def test_a_private_answer_is_shared_once_and_only_by_its_asker(slack, is_member):
    slack.rooms["C1"].joined = is_member
    answer = slack.command(f"/diagnose {MEMORY}")
    assert "Only the person who asked" in words(slack.click(answer, "Share in channel", user="UBOB"))
    for _ in range(2):
        slack.click(answer, "Share in channel")
    (post,) = slack.posts()
    assert MEMORY_TITLE in words(post) and "Share in channel" not in buttons(post)


def test_diagnose_alone_opens_a_form_that_takes_text_or_a_file(slack):
    slack.command("/diagnose")
    (form,) = slack.views
    slack.submit(form, files=[slack.upload(MEMORY.encode())])
    slack.submit(form, text=PARTITION)
    slack.submit(form)
    expected = [MEMORY_TITLE, PARTITION_TITLE, "no error"]
    assert all(text in words(answer) for text, answer in zip(expected, slack.whispers, strict=True))


def test_the_shortcut_answers_privately_and_shares_into_the_thread(slack):
    message = slack.say(MEMORY, user="UBOB", delivered=False)
    answer = slack.shortcut("diagnose", message)
    assert slack.posts() == []
    slack.click(answer, "Share in channel")
    assert MEMORY_TITLE in words(slack.replies(message)[0])
    slack.delete(message)
    assert slack.posts() == []


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("search drain reboot", "slurm/low-memory"),
        ("drain reboot", "slurm/low-memory"),
        ('search "zebra* OR (', "No entry has"),
        ("search", "Say what to look for"),
        ("show slurm/low-memory", "scontrol show node <node>"),
        ("show slurm/short-of-memory", MEMORY_TITLE),
        ("show nonsense", "There is no entry"),
        ("help", "/diagnose"),
        ("", "/diagnose"),
    ],
)
def test_kb_for_everyone(slack, line, expected):
    assert expected in words(slack.command(f"/kb {line}"))


def test_one_vote_a_person(slack, store):
    (reply,) = slack.replies(slack.say(MEMORY))
    for label, user in (("Solved", "UANN"), ("Wrong diagnosis", "UANN"), ("Solved", "UBOB"), ("Solved", "UBOB")):
        assert slack.click(reply, label, user=user)["replace_original"] is False
    votes = store.rows("select user, vote from votes order by user")
    assert votes == [{"user": "UANN", "vote": "wrong"}, {"user": "UBOB", "vote": "solved"}]


def test_still_stuck_offers_the_next_candidate_and_then_hands_over_once(slack):
    paste = slack.say(f"{MEMORY}\n{PARTITION}")
    candidate = slack.click(slack.replies(paste)[0], "Still stuck")
    assert PARTITION_TITLE in words(candidate) and len(slack.replies(paste)) == 1
    slack.click(candidate, "Still stuck")
    assert "already asked" in words(slack.click(slack.replies(paste)[0], "Still stuck"))
    _, summary = slack.replies(paste)
    for part in ("<!subteam^SHELP>", "https://help.example.org/new", MEMORY, "Lower the node's configured memory."):
        assert part in words(summary)


def test_stuck_in_private_the_asker_gets_the_summary_to_send(slack):
    for answer in (slack.command(f"/diagnose {MEMORY}"), *slack.replies(slack.say(MEMORY, channel="D1"))):
        summary = words(slack.click(answer, "Still stuck"))
        assert "https://help.example.org/new" in summary and MEMORY in summary and "subteam" not in summary
    assert slack.posts() == []


def test_a_click_on_an_answer_that_has_expired_is_explained(slack, store):
    (reply,) = slack.replies(slack.say(MEMORY))
    store.write("delete from answers")
    assert "no longer hold" in words(slack.click(reply, "Solved"))


def test_when_no_modal_opens_the_entry_comes_as_a_message(slack):
    slack.fault = lambda method, arguments: "expired_trigger_id" if method == "views.open" else None
    assert "slurmd -C" in words(slack.click(slack.command("/kb search drain reboot"), "Open"))


def test_home_shows_staff_commands_only_to_staff(slack):
    for user, tab in (("UANN", "home"), (STAFF, "home"), ("UANN", "messages")):
        slack.event({"type": "app_home_opened", "user": user, "tab": tab})
    for_user, for_staff = map(words, slack.views)
    assert "/diagnose" in for_user and "/kb mute" not in for_user and "/kb mute" in for_staff
