"""The list of the battle's lessons and the floor's puzzles, and the playing of a puzzle."""

from contextlib import suppress

from mesnada.modes.floor.game import Floor
from mesnada.modes.floor.puzzles import PUZZLES, PuzzleSpec
from mesnada.modes.floor.specs.rules import rules_of
from mesnada.play.match import Match
from mesnada.ui.base import BACK, Ui
from mesnada.ui.controls import Key
from mesnada.ui.floor.presenter import FloorPresenter
from mesnada.ui.game.loop import play_to_end
from mesnada.ui.game.pause import ToMainMenu
from mesnada.ui.game.screen import GameScreen
from mesnada.ui.game.tutorial import play_tutorial
from mesnada.ui.key_help import key_placeholders
from mesnada.ui.prompts import Choice, Ending, Prompt
from mesnada.ui.text import Lines, Span, line
from mesnada.ui.views import View

_LESSONS = "lessons"
_RESTART, _RESTART_KEY = "restart", "r"


class _Restart(Exception):
    """Raised when the player starts a puzzle again before it is over."""


class _ToList(Exception):
    """Raised when the player leaves a puzzle for the list."""


def visit_puzzles(ui: Ui) -> None:
    """Run the list until the player goes back to the main menu."""
    left: PuzzleSpec | None = None
    with suppress(ToMainMenu):
        while (answer := ui.choose(_list_prompt(ui, left))) != BACK:
            if answer == _LESSONS:
                play_tutorial(ui)
            else:
                left = _play_from(ui, ui.catalog[PUZZLES][answer])


def _list_prompt(ui: Ui, left: PuzzleSpec | None) -> Prompt:
    """The lessons come first, but are numbered last, so that a puzzle's key is its number.

    The highlight is on the puzzle that was just `left`, or else on what there is to do next.
    """
    puzzles = list(ui.catalog[PUZZLES].values())
    unsolved = [puzzle.id for puzzle in puzzles if not _is_solved(ui, puzzle)]
    solved = len(puzzles) - len(unsolved)
    next_to_do = unsolved[0] if solved and unsolved else _LESSONS
    return Prompt(
        id="puzzles",
        question=ui.tr("tutorial.puzzle.ask", solved=solved, total=len(puzzles)),
        title=ui.title("tutorial"),
        default=left.id if left else next_to_do,
        choices=[
            ui.entry(len(puzzles) + 1, _LESSONS, key="l"),
            *(_choice(ui, number, puzzle) for number, puzzle in enumerate(puzzles, 1)),
            ui.back(),
        ],
    )


def _choice(ui: Ui, number: int, puzzle: PuzzleSpec) -> Choice:
    return ui.choice(
        number,
        PUZZLES.noun(puzzle.id),
        note=ui.tr("tutorial.puzzle.solved") if _is_solved(ui, puzzle) else "",
        details=lambda: [line(_text(ui, puzzle, "idea"))],
    )


def _mark_of(puzzle: PuzzleSpec) -> str:
    """The entry in `Profile.seen` that records that a puzzle has been solved."""
    return f"{PUZZLES.name}.{puzzle.id}"


def _is_solved(ui: Ui, puzzle: PuzzleSpec) -> bool:
    return _mark_of(puzzle) in ui.profile.seen


def _play_from(ui: Ui, first: PuzzleSpec) -> PuzzleSpec | None:
    """Play a puzzle, and after each win the next. Returns the one that the player left, if any."""
    puzzle: PuzzleSpec | None = first
    with suppress(_ToList):
        while puzzle:
            with suppress(_Restart):
                if _attempt(ui, puzzle):
                    puzzle = _after(ui, puzzle)
    return puzzle


def _after(ui: Ui, puzzle: PuzzleSpec) -> PuzzleSpec | None:
    puzzles = list(ui.catalog[PUZZLES].values())
    later = puzzles[puzzles.index(puzzle) + 1 :]
    return later[0] if later else None


def _attempt(ui: Ui, puzzle: PuzzleSpec) -> bool:
    """Play a puzzle once. True if it is solved, and false if the player wants another try."""
    match = Match.start(ui.catalog, 0, puzzle.setup)
    assert isinstance(match.game, Floor)
    screen = GameScreen(ui, match)
    screen.presenter = _PuzzlePresenter(ui, match.game, puzzle)
    ui.session.practice = match
    try:
        play_to_end(screen, lambda: _guide(ui, puzzle))
        if match.game.outcome == "won":
            _conclude_win(screen, puzzle)
            return True
        if match.game.outcome == "lost" and _offer_another_try(screen):
            return False
        raise _ToList
    finally:
        ui.session.practice = None


def _conclude_win(screen: GameScreen, puzzle: PuzzleSpec) -> None:
    """Tick the puzzle, unless a bot had a hand in it, and say what comes next."""
    ui = screen.ui
    if "auto" not in screen.match.marks:
        ui.profile.seen.add(_mark_of(puzzle))
        ui.session.save()
    if following := _after(ui, puzzle):
        text = ui.tr("tutorial.puzzle.next", puzzle=PUZZLES.noun(following.id))
    else:
        text = ui.tr("tutorial.puzzle.last")
    _conclude(screen, [line(text, "green")])


def _offer_another_try(screen: GameScreen) -> bool:
    ui = screen.ui
    again = _conclude(screen, screen.presenter.end_cause(), ui.tr("tutorial.puzzle.again"))
    return again if ui.frontend.full_screen else ui.confirm(ui.tr("tutorial.puzzle.ask_again"))


def _conclude(screen: GameScreen, verdict: Lines, rematch: str = "") -> bool:
    """Show the end with no figures. Line input prints only an ending's summary."""
    frontend, outcome = screen.ui.frontend, screen.game.outcome
    assert outcome, "only a finished game has an ending"
    summary = () if frontend.full_screen else verdict
    ending = Ending(outcome=outcome, cause=verdict, summary=summary, rematch=rematch)
    return frontend.conclude(screen.view, ending)


def _guide(ui: Ui, puzzle: PuzzleSpec) -> Lines:
    goal = ui.tr("tutorial.puzzle.goal", turns=puzzle.turns)
    how = _text(ui, puzzle, "keys" if ui.frontend.full_screen else "commands")
    return [[Span(f"{goal} ", "bold cyan"), Span(f"{_text(ui, puzzle, 'idea')} {how}", "cyan")]]


def _text(ui: Ui, puzzle: PuzzleSpec, part: str) -> str:
    """One of a puzzle's texts, which may name keys and the locks. A pack's may be missing."""
    text_id = f"{PUZZLES.name}.{puzzle.id}.{part}"
    if not ui.tr.find(text_id):
        return ""
    rules = rules_of(ui.catalog)
    keys = key_placeholders(ui, FloorPresenter.mode_id)
    return ui.tr(text_id, lock=rules.lock, dodge_lock=rules.dodge_lock, **keys)


class _PuzzlePresenter(FloorPresenter):
    """A floor with its puzzle's name. Nothing is at stake, so one key leaves or restarts it."""

    def __init__(self, ui: Ui, game: Floor, puzzle: PuzzleSpec) -> None:
        super().__init__(ui, game)
        self._puzzle = puzzle

    def view(self) -> View:
        view, ids = super().view(), list(self.ui.catalog[PUZZLES])
        view.title = self.tr(
            "tutorial.puzzle.title",
            number=ids.index(self._puzzle.id) + 1,
            total=len(ids),
            puzzle=PUZZLES.noun(self._puzzle.id),
        )
        return view

    def prompt(self) -> Prompt:
        """The key that restarts gives way to an action that the player has bound to it."""
        prompt = super().prompt()
        if not self.ui.keymap.rivals(f"{self.mode_id}.{_RESTART}", _RESTART_KEY):
            restart = Key((_RESTART_KEY,), _RESTART, self.tr("tutorial.puzzle.restart"))
            prompt.keys = [*prompt.keys, restart]
        return prompt

    def interpret(self, typed: str, picked: Choice | None) -> str | None:
        if typed == _RESTART:
            raise _Restart
        if typed == "menu" and self.ui.frontend.full_screen:  # What Esc answers.
            raise _ToList
        return super().interpret(typed, picked)
