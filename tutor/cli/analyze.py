"""`pitchline analyze`: pitch, Momel targets and Fujisaki commands."""

import argparse
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median

from tutor.cli.output import Record, failure, number, progress_bar, report, runs
from tutor.errors import PitchlineError
from tutor.messages import say
from tutor.processes.pool import Pool, core_count

_HEADER = ("File", "Seconds", "Median Hz", "Momel targets", "Base Hz", "Phrases", "Accents")
_FILES_PER_CHUNK = 4
_FILES_PER_PROCESS = 16


def add_options(parser: argparse.ArgumentParser) -> None:
    runs(parser, _run)
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument("--lang", choices=["zh", "en"], default="en", help="zh allows negative tone commands")


def _run(args: argparse.Namespace) -> int:
    return report(_records(args), args.json, _HEADER, _rows)


def _records(args: argparse.Namespace) -> Iterator[Record]:
    from tutor.grading.batch import analysis_failed

    files = args.files
    chunks = (files[start : start + _FILES_PER_CHUNK] for start in range(0, len(files), _FILES_PER_CHUNK))
    worth = len(files) // _FILES_PER_PROCESS
    work = partial(_analyze_all, tonal=args.lang == "zh")
    with (
        Pool(min(worth, core_count()) if worth > 1 else 0) as pool,
        progress_bar("Analysing", not args.json and len(files) > 1) as progress,
    ):
        for done, record in enumerate(
            pool.map(work, chunks, lambda name: failure(analysis_failed(name), path=name))
        ):
            progress(done + 1, len(files))
            yield record


def _analyze_all(names: Sequence[str], *, tonal: bool) -> list[Record]:
    from tutor.grading.batch import or_error

    outcomes = ((name, or_error(partial(_analyze, name, tonal), name)) for name in names)
    return [failure(each, path=name) if isinstance(each, PitchlineError) else each for name, each in outcomes]


def _analyze(name: str, tonal: bool) -> Record:
    from tutor.audio.files import read_audio
    from tutor.speech.fujisaki import LEAST_VOICED, extract_commands
    from tutor.speech.momel import momel_targets
    from tutor.speech.pitch import track_pitch

    pitch = track_pitch(read_audio(Path(name)))
    if pitch.voiced.sum() < LEAST_VOICED:
        raise PitchlineError(say("No voice was found. Record again, closer to the microphone."), "no_speech")
    commands = extract_commands(pitch.hertz, tonal=tonal)
    return {
        "path": name,
        "status": "ok",
        "pitch": {
            "times": pitch.times.round(2).tolist(),
            "hertz": [number(hertz, 2) for hertz in pitch.hertz.tolist()],
        },
        "momel": momel_targets(pitch.hertz).round(3).tolist(),
        "fujisaki": {
            key: getattr(commands, key) for key in ("base_hz", "alpha", "beta", "gamma", "phrases", "accents")
        },
    }


def _rows(record: Record) -> list[tuple[object, ...]]:
    pitch, fujisaki = record["pitch"], record["fujisaki"]
    return [
        (
            record["path"],
            pitch["times"][-1],
            round(median(filter(None, pitch["hertz"]))),
            len(record["momel"]),
            round(fujisaki["base_hz"]),
            "\n".join(f"{onset:.2f} s: {size:+.2f}" for onset, size in fujisaki["phrases"]),
            "\n".join(
                f"{onset:.2f}–{offset:.2f} s: {size:+.2f}" for onset, offset, size in fujisaki["accents"]
            ),
        )
    ]
