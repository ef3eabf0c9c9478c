# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The error function and its complements. Errors are relative to the whole function."""

from fitting import DOUBLE, FORMATS, IMMEDIATE_BITS, SINGLE, Format, Real, mp, rounded, sample


def erf_near(x: Real) -> tuple[Real, Real, Real]:
    return x * x, mp.erf(x) / x - 1, x / mp.erf(x)


def erf_far(x: Real) -> tuple[Real, Real, Real]:
    # The hardware's exponential errs in proportion to erfc, and the fit must leave room for that.
    room = 1 - 4.5 * mp.erfc(x)
    return x - 1, mp.log(8 * mp.erfc(x), 2), mp.ln2 * mp.erfc(x) / room


def emit_erf_exponent() -> None:
    print()
    DOUBLE.constant("nearest_ln2_deficit", rounded(mp.ln2 - DOUBLE.round(mp.ln2), IMMEDIATE_BITS))
    at_zero = DOUBLE.constant("erf_at_zero", 2 / mp.sqrt(mp.pi) - 1)

    def target(x: Real) -> tuple[Real, Real, Real]:
        z = -mp.log(mp.erfc(x))
        return x, (z / x - 1 - at_zero) / x - 0.75, x * x * mp.erfc(x) / mp.erf(x)

    comment = "erf x = 1 - e^-(x + x (at_zero + x (3/4 + N(x) / D(x)))) on [0, 6]"
    DOUBLE.fit("erf_exponent", comment, target, sample(0, 6, -3), 7, 7)

    def series(r: Real) -> tuple[Real, Real, Real]:
        # A negative r comes only with a result above 1/4.
        return r, (mp.expm1(-r) + r) / r**2, r if r > 0 else r * r

    comment = "1 - e^-r = r - r^2 P(r), |r| <= 0.347"
    DOUBLE.fit("erf_series", comment, series, sample(-0.347, 0.347), 9)


def erfcx(x: Real) -> Real:
    return mp.erfc(x) * mp.exp(x * x)


def emit_complement(
    out: Format, name: str, stretch: Real, at_zero: Real, high: float, degree: int
) -> None:
    """Fit at_zero / erfcx(stretch x) = at_zero + x (slope + N(x) / D(x)).

    Up to a finite `high` it divides e^-(stretch x)^2, for which a float rounds log2(e).
    """
    print()
    drift = 1 / mp.ln2 - SINGLE.round(1 / mp.ln2) if out is SINGLE and high < 100 else 0
    slope = out.constant(f"{name}_slope", at_zero * stretch * mp.sqrt(mp.pi))

    def target(x: Real) -> tuple[Real, Real, Real]:
        whole = at_zero / erfcx(stretch * x) * 2 ** (drift * (stretch * x) ** 2)
        # Far out the rounding of the slope shows, and nothing can be done about it.
        aim = slope if high < 100 else at_zero * stretch * mp.sqrt(mp.pi)
        return x, (whole - at_zero) / x - aim, x / whole

    comment = f"The rest of the slope for {name}, on [0, {high:g}]"
    out.fit(f"{name}_quotient", comment, target, sample(0, high, -3), degree - 1, degree)


SINGLE.fit("erf_near", "erf x = x + x P(x^2) on [0, 1]", erf_near, sample(0, 1), 6)
SINGLE.fit("erf_far", "erf x = 1 - 2^P(x - 1) / 8 on [1, 4]", erf_far, sample(1, 4), 5)
emit_erf_exponent()
print("\n// The tail of ln 2 over its head.")
SINGLE.constant("ln2_deficit", mp.ln2 / rounded(+mp.ln2, 15) - 1)
for each in FORMATS:
    emit_complement(each, "erfc", 1, 2**60, each.pick(10.25, 27.5), each.pick(4, 10))
    emit_complement(each, "normcdf", mp.sqrt(0.5), 2**61, each.pick(14.5, 39), each.pick(4, 10))
    emit_complement(each, "erfcx", 1, 0.125, 1e6, each.pick(5, 10))
