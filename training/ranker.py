"""Fits the ranking's weights to what `npm run ranker -- decisions` wrote: python -m training.ranker --help"""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse

Floats = NDArray[np.float64]
Decision = dict[str, Any]

PRIOR = {"cost": -1.0, "place": 0.5, "also-mends": 6.0, "untyped:cost": -1.5}
"""Where a weight stays if nothing speaks against it. A rule that no example shows then counts by its cost."""
FEWEST_DECISIONS = 4
"""A feature that fewer decisions have would only be learnt by heart."""
LEAST_WEIGHT = 0.05
"""Smaller ones change no choice, and would only be downloaded."""
STAGES = ("quick", "searched")


@dataclass
class Table:
    """All the choices of some decisions, one a row."""

    features: sparse.csr_matrix
    starts: NDArray[np.intp]
    owner: NDArray[np.intp]
    is_meant: NDArray[np.bool_]
    is_at_right_place: NDArray[np.bool_]
    is_right: NDArray[np.bool_]
    is_blame: NDArray[np.bool_]


def right_choices(choices: Sequence[dict[str, Any]]) -> list[bool]:
    """The repairs that were meant; else their beginnings, or the right place with none; else elsewhere."""
    meant = [choice["isMeant"] for choice in choices]
    unrepaired = [
        choice.get("isBeginning", choice["isAtRightPlace"] and "title" not in choice) for choice in choices
    ]
    elsewhere = [index == len(choices) - 1 for index in range(len(choices))]
    return next(marks for marks in (meant, unrepaired, elsewhere) if any(marks))


def table_of(decisions: Sequence[Decision], names: Sequence[str]) -> Table:
    columns = {name: index for index, name in enumerate(names)}
    choices = [choice for decision in decisions for choice in decision["choices"]]
    cells = [
        (value, row, columns[name])
        for row, choice in enumerate(choices)
        for name, value in choice["features"].items()
        if name in columns
    ]
    values, rows, places = zip(*cells, strict=True)
    sizes = np.array([len(decision["choices"]) for decision in decisions])
    return Table(
        sparse.csr_matrix((values, (rows, places)), shape=(len(choices), len(names)), dtype=np.float64),
        np.cumsum(sizes) - sizes,
        np.repeat(np.arange(len(decisions)), sizes),
        np.array([choice["isMeant"] for choice in choices]),
        np.array([choice["isAtRightPlace"] or choice["isMeant"] for choice in choices]),
        np.concatenate([right_choices(decision["choices"]) for decision in decisions]),
        np.array([decision["stage"] == "blame" for decision in decisions]),
    )


def shares(table: Table, weights: Floats) -> Floats:
    scores = table.features @ weights
    raised = np.exp(scores - np.maximum.reduceat(scores, table.starts)[table.owner])
    normalised: Floats = raised / np.add.reduceat(raised, table.starts)[table.owner]
    return normalised


def loss_and_gradient(weights: Floats, table: Table, prior: Floats, decay: float) -> tuple[float, Floats]:
    """The search is scored on the repair that was meant; blame on the place, and half as much on that."""
    p = shares(table, weights)
    has_place = np.add.reduceat(table.is_at_right_place, table.starts) > 0
    goals = [
        (table.is_right, np.where(table.is_blame, 0.5, 1.0)),
        (table.is_at_right_place, 1.0 * (table.is_blame & has_place)),
    ]
    loss, pulls = 0.0, np.zeros(len(p))
    for goal, weight in goals:
        mass = np.add.reduceat(p * goal, table.starts) + 1e-12
        loss -= float(weight @ np.log(mass))
        pulls += weight[table.owner] * (p - p * goal / mass[table.owner])
    drift = weights - prior
    return loss + decay * float(drift @ drift) / 2, table.features.T @ pulls + decay * drift


def fit(decisions: Sequence[Decision], decay: float, fewest: int = FEWEST_DECISIONS) -> dict[str, float]:
    counts = Counter(
        name
        for decision in decisions
        for name in {name for choice in decision["choices"] for name in choice["features"]}
    )
    names = sorted(name for name, count in counts.items() if count >= fewest)
    prior = np.array([PRIOR.get(name, 0.0) for name in names])
    arguments = (table_of(decisions, names), prior, decay)
    result = optimize.minimize(loss_and_gradient, prior, arguments, method="L-BFGS-B", jac=True)
    return {name: round(float(weight), 3) for name, weight in zip(names, result.x, strict=True)}


def calibrated(weights: dict[str, float], decisions: Sequence[Decision]) -> dict[str, float]:
    """Fits three constants: a scale for all weights, and for each stage a shift of "no repair is right"."""
    table, given = table_of(decisions, list(weights)), np.array(list(weights.values()))
    shifts = [[name in (f"none:{stage}", f"elsewhere:{stage}") for name in weights] for stage in STAGES]
    directions = np.array([given, *shifts])

    def loss(constants: Floats) -> tuple[float, Floats]:
        value, gradient = loss_and_gradient(given + constants @ directions, table, given, 0.0)
        return value, directions @ gradient

    moved = given + optimize.minimize(loss, np.zeros(len(directions)), jac=True).x @ directions
    return {name: round(float(weight), 3) for name, weight in zip(weights, moved, strict=True)}


def blame_scale(weights: dict[str, float], decisions: Sequence[Decision]) -> float:
    """The factor on blame's scores that makes the right place likeliest."""
    placed = [
        decision
        for decision in decisions
        if decision["stage"] == "blame" and any(choice["isAtRightPlace"] for choice in decision["choices"])
    ]
    table, given = table_of(placed, list(weights)), np.array(list(weights.values()))

    def loss(scale: float) -> float:
        mass = np.add.reduceat(shares(table, scale * given) * table.is_at_right_place, table.starts)
        return -float(np.log(mass).sum())

    return round(float(optimize.minimize_scalar(loss, bounds=(0.2, 2)).x), 3)


def report(name: str, decisions: Sequence[Decision], weights: dict[str, float]) -> None:
    searches = [decision for decision in decisions if decision["stage"] == "search"]
    if not searches:
        return
    table = table_of(searches, list(weights))
    is_repair = np.array(["title" in choice for decision in searches for choice in decision["choices"]])
    p = shares(table, np.array(list(weights.values()))) * is_repair
    firsts = [
        start + int(np.argmax(own))
        for start, own in zip(table.starts, np.split(p, table.starts[1:]), strict=True)
    ]
    reach = np.add.reduceat(table.is_meant, table.starts) > 0
    print(
        f"{name:16} {len(searches):4} searches: reach {100 * reach.mean():.1f},"
        f" first {100 * table.is_meant[firsts].mean():.1f}, its mean p {100 * p[firsts].mean():.1f}"
    )


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument(
        "--decisions", type=Path, default=Path("work/decisions"), help="fitted to: fit-*.jsonl"
    )
    parser.add_argument("--out", type=Path, default=Path("src/rank/weights.json"), help="the file to write")
    parser.add_argument("--decay", type=float, default=3.0, help="how strongly weights keep to the prior")
    parser.add_argument("--fewest", type=int, default=FEWEST_DECISIONS, help="decisions that a feature needs")
    parser.add_argument(
        "--calibrate", nargs="+", default=[], metavar="SET", help="such as held-seminal: fits three constants"
    )
    parser.add_argument(
        "--temper", nargs="+", default=[], metavar="SET", help="fits one more, for how sure blame is"
    )
    options = parser.parse_args(argv)

    sets: dict[str, list[Decision]] = {}
    for path in sorted(options.decisions.glob("*.jsonl")):
        lines = path.read_text(encoding="utf-8").splitlines()
        sets.setdefault(path.name.split(".")[0], []).extend(map(json.loads, lines))
    fitted = [each for name, own in sets.items() if name.startswith("fit-") for each in own]
    weights = fit(
        [each for each in fitted for _ in range(each.get("times", 1))], options.decay, options.fewest
    )
    if options.calibrate:
        weights = calibrated(weights, [each for name in options.calibrate for each in sets[name]])
    weights = {name: weight for name, weight in weights.items() if abs(weight) >= LEAST_WEIGHT}
    if options.temper:
        weights["blame-scale"] = blame_scale(
            weights, [each for name in options.temper for each in sets[name]]
        )
    options.out.write_text(json.dumps(weights, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
    for name, decisions in sets.items():
        report(name, decisions, weights)


if __name__ == "__main__":
    main()
