"""Matching files to students and items. What is not certain is marked as a guess for the teacher to check."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from tutor.classes.hand_in import HandIn
from tutor.classes.intake.arrivals import Arrival
from tutor.classes.intake.clues import ClueReader, Clues, number_in
from tutor.classes.intake.file_names import exact_key, loose_key, same_name, words_of
from tutor.classes.intake.signatures import Signature
from tutor.classes.model import Student
from tutor.messages import Message, say
from tutor.packs.editions import meant_pack
from tutor.packs.library import is_bundled
from tutor.packs.model import MANIFEST, Item, Pack, digest

_HABIT = 3  # so many dates that are students' numbers, or names that run on into items, are no accident


@dataclass(frozen=True, eq=False)
class Match:
    arrival: Arrival
    student: Student | None = None  # one who is not on the roster joins it
    items: tuple[Item, ...] = ()  # several for a hand-in, or for one recording of a whole list
    files: tuple[Path, ...] = ()  # a hand-in's recording of each item
    note: Message | None = None
    guess: bool = False

    @property
    def usable(self) -> bool:
        return self.student is not None and bool(self.items)


def named_pack(arrivals: Sequence[Arrival], packs: Sequence[Pack]) -> Pack | None:
    """The pack that most of the hand-ins were made for."""
    hand_ins = [arrival.hand_in for arrival in arrivals if arrival.hand_in]
    meant = [
        meant_pack(packs, each.pack, each.title, (take.text for take in each.takes)) for each in hand_ins
    ]
    return max((pack for pack in packs if pack in meant), key=meant.count, default=None)


def likeliest_pack(arrivals: Sequence[Arrival], packs: Sequence[Pack]) -> Pack:
    """For recordings, the pack that most of their names fit; of equals, the teacher's latest."""
    words = Counter(word for arrival in arrivals for word in words_of(arrival.name.stem))

    def fit(pack: Pack) -> tuple[int, bool, float]:
        named = sum(words[text] for text in {item.text for item in pack.items})
        return named, not is_bundled(pack), pack.path(MANIFEST).stat().st_mtime

    return named_pack(arrivals, packs) or max(packs, key=fit)


def match_files(arrivals: Sequence[Arrival], roster: Sequence[Student], pack: Pack) -> list[Match]:
    matcher = _Matcher(roster, pack)
    recordings = [arrival for arrival in arrivals if not arrival.problem and not arrival.hand_in]
    found = [*matcher.recordings(recordings)]
    found += [matcher.hand_in(each, each.hand_in) for each in arrivals if each.hand_in]
    matches = {match.arrival: match for match in matcher.compared(found)}
    return [matches.get(arrival) or Match(arrival, note=arrival.problem) for arrival in arrivals]


def superseded(matches: Sequence[Match]) -> set[int]:
    """The places of matches with a take that a later file also has. Each is kept as an attempt."""
    owner: dict[tuple[Student | None, str], int] = {}
    beaten = set()
    for place, match in enumerate(matches):
        for item in match.items if match.student else ():
            if (earlier := owner.get((match.student, item.key), place)) != place:
                beaten.add(earlier)
            owner[match.student, item.key] = place
    return beaten


class _Matcher:
    def __init__(self, roster: Sequence[Student], pack: Pack) -> None:
        self._roster, self._pack = roster, pack
        self._reader = ClueReader(roster, pack)
        self._newcomers: list[Student] = []
        self._given_names: dict[Arrival, str] = {}  # of the files that have no more of a name
        self._by_key = {item.key: item for item in self._reader.items}
        # An item whose reading was corrected since has another key, but is still what was said.
        texts = Counter(item.text for item in self._reader.items)
        self._by_text = {digest(item.text): item for item in self._reader.items if texts[item.text] == 1}

    def hand_in(self, arrival: Arrival, hand_in: HandIn) -> Match:
        takes = {
            item: arrival.path / take.file
            for take in hand_in.takes
            if (item := self._by_key.get(take.item) or self._by_text.get(digest(take.text)))
        }
        match = self._signed(Match(arrival, None, tuple(takes), tuple(takes.values())), hand_in.student)
        if hand_in.pack != self._pack.key or 2 * len(takes) < len(hand_in.takes):
            return _noted(match, say("It was made for another pack, “{title}”.", title=hand_in.title[:80]))
        if lost := len(hand_in.takes) - len(takes):
            return _noted(
                match, say("Takes of items that are no longer in the pack: {count}.", count=lost), guess=False
            )
        return match

    def recordings(self, arrivals: Sequence[Arrival]) -> Iterator[Match]:
        """A file's name is read along with those of the others in its folder, and by the same student."""
        clues = {arrival: self._reader.read(arrival.name) for arrival in arrivals}
        names_in: dict[PurePosixPath, set[object]] = defaultdict(set)
        for arrival, found in clues.items():
            names_in[arrival.name.parent].add(found.signature.students or found.signature.name)
        signatures = {
            arrival: self._signature(arrival.name, found, names_in[arrival.name.parent])
            for arrival, found in clues.items()
        }
        quirks = {each.quirk for each in signatures.values() if each.quirk}
        habits = Counter(quirk.isdecimal() for quirk in quirks)
        numbers: dict[str, set[str]] = defaultdict(set)
        for each in signatures.values():
            numbers[exact_key(words_of(each.name))] |= {each.number} - {""}
        sent: dict[tuple[Student | Arrival, int], list[Match]] = defaultdict(list)
        for arrival, signature in signatures.items():
            if signature.quirk and habits[signature.quirk.isdecimal()] >= _HABIT:
                signature = replace(signature, doubt=None)
            if not signature.students and not signature.doubt:
                if len(numbers[exact_key(words_of(signature.name))]) > 1:
                    signature = replace(signature, doubt=say("This name comes with several numbers."))
                else:
                    signature = replace(signature, number="")
            match = self._with_student(Match(arrival), signature)
            sent[match.student or arrival, id(clues[arrival].lesson)].append(match)
        for own in sent.values():
            all_unnamed = not any(clues[match.arrival].items for match in own)
            for place, match in enumerate(own):
                yield self._with_items(match, clues[match.arrival], place, len(own) if all_unnamed else None)

    def compared(self, matches: Sequence[Match]) -> Iterator[Match]:
        """A given name alone is not enough if another file seems to be by another person of that name."""
        shared = {loose_key([word]) for each in self._newcomers for word in words_of(each.name)}
        in_full = {
            (match.student, item)
            for match in matches
            for item in match.items
            if match.arrival not in self._given_names
        }
        for match in matches:
            name = self._given_names.get(match.arrival)
            twice = any((match.student, item) in in_full for item in match.items)
            if name and (twice or loose_key([name]) in shared):
                match = _noted(
                    match, say("There may be more than one “{name}”. Check the student.", name=name)
                )
            yield match

    def _signed(self, match: Match, name: str) -> Match:
        inside = self._reader.signatures.read(words_of(name))
        if same := [each for each in self._roster if same_name(each.name, name)]:
            inside = Signature(tuple(same), name)
        path = match.arrival.name
        # A hand-in is saved as "name - title".
        around = [self._reader.signature(path.stem.split(" - ")[0]), *self._reader.folders(path)[:-1]]
        outside = next((each for each in around if len(each.students) == 1 and not each.doubt), None)
        doubt = say("The name inside it is “{name}”. Check the student.", name=name)
        if inside.by == "part" and (fuller := _fuller(inside, around)):
            inside = replace(fuller, doubt=doubt)
        elif outside and outside.students != inside.students:
            narrower = outside.students[0] in inside.students or not name.strip()
            inside = replace(outside if narrower else inside, doubt=doubt)
        elif not inside.students and not (inside.doubt and inside.number):
            inside = replace(inside, name=name, number="")
        return self._with_student(
            match, replace(inside, name=inside.name.strip() or name.strip() or path.stem)
        )

    def _signature(self, path: PurePosixPath, clues: Clues, names_in_folder: set[object]) -> Signature:
        """Whether the file's name or a folder's says who it is."""
        file, folders = clues.signature, clues.folders
        shared = len(names_in_folder) > 1 and "" not in names_in_folder
        known = next((each for each in folders if each.students), None)
        both = say("Both the file and its folder may name the student. Check which does.")
        if file.students:
            if known and set(known.students) <= set(file.students) and not known.doubt:
                return known if file.by != "name" or len(file.students) > 1 else file
            if fuller := not shared and file.name and _fuller(file, folders):
                return fuller
            for folder in folders[: None if file.doubt else -1]:
                stranger = not folder.students and not shared and folder.looks_like_a_name
                if (folder.students and not folder.doubt) or (stranger and file.by != "name"):
                    if file.by != "number":
                        return replace(file, doubt=both, quirk="")
                    return folder if file.doubt and folder.students else replace(folder, doubt=both)
            return file
        if known:
            for nearer in (file, *folders[: folders.index(known)]):
                if nearer.name:
                    # A phone counts its recordings in any language, as in "Sprachmemo 3".
                    counted = nearer is file and " " not in file.name and any(map(str.isdecimal, clues.words))
                    somebody = nearer.looks_like_a_name and not counted
                    somebody = somebody or known is folders[-1] or bool(nearer.doubt)
                    somebody = somebody or (nearer is file and (shared or bool(clues.items)))
                    return replace(nearer if somebody else known, doubt=both, quirk="")
            if not (known.doubt and self._reader.own_folder(path) and known is folders[-1]):
                return known
        if (own := self._reader.own_folder(path)) and not (file.name and shared):
            folder = self._reader.signature(own)
            doubt = both if file.name and not same_name(file.name, own) else folder.doubt
            if file.name and not folder.name:
                return replace(file, doubt=doubt)
            return (
                replace(folder, doubt=doubt)
                if folder.doubt and folder.number
                else Signature(name=own, doubt=doubt)
            )
        if own and not clues.items:
            return replace(file, doubt=both)
        return file if file.name else next((each for each in (file, *folders) if each.doubt), file)

    def _with_student(self, match: Match, signature: Signature) -> Match:
        if signature.doubt:
            match = _noted(match, signature.doubt)
        if len(signature.students) > 1:
            return _noted(match, say("The name fits several students. Choose one."))
        if signature.students:
            if signature.by == "part":
                self._given_names[match.arrival] = signature.name
            return replace(match, student=signature.students[0])
        if not signature.name:
            return _noted(match, say("Its name says no student. Choose one."))
        match = replace(match, student=self._newcomer(" ".join(signature.name.split()), signature.number))
        return _noted(match, say("Not on the roster; will be added to it.")) if self._roster else match

    def _newcomer(self, name: str, number: str) -> Student:
        for each in self._newcomers:
            if each.number == number and same_name(each.name, name):
                return each
        self._newcomers.append(Student(name, number))
        return self._newcomers[-1]

    def _with_items(self, match: Match, clues: Clues, place: int, count: int | None) -> Match:
        """`count` is the number of the student's files, unless one of them names its item."""
        if len(clues.items) > 1:
            return _noted(match, say("Its name fits several items. Choose one."))
        scope = clues.lesson.items if clues.lesson else self._reader.items
        if clues.items or len(scope) == 1:
            return replace(match, items=tuple(clues.items) or scope)
        name = words_of(match.student.name) if match.student else []
        number = number_in([word for word in clues.words if word not in name])
        number = number if number and number <= len(scope) else None
        open_scope = not clues.lesson and len(self._pack.lessons) > 1
        if count == 1:
            doubt = bool(number) or open_scope or any(word not in name for word in clues.unexplained)
            return _noted(
                replace(match, items=scope), say("Taken as one recording of the whole list."), guess=doubt
            )
        if number:
            match = replace(match, items=(scope[number - 1],))
            note = say("Matched by its number. Check that it counts from the start of the pack.")
            return _noted(match, note) if open_scope else match
        if count == len(scope):
            return _noted(replace(match, items=(scope[place],)), say("Matched by the order of the files."))
        return _noted(match, say("Its name says no item. Choose one."))


def _fuller(signature: Signature, others: Sequence[Signature]) -> Signature | None:
    """The one that has more of the same name, as "Anna Wang" has beside "Anna"."""
    words = set(signature.name.casefold().split())
    return next((each for each in others if words < set(each.name.casefold().split())), None)


def _noted(match: Match, note: Message, *, guess: bool = True) -> Match:
    both = say("{first} {second}", first=match.note, second=note) if match.note else note
    return replace(match, note=both, guess=match.guess or guess)
