"""Makes the bundled Mandarin readings: the course, the syllable chart and ear training.

python -m lab.train.mandarin.readings [--effort N] [--pack-only]

Each reading is tried until our grader finds no flaw in it, and the longer the graver its flaw is. From
nothing, that takes three hours on one core. A run builds on the shipped readings and on the best so far in
the lab's cache, so it can be stopped, or repeated with more effort. Delete both after a change to the melody.
"""

import pickle
import zipfile
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

from lab.cores import on_all_cores
from lab.kokoro import published_model
from lab.options import parser_for
from lab.paths import CACHE
from tutor.files.disk import atomic_file, write_atomically
from tutor.files.paths import LESSONS
from tutor.mandarin.speaking.audition import (
    BLEMISH,
    DOUBTFUL_SOUND,
    DOUBTFUL_TONE,
    Reading,
    improved,
    reading_of,
)
from tutor.mandarin.speaking.bundle import SUFFIX, archive_of, key_of
from tutor.mandarin.speaking.manner import USUAL
from tutor.mandarin.speaking.speakers import CHART_SPEAKER, COURSE_SPEAKERS, SPEAKERS, Speaker
from tutor.mandarin.text.spelling import BASES
from tutor.mandarin.text.syllable import Syllable, plain
from tutor.packs.folder import read_pack
from tutor.packs.measuring import syllables_of
from tutor.practice.minimal_pairs import course_pairs
from tutor.speech.synthesiser import Synthesiser

Text = tuple[Syllable, ...]
_TRIES = {DOUBTFUL_TONE: 30, DOUBTFUL_SOUND: 9, BLEMISH: 6}  # the gravest first
_EAR_LESSONS = ("The four tones", "The twenty tone pairs", "Minimal pairs")


def course(*lessons: str) -> dict[str, Text]:
    """By their keys, the items of the lessons whose titles begin so, or of all."""
    chosen = (
        each for each in read_pack(LESSONS / "mandarin").lessons if each.title.startswith(lessons or "")
    )
    return {key_of(text): text for lesson in chosen for text in map(syllables_of, lesson.items)}


def wanted(speaker: Speaker) -> dict[str, Text]:
    chart = {f"{base}{tone}": (plain(f"{base}{tone}"),) for base in sorted(BASES) for tone in (1, 2, 3, 4)}
    lessons = course() if speaker in COURSE_SPEAKERS else course(*_EAR_LESSONS)
    return lessons | (chart if speaker == CHART_SPEAKER else {})


@cache
def partners() -> dict[str, list[Text]]:
    """By a word's key, those that it makes a minimal pair with in the course."""
    found = defaultdict(list)
    for pair in course_pairs():
        for word, other in (pair.words, pair.words[::-1]):
            found[key_of(word.syllables)].append(other.syllables)
    return found


@cache
def _synthesiser() -> Synthesiser:
    return Synthesiser(published_model(), threads=1)


def _path(speaker: Speaker, key: str) -> Path:
    return CACHE / "readings" / speaker.name / key


def _keep(speaker: Speaker, text: Text, reading: Reading) -> None:
    write_atomically(_path(speaker, key_of(text)), pickle.dumps(reading))


def kept(speaker: Speaker, text: Text) -> Reading | None:
    path = _path(speaker, key_of(text))
    if not path.exists() and (shipped := _shipped(speaker).get(key_of(text) + SUFFIX)):
        _keep(speaker, text, reading_of(shipped, text, speaker, unlike=partners()[key_of(text)]))
    return pickle.loads(path.read_bytes()) if path.exists() else None


@cache
def _shipped(speaker: Speaker) -> dict[str, bytes]:
    if not archive_of(speaker).exists():
        return {}
    with zipfile.ZipFile(archive_of(speaker)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def improve(speaker: Speaker, texts: dict[str, Text], flaw: int, tries: float) -> None:
    """Those with so grave a `flaw`. They have the same sounds, so a manner that suits one starts the next."""
    first = USUAL
    for text in texts.values():
        best = kept(speaker, text)
        while best is None or (best.worst >= flaw and best.tries < tries):
            best = improved(best, text, speaker, _synthesiser(), first=first, unlike=partners()[key_of(text)])
            _keep(speaker, text, best)
        if best.tries and not any(best.sound_flaws):
            first = best.manner


def tasks(flaw: int, tries: float) -> list[tuple[Speaker, dict[str, Text], int, float]]:
    found = []
    for speaker in SPEAKERS:
        groups: dict[tuple[str, ...], dict[str, Text]] = defaultdict(dict)
        for key, text in wanted(speaker).items():
            groups[tuple(each.base for each in text)][key] = text
        found += [
            (speaker, texts, flaw, tries / (1 if speaker in COURSE_SPEAKERS else 3))
            for texts in groups.values()
        ]
    return found


def pack(speaker: Speaker) -> None:
    """A reading that our grader would not pass is left out, and in ear training one with a doubtful sound."""
    limit, tally = DOUBTFUL_TONE if speaker in COURSE_SPEAKERS else DOUBTFUL_SOUND, Counter[str]()
    with atomic_file(archive_of(speaker)) as file, zipfile.ZipFile(file, "w") as archive:
        for key, text in sorted(wanted(speaker).items()):
            reading = kept(speaker, text)
            if reading and reading.worst < limit:
                archive.writestr(zipfile.ZipInfo(key + SUFFIX), reading.content, zipfile.ZIP_DEFLATED)
                tally["doubtful" if reading.worst >= DOUBTFUL_SOUND else "clear"] += 1
            else:
                tally["left out"] += 1
    print(speaker.name, dict(tally), f"{archive_of(speaker).stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    parser = parser_for(__doc__)
    parser.add_argument("--effort", type=float, default=1)
    parser.add_argument("--pack-only", action="store_true")
    options = parser.parse_args()
    if not options.pack_only:
        published_model()  # once, before the workers fork
        for flaw, tries in _TRIES.items():
            on_all_cores(improve, tasks(flaw, options.effort * tries))
    for each in SPEAKERS:
        pack(each)
