"""Whoever is practising: their settings, their voice, and their takes on the way to the disk."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from tutor.audio.samples import Samples
from tutor.errors import PitchlineError
from tutor.learners.database import SetAsideError
from tutor.learners.settings import Settings
from tutor.learners.store import Learner, Store
from tutor.messages import Message, say
from tutor.packs.model import Item
from tutor.speech.profile import VoiceProfile
from tutor.speech.result import Result

_MOST_UNSAVED = 100


class CurrentLearner:
    """There always is one. A change holds for this run even where saving it raises PitchlineError."""

    learner: Learner
    settings: Settings
    profile: VoiceProfile

    def __init__(self, path: Path, first_name: Callable[[Settings], str]) -> None:
        """A store that can't be used keeps nobody from practising. An empty one gets `first_name`."""
        self._first_name = first_name
        self._unsaved: deque[Callable[[], int]] = deque(maxlen=_MOST_UNSAVED)
        self.startup_trouble: Message | None = None
        self.store = Store(path)
        try:
            try:
                self.resume()
            except SetAsideError as error:
                self.startup_trouble = error.message
                self.resume()
        except PitchlineError as error:
            self.startup_trouble = say(
                "{problem} Until then you can practise, but nothing is saved.", problem=error.message
            )
            self.store.close()
            self.store = Store(None)
            self.resume()

    @property
    def is_gone(self) -> bool:
        """Lost with a damaged file, or deleted, perhaps in another copy of the program."""
        return self.learner.id not in (learner.id for learner in self.store.learners())

    def resume(self) -> None:
        """Become whoever practised last."""
        shared = self.store.settings()
        learners = self.store.learners() or [self.store.add_learner(self._first_name(shared))]
        self.become(next((each for each in learners if each.id == shared.learner), learners[0]))

    def become(self, learner: Learner) -> None:
        self.settings = self.store.settings(learner.id)
        self.profile = self.store.profile(learner.id)
        self.learner = learner

    def update_settings(self, **changes: Any) -> None:
        before, self.settings = self.settings, replace(self.settings, **changes)
        if self.settings != before:
            self.store.save_settings(self.learner.id, **changes)

    def set_profile(self, profile: VoiceProfile, take: int | None = None) -> None:
        self.profile = profile
        self.store.save_profile(self.learner.id, profile, take)

    def keep(self, item: Item, result: Result, samples: Samples, *, unaided: bool, own_voice: bool) -> None:
        """The take waits for `save_next`. With `own_voice` it teaches the voice, unless it was another's."""
        if own_voice and not result.other_voice:
            self.profile = result.profile
        add = partial(self.store.add_take, self.learner.id, item, result, samples)
        self._unsaved.append(partial(add, unaided=unaided, own_voice=own_voice, when=time.time()))

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def save_next(self) -> int:
        """The id of the oldest take that was waiting. One that the disk refuses goes on waiting."""
        take = self._unsaved[0]()
        self._unsaved.popleft()
        return take

    def drop_unsaved(self) -> None:
        self._unsaved.clear()

    def dispute(self, take: int, disputed: bool) -> None:
        self.store.dispute(take, disputed)
        self.profile = self.store.profile(self.learner.id)
