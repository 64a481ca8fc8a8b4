"""Pre-trains on well-typed code, for `train --start-from`: python -m training.pretrain --help

The network guesses masked tokens, as the paper's OCamlBERT does, and the type of every name and literal.
"""

import argparse
import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from torch import nn

from .curriculum import POSITIONS_PER_BATCH
from .data import Example, bucketed, build_vocabulary, collate, encoder, records, unlabelled
from .network import Network
from .store import shards_in
from .train import learning_rate, save

MASKED = 0.15
IGNORED = -1


def read_passages(paths: Iterable[Path], vocabulary: Sequence[str]) -> list[Example]:
    """The passages, a number for each position's type standing in for its suspect label."""
    encode = encoder(vocabulary)
    types = {"": IGNORED}
    return [
        replace(
            unlabelled(record, encode(record["features"])),
            suspect=np.array([types.setdefault(name, len(types) - 1) for name in record["types"]], np.int16),
        )
        for record in records(paths)
    ]


def pretrain(network: Network, plan: Sequence[Sequence[Example]], type_weight: float) -> Iterator[float]:
    """Takes one step for each batch of the plan, and gives its loss on the masked tokens."""
    word_count, device = network.embedding.num_embeddings, network.embedding.weight.device
    type_count = 1 + max(int(passage.suspect.max()) for batch in plan for passage in batch)
    heads = nn.Linear(network.shape.width, word_count + type_count).to(device)
    optimiser = torch.optim.AdamW([*network.parameters(), *heads.parameters()], betas=(0.9, 0.98), fused=True)
    for step, members in enumerate(plan):
        batch = collate(members, device)
        # A position's last feature is its most telling one. A masked position keeps only its first.
        count = (batch.features > 0).sum(2, keepdim=True)
        words = batch.features.gather(2, (count - 1).clamp(min=0))[..., 0].long()
        is_masked = (torch.rand(words.shape, device=device) < MASKED) & (words > 0)
        features, links = batch.features.clone(), batch.links.clone()
        features[..., 1:][is_masked] = 0
        links[..., 2][is_masked] = -1
        guesses = heads(network(features, links)[1][:, -1])
        word_loss = nn.functional.cross_entropy(guesses[is_masked][:, :word_count], words[is_masked])
        type_loss = nn.functional.cross_entropy(
            guesses[..., word_count:].flatten(0, 1), batch.suspect.long().flatten(), ignore_index=IGNORED
        )
        optimiser.param_groups[0]["lr"] = learning_rate(7e-4, step, len(plan))
        # A batch may have no masked token, or no known type.
        (word_loss.nan_to_num() + type_weight * type_loss.nan_to_num()).backward()
        optimiser.step()
        optimiser.zero_grad()
        yield word_loss.nan_to_num().item()


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--passages", type=Path, default=Path("work/examples"), help="from `npm run examples`"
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

    paths = shards_in(options.passages, ["passages"]).paths
    vocabulary = build_vocabulary(paths)
    passages = read_passages(paths, vocabulary)
    network = Network(len(vocabulary))
    plan = [batch for _ in range(options.epochs) for batch in bucketed(passages, POSITIONS_PER_BATCH, rng)]
    for step, loss in enumerate(pretrain(network, plan, options.type_weight), 1):
        if step % 100 == 1 or step == len(plan):
            print(f"{step}/{len(plan)}: loss on masked tokens {loss:.2f}", flush=True)
    save({"vocabulary": vocabulary, "weights": network.state_dict()}, options.out)


if __name__ == "__main__":
    main()
