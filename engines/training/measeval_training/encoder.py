"""A BERT- or RoBERTa-family encoder whose layers can be run in parts."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoConfig, AutoModel, AutoTokenizer, logging

from measeval_training.job import TrainingError

FAMILIES = ("bert", "roberta", "xlm-roberta")


def load_tokenizer(name: str) -> Any:
    """The encoder's tokenizer, once its configuration shows that it can be trained."""
    try:
        family = AutoConfig.from_pretrained(name).model_type
        if family not in FAMILIES:
            raise TrainingError(
                f"The encoder {name} is of type {family}. Choose one of type {', '.join(FAMILIES)}."
            )
        return AutoTokenizer.from_pretrained(name)
    except (OSError, ValueError) as error:
        raise TrainingError(
            f"Cannot load the encoder {name}: {str(error).splitlines()[0]} "
            "Give --encoder a Hugging Face model name, or a folder that holds such a model."
        ) from error


def piece_mask(lengths: Tensor, width: int) -> Tensor:
    """True where a padded batch holds a piece."""
    return torch.arange(width, device=lengths.device) < lengths[:, None]


class Encoder(nn.Module):
    """Pretrained layers, with an added embedding for each feature that a task gives its pieces.

    The piece embeddings are frozen in int8. A small corpus would move only the few that it
    holds, and so the model trains on the very table that it is exported with.
    """

    table: Tensor
    scales: Tensor

    def __init__(self, name: str, feature_sizes: Sequence[int], layers: int = 0) -> None:
        """Keeps the lowest `layers` layers, or all of them for 0."""
        super().__init__()
        pretrained = _load_layers(name)
        config, embeddings = pretrained.config, pretrained.embeddings
        self.width: int = config.hidden_size
        self.mask_id: int = load_tokenizer(name).mask_token_id

        pieces = embeddings.word_embeddings.weight.detach()
        scales = pieces.abs().amax(dim=1, keepdim=True).clamp_min(1e-8) / 127
        self.register_buffer("table", (pieces / scales).round().to(torch.int8))
        self.register_buffer("scales", scales)
        # RoBERTa counts positions from after its padding id.
        first_position = 0 if config.model_type == "bert" else config.pad_token_id + 1
        positions = embeddings.position_embeddings.weight[first_position:]
        self.positions = nn.Parameter(
            (positions + embeddings.token_type_embeddings.weight[0]).detach(), requires_grad=False
        )
        self.features = nn.ModuleList(nn.Embedding(size, self.width) for size in feature_sizes)
        for parameter in self.features.parameters():
            nn.init.zeros_(parameter)
        self.norm = embeddings.LayerNorm
        self.dropout = embeddings.dropout
        self.layers = pretrained.encoder.layer[: layers or None]

    def embed(self, ids: Tensor, features: Sequence[Tensor]) -> Tensor:
        """[batch, pieces] ids and features to [batch, pieces, width]."""
        pieces = functional.embedding(ids, self.table).float()
        hidden = pieces * functional.embedding(ids, self.scales) + self.positions[: ids.shape[1]]
        for embedding, values in zip(self.features, features, strict=True):
            hidden = hidden + embedding(values)
        return self.dropout(self.norm(hidden))

    def hide_pieces(self, ids: Tensor, share: float) -> Tensor:
        """Masks a random share of the pieces, so that the model learns from their context too."""
        return ids.masked_fill(torch.rand(ids.shape, device=ids.device) < share, self.mask_id)

    def run(
        self, hidden: Tensor, lengths: Tensor, first: int = 0, end: int | None = None
    ) -> Tensor:
        """Runs `layers[first:end]`. What the result holds at padding is undefined."""
        if torch.onnx.is_in_onnx_export():
            for layer in self.layers[first:end]:
                attended = _FusedAttention.apply(hidden, lengths, *_projections(layer))
                hidden = _after_attention(layer, attended, hidden)
            return hidden
        # The sequences lie end to end, so that no time goes into padding.
        mask = piece_mask(lengths, hidden.shape[1])
        packed, sizes = hidden[mask], lengths.tolist()
        for layer in self.layers[first:end]:
            attention = layer.attention.self
            parts = (attention.query, attention.key, attention.value)
            sequences = zip(*(part(packed).float().split(sizes) for part in parts), strict=True)
            attended = [_attend(each, attention.num_attention_heads) for each in sequences]
            packed = _after_attention(layer, torch.cat(attended), packed)
        return packed.new_zeros(hidden.shape).index_put((mask,), packed)


def _load_layers(name: str) -> Any:
    # Transformers warns of every head that goes unused, which says nothing to the user.
    logging.set_verbosity_error()
    model, report = AutoModel.from_pretrained(
        name, add_pooling_layer=False, output_loading_info=True
    )
    if report["missing_keys"]:
        raise TrainingError(
            f"The encoder {name} lacks weights, such as {min(report['missing_keys'])}. "
            "Give --encoder a complete model."
        )
    return model


def _attend(parts: Sequence[Tensor], heads: int) -> Tensor:
    """Attention within one sequence, from its query, key and value of [pieces, width]."""
    query, key, value = (part.unflatten(1, (heads, -1)).transpose(0, 1)[None] for part in parts)
    # On a CPU, the backward pass is several times slower in bf16 than in fp32.
    with torch.autocast("cpu", enabled=False):
        attended = functional.scaled_dot_product_attention(query, key, value)
    return attended[0].transpose(0, 1).flatten(1)


def _after_attention(layer: Any, attended: Tensor, hidden: Tensor) -> Tensor:
    hidden = layer.attention.output(attended, hidden)
    return layer.output(layer.intermediate(hidden), hidden)


def _projections(layer: Any) -> tuple[Tensor, Tensor, int]:
    attention = layer.attention.self
    parts = (attention.query, attention.key, attention.value)
    weight = torch.cat([part.weight for part in parts]).t()
    return weight, torch.cat([part.bias for part in parts]), attention.num_attention_heads


class _FusedAttention(torch.autograd.Function):
    """Exports as ONNX Runtime's own operator, so no optimiser has to recognise a pattern."""

    @staticmethod
    def forward(_context: Any, hidden: Tensor, *_arguments: Any) -> Tensor:
        # Tracing needs no more than a result of the right shape.
        return hidden.clone()

    @staticmethod
    def symbolic(graph: Any, hidden: Any, lengths: Any, weight: Any, bias: Any, heads: int) -> Any:
        node = graph.op(
            "com.microsoft::Attention", hidden, weight, bias, lengths, num_heads_i=heads
        )
        return node.setType(hidden.type())
