import pytest

from bot.locations import site_knowledge_dir
from tests.slack.loopback.workspace import buttons, wait_for, words
from tests.slack.samples import MEMORY, MEMORY_TITLE, PARTITION, PARTITION_TITLE, STAFF, STAFF_CHANNEL, SYMPTOM, UNKNOWN


def kb(slack, line, **where):
    return words(slack.command(f"/kb {line}", user=STAFF, **where))


@pytest.mark.parametrize(
    "line",
    ["channel mention", "mute slurm/*", "unmute x", "notice slurm/* 1h x", "retract x", "status", "gaps", "stats"],
)
def test_only_maintainers_may_use_staff_commands(slack, line):
    assert "Only maintainers" in words(slack.command(f"/kb {line}"))
    (reply,) = slack.replies(slack.say(MEMORY))
    assert "From staff" not in words(reply)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("channel loud", "give any of these"),
        ("mute nonsense", "Give an entry's id"),
        ("mute", "Give an entry's id"),
        ("unmute slurm/*", "not muted"),
        ("notice slurm/* soon down", "a time (30m"),
        ("notice slurm/* off", "no such notice"),
        ("retract that", "Give the link"),
    ],
)
def test_a_mistyped_command_is_explained(slack, line, expected):
    assert expected in kb(slack, line)


def test_a_mention_only_channel(slack):
    assert "only when mentioned" in kb(slack, "channel mention")
    slack.say(MEMORY)
    slack.say(SYMPTOM)
    assert slack.posts() == [] and len(slack.whispers) == 1
    assert slack.replies(slack.say(MEMORY, mention=True))
    assert slack.replies(slack.say(MEMORY, channel="C2"))


def test_a_trial_answer_waits_for_staff(slack):
    kb(slack, "channel trial")
    paste = slack.say(MEMORY)
    (trial,) = slack.posts(STAFF_CHANNEL)
    trial = dict(trial)
    assert MEMORY_TITLE in words(trial)
    assert "Only maintainers" in words(slack.click(trial, "Post this answer"))
    slack.say("", thread=paste, mention=True)
    assert slack.posts() == []
    for _ in range(2):
        slack.click(trial, "Post this answer", user=STAFF)
    (reply,) = slack.replies(paste)
    assert "Solved" in buttons(reply) and buttons(slack.posts(STAFF_CHANNEL)[0]) == {}


def test_on_trial_an_edit_does_not_bring_an_answer_that_staff_have_not_seen(slack):
    kb(slack, "channel trial")
    paste = slack.say(MEMORY)
    slack.click(slack.posts(STAFF_CHANNEL)[0], "Post this answer", user=STAFF)
    slack.edit(paste, PARTITION)
    assert slack.posts() == []
    slack.click(slack.posts(STAFF_CHANNEL)[0], "Post this answer", user=STAFF)
    assert PARTITION_TITLE in words(slack.replies(paste)[0])


def test_a_users_channel_folds_administrators_work_away(slack):
    kb(slack, "channel users")
    (reply,) = slack.replies(slack.say(MEMORY))
    assert "scontrol show node cn04" in words(reply) and "systemctl" not in words(reply)
    slack.click(reply, "Show all")
    assert "systemctl" in words(slack.views[0]) and "cn04" in words(slack.views[0])


def test_a_retracted_reply_stays_away(slack, store):
    paste = slack.say(MEMORY)
    kb(slack, f"retract https://x.slack.com/archives/C1/p{slack.replies(paste)[0]['ts'].replace('.', '')}?cid=C1")
    slack.edit(paste, f"{MEMORY}\nPlease?")
    slack.say(MEMORY, thread=paste)
    assert slack.posts() == [] and "cn04" not in str(store.rows("select * from answers"))


def test_a_maintainer_who_votes_wrong_can_retract_and_mute(slack):
    (reply,) = slack.replies(slack.say(MEMORY))
    assert "Retract" not in buttons(slack.click(reply, "Wrong diagnosis"))
    choices = slack.click(reply, "Wrong diagnosis", user=STAFF)
    assert "Only maintainers" in words(slack.click(choices, "Retract"))
    slack.click(choices, "Mute this entry", user=STAFF)
    slack.click(choices, "Retract", user=STAFF)
    slack.say(MEMORY)
    assert slack.posts() == []


@pytest.mark.parametrize("pattern", ["slurm/low-memory", "slurm/short-of-memory", "slurm/*"])
def test_muting(slack, pattern):
    kb(slack, f"mute {pattern}")
    assert pattern in kb(slack, "status")
    assert not slack.replies(slack.say(MEMORY)) and not slack.replies(
        slack.say("", files=[slack.upload(MEMORY.encode())])
    )
    kb(slack, f"unmute {pattern}")
    assert slack.replies(slack.say(MEMORY))


def test_a_notice_leads_matching_replies_until_it_expires(slack, store):
    kb(slack, "notice slurm/low-memory 2h The new kernel takes more memory; we are on it.")
    assert words(slack.replies(slack.say(MEMORY))[0]).startswith(" From staff: The new kernel")
    assert "From staff" in words(slack.command(f"/diagnose {MEMORY}"))
    assert "From staff" not in words(slack.replies(slack.say(PARTITION))[0])
    store.write("update notices set expires = expires - 7201")
    assert "From staff" not in words(slack.replies(slack.say(MEMORY))[0])


def test_a_gap_becomes_a_draft_with_the_answer_that_staff_gave(slack):
    slack.say(UNKNOWN.replace("cn12", "cn99"), user="UBOB")
    slack.say("Realign the capacitor with fluxctl.", thread=slack.say(UNKNOWN), user=STAFF)
    gaps = slack.command("/kb gaps", user=STAFF)
    assert "2 times, from 2 people" in words(gaps)
    slack.click(gaps, "Draft an entry", user=STAFF)
    (draft,) = (site_knowledge_dir() / "drafts").iterdir()
    assert all(part in draft.read_text() for part in ("draft: true", "flux capacitor", "fluxctl"))


def test_a_solved_thread_becomes_a_draft_but_never_a_private_one(slack):
    def draft(channel, user):
        remedy = slack.say("Run fluxctl.", channel=channel, user="UBOB", thread=slack.say(UNKNOWN, channel=channel))
        return words(slack.shortcut("draft", remedy, user=user))

    assert "Only maintainers" in draft("C1", "UANN")
    assert "only from public channels" in draft("G1", STAFF)
    assert "Run fluxctl." in draft("C1", STAFF)


def test_stats(slack):
    slack.click(slack.replies(slack.say(MEMORY))[0], "Solved")
    slack.say(UNKNOWN)
    assert "2 50% 1 100%" in " ".join(kb(slack, "stats").split())


def test_a_saved_entry_is_served_and_a_broken_one_is_reported(slack):
    entry = site_knowledge_dir() / "flux.yaml"
    entry.write_text(
        "title: Capacitor adrift\nmatch: flux capacitor {n} failed to align\ncause: Drift.\nnote: Ask Ops.\n"
    )
    try:
        wait_for(lambda: "On this cluster: Ask Ops." in words(slack.command(f"/diagnose {UNKNOWN}")))
        entry.write_text("title: Capacitor adrift\nmach: flux\n")
        assert "flux.yaml:" in words(wait_for(lambda: slack.posts(STAFF_CHANNEL))[0])
        assert "Capacitor adrift" in words(slack.replies(slack.say(UNKNOWN))[0])
    finally:
        entry.unlink()
        wait_for(lambda: "Capacitor adrift" not in words(slack.command(f"/diagnose {UNKNOWN}")))
