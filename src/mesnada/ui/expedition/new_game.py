"""The menus that start a run, in which the player picks two heroes and a tier."""

from mesnada.core.errors import Refusal
from mesnada.core.message import Noun, word
from mesnada.modes.battle.specs import HEROES
from mesnada.modes.expedition.scaling import scaled
from mesnada.modes.expedition.setup import RunSetup, daily_seed
from mesnada.modes.expedition.specs import TIERS
from mesnada.modes.floor.specs.heroes import ROLES
from mesnada.ui.base import BACK, Ui
from mesnada.ui.cards import card
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.views import figure

_DAILY = "daily"
_LESSON = "lesson"
_TAUGHT = "lesson.floor"
"""The entry in `Profile.seen` that records that the player has been given the first floor."""


def unlock_mark(tier: str) -> str:
    """The entry in `Profile.seen` that records that a tier is unlocked."""
    return f"{TIERS.name}.{tier}"


def ask_for_setup(ui: Ui) -> RunSetup | None:
    """Ask for the heroes and the tier. Returns `None` if the player backs out."""
    steps = ["leader", "partner", "tier"] if len(_open_tiers(ui)) > 1 else ["leader", "partner"]
    answers: list[str] = []
    lesson = _is_new_player(ui)
    while len(answers) < len(steps):
        answer = ui.choose(_prompt(ui, steps[len(answers)], answers))
        if answer == _DAILY:
            ui.session.seed = daily_seed()
        elif answer == _LESSON:
            lesson = True
        elif answer != BACK:
            answers.append(answer)
        elif answers:
            answers.pop()
        else:
            return None
    tier = answers[2] if "tier" in steps else None
    if lesson:
        ui.profile.seen.add(_TAUGHT)
    return RunSetup(mode="expedition", heroes=tuple(answers[:2]), tier=tier, lesson=lesson)


def _is_new_player(ui: Ui) -> bool:
    """Line input gets the lesson only by asking, so that scripts start on the route."""
    return ui.frontend.full_screen and _TAUGHT not in ui.profile.seen


def _prompt(ui: Ui, name: str, chosen: list[str]) -> Prompt:
    choices = _tiers(ui) if name == "tier" else _heroes(ui, chosen)
    if name == "leader":
        choices.append(ui.choice(len(choices) + 1, word(_DAILY)))
        choices.append(ui.choice(len(choices) + 1, word(_LESSON), listed="never"))
    return Prompt(
        id=f"expedition.{name}",
        question=ui.tr(f"expedition.ask.{name}"),
        title=ui.tr.format(Noun("menu", "expedition")),
        status=ui.tr("expedition.seed", seed=ui.session.seed),
        choices=[*choices, ui.back()],
        assumed=_LESSON if name == "leader" and _is_new_player(ui) else None,
    )


def _heroes(ui: Ui, chosen: list[str]) -> list[Choice]:
    catalog = scaled(ui.catalog)
    return [
        ui.choice(
            number,
            HEROES.noun(spec.id),
            glyph=figure(spec),
            note=ui.tr.find(f"roles.{spec.id}.motto") or "",
            details=lambda spec=spec: card(ui, HEROES, spec, catalog[ROLES][spec.id].describe()),
            refusal=Refusal("already_chosen", hero=HEROES.noun(spec.id))
            if spec.id in chosen
            else None,
        )
        for number, spec in enumerate(catalog[HEROES].values(), 1)
    ]


def _open_tiers(ui: Ui) -> list[str]:
    first, *harder = ui.catalog[TIERS]
    return [first, *(tier for tier in harder if unlock_mark(tier) in ui.profile.seen)]


def _tiers(ui: Ui) -> list[Choice]:
    return [
        ui.choice(
            number,
            TIERS.noun(spec.id),
            details=lambda spec=spec: card(ui, TIERS, spec),
            refusal=None if spec.id in _open_tiers(ui) else Refusal("tier_locked"),
        )
        for number, spec in enumerate(ui.catalog[TIERS].values(), 1)
    ]
