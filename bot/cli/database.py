"""hpcmedic backup and forget"""

import re
from pathlib import Path

import click

from bot.cli.terminal import plain
from bot.errors import InputError
from bot.store import erasure
from bot.store.database import existing_store


@click.command()
@click.argument("target", type=click.Path(path_type=Path))
def backup(target: Path) -> None:
    """Copy the bot's database to a new file. The bot may keep running."""
    with existing_store() as store:
        store.back_up(target)
    click.echo(plain(f"Wrote {target}."))


@click.command()
@click.argument("member_id")
def forget(member_id: str) -> None:
    """Erase all that is stored of one person, given their Slack member id."""
    if not re.fullmatch(r"[UW][A-Z0-9_]+", member_id):
        raise InputError("Give a member id, such as U012AB3CD. In Slack it is in the menu of the person's profile.")
    with existing_store() as store:
        answers, votes = erasure.forget(store, member_id)
    click.echo(f"Erased answers: {answers}; votes: {votes}. The running bot deletes those answers from Slack.")
