"""The menus before each map, where skills are chosen."""

from functools import partial

from mesnada.core.errors import Refusal, refusal_of
from mesnada.core.message import word
from mesnada.engine.combat import skills
from mesnada.engine.combat.skills import SKILLS
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege.specs import ASSAULTS, LANDS, ZOMBIES
from mesnada.modes.siege.survivors import Survivor
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.siege.details import SiegeMenu
from mesnada.ui.text import Line, Lines, Span, line


class PreparationMenus(SiegeMenu):
    def prompt(self) -> Prompt:
        ui, tr, siege = self._ui, self._tr, self._siege
        party = siege.arena.party
        choices = [ui.choice(1, word(verbs.Begin.verb()), details=self._loadouts)]
        choices += (self._survivor_choice(number, each) for number, each in enumerate(party, 2))
        refusal = None if any(each.chosen for each in party) else Refusal("nothing_chosen")
        forget, label = word(verbs.Forget.verb()), tr("siege.choice.forget")
        choices.append(ui.choice(len(choices) + 1, forget, label=label, refusal=refusal))
        choices.append(ui.choice(len(choices) + 1, word("menu")))
        return Prompt(
            id="siege.prepare",
            question=tr("siege.ask.prepare"),
            title=self.title(),
            body=[line(self._introduction()), *self._dangers()],
            choices=choices,
        )

    def title(self) -> str:
        return self._tr("siege.page.prepare", land=LANDS.noun(self._siege.land.id))

    def points_left(self, survivor: Survivor) -> int:
        points = self._siege.free_actions.skill_budget(survivor).points
        return points - skills.cost_of(self._catalog, survivor.chosen)

    def skill_choices(self, survivor: Survivor, *, forgetting: bool) -> list[Choice]:
        tr, catalog = self._tr, self._catalog
        budget = self._siege.free_actions.skill_budget(survivor)
        choices = []
        for number, skill in enumerate(skills.learnable(catalog, survivor.kind), 1):
            if forgetting and skill.id not in survivor.chosen:
                continue
            notes = [tr("siege.active" if skill.action else "siege.passive")]
            notes.append(tr("siege.cost", cost=skill.cost))
            if skill.id in survivor.skills and skill.id not in survivor.chosen:
                notes.append(tr("siege.suggested"))
            choice = self._ui.choice(number, SKILLS.noun(skill.id), note="  ".join(notes))
            choice.details = partial(self._details.skill, skill.id, None)
            if not forgetting:
                choice.refusal = refusal_of(budget.with_skill, survivor.chosen, skill)
            choices.append(choice)
        if not choices:
            raise Refusal("nothing_chosen")
        return choices

    def _introduction(self) -> str:
        siege, campaign = self._siege, self._siege.campaign
        budget = siege.free_actions.skill_budget(siege.selected)
        text = self._tr(
            "siege.prepare.first",
            number=campaign.won + 1,
            maps=len(campaign.lands),
            land=LANDS.noun(siege.land.id),
            waves=siege.waves.total,
            slots=budget.slots,
            points=budget.points,
        )
        return f"{self._tr('siege.prepare.held')} {text}" if campaign.won else text

    def _dangers(self) -> Lines:
        """What the map holds, so that skills can be chosen for it."""
        siege = self._siege
        boss = siege.waves.schedule[siege.waves.total].boss
        if not (boss and siege.land.assaults):
            return []
        assaults = [ASSAULTS.noun(each) for each in siege.land.assaults]
        return [line(self._tr("siege.prepare.dangers", assaults=assaults, unit=ZOMBIES.noun(boss)))]

    def _survivor_choice(self, number: int, survivor: Survivor) -> Choice:
        siege, noun = self._siege, self._siege.arena.noun(survivor)
        spent = skills.cost_of(siege.catalog, survivor.skills)
        points = siege.free_actions.skill_budget(survivor).points
        return self._ui.choice(
            number,
            noun,
            answer=f"{verbs.Learn.verb()} {survivor.kind}",
            label=self._tr("siege.choice.learn", unit=noun),
            note=self._tr("siege.points", spent=spent, points=points),
            details=partial(self._details.survivor, survivor),
        )

    def _loadouts(self) -> Lines:
        tr, arena = self._tr, self._siege.arena
        lines: list[Line] = []
        for survivor in arena.party:
            known = ", ".join(tr.format(SKILLS.noun(skill)) for skill in survivor.skills)
            lines.append([Span(f"{tr.format(arena.noun(survivor))}: ", "cyan"), Span(known)])
        return lines
