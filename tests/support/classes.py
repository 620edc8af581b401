"""Classes for tests: with made-up results, and the files that students send."""

import zipfile
from contextlib import closing
from dataclasses import dataclass, replace

from rig.results import SOUND, tone_result, with_sounds
from tests.support.packs import said
from tests.support.takes import english_result
from tutor.audio.files import encode_audio, write_audio
from tutor.classes.files import change_class, create_class, list_classes
from tutor.classes.filing import Incoming
from tutor.classes.gradebook import Gradebook
from tutor.classes.hand_in import write_hand_in
from tutor.classes.intake.arrivals import Intake
from tutor.classes.intake.matching import match_files
from tutor.classes.marking import mark_homework
from tutor.classes.model import Homework, Student, Task
from tutor.classes.work import StudentWork
from tutor.files.archive import write_archive
from tutor.languages import LANGUAGES
from tutor.mandarin.judging.verdicts import ToneEvidence
from tutor.messages import Message
from tutor.packs.model import Item, digest

ZHUYIN = {"ma1": "ㄇㄚ", "ma2": "ㄇㄚ2", "ma4": "ㄇㄚ4", "shu1": "ㄕㄨ", "cha2": "ㄔㄚ2", "da4": "ㄉㄚ4"}


@dataclass(frozen=True)
class Said:
    """One made-up syllable. No calibration has a say in it."""

    support: float
    verdicts: str  # on its tone: lenient, standard and strict
    heard: str | None = None  # its sounds, as `with_sounds` takes them; "" for right, None for unchecked
    tip: str = ""


RIGHT, WRONG = Said(1.0, "right right right"), Said(0.0, "wrong wrong wrong")
UNSURE = Said(0.2, "right unsure wrong")


def saying(heard, tone=RIGHT):
    return replace(tone, heard=heard)


WITH_SOUNDS = {
    "Anna": {"西": [saying("shi")], "今天": [saying("?", WRONG), saying("")], "妈": [saying("?")]},
    "Ben": {"西": [saying("shi", UNSURE)], "妈": [replace(saying(""), tip="Keep it higher.")]},
    "Cy": {"西": [RIGHT]},
    "Di": {},
}


def hand_in(path, student, pack, *syllables):
    """The student says one of `syllables` for each item, as far as they go."""
    takes = [
        (item, encode_audio(said(ZHUYIN[each]))) for item, each in zip(pack.items, syllables, strict=False)
    ]
    write_hand_in(path, student, pack, takes)
    return path


def mark(pack, *paths, **options):
    (classroom,) = list_classes()[0] or [create_class("7B")]
    with closing(Intake(paths)) as intake:
        marked = mark_homework(
            classroom, pack, intake, match_files(intake.arrivals, classroom.students, pack), **options
        )
    return Gradebook(marked.classroom, marked.homework), marked.problems


def reopened(title="Week 3"):
    (classroom,), problems = list_classes()
    assert not problems
    return Gradebook(classroom, next(each for each in classroom.homework if each.title == title))


def rewrite_zip(path, change):
    with zipfile.ZipFile(path) as stored:
        files = {name: stored.read(name) for name in stored.namelist()}
    write_archive(path, change(files))


def made_up_book(folder, work, lang="zh"):
    """`work` has, for each student's name and each text, what was `Said` or its score."""
    texts = list(dict.fromkeys(text for own in work.values() for text in own))
    homework = Homework(
        digest("Week 3"),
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
        takes = []
        for text, grade in work[student.name].items():
            result = made_up_result(text, grade) if lang == "zh" else english_result(text, grade)
            prompt = LANGUAGES[lang].read(Item(text))
            if lang == "zh" and grade[0].heard is None:
                prompt = replace(prompt, sound_check="off")
            take = Incoming(student, f"key{texts.index(text)}", "take.flac", folder / "take.flac", prompt)
            takes.append((take, result))
        StudentWork(classroom, homework, student).add(takes)
    return Gradebook(classroom, homework)


def made_up_result(text, syllables):
    result = tone_result(text)
    if syllables[0].heard is not None:
        pairs = zip(syllables, result.syllables, strict=True)
        result = with_sounds(result, *(said.heard or each.syllable.base for said, each in pairs))

    def with_evidence(each, said):
        chances = [0.0] * 6
        chances[3], chances[each.expected[0]] = 1 - said.support, said.support
        verdicts = dict(zip(("lenient", "standard", "strict"), said.verdicts.split(), strict=True))
        tip = Message(said.tip) if said.tip else None
        return replace(each, evidence=ToneEvidence(tuple(chances), said.support, verdicts, tip=tip))

    graded = tuple(map(with_evidence, result.syllables, syllables, strict=True))
    return replace(result, syllables=graded).at_strictness("standard")
