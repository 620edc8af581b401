"""The way from a missed syllable to a drill of its word, and what is said on going there and back."""

from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QShortcut

from tutor.mandarin.result import TonePrompt, ToneResult
from tutor.packs.model import Item
from tutor.practice.drill import Drill, drill_model, drill_of, words_to_drill
from tutor.speech.result import Result
from tutor.speech.sound import ModelSound
from tutor.ui.context import Context
from tutor.ui.kit.translation import tr
from tutor.ui.kit.widgets import Notice, plain_tooltip
from tutor.ui.take.model_fetcher import ModelFetcher
from tutor.ui.take.take_view import TakeView
from tutor.ui.take.transport import key_button

_LONGEST_QUOTE = 40


class Drills(QObject):
    """No model arrives for a drill once it is closed."""

    opened = Signal(Drill)

    def __init__(self, context: Context, view: TakeView, parent: QObject) -> None:
        super().__init__(parent)
        self._context, self._view = context, view
        self._drill: Drill | None = None
        self._result: Result | None = None  # the sentence's
        self._words: dict[int, range] = {}  # by the syllables on screen that lead to a drill
        self._passed: set[range] = set()
        self.models = ModelFetcher(context, self)
        self.banner = Notice()
        about = tr(
            "Say a missed word alone. Click its syllable to choose it, or Shift-click only to hear it."
        )
        self.button = key_button(tr("Drill a word (D)"), self._open_next, "microphone", small=True)
        self.button.setToolTip(plain_tooltip(about))
        # A button's own shortcut clicks it a moment later, when another item may be on screen.
        QShortcut("D", self.button, self._open_next)
        self.button.hide()
        view.tones.on_press = self._press
        view.tones.setAccessibleName(
            tr("Syllables. Enter drills a missed one, and plays any other. Shift+Enter always plays.")
        )
        context.voices_changed.connect(self._load_model)

    def offer(self, item: Item, model: ModelSound | None) -> None:
        """For what the view has just been given."""
        prompt, result = self._view.prompt, self._view.result
        self._words = {}
        if self._drill is None:
            self._item, self._model = item, model
            self.banner.clear()
            if result is not self._result:
                self._result, self._passed = result, set()
            if isinstance(prompt, TonePrompt) and isinstance(result, ToneResult):
                self._prompt, self._words = prompt, words_to_drill(prompt, result)
        self.button.setVisible(bool(self._words))

    def close(self) -> None:
        self.models.cancel()
        self._drill = None
        self.banner.clear()

    def show_return(self, drill: Drill, last: Result | None) -> None:
        """The sentence is on screen again. `last` is the result of the drill's latest take."""
        self._view.tones.setCurrentRow(self._pressed)
        if last and last.passed:
            self._passed.add(drill.word)
            self.banner.tell(tr("That word was right alone. Now say the whole sentence again."), "success")

    def _press(self, index: int) -> None:
        if (
            index in self._words
            and not QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier
        ):
            self._open(index)
        else:
            self._view.tones.play_unit(index)

    def _open_next(self) -> None:
        self._open(min(self._words, key=lambda index: self._words[index] in self._passed))

    def _open(self, index: int) -> None:
        self._pressed, text = index, self._item.text
        self._drill = drill_of(self._item, self._prompt, self._model, self._words[index])
        self.banner.tell(
            tr(
                "You are drilling one word of “{text}”. Say it right, or press Esc, to go back.",
                text=text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…",
            )
        )
        self.opened.emit(self._drill)
        self._load_model()

    def _load_model(self) -> None:
        if self._drill:
            settings = self._context.settings
            find = partial(drill_model, self._drill, settings.voice_folders, settings.mandarin_voice)
            self.models.fetch(find, self._drill.prompt)
