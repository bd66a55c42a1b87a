"""hpcmedic kb threads and kb thread: what the imported lists said."""

import click

from bot.cli.terminal import plain
from bot.errors import InputError
from bot.store.threads import StoredThread, open_threads, search_threads


@click.command()
@click.argument("words", nargs=-1, required=True)
def threads(words: tuple[str, ...]) -> None:
    """Search the imported mailing-list threads."""
    found = search_threads(" ".join(words))
    for stored in found:
        click.echo(_heading(stored))
    click.echo("Read one with: hpcmedic kb thread KEY" if found else "No imported thread holds all of those words.")


@click.command()
@click.argument("keys", metavar="KEY...", nargs=-1, required=True)
def thread(keys: tuple[str, ...]) -> None:
    """Read imported threads, without their quotes and signatures.

    Drafts and `kb threads` give the keys.
    """
    with open_threads() as store:
        for key in keys:
            if not (found := store.transcript(key)):
                raise InputError(f"No imported thread has the key {key}. Is HPCMEDIC_DATA_DIR that of the import?")
            click.echo(f"{_heading(found[0])}\n\n{plain(found[1])}\n")


def _heading(stored: StoredThread) -> str:
    details = [stored.url, stored.error and stored.error.partition("\n")[0]]
    return plain("\n    ".join([f"{stored.key}  {stored.subject}", *filter(None, details)]))
