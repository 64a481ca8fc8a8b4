"""The structural probe of Hewitt and Manning (2019): tree distances from a linear map of token vectors."""

import random
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.sparse.csgraph import minimum_spanning_tree, shortest_path
from scipy.stats import rankdata
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from ..train import learning_rate

RANK = 64
EPOCHS = 15
SENTENCES_PER_BATCH = 20
LEARNING_RATE = 6e-3


def tree_distances(parents: Sequence[int]) -> Tensor:
    joined = np.equal.outer(parents, np.arange(len(parents)))
    return torch.from_numpy(shortest_path(joined, directed=False)).float()


def squared_distances(points: Tensor) -> Tensor:
    lengths = points.square().sum(-1)
    return lengths[..., :, None] + lengths[..., None, :] - 2 * points @ points.transpose(-1, -2)


def fit(vectors: Sequence[Tensor], trees: Sequence[Tensor], rng: random.Random) -> Tensor:
    """The map, of shape (width, RANK), with the least mean absolute error in distance."""
    spread = torch.cat(list(vectors)).std(0).mean()
    by_length = sorted(range(len(vectors)), key=lambda index: len(vectors[index]))
    batches = []
    for start in range(0, len(by_length), SENTENCES_PER_BATCH):
        members = by_length[start : start + SENTENCES_PER_BATCH]
        padded = pad_sequence([vectors[index] / spread for index in members], batch_first=True)
        wanted = torch.zeros(len(members), padded.shape[1], padded.shape[1])
        weights = torch.zeros_like(wanted)
        for row, index in enumerate(members):
            count = len(trees[index])
            wanted[row, :count, :count] = trees[index]
            weights[row, :count, :count] = 1 / count**2
        batches.append((padded, wanted, weights))

    matrix = (0.01 * torch.randn(vectors[0].shape[1], RANK)).requires_grad_()
    optimiser = torch.optim.Adam([matrix])
    plan = [batch for _ in range(EPOCHS) for batch in rng.sample(batches, len(batches))]
    for step, (padded, wanted, weights) in enumerate(plan):
        optimiser.param_groups[0]["lr"] = learning_rate(LEARNING_RATE, step, len(plan))
        ((squared_distances(padded @ matrix) - wanted).abs() * weights).sum().backward()
        optimiser.step()
        optimiser.zero_grad()
    return matrix.detach() / spread


def score(guesses: Sequence[Tensor], trees: Sequence[Tensor]) -> dict[str, float]:
    """In percent: true edges in the least spanning tree, and the rank correlation of a token's distances."""

    def ranks(distances: Tensor) -> NDArray[np.float64]:
        centred = rankdata(distances.numpy(), axis=1) - (len(distances) + 1) / 2
        unit: NDArray[np.float64] = centred / np.linalg.norm(centred, axis=1, keepdims=True).clip(min=1e-9)
        return unit

    found, correlations = 0, []
    for guess, tree in zip(guesses, trees, strict=True):
        # A distance of 0 would be read as no edge.
        edges = minimum_spanning_tree(guess.double().numpy() + 1).nonzero()
        found += int((tree.numpy()[edges] == 1).sum())
        correlations.append((ranks(guess) * ranks(tree)).sum(1).mean())
    return {
        "uuas": round(100 * found / sum(len(tree) - 1 for tree in trees), 1),
        "spearman": round(100 * float(np.mean(correlations)), 1),
    }


def probe_layers(states: Sequence[Tensor], sentences: Sequence[dict[str, Any]], seed: int) -> dict[str, Any]:
    """Probes each layer. `states` has each sentence's vectors, of shape (layers, tokens, width)."""
    trees = [tree_distances(sentence["parents"]) for sentence in sentences]
    learned, held = (
        [index for index, sentence in enumerate(sentences) if sentence["split"] == split]
        for split in ("train", "test")
    )
    scores, matrices = [], []
    for layer in range(len(states[0])):
        matrix = fit([states[i][layer] for i in learned], [trees[i] for i in learned], random.Random(seed))
        guesses = [squared_distances(states[i][layer] @ matrix) for i in held]
        scores.append(score(guesses, [trees[i] for i in held]))
        matrices.append(matrix)
    best = max(range(len(scores)), key=lambda layer: scores[layer]["uuas"])
    rows = matrices[best].T.double().round(decimals=3).tolist()
    return {"probe": scores, "bestProbe": {"layer": best, "matrix": rows}}
