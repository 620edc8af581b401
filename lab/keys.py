"""Names for cached work, which change whenever anything that made the work does."""

import ast
import hashlib
import json
from functools import cache, lru_cache
from importlib import metadata
from importlib.util import resolve_name
from pathlib import Path

from lab.paths import REPOSITORY

_distributions = cache(metadata.packages_distributions)


def key(module: str, inputs: object, root: Path = REPOSITORY) -> str:
    """Of `module`'s code and of plain `inputs`, in which a path stands for its content."""
    described = json.dumps([code_of(module, root), inputs], default=_content)
    return hashlib.sha256(described.encode()).hexdigest()[:16]


def code_of(module: str, root: Path = REPOSITORY) -> dict[str, str]:
    """All that a module imports, however indirectly: source under `root` by digest, a library by version."""
    found: dict[str, str] = {}
    waiting = {module}
    while waiting:
        name = waiting.pop()
        package, stem = name.rpartition(".")[0], root.joinpath(*name.split("."))
        found[name], imported = "", [package] if package else []
        if (stem / "__init__.py").is_file():
            found[name], names = _parsed((stem / "__init__.py").read_bytes(), name)
            imported += names
        elif stem.with_suffix(".py").is_file():
            found[name], names = _parsed(stem.with_suffix(".py").read_bytes(), package)
            imported += names
        elif not (root / name).is_dir():
            found[name] = " ".join(sorted(set(map(metadata.version, _distributions().get(name, ())))))
        waiting |= set(imported) - found.keys()
    return {name: found[name] for name in sorted(found) if found[name]}


@lru_cache(maxsize=1024)
def _parsed(source: bytes, package: str) -> tuple[str, list[str]]:
    """A digest that comments and layout don't change, and every name imported, inside functions too."""
    tree, names = ast.parse(source), []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            parent = resolve_name("." * node.level + (node.module or ""), package)
            names += [f"{parent}.{alias.name}" for alias in node.names]
    return hashlib.sha256(ast.dump(tree).encode()).hexdigest(), names


def _content(path: Path) -> str | dict[str, Path]:
    if path.is_dir():
        return {each.name: each for each in sorted(path.iterdir())}
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
