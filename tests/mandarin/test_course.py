from itertools import product

import pytest

from tutor.files.paths import LESSONS
from tutor.mandarin.text.reader import read_text
from tutor.mandarin.text.script import to_traditional
from tutor.packs.folder import read_pack
from tutor.practice.minimal_pairs import course_pairs


@pytest.fixture(scope="module")
def course():
    return read_pack(LESSONS / "mandarin")


def written(lesson):
    return [tuple(syllable.written for syllable in read_text(item.text)) for item in lesson.items]


def test_the_course_is_whole_and_explained_in_both_languages(course):
    def count(kind):
        return sum(len(lesson.items) for lesson in course.lessons if lesson.title.startswith(kind))

    assert len({item.key for item in course.items}) == len(course.items) >= 500
    assert count("Words") >= 300 and count("Sentences") >= 60
    assert all(item.meaning for item in course.items)
    assert all(lesson.explanation and lesson.title_zh and lesson.explanation_zh for lesson in course.lessons)


def test_it_starts_with_four_tones_on_ten_syllables_and_then_all_twenty_pairs(course):
    assert written(course.lessons[0]) == [(1,), (2,), (3,), (4,)] * 10
    assert len({read_text(item.text)[0].base for item in course.lessons[0].items}) == 10
    assert written(course.lessons[1]) == list(product(range(1, 5), range(1, 6)))


def minimal_pairs(course):
    return [lesson for lesson in course.lessons if lesson.title.startswith("Minimal")]


def test_the_first_minimal_pairs_differ_in_tone_alone(course):
    items = [item for lesson in minimal_pairs(course)[:2] for item in lesson.items]
    assert len(items) >= 40
    for one, other in zip(items[::2], items[1::2], strict=True):
        first, second = read_text(one.text), read_text(other.text)
        assert [s.base for s in first] == [s.base for s in second]
        assert any(not set(a.tones) & set(b.tones) for a, b in zip(first, second, strict=True)), one.text


def test_the_other_minimal_pairs_differ_in_one_sound_alone_and_cover_what_learners_confuse(course):
    assert 2 * len(course_pairs()) == sum(len(lesson.items) for lesson in minimal_pairs(course)[2:])
    wanted = (
        "b/p d/t g/k z/c zh/ch j/q z/zh zh/j z/j c/ch ch/q c/q s/sh sh/x s/x n/l l/r n/r f/h "
        "an/ang en/eng in/ing u/v i/v ou/uo ou/ao uo/ao"
    )
    assert {pair.contrast for pair in course_pairs()} >= {
        frozenset(each.split("/")) for each in wanted.split()
    }


def test_no_reading_is_in_doubt_and_each_is_the_same_in_traditional_characters(course):
    for item in course.items:
        simplified, traditional = read_text(item.text), read_text(to_traditional(item.text))
        assert not any(syllable.alternatives for syllable in simplified), item.text
        assert [(s.pinyin, s.tones) for s in simplified] == [(s.pinyin, s.tones) for s in traditional], (
            item.text
        )
