"""Times the encoder passes of the design by Karia, Kaushal and Mallick, for `measeval benchmark`.

That design runs BERT-base in fp32 once on each sentence, and once more for each quantity.
"""

import argparse
import json
import time
from collections.abc import Sequence
from pathlib import Path

import torch
from transformers import AutoConfig, AutoModel, AutoTokenizer

BATCH_SIZE = 16

Batch = Sequence[list[int]]


def batches_by_length(passes: list[list[int]]) -> list[Batch]:
    """Sorts all passes of the run together, which leaves the least padding."""
    ordered = sorted(passes, key=len)
    return [ordered[start : start + BATCH_SIZE] for start in range(0, len(ordered), BATCH_SIZE)]


def padded_pieces(batches: Sequence[Batch]) -> int:
    return sum(len(batch) * len(batch[-1]) for batch in batches)


def spread_sample(batches: list[Batch], count: int) -> list[Batch]:
    """Takes the middle batch of each of `count` equal stretches, so all lengths take part."""
    count = min(count, len(batches))
    return [batches[(2 * index + 1) * len(batches) // (2 * count)] for index in range(count)]


@torch.inference_mode()
def seconds_for(model: torch.nn.Module, batches: Sequence[Batch]) -> float:
    total = 0.0
    for batch in batches:
        width = len(batch[-1])
        ids = torch.tensor([row + [0] * (width - len(row)) for row in batch])
        mask = torch.tensor([[1] * len(row) + [0] * (width - len(row)) for row in batch])
        started = time.perf_counter()
        model(input_ids=ids, attention_mask=mask)
        total += time.perf_counter() - started
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("passes", type=Path, help="a JSON list with the text of each pass")
    parser.add_argument("result", type=Path, help="where to write the timing, as JSON")
    parser.add_argument("--encoder", required=True)
    parser.add_argument("--threads", type=int, required=True)
    parser.add_argument("--batches", type=int, required=True)
    arguments = parser.parse_args()

    torch.set_num_threads(arguments.threads)
    config = AutoConfig.from_pretrained(arguments.encoder)
    # Time depends on the shape of the weights and not on their values, so none are downloaded.
    model = AutoModel.from_config(config).float().eval()
    texts = json.loads(arguments.passes.read_text(encoding="utf-8"))
    tokenizer = AutoTokenizer.from_pretrained(arguments.encoder)
    batches = batches_by_length(tokenizer(texts, truncation=True, max_length=512)["input_ids"])
    sample = spread_sample(batches, arguments.batches)

    seconds_for(model, sample[:2])  # Warms up the allocator and the thread pool.
    timing = {
        "pieces": padded_pieces(batches),
        "sampledPieces": padded_pieces(sample),
        "sampledSeconds": seconds_for(model, sample),
    }
    arguments.result.write_text(json.dumps(timing), encoding="utf-8")


if __name__ == "__main__":
    main()
