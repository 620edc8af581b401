"""Split word lists that were read into one recording, and grade them beside the same words apart."""

from collections import Counter
from pathlib import Path

import numpy as np

from lab.corpora.zh_natives import split_of
from lab.home import scratch_home
from lab.homework import graded_class, pack_of, paths_by_speaker
from rig.rooms import padded
from tutor.audio.files import encode_audio, read_audio, write_audio
from tutor.classes.hand_in import write_hand_in

LIST_LENGTH, LISTS = 20, 6


def splitting(scratch: Path) -> None:
    """Held-out speakers' clips joined by pauses, with one item in ten skipped."""
    rng, counts = np.random.default_rng(0), Counter[str]()
    speakers = [
        own
        for corpus in ("zh-syllables", "zh-words")
        for speaker, own in paths_by_speaker(corpus).items()
        if split_of(speaker) == "test" and len(own) >= LIST_LENGTH
    ]
    for number in range(LISTS * len(speakers)):
        own = speakers[number % len(speakers)]
        # Every other list is a stretch of the alphabet, which for syllables is mā, má, mǎ, mà and so on.
        places = rng.choice(len(own), LIST_LENGTH, replace=False)
        if number // len(speakers) % 2:
            places = rng.integers(len(own) - LIST_LENGTH + 1) + np.arange(LIST_LENGTH)
        pack = pack_of(f"List {number}", [sorted(own)[place] for place in places])
        folder = scratch / str(number)
        sounds = {
            item: padded(read_audio(own[item.text]), *rng.uniform(0.15, 0.6, 2), rng)
            for item in pack.items
            if rng.random() > 0.1
        }
        write_audio(folder / "Together.flac", np.concatenate(list(sounds.values())))
        write_hand_in(
            folder / "apart.pitchwork",
            "Apart",
            pack,
            [(item, encode_audio(sound)) for item, sound in sounds.items()],
        )
        book = graded_class(pack, folder)
        for item, task in zip(pack.items, book.tasks, strict=True):
            for student in book.students:
                cell = book.cell(student, task)
                case = f"{student.name}, {'said' if item in sounds else 'skipped'}"
                counts[f"{case}: {cell.outcome if cell else 'missing'}"] += 1
    print(f"{len(speakers)} voices, {LISTS} lists of {LIST_LENGTH} each")
    for outcome, count in sorted(counts.items()):
        print(f"{outcome}: {count}")


if __name__ == "__main__":
    with scratch_home() as folder:
        splitting(folder)
