"""One passage, by 150 readers of the Speech Accent Archive. Its licence allows measuring, and no fitting."""

import math
from typing import Literal

from lab.corpora.listing import Recording, recordings


def readers(group: Literal["template", "native", "learner"], budget: float = 1.0) -> list[Recording]:
    own = [each for each in recordings("en-passage") if each.row["group"] == group]
    return own[: math.ceil(budget * len(own))]
