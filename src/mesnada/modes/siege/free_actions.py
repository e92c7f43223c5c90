"""The commands that take no time: choosing skills, giving orders, crafting and equipping."""

from mesnada.core.errors import Refusal, refusal_of
from mesnada.engine.board import require_inside
from mesnada.engine.combat.crafting import MATERIALS, RECIPES, ware_noun
from mesnada.engine.combat.gear import GEAR, worn_in
from mesnada.engine.combat.skills import SKILLS, SkillBudget
from mesnada.engine.commands import Command
from mesnada.engine.events import Event
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege import posts, workshop
from mesnada.modes.siege.events import Equipped, Forgot, Learnt, Ordered, Unequipped
from mesnada.modes.siege.specs import SURVIVORS
from mesnada.modes.siege.state import SiegeState
from mesnada.modes.siege.survivors import Duty, Survivor
from mesnada.modes.siege.waves import Waves


class FreeActions:
    def __init__(self, arena: SiegeState, waves: Waves, selected: Survivor, wins: int) -> None:
        self._arena = arena
        self._waves = waves
        self._catalog = arena.catalog
        self._selected = selected
        self._wins = wins

    def apply(self, command: Command) -> list[Event] | None:
        """Carry out a free command and return its events. Any other command gives `None`."""
        match command:
            case verbs.Learn(survivor, skill):
                return [self._learn(self.survivor_named(survivor), skill)]
            case verbs.Forget(survivor, skill):
                return [self._forget(self.survivor_named(survivor), skill)]
            case verbs.Order():
                return self._order(command)
            case verbs.Craft(recipe, wearer):
                return self._craft(recipe, wearer)
            case verbs.Equip(gear, wearer):
                return [self._equip(self._member(wearer), gear)]
            case verbs.Arm(weapon):
                return self._arm(weapon) if weapon else self._arm_as_usual()
            case verbs.Unequip(gear, wearer):
                return [self._unequip(self._member(wearer), gear)]
        return None

    def survivor_named(self, kind: str) -> Survivor:
        """The party member with an id. Refuses one who is dead."""
        if not (survivor := self._member(kind)).present:
            raise Refusal("survivor_dead", unit=SURVIVORS.noun(kind))
        return survivor

    def _member(self, kind: str | None) -> Survivor:
        """The party member with an id, dead or alive. `None` means the selected one."""
        for survivor in self._arena.party:
            if survivor.kind == (kind or self._selected.kind):
                return survivor
        raise Refusal("not_in_party", unit=SURVIVORS.noun(str(kind)))

    def skill_budget(self, survivor: Survivor) -> SkillBudget:
        rules = self._arena.rules
        points = rules.points + rules.points_per_win * self._wins
        return SkillBudget(self._catalog, self._arena.noun(survivor), points, rules.slots)

    def suggest_skills(self, survivor: Survivor) -> None:
        """Fill the slots and points left over from the player's picks with suggested skills."""
        favours = self._catalog[SURVIVORS][survivor.kind].favours
        survivor.skills = self.skill_budget(survivor).fill_slots(survivor.chosen, favours)
        self._arena.recompute_stats(survivor)
        survivor.hp = survivor.stats.max_hp

    def require_duty(self, duty: Duty) -> None:
        """Refuse a standing order that could not be carried out on this map."""
        if duty.task == "wall":
            posts.require_wall(self._arena, self._waves.facing.edge)
        if duty.cell:
            require_inside(self._arena.grid, duty.cell)
        if duty.material and not self._arena.nodes(duty.material):
            raise Refusal("none_on_map", ware=MATERIALS.noun(duty.material))

    def require_weapon(self, weapon: str | None) -> None:
        """Refuse an `arm` command that would change nobody's weapon."""
        arena = self._arena
        if weapon is None:
            if not any(survivor.usual_weapon for survivor in arena.survivors):
                raise Refusal("usual_weapons")
        elif all(weapon in survivor.gear for survivor in arena.survivors):
            raise Refusal("already_worn", ware=GEAR.noun(weapon))
        elif not self._at_hand(weapon):
            if weapon not in self._catalog[RECIPES]:
                raise Refusal("not_in_stock", ware=GEAR.noun(weapon))
            workshop.require(arena, workshop.plan_with(arena, self._catalog[RECIPES][weapon], ()))

    def _at_hand(self, weapon: str) -> bool:
        return bool(self._arena.stock[weapon]) or self._catalog[GEAR][weapon].innate

    def _arm(self, weapon: str) -> list[Event]:
        """Give the weapon to as many as the stock allows, starting with the weakest attacker."""
        self.require_weapon(weapon)
        arena = self._arena
        events: list[Event] = []
        for survivor in sorted(arena.survivors, key=lambda each: each.base.damage):
            if weapon in survivor.gear or refusal_of(self.require_weapon, weapon):
                continue
            if not self._at_hand(weapon):
                plan = workshop.plan_with(arena, self._catalog[RECIPES][weapon], ())
                events += workshop.craft(arena, plan)
            held = worn_in(self._catalog, survivor.gear, "weapon")
            usual = survivor.usual_weapon or (held.id if held else weapon)
            events.append(self._equip(survivor, weapon))
            survivor.usual_weapon = usual
        return events

    def _arm_as_usual(self) -> list[Event]:
        """Give back the weapons that were put away. Whoever's is gone keeps the one in hand."""
        self.require_weapon(None)
        events: list[Event] = []
        for survivor in self._arena.survivors:
            usual, survivor.usual_weapon = survivor.usual_weapon, None
            if usual and usual not in survivor.gear and self._at_hand(usual):
                events.append(self._equip(survivor, usual))
        return events

    def _learn(self, survivor: Survivor, skill: str) -> Learnt:
        spec = self._catalog[SKILLS][skill]
        survivor.chosen = self.skill_budget(survivor).with_skill(survivor.chosen, spec)
        self.suggest_skills(survivor)
        return Learnt(survivor.ref, skill)

    def _forget(self, survivor: Survivor, skill: str) -> Forgot:
        if skill not in survivor.chosen:
            raise Refusal("not_chosen", unit=self._arena.noun(survivor), skill=SKILLS.noun(skill))
        survivor.chosen = tuple(other for other in survivor.chosen if other != skill)
        self.suggest_skills(survivor)
        return Forgot(survivor.ref, skill)

    def _order(self, order: verbs.Order) -> list[Event]:
        everyone = order.survivor == verbs.EVERYONE
        survivors = self._arena.survivors if everyone else [self.survivor_named(order.survivor)]
        if order.duty:
            self.require_duty(order.duty)
        for survivor in survivors:
            survivor.duty = order.duty or survivor.duty
            survivor.casts = survivor.casts if order.casts is None else order.casts
        return [Ordered(survivor.ref, survivor.duty, survivor.casts) for survivor in survivors]

    def _craft(self, recipe: str, wearer: str | None) -> list[Event]:
        survivor = self._member(wearer)
        if wearer and recipe not in self._catalog[GEAR]:
            raise Refusal("not_wearable", ware=ware_noun(self._catalog, recipe))
        if wearer and recipe in survivor.gear:
            raise Refusal("already_worn", ware=GEAR.noun(recipe))
        health = survivor.hp  # Using up a worn piece can lower it until the new one is on.
        plan = workshop.plan_for(self._arena, self._catalog[RECIPES][recipe], survivor)
        events = workshop.craft(self._arena, plan)
        if wearer:
            events.append(self._equip(survivor, recipe))
            survivor.hp = min(health, survivor.stats.max_hp)
        return events

    def _equip(self, survivor: Survivor, gear: str) -> Equipped:
        self._arena.stock.equip(survivor, self._catalog[GEAR][gear])
        self._arena.recompute_stats(survivor)
        if self._catalog[GEAR][gear].slot == "weapon":
            survivor.usual_weapon = None
        return Equipped(survivor.ref, gear)

    def _unequip(self, survivor: Survivor, gear: str) -> Unequipped:
        self._arena.stock.unequip(survivor, self._catalog[GEAR][gear])
        self._arena.recompute_stats(survivor)
        return Unequipped(survivor.ref, gear)
