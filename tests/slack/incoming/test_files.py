import gzip
import io
import threading

import httpx
import pytest
from PIL import Image

from bot.slack.incoming.downloads import may_have_token
from bot.slack.incoming.screenshots import can_read_screenshots
from tests.slack.loopback.workspace import Workspace, wait_for, words
from tests.slack.samples import CONSEQUENCE, MEMORY, MEMORY_TITLE, PARTITION, PARTITION_TITLE
from tests.slack.terminal_picture import terminal_picture

LOG = ("all is well\n" * 20_000 + MEMORY).encode()
needs_tesseract = pytest.mark.skipif(not can_read_screenshots(), reason="Tesseract is not installed")


def answer(slack, *files, text=""):
    (reply,) = slack.replies(slack.say(text, files=list(files), mention=True))
    return words(reply)


@pytest.mark.parametrize(
    ("content", "mimetype"),
    [
        (LOG, "text/plain"),
        (gzip.compress(LOG), "application/x-gzip"),
        (b"\xef\xbb\xbf\xff" + LOG.replace(b"\n", b"\r\n"), "application/octet-stream"),
    ],
    ids=["plain", "gzip", "untidy"],
)
def test_an_upload_is_diagnosed(slack, content, mimetype):
    (reply,) = slack.replies(slack.say("", files=[slack.upload(content, mimetype=mimetype)]))
    assert MEMORY_TITLE in words(reply)


def test_several_files_make_one_answer(slack):
    files = [slack.upload(content) for content in (CONSEQUENCE.encode(), b"\0\1\2\3" * 99, MEMORY.encode())]
    reply = answer(slack, *files, text=PARTITION)
    assert reply.startswith(MEMORY_TITLE) and PARTITION_TITLE in reply and "not UTF-8 text" in reply


def test_a_stub_is_looked_up_and_a_redirect_is_followed(slack):
    moved = slack.upload(b"", redirect=slack.upload(LOG)["url_private_download"])
    assert MEMORY_TITLE in answer(slack, {"id": moved["id"], "file_access": "check_file_info"})


def test_the_token_goes_to_no_other_host(slack):
    with Workspace() as elsewhere:
        url = elsewhere.upload(LOG)["url_private_download"]
        assert "leads away from Slack" in answer(slack, slack.upload(b"", redirect=url))
        assert "outside Slack" in answer(slack, slack.upload(b"") | {"url_private_download": url})
        assert "outside Slack" in answer(slack, slack.upload(LOG) | {"is_external": True})
        assert elsewhere.downloads == []


@pytest.mark.parametrize(
    ("url", "trusted"),
    [
        ("https://files.slack.com/files-pri/T1-F1/job.log", True),
        ("https://slack-files.com/x", True),
        ("http://files.slack.com/x", False),
        ("https://files.slack.com.example.org/x", False),
        ("https://notslack.com/x", False),
        ("https://files.slack.com@example.org/x", False),
    ],
)
def test_which_hosts_are_slacks(url, trusted):
    assert may_have_token(httpx.URL(url), "https://slack.com/api/") is trusted


def test_files_that_cannot_be_read_are_explained(slack, monkeypatch):
    monkeypatch.setattr("bot.reading.MAX_TEXT_BYTES", 100_000)
    assert "over 200 MB" in answer(slack, slack.upload(LOG) | {"size": 300 << 20})
    assert slack.downloads == []
    assert "over 200 MB" in answer(slack, slack.upload(gzip.compress(LOG)))
    assert "damaged" in answer(slack, slack.upload(gzip.compress(MEMORY.encode())[:-9]))
    assert "would not give" in answer(slack, slack.upload(b"") | {"url_private_download": f"{slack.url}/files/login"})


def test_unasked_it_leaves_other_files_alone_and_tells_only_the_poster_of_a_bad_log(slack):
    slack.say("", files=[slack.upload(b"%PDF", mimetype="application/pdf")])
    assert slack.downloads == []
    slack.say("", files=[slack.upload(b"\0\1\2\3" * 99, mimetype="application/octet-stream")])
    assert slack.whispers == []
    slack.say("", files=[slack.upload(LOG) | {"size": 300 << 20}])
    assert "over 200 MB" in words(slack.whispers[0]) and slack.posts() == []


def test_a_file_that_will_not_come_is_given_up_in_the_end(slack, monkeypatch):
    monkeypatch.setattr("bot.slack.work.reading.PATIENCE_SECONDS", 0.1)
    slack.fault = lambda method, arguments: 500 if method == "files.info" else None
    reply = answer(slack, {"id": slack.upload(LOG)["id"]}, text=PARTITION)
    assert PARTITION_TITLE in reply and "could not get" in reply


def test_slow_downloads_hold_up_nothing_else(slack):
    settle, slack.settle, gate = slack.settle, lambda: None, threading.Event()
    uploads = [slack.say("", files=[slack.upload(LOG, gate=gate)], channel=f"C{number}") for number in range(12)]
    paste = slack.say(PARTITION)
    slack.command("/kb help")
    wait_for(lambda: slack.replies(paste) and slack.whispers and all(sent.acked for sent in slack.envelopes))
    gate.set()
    settle()
    assert all(len(slack.replies(upload)) == 1 for upload in uploads)


@needs_tesseract
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_screenshot_is_read(slack, theme):
    try:
        picture = terminal_picture(f"$ tail slurmctld.log\n{MEMORY}", theme)
    except OSError:
        pytest.skip("The font DejaVu Sans Mono is not installed")
    assert MEMORY_TITLE in answer(slack, slack.upload(picture, "shot.png", "image/png"))


@needs_tesseract
def test_a_huge_or_broken_picture_is_refused(slack):
    for size, kind in (((6000, 6000), "PNG"), ((1, 20_000), "PNG"), ((4000, 2500), "WEBP")):
        Image.new("1", size).save(huge := io.BytesIO(), kind, method=0)
        assert "too large" in answer(slack, slack.upload(huge.getvalue(), "shot", f"image/{kind.lower()}"))
    assert "not a picture" in answer(slack, slack.upload(b"oops", "shot.png", "image/png"))


def test_without_tesseract_it_asks_for_the_text(slack, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "paste the error as text" in answer(slack, slack.upload(b"png", "shot.png", "image/png"))
