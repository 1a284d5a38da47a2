"""Measures how many of mutmut's mutants a family's own tests catch: `python -m tests.mutation sanguo`.

mutmut changes the bodies of plain functions and methods, so tables, constants and properties are not measured.
"""

import argparse
import random
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
RULES = ROOT / "rules" / "faguan_rules"
FAMILIES = ("classic", "werewolf", "standard", "sanguo", "zimo", "xuetang")
GOAL = 0.85

# Wording and the computers' taste are no rulings.
CONFIG = """
[tool.mutmut]
source_paths = ["src"]
only_mutate = ["src/faguan_rules/{family}/*"]
do_not_mutate = ["*/verbs.py", "*/texts.py", "*/computer*"]
pytest_add_cli_args_test_selection = ["tests/rules/{family}"]
pytest_add_cli_args = ["-p", "no:xdist", "-p", "no:hypothesispytest", "-p", "no:cacheprovider"]
use_git_change_detection = false

[tool.pytest.ini_options]
pythonpath = ["."]
addopts = "--import-mode=importlib"
"""


def copy(family):
    """mutmut wants the package under `src`, so it works on a copy."""
    folder = ROOT / "build" / "mutation" / family
    shutil.rmtree(folder, ignore_errors=True)
    skip = shutil.ignore_patterns("__pycache__")
    shutil.copytree(RULES, folder / "src" / RULES.name, ignore=skip)
    for part in ("support", f"rules/{family}"):
        shutil.copytree(ROOT / "tests" / part, folder / "tests" / part, ignore=skip)
    (folder / "pyproject.toml").write_text(CONFIG.format(family=family), encoding="utf-8")
    return folder


def mutmut(folder, *arguments):
    command = [sys.executable, "-m", "mutmut", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def results(folder):
    lines = mutmut(folder, "results", "--all", "true").stdout.splitlines()
    return dict(line.strip().split(": ") for line in lines)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("family", choices=FAMILIES)
    parser.add_argument("--sample", type=int, help="try only this many mutants, drawn at random")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()

    folder = copy(asked.family)
    # No mutant has this name: the run only makes the mutants, to draw from.
    mutmut(folder, "run", "--max-children", "1", "none")
    names = sorted(results(folder))
    tried = random.Random(asked.seed).sample(names, min(asked.sample or len(names), len(names)))
    run = mutmut(folder, "run", "--max-children", "1", *tried)
    if run.returncode:
        sys.exit(run.stdout + run.stderr)

    outcomes = results(folder)
    # A timeout counts as missed, since a busy machine causes them too.
    missed = sorted(name for name in tried if outcomes[name] != "killed")
    for name in missed:
        print(f"{name}: {outcomes[name]}")
    caught = len(tried) - len(missed)
    print(f"{asked.family}: {caught} of {len(tried)} caught ({caught / len(tried):.0%}), out of {len(names)} mutants")
    print(f"To see one: cd {folder.relative_to(ROOT)} && mutmut show NAME")
    sys.exit(0 if caught >= GOAL * len(tried) else 1)


if __name__ == "__main__":
    main()
