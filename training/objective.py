"""What training minimises, and what it reports."""

import random
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from .data import Batch, Example, bucketed, collate
from .network import Network

EXCLUDED = -1e4

# Overlap alone would push every blame to 0 or 1. The loss on each token keeps it graded.
TOKEN_WEIGHT = 2.5
OVERLAP_WEIGHT = 3.0


def suspect_losses(logits: Tensor, suspect: Tensor) -> Tensor:
    """Minus the log of the probability on all of an example's right suspects, or 0 if it has none."""
    everywhere = logits.masked_fill(suspect < 0, EXCLUDED).logsumexp(1)
    right = logits.masked_fill(suspect < 1, EXCLUDED).logsumexp(1)
    return (everywhere - right) * (suspect == 1).any(1)


def overlap(blamed: Tensor, batch: Batch) -> Tensor:
    """Intersection over union of blamed and labelled tokens. `blamed` may be soft."""
    shared = (blamed * batch.labelled).sum(1)
    return shared / ((blamed * batch.tokens + batch.labelled).sum(1) - shared).clamp(min=1)


def token_losses(blame: Tensor, batch: Batch) -> Tensor:
    """Each example's mean cross-entropy of a token's blame."""
    share = batch.labelled / batch.tokens.clamp(min=1)
    losses = nn.functional.binary_cross_entropy_with_logits(blame, share, reduction="none") * batch.tokens
    return losses.sum(1) / batch.tokens.sum(1).clamp(min=1)


def loss_of(logits: Tensor, batch: Batch) -> Tensor:
    """The sum over a batch's examples."""
    blame, suspect = logits.unbind(-1)
    token_loss = token_losses(blame, batch)
    suspect_loss = suspect_losses(suspect, batch.suspect)
    return (suspect_loss + TOKEN_WEIGHT * token_loss - OVERLAP_WEIGHT * overlap(blame.sigmoid(), batch)).sum()


@torch.no_grad()
def predictions(network: Network, examples: Sequence[Example]) -> list[tuple[Tensor, Batch]]:
    network.eval()
    batches = map(collate, bucketed(examples, 2048, random.Random(0)))
    return [(network(batch.features, batch.links)[0], batch) for batch in batches]


def scores(predicted: Sequence[tuple[Tensor, Batch]]) -> dict[str, float]:
    """Top-1 and IoU in percent, and the suspects' loss. A suspect must be exactly a labelled one."""
    rows = []
    for logits, batch in predicted:
        first = logits[..., 1].masked_fill(batch.suspect < 0, EXCLUDED).argmax(1, keepdim=True)
        is_right = batch.suspect.gather(1, first)[:, 0] == 1
        iou = overlap((logits[..., 0] > 0).float(), batch)
        rows.append(
            torch.stack([100.0 * is_right, 100 * iou, suspect_losses(logits[..., 1], batch.suspect)], 1)
        )
    means = torch.cat(rows).mean(0).tolist()
    return {name: round(mean, 3) for name, mean in zip(("top1", "iou", "loss"), means, strict=True)}


def best_temperature(predicted: Sequence[tuple[Tensor, Batch]]) -> float:
    """The divisor of the suspects' logits that gives held-out examples the least loss."""

    def loss(temperature: float) -> float:
        return sum(
            suspect_losses(logits[..., 1] / temperature, batch.suspect).sum().item()
            for logits, batch in predicted
        )

    return min((step / 20 for step in range(10, 61)), key=loss)
