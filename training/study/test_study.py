"""The study's learners, on a task that takes seconds: blame the word after `bad`."""

import json
import random

import pytest
import torch
import transformers
from tokenizers import Tokenizer, models, pre_tokenizers

from training.data import collate, unlabelled
from training.study import classify, fit, probe
from training.study.readers import BiLstm, Checkpoint

WORDS = ["let", "fold_left", "x", "y", "bad"]
TINY = ["--shape", "1", "32", "4"]


def window(rng, split):
    words = [rng.choice(WORDS[:-1]) for _ in range(rng.randint(6, 12))]
    words[rng.randrange(len(words) - 1)] = "bad"
    marks = [int(before == "bad") for before in ["", *words[:-1]]]
    return {
        "group": "sp14",
        "split": split,
        "isTextOnly": True,
        "words": words,
        "features": [f"text-only token:{word}" for word in words],
        "links": [[-1, index, -1] for index in range(len(words))],
        "tokens": [1] * len(words),
        "labelled": marks,
        "suspect": [-1] * len(words),
        "types": [""] * len(words),
        "parents": list(range(-1, len(words) - 1)),
    }


def write(file, records):
    file.write_text("".join(json.dumps(record) + "\n" for record in records))


def run(module, folder, training, tested, *flags):
    write(folder / "train", training)
    write(folder / "test", tested)
    paths = ["--train", folder / "train", "--test", folder / "test", "--out", folder / "out.json"]
    module.main([str(each) for each in [*paths, *flags]])
    return json.loads((folder / "out.json").read_text())


@pytest.fixture
def windows():
    rng = random.Random(1)
    return [window(rng, "train") for _ in range(200)], [window(rng, "test") for _ in range(20)]


def likeliest(predictions):
    return [max(range(len(each)), key=lambda index: each[index][0]) for each in predictions]


def checkpoint_in(folder, family):
    pieces = ["[CLS]", "[PAD]", "[SEP]", "[UNK]", "let", "fold", "_", "left", "x", "y", "bad"]
    splitter = Tokenizer(models.WordLevel({piece: index for index, piece in enumerate(pieces)}, "[UNK]"))
    splitter.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    marks = {f"{name}_token": f"[{name.upper()}]" for name in ("cls", "pad", "sep", "unk")}
    transformers.PreTrainedTokenizerFast(tokenizer_object=splitter, **marks).save_pretrained(folder)
    config = transformers.AutoConfig.for_model(
        family,
        vocab_size=len(pieces),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=32,
        max_position_embeddings=514,
        pad_token_id=1,
    )
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    return str(folder)


def test_the_lstm_learns_and_answers_in_the_order_asked(tmp_path, windows):
    output = run(fit, tmp_path, *windows, "--lstm", "--examples", 1500)
    assert likeliest(output["predictions"]) == [each["labelled"].index(1) for each in windows[1]]
    assert output["losses"][-1] < output["losses"][0] / 2


def test_pretraining_training_and_probing_each_leave_a_record(tmp_path, windows):
    write(tmp_path / "corpus", windows[0][:40] + windows[1])
    corpus = ["--passages", tmp_path / "corpus", "--sentences", tmp_path / "corpus"]
    output = run(fit, tmp_path, *windows, *TINY, "--examples", 1500, *corpus)
    assert output["pretrainingLosses"][-1] < output["pretrainingLosses"][0]
    assert output["losses"][-1] < output["losses"][0]
    assert len(output["probe"]) == 2
    assert torch.tensor(output["bestProbe"]["matrix"]).shape == (probe.RANK, 32)


@pytest.mark.parametrize("family", ["bert", "roberta"])
def test_a_checkpoint_in_a_folder_is_fine_tuned(tmp_path, windows, family):
    name = checkpoint_in(tmp_path / "checkpoint", family)
    output = run(fit, tmp_path, *windows, "--checkpoint", name, "--layers", 1, "--examples", 1000)
    assert [len(each) for each in output["predictions"]] == [len(each["words"]) for each in windows[1]]
    assert output["losses"][-1] < output["losses"][0]


def test_a_window_of_long_words_fits_a_checkpoint_and_keeps_every_position(tmp_path):
    checkpoint = Checkpoint(checkpoint_in(tmp_path, "roberta"))
    features = torch.from_numpy(checkpoint.encode(["fold_left"] * 192))[None]
    assert checkpoint(features, torch.empty(0))[0].shape == (1, 192, 2)


def test_a_checkpoint_that_cannot_be_loaded_has_its_own_status(tmp_path, windows):
    with pytest.raises(SystemExit) as stop:
        run(fit, tmp_path, *windows, "--checkpoint", tmp_path / "absent", "--examples", 1)
    assert stop.value.code == fit.UNAVAILABLE_STATUS


def test_padding_does_not_reach_the_lstm():
    network = BiLstm(10)
    short, long = (
        unlabelled({"split": "test", "links": [[0, 0, 0]] * count}, torch.randint(1, 10, (count, 2)).numpy())
        for count in (3, 8)
    )
    alone, together = (network(*collate(members)[:2])[0][0, :3] for members in ([short], [short, long]))
    assert torch.allclose(alone, together, atol=1e-5)


def test_the_budget_is_met_exactly(windows):
    examples = [unlabelled(each, torch.ones(len(each["words"]), 1).numpy()) for each in windows[0]]
    assert sum(map(len, fit.batches_of(examples, 450, random.Random(1)))) == 450


def test_the_probe_finds_a_tree_that_is_there_and_none_in_noise():
    torch.manual_seed(1)
    rng = random.Random(1)
    sentences, states = [], []
    for index in range(440):
        parents = [-1, *(rng.randrange(token) for token in range(1, 12))]
        paths = torch.eye(12)
        for token, parent in list(enumerate(parents))[1:]:
            paths[token] += paths[parent]
        sentences.append({"split": "train" if index < 400 else "test", "parents": parents})
        states.append(torch.stack([torch.randn(12, 12), paths]))
    output = probe.probe_layers(states, sentences, seed=1)
    noise, tree = output["probe"]
    assert noise["uuas"] < 30 and abs(noise["spearman"]) < 40
    assert tree["uuas"] > 95 and tree["spearman"] > 90
    assert output["bestProbe"]["layer"] == 1


@pytest.mark.parametrize("name", classify.CLASSIFIERS)
@pytest.mark.filterwarnings("ignore:Stochastic Optimizer")
def test_each_classifier_learns_a_plain_rule(tmp_path, name):
    rows = {"features": ["self:is:+ size=3", "self:is:literal-string size=1", "self:is:variable size=1"]}
    training = [rows | {"suspect": [0, 1, 0]}] * 1500
    output = run(classify, tmp_path, training, [rows], "--classifier", name)
    assert likeliest(output["predictions"]) == [1]
