"""The ``weathergage`` command. With no command named, it serves."""

import io
import pkgutil
import sys
from importlib import import_module
from typing import Any

import click

from weathergage import Refusal
from weathergage.core.garbage import collect_seldom

from . import commands
from .commands._shared import tell


class _Commands(click.Group):
    """Finds a command's module by its name and imports only that one, since each needs different heavy libraries."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(self._modules())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = self._modules().get(cmd_name)
        command: click.Command | None = import_module(f"{commands.__name__}.{module}").command if module else None
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("--help", "-h", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            tell(refusal.text, err=True)
            ctx.exit(1)

    @staticmethod
    def _modules() -> dict[str, str]:
        names = (found.name for found in pkgutil.iter_modules(commands.__path__))
        return {name.rstrip("_"): name for name in names if not name.startswith("_")}


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="weathergage")
def cli() -> None:
    """Ships and armies for role-playing games. With no command, start the bridge and open its page."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # On Windows a redirected stream has a legacy encoding, which must not stop us on a Greek or Polish name.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    collect_seldom()
    cli(prog_name="weathergage")
