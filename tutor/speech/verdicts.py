"""Right, wrong and unsure, how strictly they are told apart, and the words for them everywhere."""

from collections.abc import Iterable
from typing import Literal

from tutor.messages import Message, say

Strictness = Literal["lenient", "standard", "strict"]
Verdict = Literal["right", "wrong", "unsure"]

# A verdict is never shown by colour alone.
VERDICT_SYMBOLS: dict[str, str] = {"right": "✓", "wrong": "✗", "unsure": "?"}


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    found = set(verdicts)
    return "wrong" if "wrong" in found else "right" if found == {"right"} else "unsure"


def verdict_name(verdict: Verdict) -> Message:
    return {"right": say("right"), "wrong": say("wrong"), "unsure": say("unsure")}[verdict]


def strictness_name(strictness: Strictness) -> Message:
    return {"lenient": say("Lenient"), "standard": say("Standard"), "strict": say("Strict")}[strictness]
