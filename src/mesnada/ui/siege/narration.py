"""Turns a siege's events into lines for the message log."""

from collections.abc import Callable, Mapping, Sequence

from mesnada.catalog.content import Catalog
from mesnada.catalog.translator import Translator
from mesnada.core.grid import Cell
from mesnada.core.message import Message, Noun, message
from mesnada.engine.combat import events as fight
from mesnada.engine.combat.crafting import (
    MATERIALS,
    STRUCTURES,
    describe_find,
    ware_noun,
)
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.combat.statuses import STATUSES
from mesnada.engine.events import Event, Fell, Healed, Hit, Hurt, ItemUsed, Missed
from mesnada.engine.units import UnitRef
from mesnada.modes.siege import events as siege
from mesnada.modes.siege.commands import reason_noun
from mesnada.modes.siege.specs import ASSAULTS, LANDS, ZOMBIES
from mesnada.modes.siege.state import creature_of
from mesnada.modes.siege.survivors import Duty
from mesnada.ui.narration import BAD, GOOD, QUIET, Narrator, Urgency
from mesnada.ui.siege.shields import ShieldWatch
from mesnada.ui.text import Span
from mesnada.ui.views import Cue

NEWS = "bold yellow"
Description = tuple[Message, str] | None

_ALARMING_HALTS = ("contact", "burst", "hurt", "store")
_URGENCIES: dict[type[Event], Urgency] = {
    siege.Sacked: Urgency.LOSS,
    siege.WaveBegan: Urgency.ALARM,
    siege.WoundUp: Urgency.ALARM,
    fight.BurstMarked: Urgency.ALARM,
    fight.Exploded: Urgency.ALARM,
    siege.WaveAnnounced: Urgency.KILL,
    fight.LevelledUp: Urgency.KILL,
}


def describe_duty(duty: Duty) -> Message:
    if duty.material:
        return message("siege.duty.gather_this", material=MATERIALS.noun(duty.material))
    return message(f"siege.duty.{duty.task}", cell=duty.cell)


def describe_group(unit: Noun, count: int) -> Message:
    """Some units of one kind, as in "3 Walkers"."""
    return message("siege.several" if count > 1 else "siege.single", unit=unit, count=count)


def describe_horde(catalog: Catalog, counts: Mapping[str, int]) -> list[Message]:
    """A wave's zombies by kind. A named one, which has blows of its own, is not counted."""
    return [
        message("siege.named", unit=ZOMBIES.noun(kind))
        if count == 1 and catalog[ZOMBIES][kind].blows
        else describe_group(ZOMBIES.noun(kind), count)
        for kind, count in counts.items()
    ]


class SiegeNarrator(Narrator):
    def __init__(
        self, tr: Translator, catalog: Catalog, recent: Callable[[], Sequence[Event]] = tuple
    ) -> None:
        """`recent` gives the events being told, in which to see what a shield did to a blow."""
        super().__init__(tr)
        self._shields = ShieldWatch(recent)
        self._catalog = catalog

    def noun(self, who: UnitRef) -> Noun:
        return creature_of(self._catalog, who.kind, who.side).noun

    def cues(self, event: Event) -> list[Cue]:
        match event:
            case fight.Exploded(_, centre, radius):
                steps = range(-radius, radius + 1)
                return [Cue("hit", Cell(centre.x + x, centre.y + y)) for x in steps for y in steps]
            case fight.BlowLanded(_, cells):
                return [Cue("hit", cell) for cell in cells]
            case fight.Downed(unit):
                return [Cue("fall", unit.at)]
            case Hit() | Hurt() if self._shields.absorbed(event):
                (cue,), wound = super().cues(event), self._shields.wound(event)
                return [cue._replace(kind="hit" if wound else "miss", amount=wound)]
        return super().cues(event)

    def actor(self, event: Event) -> UnitRef | None:
        if isinstance(event, fight.Absorbed) and (blow := self._shields.blow_before(event)):
            return super().actor(blow)
        return None if isinstance(event, siege.Halted) else super().actor(event)

    def urgency(self, event: Event) -> Urgency:
        match event:
            case Fell(unit) if self._is_structure(unit):
                return Urgency.ALARM
            case fight.Downed(unit):
                return Urgency.LOSS if unit.side == "player" else Urgency.KILL
            case siege.Halted(reason):
                return Urgency.ALARM if reason in _ALARMING_HALTS else Urgency.KILL
            case fight.FighterRevived(unit) if unit.side == "player":
                return Urgency.KILL
            case Hit(target=unit) | Hurt(unit=unit) if unit.side == "player":
                if self._is_structure(unit) or not self._shields.wound(event):
                    return Urgency.NEWS
            case Missed(attacker=unit) | Hurt(unit=unit) | Healed(unit=unit):
                return Urgency.NOISE if unit.side == "enemy" else Urgency.NEWS
        return _URGENCIES[type(event)] if type(event) in _URGENCIES else super().urgency(event)

    def deed(self, event: Event) -> Span | None:
        if not isinstance(event, Hit):
            return super().deed(event)
        if wound := self._shields.wound(event):
            return Span(self.tr("siege.deed.hit", damage=wound), BAD)
        return Span(self.tr("siege.deed.shielded"), "cyan")

    def describe(self, event: Event) -> Description:
        if isinstance(event, siege.Halted):
            return self._halt(event)
        if isinstance(event, Hurt) and event.cause.id == event.unit.kind and not event.left:
            return None  # It did this to itself, and its death is told next.
        groups = (self._shielded, self._damage, self._benefits, self._waves, self._actions)
        for group in (*groups, self._choices):
            if description := group(event):
                return description
        return super().describe(event)

    def _about(self, kind: str, who: UnitRef, /, **values: object) -> Message:
        return self.about(f"siege.{kind}", who, **values)

    def _finds(self, wares: Mapping[str, int]) -> list[Message]:
        return [describe_find(ware_noun(self._catalog, ware), n) for ware, n in wares.items()]

    def _is_structure(self, who: UnitRef) -> bool:
        return who.kind in self._catalog[STRUCTURES]

    def _shielded(self, event: Event) -> Description:
        """A blow that met a shield tells only of the health that it took."""
        match event:
            case Hit() | Hurt() if self._shields.absorbed(event):
                wound = self._shields.wound(event)
                victim = event.target if isinstance(event, Hit) else event.unit
                values = {"damage": event.damage, "wound": wound, "left": event.left}
                kind = "pierced" if wound else "stopped"
                if isinstance(event, Hit):
                    target = self.target(victim)
                    text = self._about(f"hit_{kind}", event.attacker, target=target, **values)
                else:
                    text = self._about(f"hurt_{kind}", victim, cause=event.cause, **values)
                return text, self.harm_style(victim) if wound else "cyan"
            case fight.Absorbed(_, taken, left):
                kind = "shield_left" if self._shields.blow_before(event) else "absorb"
                if not left:
                    kind += "_broken"
                return message(f"event.siege.{kind}", amount=taken, left=left), "cyan"
        return None

    def _damage(self, event: Event) -> Description:
        match event:
            case fight.StatusInflicted(unit, status, severity):
                text = self._about("status", unit, status=STATUSES.noun(status), severity=severity)
                return text, self.harm_style(unit)
            case fight.Downed(unit, rounds):
                return self._about("down", unit, rounds=rounds), f"bold {self.harm_style(unit)}"
            case fight.BurstMarked(unit, radius, rounds):
                return self._about("swell", unit, radius=radius, rounds=rounds), NEWS
            case fight.Exploded(unit):
                return self._about("burst", unit), f"bold {BAD}"
            case siege.WoundUp(unit, shape, rounds):
                return self._about(f"wind_up.{shape}", unit, rounds=rounds), NEWS
            case fight.BlowLanded(unit):
                return self._about("blow_lands", unit), NEWS
            case Fell(unit) if not self._is_structure(unit):
                return self._about("dies", unit), f"bold {self.harm_style(unit)}"
        return None

    def _benefits(self, event: Event) -> Description:
        match event:
            case fight.SkillUsed(unit, skill):
                return self._about("skill", unit, skill=SKILLS.noun(skill)), "cyan"
            case fight.HealedBy(unit, gained, left, cause):
                text = _credit(cause, unit, self.about("heal", unit, amount=gained, left=left))
            case fight.Shielded(unit, left):
                text = self._about("shield", unit, left=left)
            case fight.RevivalScheduled(unit, cause):
                text = _credit(cause, unit, self._about("cling", unit))
            case fight.FighterRevived(unit, cause, left):
                text = _credit(cause, unit, self._about("rise", unit, left=left))
            case fight.DarkModeToggled(unit, dark):
                text = self._about("dark" if dark else "light", unit)
            case fight.ExperienceGained(unit, cause, gained):
                text = _credit(cause, unit, self._about("experience", unit, amount=gained))
            case fight.LevelledUp(unit, level):
                return self._about("level", unit, level=level), f"bold {GOOD}"
            case _:
                return None
        return text, self.heal_style(unit)

    def _waves(self, event: Event) -> Description:
        match event:
            case siege.MapBegan(land, waves, rounds):
                noun = LANDS.noun(land)
                text = message("event.siege.begin", land=noun, waves=waves, rounds=rounds)
            case siege.MapWon(land):
                return message("event.siege.map_won", land=LANDS.noun(land)), f"bold {GOOD}"
            case siege.WaveAnnounced(wave, rounds):
                text = self._wave("wave_near", event, wave=wave, rounds=rounds)
                if about := self.tr.find(f"{ASSAULTS.name}.{event.assault}.description"):
                    text = message("event.siege.then", first=text, second=about)
            case siege.WaveBegan(wave, waves):
                text = self._wave("wave", event, wave=wave, waves=waves)
            case siege.Sacked(unit, _, stronger):
                key = "sack" if stronger else "sack_only"
                return self._about(key, unit, stronger=stronger), f"bold {BAD}"
            case _:
                return None
        return text, NEWS

    def _wave(
        self, kind: str, event: siege.WaveAnnounced | siege.WaveBegan, **values: object
    ) -> Message:
        horde = describe_horde(self._catalog, event.zombies)
        edge = message(f"siege.edge.{event.edge}")
        return message(f"event.siege.{kind}", zombies=horde, edge=edge, **values)

    def _actions(self, event: Event) -> Description:
        catalog = self._catalog
        match event:
            case siege.Gathered(unit, at, wares, left):
                kind = "gather" if left else "gather_last"
                text = self._about(kind, unit, at=at, wares=self._finds(wares), left=left)
            case siege.PickedUp(unit, wares):
                text = self._about("pick_up", unit, wares=self._finds(wares))
            case siege.Crafted(ware, count):
                key = "event.siege.craft_several" if count > 1 else "event.siege.craft"
                text = message(key, ware=ware_noun(catalog, ware), count=count)
            case siege.Built(unit, structure, at):
                text = self._about("build", unit, structure=STRUCTURES.noun(structure), at=at)
            case siege.Dismantled(unit, structure, at, kept):
                kind = "dismantle_kept" if kept else "dismantle"
                text = self._about(kind, unit, structure=STRUCTURES.noun(structure), at=at)
            case ItemUsed(unit, item):
                text = self.about("item", unit, item=MATERIALS.noun(item))
            case siege.ExtraAction(unit):
                return self._about("extra_action", unit), "cyan"
            case _:
                return None
        return text, QUIET

    def _choices(self, event: Event) -> Description:
        match event:
            case siege.Learnt(unit, skill) | siege.Forgot(unit, skill):
                return self._about(event.kind, unit, skill=SKILLS.noun(skill)), QUIET
            case siege.Equipped(unit, gear) | siege.Unequipped(unit, gear):
                return self._about(event.kind, unit, gear=GEAR.noun(gear)), QUIET
            case siege.StopChanged(reason, on):
                key = "event.siege.stop_on" if on else "event.siege.stop_off"
                return message(key, reason=reason_noun(reason)), QUIET
            case siege.Selected(unit):
                return self._about("select", unit), QUIET
            case siege.Ordered(unit, duty, casts):
                kind = "order" if casts else "order_plain"
                return self._about(kind, unit, duty=describe_duty(duty)), QUIET
        return None

    def _halt(self, event: siege.Halted) -> Description:
        if event.reason in ("wave", "down"):
            return None  # These have log lines of their own.
        wares = [ware_noun(self._catalog, ware) for ware in event.wares]
        unit = self.subject(event.unit) if event.unit else None
        return message(f"event.siege.halt.{event.reason}", unit=unit, wares=wares), NEWS


def _credit(cause: Noun, who: UnitRef, text: Message) -> Message:
    """A sentence after what caused it, unless that is only the unit's own nature."""
    return text if cause.id == who.kind else message("event.siege.credit", cause=cause, text=text)
