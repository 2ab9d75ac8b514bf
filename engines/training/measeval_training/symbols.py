"""The symbol model: a ranker of spans and a linker of pairs, trained together."""

import base64
import random

import torch
from torch import Tensor, nn
from torch.nn import functional

from measeval_training.encoder import Encoder
from measeval_training.job import Instance, Job, TrainingError
from measeval_training.symbol_pairs import (
    BARRED,
    COLUMNS,
    DEFINING_RELATIONS,
    GAP_EDGES,
    PHRASE,
    RELATIONS,
    SPAN_WIDTH,
    Column,
    Linker,
    bucket,
)
from measeval_training.symbol_variants import Variants
from measeval_training.task import Graph, TaskModel

# The values of each feature in org.measeval.engines.internal.symbol.model.PieceFeatures.
PIECE_FEATURES = (9, 3, 8, 3)
SPAN_FEATURES = 5
SPAN_FEATURE_SIZE = len(GAP_EDGES) + 1
# Max pooling looks at this many pieces of a span.
POOLED_PIECES = 24
# Corpus files beyond this many share their habits with earlier ones.
SOURCES = 32
# A habit is one number that few steps bear on, so it has to move faster than a weight.
HABIT_SPEED = 8


class Ranker(nn.Module):
    """Scores a span by its best dot product with the prototypes of the types that it could have."""

    def __init__(self, encoder: Encoder, max_pooling: bool) -> None:
        super().__init__()
        self.encoder, self.max_pooling = encoder, max_pooling
        self.dropout = nn.Dropout(0.1)
        # A piece counts as a span's content, first and last piece, and left and right neighbour.
        self.roles = nn.Linear(encoder.width, 5 * SPAN_WIDTH)
        self.features = nn.Embedding(SPAN_FEATURES * SPAN_FEATURE_SIZE, SPAN_WIDTH)
        nn.init.normal_(self.features.weight, std=0.1)
        self.norm = nn.LayerNorm(SPAN_WIDTH)
        # PRIMARY, ORDERED and SYMBOL.
        self.prototypes_head = nn.Linear(SPAN_WIDTH, 3)
        nn.init.constant_(self.prototypes_head.bias, -3.0)

    def forward(self, ids: Tensor, features: Tensor, lengths: Tensor, table: Tensor) -> Tensor:
        """The vectors of the candidates of one window."""
        return self.vectors(self.pieces(ids, features, lengths)[0], table)

    def pieces(self, ids: Tensor, features: Tensor, lengths: Tensor) -> Tensor:
        hidden = self.encoder.run(self.encoder.embed(ids, features.unbind(2)), lengths)
        return self.roles(self.dropout(hidden)).float()

    def vectors(self, pieces: Tensor, table: Tensor) -> Tensor:
        """For each candidate, its columns, its score and its representation."""
        table = table.long()
        first, last = table[:, Column.FIRST_PIECE], table[:, Column.LAST_PIECE]
        content, opening, closing, left, right = pieces.chunk(5, dim=1)
        # Each edge and its neighbour are added up before the many spans look them up.
        starts, ends = opening[1:] + left[:-1], closing[:-1] + right[1:]
        spans = starts.index_select(0, first - 1) + ends.index_select(0, last)
        spans = spans + self._pool(content, first, last) + self._embed(table)
        spans = self.norm(functional.gelu(spans))
        types = self.prototypes_head(spans).float()
        phrase = table[:, Column.SHAPE] == PHRASE
        scores = torch.where(phrase, types[:, :2].amax(dim=1), types[:, 2])
        return torch.cat([table.float(), scores[:, None], spans], dim=1)

    def _pool(self, content: Tensor, first: Tensor, last: Tensor) -> Tensor:
        if self.max_pooling:
            reach = first[:, None] + torch.arange(POOLED_PIECES, device=first.device)
            return content[torch.minimum(reach, last[:, None])].amax(dim=1)
        sums = content.cumsum(dim=0)
        inside = sums.index_select(0, last) - sums.index_select(0, first - 1)
        return inside / (last - first + 1)[:, None]

    def _embed(self, table: Tensor) -> Tensor:
        values = [
            bucket(table[:, Column.LAST_WORD] - table[:, Column.FIRST_WORD]),
            table[:, Column.SHAPE],
            table[:, Column.PLACE],
            table[:, Column.EARLIER].clamp(max=3),
            table[:, Column.LATER].clamp(max=3),
        ]
        looked_up = [self.features(v + i * SPAN_FEATURE_SIZE) for i, v in enumerate(values)]
        return sum(looked_up[1:], looked_up[0])


class Habits(nn.Module):
    """How much more than the others a corpus file labels each relation, in each direction.

    Symlink's files differ widely in this. The model need not guess the file from the topic if it
    is told, and prediction, which adds no habit, labels like the average file.
    """

    def __init__(self) -> None:
        super().__init__()
        self.offsets = nn.Parameter(torch.zeros(SOURCES, 2, RELATIONS))
        self.present: list[int] = []

    def forward(self, source: int, backwards: Tensor) -> Tensor:
        habit = self.offsets[source % SOURCES] - self.offsets[self.present].mean(dim=0)
        return HABIT_SPEED * habit[backwards.long()]


class Model(TaskModel):
    """An instance is a window, with a table of its candidates and the `links` among them."""

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self.encoder = Encoder(job.encoder, PIECE_FEATURES, job.integer("layers"))
        self.ranker = Ranker(self.encoder, max_pooling=bool(job.integer("maxPooling")))
        self.linker = Linker()
        self.habits = Habits()
        self.job = job

    def steps(self, instances: list[Instance], rng: random.Random) -> list[list[Instance]]:
        if not any(instance["links"] for instance in instances):
            raise TrainingError("The corpus labels no relation of a symbol. Give labelled files.")
        self.habits.present = sorted({instance["source"] % SOURCES for instance in instances})
        variants = Variants(self.job, ((it, self._table(it)) for it in instances))
        # A window with no labels was often just passed over, so only some serve as negatives.
        share, size = self.job.settings["unlabelledShare"], self.job.integer("batchSize")
        chosen = [
            variants.vary(index, rng)
            for index, instance in enumerate(instances)
            if instance["links"] or rng.random() < share
        ]
        rng.shuffle(chosen)
        return [chosen[start : start + size] for start in range(0, len(chosen), size)]

    def loss(self, instances: list[Instance]) -> Tensor:
        ids, features, lengths = self._pieces(instances)
        ids = self.encoder.hide_pieces(ids, self.job.settings["maskedPieces"])
        windows = self.ranker.pieces(ids, features, lengths).unbind(0)
        losses = [
            self._window_loss(instance, pieces[: len(instance["ids"])])
            for instance, pieces in zip(instances, windows, strict=True)
        ]
        # A constant divisor gives every link one weight, whatever its step holds.
        return torch.stack(losses).sum() / (10 * self.job.integer("batchSize"))

    def graphs(self, instances: list[Instance]) -> list[Graph]:
        example = next(instance for instance in instances if instance["links"])
        ids, features, lengths = self._pieces([example])
        table = self._table(example)
        with torch.no_grad():
            vectors = self.ranker(ids, features, lengths, table)[: self.job.integer("topK")]
        inputs = {"ids": ids, "features": features, "lengths": lengths, "table": table}
        pieces, spans = ["batch", "pieces"], ["candidates"]
        axes = {"ids": pieces, "features": pieces, "table": spans, "vectors": spans}
        pair_axes = {"vectors": spans, "pairs": ["pair_count"]}
        return [
            Graph("ranker.onnx", self.ranker, inputs, ["vectors"], axes),
            Graph("linker.onnx", self.linker, {"vectors": vectors}, ["pairs"], pair_axes),
        ]

    def _pieces(self, instances: list[Instance]) -> tuple[Tensor, Tensor, Tensor]:
        features = self.padded([instance["features"] for instance in instances])
        return (
            self.padded([instance["ids"] for instance in instances]),
            features.view(len(instances), -1, len(PIECE_FEATURES)),
            self.integers([len(instance["ids"]) for instance in instances]),
        )

    def _table(self, instance: Instance) -> Tensor:
        cells = torch.frombuffer(bytearray(base64.b64decode(instance["table"])), dtype=torch.int16)
        return cells.view(-1, COLUMNS).to(self.habits.offsets.device, torch.int32)

    def _window_loss(self, instance: Instance, pieces: Tensor) -> Tensor:
        table = self._table(instance)
        links = self.integers(instance["links"]).long().view(-1, 3)
        gold = torch.zeros(len(table), dtype=torch.bool, device=table.device)
        gold[links[:, :2]] = True
        sample = _best(
            torch.rand(len(table), device=table.device), self.job.integer("sample"), gold
        )
        vectors = self.ranker.vectors(pieces, table[sample])
        scores = vectors[:, COLUMNS]
        kept = _best(scores.detach(), self.job.integer("topK"), gold[sample])

        position = torch.zeros(len(table), dtype=torch.long, device=table.device)
        position[sample[kept]] = torch.arange(len(kept), device=table.device)
        labels = scores.new_zeros((len(kept), len(kept), RELATIONS))
        labels[position[links[:, 0]], position[links[:, 1]], links[:, 2]] = 1.0

        pairs, first, second = self.linker.score(vectors[kept])
        targets = labels[pairs[:, 0], pairs[:, 1]] * (first > BARRED / 2)
        words = table[sample[kept], Column.FIRST_WORD]
        habit = self.habits(instance["source"], words[pairs[:, 0]] > words[pairs[:, 1]])
        return (
            self.job.settings["rankingWeight"] * _ranking_loss(scores, gold[sample])
            + 0.3 * _adaptive_threshold_loss(first + habit, targets)
            + _adaptive_threshold_loss(second + habit, targets)
            + self.job.settings["choiceWeight"] * _choice_loss(second, targets, pairs[:, 1])
        )


def _best(scores: Tensor, count: int, gold: Tensor) -> Tensor:
    """The indexes of the highest scores, and of the gold spans whatever their scores."""
    chosen = gold.clone()
    chosen[scores.topk(min(count, len(scores))).indices] = True
    return chosen.nonzero()[:, 0]


def _ranking_loss(scores: Tensor, gold: Tensor) -> Tensor:
    """A soft triplet loss for the order, and a logistic loss that makes scores probabilities."""
    others = scores.masked_fill(gold, BARRED).logsumexp(dim=0)
    triplets = functional.softplus(others - scores[gold]).sum()
    logistic = functional.binary_cross_entropy_with_logits(scores, gold.float(), reduction="sum")
    return 0.3 * triplets + logistic


def _adaptive_threshold_loss(margins: Tensor, targets: Tensor) -> Tensor:
    """A pair's relations must rise above its threshold, here 0, and the rest stay below."""
    threshold = margins.new_zeros((len(margins), 1))
    present = torch.cat([threshold, margins.masked_fill(targets == 0, BARRED)], dim=1)
    absent = torch.cat([threshold, margins.masked_fill(targets == 1, BARRED)], dim=1)
    return absent.logsumexp(dim=1).sum() - (targets * present.log_softmax(dim=1)[:, 1:]).sum()


def _choice_loss(margins: Tensor, targets: Tensor, symbols: Tensor) -> Tensor:
    """A symbol that is labelled as defined must prefer its description to the other phrases.

    Unlike the question of whether a symbol is defined, this one is not blurred by missing labels.
    """
    scores = margins[:, :DEFINING_RELATIONS].logsumexp(dim=1)
    right = targets[:, :DEFINING_RELATIONS].amax(dim=1) > 0
    own = symbols[right].unique()[:, None] == symbols
    every = torch.where(own, scores, BARRED).logsumexp(dim=1)
    return (every - torch.where(own & right, scores, BARRED).logsumexp(dim=1)).sum()
