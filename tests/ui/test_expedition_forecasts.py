"""A run's forecasts against what then happens, with dice that always hit."""

import pytest

from mesnada.core.message import Noun
from mesnada.engine.commands import Wait
from mesnada.engine.events import Hit, Hurt
from mesnada.modes.expedition.fights import battles
from mesnada.modes.expedition.specs import ELITES
from mesnada.ui.expedition import forecasts
from mesnada.ui.text import plain
from tests.modes.expedition.runs import stored
from tests.support.game_screen import table_for


def facing_the_boss(catalog):
    table = table_for(catalog, {"mode": "expedition", "dice": "hit"}, seed=3)
    journey = table.game.journey
    journey.queue.clear()
    while journey.ahead:
        journey.trail[-1].append(journey.ahead[0].at)
    table.game.fight = battles.start(journey, journey.stop)
    return table, table.game.fight


def duel(catalog, elite):
    """The hero beside a lone boss that has an elite's gear and skills, and marks no pattern."""
    table, fight = facing_the_boss(catalog)
    boss = fight.boss[0]
    for escort in fight.enemies[1:]:
        fight.board.remove(escort)
    fight.board.move_to(boss, fight.hero.at._replace(x=fight.hero.at.x + 1))
    boss.gear, boss.skills = catalog[ELITES][elite].gear, catalog[ELITES][elite].skills
    fight.arena.enter(boss)
    fight.since_pattern = -99
    return table, fight, boss


def freeze(fight, enemy):
    fight.arena.inflict(enemy, "frozen", 3, Noun("statuses", "frost"))


def panels(table):
    return "\n".join(plain(row) for panel in table.view().panels for row in panel.lines)


@pytest.mark.parametrize("elite", ["butcher", "firebrand", "rime", "frenzied"])
def test_an_enemy_deals_what_its_row_said(catalog, elite):
    table, fight, _ = duel(catalog, elite)
    fight.hero.shield = 10_000
    for _ in range(5):
        shown = panels(table)
        hits = [event.damage for event in fight.apply(Wait()) if isinstance(event, Hit)]
        assert f"% for {'+'.join(map(str, hits))}\n" in shown


def test_a_blow_on_a_shield_is_not_told_as_a_wound(catalog):
    table, fight, boss = duel(catalog, "butcher")
    fight.hero.shield = 10_000
    table.run([table.game.parse("wait")])
    log = " ".join(map(plain, table.view().log))
    assert "whose shield stops the blow" in log
    assert " hits your " not in log
    assert table.log.deeds[boss.at].text == table.ui.tr("siege.deed.shielded")


def test_the_hits_to_kill_count_a_shield_burns_and_healing(catalog):
    _, fight, boss = duel(catalog, "bulwark")
    boss.shield, boss.gear, fight.hero.gear = 200, ("angel_wings",), ("torch",)
    for fighter in (boss, fight.hero):
        fight.arena.recompute_stats(fighter)
    fight.hero.shield, foretold, hits = 100_000, forecasts.blow(fight, boss.at).hits, 0
    while boss.alive:
        fight.apply(fight.parse("attack"))
        hits += 1
    assert hits == foretold


def test_the_hits_to_kill_count_a_second_life(catalog):
    table, _, _ = duel(catalog, "undying")
    assert "75% for 64, 20 hits to kill" in panels(table)  # 16 for 1,000 health, and 4 for 200.


def test_marked_cells_are_tinted_and_marked_unless_the_boss_is_frozen(catalog):
    table, fight, boss = duel(catalog, "bulwark")
    here = fight.marked = fight.board.grid.bit(fight.hero.at)
    board = table.view().board
    assert (board.deadly, board.marks) == (here, {fight.hero.at: "#"})
    freeze(fight, boss)
    board = table.view().board
    assert (board.deadly, board.threatened, board.marks) == (0, 0, {})
    assert forecasts.dangers(fight, fight.hero.at) == []


def test_staying_costs_what_the_essential_panel_said(catalog):
    table, fight, _ = duel(catalog, "bulwark")
    fight.marked, fight.daylight = fight.board.grid.bit(fight.hero.at), 0
    said = [plain(row) for each in table.view().panels if each.essential for row in each.lines]
    before = fight.hero.hp
    certain = sum(event.damage for event in fight.apply(Wait()) if isinstance(event, Hurt))
    assert f"If you stay: {certain}-{before - fight.hero.hp} damage" in said


def test_staying_on_a_mark_asks_first_only_if_it_is_fatal(catalog):
    table, fight, _ = duel(catalog, "bulwark")
    fight.marked, fight.hero.hp = fight.board.grid.bit(fight.hero.at), 5
    assert "and kill you" in table.presenter.warning(Wait())
    fight.hero.shield = 500
    assert not table.presenter.warning(Wait())


def test_forecasts_leave_the_run_as_it_was(catalog):
    table, fight, _ = duel(catalog, "firebrand")
    before = stored(table.game)
    table.view()
    for cell in fight.board.grid:
        table.presenter.look(cell)
        table.click(cell)
    assert stored(table.game) == before
