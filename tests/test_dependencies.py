import ast
import re
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
# Where a library's module has another name. Those of the lab are not installed to be asked.
LIBRARY_OF = {
    "ot": "pot",
    "parselmouth": "praat-parselmouth",
    "PIL": "pillow",
    "PySide6": "pyside6-essentials",
    "sklearn": "scikit-learn",
}


def names(requirements):
    return {re.match(r"[\w.-]+", each)[0].lower() for each in requirements}


def listed(file):
    return names((ROOT / "packaging" / file).read_text(encoding="utf-8").splitlines())


def imported(folder):
    files = list((ROOT / folder).rglob("*.py"))
    modules = set()
    for file in files:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                modules |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module.partition(".")[0])
    ours = {"tutor", "lab", "rig", "tests", *(file.stem for file in files if file.parent.name == "packaging")}
    return {LIBRARY_OF.get(each, each.replace("_", "-")) for each in modules - sys.stdlib_module_names - ours}


SHIPPED = names(PROJECT["project"]["dependencies"] + PROJECT["project"]["optional-dependencies"]["paper"])
DEV, LAB = (names(PROJECT["dependency-groups"][group]) for group in ("dev", "lab"))


def test_the_program_declares_what_it_imports_and_no_more():
    assert imported("tutor") == SHIPPED


@pytest.mark.parametrize(
    ("folder", "extra"),
    [("tests", DEV), ("rig", DEV), ("lab", LAB | {"pytest"}), ("packaging", listed("build-tools.txt"))],
)
def test_the_rest_declare_what_they_import(folder, extra):
    assert imported(folder) - SHIPPED - extra == set()


def test_all_that_is_installed_to_run_and_test_is_pinned():
    assert (SHIPPED | DEV) - listed("pins.txt") == set()
