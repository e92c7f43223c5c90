"""Aiming a siege's commands with a cursor."""

from collections import Counter
from collections.abc import Callable, Sequence

from mesnada.catalog.translator import Translator
from mesnada.core.errors import Refusal
from mesnada.core.grid import AROUND, Cell
from mesnada.core.message import Message, message
from mesnada.engine.combat import casting
from mesnada.engine.combat.crafting import STRUCTURES
from mesnada.engine.combat.effects.actions import Action
from mesnada.engine.combat.effects.attacks import Strike
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.combat.skills import SKILLS, SkillSpec
from mesnada.modes.siege import actions, tactics
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege.game import Siege
from mesnada.ui.controls import Aiming, Offer
from mesnada.ui.siege import forecasts
from mesnada.ui.siege.dossiers import Dossiers
from mesnada.ui.text import Line, line


class Aims:
    def __init__(self, tr: Translator, siege: Siege, dossiers: Dossiers) -> None:
        self._tr = tr
        self._siege = siege
        self._dossiers = dossiers

    def attack(self) -> Aiming:
        camp, me = self._siege.camp, self._siege.selected
        prey = {zombie.at: zombie for zombie in camp.prey(me)}

        def offer(cell: Cell) -> Offer:
            actions.require_reach(me, cell, me.stats.reach)
            if cell not in prey:
                raise Refusal("no_foe_there", cell=cell)
            told = self._say(forecasts.blow(camp, me, prey[cell]), "green")
            return Offer(str(verbs.Attack(cell)), [told], [cell])

        return self._aiming(message("ask.attack_at"), offer, list(prey), me.stats.reach)

    def workable(self) -> list[Cell]:
        """The nodes beside the selected survivor, and then the structures."""
        camp, me = self._siege.camp, self._siege.selected
        beside = camp.grid.neighbours(me.at, AROUND)
        return actions.nodes_beside(camp, me) + [s.at for s in camp.structures if s.at in beside]

    def gather(self) -> Aiming:
        camp, cells = self._siege.camp, self.workable()

        def offer(cell: Cell) -> Offer:
            if cell not in cells:
                actions.require_reach(self._siege.selected, cell, 1)
                raise Refusal("no_node_there", cell=cell)
            lines = self._dossiers.look(cell)
            if structure := camp.board.unit_at(cell):
                lines = [self._say(message("siege.takes_down", unit=camp.noun(structure)))]
            return Offer(str(verbs.Gather(cell)), lines)

        return self._aiming(message("siege.ask.gather"), offer, cells, 1)

    def skill(self, skill: SkillSpec, action: Action) -> Aiming:
        camp, me = self._siege.camp, self._siege.selected
        facts = line(" ".join(map(self._tr.format, skill.describe_at(me.level))), "dim")
        stops = [each.at for each in casting.candidates(camp, me, action)] * action.aimed
        if action.target == "area" and (centre := tactics.best_centre(camp, me, action)):
            stops.sort(key=lambda cell: cell != centre)

        def offer(cell: Cell) -> Offer:
            at = cell if action.aimed else None
            targets = casting.aim(camp, me, action, at)
            struck = [target.at for target in targets]
            if action.target == "area":
                struck = list(camp.grid.cells(camp.grid.around(camp.grid.bit(cell), action.radius)))
            command = verbs.Cast(skill.id, cell=at)
            return Offer(str(command), [self._outlook(action, targets), facts], struck)

        ask = "siege.ask.aim" if action.aimed else "siege.ask.use"
        reach = casting.range_of(me, action) if action.aimed else None
        return self._aiming(message(ask, skill=SKILLS.noun(skill.id)), offer, stops, reach or 0)

    def site(self, structure: str) -> Aiming:
        camp, me = self._siege.camp, self._siege.selected
        sites, reach = actions.sites(camp, me), camp.rules.build_reach
        # Starts beside the last one built, so that a wall goes up without much steering.
        last = next((s.at for s in reversed(camp.structures) if s.at.span(me.at) <= reach), me.at)
        sites.sort(key=lambda cell: (cell.distance(last), abs(cell.x - last.x - (last == me.at))))

        def offer(cell: Cell) -> Offer:
            camp.require_room(cell)
            actions.require_reach(me, cell, reach)
            return Offer(str(cell), self._dossiers.ware(structure)[:2], [cell])

        question = message("siege.ask.site", ware=STRUCTURES.noun(structure))
        return self._aiming(question, offer, sites, reach)

    def goal(self) -> Aiming:
        return self._aiming(
            message("siege.ask.goal"),
            lambda cell: Offer(str(cell), self._dossiers.look(cell)),
            [],
            0,
        )

    def _outlook(self, action: Action, targets: Sequence[Fighter]) -> Line:
        camp, me = self._siege.camp, self._siege.selected
        strike = next((effect for effect in action.effects if isinstance(effect, Strike)), None)
        if strike and len(targets) == 1:
            boosts = strike.modifiers(me.level)
            return self._say(
                forecasts.blow(camp, me, targets[0], boosts, sure=strike.sure), "green"
            )
        friends = [camp.noun(each) for each in targets if each.side == me.side]
        if action.target == "area" and friends:
            return self._say(message("siege.friendly_fire", units=friends), "bold bright_red")
        counts = Counter(camp.noun(each) for each in targets)
        units = [
            message("rule.amount", ware=noun, count=count) if count > 1 else noun
            for noun, count in counts.items()
        ]
        told = "siege.touches" if units else "siege.touches_nobody"
        return self._say(message(told, units=units), "green")

    def _aiming(
        self, question: Message, offer: Callable[[Cell], Offer], stops: list[Cell], reach: int
    ) -> Aiming:
        """A refusal from `offer` is shown in place of a forecast."""
        camp, here = self._siege.camp, self._siege.selected.at

        def judged(cell: Cell) -> Offer:
            try:
                return offer(cell)
            except Refusal as refusal:
                return Offer(None, [self._say(refusal.reason, "dim")])

        return Aiming(
            question=self._tr.format(question),
            start=stops[0] if stops else here,
            offer=judged,
            lit=list(camp.grid.cells(camp.grid.around(camp.grid.bit(here), reach))),
            stops=stops,
        )

    def _say(self, told: Message, style: str = "") -> Line:
        return line(self._tr.format(told), style)
