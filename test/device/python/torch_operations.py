# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The operations that PyTorch compiles at run time, against its own results on the CPU."""

from collections.abc import Callable
from functools import partial

import harness
import torch

torch.manual_seed(1)
DATA = {
    "f": torch.rand(1000) * 0.98 + 0.01,
    "d": torch.rand(1000, dtype=torch.float64) * 0.98 + 0.01,
    "h": (torch.rand(1000) + 0.5).half(),
    "b": (torch.rand(1000) + 0.5).bfloat16(),
    "n": torch.randint(1, 50, (1000,)),
    "c": torch.randn(1000, dtype=torch.complex64),
    "z": torch.randn(1000, dtype=torch.complex128),
}

# `t` is torch, and `s` is torch.special.
EXPRESSIONS = """
s.i0(f); s.i0e(d); s.i1(f); s.i1e(d); s.erfcx(f); s.ndtri(d); s.log_ndtr(f); s.entr(h); s.sinc(b)
s.zeta(d + 2, d); s.digamma(f); s.polygamma(2, d); t.lgamma(h); t.erfinv(f); t.exp2(d); s.airy_ai(d)
s.bessel_j0(f); s.bessel_y1(d); s.modified_bessel_k0(f); s.spherical_bessel_j0(d); s.i0(n % 5)
s.chebyshev_polynomial_t(d, n); s.hermite_polynomial_h(d, 4); s.legendre_polynomial_p(f[::2], 3)
t.gcd(n, n + 6); t.lcm(n.int(), n.int() + 4); t.exp(c); t.log(z); t.sqrt(c); t.sin(z); t.tanh(c)
t.acos(z); t.abs(c); t.sigmoid(z); t.rsqrt(c); t.sgn(z); t.prod(t.sgn(z[:20])); t.addcmul(c, c, c)
t.lerp(z, z * 2, 0.3); t.logical_and(c, c); t.angle(z)
"""


def compare(expression: str) -> None:
    ours, expected = (
        eval(
            expression,
            {name: value.to(device) for name, value in DATA.items()}
            | {"t": torch, "s": torch.special},
        )
        for device in ("cuda", "cpu")
    )
    tolerance = {2: 1e-2, 4: 1e-4}.get(expected.real.element_size(), 1e-7)
    torch.testing.assert_close(ours.cpu(), expected, rtol=tolerance, atol=tolerance)


def jiterator() -> None:
    source = "template <typename T> T mix(T x, T y, T alpha) { return ::sin(x) + alpha * y; }"
    f = DATA["f"].cuda()
    torch.testing.assert_close(
        torch.cuda.jiterator._create_jit_fn(source, alpha=1.0)(f, f, alpha=3), f.sin() + 3 * f
    )


def compile_kernel() -> None:
    source = """#include <cuda_fp16.h>
    extern "C" __global__ void twice(__half *a) {
      a[threadIdx.x] = __hadd(a[threadIdx.x], a[threadIdx.x]);
    }"""
    h = DATA["h"].cuda()
    torch.cuda._compile_kernel(source, "twice")(grid=(1, 1, 1), block=(1000, 1, 1), args=[h])
    torch.testing.assert_close(h.cpu(), DATA["h"] * 2)


checks: dict[str, Callable[[], None]] = {
    text.strip(): partial(compare, text.strip())
    for text in EXPRESSIONS.strip().replace("\n", ";").split(";")
}
harness.run(checks | {"jiterator": jiterator, "compile_kernel": compile_kernel})
