"""All that there is to know about a cell, a survivor, a skill or a ware."""

from collections.abc import Iterable

from mesnada.catalog.content import Kind, Spec
from mesnada.core.grid import Cell
from mesnada.core.message import Message, Noun, message
from mesnada.engine.board import require_inside
from mesnada.engine.combat import damage, skills
from mesnada.engine.combat.crafting import RECIPES, WARES, amounts
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.combat.statuses import STATUSES
from mesnada.modes.siege import actions
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.specs import GROUNDS
from mesnada.modes.siege.survivors import Survivor
from mesnada.ui.base import Ui
from mesnada.ui.cards import card
from mesnada.ui.siege import forecasts
from mesnada.ui.siege.view import burst_cells
from mesnada.ui.text import Line, Lines, Span, line
from mesnada.ui.views import figure


class Dossiers:
    def __init__(self, ui: Ui, siege: Siege) -> None:
        self._ui = ui
        self._tr = ui.tr
        self._catalog = siege.catalog
        self._siege = siege

    def look(self, cell: Cell) -> Lines:
        siege, camp = self._siege, self._siege.camp
        require_inside(camp.grid, cell)
        fighter = camp.board.unit_at(cell)
        lines = self._fighter(fighter) if fighter else [self._ground(cell)]
        if wares := camp.loot.get(cell):
            lines.append(self._say([message("siege.loot", wares=amounts(self._catalog, wares))]))
        if burst_cells(siege) & camp.grid.bit(cell):
            lines.append(self._say([message("siege.will_burst")], "bright_red"))
        return lines

    def party(self) -> Lines:
        held = amounts(self._catalog, self._siege.camp.stock)
        lines = [self._say([message("siege.holds", wares=held)])] * bool(held)
        for survivor in self._siege.camp.party:
            lines += [()] * bool(lines)
            lines += [self._heading(survivor), self._say(self._career(survivor))]
            for skill in skills.effective_skills(self._catalog, survivor).values():
                name = Span(f"  {self._tr.format(SKILLS.noun(skill.id))}: ", "cyan")
                lines.append([name, *self._say(skill.describe_at(survivor.level))])
        return lines

    def loadout(self, survivor: Survivor) -> list[Message]:
        """The survivor's skills by kind, with the player's own picks marked."""
        sorts: dict[str, list[object]] = {"actives": [], "passives": []}
        for skill in (self._catalog[SKILLS][each] for each in survivor.skills):
            noun = SKILLS.noun(skill.id)
            named = message("siege.picked", skill=noun) if skill.id in survivor.chosen else noun
            sorts["actives" if skill.action else "passives"].append(named)
        none = message("siege.none")
        return [message(f"siege.{sort}", skills=named or none) for sort, named in sorts.items()]

    def survivor(self, survivor: Survivor) -> Lines:
        camp = self._siege.camp
        facts = [self._figures(survivor), *camp.creature(survivor).spec.abilities(survivor.level)]
        name = line(self._tr.format(camp.noun(survivor)), "bold")
        return [name, self._say(facts), *(self._say([fact]) for fact in self.loadout(survivor))]

    def skill(self, skill_id: str, rank: int | None) -> Lines:
        skill = self._catalog[SKILLS][skill_id]
        lines = card(self._ui, SKILLS, skill, skill.describe_at(rank))
        if skill.in_the_dark:
            lines.append(
                self._say(self._catalog[SKILLS][skill.in_the_dark].describe_at(rank), "dim")
            )
        return lines

    def ware(self, ware: str) -> Lines:
        """What it is, what it takes, and for gear how it compares with what each one wears."""
        catalog, camp = self._catalog, self._siege.camp
        kind: Kind[Spec] = next(each for each in WARES if ware in catalog[each])
        spec, recipe = catalog[kind][ware], catalog[RECIPES].get(ware)
        facts = [*spec.describe(), *(recipe.describe() if recipe else ())]
        for piece in recipe.gear if recipe else ():
            wearers = [w for w in actions.wearers(camp, self._siege.selected) if piece in w.gear]
            if wearers and not camp.stock[piece]:
                facts.append(message("siege.uses_worn", ware=GEAR.noun(piece)))
        title, *description = card(self._ui, kind, spec, [])
        lines = [title, self._say(facts)]
        if piece_spec := catalog[GEAR].get(ware):
            lines += (
                self._say([forecasts.comparison(camp, each, piece_spec)], "cyan")
                for each in camp.party
            )
        return [*lines, *description]  # Last, because a low window cuts the card short.

    def about(self, noun: Noun) -> Lines:
        return self.skill(noun.id, None) if noun.section == SKILLS.name else self.ware(noun.id)

    def _ground(self, cell: Cell) -> Line:
        camp = self._siege.camp
        ground = camp.ground(cell)
        facts = ground.describe()
        if cell in camp.terrain.damaged:
            facts.append(message("siege.node_left", left=camp.terrain.damaged[cell]))
        name = Span(f" {self._tr.format(GROUNDS.noun(ground.id), 'Plain')}. ")
        return [Span(f"{cell} ", "bold"), Span(ground.glyph, ground.color), name, *self._say(facts)]

    def _fighter(self, fighter: Fighter) -> list[Line]:
        camp, me = self._siege.camp, self._siege.selected
        facts = [
            message("siege.suffers", status=STATUSES.noun(s), severity=a.severity, turns=a.turns)
            for s, a in fighter.statuses.items()
        ]
        facts += camp.creature(fighter).spec.abilities(fighter.level)
        lines = [[*self._heading(fighter), Span(" "), *self._say(facts)]]
        if fighter.side == "player" or not me.alive:
            return list(lines)
        chance, dealt, _ = damage.forecast(fighter, me)
        threat = message("siege.its_blow", unit=camp.noun(me), chance=chance, damage=dealt)
        mine = self._say([forecasts.blow(camp, me, fighter)], "green")
        return [*lines, mine, self._say([threat], "bright_red")]

    def _heading(self, fighter: Fighter) -> Line:
        noun, spec = self._siege.camp.creature(fighter)
        name = Span(f" {self._tr.format(noun, 'Plain')}. ", "bold")
        return [figure(spec), name, *self._say([self._figures(fighter)])]

    @staticmethod
    def _figures(fighter: Fighter) -> Message:
        stats = fighter.stats
        figures = {"attack": stats.damage, "defence": stats.defence, "reduction": stats.reduction}
        return message("siege.figures", hp=fighter.hp, max_hp=stats.max_hp, **figures)

    def _career(self, survivor: Survivor) -> list[Message]:
        camp = self._siege.camp
        needed = camp.next_level(survivor)
        figures = {"level": survivor.level, "xp": survivor.xp, "kills": survivor.kills}
        worn = [GEAR.noun(piece) for piece in survivor.gear] or message("siege.nothing")
        return [
            message("siege.progress" if needed else "siege.progress_top", needed=needed, **figures),
            message("siege.wears", gear=worn),
            *camp.creature(survivor).spec.abilities(survivor.level),
        ]

    def _say(self, facts: Iterable[Message], style: str = "") -> Line:
        return line(" ".join(map(self._tr.format, facts)), style)
