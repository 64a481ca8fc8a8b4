"""The networks that the study sets beside ours. Each takes and gives what `Network` does."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel, AutoTokenizer

from ..data import FEATURES_PER_POSITION, WINDOW

MOST_SUBWORDS = 510
"""What BERT's 512 positions leave after its opening and closing marks."""


class BiLstm(nn.Module):
    """Two layers, 128 wide in each direction."""

    def __init__(self, vocabulary_size: int, width: int = 256, layers: int = 2) -> None:
        super().__init__()
        self.embedding = nn.EmbeddingBag(vocabulary_size, width, mode="sum", padding_idx=0)
        self.normalise = nn.LayerNorm(width)
        self.onwards = nn.ModuleList(nn.LSTM(width, width // 2, batch_first=True) for _ in range(layers))
        self.backwards = nn.ModuleList(nn.LSTM(width, width // 2, batch_first=True) for _ in range(layers))
        self.heads = nn.Linear(width, 2)
        nn.init.normal_(self.embedding.weight[1:], std=0.02)

    def forward(self, features: Tensor, _links: Tensor) -> tuple[Tensor, Tensor]:
        # Reversing each row within its own length keeps padding out, and is far faster than packing.
        places = torch.arange(features.shape[1], device=features.device)
        mirrored = ((features[..., 0] > 0).sum(1, keepdim=True) - 1 - places) % len(places)

        def reverse(values: Tensor) -> Tensor:
            return values.gather(1, mirrored[..., None].expand_as(values))

        states = [self.normalise(self.embedding(features.flatten(0, 1)).unflatten(0, features.shape[:2]))]
        for onward, backward in zip(self.onwards, self.backwards, strict=True):
            states.append(torch.cat([onward(states[-1])[0], reverse(backward(reverse(states[-1]))[0])], 2))
        return self.heads(states[-1]), torch.stack(states, 1)


class Checkpoint(nn.Module):
    """A public BERT or RoBERTa. A position's features are its subwords, and it answers at the first."""

    def __init__(self, name: str, layers: int | None = None) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        # Dropout would take much of a CPU's time, and a short run does not overfit.
        settings: dict[str, Any] = {"hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0}
        if layers:
            settings["num_hidden_layers"] = layers
        self.encoder = AutoModel.from_pretrained(name, add_pooling_layer=False, **settings)
        self.encoder.get_input_embeddings().requires_grad_(False)
        self.heads = nn.Linear(self.encoder.config.hidden_size, 2)

    def encode(self, words: Sequence[str]) -> NDArray[np.int32]:
        """Ids count from 1, since 0 is padding. If the subwords are too many, long words lose their last."""
        spelled = self.tokenizer([f" {word}" for word in words], add_special_tokens=False)["input_ids"]
        rows = np.zeros((len(words), FEATURES_PER_POSITION), np.int32)
        for row, ids in zip(rows, spelled, strict=True):
            kept = ids[:FEATURES_PER_POSITION] or [self.tokenizer.unk_token_id]
            row[: len(kept)] = np.add(kept, 1)
        rows[:, np.count_nonzero(rows, axis=0).cumsum() > MOST_SUBWORDS] = 0
        return rows

    def forward(self, features: Tensor, _links: Tensor) -> tuple[Tensor, Tensor]:
        opening, closing = features.new_tensor([[self.tokenizer.cls_token_id], [self.tokenizer.sep_token_id]])
        rows = [torch.cat([opening, row[row > 0] - 1, closing]) for row in features]
        ids = pad_sequence(rows, batch_first=True, padding_value=self.tokenizer.pad_token_id)
        mask = pad_sequence([torch.ones_like(row) for row in rows], batch_first=True)
        output = self.encoder(input_ids=ids.long(), attention_mask=mask, output_hidden_states=True)
        counts = (features > 0).sum(2)
        firsts = (1 + counts.cumsum(1) - counts)[..., None].expand(-1, -1, self.heads.in_features)
        states = [state.gather(1, firsts) for state in output.hidden_states]
        return self.heads(states[-1]), torch.stack(states, 1)


class Places(nn.Module):
    """A control for the probe, which knows only where each token stands. It blames nothing."""

    def forward(self, features: Tensor, _links: Tensor) -> tuple[Tensor, Tensor]:
        batch, count, _ = features.shape
        # The squared distance between two of these rows is the count of steps between their tokens.
        steps = torch.ones(count, WINDOW, device=features.device).tril()
        return torch.zeros(batch, count, 2), steps.expand(batch, 1, -1, -1)


class Exported(nn.Module):
    """A network as `training.export` writes it. It cannot be trained."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        self.session = onnxruntime.InferenceSession(path, options)

    def forward(self, features: Tensor, links: Tensor) -> tuple[Tensor, Tensor]:
        outputs = [
            self.session.run(None, {"features": row[None].cpu().numpy(), "links": ties[None].cpu().numpy()})
            for row, ties in zip(features, links, strict=True)
        ]
        logits, states = (torch.from_numpy(np.concatenate(each)) for each in zip(*outputs, strict=True))
        return logits, states
