"""Fits what Huang et al. leave open: the feature score on en-learners, the distance scales on en-natives."""

import msgspec
import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from lab.corpora.en_passage import readings
from lab.corpora.listing import rows
from lab.train.english.hearings import heard
from lab.train.english.memory import remember_slow_steps
from tutor.classes.statistics import correlation
from tutor.english.hearing.template import Template
from tutor.english.judging.huang import Distances
from tutor.english.judging.huang_features import MODEL_FILE, HuangModel, features
from tutor.files.disk import write_atomically


def usual_distances() -> dict[str, float]:
    """The median distance between the two native readers of a sentence."""
    first: dict[str, Template] = {}
    pairs = []
    for row, reading in readings(rows("en-natives")):
        if reading and (spoken := reading.sentences[0].spoken):
            if row["text"] in first:
                pairs.append(Distances.between(spoken, [first[row["text"]]]))
            first[row["text"]] = spoken
    return {
        name: float(np.median([getattr(pair, name) for pair in pairs])) for name in ("dtw", "emd", "bounds")
    }


def main() -> None:
    usual = usual_distances()
    remember_slow_steps()
    sentences = [
        (features(each.reading.spoken), 10 * float(each.row["prosodic"]), each.speaker)
        for each in heard("en-learners")
        if each.reading and not each.degraded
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
    fitted = HuangModel(lowest.tolist(), highest.tolist(), weights.tolist(), intercept, usual)
    write_atomically(MODEL_FILE, msgspec.json.format(msgspec.json.encode(fitted)) + b"\n")


if __name__ == "__main__":
    main()
