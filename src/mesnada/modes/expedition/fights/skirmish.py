"""A classic battle between champions, with skills, bosses' patterns and nightfall."""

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
from mesnada.engine.combat.fighters import ACTION, Fighter
from mesnada.engine.combat.skills import active_skills
from mesnada.engine.commands import Command, Move
from mesnada.engine.events import Event, Waited
from mesnada.engine.units import Unit
from mesnada.modes.battle import ai
from mesnada.modes.battle.commands import Attack
from mesnada.modes.battle.game import Battle, Hazard
from mesnada.modes.battle.snapshot import BattleSnapshot
from mesnada.modes.battle.specs import ENEMIES
from mesnada.modes.expedition.commands import Cast
from mesnada.modes.expedition.events import (
    Announced,
    Fled,
    Hastened,
    Helpless,
    NightFell,
    Unleashed,
    Withered,
)
from mesnada.modes.expedition.fights.melee import Melee
from mesnada.modes.expedition.specs import BOSSES, BossSpec, rules_of
from mesnada.modes.expedition.warband import Champion, is_leader, unit_noun

NIGHT = Noun("patterns", "night")


class SkirmishSnapshot(BattleSnapshot, frozen=True, kw_only=True):
    hero: Champion
    partner: Champion | None
    enemies: tuple[Champion, ...]
    rearguard: tuple[Champion, ...]
    daylight: Positive
    marked: tuple[Cell, ...]
    since_pattern: Count
    fuses: tuple[PendingAttack, ...] = ()


class Skirmish(Battle):
    hero: Champion
    partner: Champion | None

    def __init__(
        self, arena: Melee, heroes: Sequence[Champion], bag: tuple[str, ...], daylight: int
    ) -> None:
        """`heroes` are the one on the board, its partner, and then the rearguard."""
        hero, *others = heroes
        super().__init__(arena.catalog, arena, hero, others[0] if others else None, bag)
        self.arena = arena
        self.rearguard = others[1:]
        """Those who step in when both heroes have fallen, and the fallen that they replaced."""
        self.daylight = daylight
        """The last turn before night falls."""
        self.marked: Region = 0
        self.since_pattern = 0

    def copy(self, dice: Dice) -> Self:
        skirmish = super().copy(dice)
        skirmish.arena = cast(Melee, skirmish.combat)
        skirmish.rearguard = [hero.copy() for hero in self.rearguard]
        return skirmish

    @property
    def band(self) -> list[Champion]:
        return [hero for hero in (self.hero, self.partner, *self.rearguard) if hero]

    @property
    def foes(self) -> list[Champion]:
        return cast(list[Champion], self.enemies)

    @property
    def boss(self) -> tuple[Champion, BossSpec] | None:
        bosses = self.catalog[BOSSES]
        return next(((foe, bosses[foe.kind]) for foe in self.foes if foe.kind in bosses), None)

    @property
    def night_harm(self) -> int:
        """The share of the hero's health that the dark takes at the end of this turn."""
        return max(0, self.turn - self.daylight) * rules_of(self.catalog).daylight.harm

    def commands(self) -> tuple[type[Command], ...]:
        return (*super().commands(), Cast)

    def noun(self, unit: Unit) -> Noun:
        return unit_noun(self.catalog, unit)

    def hazards(self) -> list[Hazard]:
        if not (self.marked and (boss := self.boss)):
            return super().hazards()
        return [*super().hazards(), Hazard(boss[1].pattern.noun, self.marked, boss[1].percent)]

    def targets(self, caster: Champion, action: Action) -> list[Fighter]:
        """Whom a skill can be aimed at. One with no range of its own follows the attack's shape."""
        found = casting.candidates(self.arena, caster, action)
        if action.target != "foe" or action.range:
            return found
        grid, trees = self.board.grid, self.board.terrain.breakable
        reach = self.spec(caster).attack.reach(grid, grid.bit(caster.at), trees)
        return [foe for foe in found if reach & grid.bit(foe.at)]

    def casts(self) -> list[Cast]:
        """Every use of a skill that is open to the hero now."""
        found: list[Cast] = []
        for learnt, skill in active_skills(self.catalog, self.hero).items():
            if skill.action and skill.action.target in ("foe", "area"):
                found += (Cast(learnt, foe.at) for foe in self.targets(self.hero, skill.action))
            else:
                found.append(Cast(learnt))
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
        action = casting.ready(self.arena, self.hero, command.skill)[2]
        cells = [target.at for target in self.targets(self.hero, action)]
        if command.target and command.target not in self.board.grid:
            raise Refusal("off_board", cell=command.target, last=self.board.grid.last)
        at = command.target or next(iter(cells), None)
        casting.aim(self.arena, self.hero, action, at)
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
        return self._finish_turn(
            casting.cast(self.arena, self.hero, command.skill, self._aim(command))
        )

    def _finish_turn(self, events: list[Event]) -> list[Event]:
        hero = self.hero
        hero.energy = max(0, hero.energy - ACTION)
        events += self._rout()
        if self.enemies and hero.can_act and not isinstance(events[0], Waited):
            return [*events, Hastened(hero.ref)]
        for phase in (self._hazards_bite, self._enemies_act, self._clocks_run, self._announce):
            if self.enemies and hero.alive:
                events += phase() + self._rout()
        self.item_used = self.switched = False
        if not (self.boss and hero.alive):
            self.marked = 0
        self._call_up()
        if not any(each.alive for each in self.band):
            return [*events, self._end("lost")]
        if not self.enemies:
            return [*events, self._end("won")]
        self.turn += 1
        return events + [NightFell()] * (self.turn == self.daylight + 1)

    def _rout(self) -> list[Event]:
        """A battle ends once it is decided, because mopping up takes no skill."""
        slain, self.arena.slain = self.arena.slain, []
        if not (self._beaten(slain) and any(each.alive for each in self.band)):
            return []
        left = self.foes
        for foe in left:
            self.board.remove(foe)
        return [(Fled if foe.stats.move else Withered)(foe.ref) for foe in left]

    def _beaten(self, slain: list[Fighter]) -> bool:
        catalog, foes = self.catalog, self.foes
        if any(is_leader(catalog, foe) for foe in slain):
            return True
        if slain and not any(foe.stats.move for foe in foes):
            return True
        lone = len(foes) == 1 and self.hero.alive and not is_leader(catalog, foes[0])
        return lone and foes[0].health_percent <= rules_of(catalog).nerve

    def _call_up(self) -> None:
        relief = next((each for each in self.rearguard if each.alive), None)
        if relief and self.partner and not (self.hero.alive or self.partner.alive):
            self.rearguard[self.rearguard.index(relief)], self.partner = self.partner, relief

    def _hazards_bite(self) -> list[Event]:
        hero, events = self.hero, []
        here = self.board.grid.bit(hero.at)
        for hazard in super().hazards():
            if hazard.cells & here:
                events += self._hurt_hero(hazard.percent, hazard.cause)
        if self.night_harm and hero.alive:
            events += self._hurt_hero(self.night_harm, NIGHT)
        return events + (self._unleash() if hero.alive else [])

    def _hurt_hero(self, percent: int, cause: Noun) -> list[Event]:
        return self.arena.hurt(self.hero, damage.percent_of(self.hero.stats.max_hp, percent), cause)

    def _unleash(self) -> list[Event]:
        """Freezing a boss breaks its pattern."""
        cells, self.marked = tuple(self.board.grid.cells(self.marked)), 0
        if not (cells and (found := self.boss)) or found[0].traits.helpless:
            return []
        (boss, spec), hero, terrain = found, self.hero, self.board.terrain
        events: list[Event] = [Unleashed(boss.ref, spec.pattern.noun, cells, hero.at not in cells)]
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
        for foe in self.foes:
            if foe.traits.helpless and self.hero.alive and self.enemies:
                events.append(Helpless(foe.ref))
            while foe.can_act and self.hero.alive and self.enemies:
                foe.energy -= ACTION
                events += self._act(foe) + self._rout()  # A blow can be turned back on a leader.
        return events

    def _act(self, foe: Champion) -> list[Event]:
        for learnt, skill in active_skills(self.catalog, foe).items():
            hostile = skill.action and skill.action.target == "foe" and learnt not in foe.cooldowns
            if hostile and skill.action and self.targets(foe, skill.action):
                return casting.cast(self.arena, foe, learnt, self.hero.at)
        return ai.act(self.combat, foe, self.catalog[ENEMIES][foe.kind], self.hero)

    def _clocks_run(self) -> list[Event]:
        if partner := self.partner:
            partner.cooldowns = {key: n - 1 for key, n in partner.cooldowns.items() if n > 1}
        return upkeep.end_round(self.arena)

    def _announce(self) -> list[Event]:
        """Last of all, so that no enemy can step into the way out."""
        if not (found := self.boss) or found[0].traits.helpless:
            return []
        boss, spec = found
        self.since_pattern += 1
        if self.since_pattern < spec.every - (boss.health_percent <= 50):
            return []
        self.since_pattern = 0
        self.marked = spec.pattern.marks(self.board, boss, self.hero, self.dice.stream("patterns"))
        return [Announced(boss.ref, spec.pattern.noun, tuple(self.board.grid.cells(self.marked)))]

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
        clocks = [(each.statuses, each.cooldowns) for each in (*self.band, *self.foes)]
        return super().checksum_state(), clocks, list(self.board.grid.cells(self.marked))
