"""What the training loop and the export need from a task's model."""

import random
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from measeval_training.encoder import Encoder
from measeval_training.job import Instance, Job


@dataclass(frozen=True)
class Graph:
    """One ONNX file of a bundle.

    `inputs` are examples, in the order of `module.forward`. `axes` names the leading axes of every
    input and output, whose sizes vary. Linear layers with `head` in their name stay in fp32.
    """

    file: str
    module: nn.Module
    inputs: dict[str, Tensor]
    outputs: list[str]
    axes: dict[str, list[str]]


class TaskModel(nn.Module, ABC):
    """An encoder with a task's heads. A task's module offers its subclass as `Model`."""

    encoder: Encoder

    @abstractmethod
    def __init__(self, job: Job) -> None:
        super().__init__()

    @abstractmethod
    def steps(self, instances: list[Instance], rng: random.Random) -> list[list[Instance]]:
        """One epoch: the instances of each optimiser step."""

    @abstractmethod
    def loss(self, instances: list[Instance]) -> Tensor:
        """The loss of one step."""

    @abstractmethod
    def graphs(self, instances: list[Instance]) -> list[Graph]:
        """The graphs to export. The instances serve as example inputs."""

    def padded(self, rows: Sequence[Sequence[int]]) -> Tensor:
        """The rows as one matrix on the model's device, filled up with zeros."""
        width = max(len(row) for row in rows)
        return self.integers([[*row, *[0] * (width - len(row))] for row in rows])

    def integers(self, values: Sequence[int] | Sequence[Sequence[int]]) -> Tensor:
        """The values on the model's device, in the 32 bits that the Java side passes too."""
        return torch.tensor(values, dtype=torch.int32, device=next(self.parameters()).device)
