"""The menus before each map, where skills are chosen."""

from functools import partial

from mesnada.core.errors import Refusal
from mesnada.core.message import word
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.specs import LANDS
from mesnada.modes.siege.survivors import Survivor
from mesnada.rules import skills
from mesnada.rules.skills import SKILLS
from mesnada.screens.prompts import Choice, Prompt
from mesnada.screens.siege.dossiers import Dossiers
from mesnada.screens.stage import Stage, refusal_of
from mesnada.screens.text import Line, Lines, Span, line


class Preparation:
    def __init__(self, stage: Stage, siege: Siege, dossiers: Dossiers) -> None:
        self._stage = stage
        self._voice = stage.voice
        self._siege = siege
        self._dossiers = dossiers

    def prompt(self) -> Prompt:
        stage, voice, siege = self._stage, self._voice, self._siege
        party = siege.camp.party
        choices = [stage.choice(1, word(verbs.Begin.verb()), details=self._loadouts)]
        choices += (self._pupil(number, survivor) for number, survivor in enumerate(party, 2))
        unchosen = None if any(each.chosen for each in party) else Refusal("nothing_chosen")
        label = voice("siege.choice.forget")
        choices.append(
            stage.choice(len(choices) + 1, word(verbs.Forget.verb()), label=label, refusal=unchosen)
        )
        choices.append(stage.choice(len(choices) + 1, word("menu")))
        return Prompt(
            id="siege.prepare",
            question=voice("siege.ask.prepare"),
            title=self.title(),
            body=[line(self._briefing())],
            choices=choices,
        )

    def title(self) -> str:
        return self._voice("siege.page.prepare", land=LANDS.noun(self._siege.land.id))

    def points_left(self, survivor: Survivor) -> int:
        points = self._siege.quartermaster.allowance(survivor).points
        return points - skills.cost_of(self._siege.catalog, survivor.chosen)

    def lessons(self, survivor: Survivor, *, forgetting: bool) -> list[Choice]:
        voice, catalog = self._voice, self._siege.catalog
        allowance = self._siege.quartermaster.allowance(survivor)
        choices = []
        for number, skill in enumerate(skills.learnable(catalog, survivor.kind), 1):
            if forgetting and skill.id not in survivor.chosen:
                continue
            notes = [voice("siege.active" if skill.action else "siege.passive")]
            notes.append(voice("siege.cost", cost=skill.cost))
            notes += [voice("siege.suggested")] * (
                skill.id in survivor.skills and skill.id not in survivor.chosen
            )
            choice = self._stage.choice(number, SKILLS.noun(skill.id), note="  ".join(notes))
            choice.details = partial(self._dossiers.skill, skill.id, None)
            if not forgetting:
                choice.refusal = refusal_of(allowance.adding, survivor.chosen, skill)
            choices.append(choice)
        if not choices:
            raise Refusal("nothing_chosen")
        return choices

    def _briefing(self) -> str:
        siege, campaign = self._siege, self._siege.campaign
        allowance = siege.quartermaster.allowance(siege.selected)
        told = self._voice(
            "siege.prepare.first",
            number=campaign.won + 1,
            maps=len(campaign.lands),
            land=LANDS.noun(siege.land.id),
            waves=siege.waves.total,
            slots=allowance.slots,
            points=allowance.points,
        )
        return f"{self._voice('siege.prepare.held')} {told}" if campaign.won else told

    def _pupil(self, number: int, survivor: Survivor) -> Choice:
        siege, noun = self._siege, self._siege.camp.noun(survivor)
        spent = skills.cost_of(siege.catalog, survivor.skills)
        points = siege.quartermaster.allowance(survivor).points
        return self._stage.choice(
            number,
            noun,
            answer=f"{verbs.Learn.verb()} {survivor.kind}",
            label=self._voice("siege.choice.learn", unit=noun),
            note=self._voice("siege.points", spent=spent, points=points),
            details=partial(self._dossiers.survivor, survivor),
        )

    def _loadouts(self) -> Lines:
        voice, camp = self._voice, self._siege.camp
        lines: list[Line] = []
        for survivor in camp.party:
            known = ", ".join(voice.say(SKILLS.noun(skill)) for skill in survivor.skills)
            lines.append([Span(f"{voice.say(camp.noun(survivor))}: ", "cyan"), Span(known)])
        return lines
