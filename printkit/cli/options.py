"""Gives a command the options of kit/options.py, and the few that several commands share."""

import inspect
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import typer

from printkit.cli.terminal import FAILED, complain
from printkit.kit.checking import RulesError
from printkit.kit.options import OPTIONS, Option

OUTPUT = "Output"


def switch_option(flag: str, about: str, group: str = OUTPUT) -> Any:
    """The empty metavar keeps <bool> out of the help, where it would read as a value to type."""
    return typer.Option(flag, metavar="", help=about, rich_help_panel=group)


Command = Callable[..., None]
What = Annotated[str | None, typer.Argument(metavar="WHAT", help="A game's name, or a setup file.", show_default=False)]
Json = Annotated[bool, switch_option("--json", "The result as JSON.")]
Force = Annotated[bool, switch_option("--force", "Go on although the setup breaks a rule.")]
Overwrite = Annotated[bool, switch_option("--overwrite", "Replace a file that printkit did not make.")]
Dpi = Annotated[int, typer.Option("--dpi", metavar="N", help="For a .png file.", rich_help_panel=OUTPUT)]


def _parameter(option: Option, shown: bool) -> inspect.Parameter:
    switch = option.value == "SWITCH"
    flag = option.flag
    if switch and option.name != "desk":  # so that an option can undo what a setup file turns on
        flag += "/--color" if option.name == "bw" else f"/--no-{flag[2:]}"
    default = typer.Option(
        None,
        flag,
        help=option.help,
        metavar="" if switch else option.value,
        rich_help_panel=option.group,
        show_default=False,
        hidden=not shown,
    )
    kind = bool | None if switch else str | None
    return inspect.Parameter(option.name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=kind)


def with_setup_options(command: Command, shown: Collection[str], only: bool = False) -> Command:
    """For a function that ends in **options. `shown` names the groups or options that --help lists.

    The others still work, unless `only`, so that one set of options can be given to every command.
    """
    parameters = inspect.signature(command).parameters
    own = [parameter for name, parameter in parameters.items() if name != "options" and name not in OPTIONS]
    listed = {name: option.group in shown or name in shown for name, option in OPTIONS.items()}
    added = [_parameter(OPTIONS[name], is_shown) for name, is_shown in listed.items() if is_shown or not only]
    command.__signature__ = inspect.Signature([*own, *added])  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in [*own, *added]}
    return command


@contextmanager
def refusing_illegal_setups(forcible: bool = True) -> Iterator[None]:
    try:
        yield
    except RulesError as refusal:
        for finding in refusal.findings:
            complain(f"{finding.severity}: {finding.rule}: {finding.message}")
        complain(f"Nothing was done. Mend the setup{', or add --force' if forcible else ''}.")
        raise typer.Exit(FAILED) from None
