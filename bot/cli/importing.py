"""hpcmedic import: mailing-list archives in, threads and drafts out."""

import json
from collections.abc import Sequence
from pathlib import Path

import click
from rich.console import Console
from rich.text import Text

from bot.archives.drafting import draft_faults, known_names
from bot.archives.importer import Importer
from bot.archives.summary import Summary
from bot.cli.terminal import complain, plain
from bot.curation.draft_files import RANKING, update_folder
from bot.errors import InputError
from bot.store.engine_cache import load_engine
from bot.store.threads import open_threads

_DRAFTS_SHOWN = 10


@click.command("import")
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON a thread.")
@click.option("--drafts", type=click.Path(file_okay=False, path_type=Path), help="Draft missing entries here.")
@click.option("--include-covered", is_flag=True, help="Also draft faults that an entry already covers.")
def import_archives(sources: tuple[str, ...], as_json: bool, drafts: Path | None, include_covered: bool) -> None:
    """Read mailing-list archives.

    A SOURCE is an mbox or pipermail text file (plain or .gz), an .eml file, a saved page, a folder of these, a
    Maildir, or the address of a pipermail, MHonArc or HyperKitty archive.
    """
    engine = load_engine()
    with open_threads() as store, Console(stderr=True).status("Reading") as status:
        importer = Importer(store, complain, lambda text: status.update(Text(text)))
        succeeded = [_add(importer, source) for source in sources]
        threads = importer.threads()
        summaries = importer.examine(threads if as_json or drafts else importer.changed(threads), engine)
    for summary in summaries if as_json else ():
        click.echo(_json_line(summary))
    report = [_totals(importer, len(threads), summaries)] if threads else []
    if drafts and threads:
        report += _draft(summaries, drafts, include_covered)
    for line in report:
        click.echo(plain(line), err=as_json)
    if not all(succeeded):
        raise SystemExit(1)


def _add(importer: Importer, source: str) -> bool:
    try:
        importer.add(source)
    except InputError as error:
        complain(str(error))
        return False
    return True


def _json_line(thread: Summary) -> str:
    stored = thread.stored()
    found = {"error": stored.error, "remedy": stored.remedy, "entry": thread.entry, "confirmed": thread.confirmed}
    return json.dumps(
        {"subject": thread.subject, "messages": thread.messages, **found, "id": thread.id, "url": thread.url}
    )


def _totals(importer: Importer, threads: int, examined: Sequence[Summary]) -> str:
    changed = f", of which {len(examined):,} new or changed" if len(examined) < threads else ""
    found = (
        f" ({sum(bool(thread.error) for thread in examined):,} with an error,"
        f" {sum(thread.confirmed for thread in examined):,} confirmed solved,"
        f" {sum(bool(thread.entry) for thread in examined):,} already covered by an entry)"
    )
    counts = f"Messages: {importer.read:,} read, {importer.new:,} new. Threads: {threads:,}"
    return f"{counts}{changed}{found if examined else ''}."


def _draft(threads: Sequence[Summary], folder: Path, include_covered: bool) -> list[str]:
    """Brings the folder up to date, and returns what to tell the maintainer."""
    names = known_names(threads)
    drafts = draft_faults([thread for thread in threads if include_covered or not thread.entry], names)
    covered = draft_faults([thread for thread in threads if thread.entry], names)
    ranking = update_folder(folder, drafts, {draft.name for draft in covered} - {draft.name for draft in drafts})
    if len(ranking) == 1:
        return ["Nothing left to draft. --include-covered drafts the faults that have an entry too."]
    return [f"Drafts: {len(ranking) - 1:,} in {folder}, ranked in {RANKING}.", *ranking[: _DRAFTS_SHOWN + 1]]
