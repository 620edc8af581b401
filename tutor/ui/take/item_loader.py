"""Getting an item ready in the worker: first its prompt, then its model."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from tutor.messages import Message
from tutor.packs.model import Item, Pack
from tutor.practice.model_voice import model_for
from tutor.practice.preparing import SentenceAids, prepared, warm_up
from tutor.speech.result import Prompt
from tutor.speech.sound import ModelSound
from tutor.ui.context import Context


class ItemLoader(QObject):
    """Nothing arrives for an item once another has been asked for."""

    prompt_ready = Signal(Prompt, object)  # with its `SentenceAids`
    model_ready = Signal(object)  # a `ModelSound`, or None
    prompt_failed = Signal(Message)
    model_failed = Signal(Message)

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._prompt: Prompt | None = None
        self._stuck = False
        self._recording = 0

    def load(self, pack: Pack, item: Item) -> None:
        # The other lessons need not travel to the worker.
        self._pack, self._item, self._prompt = replace(pack, lessons=()), item, None
        self._stuck = False
        self._context.jobs.cancel(self)
        self._context.jobs.in_worker(
            prepared, self._pack, item, done=self._have_prompt, failed=self._no_prompt, owner=self
        )

    def retry(self) -> None:
        """Load the item again if that failed, since the cause may have passed."""
        if self._stuck:
            self.load(self._pack, self._item)

    def next_voice(self) -> None:
        self._recording += 1
        self.load_model()

    def load_model(self) -> None:
        if self._prompt:
            self._context.jobs.cancel(self)
            self._context.jobs.in_worker(
                model_for,
                self._pack,
                self._item,
                self._context.settings.voice_folders,
                self._context.settings.mandarin_voice,
                self._recording,
                done=self._have_model,
                failed=self._no_model,
                owner=self,
            )

    def _have_prompt(self, ready: tuple[Prompt, dict[str, SentenceAids]]) -> None:
        self._prompt = ready[0]
        self.load_model()
        self.prompt_ready.emit(*ready)

    def _no_prompt(self, problem: Message) -> None:
        self._stuck = True
        self.prompt_failed.emit(problem)

    def _have_model(self, model: ModelSound | None) -> None:
        self.model_ready.emit(model)
        self._context.jobs.in_worker(warm_up, self._prompt, model)

    def _no_model(self, problem: Message) -> None:
        self._have_model(None)
        self.model_failed.emit(problem)
