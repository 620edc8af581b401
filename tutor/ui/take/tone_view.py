"""How a Mandarin item and its take are shown."""

from collections.abc import Callable, Sequence
from itertools import islice

from tutor.mandarin.judging.wording import plot_caption, summary
from tutor.mandarin.result import TonePrompt, ToneResult
from tutor.mandarin.text.script import to_simplified, to_traditional
from tutor.practice.chart import Chart, Warp, with_pauses
from tutor.practice.tone_chart import planned_commands, right_outside_band, tone_chart, tone_overlay
from tutor.speech.sound import ModelSound, Sound
from tutor.speech.verdicts import VERDICT_SYMBOLS
from tutor.ui.context import Context
from tutor.ui.kit.translation import tr, translated
from tutor.ui.take.feedback import Feedback
from tutor.ui.take.pitch_plot import Caption
from tutor.ui.take.playlist import Playlist
from tutor.ui.take.plots import Plots
from tutor.ui.take.syllable_strip import SyllableStrip, Tile
from tutor.ui.take.tone_lines import tone_lines


class ToneView(SyllableStrip):
    def __init__(self, context: Context, plots: Plots, feedback: Feedback, playlist: Playlist) -> None:
        super().__init__(context)
        self._plots, self._feedback, self._playlist = plots, feedback, playlist
        self._prompt: TonePrompt | None = None
        self._result: ToneResult | None = None
        self._model: ModelSound | None = None
        self.on_press: Callable[[int], None] = self.play_unit
        self.chosen.connect(lambda index: self.on_press(index))

    def present(
        self,
        prompt: TonePrompt,
        result: ToneResult | None,
        model: ModelSound | None,
        earlier: Sequence[ToneResult],
        *,
        aided: bool,
    ) -> None:
        if prompt is not self._prompt or model is not self._model:
            self._prompt, self._model, self._reference = prompt, model, tone_chart(prompt.syllables, model)
            self.context.jobs.cancel(self)
            if model is None:
                self.context.jobs.in_worker(
                    planned_commands, self._reference, done=self._add_commands, owner=self
                )
        self._result = result
        self.show_tiles(self._tiles(prompt, result, aided))
        self.chart = with_pauses(self._reference, result.unit_times) if result else self._reference
        self._overlay = tone_overlay(self.chart, result) if result else None
        off_band = right_outside_band(self.chart, self._overlay, result) if self._overlay and result else {}
        captions = [_caption(tile, off_band.get(place)) for place, tile in enumerate(self.tiles)]
        alike = (each for each in earlier if len(each.syllables) == len(prompt.syllables))
        behind = [overlay for each in alike if (overlay := tone_overlay(self.chart, each, commands=False))]
        self._plots.show_chart(self.chart, captions, self._overlay, behind, tonal=True, aided=aided)
        reasons = [
            f"{tile.phonetic}: {translated(tile.syllable.reason)}"
            for tile in self.tiles
            if aided and tile.syllable.reason
        ]
        if result:
            self._plots.show_range(result.range_semitones)
            headline, verdict = summary([each.verdict for each in result.syllables], result.sound_verdicts)
            sign = f"{VERDICT_SYMBOLS[verdict]} " if verdict else ""
            asides = [_off_band(self.tiles[place].phonetic, above) for place, above in off_band.items()]
            lines = [*tone_lines(self.tiles), *asides[:1], *reasons]
            self._feedback.tell(sign + translated(headline), lines, verdict or "body")
        else:
            self._feedback.tell(
                tr("Press Space and say it"), reasons or [self._feedback.model_hint()] * bool(model)
            )

    def begin_live(self) -> Chart:
        return self.chart

    def follow_reader(self, word_times: object) -> None:
        """All of the syllables are on screen already."""

    def play_unit(self, index: int) -> None:
        tile = self.tiles[index]
        # The correction mends only the melody, so it would hold up a wrong sound as right.
        mended = tile.tone == "wrong" and tile.sounds != "wrong"
        self._playlist.play(
            ("model", "take", "corrected") if mended else ("model", "take"), range(index, index + 1)
        )

    def show_cursor(self, sound: Sound, time: float, *, own: bool) -> None:
        place = Warp.between(sound.spans, self.chart.spans)(time)
        if not own and self._model and self._reference.origin is not None:
            # The line is the model's voiced parts, so the cursor keeps time with the sound.
            whole = Warp.between(sound.spans, self._model.spans)(time)
            place = Warp.between(self._reference.spans, self.chart.spans)(whole - self._reference.origin)
        if own and self._overlay and self._result:
            # The take's line is aligned by its voiced parts, so the cursor takes the same road.
            place = self._overlay.warp(Warp.between(sound.spans, self._result.unit_times)(time))
        self._plots.show_cursor(float(place))

    def _add_commands(self, complete: Chart) -> None:
        self._reference, shown = complete, self.chart
        self.chart = with_pauses(complete, self._result.unit_times) if self._result else complete
        self._plots.complete_chart(shown, self.chart)

    def _tiles(self, prompt: TonePrompt, result: ToneResult | None, aided: bool) -> list[Tile]:
        settings = self.context.settings
        characters = "".join(syllable.hanzi or "" for syllable in prompt.syllables)
        if characters:
            characters = (to_traditional if settings.script == "traditional" else to_simplified)(characters)
        remaining = iter(characters)
        return [
            Tile(
                syllable,
                "".join(islice(remaining, len(syllable.hanzi or ""))),
                settings.phonetics == "zhuyin",
                result.syllables[index] if result else None,
                aided,
                ends_word=any(each.starts_word for each in prompt.syllables[index + 1 : index + 2]),
            )
            for index, syllable in enumerate(prompt.syllables)
        ]


def _off_band(name: str, above: bool) -> str:
    if above:
        return tr("{syllable} is right by its shape, though your line runs above the band.", syllable=name)
    return tr("{syllable} is right by its shape, though your line runs below the band.", syllable=name)


def _caption(tile: Tile, above_band: bool | None) -> Caption:
    caption = plot_caption(tile.phonetic, tile.verdict)
    about = tile.description if above_band is None else _off_band(tile.phonetic, above_band)
    return Caption(
        (caption if isinstance(caption, str) else translated(caption)) + tile.syllable.punctuation,
        tile.tone,
        name=tile.phonetic,
        about=about,
        joined=not tile.syllable.starts_word,
    )
