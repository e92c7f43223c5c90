"""What happens when two things meet in the sky, and the events of the turn so far."""

from mesnada.core.message import Noun
from mesnada.engine.combat import damage
from mesnada.engine.events import Event, Hit
from mesnada.modes.flight.ai import Drift
from mesnada.modes.flight.blows import Blow
from mesnada.modes.flight.events import BlowLanded, PerkUsed, Shielded, ShotDown, Wrecked
from mesnada.modes.flight.perks import Armor, PerkEffect, Recharging
from mesnada.modes.flight.specs import AIRCRAFT
from mesnada.modes.flight.state import Aircraft, Sky


class Collisions:
    """Lasts one turn, and knows at each moment of it which enemy is on which cell."""

    def __init__(self, sky: Sky) -> None:
        self.sky = sky
        self.enemy_at = {enemy.at: enemy for enemy in sky.enemies}
        self.events: list[Event] = []
        self._hurt = False

    def occupy(self, enemy: Aircraft) -> None:
        """Record an enemy on its new cell, and collide it with whatever is there."""
        sky, cell = self.sky, enemy.at
        self.enemy_at[cell] = enemy
        if cell in sky.bullets:
            sky.bullets.remove(cell)
        if cell == sky.plane.at:
            self.crash(enemy)
        elif cell in sky.shots:
            sky.shots.remove(cell)
            self.hit(enemy)

    def hit(self, enemy: Aircraft, harm: int = 1) -> None:
        if enemy in self.sky.shielded():
            self.events.append(Shielded(enemy.ref))
        else:
            self.harm(enemy, harm)

    def harm(self, enemy: Aircraft, harm: int) -> None:
        """Damage an enemy through any shield, unless a burst has just destroyed it."""
        if not enemy.alive:
            return
        enemy.take_damage(harm)
        self.events.append(Hit(self.sky.plane.ref, enemy.ref, harm, enemy.hp))
        if enemy.alive:
            return
        spec = self.sky.spec(enemy)
        if isinstance(spec.tactic, Drift):
            self.burst(enemy, spec.tactic.damage)
        else:
            del self.enemy_at[enemy.at]
            self.events.append(ShotDown(enemy.ref, spec.points, spec.points * self._streak(enemy)))

    def burst(self, mine: Aircraft, harm: int) -> None:
        """Destroy a mine and hit the enemies round it, which may set off other mines."""
        mine.hp = 0
        del self.enemy_at[mine.at]
        self.events.append(BlowLanded(mine.ref, "burst", mine.at))
        cells = Blow("burst", mine.at, self.sky.turn).cells(self.sky.grid)
        for enemy in self.sky.enemies:
            if enemy.alive and enemy.at in cells:
                self.hit(enemy, harm)

    def _streak(self, killed: Aircraft) -> int:
        """Count a kill: a close one lengthens the streak, and any other ends it."""
        sky, rules = self.sky, self.sky.rules.close_kills
        close = sky.level > 0 and sky.plane.at.span(killed.at) <= rules.within
        sky.streak = min(sky.streak + 1, rules.longest_streak) if close else 0
        return sky.streak

    def crash(self, enemy: Aircraft) -> None:
        self.hurt_plane(AIRCRAFT.noun(enemy.kind))
        enemy.hp = 0
        del self.enemy_at[enemy.at]
        self.events.append(Wrecked(enemy.ref))

    def hurt_plane(self, cause: Noun) -> None:
        """Take a heart, at most once a turn."""
        if self._hurt:
            return
        self._hurt = True
        if armor := self.sky.ready(Armor):
            self.use_perk(armor)
        else:
            self.events.append(damage.hurt(self.sky.plane, 1, cause))

    def use_perk(self, effect: PerkEffect) -> None:
        sky = self.sky
        perk = next(perk.id for perk in sky.perks if perk.effect is effect)
        if isinstance(effect, Recharging):
            sky.ready_on[perk] = sky.turn + effect.recharge
        self.events.append(PerkUsed(sky.plane.ref, perk))
