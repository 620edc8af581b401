"""Calling a function in a process of its own, which is how the product comes to use other models."""

import os
import pickle
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from lab.paths import REPOSITORY, SPEECH
from tutor.files.disk import write_atomically
from tutor.files.paths import ASSETS, LESSONS
from tutor.processes.pool import use_one_thread


@dataclass(frozen=True)
class Stored:
    """An argument that the called process loads for itself."""

    path: Path

    def load(self) -> Any:
        return pickle.loads(self.path.read_bytes())


def call_apart(
    function: str,
    arguments: Mapping[str, object],
    models: Mapping[str, Path],
    result: Path,
    *,
    only_reading: Sequence[Path] | None = None,
    root: Path = REPOSITORY,
) -> None:
    """Call `module:function`, and write what it returns to `result`: bytes as they are, the rest pickled.

    With `only_reading`, the call fails if it opens any other corpus, lesson or shipped file.
    """
    use_one_thread()
    with tempfile.TemporaryDirectory() as folder:
        # ONNX Runtime opens its files unseen by Python, so an empty one hides each shipped network.
        hidden = [] if only_reading is None else ASSETS.glob("*/*.onnx")
        for name in [*(path.relative_to(ASSETS).as_posix() for path in hidden), *models]:
            Path(folder, name).parent.mkdir(exist_ok=True)
            shutil.copyfile(models.get(name, os.devnull), Path(folder, name))
        search = os.pathsep.join(map(str, (root, REPOSITORY)))
        status = subprocess.run(
            [sys.executable, "-uPc", "from lab.apart import answer; answer()"],
            input=pickle.dumps((function, dict(arguments), result, only_reading)),
            env=os.environ | {"PITCHLINE_MODELS": folder, "PYTHONPATH": search, "PYTHONHASHSEED": "0"},
        ).returncode
    if status:
        raise SystemExit(f"{function} failed, with status {status}.")


def answer() -> None:
    """The other end of `call_apart`."""
    function, arguments, result, only_reading = pickle.load(sys.stdin.buffer)
    if only_reading is not None:
        _refuse_other_files(only_reading)
    loaded = {name: each.load() if isinstance(each, Stored) else each for name, each in arguments.items()}
    value = resolve_name(function)(**loaded)
    write_atomically(result, value if isinstance(value, bytes) else pickle.dumps(value))


def _refuse_other_files(allowed: Sequence[Path]) -> None:
    def check(event: str, details: tuple) -> None:
        if event == "open" and not isinstance(details[0], int):
            path = Path(os.fsdecode(details[0])).absolute()
            if any(map(path.is_relative_to, (ASSETS, LESSONS, SPEECH))) and not any(
                map(path.is_relative_to, allowed)
            ):
                raise RuntimeError(f"The step opens {path}. Name it among its `reads` or its `models`.")

    sys.addaudithook(check)
