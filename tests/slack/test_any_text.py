"""Whatever people type, Slack accepts what the bot sends, and parses none of their text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.slack.loopback.workspace import buttons, nodes
from tests.slack.samples import CONSEQUENCE, MEMORY, PARTITION, STAFF, UNKNOWN

PING = "<!channel>"
AWKWARD = [
    PING,
    "`x",
    "```",
    "&",
    "\n",
    " ",
    "語",
    "😀",
    "\ud83d",
    "\x00",
    "\x1b[31m",
    "\u202e",
    "http://a.org/",
    "{0}",
]
runs = st.builds(str.__mul__, st.sampled_from(AWKWARD) | st.text(max_size=3), st.sampled_from([1, 1, 100, 240, 3000]))
texts = st.lists(runs, max_size=3).map("".join)
errors = st.builds(str.__add__, st.sampled_from(["", MEMORY, PARTITION, CONSEQUENCE, UNKNOWN + " "]), texts)


def paste(slack, text):
    user = f"U{slack.new_ts()[-6:]}"  # or it might continue the last paste
    (reply,) = slack.replies(slack.say(text, mention=True, user=user))
    for label in buttons(reply):
        slack.click(reply, label, user=user)
    slack.command("/kb gaps", user=STAFF)


def command(slack, text):
    for start in ("/diagnose", "/kb", "/kb show", "/kb unmute", "/kb notice slurm/* 1h"):
        assert slack.command(f"{start} {text}", user=STAFF) or not text.strip()
    slack.command("/kb status", user=STAFF)
    slack.say(MEMORY, mention=True)


def upload(slack, text):
    files = [slack.upload(b"", name=f"{number}{text}") for number in range(10)]
    assert slack.replies(slack.say("", files=files, mention=True))


@pytest.mark.parametrize(("action", "inputs"), [(paste, errors), (command, texts), (upload, texts)])
@settings(max_examples=25)
@given(data=st.data())
def test_any_text(slack, caplog, action, inputs, data):
    action(slack, data.draw(inputs))
    sent = [*slack.posts(), *slack.whispers]
    parsed = [message["text"] for message in sent] + [n["text"] for n in nodes(sent) if n.get("type") == "mrkdwn"]
    assert slack.refused_blocks == [] and PING not in "".join(parsed)
    assert [record.getMessage() for record in caplog.records if record.levelname == "ERROR"] == []
    slack.reset()
