"""The presenter of a run's battles, which adds skills on the number keys."""

from functools import partial

from mesnada.core.errors import MissingArgument, Refusal, refusal_of
from mesnada.core.grid import Cell
from mesnada.core.message import word
from mesnada.engine.combat import casting, damage
from mesnada.engine.combat.effects.actions import Action
from mesnada.engine.combat.effects.attacks import Strike
from mesnada.engine.combat.skills import SKILLS, SkillSpec, active_skills
from mesnada.engine.commands import Command, Wait
from mesnada.engine.stats import apply_modifiers
from mesnada.modes.battle.commands import Attack
from mesnada.modes.expedition.commands import Cast
from mesnada.modes.expedition.fights.skirmish import Skirmish
from mesnada.ui.base import Ui
from mesnada.ui.battle.presenter import BattlePresenter
from mesnada.ui.controls import Aiming, Key, Offer
from mesnada.ui.expedition.narration import SkirmishNarrator
from mesnada.ui.expedition.skirmish_view import SkirmishView
from mesnada.ui.presenter import Step
from mesnada.ui.prompts import Prompt
from mesnada.ui.text import Line, Lines, line
from mesnada.ui.views import View


class SkirmishPresenter(BattlePresenter):
    game: Skirmish

    def __init__(self, ui: Ui, game: Skirmish) -> None:
        super().__init__(ui, game)
        self.narrator = SkirmishNarrator(ui.tr, game.catalog)
        self._view = SkirmishView(ui, game)

    def prompt(self) -> Prompt:
        prompt = super().prompt()
        if prompt.keys:
            prompt.keys = [*prompt.keys, *self._skill_keys()]
        if prompt.id == "battle.action" and self._skills():
            skill = self.ui.choice(len(prompt.choices) + 1, word(Cast.verb()))
            prompt.choices = [*prompt.choices, skill]
            if self.ui.frontend.full_screen:  # The panels have no room to spare.
                hero = self.tr.format(self.game.noun(self.game.hero))
                prompt.question = f"{hero}: {self._cooldown_summary()}"
        return prompt

    def view(self) -> View:
        view = super().view()
        if self._skills() and not self.ui.frontend.full_screen:
            view.notes = [*view.notes, line(self._cooldown_summary())]
        return view

    def _cooldown_summary(self) -> str:
        cooldowns = self.game.hero.cooldowns
        return "  ".join(
            self.tr(
                "expedition.cooling" if skill.id in cooldowns else "expedition.ready",
                key=key,
                skill=SKILLS.noun(skill.id),
                turns=cooldowns.get(skill.id),
            )
            for key, skill in enumerate(self._skills(), 1)
        )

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
        """Warn about staying on a marked cell only if it is fatal: it can be a fair trade."""
        skirmish, hero = self.game, self.game.hero
        here = skirmish.board.grid.bit(hero.at)
        stays = isinstance(command, Attack | Cast | Wait) and skirmish.marked & here
        if not stays or refusal_of(skirmish.check, command):
            return super().warning(command)
        for cause, cells, percent in skirmish.hazards():
            harm = damage.percent_of(hero.stats.max_hp, percent)
            if cells & here and harm >= hero.hp:
                return self.tr("battle.danger_burn_fatal", tile=cause, cell=hero.at, damage=harm)
        return super().warning(command)

    def _question(self) -> str | None:
        """Skip the item and switch questions on the full screen, which has keys for them."""
        return None if self.ui.frontend.full_screen else super()._question()

    def _skills(self) -> list[SkillSpec]:
        return list(active_skills(self.game.catalog, self.game.hero).values())

    def _skill_keys(self) -> list[Key]:
        keys = []
        for number, skill in enumerate(self._skills(), 1):
            label = self.tr.format(word(Cast.verb())) if number == 1 else ""
            shown = f"1-{len(self._skills())}" if len(self._skills()) > 1 else ""
            # The key of an unusable skill sends the command anyway, so the refusal is shown.
            refused = refusal_of(self.game.check, Cast(skill.id))
            action = str(Cast(skill.id)) if refused else partial(self._aiming, skill)
            keys.append(Key((str(number),), action, label, shown))
        return keys

    def _aiming(self, skill: SkillSpec) -> Aiming:
        skirmish, action = self.game, skill.action
        assert action, "only active skills have keys"
        cells = [target.at for target in skirmish.targets(skirmish.hero, action)]
        facts = line(" ".join(map(self.tr.format, skill.describe_at(skirmish.hero.level))), "cyan")

        def offer(cell: Cell) -> Offer:
            command = Cast(skill.id, cell if action.target in ("foe", "area") else None)
            if refusal := refusal_of(skirmish.check, command):
                return Offer(None, [facts, line(self.tr.format(refusal.reason), "dim")])
            touched = casting.targets_at(skirmish.arena, skirmish.hero, action, command.target)
            struck = [each.at for each in touched]
            return Offer(str(command), [facts, *self._forecasts(action, struck)], struck)

        question = self.tr("expedition.ask.aim", skill=SKILLS.noun(skill.id))
        return Aiming(question=question, start=cells[0], offer=offer, lit=cells, stops=cells)

    def _forecasts(self, action: Action, cells: list[Cell]) -> Lines:
        skirmish, hero, lines = self.game, self.game.hero, list[Line]()
        for strike in (effect for effect in action.effects if isinstance(effect, Strike)):
            stats = apply_modifiers(hero.stats, strike.modifiers(hero.level))
            for enemy in (enemy for enemy in skirmish.enemy_fighters if enemy.at in cells):
                dealt = damage.calculate(stats, enemy.stats)
                text = self.tr(
                    "battle.forecast",
                    target=skirmish.noun(enemy),
                    at=enemy.at,
                    damage=dealt,
                    chance=100 if strike.sure else damage.hit_chance(stats, enemy.stats),
                    hits=damage.hits_needed(enemy.hp, dealt),
                )
                lines.append(line(text))
        return lines
