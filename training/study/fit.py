"""Trains one of the study's networks, answers for the test examples, and probes it.

python -m training.study.fit --help
"""

import argparse
import json
import random
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from ..curriculum import Thinner
from ..data import Example, bucketed, build_vocabulary, collate, encoder, example_of, records, unlabelled
from ..network import BERT_SMALL, Network, Shape, add_shape_option
from ..objective import loss_of, token_losses
from ..pretrain import pretrain, read_passages
from ..train import learning_rate
from .command import parser_for, write_output
from .probe import probe_layers
from .readers import BiLstm, Checkpoint, Exported, Places

UNAVAILABLE_STATUS = 3
POSITIONS_PER_BATCH = 768
POINTS_PER_CURVE = 20
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


class Learner(NamedTuple):
    network: nn.Module
    encode: Callable[[dict[str, Any]], NDArray[np.integer]]
    peak_rate: float
    vocabulary: Sequence[str] = ()


class InBfloat16(nn.Module):
    """Multiplies in 16 bits. The weights and the answers keep 32."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, features: Tensor, links: Tensor) -> tuple[Tensor, Tensor]:
        with torch.autocast(DEVICE.type, torch.bfloat16):
            logits, states = self.network(features, links)
        return logits.float(), states.float()


def arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = parser_for(__doc__)
    kind = parser.add_mutually_exclusive_group()
    add_shape_option(kind)
    kind.add_argument("--lstm", action="store_true", help="a Bi-LSTM")
    kind.add_argument("--places", action="store_true", help="no network: a control for the probe")
    kind.add_argument("--checkpoint", help="a BERT or RoBERTa, by its name on Hugging Face or its folder")
    kind.add_argument("--exported", type=Path, help="the manifest of an exported network")
    parser.add_argument("--layers", type=int, help="keep only the checkpoint's first layers")
    parser.add_argument("--examples", type=int, required=True, help="how many to show, repeating as needed")
    parser.add_argument("--passages", type=Path, help="pre-train our BERT on as many of these first")
    parser.add_argument("--sentences", type=Path, help="probe each layer with these")
    parser.add_argument("--bfloat16", action="store_true", help="quicker, on a processor that has it")
    parser.add_argument("--threads", type=int, default=1, help="on the CPU")
    return parser.parse_args(argv)


def rate_for(shape: Shape) -> float:
    """At BERT-Small's rate a larger network stalls, so its steps shrink as its weights grow."""
    return 6e-4 * min(1, BERT_SMALL.layers * BERT_SMALL.width**2 / (shape.layers * shape.width**2))


def learner_for(options: argparse.Namespace) -> Learner:
    if options.checkpoint:
        try:
            checkpoint = Checkpoint(options.checkpoint, options.layers)
        except OSError as error:
            print(f"{options.checkpoint} could not be loaded: {error}", file=sys.stderr)
            sys.exit(UNAVAILABLE_STATUS)
        # A deeper network needs smaller steps: BERT-Base gets 5e-5.
        rate = min(3e-4, 6e-4 / checkpoint.encoder.config.num_hidden_layers)
        return Learner(checkpoint, lambda record: checkpoint.encode(record["words"]), rate)

    if options.places:
        return Learner(Places(), lambda record: np.ones((len(record["words"]), 1), np.int16), 0.0)

    network: nn.Module
    if options.exported:
        manifest = json.loads(options.exported.read_text(encoding="utf-8"))
        vocabulary, network = manifest["vocabulary"], Exported(options.exported.parent / manifest["file"])
    else:
        # An untrained control knows the words of the sentences that it is probed with.
        files = [options.train if options.examples else options.sentences, options.passages]
        vocabulary = sorted({word for file in files if file for word in build_vocabulary([file])})
        network = BiLstm(len(vocabulary)) if options.lstm else Network(len(vocabulary), Shape(*options.shape))
    encode = encoder(vocabulary)
    rate = 3e-3 if options.lstm else rate_for(Shape(*options.shape))
    return Learner(network, lambda record: encode(record["features"]), rate, vocabulary)


def batches_of(examples: Sequence[Example], count: int, rng: random.Random) -> list[list[Example]]:
    """Whole epochs, then a part of one, of exactly `count` examples in all."""
    sizes = [min(len(examples), count - shown) for shown in range(0, count, len(examples))]
    return [
        batch for size in sizes for batch in bucketed(rng.sample(examples, size), POSITIONS_PER_BATCH, rng)
    ]


def train(learner: Learner, plan: Sequence[Sequence[Example]]) -> Iterator[float]:
    """Takes one step for each batch of the plan, and gives its loss on the tokens' blame."""
    network = learner.network.train()
    weights = [weight for weight in network.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW(weights, weight_decay=0.02, betas=(0.9, 0.98), fused=True)
    thinned = Thinner(learner.vocabulary)
    mean_batch = sum(map(len, plan)) / len(plan)
    for step, members in enumerate(plan):
        optimiser.param_groups[0]["lr"] = learning_rate(learner.peak_rate, step, len(plan))
        batch = collate(members, DEVICE)
        # Evidence is thinned as for the product's network. A token has too few features to lose any.
        features = batch.features if members[0].is_text_only else thinned(batch.features.cpu()).to(DEVICE)
        logits, _ = network(features, batch.links)
        (loss_of(logits, batch) / mean_batch).backward()
        nn.utils.clip_grad_norm_(weights, 5.0)
        optimiser.step()
        optimiser.zero_grad()
        yield token_losses(logits[..., 0].detach(), batch).mean().item()


def curve_of(losses: Iterable[float]) -> list[float]:
    stretches = np.array_split(list(losses), POINTS_PER_CURVE)
    return [round(float(stretch.mean()), 4) for stretch in stretches if len(stretch)]


@torch.no_grad()
def outputs(network: nn.Module, examples: Sequence[Example]) -> Iterator[tuple[Example, Tensor, Tensor]]:
    """Each example with its logits and its states, in no particular order."""
    network.eval()
    for members in bucketed(examples, POSITIONS_PER_BATCH, random.Random(0)):
        batch = collate(members, DEVICE)
        for example, logits, states in zip(members, *network(batch.features, batch.links), strict=True):
            yield example, logits[: len(example)].cpu(), states[:, : len(example)].cpu()


def main(argv: Sequence[str] | None = None) -> None:
    options = arguments(argv)
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    rng = random.Random(options.seed)
    learner = learner_for(options)
    if options.bfloat16:
        learner = learner._replace(network=InBfloat16(learner.network))
    network = learner.network.to(DEVICE)
    output: dict[str, Any] = {}

    def read(file: Path) -> list[Example]:
        return [example_of(record, learner.encode(record)) for record in records([file])]

    if options.passages:
        if not isinstance(network, Network):
            sys.exit("--passages is for our own BERT.")
        plan = batches_of(read_passages([options.passages], learner.vocabulary), options.examples, rng)
        output["pretrainingLosses"] = curve_of(pretrain(network, plan, type_weight=0))
    if options.examples:
        output["losses"] = curve_of(train(learner, batches_of(read(options.train), options.examples, rng)))
        output["parameters"] = sum(weight.numel() for weight in network.parameters())

    tested = read(options.test)
    answers = {id(example): logits for example, logits, _ in outputs(network, tested)}
    output["predictions"] = [answers[id(example)].double().round(decimals=3).tolist() for example in tested]

    if options.sentences:
        sentences = list(records([options.sentences]))
        texts = [unlabelled(sentence, learner.encode(sentence)) for sentence in sentences]
        vectors = {id(example): states for example, _, states in outputs(network, texts)}
        output |= probe_layers([vectors[id(text)] for text in texts], sentences, options.seed)
    write_output(options.out, output)


if __name__ == "__main__":
    main()
