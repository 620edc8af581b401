"""Steps of training, each of which runs only if nothing in the cache was made in the same way."""

import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lab.apart import Stored, call_apart
from lab.keys import key
from lab.paths import CACHE, REPOSITORY

Models = Mapping[str, "Step | Path"]  # by their names in assets/


@dataclass(frozen=True, eq=False)
class Step:
    """A call whose result is kept. It can open no model, corpus or shipped file but those named here."""

    name: str
    function: str  # `module:function`, so that planning imports nothing
    arguments: Mapping[str, object] = field(default_factory=dict)  # a step stands for its result
    models: Models = field(default_factory=dict)  # what the product uses during the call
    reads: Sequence[Path] = ()


class Workshop:
    """One run. A step's key holds its inputs' content, so an input remade the same reruns nothing."""

    def __init__(self, folder: Path = CACHE / "steps", root: Path = REPOSITORY) -> None:
        self._folder, self._root = folder, root
        self._results: dict[Step, Path] = {}
        self.ran: list[str] = []

    def file(self, step: Step | Path) -> Path:
        """Where the result is, once the step and all that it needs are up to date."""
        if isinstance(step, Path):
            return step
        if step not in self._results:
            self._results[step] = self._made(step)
        return self._results[step]

    def files(self, models: Models) -> dict[str, Path]:
        return {name: self.file(step) for name, step in models.items()}

    def call(self, function: str, models: Models, **arguments: object) -> Any:
        """Like a step, but made afresh each time, and free to read anything: for measuring."""
        with tempfile.TemporaryDirectory() as folder:
            result = Path(folder, "result")
            call_apart(function, self._stored(arguments), self.files(models), result, root=self._root)
            return Stored(result).load()

    def _stored(self, arguments: Mapping[str, object]) -> dict[str, object]:
        return {
            name: Stored(self.file(each)) if isinstance(each, Step) else each
            for name, each in arguments.items()
        }

    def _made(self, step: Step) -> Path:
        arguments, models = self._stored(step.arguments), self.files(step.models)
        given = {name: each.path if isinstance(each, Stored) else each for name, each in arguments.items()}
        inputs = [step.function, given, models, step.reads]
        result = self._folder / f"{step.name}-{key(step.function.partition(':')[0], inputs, self._root)}"
        if result.is_file():
            print(f"{step.name}: up to date", flush=True)
            return result
        print(f"{step.name}: running", flush=True)
        start = time.monotonic()
        call_apart(step.function, arguments, models, result, only_reading=step.reads, root=self._root)
        print(f"{step.name}: made in {time.monotonic() - start:.0f} s", flush=True)
        self.ran.append(step.name)
        return result
