"""A trained network as the product reads it."""

import tempfile
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic


def exported(network: torch.nn.Module, example: torch.Tensor, outputs: list[str]) -> bytes:
    """As ONNX with 8-bit weights. The first axis of the input and of each output may have any length."""
    with tempfile.TemporaryDirectory() as folder:
        full, small = Path(folder, "full.onnx"), Path(folder, "small.onnx")
        axes = {key: {0: f"{key}_length"} for key in ["input", *outputs]}
        torch.onnx.export(
            network.cpu().eval(),
            (example,),
            full,
            input_names=["input"],
            output_names=outputs,
            dynamic_axes=axes,
            dynamo=False,
        )
        # Seven bits of range: processors without VNNI overflow on the full eight.
        quantize_dynamic(
            full,
            small,
            op_types_to_quantize=["MatMul"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )
        return small.read_bytes()
