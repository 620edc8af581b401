"""Training, bank synthesis, measurements and benchmarks. Not shipped."""

import tutor  # noqa: F401  (it turns off ONNX Runtime's telemetry before anything loads it)
