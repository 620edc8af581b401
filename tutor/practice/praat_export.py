"""A take as Praat wants it: a WAV file with a TextGrid and a PitchTier of the same name."""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tutor.audio.files import write_audio
from tutor.audio.samples import Samples, duration
from tutor.files.disk import write_atomically
from tutor.speech.result import Result
from tutor.speech.track import Span


def praat_files(wav: Path) -> list[Path]:
    return [wav, wav.with_suffix(".TextGrid"), wav.with_suffix(".PitchTier")]


def export_for_praat(wav: Path, samples: Samples, result: Result) -> None:
    from parselmouth.praat import call

    seconds = duration(samples)
    tiers = result.tiers or {"take": []}
    grid = call("Create TextGrid", 0, seconds, " ".join(tiers), "")
    for number, intervals in enumerate(tiers.values(), 1):
        _fill(grid, number, intervals, seconds)
    pitch = call("Create PitchTier", "pitch", 0, seconds)
    if track := result.pitch:
        for time, hertz in zip(track.times[track.voiced], track.hertz[track.voiced], strict=True):
            call(pitch, "Add point", float(time), float(hertz))
    write_audio(wav, samples)
    with TemporaryDirectory() as folder:
        draft = Path(folder) / "draft"
        for path, content in zip(praat_files(wav)[1:], (grid, pitch), strict=True):
            content.save_as_text_file(str(draft))
            write_atomically(path, draft.read_bytes())


def _fill(grid: Any, tier: int, intervals: Iterable[tuple[Span | None, str]], seconds: float) -> None:
    from parselmouth.praat import call

    latest = 0.0  # Praat refuses a boundary on another one, or on an edge
    for span, text in intervals:
        if span is None:
            continue
        start, end = max(latest, round(span[0], 3)), min(seconds, round(span[1], 3))
        if end <= start:
            continue
        for boundary in (start, end):
            if latest < boundary < seconds:
                call(grid, "Insert boundary", tier, boundary)
        latest = end
        call(
            grid, "Set interval text", tier, call(grid, "Get interval at time", tier, (start + end) / 2), text
        )
