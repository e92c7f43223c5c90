"""The name prompt, which opens a profile."""

from functools import partial

from mesnada.core.errors import Refusal
from mesnada.core.text import parse_int
from mesnada.player.names import read_name
from mesnada.ui.base import Ui
from mesnada.ui.menus.options import apply_switches
from mesnada.ui.menus.title_picture import title_picture
from mesnada.ui.prompts import Choice, Leave, Prompt
from mesnada.ui.text import line


def ask_name(ui: Ui, *, keep_language: bool) -> None:
    tr = ui.tr
    known = ui.session.known_names()
    prompt = Prompt(
        id="name",
        question=tr("title.ask_name"),
        body=() if ui.frontend.full_screen else [line(tr("title.motto"), "dim")],
        picture=partial(title_picture, ui),
        choices=[_name_choice(number, name) for number, name in enumerate(known, 1)],
        options=lambda: [tr("title.example_name")],
        typed=tr("title.new_player"),
    )

    def read(typed: str) -> None:
        number = parse_int(typed.strip())
        if number == 0:
            raise Leave
        name = known[number - 1] if number and 0 < number <= len(known) else typed
        sign_in(ui, name, keep_language=keep_language)

    ui.ask(prompt, read)


def _name_choice(number: int, name: str) -> Choice:
    """The choice for a saved name. A name such as `2` is answered by its menu number."""
    answer = name if parse_int(name) is None else str(number)
    return Choice(number=number, answer=answer, label=name)


def sign_in(ui: Ui, typed: str, *, keep_language: bool) -> None:
    """Open the named profile. Raises `Refusal` if the name or the profile cannot be used."""
    returning = ui.session.sign_in(read_name(typed))
    apply_options(ui, keep_language=keep_language)
    greeting = "title.welcome_back" if returning else "title.welcome"
    ui.notify("welcome", greeting, name=ui.profile.name)


def try_sign_in(ui: Ui, name: str | None, *, keep_language: bool, may_ask: bool) -> None:
    """Sign in with the command line's name. Ask if there is none, or if refused and `may_ask`."""
    if name is not None:
        try:
            return sign_in(ui, name, keep_language=keep_language)
        except Refusal as refusal:
            if not may_ask:
                raise
            ui.refuse(refusal)
    return ask_name(ui, keep_language=keep_language)


def apply_options(ui: Ui, *, keep_language: bool) -> None:
    options = ui.profile.options
    apply_switches(ui)
    if not keep_language and options.language in ui.catalog.languages:
        ui.tr.set_language(options.language)
