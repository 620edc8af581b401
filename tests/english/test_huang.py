from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog

from tests.support.bundled_english import bundled
from tutor.english.hearing.hearing import SentenceHearing
from tutor.english.hearing.listener import listen
from tutor.english.judging.huang import BEST, Distances, judge_huang
from tutor.english.judging.huang_distances import clusters, earth_movers_distance, tempo_scale
from tutor.speech.fujisaki import Commands

cluster_sets = st.lists(
    st.tuples(st.floats(-1, 9), st.floats(0, 30), st.floats(0.05, 1)), min_size=1, max_size=8
)


@pytest.fixture(scope="module")
def passage():
    samples, text, bank = bundled("Every Saturday")
    return listen(samples, text), {key: templates[2:] for key, templates in bank.items()}


@settings(derandomize=True, deadline=None, max_examples=50)
@given(cluster_sets.map(np.array), cluster_sets.map(np.array))
def test_emd_is_rubners_linear_programme(supply, demand):
    ground = np.linalg.norm(supply[:, None, :2] - demand[:, :2], axis=2)
    rows, columns = ground.shape
    limits = np.vstack([np.kron(np.eye(rows), np.ones(columns)), np.kron(np.ones(rows), np.eye(columns))])
    mass = min(supply[:, 2].sum(), demand[:, 2].sum())
    work = linprog(
        ground.ravel(), limits, np.append(supply[:, 2], demand[:, 2]), [np.ones(ground.size)], [mass]
    )
    assert earth_movers_distance(supply, demand) == pytest.approx(work.fun / mass, abs=1e-4)


def test_tempo_scales_times_and_accent_weights_but_not_phrase_weights():
    commands = Commands(phrases=((-0.2, 0.4),), accents=((0.5, 0.8, 0.2),))
    assert clusters(commands, 2) == pytest.approx(np.array([[-0.4, 10, 0.2], [1.3, 5, 0.6]]))


def test_a_slower_lower_copy_is_at_no_distance(passage):
    template = passage[0].sentences[0].spoken
    commands = template.commands
    copy = replace(
        template,
        words=tuple(word.moved(2 * word.start, 2 * word.end) for word in template.words),
        hertz=template.hertz.repeat(2) / np.float16(2),
        loudness_db=template.loudness_db.repeat(2),
        commands=Commands(
            phrases=tuple((2 * onset, size) for onset, size in commands.phrases),
            accents=tuple((2 * onset, 2 * offset, size) for onset, offset, size in commands.accents),
        ),
    )
    flat = replace(template, hertz=np.full_like(template.hertz, 150), commands=Commands())
    near, far = Distances.between(copy, [template]), Distances.between(flat, [template])
    assert tempo_scale(copy, template) == pytest.approx(0.5)
    assert near.emd[0] == pytest.approx(0, abs=1e-4) and far.emd[0] > 1
    assert near.dtw[0] < far.dtw[0] / 2 and near.bounds[0] < far.bounds[0] / 2


def test_min_mean_and_the_balances(passage):
    best, mean = judge_huang(*passage), judge_huang(*passage, variant=replace(BEST, fusion="mean"))
    assert best.score == pytest.approx(0.22 * best.template_score + 0.78 * best.feature_score)
    assert 100 > best.template_score > mean.template_score > 50 and best.feature_score > 70
    assert all(sentence.dtw > 0 and sentence.emd > 0 for sentence in best.sentences)


def test_pri_weights_choose_the_sentences_that_count(passage):
    weights = [0.0] * len(passage[0].sentences)
    weights[1], weights[3] = 1.0, 3.0
    prosody = judge_huang(*passage, weights)
    assert prosody.score == pytest.approx((prosody.sentences[1].score + 3 * prosody.sentences[3].score) / 4)


def test_without_templates_the_features_score_the_sentences_that_were_read(passage):
    first, *rest = passage[0].sentences
    prosody = judge_huang(replace(passage[0], sentences=(SentenceHearing(first.sentence, None), *rest)), {})
    assert prosody.template_score is None and prosody.score == prosody.feature_score
    assert prosody.sentences[0].score is None and prosody.sentences[0].words[0].mark == "unread"
    assert prosody.completeness < 0.9
