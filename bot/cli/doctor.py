"""hpcmedic doctor"""

import os
import time

import click

from bot.cli.terminal import plain
from bot.store import heartbeat
from bot.store.database import existing_store

EXIT_UNWELL = 1


@click.command()
@click.option("--alive", is_flag=True, help="Only check that a running serve is connected to Slack.")
@click.pass_context
def doctor(context: click.Context, alive: bool) -> None:
    """Check the tokens, scopes, database and knowledge, and say what to mend."""
    context.exit(0 if (_is_alive() if alive else _is_well()) else EXIT_UNWELL)


def _is_well() -> bool:
    from bot.slack.health import examine  # Slow to import, and the health check runs twice a minute.

    results = list(examine(os.environ))
    for result in results:
        click.echo(plain(f"{result.status:<5}{result.subject}: {result.detail}"))
    return all(result.status != "FAIL" for result in results)


def _is_alive() -> bool:
    with existing_store() as store:
        is_fresh = time.time() - (heartbeat.last(store) or 0) < heartbeat.STALE_SECONDS
    click.echo("Connected to Slack." if is_fresh else "Not connected to Slack. See the log of hpcmedic serve.")
    return is_fresh
