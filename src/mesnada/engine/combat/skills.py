"""Skills, and which of them fit in a fighter's slots and points."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from mesnada.catalog.content import Catalog, Kind, check_each
from mesnada.catalog.fields import Amount
from mesnada.core.errors import Invalid, Refusal, under_key
from mesnada.core.message import Message, Noun, message
from mesnada.engine.combat.effects.actions import Action
from mesnada.engine.combat.effects.triggers import TraitSpec
from mesnada.engine.combat.fighters import Fighter


class SkillSpec(TraitSpec, frozen=True, kw_only=True):
    """A skill. It is active if it has an action, and passive otherwise."""

    cost: Amount = 0
    action: Action | None = None
    only: str | None = None
    """The one kind of fighter who can learn it."""
    in_the_dark: str | None = None
    """The skill that it turns into in dark mode, and that nobody can learn by itself."""

    @property
    def family(self) -> str:
        """`heal`, `heal+` and `heal++` are grades of one skill, and a fighter knows only one."""
        return self.id.rstrip("+")

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        if self.action:
            with under_key("action"):
                check_each(catalog, "effects", self.action.effects)
        if self.in_the_dark:
            dark = catalog[SKILLS].get(self.in_the_dark)
            if dark is None or (dark.action is None) != (self.action is None):
                raise Invalid("in_the_dark", message("fault.dark_form"))

    def describe_at(self, rank: int | None) -> list[Message]:
        facts = [*(self.action.describe(rank) if self.action else ()), *super().describe_at(rank)]
        if self.in_the_dark:
            facts.append(message("rule.fight.in_the_dark", skill=SKILLS.noun(self.in_the_dark)))
        return facts


SKILLS = Kind("skills", SkillSpec)


def effective_skills(catalog: Catalog, fighter: Fighter) -> dict[str, SkillSpec]:
    """Map each learnt skill's id to its current form, which dark mode may change."""
    skills = catalog[SKILLS]
    effective = {}
    for learnt in fighter.skills:
        dark_form = skills[learnt].in_the_dark if fighter.dark else None
        effective[learnt] = skills[dark_form or learnt]
    return effective


def active_skills(catalog: Catalog, fighter: Fighter) -> dict[str, SkillSpec]:
    skills = effective_skills(catalog, fighter)
    return {learnt: skill for learnt, skill in skills.items() if skill.action}


def learnable(catalog: Catalog, kind: str) -> list[SkillSpec]:
    skills = catalog[SKILLS].values()
    dark_forms = {skill.in_the_dark for skill in skills}
    return [s for s in skills if s.id not in dark_forms and s.only in (None, kind)]


def cost_of(catalog: Catalog, skills: Iterable[str]) -> int:
    return sum(catalog[SKILLS][skill].cost for skill in skills)


class SkillBudget(NamedTuple):
    """The skill points and slots that one fighter has."""

    catalog: Catalog
    learner: Noun
    points: int
    slots: int
    """The number of slots for active skills, and also the number for passive ones."""

    def with_skill(self, known: Sequence[str], skill: SkillSpec) -> tuple[str, ...]:
        """The known skills plus one, which replaces any other grade of itself."""
        skills, noun = self.catalog[SKILLS], SKILLS.noun(skill.id)
        if skill.id in known:
            raise Refusal("already_learnt", unit=self.learner, skill=noun)
        if skill not in learnable(self.catalog, self.learner.id):
            raise Refusal("cannot_learn", unit=self.learner, skill=noun)
        kept = [other for other in known if skills[other].family != skill.family]
        if sum(bool(skills[other].action) == bool(skill.action) for other in kept) >= self.slots:
            code = "actives_full" if skill.action else "passives_full"
            raise Refusal(code, unit=self.learner, slots=self.slots)
        if skill.cost > (left := self.points - cost_of(self.catalog, kept)):
            values = {"cost": skill.cost, "left": left}
            raise Refusal("not_enough_points", unit=self.learner, skill=noun, **values)
        if len(kept) == len(known):
            return (*known, skill.id)
        return tuple(other if other in kept else skill.id for other in known)

    def fill_slots(self, chosen: Sequence[str], preferred: Iterable[str]) -> tuple[str, ...]:
        """The chosen skills, followed by each preferred skill that still fits."""
        skills, known = self.catalog[SKILLS], tuple(chosen)
        chosen_families = {skills[skill].family for skill in chosen}
        for skill_id in preferred:
            if skills[skill_id].family not in chosen_families:
                with suppress(Refusal):
                    known = self.with_skill(known, skills[skill_id])
        return known
