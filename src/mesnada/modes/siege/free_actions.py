"""The commands that take no round: skills to learn, orders, crafting and gear."""

from mesnada.core.errors import Refusal
from mesnada.engine.board import require_inside
from mesnada.engine.combat.crafting import MATERIALS, RECIPES, ware_noun
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS, SkillBudget
from mesnada.engine.commands import Command
from mesnada.engine.events import Event
from mesnada.modes.siege import actions
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege.events import Equipped, Forgot, Learnt, Ordered, Unequipped
from mesnada.modes.siege.specs import SURVIVORS
from mesnada.modes.siege.state import Camp
from mesnada.modes.siege.survivors import Duty, Survivor


class FreeActions:
    def __init__(self, camp: Camp, selected: Survivor, wins: int) -> None:
        self._camp = camp
        self._catalog = camp.catalog
        self._selected = selected
        self._wins = wins

    def serve(self, command: Command) -> list[Event]:
        """What followed, or nothing if the command is not one of these."""
        match command:
            case verbs.Learn(survivor, skill):
                return [self._learn(self.present(survivor), skill)]
            case verbs.Forget(survivor, skill):
                return [self._forget(self.present(survivor), skill)]
            case verbs.Order():
                return self._order(command)
            case verbs.Craft(recipe, wearer):
                return self._craft(recipe, wearer)
            case verbs.Equip(gear, wearer):
                return [self._equip(self.wearer(wearer), gear)]
            case verbs.Unequip(gear, wearer):
                return [self._unequip(self.wearer(wearer), gear)]
        return []

    def member(self, kind: str) -> Survivor:
        for survivor in self._camp.party:
            if survivor.kind == kind:
                return survivor
        raise Refusal("not_in_party", unit=SURVIVORS.noun(kind))

    def present(self, kind: str) -> Survivor:
        if not (survivor := self.member(kind)).present:
            raise Refusal("survivor_dead", unit=SURVIVORS.noun(kind))
        return survivor

    def wearer(self, kind: str | None) -> Survivor:
        return self.member(kind) if kind else self._selected

    def allowance(self, survivor: Survivor) -> SkillBudget:
        rules = self._camp.rules
        points = rules.points + rules.points_per_win * self._wins
        return SkillBudget(self._catalog, self._camp.noun(survivor), points, rules.slots)

    def suggest(self, survivor: Survivor) -> None:
        """Fill what the player's own choices leave of the slots and the points."""
        favours = self._catalog[SURVIVORS][survivor.kind].favours
        survivor.skills = self.allowance(survivor).completed(survivor.chosen, favours)
        self._camp.recompute_stats(survivor)
        survivor.hp = survivor.stats.max_hp

    def require_duty(self, duty: Duty) -> None:
        if duty.cell:
            require_inside(self._camp.grid, duty.cell)
        if duty.material and not self._camp.nodes(duty.material):
            raise Refusal("none_on_map", ware=MATERIALS.noun(duty.material))

    def _learn(self, survivor: Survivor, skill: str) -> Learnt:
        spec = self._catalog[SKILLS][skill]
        survivor.chosen = self.allowance(survivor).adding(survivor.chosen, spec)
        self.suggest(survivor)
        return Learnt(survivor.ref, skill)

    def _forget(self, survivor: Survivor, skill: str) -> Forgot:
        if skill not in survivor.chosen:
            raise Refusal("not_chosen", unit=self._camp.noun(survivor), skill=SKILLS.noun(skill))
        survivor.chosen = tuple(other for other in survivor.chosen if other != skill)
        self.suggest(survivor)
        return Forgot(survivor.ref, skill)

    def _order(self, order: verbs.Order) -> list[Event]:
        everyone = order.survivor == verbs.EVERYONE
        squad = self._camp.survivors if everyone else [self.present(order.survivor)]
        if order.duty:
            self.require_duty(order.duty)
        for survivor in squad:
            survivor.duty = order.duty or survivor.duty
            survivor.casts = survivor.casts if order.casts is None else order.casts
        return [Ordered(survivor.ref, survivor.duty, survivor.casts) for survivor in squad]

    def _craft(self, recipe: str, wearer: str | None) -> list[Event]:
        survivor = self.wearer(wearer)
        if wearer and recipe not in self._catalog[GEAR]:
            raise Refusal("not_wearable", ware=ware_noun(self._catalog, recipe))
        if wearer and recipe in survivor.gear:
            raise Refusal("already_worn", ware=GEAR.noun(recipe))
        health = survivor.hp
        events = actions.craft(self._camp, self._catalog[RECIPES][recipe], survivor)
        if wearer:
            events.append(self._equip(survivor, recipe))
            survivor.hp = min(health, survivor.stats.max_hp)  # Not the lower one in between.
        return events

    def _equip(self, survivor: Survivor, gear: str) -> Equipped:
        self._camp.stock.equip(survivor, self._catalog[GEAR][gear])
        self._camp.recompute_stats(survivor)
        return Equipped(survivor.ref, gear)

    def _unequip(self, survivor: Survivor, gear: str) -> Unequipped:
        self._camp.stock.unequip(survivor, self._catalog[GEAR][gear])
        self._camp.recompute_stats(survivor)
        return Unequipped(survivor.ref, gear)
