"""What grading English costs."""

import resource
import time

import numpy as np

from tutor.audio.files import read_audio
from tutor.audio.samples import RATE, duration
from tutor.english.hearing.listener import Listener, listen
from tutor.english.judging.judge import judge
from tutor.files.paths import LESSONS
from tutor.packs.bank import bank_for
from tutor.packs.folder import read_pack


def main() -> None:
    pack = read_pack(LESSONS / "english-passages")
    sounds = [read_audio(pack.path(item.recordings[0].file)) for item in pack.items]
    texts = [item.text for item in pack.items]
    bank = {
        key: templates for item in pack.items for key, templates in bank_for(pack, item, keep=False).items()
    }
    judge(listen(sounds[0], texts[0]), bank)  # loads the models

    listener = Listener(texts[-1])
    for start in range(0, len(sounds[-1]), RATE // 2):
        listener.feed(sounds[-1][start : start + RATE // 2])
    began = time.process_time()
    assert listener.heard_to_end()
    judge(listener.finish(), bank)
    print(f"after the last word of {duration(sounds[-1]):.0f} s: {time.process_time() - began:.2f} s")

    for minutes in (1, 10):
        chosen = [1]
        while sum(duration(sounds[place]) for place in chosen) < 60 * minutes:
            chosen.append((chosen[-1] + 1) % len(sounds))
        samples = np.concatenate([sounds[place] for place in chosen])
        began = time.process_time()
        prosody = judge(listen(samples, " ".join(texts[place] for place in chosen)), bank)
        cost, peak = time.process_time() - began, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(
            f"{duration(samples):.0f} s: {cost:.2f} s of CPU, {cost / duration(samples):.4f} a second;",
            f"peak {peak:.0f} MB; completeness {prosody.completeness:.3f}",
        )


if __name__ == "__main__":
    main()
