"""Reads an exported model back, so that training can go on from it."""

from pathlib import Path
from typing import Any

import onnx
import torch
from onnx import numpy_helper

from .export import read_json
from .network import Network, Shape


def restored(folder: Path) -> dict[str, Any]:
    """As a checkpoint, with the weights as they were rounded."""
    manifest = read_json(folder / "manifest.json")
    graph = onnx.load(folder / manifest["file"]).graph
    stored = {each.name: torch.tensor(numpy_helper.to_array(each)) for each in graph.initializer}
    for name in [name.removesuffix(".int8") for name in stored if name.endswith(".int8")]:
        stored[name] = stored[f"{name}.int8"] * stored[f"{name}.scale"]
    for node in graph.node:
        if node.op_type == "Identity" and node.input[0] in stored:
            stored[node.output[0]] = stored[node.input[0]]

    # The exporter transposes a linear layer's matrix and drops its name. They stand in order of use.
    matrices = iter(
        stored[node.input[1]].T for node in graph.node if node.op_type == "MatMul" and node.input[1] in stored
    )
    shape = Shape(*(manifest["architecture"][field] for field in Shape._fields))
    names = Network(len(manifest["vocabulary"]), shape).state_dict()
    weights = {name: stored[name] if name in stored else next(matrices) for name in names}
    return {"vocabulary": manifest["vocabulary"], "weights": weights, "record": manifest["training"]}
