"""hpcmedic kb gaps and stats"""

import json
from dataclasses import asdict
from itertools import islice

import click

from bot.cli.terminal import plain
from bot.curation.gaps import find_gaps
from bot.curation.statistics import gather_statistics
from bot.store.database import database_path, existing_store
from bot.store.engine_cache import load_engine

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@click.command()
@json_option
@click.option("--limit", type=click.IntRange(min=1), default=50, show_default=True, help="The most gaps to list.")
def gaps(as_json: bool, limit: int) -> None:
    """List the errors that the Slack bot did not know, most frequent first."""
    if _has_served():
        with existing_store() as store:
            found = list(islice(find_gaps(store, load_engine()), limit + 1))
        for gap in found[:limit]:
            click.echo(json.dumps(asdict(gap)) if as_json else plain(f"{gap.summary}\n    {gap.example}"))
        if not found:
            click.echo("No gaps.", err=True)
        elif len(found) > limit:
            click.echo("There are rarer ones; raise --limit to see them.", err=True)


@click.command()
@json_option
def stats(as_json: bool) -> None:
    """Show the Slack bot's answer and solved rates, and its most used and most voted-down entries."""
    if _has_served():
        with existing_store() as store:
            figures = gather_statistics(store, load_engine().base)
        tables = "\n\n".join(f"{title}\n{table}" for title, table in figures.tables())
        click.echo(json.dumps(asdict(figures)) if as_json else plain(tables))


def _has_served() -> bool:
    if not (exists := database_path().exists()):
        click.echo(
            plain(f"Nothing yet: the Slack bot has not run with the data in {database_path().parent}."), err=True
        )
    return exists
