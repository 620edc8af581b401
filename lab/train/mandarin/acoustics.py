"""Train the acoustic network: sounds, pitch, voicing, loudness and the speaker's register, through noise.

It never sees a tone label, so it cannot learn which tone a word usually has.
"""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from lab.corpora.zh_natives import teaches
from lab.train.mandarin import scenes
from lab.train.mandarin.clips import Clip, for_training, registers
from lab.train.mandarin.drawn_out import drawn_out
from lab.train.mandarin.export import exported
from lab.train.mandarin.flat_start import UNKNOWN
from tutor.mandarin.hearing.aligner import Path
from tutor.mandarin.hearing.phones import SILENCE, STATES
from tutor.mandarin.hearing.spectra import MELS, PITCH_BINS, PITCH_STEP, network_input, power_spectra

WIDTH = 256
DILATIONS = (1, 1, 2, 4, 1, 2, 4, 8, 2, 1)
GAP = 2 * max(DILATIONS)  # 10 ms frames between the takes of a batch, so that none sees another
BINS = len(PITCH_BINS)
BATCH_FRAMES = 8192
OUTPUTS = ["states", "pitch", "voicing", "loudness", "register"]


class Block(nn.Module):
    def __init__(self, dilation: int) -> None:
        super().__init__()
        self.dilation = dilation
        self.norm = nn.LayerNorm(WIDTH)
        self.wide = nn.Linear(3 * WIDTH, WIDTH)
        self.out = nn.Linear(WIDTH, WIDTH)
        nn.init.zeros_(self.out.weight)

    def forward(self, hidden: torch.Tensor, inside: torch.Tensor | float) -> torch.Tensor:
        # A convolution written as a matrix product, which is several times faster in bfloat16.
        reach = self.dilation
        seen = self.norm(hidden) * inside
        longer = functional.pad(seen, (0, 0, reach, reach))
        return hidden + self.out(
            self.wide(torch.cat([longer[: -2 * reach], seen, longer[2 * reach :]], 1)).relu()
        )


class Acoustics(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.spectrum = nn.Linear(2 * MELS, WIDTH)
        self.periodicity = nn.Linear(4 * BINS, WIDTH)
        self.blocks = nn.ModuleList(Block(dilation) for dilation in DILATIONS)
        self.whole_take = nn.Linear(WIDTH, WIDTH)
        self.norm = nn.LayerNorm(WIDTH)
        self.states = nn.Linear(WIDTH, len(STATES))
        self.pitch = nn.Linear(WIDTH, 2 * BINS)
        self.scalars = nn.Linear(WIDTH, 10)

    def forward(self, frames: torch.Tensor, takes: torch.Tensor | None = None) -> tuple[torch.Tensor, ...]:
        """`takes`, of shape (takes, frames / 2), marks each take's frames when there are several."""
        inside = 1.0 if takes is None else takes.sum(0)[:, None]
        hidden = self.spectrum(frames[:, :MELS].reshape(-1, 2 * MELS))
        hidden = hidden + self.periodicity(frames[:, MELS:].reshape(-1, 4 * BINS))
        for depth, block in enumerate(self.blocks):
            hidden = block(hidden, inside)
            if depth == 2:
                summary = self.whole_take(
                    hidden.mean(0, True) if takes is None else takes @ hidden / takes.sum(1, True)
                )
                hidden = hidden + (summary.tanh() if takes is None else takes.T @ summary.tanh())
        hidden = self.norm(hidden)
        scalars = self.scalars(hidden).reshape(-1, 5)
        # The trunk picks the voice and the octave; the periodicity maps give the exact place.
        sharp = (3 + scalars[:, 3:4]) * frames[:, MELS:-BINS] + (3 + scalars[:, 4:5]) * frames[:, -BINS:]
        pitch = self.pitch(hidden).reshape(-1, BINS) + sharp
        scalars = scalars.float()
        return self.states(hidden), pitch, scalars[:, 0], scalars[:, 1] * 20 - 30, scalars[:, 2] * 6 + 9


@dataclass(frozen=True)
class Source:
    """A clean clip, with what the network should hear in it."""

    clip: Clip
    states: np.ndarray
    register: float  # NaN where it is not to be learned
    weight: float

    @cached_property
    def loudness(self) -> np.ndarray:
        power = power_spectra(self.clip.samples)[: len(self.clip.pitch), 3:].sum(axis=1)
        return 10 * np.log10(power / power.max() + 1e-5)


def sources(corpus: list[Clip], paths: dict[str, Path], rng: np.random.Generator) -> list[Source]:
    register_of, counts = registers(corpus), Counter(clip.speaker for clip in corpus)
    found = []
    for clip in corpus:
        path, register, count = paths.get(clip.name), register_of[clip.speaker], counts[clip.speaker]
        states = path.state if path else np.full(len(clip.pitch) // 2, UNKNOWN)
        # Three speakers hold most of the clips; many voices matter more than many words.
        taught = register if count < 100 or rng.random() < 0.2 else np.nan
        found.append(Source(clip, states, taught, min(1, 700 / count)))
        if path and np.isfinite(register):
            for _ in range(6 if clip.corpus == "zh-sentences" else int(rng.random() < 700 / count)):
                if made := drawn_out(clip, path, register, rng):
                    found.append(Source(*made, 0.45))
    return found


def batches(corpus: list[Source], rng: np.random.Generator) -> Iterator[tuple[torch.Tensor, ...]]:
    chance = np.array([each.weight for each in corpus])
    while True:
        frames = np.zeros((BATCH_FRAMES, MELS + 2 * BINS), np.float32)
        targets = np.full((BATCH_FRAMES, 4), np.nan, np.float32)
        labels = np.full(BATCH_FRAMES // 2, UNKNOWN)
        spans, at = [], 0
        for index in rng.choice(len(corpus), 200, p=chance / chance.sum()):
            each, quiet = corpus[index], rng.random() < 0.05
            clip = each.clip
            scene = None if quiet else scenes.staged(clip.samples, rng)
            heard = network_input(scenes.no_speech(rng) if quiet else scene.power)[: BATCH_FRAMES - at]
            end = at + len(heard)
            frames[at:end] = heard
            targets[at:end, 1:3] = 0, -50
            labels[at // 2 : end // 2] = SILENCE
            if scene:
                source, clean = scene.source[: len(heard)], np.arange(len(clip.pitch))
                voicing = np.interp(source, clean, clip.voicing, 0, 0)
                targets[at:end, 0] = np.interp(source, clean, clip.pitch, np.nan, np.nan) + scene.shift
                targets[at:end, 1] = voicing
                targets[at:end, 2] = np.interp(source, clean, each.loudness, -50, -50)
                targets[at:end, 3] = np.where(voicing > 0.5, each.register + scene.shift, np.nan)
                known = np.pad(each.states, 1)
                labels[at // 2 : end // 2] = known.take(
                    np.round(source[::2] / 2).astype(int) + 1, mode="clip"
                )
            spans.append((at // 2, end // 2))
            at = end + GAP
            if at > BATCH_FRAMES - 40:
                break
        takes = torch.zeros(len(spans), BATCH_FRAMES // 2, dtype=torch.bfloat16)
        for row, (start, end) in enumerate(spans):
            takes[row, start:end] = 1
        yield torch.from_numpy(frames).bfloat16(), takes, torch.from_numpy(labels), torch.from_numpy(targets)


def losses(outputs: tuple[torch.Tensor, ...], labels: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    states, pitch, voicing, loudness, register = outputs
    has = targets.isfinite()
    true_pitch = targets[has[:, 0], :1]
    bump = (
        -0.5
        * ((torch.from_numpy(PITCH_BINS).float() - true_pitch) / (0.8 * PITCH_STEP)).square().clamp(max=60)
    ).softmax(1)
    pitch_loss = functional.cross_entropy(pitch[has[:, 0]].float(), bump, reduction="none")
    return torch.stack(
        [
            functional.cross_entropy(states.float(), labels, label_smoothing=0.05),
            (pitch_loss * targets[has[:, 0], 1].square()).mean(),
            functional.binary_cross_entropy_with_logits(voicing[has[:, 1]], targets[has[:, 1], 1]),
            functional.l1_loss(loudness[has[:, 2]], targets[has[:, 2], 2]) / 10,
            (register[has[:, 3]] - targets[has[:, 3], 3]).abs().sum() / (has[:, 3].sum() + 1) / 10,
        ]
    )


def train(network: Acoustics, corpus: list[Clip], paths: dict[str, Path], steps: int) -> None:
    rng = np.random.default_rng(0)
    matrices = [weight for weight in network.blocks.parameters() if weight.ndim == 2]
    others = [weight for weight in network.parameters() if not any(weight is matrix for matrix in matrices)]
    optimisers = [
        torch.optim.Muon(matrices, 3e-3, weight_decay=0.1, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, 3e-3, (0.9, 0.98), weight_decay=0.05, fused=True),
    ]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / 60, 1, (steps - step) / (0.7 * steps))
        )
        for optimiser in optimisers
    ]
    recent = []
    for step, (frames, takes, labels, targets) in zip(
        range(1, steps + 1), batches(sources(corpus, paths, rng), rng), strict=False
    ):
        with torch.autocast("cpu", torch.bfloat16):
            outputs = network(frames, takes)
        parts = losses(outputs, labels, targets)
        network.zero_grad()
        parts.sum().backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            schedule.step()
        recent.append(parts.detach())
        if step % 100 == 0:
            print(
                step,
                f"{time.process_time():.0f} s",
                torch.stack(recent[-100:]).mean(0).numpy().round(3),
                flush=True,
            )


def trained(clips: list[Clip], paths: dict[str, Path], steps: int) -> bytes:
    torch.manual_seed(0)
    network = Acoustics()
    train(network, [clip for clip in for_training(clips) if teaches(clip.speaker)], paths, steps)
    return exported(network, torch.zeros(100, MELS + 2 * BINS), OUTPUTS)
