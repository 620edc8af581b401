"""Are the bundled readings right, to our grader and to Whisper? Are the takes that we correct?"""

from collections import Counter, defaultdict
from functools import cache
from itertools import product

import numpy as np

from lab.cores import on_all_cores
from lab.corpora.listing import within
from lab.corpora.zh_natives import Split, utterances
from lab.measure.twin import mandarin_twin
from lab.options import parser_for
from lab.steps import Workshop
from lab.train.mandarin.readings import Text, course, wanted
from rig.rooms import padded
from tutor.errors import PitchlineError
from tutor.files.paths import LESSONS
from tutor.mandarin.hearing.listener import listen
from tutor.mandarin.judging.commands import PATTERNS, commands_by_syllable, shows_pattern
from tutor.mandarin.judging.judge import judge
from tutor.mandarin.judging.voice import learn_voice
from tutor.mandarin.speaking.audition import DOUBTFUL_TONE, auditioned
from tutor.mandarin.speaking.correction import corrected_take
from tutor.mandarin.speaking.model import spoken_by
from tutor.mandarin.speaking.reference import style_of
from tutor.mandarin.speaking.speakers import COURSE_SPEAKERS, SPEAKERS, Speaker
from tutor.mandarin.text.syllable import plain
from tutor.packs.folder import read_pack
from tutor.packs.measuring import syllables_of
from tutor.packs.model import Item
from tutor.practice.tone_chart import tone_chart
from tutor.speech.pitch import track_pitch
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import frame_at, semitones


def _checked(speaker: Speaker, texts: list[Text]) -> Counter[str]:
    tally = Counter[str]()
    for text in texts:
        model = spoken_by(text, [speaker])
        if model.kind != "synthetic":
            tally["left out"] += 1
            continue
        worst, chart = max(auditioned(model.samples, text).worst), tone_chart(text, model)
        heard = track_pitch(model.samples).hertz[frame_at(chart.origin or 0) :][: len(chart.line)]
        off = semitones(chart.profile.from_chao(chart.line[: len(heard)])) - semitones(heard)
        sizes = zip(text, commands_by_syllable(model.commands, model.spans), strict=True)
        shown = [bool(own) and shows_pattern(s.tones[0], *own) for s, own in sizes if s.tones[0] in PATTERNS]
        tally.update(
            {
                "readings": 1,
                "passed": worst < DOUBTFUL_TONE,
                "passed, with no sound in doubt": worst == 0,
                "within a semitone of the line": bool(np.sqrt(np.nanmean(off**2)) <= 1),
                "every pattern shown": all(shown),
            }
        )
    return tally


def models(budget: float) -> None:
    """The line is compared with a second pitch tracker, which had no part in drawing it."""
    for speaker in SPEAKERS:
        groups = defaultdict(list)
        for key, text in wanted(speaker).items():
            if within(budget, key):
                groups[style_of(text) if key in course_keys() else "chart"].append(text)
        calls = [(speaker, texts) for texts in groups.values()]
        for name, tally in zip(groups, on_all_cores(_checked, calls), strict=True):
            print(speaker.name, name, dict(tally), flush=True)


@cache
def course_keys() -> frozenset[str]:
    return frozenset(course())


def _recognised(speaker: Speaker, item: Item) -> tuple[int, int, int]:
    from lab.measure.recogniser import compared, transcribed

    model = spoken_by(syllables_of(item), [speaker])
    if model.kind != "synthetic":
        return 0, 0, 0
    counts = compared(item.text, heard := transcribed(model.samples))
    if counts[1] < counts[0] or counts[2]:
        print(f"  {speaker.name}: {item.text} as {heard}", flush=True)
    return counts


def recognised(budget: float) -> None:
    """The sentences, and every eighth word of two syllables or more."""
    items = [item for item in read_pack(LESSONS / "mandarin").items if within(budget, item.text)]
    sentences = [item for item in items if item.text[-1] in "。？！"]
    words = [item for item in items if item not in sentences and len(syllables_of(item)) > 1][::8]
    for (name, chosen), speaker in product({"sentences": sentences, "words": words}.items(), COURSE_SPEAKERS):
        total, found, added = np.sum(on_all_cores(_recognised, [(speaker, item) for item in chosen]), axis=0)
        print(
            f"{speaker.name}, {len(chosen)} {name}: {found / total:.1%} of {total}, {added / total:.1%} added"
        )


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
    parser = parser_for(__doc__, ("models", "recognised", "corrections"), budget=True)
    parser.add_argument("--split", choices=["tune", "test"], default="test")
    options = parser.parse_args()
    if "models" in options.parts:
        models(options.budget)
    if "recognised" in options.parts:
        recognised(options.budget)
    if "corrections" in options.parts:
        twin = mandarin_twin(options.budget, options.split)
        Workshop().call("lab.measure.voices:corrections", twin, split=options.split, budget=options.budget)
