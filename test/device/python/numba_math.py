# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Numba with the libdevice of CUDA_HOME, against Python's own math."""

import math
import os
from functools import partial
from pathlib import Path

import harness
import numpy
from numba import cuda
from numba.cuda.cudadrv.libs import get_libdevice

# Numba still asks for this name, which NumPy 2.5 dropped.
numpy.row_stack = numpy.vstack


def is_in_use() -> None:
    assert Path(get_libdevice()).is_relative_to(os.environ["CUDA_HOME"]), get_libdevice()


def formulas(x, out):
    out[0] = math.exp(x) + math.log(x) * math.sin(x * 1000) + math.sqrt(x)
    out[1] = math.erf(x) + math.lgamma(x) + math.atan2(x, x + x * x) + math.tanh(x)
    out[2] = math.pow(x, x) + math.hypot(x, x) + math.acos(x) + math.floor(x + x)
    out[3] = math.frexp(x)[0] + math.modf(x + x)[0] + math.ldexp(x, 3) + math.gamma(x)


def compare(dtype: str, tolerance: float, fastmath: bool = False) -> None:
    on_device = cuda.jit(device=True, fastmath=fastmath)(formulas)

    @cuda.jit(fastmath=fastmath)
    def kernel(xs, outs):
        on_device(xs[cuda.grid(1)], outs[cuda.grid(1)])

    xs, expected = numpy.linspace(0.01, 0.99, 256, dtype=dtype), numpy.empty((256, 4))
    outs = cuda.device_array((256, 4), dtype)
    kernel[1, 256](cuda.to_device(xs), outs)
    for x, out in zip(xs, expected, strict=True):
        formulas(float(x), out)
    numpy.testing.assert_allclose(outs.copy_to_host(), expected, rtol=tolerance, atol=tolerance)


harness.run(
    {
        "libdevice": is_in_use,
        "float": partial(compare, "f4", 1e-5),
        "double": partial(compare, "f8", 1e-13),
        "fastmath": partial(compare, "f4", 1e-3, fastmath=True),
    }
)
