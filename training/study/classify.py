"""Fits one of Nate's five classifiers to expressions: python -m training.study.classify --help"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from scipy.special import logit
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MaxAbsScaler
from sklearn.tree import DecisionTreeClassifier
from threadpoolctl import threadpool_limits

from ..data import records
from .command import parser_for, write_output

MLP_EPOCHS = 20

CLASSIFIERS: dict[str, Callable[[int], Any]] = {
    "logistic": lambda seed: LogisticRegression(max_iter=1000, random_state=seed),
    "tree": lambda seed: DecisionTreeClassifier(min_samples_leaf=5, random_state=seed),
    "forest": lambda seed: RandomForestClassifier(30, random_state=seed),
    "mlp-10": lambda seed: MLPClassifier((10,), max_iter=MLP_EPOCHS, random_state=seed),
    "mlp-500": lambda seed: MLPClassifier((500,), max_iter=MLP_EPOCHS, random_state=seed),
}


def row_of(position: str) -> dict[str, float]:
    """The last feature, such as `size=3`, is a quantity. Any other is there or not."""
    present, _, size = position.rpartition(" size=")
    return dict.fromkeys(present.split(" "), 1.0) | {"size": float(np.log(int(size)))}


def main(argv: Sequence[str] | None = None) -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--classifier", choices=CLASSIFIERS, required=True)
    options = parser.parse_args(argv)
    training, tested = list(records([options.train])), list(records([options.test]))

    def rows(windows: Sequence[dict[str, Any]]) -> list[dict[str, float]]:
        return [row_of(position) for window in windows for position in window["features"]]

    model = make_pipeline(
        DictVectorizer(dtype=np.float32, sparse=False),
        MaxAbsScaler(),
        CLASSIFIERS[options.classifier](options.seed),
    )
    with threadpool_limits(1):
        model.fit(rows(training), [label for window in training for label in window["suspect"]])
        chances = model.predict_proba(rows(tested))[:, 1].astype(np.float64)
    logits = iter(logit(chances.clip(1e-6, 1 - 1e-6)).round(3).tolist())
    # One number both blames an expression's tokens and ranks it.
    predictions = [[[next(logits)] * 2 for _ in window["features"]] for window in tested]
    write_output(options.out, {"predictions": predictions})


if __name__ == "__main__":
    main()
