"""How an English item and its reading are shown: the text, and one sentence of it in the plots."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tutor.english.judging.scores import PASSING_SCORE
from tutor.english.result import ReadingPrompt, ReadingResult
from tutor.english.text.reader import Sentence, split_sentences
from tutor.practice.chart import Chart, Overlay, UnitTimes, Warp, joined, with_pauses
from tutor.practice.preparing import Guides, guide_for
from tutor.practice.sentence_chart import passage_charts, sentence_chart, sentence_overlay
from tutor.speech.sound import ModelSound, Sound
from tutor.speech.track import range_in_semitones
from tutor.ui.context import Context
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import column, holding, label, row
from tutor.ui.take.feedback import Feedback
from tutor.ui.take.passage import MARK_SYMBOLS, Cue, PassageView
from tutor.ui.take.pitch_plot import Caption
from tutor.ui.take.playlist import Playlist
from tutor.ui.take.plots import Plots
from tutor.ui.take.transport import key_button

_ARROWS = {"rise": "↗\ufe0e", "fall": "↘\ufe0e", None: ""}


class ReadingView(QWidget):
    retry = Signal(int)

    def __init__(self, context: Context, plots: Plots, feedback: Feedback, playlist: Playlist) -> None:
        super().__init__()
        self._context, self._plots, self._feedback, self._playlist = context, plots, feedback, playlist
        self._prompt = ReadingPrompt("")
        self._result: ReadingResult | None = None
        self._units: list[range] = []
        self._live = False
        # Made in the worker, since a passage's would stall the window.
        self.guides: Guides = {}
        self._spoken: ModelSound | None = None
        self._charts: dict[int, Chart] = {}
        self.passage = PassageView(context)
        self._position = label(role="caption")
        self._model = key_button(
            tr("Model"), lambda: playlist.play(["model"], self._chosen), "speaker", small=True
        )
        self._mine = key_button(tr("Mine"), lambda: playlist.play(["take"], self._chosen), "play", small=True)
        self._model.setAccessibleName(tr("Play the model of this sentence"))
        self._mine.setAccessibleName(tr("Play my reading of this sentence"))
        self.retry_button = key_button(
            tr("Retry this sentence"),
            lambda: self.retry.emit(self.passage.selected),
            "microphone",
            small=True,
        )
        self.retry_button.hide()
        self._sentence_bar = holding(
            row(self._position, None, self._model, self._mine, self.retry_button, spacing=2)
        )
        self.setLayout(column((self.passage, 1), self._sentence_bar, spacing=2))
        self.passage.sentence_chosen.connect(self.choose)
        self.passage.word_chosen.connect(self.play_unit)
        playlist.changed.connect(self._offer_playing)

    @property
    def _chosen(self) -> range:
        return self._units[self.passage.selected]

    def present(
        self,
        prompt: ReadingPrompt,
        result: ReadingResult | None,
        model: ModelSound | None,
        earlier: Sequence[ReadingResult],
        *,
        aided: bool,
    ) -> None:
        if prompt is not self._prompt or model is not self._spoken:
            self._charts = {}
            self._context.jobs.cancel(self)
            # A passage's would stall the window if they were all made as a take begins.
            self._context.jobs.in_worker(passage_charts, prompt, model, done=self._charts.update, owner=self)
        self._spoken, self._earlier = model, earlier
        chosen = self.passage.selected if prompt is self._prompt and result is self._result else None
        if prompt is not self._prompt:
            self._sentences = split_sentences(prompt.text)
            edges = accumulate((len(sentence.words) for sentence in self._sentences), initial=0)
            self._units = [range(*pair) for pair in pairwise(edges)]
        self._prompt, self._result, self._aided = prompt, result, aided
        guided = aided and not result and self._context.settings.show_guide
        self._guide = [self._cues(sentence) for sentence in self._sentences] if guided else []
        self.passage.show_text(prompt.text, self._guide, result.prosody if result else None)
        self._sentence_bar.setVisible(aided and len(self._sentences) > 1)
        self.choose(self._most_in_need() if chosen is None else chosen)

    def choose(self, number: int) -> None:
        if self._context.player.muted and self._live:
            return
        self._live = False
        self._select(number)
        result, words = self._result, self._sentences[number].words
        if not (result and result.pitch):
            self._chart = self._chart_of(number)
            self._plots.show_chart(
                self._chart,
                [Caption(word.text) for word in words],
                None,
                self._behind(number),
                tonal=False,
                aided=self._aided,
            )
            lines = [self._feedback.model_hint()] * bool(self._spoken)
            if any(cue != Cue() for cues in self._guide for cue in cues):
                lines.append(
                    tr("Good readers stress the bold words, pause at | and rise ↗ or fall ↘ at the end.")
                )
            self._feedback.tell(tr("Press Space and read"), lines)
            return
        score = result.prosody.sentences[number]
        self._chart = with_pauses(self._chart_of(number), score.word_times)
        about = {each.word: translated(each.message) for each in score.advice}
        captions = [
            Caption(
                word.text,
                "wrong" if word.mark else None,
                word.mark and MARK_SYMBOLS[word.mark],
                about=about.get(place, ""),
            )
            for place, word in enumerate(score.words)
        ]
        self._plots.show_chart(
            self._chart,
            captions,
            sentence_overlay(self._chart, result, score),
            self._behind(number),
            tonal=False,
        )
        if score.start is None or score.end is None:
            lines = [tr("This sentence was not read, so it has no score.")]
        else:
            self._plots.show_range(range_in_semitones(result.pitch.between(score.start, score.end).hertz))
            lines = [
                f"{MARK_SYMBOLS.get(each.kind) or '•'}\ufe0e {translated(each.message)}"
                for each in score.advice
            ]
            if not lines and score.parts and (score.score or 0) < PASSING_SCORE:
                lines = [tr("No single word is at fault. Say it again, and work on the shortest bar.")]
        self._feedback.show_prosody(result.prosody, lines or [tr("Nothing to point out in this sentence.")])

    def begin_live(self) -> Chart:
        self.choose(0)
        self._live = True
        chart = joined([self._chart_of(number) for number in range(len(self._sentences))])
        captions = [Caption(word.text) for sentence in self._sentences for word in sentence.words]
        if len(self._sentences) > 1:
            self._plots.show_chart(chart, captions, tonal=False, aided=self._aided)
        return chart

    def follow_reader(self, word_times: UnitTimes) -> None:
        upcoming = max((index + 1 for index, span in enumerate(word_times) if span), default=0)
        number = next((number for number, units in enumerate(self._units) if upcoming in units), None)
        if number is not None and number != self.passage.selected:
            self._select(number)

    def play_unit(self, word: int) -> None:
        """A word of the chosen sentence, or for -1 all of it."""
        if not self._live:
            self._playlist.play(
                ("model", "take"), self._chosen if word < 0 else self._chosen[word : word + 1]
            )

    def show_cursor(self, sound: Sound, time: float, *, own: bool) -> None:
        said = [(index, span) for index, span in enumerate(sound.spans) if span]
        if not said:
            return
        word = next((index for index, span in said if time < span[1] + 0.15), said[-1][0])
        if word not in self._chosen:
            self.choose(next((number for number, units in enumerate(self._units) if word in units), 0))
        warp = Warp.between(sound.spans[self._chosen.start : self._chosen.stop], self._chart.spans)
        self._plots.show_cursor(float(warp(time)))

    def _select(self, number: int) -> None:
        self.passage.select(number)
        self._position.setText(tr("{number} of {total}", number=number + 1, total=len(self._units)))

    def _chart_of(self, number: int) -> Chart:
        if number not in self._charts:
            sentence, model = self._sentences[number], self._spoken and self._spoken.only(self._units[number])
            self._charts[number] = sentence_chart(sentence, self._prompt.bank.get(sentence.key, ()), model)
        return self._charts[number]

    def _behind(self, number: int) -> list[Overlay]:
        scores = [(each, each.prosody.sentences[number]) for each in self._earlier]
        return [overlay for each, score in scores if (overlay := sentence_overlay(self._chart, each, score))]

    def _most_in_need(self) -> int:
        sentences = self._result.prosody.sentences if self._result else ()
        scored = [
            (not each.advice, each.score, number)
            for number, each in enumerate(sentences)
            if each.score is not None
        ]
        return min(scored)[-1] if scored else 0

    def _cues(self, sentence: Sentence) -> list[Cue]:
        words = self.guides.get(sentence.text) or guide_for(sentence, self._prompt)
        return [
            Cue(word.stressed, _ARROWS[word.movement] + "|" * (word.pause_after and word is not words[-1]))
            for word in words
        ]

    def _offer_playing(self) -> None:
        self._model.setEnabled(self._playlist.has("model"))
        self._mine.setEnabled(self._playlist.has("take"))
