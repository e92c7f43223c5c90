"""Random events, from their content type to their end, and the goods and answers made like them."""

from collections.abc import Iterator
from typing import Annotated, Literal

import msgspec

from mesnada.catalog.content import Catalog, Kind, Spec, check_each
from mesnada.catalog.fields import Amount, Positive
from mesnada.core.dice import weighted_choice
from mesnada.core.errors import Invalid
from mesnada.core.message import Message, Noun, message
from mesnada.modes.realm.effects import land, threats, units
from mesnada.modes.realm.effects.base import KingdomEffect, apply_effects
from mesnada.modes.realm.events import EffectPicked, EventEnded, EventStarted
from mesnada.modes.realm.laws import Aura, LawChange, Laws, amend_laws
from mesnada.modes.realm.pace import Pace, ticks_to_turns
from mesnada.modes.realm.pieces import ActiveEvent, Threat
from mesnada.modes.realm.specs import BUILDINGS, MONSTERS, Names, SmallCount, require_known
from mesnada.modes.realm.state import Kingdom

Family = Literal["threat", "benefit", "instant", "structure"]

SimpleEffect = (
    (land.Spawn | land.AddLair | land.Chests | land.Portals | land.Ruins | land.Reveal)
    | (land.ForgetMap | land.Tribute | units.HealOrHarm | units.Restore | units.Empower)
    | (units.Join | units.Betray | units.Desert | units.Clone | units.Scatter)
    | (units.ChangeGear | units.BestGear | units.Potions | units.Teach | units.ForgetSkills)
    | (units.ShuffleStats | units.ShuffleLevels | units.Trade | threats.Recall | threats.Train)
)
AnswerEffect = SimpleEffect | threats.Disperse | threats.Unmask | threats.Pardon | threats.Undermine


class OneOf(KingdomEffect, frozen=True, tag="one_of"):
    """Apply one of `deeds` (content's word for effects), picked among those possible now."""

    deeds: Annotated[tuple[SimpleEffect, ...], msgspec.Meta(min_length=1)]

    def possible(self, kingdom: Kingdom) -> bool:
        return any(deed.possible(kingdom) for deed in self.deeds)

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        deed = kingdom.event_stream.pick([deed for deed in self.deeds if deed.possible(kingdom)])
        event = kingdom.catalog[EVENTS][cause.id]
        kingdom.emit(EffectPicked(event.id, event.alternatives.index(deed)))
        deed.apply(kingdom, cause)

    def check(self, catalog: Catalog) -> None:
        check_each(catalog, "deeds", self.deeds)

    def describe(self) -> Message:
        return self._message(count=len(self.deeds))


class Wheel(KingdomEffect, frozen=True, tag="wheel"):
    """Start a random threat or a random benefit, with equal odds."""

    def possible(self, kingdom: Kingdom) -> bool:
        return bool(self._events_by_family(kingdom))

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        family = kingdom.event_stream.pick(self._events_by_family(kingdom))
        if event := weighted_choice(kingdom.event_stream, family):
            start_event(kingdom, event)

    def _events_by_family(self, kingdom: Kingdom) -> list[list["EventSpec"]]:
        # Events with a wheel of their own are left out, or this could recurse for ever.
        others = (e for e in kingdom.catalog[EVENTS].values() if self not in (*e.start, *e.repeat))
        events = [event for event in others if event.weight and event.can_fire(kingdom)]
        families = ([e for e in events if e.family == family] for family in ("threat", "benefit"))
        return [family for family in families if family]


class EventSpec(Spec, frozen=True, kw_only=True):
    """A random event: what it does at its start, repeatedly, and while it lasts."""

    family: Family
    structure: bool = False
    """Whether it leaves something standing on the map, as some threats do too."""
    ticks: Amount = 0
    """How long it lasts, at `TICKS_A_TURN` ticks a turn."""
    weight: Amount = 1
    start: tuple[SimpleEffect | OneOf | Wheel, ...] = ()
    repeat: tuple[SimpleEffect, ...] = ()
    every: Positive = 1
    """Turns from one repeat to the next."""
    auras: tuple[Aura, ...] = ()
    laws: tuple[LawChange, ...] = ()
    raises: str | None = None
    """The monster that the fallen rise as while it lasts."""
    sells: tuple[str, ...] = ()
    """The rare goods on sale while it lasts."""
    needs_adventurers: SmallCount = 0
    needs_building: tuple[str, ...] = ()
    """The kingdom must have at least one of these."""

    @property
    def turns(self) -> int:
        return ticks_to_turns(self.ticks)

    @property
    def alternatives(self) -> list[SimpleEffect]:
        return [deed for part in self.start if isinstance(part, OneOf) for deed in part.deeds]

    def can_fire(self, kingdom: Kingdom) -> bool:
        """Whether the event is inactive, has what it needs, and would have some effect now."""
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
    """Something that the player can buy."""

    price: Amount
    shop: str | None = None
    """The building that sells it. Goods with no shop are rare: an event sells them, once each."""
    deeds: Annotated[tuple[SimpleEffect, ...], msgspec.Meta(min_length=1)]

    def check(self, catalog: Catalog) -> None:
        require_known(catalog, BUILDINGS, "shop", [self.shop])
        check_each(catalog, "deeds", self.deeds)

    def describe(self) -> list[Message]:
        return [deed.describe() for deed in self.deeds]


class AnswerSpec(Spec, frozen=True, kw_only=True):
    """A way to meet some threats. Its price is gold, or one of its own deeds, auras and laws."""

    to: Names
    price: Amount = 0
    needs: str | None = None
    """A building."""
    ends: bool = False
    """Whether it ends the event."""
    deeds: tuple[AnswerEffect, ...] = ()
    turns: Amount = 0
    """How long its auras and laws hold, and those who join stay."""
    auras: tuple[Aura, ...] = ()
    laws: tuple[LawChange, ...] = ()

    def check(self, catalog: Catalog) -> None:
        require_known(catalog, EVENTS, "to", self.to)
        require_known(catalog, BUILDINGS, "needs", [self.needs])
        check_each(catalog, "deeds", self.deeds)
        check_each(catalog, "auras", self.auras)
        if (self.auras or self.laws) and not self.turns:
            raise Invalid("turns", message("fault.realm.needs_turns"))
        if not (self.ends or self.deeds or self.auras or self.laws):
            raise Invalid("deeds", message("fault.realm.idle_answer"))

    def describe(self) -> list[Message]:
        facts = [message("rule.realm.ends")] if self.ends else []
        facts += [part.describe() for part in (*self.deeds, *self.auras, *self.laws)]
        if self.turns:
            facts.append(message("rule.realm.lasts", turns=self.turns))
        if self.needs:
            facts.append(message("rule.realm.needs", building=BUILDINGS.noun(self.needs)))
        return facts


EVENTS = Kind("events", EventSpec)
GOODS = Kind("goods", GoodsSpec)
ANSWERS = Kind("answers", AnswerSpec)


def answers_to(catalog: Catalog, event_id: str) -> list[AnswerSpec]:
    return [answer for answer in catalog[ANSWERS].values() if event_id in answer.to]


def candidates(kingdom: Kingdom) -> Iterator[EventSpec]:
    return (event for event in kingdom.catalog[EVENTS].values() if event.can_fire(kingdom))


def start_event(kingdom: Kingdom, event: EventSpec) -> None:
    """Start an event. If it is already active, its timer restarts and nothing stacks."""
    kingdom.last_event = kingdom.turn
    kingdom.emit(EventStarted(event.id))
    if answers_to(kingdom.catalog, event.id):
        kingdom.threats.pop(event.id, None)  # So that it goes last, as the latest.
        kingdom.threats[event.id] = Threat(event.id, event.turns or kingdom.rules.answer_turns)
    if event.turns:
        kingdom.active[event.id] = ActiveEvent(event.id, event.turns)
    apply_active_events(kingdom)
    apply_effects(kingdom, event.start, EVENTS.noun(event.id))


def update_events(kingdom: Kingdom, pace: Pace | None) -> None:
    """Age the active events, then maybe start one. In this order, a new one loses no turn."""
    for active in list(kingdom.active.values()):
        event = kingdom.catalog[EVENTS][active.id]
        active.turns -= 1
        if (event.turns - active.turns) % event.every == 0:
            apply_effects(kingdom, event.repeat, EVENTS.noun(event.id))
        if active.turns <= 0:
            end_event(kingdom, event)
    for threat in list(kingdom.threats.values()):
        threat.turns -= 1
        if threat.turns <= 0:
            del kingdom.threats[threat.id]
            _dismiss_guests(kingdom, threat.id)
            apply_active_events(kingdom)
    last = kingdom.last_event
    if pace and (drawn := pace.draw(kingdom.dice, kingdom.turn, last, candidates(kingdom))):
        start_event(kingdom, drawn)


def apply_active_events(kingdom: Kingdom) -> None:
    """Rebuild auras and laws from the events and answers in force, so that none leaves a trace."""
    events = [kingdom.catalog[EVENTS][event_id] for event_id in kingdom.active]
    given = [kingdom.catalog[ANSWERS][t.answer] for t in kingdom.threats.values() if t.answer]
    in_force: list[EventSpec | AnswerSpec] = [*events, *given]
    kingdom.auras = tuple(aura for each in in_force for aura in each.auras)
    kingdom.laws = amend_laws(Laws(kingdom.rules.tax), (law for e in in_force for law in e.laws))
    kingdom.raises = next((event.raises for event in events if event.raises), None)
    for piece in kingdom.pieces:
        kingdom.update_stats(piece)


def end_event(kingdom: Kingdom, event: EventSpec) -> None:
    del kingdom.active[event.id]
    kingdom.emit(EventEnded(event.id))
    _dismiss_guests(kingdom, event.id)
    for site in [site for site in kingdom.sites.values() if site.event == event.id]:
        kingdom.remove_site(site)
    apply_active_events(kingdom)


def _dismiss_guests(kingdom: Kingdom, event_id: str) -> None:
    """Send away those who came with an event or its answer, once both are over."""
    if not kingdom.in_force(event_id):
        for guest in [each for each in kingdom.adventurers if each.event == event_id]:
            units.dismiss(kingdom, guest)
