"""The menus before a run: two heroes, and a tier."""

from mesnada.core.errors import Refusal
from mesnada.core.message import Noun, word
from mesnada.modes.battle.specs import HEROES
from mesnada.modes.expedition.scaling import scaled
from mesnada.modes.expedition.setup import RunSetup, daily_seed
from mesnada.modes.expedition.specs import TIERS
from mesnada.ui.base import BACK, Ui
from mesnada.ui.cards import card
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.views import figure

_DAILY = "daily"


def unlock_mark(tier: str) -> str:
    """What a profile has `seen` once the tier is open to it."""
    return f"{TIERS.name}.{tier}"


def depart(ui: Ui) -> RunSetup | None:
    answers: list[str] = []
    while True:
        steps = [_leaders, _partners, *[_tiers] * (len(_open_tiers(ui)) > 1)]
        if len(answers) == len(steps):
            tier = next(iter(answers[2:]), None)
            return RunSetup(mode="expedition", heroes=tuple(answers[:2]), tier=tier)
        name, choices = steps[len(answers)](ui, answers)
        answer = ui.choose(_prompt(ui, name, choices))
        if answer == _DAILY:
            ui.session.seed = daily_seed()
        elif answer != BACK:
            answers.append(answer)
        elif answers:
            answers.pop()
        else:
            return None


def _prompt(ui: Ui, name: str, choices: list[Choice]) -> Prompt:
    return Prompt(
        id=f"expedition.{name}",
        question=ui.tr(f"expedition.ask.{name}"),
        title=ui.tr.format(Noun("menu", "expedition")),
        status=ui.tr("expedition.seed", seed=ui.session.seed),
        choices=[*choices, ui.back()],
    )


def _heroes(ui: Ui, chosen: list[str]) -> list[Choice]:
    return [
        ui.choice(
            number,
            HEROES.noun(spec.id),
            glyph=figure(spec),
            note=ui.tr("shop.figures", hp=spec.hp, damage=f"{spec.damage:>3}", move=spec.move),
            details=lambda spec=spec: card(ui, HEROES, spec),
            refusal=Refusal("already_chosen", hero=HEROES.noun(spec.id))
            if spec.id in chosen
            else None,
        )
        for number, spec in enumerate(scaled(ui.catalog)[HEROES].values(), 1)
    ]


def _leaders(ui: Ui, chosen: list[str]) -> tuple[str, list[Choice]]:
    heroes = _heroes(ui, chosen)
    return "leader", [*heroes, ui.choice(len(heroes) + 1, word(_DAILY))]


def _partners(ui: Ui, chosen: list[str]) -> tuple[str, list[Choice]]:
    return "partner", _heroes(ui, chosen)


def _open_tiers(ui: Ui) -> list[str]:
    first, *harder = ui.catalog[TIERS]
    return [first, *(tier for tier in harder if unlock_mark(tier) in ui.profile.seen)]


def _tiers(ui: Ui, chosen: list[str]) -> tuple[str, list[Choice]]:
    return "tier", [
        ui.choice(
            number,
            TIERS.noun(spec.id),
            details=lambda spec=spec: card(ui, TIERS, spec),
            refusal=None if spec.id in _open_tiers(ui) else Refusal("tier_locked"),
        )
        for number, spec in enumerate(ui.catalog[TIERS].values(), 1)
    ]
