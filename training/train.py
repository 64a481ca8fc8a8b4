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

from .curriculum import SHOWINGS, Thinner, epoch_batches
from .data import Example, build_vocabulary, collate, read_examples
from .network import Network, Shape, add_shape_option
from .objective import best_temperature, loss_of, predictions, scores
from .restore import restored
from .store import shards_in

STEPS_PER_CHECKPOINT = 200
MOST_VALIDATED = 500


def arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument(
        "--examples", type=Path, default=Path("work/examples"), help="from `npm run examples`"
    )
    parser.add_argument("--out", type=Path, default=Path("work/run"), help="where checkpoints go")
    parser.add_argument("--start-from", type=Path, help="a checkpoint, or an exported model's folder")
    parser.add_argument("--epochs", type=int, default=3, help="the best on held-out data is kept")
    parser.add_argument("--learning-rate", type=float, default=6e-4, help="at its peak")
    add_shape_option(parser)
    parser.add_argument("--seed", type=int, default=1, help="for the weights, the order and the dropout")
    parser.add_argument("--bfloat16", action="store_true", help="twice as fast, on a CPU that has it")
    parser.add_argument("--threads", type=int, default=2, help="on the CPU")
    return parser.parse_args(argv)


def learning_rate(peak: float, step: int, total: int) -> float:
    """Rises over the first twentieth of the steps, then falls to nothing."""
    return peak * min(1.0, (step + 1) / (0.05 * total)) * (1 - step / total)


def vocabulary_for(paths: Sequence[Path], known: Sequence[str]) -> list[str]:
    """Names do not come from SP14, whose few homework problems would be learnt by heart."""
    varied = build_vocabulary(path for path in paths if not path.name.startswith("sp14"))
    others = (feature for feature in [*build_vocabulary(paths), *known] if not feature.startswith("name:"))
    return sorted({*varied, *others})


def earlier_run(path: Path) -> dict[str, Any]:
    return restored(path) if path.is_dir() else dict(torch.load(path))


def start_from(network: Network, vocabulary: Sequence[str], earlier: dict[str, Any]) -> None:
    """Takes over another run's weights, matching features by name."""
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
    """The scores on each group's held-out examples, and the temperature for them all."""
    groups: dict[str, list[Example]] = {}
    for example in examples:
        if example.split == "valid":
            groups.setdefault(example.group, []).append(example)
    predicted = {group: predictions(network, held[:MOST_VALIDATED]) for group, held in groups.items()}
    everything = [batch for batches in predicted.values() for batch in batches]
    return {group: scores(batches) for group, batches in predicted.items()}, best_temperature(everything)


def main(argv: Sequence[str] | None = None) -> None:
    options = arguments(argv)
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    shards = shards_in(options.examples, SHOWINGS)
    options.out.mkdir(parents=True, exist_ok=True)
    latest = options.out / "latest.pt"
    state: dict[str, Any] = {"step": 0, "seconds": 0.0, "best": -1.0, "shards": shards.names}
    if latest.exists():
        state = torch.load(latest)
    if state.get("shards") != shards.names:
        sys.exit(f"{options.out} holds a run on other examples. Delete it, or give another --out.")

    earlier = earlier_run(options.start_from) if options.start_from else {}
    vocabulary = state.get("vocabulary") or vocabulary_for(shards.paths, earlier.get("vocabulary", []))
    examples = read_examples(shards.paths, vocabulary)
    training = [example for example in examples if example.split == "train"]
    epochs = [
        epoch_batches(training, random.Random(f"{options.seed} {epoch}")) for epoch in range(options.epochs)
    ]
    total = sum(map(len, epochs))
    mean_batch = sum(len(batch) for batches in epochs for batch in batches) / total
    thinned = Thinner(vocabulary)

    network = Network(len(vocabulary), Shape(*options.shape))
    if earlier:
        start_from(network, vocabulary, earlier)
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
        with torch.autocast("cpu", torch.bfloat16, enabled=options.bfloat16):
            logits, _ = network(thinned(batch.features), batch.links)
        (loss_of(logits.float(), batch) / mean_batch).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 5.0)
        optimiser.step()
        optimiser.zero_grad()
        state["step"] = step + 1
        state["seconds"] += time.process_time() - started

        if ends_epoch:
            held_out, temperature = validate(network, examples)
            print(f"epoch {epoch + 1}, {state['seconds']:.0f} s of CPU: {json.dumps(held_out)}", flush=True)
            merit = sum(each["top1"] + each["iou"] for each in held_out.values())
            if merit > state["best"]:
                state["best"] = merit
                record = {
                    "examples": dict(Counter(each.group for each in training)),
                    "epochs": epoch + 1,
                    "seed": options.seed,
                    "cpuSeconds": round(state["seconds"]),
                    "heldOut": held_out,
                    **({"startedFrom": earlier["record"]} if "record" in earlier else {}),
                }
                best = {"vocabulary": vocabulary, "weights": network.state_dict(), "temperature": temperature}
                facts = {"shape": tuple(network.shape), "featureVersion": shards.feature_version}
                save(best | facts | {"record": record}, options.out / "best.pt")
        if ends_epoch or state["step"] % STEPS_PER_CHECKPOINT == 0:
            checkpoint()


if __name__ == "__main__":
    main()
