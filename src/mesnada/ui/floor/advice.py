"""Advice on a floor: tips on what to do next, and what would have saved a hero who fell."""

from collections.abc import Iterator

from mesnada.catalog.translator import Translator
from mesnada.core.message import message
from mesnada.engine.commands import Command, Wait
from mesnada.engine.events import Fell
from mesnada.modes.floor import switching, turn
from mesnada.modes.floor.commands import Step, Switch
from mesnada.modes.floor.forecast import forecast
from mesnada.modes.floor.game import Floor
from mesnada.modes.floor.specs.heroes import SUPPLIES
from mesnada.modes.floor.state import World
from mesnada.ui.text import Line, line


def tip(floor: Floor) -> str | None:
    """The id of the tip to show. A boss's death does not end its lair, so that needs saying."""
    if floor.is_lesson:
        return _lesson_tip(floor)
    if floor.place.lair and not floor.boss:
        return "leave_lair" if floor.exit else "find_exit"
    return None


def _lesson_tip(floor: Floor) -> str:
    """The id of the one thing that a new player needs to know just now."""
    known = floor.known
    blows = [m for m in known.monsters if m.blow and known.hero.at in m.blow.cells]
    if blows:
        aimed = not any(known.is_full(known.attack_of(monster)) for monster in blows)
        if not aimed:
            return "step_aside"
        return "switch" if switching.all_switches(known) else "locked"
    if any(known.is_winded(monster) or known.is_stunned(monster) for monster in known.monsters):
        return "strike"
    if known.monsters:
        return "approach"
    return "exit" if floor.exit else "walk"


def safer_command(known: World) -> Command | None:
    """What begins the cheapest turn with no attack in it, if no hero dies of that turn."""
    costs = {}
    for plan in _escapes(known):
        outcome = forecast(known, plan)
        risked = sum(risk.damage for risk in outcome.risks)
        fell = any(isinstance(e, Fell) and e.unit.side == "player" for e in outcome.events)
        if not fell and risked < outcome.after.hero.hp:
            costs[plan] = outcome.damage + risked
    return min(costs, key=costs.__getitem__)[0] if costs else None


def least_damage(known: World) -> int:
    """The certain damage of the cheapest turn with no attack in it."""
    return min(forecast(known, plan).damage for plan in _escapes(known))


def _escapes(known: World) -> Iterator[tuple[Command, ...]]:
    yield from ((move,) for move in _steps_and_wait(known))
    for switch in switching.all_switches(known):
        switched = known.copy(known.dice)
        turn.act(switched, switch)
        yield from ((switch, move) for move in _steps_and_wait(switched))


def _steps_and_wait(world: World) -> list[Command]:
    return [*turn.open_steps(world), Wait()]


def what_went_wrong(tr: Translator, before: World, floor: Floor) -> list[Line]:
    """`before` is what the player knew when giving the last command."""
    match safer_command(before):
        case Step(direction):
            told = [message("floor.wrong.step", way=message(f"event.way.{direction}"))]
        case Switch():
            told = [message("floor.wrong.switch")]
        case Wait():
            told = [message("floor.wrong.wait")]
        case _:
            alone = not (before.partner and before.partner.alive)
            told = [message("floor.wrong.alone" if alone else "floor.wrong.cornered")]
    if not floor.turns_to_dusk:
        told.append(message("floor.wrong.night"))
    if unused := [SUPPLIES.noun(item) for item in dict.fromkeys(floor.world.bag)]:
        told.append(message("floor.wrong.unused", items=unused[:4]))
    return [line(" ".join(map(tr.format, told)), "yellow")]
