"""hpcmedic kb check and schema"""

import json
from pathlib import Path

import click

from bot.cli.terminal import plain
from bot.curation import check as checking
from bot.curation.replay import changed_answers
from bot.diagnosis.engine import Engine
from bot.entries.loading import load_knowledge
from bot.entries.schema import entry_schema
from bot.errors import InputError
from bot.locations import BUILT_IN_KNOWLEDGE, site_knowledge_dir

EXIT_PROBLEMS = 1


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.pass_context
def check(context: click.Context, paths: tuple[Path, ...]) -> None:
    """Report every mistake in the entries, and exit with 1 if there is one.

    The whole base is always loaded. PATHS narrow the report to those files and folders.
    Without HPCMEDIC_KNOWLEDGE_DIR, a folder outside the base is checked as the site's.
    """
    engine = Engine(load_knowledge(BUILT_IN_KNOWLEDGE, _site_folder(paths)))
    problems = [
        problem
        for problem in checking.check(engine)
        if not paths or any(problem.file.resolve().is_relative_to(path) for path in paths)
    ]
    for problem in problems:
        click.echo(plain(str(problem)))
    for change in changed_answers(engine):
        click.echo(plain(str(change)))
    click.echo(f"{len(engine.base.entries)} entries, {len(problems)} problem{'s' * (len(problems) != 1)}.")
    context.exit(EXIT_PROBLEMS if problems else 0)


def _site_folder(paths: tuple[Path, ...]) -> Path | None:
    site = site_knowledge_dir()
    roots = [root.resolve() for root in (BUILT_IN_KNOWLEDGE, site) if root]
    outside = [path for path in paths if not any(map(path.is_relative_to, roots))]
    if not outside:
        return site
    if site or len(outside) > 1 or not outside[0].is_dir():
        raise InputError(f"{outside[0]} is not in the base. Set HPCMEDIC_KNOWLEDGE_DIR to the folder that holds it.")
    return outside[0]


@click.command()
def schema() -> None:
    """Print the JSON Schema of knowledge files, for editors."""
    click.echo(json.dumps(entry_schema(), indent=2))
