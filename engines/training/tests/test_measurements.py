"""`measeval train --task measurements`, from a corpus to predictions in Java."""

import dataclasses
import json
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import torch
from transformers import AutoModel

from measeval_training import loop
from measeval_training.encoder import Encoder
from measeval_training.job import Job
from measeval_training.measurements import Model
from tests import tiny


class MeasurementTraining(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        texts = tiny.write_corpus(cls.folder / "corpus")
        for family in ("bert", "roberta"):
            tiny.write_encoder(cls.folder / family, family, texts)
        cls.train("bert")

    @classmethod
    def train(cls, family, *options):
        return tiny.measeval(
            *("train", "--task", "measurements", "--corpus", cls.folder / "corpus"),
            *("--encoder", cls.folder / family, "--output", cls.folder / f"{family}-bundle"),
            *("--set", "epochs=30", "--set", "learningRate=3e-3", "--set", "headLearningRate=3e-3"),
            *("--threads", 1, *options),
        )

    def assert_has_learned(self, family):
        paper = self.folder / "paper.txt"
        paper.write_text("The mass of the copper wire was 25 g.")
        bundle = self.folder / f"{family}-bundle"
        result = tiny.measeval("extract", paper, "--task", "measurements", "--model", bundle)
        found = [
            (each["text"], each["entity"]["text"], each["property"]["text"])
            for each in json.loads(result.stdout)["measurements"]
        ]
        self.assertEqual(found, [("25 g", "copper wire", "mass")])

    def test_a_bert_bundle_predicts_what_it_learned(self):
        self.assert_has_learned("bert")

    def test_a_roberta_student_learns_beside_a_bert_teacher(self):
        teacher, papers = self.folder / "bert-bundle", self.folder / "corpus" / "text"
        self.train("roberta", "--teacher", teacher, "--unlabelled", papers, "--set", "seed=2")
        self.assert_has_learned("roberta")

    def test_a_new_threshold_needs_no_new_training(self):
        result = self.train("bert", "--set", "entityThreshold=0.05")
        manifest = json.loads((self.folder / "bert-bundle" / "manifest.json").read_text())
        self.assertIn("Resuming after step 90.", result.stderr)
        self.assertEqual(manifest["settings"]["entityThreshold"], 0.05)

    def test_a_bundle_names_the_data_of_the_run_that_it_started_from(self):
        other, bundle = self.folder / "other", self.folder / "continued"
        tiny.write_corpus(other)
        tiny.measeval(
            *("train", "--task", "measurements", "--corpus", other, "--output", bundle),
            *("--encoder", self.folder / "bert", "--set", "epochs=1"),
            *("--start-from", self.folder / "bert-bundle.work"),
        )
        data = json.loads((bundle / "manifest.json").read_text())["trainingData"]
        self.assertEqual(
            [Path(each).name for each in data],
            ["other", "weights of the run bert-bundle.work", "corpus"],
        )

    def test_a_resumed_run_ends_with_the_weights_of_an_unbroken_one(self):
        given = Job.read(self.folder / "bert-bundle.work")
        instances = given.instances()

        def run(name, stop_after=None):
            settings = given.settings | {"epochs": 2}
            job = dataclasses.replace(given, folder=self.folder / name, settings=settings)
            job.folder.mkdir(exist_ok=True)
            torch.manual_seed(0)
            model = Model(job)
            stop = stop_after and [None] * stop_after + [KeyboardInterrupt]
            with (
                mock.patch.object(loop, "CHECKPOINT_SECONDS", -1),
                mock.patch.object(loop._Progress, "add", side_effect=stop) as steps,
            ):
                loop.train(model, instances, job)
            return model.state_dict(), steps.call_count

        unbroken, all_steps = run("unbroken")
        with self.assertRaises(KeyboardInterrupt):
            run("broken", stop_after=2)
        resumed, steps_left = run("broken")
        self.assertEqual(steps_left, all_steps - 2)
        torch.testing.assert_close(resumed, unbroken, rtol=0, atol=0)

    def test_the_encoder_computes_what_transformers_does(self):
        ids, lengths = torch.tensor([[5, 9, 7, 8], [6, 7, 0, 0]]), torch.tensor([4, 2])
        for family in ("bert", "roberta"):
            with self.subTest(family), torch.no_grad():
                encoder = Encoder(str(self.folder / family), []).eval()
                found = encoder.run(encoder.embed(ids, []), lengths)[1, :2]
                original = AutoModel.from_pretrained(self.folder / family)
                wanted = original(ids[1:, :2]).last_hidden_state[0]
                torch.testing.assert_close(found, wanted, rtol=0, atol=0.03)
