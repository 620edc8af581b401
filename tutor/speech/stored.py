"""How the parts of a result or a template are stored. Changing a type here needs a migration."""

import numpy as np
from msgspec import Struct


class StoredMessage(Struct):
    template: str
    values: dict[str, str | int | float | StoredMessage]


class StoredPitch(Struct):
    hertz: np.ndarray
    loudness_db: np.ndarray


class StoredCommands(Struct):
    base_hz: float
    alpha: float
    beta: float
    gamma: float
    phrases: list[tuple[float, float]]
    accents: list[tuple[float, float, float]]


class StoredProfile(Struct):
    quantiles: list[list[float]]
    evidence: list[float]
