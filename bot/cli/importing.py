"""hpcmedic import: mailing-list archives in, threads and drafts out."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path

import click
from rich.console import Console
from rich.text import Text

from bot.archives.drafting import draft_faults
from bot.archives.importer import Importer, stored_form
from bot.archives.summary import Summary
from bot.cli.terminal import complain, plain
from bot.curation.drafts import Draft, refresh_draft, write_file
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
        threads = importer.threads(engine)
    if as_json:
        for thread in threads:
            click.echo(_json_line(thread))

    def say(text: str) -> None:
        click.echo(plain(text), err=as_json)

    if threads:
        say(_totals(importer, threads))
    if drafts and threads:
        wanted = [thread for thread in threads if include_covered or not thread.entry]
        _write_drafts(draft_faults(wanted, importer.full_names), drafts, say)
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
    stored = stored_form(thread)
    found = {"error": stored.error, "remedy": stored.remedy, "entry": thread.entry, "confirmed": thread.confirmed}
    return json.dumps(
        {"subject": thread.subject, "messages": thread.messages, **found, "id": thread.id, "url": thread.url}
    )


def _totals(importer: Importer, threads: Sequence[Summary]) -> str:
    return (
        f"Messages: {importer.read:,} read, {importer.new:,} new. Threads: {len(threads):,}"
        f" ({sum(bool(thread.error) for thread in threads):,} with an error,"
        f" {sum(thread.confirmed for thread in threads):,} confirmed solved,"
        f" {sum(bool(thread.entry) for thread in threads):,} already covered by an entry)."
    )


def _write_drafts(drafts: Sequence[Draft], folder: Path, say: Callable[[str], None]) -> None:
    if not drafts:
        say("Nothing to draft. --include-covered drafts the faults that have an entry too.")
        return
    rows = ["threads  remedy     file"]
    for draft in drafts:
        path, written = refresh_draft(draft, folder)
        remedy = "confirmed" if draft.confirmed else "proposed" if draft.remedy else "none"
        rows.append(f"{draft.threads:7}  {remedy:9}  {path.name}{'' if written else '  (edited, so left alone)'}")
    write_file(folder / "draft-ranking.txt", "\n".join(rows) + "\n")
    say(f"Drafts: {len(drafts):,} in {folder}, ranked in draft-ranking.txt.")
    say("\n".join(rows[: _DRAFTS_SHOWN + 1]))
