"""The detailed descriptions of a cell, a survivor, a skill or a ware."""

from mesnada.catalog.content import Kind, Spec
from mesnada.core.grid import Cell
from mesnada.core.message import Message, Noun, message
from mesnada.engine.board import require_inside
from mesnada.engine.combat import skills
from mesnada.engine.combat.crafting import RECIPES, WARES, describe_amounts
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.combat.statuses import STATUSES
from mesnada.modes.siege import workshop
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.specs import ASSAULTS, GROUNDS
from mesnada.modes.siege.survivors import Survivor
from mesnada.ui.base import Ui
from mesnada.ui.cards import card
from mesnada.ui.siege import forecasts
from mesnada.ui.siege.base import SiegeScreen
from mesnada.ui.text import Line, Lines, Span, line


class Details(SiegeScreen):
    def look(self, cell: Cell) -> Lines:
        arena = self._siege.arena
        require_inside(arena.grid, cell)
        fighter = arena.board.unit_at(cell)
        lines = self._fighter(fighter) if fighter else [self._ground(cell)]
        if wares := arena.loot.get(cell):
            lines.append(
                self._line(message("siege.loot", wares=describe_amounts(self._catalog, wares)))
            )
        if arena.marked() & arena.grid.bit(cell):
            lines.append(self._line(message("siege.will_burst"), style="bright_red"))
        return lines

    def glance(self, cell: Cell) -> Lines:
        """A shorter `look`, for the pointer: of a zombie in play, only the forecasts."""
        fighter = self._siege.arena.board.unit_at(cell)
        return self._exchange(fighter) if fighter and self._faces(fighter) else self.look(cell)

    def party(self) -> Lines:
        held = describe_amounts(self._catalog, self._siege.arena.stock)
        lines = [self._line(message("siege.holds", wares=held))] if held else []
        for survivor in self._siege.arena.party:
            if lines:
                lines.append(())
            lines += [self._heading(survivor), self._line(*self._progress(survivor))]
            for learnt, skill in skills.effective_skills(self._catalog, survivor).items():
                name = Span(f"  {self._tr.format(SKILLS.noun(skill.id))}. ", "cyan")
                facts = skill.describe_at(survivor.level)
                if rounds := survivor.cooldowns.get(learnt):
                    facts.append(message("siege.ready_in", rounds=rounds))
                lines.append([name, *self._line(*facts)])
        return lines

    def _loadout(self, survivor: Survivor) -> list[Message]:
        """The survivor's skills by kind, with the player's own picks marked."""
        groups: dict[str, list[object]] = {"actives": [], "passives": []}
        for skill in (self._catalog[SKILLS][each] for each in survivor.skills):
            noun = SKILLS.noun(skill.id)
            named = message("siege.picked", skill=noun) if skill.id in survivor.chosen else noun
            groups["actives" if skill.action else "passives"].append(named)
        none = message("siege.none")
        return [message(f"siege.{group}", skills=named or none) for group, named in groups.items()]

    def survivor(self, survivor: Survivor) -> Lines:
        arena = self._siege.arena
        facts = [self._stats(survivor), *arena.creature(survivor).spec.abilities(survivor.level)]
        name = line(self._tr.format(arena.noun(survivor)), "bold")
        return [name, self._line(*facts), *map(self._line, self._loadout(survivor))]

    def skill(self, skill_id: str, rank: int | None) -> Lines:
        skill = self._catalog[SKILLS][skill_id]
        lines = card(self._ui, SKILLS, skill, skill.describe_at(rank))
        if skill.in_the_dark:
            dark_version = self._catalog[SKILLS][skill.in_the_dark]
            lines.append(self._line(*dark_version.describe_at(rank), style="dim"))
        return lines

    def ware(self, ware: str) -> Lines:
        """A ware's stats and recipe, and for gear a comparison with what each survivor wears."""
        catalog, arena = self._catalog, self._siege.arena
        kind: Kind[Spec] = next(each for each in WARES if ware in catalog[each])
        spec, recipe = catalog[kind][ware], catalog[RECIPES].get(ware)
        facts = [*spec.describe(), *(recipe.describe() if recipe else ())]
        for piece in recipe.gear if recipe else ():
            if not arena.stock[piece] and any(piece in survivor.gear for survivor in arena.party):
                facts.append(message("siege.uses_worn", ware=GEAR.noun(piece)))
        if recipe and len((plan := workshop.plan_with(arena, recipe, arena.party)).steps) > 1:
            parts = [GEAR.noun(step.id) for step in plan.steps[:-1]]
            needs = describe_amounts(catalog, plan.needs)
            facts.append(message("siege.makes_parts", parts=parts, needs=needs))
        title, *description = card(self._ui, kind, spec, [])
        lines = [title, self._line(*facts)]
        if gear := catalog[GEAR].get(ware):
            for survivor in arena.party:
                lines.append(self._line(forecasts.comparison(arena, survivor, gear), style="cyan"))
        return [*lines, *description]  # A low window cuts off the end, so the flavour goes last.

    def about(self, noun: Noun) -> Lines:
        if noun.section == ASSAULTS.name:
            assault = self._catalog[ASSAULTS][noun.id]
            return card(self._ui, ASSAULTS, assault, assault.describe())
        return self.skill(noun.id, None) if noun.section == SKILLS.name else self.ware(noun.id)

    def _ground(self, cell: Cell) -> Line:
        arena = self._siege.arena
        ground = arena.ground(cell)
        facts = ground.describe()
        if cell in arena.terrain.damaged:
            facts.append(message("siege.node_left", left=arena.terrain.damaged[cell]))
        name = Span(f" {self._tr.format(GROUNDS.noun(ground.id), 'Plain')}. ")
        glyph = Span(ground.glyph, ground.color)
        return [Span(f"{cell} ", "bold"), glyph, name, *self._line(*facts)]

    def _fighter(self, fighter: Fighter) -> list[Line]:
        arena = self._siege.arena
        facts = [
            message("siege.suffers", status=STATUSES.noun(s), severity=a.severity, turns=a.turns)
            for s, a in fighter.statuses.items()
        ]
        facts += arena.creature(fighter).spec.abilities(fighter.level)
        heading = [*self._heading(fighter), Span(" "), *self._line(*facts)]
        return [heading, *self._exchange(fighter)] if self._faces(fighter) else [heading]

    def _faces(self, fighter: Fighter) -> bool:
        """Whether it is a zombie that the selected survivor could fight."""
        return fighter.side == "enemy" and fighter.alive and self._siege.selected.alive

    def _exchange(self, zombie: Fighter) -> list[Line]:
        arena, me = self._siege.arena, self._siege.selected
        return [
            self._line(forecasts.attack(arena, me, zombie), style="green"),
            self._line(forecasts.reply(arena, zombie, me), style="bright_red"),
        ]

    def _heading(self, fighter: Fighter) -> Line:
        name = Span(f" {self._tr.format(self._siege.arena.noun(fighter), 'Plain')}. ", "bold")
        return [self._glyph(fighter), name, *self._line(self._stats(fighter))]

    @staticmethod
    def _stats(fighter: Fighter) -> Message:
        stats = fighter.stats
        values = {"attack": stats.damage, "defence": stats.defence, "reduction": stats.reduction}
        key = "siege.figures_shielded" if fighter.shield else "siege.figures"
        return message(key, shield=fighter.shield, hp=fighter.hp, max_hp=stats.max_hp, **values)

    def _progress(self, survivor: Survivor) -> list[Message]:
        arena = self._siege.arena
        needed = arena.next_level(survivor)
        values = {"level": survivor.level, "xp": survivor.xp, "kills": survivor.kills}
        worn = [GEAR.noun(piece) for piece in survivor.gear] or message("siege.nothing")
        return [
            message("siege.progress" if needed else "siege.progress_top", needed=needed, **values),
            message("siege.wears", gear=worn),
            *arena.creature(survivor).spec.abilities(survivor.level),
        ]


class SiegeMenu(SiegeScreen):
    """A screen that shows details beside its choices."""

    def __init__(self, ui: Ui, siege: Siege) -> None:
        super().__init__(ui, siege)
        self._details = Details(ui, siege)
