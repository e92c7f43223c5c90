"""`World`: everything on a floor that the rules act on. It is cheap to copy."""

from collections.abc import Mapping, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from mesnada.catalog.content import Catalog
from mesnada.core import paths
from mesnada.core.dice import Dice
from mesnada.core.fov import field_of_view
from mesnada.core.grid import Cell, Region
from mesnada.core.message import Noun
from mesnada.engine.board import Board
from mesnada.engine.events import Event
from mesnada.modes.floor.actors import Actor, Blow, Find, Risk, after_defence
from mesnada.modes.floor.build import Build, Hook, perk_key
from mesnada.modes.floor.specs.effects import Pull, Push
from mesnada.modes.floor.specs.foes import FOES, AnyAttack, Charge, FoeSpec, Shot
from mesnada.modes.floor.specs.grounds import FloorMap
from mesnada.modes.floor.specs.heroes import RoleSpec

Timers = tuple[Region, ...]
"""Cells that last for a while: first those with one turn left, then those with two, and so on."""


def all_cells(timers: Timers) -> Region:
    return reduce(or_, timers, 0)


def with_timer(timers: Timers, cells: Region, turns: int) -> Timers:
    longer = [*timers, *[0] * (turns - len(timers))]
    longer[turns - 1] |= cells
    return tuple(longer)


class Queued(NamedTuple):
    """A trigger that is waiting to be carried out, and the monster that set it off."""

    hook: Hook
    monster: Actor | None


class World:
    def __init__(
        self,
        catalog: Catalog,
        build: Build,
        terrain: FloorMap,
        dice: Dice,
        hero: Actor,
        partner: Actor | None,
    ) -> None:
        self.catalog = catalog
        self.build = build
        self.rules, self.roles, self.foes = build.rules, build.roles, catalog[FOES]
        self.terrain = terrain
        self.grid = terrain.grid
        self.board = Board[Actor](terrain)
        self.dice = dice
        self.hero = hero
        """Off the board once both heroes have fallen."""
        self.partner = partner
        self.rearguard: tuple[Actor, ...] = ()
        """More heroes. The first one standing goes into reserve when a hero falls."""
        if hero.alive:
            self.board.add(hero)
        self.turn = 1
        self.switch_on = 1
        """The first turn on which the heroes may switch."""
        self.echo = 0
        """The land's, which is added to every noise."""
        self.guarding = False
        self.arrived_on = 0
        """The turn of the last switch."""
        self.empowered = 0
        """The percentage that the next attack adds to its damage."""
        self.spent: Mapping[str, int] = {}
        """How often each perk with limited uses has worked."""
        self.item_used = False
        self.bag: tuple[str, ...] = ()
        self.gold = 0
        self.finds: dict[Cell, Find] = {}
        self.fire: Timers = ()
        self.smoke: Timers = ()
        self.fuses: Timers = ()
        """Barrels that are about to burst."""
        self.webs: Region = 0
        self.sight: Region = 0
        self.sight_at_action: Region = 0
        """What the player saw when choosing the turn's action."""
        self.watched: Region = 0
        """The same until the blows have landed, so that the player hears how each one ends."""
        self.dying: tuple[Actor, ...] = ()
        """Dead monsters whose last effects are still to come. It is empty between commands."""
        self.queue: tuple[Queued, ...] = ()
        """Triggers that are still to come. It is empty between commands too."""
        self.origin = hero.at
        """Where the hero was when the latest command began."""
        self.events: list[Event] = []
        self.risks: tuple[Risk, ...] = ()
        """The quick attacks of the last turn, whether they hit or missed."""

    def copy(self, dice: Dice, terrain: FloorMap | None = None, within: Region = -1) -> "World":
        """A world in which moves can be tried, with its own dice so that it foresees no roll.

        Given a terrain and a region, it has that terrain, and only the monsters in the region.
        """
        world = object.__new__(World)
        world.__dict__.update(self.__dict__)
        world.terrain = (terrain or self.terrain).copy()
        world.board = board = Board[Actor](world.terrain)
        world.hero, world.partner = self.hero.copy(), self.partner and self.partner.copy()
        if world.hero.alive:
            board.add(world.hero)
        for monster in self.monsters:
            if within == -1 or self.grid.bit(monster.at) & within:
                board.add(monster.copy())
        world.dice, world.finds, world.events = dice, dict(self.finds), []
        return world

    @property
    def monsters(self) -> Sequence[Actor]:
        """In the order in which they act. Copy this list before killing from it."""
        return self.board.sides["enemy"]

    @property
    def role(self) -> RoleSpec:
        return self.roles[self.hero.kind]

    @property
    def lock(self) -> int:
        """The turns until the heroes may switch."""
        return max(0, self.switch_on - self.turn)

    def spec(self, monster: Actor) -> FoeSpec:
        return self.foes[monster.kind]

    def attack_of(self, monster: Actor) -> AnyAttack:
        """The attack that a monster has announced."""
        assert monster.blow
        return self.spec(monster).attacks_in(monster.phase)[monster.blow.attack]

    def is_full(self, attack: AnyAttack) -> bool:
        """Whether a blow hits the partner who switches in."""
        return attack.full and "dodges_full_blows" not in self.build.traits

    def damage_to_hero(self, attack: AnyAttack) -> int:
        return after_defence(self.hero, attack.damage)

    def uses_left(self, perk: Noun) -> int | None:
        uses = self.build.specs[perk].uses
        return uses and max(0, uses - self.spent.get(perk_key(perk), 0))

    def is_stunned(self, monster: Actor) -> bool:
        return monster.stunned_until >= self.turn

    def is_winded(self, monster: Actor) -> bool:
        return monster.struck_on >= self.turn - 1

    def is_exposed(self, monster: Actor) -> bool:
        """Whether a hero's attack on it cannot miss."""
        inert = not (monster.awake and self.spec(monster).attacks)
        return inert or self.is_stunned(monster) or self.is_winded(monster)

    def passable(self, actor: Actor) -> Region:
        """The cells whose ground it can stand on."""
        if actor.flies:
            crosses = self.spec(actor).crosses if actor.side == "enemy" else None
            if crosses == "walls":
                return self.grid.everywhere
            if crosses == "water":
                return self.terrain.walkable | self.terrain.where("douses")
            return self.grid.everywhere & ~self.terrain.where("solid")
        return self.terrain.walkable

    def marked(self) -> Region:
        """The cells that announced blows will strike."""
        region = 0
        for monster in self.monsters:
            if monster.blow:
                region |= self.grid.region(monster.blow.cells)
        return region

    def hazards(self, actor: Actor) -> Region:
        """The cells on which the ground will hurt it this turn or the next."""
        terrain = self.terrain
        region = 0
        if self.fuses and not self.is_blastproof(actor):
            region = self.grid.around(all_cells(self.fuses))
        if actor.fireproof:
            return region
        if self.fire:
            fire = all_cells(self.fire)
            catching = self.grid.beside(fire) & terrain.where("burns")
            oil = terrain.where("flashes")
            region |= fire | catching | paths.flood(self.grid, catching & oil, oil)
        return region | terrain.where("burn_percent")

    def is_blastproof(self, actor: Actor) -> bool:
        return actor.side == "player" and "blastproof" in self.build.traits

    def swap_heroes(self) -> None:
        """Put the partner on the hero's cell, and the hero in reserve."""
        leaving, arriving = self.hero, self.partner
        assert arriving, "the caller has checked for one"
        self.board.remove(leaving)
        self.hero, self.partner, arriving.at = arriving, leaving, leaving.at
        self.board.add(arriving)

    def sees(self, actor: Actor) -> bool:
        return bool(self.grid.bit(actor.at) & self.sight)

    def look(self) -> None:
        """Work out the hero's sight again, after a move or a change in what blocks it."""
        opaque = self.terrain.where("opaque")
        if self.smoke:
            opaque |= all_cells(self.smoke)
        self.sight = field_of_view(self.grid, self.hero.at, self.rules.sight, opaque)

    def perceived(self) -> Region:
        """What the player is shown: the hero's sight, and whatever a forecast depends on.

        That is every blow, with its owner; the cells into which the hero's neighbours may be
        pushed; and each hissing barrel whose blast would be in sight.
        """
        grid, terrain, region = self.grid, self.terrain, self.sight
        pushable = self.board.enemy_cells | terrain.where("bursts")
        region |= grid.beside(grid.beside(grid.bit(self.hero.at)) & pushable)
        if self.fuses:
            region |= all_cells(self.fuses) & grid.around(self.sight & ~terrain.where("solid"))
        for monster in self.monsters:
            if blow := monster.blow:
                region |= grid.bit(monster.at) | self._bearing_on(blow, self.attack_of(monster))
        return region

    def _bearing_on(self, blow: Blow, attack: AnyAttack) -> Region:
        """A blow's cells, the one that ends its line, and those that it may push the hero onto."""
        grid = self.grid
        region = cells = grid.region(blow.cells)
        if isinstance(attack, Shot | Charge):
            region |= grid.shift(cells, blow.direction)
        for effect in attack.effects:
            if isinstance(effect, Push | Pull):
                near = cells & grid.around(grid.bit(self.hero.at))
                region |= grid.lines_from(near, effect.cells, ~self.terrain.where("solid"))
        return region

    def shows(self, cell: Cell) -> bool:
        """Whether the player learns of what happens on a cell just now."""
        return bool(self.grid.bit(cell) & (self.sight | self.watched))

    def report(self, event: Event, at: Cell) -> None:
        """Record an event, if the player could see the cell that it happened on."""
        if self.shows(at):
            self.events.append(event)
