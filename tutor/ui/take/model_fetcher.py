"""Finding a model in the worker, and having one synthesised if there is none."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from tutor.messages import Message
from tutor.practice.model_voice import lacks_voice, synthesise_model
from tutor.speech.result import Prompt
from tutor.speech.sound import ModelSound
from tutor.speech.synthesiser_file import installed_model
from tutor.ui.context import Context


class ModelFetcher(QObject):
    ready = Signal(object)  # a `ModelSound`, or None; after a failure too
    synthesising = Signal()
    failed = Signal(Message)

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context

    def cancel(self) -> None:
        self._context.jobs.cancel(self)

    def fetch(self, find: Callable[[], ModelSound | None], prompt: Prompt) -> None:
        """`find` is for the worker to call."""
        jobs, found = self._context.jobs, None

        def fail(problem: Message) -> None:
            self.ready.emit(found)
            self.failed.emit(problem)

        def have(model: ModelSound | None) -> None:
            nonlocal found
            found = model
            if not (lacks_voice(model) and installed_model()):
                self.ready.emit(model)
                return
            self.synthesising.emit()
            # Apart from the worker, so that no verdict waits for it and its memory is given back.
            jobs.in_own_process(
                synthesise_model,
                *(prompt.for_listening(), self._context.settings.mandarin_voice),
                done=lambda _: jobs.in_worker(find, done=self.ready.emit, failed=fail, owner=self),
                failed=fail,
                owner=self,
            )

        self.cancel()
        jobs.in_worker(find, done=have, failed=fail, owner=self)
