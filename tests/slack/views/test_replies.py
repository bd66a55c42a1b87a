from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.diagnosis.report import Evidence, Finding, Report
from bot.entries.model import Change, Site, Step
from bot.slack.views import handover, pages, replies
from bot.slack.views.replies import Frame, vote_buttons
from tests.slack.loopback.limits import check_message, check_view
from tests.slack.loopback.workspace import buttons, words

FRAME = Frame(site=Site(), answer_id="a" * 20, buttons=vote_buttons("a" * 20))
texts = st.builds(
    lambda unit, times: unit * times, st.sampled_from([*"x`\n<語😀", "`x"]), st.sampled_from([0, 1, 500, 4000])
)
actors = st.sampled_from(["user", "admin"])
changes = st.builds(Change, by=actors, do=texts, file=texts, set=texts, risk=texts, basis=st.just("upstream"))
findings = st.builds(
    Finding,
    id=st.just("a/b"),
    title=texts,
    cause=texts,
    note=texts,
    evidence=st.lists(st.builds(Evidence, text=texts), max_size=3).map(tuple),
    steps=st.lists(st.builds(Step, do=texts, run=texts, by=actors), max_size=4).map(tuple),
    changes=st.lists(changes, max_size=3).map(tuple),
)


def check(report):
    message = replies.reply(report, FRAME)
    check_message(handover.led_by("Shared by <@U0123456789>", message).marked("m" * 40).payload())
    check_message(message.as_plain_text().payload())
    check_view(pages.modal("Entry", replies.in_full(report.findings[0], FRAME)))
    check_message(replies.offer(report, FRAME).payload())
    assert "Solved" in buttons(message.payload())


@settings(max_examples=60)
@given(st.lists(findings, min_size=1, max_size=3), st.sampled_from(["diagnosed", "possible"]))
def test_any_report_fits_slacks_limits_and_keeps_its_buttons(found, verdict):
    check(Report(verdict, tuple(found), Evidence(1, "x" * 500)))


def test_a_hedged_reply_quotes_the_line_that_nothing_explains():
    finding = Finding(id="a/b", title="It crashed", role="cause", cause="A segfault.")
    report = Report("possible", (finding,), Evidence(1, "error: the mesh is inside out"))
    assert "the mesh is inside out" in words(replies.reply(report, FRAME).payload())


def test_every_built_in_entry_fits_with_its_first_change(built_in_engine):
    for entry_id in built_in_engine.base.entries:
        finding = built_in_engine.show(entry_id)
        check(report := Report("diagnosed", (finding,)))
        assert not finding.changes or "Fix. " in words(replies.reply(report, FRAME).payload()), entry_id


def test_every_built_in_example_fits_under_a_notice_and_shows_its_first_change(built_in_engine):
    frame = replace(FRAME, notices=["We are on it. " * 35])
    for text in sorted({text for entry in built_in_engine.base.entries.values() for text in entry.examples[:1]}):
        report = built_in_engine.diagnose(text)
        check_message(message := replies.reply(report, frame).payload())
        assert not (report.findings and report.findings[0].changes) or "Fix. " in words(message), text


def test_neighbouring_changes_state_their_basis_once():
    changes = tuple(Change(by="user", do="Try this.", basis=basis) for basis in ("upstream", *["suggested"] * 3))
    message = replies.entry(Finding(id="a/b", title="Title", role="cause", cause="Cause.", changes=changes), FRAME)
    assert words(message.payload()).count("not confirmed") == 1
    assert "Steps 2 to 4: suggested, not confirmed" in words(message.payload())


def test_a_long_entry_names_its_first_change_at_the_top_and_opens_in_full():
    steps = tuple(Step(do=f"Check number {number}.", run="true") for number in range(60))
    change = Change(by="admin", do="Raise the limit.", basis="reproduced", tested_on="Slurm 22.05")
    finding = Finding(id="a/b", title="Title", role="cause", cause="Cause.", steps=steps, changes=(change,))
    message = replies.entry(finding, FRAME).payload()
    assert words(message).startswith("TitleCause.Likely fix, for an administrator: Raise the limit.")
    assert "Fix tested on Slurm 22.05" in words(message) and "number 59" not in words(message)
    assert "Show all" in buttons(message)
    assert "number 59" in words(pages.modal("Entry", replies.in_full(finding, FRAME)))
