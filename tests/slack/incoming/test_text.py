import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.slack.incoming.text import message_files, message_text
from tests.slack.loopback.workspace import typed


@pytest.mark.parametrize(
    ("sent", "pasted"),
    [
        ("a &lt;b&gt; &amp;&amp; c", "a <b> && c"),
        ("&amp;lt; &copy; &lt;@U1&gt;", "&lt; &copy; <@U1>"),
        ("at <http://db.example.com|db.example.com>:6819", "at db.example.com:6819"),
        ("<https://a.example/c?x=1&amp;y=2>", "https://a.example/c?x=1&y=2"),
        ("<mailto:me@a.example|me@a.example>", "me@a.example"),
        ("<@UBOT> <!here> <#C1|help> boom", "boom"),
        ("see```one\ntwo```thanks", "see\none\ntwo\nthanks"),
        ("\u201cx\u201d\u00a0\u2018y\u2019", "\"x\" 'y'"),
        ("File <stdin>, at <10.0.0.1:9618>", "File <stdin>, at <10.0.0.1:9618>"),
        ("half an emoji \ud83d", "half an emoji ?"),
    ],
)
def test_slacks_markup_is_undone(sent, pasted):
    assert message_text({"text": sent}) == pasted


@given(st.lists(st.sampled_from(["<", ">", "&", "&lt;", "<@U1>", "|", " a.example.org ", "x", "\n", "*"])))
def test_both_forms_of_a_message_give_back_what_was_pasted(pieces):
    pasted = f"a{''.join(pieces)}z"
    assert message_text(typed(pasted)) == message_text({"text": typed(pasted)["text"]}) == pasted


def test_rich_text_keeps_its_lines_and_what_looked_like_an_emoji():
    clock = [{"type": "text", "text": "12"}, {"type": "emoji", "name": "100"}, {"type": "text", "text": "01\n"}]
    items = [{"type": "rich_text_section", "elements": [{"type": "text", "text": word}]} for word in ("one", "two")]
    elements = [{"type": "rich_text_section", "elements": clock}, {"type": "rich_text_list", "elements": items}]
    assert message_text({"text": "x", "blocks": [{"type": "rich_text", "elements": elements}]}) == "12:100:01\none\ntwo"


def test_an_alert_is_read_once_from_its_blocks_and_attachments():
    section = {"type": "section", "text": {"type": "mrkdwn", "text": "a &lt; b"}}
    alert = {"text": "a &lt; b", "blocks": [section], "attachments": [{"fallback": "only this"}]}
    assert message_text(alert) == "a < b\nonly this"


def test_deleted_files_are_left_out_and_the_attachments_of_email_are_not():
    email = {"id": "F2", "mode": "email", "plain_text": "Hi", "attachments": [{"id": "F3"}]}
    assert [file.id for file in message_files({"files": [{"id": "F1", "mode": "tombstone"}, email]})] == ["F3"]
