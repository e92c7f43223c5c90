"""The siege as a `Game`: it applies commands, runs rounds and moves from map to map."""

from collections.abc import Iterator
from typing import Any

import msgspec

from mesnada.catalog.content import Catalog
from mesnada.core.errors import Refusal
from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.engine.board import require_inside
from mesnada.engine.combat import casting, upkeep
from mesnada.engine.combat.crafting import MATERIALS
from mesnada.engine.combat.fighters import ACTION_ENERGY
from mesnada.engine.commands import Command
from mesnada.engine.events import Event, Waited
from mesnada.engine.game import Game, Snapshot
from mesnada.modes.siege import actions, ai, blows, duties, generator, interrupts, options
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege.events import ExtraAction, Halted, MapBegan, MapWon, Selected, StopChanged
from mesnada.modes.siege.free_actions import FreeActions
from mesnada.modes.siege.snapshot import Campaign, SiegeSnapshot
from mesnada.modes.siege.specs import LANDS, SURVIVORS, LandSpec
from mesnada.modes.siege.state import Depot, SiegeState
from mesnada.modes.siege.survivors import Survivor
from mesnada.modes.siege.waves import Waves


class Siege(Game):
    """A campaign of several maps. Skills are chosen before each, while `preparing`."""

    def __init__(self, catalog: Catalog, arena: SiegeState, campaign: Campaign) -> None:
        super().__init__(catalog, arena.dice)
        self.campaign = campaign
        self.preparing = False
        self.known_recipes: set[str] = set()
        """The recipes that the player has been told would be upgrades."""
        self.stops_off = set(interrupts.OFF_AT_FIRST)
        """The reasons for which `advance` does not stop."""
        self._halted = False
        self._enter_map(arena)

    @property
    def land(self) -> LandSpec:
        return self.catalog[LANDS][self.campaign.lands[self.campaign.won]]

    @property
    def free_actions(self) -> FreeActions:
        return FreeActions(self.arena, self.waves, self.selected, self.campaign.won)

    @property
    def score(self) -> int:
        held = self.waves.number if self.waves.beaten else max(0, self.waves.number - 1)
        return (self.campaign.waves_held + held) * self.arena.rules.wave_score + self.arena.slain

    @property
    def setting(self) -> tuple[Noun, ...]:
        return (Noun("lands", self.land.id),)

    @property
    def lineup(self) -> tuple[Noun, ...]:
        return tuple(SURVIVORS.noun(survivor.kind) for survivor in self.arena.party)

    def commands(self) -> tuple[type[Command], ...]:
        return verbs.COMMANDS

    def steps(self, command: Command) -> Iterator[Command]:
        if not isinstance(command, verbs.Rest | verbs.Advance | verbs.Dodge) or command.rounds == 1:
            yield command
            return
        resting = isinstance(command, verbs.Rest)
        for _ in range(command.rounds or (1 if resting else interrupts.MAX_ROUNDS)):
            yield verbs.Rest() if resting else type(command)(1)
            if self.outcome or self.preparing or self._halted:
                return

    @property
    def store_lost(self) -> bool:
        """Whether the store has fallen on a map where that ends the siege."""
        depot = self.arena.depot
        return bool(self.land.must_hold_store and depot and depot.sackings)

    @property
    def can_dodge(self) -> bool:
        return any(blows.can_get_clear(self.arena, each) for each in self.arena.standing)

    def require_can_act(self, survivor: Survivor | None = None) -> None:
        """Refuse if a survivor, by default the selected one, cannot take an action now."""
        survivor = survivor or self.selected
        noun = self.arena.noun(survivor)
        if not survivor.alive:
            raise Refusal("survivor_down" if survivor.down else "survivor_dead", unit=noun)
        if not survivor.can_act:
            raise Refusal("helpless" if survivor.traits.helpless else "too_slow", unit=noun)

    def _target_cell(self, command: verbs.Cast) -> Cell | None:
        """Where a skill is aimed. A direction means the first target that way, or the last cell."""
        arena, caster = self.arena, self.selected
        if command.survivor:
            return self.free_actions.survivor_named(command.survivor).at
        if command.direction:
            action = casting.require_ready(arena, caster, command.skill)[2]
            targets = {each.at for each in casting.candidates(arena, caster, action)}
            cell, reach = caster.at, casting.range_of(caster, action)
            for cell in arena.grid.ray(caster.at, command.direction, reach):
                if cell in targets and action.target != "area":
                    break
            return cell
        if command.cell:
            require_inside(arena.grid, command.cell)
        return command.cell

    def describe(self) -> dict[str, Any]:
        arena, waves, bursts = self.arena, self.waves, self.arena.pending_attacks
        return {
            "mode": "siege",
            "seed": self.dice.seed,
            "turn": self.turn,
            "outcome": self.outcome,
            "map": self.land.id,
            "preparing": self.preparing,
            "wave": waves.number,
            "waves": waves.total,
            "next_wave": waves.clock if waves.has_next else None,
            "score": self.score,
            "selected": self.selected.kind,
            "board": list(arena.terrain.rows),
            "nodes": {str(cell): left for cell, left in arena.terrain.damaged.items()},
            "units": [unit.describe() for unit in (*arena.survivors, *arena.zombies)],
            "structures": [structure.describe() for structure in arena.structures],
            "stock": dict.fromkeys(self.catalog[MATERIALS], 0) | arena.stock,
            "loot": {str(cell): dict(wares) for cell, wares in arena.loot.items()},
            "bursts": [
                {"at": str(b.origin.at), "radius": b.burst.radius} for b in bursts if not b.cells
            ],
            "marked": list(map(str, arena.grid.cells(arena.marked()))),
            "coming": self._describe_next_wave() if waves.has_next else None,
            "sackings": arena.depot.sackings if arena.depot else 0,
            "stops": [reason for reason in interrupts.REASONS if reason not in self.stops_off],
        }

    def _describe_next_wave(self) -> dict[str, Any]:
        wave = self.waves.schedule[self.waves.number + 1]
        zombies = [{"kind": kind, "count": count} for kind, count in wave.counts.items()]
        return {"edge": wave.edge, "assault": wave.assault_id, "zombies": zombies}

    def snapshot(self) -> SiegeSnapshot:
        arena = self.arena
        return SiegeSnapshot(
            **Snapshot.fields_of(self),
            campaign=self.campaign,
            preparing=self.preparing,
            selected=self.selected.kind,
            known=tuple(sorted(self.known_recipes)),
            wave=self.waves.number,
            met=self.waves.met,
            clock=self.waves.clock,
            arrivals=tuple(self.waves.arrivals),
            board=arena.terrain.rows,
            nodes=tuple(arena.terrain.damaged.items()),
            party=tuple(arena.party),
            structures=tuple(arena.structures),
            zombies=tuple(arena.zombies),
            fuses=tuple(arena.pending_attacks),
            loot=tuple(arena.loot.items()),
            stock=dict(arena.stock),
            slain=arena.slain,
            announced=self.waves.announced,
            depot=arena.depot,
            stops_off=tuple(sorted(self.stops_off)),
        )

    def checksum_state(self) -> object:
        arena = self.arena
        units = [
            (unit.kind, unit.at, unit.hp, unit.level, unit.gear, unit.skills, list(unit.statuses))
            for unit in arena.fighters()
        ]
        progress = (self.turn, self.outcome, self.campaign.won, self.waves.number, self.preparing)
        orders = [self.selected.kind, *(str(survivor.duty) for survivor in arena.party)]
        return progress, self.dice.drawn(), arena.terrain.rows, units, orders, dict(arena.stock)

    def begin(self) -> list[Event]:
        self.preparing = False
        events: list[Event] = [MapBegan(self.land.id, self.waves.total, self.waves.clock)]
        return events + [event for each in self.arena.survivors for event in self.arena.enter(each)]

    def _options(self) -> list[Command]:
        if self.preparing:
            return options.while_preparing(self.arena, self.free_actions)
        dodge = [verbs.Dodge()] if self.can_dodge else []
        return [*options.in_play(self.arena, self.selected, self.waves, self.free_actions), *dodge]

    def _apply(self, command: Command) -> list[Event]:
        if not isinstance(command, verbs.COMMANDS):
            raise Refusal("wrong_mode", command=str(command))
        if isinstance(command, verbs.Stops):
            return [self._change_stop(command)]
        if isinstance(command, verbs.PREPARING) != self.preparing:
            raise Refusal("begin_first" if self.preparing else "already_begun")
        self._halted = False
        return self._carry_out(command)

    def _change_stop(self, command: verbs.Stops) -> StopChanged:
        if command.on:
            self.stops_off.discard(command.reason)
        else:
            self.stops_off.add(command.reason)
        return StopChanged(command.reason, command.on)

    def _carry_out(self, command: Command) -> list[Event]:
        match command:
            case verbs.Begin():
                return self.begin()
            case verbs.Select(survivor):
                self.selected = self.free_actions.survivor_named(survivor)
                return [Selected(self.selected.ref)]
            case verbs.NextWave():
                if not self.waves.has_next:
                    raise Refusal("no_more_waves")
                return self.waves.start_next()
            case verbs.Rest():
                waited = [Waited(self.selected.ref)] if self.selected.alive else []
                return [*waited, *self._finish_round(skip=self.selected)]
            case verbs.Advance():
                return self._advance()
            case verbs.Dodge():
                return self._dodge()
        events = self.free_actions.apply(command)
        return self._take_action(command) if events is None else events

    def _take_action(self, command: Command) -> list[Event]:
        survivor = self.selected
        if isinstance(command, verbs.Consume) and command.wearer:
            survivor = self.free_actions.survivor_named(command.wearer)
        self.require_can_act(survivor)
        events = self._perform(survivor, command)
        survivor.energy -= ACTION_ENERGY
        if survivor.can_act and survivor is self.selected:
            return [*events, ExtraAction(survivor.ref)]
        return events + self._finish_round(skip=None)

    def _perform(self, survivor: Survivor, command: Command) -> list[Event]:
        arena = self.arena
        match command:
            case verbs.Walk(direction):
                return actions.walk(arena, survivor, direction)
            case verbs.Attack(cell):
                return actions.attack(arena, survivor, cell)
            case verbs.Gather(cell):
                return actions.gather(arena, survivor, cell)
            case verbs.Build(structure, cell):
                return actions.build(arena, survivor, structure, cell)
            case verbs.Consume(material):
                return actions.consume(arena, survivor, material)
        assert isinstance(command, verbs.Cast), "every other command has been dealt with"
        return casting.cast(arena, survivor, command.skill, self._target_cell(command))

    def _advance(self, *, dodging: bool = False) -> list[Event]:
        checker = interrupts.Interrupts(self.arena, self.waves, self.known_recipes)
        events = self._finish_round(skip=None, dodging=dodging)
        if not (self.outcome or self.preparing):
            events += checker.check(events)
        events = [e for e in events if not (isinstance(e, Halted) and e.reason in self.stops_off)]
        self._halted = any(isinstance(event, Halted) for event in events)
        return events

    def _dodge(self) -> list[Event]:
        if not self.can_dodge:
            raise Refusal("nothing_to_dodge")
        events = self._advance(dodging=True)
        self._halted = self._halted or not self.can_dodge
        return events

    def _finish_round(self, skip: Survivor | None, *, dodging: bool = False) -> list[Event]:
        """Play the rest of a round: every survivor but `skip`, towers, zombies, timers, waves."""
        arena = self.arena
        events: list[Event] = []
        for survivor in arena.party:
            if survivor is not skip:
                events += duties.DutyTurn(arena, self.waves, survivor, self.selected).play(
                    dodging=dodging
                )
        events += duties.fire_towers(arena)
        events += ai.play_zombies(arena)
        events += upkeep.end_round(arena)
        if not arena.survivors or self.store_lost:
            return [*events, self._end("lost")]
        events += self.waves.tick()
        if self.waves.beaten and not self.waves.has_next:
            return events + self._win_map()
        self.turn += 1
        if not self.selected.alive and (others := arena.standing or arena.survivors):
            self.selected = others[0]
            if self.selected.alive:
                events.append(Selected(self.selected.ref))
        return events

    def _win_map(self) -> list[Event]:
        """Collect the loot left on the ground, then start the next map or win the campaign."""
        old, campaign = self.arena, self.campaign
        events = [e for cell in list(old.loot) for e in old.pick_up(old.survivors[0], cell)]
        events.append(MapWon(self.land.id))
        if campaign.won + 1 == len(campaign.lands):
            return [*events, self._end("won")]
        self.turn += 1
        held = campaign.waves_held + self.waves.number
        self.campaign = msgspec.structs.replace(campaign, won=campaign.won + 1, waves_held=held)
        terrain = generator.generate(self.catalog, self.land, self.dice.seed, self.campaign.won)
        arena = SiegeState(
            self.catalog, self.dice, terrain, old.stock, self.campaign.top_level(self.land)
        )
        arena.slain = old.slain
        for survivor in old.party:
            cell = generator.starting_cell(arena.grid, arena.free)
            assert cell, "a generated map has a clearing for the largest party"
            arena.add(survivor.for_next_map(cell))
        self._enter_map(arena)
        self.place_store()
        self.prepare()
        return events

    def place_store(self) -> None:
        if self.land.store:
            self.arena.depot = Depot(self.land.store, generator.store_cell(self.arena.grid))
            self.arena.mend_store()

    def prepare(self) -> None:
        self.preparing = True
        for survivor in self.arena.party:
            self.free_actions.suggest_skills(survivor)

    def _enter_map(self, arena: SiegeState) -> None:
        self.arena = arena
        self.selected = arena.party[0]
        total = self.campaign.waves or self.land.waves
        self.waves = Waves(arena, self.land, total, self.campaign.interval or arena.rules.interval)
