"""Every template in a `texts` module gets the fields that it names."""

import ast
import re
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

ROOT = Path(__file__).parents[1]
SOURCES = sorted(path for root in ("cli", "engine", "plugins", "rules") for path in (ROOT / root).rglob("*.py"))
MODULES = [path for path in SOURCES if path.name == "texts.py"]


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts[1:])


def fields_of(template):
    return {re.split(r"[.\[]", field)[0] for _, field, _, _ in Formatter().parse(template) if field}


def uses(path):
    """Each `texts.NAME` in a file: its module, its name, its value, and the nodes around it from the inside out."""
    tree = ast.parse(path.read_text("utf-8"))
    modules = {
        alias.asname or alias.name: f"{node.module}.texts"
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
        if alias.name == "texts"
    }
    parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
    for node in parents:
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id in modules:
            around = [node]
            while around[-1] in parents:
                around.append(parents[around[-1]])
            yield modules[node.value.id], node.attr, around


def formatting_of(around):
    """The `.format(...)` call on a template, which may have been chosen by an `if` or from a table, or joined."""
    for node, parent, call in zip(around, around[1:], around[2:], strict=False):
        if isinstance(parent, ast.Attribute) and parent.attr == "format" and isinstance(call, ast.Call):
            return call
        chosen = isinstance(parent, ast.IfExp | ast.BinOp) or (
            isinstance(parent, ast.Subscript) and parent.value is node
        )
        if not chosen:
            return None
    return None


@pytest.fixture(scope="module")
def all_uses():
    return [(path, *use) for path in SOURCES for use in uses(path)]


def templates_in(value):
    values = value.values() if isinstance(value, dict) else [value]
    return [each for each in values if isinstance(each, str)]


def test_every_template_is_given_its_fields(all_uses):
    faults, checked = [], 0
    for path, module, name, around in all_uses:
        call = formatting_of(around)
        if not call or any(keyword.arg is None for keyword in call.keywords):
            continue
        checked += 1
        given = {keyword.arg for keyword in call.keywords}
        for template in templates_in(getattr(import_module(module), name)):
            if missing := fields_of(template) - given:
                faults.append(f"{path.relative_to(ROOT)}:{call.lineno} {name} lacks {missing}")
    assert checked > 500 and faults == []


def test_no_template_is_sent_with_its_blanks_unfilled(all_uses):
    senders = {"Refusal", "Failure", "announce", "reply", "tell", "send", "publish", "confirm", "lines", "print"}
    faults = []
    for path, module, name, (node, parent, *_) in all_uses:
        value = getattr(import_module(module), name)
        if not isinstance(parent, ast.Call) or node not in parent.args or not isinstance(value, str):
            continue
        if getattr(parent.func, "attr", getattr(parent.func, "id", "")) in senders and fields_of(value):
            faults.append(f"{path.relative_to(ROOT)}:{node.lineno} {name}")
    assert faults == []


@pytest.mark.parametrize("path", MODULES, ids=module_name)
def test_every_text_is_used(path, all_uses):
    source = path.read_text("utf-8")
    used = {name for _, module, name, _ in all_uses if module == module_name(path)}
    importers = (each.read_text("utf-8") for each in SOURCES)
    imported = " ".join(re.findall(rf"from {module_name(path)} import (\([^)]*|.*)", "".join(importers))).replace(
        ",", " "
    )
    defined = re.findall(r"^([A-Z][A-Z_0-9]*)\b", source, re.MULTILINE)
    in_its_own_module = {name for name in defined if len(re.findall(rf"\b{name}\b", source)) > 1}
    assert set(defined) - used - set(imported.split()) - in_its_own_module == set()
