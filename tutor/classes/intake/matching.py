"""Matching files to students and items. What is not certain is marked as a guess for the teacher to check."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tutor.classes.hand_in import HandIn
from tutor.classes.intake.arrivals import Arrival
from tutor.classes.intake.clues import ClueReader, Clues, number_in
from tutor.classes.intake.file_names import exact_key, loose_key, same_name, words_of
from tutor.classes.intake.senders import hand_in_sender, recording_senders
from tutor.classes.intake.signatures import Signature
from tutor.classes.model import Student
from tutor.messages import Message, say
from tutor.packs.editions import meant_pack
from tutor.packs.library import is_bundled
from tutor.packs.model import MANIFEST, Item, Pack, digest

Filed = Mapping[tuple[Student | None, str], set[str]]  # by student and text, the files of the stored takes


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


def match_files(
    arrivals: Sequence[Arrival], roster: Sequence[Student], pack: Pack, filed: Filed | None = None
) -> list[Match]:
    matcher = _Matcher(roster, pack)
    recordings = [arrival for arrival in arrivals if not arrival.problem and not arrival.hand_in]
    found = [*matcher.recordings(recordings)]
    found += [matcher.hand_in(each, each.hand_in) for each in arrivals if each.hand_in]
    matches = {match.arrival: match for match in matcher.compared(found, filed or {})}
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
        self._newcomers: dict[str, list[Student]] = defaultdict(list)  # by their letters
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
        sender = hand_in_sender(hand_in.student, arrival.name, self._roster, self._reader)
        match = self._with_student(Match(arrival, None, tuple(takes), tuple(takes.values())), sender)
        if hand_in.pack != self._pack.key or 2 * len(takes) < len(hand_in.takes):
            return _noted(match, say("It was made for another pack, “{title}”.", title=hand_in.title[:80]))
        if lost := len(hand_in.takes) - len(takes):
            return _noted(
                match, say("Takes of items that are no longer in the pack: {count}.", count=lost), guess=False
            )
        return match

    def recordings(self, arrivals: Sequence[Arrival]) -> Iterator[Match]:
        """A file's name is read along with those of the others by the same student."""
        clues = {arrival: self._reader.read(arrival.name) for arrival in arrivals}
        sent: dict[tuple[Student | Arrival, int], list[Match]] = defaultdict(list)
        for arrival, signature in recording_senders(clues, self._reader).items():
            match = self._with_student(Match(arrival), signature)
            sent[match.student or arrival, id(clues[arrival].lesson)].append(match)
        for own in sent.values():
            all_unnamed = not any(clues[match.arrival].items for match in own)
            for place, match in enumerate(own):
                yield self._with_items(match, clues[match.arrival], place, len(own) if all_unnamed else None)

    def compared(self, matches: Sequence[Match], filed: Filed) -> Iterator[Match]:
        """A given name alone is not enough if another file seems to be by another person of that name."""
        newcomers = (each for alike in self._newcomers.values() for each in alike)
        shared = {loose_key([word]) for each in newcomers for word in words_of(each.name)}
        in_full = {
            (match.student, item)
            for match in matches
            for item in match.items
            if match.arrival not in self._given_names
        }
        for match in matches:
            name = self._given_names.get(match.arrival)
            twice = any(
                (match.student, item) in in_full or not _adds_to(filed.get((match.student, item.text)), match)
                for item in match.items
            )
            if name and (twice or loose_key([name]) in shared):
                match = _noted(
                    match, say("There may be more than one “{name}”. Check the student.", name=name)
                )
            yield match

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
        alike = self._newcomers[exact_key(words_of(name))]
        for each in alike:
            if each.number == number and same_name(each.name, name):
                return each
        alike.append(Student(name, number))
        return alike[-1]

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
        if count and all(word in name for word in clues.words):  # the list, sent more than once
            return _noted(replace(match, items=scope), say("Taken as one recording of the whole list."))
        return _noted(match, say("Its name says no item. Choose one."))


def _adds_to(sources: set[str] | None, match: Match) -> bool:
    """Whether the item has no take yet, or has one from a file of this name."""
    return not sources or str(match.arrival.name) in sources


def _noted(match: Match, note: Message, *, guess: bool = True) -> Match:
    both = say("{first} {second}", first=match.note, second=note) if match.note else note
    return replace(match, note=both, guess=match.guess or guess)
