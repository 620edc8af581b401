"""Loading the bundled networks."""

from functools import cache
from typing import TYPE_CHECKING

from tutor.files.paths import ASSETS

if TYPE_CHECKING:
    from onnxruntime import InferenceSession


@cache
def bundled_network(name: str) -> "InferenceSession":
    """The network at `assets/<name>`, on one thread: for models this small, more threads only cost CPU."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # no two takes are of one length, so a plan only holds memory
    return onnxruntime.InferenceSession(str(ASSETS / name), options, providers=["CPUExecutionProvider"])
