"""The `Battle` class: which commands are legal, and what happens in a turn."""

from copy import copy
from functools import lru_cache
from itertools import islice
from math import ceil
from typing import Any, NamedTuple, Self

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Dice
from mesnada.core.errors import MissingArgument, Refusal, refusal_of
from mesnada.core.grid import AROUND, SIDES, Cell, Direction, Grid, Region
from mesnada.core.message import Noun
from mesnada.engine.board import require_inside
from mesnada.engine.combat import damage
from mesnada.engine.combat.base import Combat
from mesnada.engine.commands import Command, Move, Wait
from mesnada.engine.events import Event, Fell, ItemUsed, Waited
from mesnada.engine.game import Game, Loadout, Snapshot
from mesnada.engine.shapes import Aim, Shape
from mesnada.engine.terrain import TILES
from mesnada.engine.units import Unit
from mesnada.modes.battle import ai
from mesnada.modes.battle.commands import COMMANDS, Attack, Place, Switch, Use
from mesnada.modes.battle.events import Placed, Switched
from mesnada.modes.battle.item_effects import Revive
from mesnada.modes.battle.snapshot import BattleSnapshot
from mesnada.modes.battle.specs import (
    DIFFICULTIES,
    ENEMIES,
    HEROES,
    ITEMS,
    MAPS,
    FighterSpec,
    fighter_noun,
    rules_of,
)


class Hazard(NamedTuple):
    """Cells that cost a hero who ends the turn there a percentage of its maximum health."""

    cause: Noun
    cells: Region
    percent: int


@lru_cache(maxsize=512)
def _moves_up_to(direction: Direction, most: int) -> list[Move]:
    return [Move(direction, cells) for cells in range(1, most + 1)]


@lru_cache(maxsize=512)
def _attacks_from(shape: Shape, grid: Grid, at: Cell) -> list[Attack]:
    return [Attack(*aim) for aim in shape.aims(grid, at)] or [Attack()]


class Battle(Game):
    """One hero on the board, a partner in reserve, and a bag of items that they share."""

    def __init__(
        self,
        catalog: Catalog,
        combat: Combat[Any],
        hero: Unit,
        partner: Unit | None,
        bag: tuple[str, ...],
    ) -> None:
        super().__init__(catalog, combat.dice)
        self.combat: Combat[Unit] = combat
        self.board = self.combat.board
        self.hero = hero
        """The hero on the board, or the one that has just fallen."""
        self.partner = partner
        self.bag = bag
        self.map: str | None = None
        self.difficulty: str | None = None
        self.prize: int | None = None
        self.item_used = False
        self.switched = False

    def copy(self, dice: Dice) -> Self:
        """A copy with other dice, for trying commands without changing this battle."""
        battle = copy(self)
        battle.dice, battle.combat = dice, self.combat.copy(dice)
        battle.board = board = battle.combat.board
        battle.hero = board.copy_of(self.hero)
        battle.partner = board.copy_of(self.partner) if self.partner else None
        return battle

    @property
    def enemies(self) -> list[Unit]:
        return list(self.board.sides["enemy"])

    @property
    def placing(self) -> bool:
        """Whether the hero has fallen and the player must now place the partner."""
        return not self.hero.alive and not self.outcome

    @property
    def revive_item(self) -> str | None:
        """The first item in the bag that revives a partner, if any."""
        items = self.catalog[ITEMS]
        return next((item for item in self.bag if isinstance(items[item].effect, Revive)), None)

    @property
    def loadout(self) -> Loadout:
        return Loadout(tuple(hero.kind for hero in (self.hero, self.partner) if hero), self.bag)

    @property
    def lineup(self) -> tuple[Noun, ...]:
        heroes = self.loadout.heroes
        return tuple(HEROES.noun(kind) for kind in self.catalog[HEROES] if kind in heroes)

    @property
    def setting(self) -> tuple[Noun, ...]:
        """The map and the difficulty, for the records."""
        place = MAPS.noun(self.map) if self.map else Noun("menu", "custom")
        return (place, DIFFICULTIES.noun(self.difficulty)) if self.difficulty else (place,)

    def commands(self) -> tuple[type[Command], ...]:
        return COMMANDS

    def spec(self, unit: Unit) -> FighterSpec:
        if unit.side == "player":
            return self.catalog[HEROES][unit.kind]
        return self.catalog[ENEMIES][unit.kind]

    def noun(self, unit: Unit) -> Noun:
        return fighter_noun(unit.kind, unit.side)

    def hazards(self) -> list[Hazard]:
        terrain = self.board.terrain
        return [
            Hazard(TILES.noun(tile.id), terrain.region_of(tile), tile.burn_percent)
            for tile in terrain.legend.values()
            if tile.burn_percent
        ]

    def check(self, command: Command) -> None:
        """Raise `Refusal` if the command is illegal. Changes nothing."""
        if self.placing and not isinstance(command, Place):
            raise Refusal("place_first")
        match command:
            case Move(direction, cells):
                self._check_move(direction, cells)
            case Attack():
                self.attack_cells(command)
            case Use(item, direction):
                self._check_use(item, direction)
            case Switch():
                if refusal := self._switch_refusal():
                    raise refusal
            case Place(cell):
                self._check_place(cell)
            case Wait():
                pass
            case _:
                raise Refusal("wrong_mode", command=str(command))

    def attack_cells(self, attack: Attack) -> list[Cell]:
        shape = self.spec(self.hero).attack
        if shape.directions and attack.direction is None:
            raise MissingArgument("direction")
        if shape.directions and attack.direction not in shape.directions:
            raise Refusal("no_diagonals")
        if attack.distance is not None and attack.distance < 1:
            raise Refusal("bad_number", typed=attack.distance, least=1)
        aim = Aim(attack.direction or Direction.UP, attack.distance)
        return shape.cells(self.board, self.hero, aim)

    def moves(self) -> list[Move]:
        moves: list[Move] = []
        for direction in SIDES:
            moves += _moves_up_to(direction, len(self.board.path(self.hero, direction)))
        return moves

    def attacks(self) -> list[Attack]:
        return list(_attacks_from(self.spec(self.hero).attack, self.board.grid, self.hero.at))

    def uses(self) -> list[Use]:
        candidates = [
            Use(item, direction)
            for item in dict.fromkeys(self.bag)
            for direction in (AROUND if self.catalog[ITEMS][item].effect.aimed else [None])
        ]
        return [use for use in candidates if not refusal_of(self.check, use)]

    def placements(self, most: int = 200) -> list[Place]:
        """Legal `Place` commands, evenly sampled if there are more than `most`."""
        free = self.room_for_partner()
        step = max(1, ceil(free.bit_count() / most))
        return [Place(cell) for cell in islice(self.board.grid.cells(free), 0, None, step)]

    def room_for_partner(self) -> Region:
        board, partner = self.board, self.partner
        if not (partner and partner.alive):
            return 0
        return board.passable(partner) & ~board.occupied & ~board.grid.bit(self.hero.at)

    def _options(self) -> list[Command]:
        if self.placing:
            return list(self.placements())
        uses = self.uses() if self.bag else ()
        switch = () if self._switch_refusal() else (Switch(),)
        return [*self.moves(), *self.attacks(), *uses, *switch, Wait()]

    def _check_move(self, direction: Direction, cells: int) -> None:
        if direction not in SIDES:
            raise Refusal("no_diagonals")
        if cells < 1 or self.hero.stats.move < 1:
            raise Refusal("cannot_move")
        self.board.require_room(self.hero, self.hero.at.step(direction))

    def _check_use(self, item: str, direction: Direction | None) -> None:
        if item not in self.bag:
            raise Refusal("not_in_bag", item=ITEMS.noun(item))
        if self.item_used:
            raise Refusal("one_item_a_turn")
        self.catalog[ITEMS][item].effect.check(self, direction)

    def _switch_refusal(self) -> Refusal | None:
        partner = self.partner
        if partner is None:
            return Refusal("no_partner")
        if self.switched:
            return Refusal("one_switch_a_turn")
        if not partner.alive and not self.revive_item:
            return Refusal("partner_fallen", hero=self.noun(partner))
        if not partner.alive and self.item_used:
            return Refusal("one_item_a_turn")
        tile = self.board.terrain[self.hero.at]
        if not self.board.can_stand(partner, self.hero.at):
            return Refusal("cannot_stand", hero=self.noun(partner), tile=TILES.noun(tile.id))
        return None

    def _check_place(self, cell: Cell) -> None:
        if not (self.placing and self.partner):
            raise Refusal("nobody_to_place")
        require_inside(self.board.grid, cell)
        if cell == self.hero.at:
            raise Refusal("same_cell", hero=self.noun(self.hero), cell=cell)
        self.board.require_room(self.partner, cell)

    def _apply(self, command: Command) -> list[Event]:
        self.check(command)
        match command:
            case Use(item, direction):
                had_enemies, events = bool(self.enemies), self._use(item, direction)
                # An item takes no turn, unless it leaves nobody on one side to finish it.
                decisive = not self.hero.alive or (had_enemies and not self.enemies)
                return self._finish_turn(events) if decisive else events
            case Switch():
                return self._switch()
            case Place(cell):
                self._bring_in_partner(cell)
                return [Placed(self.hero.ref)]
            case Move(direction, cells):
                return self._finish_turn([self.board.move(self.hero, direction, cells)])
            case Attack():
                return self._finish_turn(self._attack(command))
            case _:
                return self._finish_turn([Waited(self.hero.ref)])

    def _attack(self, attack: Attack) -> list[Event]:
        spare = self.spec(self.hero).attack.spares_tiles
        return self.combat.attack_cells(self.hero, self.attack_cells(attack), spare_tiles=spare)

    def _use(self, item: str, direction: Direction | None) -> list[Event]:
        slot = self.bag.index(item)
        self.bag = self.bag[:slot] + self.bag[slot + 1 :]
        self.item_used = True
        used, effect = ItemUsed(self.hero.ref, item), self.catalog[ITEMS][item].effect
        return [used, *effect.apply(self, direction, ITEMS.noun(item))]

    def _switch(self) -> list[Event]:
        events: list[Event] = []
        if self.partner and not self.partner.alive and (item := self.revive_item):
            events += self._use(item, None)
        leaving = self.hero.ref
        self.board.remove(self.hero)
        self._bring_in_partner(leaving.at)
        self.switched = True
        return [*events, Switched(leaving, self.hero.ref)]

    def _bring_in_partner(self, cell: Cell) -> None:
        assert self.partner, "checked before any command that needs one"
        self.hero, self.partner = self.partner, self.hero
        self.hero.at = cell
        self.board.add(self.hero)

    def _finish_turn(self, events: list[Event]) -> list[Event]:
        """Check for a win, apply the ground, then let each enemy act."""
        if not self.enemies and any(isinstance(event, Fell) for event in events):
            default_prize = rules_of(self.catalog).victory_gold
            return [*events, self._end("won", default_prize if self.prize is None else self.prize)]
        hero = self.hero
        if hero.alive:
            events += self._apply_ground()
        specs = self.catalog[ENEMIES]
        for enemy in self.enemies:
            if hero.alive:
                events += ai.act(self.combat, enemy, specs[enemy.kind], hero)
        self.item_used = self.switched = False
        if hero.alive or self.room_for_partner():
            self.turn += 1
        else:
            events.append(self._end("lost"))
        return events

    def _apply_ground(self) -> list[Event]:
        """Burn or heal the hero, by the tile that it ends the turn on."""
        hero = self.hero
        tile = self.catalog[TILES][self.board.terrain[hero.at].id]
        events: list[Event] = []
        if tile.burn_percent:
            burn = damage.percent_of(hero.stats.max_hp, tile.burn_percent)
            events += self.combat.hurt(hero, burn, TILES.noun(tile.id))
        if tile.heal_percent and 0 < hero.hp < hero.stats.max_hp:
            events.append(
                damage.heal(hero, damage.percent_of(hero.stats.max_hp, tile.heal_percent))
            )
        return events

    def describe(self) -> dict[str, Any]:
        terrain, partner = self.board.terrain, self.partner
        reserve = None
        if partner:
            reserve = {"kind": partner.kind, "hp": partner.hp, "max_hp": partner.stats.max_hp}
        return {
            "mode": "battle",
            "seed": self.dice.seed,
            "turn": self.turn,
            "outcome": self.outcome,
            "board": list(terrain.rows),
            "trees": {str(cell): hp for cell, hp in sorted(terrain.damaged.items())},
            "units": [unit.describe() for unit in self.board.units],
            "reserve": reserve,
            "items": list(self.bag),
        }

    def snapshot(self) -> BattleSnapshot:
        return BattleSnapshot(
            **Snapshot.fields_of(self),
            map=self.map,
            difficulty=self.difficulty,
            prize=self.prize,
            board=self.board.terrain.rows,
            trees=tuple(sorted(self.board.terrain.damaged.items())),
            hero=self.hero,
            partner=self.partner,
            enemies=tuple(self.enemies),
            items=self.bag,
            item_used=self.item_used,
            switched=self.switched,
        )

    def checksum_state(self) -> object:
        terrain, partner = self.board.terrain, self.partner
        units = [(unit.kind, unit.at, unit.hp) for unit in self.board.units]
        reserve = (partner.kind, partner.hp) if partner else None
        trees = sorted(terrain.damaged.items())
        return self.turn, self.outcome, terrain.rows, trees, units, reserve, self.bag
