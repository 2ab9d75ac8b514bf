"""The symbol model's linker: it scores ordered pairs among the best candidates of a window."""

from enum import IntEnum, auto

import torch
from torch import Tensor, nn
from torch.nn import functional


class Column(IntEnum):
    """Mirrors org.measeval.engines.internal.symbol.model.Column, which explains each."""

    FIRST_PIECE = 0
    LAST_PIECE = auto()
    SHAPE = auto()
    PLACE = auto()
    EARLIER = auto()
    LATER = auto()
    DEPTH = auto()
    FIRST_WORD = auto()
    LAST_WORD = auto()
    FORMULA_FIRST = auto()
    FORMULA_LAST = auto()
    LIST_FIRST = auto()
    LIST_LAST = auto()
    LIST_SIZE = auto()
    SENTENCE = auto()
    FORMULAS_BEFORE = auto()
    ITEM_BEFORE = auto()
    ITEM_AFTER = auto()
    FORM = auto()
    CORE = auto()


COLUMNS = len(Column)
PHRASE = 0
RELATIONS = 4
# Direct and Count come first.
DEFINING_RELATIONS = 2
NONE_PROTOTYPES = 4
SPAN_WIDTH = 128
PAIR_WIDTH = 192
PRODUCT_WIDTH = 96
BARRED = -1e4

GAP_EDGES = (1, 2, 3, 4, 5, 6, 8, 11, 15, 21, 32, 50, 90)
PAIR_FEATURES = 8
# Room for any one feature's values.
FEATURE_SIZE = 32


class Linker(nn.Module):
    """Compares each pair with a prototype for each relation and several for none of them.

    A second round sees the best scores of the first for both ends, as descriptions compete for a
    symbol, and as a symbol's repeats are linked mostly when one of them is defined.
    """

    def __init__(self) -> None:
        super().__init__()
        self.ends_head = nn.Linear(SPAN_WIDTH, 2 * (PAIR_WIDTH + PRODUCT_WIDTH))
        self.product_head = nn.Linear(PRODUCT_WIDTH, PAIR_WIDTH)
        # Each feature has its own vectors for definitions and for coreference.
        self.features = nn.Embedding(2 * PAIR_FEATURES * FEATURE_SIZE, PAIR_WIDTH)
        nn.init.normal_(self.features.weight, std=0.2)
        self.first_head = nn.Linear(PAIR_WIDTH, RELATIONS + NONE_PROTOTYPES)
        self.rivals_head = nn.Linear(9 * RELATIONS, PAIR_WIDTH)
        self.mix_head = nn.Linear(PAIR_WIDTH, PAIR_WIDTH)
        self.second_head = nn.Linear(PAIR_WIDTH, RELATIONS + NONE_PROTOTYPES)

    def forward(self, vectors: Tensor) -> Tensor:
        """A row for each possible pair: its two indexes, and the probability of each relation."""
        pairs, _, margins = self.score(vectors)
        return torch.cat([pairs.float(), margins.sigmoid()], dim=1)

    def score(self, vectors: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The possible pairs, and each round's margin of each relation over none of them."""
        table, scores = vectors[:, :COLUMNS].detach().long(), vectors[:, COLUMNS]
        pairs, allowed = _possible_pairs(table)
        head, tail = pairs[:, 0], pairs[:, 1]
        as_head, as_tail = self.ends_head(vectors[:, COLUMNS + 1 :]).chunk(2, dim=1)
        heads, tails = as_head.index_select(0, head), as_tail.index_select(0, tail)
        hidden = heads[:, :PAIR_WIDTH] + tails[:, :PAIR_WIDTH]
        hidden = hidden + self.product_head(heads[:, PAIR_WIDTH:] * tails[:, PAIR_WIDTH:])
        hidden = (hidden + self._embed(_pair_features(table[head], table[tail]))).relu()

        # A pair is no likelier than its ends, whatever number of candidates is kept.
        sureness = -functional.softplus(-scores)
        prior = (sureness[head] + sureness[tail])[:, None] + BARRED * (1 - allowed.float())
        first = _margins(self.first_head(hidden)) + prior
        rivals = _rivals(first.detach(), head, tail, table[:, Column.FORM])
        hidden = hidden + (self.mix_head(hidden) + self.rivals_head(rivals)).relu()
        return pairs, first, _margins(self.second_head(hidden)) + prior

    def _embed(self, features: Tensor) -> Tensor:
        if torch.onnx.is_in_onnx_export():
            return sum(map(self.features, features[:, 1:].unbind(1)), self.features(features[:, 0]))
        # Much faster to train, but ONNX has only a loop for it.
        return functional.embedding_bag(features, self.features.weight, mode="sum")


def bucket(values: Tensor) -> Tensor:
    """0 for values below 1, and then ever wider steps."""
    return (values[:, None] >= torch.tensor(GAP_EDGES, device=values.device)).sum(dim=1)


def _margins(logits: Tensor) -> Tensor:
    logits = logits.float()
    return logits[:, :RELATIONS] - logits[:, RELATIONS:].amax(dim=1, keepdim=True)


def _possible_pairs(table: Tensor) -> tuple[Tensor, Tensor]:
    """Definitions reach into the next sentence, and coreference needs a shared letter or noun."""

    def difference(column: Column) -> Tensor:
        return table[:, column, None] - table[None, :, column]

    symbol = table[:, Column.SHAPE] != PHRASE
    before = table[:, Column.LAST_WORD, None] < table[None, :, Column.FIRST_WORD]
    apart = before | before.t()
    alike = apart & (difference(Column.CORE) == 0)
    defines = apart & ~symbol[:, None] & symbol[None, :] & (difference(Column.SENTENCE).abs() <= 1)
    # Pairing each candidate with itself, for no relation, keeps every tensor from being empty.
    indexes = torch.arange(table.shape[0], device=table.device)
    pairs = (defines | alike | (indexes[:, None] == indexes[None, :])).nonzero()
    head, tail = pairs[:, 0], pairs[:, 1]
    defines, alike = defines[head, tail], alike[head, tail]
    allowed = [defines, defines, alike & symbol[head], alike & ~symbol[head]]
    return pairs, torch.stack(allowed, dim=1)


def _pair_features(head: Tensor, tail: Tensor) -> Tensor:
    after = head[:, Column.FIRST_WORD] > tail[:, Column.FIRST_WORD]
    side = after.long()

    def gap(first: Column, last: Column) -> Tensor:
        words = torch.where(after, head[:, first] - tail[:, last], tail[:, first] - head[:, last])
        return 2 * bucket(words) + side

    def difference(column: Column, limit: int) -> Tensor:
        return (head[:, column] - tail[:, column]).clamp(-limit, limit) + limit

    item = torch.where(after, difference(Column.ITEM_AFTER, 2), difference(Column.ITEM_BEFORE, 2))
    same_form = (head[:, Column.FORM] == tail[:, Column.FORM]).long()
    features = [
        gap(Column.FIRST_WORD, Column.LAST_WORD),
        gap(Column.FORMULA_FIRST, Column.FORMULA_LAST),
        gap(Column.LIST_FIRST, Column.LIST_LAST),
        2 * difference(Column.SENTENCE, 3) + side,
        2 * difference(Column.FORMULAS_BEFORE, 5) + side,
        4 * item + 2 * (tail[:, Column.LIST_SIZE] > 1).long() + side,
        same_form * (1 + difference(Column.EARLIER, 3)),
        same_form * (1 + 2 * tail[:, Column.EARLIER].clamp(max=2) + side),
    ]
    family = (head[:, Column.CORE] == tail[:, Column.CORE]).long()[:, None]
    slots = torch.arange(PAIR_FEATURES, device=head.device) + PAIR_FEATURES * family
    return torch.stack(features, dim=1) + FEATURE_SIZE * slots


def _rivals(margins: Tensor, head: Tensor, tail: Tensor, forms: Tensor) -> Tensor:
    """For each pair, its own margins and the best margins of its ends and of their repeats."""
    size = forms.shape[0]
    own = (margins.clamp(min=-8.0) + 8) / 4
    dense = own.new_zeros((size * size, RELATIONS)).index_put((head * size + tail,), own)
    dense = dense.view(size, size, RELATIONS)
    best = torch.cat([dense.amax(dim=1), dense.amax(dim=0)], dim=1)
    repeats = ((forms[:, None] == forms[None, :]).float()[..., None] * best[None]).amax(dim=1)
    ends = torch.cat([best, repeats], dim=1)
    return torch.cat([own, ends[head], ends[tail]], dim=1)
