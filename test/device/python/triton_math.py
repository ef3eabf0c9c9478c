# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Triton with the libdevice of TRITON_LIBDEVICE_PATH, against its own copy of NVIDIA's."""

import itertools
import math
from functools import partial
from pathlib import Path

import harness
import torch
import triton
import triton.language as tl
from triton.language.extra.cuda import libdevice

NVIDIA = {"libdevice": str(Path(triton.__file__).parent / "backends/nvidia/lib/libdevice.10.bc")}

UNARY = """
abs acos acosh asin asinh atan atanh cbrt ceil cos cosh cospi erf erfc erfcinv erfcx erfinv exp
exp10 exp2 expm1 floor ilogb lgamma log log10 log1p log2 normcdf rint round rsqrt sin sinh sinpi
sqrt tan tanh tgamma trunc cyl_bessel_i0 cyl_bessel_i1
"""
BINARY = ["atan2", "copysign", "fdim", "fmod", "hypot", "nextafter", "pow", "remainder", "rhypot"]
TINY = [0.0, 1e-40, -1e-40, 1.1e-38, 1.4e-45, 1.0, -1.0, 0.5, 3.0, math.inf]


@triton.jit
def apply(xs, ys, results, function: tl.constexpr, is_binary: tl.constexpr):
    places = tl.arange(0, 512)
    x = tl.load(xs + places)
    if is_binary:
        tl.store(results + places, function(x, tl.load(ys + places)))
    else:
        tl.store(results + places, function(x))


def compare(name: str, dtype: torch.dtype) -> None:
    torch.manual_seed(1)
    arguments = torch.rand(2, 512, dtype=dtype) * torch.tensor([0.9, 4] * 256, dtype=dtype)
    pairs = torch.tensor(list(itertools.product(TINY, TINY)), dtype=dtype).T
    # NVIDIA's file gives a NaN for cbrt(1e-40), and 8e-20 for pow(1e-40, 0.5).
    if name == "pow":
        pairs = pairs[:, (pairs[0].abs() > 1e-37) | (pairs[0] == 0) | (pairs[1].abs() < 1e-37)]
    if name != "cbrt":
        arguments[:, : pairs.shape[1]] = pairs
    x, y = arguments.cuda()
    ours, theirs = torch.empty_like(x), torch.empty_like(x)
    apply[(1,)](x, y, ours, getattr(libdevice, name), name in BINARY)
    apply[(1,)](x, y, theirs, getattr(libdevice, name), name in BINARY, extern_libs=NVIDIA)
    tolerance = 64 * torch.finfo(dtype).eps
    torch.testing.assert_close(ours, theirs, rtol=tolerance, atol=0, equal_nan=True)


checks = {name: partial(compare, name, torch.float32) for name in UNARY.split() + BINARY}
doubles = ["erf", "exp", "log", "pow", "sin", "sqrt", "tanh"]
harness.run(checks | {f"{name} f64": partial(compare, name, torch.float64) for name in doubles})
