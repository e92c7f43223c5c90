"""A siege: the order of its round, its commands, and the way from one map to the next."""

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
from mesnada.engine.combat.fighters import ACTION
from mesnada.engine.commands import Command
from mesnada.engine.events import Event, Waited
from mesnada.engine.game import Game, Snapshot
from mesnada.modes.siege import actions, ai, duties, generator, interrupts, options
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege.events import Began, Halted, Hastened, Held, Selected
from mesnada.modes.siege.free_actions import FreeActions
from mesnada.modes.siege.snapshot import Campaign, SiegeSnapshot
from mesnada.modes.siege.specs import LANDS, SURVIVORS, LandSpec
from mesnada.modes.siege.state import Camp
from mesnada.modes.siege.survivors import Survivor
from mesnada.modes.siege.waves import Waves


class Siege(Game):
    def __init__(self, catalog: Catalog, camp: Camp, campaign: Campaign) -> None:
        super().__init__(catalog, camp.dice)
        self.campaign = campaign
        self.preparing = False
        self.known: set[str] = set()
        """The recipes that `advance` has stopped for already."""
        self._halted = False
        self._settle_in(camp)

    @property
    def land(self) -> LandSpec:
        return self.catalog[LANDS][self.campaign.lands[self.campaign.won]]

    @property
    def free_actions(self) -> FreeActions:
        return FreeActions(self.camp, self.selected, self.campaign.won)

    @property
    def score(self) -> int:
        held = self.campaign.waves_held + max(0, self.waves.number - (not self.waves.beaten))
        return held * self.camp.rules.wave_score + self.camp.slain

    @property
    def lineup(self) -> tuple[Noun, ...]:
        return tuple(SURVIVORS.noun(survivor.kind) for survivor in self.camp.party)

    def commands(self) -> tuple[type[Command], ...]:
        return verbs.COMMANDS

    def steps(self, command: Command) -> Iterator[Command]:
        if not isinstance(command, verbs.Rest | verbs.Advance) or command.rounds == 1:
            yield command
            return
        advancing = isinstance(command, verbs.Advance)
        for _ in range(command.rounds or (interrupts.LONGEST if advancing else 1)):
            yield verbs.Advance(1) if advancing else verbs.Rest()
            if self.outcome or self.preparing or self._halted:
                return

    def require_able(self) -> None:
        """Refuse if the selected survivor cannot take an action now."""
        survivor, named = self.selected, self.camp.noun(self.selected)
        if not survivor.alive:
            raise Refusal("survivor_down" if survivor.down else "survivor_dead", unit=named)
        if not survivor.can_act:
            raise Refusal("helpless" if survivor.traits.helpless else "too_slow", unit=named)

    def aim_of(self, command: verbs.Cast) -> Cell | None:
        """The cell that a skill is aimed at. A direction means as far that way as it goes."""
        camp, caster = self.camp, self.selected
        if command.survivor:
            return self.free_actions.present(command.survivor).at
        if command.direction:
            action = casting.ready(camp, caster, command.skill)[2]
            line = list(
                camp.grid.ray(caster.at, command.direction, casting.range_of(caster, action))
            )
            marks = {each.at for each in casting.candidates(camp, caster, action)}
            first = [cell for cell in line if cell in marks and action.target != "area"]
            return (first or line[-1:] or [caster.at])[0]
        if command.cell:
            require_inside(camp.grid, command.cell)
        return command.cell

    def describe(self) -> dict[str, Any]:
        camp, waves = self.camp, self.waves
        return {
            "mode": "siege",
            "seed": self.dice.seed,
            "turn": self.turn,
            "outcome": self.outcome,
            "map": self.land.id,
            "preparing": self.preparing,
            "wave": waves.number,
            "waves": waves.total,
            "next_wave": waves.clock if waves.more else None,
            "score": self.score,
            "selected": self.selected.kind,
            "board": list(camp.terrain.rows),
            "nodes": {str(cell): left for cell, left in camp.terrain.damaged.items()},
            "units": [unit.describe() for unit in (*camp.survivors, *camp.zombies)],
            "structures": [structure.describe() for structure in camp.structures],
            "stock": dict.fromkeys(self.catalog[MATERIALS], 0) | camp.stock,
            "loot": {str(cell): dict(wares) for cell, wares in camp.loot.items()},
            "bursts": [
                {"at": str(fuse.origin.at), "radius": fuse.burst.radius}
                for fuse in camp.pending_attacks
            ],
        }

    def snapshot(self) -> SiegeSnapshot:
        camp = self.camp
        return SiegeSnapshot(
            **Snapshot.fields_of(self),
            campaign=self.campaign,
            preparing=self.preparing,
            selected=self.selected.kind,
            known=tuple(sorted(self.known)),
            wave=self.waves.number,
            met=self.waves.met,
            clock=self.waves.clock,
            arrivals=tuple(self.waves.arrivals),
            board=camp.terrain.rows,
            nodes=tuple(camp.terrain.damaged.items()),
            party=tuple(camp.party),
            structures=tuple(camp.structures),
            zombies=tuple(camp.zombies),
            fuses=tuple(camp.pending_attacks),
            loot=tuple(camp.loot.items()),
            stock=dict(camp.stock),
            slain=camp.slain,
        )

    def checksum_state(self) -> object:
        camp = self.camp
        units = [
            (unit.kind, unit.at, unit.hp, unit.level, unit.gear, unit.skills, list(unit.statuses))
            for unit in camp.fighters()
        ]
        progress = (self.turn, self.outcome, self.campaign.won, self.waves.number, self.preparing)
        orders = [self.selected.kind, *(str(survivor.duty) for survivor in camp.party)]
        return progress, self.dice.drawn(), camp.terrain.rows, units, orders, dict(camp.stock)

    def begin(self) -> list[Event]:
        self.preparing = False
        events: list[Event] = [Began(self.land.id, self.waves.total, self.waves.clock)]
        return events + [event for each in self.camp.survivors for event in self.camp.enter(each)]

    def _options(self) -> list[Command]:
        if self.preparing:
            return options.while_preparing(self.camp, self.free_actions)
        return options.in_play(self.camp, self.selected, self.waves)

    def _apply(self, command: Command) -> list[Event]:
        if not isinstance(command, verbs.COMMANDS):
            raise Refusal("wrong_mode", command=str(command))
        if isinstance(command, verbs.PREPARING) != self.preparing:
            raise Refusal("begin_first" if self.preparing else "already_begun")
        self._halted = False
        match command:
            case verbs.Begin():
                return self.begin()
            case verbs.Select(survivor):
                self.selected = self.free_actions.present(survivor)
                return [Selected(self.selected.ref)]
            case verbs.NextWave():
                if not self.waves.more:
                    raise Refusal("no_more_waves")
                return self.waves.call()
            case verbs.Rest():
                waited = [Waited(self.selected.ref)] * self.selected.alive
                return [*waited, *self._round(idle=self.selected)]
            case verbs.Advance():
                return self._advance()
        return self.free_actions.serve(command) or self._take_action(command)

    def _take_action(self, command: Command) -> list[Event]:
        self.require_able()
        survivor = self.selected
        events = self._act(survivor, command)
        survivor.energy -= ACTION
        if survivor.can_act:
            return [*events, Hastened(survivor.ref)]
        return events + self._round(idle=survivor)

    def _act(self, survivor: Survivor, command: Command) -> list[Event]:
        camp = self.camp
        match command:
            case verbs.Walk(direction):
                return actions.walk(camp, survivor, direction)
            case verbs.Attack(cell):
                return actions.attack(camp, survivor, cell)
            case verbs.Gather(cell):
                return actions.gather(camp, survivor, cell)
            case verbs.Build(structure, cell):
                return actions.build(camp, survivor, structure, cell)
            case verbs.Consume(material):
                return actions.consume(camp, survivor, material)
        assert isinstance(command, verbs.Cast), "every other command has been dealt with"
        return casting.cast(camp, survivor, command.skill, self.aim_of(command))

    def _advance(self) -> list[Event]:
        watcher = interrupts.Interrupts(self.camp, self.waves, self.known)
        events = self._round(idle=None)
        if not (self.outcome or self.preparing):
            events += watcher.news(events)
        self._halted = any(isinstance(event, Halted) for event in events)
        return events

    def _round(self, idle: Survivor | None) -> list[Event]:
        """The rest of a round: survivors under orders, towers, zombies, clocks and waves."""
        camp = self.camp
        events: list[Event] = []
        for survivor in camp.party:
            if survivor is not idle:
                events += duties.Routine(camp, survivor, self.selected).play()
        events += duties.man_towers(camp)
        events += ai.advance(camp)
        events += upkeep.end_round(camp)
        if not camp.survivors:
            return [*events, self._end("lost")]
        events += self.waves.tick()
        if self.waves.beaten and not self.waves.more:
            return events + self._hold()
        self.turn += 1
        if not self.selected.alive and (relief := camp.standing or camp.survivors):
            events += [Selected(relief[0].ref)] * relief[0].alive
            self.selected = relief[0]
        return events

    def _hold(self) -> list[Event]:
        """The map is won. What lies on the ground is taken along."""
        old, campaign = self.camp, self.campaign
        events = [e for cell in list(old.loot) for e in old.pick_up(old.survivors[0], cell)]
        events.append(Held(self.land.id))
        if campaign.won + 1 == len(campaign.lands):
            return [*events, self._end("won")]
        self.turn += 1
        held = campaign.waves_held + self.waves.number
        self.campaign = msgspec.structs.replace(campaign, won=campaign.won + 1, waves_held=held)
        terrain = generator.generate(self.catalog, self.land, self.dice.seed, self.campaign.won)
        camp = Camp(self.catalog, self.dice, terrain, old.stock)
        camp.slain = old.slain
        for survivor in old.party:
            cell = generator.starting_cell(camp.grid, camp.free)
            assert cell, "a generated map has a clearing for the largest party"
            camp.add(survivor.rested(cell))
        self._settle_in(camp)
        self.prepare()
        return events

    def prepare(self) -> None:
        self.preparing = True
        for survivor in self.camp.party:
            self.free_actions.suggest(survivor)

    def _settle_in(self, camp: Camp) -> None:
        self.camp = camp
        self.selected = camp.party[0]
        total = self.campaign.waves or self.land.waves
        self.waves = Waves(camp, self.land, total, self.campaign.interval or camp.rules.interval)
