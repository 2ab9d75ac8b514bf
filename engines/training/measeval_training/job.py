"""The description of one training run, as the Java side writes it."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Instance = dict[str, Any]


class TrainingError(Exception):
    """A fault that the user can mend. The message says how."""


@dataclass(frozen=True)
class Job:
    """A run. Its folder holds `job.json` and `instances.jsonl`, and receives all results."""

    folder: Path
    task: str
    encoder: str
    fingerprint: str
    initial_weights: Path | None
    threads: int
    settings: dict[str, float]

    @staticmethod
    def read(folder: Path) -> "Job":
        fields = json.loads((folder / "job.json").read_text(encoding="utf-8"))
        initial = fields.get("initialWeights")
        return Job(
            folder=folder,
            task=fields["task"],
            encoder=fields["encoder"],
            fingerprint=fields["fingerprint"],
            initial_weights=Path(initial) if initial else None,
            threads=fields["threads"],
            settings=fields["settings"],
        )

    def integer(self, setting: str) -> int:
        return int(self.settings[setting])

    def instances(self) -> list[Instance]:
        with (self.folder / "instances.jsonl").open(encoding="utf-8") as lines:
            return [json.loads(line) for line in lines]
