"""The keys of a siege's board. One that can do nothing now is not listed, and says why."""

from collections.abc import Callable, Iterator
from functools import partial

from mesnada.core.errors import refusal_of
from mesnada.core.grid import SIDES
from mesnada.engine.combat import casting, skills
from mesnada.engine.combat.crafting import MATERIALS
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.modes.siege import actions, upgrades
from mesnada.modes.siege import commands as verbs
from mesnada.ui.controls import Aiming, Key, step_keys
from mesnada.ui.siege.aiming import Targeting
from mesnada.ui.siege.base import SiegeScreen
from mesnada.ui.siege.tactics import TACTICS

PARTY, UPGRADE = "party", "upgrade"


class SiegeKeys(SiegeScreen):
    def keys(self, last_built: str | None) -> list[Key]:
        """`last_built` is a structure that was just built, and is offered again."""
        return [
            *self._answers(),
            *self._steps(),
            *self._actions(),
            *self._skills(),
            *self._upkeep(last_built),
        ]

    def _key(self, name: str, action: str | Callable[[], Aiming], useful: object = True) -> Key:
        label = self._tr(f"siege.key.{name}") if useful else ""
        return Key(self._ui.keymap[f"siege.{name}"], action, label)

    def _answers(self) -> list[Key]:
        """The keys that a stop of `advance` calls for. They lead, so a narrow window lists them."""
        upgrade = self._key("upgrade", UPGRADE, useful=False)
        if best := upgrades.best(self._siege.arena):
            values = {
                "ware": GEAR.noun(best.piece.id),
                "unit": self._siege.arena.noun(best.survivor),
            }
            upgrade = upgrade._replace(label=self._tr("siege.key.upgrade", **values))
        return [
            self._key("dodge", verbs.Dodge.verb(), self._siege.can_dodge),
            self._key("advance", verbs.Advance.verb()),
            self._key("tactics", TACTICS),
            upgrade,
        ]

    def _remedy(self) -> Key:
        """The key heals whoever needs it most, so that nobody has to be selected first."""
        arena, me = self._siege.arena, self._siege.selected
        remedies = [each.id for each in self._catalog[MATERIALS].values() if each.effects]
        able = (each for each in arena.standing if each.can_act)
        patient = min(able, key=lambda each: (each.health_percent, each is not me), default=me)
        if len(remedies) != 1:
            return self._key("herb", verbs.Consume.verb(), remedies)
        usable = not refusal_of(actions.require_remedy, arena, patient, remedies[0])
        command = verbs.Consume(remedies[0], None if patient is me else patient.kind)
        label = self._tr("siege.key.herb_for", unit=arena.noun(patient)) if usable else ""
        return Key(self._ui.keymap["siege.herb"], str(command), label)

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
            if action and action.target == "self":
                action = None  # There is nothing to aim, so the digit alone uses it.
            if action and (action.target == "area" or casting.candidates(arena, me, action)):
                key = key._replace(action=partial(aim.skill, skill, action))
            yield key

    def _upkeep(self, last_built: str | None) -> list[Key]:
        siege, arena, catalog = self._siege, self._siege.arena, self._catalog
        build = verbs.Build.verb()
        if last_built and arena.stock[last_built]:
            build = f"{build} {last_built}"
        can_build = any(
            not refusal_of(actions.require_structure, arena, each)
            for each in actions.buildable(arena)
        )
        has_spare = any(ware in catalog[GEAR] for ware in arena.stock)
        can_remove = any(not catalog[GEAR][piece].innate for piece in siege.selected.gear)
        return [
            self._key("orders", verbs.Order.verb()),
            self._key("craft", verbs.Craft.verb()),
            self._key("gear", verbs.Equip.verb(), has_spare),
            self._key("remove", verbs.Unequip.verb(), can_remove),
            self._key("build", build, can_build),
            self._remedy(),
            self._key("wave", verbs.NextWave.verb(), siege.waves.has_next),
            self._key("party", PARTY),
        ]
