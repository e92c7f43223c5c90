"""The menus that ask for the missing arguments of a command, one at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from mesnada.catalog.content import Kind, Spec
from mesnada.core.errors import Refusal, refusal_of
from mesnada.core.grid import SIDES
from mesnada.core.message import Noun, word
from mesnada.engine.combat import casting, skills
from mesnada.engine.combat.crafting import RECIPES, STRUCTURES
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.modes.siege import actions, interrupts, workshop
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.specs import SURVIVORS
from mesnada.modes.siege.survivors import Duty
from mesnada.ui.base import BACK
from mesnada.ui.controls import Key
from mesnada.ui.presenter import Presenter, Step
from mesnada.ui.prompts import Choice
from mesnada.ui.siege.aiming import Targeting
from mesnada.ui.siege.crafting import CraftingMenus
from mesnada.ui.siege.details import SiegeMenu
from mesnada.ui.siege.narration import describe_duty
from mesnada.ui.siege.preparation import PreparationMenus
from mesnada.ui.siege.tactics import TacticsMenus
from mesnada.ui.text import line

_ACTIONS = (verbs.Walk, verbs.Cast, verbs.Build, verbs.Consume)


class StepPrompts(SiegeMenu):
    """The prompts for one partly typed command. Most methods are named after their slot."""

    def __init__(self, presenter: Presenter[Siege], order: str) -> None:
        super().__init__(presenter.ui, presenter.game)
        self._presenter = presenter
        self._crafting = CraftingMenus(self._ui, self._siege)
        self._verb = presenter.verb_of(order)
        self._phrase = self._ui.phrase(order)
        self._phrase.accept([word(self._verb or "")])

    def ask(self, slot: str) -> Step:
        """The prompt for a slot. Raises a `Refusal` if no answer could make the command legal."""
        siege = self._siege
        if self._verb == verbs.Stops.verb():
            return self._state("stop") if slot == "state" else self._reason()
        if (self._verb in [command.verb() for command in verbs.PREPARING]) != siege.preparing:
            raise Refusal("begin_first" if siege.preparing else "already_begun")
        if self._verb in [command.verb() for command in _ACTIONS]:
            siege.require_can_act()
        askers: dict[str, Callable[[], Step]] = {
            "survivor": self._survivor,
            "squad": self._squad,
            "duty": self._duty,
            "state": lambda: self._state("state"),
            "weapon": self._weapon,
            "skill": self._skill_to_learn if siege.preparing else self._skill,
            "recipe": lambda: self._step("recipe", self._crafting.recipes(), "recipes"),
            "gear": self._gear,
            "wearer": self._wearer,
            "structure": lambda: self._step("structure", self._crafting.structures(), "build"),
            "remedy": lambda: self._step("remedy", self._crafting.remedies()),
            "direction": self._direction,
            "cell": self._cell,
        }
        return askers[slot]()

    def _step(self, slot: str, choices: Sequence[Choice], page: str = "", **more: Any) -> Step:
        """A prompt for the choices. With `page`, they get a screen of their own."""
        if not page and all(choice.refusal for choice in choices):
            raise next((c.refusal for c in choices if c.refusal), Refusal("nothing_to_choose"))
        if "question" not in more:
            more["question"] = self._tr(f"siege.ask.{slot}")
        if page and "title" not in more:
            more["title"] = self._tr(f"siege.page.{page}")
        return Step(self._presenter.step_prompt(slot, choices, **more))

    def _first_argument(self, *kinds: Kind[Spec]) -> str:
        """The content id that was typed after the verb."""
        known = (noun for kind in kinds for noun in verbs.nouns(self._catalog, kind))
        return self._phrase.choose("command", known).id

    def _party_choices(self) -> list[Choice]:
        siege, arena = self._siege, self._siege.arena
        return [
            self._ui.choice(
                number,
                arena.noun(survivor),
                glyph=self._glyph(survivor),
                note="" if siege.preparing else self._tr.format(describe_duty(survivor.duty)),
                refusal=refusal_of(siege.free_actions.survivor_named, survivor.kind),
                details=partial(self._details.survivor, survivor),
            )
            for number, survivor in enumerate(arena.party, 1)
        ]

    def _survivor(self) -> Step:
        choices = self._party_choices()
        if self._verb == verbs.Forget.verb():
            for choice, survivor in zip(choices, self._siege.arena.party, strict=True):
                choice.refusal = None if survivor.chosen else Refusal("nothing_chosen")
        return self._step("survivor", choices, "party" if self._siege.preparing else "")

    def _squad(self) -> Step:
        party = self._party_choices()
        return self._step("squad", [*party, self._ui.choice(len(party) + 1, word(verbs.EVERYONE))])

    def _duty(self) -> Step:
        tr, free_actions = self._tr, self._siege.free_actions
        choices: list[Choice] = []

        def add(answer: str, label: str, about: str, noun: Noun | None = None, **more: Any) -> None:
            details = [line(tr(f"siege.about.{about}"))]
            more |= {"answer": answer, "label": label, "noun": noun, "details": lambda: details}
            choices.append(Choice(number=len(choices) + 1, **more))

        for task in ("guard", "follow", "hunt", "go", "gather"):
            add(task, tr(f"siege.choice.{task}"), task, word(task))
        for material in verbs.gatherable(self._catalog):
            duty = Duty("gather", material.id)
            label = tr("siege.choice.gather_this", material=material)
            refusal = refusal_of(free_actions.require_duty, duty)
            add(str(duty), label, "gather_this", material, refusal=refusal)
        for state in ("on", "off"):
            add(f"{verbs.CASTING} {state}", tr(f"siege.choice.skills_{state}"), "skills")
        for stance in verbs.STANCES:  # These come last, so that the older numbers hold.
            refusal = refusal_of(free_actions.require_duty, Duty(stance))
            add(stance, tr(f"siege.choice.{stance}"), stance, word(stance), refusal=refusal)
        return self._step("duty", choices, "orders")

    def _weapon(self) -> Step:
        return self._step("weapon", TacticsMenus(self._ui, self._siege).weapons(), "gear")

    def _reason(self) -> Step:
        nouns = map(verbs.reason_noun, interrupts.REASONS)
        choices = [self._ui.choice(number, noun) for number, noun in enumerate(nouns, 1)]
        return self._step("halt", choices, question=self._tr("siege.ask.stops"))

    def _state(self, asked: str) -> Step:
        states = [self._ui.choice(n, word(state)) for n, state in enumerate(("on", "off"), 1)]
        return self._step("state", states, question=self._tr(f"siege.ask.{asked}"))

    def _skill_to_learn(self) -> Step:
        survivor = self._siege.free_actions.survivor_named(self._first_argument(SURVIVORS))
        menus = PreparationMenus(self._ui, self._siege)
        forgetting = self._verb == verbs.Forget.verb()
        values = {"unit": SURVIVORS.noun(survivor.kind), "left": menus.points_left(survivor)}
        return self._step(
            "skill",
            menus.skill_choices(survivor, forgetting=forgetting),
            "prepare",
            title=menus.title(),
            question=self._tr("siege.ask.skill" if forgetting else "siege.ask.learn", **values),
        )

    def _skill(self) -> Step:
        arena, me = self._siege.arena, self._siege.selected

        def usable(skill: str) -> None:
            casting.require_targets(arena, me, casting.require_ready(arena, me, skill)[2], None)

        choices = [
            self._ui.choice(number, SKILLS.noun(skill.id), refusal=refusal_of(usable, skill.id))
            for number, skill in enumerate(skills.active_skills(arena.catalog, me).values(), 1)
        ]
        if not choices:
            raise Refusal("no_active_skills", unit=arena.noun(me))
        return self._step("skill", choices)

    def _gear(self) -> Step:
        removing = self._verb == verbs.Unequip.verb()
        choices = self._crafting.worn_gear() if removing else self._crafting.spare_gear()
        return self._step("gear", choices, "gear")

    def _wearer(self) -> Step:
        siege, ware = self._siege, self._first_argument(GEAR, RECIPES)
        if ware not in self._catalog[GEAR]:
            raise Refusal("not_wearable", ware=RECIPES.noun(ware))
        crafting, putting_on = self._verb == verbs.Craft.verb(), self._verb != verbs.Unequip.verb()
        if crafting:
            plan = workshop.plan_with(siege.arena, self._catalog[RECIPES][ware], siege.arena.party)
            workshop.require(siege.arena, plan)
        piece = self._catalog[GEAR][ware]
        choices = self._crafting.wearers(piece, putting_on=putting_on, crafting=crafting)
        key = "siege.ask.wearer" if putting_on else "siege.ask.survivor"
        return self._step("wearer", choices, "gear", question=self._tr(key, ware=GEAR.noun(ware)))

    def _direction(self) -> Step:
        arena, me = self._siege.arena, self._siege.selected
        choices = [
            self._ui.choice(n, word(way), refusal=refusal_of(actions.destination, arena, me, way))
            for n, way in enumerate(SIDES, 1)
        ]
        return self._step("direction", choices, question=self._tr("ask.direction"))

    def _cell(self) -> Step:
        siege = self._siege
        targeting = Targeting(self._ui, siege)
        aiming, cells = targeting.destination, [siege.selected.at]
        if self._verb == verbs.Build.verb():
            structure = self._first_argument(STRUCTURES)
            actions.require_structure(siege.arena, structure)
            aiming = partial(targeting.build_site, structure)
            cells = actions.build_sites(siege.arena, siege.selected)
        if not cells:
            raise Refusal("no_site")
        back = Key(("escape",), BACK, self._tr("key.back"))
        prompt = self._presenter.step_prompt(
            "cell", aiming=aiming, keys=[back], options=lambda: list(map(str, cells))
        )
        return Step(prompt)
