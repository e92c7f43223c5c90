"""The keys of a siege's board. One that can do nothing now is not listed, and says why."""

from collections.abc import Callable, Iterator
from functools import partial

from mesnada.core.errors import refusal_of
from mesnada.core.grid import SIDES
from mesnada.engine.combat import casting, skills
from mesnada.engine.combat.crafting import MATERIALS, STRUCTURES
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.modes.siege import actions
from mesnada.modes.siege import commands as verbs
from mesnada.ui.controls import Aiming, Key, step_keys
from mesnada.ui.siege.aiming import Targeting
from mesnada.ui.siege.base import SiegeScreen

PARTY = "party"


class SiegeKeys(SiegeScreen):
    def keys(self, last_built: str | None) -> list[Key]:
        """`last_built` is a structure that was just built, and is offered again."""
        return [*self._steps(), *self._actions(), *self._skills(), *self._upkeep(last_built)]

    def _key(self, name: str, action: str | Callable[[], Aiming], useful: object = True) -> Key:
        label = self._tr(f"siege.key.{name}") if useful else ""
        return Key(self._ui.keymap[f"siege.{name}"], action, label)

    def _steps(self) -> Iterator[Key]:
        """Stepping into a zombie attacks it, and into a node gathers."""
        arena, me = self._siege.arena, self._siege.selected
        keys = step_keys(self._ui.keymap, verbs.Walk.verb(), self._tr("key.step"))
        for key, direction in zip(keys, SIDES, strict=True):
            cell = me.at.step(direction)
            if arena.board.opponent_at(cell, me):
                yield key._replace(action=str(verbs.Attack(cell)))
            elif cell in arena.grid and arena.terrain[cell].hp:
                yield key._replace(action=str(verbs.Gather(cell)))
            else:
                yield key

    def _actions(self) -> list[Key]:
        """Attacking and gathering open a cursor if there is something to pick."""
        arena, me = self._siege.arena, self._siege.selected
        aim = Targeting(self._ui, self._siege)
        targets = arena.targets_of(me) if me.can_act else []
        cells = aim.gather_cells() if me.can_act else []
        must_pick = len(cells) > 1 or any(map(arena.board.unit_at, cells))
        party = arena.survivors or arena.party
        next_up = party[(party.index(me) + 1) % len(party)]
        return [
            self._key("advance", verbs.Advance.verb()),
            self._key("attack", aim.attack if targets else verbs.Attack.verb(), targets),
            self._key("gather", aim.gather if must_pick else verbs.Gather.verb(), cells),
            Key(self._ui.keymap["wait"], verbs.Rest.verb(), self._tr("key.wait")),
            self._key("next", str(verbs.Select(next_up.kind)), next_up is not me),
        ]

    def _skills(self) -> Iterator[Key]:
        """A digit for each active skill, listed beside the question."""
        arena, me = self._siege.arena, self._siege.selected
        aim = Targeting(self._ui, self._siege)
        for slot, (learnt, skill) in enumerate(skills.active_skills(arena.catalog, me).items(), 1):
            rounds = me.cooldowns.get(learnt)
            text_id = "siege.skill_cooling" if rounds else "siege.skill_ready"
            label = self._tr(text_id, skill=SKILLS.noun(skill.id), rounds=rounds)
            key = Key((str(slot),), str(verbs.Cast(skill.id)), label, answers=True)
            action = skill.action if me.can_act and not rounds else None
            if action and (action.target == "area" or casting.candidates(arena, me, action)):
                key = key._replace(action=partial(aim.skill, skill, action))
            yield key

    def _upkeep(self, last_built: str | None) -> list[Key]:
        siege, arena, catalog = self._siege, self._siege.arena, self._catalog
        remedies = [each.id for each in catalog[MATERIALS].values() if each.effects]
        use = str(verbs.Consume(remedies[0])) if len(remedies) == 1 else verbs.Consume.verb()
        can_use = any(
            not refusal_of(actions.require_remedy, arena, siege.selected, each) for each in remedies
        )
        build = verbs.Build.verb()
        if last_built and arena.stock[last_built]:
            build = f"{build} {last_built}"
        can_build = any(
            not refusal_of(actions.require_structure, arena, each) for each in catalog[STRUCTURES]
        )
        has_spare = any(ware in catalog[GEAR] for ware in arena.stock)
        can_remove = any(not catalog[GEAR][piece].innate for piece in siege.selected.gear)
        return [
            self._key("orders", verbs.Order.verb()),
            self._key("craft", verbs.Craft.verb()),
            self._key("gear", verbs.Equip.verb(), has_spare),
            self._key("remove", verbs.Unequip.verb(), can_remove),
            self._key("build", build, can_build),
            self._key("herb", use, can_use),
            self._key("wave", verbs.NextWave.verb(), siege.waves.has_next),
            self._key("party", PARTY),
        ]
