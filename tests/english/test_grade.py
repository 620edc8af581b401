"""Scores, marks and advice, on the bundled synthetic readings with one thing changed."""

from dataclasses import asdict
from functools import cache

import numpy as np
import pytest

from rig import edits
from rig.voice import quiet
from tests.support.bundled_english import bundled
from tutor.audio.samples import RATE, duration, excerpt
from tutor.english.hearing.listener import listen
from tutor.english.judging.judge import judge
from tutor.english.speaking.guide import guide
from tutor.speech.resynthesis import resynthesize
from tutor.speech.track import frame_at

PASSAGE, SENTENCE = "Every Saturday", "After dinner"


@cache
def heard(start, edit=None):
    samples, text, _ = bundled(start)
    return listen(edit(samples, heard(start)) if edit else samples, text)


def graded(start, edit=None, templates=True):
    return judge(heard(start, edit), bundled(start)[2] if templates else {}, distances=False)


def marks(prosody):
    return {word.text: word.mark for sentence in prosody.sentences for word in sentence.words if word.mark}


def regraded(start, samples, text=None, templates=True):
    _, own_text, bank = bundled(start)
    return judge(listen(samples, text or own_text), bank if templates else {}, distances=False)


with_and_without_templates = pytest.mark.parametrize("templates", [True, False])


@with_and_without_templates
def test_a_good_reading_scores_high_and_gets_no_advice(templates):
    prosody = graded(PASSAGE, templates=templates)
    assert prosody.score >= 85 and str(prosody.band) == "natural"
    assert (prosody.template_score is not None) == templates
    assert sum(bool(sentence.advice) for sentence in prosody.sentences) <= 1


def test_the_total_is_the_weighted_mean_of_the_sentences():
    weights = [3.0, *[1.0] * 10]
    prosody = judge(heard(PASSAGE), bundled(PASSAGE)[2], weights, distances=False)
    assert [sentence.weight for sentence in prosody.sentences] == weights
    assert prosody.score == pytest.approx(
        np.average([each.score for each in prosody.sentences], weights=weights), abs=0.01
    )


@with_and_without_templates
@pytest.mark.parametrize("edit", [edits.FLAT, edits.MIRRORED], ids=["flat", "mirrored"])
def test_a_spoiled_melody_is_heard(edit, templates):
    kept, spoiled = graded(SENTENCE, edits.KEPT, templates), graded(SENTENCE, edit, templates)
    assert spoiled.parts.intonation <= kept.parts.intonation - 15
    assert spoiled.score <= kept.score - 5


@pytest.mark.parametrize(
    ("part", "edit"),
    [
        ("intonation", edits.FLAT),
        ("stress", edits.inverted_loudness),
        ("rhythm", edits.even_syllables),
        ("fluency", edits.with_pauses(0.3)),
        ("fluency", edits.at_speed(0.7)),
    ],
)
def test_each_part_moves_with_its_own_cause_only(part, edit):
    before, after = asdict(graded(SENTENCE, edits.KEPT).parts), asdict(graded(SENTENCE, edit).parts)
    assert before.pop(part) - after.pop(part) >= 12
    assert after == pytest.approx(before, abs=8)


@pytest.mark.parametrize("channel", edits.CHANNELS)
def test_the_microphone_and_the_room_hardly_matter(channel):
    assert graded(SENTENCE, edits.CHANNELS[channel]).score == pytest.approx(graded(SENTENCE).score, abs=4)


def test_rushing_costs_points_and_is_named():
    rushed = graded(SENTENCE, edits.at_speed(1.8))
    assert rushed.score < graded(SENTENCE).score - 3
    assert "rushed" in [advice.kind for advice in rushed.sentences[0].advice]


def test_a_monotone_is_the_first_advice():
    assert graded(SENTENCE, edits.FLAT).sentences[0].advice[0].kind == "monotone"


@with_and_without_templates
def test_a_pause_inside_a_phrase_is_flagged_on_its_word(templates):
    spoken = heard(SENTENCE).sentences[0].spoken
    (place,) = edits.pause_places(spoken)
    advice = graded(SENTENCE, edits.with_pauses(0), templates).sentences[0].advice
    assert (advice[0].kind, advice[0].word) == ("extra_pause", place)


def test_there_are_never_more_than_three_pieces_of_advice():
    assert len(graded(SENTENCE, edits.with_pauses(0.6)).sentences[0].advice) == 3


@with_and_without_templates
@pytest.mark.parametrize(
    ("start", "word", "mark"),
    [("Is this your", "umbrella", "should_rise"), ("The flag is", "green", "should_fall")],
)
def test_a_reversed_ending_is_flagged(start, word, mark, templates):
    assert marks(graded(start, edits.reversed_endings, templates))[word] == mark


def pushed(start, word, syllable, semitones, decibels, stretch, templates=True):
    """The reading with one syllable higher, louder and longer, or the reverse."""
    samples, reading = bundled(start)[0], heard(start)
    spoken = reading.sentences[0].spoken
    place = [each.text for each in spoken.sentence.words].index(word)
    begin, end = spoken.offset + np.array(spoken.words[place].syllables[syllable])
    hertz = reading.pitch.hertz.copy()
    hertz[frame_at(begin) : frame_at(end)] *= 2 ** (semitones / 12)
    gain = np.interp(
        np.arange(len(samples)) / RATE, [begin - 0.01, begin, end, end + 0.01], [0, decibels, decibels, 0]
    )
    louder = (samples * 10 ** (gain / 20) / 3).astype(np.float32)
    changed = resynthesize(louder, hertz, time_map=[(begin, begin), (end, begin + (end - begin) * stretch)])
    return regraded(start, changed, templates=templates)


@pytest.mark.parametrize(
    ("start", "word", "change", "mark"),
    [
        (SENTENCE, "sleeping", (1, 5, 8, 1.7), "wrong_stress"),
        ("I asked for", "red", (0, -6, -8, 0.7), "missed_emphasis"),
        ("I have to go", "go", (0, 0, 0, 1.0), None),
        ("If you need any", "give", (0, 7, 8, 1.8), "extra_emphasis"),
        ("We can meet", "can", (0, 0, 0, 2.5), "drawn_out"),
    ],
)
def test_a_syllable_out_of_place_is_flagged(start, word, change, mark):
    assert marks(pushed(start, word, *change)).get(word) == mark


def test_running_through_a_pause_that_all_good_readings_make_is_flagged():
    samples, text, _ = bundled("When the rain stopped")
    spoken = heard("When the rain stopped").sentences[0].spoken
    stop, resume = spoken.offset + spoken.words[3].end, spoken.offset + spoken.words[4].start
    before, after = excerpt(samples, 0, stop), excerpt(samples, resume, duration(samples))
    paused = listen(np.concatenate([before, quiet(0.5), after]), text).sentences[0].spoken
    prosody = judge(
        listen(np.concatenate([before, after]), text), {paused.key: [paused] * 5}, distances=False
    )
    assert marks(prosody) == {"stopped": "missing_pause"}


def test_a_skipped_sentence_is_marked_and_never_raises_the_total():
    samples, whole = bundled(PASSAGE)[0], graded(PASSAGE)
    worst = min(range(1, 10), key=lambda place: whole.sentences[place].score)
    gone = whole.sentences[worst]
    prosody = regraded(
        PASSAGE, np.concatenate([excerpt(samples, 0, gone.start - 0.1), excerpt(samples, gone.end + 0.1, 99)])
    )
    assert [each.score is None for each in prosody.sentences] == [place == worst for place in range(11)]
    assert {word.mark for word in prosody.sentences[worst].words} == {"unread"}
    assert prosody.score < whole.score and prosody.completeness < 1


def test_stopping_half_way_leaves_the_rest_unscored():
    whole = graded(PASSAGE)
    prosody = regraded(PASSAGE, excerpt(bundled(PASSAGE)[0], 0, whole.sentences[2].end + 0.2))
    assert [each.score for each in prosody.sentences[:3]] == pytest.approx(
        [each.score for each in whole.sentences[:3]], abs=3
    )
    assert all(each.score is None for each in prosody.sentences[3:])
    assert str(prosody.band) == "incomplete"


def test_a_repeat_is_marked_and_costs_fluency():
    samples, words = bundled(SENTENCE)[0], graded(SENTENCE).sentences[0].words
    prosody = regraded(
        SENTENCE,
        np.concatenate([excerpt(samples, 0, words[4].end), quiet(0.2), excerpt(samples, words[3].start, 99)]),
    )
    assert prosody.sentences[0].words[4].mark == "repeated" and prosody.completeness == 1
    assert prosody.parts.fluency < graded(SENTENCE).parts.fluency - 5


def test_skipped_and_misread_words_are_marked_but_an_unknown_name_is_not():
    samples, text, _ = bundled("My sister, who")
    assert (
        marks(regraded("My sister, who", samples, text.replace("a doctor", "a famous doctor")))["famous"]
        == "unread"
    )
    assert marks(regraded("My sister, who", samples, text.replace("London", "Paris")))["Paris"] == "misread"
    assert marks(regraded("My sister, who", samples, text.replace("lives", "works"))) == {"works": "misread"}
    assert "Lundunn" not in marks(regraded("My sister, who", samples, text.replace("London", "Lundunn")))


@with_and_without_templates
def test_the_guide_shows_pauses_stresses_and_the_ending(templates):
    _, text, bank = bundled("When the rain stopped")
    words = {
        text[slice(*word.span)]: word for word in guide(text, next(iter(bank.values())) if templates else ())
    }
    assert [name for name, word in words.items() if word.pause_after] == ["stopped"]
    assert words["rain"].stressed and not words["the"].stressed
    assert words["walk"].movement == "fall"


def test_mains_hum_louder_than_the_voice_changes_little():
    samples = bundled(SENTENCE)[0]
    hum = np.sin(2 * np.pi * 50 * np.arange(len(samples)) / RATE) * samples.std() * 2
    humming, clean = regraded(SENTENCE, (samples + hum).astype(np.float32) / 2), graded(SENTENCE)
    assert humming.score == pytest.approx(clean.score, abs=4)
    assert humming.parts.stress == pytest.approx(clean.parts.stress, abs=5)


def test_without_templates_only_a_starred_word_gets_advice_on_emphasis():
    loud = pushed("If you need any", "give", 0, 7, 8, 1.8, templates=False)
    assert "extra_emphasis" not in marks(loud).values()
    assert marks(pushed("I asked for", "red", 0, -6, -8, 0.7, templates=False))["red"] == "missed_emphasis"
