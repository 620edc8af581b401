"""The files that belong to a pack besides its manifest, and what they are named."""

from pathlib import Path

from tutor.english.hearing.template import MEASUREMENT_VERSION
from tutor.english.text.reader import Sentence, sentence_key, split_sentences
from tutor.errors import PitchlineError
from tutor.files.disk import sha256_of
from tutor.files.names import file_inside
from tutor.messages import say
from tutor.packs.model import Item, Pack, Recording, digest

CREDIT_FILES = ("README.md", "README.txt", "CREDITS.md", "CREDITS.txt", "LICENSE", "LICENSE.txt")


def own_file(pack: Pack, name: str) -> Path:
    return file_inside(pack.path(""), name)


def recording_path(pack: Pack, item: Item, recording: Recording) -> Path:
    path = own_file(pack, recording.file)
    if not path.is_file():
        raise PitchlineError(
            say(
                "The recording {file} of “{text}” is missing from “{title}”. "
                "Put it back, or remove it from the item.",
                file=recording.file,
                text=item.text[:40],
                title=pack.title,
            )
        )
    return path


def template_sentences(pack: Pack, item: Item) -> tuple[Sentence, ...]:
    """The item's sentences that can have templates. Mandarin has none."""
    return split_sentences(item.text) if pack.lang == "en" else ()


def templates_name(sentence: str) -> str:
    """Templates with no audio are filed by sentence, so editing one sentence leaves the others theirs."""
    return f"templates/{digest(sentence_key(sentence))}.msgpack"


def measurement_name(pack: Pack, item: Item, recording: Recording) -> str:
    """Named by all that it derives from, so a change to any of that finds none and it is made again."""
    sound = sha256_of(recording_path(pack, item, recording))
    boundaries = " ".join(f"{time:.3f}" for span in recording.boundaries for time in span)
    sentences = "|".join(sentence.text for sentence in split_sentences(item.text))
    return f"measured/{digest(str(MEASUREMENT_VERSION), sentences, boundaries, sound)}.msgpack"


def pack_files(pack: Pack) -> dict[str, Path]:
    """What an export or a copy carries, by name: only what the items use, never what else lies there."""
    files: dict[str, Path] = {}
    derived = list(CREDIT_FILES)
    for item in pack.items:
        files |= {recording.file: recording_path(pack, item, recording) for recording in item.recordings}
        if sentences := template_sentences(pack, item):
            derived += [templates_name(sentence.text) for sentence in sentences]
            derived += [measurement_name(pack, item, recording) for recording in item.recordings]
    return files | {name: path for name in derived if (path := own_file(pack, name)).is_file()}
