"""The menus before a run: two heroes, and a tier."""

from mesnada.core.errors import Refusal
from mesnada.core.message import Noun, word
from mesnada.expedition.scaling import scaled
from mesnada.expedition.setups import RunSetup, daily_seed
from mesnada.expedition.specs import TIERS
from mesnada.modes.battle.specs import HEROES
from mesnada.screens.cards import card
from mesnada.screens.prompts import Choice, Prompt
from mesnada.screens.stage import BACK, Stage
from mesnada.screens.views import figure

_DAILY = "daily"


def unlock_mark(tier: str) -> str:
    """What a profile has `seen` once the tier is open to it."""
    return f"{TIERS.name}.{tier}"


def depart(stage: Stage) -> RunSetup | None:
    answers: list[str] = []
    while True:
        steps = [_leaders, _partners, *[_tiers] * (len(_open_tiers(stage)) > 1)]
        if len(answers) == len(steps):
            tier = next(iter(answers[2:]), None)
            return RunSetup(mode="expedition", heroes=tuple(answers[:2]), tier=tier)
        name, choices = steps[len(answers)](stage, answers)
        answer = stage.choose(_prompt(stage, name, choices))
        if answer == _DAILY:
            stage.session.seed = daily_seed()
        elif answer != BACK:
            answers.append(answer)
        elif answers:
            answers.pop()
        else:
            return None


def _prompt(stage: Stage, name: str, choices: list[Choice]) -> Prompt:
    return Prompt(
        id=f"expedition.{name}",
        question=stage.voice(f"expedition.ask.{name}"),
        title=stage.voice.say(Noun("menu", "expedition")),
        status=stage.voice("expedition.seed", seed=stage.session.seed),
        choices=[*choices, stage.back()],
    )


def _heroes(stage: Stage, chosen: list[str]) -> list[Choice]:
    return [
        stage.choice(
            number,
            HEROES.noun(spec.id),
            glyph=figure(spec),
            note=stage.voice(
                "shop.figures", hp=spec.hp, damage=f"{spec.damage:>3}", move=spec.move
            ),
            details=lambda spec=spec: card(stage, HEROES, spec),
            refusal=Refusal("already_chosen", hero=HEROES.noun(spec.id))
            if spec.id in chosen
            else None,
        )
        for number, spec in enumerate(scaled(stage.catalog)[HEROES].values(), 1)
    ]


def _leaders(stage: Stage, chosen: list[str]) -> tuple[str, list[Choice]]:
    heroes = _heroes(stage, chosen)
    return "leader", [*heroes, stage.choice(len(heroes) + 1, word(_DAILY))]


def _partners(stage: Stage, chosen: list[str]) -> tuple[str, list[Choice]]:
    return "partner", _heroes(stage, chosen)


def _open_tiers(stage: Stage) -> list[str]:
    first, *harder = stage.catalog[TIERS]
    return [first, *(tier for tier in harder if unlock_mark(tier) in stage.profile.seen)]


def _tiers(stage: Stage, chosen: list[str]) -> tuple[str, list[Choice]]:
    return "tier", [
        stage.choice(
            number,
            TIERS.noun(spec.id),
            details=lambda spec=spec: card(stage, TIERS, spec),
            refusal=None if spec.id in _open_tiers(stage) else Refusal("tier_locked"),
        )
        for number, spec in enumerate(stage.catalog[TIERS].values(), 1)
    ]
