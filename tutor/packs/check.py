"""What is wrong with a pack that can be read."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from tutor.errors import PitchlineError
from tutor.languages import LANGUAGES
from tutor.messages import Message, say
from tutor.packs.bank import ADVISED_TEMPLATES, template_counts
from tutor.packs.contents import template_sentences
from tutor.packs.manifest import item_place
from tutor.packs.measuring import measure_recording
from tutor.packs.model import Item, Pack
from tutor.processes.progress import Progress, unwatched
from tutor.speech.result import Lang

Severity = Literal["error", "warning"]


@dataclass(frozen=True)
class Problem:
    severity: Severity  # with an error, the item can't be practised as its author meant
    message: Message  # names the file, the item and the remedy


def text_problem(item: Item, lang: Lang) -> Message | None:
    """Why an item's text and settings can't be graded, if so. Quick: it opens no file."""
    if not item.text.strip():
        return say("There is no text. Type what is to be said.")
    try:
        LANGUAGES[lang].read(item)
    except PitchlineError as error:
        return error.message
    return None


def check_pack(pack: Pack, source: object = None, progress: Progress = unwatched) -> tuple[Problem, ...]:
    """Read every text and listen to every recording. Nothing is written."""
    source = source or pack.title
    total, done = len(pack.items), 0
    problems = [] if total else [Problem("warning", say("{source} has no items yet.", source=source))]
    if pack.lang != "zh" and pack.sounds != "standard":
        unused = say("{source}: “sounds” is only for Mandarin. Delete that line.", source=source)
        problems.append(Problem("warning", unused))
    for lesson_index, lesson in enumerate(pack.lessons):
        for item_index, item in enumerate(lesson.items):
            for severity, message in _item_problems(pack, item):
                place = item_place(source, lesson_index, item_index, item.text)
                problems.append(Problem(severity, say("{place}: {problem}", place=place, problem=message)))
            done += 1
            progress(done, total)
    return tuple(problems)


def _item_problems(pack: Pack, item: Item) -> Iterator[tuple[Severity, Message]]:
    if problem := text_problem(item, pack.lang):
        yield "error", problem
        return
    for recording in item.recordings:
        try:
            for doubt in measure_recording(pack, item, recording, keep=False).problems:
                yield "warning", say("{place}: {problem}", place=recording.file, problem=doubt)
        except PitchlineError as error:
            yield "error", error.message
    if not template_sentences(pack, item):
        return
    try:
        fewest = min(template_counts(pack, item, keep=False))
    except PitchlineError as error:
        yield "error", error.message
        return
    if fewest < ADVISED_TEMPLATES:
        yield (
            "warning",
            say(
                "A sentence has {count} templates. Record or synthesise more: {advised} are advised.",
                count=fewest,
                advised=ADVISED_TEMPLATES,
            ),
        )
