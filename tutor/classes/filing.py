"""Which takes are new attempts, and where they go among a student's others."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from tutor.audio.files import decode_audio
from tutor.classes.model import Marks, Student
from tutor.classes.stored import BRIEF, DETAILS, Brief, Index, StoredAttempt
from tutor.errors import PitchlineError
from tutor.files.disk import read_whole
from tutor.files.records import NewerFormatError, recast
from tutor.grading.stored import stored_prompt, stored_result
from tutor.mandarin.result import TonePrompt
from tutor.mandarin.stored import StoredSyllable
from tutor.messages import Message, say
from tutor.speech.profile import VoiceProfile
from tutor.speech.result import Prompt, Result

Problems = list[tuple[str, Message]]  # by file
_FLAC_SIGNATURE = slice(18, 42)  # its rate, its length and a digest of its samples


@dataclass(frozen=True, eq=False)
class Incoming:
    """A take on its way into a class."""

    student: Student
    key: str
    source: str
    audio: Path
    prompt: Prompt
    misplaceable: bool = False
    cut_from: str = ""  # the digest of a recording of a whole list
    again_of: str = ""  # the name of the stored recording that it is
    generation: int = 0  # takes of one student and generation share a voice profile


@dataclass(frozen=True, eq=False)
class _Arrived:
    take: Incoming
    result: Result
    sound: bytes
    entry: StoredAttempt


def content_digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def file_takes(
    index: Index, files: dict[str, bytes], graded: Sequence[tuple[Incoming, Result]], marks: Marks
) -> Problems:
    """Add to one student's `index` and `files`."""
    problems: Problems = []
    arrived = [_arrived(take, result) for take, result in graded]
    for place, new in enumerate(arrived):
        take, own = new.take, index.setdefault(new.take.key, [])
        same = (each for each in own if _is_same(each, files, new))
        if old := next(same, None) or next((each for each in own if each.origin == new.entry.origin), None):
            problem = _renew(own, old, new, files, marks.has(take.key, old.recording))
        elif take.again_of:  # it was removed while it was being graded
            continue
        else:
            # Format 1 forgot what it replaced: a file that comes before its own, or one that has marks.
            later = {each.entry.recording for each in arrived[place:] if each.take.key == take.key}
            marked = marks.has(take.key, new.entry.recording)
            replaced = own and not own[0].origin and (marked or own[0].recording in later)
            own.insert(0 if replaced else len(own), new.entry)
            _store(new, files)
            problem = None
        if not (problem or take.again_of or new.entry.graded) and any(each.graded for each in own):
            problem = _earlier_kept(new.result)
        problems += [(take.source, problem)] if problem else []
    return problems


def _renew(
    own: list[StoredAttempt], old: StoredAttempt, new: _Arrived, files: dict[str, bytes], marked: bool
) -> Message | None:
    """An attempt that is there already keeps its place, and gets the new result unless that is worth less."""
    fault = _fault_of(old, files)
    if isinstance(fault, NewerFormatError):
        return fault.message
    if old.graded and not new.entry.graded and not fault:
        return _earlier_kept(new.result)
    if _is_same(old, files, new):
        new.entry.recording, new.entry.details = old.recording, old.details
    elif marked:  # a list is cut differently now, but the marks are on the piece that the teacher heard
        return None
    if new.take.again_of:
        new.entry.origin = old.origin
    own[own.index(old)] = new.entry
    _store(new, files)
    return None


def _store(new: _Arrived, files: dict[str, bytes]) -> None:
    files.setdefault(new.entry.recording, new.sound)
    files[new.entry.details] = DETAILS.pack((stored_prompt(new.take.prompt), stored_result(new.result)))


def _earlier_kept(result: Result) -> Message:
    return say(
        "{problem} The earlier take of “{text}” was kept.", problem=result.message, text=result.text[:40]
    )


def _arrived(take: Incoming, result: Result) -> _Arrived:
    digest = content_digest(sound := read_whole(take.audio))
    brief = stored_result(replace(result, pitch=None, commands=None, profile=VoiceProfile()))
    tonal = take.prompt if isinstance(take.prompt, TonePrompt) else None
    entry = StoredAttempt(
        source=take.source,
        origin=take.cut_from or digest,
        recording=take.again_of or digest + take.audio.suffix.lower(),
        details=f"{take.key}-{digest}.result",
        misplaceable=take.misplaceable,
        graded=result.status == "ok",
        syllables=recast(tonal.syllables if tonal else (), list[StoredSyllable]),
        brief=BRIEF.pack(Brief(brief, tonal.sound_check if tonal else "off")),
    )
    return _Arrived(take, result, sound, entry)


def _is_same(old: StoredAttempt, files: dict[str, bytes], new: _Arrived) -> bool:
    stored = files.get(old.recording, b"")
    if old.recording == new.entry.recording or stored == new.sound:
        return True
    # Each hand-in encodes its takes afresh, and another version of FLAC gives other bytes for one sound.
    if stored.startswith(b"fLaC") and stored[_FLAC_SIGNATURE] == new.sound[_FLAC_SIGNATURE]:
        with suppress(PitchlineError):
            return np.array_equal(decode_audio(stored, ""), decode_audio(new.sound, ""))
    return False


def _fault_of(old: StoredAttempt, files: dict[str, bytes]) -> PitchlineError | None:
    """Why its result can't be read."""
    try:
        BRIEF.unpack(old.brief, old.source)
        DETAILS.unpack(files.get(old.details, b""), old.source)
    except PitchlineError as error:
        return error
    return None
