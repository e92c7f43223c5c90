"""Running a `*.mesnada` file as one strict test, with the options on its first line."""

import io
import re
import shlex
from contextlib import chdir, redirect_stderr
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from mesnada.cli.common import OK, OneOf, Run, WrongCall
from mesnada.cli.help import Command
from mesnada.cli.play import MODE, play_options, run_game
from mesnada.core import files
from mesnada.core.errors import FileError, MesnadaError
from mesnada.core.limits import LINE_BYTES
from mesnada.core.message import message
from mesnada.core.text import closest
from mesnada.frontends.lines.script import Script

_COMMENT = re.compile(r"\s*#\s*(\w+)(\s.*|)")


@click.command(cls=Command, add_help_option=False)
@click.argument("play", type=OneOf(["play"]), required=False)
@click.argument("mode", type=MODE, required=False)
@play_options
def _first_line(**options: object) -> None:
    """What a first line may say: the options of `mesnada`, or of `mesnada play MODE`."""


def run_script(path: Path) -> str | None:
    """Run a script in this process. Returns why it failed, or `None` if it passed."""
    run = Run([])
    try:
        with chdir(path.parent):
            script = Path(path.name)
            options = _parse(script, _first_line_words(script))
            went_straight, mode = options.pop("play"), options.pop("mode")
            if went_straight and not mode:
                raise FileError(script, message("script.bad_first_line"), line=1)
            if not any(given.resolve() == script.resolve() for given in options["script"]):
                options["script"] = (*options["script"], script)
            if all(map(_is_empty, options["script"])):
                raise FileError(script, message("script.empty"))
            with redirect_stderr(io.StringIO()) as errors:
                status = run_game(run, mode, options | {"strict": True})
    except MesnadaError as error:
        return run.explain(error)
    return None if status == OK else errors.getvalue().strip() or f"exit status {status}"


def _is_empty(script: Path) -> bool:
    with files.open_to_read(script) as file:
        return next(iter(Script(script.name, file)), None) is None


def _first_line_words(script: Path) -> list[str]:
    with files.open_to_read(script) as file:
        first = next(files.read_lines(files.read_chunks(file), LINE_BYTES), None) or ""
    comment = _COMMENT.fullmatch(first.lstrip("\ufeff"))
    if not comment or not closest(comment[1].lower(), ["mesnada"]):
        return []
    # A sentence may begin with the game's name, or a word like it.
    if comment[1] != "mesnada" and "--" not in first:
        return []
    if comment[1].lower() != "mesnada":
        raise FileError(script, message("script.bad_first_line"), line=1)
    words = shlex.shlex(comment[2], posix=True)
    words.whitespace_split, words.escape = True, ""  # A backslash is part of a Windows path.
    try:
        return list(words)
    except ValueError:  # A quote is not closed.
        raise FileError(script, message("script.bad_first_line"), line=1) from None


def _parse(script: Path, words: list[str]) -> dict[str, Any]:
    """The values of the options. Neither the environment nor chance may decide a test."""
    try:
        context = _first_line.make_context("mesnada", words)
    except WrongCall as error:
        raise FileError(script, error.reason, line=1) from None
    options = context.params
    if context.get_parameter_source("home") is not ParameterSource.COMMANDLINE:
        options["home"] = None
    if options["seed"] is None:
        options["seed"] = 0
    return options
