"""The cursors of a run's battles: the classic ones with truer forecasts, and one for skills."""

from mesnada.catalog.translator import Translator
from mesnada.core.errors import refusal_of
from mesnada.core.grid import Cell
from mesnada.engine.combat import casting
from mesnada.engine.combat.skills import SKILLS, SkillSpec
from mesnada.engine.units import Unit
from mesnada.modes.battle.commands import Attack
from mesnada.modes.expedition.commands import Cast
from mesnada.modes.expedition.fights.skirmish import Skirmish
from mesnada.ui.battle.aiming import Targeting
from mesnada.ui.controls import Aiming, Offer
from mesnada.ui.expedition import forecasts
from mesnada.ui.text import Line, Lines, line


class SkirmishTargeting(Targeting):
    def __init__(self, tr: Translator, skirmish: Skirmish) -> None:
        super().__init__(tr, skirmish)
        self._skirmish = skirmish

    def attack(self) -> Aiming:
        aiming = super().attack()
        classic_offer = aiming.offer
        aiming.offer = lambda cell: self._with_blows(classic_offer(cell))
        return aiming

    def click(self, cell: Cell) -> Offer:
        offer = super().click(cell)
        attacks = offer.answer and offer.answer.startswith(Attack.verb())
        return self._with_blows(offer) if attacks else offer

    def skill(self, skill: SkillSpec) -> Aiming:
        skirmish, action, tr = self._skirmish, skill.action, self._tr
        assert action, "only active skills have keys"
        cells = [target.at for target in skirmish.targets(skirmish.hero, action)]
        facts = line(" ".join(map(tr.format, skill.describe_at(skirmish.hero.level))), "cyan")

        def offer(cell: Cell) -> Offer:
            command = Cast(skill.id, cell if action.target in ("foe", "area") else None)
            if refusal := refusal_of(skirmish.check, command):
                return Offer(None, [facts, line(tr.format(refusal.reason), "dim")])
            touched = casting.targets_at(skirmish.arena, skirmish.hero, action, command.target)
            struck = [each.at for each in touched]
            blows = () if action.target == "area" else self._blows(struck, skill.id)
            return Offer(str(command), [facts, *blows], struck)

        question = tr("expedition.ask.aim", skill=SKILLS.noun(skill.id))
        return Aiming(question=question, start=cells[0], offer=offer, lit=cells, stops=cells)

    def _with_blows(self, offer: Offer) -> Offer:
        """An attack's offer. One that strikes no enemy keeps its classic forecast."""
        return offer._replace(lines=self._blows(list(offer.struck)) or offer.lines)

    def _blows(self, cells: list[Cell], skill: str | None = None) -> list[Line]:
        skirmish = self._skirmish
        return [
            line(self._tr.format(forecast), "green")
            for enemy in skirmish.enemy_fighters
            if enemy.at in cells
            for forecast in forecasts.of_blow(skirmish, enemy.at, skill)
        ]

    def _danger_lines(self, cell: Cell, hero: Unit) -> Lines:
        if self._skirmish.placing:
            return super()._danger_lines(cell, hero)
        if risks := forecasts.dangers(self._skirmish, cell):
            return self._lines(risks, "bright_red")
        return [line(self._tr("battle.safe", cell=cell), "green")]
