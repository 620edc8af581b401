"""Pitchline: a tutor for the melody of speech."""

import os

# ONNX Runtime reports usage to its makers unless this is set before it is first imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
