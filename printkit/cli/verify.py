"""`verify`."""

from printkit.cli.options import Command


def command(name: str) -> tuple[Command, str]:
    return lambda: None, "printkit verify"
