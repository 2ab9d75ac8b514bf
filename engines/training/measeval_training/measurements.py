"""The measurement model: one encoder under both taggers.

The lower layers read a window once. They feed the quantity tags, and the upper layers, which run
once for each quantity over the pieces near it, with that quantity marked.
"""

import math
import random

import torch
from torch import Tensor, nn
from torch.nn import functional

from measeval_training.encoder import Encoder, piece_mask
from measeval_training.job import Instance, Job, TrainingError
from measeval_training.task import Graph, TaskModel

# These mirror org.measeval.engines.internal.tagging, which writes the instances.
SHAPES = 12
MARKS = 4
MARK_OF_QUANTITY = 1
DISTANCES = 25
TAGS = 3
ROLES = 3
MAX_SPAN_WORDS = 20

HEAD_WIDTH = 192
BARRED = -1e4


class Reader(nn.Module):
    """The lower layers and the quantity tags."""

    def __init__(self, encoder: Encoder, layers: int) -> None:
        super().__init__()
        self.encoder, self.layers = encoder, layers
        self.mix = nn.Linear(encoder.width, HEAD_WIDTH)
        self.tag_head = nn.Linear(HEAD_WIDTH, TAGS)

    def forward(self, ids: Tensor, shapes: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor]:
        hidden = self.encoder.run(self.encoder.embed(ids, [shapes]), lengths, end=self.layers)
        return hidden, self.tag_head(functional.gelu(self.mix(hidden)))


class Context(nn.Module):
    """The upper layers, and twelve scores for each piece.

    Entity, property and qualifier each have a score for starting at the piece, for ending at it
    and for holding it. The last three say what a qualifier that starts there qualifies.
    """

    def __init__(self, encoder: Encoder, first_layer: int) -> None:
        super().__init__()
        self.encoder, self.first_layer = encoder, first_layer
        self.marks = nn.Embedding(MARKS, encoder.width)
        self.distances = nn.Embedding(DISTANCES, encoder.width)
        nn.init.normal_(self.marks.weight, std=0.02)
        # The mark of the quantity must stand out among normalised vectors from the first step.
        nn.init.normal_(self.marks.weight[MARK_OF_QUANTITY], std=0.3)
        nn.init.zeros_(self.distances.weight)
        self.mix = nn.Linear(2 * encoder.width, HEAD_WIDTH)
        self.mix_quantity = nn.Linear(encoder.width, HEAD_WIDTH)
        self.mix_distances = nn.Embedding(DISTANCES, HEAD_WIDTH)
        nn.init.normal_(self.mix_distances.weight, std=0.1)
        self.dropout = nn.Dropout(0.1)
        self.entity_head = nn.Linear(HEAD_WIDTH, 3)
        self.others_head = nn.Linear(HEAD_WIDTH + 9, 9)

    def forward(self, hidden: Tensor, marks: Tensor, distances: Tensor, lengths: Tensor) -> Tensor:
        hidden = hidden + self.marks(marks) + self.distances(distances)
        hidden = self.dropout(self.encoder.run(hidden, lengths, first=self.first_layer))
        quantity = _mean(hidden, (marks == MARK_OF_QUANTITY)[..., None])
        mixed = self.mix(torch.cat([hidden, hidden * quantity], dim=-1))
        mixed = functional.gelu(mixed + self.mix_quantity(quantity) + self.mix_distances(distances))
        # Span scores are sums of many terms, too fine for bf16.
        with torch.autocast(hidden.device.type, enabled=False):
            mixed = mixed.float()
            entity = self.entity_head(mixed)
            real = piece_mask(lengths, hidden.shape[1])[..., None]
            peak = entity.masked_fill(~real, BARRED).amax(dim=1, keepdim=True)
            summary = [entity, peak.expand_as(entity), _mean(entity, real).expand_as(entity)]
            others = self.others_head(torch.cat([mixed, *(0.1 * part for part in summary)], dim=-1))
        return torch.cat([entity, others], dim=-1)


class Model(TaskModel):
    """An instance is a sentence with `tags`, or a window with `crops`, one for each quantity.

    Targets are probabilities, so that gold labels and a teacher's take the same path.
    """

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self.encoder = Encoder(job.encoder, [SHAPES], job.integer("layers"))
        depth = len(self.encoder.layers)
        shared = job.integer("sharedLayers") or depth // 2
        if not 0 < shared < depth:
            raise TrainingError(f"sharedLayers is {shared}. Set it between 1 and {depth - 1}.")
        self.reader = Reader(self.encoder, shared)
        self.context = Context(self.encoder, shared)
        self.batch_size = job.integer("batchSize")
        self.hidden_share = job.settings["maskedPieces"]

    def steps(self, instances: list[Instance], rng: random.Random) -> list[list[Instance]]:
        sentences = [instance for instance in instances if "tags" in instance]
        windows = [instance for instance in instances if "crops" in instance]
        count = math.ceil(sum(len(window["crops"]) for window in windows) / self.batch_size) or 1
        rng.shuffle(sentences)
        rng.shuffle(windows)
        dealt = [*windows, *sentences]
        return [dealt[step::count] for step in range(min(count, len(dealt)))]

    def loss(self, instances: list[Instance]) -> Tensor:
        ids, shapes, lengths = self._pieces(instances)
        hidden, tags = self.reader(
            self.encoder.hide_pieces(ids, self.hidden_share), shapes, lengths
        )
        # Constant divisors give every word and quantity one weight, whatever its step holds.
        loss = self._tag_loss(instances, tags.float()) / (4 * self.batch_size)
        crops = [(row, c) for row, item in enumerate(instances) for c in item.get("crops", [])]
        return loss + self._context_loss(crops, hidden) / self.batch_size if crops else loss

    def graphs(self, instances: list[Instance]) -> list[Graph]:
        window = next(instance for instance in instances if "crops" in instance)
        ids, shapes, lengths = self._pieces([window, window])
        with torch.no_grad():
            hidden, _ = self.reader(ids, shapes, lengths)
        crops = self._crops([(0, window["crops"][0])] * 2, hidden)
        reader_inputs = {"ids": ids, "shapes": shapes, "lengths": lengths}
        context_inputs = dict(zip(("hidden", "marks", "distances", "lengths"), crops, strict=True))
        return [
            _graph("reader.onnx", self.reader, reader_inputs, ["hidden", "tags"]),
            _graph("context.onnx", self.context, context_inputs, ["scores"]),
        ]

    def _pieces(self, instances: list[Instance]) -> tuple[Tensor, Tensor, Tensor]:
        return (
            self.padded([instance["ids"] for instance in instances]),
            self.padded([instance["shapes"] for instance in instances]),
            self.integers([len(instance["ids"]) for instance in instances]),
        )

    def _crops(self, crops: list[tuple[int, Instance]], hidden: Tensor) -> tuple[Tensor, ...]:
        rows = self.integers([row for row, _ in crops])[:, None]
        return (
            hidden[rows, self.padded([crop["pieces"] for _, crop in crops])],
            self.padded([crop["marks"] for _, crop in crops]),
            self.padded([crop["distances"] for _, crop in crops]),
            self.integers([len(crop["pieces"]) for _, crop in crops]),
        )

    def _tag_loss(self, instances: list[Instance], tags: Tensor) -> Tensor:
        targets = torch.zeros_like(tags)
        for row, instance in enumerate(instances):
            if "tags" in instance:
                targets[row, instance["first"]] = tags.new_tensor(instance["tags"])
        return -(targets * tags.log_softmax(dim=-1)).sum()

    def _context_loss(self, crops: list[tuple[int, Instance]], hidden: Tensor) -> Tensor:
        inputs = self._crops(crops, hidden)
        scores = self.context(*inputs)
        first = self.padded([crop["first"] for _, crop in crops])
        last = self.padded([crop["last"] for _, crop in crops])
        rows = torch.arange(len(crops), device=scores.device)[:, None]
        # No word begins at piece 0, so a 0 is padding.
        barred = (first == 0) | (inputs[1][rows, first] == MARK_OF_QUANTITY)
        at_first = scores[rows, first]
        spans = _span_log_probabilities(at_first, scores[rows, last], scores[:, 0], barred)
        qualifies = at_first[..., 3 * ROLES :].log_softmax(dim=-1)

        span_targets, qualifies_targets = torch.zeros_like(spans), torch.zeros_like(qualifies)
        for row, (_, crop) in enumerate(crops):
            for role, targets in enumerate(crop["roles"]):
                if targets["spans"]:
                    span_targets[row, role, targets["spans"]] = spans.new_tensor(targets["weights"])
            for word, *weights in crop["qualifies"]:
                qualifies_targets[row, int(word)] = spans.new_tensor(weights)
        return -(span_targets * spans).sum() / ROLES - (qualifies_targets * qualifies).sum() / 6


def _span_log_probabilities(first: Tensor, last: Tensor, opening: Tensor, barred: Tensor) -> Tensor:
    """One softmax for each role, over no span (index 0) and all spans.

    The span of `n` words from word `w` has the index `w * MAX_SPAN_WORDS + n`.
    """
    starts, ends, holds = first[..., 0:9:3], last[..., 1:9:3], first[..., 2:9:3]

    def ahead(values: Tensor, fill: float) -> Tensor:
        padded = functional.pad(values.transpose(1, 2), (0, MAX_SPAN_WORDS - 1), value=fill)
        return padded.unfold(2, MAX_SPAN_WORDS, 1)

    held = ahead(holds.masked_fill(barred[..., None], BARRED), BARRED).cumsum(dim=-1)
    spans = starts.transpose(1, 2)[..., None] + held + ahead(ends, 0.0)
    return torch.cat([opening[:, 0:9:3, None], spans.flatten(2)], dim=-1).log_softmax(dim=-1)


def _mean(values: Tensor, mask: Tensor) -> Tensor:
    weights = mask.to(values.dtype)
    return (values * weights).sum(dim=1, keepdim=True) / weights.sum(dim=1, keepdim=True)


def _graph(file: str, module: nn.Module, inputs: dict[str, Tensor], outputs: list[str]) -> Graph:
    axes = {name: ["batch", "pieces"] for name in (*inputs, *outputs)}
    return Graph(file, module, inputs, outputs, axes | {"lengths": ["batch"]})
