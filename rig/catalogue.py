"""The texts that the window can show, and their Simplified Chinese catalogue."""

import ast
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from tutor.ui.kit.translation import CATALOGUES

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = CATALOGUES / "pitchline_zh_CN.ts"


def template_arguments() -> Iterator[tuple[Path, ast.expr]]:
    """The first argument of every call of `say` or `tr` whose text can reach the window."""
    for path in sorted((ROOT / "tutor").rglob("*.py")):
        if path.parent.name != "cli" and path.name != "translation.py":
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Call) and getattr(node.func, "id", None) in ("say", "tr"):
                    yield path.relative_to(ROOT), node.args[0]


def read_catalogue() -> dict[str, str]:
    return {
        message.findtext("source", ""): text
        for message in ElementTree.parse(CATALOGUE).iter("message")
        if (text := message.findtext("translation"))
    }
