"""A battle's commands one word at a time, for a player who goes by numbers."""

from collections.abc import Callable, Sequence
from functools import partial

from mesnada.core.errors import Refusal, refusal_of
from mesnada.core.grid import AROUND, SIDES, Direction
from mesnada.core.message import word
from mesnada.engine.commands import Command, Move
from mesnada.engine.shapes import Shot
from mesnada.modes.battle.commands import Attack, Use
from mesnada.modes.battle.game import Battle
from mesnada.modes.battle.specs import ITEMS
from mesnada.ui.base import BACK
from mesnada.ui.battle.aiming import Aims
from mesnada.ui.controls import Key
from mesnada.ui.menus import shop_entries
from mesnada.ui.presenter import Presenter, Step
from mesnada.ui.prompts import Choice


class Steps:
    def __init__(self, presenter: Presenter[Battle], aims: Aims) -> None:
        self._presenter = presenter
        self._prompt = presenter.step_prompt
        self._ui = presenter.ui
        self._battle = presenter.game
        self._aims = aims

    def ask(self, order_so_far: str, slot: str) -> Step:
        """Raises a `Refusal` where no answer could make the order a legal one."""
        if self._battle.placing != (slot == "cell"):
            raise Refusal("place_first" if self._battle.placing else "nobody_to_place")
        if slot == "cell":
            return Step(self._prompt(slot, options=self._presenter.extra_options))
        if slot == "item":
            if not self._battle.bag:
                raise Refusal("no_items")
            return Step(self._prompt("which_item", self._items()))
        if slot == "distance":
            return self._ask_distance(order_so_far)
        verb = self._presenter.verb_of(order_so_far)
        if verb == Use.verb():
            return self._ask_leap(order_so_far)
        if verb == Move.verb():
            return self._ask_direction(SIDES, Move, ranged=self._battle.hero.stats.move > 1)
        shape = self._battle.spec(self._battle.hero).attack
        bare = self._battle.parse(order_so_far) == Attack()
        ranged = bare and isinstance(shape, Shot) and shape.range > 1
        return self._ask_direction(shape.directions, Attack, ranged=ranged)

    def _items(self) -> list[Choice]:
        battle = self._battle
        choices = []
        for number, item in enumerate(battle.catalog[ITEMS].values(), 1):
            ways: Sequence[Direction | None] = AROUND if item.effect.aimed else [None]
            refusals = [refusal_of(battle.check, Use(item.id, way)) for way in ways]
            choice = shop_entries.choice(self._ui, ITEMS.noun(item.id))
            choice.number, choice.refusal = number, refusals[0] if all(refusals) else None
            choice.note = (
                f"x{battle.bag.count(item.id)}  {self._ui.tr.format(item.effect.describe())}"
            )
            choice.listed = "always" if item.id in battle.bag else "never"
            choices.append(choice)
        return choices

    def _ways(
        self, ways: Sequence[Direction], command: Callable[[Direction], Command]
    ) -> list[Choice]:
        return [
            self._ui.choice(number, word(way), refusal=refusal_of(self._battle.check, command(way)))
            for number, way in enumerate(ways, 1)
        ]

    def _ask_direction(
        self, ways: Sequence[Direction], command: Callable[[Direction], Command], *, ranged: bool
    ) -> Step:
        prompt = self._prompt("direction", self._ways(ways, command))
        return Step(prompt, then="distance" if ranged else None)

    def _ask_distance(self, order_so_far: str) -> Step:
        battle = self._battle
        order = battle.parse(order_so_far)
        assert isinstance(order, Move | Attack), "nothing else takes a distance"
        assert order.direction, "it was asked for first"
        if isinstance(order, Move):
            cells = battle.board.path(battle.hero, order.direction)
        else:
            shots = (shot for shot in battle.attacks() if shot.direction == order.direction)
            cells = [battle.attack_cells(shot)[0] for shot in shots]
        choices = [Choice(number=n, answer=str(n), label=str(c)) for n, c in enumerate(cells, 1)]
        return Step(self._prompt("distance", choices), figure=True)

    def _ask_leap(self, order_so_far: str) -> Step:
        phrase = self._ui.phrase(order_so_far)
        phrase.accept([word(Use.verb())])
        item = phrase.choose("item", shop_entries.nouns(self._ui, ITEMS)).id
        choices = self._ways(AROUND, partial(Use, item))
        if all(choice.refusal for choice in choices) and choices[0].refusal:
            raise choices[0].refusal
        keys = [Key(("escape",), BACK, self._ui.tr("key.back"))]
        aiming = partial(self._aims.leap, item)
        return Step(self._prompt("direction", choices, aiming=aiming, keys=keys))
