"""How often a picture of a paste gets the same diagnosis as its text. Needs Tesseract and DejaVu Sans Mono.

python -m tests.benchmarks.screenshots
"""

import io

import click

from bot.slack.incoming.screenshots import screenshot_text
from bot.store.engine_cache import load_engine
from tests.benchmarks.examples import diagnosed_pastes
from tests.slack.terminal_picture import THEMES, terminal_picture

POINTS = (12, 14, 16, 26)  # small, usual and large type, and a high-density display


def outcome(engine, text, entry_id, theme, points):
    report = engine.diagnose(screenshot_text(io.BytesIO(terminal_picture(text, theme, points)), "picture"))
    if report.verdict != "diagnosed":
        return "no sure answer"
    return "same" if report.findings[0].id == entry_id else "another answer"


@click.command()
@click.option("--pastes", default=50, show_default=True)
@click.option("--cases", type=click.Path(exists=True), help="Draw from this cases file, not the entries' examples.")
def benchmark(pastes, cases):
    engine = load_engine()
    pairs = diagnosed_pastes(engine, pastes, cases)
    for theme in THEMES:
        outcomes = [outcome(engine, *pair, theme, POINTS[number % len(POINTS)]) for number, pair in enumerate(pairs)]
        counts = (f"{name} {outcomes.count(name)}" for name in ("same", "no sure answer", "another answer"))
        click.echo(f"{theme}, {pastes} pictures: {', '.join(counts)}")


if __name__ == "__main__":
    benchmark()
