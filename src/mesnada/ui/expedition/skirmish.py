"""The presenter of a run's battles, which adds skills on the number keys."""

from functools import partial

from mesnada.core.errors import MissingArgument, Refusal, refusal_of
from mesnada.core.message import word
from mesnada.engine.combat.skills import SKILLS, SkillSpec, active_skills
from mesnada.engine.commands import Command, Move, Wait
from mesnada.engine.events import Hurt
from mesnada.modes.battle.commands import Attack
from mesnada.modes.expedition.commands import Cast
from mesnada.modes.expedition.fights.skirmish import Skirmish
from mesnada.ui.base import Ui
from mesnada.ui.battle.presenter import BattlePresenter
from mesnada.ui.controls import Key
from mesnada.ui.expedition import forecasts
from mesnada.ui.expedition.narration import SkirmishNarrator
from mesnada.ui.expedition.skirmish_view import SkirmishView
from mesnada.ui.expedition.targeting import SkirmishTargeting
from mesnada.ui.presenter import Step
from mesnada.ui.prompts import Prompt
from mesnada.ui.text import line
from mesnada.ui.views import View


class SkirmishPresenter(BattlePresenter):
    game: Skirmish
    _targeting: SkirmishTargeting

    def __init__(self, ui: Ui, game: Skirmish) -> None:
        super().__init__(ui, game)
        self.narrator = SkirmishNarrator(ui.tr, game.catalog, self.recent_events)
        self._view = SkirmishView(ui, game)
        self._targeting = SkirmishTargeting(ui.tr, game)

    def prompt(self) -> Prompt:
        prompt = super().prompt()
        if prompt.keys:
            prompt.keys = [*prompt.keys, *self._skill_keys()]
        if prompt.id == "battle.action" and self._skills():
            skill = self.ui.choice(len(prompt.choices) + 1, word(Cast.verb()))
            prompt.choices = [*prompt.choices, skill]
            if self.ui.frontend.full_screen:  # The skills' keys are listed beside it.
                prompt.question = self.tr.format(self.game.noun(self.game.hero))
        return prompt

    def view(self) -> View:
        view = super().view()
        if self._skills() and not self.ui.frontend.full_screen:
            view.notes = [*view.notes, line(self._cooldown_summary())]
        return view

    def _cooldown_summary(self) -> str:
        numbered = enumerate(self._skills(), 1)
        return "  ".join(f"[{key}] {self._skill_label(skill)}" for key, skill in numbered)

    def _skill_label(self, skill: SkillSpec) -> str:
        if turns := self.game.hero.cooldowns.get(skill.id):
            return self.tr("expedition.cooling", skill=SKILLS.noun(skill.id), turns=turns)
        return self.tr.format(SKILLS.noun(skill.id))

    def step(self, order: str, missing: MissingArgument) -> Step:
        if self.verb_of(order) != Cast.verb():
            return super().step(order, missing)
        if not self._skills():
            raise Refusal("no_active_skills", unit=self.game.noun(self.game.hero))
        check = self.game.check
        choices = [
            self.ui.choice(n, SKILLS.noun(skill.id), refusal=refusal_of(check, Cast(skill.id)))
            for n, skill in enumerate(self._skills(), 1)
        ]
        return Step(self.step_prompt("skill", choices, question=self.tr("expedition.ask.lesson")))

    def warning(self, command: Command) -> str | None:
        """Warn of moving into harm. Staying in it can be a fair trade, unless it is fatal."""
        skirmish = self.game
        if not isinstance(command, Move | Attack | Cast | Wait):
            return None
        if refusal_of(skirmish.check, command):
            return None
        hazards = [hazard.cause for hazard in skirmish.hazards()]
        harms = forecasts.harm_after(skirmish, command)
        avoidable = [h for h in harms if not isinstance(h, Hurt) or h.cause in hazards]
        if avoidable and any(map(forecasts.is_fatal, harms)):
            told = harms
        else:
            told = avoidable if isinstance(command, Move) else []
        return " ".join(self.tr.format(forecasts.of_harm(skirmish, harm)) for harm in told)

    def _question(self) -> str | None:
        """Skip the item and switch questions on the full screen, which has keys for them."""
        return None if self.ui.frontend.full_screen else super()._question()

    def _skills(self) -> list[SkillSpec]:
        return list(active_skills(self.game.catalog, self.game.hero).values())

    def _skill_keys(self) -> list[Key]:
        keys = []
        for number, skill in enumerate(self._skills(), 1):
            # The key of an unusable skill sends the command anyway, so the refusal is shown.
            refused = refusal_of(self.game.check, Cast(skill.id))
            action = str(Cast(skill.id)) if refused else partial(self._targeting.skill, skill)
            keys.append(Key((str(number),), action, self._skill_label(skill), answers=True))
        return keys
