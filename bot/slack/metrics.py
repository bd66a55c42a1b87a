"""Prometheus metrics. They are served only when HPCMEDIC_METRICS_ADDRESS is set."""

from prometheus_client import Counter, Gauge, Histogram, start_http_server

from bot.errors import SettingsError

CONNECTED = Gauge("hpcmedic_connected", "1 while the socket to Slack is open")
WAITING = Gauge("hpcmedic_jobs_waiting", "Jobs in the queue")
JOBS = Counter("hpcmedic_jobs", "Runs of jobs", ["kind", "outcome"])
JOB_SECONDS = Histogram("hpcmedic_job_seconds", "Time from an event's arrival to the end of its job", ["kind"])
ANSWERS = Counter("hpcmedic_answers", "Pastes diagnosed", ["verdict", "place"])
VOTES = Counter("hpcmedic_votes", "Clicks on the three votes", ["vote"])


def serve(address: str) -> None:
    host, _, port = address.rpartition(":")
    try:
        start_http_server(int(port), addr=host.strip("[]"))
    except (OSError, OverflowError) as error:
        raise SettingsError(f"Cannot serve metrics on {address}: {error}. Change HPCMEDIC_METRICS_ADDRESS.") from error
