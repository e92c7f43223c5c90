"""Effects that add things to the map, reveal or hide it, or pay gold."""

from typing import Literal

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Amount, Positive
from mesnada.core.grid import Region
from mesnada.core.message import Message, Noun, message
from mesnada.engine.stats import Modifier
from mesnada.modes.realm import spawning, specs
from mesnada.modes.realm.effects.base import KingdomEffect, PlacingEffect
from mesnada.modes.realm.events import Appeared, TributePaid
from mesnada.modes.realm.pieces import Site
from mesnada.modes.realm.spawning import Place, pick_cell
from mesnada.modes.realm.specs import CHEST, LAIRS, MONSTERS, PORTAL, RUINS, SITES, Level
from mesnada.modes.realm.state import Kingdom


def _describe_place(place: Place) -> Message:
    return message(f"rule.realm.place.{place}")


class Spawn(PlacingEffect, frozen=True, tag="spawn"):
    monsters: specs.Names
    count: Level
    where: Place
    groups: Level = 1
    aim: Literal["march", "rob", "prowl"] = "march"
    boons: tuple[Modifier, ...] = ()

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        origins = [pick_cell(kingdom, self.where, kingdom.free) for _ in range(self.groups)]
        count, kinds = kingdom.scale(self.count), len(self.monsters)
        # With fewer monsters than kinds, start at random so that every kind can appear.
        first = kingdom.event_stream.below(kinds) if count < kinds else 0
        for number in range(count):
            if origin := origins[number % self.groups]:
                kind = self.monsters[(first + number) % kinds]
                if monster := spawning.spawn(kingdom, kind, origin, self.aim, boons=self.boons):
                    monster.event = cause.id

    def check(self, catalog: Catalog) -> None:
        specs.require_known(catalog, MONSTERS, "monsters", self.monsters)

    def describe(self) -> Message:
        changes = [boon.describe() for boon in self.boons]
        return self._message(
            self.aim,
            monsters=specs.monster_nouns(self.monsters),
            where=_describe_place(self.where),
            boons=message("rule.realm.boons", changes=changes) if changes else "",
        )


class AddLair(KingdomEffect, frozen=True, tag="lair"):
    lair: str

    def possible(self, kingdom: Kingdom) -> bool:
        return bool(spawning.plots(kingdom))

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        if cell := pick_cell(kingdom, "afar", spawning.plots(kingdom)):
            lair = spawning.build(kingdom, self.lair, cell)
            lair.event = cause.id
            kingdom.seen |= kingdom.grid.bit(cell)
            kingdom.emit(Appeared(kingdom.noun(lair), cell))
            spawning.spawn_from_lair(kingdom, lair, "keep", kingdom.lair_spec(lair).keepers)

    def check(self, catalog: Catalog) -> None:
        specs.require_known(catalog, LAIRS, "lair", [self.lair])

    def describe(self) -> Message:
        return self._message(lair=LAIRS.noun(self.lair))


class Chests(PlacingEffect, frozen=True, tag="chests"):
    count: Level
    gold: Positive
    where: Place = "anywhere"

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for _ in range(kingdom.scale(self.count)):
            if cell := pick_cell(kingdom, self.where, kingdom.free):
                kingdom.add_site(Site(CHEST, cell, self.gold))

    def describe(self) -> Message:
        return self._message(where=_describe_place(self.where))


def _open_site(kingdom: Kingdom, kind: str, where: Place, cause: Noun, gold: int, xp: int) -> None:
    if cell := pick_cell(kingdom, where, kingdom.free):
        kingdom.add_site(Site(kind, cell, kingdom.scale(gold), kingdom.scale(xp), event=cause.id))
        kingdom.reveal(kingdom.grid.bit(cell))
        kingdom.emit(Appeared(SITES.noun(kind), cell))


class Portals(PlacingEffect, frozen=True, tag="portals"):
    count: specs.SmallCount

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for _ in range(self.count):
            _open_site(kingdom, PORTAL, "castle", cause, gold=0, xp=0)


class Ruins(PlacingEffect, frozen=True, tag="ruins"):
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
        return self._message(self.what)

    def _region(self, kingdom: Kingdom) -> Region:
        return kingdom.site_cells if self.what == "chests" else kingdom.grid.everywhere


class ForgetMap(KingdomEffect, frozen=True, tag="forget_map"):
    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        kingdom.update_fog()
        kingdom.seen = kingdom.in_sight


class Tribute(KingdomEffect, frozen=True, tag="tribute"):
    gold: Positive
    """Paid once for each building."""

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        gold = kingdom.scale(self.gold) * len(kingdom.buildings)
        kingdom.gold += gold
        kingdom.emit(TributePaid(gold))
