"""Forecasts in words: what happens if you stay, switch, step or strike."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from mesnada.catalog.translator import Translator
from mesnada.core.grid import SIDES, Direction
from mesnada.core.message import Noun
from mesnada.engine.commands import Command
from mesnada.engine.events import Event, Fell, Hit, Hurt
from mesnada.engine.units import UnitRef
from mesnada.modes.floor import events, turn
from mesnada.modes.floor.actors import noun_of
from mesnada.modes.floor.forecast import Forecast, forecast
from mesnada.modes.floor.specs.grounds import GROUNDS
from mesnada.modes.floor.state import World
from mesnada.ui.narration import BAD, GOOD
from mesnada.ui.text import Line, Span, joined, line

ARROWS = dict(zip(SIDES, "^v<>", strict=True))
_RISK = "yellow"
_PERK = "bright_magenta"


@lru_cache(maxsize=16)
def foresee(known: World, *commands: Command) -> Forecast:
    """`forecast`, kept so that the panel and the warning before a move share the work."""
    return forecast(known, commands)


def at_worst(known: World, command: Command) -> Forecast:
    """The forecast of a command whose attack, if it can miss, does."""
    outcome = foresee(known, command)
    return forecast(known, [command], "miss") if outcome.rolled else outcome


def may_fall(outcome: Forecast) -> bool:
    """Whether the turn's quick attacks would fell the hero, if they all hit."""
    return 0 < outcome.after.hero.hp <= sum(risk.damage for risk in outcome.risks)


def _noun(who: UnitRef) -> Noun:
    return noun_of(who.kind, who.side)


def lines_of(tr: Translator, outcome: Forecast, most_good: int = 9) -> list[Line]:
    """The harm that is certain, then what is only a chance, then some of the good news.

    The perks that act are named only where that pushes no news out.
    """
    sentences = [each for event in outcome.events if (each := _sentence(tr, event))]
    if len({each for each in sentences if BAD not in each.style}) > most_good:
        sentences = [each for each in sentences if each.style != _PERK]
    harm = [line(*each) for each in sentences if BAD in each.style]
    good = [
        line(text if count == 1 or style == _PERK else f"{text} x{count}", style)
        for (text, style), count in Counter(sentences).items()
        if BAD not in style
    ]
    if len(good) > most_good > 1:  # The first is the attack itself, and the last what it leads to.
        good = [good[0], *good[1 - most_good :]]
    risks = [
        line(tr("floor.will.risk", foe=_noun(attacker), chance=chance, damage=damage), _RISK)
        for attacker, chance, damage in outcome.risks
    ]
    if may_fall(outcome):
        hero = noun_of(outcome.after.hero.kind, "player")
        risks.append(line(tr("floor.will.may_fall", hero=hero), f"bold {BAD}"))
    safe = [] if harm or risks else [line(tr("floor.will.nothing"), GOOD)]
    return [*harm, *risks, *(good[-most_good:] if most_good and good else safe)]


def _sentence(tr: Translator, event: Event) -> Span | None:
    match event:
        case Hit(attacker, target, damage, left) if attacker == target:
            kind = "self_hit" if left else "self_kill"
            return Span(tr(f"floor.will.{kind}", foe=_noun(target), damage=damage), GOOD)
        case Hit(attacker, target, damage, left):
            return _wound(tr, _noun(attacker), target, damage, left, attacker.side == "player")
        case Hurt(target, cause, damage, left):
            return _wound(tr, cause, target, damage, left, by_hero=False)
        case events.Swallowed(unit, ground):
            text = tr("floor.will.swallow", unit=_noun(unit), ground=GROUNDS.noun(ground))
            return Span(text, BAD if unit.side == "player" else GOOD)
        case Fell(unit) if unit.side == "player":
            return Span(tr("floor.will.fall", hero=_noun(unit)), f"bold {BAD}")
        case events.Dodged(attacker) | events.Guarded(attacker):
            return Span(tr(f"floor.will.{event.kind}", foe=_noun(attacker)), GOOD)
        case events.Triggered(perk):
            return Span(tr("event.floor.perk", perk=perk), _PERK)
        case events.Changed(unit, "stunned" | "webbed" | "sleeps" | "falters" as how):
            text = tr(f"floor.will.{how}", unit=_noun(unit))
            return Span(text, BAD if unit.side == "player" else GOOD)
    return None


def _wound(
    tr: Translator, source: Noun, target: UnitRef, damage: int, left: int, by_hero: bool
) -> Span:
    if target.side == "player":
        return Span(tr("floor.will.hurt_you", source=source, damage=damage), BAD)
    kind = ("you_" if by_hero else "") + ("hit" if left else "kill")
    return Span(tr(f"floor.will.{kind}", source=source, foe=_noun(target), damage=damage), GOOD)


def of_commands(tr: Translator, known: World, commands: Sequence[Command]) -> list[Line]:
    """An aimed move's forecast. Where the hero's attack can miss, it gives both ways."""
    outcome = foresee(known, *commands)
    if not outcome.rolled:
        return [joined(lines_of(tr, outcome), " ")]
    chance, missed = min(100, known.hero.stats.accuracy), forecast(known, commands, "miss")
    return [
        joined([line(tr("floor.will.if_hit", chance=chance), "bold"), *lines_of(tr, outcome)], " "),
        joined([line(tr("floor.will.if_miss"), "bold"), *lines_of(tr, missed, 0)], " "),
    ]


def of_steps(known: World) -> dict[Direction, Forecast]:
    """The forecast of each step that is not an attack."""
    return {step.direction: foresee(known, step) for step in turn.open_steps(known)}


def step_row(tr: Translator, known: World) -> Line:
    """Each step's arrow with its certain damage, and a `?` where a quick attack may come."""
    parts: list[Line] = []
    for way, outcome in of_steps(known).items():
        text = f"{outcome.damage or ''}{'?' if outcome.risks else ''}" or "0"
        style = BAD if outcome.damage else _RISK if outcome.risks else GOOD
        parts.append([Span(f"{ARROWS[way]} ", "bold cyan"), Span(text, style)])
    return joined(parts)
