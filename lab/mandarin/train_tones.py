"""Train the tone network on the ear's contours."""

import argparse

import numpy as np
import torch
from torch import nn

from lab.mandarin import examples as stored
from lab.mandarin.clips import split_of
from lab.mandarin.examples import CLASSES, Examples
from lab.mandarin.export import export
from lab.mandarin.learners import one_epoch
from tutor.mandarin.contours import tone_input

WIDTH = 384


class Member(nn.Module):
    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.first = nn.Linear(inputs, WIDTH)
        self.blocks = nn.ModuleList(
            nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH))
            for _ in range(2)
        )
        self.last = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, CLASSES))

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        hidden = self.first(features)
        for block in self.blocks:
            hidden = hidden + block(hidden)
        return self.last(hidden)


class Ensemble(nn.ModuleList):
    def forward(self, features: torch.Tensor) -> torch.Tensor:
        return sum(member(features).log_softmax(1) for member in self) / len(self)


def _features(takes: Examples, rng: np.random.Generator) -> torch.Tensor:
    """As heard with profiles from empty to settled, and now and then somebody else's."""
    count = len(takes)
    certainty = rng.uniform(0.15, 0.9, count) * (rng.random(count) > 0.3)
    register = rng.normal(0, 2.4 - 1.7 * certainty) + rng.normal(0, 9, count) * (rng.random(count) < 0.03)
    # The ear knows its training speakers better than it will know a stranger.
    timbre = rng.normal(0, 1.8, count)[takes.take] + takes.timbre
    return torch.from_numpy(tone_input(takes.contours, register[takes.take], certainty[takes.take], timbre))


def _log_priors(takes: Examples) -> torch.Tensor:
    """Added in training and left off in use, so that a rare tone is not doubted for being rare."""
    sure = takes.allowed[(takes.allowed.sum(axis=1) == 1) & (takes.take_size > 1)].mean(axis=0)
    offsets = np.log(sure / sure[1:5].mean() + 1e-9) * [0, 1, 1, 1, 1, 0.5]
    return torch.from_numpy((offsets * (takes.take_size > 1)[:, None]).astype(np.float32))


def train(examples: Examples, members: int, epochs: int) -> Ensemble:
    rng = np.random.default_rng(0)
    torch.manual_seed(0)
    ensemble = Ensemble(Member(_features(examples.rows(slice(9)), rng).shape[1]) for _ in range(members))
    optimiser = torch.optim.AdamW(ensemble.parameters(), weight_decay=0.2, betas=(0.9, 0.98), fused=True)
    for epoch in range(epochs):
        takes = one_epoch(examples, rng)
        features, allowed, priors = (
            _features(takes, rng).bfloat16(),
            torch.from_numpy(takes.allowed),
            _log_priors(takes),
        )
        usable = torch.nonzero(allowed.sum(1) <= 3)[:, 0]
        batches = usable[torch.randperm(len(usable))].split(1024)
        for step, batch in enumerate(batches):
            progress = (epoch + step / len(batches)) / epochs
            optimiser.param_groups[0]["lr"] = 3e-3 * min(progress * 25 + 0.01, 1 - progress)
            with torch.autocast("cpu", torch.bfloat16):
                logits = torch.stack([member(features[batch]) for member in ensemble]).float()
            # The small floor lets the network disown a mislabelled syllable.
            loss = -(((logits + priors[batch]).softmax(2) * allowed[batch]).sum(2) + 2e-3).log().mean()
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
    return ensemble


def report(ensemble: Ensemble, examples: Examples) -> None:
    """The share of full tones recognised, with a settled profile and with none."""
    sure = (examples.allowed.sum(axis=1) == 1) & ~examples.allowed[:, 5]
    size, zeros = examples.take_size, np.zeros(len(examples))
    right = []
    for certainty in (0.8, 0):
        features = torch.from_numpy(tone_input(examples.contours, zeros, zeros + certainty, examples.timbre))
        with torch.no_grad():
            right.append(examples.allowed[np.arange(len(examples)), ensemble(features).argmax(1).numpy()])
    for name, kind in [
        ("syllables", size == 1),
        ("words", (size > 1) & (size <= 4)),
        ("sentences", size > 4),
    ]:
        for room, heard_in in [("quiet", examples.hardship == 0), ("hard", examples.hardship > 0)]:
            print(name, room, *(f"{hits[sure & kind & heard_in].mean():.1%}" for hits in right), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--members", type=int, default=3)
    parser.add_argument("--epochs", type=int, default=30)
    options = parser.parse_args()
    examples = stored.load()
    tuning = np.array([split_of(speaker) == "tune" for speaker in examples.speaker])
    ensemble = train(examples.rows(~tuning), options.members, options.epochs)
    report(ensemble, examples.rows(tuning))
    export(ensemble, torch.zeros(2, ensemble[0].first.in_features), "tones.onnx", ["logits"])


if __name__ == "__main__":
    main()
