"""The menus before each map, where skills are chosen."""

from functools import partial

from mesnada.core.errors import Refusal, refusal_of
from mesnada.core.message import word
from mesnada.engine.combat import skills
from mesnada.engine.combat.skills import SKILLS
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.specs import LANDS
from mesnada.modes.siege.survivors import Survivor
from mesnada.ui.base import Ui
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.siege.dossiers import Dossiers
from mesnada.ui.text import Line, Lines, Span, line


class Preparation:
    def __init__(self, ui: Ui, siege: Siege, dossiers: Dossiers) -> None:
        self._ui = ui
        self._tr = ui.tr
        self._siege = siege
        self._dossiers = dossiers

    def prompt(self) -> Prompt:
        ui, tr, siege = self._ui, self._tr, self._siege
        party = siege.camp.party
        choices = [ui.choice(1, word(verbs.Begin.verb()), details=self._loadouts)]
        choices += (self._pupil(number, survivor) for number, survivor in enumerate(party, 2))
        unchosen = None if any(each.chosen for each in party) else Refusal("nothing_chosen")
        label = tr("siege.choice.forget")
        choices.append(
            ui.choice(len(choices) + 1, word(verbs.Forget.verb()), label=label, refusal=unchosen)
        )
        choices.append(ui.choice(len(choices) + 1, word("menu")))
        return Prompt(
            id="siege.prepare",
            question=tr("siege.ask.prepare"),
            title=self.title(),
            body=[line(self._briefing())],
            choices=choices,
        )

    def title(self) -> str:
        return self._tr("siege.page.prepare", land=LANDS.noun(self._siege.land.id))

    def points_left(self, survivor: Survivor) -> int:
        points = self._siege.free_actions.allowance(survivor).points
        return points - skills.cost_of(self._siege.catalog, survivor.chosen)

    def lessons(self, survivor: Survivor, *, forgetting: bool) -> list[Choice]:
        tr, catalog = self._tr, self._siege.catalog
        allowance = self._siege.free_actions.allowance(survivor)
        choices = []
        for number, skill in enumerate(skills.learnable(catalog, survivor.kind), 1):
            if forgetting and skill.id not in survivor.chosen:
                continue
            notes = [tr("siege.active" if skill.action else "siege.passive")]
            notes.append(tr("siege.cost", cost=skill.cost))
            notes += [tr("siege.suggested")] * (
                skill.id in survivor.skills and skill.id not in survivor.chosen
            )
            choice = self._ui.choice(number, SKILLS.noun(skill.id), note="  ".join(notes))
            choice.details = partial(self._dossiers.skill, skill.id, None)
            if not forgetting:
                choice.refusal = refusal_of(allowance.adding, survivor.chosen, skill)
            choices.append(choice)
        if not choices:
            raise Refusal("nothing_chosen")
        return choices

    def _briefing(self) -> str:
        siege, campaign = self._siege, self._siege.campaign
        allowance = siege.free_actions.allowance(siege.selected)
        told = self._tr(
            "siege.prepare.first",
            number=campaign.won + 1,
            maps=len(campaign.lands),
            land=LANDS.noun(siege.land.id),
            waves=siege.waves.total,
            slots=allowance.slots,
            points=allowance.points,
        )
        return f"{self._tr('siege.prepare.held')} {told}" if campaign.won else told

    def _pupil(self, number: int, survivor: Survivor) -> Choice:
        siege, noun = self._siege, self._siege.camp.noun(survivor)
        spent = skills.cost_of(siege.catalog, survivor.skills)
        points = siege.free_actions.allowance(survivor).points
        return self._ui.choice(
            number,
            noun,
            answer=f"{verbs.Learn.verb()} {survivor.kind}",
            label=self._tr("siege.choice.learn", unit=noun),
            note=self._tr("siege.points", spent=spent, points=points),
            details=partial(self._dossiers.survivor, survivor),
        )

    def _loadouts(self) -> Lines:
        tr, camp = self._tr, self._siege.camp
        lines: list[Line] = []
        for survivor in camp.party:
            known = ", ".join(tr.format(SKILLS.noun(skill)) for skill in survivor.skills)
            lines.append([Span(f"{tr.format(camp.noun(survivor))}: ", "cyan"), Span(known)])
        return lines
