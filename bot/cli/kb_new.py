"""hpcmedic kb new and kb threads: from a paste to a draft, and what the lists said about it."""

from pathlib import Path
from typing import BinaryIO

import click

from bot.cli.terminal import complain, plain
from bot.curation.drafts import LONGEST_PASTE, draft_from_paste, save_draft
from bot.errors import InputError
from bot.locations import site_knowledge_dir
from bot.reading import read_chunks
from bot.store.engine_cache import load_engine
from bot.store.threads import search_threads


@click.command()
@click.argument("file", type=click.File("rb"), default="-")
@click.option("--title", help="The fault, in one line.")
@click.option("--into", type=click.Path(file_okay=False, path_type=Path), help="The folder for the draft.")
def new(file: BinaryIO, title: str | None, into: Path | None) -> None:
    """Draft an entry from a paste in FILE, or on standard input.

    The draft goes into the drafts folder of HPCMEDIC_KNOWLEDGE_DIR. With no folder for it, it is printed.
    """
    paste = _read_paste(file)
    if (report := load_engine().diagnose(paste)).verdict == "diagnosed":
        complain(f"{report.findings[0].id} already answers this paste. To add local advice, give that entry a note.")
    draft = draft_from_paste(paste, title=title)
    site = site_knowledge_dir()
    if folder := into or (site and site / "drafts"):
        click.echo(plain(str(save_draft(draft, folder))))
    else:
        click.echo(draft.yaml(), nl=False)


def _read_paste(file: BinaryIO) -> str:
    paste = bytearray()
    for chunk in read_chunks(file, "The paste"):
        paste += chunk
        if len(paste) > LONGEST_PASTE:
            raise InputError("The paste is over 1 MB. Give the part around the failure.")
    return paste.decode("utf-8-sig", "replace")


@click.command()
@click.argument("words", nargs=-1, required=True)
def threads(words: tuple[str, ...]) -> None:
    """Search the imported mailing-list threads."""
    found = search_threads(" ".join(words))
    for thread in found:
        details = [thread.url, thread.error and thread.error.partition("\n")[0]]
        click.echo(plain("\n    ".join([thread.subject, *filter(None, details)])))
    if not found:
        click.echo("No imported thread holds all of those words.")
