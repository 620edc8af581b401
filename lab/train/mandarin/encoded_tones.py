"""Train the second tone network, which has the encoder's view of a syllable beside its contour."""

from collections.abc import Sequence

import numpy as np
import torch
from scipy.special import softmax
from torch import nn

from lab.corpora.zh_natives import Split
from lab.train.mandarin import tones
from lab.train.mandarin.examples import Examples, Heard, joined
from lab.train.mandarin.export import exported
from lab.train.mandarin.learners import blur, sample
from lab.train.mandarin.pieces import DEVICE, EMBEDDING, Narrowed, Standardised, descend, on_device, taught
from tutor.mandarin.hearing.contours import CONTEXT
from tutor.mandarin.hearing.embedding import PIECES

NARROW, BATCH = 48, 1024
DROPOUT, DECAY, RATE = 0.3, 0.3, 4e-3
LEXICAL = 0.4  # the share of a syllable's own slant that is discounted; the retoned copies undo the rest


class Member(tones.Member):
    def __init__(self, inputs: int) -> None:
        super().__init__(inputs + PIECES * NARROW)
        self.narrowed = Narrowed(NARROW, DROPOUT)

    def forward(self, features: torch.Tensor, pieces: torch.Tensor) -> torch.Tensor:
        hidden = self.first(torch.cat([features[:, :-CONTEXT], self.narrowed(pieces)], 1))
        return self.in_context(hidden, features)


class Ensemble(nn.Module):
    def __init__(self, standardised: Standardised, members: list[Member]) -> None:
        super().__init__()
        self.standardised, self.members = standardised, nn.ModuleList(members)

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        features, pieces = inputs[:, EMBEDDING:], self.standardised(inputs[:, :EMBEDDING])
        return sum(member(features, pieces).log_softmax(1) for member in self.members) / len(self.members)


def _one_epoch(examples: Examples, rng: np.random.Generator) -> Examples:
    size, remade = examples.take_size, examples.remade
    kinds = {
        "lone": (size == 1, 12_000, 24_000),
        "words": ((size > 1) & (size <= 4), 4000, 5000),
        "sentences": (size > 4, 3500, 3500),
    }
    parts = []
    for among, natural, made in kinds.values():
        parts += [
            sample(examples, among & ~remade, natural, rng),
            sample(examples, among & remade, made, rng),
        ]
    takes = joined(parts)
    blur(takes, rng)
    return takes.rows(np.argsort(rng.random(len(takes))[takes.take], kind="stable"))


def _log_priors(takes: Examples) -> np.ndarray:
    """As `tones.log_priors`, and how common each tone is on that very syllable, which the encoder hears."""
    _, base = np.unique(takes.base, return_inverse=True)
    kind = 2 * base + (takes.take_size > 1)
    sure = (takes.allowed * (takes.allowed.sum(axis=1, keepdims=True) == 1))[:, 1:]
    priors = tones.log_priors(takes)
    usual = softmax(priors[:, 1:], axis=1) * sure.any(axis=1, keepdims=True)
    found, wanted = (
        np.column_stack([np.bincount(kind, column) for column in each.T]) + 5 for each in (sure, usual)
    )
    priors[:, 1:] += LEXICAL * np.log(found / wanted)[kind]
    return priors


def train(ensemble: Ensemble, examples: Examples, embeddings: torch.Tensor, epochs: int) -> None:
    rng = np.random.default_rng(0)
    optimiser = torch.optim.AdamW(ensemble.parameters(), weight_decay=DECAY, betas=(0.9, 0.98), fused=True)
    for epoch in range(epochs):
        takes = _one_epoch(examples, rng)
        labels = takes.index, _log_priors(takes), takes.allowed
        columns = tones.features_of(takes, rng), *map(on_device, labels)
        batches = list(zip(*(values.split(BATCH) for values in columns), strict=True))
        for step, (features, rows, prior, allowed) in enumerate(batches):
            pieces = ensemble.standardised(embeddings[rows])
            logits = torch.stack([member(features, pieces) for member in ensemble.members])
            descend(
                optimiser,
                tones.loss_of(logits + prior, allowed),
                RATE,
                (epoch + step / len(batches)) / epochs,
            )


def trained(heard: Heard, members: int, epochs: int, without: Sequence[Split]) -> bytes:
    torch.manual_seed(0)
    examples = taught(heard.examples, without)
    inputs = tones.features_of(examples.rows(slice(9)), np.random.default_rng(0)).shape[1]
    ensemble = Ensemble(Standardised(heard.embeddings, examples), [Member(inputs) for _ in range(members)])
    train(ensemble.to(DEVICE), examples, on_device(heard.embeddings), epochs)
    return exported(ensemble, torch.zeros(2, EMBEDDING + inputs), ["logits"])
