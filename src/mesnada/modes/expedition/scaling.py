"""The content as a run sees it: the other modes' entries, with their figures scaled.

Rules and descriptions both read the scaled entries, so what a card says is what happens.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, cast

import msgspec
from msgspec.structs import replace

from mesnada.catalog.content import Catalog, Kind, S, Spec
from mesnada.core.message import Message
from mesnada.engine.combat.crafting import RECIPES, RecipeSpec
from mesnada.engine.combat.damage import percent_of
from mesnada.engine.combat.effects.bonuses import Bonus
from mesnada.engine.combat.gear import GEAR, GearSpec
from mesnada.engine.combat.ranks import Ranked
from mesnada.engine.combat.skills import SKILLS, SkillSpec
from mesnada.engine.combat.statuses import STATUSES, StatusSpec
from mesnada.modes.battle.item_effects import Heal, Revive
from mesnada.modes.battle.specs import ENEMIES, HEROES, ITEMS, EnemySpec, HeroSpec, ItemSpec
from mesnada.modes.expedition.specs import BOSSES, rules_of


class _Piece(GearSpec, frozen=True, kw_only=True):
    """Heroes keep the shapes of their own attacks, so its card says nothing of a range."""

    def describe_at(self, rank: int | None) -> list[Message]:
        (heading, values), *facts = super().describe_at(rank)
        figures = [f for f in cast(list[Message], values["figures"]) if f.id != "rule.gear.range"]
        return [Message(heading, {**values, "figures": figures}), *facts]


class Scaled(Catalog):
    def __init__(self, base: Catalog) -> None:
        super().__init__()
        self.base, self.packs = base, base.packs
        self._scaling = rules_of(base).scaling

    def makers(self) -> dict[str, Callable[[], dict[str, Any]]]:
        """How to make each kind that differs from the base's."""
        return {
            GEAR.name: self._gear,
            SKILLS.name: self._skills,
            STATUSES.name: self._statuses,
            RECIPES.name: self._recipes,
            ITEMS.name: self._items,
            HEROES.name: self._heroes,
            ENEMIES.name: self._enemies,
        }

    def __getitem__(self, kind: Kind[S]) -> Mapping[str, S]:
        if kind.name not in self._specs:
            make = self.makers().get(kind.name)
            self._specs[kind.name] = make() if make else dict(self.base[kind])
        return self._specs[kind.name]

    def _gear(self) -> dict[str, GearSpec]:
        share = self._scaling.defence
        return {
            piece.id: replace(
                self._paced(piece, _Piece), defence=piece.defence * share // 100, range=1
            )
            for piece in self.base[GEAR].values()
            if not piece.innate
        }

    def _skills(self) -> dict[str, SkillSpec]:
        return {
            skill.id: replace(self._paced(skill, SkillSpec), only=None, in_the_dark=None)
            for skill in self.base[SKILLS].values()
        }

    def _statuses(self) -> dict[str, StatusSpec]:
        def felt(bonus: Bonus) -> Bonus:
            share = self._scaling.ailments if bonus.stat in ("damage", "exposure") else 100
            return replace(bonus, add=_each(bonus.add, lambda n: n * share // 100))

        return {
            status.id: replace(status, modifiers=tuple(map(felt, status.modifiers)))
            for status in self.base[STATUSES].values()
        }

    def _recipes(self) -> dict[str, RecipeSpec]:
        """Without those that take a piece which a run can neither find nor make."""
        share, grades = self._scaling.recipes, rules_of(self.base).grades
        to_be_had = {*self.base[RECIPES], *(piece for grade in grades for piece in grade.gear)}
        return {
            recipe.id: replace(
                recipe,
                materials={ware: percent_of(n, share) for ware, n in recipe.materials.items()},
            )
            for recipe in self.base[RECIPES].values()
            if recipe.id in self[GEAR] and to_be_had.issuperset(recipe.gear)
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

    def _heroes(self) -> dict[str, HeroSpec]:
        heroes = dict(self.base[HEROES])
        for kind, figures in rules_of(self.base).heroes.items():
            heroes[kind] = replace(heroes[kind], hp=figures.hp, damage=figures.damage)
        return heroes

    def _enemies(self) -> dict[str, EnemySpec]:
        return {**self.base[ENEMIES], **self.base[BOSSES]}

    def _paced(self, spec: Spec, shape: type[S]) -> S:
        return msgspec.convert(self._hurried(msgspec.to_builtins(spec)), shape)

    def _hurried(self, data: Any) -> Any:
        """Shorter cooldowns, harder strikes, and rising at once: a lone hero has no cover."""
        if isinstance(data, list | tuple):
            return [self._hurried(each) for each in data]
        if not isinstance(data, dict):
            return data
        hurried = {key: self._hurried(value) for key, value in data.items()}
        scaling = self._scaling
        if rounds := data.get("cooldown"):
            hurried["cooldown"] = _each(rounds, lambda n: percent_of(n, scaling.cooldowns))
        if data.get("kind") == "strike" and (boost := data.get("boost")):
            hurried["boost"] = _each(boost, lambda n: n + scaling.strikes)
        if data.get("kind") == "revive":
            hurried["after"] = 0
        return hurried


def _each(figure: Ranked, change: Callable[[int], int]) -> Ranked:
    return change(figure) if isinstance(figure, int) else tuple(map(change, figure))


@lru_cache(maxsize=4)
def scaled(catalog: Catalog) -> Scaled:
    return catalog if isinstance(catalog, Scaled) else Scaled(catalog)
