"""What the store keeps of an item and of a voice. Changing a type here needs a step in `migrations`."""

import msgspec

from tutor.files.records import decode, encode, recast
from tutor.packs.model import Item
from tutor.speech.profile import VoiceProfile
from tutor.speech.stored import StoredProfile


class _StoredItem(msgspec.Struct):
    text: str
    reading: str
    tones: tuple[tuple[int, ...], ...]
    meaning: str
    note: str
    weights: tuple[float, ...]


def item_bytes(item: Item) -> bytes:
    return msgspec.json.encode(
        _StoredItem(item.text, item.reading, item.tones, item.meaning, item.note, item.weights)
    )


def item_from(content: bytes) -> Item:
    return recast(msgspec.json.decode(content, type=_StoredItem), Item)


def profile_bytes(profile: VoiceProfile) -> bytes:
    return encode(recast(profile, StoredProfile))


def profile_from(content: bytes) -> VoiceProfile:
    return recast(decode(content, StoredProfile), VoiceProfile)
