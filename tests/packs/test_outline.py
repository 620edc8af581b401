import pytest

from tutor.packs.measuring import syllables_of
from tutor.packs.model import Item, Lesson, Recording
from tutor.packs.outline import (
    lessons_of,
    moved,
    needs_attention,
    outline_of,
    stepped,
    with_reading,
    with_text,
    with_tones,
)

ROWS = tuple(Lesson(letter) if letter.isupper() else Item(letter) for letter in "AabBcCd")


def spelled(rows):
    return "".join(row.title if isinstance(row, Lesson) else row.text for row in rows)


@pytest.mark.parametrize(
    ("places", "down", "after"),
    [
        ([1], True, "AbaBcCd"),
        ([2], True, "AaBbcCd"),
        ([4], False, "AabcBCd"),
        ([1], False, "AabBcCd"),
        ([6], True, "AabBcCd"),
        ([3], False, "BcAabCd"),
        ([0], True, "BcAabCd"),
        ([3], True, "AabCdBc"),
        ([5], True, "AabBcCd"),
    ],
)
def test_a_step_moves_an_item_by_one_row_and_a_lesson_with_its_items(places, down, after):
    rows, start = stepped(ROWS, places, down=down)
    assert spelled(rows) == after
    assert rows[start] is ROWS[places[0]]


def test_dragging_gathers_the_selection_and_never_splits_a_lesson():
    assert spelled(moved(ROWS, [1, 6], 4)[0]) == "AbBadcC"
    assert spelled(moved(ROWS, [5], 2)[0]) == "CdAabBc"
    assert outline_of(lessons_of((*ROWS, Item("")))) == ROWS


def test_choices_made_for_one_text_are_dropped_with_it():
    item = Item(
        "老师", "lao3 shi5", ((3,), (5,)), recordings=(Recording("a.wav", boundaries=((0, 1), (1, 2))),)
    )
    assert with_text(item, "老师！", "zh").reading == "lao3 shi5"
    assert with_text(item, "学生", "zh") == Item("学生", recordings=(Recording("a.wav"),))
    assert with_text(Item("Go. Now.", weights=(1, 2)), "Go. Then.", "en").weights == (1, 2)
    assert with_text(Item("Go. Now.", weights=(1, 2)), "Go.", "en").weights == ()


def test_a_doubtful_polyphone_is_marked_until_its_reading_is_chosen():
    broken, message = needs_attention(Item("长"), "zh")
    assert not broken and "长" in str(message)
    chosen = with_reading(Item("长"), 0, "zhang3")
    assert syllables_of(chosen)[0].pinyin == "zhang3" and needs_attention(chosen, "zh") is None


def test_accepted_tones_change_one_syllable_and_can_be_undone():
    item = with_tones(Item("星期"), 1, [1, 2])
    assert [each.tones for each in syllables_of(item)] == [(1,), (1, 2)]
    assert with_tones(item, 1, []) == Item("星期")
