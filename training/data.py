"""The examples that `npm run examples` writes, as padded batches."""

import json
import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

# These two mirror src/rank/network/encoding.ts.
WINDOW = 192
FEATURES_PER_POSITION = 40

RAREST_FEATURE = 12
"""Rarer features are left out, so that the model learns to do without one, as it must for unknown names."""
RAREST_NAME = 80
"""One program gives many examples, and a word that only it uses would teach nothing."""


@dataclass
class Example:
    group: str
    split: str
    is_text_only: bool
    features: NDArray[np.integer]
    links: NDArray[np.int16]
    tokens: NDArray[np.int16]
    labelled: NDArray[np.int16]
    suspect: NDArray[np.int16]

    def __len__(self) -> int:
        return len(self.features)


class Batch(NamedTuple):
    features: Tensor
    links: Tensor
    tokens: Tensor
    labelled: Tensor
    suspect: Tensor


def records(paths: Iterable[Path]) -> Iterator[dict[str, Any]]:
    for path in paths:
        with path.open(encoding="utf-8") as lines:
            yield from map(json.loads, lines)


def build_vocabulary(paths: Iterable[Path]) -> list[str]:
    """The features that enough training examples have. Index 0 is padding."""
    counts: Counter[str] = Counter()
    for record in records(paths):
        if record["split"] == "train":
            counts.update(set(" ".join(record["features"]).split(" ")))
    common = (
        feature
        for feature, count in counts.items()
        if count >= (RAREST_NAME if feature.startswith("name:") else RAREST_FEATURE)
    )
    return ["", *sorted(common)]


def encoder(vocabulary: Sequence[str]) -> Callable[[Sequence[str]], NDArray[np.int16]]:
    """Makes a function from positions, each a string of feature names, to rows of ids."""
    ids = {name: index for index, name in enumerate(vocabulary)}

    def row(position: str) -> list[int]:
        known = [ids[name] for name in position.split(" ") if name in ids][:FEATURES_PER_POSITION]
        return known + [0] * (FEATURES_PER_POSITION - len(known))

    return lambda positions: np.array([row(position) for position in positions], np.int16)


def example_of(record: dict[str, Any], features: NDArray[np.integer]) -> Example:
    return Example(
        record["group"],
        record["split"],
        record["isTextOnly"],
        features,
        *(np.array(record[key], np.int16) for key in ("links", "tokens", "labelled", "suspect")),
    )


def unlabelled(record: dict[str, Any], features: NDArray[np.integer]) -> Example:
    """Well-typed code as text."""
    nothing = np.zeros(len(features), np.int16)
    links = np.array(record["links"], np.int16)
    return Example("corpus", record["split"], True, features, links, nothing, nothing, nothing)


def read_examples(paths: Iterable[Path], vocabulary: Sequence[str]) -> list[Example]:
    encode = encoder(vocabulary)
    return [example_of(record, encode(record["features"])) for record in records(paths)]


def collate(examples: Sequence[Example], device: torch.device | str = "cpu") -> Batch:
    def padded(field: str, filler: int) -> Tensor:
        rows = [torch.from_numpy(getattr(example, field)) for example in examples]
        return torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=filler).to(device)

    return Batch(
        padded("features", 0).int(),
        padded("links", -1).float(),
        padded("tokens", 0).float(),
        padded("labelled", 0).float(),
        padded("suspect", -1),
    )


def bucketed(examples: Sequence[Example], positions: int, rng: random.Random) -> list[list[Example]]:
    """Batches of about `positions` positions, each of like lengths so that little is padding."""
    batches: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda each: len(each) * rng.uniform(0.93, 1.07)):
        if batches[-1] and len(example) * (len(batches[-1]) + 1) > positions:
            batches.append([])
        batches[-1].append(example)
    rng.shuffle(batches)
    return [batch for batch in batches if batch]
