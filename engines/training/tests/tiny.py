"""A generated corpus, and untrained encoders small enough to learn it in seconds."""

import itertools
import json
import subprocess
import tempfile
from pathlib import Path

import torch
from tokenizers import BertWordPieceTokenizer, ByteLevelBPETokenizer
from transformers import AutoConfig, AutoModel, BertTokenizerFast, RobertaTokenizerFast

LAUNCHER = Path(__file__).resolve().parents[3] / "measeval"
HEADER = "docId\tannotSet\tannotType\tstartOffset\tendOffset\tannotId\ttext\tother\n"
ENTITIES = ["steel rod", "copper wire", "glass plate", "sample"]
MEASURES = [("length", "12.5", "cm"), ("mass", "340", "g"), ("temperature", "77", "K")]
TEMPLATES = ["The {p} of the {e} was {q}.", "In the end, the {e} had a {p} of {q} again."]


def measeval(*arguments):
    """Runs the command, which must succeed, beside a user's script with a library's name."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "torch.py").write_text("raise SystemExit('This script must not run.')")
        command = [LAUNCHER, *map(str, arguments)]
        result = subprocess.run(command, capture_output=True, text=True, cwd=folder)
    if result.returncode:
        raise AssertionError(result.stderr)
    return result


def write_corpus(folder):
    """Writes a MeasEval corpus, and returns its texts."""
    (folder / "text").mkdir(parents=True)
    (folder / "tsv").mkdir()
    texts = []
    for template, entity, (prop, value, unit) in itertools.product(TEMPLATES, ENTITIES, MEASURES):
        name, quantity = f"doc{len(texts)}", f"{value} {unit}"
        text = template.format(p=prop, e=entity, q=quantity)
        rows = [
            ("Quantity", quantity, {"unit": unit}),
            ("MeasuredProperty", prop, {"HasQuantity": "T1-1"}),
            ("MeasuredEntity", entity, {"HasProperty": "T2-1"}),
        ]
        lines = [HEADER]
        for number, (kind, span, other) in enumerate(rows, start=1):
            start = text.index(span)
            cells = [name, 1, kind, start, start + len(span), f"T{number}-1", span]
            lines.append("\t".join([*map(str, cells), json.dumps(other)]) + "\n")
        (folder / "text" / f"{name}.txt").write_text(text)
        (folder / "tsv" / f"{name}.tsv").write_text("".join(lines))
        texts.append(text)
    return texts


def write_encoder(folder, family, texts):
    """Writes a two-layer `bert` or `roberta`, with a vocabulary made from the texts."""
    folder.mkdir()
    texts = [*texts, "0 00 000 ?"]
    if family == "bert":
        pieces = BertWordPieceTokenizer()
        pieces.train_from_iterator(texts, min_frequency=1, show_progress=False)
        tokenizer = BertTokenizerFast(*pieces.save_model(str(folder)))
    else:
        pieces = ByteLevelBPETokenizer()
        special = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
        pieces.train_from_iterator(texts, special_tokens=special, show_progress=False)
        tokenizer = RobertaTokenizerFast(*pieces.save_model(str(folder)))
    tokenizer.save_pretrained(folder)
    config = AutoConfig.for_model(
        family,
        vocab_size=len(tokenizer),
        hidden_size=32,
        intermediate_size=64,
        num_attention_heads=2,
        num_hidden_layers=2,
        max_position_embeddings=514,
    )
    torch.manual_seed(0)
    AutoModel.from_config(config).save_pretrained(folder)
