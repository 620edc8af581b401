"""The files that the lab makes: networks, tables and calibrations."""

import os
import zlib
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
import numpy as np

from tutor.files.paths import ASSETS

if TYPE_CHECKING:
    from onnxruntime import InferenceSession


def model_file(name: str) -> Path:
    """`assets/<name>`, unless the folder in PITCHLINE_MODELS has it: that is how the lab tries a model."""
    trial = os.environ.get("PITCHLINE_MODELS")
    return Path(trial, name) if trial and Path(trial, name).is_file() else ASSETS / name


@cache
def fingerprint(*names: str) -> str:
    """Changes when any of these files does."""
    checksum = 0
    for name in names:
        with model_file(name).open("rb") as file:
            while block := file.read(1 << 20):
                checksum = zlib.crc32(block, checksum)
    return f"{checksum:08x}"


def read_calibration[T](name: str, kind: type[T]) -> T:
    return msgspec.toml.decode(model_file(name).read_bytes(), type=kind)


@cache
def read_arrays(path: Path) -> dict[str, np.ndarray]:
    with np.load(path) as file:
        return dict(file)


def open_network(path: Path, *, threads: int, weights: Path | None = None) -> InferenceSession:
    """`threads` of 0 uses every core.

    `weights` is the folder of the file that a graph without weights of its own points into.
    """
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.enable_mem_pattern = False  # no two inputs are of one length, so a plan only holds memory
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    if weights:
        options.add_session_config_entry("session.model_external_initializers_file_folder_path", str(weights))
    graph = path.read_bytes() if weights else str(path)
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


@cache
def bundled_network(name: str) -> InferenceSession:
    """On one thread: for models this small, more threads only cost CPU."""
    return open_network(model_file(name), threads=1)
