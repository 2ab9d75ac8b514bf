"""Fine-tunes encoders on the instances that `measeval train` writes, and exports ONNX graphs."""

import os

# The libraries read these when they are first imported.
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
