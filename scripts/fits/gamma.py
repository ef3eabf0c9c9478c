# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The gamma function and its logarithm. Errors are relative to the whole function."""

from fitting import FORMATS, Format, Real, mp, sample


def stirling_rest(x: Real) -> Real:
    return mp.loggamma(x) - (x - 0.5) * (mp.log(x) - 1)


def lgamma_near(y: Real) -> tuple[Real, Real, Real]:
    ratio = mp.loggamma(1 + y) / (y * (y - 1))
    return y, ratio - 0.375, 1 / ratio


def emit(out: Format) -> None:
    print("\n// Stirling's formula is ln gamma(x) = (x - 1/2) (ln x - 1) + constant + rest.")
    constant = out.constant("stirling_constant", stirling_rest(mp.mpf(10) ** 20))
    print("\n// The same to a few bits, so that its sum with a multiple of ln 2 is exact.")
    short = out.constant("stirling_short_constant", mp.nint(constant * 2**15) / 2**15)
    high = out.pick(48, 190)
    out.fit(
        "tgamma_rest",
        f"The rest on [1, {high}]",
        lambda x: (x, stirling_rest(x) - short, 1),
        sample(1, high, -1),
        *out.pick((3, 3), (8, 8)),
    )
    out.fit(
        "lgamma_rest",
        "The rest as P(x^-2) / x, from 4 on",
        lambda x: (x**-2, (stirling_rest(x) - constant) * x, 1 / (x * mp.loggamma(x))),
        sample(4, 1000, 0),
        out.pick(1, 7),
    )
    low, text = out.pick((-0.5, "-1/2"), (-0.25, "-1/4"))
    comment = f"ln gamma(1 + y) = y (y - 1) (3/8 + N(y) / D(y)) on [{text}, 3]"
    out.fit("lgamma_near", comment, lgamma_near, sample(low, 3, -2), *out.pick((4, 4), (9, 9)))

    terms, error = mp.chebyfit(lambda y: mp.rgamma(1 + y), (-0.5, 0.5), out.pick(14, 26), True)
    print("\n// 1 / gamma(1 + y) on [-1/2, 1/2], highest power first:", end=" ")
    print(f"error 2^{float(mp.log(error, 2)):.1f} before rounding.")
    out.split_table("reciprocal_gamma_series", terms)


for each in FORMATS:
    emit(each)
