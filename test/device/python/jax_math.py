# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""JAX with the libdevice of CUDA_ROOT, against NumPy."""

import os
import subprocess
import sys
from functools import partial

import harness
import jax
import numpy

jax.config.update("jax_enable_x64", True)


def formulas(m, x):
    return m.stack([m.sin(x * 1e6), m.log1p(x), m.exp(x), x**x, m.arctan2(x, 1 - x), m.cbrt(x)])


def evaluate(dtype: str):
    x = numpy.linspace(0.01, 0.99, 256, dtype=dtype)
    results = jax.jit(partial(formulas, jax.numpy))(x)
    assert results.device.platform == "gpu"
    return x, numpy.asarray(results)


def compare(dtype: str, tolerance: float) -> None:
    x, ours = evaluate(dtype)
    numpy.testing.assert_allclose(ours, formulas(numpy, x), rtol=tolerance, atol=tolerance)


def is_in_use() -> None:
    """Without the variable JAX takes NVIDIA's file, which rounds some results the other way."""
    without = {name: value for name, value in os.environ.items() if name != "CUDA_ROOT"}
    theirs = subprocess.check_output([sys.executable, __file__, "--print"], env=without)
    assert theirs.split()[-1].decode() != evaluate("f8")[1].tobytes().hex()


if sys.argv[1:] == ["--print"]:
    print(evaluate("f8")[1].tobytes().hex())
    sys.exit()

harness.run(
    {
        "float": partial(compare, "f4", 1e-5),
        "double": partial(compare, "f8", 1e-13),
        "libdevice": is_in_use,
    }
)
