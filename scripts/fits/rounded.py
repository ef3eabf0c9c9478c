# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The tables, constants and polynomials of the correctly rounded functions."""

import math
from collections.abc import Iterable

from fitting import DOUBLE, SINGLE, Real, mp, sample

# The logarithm's table has a row for each inverse j / 256 of a mantissa.
INVERSES = range(181, 363)
LOG_REACH = 0.00277
ERF_SLOPE = 2 / mp.sqrt(mp.pi)


def table(kind: str, name: str, comment: str, rows: Iterable[str]) -> None:
    print(f"\n// {comment}\nstatic __CUPOLA_MATH const {kind} *__{name}() {{")
    print(f"__CUPOLA_MATH_TABLE {kind} __table[] = {{{', '.join(rows)}}};\nreturn __table; }}")


def long_table(name: str, comment: str, values: Iterable[Real]) -> None:
    table("__digits", name, comment, map(DOUBLE.two_parts, values))


def node(value: Real, slope: Real) -> str:
    return f"{{{SINGLE.two_parts(value)}, {SINGLE.two_parts(slope)}}}"


def floats(*values: Real) -> str:
    return ", ".join(SINGLE.literal(SINGLE.round(value)) for value in values)


def power_of_two(t: Real) -> str:
    head = SINGLE.round(2**t)
    return f"{{{floats(head, mp.log(2**t / head))}}}"


def opposite_powers(t: Real) -> str:
    # Rounded so that the angle is positive, and does not cancel the rest of a tail.
    up, down = mp.floor(2 ** (23 + t)) / 2**24, mp.ceil(2 ** (24 - t)) / 2**25
    angle = t * mp.ln2 - mp.log(up / down) / 2
    return f"{{{floats(up, down, angle, 1 / mp.sqrt(4 * up * down) - 1)}}}"


def tangent(x: Real) -> Real:
    """Return tan(pi x). At the pole, a power of two so large that it serves for infinity."""
    return mp.mpf(2) ** 60 if x == 0.5 else mp.sinpi(x) / mp.cospi(x)


def near_circle(j: int) -> tuple[Real, Real]:
    """Return the floats nearest to the unit circle, at or just before 1 - cos + sin = j / 64."""
    angle = mp.pi / 4 + mp.asin((mp.mpf(j) / 64 - 1) / mp.sqrt(2))
    # In units of 2^-24 for the cosine, and of its own last place for the sine.
    cosines = range(int(mp.ldexp(mp.cos(angle), 24)), int(mp.ldexp(mp.cos(angle - 2**-10), 24)))
    shift = -mp.frexp(mp.sin(angle))[1]

    def candidate(cosine: int) -> tuple[int, int, int]:
        square = (2**48 - cosine**2) << 2 * shift
        sine = (math.isqrt(4 * square) + 1) // 2
        return abs(square - sine**2), cosine, sine

    miss, cosine, sine = min(map(candidate, cosines))
    assert miss < 2 ** (12 + 2 * shift)
    return mp.ldexp(cosine, -24), mp.ldexp(sine, -24 - shift)


def directions() -> list[str]:
    octant = [(mp.mpf(1), mp.mpf(0)), *map(near_circle, range(1, 65))]
    quadrant = octant + [(y, x) for x, y in octant[-2::-1]]
    half = quadrant + [(-x, y) for x, y in quadrant[-2::-1]]
    return [f"{{{floats(x, y)}, {SINGLE.two_parts(mp.atan2(y, x))}}}" for x, y in half]


def arctangent(i: int) -> Real:
    axis = (i + 64) // 128
    return axis * mp.pi / 2 + mp.atan(mp.mpf(i - 128 * axis) / 64)


def erfcx(x: Real) -> Real:
    return mp.erfc(x) * mp.exp(x * x)


def log_rest(r: Real) -> tuple[Real, Real, Real]:
    return r, (mp.log1p(r) - r + r**2 / 2) / r**3, 3


def fit_odd(name: str, reach: float) -> None:
    function = getattr(mp, name)

    def rest(h: Real) -> tuple[Real, Real, Real]:
        value = (function(h) - h) / h**3
        return h * h, value, 1 / abs(value)

    comment = f"{name}(h) = h + h^3 P(h^2), |h| <= {reach}, relative to P"
    SINGLE.fit(f"{name}_rest", comment, rest, sample(0, reach), 1)


def steps_of(divisor: int, count: int) -> list[Real]:
    return [mp.mpf(j) / divisor for j in range(count)]


def emit_quick() -> None:
    for name, value in CONSTANTS.items():
        print(f"__CUPOLA_MATH __pair __{name}() {{ return {SINGLE.two_parts(value)}; }}")
    short = mp.nint(mp.ldexp(mp.log10(2), 26)) / 2**26
    print("\n// log10(2) to 25 bits, and ln 10 times the rest.")
    print(f"__CUPOLA_MATH __pair __log10_2() {{ return {SINGLE.two_parts(short)}; }}")
    print(f"constexpr float __log10_2_shortfall = {floats(mp.ln2 - short * mp.ln10)};")
    print(f"\nconstexpr float __least_mantissa = {floats(mp.sqrt(0.5))};")
    print(f"constexpr __uint32 __least_inverse = {INVERSES[0]};")

    comment = f"ln(1 + r) = r - r^2 / 2 + r^3 P(r), |r| <= {LOG_REACH}, relative to P"
    SINGLE.fit("log_rest", comment, log_rest, sample(-LOG_REACH, LOG_REACH), 2)
    fit_odd("tan", 0.013)
    fit_odd("tanh", 1 / 64)
    fit_odd("asin", 0.009)

    comment = "2^(j / 256), as a float and the logarithm of the factor that it lacks."
    table("__pair", "powers_of_two", comment, map(power_of_two, steps_of(256, 256)))
    rows = (opposite_powers(t) for t in steps_of(128, 128))
    table("__half_powers", "opposite_powers", "For t = j ln(2) / 128.", rows)
    rows = (SINGLE.two_parts(mp.log(mp.mpf(256) / j)) for j in INVERSES)
    table("__pair", "logarithms", "-ln((least_inverse + j) / 256).", rows)
    rows = (SINGLE.two_parts(tangent(x)) for x in steps_of(128, 128))
    table("__pair", "tangents", "tan(j pi / 128), with 2^60 for infinity.", rows)
    rows = (SINGLE.two_parts(mp.tanh(x)) for x in steps_of(32, 305))
    table("__pair", "hyperbolic_tangents", "tanh(j / 32).", rows)
    comment = "Where 2 - x - (1 - y) sign(x) is near j / 64, on the side of the nearer axis."
    table("__direction", "directions", comment, directions())
    rows = (node(mp.sinpi(x), mp.cospi(x)) for x in steps_of(128, 256))
    table("__node", "sines", "sin(j pi / 128).", rows)
    rows = (SINGLE.two_parts(arctangent(i)) for i in range(257))
    table("__pair", "arctangents", "Row 128 n + j is n pi / 2 + atan(j / 64), |j| <= 64.", rows)
    rows = (node(mp.erf(x), ERF_SLOPE * mp.exp(-x * x)) for x in steps_of(64, 256))
    table("__node", "error_function", "erf(j / 64).", rows)
    rows = (node(erfcx(x), 2 * x * erfcx(x) - ERF_SLOPE) for x in steps_of(32, 233))
    table("__node", "scaled_complements", "e^(x^2) erfc(x) at x = j / 32.", rows)


def emit_careful() -> None:
    head = mp.nint(mp.ldexp(mp.ln2, 20)) / 2**20
    print(f"\nconstexpr double __short_ln2 = {DOUBLE.literal(head)};")
    for name, value in (CONSTANTS | {"ln2_rest": mp.ln2 - head, "erf_slope": ERF_SLOPE}).items():
        print(f"__CUPOLA_MATH __digits __long_{name}() {{ return {DOUBLE.two_parts(value)}; }}")
    long_table("inverse_factorials", "1 / n!.", (1 / mp.factorial(n) for n in range(28)))
    long_table("inverse_odd_numbers", "1 / (2 n + 1).", (1 / mp.mpf(n) for n in range(1, 40, 2)))
    terms = (ERF_SLOPE / mp.factorial(n) / (2 * n + 1) for n in range(20))
    long_table("erf_series", "erf(x) / x, in powers of -x^2.", terms)
    long_table("long_arctangents", "atan(j / 4).", map(mp.atan, steps_of(4, 5)))
    long_table(
        "long_scaled_complements", "e^(x^2) erfc(x), x = j / 8.", map(erfcx, steps_of(8, 82))
    )
    with mp.workprec(400):
        digits = int(mp.ldexp(2 / mp.pi, 256))
    words = (f"{digits >> shift & 0xFFFFFFFF:#x}U" for shift in range(256, -1, -32))
    table("__uint32", "two_over_pi_words", "2 / pi in base 2^32, from its integer part on.", words)


CONSTANTS = {
    "pi": +mp.pi,
    "ln2": +mp.ln2,
    "ln10": +mp.ln10,
    "log2_e": 1 / mp.ln2,
    "log10_e": 1 / mp.ln10,
}

print("namespace __rounded {\n")
emit_quick()
emit_careful()
print("\n} // namespace __rounded")
