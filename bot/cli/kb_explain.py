"""hpcmedic kb explain"""

import click

from bot.cli.inputs import STANDARD_INPUT, open_engine, read_input
from bot.cli.rendering import echo_lines
from bot.cli.terminal import plain
from bot.curation import explain as explaining


@click.command()
@click.argument("file", default=STANDARD_INPUT)
def explain(file: str) -> None:
    """Show what matched a paste, what nearly did, and why the winner won."""
    echo_lines(map(plain, explaining.explain(open_engine(), b"".join(read_input(file)))))
