"""Cuts Kokoro's graph in three, so that durations and pitch can be ours, and picks the voices that ship.

python -m lab.train.synthesiser FOLDER

FOLDER is `voices/` of onnx-community/Kokoro-82M-v1.0-ONNX or of its makers' npm package, kokoro-js.
The three graphs hold no weights: they point into the published file, which users download unchanged.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnx
from huggingface_hub import hf_hub_download
from onnx import TensorProto, helper

from lab.kokoro import published_model
from tutor.english.speaking.voices import VOICES as ENGLISH_VOICES
from tutor.files.paths import ASSETS
from tutor.mandarin.speaking.speakers import SPEAKERS
from tutor.speech.synthesiser import FOLDER
from tutor.speech.synthesiser_file import MODEL_NAME, REPOSITORY

LENGTHS = np.unique(np.geomspace(4, 509, 28).round().astype(int))
_LARGEST_INLINE = 256  # bytes: shapes and scales, which the runtime must see while it loads

TENSORS = {
    "input_ids": "symbols",
    "style": "style",
    "speed": "speed",
    "/encoder/text_encoder/Transpose_2_output_0": "sounds",
    "/encoder/Clip_output_0": "frames",
    "/encoder/F0_proj/Conv_output_0": "hertz",
    "/encoder/N_proj/Conv_output_0": "energy",
    "/decoder/decoder/decode.3/Div_4_output_0": "shapes",
    "waveform": "waveform",
}
GRAPHS = {
    "score": (("symbols", "style", "speed"), ("frames", "hertz", "energy", "sounds")),
    "shapes": (("sounds", "frames", "hertz", "energy", "style"), ("shapes",)),
    "sound": (("shapes", "hertz", "style"), ("waveform",)),
}


def in_floats(nodes: list[onnx.NodeProto]) -> Iterator[onnx.NodeProto]:
    """The waveform generator's convolutions in floats, which are faster than in integers, and cleaner."""
    makers = {name: node for node in nodes for name in node.output}
    replaced = {}
    for node in nodes:
        if node.op_type != "Mul" or (cast := makers.get(node.input[0])) is None or cast.op_type != "Cast":
            continue
        summed = makers.get(cast.input[0])
        conv = makers.get(summed.input[0]) if summed is not None and summed.op_type == "Add" else summed
        if conv is None or conv.op_type != "ConvInteger" or "/generator/" not in conv.output[0]:
            continue
        bias = summed.input[1:2] if summed is not conv else []
        for _ in range(4):  # back through Reshape, Cast, Floor and Div
            bias = [makers[name].input[0] for name in bias]
        name, scale = node.output[0], makers[node.input[1]].input[1]
        floats = helper.make_node("Conv", [makers[conv.input[0]].input[0], f"{name}.w", *bias], [name])
        floats.attribute.extend(conv.attribute)
        replaced[name] = [
            helper.make_node("Cast", [conv.input[1]], [f"{name}.q"], to=TensorProto.FLOAT),
            helper.make_node("Cast", [conv.input[3]], [f"{name}.z"], to=TensorProto.FLOAT),
            helper.make_node("Sub", [f"{name}.q", f"{name}.z"], [f"{name}.d"]),
            helper.make_node("Mul", [f"{name}.d", scale], [f"{name}.w"]),
            floats,
        ]
    for node in nodes:
        yield from replaced.get(node.output[0], [node])


def pointing_into(tensor: TensorProto, published: bytes) -> TensorProto:
    if len(tensor.raw_data) <= _LARGEST_INLINE:
        return tensor
    pointer = TensorProto(
        name=tensor.name, dims=tensor.dims, data_type=tensor.data_type, data_location=TensorProto.EXTERNAL
    )
    place = {
        "location": MODEL_NAME,
        "offset": published.index(tensor.raw_data),
        "length": len(tensor.raw_data),
    }
    for key, value in place.items():
        pointer.external_data.add(key=key, value=str(value))
    return pointer


def part_of(model: onnx.ModelProto, inputs: tuple[str, ...], outputs: tuple[str, ...]) -> onnx.ModelProto:
    """The nodes between some tensors, with short names."""
    theirs = {ours: name for name, ours in TENSORS.items()}
    given, needed, nodes = {theirs[name] for name in inputs}, {theirs[name] for name in outputs}, []
    for node in reversed(list(in_floats(list(model.graph.node)))):
        if (needed - given).intersection(node.output):
            needed.update(node.input)
            nodes.insert(0, onnx.NodeProto.FromString(node.SerializeToString()))
    constants = [
        TensorProto.FromString(each.SerializeToString())
        for each in model.graph.initializer
        if each.name in needed
    ]
    names = {"": "", **TENSORS}

    def short(name: str) -> str:
        return names.setdefault(name, f"t{len(names)}")

    for node in nodes:
        node.name, node.input[:], node.output[:] = "", map(short, node.input), map(short, node.output)
    for constant in constants:
        constant.name = short(constant.name)

    def declared(name: str) -> onnx.ValueInfoProto:
        kind = TensorProto.INT64 if name == "symbols" else TensorProto.FLOAT
        return helper.make_tensor_value_info(name, kind, None)

    graph = helper.make_graph(nodes, "kokoro", [*map(declared, inputs)], [*map(declared, outputs)], constants)
    used = [each for each in model.opset_import if each.domain in ("", "com.microsoft")]
    return helper.make_model(graph, opset_imports=used, ir_version=model.ir_version)


def write_graphs(folder: Path) -> None:
    published = published_model().read_bytes()
    model = onnx.load_from_string(published)
    pointers = [pointing_into(each, published) for each in model.graph.initializer]
    graph = helper.make_graph(model.graph.node, "", [], [], pointers)
    model.graph.CopyFrom(graph)
    for name, (inputs, outputs) in GRAPHS.items():
        (folder / f"{name}.onnx").write_bytes(part_of(model, inputs, outputs).SerializeToString())


def write_voices(folder: Path, voices: Path) -> None:
    """A voice is a style vector for each length of text. A few lengths are kept, at half precision."""
    vocabulary = json.loads(Path(hf_hub_download(REPOSITORY, "tokenizer.json")).read_bytes())["model"][
        "vocab"
    ]
    styles = {
        name: np.fromfile(voices / f"{name}.bin", np.float32).reshape(-1, 256)[LENGTHS].astype(np.float16)
        for name in (voice.name for voice in (*ENGLISH_VOICES, *SPEAKERS))
    }
    np.savez_compressed(
        folder / "voices.npz",
        lengths=LENGTHS,
        symbols=np.array(list(vocabulary)),
        numbers=np.array(list(vocabulary.values())),
        **styles,
    )


if __name__ == "__main__":
    (ASSETS / FOLDER).mkdir(exist_ok=True)
    write_graphs(ASSETS / FOLDER)
    write_voices(ASSETS / FOLDER, Path(sys.argv[1]))
