"""Printing that is safe for any text."""

import re

import click

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str) -> str:
    """Text that cannot move the cursor, retitle the window or reorder what is shown."""
    return _CONTROL.sub("", text)


def complain(message: str) -> None:
    click.echo(f"hpcmedic: {plain(message)}", err=True)
