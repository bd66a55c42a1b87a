"""The retold mailing-list faults, with the built-in entries: the reply itself must show the remedy."""

import pytest

from bot.locations import BUILT_IN_KNOWLEDGE
from tests.knowledge.test_retold_threads import MVAPICH, RETOLD
from tests.slack.loopback.workspace import words


@pytest.fixture(scope="module")
def knowledge():
    return BUILT_IN_KNOWLEDGE


@pytest.mark.parametrize("mention", [False, True])
@pytest.mark.parametrize(("paste", "entry_id", "advice"), RETOLD, ids=[entry_id for _, entry_id, _ in RETOLD])
def test_the_reply(slack, paste, entry_id, advice, mention):
    (reply,) = slack.replies(slack.say(paste, mention=mention))
    assert [part for part in (entry_id, *advice) if part.lower() not in words(reply).lower()] == []


def test_a_consequence_is_quoted_without_the_cause_that_its_title_names(slack):
    (reply,) = slack.replies(slack.say(MVAPICH))
    assert "Follows from it: exit status of rank 12: killed by signal 9" in words(reply)
    assert "lack of memory" not in words(reply)
