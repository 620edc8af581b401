"""What the networks on the encoder share: their first layer, their data and their optimiser."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import nn

from lab.corpora.zh_natives import Split, split_of
from lab.train.mandarin.examples import Examples
from tutor.mandarin.hearing.embedding import FEATURES, PIECES, Embeddings

EMBEDDING = PIECES * FEATURES
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


class Standardised(nn.Module):
    """A few of the encoder's features are far larger than the rest."""

    def __init__(self, embeddings: Embeddings, examples: Examples) -> None:
        super().__init__()
        sample = torch.from_numpy(embeddings[examples.index[::50]]).float()
        self.mean, self.spread = nn.Buffer(sample.mean((0, 1))), nn.Buffer(sample.std((0, 1)))

    def forward(self, embeddings: torch.Tensor) -> torch.Tensor:
        return (embeddings.reshape(-1, PIECES, FEATURES) - self.mean) / self.spread


class Narrowed(nn.Linear):
    """The same few directions of every piece of a syllable, side by side."""

    def __init__(self, width: int, dropout: float) -> None:
        super().__init__(FEATURES, width)
        self.dropout = dropout

    def forward(self, pieces: torch.Tensor) -> torch.Tensor:
        if not self.training:
            return super().forward(pieces).flatten(1)
        # Dropping a feature for a whole batch costs next to nothing.
        kept = nn.functional.dropout(pieces.new_ones(FEATURES), self.dropout)
        narrow = nn.functional.linear(pieces, self.weight * kept, self.bias).flatten(1)
        return narrow + self.dropout * narrow.detach().std() * torch.randn_like(narrow)


def on_device(values: np.ndarray) -> torch.Tensor:
    return torch.from_numpy(values).to(DEVICE)


def taught(examples: Examples, without: Sequence[Split]) -> Examples:
    speakers, speaker = np.unique(examples.speaker, return_inverse=True)
    return examples.rows(np.array([split_of(each) not in without for each in speakers])[speaker])


def descend(optimiser: torch.optim.Optimizer, loss: torch.Tensor, rate: float, progress: float) -> None:
    """One step, at a rate that rises quickly and then falls to nothing as `progress` goes from 0 to 1."""
    optimiser.param_groups[0]["lr"] = rate * min(progress * 25 + 0.01, 1 - progress)
    optimiser.zero_grad()
    loss.backward()
    optimiser.step()
