"""A take in, a result out; progress, review and classes."""
