"""Fitted arrays as the product reads them."""

import io

import numpy as np


def npz(**arrays: np.ndarray) -> bytes:
    file = io.BytesIO()
    np.savez(file, **arrays)
    return file.getvalue()
