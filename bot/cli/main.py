"""The hpcmedic command."""

import click

from bot.cli.lazy import LazyGroup

COMMANDS = {
    "diagnose": "bot.cli.diagnose:diagnose",
    "kb": "bot.cli.kb:kb",
    "serve": "bot.cli.serve:serve",
    "import": "bot.cli.importing:import_archives",
    "doctor": "bot.cli.doctor:doctor",
    "backup": "bot.cli.database:backup",
    "forget": "bot.cli.database:forget",
}


@click.group(cls=LazyGroup, table=COMMANDS, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="hpcmedic")
def main() -> None:
    """Diagnose compute-cluster errors, here or in Slack."""
