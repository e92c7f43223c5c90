"""Targeting with a cursor: where it starts, and the forecast shown for each cell."""

from collections import Counter
from collections.abc import Callable, Sequence

from mesnada.core.errors import Refusal
from mesnada.core.grid import AROUND, Cell
from mesnada.core.message import Message, message
from mesnada.engine.combat import casting, forecast
from mesnada.engine.combat.crafting import STRUCTURES
from mesnada.engine.combat.effects.actions import Action
from mesnada.engine.combat.effects.attacks import Strike
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.combat.skills import SKILLS, SkillSpec
from mesnada.modes.siege import actions, tactics
from mesnada.modes.siege import commands as verbs
from mesnada.ui.controls import Aiming, Offer
from mesnada.ui.siege import forecasts
from mesnada.ui.siege.details import SiegeMenu
from mesnada.ui.siege.narration import describe_group
from mesnada.ui.text import Line


class Targeting(SiegeMenu):
    """Builds an `Aiming` for each command that needs a cell."""

    def attack(self) -> Aiming:
        arena, me = self._siege.arena, self._siege.selected
        targets = {zombie.at: zombie for zombie in arena.targets_of(me)}

        def offer(cell: Cell) -> Offer:
            actions.require_reach(me, cell, me.stats.reach)
            if cell not in targets:
                raise Refusal("no_foe_there", cell=cell)
            odds = self._line(forecasts.attack(arena, me, targets[cell]), style="green")
            return Offer(str(verbs.Attack(cell)), [odds], [cell])

        return self._aiming(message("ask.attack_at"), offer, list(targets), me.stats.reach)

    def gather_cells(self) -> list[Cell]:
        """The nodes beside the selected survivor, and then the structures."""
        arena, me = self._siege.arena, self._siege.selected
        beside = arena.grid.neighbours(me.at, AROUND)
        return actions.nodes_beside(arena, me) + [
            s.at for s in arena.structures if s.at in beside and s is not arena.store
        ]

    def gather(self) -> Aiming:
        arena, cells = self._siege.arena, self.gather_cells()

        def offer(cell: Cell) -> Offer:
            if cell not in cells:
                actions.require_reach(self._siege.selected, cell, 1)
                raise Refusal("no_node_there", cell=cell)
            lines = self._details.look(cell)
            if structure := arena.board.unit_at(cell):
                lines = [self._line(message("siege.takes_down", unit=arena.noun(structure)))]
            return Offer(str(verbs.Gather(cell)), lines)

        return self._aiming(message("siege.ask.gather"), offer, cells, 1)

    def skill(self, skill: SkillSpec, action: Action) -> Aiming:
        arena, me = self._siege.arena, self._siege.selected
        facts = self._line(*skill.describe_at(me.level), style="dim")
        stops = [each.at for each in casting.candidates(arena, me, action)] if action.aimed else []
        if action.target == "area" and (centre := tactics.best_centre(arena, me, action)):
            stops.sort(key=lambda cell: cell != centre)

        def offer(cell: Cell) -> Offer:
            at = cell if action.aimed else None
            targets = casting.require_targets(arena, me, action, at)
            affected = [target.at for target in targets]
            if action.target == "area":
                affected = list(arena.grid.cells(arena.within(cell, action.radius)))
            command = verbs.Cast(skill.id, cell=at)
            odds = self._skill_forecast(skill, action, targets)
            return Offer(str(command), [odds, facts], affected)

        ask = "siege.ask.aim" if action.aimed else "siege.ask.use"
        reach = casting.range_of(me, action) if action.aimed else None
        return self._aiming(message(ask, skill=SKILLS.noun(skill.id)), offer, stops, reach or 0)

    def build_site(self, structure: str) -> Aiming:
        arena, me = self._siege.arena, self._siege.selected
        sites, reach = actions.build_sites(arena, me), arena.rules.build_reach
        # Start beside the last structure built, so that a wall needs few cursor moves.
        last = next((s.at for s in reversed(arena.structures) if s.at.span(me.at) <= reach), me.at)
        column = last.x + 1 if last == me.at else last.x
        sites.sort(key=lambda cell: (cell.distance(last), abs(cell.x - column)))

        def offer(cell: Cell) -> Offer:
            arena.require_room(cell)
            actions.require_reach(me, cell, reach)
            return Offer(str(cell), self._details.ware(structure)[:2], [cell])

        question = message("siege.ask.site", ware=STRUCTURES.noun(structure))
        return self._aiming(question, offer, sites, reach)

    def destination(self) -> Aiming:
        def offer(cell: Cell) -> Offer:
            return Offer(str(cell), self._details.look(cell))

        return self._aiming(message("siege.ask.goal"), offer, [], 0)

    def _skill_forecast(self, skill: SkillSpec, action: Action, targets: Sequence[Fighter]) -> Line:
        arena, me = self._siege.arena, self._siege.selected
        if len(targets) == 1 and any(isinstance(effect, Strike) for effect in action.effects):
            opening = forecast.Skill(SKILLS.noun(skill.id), action.effects)
            return self._line(forecasts.attack(arena, me, targets[0], opening), style="green")
        friends = [
            message("siege.one", unit=arena.noun(each)) for each in targets if each.side == me.side
        ]
        if action.target == "area" and friends:
            warning = message("siege.friendly_fire", units=friends)
            return self._line(warning, style="bold bright_red")
        counts = Counter(arena.noun(each) for each in targets)
        units = [
            describe_group(noun, count) if count > 1 else message("siege.one", unit=noun)
            for noun, count in counts.items()
        ]
        key = "siege.touches" if units else "siege.touches_nobody"
        return self._line(message(key, units=units), style="green")

    def _aiming(
        self, question: Message, offer: Callable[[Cell], Offer], stops: list[Cell], reach: int
    ) -> Aiming:
        """The cursor jumps between `stops`. A `Refusal` from `offer` replaces the forecast."""
        arena, here = self._siege.arena, self._siege.selected.at

        def offer_or_refusal(cell: Cell) -> Offer:
            try:
                return offer(cell)
            except Refusal as refusal:
                return Offer(None, [self._line(refusal.reason, style="dim")])

        return Aiming(
            question=self._tr.format(question),
            start=stops[0] if stops else here,
            offer=offer_or_refusal,
            lit=list(arena.grid.cells(arena.within(here, reach))),
            stops=stops,
        )
