"""The small network that turns the encoder's frames into phone states."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import nn

from lab.train.graphs import Graph
from tutor.english.hearing.acoustics import SILENCE

EMBEDDING, WIDTH, CLASSES = 1536, 224, SILENCE + 1
UNLABELLED = -100
CROP, BATCH = 64, 24
LEAST_STEPS = 150  # on a small budget, fewer would leave a network that aligns nothing

Example = tuple[np.ndarray, np.ndarray]  # the embedding every 20 ms, the state every 10 ms


class PhoneNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.entry = nn.Linear(EMBEDDING, WIDTH)
        self.blocks = nn.ModuleList(nn.Conv1d(WIDTH, WIDTH, 3, padding=d, dilation=d) for d in (1, 2, 1))
        self.exit = nn.Linear(WIDTH, 2 * CLASSES)
        self.dropout = nn.Dropout1d(0.15)

    def forward(self, embedding: torch.Tensor) -> torch.Tensor:
        x = nn.functional.gelu(self.entry(embedding)).transpose(1, 2)
        for block in self.blocks:
            x = x + nn.functional.gelu(block(self.dropout(x)))
        return self.exit(x.transpose(1, 2)).reshape(len(embedding), -1, CLASSES)


def trained(examples: Sequence[Example], epochs: float) -> bytes:
    """On random crops."""
    torch.manual_seed(0)
    frames = torch.from_numpy(
        np.concatenate([embedding[: len(states) // 2] for embedding, states in examples])
    )
    labels = torch.from_numpy(
        np.concatenate([states[: len(states) // 2 * 2] for _, states in examples])
    ).view(-1, 2)
    mean, deviation = frames[::20].float().mean(0), frames[::20].float().std(0)
    frames = frames.sub_(mean.half()).div_(deviation.half()).bfloat16()
    network, steps = PhoneNetwork(), max(LEAST_STEPS, int(epochs * len(frames) / CROP / BATCH))
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.2, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 3e-3, total_steps=steps, pct_start=0.1)
    for step in range(steps):
        crops = torch.randint(len(frames) - CROP, (BATCH, 1)) + torch.arange(CROP)
        with torch.autocast("cpu", torch.bfloat16):
            logits = network(frames[crops])
        loss = nn.functional.cross_entropy(
            logits.float().flatten(0, 1), labels[crops].flatten(), label_smoothing=0.03
        )
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
        if step % 200 == 0:
            print(f"step {step} of {steps}: loss {loss.item():.2f}", flush=True)
    return _exported(network, mean.numpy(), deviation.numpy())


def _exported(network: PhoneNetwork, mean: np.ndarray, deviation: np.ndarray) -> bytes:
    weights = {name: value.numpy() for name, value in network.state_dict().items()}
    graph = Graph()

    def linear(source: str, name: str) -> str:
        return graph.op(
            "Add",
            graph.op("MatMul", source, graph.half(weights[f"{name}.weight"].T)),
            weights[f"{name}.bias"],
        )

    x = graph.op("Div", graph.op("Sub", "embedding", mean), deviation)
    x = graph.op("Transpose", graph.op("Gelu", linear(x, "entry")), perm=[0, 2, 1])
    for place, block in enumerate(network.blocks):
        kernel, bias = graph.half(weights[f"blocks.{place}.weight"]), weights[f"blocks.{place}.bias"]
        change = graph.op("Conv", x, kernel, bias, pads=block.padding * 2, dilations=block.dilation)
        x = graph.op("Add", x, graph.op("Gelu", change))
    x = graph.op(
        "Reshape", linear(graph.op("Transpose", x, perm=[0, 2, 1]), "exit"), np.array([1, -1, CLASSES])
    )
    return graph.exported("phones", "embedding", EMBEDDING, graph.op("LogSoftmax", x))
