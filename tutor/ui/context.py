"""What the pages share. Each is handed the context; none reaches for a global or for another page."""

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
from tutor.learners.current import CurrentLearner
from tutor.learners.database import FILE_NAME
from tutor.learners.settings import Settings
from tutor.learners.store import Learner, Store
from tutor.messages import Message
from tutor.packs.model import Item, Lesson, Pack
from tutor.speech.profile import VoiceProfile
from tutor.speech.result import Result
from tutor.ui.kit.jobs import Jobs
from tutor.ui.kit.theme import Theme, apply_theme, theme_for
from tutor.ui.kit.translation import install_language, tr
from tutor.ui.sound.microphone import Microphone
from tutor.ui.sound.player import Player

Entry = tuple[Pack, Lesson, Item]


def _first_name(settings: Settings) -> str:
    install_language(settings.interface)
    return tr("Me")


class Context(QObject):
    """It changes the current learner on the pages' behalf, and signals each change and each failure.

    When the learner or the interface language changes, the main window builds its pages anew.
    """

    theme_changed = Signal(Theme)
    settings_changed = Signal()
    learner_changed = Signal()
    interface_changed = Signal()
    progress_changed = Signal()  # a take was saved or disputed
    packs_changed = Signal()  # emit it after installing, editing or removing a pack
    deleting = Signal(bool)  # recordings are being overwritten, and the store takes no changes meanwhile
    voices_changed = Signal()  # emit it after a model voice was added or removed
    practise = Signal(object, int)  # emit a list of `Entry` (or none) and an index, to practise them
    demonstrate = Signal()  # emit it to show the four tones, and calibrate the voice
    open_files = Signal(object)  # emit a list of paths to treat them as dropped on the window
    trouble = Signal(Message)  # emit it for a failure that has no better place than the top of the window

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.current = CurrentLearner(data_home() / FILE_NAME, _first_name)
        install_language(self.settings.interface)
        self.theme = theme_for(self.settings.theme)
        apply_theme(self.theme)
        self.jobs = Jobs(self)
        self.player = Player(self)
        self.microphone = Microphone(self.player, self.settings.microphone, self)
        self.microphone.chosen.connect(lambda name: self.update_settings(microphone=name))
        self.jobs.failed.connect(self.trouble)
        self.player.failed.connect(self.trouble)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_theme)

    @property
    def store(self) -> Store:
        return self.current.store

    @property
    def learner(self) -> Learner:
        return self.current.learner

    @property
    def settings(self) -> Settings:
        return self.current.settings

    def close(self) -> None:
        self.save_unsaved()
        self.player.stop()
        self.microphone.close()
        self.jobs.close()
        self.store.close()

    def update_settings(self, **changes: Any) -> None:
        """The change holds for this run even if it can't be saved."""
        before = self.settings
        self._guarded(lambda: self.current.update_settings(**changes))
        if self.settings == before:
            return
        self._follow_theme()
        self.settings_changed.emit()
        if self.settings.interface != before.interface:
            install_language(self.settings.interface)
            self.interface_changed.emit()

    def switch_learner(self, learner: Learner | None = None) -> None:
        """With none, to whoever practised last of those who are left."""
        self.player.stop()
        if learner:
            self.current.become(learner)
        else:
            self.current.resume()
        self.update_settings(learner=self.learner.id)
        self.learner_changed.emit()

    def rename_learner(self, name: str) -> None:
        self.store.rename_learner(self.learner.id, name)
        self.switch_learner(replace(self.learner, name=name))

    def delete_learner(self) -> None:
        self.current.drop_unsaved()
        delete = partial(Store.delete_learner, learner=self.learner.id)
        self._delete_in_thread(delete, self.switch_learner)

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

    def set_profile(self, profile: VoiceProfile, take: int | None = None) -> None:
        self._guarded(lambda: self.current.set_profile(profile, take))

    def save_take(
        self, item: Item, result: Result, samples: Samples, *, unaided: bool = False, own_voice: bool = True
    ) -> int | None:
        """Returns the take's id.

        A take without a verdict is not kept. One that the disk refuses gives None too: it is reported,
        and waits in memory for the next try.
        """
        if result.status != "ok":
            return None
        self.current.keep(item, result, samples, unaided=unaided, own_voice=own_voice)
        return self.save_unsaved()

    def save_unsaved(self) -> int | None:
        """Returns the id of the newest take, once all are saved."""
        take = None
        while self.current.has_unsaved and (take := self._guarded(self.current.save_next)) is not None:
            self.progress_changed.emit()
        return take

    def dispute(self, take: int, disputed: bool = True) -> None:
        self._guarded(lambda: self.current.dispute(take, disputed))
        self.progress_changed.emit()

    def report(self, error: PitchlineError) -> None:
        self.trouble.emit(error.message)
        with suppress(PitchlineError):
            if self.current.is_gone:
                self.current.drop_unsaved()
                self.switch_learner()

    def _guarded(self, change: Callable[[], Any]) -> Any:
        try:
            return change()
        except PitchlineError as error:
            self.report(error)
            return None

    def _follow_theme(self) -> None:
        theme = theme_for(self.settings.theme)
        if theme != self.theme:
            self.theme = theme
            apply_theme(theme)
            self.theme_changed.emit(theme)
