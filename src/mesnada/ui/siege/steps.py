"""A siege's commands one word at a time: the menus behind the keys, and behind a bare verb."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from mesnada.catalog.content import Kind, Spec
from mesnada.catalog.lexicon import Phrase
from mesnada.core.errors import Refusal, refusal_of
from mesnada.core.grid import SIDES
from mesnada.core.message import Noun, word
from mesnada.engine.combat import casting, skills
from mesnada.engine.combat.crafting import RECIPES, STRUCTURES
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.modes.siege import actions
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.specs import SURVIVORS
from mesnada.modes.siege.survivors import Duty
from mesnada.ui.base import BACK
from mesnada.ui.controls import Key
from mesnada.ui.presenter import Presenter, Step
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.siege.aiming import Aims
from mesnada.ui.siege.dossiers import Dossiers
from mesnada.ui.siege.narration import duty_in_words
from mesnada.ui.siege.preparation import Preparation
from mesnada.ui.siege.workshop import Workshop
from mesnada.ui.text import line
from mesnada.ui.views import figure

_ACTIONS = (verbs.Walk, verbs.Cast, verbs.Build, verbs.Consume)


class Steps:
    """Each method asks for the slot that it is named after."""

    def __init__(self, presenter: Presenter[Siege], order: str) -> None:
        ui, siege = presenter.ui, presenter.game
        self._presenter = presenter
        self._ui = ui
        self._tr = ui.tr
        self._siege = siege
        self._dossiers = Dossiers(ui, siege)
        self._workshop = Workshop(ui, siege, self._dossiers)
        self._verb = presenter.verb_of(order)
        self._phrase: Phrase = ui.phrase(order)
        self._phrase.accept([word(self._verb or "")])

    def ask(self, slot: str) -> Step:
        """Raises a `Refusal` where no answer could make the order a legal one."""
        siege = self._siege
        if (self._verb in [command.verb() for command in verbs.PREPARING]) != siege.preparing:
            raise Refusal("begin_first" if siege.preparing else "already_begun")
        if self._verb in [command.verb() for command in _ACTIONS]:
            siege.require_able()
        askers: dict[str, Callable[[], Step]] = {
            "survivor": self._survivor,
            "squad": self._squad,
            "duty": self._duty,
            "state": self._state,
            "skill": self._lesson if siege.preparing else self._skill,
            "recipe": self._recipe,
            "gear": self._gear,
            "wearer": self._wearer,
            "structure": self._structure,
            "remedy": lambda: self._step("remedy", self._workshop.remedies()),
            "direction": self._direction,
            "cell": self._cell,
        }
        return askers[slot]()

    def _step(self, slot: str, choices: Sequence[Choice], page: str = "", **more: Any) -> Step:
        """With a page's name, the choices get a screen of their own."""
        if not page and all(choice.refusal for choice in choices):
            raise next(choice.refusal for choice in choices if choice.refusal)
        if "question" not in more:
            more["question"] = self._tr(f"siege.ask.{slot}")
        if page and "title" not in more:
            more["title"] = self._tr(f"siege.page.{page}")
        return Step(Prompt(id=f"{self._presenter.mode_id}.{slot}", choices=choices, **more))

    def _named(self, *kinds: Kind[Spec]) -> str:
        """The id that the order gave after its verb."""
        known = (noun for kind in kinds for noun in verbs.nouns(self._siege.catalog, kind))
        return self._phrase.choose("command", known).id

    def _party(self, first: int) -> list[Choice]:
        siege, camp = self._siege, self._siege.camp
        return [
            self._ui.choice(
                number,
                camp.noun(survivor),
                glyph=figure(camp.creature(survivor).spec),
                note="" if siege.preparing else self._tr.format(duty_in_words(survivor.duty)),
                refusal=refusal_of(siege.free_actions.present, survivor.kind),
                details=partial(self._dossiers.survivor, survivor),
            )
            for number, survivor in enumerate(camp.party, first)
        ]

    def _survivor(self) -> Step:
        choices = self._party(1)
        if self._verb == verbs.Forget.verb():
            for choice, survivor in zip(choices, self._siege.camp.party, strict=True):
                choice.refusal = None if survivor.chosen else Refusal("nothing_chosen")
        return self._step("survivor", choices, "party" * self._siege.preparing)

    def _squad(self) -> Step:
        party = self._party(1)
        return self._step("squad", [*party, self._ui.choice(len(party) + 1, word(verbs.EVERYONE))])

    def _duty(self) -> Step:
        tr, free_actions = self._tr, self._siege.free_actions
        choices: list[Choice] = []

        def add(answer: str, label: str, about: str, noun: Noun | None = None, **more: Any) -> None:
            details = [line(tr(f"siege.about.{about}"))]
            number = len(choices) + 1
            more |= {"answer": answer, "label": label, "noun": noun, "details": lambda: details}
            choices.append(Choice(number=number, **more))

        for task in ("guard", "follow", "hunt", "go", "gather"):
            add(task, tr(f"siege.choice.{task}"), task, word(task))
        for material in verbs.gatherable(self._siege.catalog):
            duty = Duty("gather", material.id)
            label = tr("siege.choice.gather_this", material=material)
            refusal = refusal_of(free_actions.require_duty, duty)
            add(str(duty), label, "gather_this", material, refusal=refusal)
        for state in ("on", "off"):
            add(f"{verbs.CASTING} {state}", tr(f"siege.choice.skills_{state}"), "skills")
        return self._step("duty", choices, "orders")

    def _state(self) -> Step:
        states = [self._ui.choice(n, word(state)) for n, state in enumerate(("on", "off"), 1)]
        return self._step("state", states)

    def _lesson(self) -> Step:
        survivor = self._siege.free_actions.present(self._named(SURVIVORS))
        menus = Preparation(self._ui, self._siege, self._dossiers)
        forgetting = self._verb == verbs.Forget.verb()
        told = {"unit": SURVIVORS.noun(survivor.kind), "left": menus.points_left(survivor)}
        return self._step(
            "skill",
            menus.lessons(survivor, forgetting=forgetting),
            "prepare",
            title=menus.title(),
            question=self._tr("siege.ask.skill" if forgetting else "siege.ask.learn", **told),
        )

    def _skill(self) -> Step:
        camp, me = self._siege.camp, self._siege.selected

        def usable(skill: str) -> None:
            casting.aim(camp, me, casting.ready(camp, me, skill)[2], None)

        choices = [
            self._ui.choice(number, SKILLS.noun(skill.id), refusal=refusal_of(usable, skill.id))
            for number, skill in enumerate(skills.active_skills(camp.catalog, me).values(), 1)
        ]
        if not choices:
            raise Refusal("no_active_skills", unit=camp.noun(me))
        return self._step("skill", choices)

    def _recipe(self) -> Step:
        return self._step("recipe", self._workshop.recipes(), "recipes")

    def _gear(self) -> Step:
        removing = self._verb == verbs.Unequip.verb()
        choices = self._workshop.worn_gear() if removing else self._workshop.spare_gear()
        return self._step("gear", choices, "gear")

    def _wearer(self) -> Step:
        siege, ware = self._siege, self._named(GEAR, RECIPES)
        if ware not in siege.catalog[GEAR]:
            raise Refusal("not_wearable", ware=RECIPES.noun(ware))
        crafting, putting_on = self._verb == verbs.Craft.verb(), self._verb != verbs.Unequip.verb()
        if crafting:
            siege.camp.stock.require(siege.catalog[RECIPES][ware], siege.camp.party)
        piece = siege.catalog[GEAR][ware]
        choices = self._workshop.wearers(piece, putting_on=putting_on, crafting=crafting)
        told = "siege.ask.wearer" if putting_on else "siege.ask.survivor"
        return self._step("wearer", choices, "gear", question=self._tr(told, ware=GEAR.noun(ware)))

    def _structure(self) -> Step:
        return self._step("structure", self._workshop.structures(), "build")

    def _direction(self) -> Step:
        camp, me = self._siege.camp, self._siege.selected
        choices = [
            self._ui.choice(n, word(way), refusal=refusal_of(actions.destination, camp, me, way))
            for n, way in enumerate(SIDES, 1)
        ]
        return self._step("direction", choices, question=self._tr("ask.direction"))

    def _cell(self) -> Step:
        siege = self._siege
        aims = Aims(self._tr, siege, self._dossiers)
        aiming, cells = aims.goal, [siege.selected.at]
        if self._verb == verbs.Build.verb():
            structure = self._named(STRUCTURES)
            actions.require_structure(siege.camp, structure)
            aiming, cells = partial(aims.site, structure), actions.sites(siege.camp, siege.selected)
        if not cells:
            raise Refusal("no_site")
        way_back = Key(("escape",), BACK, self._tr("key.back"))
        return Step(
            self._presenter.step_prompt(
                "cell", aiming=aiming, keys=[way_back], options=lambda: list(map(str, cells))
            )
        )
