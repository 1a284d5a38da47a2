"""The public surface and the stored format, one fact a line. A release keeps its lines; later ones only add to them.

python -m tests.released.surface > tests/released/COMMIT/surface.txt
"""

import argparse
import inspect
from enum import Enum
from importlib import import_module, metadata

import msgspec

from faguan import main
from faguan.configuration import NAMES
from faguan_engine import contract
from faguan_engine.commands import lexicons
from faguan_engine.contract import Option
from faguan_engine.model import registry
from faguan_engine.model.effects import Notice, Record
from faguan_engine.model.inputs import Input
from faguan_engine.model.snapshot import Checkpoint, Room
from faguan_engine.reading import options


def signature(name, function):
    parameters = inspect.signature(function).parameters.values()
    required = [parameter.name for parameter in parameters if parameter.default is parameter.empty]
    yield f"{name} requires ({', '.join(required)})"
    for position, parameter in enumerate(parameters):
        place = "by keyword" if parameter.kind is parameter.KEYWORD_ONLY else f"at {position}"
        default = "" if parameter.default is parameter.empty else f" = {parameter.default!r}"
        yield f"{name} takes {parameter.name}{default} {place}"


def members(name, kind):
    if issubclass(kind, Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in kind)
        return
    if issubclass(kind, msgspec.Struct) or (not inspect.isabstract(kind) and "__init__" in vars(kind)):
        yield from signature(name, kind)
    if inspect.isabstract(kind):
        # One more would stop every subclass from being instantiated.
        yield f"{name} is abstract in {' '.join(sorted(kind.__abstractmethods__))}"
    yield from (f"{name} has {attribute}" for attribute in inspect.get_annotations(kind))
    for attribute, value in vars(kind).items():
        if attribute.startswith("_"):
            continue
        if inspect.isfunction(value):
            yield from signature(f"{name}.{attribute}", value)
        elif isinstance(value, property):
            yield f"{name} has {attribute}"


def contract_facts():
    for name in contract.__all__:
        value = getattr(contract, name)
        yield f"exports {name}"
        if inspect.isfunction(value):
            yield from signature(name, value)
        elif inspect.isclass(value) and value.__module__.startswith("faguan_engine"):
            yield from members(name, value)
        elif isinstance(value, str):
            yield f"{name} = {value!r}"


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


def shape(path, info):
    """By JSON path, since a class may be renamed. A tag is stored, and so is part of the path."""
    match info:
        case msgspec.inspect.StructType():
            path += f"<{info.tag}>" if info.tag else ""
            yield f"{path} requires ({', '.join(sorted(f.encode_name for f in info.fields if f.required))})"
            for position, field in enumerate(info.fields):
                yield from shape(f"{path}.{position if info.array_like else field.encode_name}", field.type)
        case msgspec.inspect.UnionType():
            for each in info.types:
                yield from shape(path, each)
        case msgspec.inspect.CollectionType():
            yield from shape(f"{path}[]", info.item_type)
        case msgspec.inspect.TupleType():
            for position, each in enumerate(info.item_types):
                yield from shape(f"{path}[{position}]", each)
        case msgspec.inspect.DictType():
            yield from shape(f"{path}{{key}}", info.key_type)
            yield from shape(f"{path}{{}}", info.value_type)
        case msgspec.inspect.EnumType():
            yield from (f"{path} may be {member.value!r}" for member in info.cls)
        case _:
            yield f"{path} may be {type(info).__name__.removesuffix('Type')}"


def stored_facts():
    stored = {"room": Room, "checkpoint": Checkpoint, "input": Input, "notice": Notice, "record": Record}
    for version in registry.versions():
        if version.state_type not in stored.values():
            stored[f"{version.name}@{version.state_format}"] = version.state_type
    for name, kind in stored.items():
        yield from shape(name, msgspec.inspect.type_info(kind))


SECTIONS = {
    "contract": contract_facts,
    "command": command_facts,
    "option": option_facts,
    "setting": lambda: NAMES,
    "console": console_facts,
    "entry-point": entry_point_facts,
    "stored": stored_facts,
}


def facts(section):
    return [f"{section}: {fact}" for fact in SECTIONS[section]()]


if __name__ == "__main__":
    for section in SECTIONS:
        print(*facts(section), sep="\n")
