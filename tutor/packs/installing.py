"""Installing a pack: in place of its earlier edition, or beside any other. And going back an edition."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from tutor.errors import PitchlineError
from tutor.files.scratch import discard
from tutor.messages import say
from tutor.packs import shelf
from tutor.packs.bank import stored_templates
from tutor.packs.contents import template_sentences
from tutor.packs.editions import Changes, changes_between, is_edition_of
from tutor.packs.library import (
    available_packs,
    copy_to,
    earlier_editions,
    is_editable,
    is_installed,
    opened_pack,
    readable_packs,
)
from tutor.packs.model import Pack

Choice = Literal["usual", "replace", "keep both", "ask"]
Outcome = Literal["new", "beside", "replaced", "unchanged", "own", "restored", "undecided"]


@dataclass(frozen=True)
class Installation:
    """`outcome` is "own" where nothing was installed because the user's own edition stays in use."""

    outcome: Outcome
    pack: Pack  # the one in use now; in a preview or while undecided, it may be the one offered
    other: Pack | None = None  # the closest that was here
    changes: Changes | None = None  # from `other` to the one offered


def install_pack(path: Path, choice: Choice = "usual", *, preview: bool = False) -> Installation:
    """Copy a pack into the library. A refusal changes nothing, and only an installed pack is ever replaced.

    "usual" replaces an earlier edition and keeps any other pack. "ask" goes ahead only if the pack shares
    no item with an installed or own one of its key, and is otherwise "undecided".
    """
    with opened_pack(path) as pack:
        for item in pack.items:
            for sentence in template_sentences(pack, item):
                stored_templates(pack, sentence.text)  # refuses damaged ones now, not in a lesson
        if preview:
            return _plan(pack, choice)
        with shelf.shelf_lock():
            plan = _plan(pack, choice)
            if plan.outcome == "replaced" and plan.other:
                return replace(plan, pack=_shelve(pack, shelf.slot_of(plan.other.path(""))))
            if plan.outcome in ("new", "beside"):
                return replace(plan, pack=_shelve(pack, _damaged_slot(pack) or shelf.new_slot(pack.key)))
            return plan


def restore_edition(edition: Pack, *, preview: bool = False) -> Installation:
    """Put one of `earlier_editions` back in use. The one that it displaces becomes the latest of those."""
    with shelf.shelf_lock():
        in_use = next((pack for pack in available_packs() if pack.slot == edition.slot), None)
        if in_use is None or edition not in (in_use, *earlier_editions(in_use)):
            raise PitchlineError(
                say(
                    "That edition of “{title}” is no longer kept, or was restored already.",
                    title=edition.title,
                )
            )
        if edition == in_use:
            return Installation("unchanged", in_use)
        changes = changes_between(in_use, edition)
        restored = edition if preview else replace(edition, folder=shelf.bring_to_front(edition.path("")))
        return Installation("restored", restored, in_use, changes)


def _plan(pack: Pack, choice: Choice) -> Installation:
    namesakes = [each for each in available_packs() if each.key == pack.key]
    compared = [(each, changes_between(each, pack)) for each in namesakes if each.lang == pack.lang]
    if same := next((each for each, changes in reversed(compared) if changes.none), None):
        return Installation("unchanged", same)

    def closeness(pair: tuple[Pack, Changes]) -> tuple[object, ...]:
        other, changes = pair
        edition = is_edition_of(other, pack)
        alike = changes.shared / max(1, changes.shared + len(changes.added) + len(changes.removed))
        return edition, alike, is_installed(other), not other.items, changes.unchanged

    rivals = [
        (each, changes)
        for each, changes in reversed(compared)
        if is_installed(each) or (is_editable(each) and choice != "replace" and is_edition_of(each, pack))
    ]
    if not rivals:
        return Installation("beside" if namesakes else "new", pack)
    other, changes = max(rivals, key=closeness)
    if choice == "ask" and changes.shared:
        return Installation("undecided", pack, other, changes)
    if choice == "keep both" or not (choice == "replace" or is_edition_of(other, pack) or not other.items):
        return Installation("beside", pack, other, changes)
    if is_editable(other):
        return Installation("own", other, other, changes)
    return Installation("replaced", pack, other, changes)


def _damaged_slot(pack: Pack) -> str | None:
    """Installing a pack again is the remedy for one that can't be read."""
    damaged = (slot for slot, folders in shelf.slots().items() if not readable_packs(folders))
    return next((slot for slot in damaged if slot.startswith(pack.key)), None)


def _shelve(pack: Pack, slot: str) -> Pack:
    installed = copy_to(pack, shelf.next_folder(slot))
    distinct = [each.folder for each in earlier_editions(installed) if not changes_between(each, pack).none]
    for earlier in shelf.slots()[slot][1:]:
        if earlier not in distinct[: shelf.EARLIER_EDITIONS_KEPT]:
            with suppress(PitchlineError):  # it is installed all the same, and the next install tries again
                discard(earlier)
    return installed
