"""Explains each new thing as it comes, under the board, and lists them all for the help."""

from mesnada.catalog.translator import Translator
from mesnada.modes.flight.game import Flight
from mesnada.modes.flight.pickups import PICKUPS
from mesnada.modes.flight.specs import AIRCRAFT, AircraftSpec, scoring_kinds
from mesnada.ui.flight import perks
from mesnada.ui.text import Line, Lines, Span, line
from mesnada.ui.views import figure

_TURNS_SHOWN = 10


def guide(tr: Translator, flight: Flight) -> Lines:
    """The perks on the first turn. Later, the newest thing that the phase has brought."""
    sky, progress = flight.sky, flight.progress
    if flight.turn == 1 and sky.perks:
        return perks.rules(tr, sky)
    unmet = set(flight.rules.debuts(progress.phase)).difference(progress.downed)
    for enemy in reversed(sky.enemies):
        if enemy.kind in unmet and flight.turn - enemy.since <= _TURNS_SHOWN:
            return [_enemy_line(tr, sky.spec(enemy))]
    if sky.level == 1 and not progress.close_points:
        return [line(_close_kills(tr, flight), "yellow")]
    return ()


def reference(tr: Translator, flight: Flight) -> Lines:
    """The bonus, every enemy and every pickup."""
    aircraft = flight.catalog[AIRCRAFT]
    enemies = [_enemy_line(tr, aircraft[kind]) for kind in scoring_kinds(flight.catalog)]
    pickups: list[Line] = [
        [
            figure(spec),
            Span(f" {tr.format(PICKUPS.noun(spec.id))}: ", "bold"),
            Span(tr.format(spec.prize.describe())),
        ]
        for spec in flight.catalog[PICKUPS].values()
    ]
    return [*enemies, (), line(_close_kills(tr, flight)), *pickups]


def _enemy_line(tr: Translator, spec: AircraftSpec) -> Line:
    name = tr("flight.help_enemy", craft=AIRCRAFT.noun(spec.id), hp=spec.hp, points=spec.points)
    advice = tr.find(f"{AIRCRAFT.name}.{spec.id}.description") or ""
    return [figure(spec), Span(f" {name} ", "bold"), Span(tr.format(advice))]


def _close_kills(tr: Translator, flight: Flight) -> str:
    rules = flight.rules
    within, most = rules.close_kills.within, 1 + rules.close_kills.longest_streak
    return tr("flight.close_kills", phase=len(rules.waves) + 1, within=within, most=most)
