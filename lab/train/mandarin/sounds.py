"""Train the sound network: which initial and which final the encoder heard."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import nn

from lab.corpora.zh_natives import Split
from lab.train.mandarin.examples import Examples, Heard
from lab.train.mandarin.export import exported
from lab.train.mandarin.pieces import DEVICE, EMBEDDING, Narrowed, Standardised, descend, on_device, taught
from tutor.mandarin.hearing.embedding import PIECES
from tutor.mandarin.judging.sounds import SYLLABLES, sound_input
from tutor.mandarin.text.spelling import FINALS, INITIALS, initial_and_final

NARROW, WIDTH, BATCH = 96, 320, 1024
DROPOUT, DECAY, LONE = 0.25, 0.2, 3.0


def _parts() -> torch.Tensor:
    """Which initial and final each syllable has: shape (initials + finals, syllables)."""
    table = torch.zeros(len(INITIALS) + len(FINALS), len(SYLLABLES))
    for column, (initial, final) in enumerate(map(initial_and_final, SYLLABLES)):
        table[[list(INITIALS).index(initial), len(INITIALS) + list(FINALS).index(final)], column] = 1
    return table


class Member(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.narrowed = Narrowed(NARROW, DROPOUT)
        self.layers = nn.Sequential(
            nn.Linear(PIECES * NARROW + 2, WIDTH),
            nn.GELU(),
            nn.Dropout(0.15),
            nn.Linear(WIDTH, WIDTH),
            nn.GELU(),
            nn.Linear(WIDTH, len(INITIALS) + len(FINALS)),
        )

    def forward(self, pieces: torch.Tensor, lengths: torch.Tensor) -> torch.Tensor:
        return self.layers(torch.cat([self.narrowed(pieces), lengths], 1))


class Sounds(nn.Module):
    def __init__(self, standardised: Standardised, members: int) -> None:
        super().__init__()
        self.standardised, self.parts = standardised, nn.Buffer(_parts())
        self.members = nn.ModuleList(Member() for _ in range(members))

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        pieces = self.standardised(features[:, :EMBEDDING])
        found = sum(member(pieces, features[:, EMBEDDING:]) for member in self.members) / len(self.members)
        return found @ self.parts


def train(network: Sounds, examples: Examples, embeddings: torch.Tensor, steps: int) -> None:
    known = np.isin(examples.base, SYLLABLES)
    examples, lone = examples.rows(known), (examples.take_size[known] == 1).astype(int)
    labels = np.searchsorted(SYLLABLES, examples.base)
    lengths = sound_input(np.zeros((len(examples), 0)), examples.seconds)
    # Added in training and left off in use, so that no sound is heard for being usual.
    counts = [np.bincount(labels[lone == each], minlength=len(SYLLABLES)) + 10 for each in (0, 1)]
    priors = on_device(np.log(counts, dtype=np.float32))
    # Syllables said alone are few, and are where a learner works on sounds.
    chance = np.where(examples.remade, 0.6, np.where(lone, LONE, 1))
    draws = np.random.default_rng(0).choice(len(examples), (steps, BATCH), p=chance / chance.sum())
    columns = [on_device(values) for values in (examples.index, lengths, lone, labels)]
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=DECAY, betas=(0.9, 0.98), fused=True)
    for step, rows in enumerate(on_device(draws)):
        index, length, kind, label = (values[rows] for values in columns)
        pieces = network.standardised(embeddings[index])
        found = torch.stack([member(pieces, length) for member in network.members])
        logits = (found @ network.parts + priors[kind]).log_softmax(2)
        own = logits.gather(2, label.expand(len(found), -1)[..., None])
        # Once the network knows the sounds, a floor lets it disown a volunteer's accent.
        loss = -((own.exp() + 3e-3).log() if step > 0.3 * steps else own).mean()
        descend(optimiser, loss, 3e-3, step / steps)


def trained(heard: Heard, members: int, steps: int, without: Sequence[Split]) -> bytes:
    torch.manual_seed(0)
    examples = taught(heard.examples, without)
    network = Sounds(Standardised(heard.embeddings, examples), members)
    train(network.to(DEVICE), examples, on_device(heard.embeddings), steps)
    return exported(network, torch.zeros(2, EMBEDDING + 2), ["logits"])
