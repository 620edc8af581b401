"""Finding the class, homework, student or pack that a command names."""

from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tutor.classes.files import list_classes, sweep_classes
from tutor.classes.gradebook import Gradebook
from tutor.classes.intake.arrivals import Arrival
from tutor.classes.intake.matching import named_pack
from tutor.classes.model import Classroom
from tutor.errors import PitchlineError
from tutor.messages import say
from tutor.packs.editions import told_apart
from tutor.packs.library import available_packs, opened_pack
from tutor.packs.model import Pack

PACK_HELP = "a pack's folder or .pitchpack file, or the title of one on this computer"


def one_named[T](wanted: str, things: Iterable[T], names: Callable[[T], Sequence[str]]) -> T:
    things = list(things)
    found = [thing for thing in things if wanted.casefold() in map(str.casefold, names(thing))]
    if len(found) != 1:
        choices = "; ".join(names(thing)[0][:40] for thing in (found or things)[:20]) or "none yet"
        raise PitchlineError(
            say("“{name}” does not name exactly one of these: {choices}.", name=wanted, choices=choices)
        )
    return found[0]


def _class(name: str) -> Classroom:
    return one_named(name, list_classes()[0], lambda each: (each.name, each.id))


def class_if_any(name: str) -> Classroom | None:
    return (
        _class(name)
        if any(name.casefold() in (each.name.casefold(), each.id) for each in list_classes()[0])
        else None
    )


def named_book(args: Namespace) -> Gradebook:
    sweep_classes()
    classroom = _class(args.name)
    if not classroom.homework:
        raise PitchlineError(say("“{name}” has no homework yet. Grade some first.", name=classroom.name))
    named = args.homework and one_named(
        args.homework, classroom.homework, lambda each: (each.title, each.key)
    )
    return Gradebook(classroom, named or classroom.homework[-1])


def library_pack(name: str) -> Pack:
    packs = available_packs()
    named = zip(told_apart(pack.title for pack in packs), packs, strict=True)
    return one_named(name, named, lambda each: (each[0], each[1].title, each[1].key))[1]


@contextmanager
def opened_named_pack(name: str | None, arrivals: Sequence[Arrival] = ()) -> Iterator[Pack]:
    if name and Path(name).exists():
        with opened_pack(Path(name)) as pack:
            yield pack
    elif name:
        yield library_pack(name)
    elif named := named_pack(arrivals, available_packs()):
        yield named
    else:
        raise PitchlineError(say("These files name no pack on this computer. Give one with --pack."))
