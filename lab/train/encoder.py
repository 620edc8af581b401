"""Cut the encoder out of Whisper base, at four bits a weight, in two parts: Mandarin needs only the lower."""

from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from lab.train.graphs import CONTRIB, Graph
from tutor.audio.samples import RATE

WIDTH, HEADS = 512, 8
BINS, BANDS = 201, 80
BLOCK = 64  # weights that share a scale
FLOOR = 1e-6  # of band power, where loud speech has about 1: quiet rooms all look the same under it


def mel_filters() -> np.ndarray:
    """Slaney's filters, which Whisper was trained on; shape (bins, bands)."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    hertz = np.linspace(0, RATE / 2, BINS)
    triangles = [np.interp(hertz, edges[band : band + 3], [0, 1, 0]) for band in range(BANDS)]
    return (np.transpose(triangles) * 2 / (edges[2:] - edges[:-2])).astype(np.float32)


def four_bit(graph: Graph, source: str, weights: np.ndarray) -> str:
    """`source @ weights.T`, each block with the scale that loses least."""
    blocks = weights.reshape(len(weights), -1, BLOCK)
    peaks = np.take_along_axis(blocks, np.abs(blocks).argmax(axis=2)[..., None], axis=2)
    tried = np.array([-peaks / divisor + 1e-12 for divisor in (7, 7.5, 8, 8.5, 9, 9.5)], dtype=np.float16)
    tried[tried == 0] = 1e-6
    errors = [np.square(np.clip(np.round(blocks / s), -8, 7) * s - blocks).sum(axis=2) for s in tried]
    scales = np.take_along_axis(tried, np.argmin(errors, axis=0)[None, ..., None], axis=0)[0]
    codes = (np.clip(np.round(blocks / scales), -8, 7) + 8).astype(np.uint8)
    packed = codes[..., ::2] | codes[..., 1::2] << 4
    shape = {"N": weights.shape[0], "K": weights.shape[1], "bits": 4, "block_size": BLOCK}
    return graph.op(
        "MatMulNBits", source, packed, graph.half(scales.ravel()), domain=CONTRIB, accuracy_level=4, **shape
    )


def _weights(whisper: Path) -> dict[str, np.ndarray]:
    return {name.removeprefix("model.encoder."): value for name, value in load_file(whisper).items()}


def _two_layers(graph: Graph, x: str, weights: dict[str, np.ndarray], first: int) -> str:
    def linear(source: str, name: str) -> str:
        product = four_bit(graph, source, weights[f"{name}.weight"])
        return graph.op("Add", product, weights[f"{name}.bias"]) if f"{name}.bias" in weights else product

    def normed(source: str, name: str) -> str:
        return graph.op("LayerNormalization", source, weights[f"{name}.weight"], weights[f"{name}.bias"])

    for name in (f"layers.{first}", f"layers.{first + 1}"):
        y = normed(x, f"{name}.self_attn_layer_norm")
        projections = [linear(y, f"{name}.self_attn.{part}_proj") for part in "qkv"]
        y = graph.op("MultiHeadAttention", *projections, domain=CONTRIB, num_heads=HEADS)
        x = graph.op("Add", x, linear(y, f"{name}.self_attn.out_proj"))
        y = graph.op("Gelu", linear(normed(x, f"{name}.final_layer_norm"), f"{name}.fc1"))
        x = graph.op("Add", x, linear(y, f"{name}.fc2"))
    return x


def lower_part(whisper: Path) -> bytes:
    """From power spectra to the second and fourth layers, side by side."""
    graph, weights = Graph(), _weights(whisper)
    bands = graph.op("Add", graph.op("MatMul", "power", mel_filters()), np.float32(FLOOR))
    x = graph.op("Add", graph.op("Mul", graph.op("Log", bands), np.float32(0.25 / np.log(10))), np.float32(1))
    x = graph.op("Transpose", x, perm=[0, 2, 1])
    for name, stride in (("conv1", 1), ("conv2", 2)):
        kernel = graph.half(weights[f"{name}.weight"])
        x = graph.op(
            "Gelu", graph.op("Conv", x, kernel, weights[f"{name}.bias"], pads=[1, 1], strides=[stride])
        )
    x = graph.op("Transpose", x, perm=[0, 2, 1])

    frames = graph.op("Squeeze", graph.op("Shape", x, start=1, end=2))
    places = graph.op("Cast", graph.op("Range", np.int64(0), frames, np.int64(1)), to=1)
    rates = (10_000 ** -np.linspace(0, 1, WIDTH // 2)).astype(np.float32)
    angles = graph.op("Mul", graph.op("Unsqueeze", places, np.array([1])), rates)
    x = graph.op("Add", x, graph.op("Concat", graph.op("Sin", angles), graph.op("Cos", angles), axis=1))

    second = _two_layers(graph, x, weights, 0)
    fourth = _two_layers(graph, second, weights, 2)
    return graph.exported("encoder", "power", BINS, graph.op("Concat", second, fourth, axis=2))


def upper_part(whisper: Path) -> bytes:
    """From the lower part's layers to those and the sixth, each normalised."""
    graph = Graph()
    layers = [
        graph.op("Slice", "layers", np.array([start]), np.array([start + WIDTH]), np.array([2]))
        for start in (0, WIDTH)
    ]
    layers.append(_two_layers(graph, layers[-1], _weights(whisper), 4))
    normed = [graph.op("LayerNormalization", layer, np.ones(WIDTH, dtype=np.float32)) for layer in layers]
    return graph.exported("upper_layers", "layers", 2 * WIDTH, graph.op("Concat", *normed, axis=2))
