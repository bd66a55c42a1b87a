"""hpcmedic diagnose"""

import json

import click

from bot.cli.inputs import STANDARD_INPUT, open_engine, read_input
from bot.cli.lazy import EXIT_BAD_INPUT
from bot.cli.rendering import echo_lines, report_lines
from bot.cli.terminal import complain, plain
from bot.diagnosis.json_form import report_json
from bot.diagnosis.report import Report
from bot.errors import InputError


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line for each input.")
@click.argument("files", nargs=-1, metavar="[FILE]...")
@click.pass_context
def diagnose(context: click.Context, files: tuple[str, ...], as_json: bool) -> None:
    """Diagnose each log (plain or .gz), or standard input.

    Exits with 0 whatever the verdict, and with 2 if an input could not be read.
    """
    engine, has_failed = open_engine(), False
    for name in files or (STANDARD_INPUT,):
        try:
            report = engine.diagnose_stream(read_input(name))
        except InputError as error:
            has_failed = True
            complain(str(error))
            if as_json:  # The lines stay in step with the inputs.
                click.echo(
                    json.dumps({"input": name, **report_json(Report("nothing")), "verdict": None, "error": str(error)})
                )
            continue
        if as_json:
            click.echo(json.dumps({"input": name, **report_json(report)}))
        elif len(files) > 1:
            echo_lines([f"==> {plain(name)} <==", *report_lines(report, engine.base.site), ""])
        else:
            echo_lines(report_lines(report, engine.base.site))
    context.exit(EXIT_BAD_INPUT if has_failed else 0)
