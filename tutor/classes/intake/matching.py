"""Matching files to students and items. What is not certain is marked as a guess for the teacher to check."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from tutor.classes.hand_in import HandIn
from tutor.classes.intake.arrivals import Arrival
from tutor.classes.intake.clues import ClueReader, Clues, number_in
from tutor.classes.intake.file_names import name_key, words_of
from tutor.classes.model import Student
from tutor.messages import Message, say
from tutor.packs.editions import meant_pack
from tutor.packs.library import is_bundled
from tutor.packs.model import MANIFEST, Item, Pack, digest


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
    matches = {match.arrival: match for match in matcher.recordings(recordings)}
    matches |= {each: matcher.hand_in(each, each.hand_in) for each in arrivals if each.hand_in}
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
        self._newcomers: dict[str, Student] = {}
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
        names_in: dict[PurePosixPath, set[str]] = defaultdict(set)
        for arrival, found in clues.items():
            names_in[arrival.name.parent].add(
                " ".join(found.unexplained) or "".join(each.id for each in found.students)
            )
        sent: dict[tuple[Student | Arrival, int], list[Match]] = defaultdict(list)
        for arrival, found in clues.items():
            match = self._with_student(Match(arrival), found, names_in[arrival.name.parent])
            sent[match.student or arrival, id(found.lesson)].append(match)
        for own in sent.values():
            all_unnamed = not any(clues[match.arrival].items for match in own)
            for place, match in enumerate(own):
                yield self._with_items(match, clues[match.arrival], place, len(own) if all_unnamed else None)

    def _signed(self, match: Match, name: str) -> Match:
        same = [each for each in self._roster if name_key(each.name) == name_key(name)]
        if len(same) == 1:
            return replace(match, student=same[0])
        for find in (self._reader.student_in, self._reader.part_names.find):
            students, rest = find(words_of(name))
            if len(students) == 1 and all(map(str.isdecimal, rest)):
                return replace(match, student=students[0])
            same = same or ([] if rest else students)
        students, _ = self._reader.student_in(words_of(str(match.arrival.name.with_suffix(""))))
        if len(students) == 1:
            note = say("The name inside it is “{name}”. Check the student.", name=name)
            return _noted(replace(match, student=students[0]), note)
        return (
            _one_of(match, same) if same else self._newcomer(match, name.strip() or match.arrival.name.stem)
        )

    def _with_student(self, match: Match, clues: Clues, names_in_folder: set[str]) -> Match:
        if clues.name_runs_on:
            match = _noted(match, say("The name runs on into other characters. Check the student."))
        if clues.students:
            return _one_of(match, clues.students)
        name = " ".join(clues.unexplained)
        shared_folder = len(names_in_folder) > 1 and "" not in names_in_folder
        if (
            name
            and clues.own_folder
            and name_key(name) != name_key(clues.own_folder)
            and not (shared_folder and clues.items)
        ):
            match = _noted(match, say("Both the file and its folder may name the student. Check which does."))
        if clues.own_folder and not (name and shared_folder):
            name = clues.own_folder
        return (
            self._newcomer(match, name)
            if name
            else _noted(match, say("Its name says no student. Choose one."))
        )

    def _newcomer(self, match: Match, name: str) -> Match:
        name = " ".join(name.split())
        match = replace(match, student=self._newcomers.setdefault(name_key(name), Student(name)))
        return _noted(match, say("Not on the roster; will be added to it.")) if self._roster else match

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


def _one_of(match: Match, students: list[Student]) -> Match:
    if len(students) == 1:
        return replace(match, student=students[0])
    return _noted(match, say("The name fits several students. Choose one."))


def _noted(match: Match, note: Message, *, guess: bool = True) -> Match:
    both = say("{first} {second}", first=match.note, second=note) if match.note else note
    return replace(match, note=both, guess=match.guess or guess)
