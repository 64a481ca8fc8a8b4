"""Which examples an epoch shows, and what of them it hides."""

import random
from collections.abc import Sequence

import torch
from torch import Tensor

from .data import Example, bucketed

POSITIONS_PER_BATCH = 1536

SHOWINGS = {"generated": 0.6, "sp14": 1.0, "written": 1.5}
"""How many times an epoch shows an example, by its group. Whole files are nearest to what users bring."""

FEATURE_DROPOUT = 0.1
FAMILY_DROPOUT = {"repair-": 0.1, "name:": 0.3}
"""The chance that an example loses all features with a prefix. It then stands for a mistake that no rule
undoes, or for a program whose names mean nothing to the model."""


def epoch_batches(training: Sequence[Example], rng: random.Random) -> list[list[Example]]:
    shown = [example for example in training for _ in range(int(SHOWINGS[example.group] + rng.random()))]
    return bucketed(shown, POSITIONS_PER_BATCH, rng)


class Thinner:
    """Hides features at random."""

    def __init__(self, vocabulary: Sequence[str]) -> None:
        self.families = [
            (torch.tensor([feature.startswith(prefix) for feature in vocabulary]), chance)
            for prefix, chance in FAMILY_DROPOUT.items()
        ]

    def __call__(self, features: Tensor) -> Tensor:
        hidden = torch.rand(features.shape) < FEATURE_DROPOUT
        for is_member, chance in self.families:
            hidden |= (torch.rand(len(features), 1, 1) < chance) & is_member[features]
        hidden[..., 0] = False  # An empty first feature marks padding.
        return features.masked_fill(hidden, 0)
