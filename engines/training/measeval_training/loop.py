"""The training loop: AdamW, a warm-up and linear decay, and checkpoints to resume from."""

import random
import sys
import time
from pathlib import Path
from typing import Any

import torch

from measeval_training.job import Instance, Job
from measeval_training.task import TaskModel

WARM_UP_SHARE = 0.08
CHECKPOINT_SECONDS = 180
REPORT_SECONDS = 30


def train(model: TaskModel, instances: list[Instance], job: Job) -> None:
    """Trains the model in place, going on from the job's checkpoint if there is one."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    model.to(device).train()
    rng = random.Random(job.integer("seed"))
    steps = [step for _ in range(job.integer("epochs")) for step in model.steps(instances, rng)]
    optimiser = torch.optim.AdamW(_parameter_groups(model, job), weight_decay=0.01, fused=True)
    checkpoint = job.folder / "checkpoint.pt"
    done = _resume(checkpoint, model, optimiser, job)
    progress = _Progress(done, len(steps), device)
    saved_at = time.monotonic()

    for index in range(done, len(steps)):
        # Seeding each step makes a resumed run the same as an unbroken one.
        torch.manual_seed(job.integer("seed") * 1_000_003 + index)
        for group in optimiser.param_groups:
            group["lr"] = group["peak_lr"] * _schedule(index, len(steps))
        with torch.autocast(device.type, torch.bfloat16, enabled=_has_fast_bf16(device)):
            loss = model.loss(steps[index])
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        progress.add(loss.item())
        if time.monotonic() - saved_at > CHECKPOINT_SECONDS or index + 1 == len(steps):
            state = {"fingerprint": job.fingerprint, "done": index + 1, "model": model.state_dict()}
            if index + 1 < len(steps):
                state["optimiser"] = optimiser.state_dict()
            torch.save(state, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            saved_at = time.monotonic()
    model.cpu().eval()


def read_checkpoint(file: Path) -> dict[str, Any]:
    return torch.load(file, map_location="cpu", weights_only=True)


def _resume(checkpoint: Path, model: TaskModel, optimiser: torch.optim.Optimizer, job: Job) -> int:
    if not checkpoint.exists():
        return 0
    state = read_checkpoint(checkpoint)
    if state["fingerprint"] != job.fingerprint:
        kept = checkpoint.replace(checkpoint.with_name(f"checkpoint-{state['fingerprint'][:8]}.pt"))
        _say(f"The data or settings have changed: starting afresh. The old checkpoint is {kept}.")
        return 0
    model.load_state_dict(state["model"])
    if "optimiser" in state:
        optimiser.load_state_dict(state["optimiser"])
    _say(f"Resuming after step {state['done']}.")
    return state["done"]


def _parameter_groups(model: TaskModel, job: Job) -> list[dict[str, Any]]:
    """New parameters learn fast, and pretrained layers the more slowly the lower they lie."""
    rate, decay = job.settings["learningRate"], job.settings["layerDecay"]
    layers = [model.encoder.norm, *model.encoder.layers]
    groups = [
        {"params": list(layer.parameters()), "peak_lr": rate * decay**depth}
        for depth, layer in enumerate(reversed(layers))
    ]
    pretrained = {parameter for layer in layers for parameter in layer.parameters()}
    added = [parameter for parameter in model.parameters() if parameter not in pretrained]
    return [*groups, {"params": added, "peak_lr": job.settings["headLearningRate"]}]


def _schedule(index: int, total: int) -> float:
    warm_up = max(1.0, WARM_UP_SHARE * total)
    return min((index + 1) / warm_up, (total - index) / max(1.0, total - warm_up), 1.0)


def _has_fast_bf16(device: torch.device) -> bool:
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.cpu._is_avx512_bf16_supported()


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


class _Progress:
    def __init__(self, done: int, total: int, device: torch.device) -> None:
        self.first = self.done = done
        self.total = total
        self.losses: list[float] = []
        self.started = self.reported = time.monotonic()
        _say(f"Training for {total} steps on the {'GPU' if device.type == 'cuda' else 'CPU'}.")

    def add(self, loss: float) -> None:
        self.done += 1
        self.losses.append(loss)
        now = time.monotonic()
        if now - self.reported > REPORT_SECONDS or self.done == self.total:
            left = (now - self.started) / (self.done - self.first) * (self.total - self.done)
            mean = sum(self.losses) / len(self.losses)
            _say(f"step {self.done}/{self.total}  loss {mean:.3f}  {left / 60:.1f} min left")
            self.losses.clear()
            self.reported = now
