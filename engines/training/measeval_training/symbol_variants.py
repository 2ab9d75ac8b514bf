"""Varies the windows of a symbol corpus, so that a model cannot learn them by heart."""

import random
import string
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from torch import Tensor

from measeval_training.encoder import load_tokenizer
from measeval_training.job import Instance, Job
from measeval_training.symbol_pairs import DEFINING_RELATIONS, Column

ALPHABETS = (string.ascii_lowercase, "αβγδεζηθκλμνξπρστφχψω")
ARTICLES = ("the", "a", "an")
# A piece's first feature is 0 in prose.
PROSE = 0


class Mould(NamedTuple):
    """What two descriptions must share to stand in for each other."""

    pieces: int
    words: int
    has_article: bool


class Variants:
    """Every change keeps the number of pieces and words, so the table of candidates still holds."""

    def __init__(self, job: Job, windows: Iterable[tuple[Instance, Tensor]]) -> None:
        """Takes each window of the corpus with its table."""
        tokenizer = load_tokenizer(job.encoder)

        def single_pieces(words: Iterable[str]) -> list[int]:
            found = (tokenizer.encode(f" {word}", add_special_tokens=False) for word in words)
            return [ids[0] for ids in found if len(ids) == 1 and ids[0] != tokenizer.unk_token_id]

        self.alphabets = [single_pieces(letters) for letters in ALPHABETS]
        self.articles = set(single_pieces(ARTICLES))
        self.renamed_share = job.settings["renamedSymbols"]
        self.swapped_share = job.settings["swappedDescriptions"]
        self.windows = [(it, list(self._descriptions(it, table))) for it, table in windows]
        self.stock: dict[Mould, list[list[int]]] = defaultdict(list)
        for instance, descriptions in self.windows:
            for begin, mould in descriptions:
                self.stock[mould].append(instance["ids"][begin : begin + mould.pieces])

    def vary(self, window: int, rng: random.Random) -> Instance:
        """A copy of a window, perhaps with other letters and with descriptions from elsewhere."""
        instance, descriptions = self.windows[window]
        ids = list(instance["ids"])
        if rng.random() < self.renamed_share:
            names: dict[int, int] = {}
            for letters in self.alphabets:
                names.update(zip(letters, rng.sample(letters, len(letters)), strict=True))
            for index, zone in enumerate(_zones(instance)):
                if zone != PROSE:
                    ids[index] = names.get(ids[index], ids[index])
        for begin, mould in descriptions:
            if rng.random() < self.swapped_share:
                ids[begin : begin + mould.pieces] = rng.choice(self.stock[mould])
        return {**instance, "ids": ids}

    def _descriptions(self, instance: Instance, table: Tensor) -> Iterator[tuple[int, Mould]]:
        zones = _zones(instance)
        rows = {head for head, _, relation in instance["links"] if relation < DEFINING_RELATIONS}
        for row in table[sorted(rows)].tolist():
            begin, end = row[Column.FIRST_PIECE], row[Column.LAST_PIECE] + 1
            # A formula within a description may be a symbol with links of its own.
            if all(zone == PROSE for zone in zones[begin:end]):
                words = row[Column.LAST_WORD] - row[Column.FIRST_WORD] + 1
                yield begin, Mould(end - begin, words, instance["ids"][begin] in self.articles)


def _zones(instance: Instance) -> list[int]:
    return instance["features"][:: len(instance["features"]) // len(instance["ids"])]
