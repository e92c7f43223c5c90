"""A catalog that rescales the other modes' content for the expedition.

Rules and descriptions both read the scaled entries, so a card always matches what happens.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, cast

import msgspec
from msgspec.structs import replace

from mesnada.catalog.content import Catalog, Kind, S, Spec
from mesnada.core.limits import LARGEST_FIGURE
from mesnada.core.message import Message
from mesnada.engine.combat.crafting import RECIPES, RecipeSpec
from mesnada.engine.combat.damage import percent_of
from mesnada.engine.combat.effects.bonuses import Bonus
from mesnada.engine.combat.gear import GEAR, GearSpec
from mesnada.engine.combat.ranks import Ranked
from mesnada.engine.combat.skills import SKILLS, SkillSpec
from mesnada.engine.combat.statuses import STATUSES, StatusSpec
from mesnada.modes.battle.item_effects import Heal, Revive
from mesnada.modes.battle.specs import ENEMIES, HEROES, ITEMS, HeroSpec, ItemSpec
from mesnada.modes.battle.specs import rules_of as classic_rules_of
from mesnada.modes.expedition.specs import BOSSES, rules_of
from mesnada.modes.floor.specs import effects as floor_effects
from mesnada.modes.floor.specs.heroes import ROLES, SUPPLIES, Action, RoleSpec, Roll, SupplySpec
from mesnada.modes.floor.specs.rules import RULES as FLOOR_RULES


class _RunGearSpec(GearSpec, frozen=True, kw_only=True):
    """Gear whose description omits its range, as heroes keep their own attack shapes."""

    def describe_at(self, rank: int | None) -> list[Message]:
        (heading, values), *facts = super().describe_at(rank)
        figures = [f for f in cast(list[Message], values["figures"]) if f.id != "rule.gear.range"]
        return [Message(heading, {**values, "figures": figures}), *facts]


class ScaledCatalog(Catalog):
    def __init__(self, base: Catalog) -> None:
        super().__init__()
        self.base, self.packs = base, base.packs
        self._scaling = rules_of(base).scaling

    def builders(self) -> dict[str, Callable[[], dict[str, Any]]]:
        """A function to build each kind of content that differs from the base catalog's."""
        return {
            GEAR.name: self._gear,
            SKILLS.name: self._skills,
            STATUSES.name: self._statuses,
            RECIPES.name: self._recipes,
            ITEMS.name: self._items,
            HEROES.name: self._heroes,
            SUPPLIES.name: self._supplies,
            ROLES.name: self._roles,
            FLOOR_RULES.name: self._floor_rules,
            ENEMIES.name: lambda: {**self.base[ENEMIES], **self.base[BOSSES]},
        }

    def __getitem__(self, kind: Kind[S]) -> Mapping[str, S]:
        if kind.name not in self._specs:
            make = self.builders().get(kind.name)
            self._specs[kind.name] = make() if make else dict(self.base[kind])
        return self._specs[kind.name]

    def text(self, language: str, key: str) -> str | None:
        """A pack's hero that has no role goes by its own name on a floor."""
        section, _, rest = key.partition(".")
        found = super().text(language, key)
        if found is None and section == ROLES.name:
            return super().text(language, f"{HEROES.name}.{rest}")
        return found

    def _gear(self) -> dict[str, GearSpec]:
        percent = self._scaling.defence
        return {
            piece.id: replace(
                self._scale_spec(piece, _RunGearSpec),
                defence=piece.defence * percent // 100,
                range=1,
            )
            for piece in self.base[GEAR].values()
            if not piece.innate
        }

    def _skills(self) -> dict[str, SkillSpec]:
        return {
            skill.id: replace(self._scale_spec(skill, SkillSpec), only=None, in_the_dark=None)
            for skill in self.base[SKILLS].values()
        }

    def _statuses(self) -> dict[str, StatusSpec]:
        def scale(bonus: Bonus) -> Bonus:
            percent = self._scaling.ailments if bonus.stat in ("damage", "exposure") else 100
            return replace(bonus, add=_map_ranks(bonus.add, lambda n: n * percent // 100))

        return {
            status.id: replace(status, modifiers=tuple(map(scale, status.modifiers)))
            for status in self.base[STATUSES].values()
        }

    def _recipes(self) -> dict[str, RecipeSpec]:
        """Cheaper recipes, leaving out those that need gear which a run cannot obtain."""
        percent, grades = self._scaling.recipes, rules_of(self.base).grades
        obtainable = {*self.base[RECIPES], *(piece for grade in grades for piece in grade.gear)}
        return {
            recipe.id: replace(
                recipe,
                materials={ware: percent_of(n, percent) for ware, n in recipe.materials.items()},
            )
            for recipe in self.base[RECIPES].values()
            if recipe.id in self[GEAR] and obtainable.issuperset(recipe.gear)
        }

    def _items(self) -> dict[str, ItemSpec]:
        items = dict(self.base[ITEMS])
        for item in items.values():
            match item.effect:
                case Heal(amount):
                    effect = Heal(percent_of(amount, self._scaling.potions))
                    items[item.id] = replace(item, effect=effect)
                case Revive(percent):
                    weaker = Revive(min(100, percent_of(percent, self._scaling.seeds)))
                    items[item.id] = replace(item, effect=weaker)
        return items

    def _supplies(self) -> dict[str, SupplySpec]:
        """The classic items are as strong on a floor as they are elsewhere in the run."""
        supplies = dict(self.base[SUPPLIES])
        for item in (item for item in self[ITEMS].values() if item.id in supplies):
            match item.effect:
                case Heal(amount):
                    action = Action((floor_effects.Heal(amount),))
                    supplies[item.id] = replace(supplies[item.id], action=action)
                case Revive(percent):
                    action = Action((floor_effects.Revive(percent),))
                    supplies[item.id] = replace(supplies[item.id], action=action)
        return supplies

    def _roles(self) -> dict[str, RoleSpec]:
        """With the run's figures. A pack's hero that has no role arrives as the Archer does."""
        roles = dict(self.base[ROLES])
        for hero in self[HEROES].values():
            looks = {"glyph": hero.glyph, "color": hero.color, "picture": hero.picture}
            figures: dict[str, Any] = {"hp": hero.hp, "damage": max(1, hero.damage)}
            if hero.id in roles:
                roles[hero.id] = replace(roles[hero.id], **figures)
            else:
                figures |= looks | {"attack": hero.attack, "flies": hero.flies}
                roles[hero.id] = RoleSpec(id=hero.id, arrival=Roll(), **figures)
        return roles

    def _floor_rules(self) -> dict[str, Spec]:
        slots = classic_rules_of(self.base).item_slots
        return {"rules": replace(self.base[FLOOR_RULES]["rules"], bag_size=slots)}

    def _heroes(self) -> dict[str, HeroSpec]:
        heroes = dict(self.base[HEROES])
        for kind, stats in rules_of(self.base).heroes.items():
            heroes[kind] = replace(heroes[kind], hp=stats.hp, damage=stats.damage)
        return heroes

    def _scale_spec(self, spec: Spec, spec_type: type[S]) -> S:
        return msgspec.convert(self._scale_data(msgspec.to_builtins(spec)), spec_type)

    def _scale_data(self, data: Any) -> Any:
        """Shorten cooldowns, boost strikes and make revival instant, to suit a lone hero."""
        if isinstance(data, list | tuple):
            return [self._scale_data(each) for each in data]
        if not isinstance(data, dict):
            return data
        result = {key: self._scale_data(value) for key, value in data.items()}
        scaling = self._scaling
        if rounds := data.get("cooldown"):
            result["cooldown"] = _map_ranks(rounds, lambda n: percent_of(n, scaling.cooldowns))
        if data.get("kind") == "strike" and (boost := data.get("boost")):
            result["boost"] = _map_ranks(boost, lambda n: n + scaling.strikes)
        if data.get("kind") == "revive":
            result["after"] = 0
        return result


def _map_ranks(value: Ranked, change: Callable[[int], int]) -> Ranked:
    """Change the figure at every rank, but never past the limit of a figure."""

    def limited(figure: int) -> int:
        return max(-LARGEST_FIGURE, min(LARGEST_FIGURE, change(figure)))

    return limited(value) if isinstance(value, int) else tuple(map(limited, value))


@lru_cache(maxsize=4)
def scaled(catalog: Catalog) -> ScaledCatalog:
    return catalog if isinstance(catalog, ScaledCatalog) else ScaledCatalog(catalog)
