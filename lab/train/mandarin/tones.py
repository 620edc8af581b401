"""Train the tone network on the contours that the acoustic network hears."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import nn

from lab.corpora.zh_natives import Split
from lab.train.mandarin.examples import Examples, Heard
from lab.train.mandarin.export import exported
from lab.train.mandarin.learners import one_epoch, prompts
from lab.train.mandarin.pieces import DEVICE, descend, on_device, taught
from tutor.mandarin.hearing.contours import CLASSES, CONTEXT, tone_input

WIDTH = 128
DEPTH = 3
BATCH = 1024
# Some volunteers speak with a dialect's tones. One who agrees with the network less than this is dropped.
LEAST_AGREEMENT = 0.66


class Member(nn.Module):
    """Reads each syllable alone, then lets it look at its neighbours, one step further in each layer.

    The neighbours' prompted tones come in last, so that a syllable's own cannot come back to it.
    """

    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.first = nn.Sequential(
            nn.Linear(inputs - CONTEXT, 2 * WIDTH), nn.ReLU(), nn.Linear(2 * WIDTH, WIDTH)
        )
        self.norms = nn.ModuleList(nn.LayerNorm(WIDTH) for _ in range(DEPTH + 1))
        self.blocks = nn.ModuleList(
            nn.Sequential(nn.Linear(3 * WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH))
            for _ in range(DEPTH)
        )
        self.context = nn.Sequential(nn.Linear(WIDTH + CONTEXT, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH))
        self.last = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, CLASSES))

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        return self.in_context(self.first(features[:, :-CONTEXT]), features)

    def in_context(self, hidden: torch.Tensor, features: torch.Tensor) -> torch.Tensor:
        for norm, block in zip(self.norms[:-1], self.blocks, strict=True):
            seen = norm(hidden)
            before, after = seen.roll(1, 0) * features[:, :1], seen.roll(-1, 0) * features[:, 1:2]
            hidden = hidden + block(torch.cat([before, seen, after], 1))
        hidden = hidden + self.context(torch.cat([self.norms[-1](hidden), features[:, -CONTEXT:]], 1))
        return self.last(hidden)


class Ensemble(nn.ModuleList):
    def forward(self, features: torch.Tensor) -> torch.Tensor:
        return sum(member(features).log_softmax(1) for member in self) / len(self)


def features_of(takes: Examples, rng: np.random.Generator) -> torch.Tensor:
    """As heard with profiles from empty to settled, and now and then somebody else's."""
    count, take = len(takes), takes.take
    certainty = rng.uniform(0.15, 0.9, count) * (rng.random(count) > 0.3)
    register = rng.normal(0, 2.4 - 1.7 * certainty) + rng.normal(0, 9, count) * (rng.random(count) < 0.03)
    # For a stranger, the acoustic network's guess at the register is looser, and follows the take's pitch.
    level = (np.bincount(take, takes.contours.level) / np.bincount(take))[take]
    timbre = takes.timbre + rng.uniform(0, 0.9, count)[take] * (level - takes.timbre)
    timbre += rng.normal(0, 2.6, count)[take]
    prompted = prompts(takes, 0.35, rng)
    return on_device(tone_input(takes.contours, prompted, register[take], certainty[take], timbre))


def log_priors(takes: Examples) -> np.ndarray:
    """How common each tone is on each kind of syllable.

    Added in training and left off in use, so that no tone is doubted for being rare on a sound, or
    before a third tone, where a learner may well forget the sandhi.
    """
    connected = takes.take_size > 1
    before_third = np.roll(takes.allowed[:, 3] & ~takes.starts_take, -1) & (takes.seconds[:, 2] < 0.3)
    traits = np.column_stack([takes.sounds, connected, before_third])
    kind = traits @ (1 << np.arange(traits.shape[1]))
    sure = takes.allowed * (takes.allowed.sum(axis=1, keepdims=True) == 1)
    counts = np.column_stack([np.bincount(kind, column) for column in sure.T]) + 20
    offsets = np.log(counts / counts[:, 1:5].mean(axis=1, keepdims=True))[kind]
    offsets[:, 0] = 0
    offsets[:, 5] = np.maximum(offsets[:, 5] + 1, -2) * connected
    return offsets.astype(np.float32)


def loss_of(logits: torch.Tensor, allowed: torch.Tensor) -> torch.Tensor:
    """The small floor lets a network disown a mislabelled syllable."""
    return -((logits.softmax(-1) * allowed).sum(-1) + 2e-3).log().mean()


def _recognised(ensemble: Ensemble, examples: Examples, certainty: float) -> np.ndarray:
    zeros = np.zeros(len(examples))
    prompted = prompts(examples, 0.2, np.random.default_rng(0))
    features = on_device(tone_input(examples.contours, prompted, zeros, zeros + certainty, examples.timbre))
    with torch.no_grad():
        return examples.allowed[np.arange(len(examples)), ensemble(features).argmax(1).cpu().numpy()]


def standard_speakers(ensemble: Ensemble, examples: Examples) -> Examples:
    _, speaker = np.unique(examples.speaker, return_inverse=True)
    quiet = (examples.hardship == 0) & ~examples.remade
    hits = np.bincount(speaker, _recognised(ensemble, examples, 0.8) * quiet)
    keep = ((hits + 16) / (np.bincount(speaker, quiet) + 20) >= LEAST_AGREEMENT)[speaker]
    print(f"dropped {len(set(speaker[~keep]))} speakers, {1 - keep.mean():.1%} of the syllables")
    return examples.rows(keep)


def train(examples: Examples, members: int, epochs: int) -> Ensemble:
    rng = np.random.default_rng(0)
    torch.manual_seed(0)
    ensemble = Ensemble(Member(features_of(examples.rows(slice(9)), rng).shape[1]) for _ in range(members))
    ensemble.to(DEVICE)
    optimiser = torch.optim.AdamW(ensemble.parameters(), weight_decay=0.3, betas=(0.9, 0.98), fused=True)
    for epoch in range(epochs):
        if epoch == 4:
            examples = standard_speakers(ensemble, examples)
        takes = one_epoch(examples, rng)
        columns = features_of(takes, rng), on_device(log_priors(takes)), on_device(takes.allowed)
        batches = list(zip(*(values.split(BATCH) for values in columns), strict=True))
        for step, (inputs, prior, allowed) in enumerate(batches):
            logits = torch.stack([member(inputs) for member in ensemble])
            descend(optimiser, loss_of(logits + prior, allowed), 4e-3, (epoch + step / len(batches)) / epochs)
    return ensemble


def trained(heard: Heard, members: int, epochs: int, without: Sequence[Split]) -> bytes:
    examples = taught(heard.examples, without)
    ensemble = train(examples, members, epochs)
    return exported(ensemble, torch.zeros(2, ensemble[0].first[0].in_features + CONTEXT), ["logits"])
