# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""CuPy's operations, each of which compiles kernels at run time, against NumPy and SciPy."""

import importlib
from collections.abc import Callable
from functools import partial
from typing import Any

import cupy
import harness
import numpy

random = numpy.random.default_rng(1)
DATA = {
    "f": random.uniform(-2, 2, 1000).astype("f4"),
    "g": random.uniform(0.1, 3, 1000).astype("f4"),
    "d": random.uniform(-2, 2, 1000),
    "p": random.uniform(0.01, 0.99, 1000),
    "h": random.uniform(0.1, 2, 1000).astype("f2"),
    "i": random.integers(-100, 100, 1000).astype("i4"),
    "n": random.integers(1, 20, 1000),
    "u": random.integers(0, 256, 1000).astype("u1"),
    "c": (random.normal(size=1000) + 1j * random.normal(size=1000)).astype("c8"),
    "z": random.normal(size=1000) + 1j * random.normal(size=1000),
    "m": random.normal(size=(32, 48)).astype("f4"),
    "t": random.normal(size=(6, 8, 10)),
}

# Each is evaluated twice: `x` is numpy or cupy, and `s` imports a part of scipy or cupyx.scipy.
EXPRESSIONS = """
f + g; f * d - i; i // n; i % n; u << 2; i ^ n; -i; f > g; x.where(f > 0, f, d); x.clip(f, -1, 1)
x.exp(f); x.log(g); x.sin(d); x.tan(f); x.arctan2(f, g); x.power(g, f); x.power(n, 3); x.sqrt(g)
x.cbrt(d); x.tanh(f); x.arcsinh(d); x.expm1(d); x.log1p(g); x.hypot(f, g); x.logaddexp(d, p)
x.rint(f); x.floor(d); x.fmod(f, g); x.remainder(d, p); x.sign(f); x.signbit(d); x.copysign(g, f)
x.frexp(f)[1]; x.ldexp(f, i // 10); x.modf(d)[0]; x.nextafter(f, g); x.isfinite(f); x.gcd(i, n)
x.maximum(f, g); x.around(d, 2); x.sinc(d); x.nan_to_num(f); x.isclose(f, g); x.i0(d)
f.astype('i2')
f.sum(); d.mean(); m.sum(axis=0); m.max(axis=1); t.argmin(axis=1); t.var(axis=(0, 2)); m.std()
(i > 0).any(); (m > -9).all(axis=0); x.count_nonzero(u); x.nansum(d); x.nanmax(m, axis=0)
t.prod(axis=2); x.ptp(m, axis=0); x.linalg.norm(m, axis=1); x.median(d); x.percentile(d, 30)
x.cumsum(i); x.cumsum(m, axis=1); x.cumprod(t, axis=0); x.nancumsum(d); x.diff(f)
x.nonzero(i > 50)[0]
c * c + c; z / (z + 3); x.abs(c); x.exp(z); x.sqrt(c); x.log(z); x.sin(c); x.angle(z); x.conj(c)
z**2.5; x.tanh(z); x.arccos(z); c.sum(); x.cumsum(z); z.astype('c8')
h + h; h * f; x.exp(h); x.sqrt(h); h.max(); h.astype('i4'); d.astype('f2'); h > 1; x.floor(h)
f[n]; f[f > 0]; m.T.copy(); x.concatenate([f, g, f]); x.roll(m, 3, 1); x.tril(m)
x.pad(m, 2, 'reflect')
x.arange(100); x.linspace(0, 1, 50); x.eye(5); x.searchsorted(x.arange(20), n); x.bincount(n)
x.histogram(d, 10)[0]; x.unique(n); x.packbits(u > 99); x.interp(d, x.arange(-3.0, 3), p[:6])
x.partition(f, 10)[10]; x.isin(i, n); n.reshape(20, 50) @ n.reshape(50, 20); x.take(m, n, axis=1)
x.polyval(p[:4], d); x.convolve(d, p[:9]); x.digitize(d, x.arange(-2.0, 2))
x.cross(t[..., :3], t[..., 3:6])
s('special').erf(d); s('special').erfinv(p); s('special').gamma(g); s('special').gammaln(p)
s('special').digamma(p); s('special').j0(d); s('special').y1(p); s('special').i1e(d)
s('special').ndtr(f)
s('special').expit(f); s('special').betainc(p + 1, p + 2, p); s('special').gammainc(p + 1, p)
s('special').zeta(p + 2, p); s('special').exp1(p); s('special').lambertw(z); s('special').ellipk(p)
s('special').xlogy(d, p); s('special').logsumexp(t, axis=1); s('special').k0(p)
s('special').binom(p + 5, p)
s('ndimage').gaussian_filter(m, 1.5); s('ndimage').median_filter(m, 3); s('ndimage').sobel(t)
s('ndimage').zoom(m, 1.5); s('ndimage').binary_erosion(m > -1); s('ndimage').label(m > 1)[0] > 0
s('ndimage').maximum_filter(m, 5); s('ndimage').distance_transform_edt(m > -1)
s('signal').convolve2d(m, m[:3, :3]); s('signal').lfilter(p[:3], x.asarray([1, 0.5]), d)
s('signal').upfirdn(p[:5], d, 2, 3); s('signal').find_peaks(d)[0]
s('interpolate').PchipInterpolator(x.arange(10.0), d[:10])(p * 9); s('stats').zscore(d)
s('sparse').csr_matrix(m * (m > 1)).multiply(m).toarray(); s('linalg').toeplitz(d[:9])
"""


def same(ours: Any, expected: Any) -> None:
    ours, expected = cupy.asnumpy(ours), numpy.asarray(expected)
    assert ours.shape == expected.shape, (ours.shape, expected.shape)
    if ours.dtype.kind in "biu":
        numpy.testing.assert_array_equal(ours, expected)
    else:
        tolerance = {"e": 2e-3, "f": 2e-5, "F": 2e-5}.get(ours.dtype.char, 1e-10)
        numpy.testing.assert_allclose(ours, expected, rtol=tolerance, atol=tolerance)


def evaluate(expression: str, module: Any, scipy: str) -> Any:
    names = {name: module.asarray(value) for name, value in DATA.items()}
    return eval(
        expression,
        names | {"x": module, "s": lambda part: importlib.import_module(f"{scipy}.{part}")},
    )


def compare(expression: str) -> None:
    same(evaluate(expression, cupy, "cupyx.scipy"), evaluate(expression, numpy, "scipy"))


def launch(kernel: Any, data: Any) -> Any:
    values = cupy.asarray(data)
    kernel((1,), (len(data),), (values,))
    return values


def raw_kernel() -> None:
    source = """extern "C" __global__ void reverse(float *a) {
      __shared__ float copy[1000];
      copy[threadIdx.x] = a[threadIdx.x];
      __syncthreads();
      a[threadIdx.x] = copy[blockDim.x - 1 - threadIdx.x];
    }"""
    same(launch(cupy.RawKernel(source, "reverse"), DATA["f"]), DATA["f"][::-1])


def raw_module_templates() -> None:
    source = """#include <cupy/complex.cuh>
    namespace outer {
    template <class T, int N> __global__ void scale(T *a) { a[threadIdx.x] *= T(N); }
    }"""
    cases = {"outer::scale<float, 2>": ("f", 2), "outer::scale<complex<double>, 1 + 2>": ("z", 3)}
    module = cupy.RawModule(code=source, options=("-std=c++17",), name_expressions=list(cases))
    for name, (data, factor) in cases.items():
        same(launch(module.get_function(name), DATA[data]), DATA[data] * factor)


def raw_half() -> None:
    source = """#include <cuda_fp16.h>
    #include <cuda_bf16.h>
    extern "C" __global__ void twice(__half *a) {
      a[threadIdx.x] = __hmul(a[threadIdx.x], __float2half(__bfloat162float(__float2bfloat16(2))));
    }"""
    same(launch(cupy.RawKernel(source, "twice"), DATA["h"]), DATA["h"] * 2)


def raw_groups() -> None:
    source = """#include <cooperative_groups.h>
    #include <cooperative_groups/reduce.h>
    namespace cg = cooperative_groups;
    extern "C" __global__ void total(int *a) {
      auto tile = cg::tiled_partition<32>(cg::this_thread_block());
      a[threadIdx.x] = cg::reduce(tile, a[threadIdx.x], cg::plus<int>());
    }"""
    same(
        launch(cupy.RawKernel(source, "total"), DATA["i"][:32]),
        numpy.full(32, DATA["i"][:32].sum()),
    )


def raw_constant() -> None:
    source = """__constant__ float factor[1];
    extern "C" __global__ void scale(float *a) { a[threadIdx.x] *= factor[0]; }"""
    module = cupy.RawModule(code=source, options=("--use_fast_math", "-lineinfo"))
    cupy.ndarray(1, "f4", module.get_global("factor")).fill(4)
    same(launch(module.get_function("scale"), DATA["f"]), DATA["f"] * 4)


def user_kernels() -> None:
    f = cupy.asarray(DATA["f"])
    same(
        cupy.ElementwiseKernel("T a", "T b", "b = a * a + i", "square")(f),
        DATA["f"] ** 2 + numpy.arange(1000),
    )
    norm = cupy.ReductionKernel("T x", "T y", "x * x", "a + b", "y = sqrt(a)", "0", "length")
    same(norm(f), numpy.linalg.norm(DATA["f"]))


def fusion() -> None:
    fused = cupy.fuse(kernel_name="fused")(lambda a, b: cupy.sum(cupy.exp(a) * b))
    same(
        fused(cupy.asarray(DATA["d"]), cupy.asarray(DATA["p"])),
        (numpy.exp(DATA["d"]) * DATA["p"]).sum(),
    )


def vectorize() -> None:
    def bend(a: Any) -> Any:
        return a * a if a > 0 else -a

    same(cupy.vectorize(bend)(cupy.asarray(DATA["d"])), numpy.vectorize(bend)(DATA["d"]))


def random_numbers() -> None:
    assert abs(float(cupy.random.RandomState(1).gamma(3, size=100000).mean()) - 3) < 0.05


checks: dict[str, Callable[[], None]] = {
    text.strip(): partial(compare, text.strip())
    for text in EXPRESSIONS.strip().replace("\n", ";").split(";")
}
others = (
    raw_kernel,
    raw_module_templates,
    raw_half,
    raw_groups,
    raw_constant,
    user_kernels,
    fusion,
    vectorize,
)
harness.run(checks | {check.__name__: check for check in (*others, random_numbers)})
