"""Installing packs in the window: the question before one is replaced, and the way back."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QPushButton, QWidget

from tutor.errors import PitchlineError
from tutor.messages import Message
from tutor.packs.editions import Changes, is_edition_of
from tutor.packs.installing import Choice, Installation, install_pack, restore_edition
from tutor.packs.library import is_installed
from tutor.packs.model import Pack
from tutor.ui.context import Context
from tutor.ui.kit.asking import Form
from tutor.ui.kit.pack_names import pack_names
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import Card, Notice, button, label, show_dialog

_MOST_LINES = 5


class Installer:
    """Takes files in turn, so that each is compared with the one before, and tells of all at the end."""

    def __init__(
        self, context: Context, window: QWidget, notice: Callable[[], Notice], show: Callable[[Pack], object]
    ) -> None:
        self._context, self._window, self._notice, self._show = context, window, notice, show
        self._waiting: deque[Path] = deque()
        self._outcomes: list[Installation | Message] = []

    def install(self, paths: Iterable[Path]) -> None:
        idle = not self._waiting
        self._waiting += paths
        if idle and self._waiting:
            self._try("ask")

    def _try(self, choice: Choice) -> None:
        path = self._waiting[0]
        self._notice().tell(tr("Installing {name}…", name=path.name))
        self._context.jobs.in_thread(
            install_pack, path, choice, done=self._tried, failed=self._go_on, owner=self._window
        )

    def _tried(self, done: Installation) -> None:
        if done.outcome == "undecided" and done.other and done.changes:
            dialog = EditionDialog(self._window, done.pack, done.other, done.changes)
            dialog.accepted.connect(lambda: self._try(dialog.choice))
            dialog.rejected.connect(self._go_on)
            show_dialog(dialog)
        else:
            self._go_on(done)
            self._context.packs_changed.emit()
            self._show(done.pack)

    def _go_on(self, outcome: Installation | Message | None = None) -> None:
        self._outcomes += [outcome] if outcome else []
        self._waiting.popleft()
        if self._waiting:
            self._try("ask")
        else:
            outcomes, self._outcomes = self._outcomes, []
            _tell(self._context, outcomes, self._notice())


def restore(context: Context, editions: Iterable[Pack], notice: Notice) -> None:
    def work() -> list[Installation | Message]:
        outcomes: list[Installation | Message] = []
        for edition in editions:
            try:
                outcomes.append(restore_edition(edition))
            except PitchlineError as error:
                outcomes.append(error.message)
        return outcomes

    def finish(outcomes: list[Installation | Message]) -> None:
        context.packs_changed.emit()
        _tell(context, outcomes, notice)

    notice.clear()
    context.jobs.in_thread(work, done=finish, owner=notice)


def _tell(context: Context, outcomes: list[Installation | Message], notice: Notice) -> None:
    if not outcomes:
        notice.clear()
        return
    done = [each for each in outcomes if isinstance(each, Installation)]
    # Backwards, so that of two editions of one pack, the one from before both is put back.
    displaced = {
        each.other.slot: each.other
        for each in reversed(done)
        if each.other and each.outcome in ("replaced", "restored")
    }
    undo = (tr("Undo"), partial(restore, context, displaced.values(), notice)) if displaced else None
    problems = [translated(each) for each in outcomes if isinstance(each, Message)]
    lines = [*problems, *map(_news, done)]
    shown = lines[:_MOST_LINES] + ["…"] * (len(lines) > _MOST_LINES)
    notice.tell("\n".join(shown), "error" if problems else "success", undo)


def _news(done: Installation) -> str:
    [title] = pack_names([done.pack])
    return {
        "beside": tr("“{title}” is installed. The other pack of its id or title stays.", title=title),
        "replaced": tr("The new edition of “{title}” is installed.", title=title),
        "restored": tr("The other edition of “{title}” is back in use.", title=title),
        "unchanged": tr("“{title}” is here already.", title=title),
    }.get(done.outcome, tr("“{title}” is installed.", title=title))


class EditionDialog(Form):
    """Enter replaces only an earlier edition. The user's own pack can't be replaced at all."""

    def __init__(self, parent: QWidget, offered: Pack, other: Pack, changes: Changes) -> None:
        name = pack_names([other])[0][:80]
        replaces = is_installed(other) and is_edition_of(other, offered)
        if replaces:
            title = tr("A new edition of “{title}”", title=name)
            about = tr("If you replace the installed edition, it is kept, and you can go back to it.")
        elif is_installed(other):
            title = tr("This looks like a different pack from “{title}”", title=name)
            about = tr("It has the same id or title, but few of the same items. Replacing would change this:")
        else:
            title = tr("Another edition of your own “{title}”", title=name)
            about = tr("Yours is never replaced. This one differs from it as follows:")
        super().__init__(parent, title, about, tr("Replace") if replaces else tr("Keep both"))
        self.choice: Choice = "replace" if replaces else "keep both"
        others: list[QPushButton] = []
        if replaces:
            others.append(button(tr("Keep both"), partial(self._choose, "keep both")))
        elif is_installed(other):
            others.append(button(tr("Replace"), partial(self._choose, "replace")))
        self.changes = Card(*(label(translated(line), wrap=True) for line in changes.lines()))
        stays = label(tr("Your progress and your review stay as they are."), "muted", wrap=True)
        self.lay_out(self.changes, stays, beside=others)
        self.heading.setWordWrap(True)
        self.confirm.setFocus()
        self.fit(560)

    def _choose(self, choice: Choice) -> None:
        self.choice = choice
        self.accept()
