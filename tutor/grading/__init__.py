"""A take in, a result out: one take, a batch, or live."""
