"""hpcmedic kb new: from a paste to a draft."""

from pathlib import Path

import click

from bot.cli.inputs import STANDARD_INPUT, open_engine, read_input
from bot.cli.terminal import complain, plain
from bot.curation.draft_files import save_draft
from bot.curation.drafts import LONGEST_PASTE, draft_from_paste
from bot.errors import InputError
from bot.locations import site_knowledge_dir


@click.command()
@click.argument("file", default=STANDARD_INPUT)
@click.option("--title", help="The fault, in one line.")
@click.option("--into", type=click.Path(file_okay=False, path_type=Path), help="The folder for the draft.")
def new(file: str, title: str | None, into: Path | None) -> None:
    """Draft an entry from a paste in FILE, or on standard input.

    The draft goes into the drafts folder of HPCMEDIC_KNOWLEDGE_DIR. With no folder for it, it is printed.
    """
    paste = _read_paste(file)
    if (report := open_engine().diagnose(paste)).verdict == "diagnosed":
        complain(f"{report.findings[0].id} already answers this paste. To add local advice, give that entry a note.")
    draft = draft_from_paste(paste, title=title)
    site = site_knowledge_dir()
    if folder := into or (site and site / "drafts"):
        click.echo(plain(str(save_draft(draft, folder))))
    else:
        click.echo(draft.yaml(), nl=False)


def _read_paste(file: str) -> str:
    paste = bytearray()
    for chunk in read_input(file):
        paste += chunk
        if len(paste) > LONGEST_PASTE:
            raise InputError("The paste is over 1 MB. Give the part around the failure.")
    return paste.decode("utf-8-sig", "replace")
