"""Momel against its test vectors, and Fujisaki extraction on known commands and on real speech."""

import json
import time
from pathlib import Path

import numpy as np

from lab.corpus import SPEECH, rows
from tutor.audio.files import read_audio
from tutor.speech.fujisaki import Commands, extract_commands
from tutor.speech.momel import momel_targets
from tutor.speech.pitch import track_pitch
from tutor.speech.track import STEP, Floats, semitones


def momel_agreement(vectors: Path) -> tuple[int, int, int]:
    """Reference targets matched within 20 ms and 2%, reference targets, and our targets."""
    matched = expected = found = 0
    for line in vectors.read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        ours, theirs = momel_targets(np.array(case["f0_hz"])), np.array(case["targets"])[:, None]
        near = (np.abs(ours[:, 0] - theirs[..., 0]) <= 0.02) & (
            np.abs(ours[:, 1] / theirs[..., 1] - 1) <= 0.02
        )
        matched, expected, found = matched + near.any(axis=1).sum(), expected + len(theirs), found + len(ours)
    return int(matched), expected, found


def known_contour(
    rng: np.random.Generator, *, tonal: bool = False, rough: bool = False
) -> tuple[Commands, Floats]:
    """Random commands for four seconds and their track; `rough` adds jitter and unvoiced gaps."""
    accents, at = [], rng.uniform(0.1, 0.3)
    while (end := at + rng.uniform(0.15, 0.4)) < 3.7:
        accents.append((at, end, rng.uniform(0.15, 0.5) * (rng.choice([-1, 1]) if tonal else 1)))
        at = end + rng.uniform(0.15, 0.5)
    phrases = (
        (rng.uniform(-0.3, -0.1), rng.uniform(0.3, 0.6)),
        (rng.uniform(1.5, 2.4), rng.uniform(0.2, 0.4)),
    )
    commands = Commands(rng.uniform(70, 220), phrases=phrases, accents=tuple(accents))
    hertz = commands.contour(np.arange(400) * STEP)
    if rough:
        hertz *= np.exp(rng.normal(0, 0.01, len(hertz)))
        for start in rng.integers(0, len(hertz), 10):
            hertz[start : start + 8] = np.nan
    return commands, hertz


def recovered(known: tuple, found: tuple, seconds: float) -> int:
    """How many known commands were found, with times within `seconds` and amplitude within 0.1."""
    limits = np.append(np.full(len(known[0]) - 1, seconds), 0.1)
    return sum(any((np.abs(np.subtract(one, other)) <= limits).all() for other in found) for one in known)


def report_recovery(*, tonal: bool, rough: bool) -> None:
    rng = np.random.default_rng(7)
    counts = np.zeros((2, 3))
    for _ in range(100):
        known, hertz = known_contour(rng, tonal=tonal, rough=rough)
        found = extract_commands(hertz, tonal=tonal)
        counts[0] += recovered(known.phrases, found.phrases, 0.1), len(known.phrases), len(found.phrases)
        counts[1] += recovered(known.accents, found.accents, 0.05), len(known.accents), len(found.accents)
    for kind, (hits, known_count, found_count) in zip(("phrases", "accents"), counts, strict=True):
        print(f"{tonal=} {rough=} {kind}: {hits / known_count:.1%} recovered, {hits / found_count:.1%} real")


def report_natives() -> None:
    for speaker in ("bdl", "slt"):
        errors, rates, cpu, seconds = [], [], 0.0, 0.0
        for row in rows("en-natives"):
            if row["speaker"] == speaker:
                track = track_pitch(read_audio(Path(row["path"])))
                started = time.process_time()
                commands = extract_commands(track.hertz)
                cpu, seconds = cpu + time.process_time() - started, seconds + track.times[-1]
                errors.append(
                    (semitones(commands.contour(track.times)) - semitones(track.hertz))[track.voiced]
                )
                rates.append(len(commands.accents) / np.ptp(track.times[track.voiced]))
        print(
            f"{speaker}: median frame error {np.median(np.abs(np.concatenate(errors))):.2f} st, "
            f"median sentence RMS {np.median([np.sqrt(np.mean(error**2)) for error in errors]):.2f} st, "
            f"{np.mean(rates):.2f} accents/s (most {max(rates):.2f}), {cpu / seconds:.4f} s/s"
        )


if __name__ == "__main__":
    print(
        "Momel: {} of {} targets matched, {} found".format(
            *momel_agreement(SPEECH.parent / "momel/vectors.jsonl")
        )
    )
    for tonal in (False, True):
        for rough in (False, True):
            report_recovery(tonal=tonal, rough=rough)
    report_natives()
