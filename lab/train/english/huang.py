"""Fits what Huang et al. leave open: the feature score on en-learners, the distance scales on en-natives."""

import msgspec
import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from lab.train.english.hearings import Heard, clean
from tutor.classes.statistics import correlation
from tutor.english.hearing.template import Template
from tutor.english.judging.huang import Distances
from tutor.english.judging.huang_features import HuangModel, features


def usual_distances(heard: list[Heard]) -> dict[str, float]:
    """The median distance between the two native readers of a sentence."""
    first: dict[str, Template] = {}
    pairs = []
    for each in clean(heard, "en-natives"):
        text, spoken = each.recording.text, each.sentence.spoken
        if text in first:
            pairs.append(Distances.between(spoken, [first[text]]))
        first[text] = spoken
    return {
        name: float(np.median([getattr(pair, name) for pair in pairs])) for name in ("dtw", "emd", "bounds")
    }


def fitted(heard: list[Heard]) -> bytes:
    sentences = [
        (features(each.sentence.spoken), 10 * float(each.recording.row["prosodic"]), each.recording.speaker)
        for each in clean(heard, "en-learners")
    ]
    table, scores, speakers = map(np.array, zip(*sentences, strict=True))
    lowest, highest = np.percentile(table, (0.5, 99.5), axis=0)
    table, model = table.clip(lowest, highest), make_pipeline(StandardScaler(), Ridge(10))
    predicted = cross_val_predict(model, table, scores, groups=speakers, cv=GroupKFold(5))
    print(
        f"Feature score, {len(scores)} sentences, speakers left out: r = {correlation(predicted, scores):.3f}"
    )
    scaler, ridge = model.fit(table, scores)
    weights = ridge.coef_ / scaler.scale_
    intercept = float(ridge.intercept_ - weights @ scaler.mean_)
    found = HuangModel(lowest.tolist(), highest.tolist(), weights.tolist(), intercept, usual_distances(heard))
    return msgspec.json.format(msgspec.json.encode(found)) + b"\n"
