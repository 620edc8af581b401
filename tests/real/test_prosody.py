import numpy as np

from tutor.classes.statistics import equal_error_rate

READERS, TEMPLATES = 7, 3


def test_natives_outscore_learners_against_other_readers_templates(corpus, grade):
    natives, learners, templates = (
        [row for row in corpus("en-passage") if row["group"] == group]
        for group in ("native", "learner", "template")
    )
    step = len(natives) // READERS
    records = grade(natives[::step] + learners[::step], "en", templates[:TEMPLATES])
    assert {record["status"] for record in records} == {"ok"}
    assert all(record["template_score"] is not None for record in records)
    native, learner = np.reshape([record["score"] for record in records], (2, READERS))
    advised = [bool(each["advice"]) for record in records[:READERS] for each in record["sentences"]]
    assert native.min() >= 85 and np.median(native) - np.median(learner) >= 7.5
    assert equal_error_rate(native, learner) <= 0.15
    assert np.mean(advised) <= 0.26
    assert min(record["completeness"] for record in records) >= 0.97


def test_a_reading_of_another_text_gets_no_score(corpus, grade):
    rows = [
        row | {"text": "The train leaves from the second platform at noon."}
        for row in corpus("en-passage")[:2]
    ]
    assert [record["status"] for record in grade(rows, "en")] == ["text_mismatch"] * 2
