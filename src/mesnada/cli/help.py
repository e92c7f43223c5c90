"""Commands whose `--help` and wrong calls are worded by the locale files, not by click.

click translates through gettext, which knows neither `--lang` nor a pack's languages.
The texts are under `[cli]`, and are read only when help or an error is printed.
"""

from typing import TYPE_CHECKING, Any

import click

from mesnada.catalog.translator import Translator
from mesnada.cli.common import Run, WrongCall, echo
from mesnada.core.errors import suggestion
from mesnada.core.message import Message, message
from mesnada.core.text import excerpt

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


class Command(click.Command):
    """A command whose texts are under `cli.NAME`, with shared options under `cli.option`."""

    allow_extra_args = True  # So that `parse_args` can refuse them in the user's language.

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            extra = super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            known = [name for option in self._options(ctx) for name in option.opts]
            raise WrongCall(_unknown("option", error.option_name, known)) from None
        except click.BadOptionUsage as error:
            option = next(each for each in self._options(ctx) if error.option_name in each.opts)
            fault = "takes_no_value" if option.is_flag else "needs_value"
            raise WrongCall(message(f"cli.error.{fault}", option=error.option_name)) from None
        except click.MissingParameter as error:
            what = message(f"cli.missing.{error.param.name if error.param else 'argument'}")
            reason = message("cli.error.missing", what=what, call=ctx.command_path)
            raise WrongCall(reason) from None
        if extra and not (isinstance(self, click.Group) or ctx.resilient_parsing):
            raise WrongCall(message("cli.error.extra", typed=excerpt(" ".join(extra))))
        return extra

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        option = super().get_help_option(ctx)
        if option:
            option.callback = _print_help
        return option

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        tr = _translator(ctx)
        usage = " ".join([f"[{tr('cli.value.options')}]", *self._arguments(tr)])
        formatter.write_usage(ctx.command_path, usage, prefix=f"{tr('cli.heading.usage')}: ")
        _write_paragraphs(formatter, tr(f"cli.{self.name}.about"))
        options = [self._option_row(tr, option) for option in self._options(ctx)]
        _write_section(formatter, tr("cli.heading.options"), options)
        _write_section(formatter, tr("cli.heading.commands"), self._command_rows(ctx, tr))
        if examples := tr.find(f"cli.{self.name}.examples"):
            with formatter.section(tr("cli.heading.examples")):
                for example in examples.split("\n"):
                    formatter.write_text(example)
        if closing := tr.find(f"cli.{self.name}.closing"):
            _write_paragraphs(formatter, closing)

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list["CompletionItem"]:
        """The completions, each with the description that zsh and fish show beside it."""
        tr = _translator(ctx)
        about = dict(self._command_rows(ctx, tr))
        for option in self._options(ctx):
            about |= dict.fromkeys(option.opts, self._about(tr, option))
        completions = super().shell_complete(ctx, incomplete)
        for completion in completions:
            completion.help = about.get(completion.value)
        return completions

    def _options(self, ctx: click.Context) -> list[click.Option]:
        return [param for param in self.get_params(ctx) if isinstance(param, click.Option)]

    def _arguments(self, tr: Translator) -> list[str]:
        """How the usage line shows each argument."""
        return [
            "{" + "|".join(param.type.choices) + "}"
            if isinstance(param.type, click.Choice)
            else _value_name(tr, param)
            for param in self.params
            if isinstance(param, click.Argument)
        ]

    def _option_row(self, tr: Translator, option: click.Option) -> tuple[str, str]:
        names, about = ", ".join(sorted(option.opts, key=len)), self._about(tr, option)
        if option.show_default:
            about = tr("cli.with_default", about=about, default=option.default)
        return names if option.is_flag else f"{names} {_value_name(tr, option)}", about

    def _about(self, tr: Translator, option: click.Option) -> str:
        name = max(option.opts, key=len).removeprefix("--")
        return tr.find(f"cli.{self.name}.option.{name}") or tr(f"cli.option.{name}")

    def _command_rows(self, ctx: click.Context, tr: Translator) -> list[tuple[str, str]]:
        return []


class Group(Command, click.Group):
    """A command with subcommands, whose options may stand before or after their names."""

    command_class = Command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        options = self._options(ctx)
        take_a_value = {name for option in options if not option.is_flag for name in option.opts}
        index = 0
        while index < len(args) and args[index].startswith("-"):
            index += 2 if args[index] in take_a_value else 1
        names_a_command = index < len(args) and args[index] in self.list_commands(ctx)
        if names_a_command and not ctx.resilient_parsing:  # Hand it the options given first.
            args = [args[index], *args[:index], *args[index + 1 :]]
        return super().parse_args(ctx, args)

    def resolve_command(self, ctx: click.Context, args: list[str]) -> tuple[Any, Any, list[str]]:
        known = self.list_commands(ctx)
        if args[0] not in known and not ctx.resilient_parsing:
            raise WrongCall(_unknown("command", args[0], known))
        return super().resolve_command(ctx, args)

    def _arguments(self, tr: Translator) -> list[str]:
        return [f"[{tr('cli.value.command')}]"]

    def _command_rows(self, ctx: click.Context, tr: Translator) -> list[tuple[str, str]]:
        return [(name, tr(f"cli.{name}.summary")) for name in self.list_commands(ctx)]


def _translator(ctx: click.Context) -> Translator:
    run: Run = ctx.obj
    run.open_unparsed()
    return run.tr


def _print_help(ctx: click.Context, option: click.Parameter, asked: bool) -> None:
    """Print through our own `echo`: click's would write UTF-8 to an ASCII terminal."""
    if asked and not ctx.resilient_parsing:
        echo(ctx.get_help())
        ctx.exit()


def _unknown(what: str, typed: str, known: list[str]) -> Message:
    guess = suggestion(typed, known)
    return message(f"cli.error.unknown_{what}", typed=excerpt(typed), suggestion=guess)


def _value_name(tr: Translator, param: click.Parameter) -> str:
    """The word that stands for a parameter's value, such as FILE."""
    name = param.metavar or param.human_readable_name
    return tr.find(f"cli.value.{name.lower()}") or name


def _write_paragraphs(formatter: click.HelpFormatter, text: str) -> None:
    formatter.write_paragraph()
    with formatter.indentation():
        formatter.write_text(text)


def _write_section(formatter: click.HelpFormatter, title: str, rows: list[tuple[str, str]]) -> None:
    if rows:
        with formatter.section(title):
            formatter.write_dl(rows)
