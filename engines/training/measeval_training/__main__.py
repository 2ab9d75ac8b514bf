"""`tokenizer ENCODER FILE` saves an encoder's tokenizer; `train FOLDER` runs the job in FOLDER."""

import importlib
import sys
from pathlib import Path

import torch

from measeval_training.encoder import load_tokenizer
from measeval_training.export import export
from measeval_training.job import Job, TrainingError
from measeval_training.loop import read_checkpoint, train
from measeval_training.task import TaskModel


def run(job: Job) -> None:
    if job.threads:
        torch.set_num_threads(job.threads)
    torch.manual_seed(job.integer("seed"))
    model: TaskModel = importlib.import_module(f"measeval_training.{job.task}").Model(job)
    if job.initial_weights:
        try:
            model.load_state_dict(read_checkpoint(job.initial_weights)["model"])
        except RuntimeError as error:
            raise TrainingError(
                f"{job.initial_weights} does not fit this model. "
                "Use the task, encoder and layer settings that it was trained with."
            ) from error
    instances = job.instances()
    train(model, instances, job)
    for graph in model.graphs(instances):
        export(graph, job.folder)


def main() -> None:
    try:
        match sys.argv[1:]:
            case ["tokenizer", encoder, file]:
                load_tokenizer(encoder).backend_tokenizer.save(file, pretty=False)
            case ["train", folder]:
                run(Job.read(Path(folder)))
            case _:
                sys.exit(__doc__)
    except TrainingError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
