"""A run's battle: the classic battle plus skills, boss patterns, a rearguard and nightfall."""

from collections.abc import Sequence
from typing import Any, Self, cast

import msgspec

from mesnada.catalog.fields import Count, Positive
from mesnada.core.dice import Dice
from mesnada.core.errors import Refusal, refusal_of
from mesnada.core.grid import Cell, Region
from mesnada.core.message import Noun
from mesnada.engine.combat import casting, damage, upkeep
from mesnada.engine.combat.effects.actions import Action
from mesnada.engine.combat.effects.attacks import PendingAttack
from mesnada.engine.combat.effects.base import EffectContext
from mesnada.engine.combat.fighters import ACTION_ENERGY, Fighter
from mesnada.engine.combat.skills import active_skills
from mesnada.engine.commands import Command, Move
from mesnada.engine.events import Event, Waited
from mesnada.engine.units import Unit
from mesnada.modes.battle import ai
from mesnada.modes.battle.commands import Attack
from mesnada.modes.battle.game import Battle, Hazard
from mesnada.modes.battle.snapshot import BattleSnapshot
from mesnada.modes.battle.specs import ENEMIES
from mesnada.modes.expedition import events as run_events
from mesnada.modes.expedition.commands import Cast
from mesnada.modes.expedition.fights.arena import RunArena
from mesnada.modes.expedition.specs import BOSSES, BossSpec, rules_of
from mesnada.modes.expedition.warband import RunFighter, is_leader, unit_noun

NIGHT = Noun("patterns", "night")


class SkirmishSnapshot(BattleSnapshot, frozen=True, kw_only=True):
    hero: RunFighter
    partner: RunFighter | None
    enemies: tuple[RunFighter, ...]
    rearguard: tuple[RunFighter, ...]
    daylight: Positive
    marked: tuple[Cell, ...]
    since_pattern: Count
    fuses: tuple[PendingAttack, ...] = ()


class Skirmish(Battle):
    hero: RunFighter
    partner: RunFighter | None

    def __init__(
        self, arena: RunArena, heroes: Sequence[RunFighter], bag: tuple[str, ...], daylight: int
    ) -> None:
        """`heroes` are the one on the board, its partner, and then the rearguard."""
        hero, *others = heroes
        super().__init__(arena.catalog, arena, hero, others[0] if others else None, bag)
        self.arena = arena
        self.rearguard = others[1:]
        """Reserves for when both heroes have fallen, and the fallen whom they replaced."""
        self.daylight = daylight
        """The last turn before night falls."""
        self.marked: Region = 0
        self.since_pattern = 0

    def copy(self, dice: Dice) -> Self:
        skirmish = super().copy(dice)
        skirmish.arena = cast(RunArena, skirmish.combat)
        skirmish.rearguard = [hero.copy() for hero in self.rearguard]
        return skirmish

    @property
    def heroes(self) -> list[RunFighter]:
        return [hero for hero in (self.hero, self.partner, *self.rearguard) if hero]

    @property
    def enemy_fighters(self) -> list[RunFighter]:
        return cast(list[RunFighter], self.enemies)

    @property
    def boss(self) -> tuple[RunFighter, BossSpec] | None:
        bosses = self.catalog[BOSSES]
        return next(((e, bosses[e.kind]) for e in self.enemy_fighters if e.kind in bosses), None)

    @property
    def night_harm(self) -> int:
        """The percentage of health that the hero loses to the night at the end of this turn."""
        return max(0, self.turn - self.daylight) * rules_of(self.catalog).daylight.harm

    def commands(self) -> tuple[type[Command], ...]:
        return (*super().commands(), Cast)

    def noun(self, unit: Unit) -> Noun:
        return unit_noun(self.catalog, unit)

    def hazards(self) -> list[Hazard]:
        if not (self.marked and (boss := self.boss)):
            return super().hazards()
        return [*super().hazards(), Hazard(boss[1].pattern.noun, self.marked, boss[1].percent)]

    def targets(self, caster: RunFighter, action: Action) -> list[Fighter]:
        """The fighters that a skill can target. With no range, it uses the attack's shape."""
        found = casting.candidates(self.arena, caster, action)
        if action.target != "foe" or action.range:
            return found
        grid, trees = self.board.grid, self.board.terrain.breakable
        reach = self.spec(caster).attack.reach(grid, grid.bit(caster.at), trees)
        return [enemy for enemy in found if reach & grid.bit(enemy.at)]

    def casts(self) -> list[Cast]:
        """Every skill command that the hero can give now."""
        found: list[Cast] = []
        for skill_id, skill in active_skills(self.catalog, self.hero).items():
            if skill.action and skill.action.target in ("foe", "area"):
                targets = self.targets(self.hero, skill.action)
                found += (Cast(skill_id, target.at) for target in targets)
            else:
                found.append(Cast(skill_id))
        return [command for command in found if not refusal_of(self.check, command)]

    def check(self, command: Command) -> None:
        acts = isinstance(command, Move | Attack | Cast)
        if acts and not self.placing and self.hero.traits.helpless:
            raise Refusal("cannot_act", hero=self.noun(self.hero))
        if isinstance(command, Cast) and not self.placing:
            self._aim(command)
        else:
            super().check(command)

    def _aim(self, command: Cast) -> Cell | None:
        action = casting.require_ready(self.arena, self.hero, command.skill)[2]
        cells = [target.at for target in self.targets(self.hero, action)]
        if command.target and command.target not in self.board.grid:
            raise Refusal("off_board", cell=command.target, last=self.board.grid.last)
        at = command.target or next(iter(cells), None)
        casting.require_targets(self.arena, self.hero, action, at)
        if action.target == "foe" and at not in cells:
            raise Refusal("outside_attack", hero=self.noun(self.hero))
        return at

    def _options(self) -> list[Command]:
        options = super()._options()
        if self.hero.traits.helpless:
            return [command for command in options if not refusal_of(self.check, command)]
        return options if self.placing else [*options, *self.casts()]

    def _apply(self, command: Command) -> list[Event]:
        if not isinstance(command, Cast):
            return super()._apply(command)
        self.check(command)
        target = self._aim(command)
        return self._finish_turn(casting.cast(self.arena, self.hero, command.skill, target))

    def _finish_turn(self, events: list[Event]) -> list[Event]:
        hero = self.hero
        hero.energy = max(0, hero.energy - ACTION_ENERGY)
        events += self._rout()
        if self.enemies and hero.can_act and not isinstance(events[0], Waited):
            return [*events, run_events.ExtraAction(hero.ref)]
        phases = self._apply_hazards, self._enemies_act, self._tick_timers, self._mark_pattern
        for phase in phases:
            if self.enemies and hero.alive:
                events += phase() + self._rout()
        self.item_used = self.switched = False
        if not (self.boss and hero.alive):
            self.marked = 0
        self._call_up_reserve()
        if not any(each.alive for each in self.heroes):
            return [*events, self._end("lost")]
        if not self.enemies:
            return [*events, self._end("won")]
        self.turn += 1
        return [*events, run_events.NightFell()] if self.turn == self.daylight + 1 else events

    def _rout(self) -> list[Event]:
        """Remove the remaining enemies once the battle is decided, to save mopping up."""
        slain, self.arena.slain = self.arena.slain, []
        if not (self._enemies_beaten(slain) and any(each.alive for each in self.heroes)):
            return []
        left = self.enemy_fighters
        for enemy in left:
            self.board.remove(enemy)
        return [
            run_events.Fled(e.ref) if e.stats.move else run_events.Withered(e.ref) for e in left
        ]

    def _enemies_beaten(self, slain: list[Fighter]) -> bool:
        catalog, enemies = self.catalog, self.enemy_fighters
        if any(is_leader(catalog, enemy) for enemy in slain):
            return True
        if slain and not any(enemy.stats.move for enemy in enemies):
            return True
        lone = len(enemies) == 1 and self.hero.alive and not is_leader(catalog, enemies[0])
        return lone and enemies[0].health_percent <= rules_of(catalog).nerve

    def _call_up_reserve(self) -> None:
        reserve = next((each for each in self.rearguard if each.alive), None)
        if reserve and self.partner and not (self.hero.alive or self.partner.alive):
            self.rearguard[self.rearguard.index(reserve)], self.partner = self.partner, reserve

    def _apply_hazards(self) -> list[Event]:
        hero, events = self.hero, []
        here = self.board.grid.bit(hero.at)
        for hazard in super().hazards():
            if hazard.cells & here:
                events += self._hurt_hero(hazard.percent, hazard.cause)
        if self.night_harm and hero.alive:
            events += self._hurt_hero(self.night_harm, NIGHT)
        return events + (self._strike_marked_cells() if hero.alive else [])

    def _hurt_hero(self, percent: int, cause: Noun) -> list[Event]:
        return self.arena.hurt(self.hero, damage.percent_of(self.hero.stats.max_hp, percent), cause)

    def _strike_marked_cells(self) -> list[Event]:
        """Strike the marked cells, unless the boss is helpless."""
        cells, self.marked = tuple(self.board.grid.cells(self.marked)), 0
        if not (cells and (found := self.boss)) or found[0].traits.helpless:
            return []
        (boss, spec), hero, terrain = found, self.hero, self.board.terrain
        dodged = hero.at not in cells
        events: list[Event] = [run_events.PatternStruck(boss.ref, spec.pattern.noun, cells, dodged)]
        for cell in cells:
            if terrain[cell].hp:
                terrain.strike(cell, terrain.hp_at(cell))
        if hero.at in cells:
            events += self._hurt_hero(spec.percent, spec.pattern.noun)
        if hero.at in cells and hero.alive:
            context = EffectContext(spec.pattern.noun, hero, boss)
            events += self.arena.apply(spec.effects, context, boss) + self.arena.resolve()
        return events

    def _enemies_act(self) -> list[Event]:
        events: list[Event] = []
        for enemy in self.enemy_fighters:
            if enemy.traits.helpless and self.hero.alive and self.enemies:
                events.append(run_events.Helpless(enemy.ref))
            while enemy.can_act and self.hero.alive and self.enemies:
                enemy.energy -= ACTION_ENERGY
                events += self._act(enemy) + self._rout()  # Reflected damage can kill a leader.
        return events

    def _act(self, enemy: RunFighter) -> list[Event]:
        for skill_id, skill in active_skills(self.catalog, enemy).items():
            action = None if skill_id in enemy.cooldowns else skill.action
            if action and action.target == "foe" and self.targets(enemy, action):
                return casting.cast(self.arena, enemy, skill_id, self.hero.at)
        return ai.act(self.combat, enemy, self.catalog[ENEMIES][enemy.kind], self.hero)

    def _tick_timers(self) -> list[Event]:
        if partner := self.partner:
            partner.cooldowns = {key: n - 1 for key, n in partner.cooldowns.items() if n > 1}
        return upkeep.end_round(self.arena)

    def _mark_pattern(self) -> list[Event]:
        """Mark the boss's next pattern. It runs last, so that no enemy can block the escape."""
        if not (found := self.boss) or found[0].traits.helpless:
            return []
        boss, spec = found
        self.since_pattern += 1
        interval = spec.every - 1 if boss.health_percent <= 50 else spec.every
        if self.since_pattern < interval:
            return []
        self.since_pattern = 0
        self.marked = spec.pattern.marks(self.board, boss, self.hero, self.dice.stream("patterns"))
        cells = tuple(self.board.grid.cells(self.marked))
        return [run_events.PatternMarked(boss.ref, spec.pattern.noun, cells)]

    def describe(self) -> dict[str, Any]:
        marked = [str(cell) for cell in self.board.grid.cells(self.marked)]
        return super().describe() | {"daylight": self.daylight, "marked": marked}

    def snapshot(self) -> SkirmishSnapshot:
        return SkirmishSnapshot(
            **msgspec.structs.asdict(super().snapshot()),
            rearguard=tuple(self.rearguard),
            daylight=self.daylight,
            marked=tuple(self.board.grid.cells(self.marked)),
            since_pattern=self.since_pattern,
            fuses=tuple(self.arena.pending_attacks),
        )

    def checksum_state(self) -> object:
        timers = [(each.statuses, each.cooldowns) for each in (*self.heroes, *self.enemy_fighters)]
        return super().checksum_state(), timers, list(self.board.grid.cells(self.marked))
