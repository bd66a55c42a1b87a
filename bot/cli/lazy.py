"""A command group that imports only the command being run."""

from importlib import import_module
from typing import Any

import click

from bot.cli.terminal import complain
from bot.errors import HpcmedicError

EXIT_BAD_INPUT = 2


class LazyGroup(click.Group):
    def __init__(self, *args: Any, table: dict[str, str], **kwargs: Any) -> None:
        """The table gives each command's name its 'module:function'."""
        super().__init__(*args, **kwargs)
        self._table = table

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._table)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._table:
            return None
        module, _, function = self._table[cmd_name].partition(":")
        command: click.Command = getattr(import_module(module), function)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except HpcmedicError as error:
            complain(str(error))
            ctx.exit(EXIT_BAD_INPUT)
