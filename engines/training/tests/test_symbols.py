"""`measeval train --task symbols`, from a corpus to a notation table in Java."""

import itertools
import json
import tempfile
import unittest
from pathlib import Path

from tests import tiny

SYMBOLS = ["x", "m", "T", "k"]
MEANINGS = ["mass", "sample length", "wire temperature"]
TEMPLATES = ["In this case ${s}$ is the {m} again.", "We write the {m} as ${s}$ below."]


def labelled_paragraphs():
    paragraphs = {}
    for template, symbol, meaning in itertools.product(TEMPLATES, SYMBOLS, MEANINGS):
        text = template.format(s=symbol, m=meaning)
        spans = [
            ("T1", "PRIMARY", text.index(meaning), meaning),
            ("T2", "SYMBOL", text.index("$") + 1, symbol),
        ]
        paragraphs[f"p{len(paragraphs)}"] = {
            "text": text,
            "entity": {
                eid: {"eid": eid, "label": label, "start": start, "end": start + len(span)}
                for eid, label, start, span in spans
            },
            "relation": {"R1": {"rid": "R1", "label": "Direct", "arg0": "T1", "arg1": "T2"}},
        }
    return paragraphs


class SymbolTraining(unittest.TestCase):
    def test_a_bundle_predicts_what_it_learned_with_either_pooling(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        paragraphs = labelled_paragraphs()
        (folder / "corpus.json").write_text(json.dumps(paragraphs))
        tiny.write_encoder(folder / "bert", "bert", [each["text"] for each in paragraphs.values()])
        (folder / "paper.tex").write_text("In this case $k$ is the sample length again.")

        for max_pooling in (0, 1):
            with self.subTest(max_pooling=max_pooling):
                bundle = folder / f"bundle-{max_pooling}"
                tiny.measeval(
                    *("train", "--task", "symbols", "--corpus", folder / "corpus.json"),
                    *("--encoder", folder / "bert", "--output", bundle, "--threads", 1),
                    *("--set", "epochs=20", "--set", f"maxPooling={max_pooling}"),
                )
                result = tiny.measeval(
                    "extract", folder / "paper.tex", "--task", "symbols", "--model", bundle
                )
                table = [
                    (symbol["text"], [words["text"] for words in symbol["descriptions"]])
                    for symbol in json.loads(result.stdout)["symbols"]
                ]
                self.assertEqual(table, [("k", ["sample length"])])

        with self.subTest("calibrate"):
            for paragraph in list(paragraphs.values())[::4]:
                paragraph["entity"]["T1"].update(start=0, end=2)
            (folder / "other.json").write_text(json.dumps(paragraphs))
            report = tiny.measeval(
                "calibrate", "--model", bundle, "--corpus", folder / "other.json"
            )
            lowest_band = report.stdout.splitlines()[2]
            self.assertEqual(lowest_band.split()[-3:], ["0.0", "0.75", "0.75"])
            self.assertIn("--set confidenceSlope=", report.stdout)
