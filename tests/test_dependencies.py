import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
PACKAGES = [ROOT / path for path in PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]]


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_every_library_that_the_source_imports_is_declared():
    declared = {re.match(r"[\w-]+", requirement)[0] for requirement in PROJECT["project"]["dependencies"]}
    imported = {name for package in PACKAGES for path in package.rglob("*.py") for name in imported_by(path)}
    libraries = imported - sys.stdlib_module_names - {package.name for package in PACKAGES}
    providers = packages_distributions()
    assert "msgspec" in libraries
    assert {name for name in libraries if not declared & set(map(str.lower, providers[name]))} == set()
