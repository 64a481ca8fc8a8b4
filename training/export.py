"""Writes a checkpoint as int8 ONNX with its manifest: python -m training.export --help"""

import argparse
import hashlib
import io
import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper

from .data import FEATURES_PER_POSITION, WINDOW
from .network import Network, Shape

SMALLEST_QUANTIZED = 4096

SOURCES = {
    "sp14": "SP14 of the Nate benchmark (Seidel, Sibghat, Chaudhuri, Weimer and Jhala, 2017; BSD-3-Clause)",
    "generated": "mistakes generated from the programs of corpus/ and seeds/",
    "written": "the model-written, model-labelled mistakes of mistakes/",
}

INTERFACE = {
    "inputs": {
        "features": "int32 [1, positions, featuresPerPosition]: indices into the vocabulary",
        "links": "float32 [1, positions, 3]: the parent's position, the last descendant's, a number per name",
    },
    "outputs": {
        "logits": "float32 [1, positions, 2]: blame, and the score as a suspect",
        "hidden": "float32 [1, layers + 1, positions, width]",
    },
}


def to_onnx(network: Network) -> onnx.ModelProto:
    buffer = io.BytesIO()
    torch.onnx.export(
        network.eval(),
        (torch.ones(1, 7, FEATURES_PER_POSITION, dtype=torch.int32), torch.zeros(1, 7, 3)),
        buffer,  # type: ignore[arg-type]
        input_names=["features", "links"],
        output_names=["logits", "hidden"],
        dynamic_axes={"features": {1: "n"}, "links": {1: "n"}, "logits": {1: "n"}, "hidden": {2: "n"}},
        opset_version=17,
        dynamo=False,
    )
    return onnx.load_from_string(buffer.getvalue())


def quantize(model: onnx.ModelProto) -> None:
    """Stores each large matrix as int8 with a scale a column, and widens it again with Cast and Mul.

    Integer kernels such as MatMulNBits may be faster, but this way WASM and WebGPU do the same arithmetic.
    """
    graph = model.graph
    for stored in list(graph.initializer):
        weights = numpy_helper.to_array(stored)
        if weights.ndim != 2 or weights.size < SMALLEST_QUANTIZED:
            continue
        name = stored.name
        scale = np.maximum(np.abs(weights).max(axis=0, keepdims=True), 1e-8) / 127
        graph.initializer.remove(stored)
        graph.initializer.append(
            numpy_helper.from_array(np.round(weights / scale).astype(np.int8), f"{name}.int8")
        )
        graph.initializer.append(numpy_helper.from_array(scale.astype(np.float32), f"{name}.scale"))
        graph.node.insert(0, helper.make_node("Mul", [f"{name}.wide", f"{name}.scale"], [name]))
        graph.node.insert(
            0, helper.make_node("Cast", [f"{name}.int8"], [f"{name}.wide"], to=onnx.TensorProto.FLOAT)
        )
    onnx.checker.check_model(model)


def read_json(path: Path) -> dict[str, Any]:
    return dict(json.loads(path.read_text(encoding="utf-8")))


def write_json(path: Path, value: dict[str, Any]) -> None:
    path.write_text(json.dumps(value, indent=1) + "\n", encoding="utf-8")


def keep_frozen(folder: Path, sha256: str) -> dict[str, str]:
    """Sets aside the network that the folder's probe was fitted to, unless it has the hash of the new one.

    Returns what the new manifest must say of it.
    """
    probe, manifest, weights = folder / "probe.json", folder / "frozen.json", folder / "frozen.onnx"
    if not probe.exists():
        return {}
    if read_json(probe)["model"] == sha256:
        manifest.unlink(missing_ok=True)
        weights.unlink(missing_ok=True)
        return {}
    if not manifest.exists():
        current = read_json(folder / "manifest.json")
        shutil.copyfile(folder / current["file"], weights)
        write_json(manifest, current | {"file": weights.name})
    return {"frozen": manifest.name}


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument(
        "--checkpoint", type=Path, default=Path("work/run/best.pt"), help="from training.train"
    )
    parser.add_argument("--out", type=Path, default=Path("public/models"), help="the folder to write")
    options = parser.parse_args(argv)

    checkpoint = torch.load(options.checkpoint)
    network = Network(len(checkpoint["vocabulary"]), Shape(*checkpoint["shape"]))
    network.load_state_dict(checkpoint["weights"])
    with torch.no_grad():
        network.heads.weight[1] /= checkpoint["temperature"]
    model = to_onnx(network)
    quantize(model)
    content = model.SerializeToString()

    record = checkpoint["record"]
    sha256 = hashlib.sha256(content).hexdigest()
    manifest = {
        "format": 1,
        # The first release's checkpoints have none.
        "featureVersion": checkpoint.get("featureVersion", 1),
        **keep_frozen(options.out, sha256),
        "file": "culprit.onnx",
        "bytes": len(content),
        "sha256": sha256,
        "architecture": {**network.shape._asdict(), "weights": "int8"},
        **INTERFACE,
        "window": WINDOW,
        "featuresPerPosition": FEATURES_PER_POSITION,
        "training": {"data": {group: SOURCES[group] for group in record["examples"]}, **record},
        "temperature": checkpoint["temperature"],
        "vocabulary": checkpoint["vocabulary"],
    }
    options.out.mkdir(parents=True, exist_ok=True)
    (options.out / "culprit.onnx").write_bytes(content)
    write_json(options.out / "manifest.json", manifest)


if __name__ == "__main__":
    main()
