"""How a Mandarin item and its take are shown."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from tutor.mandarin.judging.wording import plot_caption, summary
from tutor.mandarin.result import TonePrompt, ToneResult
from tutor.mandarin.text.script import to_simplified, to_traditional
from tutor.practice.chart import Chart, Warp, tone_chart, tone_overlay
from tutor.practice.preparing import reference_commands
from tutor.speech.fujisaki import Commands
from tutor.speech.sound import Sound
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
        self.on_press: Callable[[int], None] = self.play_unit
        self.chosen.connect(lambda index: self.on_press(index))

    def present(self, prompt: TonePrompt, result: ToneResult | None, *, aided: bool) -> None:
        if prompt is not self._prompt:
            self._prompt, self.chart = prompt, tone_chart(prompt.syllables)
            self.context.jobs.in_worker(
                reference_commands,
                self.chart,
                done=lambda found: self._add_commands(prompt, found),
                owner=self,
            )
        self._result = result
        self.show_tiles(self._tiles(prompt, result, aided))
        captions = list(map(_caption, self.tiles))
        self._overlay = tone_overlay(self.chart, result) if result else None
        self._plots.show_chart(self.chart, captions, self._overlay, tonal=True, aided=aided)
        reasons = [
            f"{tile.phonetic}: {translated(tile.syllable.reason)}"
            for tile in self.tiles
            if aided and tile.syllable.reason
        ]
        if result:
            self._plots.show_range(result.range_semitones)
            headline, verdict = summary([each.verdict for each in result.syllables], result.sound_verdicts)
            sign = f"{VERDICT_SYMBOLS[verdict]} " if verdict else ""
            self._feedback.tell(
                sign + translated(headline), [*tone_lines(self.tiles), *reasons], verdict or "body"
            )
        else:
            self._feedback.tell(
                tr("Press Space and say it"), reasons or [tr("Press M to hear the model first.")] * aided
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
        warp = Warp.between(sound.spans, self.chart.spans)
        place = warp(time)
        if own and self._overlay and self._result:
            # The take's line is aligned by its voiced parts, so the cursor takes the same road.
            place = self._overlay.warp(Warp.between(sound.spans, self._result.unit_times)(time))
        self._plots.show_cursor(float(place))

    def _add_commands(self, prompt: TonePrompt, commands: Commands) -> None:
        if prompt is self._prompt:
            shown, self.chart = self.chart, replace(self.chart, commands=commands)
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
            )
            for index, syllable in enumerate(prompt.syllables)
        ]


def _caption(tile: Tile) -> Caption:
    caption = plot_caption(tile.phonetic, tile.verdict)
    return Caption(caption if isinstance(caption, str) else translated(caption), tile.tone)
