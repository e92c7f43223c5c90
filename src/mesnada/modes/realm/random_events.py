"""Events and goods as content, and an event's life from its start to its end."""

from collections.abc import Iterator
from typing import Annotated, Literal

import msgspec

from mesnada.catalog.content import Catalog, Kind, Spec, check_each
from mesnada.catalog.fields import Amount, Positive
from mesnada.core.dice import by_weight
from mesnada.core.errors import Invalid
from mesnada.core.message import Message, Noun, message
from mesnada.modes.realm.effects import land, people
from mesnada.modes.realm.effects.base import KingdomEffect, perform
from mesnada.modes.realm.events import Befell, Fortune, FortuneOver
from mesnada.modes.realm.laws import Aura, Decree, Laws, decreed
from mesnada.modes.realm.pace import Pace, in_turns
from mesnada.modes.realm.pieces import Active
from mesnada.modes.realm.specs import BUILDINGS, MONSTERS, Few, require_known
from mesnada.modes.realm.state import Kingdom

Family = Literal["threat", "benefit", "instant", "structure"]

PlainDeed = (
    (land.Spawn | land.RaiseLair | land.Chests | land.Portals | land.Ruins | land.Reveal)
    | (land.ForgetMap | land.Tribute | people.Touch | people.Restore | people.Empower)
    | (people.Join | people.Betray | people.Desert | people.Clone | people.Scatter)
    | (people.Regear | people.BestGear | people.Potions | people.Teach | people.ForgetSkills)
    | (people.DealStats | people.DealLevels | people.Trade)
)


class OneOf(KingdomEffect, frozen=True, tag="one_of"):
    deeds: Annotated[tuple[PlainDeed, ...], msgspec.Meta(min_length=1)]

    def possible(self, kingdom: Kingdom) -> bool:
        return any(deed.possible(kingdom) for deed in self.deeds)

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        deed = kingdom.event_stream.pick([deed for deed in self.deeds if deed.possible(kingdom)])
        kingdom.emit(Befell(cause.id, kingdom.catalog[EVENTS][cause.id].alternatives.index(deed)))
        deed.apply(kingdom, cause)

    def check(self, catalog: Catalog) -> None:
        check_each(catalog, "deeds", self.deeds)

    def describe(self) -> Message:
        return self._sentence(count=len(self.deeds))


class Wheel(KingdomEffect, frozen=True, tag="wheel"):
    """Fires a threat or a benefit, evens."""

    def possible(self, kingdom: Kingdom) -> bool:
        return bool(self._sides(kingdom))

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        if event := by_weight(
            kingdom.event_stream, kingdom.event_stream.pick(self._sides(kingdom))
        ):
            begin(kingdom, event)

    def _sides(self, kingdom: Kingdom) -> list[list["EventSpec"]]:
        # No wheel lands on another, which could spin for ever.
        events = [
            event
            for event in kingdom.catalog[EVENTS].values()
            if event.weight and self not in (*event.start, *event.repeat) and event.fits(kingdom)
        ]
        sides = ([e for e in events if e.family == family] for family in ("threat", "benefit"))
        return [side for side in sides if side]


class EventSpec(Spec, frozen=True, kw_only=True):
    family: Family
    structure: bool = False
    """Whether it leaves something standing on the map, as some threats do too."""
    ticks: Amount = 0
    weight: Amount = 1
    start: tuple[PlainDeed | OneOf | Wheel, ...] = ()
    repeat: tuple[PlainDeed, ...] = ()
    every: Positive = 1
    """Turns from one repeat to the next."""
    auras: tuple[Aura, ...] = ()
    laws: tuple[Decree, ...] = ()
    raises: str | None = None
    sells: tuple[str, ...] = ()
    needs_adventurers: Few = 0
    needs_building: tuple[str, ...] = ()
    """Any one of these."""

    @property
    def turns(self) -> int:
        return in_turns(self.ticks)

    @property
    def alternatives(self) -> list[PlainDeed]:
        return [deed for part in self.start if isinstance(part, OneOf) for deed in part.deeds]

    def fits(self, kingdom: Kingdom) -> bool:
        """Whether it could do anything just now."""
        built = (each.kind in self.needs_building for each in kingdom.buildings.values())
        if self.id in kingdom.active or (self.needs_building and not any(built)):
            return False
        return len(kingdom.adventurers) >= self.needs_adventurers and (
            bool(self.laws or self.raises or self.sells)
            or any(deed.possible(kingdom) for deed in (*self.start, *self.repeat))
            or any(aura.covers(piece) for aura in self.auras for piece in kingdom.pieces)
        )

    def check(self, catalog: Catalog) -> None:
        for key in ("start", "repeat", "auras"):
            check_each(catalog, key, getattr(self, key))
        require_known(catalog, MONSTERS, "raises", [self.raises])
        require_known(catalog, GOODS, "sells", self.sells)
        require_known(catalog, BUILDINGS, "needs_building", self.needs_building)
        lasting = self.repeat or self.auras or self.laws or self.raises or self.sells
        if lasting and not self.ticks:
            raise Invalid("ticks", message("fault.realm.needs_ticks"))
        if not (lasting or self.start):
            raise Invalid("start", message("fault.realm.does_nothing"))

    def describe(self) -> list[Message]:
        facts = [part.describe() for part in (*self.auras, *self.laws, *self.start)]
        for deed in self.repeat:
            facts.append(message("rule.realm.repeat", every=self.every, deed=deed.describe()))
        if self.raises:
            facts.append(message("rule.realm.raises", monster=MONSTERS.noun(self.raises)))
        if self.sells:
            facts.append(message("rule.realm.on_sale", goods=list(map(GOODS.noun, self.sells))))
        return facts


class GoodsSpec(Spec, frozen=True, kw_only=True):
    """Something that the crown can buy."""

    price: Amount
    shop: str | None = None
    """The building that sells it. With none it is rare: an event sells it, and only once."""
    deeds: Annotated[tuple[PlainDeed, ...], msgspec.Meta(min_length=1)]

    def check(self, catalog: Catalog) -> None:
        require_known(catalog, BUILDINGS, "shop", [self.shop])
        check_each(catalog, "deeds", self.deeds)

    def describe(self) -> list[Message]:
        return [deed.describe() for deed in self.deeds]


EVENTS = Kind("events", EventSpec)
GOODS = Kind("goods", GoodsSpec)


def candidates(kingdom: Kingdom) -> Iterator[EventSpec]:
    return (event for event in kingdom.catalog[EVENTS].values() if event.fits(kingdom))


def begin(kingdom: Kingdom, event: EventSpec) -> None:
    """An event that is active already starts its time anew, and its modifiers do not stack."""
    kingdom.last_event = kingdom.turn
    kingdom.emit(Fortune(event.id))
    if event.turns:
        kingdom.active[event.id] = Active(event.id, event.turns)
        reckon(kingdom)
    perform(kingdom, event.start, EVENTS.noun(event.id))


def pass_turn(kingdom: Kingdom, pace: Pace | None) -> None:
    """Age the active events, then draw. A new one leaves the ruler all its turns to answer it."""
    for active in list(kingdom.active.values()):
        event = kingdom.catalog[EVENTS][active.id]
        active.turns -= 1
        if (event.turns - active.turns) % event.every == 0:
            perform(kingdom, event.repeat, EVENTS.noun(event.id))
        if active.turns <= 0:
            _end(kingdom, event)
    last = kingdom.last_event
    if pace and (drawn := pace.draw(kingdom.dice, kingdom.turn, last, candidates(kingdom))):
        begin(kingdom, drawn)


def reckon(kingdom: Kingdom) -> None:
    """Work out all that the active events change from those events alone, so nothing lingers."""
    events = [kingdom.catalog[EVENTS][event_id] for event_id in kingdom.active]
    kingdom.auras = tuple(aura for event in events for aura in event.auras)
    kingdom.laws = decreed(Laws(kingdom.rules.tax), (law for e in events for law in e.laws))
    kingdom.raises = next((event.raises for event in events if event.raises), None)
    for piece in kingdom.pieces:
        kingdom.refresh(piece)


def _end(kingdom: Kingdom, event: EventSpec) -> None:
    del kingdom.active[event.id]
    kingdom.emit(FortuneOver(event.id))
    for guest in [each for each in kingdom.adventurers if each.event == event.id]:
        people.dismiss(kingdom, guest)
    for site in [site for site in kingdom.sites.values() if site.event == event.id]:
        kingdom.remove_site(site)
    reckon(kingdom)
