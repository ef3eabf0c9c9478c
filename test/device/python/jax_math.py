# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""JAX with the libdevice of CUDA_ROOT, against NumPy."""

import os
import tempfile
from functools import partial
from pathlib import Path

import harness
import numpy

dump = tempfile.TemporaryDirectory()
os.environ["XLA_FLAGS"] = os.environ.get("XLA_FLAGS", "") + f" --xla_dump_to={dump.name}"
import jax  # noqa: E402 (it reads the variable)

jax.config.update("jax_enable_x64", True)


def formulas(m, x):
    return m.stack([m.sin(x * 1e6), m.log1p(x), m.exp(x), x**x, m.arctan2(x, 1 - x), m.cbrt(x)])


def compare(dtype: str, tolerance: float) -> None:
    x = numpy.linspace(0.01, 0.99, 256, dtype=dtype)
    ours = jax.jit(partial(formulas, jax.numpy))(x)
    assert ours.device.platform == "gpu"
    numpy.testing.assert_allclose(ours, formulas(numpy, x), rtol=tolerance, atol=tolerance)


def is_in_use() -> None:
    """The sine of a large angle is a function of its own, which keeps its name in the PTX."""
    assert any("__cupola" in file.read_text() for file in Path(dump.name).glob("*.ptx"))


harness.run(
    {
        "float": partial(compare, "f4", 1e-5),
        "double": partial(compare, "f8", 1e-13),
        "libdevice": is_in_use,
    }
)
