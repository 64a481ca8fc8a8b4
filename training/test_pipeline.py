"""From a broken program to a model that the product loads, at a scale that takes seconds."""

import json
import shutil
import subprocess
from pathlib import Path

import onnxruntime
import pytest
import torch

from training import export, pretrain, train
from training.data import collate, read_examples
from training.network import Network, Shape
from training.store import shards_in

ROOT = Path(__file__).parent.parent
BRIEFLY = ["--epochs", "3", "--shape", "1", "64", "4", "--threads", "1"]


def node(*arguments):
    command = ["node", "--import", "tsx", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    folder = tmp_path_factory.mktemp("work")
    sources = (ROOT / "seeds" / "accumulators.ml").read_text().split("(* === ")[1:9]
    programs = [
        {"id": str(index), "split": "valid" if index < 2 else "train", "source": source.split("*)", 1)[1]}
        for index, source in enumerate(sources)
    ]
    (folder / "programs.jsonl").write_text("".join(json.dumps(program) + "\n" for program in programs))
    node("tools/mistakes/main.ts", "--programs", folder / "programs.jsonl", "--out", folder)
    node(
        "tools/examples/main.ts",
        "--mistakes",
        folder / "all.jsonl",
        "--out",
        folder / "examples",
        "--jobs",
        1,
    )
    train.main(["--examples", str(folder / "examples"), "--out", str(folder / "run"), *BRIEFLY])
    export.main(["--checkpoint", str(folder / "run" / "best.pt"), "--out", str(folder / "model")])
    return folder


def test_the_quantized_model_agrees_with_the_checkpoint(work):
    checkpoint = torch.load(work / "run" / "best.pt")
    network = Network(len(checkpoint["vocabulary"]), Shape(*checkpoint["shape"])).eval()
    network.load_state_dict(checkpoint["weights"])
    session = onnxruntime.InferenceSession(work / "model" / "culprit.onnx")
    shards = shards_in(work / "examples", ["generated"])
    for example in read_examples(shards.paths, checkpoint["vocabulary"])[:10]:
        batch = collate([example])
        expected = network(batch.features, batch.links)[0] / torch.tensor([1, checkpoint["temperature"]])
        (logits,) = session.run(
            ["logits"], {"features": batch.features.numpy(), "links": batch.links.numpy()}
        )
        assert torch.allclose(torch.from_numpy(logits), expected, atol=0.15)
    assert (work / "model" / "culprit.onnx").stat().st_size < 2 * sum(map(torch.numel, network.parameters()))


def test_the_product_runs_the_exported_model(work):
    report = node("tools/eval/main.ts", work / "valid.jsonl", "--model", work / "model")
    top3 = next(line.split()[4] for line in report.splitlines() if line.startswith("model"))
    assert float(top3) > 0


def test_an_export_leaves_text_only_mode_its_network_and_stores_no_weights_twice(work):
    folder = shutil.copytree(ROOT / "public" / "models", work / "replaced")
    (work / "sum.ml").write_text('let f x = x + "one"')

    def blame(*flags):
        command = ["node", "dist-cli/culprit.js", "diagnose", "--json", "--no-fixes", *flags, work / "sum.ml"]
        answer = json.loads(subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE).stdout)
        assert answer["tokens"]
        return answer["tokens"]

    for _ in range(2):
        export.main(["--checkpoint", str(work / "run" / "best.pt"), "--out", str(folder)])
    assert blame("--model", folder) != blame()
    assert blame("--model", folder, "--text-only") == blame("--text-only")

    frozen = export.read_json(folder / "probe.json")["model"]
    assert export.keep_frozen(folder, frozen) == {}
    assert [path.name for path in folder.glob("*.onnx")] == ["culprit.onnx"]


def test_training_reads_only_listed_shards_of_the_present_code(work, tmp_path):
    examples = shutil.copytree(work / "examples", tmp_path / "examples")
    index = export.read_json(examples / "index.json")
    (examples / index["revision"] / "generated-left-over.jsonl").write_text("{}")
    assert shards_in(examples, ["generated"]).names == index["shards"]["generated"]

    def refusal(changes):
        export.write_json(examples / "index.json", index | changes)
        with pytest.raises(SystemExit) as stop:
            train.main(["--examples", str(examples), "--out", str(work / "run")])
        return stop.value.code

    features = "src/rank/input/features.ts"
    assert features in index["code"]
    assert f"{features} has changed" in refusal({"code": index["code"] | {features: "0" * 16}})
    assert "a run on other examples" in refusal({"shards": {"generated": ["another.jsonl"]}})


def test_an_interrupted_run_resumes_to_the_same_weights(work, monkeypatch):
    arguments = ["--examples", str(work / "examples"), "--out", str(work / "resumed"), *BRIEFLY]
    real_save = train.save

    def save_and_stop(state, path):
        real_save(state, path)
        if path.name == "latest.pt":
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(train, "save", save_and_stop)
        train.main(arguments)
    train.main(arguments)
    whole, resumed = (torch.load(work / run / "latest.pt")["weights"] for run in ("run", "resumed"))
    assert all(torch.allclose(whole[name], resumed[name], atol=1e-5) for name in whole)


def test_training_can_start_from_pretrained_weights(work):
    node("tools/examples/main.ts", "--passages", work / "programs.jsonl", "--out", work / "passages")
    pretrain.main(["--passages", str(work / "passages"), "--out", str(work / "pretrained.pt")])
    network = Network(2)
    train.start_from(network, ["", "unheard-of"], train.earlier_run(work / "pretrained.pt"))
    weights = torch.load(work / "pretrained.pt")["weights"]
    assert torch.equal(network.attention_bias.weight, weights["attention_bias.weight"])
