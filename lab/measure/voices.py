"""Does our own grader accept the models that we play, and the takes that we correct?"""

from collections import Counter

import numpy as np

from lab.corpora.listing import recordings, within
from lab.corpora.zh_natives import Split, utterances
from lab.measure.twin import mandarin_twin
from lab.options import parser_for
from lab.steps import Workshop
from rig.rooms import padded
from tutor.errors import PitchlineError
from tutor.files.paths import LESSONS
from tutor.mandarin.hearing.listener import listen
from tutor.mandarin.judging.judge import judge
from tutor.mandarin.judging.voice import learn_voice
from tutor.mandarin.speaking.correction import corrected_take
from tutor.mandarin.speaking.model import heard_right, renderings, spoken_by
from tutor.mandarin.speaking.voices import Voice, installed_voices
from tutor.mandarin.text.syllable import plain
from tutor.messages import say
from tutor.packs.folder import read_pack
from tutor.packs.measuring import syllables_of
from tutor.speech.profile import VoiceProfile


def audio_cmn() -> list[Voice]:
    """The same two speakers, as far as the corpora hold them."""
    words = {each.text: each.path for each in recordings("zh-words") if each.speaker == "yue_tan"}
    syllables = {
        each.row["pinyin"]: each.path for each in recordings("zh-syllables") if each.speaker == "chen_wang"
    }
    return [Voice("yue-tan", say("Yue Tan"), words), Voice("chen-wang", say("Chen Wang"), syllables)]


def models(budget: float) -> None:
    texts = [
        syllables_of(item) for item in read_pack(LESSONS / "mandarin").items if within(budget, item.text)
    ]
    for name, voices in (("gcin-voice", installed_voices()), ("audio-cmn", audio_cmn() + installed_voices())):
        counts, failures = Counter(), []
        for syllables in texts:
            model = spoken_by(syllables, voices)
            right, *_ = heard_right(model.samples, syllables)
            first = next(renderings(syllables, voices), model)
            counts["first choice accepted"] += heard_right(first.samples, syllables)[0] == len(syllables)
            counts["played and accepted"] += right == len(syllables)
            counts[model.kind] += 1
            counts["syllables"] += len(syllables)
            counts["syllables accepted"] += right
            failures += [f"{''.join(s.hanzi for s in syllables)}:{right}"] * (right < len(syllables))
        print(f"{name}, {len(texts)} items: {dict(counts)}", *failures)


def corrections(split: Split, budget: float) -> None:
    rng = np.random.default_rng(0)
    singles = [each for corpus in ("zh-syllables", "zh-words") for each in utterances(corpus, budget, split)]
    singles = [each for each in singles if len(each.pinyin) == 1 and each.pinyin[0][-1] in "1234"]
    tried, fixed = Counter(), Counter()
    for speaker in sorted({each.speaker for each in singles}):
        known = VoiceProfile()
        for single in rng.permutation([each for each in singles if each.speaker == speaker]):
            (pinyin,) = single.pinyin
            said = int(pinyin[-1])
            asked = (said + rng.integers(3)) % 4 + 1
            prompt = [plain(f"{pinyin[:-1]}{asked}")]
            samples = padded(single.samples, 0.3, 0.3, rng)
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
                known = learn_voice([listen(samples, [plain(pinyin)])], known)
            except PitchlineError:
                continue
    for group in sorted(tried):
        print(f"{group}: {fixed[group] / tried[group]:.1%} of {tried[group]}")


if __name__ == "__main__":
    parser = parser_for(__doc__, ("models", "corrections"), budget=True)
    parser.add_argument("--split", choices=["tune", "test"], default="test")
    options = parser.parse_args()
    if "models" in options.parts:
        models(options.budget)
    if "corrections" in options.parts:
        twin = mandarin_twin(options.budget, options.split)
        Workshop().call("lab.measure.voices:corrections", twin, split=options.split, budget=options.budget)
