"""BERT-Small over bags of features, with attention that knows the syntax tree."""

import argparse
from typing import NamedTuple

import torch
from torch import Tensor, nn
from transformers import BertConfig
from transformers.models.bert.modeling_bert import BertEncoder


class Shape(NamedTuple):
    """By default, BERT-Small's."""

    layers: int = 4
    width: int = 256
    heads: int = 4


BERT_SMALL = Shape()


def add_shape_option(parser: argparse._ActionsContainer) -> None:
    """`parser` may be a group of options. The value is a `Shape`'s fields."""
    parser.add_argument(
        "--shape",
        type=int,
        nargs=3,
        default=BERT_SMALL,
        metavar=("LAYERS", "WIDTH", "HEADS"),
        help="of our BERT",
    )


OFFSETS = (-4, -3, -2, -1, 1, 2, 3, 4)
RELATIONS = 10 + len(OFFSETS)


def relations(links: Tensor) -> Tensor:
    """How each position stands to each other: (batch, from, to, RELATIONS).

    There are no absolute positions, so that code reads the same wherever it stands.
    """
    parent, last, symbol = (links[..., index] for index in range(3))
    place = torch.cumsum(torch.ones_like(parent), 1) - 1

    def rows(values: Tensor) -> Tensor:
        return values[:, :, None]

    def columns(values: Tensor) -> Tensor:
        return values[:, None, :]

    # Arithmetic on whole numbers stands in for logic, which WebGPU lacks kernels for.
    def equal(a: Tensor, b: Tensor | int) -> Tensor:
        return torch.relu(1 - (a - b).abs())

    def above(a: Tensor, b: Tensor | int) -> Tensor:
        return (a - b).clamp(0, 1)

    offset = columns(place) - rows(place)
    is_later = above(offset, 0)
    is_earlier = above(-offset, 0)
    is_sibling = equal(rows(parent), columns(parent))
    return torch.stack(
        [
            equal(offset, 0),
            equal(rows(parent), columns(place)),
            equal(rows(place), columns(parent)),
            is_sibling * is_later,
            is_sibling * is_earlier,
            is_later * above(rows(last) + 1, columns(place)),
            is_earlier * above(columns(last) + 1, rows(place)),
            equal(rows(symbol), columns(symbol)) * above(rows(symbol), -1),
            is_later,
            torch.log(1 + offset.abs()),
            *(equal(offset, each) for each in OFFSETS),
        ],
        dim=-1,
    )


class Network(nn.Module):
    """Gives two logits a position: its tokens' blame, and its node's score as a suspect."""

    def __init__(self, vocabulary_size: int, shape: Shape = BERT_SMALL, dropout: float = 0.0) -> None:
        super().__init__()
        self.shape = shape
        config = BertConfig(
            hidden_size=shape.width,
            num_hidden_layers=shape.layers,
            num_attention_heads=shape.heads,
            intermediate_size=4 * shape.width,
            hidden_dropout_prob=dropout,
            attention_probs_dropout_prob=0.0,
        )
        config._attn_implementation = "eager"
        self.embedding = nn.Embedding(vocabulary_size, shape.width, padding_idx=0)
        self.normalise = nn.LayerNorm(shape.width)
        self.attention_bias = nn.Linear(RELATIONS, shape.layers * shape.heads, bias=False)
        self.encoder = BertEncoder(config)
        self.heads = nn.Linear(shape.width, 2)
        for module in self.modules():
            if isinstance(module, nn.Linear | nn.Embedding):
                nn.init.normal_(module.weight, std=0.02)
        with torch.no_grad():
            self.embedding.weight[0] = 0
            self.attention_bias.weight.copy_(_initial_bias(shape))

    def embed(self, features: Tensor) -> Tensor:
        if self.training:
            # The same sum, with a much faster gradient. It exports to ONNX only as a loop.
            weight = self.embedding.weight
            bags = nn.functional.embedding_bag(features.flatten(0, 1), weight, mode="sum", padding_idx=0)
            return bags.reshape(*features.shape[:2], -1)
        summed: Tensor = self.embedding(features).sum(2)
        return summed

    def forward(self, features: Tensor, links: Tensor) -> tuple[Tensor, Tensor]:
        """Returns the logits, and the hidden states before the first layer and after each."""
        is_padding = 1 - features[..., 0].float().clamp(0, 1)
        bias = self.attention_bias(relations(links)).permute(0, 3, 1, 2) - 1e4 * is_padding[:, None, None, :]
        states = [self.normalise(self.embed(features))]
        for layer, own in zip(self.encoder.layer, bias.split(self.shape.heads, 1), strict=True):
            states.append(layer(states[-1], attention_mask=own))
        return self.heads(states[-1]), torch.stack(states, 1)


def _initial_bias(shape: Shape) -> Tensor:
    """In each layer, heads start on the parent and siblings, the children, the same name, and everything."""
    bias = torch.zeros(shape.layers, shape.heads, RELATIONS)
    bias[:, 0, 1], bias[:, 0, 3:5] = 4.0, 2.0
    bias[:, 1, 2], bias[:, 1, 5] = 3.0, 1.5
    bias[:, 2, 7] = 4.0
    bias[:, :2, 9] = -0.7
    return bias.flatten(0, 1)
