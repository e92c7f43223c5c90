"""Deeds that bring things onto the map, or change what is known of it."""

from typing import Literal

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Amount, Positive
from mesnada.core.grid import Cell, Region
from mesnada.core.message import Message, Noun, message
from mesnada.engine.stats import Modifier
from mesnada.modes.realm import spawning, specs
from mesnada.modes.realm.effects.base import KingdomEffect
from mesnada.modes.realm.events import Appeared, Windfall
from mesnada.modes.realm.pieces import Site
from mesnada.modes.realm.specs import CHEST, LAIRS, MONSTERS, PORTAL, RUINS, SITES, Few, Level
from mesnada.modes.realm.state import Kingdom
from mesnada.modes.realm.turn import breed

Place = Literal["edges", "castle", "outskirts", "afar", "anywhere"]

_RINGS: dict[Place, tuple[int, int]] = {"castle": (3, 6), "outskirts": (5, 10), "afar": (12, 18)}
"""How far from the castle each place begins and ends."""


def spot(kingdom: Kingdom, place: Place, room: Region) -> Cell | None:
    """A random cell of a place. On a map too small to have such a place, any cell will do."""
    chart, wanted = kingdom.chart, room
    if place == "edges":
        wanted = chart.rim
    elif place in _RINGS:
        inner, outer = (chart.disc(kingdom.castle.at, radius) for radius in _RINGS[place])
        wanted = outer & ~inner & ~kingdom.keep_clear_of(kingdom.lairs.values())
    return chart.any_of(room & wanted or room, kingdom.event_stream)


def _where(place: Place) -> Message:
    return message(f"rule.realm.place.{place}")


class _Placing(KingdomEffect, frozen=True):
    def possible(self, kingdom: Kingdom) -> bool:
        return bool(kingdom.free)


class Spawn(_Placing, frozen=True, tag="spawn"):
    monsters: specs.Names
    count: Level
    where: Place
    groups: Level = 1
    aim: Literal["march", "rob", "prowl"] = "march"
    boons: tuple[Modifier, ...] = ()

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        gates = [spot(kingdom, self.where, kingdom.free) for _ in range(self.groups)]
        count, kinds = kingdom.intense(self.count), len(self.monsters)
        # A band too small for one of each must not always leave the same ones out.
        first = kingdom.event_stream.below(kinds) if count < kinds else 0
        for number in range(count):
            if gate := gates[number % self.groups]:
                kind = self.monsters[(first + number) % kinds]
                spawning.spawn(kingdom, kind, gate, self.aim, boons=self.boons)

    def check(self, catalog: Catalog) -> None:
        specs.require_known(catalog, MONSTERS, "monsters", self.monsters)

    def describe(self) -> Message:
        changes = [boon.describe() for boon in self.boons]
        return self._sentence(
            self.aim,
            monsters=specs.monster_nouns(self.monsters),
            where=_where(self.where),
            boons=message("rule.realm.boons", changes=changes) if changes else "",
        )


class RaiseLair(KingdomEffect, frozen=True, tag="lair"):
    lair: str

    def possible(self, kingdom: Kingdom) -> bool:
        return bool(spawning.plots(kingdom))

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        if cell := spot(kingdom, "afar", spawning.plots(kingdom)):
            lair = spawning.erect(kingdom, self.lair, cell)
            lair.event = cause.id
            kingdom.seen |= kingdom.chart.bit(cell)
            kingdom.emit(Appeared(kingdom.noun(lair), cell))
            for _ in range(kingdom.den(lair).keepers):
                breed(kingdom, lair, "keep")

    def check(self, catalog: Catalog) -> None:
        specs.require_known(catalog, LAIRS, "lair", [self.lair])

    def describe(self) -> Message:
        return self._sentence(lair=LAIRS.noun(self.lair))


class Chests(_Placing, frozen=True, tag="chests"):
    count: Level
    gold: Positive
    where: Place = "anywhere"

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for _ in range(kingdom.intense(self.count)):
            if cell := spot(kingdom, self.where, kingdom.free):
                kingdom.add_site(Site(CHEST, cell, self.gold))

    def describe(self) -> Message:
        return self._sentence(where=_where(self.where))


def _open_site(kingdom: Kingdom, kind: str, where: Place, cause: Noun, *prizes: int) -> None:
    if cell := spot(kingdom, where, kingdom.free):
        gold, xp = map(kingdom.intense, prizes or (0, 0))
        kingdom.add_site(Site(kind, cell, gold, xp, event=cause.id))
        kingdom.reveal(kingdom.chart.bit(cell))
        kingdom.emit(Appeared(SITES.noun(kind), cell))


class Portals(_Placing, frozen=True, tag="portals"):
    count: Few

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for _ in range(self.count):
            _open_site(kingdom, PORTAL, "castle", cause)


class Ruins(_Placing, frozen=True, tag="ruins"):
    gold: Amount
    xp: Amount

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        _open_site(kingdom, RUINS, "outskirts", cause, self.gold, self.xp)


class Reveal(KingdomEffect, frozen=True, tag="reveal"):
    what: Literal["chests", "map"]

    def possible(self, kingdom: Kingdom) -> bool:
        return bool(self._region(kingdom) & ~kingdom.seen)

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        kingdom.reveal(self._region(kingdom))

    def describe(self) -> Message:
        return self._sentence(self.what)

    def _region(self, kingdom: Kingdom) -> Region:
        return kingdom.sited if self.what == "chests" else kingdom.chart.everywhere


class ForgetMap(KingdomEffect, frozen=True, tag="forget_map"):
    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        kingdom.survey()
        kingdom.seen = kingdom.in_sight


class Tribute(KingdomEffect, frozen=True, tag="tribute"):
    gold: Positive
    """For each building."""

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        gold = kingdom.intense(self.gold) * len(kingdom.buildings)
        kingdom.gold += gold
        kingdom.emit(Windfall(gold))
