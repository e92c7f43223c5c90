"""A battle: what the player may do, and the order of a turn."""

from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Dice
from mesnada.core.errors import Missing, Refusal
from mesnada.core.grid import AROUND, SIDES, Cell, Direction, Grid, Region
from mesnada.core.message import Noun
from mesnada.modes.battle import enemies
from mesnada.modes.battle.commands import COMMANDS, Attack, Place, Switch, Use
from mesnada.modes.battle.events import Placed, Switched
from mesnada.modes.battle.item_effects import Revive
from mesnada.modes.battle.snapshot import BattleSnapshot
from mesnada.modes.battle.specs import ENEMIES, HEROES, ITEMS, FighterSpec, fighter_noun, rules_of
from mesnada.rules import damage
from mesnada.rules.commands import Command, Move, Wait
from mesnada.rules.events import Event, ItemUsed, Waited
from mesnada.rules.field import Field, require_inside
from mesnada.rules.game import Game, Loan, Snapshot
from mesnada.rules.shapes import Aim, Shape
from mesnada.rules.terrain import TILES
from mesnada.rules.units import Unit

_PLACEMENT_SAMPLE = 200


class Hazard(NamedTuple):
    """Cells that take a share of the health of a hero who ends the turn on one."""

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
    def __init__(
        self,
        catalog: Catalog,
        dice: Dice,
        field: Field,
        hero: Unit,
        partner: Unit | None,
        bag: tuple[str, ...],
    ) -> None:
        super().__init__(catalog, dice)
        self.field = field
        self.hero = hero
        """The hero on the board, or the one that has just fallen."""
        self.partner = partner
        self.bag = bag
        self.map: str | None = None
        self.difficulty: str | None = None
        self.prize: int | None = None
        self.item_used = False
        self.switched = False

    @property
    def enemies(self) -> list[Unit]:
        return [unit for unit in self.field.units if unit.side == "enemy"]

    @property
    def placing(self) -> bool:
        """Whether the partner is waiting to be put on the board."""
        return not self.hero.alive and not self.outcome

    @property
    def seed_in_bag(self) -> str | None:
        """An item in the bag that would revive the partner."""
        items = self.catalog[ITEMS]
        return next((item for item in self.bag if isinstance(items[item].effect, Revive)), None)

    @property
    def loan(self) -> Loan:
        return Loan(tuple(hero.kind for hero in (self.hero, self.partner) if hero), self.bag)

    @property
    def lineup(self) -> tuple[Noun, ...]:
        return tuple(HEROES.noun(kind) for kind in self.catalog[HEROES] if kind in self.loan.heroes)

    def commands(self) -> tuple[type[Command], ...]:
        return COMMANDS

    def spec(self, unit: Unit) -> FighterSpec:
        if unit.side == "player":
            return self.catalog[HEROES][unit.kind]
        return self.catalog[ENEMIES][unit.kind]

    def noun(self, unit: Unit) -> Noun:
        return fighter_noun(unit.kind, unit.side)

    def hazards(self) -> list[Hazard]:
        terrain = self.field.terrain
        return [
            Hazard(TILES.noun(tile.id), terrain.region_of(tile), tile.burn_percent)
            for tile in terrain.legend.values()
            if tile.burn_percent
        ]

    def check(self, command: Command) -> None:
        """Raise the `Refusal` that a command would meet, without carrying it out."""
        if self.placing and not isinstance(command, Place):
            raise Refusal("place_first")
        match command:
            case Move(direction, cells):
                self._check_move(direction, cells)
            case Attack():
                self.struck_cells(command)
            case Use(item, direction):
                self._check_use(item, direction)
            case Switch():
                if refusal := self._against_switching():
                    raise refusal
            case Place(cell):
                self._check_place(cell)
            case Wait():
                pass
            case _:
                raise Refusal("wrong_mode", command=str(command))

    def refusal(self, command: Command) -> Refusal | None:
        try:
            self.check(command)
        except Refusal as refusal:
            return refusal
        return None

    def struck_cells(self, attack: Attack) -> list[Cell]:
        shape = self.spec(self.hero).attack
        if shape.directions and attack.direction is None:
            raise Missing("direction")
        if shape.directions and attack.direction not in shape.directions:
            raise Refusal("no_diagonals")
        if attack.distance is not None and attack.distance < 1:
            raise Refusal("bad_number", typed=attack.distance, least=1)
        aim = Aim(attack.direction or Direction.UP, attack.distance)
        return shape.cells(self.field, self.hero, aim)

    def moves(self) -> list[Move]:
        moves: list[Move] = []
        for direction in SIDES:
            moves += _moves_up_to(direction, len(self.field.path(self.hero, direction)))
        return moves

    def attacks(self) -> list[Attack]:
        shape = self.spec(self.hero).attack
        return [*_attacks_from(shape, self.field.grid, self.hero.at)]

    def uses(self) -> list[Use]:
        candidates = [
            Use(item, direction)
            for item in dict.fromkeys(self.bag)
            for direction in (AROUND if self.catalog[ITEMS][item].effect.aimed else [None])
        ]
        return [use for use in candidates if not self.refusal(use)]

    def placements(self, most: int = _PLACEMENT_SAMPLE) -> list[Place]:
        """Where the partner may be placed, thinned out evenly on a large board."""
        free = self.room_for_partner()
        every = max(1, -(-free.bit_count() // most))
        return [Place(cell) for cell in islice(self.field.grid.cells(free), 0, None, every)]

    def room_for_partner(self) -> Region:
        field, partner = self.field, self.partner
        if not (partner and partner.alive):
            return 0
        return field.footing(partner) & ~field.occupied() & ~field.grid.bit(self.hero.at)

    def _options(self) -> list[Command]:
        if self.placing:
            return list(self.placements())
        uses = self.uses() if self.bag else ()
        switch = () if self._against_switching() else (Switch(),)
        return [*self.moves(), *self.attacks(), *uses, *switch, Wait()]

    def _check_move(self, direction: Direction, cells: int) -> None:
        if direction not in SIDES:
            raise Refusal("no_diagonals")
        if cells < 1 or self.hero.stats.move < 1:
            raise Refusal("cannot_move")
        self.field.require_room(self.hero, self.hero.at.step(direction))

    def _check_use(self, item: str, direction: Direction | None) -> None:
        if item not in self.bag:
            raise Refusal("not_in_bag", item=ITEMS.noun(item))
        if self.item_used:
            raise Refusal("one_item_a_turn")
        self.catalog[ITEMS][item].effect.check(self, direction)

    def _against_switching(self) -> Refusal | None:
        partner = self.partner
        if partner is None:
            return Refusal("no_partner")
        if self.switched:
            return Refusal("one_switch_a_turn")
        if not partner.alive and not self.seed_in_bag:
            return Refusal("partner_fallen", hero=self.noun(partner))
        if not partner.alive and self.item_used:
            return Refusal("one_item_a_turn")
        tile = self.field.terrain[self.hero.at]
        if not (partner.flies or tile.walkable):
            return Refusal("cannot_stand", hero=self.noun(partner), tile=TILES.noun(tile.id))
        return None

    def _check_place(self, cell: Cell) -> None:
        if not (self.placing and self.partner):
            raise Refusal("nobody_to_place")
        require_inside(self.field.grid, cell)
        if cell == self.hero.at:
            raise Refusal("same_cell", hero=self.noun(self.hero), cell=cell)
        self.field.require_room(self.partner, cell)

    def _apply(self, command: Command) -> list[Event]:
        self.check(command)
        match command:
            case Use(item, direction):
                return self._use(item, direction)
            case Switch():
                return self._switch()
            case Place(cell):
                self._bring_in_partner(cell)
                return [Placed(self.hero.who)]
            case Move(direction, cells):
                return self._finish_turn([self.field.move(self.hero, direction, cells)])
            case Attack():
                return self._finish_turn(self._attack(command))
            case _:
                return self._finish_turn([Waited(self.hero.who)])

    def _attack(self, attack: Attack) -> list[Event]:
        spare = self.spec(self.hero).attack.spares_tiles
        had_enemies = bool(self.enemies)
        events = self.field.strike(
            self.hero, self.struck_cells(attack), self.dice, spare_tiles=spare
        )
        if had_enemies and not self.enemies:
            usual = rules_of(self.catalog).victory_gold
            events.append(self._end("won", usual if self.prize is None else self.prize))
        return events

    def _use(self, item: str, direction: Direction | None) -> list[Event]:
        slot = self.bag.index(item)
        self.bag = self.bag[:slot] + self.bag[slot + 1 :]
        self.item_used = True
        used = ItemUsed(self.hero.who, item)
        return [used, self.catalog[ITEMS][item].effect.apply(self, direction)]

    def _switch(self) -> list[Event]:
        events: list[Event] = []
        if self.partner and not self.partner.alive and (seed := self.seed_in_bag):
            events += self._use(seed, None)
        leaving = self.hero.who
        self.field.units.remove(self.hero)
        self._bring_in_partner(leaving.at)
        self.switched = True
        return [*events, Switched(leaving, self.hero.who)]

    def _bring_in_partner(self, cell: Cell) -> None:
        assert self.partner, "checked before any command that needs one"
        self.hero, self.partner = self.partner, self.hero
        self.hero.at = cell
        self.field.units.insert(0, self.hero)

    def _finish_turn(self, events: list[Event]) -> list[Event]:
        """After the player's action: lava, then each enemy, until the hero falls."""
        if self.outcome:
            return events
        hero, tile = self.hero, self.field.terrain[self.hero.at]
        if tile.burn_percent:
            burn = damage.percent_of(hero.stats.max_hp, tile.burn_percent)
            events += [damage.hurt(hero, burn, TILES.noun(tile.id)), *self.field.bury(hero)]
        specs = self.catalog[ENEMIES]
        for enemy in self.enemies:
            if hero.alive:
                events += enemies.act(self.field, enemy, specs[enemy.kind], hero, self.dice)
        self.item_used = self.switched = False
        if hero.alive or self.room_for_partner():
            self.turn += 1
        else:
            events.append(self._end("lost"))
        return events

    def describe(self) -> dict[str, Any]:
        terrain, partner = self.field.terrain, self.partner
        return {
            "mode": "battle",
            "seed": self.dice.seed,
            "turn": self.turn,
            "outcome": self.outcome,
            "board": list(terrain.rows),
            "trees": {str(cell): hp for cell, hp in sorted(terrain.damaged.items())},
            "units": [unit.describe() for unit in self.field.units],
            "reserve": partner
            and {"kind": partner.kind, "hp": partner.hp, "max_hp": partner.stats.max_hp},
            "items": list(self.bag),
        }

    def snapshot(self) -> BattleSnapshot:
        return BattleSnapshot(
            **Snapshot.fields_of(self),
            map=self.map,
            difficulty=self.difficulty,
            prize=self.prize,
            board=self.field.terrain.rows,
            trees=tuple(sorted(self.field.terrain.damaged.items())),
            hero=self.hero,
            partner=self.partner,
            enemies=tuple(self.enemies),
            items=self.bag,
            item_used=self.item_used,
            switched=self.switched,
        )

    def essence(self) -> object:
        terrain, partner = self.field.terrain, self.partner
        units = [(unit.kind, unit.at, unit.hp) for unit in self.field.units]
        reserve = partner and (partner.kind, partner.hp)
        trees = sorted(terrain.damaged.items())
        return self.turn, self.outcome, terrain.rows, trees, units, reserve, self.bag
