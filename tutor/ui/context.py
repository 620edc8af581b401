"""What the pages share. Each is handed the context; none reaches for a global or for another page."""

import time
from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from tutor.audio.samples import Samples
from tutor.errors import PitchlineError
from tutor.files.paths import data_home
from tutor.grading.result import Result
from tutor.learners.database import FILE_NAME, SetAsideError
from tutor.learners.settings import Settings
from tutor.learners.store import Learner, Store
from tutor.mandarin.judging.verdicts import Strictness
from tutor.messages import Message, say
from tutor.packs.model import Item, Lesson, Pack
from tutor.speech.profile import VoiceProfile
from tutor.ui.kit.jobs import Jobs
from tutor.ui.kit.theme import apply_theme, theme_for
from tutor.ui.kit.translation import install_language, tr
from tutor.ui.sound.microphone import Microphone
from tutor.ui.sound.player import Player

Entry = tuple[Pack, Lesson, Item]
_MOST_UNSAVED = 100


class Context(QObject):
    """There is always a current learner. When the learner or the interface language changes, the main
    window builds its pages anew, so a page need not follow those two itself.
    """

    learner: Learner
    settings: Settings
    profile: VoiceProfile

    theme_changed = Signal()
    settings_changed = Signal()
    learner_changed = Signal()
    interface_changed = Signal()
    progress_changed = Signal()  # a take was saved or disputed
    packs_changed = Signal()  # emit it after installing, editing or removing a pack
    deleting = Signal(bool)  # recordings are being overwritten, and the store takes no changes meanwhile
    voices_changed = Signal()  # emit it after a model voice was added or removed
    practise = Signal(
        object, int
    )  # emit a list of `Entry` (or none) and an index to turn to the practice page
    open_files = Signal(object)  # emit a list of paths to treat them as dropped on the window
    trouble = Signal(Message)  # emit it for a failure that has no better place than the top of the window

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.startup_trouble: Message | None = None
        self._unsaved: deque[Callable[[], int]] = deque(maxlen=_MOST_UNSAVED)
        self._open_store()
        self.theme = theme_for(self.settings.theme)
        apply_theme(self.theme)
        self.jobs = Jobs(self)
        self.player = Player(self)
        self.microphone = Microphone(self.player, self.settings.microphone, self)
        self.microphone.chosen.connect(lambda name: self.update_settings(microphone=name))
        self.jobs.failed.connect(self.trouble)
        self.player.failed.connect(self.trouble)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_theme)

    def close(self) -> None:
        self.save_unsaved()
        self.player.stop()
        self.microphone.close()
        self.jobs.close()
        self.store.close()

    def update_settings(self, **changes: Any) -> None:
        """The change holds for this run even if it can't be saved."""
        before, self.settings = self.settings, replace(self.settings, **changes)
        if self.settings == before:
            return
        self._guarded(lambda: self.store.save_settings(self.learner.id, **changes))
        self._follow_theme()
        self.settings_changed.emit()
        if self.settings.interface != before.interface:
            install_language(self.settings.interface)
            self.interface_changed.emit()

    def strictness_for(self, pack: Pack) -> Strictness:
        return self.settings.strictness or pack.strictness

    def switch_learner(self, learner: Learner) -> None:
        self.player.stop()
        self._load(learner)
        self.update_settings(learner=learner.id)
        self.learner_changed.emit()

    def rename_learner(self, name: str) -> None:
        self.store.rename_learner(self.learner.id, name)
        self.switch_learner(replace(self.learner, name=name))

    def delete_learner(self) -> None:
        self._unsaved.clear()
        delete = partial(Store.delete_learner, learner=self.learner.id)
        self._delete_in_thread(delete, lambda: self.switch_learner(self._last_learner()))

    def set_budget(self, megabytes: int) -> None:
        self.update_settings(recordings_budget_mb=megabytes)
        self._delete_in_thread(Store.fit_budget, self.progress_changed.emit)

    def _delete_in_thread(self, delete: Callable[[Store], None], then: Callable[[], object]) -> None:
        """Overwriting hundreds of megabytes takes seconds."""

        def work() -> None:
            with closing(Store(self.store.database.path)) as store:
                delete(store)

        def finish(problem: Message | None) -> None:
            self.deleting.emit(False)
            if problem:
                self.trouble.emit(problem)
            else:
                then()

        if self.store.database.path is None:
            delete(self.store)
            then()
        else:
            self.deleting.emit(True)
            self.jobs.in_thread(work, done=finish, failed=finish)

    def set_profile(self, profile: VoiceProfile) -> None:
        self.profile = profile
        self._guarded(lambda: self.store.save_profile(self.learner.id, profile))

    def save_take(
        self, item: Item, result: Result, samples: Samples, *, unaided: bool = False, own_voice: bool = True
    ) -> int | None:
        """Keep a take, and with `own_voice` the voice profile after it. Returns the take's id.

        A take without a verdict is not kept. One that the disk refuses gives None too: it is reported,
        and waits in memory for the next try.
        """
        if result.status != "ok":
            return None
        if own_voice:
            self.profile = result.profile
        add = partial(self.store.add_take, self.learner.id, item, result, samples)
        self._unsaved.append(partial(add, unaided=unaided, own_voice=own_voice, when=time.time()))
        return self.save_unsaved()

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def save_unsaved(self) -> int | None:
        """Returns the id of the newest take, once all are saved."""
        take = None
        while self._unsaved and (take := self._guarded(self._unsaved[0])) is not None:
            self._unsaved.popleft()
            self.progress_changed.emit()
        return take

    def dispute(self, take: int, disputed: bool = True) -> None:
        self._guarded(lambda: self.store.dispute(take, disputed))
        self.progress_changed.emit()

    def report(self, error: PitchlineError) -> None:
        self.trouble.emit(error.message)
        # The learner may have been lost with a damaged file, or deleted in another copy of the program.
        with suppress(PitchlineError):
            if self.learner.id not in (learner.id for learner in self.store.learners()):
                self._unsaved.clear()
                self.switch_learner(self._last_learner())

    def _guarded(self, change: Callable[[], Any]) -> Any:
        try:
            return change()
        except PitchlineError as error:
            self.report(error)
            return None

    def _open_store(self) -> None:
        """A store that can't be used must not keep anyone from practising."""
        self.store = Store(data_home() / FILE_NAME)
        try:
            try:
                self._resume()
            except SetAsideError as error:
                self.startup_trouble = error.message
                self._resume()
        except PitchlineError as error:
            self.startup_trouble = say(
                "{problem} Until then you can practise, but nothing is saved.", problem=error.message
            )
            self.store.close()
            self.store = Store(None)
            self._resume()

    def _resume(self) -> None:
        install_language(self.store.settings().interface)
        self._load(self._last_learner())

    def _last_learner(self) -> Learner:
        learners = self.store.learners() or [self.store.add_learner(tr("Me"))]
        last = self.store.settings().learner
        return next((learner for learner in learners if learner.id == last), learners[0])

    def _load(self, learner: Learner) -> None:
        self.settings = self.store.settings(learner.id)
        self.profile = self.store.profile(learner.id)
        self.learner = learner

    def _follow_theme(self) -> None:
        theme = theme_for(self.settings.theme)
        if theme != self.theme:
            self.theme = theme
            apply_theme(theme)
            self.theme_changed.emit()
