"""Classes for tests: with made-up results, and the files that students send."""

from dataclasses import replace

from tests.support.packs import said
from tests.support.takes import SOUND, english_result, tone_result
from tutor.audio.files import encode_audio, write_audio
from tutor.classes.files import GradedTake, StudentWork, change_class, create_class
from tutor.classes.gradebook import Gradebook
from tutor.classes.hand_in import write_hand_in
from tutor.classes.model import Homework, Student, Task
from tutor.grading.result import Prompt
from tutor.mandarin.judging.verdicts import verdict_for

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
            prompt = Prompt(text, lang, tuple(each.syllable for each in result.syllables))
            takes[f"key{texts.index(text)}"] = GradedTake("take.flac", folder / "take.flac", prompt, result)
        StudentWork(classroom, homework, student).add(takes)
    return Gradebook(classroom, homework)


def _tones(text, supports):
    result = tone_result(text)
    verdicts = (
        replace(
            each,
            support=support,
            verdict=verdict_for(support, syllables=len(supports)),
            heard=each.heard if support > 0.5 else 3,
        )
        for each, support in zip(result.syllables, supports, strict=True)
    )
    return replace(result, syllables=tuple(verdicts))
