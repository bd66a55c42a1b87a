"""`hpcmedic serve` as a process: signals, restarts, a full disk, and what it tells its operator."""

import json
import resource
import signal
import time

import httpx
import pytest
from click.testing import CliRunner

from bot.cli.main import main
from tests.slack.loopback.workspace import Workspace, wait_for
from tests.slack.process import Serve, free_port
from tests.slack.samples import KNOWLEDGE, MEMORY


@pytest.fixture
def slack(monkeypatch):
    monkeypatch.setattr("bot.store.engine_cache.BUILT_IN_KNOWLEDGE", KNOWLEDGE)
    with Workspace() as slack:
        yield slack


def run(*arguments, env=None):
    return CliRunner().invoke(main, arguments, env=env)


def test_replies_survive_sigkill_and_a_burst_and_sigterm_drains(slack):
    def kill_while_posting(method, arguments):
        if method == "chat.postMessage":
            serve.kill()
            return "lose"
        return "drop" if method.startswith("conversations.") else None

    with Serve(slack.environment, KNOWLEDGE) as serve:
        slack.fault = kill_while_posting
        first = slack.say(MEMORY)
        wait_for(lambda: slack.replies(first))
        slack.fault = lambda method, arguments: None
        missed = slack.say(MEMORY, delivered=False)
        serve.start()
        wait_for(lambda: slack.replies(missed))
        serve.process.send_signal(signal.SIGSTOP)  # so that it finds all of these in its socket at once
        for _ in range(1500):
            slack.event({"type": "reaction_added"})
        serve.process.send_signal(signal.SIGCONT)
        burst = [slack.say(MEMORY, channel=f"C{number}") for number in range(10, 60)]
        wait_for(lambda: all(envelope.acked for envelope in slack.envelopes[-50:]))
        serve.process.terminate()
        assert serve.wait() == 0
    assert [len(slack.replies(paste)) for paste in (first, missed, *burst)] == [1] * 52
    assert json.loads(serve.log[-1])["message"] == "Stopped" and not serve.logged("RecursionError")


def test_a_running_service_can_be_watched_and_backed_up_and_survives_a_full_disk(slack, tmp_path, monkeypatch):
    address = f"127.0.0.1:{free_port()}"
    extras = {"HPCMEDIC_METRICS_ADDRESS": address, "SLACK_CLIENT_ID": "1", "SLACK_CLIENT_SECRET": "stray"}
    with Serve(slack.environment | extras, KNOWLEDGE) as serve:
        slack.say(MEMORY)
        wait_for(lambda: 'answers_total{place="thread",verdict="diagnosed"} 1' in httpx.get(f"http://{address}").text)
        wait_for(lambda: run("doctor", "--alive").exit_code == 0)
        assert "Another hpcmedic serve" in run_serve(slack.environment)
        assert run("backup", str(tmp_path / "slack.db")).exit_code == 0

        limits = resource.prlimit(serve.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(serve.process.pid, resource.RLIMIT_FSIZE, (1, limits[1]))
        paste = slack.say(MEMORY)
        wait_for(lambda: serve.logged("An event was not taken in") and serve.logged("disk is not full"))
        assert not slack.envelopes[-1].acked
        resource.prlimit(serve.process.pid, resource.RLIMIT_FSIZE, limits)
        slack.envelopes[-1].last_sent = 0  # Slack's retry is due
        assert len(wait_for(lambda: slack.replies(paste))) == 1
    assert "is sound" in run("doctor", env=slack.environment).output
    assert "slurm/low-memory" in run("kb", "stats", env={"HPCMEDIC_DATA_DIR": str(tmp_path)}).output
    in_a_minute = time.time() + 60
    monkeypatch.setattr("time.time", lambda: in_a_minute)
    assert run("doctor", "--alive").exit_code == 1


def run_serve(environment):
    """What a serve that cannot start says."""
    with Serve(environment, KNOWLEDGE) as serve:
        assert serve.wait() == 2
    (message,) = serve.log
    return message


def test_a_wrong_token_gets_one_clear_message(slack):
    message = run_serve(slack.environment | {"SLACK_APP_TOKEN": "xapp-revoked"})
    assert "Slack refused SLACK_APP_TOKEN (invalid_auth)" in message and "xapp-revoked" not in message


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"SLACK_BOT_TOKEN": ""}, "SLACK_BOT_TOKEN is not set. Copy the Bot User OAuth Token"),
        ({"SLACK_APP_TOKEN": "xoxb-swapped"}, "SLACK_APP_TOKEN is not valid. Generate"),
        ({"SLACK_BOT_TOKEN": "xoxb-revoked"}, "Slack refused SLACK_BOT_TOKEN (invalid_auth)"),
        ({"HPCMEDIC_MAINTAINERS": "@ann"}, "List member ids"),
        ({"HPCMEDIC_RETENTION_DAYS": "0"}, "at least 1"),
        ({"HPCMEDIC_STAFF_CHANNEL": "CAWAY"}, "invite the bot"),
        ({"REQUESTS_CA_BUNDLE": "missing.pem"}, "no readable certificates"),
    ],
)
def test_doctor_names_the_remedy(slack, changes, expected):
    slack.rooms["CAWAY"].joined = False
    result = run("doctor", env=slack.environment | changes)
    assert result.exit_code == 1 and expected in result.output


def test_doctor_checks_scopes_knowledge_and_the_api_url(slack, tmp_path):
    assert run("doctor", env=slack.environment).exit_code == 0
    assert "not Slack's Web API" in run("doctor", env=slack.environment | {"HPCMEDIC_SLACK_API_URL": slack.url}).output
    slack.scopes.remove("files:read")
    (tmp_path / "broken.yaml").write_text("title: [")
    output = run("doctor", env=slack.environment | {"HPCMEDIC_KNOWLEDGE_DIR": str(tmp_path)}).output
    assert "It lacks files:read" in output and "broken.yaml:" in output


@pytest.mark.parametrize(("no_proxy", "exit_code"), [("", 1), ("127.0.0.1", 0)])
def test_the_proxy_variables_are_obeyed(slack, no_proxy, exit_code):
    closed = f"http://127.0.0.1:{free_port()}"
    assert run("doctor", env=slack.environment | {"HTTPS_PROXY": closed, "no_proxy": no_proxy}).exit_code == exit_code
