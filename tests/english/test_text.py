import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.english.hearing.aligner import Search
from tutor.english.text.lexicon import is_known, pronunciations
from tutor.english.text.phones import NAMES
from tutor.english.text.plan import plan_of
from tutor.english.text.reader import sentence_key, split_sentences, split_words
from tutor.english.text.spoken_forms import spoken_forms


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Lee paid $3.50 at 7:30 p.m. on Jan. 5th.", "Was it cheap?"],
        ["“Is it far?” Tom asked.", "“No!”", "They walked on."],
        ['"Stop!" she cried.', "He did."],
        ["J. K. Rowling lives in the U.K.", "She writes."],
        ["Bring pens, ink, etc.", "Then wait… and see."],
        ["I said no.", "He left room No. 5 at once."],
        ["So do I.", "It was plan B.", "We took it."],
        ["WE CALL IT BEAR"],
        ["It is one\nline.", "'Another,' he said."],
    ],
)
def test_a_passage_splits_into_its_sentences(sentences):
    assert [sentence.text for sentence in split_sentences(" ".join(sentences))] == sentences


def test_a_blank_line_ends_a_title():
    assert [each.text for each in split_sentences("The key\r\n\r\nIt was lost.")] == [
        "The key",
        "It was lost.",
    ]


def test_words_keep_their_hyphens_and_lose_their_punctuation():
    words = split_words("It’s well-known—50% of *us* (and Zoë) pay £1,200.")
    assert [word.text for word in words] == [
        "It’s",
        "well-known",
        "50%",
        "of",
        "us",
        "and",
        "Zoë",
        "pay",
        "£1,200",
    ]
    assert [word.text for word in words if word.emphatic] == ["us"]


def test_a_key_ignores_typography_but_not_what_changes_the_melody():
    assert sentence_key("“It’s  here.”") == sentence_key("IT'S HERE")
    assert (
        len({sentence_key(text) for text in ("It's here.", "It's here?", "It's *here*.", "It's, here.")}) == 4
    )


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("1984", "nineteen eighty four"),
        ("2024", "two thousand twenty four"),
        ("105", "a hundred and five"),
        ("1,200", "one thousand two hundred"),
        ("$3.50", "three dollars and fifty cents"),
        ("£1", "one pound"),
        ("3.14", "three point one four"),
        ("21st", "the twenty first"),
        ("1990s", "nineteen nineties"),
        ("7:05pm", "seven oh five p m"),
        ("9:00", "nine o'clock"),
        ("12/25/2020", "december twenty fifth twenty twenty"),
        ("2020-03-04", "the fourth of march twenty twenty"),
        ("10–15", "ten to fifteen"),
        ("50%", "fifty percent"),
        ("5km", "five kilometers"),
        ("-5", "five"),
        ("2/3", "two thirds"),
        ("covid-19", "covid nineteen"),
        ("dr", "doctor"),
    ],
)
def test_numbers_and_abbreviations_are_read_out(written, spoken):
    assert spoken in spoken_forms(written)


def test_unknown_words_get_a_guess():
    name, letters = split_words("Zhangwei joined XJTU")[::2]
    assert not is_known(name.plain)
    assert pronunciations(name)[0][:3] == ("JH", "AA2", "NG")
    assert pronunciations(letters)[0][:3] == ("EH1", "K", "S")


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("It is late.", "fall"),
        ("Is it late?", "rise"),
        ("You went where he did?", "rise"),
        ("And where is it?", "fall"),
        ("When you go, will you call?", "rise"),
        ("It's late, isn't it?", None),
        ("Tea or coffee?", None),
        ("IS IT LATE", None),
    ],
)
def test_the_text_says_how_a_sentence_ends(text, ending):
    assert plan_of(text).ending == ending


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.text(st.sampled_from(list("019 .,:/-–$%°#&'’\"“?!*\nasStThpmIé½²٣中_")), max_size=30)
    | st.text(max_size=20)
)
def test_any_text_can_be_listened_for(text):
    for sentence in split_sentences(text):
        assert text[slice(*sentence.span)] == sentence.text
        assert [word.text for word in split_words(sentence.text)] == [word.text for word in sentence.words]
        for word in sentence.words:
            assert text[slice(*word.span)] == word.text
            assert all(phones and set(phones) <= NAMES for phones in pronunciations(word))
        assert len(plan_of(sentence.text).owner) >= len(sentence.words)
        assert len(Search.start([sentence]).usual) == len(sentence.words)
