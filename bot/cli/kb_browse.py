"""hpcmedic kb search, show and index"""

from itertools import groupby

import click

from bot.cli.inputs import open_engine
from bot.cli.rendering import echo_lines, finding_lines
from bot.cli.terminal import plain
from bot.entries.base import system_of
from bot.errors import InputError


@click.command()
@click.argument("words", nargs=-1, required=True)
def search(words: tuple[str, ...]) -> None:
    """List the entries that fit some words, best first."""
    findings = open_engine().search(" ".join(words))
    lines = [f"{click.style(plain(finding.id), bold=True)}  {plain(finding.title)}" for finding in findings]
    echo_lines(lines or ["No entry fits those words."])


@click.command()
@click.argument("entry_id", metavar="ID")
def show(entry_id: str) -> None:
    """Show one entry in full."""
    engine = open_engine()
    finding = engine.show(entry_id)
    if not finding:
        near = ", ".join(finding.id for finding in engine.search(entry_id, 3))
        raise InputError(f"There is no entry {entry_id}. " + (f"The nearest: {near}." if near else "Try 'kb search'."))
    path, line = engine.base.locate(finding.id)
    echo_lines([*finding_lines(finding), "", plain(f"Written in {path}:{line}")])


@click.command()
def index() -> None:
    """Print every entry by system, as Markdown."""
    entries = open_engine().base.entries
    lines = ["# Entries by system", "", "Made by `hpcmedic kb index`. `hpcmedic kb show ID` prints an entry."]
    for system, ids in groupby(sorted(entries), system_of):
        rows = [f"- `{entry_id}`: {plain(entries[entry_id].title)}" for entry_id in ids]
        lines += ["", f"## {plain(system)} ({len(rows)})", "", *rows]
    echo_lines(lines)
