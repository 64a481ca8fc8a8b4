import numpy as np
from scipy import optimize

from training.ranker import blame_scale, calibrated, fit, loss_and_gradient, table_of


def repair(features, is_meant=False):
    return {"features": features, "title": "An edit", "isMeant": is_meant, "isAtRightPlace": is_meant}


ELSEWHERE = {"features": {"elsewhere": 1}, "isMeant": False, "isAtRightPlace": False}


def search(*choices):
    return {"stage": "search", "choices": [*choices, ELSEWHERE]}


def test_a_repair_that_is_meant_three_times_in_four_gets_that_probability():
    decisions = [search(repair({"plain": 1}, index % 4 > 0)) for index in range(400)]
    weights = fit(decisions, decay=0.01)
    assert abs(1 / (1 + np.exp(weights["elsewhere"] - weights["plain"])) - 0.75) < 0.01


def test_a_feature_of_one_program_gets_no_weight():
    decisions = [search(repair({"plain": 1}, True)) for _ in range(10)] + [search(repair({"rare": 1}, True))]
    assert set(fit(decisions, decay=1)) == {"plain", "elsewhere"}


def test_the_gradient_is_that_of_the_loss():
    random = np.random.default_rng(0)
    decisions = [
        {
            **search(
                *(
                    repair({"a": random.normal(), "b": random.normal()}, random.random() < 0.3)
                    for _ in range(4)
                )
            ),
            "stage": stage,
        }
        for stage in ["blame", "search"] * 10
    ]
    table, prior = table_of(decisions, ["a", "b", "elsewhere"]), np.zeros(3)
    error = optimize.check_grad(
        lambda weights: loss_and_gradient(weights, table, prior, 1)[0],
        lambda weights: loss_and_gradient(weights, table, prior, 1)[1],
        random.normal(size=3),
    )
    assert error < 1e-4


def test_calibration_brings_the_probability_to_the_rate_of_other_programs():
    decisions = [search(repair({"plain": 1}, index % 10 > 0)) for index in range(100)]
    for decision in decisions:
        decision["choices"][-1] = {**ELSEWHERE, "features": {"elsewhere:searched": 1}}
    weights = calibrated({"plain": 0.5, "elsewhere:searched": 0.5}, decisions)
    assert abs(1 / (1 + np.exp(weights["elsewhere:searched"] - weights["plain"])) - 0.9) < 0.01


def test_blame_that_is_too_sure_is_scaled_to_how_often_it_is_right():
    decisions = [
        {"stage": "blame", "choices": [repair({"plain": 1}, index % 4 > 0), repair({}, index % 4 == 0)]}
        for index in range(100)
    ]
    assert abs(3 * blame_scale({"plain": 3}, decisions) - np.log(3)) < 0.01
