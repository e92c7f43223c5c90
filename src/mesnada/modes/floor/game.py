"""`Floor`: a world, the player's memory of it, and the commands that span turns."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from mesnada.core.errors import Refusal, refusal_of
from mesnada.core.grid import SIDES, Cell, Region
from mesnada.core.limits import TURNS_AT_ONCE
from mesnada.core.message import Noun
from mesnada.engine.board import require_inside
from mesnada.engine.commands import Command, Wait
from mesnada.engine.events import Event, Outcome
from mesnada.engine.game import Game
from mesnada.modes.floor import attacks, dusk, report, snapshot, supplies, switching, travel, turn
from mesnada.modes.floor.actors import Actor
from mesnada.modes.floor.commands import COMMANDS, Explore, Leave, Step, Travel, Use, UseSkill
from mesnada.modes.floor.events import Changed, DuskFell, Stopped, StopReason
from mesnada.modes.floor.forecast import damage_to_heroes, forecast
from mesnada.modes.floor.memory import Memory
from mesnada.modes.floor.snapshot import FloorSnapshot, Place
from mesnada.modes.floor.specs.heroes import ROLES
from mesnada.modes.floor.specs.places import LAYOUTS, REGIONS, ROOMS
from mesnada.modes.floor.state import World

_AIMS_OFFERED = 4


class Floor(Game):
    def __init__(self, world: World, memory: Memory, place: Place) -> None:
        super().__init__(world.catalog, world.dice)
        self.world = world
        self.memory = memory
        self.place = place
        self.turn = world.turn
        self._stopped = False
        """Whether the last turn of `explore` or `travel` gave a reason to go no further."""
        self._notice_monsters()

    @cached_property
    def known(self) -> World:
        """The world as the player knows it. Copy it to play on it."""
        return self.memory.known_world(self.world)

    @property
    def turns_to_dusk(self) -> int:
        return max(0, self.place.dusk - self.turn)

    @property
    def exit(self) -> Cell | None:
        return self.world.grid.first(self.memory.terrain.where("exit"))

    @property
    def prize_taken(self) -> bool:
        """Whether the floor had a prize, and the heroes have picked it up."""
        left = any(find.prize for find in self.world.finds.values())
        return self.place.layout is not None and not left

    @property
    def is_lesson(self) -> bool:
        return bool(self.place.lair) and self.catalog[ROOMS][self.place.lair or ""].role == "lesson"

    @property
    def score(self) -> int:
        return self.world.gold

    @property
    def lineup(self) -> tuple[Noun, ...]:
        kinds = [hero.kind for hero in (self.world.hero, self.world.partner) if hero]
        return tuple(ROLES.noun(kind) for kind in self.catalog[ROLES] if kind in kinds)

    @property
    def setting(self) -> tuple[Noun, ...]:
        if self.place.lair:
            return (ROOMS.noun(self.place.lair),)
        return (LAYOUTS.noun(self.place.layout),) if self.place.layout else ()

    def commands(self) -> tuple[type[Command], ...]:
        return COMMANDS

    def check(self, command: Command) -> None:
        """Raise the `Refusal` that a command would meet."""
        if isinstance(command, Explore | Travel):
            self._next_on_the_way(command)
        elif isinstance(command, Leave):
            self._check_leaving()
        else:
            turn.check(self.known, command)

    def steps(self, command: Command) -> Iterator[Command]:
        if not isinstance(command, Explore | Travel) or command.turns == 1:
            yield command
            return
        for _ in range(min(command.turns or TURNS_AT_ONCE, TURNS_AT_ONCE)):
            yield replace(command, turns=1)
            if self._stopped or self.outcome:
                return

    def _options(self) -> list[Command]:
        known = self.known
        others: list[Command] = [Explore(), Leave()]
        if self.exit:
            others.append(Travel(self.exit))
        return [
            *(Step(way) for way in SIDES if turn.can_step(known, way)),
            *(attacks.strikes_on_monsters(known) or attacks.all_strikes(known)[:1]),
            *switching.all_switches(known),
            *self._uses(),
            Wait(),
            *(command for command in others if not refusal_of(self.check, command)),
        ]

    def _uses(self) -> Iterator[Command]:
        known = self.known
        commands: list[Use | UseSkill] = [*map(Use, dict.fromkeys(known.bag))]
        commands += map(UseSkill, known.hero.skills)
        for command in commands:
            action = supplies.action_of(known, command)
            cells = supplies.aims(known, action) if action.range else 0
            aims = list(known.grid.cells(cells & known.board.enemy_cells or cells))
            aimed = [replace(command, cell=cell) for cell in aims[:_AIMS_OFFERED]] or [command]
            yield from (each for each in aimed if not refusal_of(self.check, each))

    def _apply(self, command: Command) -> list[Event]:
        if isinstance(command, Explore | Travel):
            return self._walk(command)
        self.check(command)
        return [self._end("won")] if isinstance(command, Leave) else self._play(command)

    def _play(self, command: Command) -> list[Event]:
        world = self.world
        turn.act(world, command)
        if world.hero.alive and not turn.is_free(command):
            self.memory.update(world)
            turn.finish(world)
            if world.hero.alive:
                hunter = self.catalog[REGIONS][self.place.land].hunter
                dusk.send_hunters(world, hunter, self.place.dusk)
        self.turn = world.turn
        self._notice_monsters()
        events, world.events = world.events, []
        outcome = self._outcome_after(events)
        return [*events, self._end(outcome)] if outcome else events

    def _outcome_after(self, events: list[Event]) -> Outcome | None:
        world, last_turn = self.world, self.place.puzzle_turns
        if not world.hero.alive:
            return "lost"
        if last_turn is None:
            return None
        if any(map(damage_to_heroes, events)):
            return "lost"
        if not world.monsters:
            return "won"
        return "lost" if world.turn > last_turn else None

    def _notice_monsters(self) -> None:
        """Bring the memory up to date, and report each monster that is seen for the first time."""
        world = self.world
        self.memory.update(world)
        self.__dict__.pop("known", None)
        for monster in world.monsters:
            if not monster.met and world.grid.bit(monster.at) & self.memory.visible:
                monster.met = True
                if not any(_is_about(event, monster) for event in world.events):
                    world.events.append(Changed(monster.ref, "spotted"))

    def _check_leaving(self) -> None:
        world = self.world
        if not world.terrain[world.hero.at].exit:
            raise Refusal("not_on_exit")
        if self.boss:
            raise Refusal("exit_shut", boss=Noun("foes", self.boss.kind))

    @property
    def boss(self) -> Actor | None:
        return next((each for each in self.world.monsters if self.world.spec(each).boss), None)

    def _goals(self, command: Explore | Travel) -> Region:
        known = self.known
        if isinstance(command, Travel):
            return known.grid.bit(command.cell)
        # The prize lies beside a risk, so going for it is the player's own choice.
        prizes = known.grid.region(cell for cell, find in known.finds.items() if find.prize)
        return travel.frontier(known, self.memory) | travel.wanted_finds(known) & ~prizes

    def _next_on_the_way(self, command: Explore | Travel) -> Command:
        known = self.known
        if isinstance(command, Travel):
            require_inside(known.grid, command.cell)
            if command.cell == known.hero.at:
                raise Refusal("already_there")
        elif travel.threats(known):
            raise Refusal("monster_in_sight")
        step = travel.next_command(known, self.memory, self._goals(command))
        if step is None and isinstance(command, Travel):
            raise Refusal("no_known_way")
        if step is None:
            raise Refusal("nothing_to_explore")
        if (known.monsters or known.fire or known.fuses) and forecast(known, [step]).damage:
            raise Refusal("way_is_dangerous")
        return step

    def _walk(self, command: Explore | Travel) -> list[Event]:
        """One turn of `explore` or `travel`, with the reason if it must be the last."""
        finds, had_exit = set(self.memory.finds), self.exit
        events = self._play(self._next_on_the_way(command))
        if self.outcome:
            return events
        new_finds = [find for cell, find in self.memory.finds.items() if cell not in finds]
        exploring = isinstance(command, Explore)
        threats = travel.threats(self.known) if exploring else travel.near_threats(self.known)
        reasons: dict[StopReason, bool] = {
            "harm": any(map(damage_to_heroes, events)),
            "monster": bool(threats) or any(map(_is_new_monster, events)),
            "dusk": any(isinstance(event, DuskFell) for event in events),
            "arrived": isinstance(command, Travel) and command.cell == self.world.hero.at,
            "exit": self.exit != had_exit,
            "prize": any(find.prize for find in new_finds),
            "late": exploring and travel.is_late(self.known, self.turns_to_dusk),
            "find": bool(new_finds) and not exploring,  # `explore` fetches them by itself.
        }
        reason = next((each for each, holds in reasons.items() if holds), None)
        if not reason and (refusal := refusal_of(self._next_on_the_way, command)):
            reason = "explored" if refusal.code == "nothing_to_explore" else "no_way"
        self._stopped = reason is not None
        return [*events, Stopped(reason)] if reason else events

    def describe(self) -> dict[str, Any]:
        head = {"mode": "floor", "seed": self.dice.seed, "turn": self.turn, "outcome": self.outcome}
        clock = {"dusk": self.turns_to_dusk, "exit": self.exit and str(self.exit)}
        return head | report.describe(self.known, over=self.outcome is not None) | clock

    def snapshot(self) -> FloorSnapshot:
        return snapshot.take(self, self.world, self.memory, self.place)

    def checksum_state(self) -> object:
        world = self.world
        heroes = [hero for hero in (world.hero, world.partner) if hero]
        units = [(u.kind, u.at, u.hp, u.blow and u.blow.cells) for u in (*heroes, *world.monsters)]
        return self.turn, self.outcome, world.terrain.rows, units, world.bag, world.gold, world.lock


def _is_new_monster(event: Event) -> bool:
    return isinstance(event, Changed) and event.how in ("spotted", "wakes", "notices")


def _is_about(event: Event, monster: Actor) -> bool:
    return isinstance(event, Changed) and event.unit == monster.ref and _is_new_monster(event)
