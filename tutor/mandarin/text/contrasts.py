"""The one sound that sets a syllable apart from another that was heard in its place."""

from typing import Literal, NamedTuple

from tutor.mandarin.text.spelling import FINALS, INITIALS, initial_and_final, is_erhua


class Contrast(NamedTuple):
    """Sounds are named as `initial_and_final` names them."""

    part: Literal["initial", "final"]
    wanted: str
    heard: str

    def spelled(self, *, zhuyin: bool = False) -> tuple[str, str]:
        """Both sounds as a learner reads them. A missing initial is empty."""
        if self.part == "initial":
            return (INITIALS[self.wanted], INITIALS[self.heard]) if zhuyin else (self.wanted, self.heard)
        return _spelled_final(self.wanted, zhuyin), _spelled_final(self.heard, zhuyin)


def _spelled_final(final: str, zhuyin: bool) -> str:
    return (FINALS[final] or "ㄭ") if zhuyin else "-" + (final.replace("v", "ü") or "i")


def contrast(wanted: str, heard: str) -> Contrast:
    """Where both differ it is the initial, which takes the final with it: xi and shi, qu and chu."""
    (initial, final), (heard_initial, heard_final) = initial_and_final(wanted), initial_and_final(heard)
    if initial != heard_initial:
        return Contrast("initial", initial, heard_initial)
    if final == heard_final and is_erhua(wanted) != is_erhua(heard):
        return Contrast("final", "er", final) if is_erhua(wanted) else Contrast("final", final, "er")
    return Contrast("final", final, heard_final)
