"""A learner's last few takes of an item, to draw behind the newest."""

from contextlib import suppress

from tutor.errors import PitchlineError
from tutor.packs.model import Item
from tutor.speech.result import Result
from tutor.ui.context import Context

_SHOWN = 3


def earlier_results(context: Context, item: Item, on_screen: int | None) -> list[Result]:
    """Oldest first, without the take `on_screen`."""
    with suppress(PitchlineError):  # they are an extra: whatever else uses the store reports its faults
        takes = context.store.takes(context.learner.id, item.key)
        kept = [take.id for take in takes if take.has_recording and take.id != on_screen]
        return [result for take in kept[-_SHOWN:] if (result := context.store.result(take))]
    return []
