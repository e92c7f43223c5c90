"""A player's profile: gold, heroes, items, options and records."""

from typing import Annotated, Any

import msgspec

from mesnada.catalog.content import Catalog, Kind, Spec
from mesnada.catalog.fields import Data, Positive
from mesnada.core.errors import Invalid, Refusal
from mesnada.core.limits import LARGEST_FIGURE, MAX_GOLD
from mesnada.core.message import message
from mesnada.engine.stats import Modifier, Stats, apply_modifiers
from mesnada.modes.battle.specs import HEROES, ITEMS, UPGRADES, UpgradeSpec, rules_of
from mesnada.player.names import read_name
from mesnada.player.records import ModeRecords, Record
from mesnada.player.slots import Slots


def max_purchases(upgrade: UpgradeSpec) -> int:
    """How often one hero can buy an upgrade before its total passes the size limit."""
    return LARGEST_FIGURE // max(1, abs(upgrade.modifier.add), abs(upgrade.modifier.percent))


class Hero(msgspec.Struct, forbid_unknown_fields=True):
    kind: str
    upgrades: dict[str, Positive] = {}
    """How many times each upgrade was bought."""

    def modifiers(self, catalog: Catalog) -> tuple[Modifier, ...]:
        upgrades = catalog[UPGRADES]
        # Capped, because a pack may have made an upgrade stronger since it was bought.
        return tuple(
            upgrades[name].modifier.times(min(count, max_purchases(upgrades[name])))
            for name, count in self.upgrades.items()
        )

    def stats(self, catalog: Catalog) -> Stats:
        return apply_modifiers(catalog[HEROES][self.kind].stats, self.modifiers(catalog))


class Options(msgspec.Struct, forbid_unknown_fields=True):
    language: str | None = None
    animations: bool = True
    screen_reader: bool = False
    mouse: bool = True


class StoredProfile(Data, frozen=True, kw_only=True):
    """A profile as a save file holds it."""

    name: str
    gold: Annotated[int, msgspec.Meta(ge=0, le=MAX_GOLD)] = 0
    funded: bool = False
    throwaway: bool = False
    heroes: tuple[Hero, ...] = ()
    items: tuple[str, ...] = ()
    options: Options = msgspec.field(default_factory=Options)
    records: dict[str, ModeRecords] = msgspec.field(default_factory=dict)
    marked_records: dict[str, ModeRecords] = msgspec.field(default_factory=dict)
    seen: tuple[str, ...] = ()


class Profile:
    def __init__(self, catalog: Catalog, stored: StoredProfile) -> None:
        """Raises `Invalid` if the stored profile is impossible under the catalog's rules."""
        rules = rules_of(catalog)
        _check(catalog, stored)
        self.catalog = catalog
        self.name = _checked_name(stored)
        self.gold = stored.gold
        self.funded = stored.funded
        """Whether the starting gold has been paid."""
        self.throwaway = stored.throwaway
        """Made for a scenario, so the next scenario may replace it."""
        self.heroes = Slots(rules.hero_slots, stored.heroes)
        self.items = Slots(rules.item_slots, stored.items)
        self.options = stored.options
        self.records = stored.records
        self.marked_records = stored.marked_records
        self.seen = set(stored.seen)
        """What the player has already met or been shown, such as `help.battle`."""

    def hero(self, kind: str) -> Hero | None:
        return next((hero for hero in self.heroes if hero.kind == kind), None)

    def owned_hero(self, kind: str) -> Hero:
        if hero := self.hero(kind):
            return hero
        raise Refusal("not_owned", thing=HEROES.noun(kind))

    def fund(self) -> int:
        """Pay the starting gold, the first time only. Returns what was paid."""
        paid = 0 if self.funded else rules_of(self.catalog).starting_gold
        self.gold += paid
        self.funded = True
        return paid

    def add_record(self, mode_id: str, record: Record) -> int | None:
        """Count a finished game. Returns its place among those marked, or unmarked, like it."""
        tallies = self.marked_records if record.marks else self.records
        return tallies.setdefault(mode_id, ModeRecords()).add(record)

    def stored(self) -> StoredProfile:
        return StoredProfile(
            name=self.name,
            gold=self.gold,
            funded=self.funded,
            throwaway=self.throwaway,
            heroes=tuple(self.heroes),
            items=tuple(self.items),
            options=self.options,
            records=self.records,
            marked_records=self.marked_records,
            seen=tuple(sorted(self.seen)),
        )

    def describe(self) -> dict[str, Any]:
        """The profile as scripts and programs see it."""
        heroes = [(hero.kind, hero.stats(self.catalog)) for hero in self.heroes]
        return {
            "name": self.name,
            "gold": self.gold,
            "items": list(self.items),
            "heroes": [
                {"kind": kind, "max_hp": stats.max_hp, "damage": stats.damage, "move": stats.move}
                for kind, stats in heroes
            ],
        }


def _checked_name(stored: StoredProfile) -> str:
    try:
        return read_name(stored.name)
    except Refusal as refusal:
        raise Invalid("name", refusal.reason) from None


def _check(catalog: Catalog, stored: StoredProfile) -> None:
    rules = rules_of(catalog)
    kinds = [hero.kind for hero in stored.heroes]
    if len(set(kinds)) < len(kinds):
        raise Invalid("heroes", message("fault.impossible"))
    _check_owned(catalog, HEROES, kinds, rules.hero_slots)
    _check_owned(catalog, ITEMS, list(stored.items), rules.item_slots)
    for hero in stored.heroes:
        _check_owned(catalog, UPGRADES, list(hero.upgrades), len(catalog[UPGRADES]))


def _check_owned(catalog: Catalog, kind: Kind[Spec], owned: list[str], limit: int) -> None:
    catalog.require(kind, kind.name, *owned)
    if len(owned) > limit:
        raise Invalid(kind.name, message("fault.too_many", limit=limit, got=len(owned)))
