"""`mesnada content`: checking and listing the content and its packs."""

import json
import re
import sys
from pathlib import Path
from typing import Any

import click
import msgspec

from mesnada.catalog import schema
from mesnada.catalog.content import Catalog, Kind, Spec
from mesnada.catalog.sources import ENGLISH
from mesnada.catalog.text_checks import undescribed
from mesnada.catalog.translations import Translations
from mesnada.catalog.translator import Translator
from mesnada.cli import common
from mesnada.cli.common import PATH, Run, content_options, echo
from mesnada.cli.help import Group
from mesnada.cli.tables import print_table
from mesnada.core import files
from mesnada.core.errors import FileError, Invalid
from mesnada.core.message import message
from mesnada.core.text import excerpt
from mesnada.frontends.encoding import is_unicode
from mesnada.play.audit import all_kinds, audit

_COLUMNS = ("id", "glyph", "name", "price", "description")
_LANGUAGE_CODE = re.compile(r"[a-z]{2,8}([_-][a-z0-9]{1,8}){0,3}")
_MISSING_NAMED = 10
"""Up to this many missing texts are named. For more, there is the template."""


@click.group(cls=Group, invoke_without_command=True)
@content_options
@click.pass_context
def content(ctx: click.Context, /, **_: object) -> int:
    """Hold `check`, `list` and `template`. With none, it is a wrong call that prints the help."""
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
    _report_languages(run)
    return common.OK


def _report_languages(run: Run) -> None:
    translations = Translations(run.catalog)
    total = len(translations.needed)
    for code in (code for code in run.catalog.languages if code != ENGLISH):
        missing = translations.missing(code)
        done = total - len(missing)
        figures = {"code": code, "done": done, "total": total, "percent": 100 * done // total}
        report = run.tr("content.translated", **figures)
        if 0 < len(missing) <= _MISSING_NAMED:
            report += " " + run.tr("content.missing", keys=missing)
        echo(report)


@content.command()
@click.argument("code")
@click.option("--out", type=PATH, metavar="FILE")
@content_options
@click.pass_obj
def template(
    run: Run, /, code: str, out: Path | None, lang: str | None, packs: tuple[Path, ...]
) -> None:
    """Write a locale file with every text to translate into the language CODE."""
    run.open(lang, packs)
    language = code.strip().lower()
    if not _LANGUAGE_CODE.fullmatch(language):
        raise Invalid(run.tr("cli.value.code"), message("content.bad_code", typed=excerpt(code)))
    advice = run.tr("content.template_advice", file=f"locales/{language}.toml")
    lines = [f"## {line}" for line in advice.splitlines()]
    text = "\n".join([*lines, *Translations(run.catalog).template(language)])
    if out is None:
        echo(text)
        return
    with files.file_errors(out):
        if out.exists():
            raise FileError(out, message("fault.exists"))
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_text(text + "\n", encoding="utf-8")
    echo(run.tr("content.template_written", file=out))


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
