"""Numbered menus for the missing arguments of a battle command: item, direction and distance."""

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
from mesnada.ui.battle.aiming import Targeting
from mesnada.ui.controls import Key
from mesnada.ui.menus import shop_entries
from mesnada.ui.presenter import Presenter, Step
from mesnada.ui.prompts import Choice

_MakeCommand = Callable[[Direction], Command]


class ArgumentMenus:
    def __init__(self, presenter: Presenter[Battle], targeting: Targeting) -> None:
        self._presenter = presenter
        self._prompt = presenter.step_prompt
        self._ui = presenter.ui
        self._battle = presenter.game
        self._targeting = targeting

    def ask(self, typed: str, slot: str) -> Step:
        """The menu for one missing argument. Raises `Refusal` if no answer could be legal."""
        if self._battle.placing != (slot == "cell"):
            raise Refusal("place_first" if self._battle.placing else "nobody_to_place")
        if slot == "cell":
            return Step(self._prompt(slot, options=self._presenter.extra_options))
        if slot == "item":
            if not self._battle.bag:
                raise Refusal("no_items")
            return Step(self._prompt("which_item", self._items()))
        if slot == "distance":
            return self._ask_distance(typed)
        verb = self._presenter.verb_of(typed)
        if verb == Use.verb():
            return self._ask_leap(typed)
        if verb == Move.verb():
            return self._ask_direction(SIDES, Move, ranged=self._battle.hero.stats.move > 1)
        shape = self._battle.spec(self._battle.hero).attack
        bare = self._battle.parse(typed) == Attack()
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
            effect = self._ui.tr.format(item.effect.describe())
            choice.note = f"x{battle.bag.count(item.id)}  {effect}"
            choice.listed = "always" if item.id in battle.bag else "never"
            choices.append(choice)
        return choices

    def _direction_choices(self, ways: Sequence[Direction], make: _MakeCommand) -> list[Choice]:
        return [
            self._ui.choice(number, word(way), refusal=refusal_of(self._battle.check, make(way)))
            for number, way in enumerate(ways, 1)
        ]

    def _ask_direction(self, ways: Sequence[Direction], make: _MakeCommand, ranged: bool) -> Step:
        prompt = self._prompt("direction", self._direction_choices(ways, make))
        return Step(prompt, then="distance" if ranged else None)

    def _ask_distance(self, typed: str) -> Step:
        battle = self._battle
        command = battle.parse(typed)
        assert isinstance(command, Move | Attack), "nothing else takes a distance"
        assert command.direction, "it was asked for first"
        if isinstance(command, Move):
            cells = battle.board.path(battle.hero, command.direction)
        else:
            shots = (shot for shot in battle.attacks() if shot.direction == command.direction)
            cells = [battle.attack_cells(shot)[0] for shot in shots]
        choices = [Choice(number=n, answer=str(n), label=str(c)) for n, c in enumerate(cells, 1)]
        return Step(self._prompt("distance", choices), takes_number=True)

    def _ask_leap(self, typed: str) -> Step:
        phrase = self._ui.phrase(typed)
        phrase.accept([word(Use.verb())])
        item = phrase.choose("item", shop_entries.nouns(self._ui, ITEMS)).id
        choices = self._direction_choices(AROUND, partial(Use, item))
        if all(choice.refusal for choice in choices) and choices[0].refusal:
            raise choices[0].refusal
        keys = [Key(("escape",), BACK, self._ui.tr("key.back"))]
        aiming = partial(self._targeting.leap, item)
        return Step(self._prompt("direction", choices, aiming=aiming, keys=keys))
