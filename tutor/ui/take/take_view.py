"""An item and a take of it: the text with its flags, the advice, and the plots."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QStackedWidget, QWidget

from tutor.audio.samples import Samples
from tutor.english.result import ReadingPrompt, ReadingResult
from tutor.languages import LANGUAGES
from tutor.mandarin.result import TonePrompt, ToneResult
from tutor.speech.result import Prompt, Result
from tutor.speech.sound import ModelSound, Sound
from tutor.ui.context import Context
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import Card, column, holding, label, row
from tutor.ui.take.feedback import Feedback
from tutor.ui.take.playlist import Kind, Playlist
from tutor.ui.take.plots import Plots
from tutor.ui.take.reading_view import ReadingView
from tutor.ui.take.tone_view import ToneView

_WORD_HEIGHT, _SENTENCE_HEIGHT, _PASSAGE_HEIGHT = 146, 196, 280
_SOUNDS_HEIGHT = 19  # of the flags under one row of syllables


class TakeView(QWidget):
    """A `compact` one leaves out the explanations and the advice."""

    def __init__(self, context: Context, *, compact: bool = False) -> None:
        super().__init__()
        self.prompt: Prompt | None = None
        self.result: Result | None = None
        self.samples: Samples | None = None
        self._aided = True
        self._model: ModelSound | None = None
        self._earlier: Sequence[Result] = ()
        self.playlist = Playlist(context, self)
        self.plots = Plots(context, explained=not compact)
        self.feedback = Feedback(context)
        self.tones = ToneView(context, self.plots, self.feedback, self.playlist)
        self.reading = ReadingView(context, self.plots, self.feedback, self.playlist)
        self._bare = label(role="title", wrap=True)
        self.gloss = label(role="muted", wrap=True)
        self._texts = QStackedWidget()
        self._texts.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for each in (self._bare, self.tones, self.reading):
            self._texts.addWidget(each)
        self._text_layout = column((self._texts, 100), (self.gloss, 1), spacing=2)
        self.beside = column((self.feedback, 1), spacing=0)
        self._halves = row((holding(self._text_layout), 8), (self.beside, 0 if compact else 5), spacing=16)
        self._card = Card(self._halves, margin=10)
        self._card.setMinimumHeight(_WORD_HEIGHT - 10)
        self.setLayout(column((self._card, 100), (self.plots, 1), spacing=10))
        self.feedback.setVisible(not compact)
        self.plots.clicked.connect(lambda index: self.language_view.play_unit(index))
        self.playlist.heard.connect(self._show_cursor)
        self.playlist.ended.connect(lambda: self.plots.show_cursor(None))
        self._context = context
        self._shown_with = self._appearance()
        context.settings_changed.connect(self._follow_settings)
        context.theme_changed.connect(self._follow_settings)

    @property
    def language_view(self) -> ToneView | ReadingView:
        return self.reading if isinstance(self.prompt, ReadingPrompt) else self.tones

    def set_model(self, model: ModelSound | None, *, redraw: bool) -> None:
        """It is what M plays, and what the dashed line is drawn from."""
        self._model = model
        self.playlist.set_model(model)
        if redraw:
            self._present()

    def set_earlier(self, results: Sequence[Result], *, redraw: bool) -> None:
        self._earlier = results
        if redraw:
            self._present()

    def show_waiting(self, text: str) -> None:
        """The bare text, while the rest is prepared or if it can't be."""
        self.prompt = self.result = self.samples = None
        self.playlist.set_take(None)
        self._bare.setText(text if len(text) < 80 else f"{text[:80]}…")
        self._texts.setCurrentWidget(self._bare)
        self.plots.show_chart(None, tonal=True)
        self.feedback.tell("")

    def show_prompt(self, prompt: Prompt, *, aided: bool = True) -> None:
        """Unless `aided`, nothing shows how to say it."""
        self.prompt, self.result, self.samples, self._aided = prompt, None, None, aided
        self.playlist.set_take(None)
        self._present()

    def show_take(
        self, prompt: Prompt, result: Result, samples: Samples | None, *, aided: bool = True
    ) -> None:
        self.prompt, self.result, self.samples, self._aided = prompt, result, samples, aided
        if samples is None:
            self.playlist.set_take(None)
        else:
            correctable = result.status == "ok" and prompt.correctable
            if isinstance(result, ToneResult) and result.tones_outcome == "right":
                correctable &= result.passed  # the correction would keep a wrong sound, and mend nothing
            correct = (
                partial(LANGUAGES[prompt.lang].correct, samples, prompt, result) if correctable else None
            )
            self.playlist.set_take(Sound(samples, result.unit_times), correct)
        self._present()

    def play_examples(self) -> None:
        """What to imitate: the model, and the corrected take unless that has a wrong sound."""
        flawed = isinstance(self.result, ToneResult) and self.result.sounds_outcome == "wrong"
        self.playlist.play(("model",) if flawed else ("model", "corrected"))

    def _present(self) -> None:
        prompt, result = self.prompt, self.result
        if prompt is None:
            return
        self._texts.setCurrentWidget(self.language_view)
        earlier = [each for each in self._earlier if self._aided and each.text == prompt.text]
        if isinstance(prompt, TonePrompt):
            tones = [each for each in earlier if isinstance(each, ToneResult)]
            own = result if isinstance(result, ToneResult) else None
            self.tones.present(prompt, own, self._model, tones, aided=self._aided)
        elif isinstance(prompt, ReadingPrompt):
            readings = [each for each in earlier if isinstance(each, ReadingResult)]
            reading = result if isinstance(result, ReadingResult) else None
            self.reading.present(prompt, reading, self._model, readings, aided=self._aided)
        self._arrange(prompt)
        if result and result.message:
            headlines = {
                "no_speech": tr("No speech heard"),
                "too_noisy": tr("Too noisy to judge"),
                "text_mismatch": tr("That wasn't this text"),
            }
            self.feedback.tell(
                headlines.get(result.status, tr("Not graded")), [translated(result.message)], "unsure"
            )

    def _arrange(self, prompt: Prompt) -> None:
        """The text gets the room that it needs, and the plots the rest. A word has its meaning beside it."""
        tiles = len(self.tones.tiles) if self.language_view is self.tones else 0
        word, long = 0 < tiles <= 3, tiles > 18 or len(prompt.text) > 200
        flag_rows = 1 if word else 2 if tiles and not long else 0
        height = _WORD_HEIGHT if word else _PASSAGE_HEIGHT if long else _SENTENCE_HEIGHT
        self._card.setMaximumHeight(height + _SOUNDS_HEIGHT * flag_rows)
        self._halves.setStretch(0, 4 if word else 8)
        self._text_layout.setStretch(1, 10_000 if word else 0)
        self.gloss.setVisible(bool(self.gloss.text()) and len(prompt.text) <= 200)
        self._text_layout.setDirection(
            QBoxLayout.Direction.LeftToRight if word else QBoxLayout.Direction.TopToBottom
        )
        self._texts.setMaximumWidth(self.tones.row_width if word else self.maximumWidth())
        self._texts.setMinimumWidth(self.tones.row_width if word else 1)

    def _show_cursor(self, kind: Kind, sound: Sound, time: float) -> None:
        if self.prompt and any(sound.spans):
            self.language_view.show_cursor(sound, time, own=kind != "model")

    def _appearance(self) -> tuple:
        settings = self._context.settings
        return settings.script, settings.phonetics, settings.show_guide, self._context.theme

    def _follow_settings(self) -> None:
        if self._appearance() != self._shown_with:
            self._shown_with = self._appearance()
            self._present()
