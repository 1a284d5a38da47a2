"""What the manual shows, one fact a line. A release keeps its lines, and later ones only add to them.

python -m tests.released.surface > tests/released/COMMIT/surface.txt

Of the contract's lines, keep only the names that docs/adding-a-version.md shows.
"""

import argparse
import inspect
from importlib import import_module, metadata

from faguan import main
from faguan.configuration import NAMES
from faguan_engine import contract
from faguan_engine.commands import lexicons
from faguan_engine.contract import Option
from faguan_engine.model import registry
from faguan_engine.reading import options


def contract_facts():
    for name in contract.__all__:
        yield name
        for kind in getattr(getattr(contract, name), "__mro__", ()):
            members = (*vars(kind), *inspect.get_annotations(kind))
            yield from (f"{name}.{member}" for member in members if not member.startswith("_"))


def command_facts():
    general = lexicons.of_version(None).verbs
    for name in (None, *registry.names()):
        for verb in lexicons.of_version(name).verbs.values():
            if name is None or verb.name not in general:
                yield from (f"{name or 'any'} /{word}" for word in (verb.name, *verb.aliases))


def option_facts():
    for version in registry.versions():
        yield from (f"{version.name} role {role}" for role in version.roles)
        defaults = options.resolve(version, {})
        for option in options.known(version).values():
            choices = option.choices if isinstance(option, Option) else ()
            yield f"{version.name} {option.name} defaults to {defaults[option.name]!r}"
            yield from (f"{version.name} {option.name}={choice}" for choice in choices)


def console_facts():
    for name in main.COMMANDS:
        parser = argparse.ArgumentParser()
        import_module(f"faguan.{name}").configure(parser)
        yield f"{name} requires ({', '.join(action.dest for action in parser._actions if action.required)})"
        for action in parser._actions:
            yield from (f"{name} {flag}" for flag in action.option_strings or [action.dest])


def entry_point_facts():
    for point in metadata.distribution("faguan").entry_points:
        yield f"{point.group} {point.name}"


SECTIONS = {
    "contract": contract_facts,
    "command": command_facts,
    "option": option_facts,
    "setting": lambda: NAMES,
    "console": console_facts,
    "entry-point": entry_point_facts,
}


def facts(section):
    return [f"{section}: {fact}" for fact in SECTIONS[section]()]


if __name__ == "__main__":
    for section in SECTIONS:
        print(*facts(section), sep="\n")
