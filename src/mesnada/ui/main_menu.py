"""The main menu, and the menu of adventures under it."""

from collections.abc import Callable
from functools import partial

from mesnada.core.errors import Refusal
from mesnada.core.message import Noun
from mesnada.play.match import Match
from mesnada.play.modes import CLASSIC
from mesnada.ui.base import BACK, Ui
from mesnada.ui.battle.generator import visit_generator
from mesnada.ui.game.loop import play_on, rematch, start
from mesnada.ui.game.tutorial import play_tutorial
from mesnada.ui.menus.codex import Codex
from mesnada.ui.menus.inventory import Inventory
from mesnada.ui.menus.options import visit_options
from mesnada.ui.menus.records import show_records
from mesnada.ui.menus.shop import Shop
from mesnada.ui.menus.sign_in import apply_options
from mesnada.ui.menus.title_picture import title_picture
from mesnada.ui.prompts import Choice, Leave, Prompt
from mesnada.ui.text import paragraphs

_CLASSIC_ENTRIES = ("start", "shop", "board", "inventory")
_ENTRIES = (*_CLASSIC_ENTRIES, "adventures", "help", "options")
_ADVENTURES = ("expedition", "siege", "flight", "realm")
_FLOORS = ("floor", "lair", "lands")
_RESUME, _CODEX, _TUTORIAL, _RECOVER, _EXPEDITION, _PUZZLES = 8, 9, 10, 11, 12, 13
_REMATCH = 20


def main_menu(ui: Ui) -> None:
    """Run the main menu until the player leaves, which raises `Leave`."""
    actions: dict[str, Callable[[Ui], object]] = {
        "start": partial(start, mode_id=CLASSIC),
        "shop": lambda ui: Shop(ui).visit(),
        "board": visit_generator,
        "inventory": lambda ui: Inventory(ui).visit(),
        "adventures": _adventures,
        "help": _help,
        "options": visit_options,
        "resume": lambda ui: play_on(ui, ui.session.resume()),
        "expedition": partial(start, mode_id="expedition"),
        "codex": lambda ui: Codex(ui).visit(),
        "tutorial": _puzzles if ui.frontend.full_screen else play_tutorial,
        "puzzles": _puzzles,
        "rematch": rematch,
        "recover": _recover,
        "exit": _exit,
    }

    def run_choice(prompt: Prompt, typed: str) -> None:
        actions[ui.require_choice(prompt, typed).answer](ui)

    if ui.frontend.full_screen and not (ui.classic or ui.profile.funded or ui.profile.seen):
        ui.notify("tutorial", "tutorial.offer")
    while True:
        prompt = _prompt(ui)
        ui.ask(prompt, partial(run_choice, prompt))


def _prompt(ui: Ui) -> Prompt:
    resume = _resume_choice(ui)
    save_manager = ui.session.save_manager
    recover = ui.entry(_RECOVER, "recover")
    if not (save_manager and save_manager.can_recover):
        recover.listed, recover.refusal = "never", Refusal("nothing_to_recover")
    return Prompt(
        id="main",
        question=ui.tr("title.ask_main", name=ui.profile.name),
        title=ui.tr("title.main"),
        default="start" if resume.refusal else "resume",
        picture=partial(title_picture, ui),
        choices=[resume, recover, *_entries(ui), _rematch_choice(ui), ui.entry(0, "exit")],
    )


def _entries(ui: Ui) -> list[Choice]:
    names = _CLASSIC_ENTRIES if ui.classic else _ENTRIES
    entries = [ui.entry(number, name) for number, name in enumerate(names, 1)]
    if ui.classic:
        return entries
    # Hidden from line input, so that a program picking at random is not sent to the tutorial.
    listed = "always" if ui.frontend.full_screen else "never"
    entries += [ui.entry(_CODEX, "codex"), ui.entry(_TUTORIAL, "tutorial", listed=listed)]
    entries.append(ui.entry(_PUZZLES, "puzzles", listed="never"))
    return [ui.entry(_EXPEDITION, "expedition", listed=listed, key="e"), *entries]


def _resume_choice(ui: Ui) -> Choice:
    match = _unless_hidden(ui, ui.session.unfinished)
    if match is None:
        return ui.entry(_RESUME, "resume", listed="never", refusal=Refusal("nothing_to_resume"))
    note = ui.tr("title.unfinished", mode=Noun("menu", match.mode.id), turn=match.game.turn)
    if ui.frontend.full_screen:  # The title screen's list is too narrow for a note.
        return ui.entry(_RESUME, "resume", details=lambda: paragraphs(note))
    return ui.entry(_RESUME, "resume", note=note)


def _rematch_choice(ui: Ui) -> Choice:
    match = _unless_hidden(ui, ui.session.match)
    refusal = None if match and match.game.outcome else Refusal("nothing_to_repeat")
    return ui.entry(_REMATCH, "rematch", listed="never", refusal=refusal)


def _unless_hidden(ui: Ui, match: Match | None) -> Match | None:
    """The classic menu leads to no saved game of another mode."""
    return None if ui.classic and match and match.mode.id != CLASSIC else match


def _adventures(ui: Ui) -> None:
    modes = [ui.entry(n, name) for n, name in enumerate(_ADVENTURES, 1)]
    records = ui.entry(len(_ADVENTURES) + 1, "records")
    floors = [ui.entry(n, name) for n, name in enumerate(_FLOORS, records.number + 1)]
    while True:
        prompt = Prompt(
            id="adventures",
            question=ui.tr("title.ask_adventure"),
            title=ui.title("adventures"),
            choices=[*modes, records, *floors, ui.back()],
        )
        answer = ui.choose(prompt)
        if answer == records.answer:
            show_records(ui)
        elif answer == BACK or _start_adventure(ui, answer):
            return


def _start_adventure(ui: Ui, name: str) -> bool:
    if name not in ("lair", "lands"):
        return start(ui, name)
    from mesnada.ui.floor import new_game  # Other games do without the import.

    lair = partial(new_game.choose_pair, lair=True)
    return start(ui, "floor", lair if name == "lair" else new_game.choose_land_and_pair)


def _puzzles(ui: Ui) -> None:
    from mesnada.ui.floor.puzzles import visit_puzzles  # Other games do without the import.

    visit_puzzles(ui)


def _help(ui: Ui) -> None:
    tr = ui.tr
    how = tr("help.menu_keys" if ui.frontend.full_screen else "help.menu_lines")
    ui.show("help", paragraphs(f"{tr('help.game')}\n\n{how}"), ui.title("help"))


def _recover(ui: Ui) -> None:
    ui.session.recover()
    apply_options(ui, keep_language=True)
    ui.notify("recover", "save.recovered")


def _exit(ui: Ui) -> None:
    raise Leave
