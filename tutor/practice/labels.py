"""Putting labels under a plot's syllables or words so that none overprints another."""

from collections.abc import Sequence

from tutor.speech.track import Span

_ROWS, _GAP = 2, 6
_MOST_PIXELS_A_SECOND = 700


def label_rows(spans: Sequence[Span], widths: Sequence[float], scale: float) -> list[int | None]:
    """The row of each label, at `scale` pixels a second. None for one that has no room in any."""
    rows: list[int | None] = []
    filled_to = [float("-inf")] * _ROWS
    for (start, end), width in zip(spans, widths, strict=False):
        left = (start + end) / 2 * scale - width / 2
        rows.append(row := next((row for row in range(_ROWS) if left >= filled_to[row] + _GAP), None))
        if row is not None:
            filled_to[row] = left + width
    return rows


def least_scale(spans: Sequence[Span], widths: Sequence[float], scale: float) -> float:
    """The pixels a second, from `scale` up, at which every label has room."""
    while scale < _MOST_PIXELS_A_SECOND and None in label_rows(spans, widths, scale):
        scale *= 1.1
    return scale
