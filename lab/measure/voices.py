"""Does our own grader accept the models that we play, and the takes that we correct?

python -m lab.measure.voices models [--every N]
python -m lab.measure.voices corrections [--split tune|test] [--every N]
"""

import argparse
from collections import Counter
from pathlib import Path

import numpy as np

from lab.corpora.listing import rows
from lab.measure.twin import twin_for
from lab.train.mandarin.clips import split_of
from rig.rooms import padded
from tutor.audio.files import read_audio
from tutor.errors import PitchlineError
from tutor.files.paths import LESSONS
from tutor.mandarin.hearing.listener import listen
from tutor.mandarin.judging.judge import judge, learn_voice
from tutor.mandarin.speaking.correction import corrected_take
from tutor.mandarin.speaking.voices import Voice, installed_voices
from tutor.mandarin.text.syllable import plain
from tutor.messages import say
from tutor.packs.folder import read_pack
from tutor.packs.measuring import syllables_of
from tutor.practice.model_voice import heard_right, renderings, spoken_by
from tutor.speech.profile import VoiceProfile


def audio_cmn() -> list[Voice]:
    """The same two speakers, as far as the corpora hold them."""
    words = {r["text"]: Path(r["path"]) for r in rows("zh-words") if r["speaker"] == "yue_tan"}
    syllables = {r["pinyin"]: Path(r["path"]) for r in rows("zh-syllables") if r["speaker"] == "chen_wang"}
    return [Voice("yue-tan", say("Yue Tan"), words), Voice("chen-wang", say("Chen Wang"), syllables)]


def check_models(every: int) -> None:
    texts = [syllables_of(item) for item in read_pack(LESSONS / "mandarin").items[::every]]
    for name, voices in (("gcin-voice", installed_voices()), ("audio-cmn", audio_cmn() + installed_voices())):
        counts, failures = Counter(), []
        for syllables in texts:
            model = spoken_by(syllables, voices)
            right, _ = heard_right(model.samples, syllables)
            first = next(renderings(syllables, voices), model)
            counts["first choice accepted"] += heard_right(first.samples, syllables)[0] == len(syllables)
            counts["played and accepted"] += right == len(syllables)
            counts[model.kind] += 1
            counts["syllables"] += len(syllables)
            counts["syllables accepted"] += right
            failures += [f"{''.join(s.hanzi for s in syllables)}:{right}"] * (right < len(syllables))
        print(f"{name}, {len(texts)} items: {dict(counts)}", *failures)


def check_corrections(split: str, every: int) -> None:
    rng = np.random.default_rng(0)
    singles = [r for c in ("zh-syllables", "zh-words") for r in rows(c) if len(r["pinyin"].split()) == 1]
    singles = [r for r in singles if split_of(r["speaker"]) == split and r["pinyin"][-1] in "1234"]
    tried, fixed = Counter(), Counter()
    for speaker in sorted({row["speaker"] for row in singles}):
        own = [row for row in singles if row["speaker"] == speaker]
        known = VoiceProfile()
        for row in rng.permutation(own)[: max(30, len(own) // every)]:
            said = int(row["pinyin"][-1])
            asked = (said + rng.integers(3)) % 4 + 1
            prompt = [plain(f"{row['pinyin'][:-1]}{asked}")]
            samples = padded(read_audio(Path(row["path"])), 0.3, 0.3, rng)
            try:
                hearing = listen(samples, prompt)
                for name, profile in (("first take", VoiceProfile()), ("known voice", known)):
                    grade = judge(hearing, profile)
                    if grade.syllables[0].verdict == "wrong":
                        groups = (name, f"{name}, {speaker}", f"said {said}, asked {asked}")
                        tried.update(groups)
                        corrected = listen(corrected_take(samples, grade), prompt)
                        if judge(corrected, profile).syllables[0].verdict == "right":
                            fixed.update(groups)
                known = learn_voice([listen(samples, [plain(row["pinyin"])])], known)
            except PitchlineError:
                continue
    for group in sorted(tried):
        print(f"{group}: {fixed[group] / tried[group]:.1%} of {tried[group]}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("what", choices=["models", "corrections"])
    parser.add_argument("--split", default="test")
    parser.add_argument("--every", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.what == "models":
        check_models(arguments.every)
    else:
        with twin_for(arguments.split):
            check_corrections(arguments.split, arguments.every)
