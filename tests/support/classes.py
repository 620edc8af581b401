"""Classes for tests: with made-up results, and the files that students send."""

from dataclasses import replace

from tests.support.packs import said
from tests.support.takes import SOUND, english_result, tone_result
from tutor.audio.files import encode_audio, write_audio
from tutor.classes.files import GradedTake, StudentWork, change_class, create_class
from tutor.classes.gradebook import Gradebook
from tutor.classes.hand_in import write_hand_in
from tutor.classes.model import Homework, Student, Task
from tutor.languages import LANGUAGES
from tutor.mandarin.judging.verdicts import ToneEvidence
from tutor.packs.model import Item

ZHUYIN = {"ma1": "ㄇㄚ", "ma2": "ㄇㄚ2", "ma4": "ㄇㄚ4", "shu1": "ㄕㄨ", "cha2": "ㄔㄚ2", "da4": "ㄉㄚ4"}


def hand_in(path, student, pack, *syllables):
    """The student says one of `syllables` for each item, as far as they go."""
    takes = [
        (item, encode_audio(said(ZHUYIN[each]))) for item, each in zip(pack.items, syllables, strict=False)
    ]
    write_hand_in(path, student, pack, takes)
    return path


def made_up_book(folder, work, lang="zh"):
    """`work` has, for each student's name and each text, its tones' support or its score."""
    texts = list(dict.fromkeys(text for own in work.values() for text in own))
    homework = Homework(
        "week",
        "Week 3",
        lang,
        "standard",
        tuple(Task(f"key{place}", text) for place, text in enumerate(texts)),
    )
    students = tuple(map(Student, work))
    classroom = change_class(
        create_class("7B"), lambda now: replace(now, students=students, homework=(homework,))
    )
    write_audio(folder / "take.flac", SOUND)
    for student in students:
        takes = {}
        for text, grade in work[student.name].items():
            result = _tones(text, grade) if lang == "zh" else english_result(text, grade)
            prompt = LANGUAGES[lang].read(Item(text))
            takes[f"key{texts.index(text)}"] = GradedTake("take.flac", folder / "take.flac", prompt, result)
        StudentWork(classroom, homework, student).add(takes)
    return Gradebook(classroom, homework)


def _tones(text, supports):
    result = tone_result(text)

    def with_evidence(each, support):
        chances = [0.0] * 6
        chances[3], chances[each.expected[0]] = 1 - support, support
        return replace(each, evidence=ToneEvidence(tuple(chances), support, False, None))

    verdicts = map(with_evidence, result.syllables, supports)
    return replace(result, syllables=tuple(verdicts)).at_strictness("standard")
