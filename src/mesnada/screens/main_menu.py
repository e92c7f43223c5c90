"""The main menu, and the menu of adventures under it."""

from collections.abc import Callable
from functools import partial

from mesnada.core.errors import Refusal
from mesnada.core.message import Noun
from mesnada.play.modes import CLASSIC, MODE_IDS
from mesnada.screens.battle.generator import visit_generator
from mesnada.screens.codex import Codex
from mesnada.screens.greeting import apply_options, banner
from mesnada.screens.inventory import Inventory
from mesnada.screens.options import visit_options
from mesnada.screens.playing import play, start
from mesnada.screens.prompts import Choice, Leave, Prompt
from mesnada.screens.records import show_records
from mesnada.screens.shop import Shop
from mesnada.screens.stage import BACK, Stage
from mesnada.screens.text import paragraphs
from mesnada.screens.tutorial import teach

_ENTRIES = ("start", "shop", "board", "inventory", "adventures", "help", "options")
_ADVENTURES = ("expedition", "siege", "flight", "realm")
_RESUME, _CODEX, _TUTORIAL, _RECOVER = 8, 9, 10, 11


def main_menu(stage: Stage) -> None:
    """Runs until the player leaves, which raises `Leave`."""
    actions: dict[str, Callable[[Stage], object]] = {
        "start": partial(start, mode_id=CLASSIC),
        "shop": lambda stage: Shop(stage).visit(),
        "board": visit_generator,
        "inventory": lambda stage: Inventory(stage).visit(),
        "adventures": _adventures,
        "help": _help,
        "options": visit_options,
        "resume": lambda stage: play(stage, stage.session.resume()),
        "codex": lambda stage: Codex(stage).visit(),
        "tutorial": teach,
        "recover": _recover,
        "exit": _exit,
    }

    def serve(prompt: Prompt, typed: str) -> None:
        actions[stage.require_choice(prompt, typed).answer](stage)

    if stage.frontend.full_screen and not (stage.profile.funded or stage.profile.seen):
        stage.say("tutorial", "tutorial.offer")
    while True:
        prompt = _prompt(stage)
        stage.ask(prompt, partial(serve, prompt))


def _prompt(stage: Stage) -> Prompt:
    entries = [stage.entry(number, name) for number, name in enumerate(_ENTRIES, 1)]
    # Its boards pay nothing, so a program that picks among the options is not led there.
    tutorial = stage.entry(
        _TUTORIAL, "tutorial", listed="always" if stage.frontend.full_screen else "never"
    )
    entries += [stage.entry(_CODEX, "codex"), tutorial]
    keeper = stage.session.keeper
    recover = stage.entry(_RECOVER, "recover")
    if not (keeper and keeper.can_recover):
        recover.listed, recover.refusal = "never", Refusal("nothing_to_recover")
    return Prompt(
        id="main",
        question=stage.voice("title.ask_main", name=stage.profile.name),
        title=stage.voice("title.main"),
        body=banner(stage) if stage.frontend.full_screen else (),
        choices=[_resume(stage), recover, *entries, stage.entry(0, "exit")],
    )


def _resume(stage: Stage) -> Choice:
    match = stage.session.unfinished
    if match is None:
        return stage.entry(_RESUME, "resume", listed="never", refusal=Refusal("nothing_to_resume"))
    note = stage.voice("title.unfinished", mode=Noun("menu", match.mode.id), turn=match.game.turn)
    return stage.entry(_RESUME, "resume", note=note)


def _adventures(stage: Stage) -> None:
    modes = [stage.entry(n, name) for n, name in enumerate(_ADVENTURES, 1) if name in MODE_IDS]
    records = stage.entry(len(_ADVENTURES) + 1, "records")
    while True:
        prompt = Prompt(
            id="adventures",
            question=stage.voice("title.ask_adventure"),
            title=stage.voice.say(Noun("menu", "adventures")),
            choices=[*modes, records, stage.back()],
        )
        answer = stage.choose(prompt)
        if answer == records.answer:
            show_records(stage)
        elif answer == BACK or start(stage, answer):
            return


def _help(stage: Stage) -> None:
    voice = stage.voice
    how = voice("help.menu_keys" if stage.frontend.full_screen else "help.menu_lines")
    stage.show(
        "help", paragraphs(f"{voice('help.game')}\n\n{how}"), voice.say(Noun("menu", "help"))
    )


def _recover(stage: Stage) -> None:
    stage.session.recover()
    apply_options(stage, keep_language=True)
    stage.say("recover", "save.recovered")


def _exit(stage: Stage) -> None:
    raise Leave
