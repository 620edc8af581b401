"""Writing ONNX graphs one operator at a time."""

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

CONTRIB = "com.microsoft"


class Graph:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def op(self, kind: str, *inputs: str | np.ndarray, domain: str = "", **attributes: object) -> str:
        """Add an operator, with arrays among its inputs as constants, and name its output."""
        names = [item if isinstance(item, str) else self._constant(item) for item in inputs]
        output = f"v{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, names, [output], domain=domain, **attributes))
        return output

    def half(self, weights: np.ndarray) -> str:
        """Weights stored in 16 bits and used in 32."""
        return self.op("Cast", weights.astype(np.float16), to=TensorProto.FLOAT)

    def _constant(self, array: np.ndarray) -> str:
        self.constants.append(numpy_helper.from_array(np.asarray(array), f"c{len(self.constants)}"))
        return self.constants[-1].name

    def exported(self, name: str, source: str, width: int, output: str) -> bytes:
        """The graph from `source`, of shape (1, frames, width), to `output`."""
        graph = helper.make_graph(
            self.nodes,
            name,
            [helper.make_tensor_value_info(source, TensorProto.FLOAT, [1, "frames", width])],
            [helper.make_tensor_value_info(output, TensorProto.FLOAT, None)],
            self.constants,
        )
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid(CONTRIB, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString()
