"""Trains the network. Run it again with the same arguments to resume: python -m training.train --help"""

import argparse
import json
import os
import random
import sys
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch

from .curriculum import Thinner, epoch_batches
from .data import Example, build_vocabulary, collate, read_examples
from .network import Network, Shape, add_shape_option
from .objective import best_temperature, loss_of, predictions, scores
from .store import shards_in

STEPS_PER_CHECKPOINT = 200
MOST_VALIDATED = 2000


def arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument(
        "--examples", type=Path, default=Path("work/examples"), help="from `npm run examples`"
    )
    parser.add_argument("--out", type=Path, default=Path("work/run"), help="where checkpoints go")
    parser.add_argument("--start-from", type=Path, help="a checkpoint whose weights to begin with")
    parser.add_argument("--epochs", type=int, default=3, help="the best on held-out data is kept")
    parser.add_argument("--learning-rate", type=float, default=6e-4, help="at its peak")
    add_shape_option(parser)
    parser.add_argument("--seed", type=int, default=1, help="for the weights, the order and the dropout")
    parser.add_argument("--threads", type=int, default=2, help="on the CPU")
    return parser.parse_args(argv)


def learning_rate(peak: float, step: int, total: int) -> float:
    """Rises over the first twentieth of the steps, then falls to nothing."""
    return peak * min(1.0, (step + 1) / (0.05 * total)) * (1 - step / total)


def start_from(network: Network, vocabulary: Sequence[str], path: Path) -> None:
    """Takes over another run's weights, matching features by name."""
    earlier = torch.load(path)
    rows = dict(zip(earlier["vocabulary"], earlier["weights"]["embedding.weight"], strict=True))
    table = [
        rows.get(name, fresh)
        for name, fresh in zip(vocabulary, network.embedding.weight.detach(), strict=True)
    ]
    network.load_state_dict(earlier["weights"] | {"embedding.weight": torch.stack(table)})


def save(state: dict[str, Any], path: Path) -> None:
    torch.save(state, path.with_suffix(".partial"))
    os.replace(path.with_suffix(".partial"), path)


def validate(network: Network, examples: Sequence[Example]) -> tuple[dict[str, dict[str, float]], float]:
    """The scores on each kind of held-out example, and the temperature for those with evidence."""
    kinds: dict[str, list[Example]] = {}
    for example in examples:
        if example.split == "valid":
            kinds.setdefault(example.group + " text-only" * example.is_text_only, []).append(example)
    predicted = {
        kind: predictions(network, held[: MOST_VALIDATED // (8 if "text" in kind else 1)])
        for kind, held in kinds.items()
    }
    with_evidence = [batch for kind, batches in predicted.items() if "text" not in kind for batch in batches]
    return {kind: scores(batches) for kind, batches in predicted.items()}, best_temperature(with_evidence)


def main(argv: Sequence[str] | None = None) -> None:
    options = arguments(argv)
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    shards = shards_in(options.examples, ["generated", "sp14"])
    options.out.mkdir(parents=True, exist_ok=True)
    latest = options.out / "latest.pt"
    state: dict[str, Any] = {"step": 0, "seconds": 0.0, "best": -1.0, "shards": shards.names}
    if latest.exists():
        state = torch.load(latest)
    if state.get("shards") != shards.names:
        sys.exit(f"{options.out} holds a run on other examples. Delete it, or give another --out.")

    vocabulary = state.get("vocabulary") or build_vocabulary(shards.paths)
    examples = read_examples(shards.paths, vocabulary)
    training = [example for example in examples if example.split == "train"]
    epochs = [
        epoch_batches(training, random.Random(f"{options.seed} {epoch}")) for epoch in range(options.epochs)
    ]
    total = sum(map(len, epochs))
    mean_batch = sum(len(batch) for batches in epochs for batch in batches) / total
    thinned = Thinner(vocabulary)

    network = Network(len(vocabulary), Shape(*options.shape))
    if options.start_from:
        start_from(network, vocabulary, options.start_from)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.02, betas=(0.9, 0.98), fused=True)
    if state["step"]:
        network.load_state_dict(state["weights"])
        optimiser.load_state_dict(state["optimiser"])

    def checkpoint() -> None:
        current = {
            "vocabulary": vocabulary,
            "weights": network.state_dict(),
            "optimiser": optimiser.state_dict(),
        }
        save(state | current, latest)

    plan = [(epoch, batch, batch is batches[-1]) for epoch, batches in enumerate(epochs) for batch in batches]
    print(f"{len(training)} examples, {len(vocabulary)} features, {total} steps", flush=True)
    for step, (epoch, members, ends_epoch) in list(enumerate(plan))[state["step"] :]:
        started = time.process_time()
        torch.manual_seed(options.seed * 1_000_003 + step)
        optimiser.param_groups[0]["lr"] = learning_rate(options.learning_rate, step, total)
        network.train()
        batch = collate(members)
        logits, _ = network(thinned(batch.features), batch.links)
        (loss_of(logits, batch) / mean_batch).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 5.0)
        optimiser.step()
        optimiser.zero_grad()
        state["step"] = step + 1
        state["seconds"] += time.process_time() - started

        if ends_epoch:
            held_out, temperature = validate(network, examples)
            print(f"epoch {epoch + 1}, {state['seconds']:.0f} s of CPU: {json.dumps(held_out)}", flush=True)
            merit = sum(each["top1"] + each["iou"] for kind, each in held_out.items() if "text" not in kind)
            if merit > state["best"]:
                state["best"] = merit
                record = {
                    "examples": dict(Counter(each.group for each in training if not each.is_text_only)),
                    "epochs": epoch + 1,
                    "seed": options.seed,
                    "cpuSeconds": round(state["seconds"]),
                    "heldOut": held_out,
                }
                best = {"vocabulary": vocabulary, "weights": network.state_dict(), "temperature": temperature}
                facts = {"shape": tuple(network.shape), "featureVersion": shards.feature_version}
                save(best | facts | {"record": record}, options.out / "best.pt")
        if ends_epoch or state["step"] % STEPS_PER_CHECKPOINT == 0:
            checkpoint()


if __name__ == "__main__":
    main()
