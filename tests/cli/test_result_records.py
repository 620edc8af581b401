from rig.results import tone_result, with_sounds, with_tip
from tutor.cli.result_records import GRADE_HEADER, grade_rows, result_record
from tutor.messages import say


def test_a_right_tone_on_a_wrong_sound_is_not_passed():
    record = result_record("a.wav", with_sounds(tone_result("习惯了"), "shi", "?"))
    assert record["passed"] is False
    assert [each["verdict"] for each in record["syllables"]] == ["right"] * 3
    wrong, unsure, right = (each["sounds"] for each in record["syllables"])
    assert (wrong["verdict"], wrong["heard"]) == ("wrong", "shi") and wrong["advice"].startswith("For x,")
    assert unsure == {"verdict": "unsure", "heard": None, "advice": None}
    assert right == {"verdict": "right", "heard": "le", "advice": None}
    first, second, _ = (dict(zip(GRADE_HEADER, row, strict=True)) for row in grade_rows(record))
    assert (first["Passed"], first["Result"]) == ("no", "✓ tone right\n✗ sounds wrong")
    assert first["Detail"].endswith("\nexpected xi, heard shi") and first["Advice"] == f"\n{wrong['advice']}"
    assert second["Result"] == "✓ tone right\n? sounds unsure"


def test_a_tip_keeps_the_pass_and_unchecked_sounds_are_null():
    record = result_record("a.wav", with_tip(tone_result("习惯"), 1, say("Right.")))
    assert record["passed"] is True
    assert [(each["tip"], each["sounds"]) for each in record["syllables"]] == [(None, None), ("Right.", None)]
    assert [row[-1] for row in grade_rows(record)] == ["", "Tip: Right."]
