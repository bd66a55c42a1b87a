"""hpcmedic kb: the maintainers' commands."""

import click

from bot.cli.lazy import LazyGroup

COMMANDS = {
    "check": "bot.cli.kb_check:check",
    "explain": "bot.cli.kb_explain:explain",
    "search": "bot.cli.kb_browse:search",
    "show": "bot.cli.kb_browse:show",
    "new": "bot.cli.kb_new:new",
    "threads": "bot.cli.kb_threads:threads",
    "thread": "bot.cli.kb_threads:thread",
    "gaps": "bot.cli.kb_learn:gaps",
    "stats": "bot.cli.kb_learn:stats",
    "index": "bot.cli.kb_browse:index",
    "schema": "bot.cli.kb_check:schema",
}


@click.group(cls=LazyGroup, table=COMMANDS)
def kb() -> None:
    """Look at and look after the knowledge base."""
