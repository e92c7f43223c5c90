"""`mesnada simulate`: a bot plays many games, and a table says how it did."""

import json
import re
import statistics
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from mesnada.api.bot_file import BotFile
from mesnada.catalog.translator import Translator
from mesnada.cli.common import PATH, SEED, BoundedInt, Run, WrongCall, content_options, echo
from mesnada.cli.help import Command
from mesnada.cli.play import MODE
from mesnada.cli.progress import with_progress
from mesnada.cli.tables import print_table
from mesnada.core.message import Noun, message
from mesnada.core.text import printable
from mesnada.play import simulation
from mesnada.play.scenarios import open_scenario
from mesnada.play.simulation import Plan, Summary

_OUTCOMES = ("won", "lost", "stalled")


@click.command(cls=Command)
@click.argument("mode", type=MODE)
@click.option(
    "--games", type=BoundedInt(1, 10_000_000), default=100, metavar="N", show_default=True
)
@click.option("--bot", default="planner", metavar="BOT", show_default=True)
@click.option("--seed", type=SEED, default=0, metavar="N", show_default=True)
@click.option("--difficulty", metavar="LEVEL")
@click.option("--heroes", metavar="A,B")
@click.option("--map", "map_id", metavar="ID")
@click.option("--scenario", type=PATH, metavar="FILE")
@click.option("--jobs", type=BoundedInt(1, 256), default=1, metavar="N")
@click.option("--json", "as_json", is_flag=True)
@content_options
@click.pass_obj
def simulate(
    run: Run,
    mode: str,
    games: int,
    bot: str,
    seed: int,
    difficulty: str | None,
    heroes: str | None,
    map_id: str | None,
    scenario: Path | None,
    jobs: int,
    as_json: bool,
    lang: str | None,
    packs: tuple[Path, ...],
) -> None:
    """Let a bot play MODE. The results are the same for any number of jobs."""
    run.open(lang, packs, scripted=as_json)
    tr = run.tr
    pair = [name.strip() for name in re.split(r"[,+]", heroes)] if heroes is not None else []
    plan = Plan(mode, bot.strip().lower(), games, seed, difficulty, pair, packs)
    if map_id is not None:
        plan = replace(plan, map=map_id.strip().lower())
    if scenario:
        if (difficulty, heroes, map_id) != (None, None, None):
            raise WrongCall(message("simulate.scenario_alone"))
        plan = replace(plan, scenario=open_scenario(run.catalog, scenario, seed, mode).setup)
    if plan.bot.endswith(".py"):
        plan = replace(plan, bot=printable(bot), player=BotFile(Path(bot)))
    started = time.perf_counter()
    total, rows = Summary(), dict[tuple[Noun, ...], Summary]()
    for result in with_progress(simulation.simulate(plan, jobs), games, tr("simulate.playing")):
        total.add(result)
        rows.setdefault(result.lineup, Summary()).add(result)
    seconds = round(time.perf_counter() - started, 3)
    if as_json:
        lineups = {
            ",".join(noun.id for noun in key): _statistics(row) for key, row in rows.items() if key
        }
        stats = {"mode": mode, "bot": plan.bot, "seed": seed, **_statistics(total)}
        echo(json.dumps({**stats, "seconds": seconds, "lineups": lineups}))
        return
    table = (
        [_row(tr, tr.format(list(key)), row) for key, row in rows.items()] if len(rows) > 1 else []
    )
    headings = ["games", "won", "interval", "stalled", "turns"]
    if total.scores:
        headings.append("score")
    print_table(
        tr("simulate.title", mode=Noun("menu", mode), bot=plan.bot, seed=seed),
        ["", *(tr(f"simulate.{heading}") for heading in headings)],
        [*table, _row(tr, tr("simulate.all"), total)],
        numeric=True,
    )
    echo(tr("simulate.took", games=games, turns=total.turns, seconds=tr.decimal(seconds)))


def _statistics(summary: Summary) -> dict[str, Any]:
    stats: dict[str, Any] = {"games": summary.games}
    stats |= {outcome: summary.outcomes[outcome] for outcome in _OUTCOMES}
    stats |= {"turns": summary.turns, "rate": round(summary.rate, 4)}
    stats["interval"] = [round(end, 4) for end in summary.interval]
    if scores := summary.scores:
        averages = {"median": statistics.median(scores), "mean": round(statistics.mean(scores), 1)}
        stats["scores"] = {**averages, "least": min(scores), "most": max(scores)}
    return stats


def _row(tr: Translator, label: str, summary: Summary) -> list[str]:
    low, high = summary.interval
    rate = tr("grammar.percent", number=tr.decimal(summary.rate * 100))
    interval = tr("grammar.percent", number=f"{tr.decimal(low * 100)}-{tr.decimal(high * 100)}")
    row = [label, str(summary.games), rate, interval]
    row += [str(summary.outcomes["stalled"]), tr.decimal(summary.turns / summary.games)]
    if summary.scores:
        row.append(tr.decimal(statistics.median(summary.scores), "g"))
    return row
