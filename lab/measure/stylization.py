"""Momel against its test vectors, and Fujisaki extraction on known commands and on real speech."""

import time

import numpy as np

from lab.corpora.listing import recordings
from lab.paths import SPEECH
from rig.contours import known_contour, momel_agreement, recovered
from tutor.speech.fujisaki import extract_commands
from tutor.speech.pitch import track_pitch
from tutor.speech.track import semitones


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
        for recording in recordings("en-natives"):
            if recording.speaker == speaker:
                track = track_pitch(recording.samples)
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
