"""A creature's content entry, and how its traits combine with its gear, skills and statuses."""

from collections.abc import Iterator
from typing import NamedTuple

from mesnada.catalog.content import Catalog, DrawnSpec, check_each
from mesnada.catalog.fields import Amount, Data, Positive
from mesnada.core.message import Message, Noun, message
from mesnada.engine.combat import skills
from mesnada.engine.combat.effects.bonuses import Bonus, stat_noun
from mesnada.engine.combat.effects.buffs import require_status
from mesnada.engine.combat.effects.triggers import Traits, Trigger, describe_traits
from mesnada.engine.combat.fighters import DerivedTraits, Fighter
from mesnada.engine.combat.gear import GEAR, worn_in
from mesnada.engine.combat.statuses import STATUSES
from mesnada.engine.stats import Modifier, StatName, Stats, apply_modifiers


class LevelGain(Data, frozen=True):
    """What each level adds."""

    hp: Amount = 0
    attack: Amount = 0
    defence: Amount = 0

    def added_to(self, base: Stats, levels: int = 1) -> Stats:
        gains = (
            Modifier("max_hp", self.hp),
            Modifier("damage", self.attack),
            Modifier("defence", self.defence),
        )
        return apply_modifiers(base, (gain.times(levels) for gain in gains))


class CreatureSpec(DrawnSpec, frozen=True, kw_only=True):
    hp: Positive
    attack: Amount = 0
    defence: Amount = 0
    accuracy: Amount = 90
    range: Positive = 1
    gain: LevelGain = LevelGain()
    modifiers: tuple[Bonus, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    dark_swaps: tuple[StatName, StatName] | None = None
    """Two stats that change places in dark mode, with all their bonuses."""
    immune: tuple[str, ...] = ()

    def stats_at(self, level: int = 1) -> Stats:
        base = Stats(
            self.hp, self.attack, accuracy=self.accuracy, defence=self.defence, reach=self.range
        )
        return self.gain.added_to(base, level - 1)

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        check_each(catalog, "modifiers", self.modifiers)
        check_each(catalog, "triggers", self.triggers)
        for status in self.immune:
            require_status(catalog, status, "immune")

    def describe(self) -> list[Message]:
        values = {"hp": self.hp, "attack": self.attack, "defence": self.defence}
        facts = [message("rule.nature.armed" if self.attack else "rule.nature.inert", **values)]
        if self.range > 1:
            facts.append(message("rule.nature.range", range=self.range))
        if (gain := self.gain) != LevelGain():
            facts.append(
                message("rule.nature.gain", hp=gain.hp, attack=gain.attack, defence=gain.defence)
            )
        return facts + self.abilities()

    def abilities(self, rank: int | None = None) -> list[Message]:
        facts = describe_traits(self, rank)
        if self.dark_swaps:
            facts.append(message("rule.nature.swaps", stats=list(map(stat_noun, self.dark_swaps))))
        return facts


class Creature(NamedTuple):
    noun: Noun
    spec: CreatureSpec


class Hook(NamedTuple):
    """A trigger that a fighter has, and the gear, skill or status that it comes from."""

    key: str
    """The key of its counter and its cooldown. Saves hold it, so its form must not change."""
    cause: Noun
    trigger: Trigger
    severity: int = 1


def derive_traits(catalog: Catalog, fighter: Fighter, creature: Creature) -> DerivedTraits:
    """Compute a fighter's modifiers from scratch, so that removed ones leave no trace."""
    weapon = worn_in(catalog, fighter.gear, "weapon")
    conditions = {
        None: True,
        "unarmed": weapon is None or weapon.innate,
        "dark": fighter.dark,
        "light": not fighter.dark,
    }
    modifiers = [each for worn in fighter.gear for each in catalog[GEAR][worn].stat_modifiers()]
    for _, traits, severity in _trait_sources(catalog, fighter, creature):
        modifiers += (
            bonus.at(fighter.level, severity * (fighter.kills if bonus.per_kill else 1))
            for bonus in traits.modifiers
            if conditions[bonus.when] and bonus.unless not in fighter.statuses
        )
    helpless = any(catalog[STATUSES][status].helpless for status in fighter.statuses)
    swapped = creature.spec.dark_swaps if fighter.dark else None
    return DerivedTraits(tuple(modifiers), swapped, helpless)


def hooks_of(catalog: Catalog, fighter: Fighter, creature: Creature) -> dict[str, list[Hook]]:
    """A fighter's triggers, by the moment that sets them off."""
    hooks: dict[str, list[Hook]] = {}
    for cause, traits, severity in _trait_sources(catalog, fighter, creature):
        for index, trigger in enumerate(traits.triggers):
            hook = Hook(f"{cause.section}:{cause.id}:{index}", cause, trigger, severity)
            hooks.setdefault(trigger.on, []).append(hook)
    return hooks


def _trait_sources(
    catalog: Catalog, fighter: Fighter, creature: Creature
) -> Iterator[tuple[Noun, Traits, int]]:
    """Everything that gives a fighter traits, with its severity, in trigger order."""
    yield creature.noun, creature.spec, 1
    for worn in fighter.gear:
        yield GEAR.noun(worn), catalog[GEAR][worn], 1
    for skill in skills.effective_skills(catalog, fighter).values():
        yield skills.SKILLS.noun(skill.id), skill, 1
    for status, active in fighter.statuses.items():
        yield STATUSES.noun(status), catalog[STATUSES][status], active.severity
