"""The search alone, on phone states that are made up so that the right path is known."""

import numpy as np

from tutor.english.hearing.acoustics import SILENCE
from tutor.english.hearing.aligner import SEARCHED, Search, columns_of
from tutor.english.hearing.hearing import last_attempts
from tutor.english.text.lexicon import pronunciations
from tutor.english.text.reader import split_sentences, split_words


def traced(said, text, block=300):
    """Each state lasts three frames, and each word has ten of silence after it."""
    classes, starts = [], []
    for word in split_words(said):
        starts.append(len(classes))
        classes += [
            column for phone in pronunciations(word)[0] for column in columns_of(phone) for _ in range(3)
        ]
        classes += [SILENCE] * 10
    states = np.where(np.arange(SILENCE + 1) == np.array(classes)[:, None], 0.0, -12.0)
    search = Search.start(split_sentences(text))
    for first in range(0, len(states), block):
        search = search.advanced(states[first : first + block])
    return search.visits(), starts


def test_words_are_found_to_the_frame():
    visits, starts = traced("Please bring fresh bread", "Please bring fresh bread.", block=37)
    assert [(visit.word, visit.edges[0]) for visit in visits] == list(enumerate(starts))
    assert np.diff(visits[0].edges).tolist() == [9, 9, 9, 9]


def test_of_two_attempts_the_later_counts():
    visits, starts = traced("Please bring please bring fresh bread", "Please bring fresh bread.")
    assert sorted(visit.edges[0] for visit in last_attempts(visits).values()) == starts[2:]


def test_going_back_for_one_word_loses_no_others():
    visits, _ = traced("Please bring fresh bread please", "Please bring fresh bread.")
    assert sorted(last_attempts(visits)) == [0, 1, 2, 3]


def test_a_filler_is_stray_speech_and_a_skipped_word_is_left_out():
    visits, _ = traced("Please um um bring bread", "Please bring fresh bread.")
    assert [visit.word for visit in visits if visit.phones] == [0, 1, 3]
    assert any(not visit.phones for visit in visits)


def test_a_number_is_followed_however_it_is_said():
    for said in ("in twenty twenty four we left", "in two thousand and twenty four we left"):
        visits, starts = traced(said, "In 2024 we left.")
        assert [visit.word for visit in visits if visit.phones] == [0, 1, 2, 3]
        assert visits[-2].edges[0] == starts[-2]


def test_a_text_longer_than_the_search_is_followed_to_where_the_reader_stops():
    sentence = "Please bring fresh bread. "
    visits, _ = traced(sentence * (SEARCHED // 2), sentence * SEARCHED)
    assert [visit.word for visit in visits] == list(range(2 * SEARCHED))
