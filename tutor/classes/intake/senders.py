"""Who sent each file: its name weighed against its folders, its contents and the other files."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from tutor.classes.intake.arrivals import Arrival
from tutor.classes.intake.clues import ClueReader, Clues
from tutor.classes.intake.file_names import exact_key, same_name, words_of
from tutor.classes.intake.signatures import Signature, stranger
from tutor.classes.model import Student
from tutor.messages import say

_HABIT = 3  # so many dates that are students' numbers, or names that run on into items, are no accident
_FILE_OR_FOLDER = say("Both the file and its folder may name the student. Check which does.")


def hand_in_sender(
    name: str, path: PurePosixPath, roster: Sequence[Student], reader: ClueReader
) -> Signature:
    """`name` is the one inside it."""
    inside = reader.signatures.read(words_of(name))
    if same := [each for each in roster if same_name(each.name, name)]:
        inside = Signature(tuple(same), name)
    elif inside.students:
        own = {word for each in inside.students for word in words_of(each.label)}
        if any(word.isdecimal() and len(word) < 3 and word not in own for word in words_of(name)):
            inside = stranger(name, inside.students[0])  # "Sam 2" is the second Sam
    # A hand-in is saved as "name - title".
    around = [reader.signature(path.stem.split(" - ")[0]), *reader.folders(path)[:-1]]
    outside = next((each for each in around if len(each.students) == 1 and not each.doubt), None)
    doubt = say("The name inside it is “{name}”. Check the student.", name=name)
    if inside.by == "part" and (fuller := _fuller(inside, around)):
        inside = replace(fuller, doubt=doubt)
    elif outside and outside.students != inside.students:
        narrower = outside.students[0] in inside.students or not name.strip()
        inside = replace(outside if narrower else inside, doubt=doubt)
    elif not inside.students and not (inside.doubt and inside.number):
        inside = replace(inside, name=name, number="")
    return replace(inside, name=inside.name.strip() or name.strip() or path.stem)


def recording_senders(clues: Mapping[Arrival, Clues], reader: ClueReader) -> dict[Arrival, Signature]:
    names_in: dict[PurePosixPath, set[object]] = defaultdict(set)
    for arrival, found in clues.items():
        names_in[arrival.name.parent].add(found.signature.students or found.signature.name)
    shared = {folder for folder, names in names_in.items() if len(names) > 1 and "" not in names}
    senders = {each: _sender(found, each.name.parent in shared, reader) for each, found in clues.items()}

    habits = Counter(quirk.isdecimal() for quirk in {each.quirk for each in senders.values()} - {""})
    numbers: dict[str, set[str]] = defaultdict(set)
    above: dict[str, set[str]] = defaultdict(set)
    for arrival, each in senders.items():
        numbers[exact_key(words_of(each.name))] |= {each.number} - {""}
        named = [folder.name for folder in clues[arrival].folders[:-1] if folder.looks_like_a_name]
        above[each.name].update(named[1:2])

    def settled(sender: Signature, own_folder: str) -> Signature:
        if sender.quirk and habits[sender.quirk.isdecimal()] >= _HABIT:
            sender = replace(sender, doubt=None)
        if sender.students or sender.doubt:
            return sender
        if len(numbers[exact_key(words_of(sender.name))]) > 1:
            return replace(sender, doubt=say("This name comes with several numbers."))
        if sender.name == own_folder and len(above[own_folder]) > 1:  # "Anna/Monday" and "Ben/Monday"
            return replace(sender, doubt=_FILE_OR_FOLDER)
        return replace(sender, number="")

    return {arrival: settled(each, clues[arrival].own_folder) for arrival, each in senders.items()}


def _sender(clues: Clues, shared: bool, reader: ClueReader) -> Signature:
    """A `shared` folder has files with several people's names, and none without a name."""
    file, own = clues.signature, clues.own_folder
    known = next((each for each in clues.folders if each.students), None)
    if file.students:
        return _named_by_file(file, clues.folders, known, shared)
    if known and (found := _named_by_folder(clues, known, shared)):
        return found
    if own and not (file.name and shared):
        return _new_in_folder(file, own, reader.signature(own))
    if own and not clues.items:
        return replace(file, doubt=_FILE_OR_FOLDER)
    return file if file.name else next((each for each in (file, *clues.folders) if each.doubt), file)


def _named_by_file(
    file: Signature, folders: list[Signature], known: Signature | None, shared: bool
) -> Signature:
    """The file names a student. A folder may confirm that, complete the name, or contradict it."""
    if known and set(known.students) <= set(file.students) and not known.doubt:
        return known if file.by != "name" or len(file.students) > 1 else file
    if fuller := not shared and file.name and _fuller(file, folders):
        return fuller
    for folder in folders[: None if file.doubt else -1]:
        classmate = folder.students and not folder.doubt
        newcomer = not folder.students and not shared and folder.looks_like_a_name and file.by != "name"
        if classmate or newcomer:
            if file.by != "number":
                return replace(file, doubt=_FILE_OR_FOLDER, quirk="")
            return folder if file.doubt and classmate else replace(folder, doubt=_FILE_OR_FOLDER)
    return file


def _named_by_folder(clues: Clues, known: Signature, shared: bool) -> Signature | None:
    """Only the folder `known` names a student. Anything nearer to the file may be somebody else's name."""
    file, dropped = clues.signature, known is clues.folders[-1]
    nearer = next((each for each in (file, *clues.folders[: clues.folders.index(known)]) if each.name), None)
    if not nearer:
        return None if known.doubt and clues.own_folder and dropped else known
    somebody = nearer.looks_like_a_name
    if nearer is file:
        # A phone counts its recordings in any language, as in "Sprachmemo 3".
        counted = " " not in file.name and any(map(str.isdecimal, clues.words))
        somebody = (somebody and not counted) or shared or bool(clues.items)
    return replace(nearer if somebody or dropped or nearer.doubt else known, doubt=_FILE_OR_FOLDER, quirk="")


def _new_in_folder(file: Signature, name: str, folder: Signature) -> Signature:
    """Nothing names a student, and the file has a folder of its own, called `name`."""
    doubt = _FILE_OR_FOLDER if file.name and not same_name(file.name, name) else folder.doubt
    if file.name and not folder.name:
        return replace(file, doubt=doubt)
    return replace(folder if folder.doubt and folder.number else Signature(name=name), doubt=doubt)


def _fuller(signature: Signature, others: Sequence[Signature]) -> Signature | None:
    """The one that has more of the same name, as "Anna Wang" has beside "Anna"."""
    words = set(signature.name.casefold().split())
    return next((each for each in others if words < set(each.name.casefold().split())), None)
