"""Training, bank synthesis, measurements and benchmarks. Not shipped."""
