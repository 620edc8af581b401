"""Getting an item ready in the worker: its prompt, then its model, then any templates that it lacks."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from tutor.english.result import ReadingPrompt
from tutor.english.text.reader import split_sentences
from tutor.messages import Message
from tutor.packs.model import Item, Pack
from tutor.practice.model_voice import model_for, synthesise_missing_templates
from tutor.practice.preparing import Guides, prepared, warm_up
from tutor.speech.result import Prompt
from tutor.speech.sound import ModelSound
from tutor.speech.synthesiser_file import installed_model
from tutor.ui.context import Context
from tutor.ui.take.model_fetcher import ModelFetcher


class ItemLoader(QObject):
    """Nothing arrives for an item once another has been asked for."""

    prompt_ready = Signal(Prompt, object)  # with its `Guides`
    templates_ready = Signal(Prompt, object)  # the same again, with more in it
    prompt_failed = Signal(Message)

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._prompt: Prompt | None = None
        self._stuck = self._templates_asked = False
        self._turn = 0
        self.models = ModelFetcher(context, self)
        self.models.ready.connect(self._have_model)
        self.models.synthesising.connect(lambda: context.jobs.in_worker(warm_up, self._prompt, None))

    def load(self, pack: Pack, item: Item) -> None:
        # The other lessons need not travel to the worker.
        self._pack, self._item = replace(pack, lessons=()), item
        self.cancel()
        self._context.jobs.in_worker(
            prepared, self._pack, item, done=self._have_prompt, failed=self._no_prompt, owner=self
        )

    def cancel(self) -> None:
        self._prompt, self._stuck, self._templates_asked = None, False, False
        self._context.jobs.cancel(self)
        self.models.cancel()

    def retry(self) -> None:
        """Load the item again if that failed, since the cause may have passed."""
        if self._stuck:
            self.load(self._pack, self._item)

    def next_voice(self) -> None:
        self._turn += 1
        self.load_model()

    def load_model(self) -> None:
        if self._prompt:
            voices = self._context.settings.voice_folders, self._context.settings.mandarin_voice
            self.models.fetch(partial(model_for, self._pack, self._item, *voices, self._turn), self._prompt)

    def _have_prompt(self, ready: tuple[Prompt, Guides]) -> None:
        self._prompt = ready[0]
        self.load_model()
        self.prompt_ready.emit(*ready)

    def _no_prompt(self, problem: Message) -> None:
        self._stuck = True
        self.prompt_failed.emit(problem)

    def _have_model(self, model: ModelSound | None) -> None:
        jobs, prompt = self._context.jobs, self._prompt
        jobs.in_worker(warm_up, prompt, model)
        if not (model and isinstance(prompt, ReadingPrompt) and installed_model()) or self._templates_asked:
            return
        if any(sentence.key not in prompt.bank for sentence in split_sentences(prompt.text)):
            self._templates_asked = True
            jobs.in_own_process(
                synthesise_missing_templates,
                prompt.text,
                list(prompt.bank),
                done=self._prepare_again,
                owner=self,
            )

    def _prepare_again(self, _: None) -> None:
        def have(ready: tuple[Prompt, Guides]) -> None:
            self._prompt = ready[0]
            self.templates_ready.emit(*ready)

        self._context.jobs.in_worker(prepared, self._pack, self._item, done=have, owner=self)
