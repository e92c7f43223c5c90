"""`mesnada content`: checking and listing the content and its packs."""

import json
import sys
from pathlib import Path
from typing import Any

import click
import msgspec

from mesnada.catalog import schema
from mesnada.catalog.content import Catalog, Kind, Spec
from mesnada.catalog.text_checks import undescribed
from mesnada.catalog.translator import Translator
from mesnada.cli import common
from mesnada.cli.common import Run, content_options, echo
from mesnada.cli.help import Group
from mesnada.cli.tables import print_table
from mesnada.core.errors import Invalid
from mesnada.frontends.encoding import is_unicode
from mesnada.play.audit import all_kinds, audit

_COLUMNS = ("id", "glyph", "name", "price", "description")


@click.group(cls=Group, invoke_without_command=True)
@content_options
@click.pass_context
def content(ctx: click.Context, /, **_: object) -> int:
    """Hold `check` and `list`. With neither, it is a wrong call that prints the help."""
    if ctx.invoked_subcommand:
        return common.OK
    common.print_error(ctx.get_help())
    return common.USAGE_ERROR


@content.command()
@content_options
@click.pass_obj
def check(run: Run, /, lang: str | None, packs: tuple[Path, ...]) -> int:
    """Report the first fault of every entry; exit 1 if there is any."""
    try:
        run.open(lang, ())
    except Invalid:
        if not packs:  # An unknown language may still come from a pack.
            raise
    catalog = Catalog(packs)
    # Only sound entries can be described.
    faults = audit(catalog, shipped_texts=True) or undescribed(catalog, all_kinds().values())
    for fault in faults:
        echo(run.explain(fault))
    if faults:
        echo(run.tr("content.faults", count=len(faults)))
        return common.CHECK_FAILED
    run.open(lang, packs)
    entries = sum(len(catalog[kind]) for kind in all_kinds().values())
    echo(run.tr("content.sound", entries=entries, languages=catalog.languages))
    return common.OK


def _complete_kind(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    return [name for name in all_kinds() if name.startswith(typed)]


@content.command("list")
@click.argument("kind", shell_complete=_complete_kind)
@click.option("--json", "as_json", is_flag=True)
@content_options
@click.pass_obj
def list_(run: Run, /, kind: str, as_json: bool, lang: str | None, packs: tuple[Path, ...]) -> None:
    """List the entries of a KIND, such as heroes, enemies, tiles, items or upgrades."""
    run.open(lang, packs, scripted=as_json)
    kinds, tr = all_kinds(), run.tr
    found = kinds.get(kind.strip().lower())
    if found is None:
        raise Invalid(tr("cli.value.kind"), schema.unknown_value(kind, list(kinds)))
    if faults := undescribed(run.catalog, [found]):
        raise faults[0]
    entries = [_entry(tr, found, spec) for spec in run.catalog[found].values()]
    if as_json:
        echo(json.dumps(entries, indent=2, ensure_ascii=not is_unicode(sys.stdout)))
        return
    keys = [key for key in _COLUMNS if any(entry.get(key) is not None for entry in entries)]
    rows = [["" if entry[key] is None else str(entry[key]) for key in keys] for entry in entries]
    print_table(found.name, [tr(f"content.{key}") for key in keys], rows)


def _entry(tr: Translator, kind: Kind[Spec], spec: Spec) -> dict[str, Any]:
    facts = [*map(tr.format, spec.describe()), tr.find(f"{kind.name}.{spec.id}.description")]
    texts = {
        "name": tr.format(kind.noun(spec.id), "Plain"),
        "description": " ".join(filter(None, facts)),
    }
    return {"id": spec.id, **texts, **msgspec.to_builtins(spec)}
