"""The bundled English packs' own readings, as speech for tests."""

from functools import cache

from tutor.audio.files import read_audio
from tutor.files.paths import LESSONS
from tutor.packs.bank import bank_for
from tutor.packs.folder import read_pack


@cache
def bundled(start, accent="British"):
    """The sound, text and bank of the item whose text begins with `start`."""
    packs = map(read_pack, LESSONS.glob("english*"))
    pack, item = next((pack, item) for pack in packs for item in pack.items if item.text.startswith(start))
    recording = next(each for each in item.recordings if each.accent == accent)
    return read_audio(pack.path(recording.file)), item.text, bank_for(pack, item, keep=False)
