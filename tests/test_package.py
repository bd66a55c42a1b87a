import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import click

from bot.cli.main import main

ROOT = Path(__file__).parents[1]


def normalised(name):
    return re.match(r"[\w-]+", name)[0].lower().replace("_", "-")


def imported_modules():
    for path in (ROOT / "bot").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.partition(".")[0]


def test_every_import_is_a_dependency():
    """The development tools bring packages along that a bare install lacks."""
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    outside = set(imported_modules()) - sys.stdlib_module_names - {"bot", "pydantic_core"}
    distributions = packages_distributions()
    assert {normalised(distributions[module][0]) for module in outside} <= set(map(normalised, declared))


def command_names(group, prefix=""):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        yield from command_names(command, f"{name} ") if isinstance(command, click.Group) else [prefix + name]


def test_every_command_is_in_the_manual():
    manual = "".join(path.read_text() for path in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")])
    assert [name for name in command_names(main) if f"hpcmedic {name}" not in manual] == []
