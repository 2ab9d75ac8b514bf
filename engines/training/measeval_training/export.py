"""Writes a trained model as ONNX graphs, in fp32 and in int8."""

import logging
import warnings
from pathlib import Path

import onnx
import onnxruntime
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic

from measeval_training.job import TrainingError
from measeval_training.task import Graph

TOLERANCE = 1e-3


def export(graph: Graph, folder: Path) -> None:
    """Writes `fp32/<file>` and `int8/<file>`, and checks that the first computes as PyTorch."""
    full, small = folder / "fp32" / graph.file, folder / "int8" / graph.file
    full.parent.mkdir(exist_ok=True)
    small.parent.mkdir(exist_ok=True)
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        torch.onnx.export(
            graph.module.eval(),
            tuple(graph.inputs.values()),
            full,
            input_names=list(graph.inputs),
            output_names=graph.outputs,
            dynamic_axes={name: dict(enumerate(axes)) for name, axes in graph.axes.items()},
            opset_version=17,
            custom_opsets={"com.microsoft": 1},
            dynamo=False,
        )
    _check(graph, full)
    _quantise(full, small)


def _check(graph: Graph, file: Path) -> None:
    onnxruntime.disable_telemetry_events()
    session = onnxruntime.InferenceSession(file, providers=["CPUExecutionProvider"])
    actual = session.run(None, {name: value.numpy() for name, value in graph.inputs.items()})
    with torch.no_grad():
        expected = graph.module(*graph.inputs.values())
    outputs = expected if isinstance(expected, tuple) else (expected,)
    for name, wanted, found in zip(graph.outputs, outputs, actual, strict=True):
        if not torch.allclose(wanted, torch.from_numpy(found), rtol=TOLERANCE, atol=TOLERANCE):
            raise TrainingError(
                f"The output {name} of {file} differs from PyTorch's. If the loss was nan, lower "
                "learningRate. Otherwise this encoder has a variation that the export lacks."
            )


def _quantise(full: Path, small: Path) -> None:
    model = onnx.load(full)
    # The quantiser logs advice to pre-process graphs for the fusion that these already have.
    logging.disable(logging.WARNING)
    quantize_dynamic(
        model,
        small,
        op_types_to_quantize=["MatMul", "Attention"],
        nodes_to_exclude=[node.name for node in model.graph.node if "head" in node.name],
        weight_type=QuantType.QInt8,
        per_channel=True,
        # Full 8-bit weights overflow the 16-bit sums of CPUs without VNNI.
        reduce_range=True,
        extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
    )
