"""What the lab measures must be the product as it ships."""

import ast

import pytest

from lab.paths import REPOSITORY


def _is_private(name):
    return name.startswith("_") and not name.startswith("__")


def _root(node):
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return getattr(node, "id", None)


def patches(source):
    """The lines that mock, set something on what was imported, or reach for another's private name."""
    nodes = list(ast.walk(ast.parse(source)))
    imports = [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    imported = {alias.asname or alias.name.split(".")[0] for node in imports for alias in node.names} - {"os"}

    def patching(node):
        match node:
            case ast.Import() | ast.ImportFrom():
                names = ".".join([getattr(node, "module", None) or "", *(each.name for each in node.names)])
                return any(name == "mock" or _is_private(name) for name in names.split("."))
            case ast.Name(id="setattr" | "delattr"):
                return True
            case ast.Attribute() | ast.Subscript() if (
                not isinstance(node.ctx, ast.Load) and _root(node) in imported
            ):
                return True
            case ast.Attribute(value=owner, attr=name):
                return _is_private(name) and getattr(owner, "id", None) != "self"
        return False

    return sorted({node.lineno for node in nodes if patching(node)})


@pytest.mark.parametrize(
    "line",
    [
        "from unittest.mock import patch",
        "from unittest import mock",
        "from tutor.speech.pitch import _tracker",
        "acoustics.embed = remembered",
        "acoustics.LIMITS['snr'] = 3",
        "setattr(acoustics, 'embed', remembered)",
        "self._page._subject",
    ],
)
def test_each_way_of_patching_is_seen(line):
    assert patches(f"from tutor.english.hearing import acoustics\nself._page = page\n{line}") == [3]


def test_the_lab_and_the_rig_patch_nothing():
    files = [path for folder in ("lab", "rig") for path in (REPOSITORY / folder).rglob("*.py")]
    assert len(files) > 50
    assert [f"{path}:{line}" for path in files for line in patches(path.read_bytes())] == []
