"""Pre-trains on well-typed code, for `train --start-from`: python -m training.pretrain --help

The network guesses masked tokens, as the paper's OCamlBERT does, and the type of every name and literal.
"""

import argparse
import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import nn

from .curriculum import POSITIONS_PER_BATCH
from .data import Example, bucketed, build_vocabulary, collate, encoder, records
from .network import Network
from .train import learning_rate, save

MASKED = 0.15
IGNORED = -1


def read_passages(folder: Path, vocabulary: Sequence[str]) -> tuple[list[Example], int]:
    """The passages, each position's type standing in for its suspect label; and the count of types."""
    encode = encoder(vocabulary)
    types = {"": IGNORED}
    passages = []
    for record in records(folder):
        targets = np.array([types.setdefault(name, len(types) - 1) for name in record["types"]], np.int16)
        unused = np.zeros_like(targets)
        links = np.array(record["links"], np.int16)
        passages.append(
            Example("corpus", "train", True, encode(record["features"]), links, unused, unused, targets)
        )
    return passages, len(types) - 1


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--passages", type=Path, default=Path("work/passages"), help="from `npm run examples`"
    )
    parser.add_argument("--out", type=Path, default=Path("work/pretrained.pt"))
    parser.add_argument("--epochs", type=int, default=1)
    parser.add_argument("--type-weight", type=float, default=1.0, help="0 for masked tokens alone")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args(argv)
    torch.set_num_threads(options.threads)
    torch.manual_seed(options.seed)
    rng = random.Random(options.seed)

    vocabulary = build_vocabulary(options.passages)
    passages, type_count = read_passages(options.passages, vocabulary)
    network = Network(len(vocabulary))
    heads = nn.Linear(network.shape.width, len(vocabulary) + type_count)
    optimiser = torch.optim.AdamW([*network.parameters(), *heads.parameters()], betas=(0.9, 0.98))
    plan = [batch for _ in range(options.epochs) for batch in bucketed(passages, POSITIONS_PER_BATCH, rng)]
    for step, members in enumerate(plan):
        batch = collate(members)
        # A position's last feature is its most telling one. A masked position keeps only its first.
        count = (batch.features > 0).sum(2, keepdim=True)
        words = batch.features.gather(2, (count - 1).clamp(min=0))[..., 0].long()
        is_masked = (torch.rand(words.shape) < MASKED) & (words > 0)
        features, links = batch.features.clone(), batch.links.clone()
        features[..., 1:][is_masked] = 0
        links[..., 2][is_masked] = -1
        guesses = heads(network(features, links)[1][:, -1])
        word_loss = nn.functional.cross_entropy(guesses[is_masked][:, : len(vocabulary)], words[is_masked])
        type_loss = nn.functional.cross_entropy(
            guesses[..., len(vocabulary) :].flatten(0, 1),
            batch.suspect.long().flatten(),
            ignore_index=IGNORED,
        )
        optimiser.param_groups[0]["lr"] = learning_rate(7e-4, step, len(plan))
        (word_loss + options.type_weight * type_loss).backward()
        optimiser.step()
        optimiser.zero_grad()
        if step % 100 == 0 or step == len(plan) - 1:
            print(f"{step + 1}/{len(plan)}: tokens {word_loss:.2f}, types {type_loss:.2f}", flush=True)
    save({"vocabulary": vocabulary, "weights": network.state_dict()}, options.out)


if __name__ == "__main__":
    main()
