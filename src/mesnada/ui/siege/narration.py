"""Turns a siege's events into lines for the message log."""

from collections.abc import Mapping

from mesnada.catalog.content import Catalog
from mesnada.catalog.translator import Translator
from mesnada.core.message import Message, Noun, message
from mesnada.engine.combat import events as fight
from mesnada.engine.combat.crafting import (
    MATERIALS,
    STRUCTURES,
    describe_amount,
    describe_amounts,
    ware_noun,
)
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.combat.statuses import STATUSES
from mesnada.engine.events import Event, Fell, ItemUsed
from mesnada.engine.units import UnitRef
from mesnada.modes.siege import events as siege
from mesnada.modes.siege.specs import LANDS, ZOMBIES
from mesnada.modes.siege.state import creature_of
from mesnada.modes.siege.survivors import Duty
from mesnada.ui.narration import BAD, GOOD, QUIET, Narrator
from mesnada.ui.views import Cue

NEWS = "bold yellow"
Description = tuple[Message, str] | None


def describe_duty(duty: Duty) -> Message:
    if duty.material:
        return message("siege.duty.gather_this", material=MATERIALS.noun(duty.material))
    return message(f"siege.duty.{duty.task}", cell=duty.cell)


class SiegeNarrator(Narrator):
    def __init__(self, tr: Translator, catalog: Catalog) -> None:
        super().__init__(tr)
        self._catalog = catalog

    def noun(self, who: UnitRef) -> Noun:
        return creature_of(self._catalog, who.kind, who.side).noun

    def cues(self, event: Event) -> list[Cue]:
        return [Cue("hit", event.at)] if isinstance(event, fight.Exploded) else super().cues(event)

    def describe(self, event: Event) -> Description:
        if isinstance(event, siege.Halted):
            return self._halt(event)
        for group in (self._damage, self._benefits, self._waves, self._actions, self._choices):
            if description := group(event):
                return description
        return super().describe(event)

    def _about(self, kind: str, who: UnitRef, /, **values: object) -> Message:
        return self.about(f"siege.{kind}", who, **values)

    def _damage(self, event: Event) -> Description:
        match event:
            case fight.Absorbed(_, taken, left):
                return message("event.siege.absorb", amount=taken, left=left), QUIET
            case fight.StatusInflicted(unit, status, severity, cause):
                values = {"status": STATUSES.noun(status), "severity": severity, "cause": cause}
                return self._about("status", unit, **values), self.harm_style(unit)
            case fight.Downed(unit, rounds):
                return self._about("down", unit, rounds=rounds), f"bold {self.harm_style(unit)}"
            case fight.BurstMarked(unit, radius, rounds):
                return self._about("swell", unit, radius=radius, rounds=rounds), NEWS
            case fight.Exploded(unit):
                return self._about("burst", unit), f"bold {BAD}"
            case Fell(unit) if unit.kind not in self._catalog[STRUCTURES]:
                return self._about("dies", unit), f"bold {self.harm_style(unit)}"
        return None

    def _benefits(self, event: Event) -> Description:
        match event:
            case fight.SkillUsed(unit, skill):
                return self._about("skill", unit, skill=SKILLS.noun(skill)), "cyan"
            case fight.HealedBy(unit, gained, left, cause):
                text = self._about("heal", unit, amount=gained, left=left, cause=cause)
            case fight.Shielded(unit, left):
                text = self._about("shield", unit, left=left)
            case fight.RevivalScheduled(unit, cause):
                text = self._about("cling", unit, cause=cause)
            case fight.FighterRevived(unit, cause, left):
                text = self._about("rise", unit, cause=cause, left=left)
            case fight.DarkModeToggled(unit, dark):
                text = self._about("dark" if dark else "light", unit)
            case fight.ExperienceGained(unit, cause, gained):
                text = self._about("experience", unit, cause=cause, amount=gained)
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
            case siege.WaveAnnounced(wave, rounds, zombies):
                horde = _counts(zombies)
                text = message("event.siege.wave_near", wave=wave, rounds=rounds, zombies=horde)
            case siege.WaveBegan(wave, waves, zombies):
                text = message("event.siege.wave", wave=wave, waves=waves, zombies=_counts(zombies))
            case _:
                return None
        return text, NEWS

    def _actions(self, event: Event) -> Description:
        catalog = self._catalog
        match event:
            case siege.Gathered(unit, at, wares, left):
                kind = "gather" if left else "gather_last"
                text = self._about(
                    kind, unit, at=at, wares=describe_amounts(catalog, wares), left=left
                )
            case siege.PickedUp(unit, wares):
                text = self._about("pick_up", unit, wares=describe_amounts(catalog, wares))
            case siege.Crafted(ware, count):
                text = message(
                    "event.siege.craft", ware=describe_amount(ware_noun(catalog, ware), count)
                )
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


def _counts(zombies: Mapping[str, int]) -> list[Message]:
    return [message("rule.amount", ware=ZOMBIES.noun(kind), count=n) for kind, n in zombies.items()]
