"""What the store keeps of an item and of a voice. Changing a type here needs a migration."""

from typing import Annotated, Any

import msgspec

from tutor.files.records import Format, recast
from tutor.packs.model import Item
from tutor.speech.profile import VoiceProfile, Witness


class _StoredItem(msgspec.Struct):
    text: str
    reading: str
    tones: tuple[tuple[int, ...], ...]
    meaning: str
    note: str
    weights: tuple[float, ...]


_Source = Annotated[int, msgspec.Meta(ge=0, le=5)]
_Semitones = Annotated[float, msgspec.Meta(ge=-100, le=100)]
_Quantiles = Annotated[tuple[_Semitones, ...], msgspec.Meta(min_length=7, max_length=7)]
_Syllables = Annotated[float, msgspec.Meta(gt=0, le=1000)]


class _StoredProfile(msgspec.Struct):
    witnesses: list[tuple[_Source, _Quantiles, _Syllables]]


def item_bytes(item: Item) -> bytes:
    return msgspec.json.encode(
        _StoredItem(item.text, item.reading, item.tones, item.meaning, item.note, item.weights)
    )


def item_from(content: bytes) -> Item:
    return recast(msgspec.json.decode(content, type=_StoredItem), Item)


def _profile_1_to_2(old: dict[str, Any]) -> dict[str, Any]:
    """Format 1 kept only the mean of each source's takes, which becomes one witness with all their weight."""
    sources = enumerate(zip(old["quantiles"], old["evidence"], strict=True))
    return {"witnesses": [(source, *mean) for source, mean in sources if mean[1]]}


_PROFILE: Format[_StoredProfile] = Format(_StoredProfile, (_profile_1_to_2,))


def profile_bytes(profile: VoiceProfile) -> bytes:
    return _PROFILE.pack(recast(profile, _StoredProfile))


def profile_from(content: bytes) -> VoiceProfile:
    return VoiceProfile.of(Witness(*each) for each in _PROFILE.unpack(content).witnesses)
