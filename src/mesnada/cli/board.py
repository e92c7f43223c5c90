"""`mesnada board`: generated boards, as text or JSON."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

from mesnada.cli import common
from mesnada.cli.common import SEED, BoundedInt, Run, content_options, echo
from mesnada.cli.help import Command
from mesnada.core.dice import fresh_seed
from mesnada.core.errors import Invalid, Refusal
from mesnada.core.grid import Cell
from mesnada.engine.board import require_inside
from mesnada.frontends.lines.layout import board_lines
from mesnada.frontends.lines.writers import TextWriter
from mesnada.modes.battle.mix import read_mix, read_size
from mesnada.modes.battle.setup import FighterSetup, centre, generated_setup
from mesnada.modes.battle.specs import DIFFICULTIES, MAPS, MOST_ENEMIES, check_mix, rules_of
from mesnada.modes.battle.start import start as start_battle
from mesnada.ui.prompts import Notice
from mesnada.ui.text import line
from mesnada.ui.views import BoardView, figure

T = TypeVar("T")


@click.command(cls=Command)
@click.option("--size", metavar="COLSxROWS")
@click.option("--mix", metavar="P/T/W/L")
@click.option("--enemies", type=BoundedInt(0, MOST_ENEMIES), metavar="N")
@click.option("--hero", metavar="CELL")
@click.option("--seed", type=SEED, metavar="N")
@click.option("--count", type=BoundedInt(1, 1_000_000), default=1, metavar="N")
@click.option("--json", "as_json", is_flag=True)
@common.NO_COLOR
@content_options
@click.pass_obj
def board(
    run: Run,
    size: str | None,
    mix: str | None,
    enemies: int | None,
    hero: str | None,
    seed: int | None,
    count: int,
    as_json: bool,
    no_color: bool,
    lang: str | None,
    packs: tuple[Path, ...],
) -> None:
    """Generate boards: the same that a match gets from the same seed, map and cell."""
    run.open(lang, packs, scripted=as_json)
    catalog, rules = run.catalog, rules_of(run.catalog)
    default_map = catalog.find(MAPS, rules.default_map, "default_map")
    if enemies is None:
        enemies = catalog.find(DIFFICULTIES, rules.default_difficulty, "default_difficulty").enemies
    grid = default_map.grid if size is None else _read_option("--size", lambda: read_size(size))
    shares = default_map.shares if mix is None else _read_option("--mix", lambda: read_mix(mix))
    _read_option("--mix", lambda: check_mix(catalog, grid, shares, enemies))
    cell = centre(grid) if hero is None else _read_option("--hero", lambda: _parse_cell(run, hero))
    _read_option("--hero", lambda: require_inside(grid, cell))
    first = fresh_seed() if seed is None else seed
    writer = TextWriter(sys.stdout, echo=False, colour=common.wants_colour() and not no_color)
    for board_seed in range(first, first + count):
        leader = [FighterSetup(rules.default_heroes[0])]
        setup = generated_setup(
            catalog, board_seed, heroes=leader, at=cell, grid=grid, mix=shares, enemies=enemies
        )
        battle = start_battle(catalog, board_seed, setup)
        if as_json:
            echo(json.dumps(battle.describe()))
        else:
            size_text = f"{grid.width}x{grid.height}"
            title = run.tr("board.caption", seed=board_seed, size=size_text, mix=str(shares))
            view = BoardView.of(battle.board.terrain, battle.hero.at)
            view.figures = {unit.at: figure(battle.spec(unit)) for unit in battle.board.units}
            writer.notice(Notice("board", [line(title, "bold"), *board_lines(view), ()]))


def _read_option(name: str, read: Callable[[], T]) -> T:
    """Call `read`, and report a refusal as an error in the named option."""
    try:
        return read()
    except Refusal as refusal:
        raise Invalid(name, refusal.reason) from None


def _parse_cell(run: Run, typed: str) -> Cell:
    phrase = run.catalog.lexicon.phrase(typed)
    cell = phrase.cell()
    phrase.finish()
    return cell
