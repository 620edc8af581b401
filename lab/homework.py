"""Made-up homework from the corpora, graded as a class's is."""

from collections import defaultdict
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from lab.corpora.listing import recordings
from tutor.classes.files import create_class
from tutor.classes.gradebook import Gradebook
from tutor.classes.intake.arrivals import Intake
from tutor.classes.intake.matching import match_files
from tutor.classes.marking import mark_homework
from tutor.packs.folder import write_pack
from tutor.packs.library import create_pack
from tutor.packs.model import Item, Lesson, Pack


def paths_by_speaker(corpus: str) -> dict[str, dict[str, Path]]:
    """By speaker and pinyin."""
    clips: dict[str, dict[str, Path]] = defaultdict(dict)
    for each in recordings(corpus):
        clips[each.speaker][each.row["pinyin"]] = each.path
    return clips


def pack_of(title: str, texts: list[str]) -> Pack:
    return write_pack(
        replace(create_pack(title, "zh"), lessons=(Lesson(title, items=tuple(map(Item, texts))),))
    )


def graded_class(pack: Pack, folder: Path) -> Gradebook:
    with closing(Intake([folder])) as intake:
        marked = mark_homework(create_class(pack.title), pack, intake, match_files(intake.arrivals, (), pack))
    return Gradebook(marked.classroom, marked.homework)
