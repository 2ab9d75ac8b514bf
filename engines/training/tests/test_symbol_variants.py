"""The variants of a window differ only where its labels allow."""

import random
import tempfile
import unittest
from pathlib import Path

import torch

from measeval_training.encoder import load_tokenizer
from measeval_training.job import Job
from measeval_training.symbol_pairs import COLUMNS, Column
from measeval_training.symbol_variants import Variants
from tests import tiny

# A formula is marked with $, and the description is in brackets.
WINDOWS = [
    "[the mass] $x of a $y rod is $x",
    "[the length] $m",
    "[wire length] $m",
    "[the wire temperature] $m",
    "[the $k] $m",
]


class SymbolVariants(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.encoder = Path(cls.enterClassContext(tempfile.TemporaryDirectory())) / "bert"
        tiny.write_encoder(cls.encoder, "bert", WINDOWS)
        cls.tokenizer = load_tokenizer(str(cls.encoder))

    def window(self, text):
        words = text.split()
        last = next(index for index, word in enumerate(words) if word.endswith("]"))
        table = torch.zeros((2, COLUMNS), dtype=torch.int32)
        table[0, [Column.LAST_PIECE, Column.LAST_WORD]] = last
        instance = {
            "ids": self.tokenizer.convert_tokens_to_ids([word.strip("[$]") for word in words]),
            "features": [value for word in words for value in (int("$" in word), 0, 0, 0)],
            "links": [[0, 1, 0]],
        }
        return instance, table

    def variants_of_first(self, renamed, swapped):
        settings = {"renamedSymbols": renamed, "swappedDescriptions": swapped}
        job = Job(self.encoder, "symbols", str(self.encoder), "", None, 1, settings)
        variants = Variants(job, [self.window(text) for text in WINDOWS])
        rng = random.Random(1)
        return {
            tuple(self.tokenizer.decode(variants.vary(0, rng)["ids"]).split()) for _ in range(50)
        }

    def test_a_letter_gets_one_new_name_and_only_in_formulas(self):
        found = self.variants_of_first(renamed=1, swapped=0)
        self.assertGreater(len(found), 10)
        for words in found:
            x, y = words[2], words[5]
            self.assertEqual(" ".join(words), f"the mass {x} of a {y} rod is {x}")
            self.assertNotEqual(x, y)

    def test_a_description_gives_way_to_prose_of_its_length_and_article(self):
        found = self.variants_of_first(renamed=0, swapped=1)
        self.assertEqual(
            {" ".join(words) for words in found},
            {"the mass x of a y rod is x", "the length x of a y rod is x"},
        )
