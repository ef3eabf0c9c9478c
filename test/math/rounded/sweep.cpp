// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Proves the rounded functions: math-rounded STEP [NAME...]
//
// With a STEP of 1 it takes all 2^32 arguments, or all the sample pairs, and otherwise one in STEP.
// It fails on a wrong result, on a quick estimate that is not within its own bound, and on a careful
// path that is less accurate than decide.h assumes. For each function it prints a line of
// figures, and then the arguments nearest to a tie, as the lines of hard-cases.txt after "case".
//
// The quick path gets every argument, and the careful ones each that it leaves undecided or that is
// within 2^-33 of a tie. Of the rest, outside the quick path's range, they get one in 32.
//
// The hardware's approximations are pushed to the ends of their documented error, up or down by a
// hash of the argument.

#define __CUPOLA_MATH_MODEL
#define __CUPOLA_MATH_AS_WRITTEN
#include "../../../math/rounded.h"
#include "truth.h"

#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <set>
#include <string>
#include <tuple>

namespace __cupola::__math::__model {
namespace {
float flushed(float x) { return std::fabs(x) < 0x1p-126f ? std::copysign(0.0f, x) : x; }

float off_by(int places, float x, float nearest) {
  const uint32_t word = rounded_test::bits(nearest);
  const bool up = rounded_test::bits(x) * 0x9e3779b9U >> 31 != 0;
  return std::isnormal(nearest) ? rounded_test::from_bits(word + (up ? places : -places))
                                : flushed(nearest);
}
} // namespace

__CUPOLA_MATH float __rcp(float x) { return off_by(1, x, 1 / flushed(x)); }
// Two places from the nearest float, where that is within a relative error of 2^-22.9.
__CUPOLA_MATH float __rsqrt(float x) {
  const double exact = 1 / std::sqrt(double{flushed(x)});
  const float far = off_by(2, x, exact);
  return std::fabs(far - exact) < 0x1.126p-23 * exact ? far : off_by(1, x, exact);
}
__CUPOLA_MATH float __ex2(float x) { return off_by(2, x, std::exp2(x)); }
__CUPOLA_MATH float __lg2(float x) {
  const float nearest = std::log2(x);
  return x > 0.5f && x < 2 ? nearest + (off_by(2, x, 1) - 1) : off_by(2, x, nearest);
}
} // namespace __cupola::__math::__model

namespace rounded_test {
namespace {

namespace ours = __cupola::__math::__rounded;

// Beyond this the quick path takes the result at a nearer argument, which is the same float.
template <class Function> constexpr float clamped_at = INFINITY;
template <> constexpr float clamped_at<ours::__erf> = 3.98f;
template <> constexpr float clamped_at<ours::__erfc> = 7.25f;
template <> constexpr float clamped_at<ours::__tanh> = 9.5f;

struct Range {
  double low, high;
};
const std::map<std::string, Range> everyday = {
#define APPROXIMATE(name, shape, low, high) {#name, {low, high}},
#define EXACT(...)
#include "../suite/functions.def"
};

enum class Pass { full, mirror, constant };

// Arguments and what the quick path makes of them, by columns, so that the loops are vectorised.
class Batch {
protected:
  static constexpr uint32_t batch = 512, undecided = 1, suspect = 2;

  // How far an estimate is from the near value, and how far it says that it may be.
  struct Miss {
    double error, allowed;
  };
  __attribute__((always_inline)) Miss miss(int i) const {
    const double error = near_[i] * unscale_[i] - head_[i] - tail_[i];
    return {unscale_[i] != 0 ? std::fabs(error) : 0, error < 0 ? below_[i] : above_[i]};
  }

  // Marks the few arguments that need a closer look.
  template <Pass pass> __attribute__((noinline)) bool sift() {
    const double used = used_;
    const int count = count_;
    uint32_t any = 0;
    uint64_t checksum = 0;
    for (int i = 0; i < count; ++i) {
      const uint32_t expected = result_bits(static_cast<float>(near_[i]));
      // Outside the quick path's range and away from ties, a careful path has ten bits to spare.
      const uint32_t if_unsure =
          unscale_[i] == 0 && index_[i] * 0x9e3779b9U >> 27 != 0 ? 0 : undecided;
      const uint32_t if_sure = result_[i] != expected ? suspect : 0;
      uint32_t doubts = doubts_[i] != 0 ? if_unsure : if_sure;
      // On a GPU, other arguments near a tie may take the slow path than do here.
      if (pass != Pass::constant)
        doubts |= is_clear(near_[i], 0x1p-33) ? 0 : suspect;
      if (pass == Pass::full)
        doubts |= miss(i).error > used * miss(i).allowed ? suspect : 0;
      any |= doubts_[i] = doubts;
      checksum += (2 * uint64_t{index_[i]} + 1) * expected;
    }
    checksum_ += checksum_term(0, 1) * checksum;
    return any != 0;
  }

  int count_ = 0;
  uint32_t index_[batch], x_[batch], y_[batch], result_[batch], doubts_[batch];
  // `unscale` takes a result to the scale of the estimate, and is zero where that claims nothing.
  float head_[batch], tail_[batch], below_[batch], above_[batch], unscale_[batch];
  double near_[batch];
  uint64_t checksum_ = 0;
  double used_ = 0;
};

template <class Function, class Truth> class Sweep : Batch {
public:
  explicit Sweep(const char *name) : name_(name) {}

  bool unary(uint32_t step) {
    for (uint32_t first = 0; first < sign; first += block) {
      const bool right = settle(first, step), left = settle(first | sign, step);
      if (!right || !left)
        in_batches(first, step, [&] {
          if (!right || Truth::symmetry != none)
            for (int i = 0; i < count_; ++i)
              near_[i] = Truth::near(from_bits(x_[i]));
          if (!right)
            judge_batch<1>(Pass::full);
          if (left)
            return;
          for (int i = 0; i < count_; ++i) {
            near_[i] = mirrored(near_[i], from_bits(x_[i]));
            index_[i] = x_[i] |= sign;
          }
          judge_batch<1>(Truth::symmetry == none ? Pass::full : Pass::mirror);
        });
      if (const float x = from_bits(scramble(first)); first % (32 * block) == 0) {
        measure_careful(x);
        measure_careful(from_bits(in_binades(bits(x), -6, 13)));
      }
    }
    return report(0x1p-70, slow_share(0.0f));
  }

  bool binary(uint32_t step) {
    for (uint32_t first = 0; first < pair_count; first += block) {
      in_batches(first, step, [&] {
        for (int i = 0; i < count_; ++i) {
          const Pair pair = sample_pair(index_[i]);
          x_[i] = pair.x, y_[i] = pair.y;
          near_[i] = Truth::near(from_bits(pair.x), from_bits(pair.y));
        }
        judge_batch<2>(Pass::full);
        measure_careful(from_bits(x_[count_ - 1]), from_bits(y_[count_ - 1]));
      });
    }
    std::set<uint32_t> edges;
    for (const float x :
         {0.0f,    0x1p-149f, 0x3p-149f, 0x1p-126f, 0x1p-75f, 0.25f,   0.5f,    1.0f,
          1.5f,    2.0f,      3.0f,      4.0f,      75.0f,    150.0f,  4097.0f, 0x1p22f,
          0x1p23f, 0x1p24f,   0x1p31f,   0x1p64f,   0x1p127f, INFINITY})
      for (const uint32_t word : {bits(x) - (x != 0), bits(x), bits(x) + 1})
        edges.insert({word, word | sign});
    for (const uint32_t x : edges)
      for (const uint32_t y : edges)
        check(exact_result<Truth>(from_bits(x), from_bits(y)), from_bits(x), from_bits(y));
    return report(0x1.2p-93, slow_share(0.0f, 0.0f));
  }

private:
  static constexpr uint32_t sign = 1U << 31, block = 1U << 16;
  static constexpr size_t kept_cases = 24;

  // The near value at -x, given that at x.
  static double mirrored(double near, float x) {
    return Truth::symmetry == none ? Truth::near(-x) : Truth::symmetry == odd ? -near : near;
  }

  // The first of a block is always taken, which brings in zero, infinity and the powers of two.
  template <class Visit> void in_batches(uint32_t first, uint32_t step, Visit visit) {
    const uint32_t second = 1 + scramble(first) % step;
    const uint32_t total = 1 + (block - second + step - 1) / step;
    for (uint32_t done = 0; done < total; done += batch) {
      count_ = static_cast<int>(std::min(batch, total - done));
      for (int i = 0; i < count_; ++i)
        index_[i] = x_[i] = done + i == 0 ? first : first + second + (done + i - 1) * step;
      visit();
    }
  }

  // Checks a block whose results are known without a reference for each, if this is one. They are
  // the arguments themselves, or a monotonic function rounds to one float at both ends. The same
  // goes for NaN, since no domain lies inside a block.
  bool settle(uint32_t first, uint32_t step) {
    const float ends[] = {from_bits(first), from_bits(first + block - 1)};
    const auto near = [](float x) {
      return std::signbit(x) ? mirrored(Truth::near(-x), -x) : Truth::near(x);
    };
    const bool is_identity = std::fabs(ends[1]) < Truth::identity;
    const uint32_t constant = result_bits(static_cast<float>(near(ends[0])));
    if (!is_identity &&
        (std::fabs(ends[1]) > Truth::monotonic || !is_clear(near(ends[0])) ||
         !is_clear(near(ends[1])) || constant != result_bits(static_cast<float>(near(ends[1])))))
      return false;

    // Where our function does no more than compare its argument with limits, a few stand for all.
    const auto is_plain = [](float x) {
      const ours::__estimate quick = Function::__quick(x);
      return quick.__is_identity(x) || (quick.__applies && std::fabs(x) > clamped_at<Function>) ||
             (!quick.__applies &&
              (std::isnan(x) || Function::__special(ours::__operand(x)) != ours::__ordinary));
    };
    if (!is_plain(ends[0]) || !is_plain(ends[1])) {
      if (is_identity)
        return false;
      std::fill_n(near_, batch, from_bits(constant));
      in_batches(first, step, [&] { judge_batch<1>(Pass::constant); });
      return true;
    }
    for (uint32_t i = 0; i < block; i += (block - 1) / 3)
      check(is_identity ? first + i : constant, from_bits(first + i));
    // The sum of (2 i + 1) expected(i) over all i below n.
    const auto sum = [&](__int128 n) {
      return is_identity ? (n - 1) * n * (4 * n + 1) / 6 : n * n * constant;
    };
    checksum_ += checksum_term(0, 1) * (sum(first + uint64_t{block}) - sum(first));
    return true;
  }

  // The share of everyday arguments that the quick path leaves undecided.
  template <class... Floats> double slow_share(Floats... x) const {
    constexpr int count = 1 << 20;
    const Range range = everyday.at(name_);
    int slow = 0;
    uint64_t drawn = 0;
    for (int i = 0; i < count; ++i) {
      ((x = range.low + (range.high - range.low) * 0x1p-64 * scramble(++drawn)), ...);
      std::array all{x...};
      if constexpr (std::is_same_v<Function, ours::__pow>)
        all[1] = all[1] / 12.5f - 4;
      slow += !std::apply(Function::__quick, all).__is_sure(all[0]);
    }
    return static_cast<double>(slow) / count;
  }

  template <class... Floats> __attribute__((noinline)) void check(uint32_t expected, Floats... x) {
    expect(bits(ours::__evaluate<Function>(x...)), expected, x...);
  }

  template <class... Floats> void expect(uint32_t result, uint32_t expected, Floats... x) {
    if (result != expected && ++wrong_ <= 5)
      std::printf("wrong %s: %08x\n", describe(expected, x...).c_str(), result);
  }

  template <int arity, class Visit>
  __attribute__((always_inline)) auto with_arguments(int i, Visit visit) const {
    if constexpr (arity == 1)
      return visit(from_bits(x_[i]));
    else
      return visit(from_bits(x_[i]), from_bits(y_[i]));
  }

  template <int arity> __attribute__((noinline)) void estimate() {
    const int count = count_;
#ifdef __clang__
#pragma clang diagnostic ignored "-Wpass-failed"
#pragma clang loop vectorize_width(8)
#endif
    for (int i = 0; i < count; ++i) {
      const ours::__estimate quick = with_arguments<arity>(i, Function::__quick);
      const float x = from_bits(x_[i]), tail = quick.__value.__tail;
      const bool claims =
          quick.__applies && !quick.__is_identity(x) && std::fabs(x) <= clamped_at<Function>;
      result_[i] = quick.__is_identity(x) ? x_[i] : quick.__result();
      doubts_[i] = !quick.__is_identity(x) && !quick.__is_sure(x);
      head_[i] = quick.__value.__head;
      tail_[i] = tail;
      // The ends of a widened estimate are rounded.
      const float harmless =
          0x1.fp-25f * from_bits((bits(head_[i]) - (head_[i] != 0)) & 0x7f800000);
      const auto reach = [&](float ratio) {
        return quick.__is_widened && quick.__size > harmless
                   ? std::fabs(std::fma(quick.__size, ratio, tail) - tail)
                   : quick.__ratio * std::max(quick.__size, harmless);
      };
      below_[i] = reach(-quick.__ratio);
      above_[i] = reach(quick.__ratio);
      unscale_[i] = claims ? from_bits((bits(1.0f) - quick.__scale) ^ quick.__sign) : 0;
    }
  }

  template <int arity> __attribute__((noinline)) void judge_batch(Pass pass) {
    estimate<arity>();
    if (!(pass == Pass::full     ? sift<Pass::full>()
          : pass == Pass::mirror ? sift<Pass::mirror>()
                                 : sift<Pass::constant>()))
      return;
    for (int i = 0; i < count_; ++i)
      if (doubts_[i] != 0)
        with_arguments<arity>(i, [&](auto... x) {
          if (doubts_[i] == undecided)
            expect(ours::__slowly<Function>(bits(x)...), result_bits(static_cast<float>(near_[i])),
                   x...);
          else
            judge_suspect(i, pass, x...);
        });
  }

  template <class... Floats>
  __attribute__((noinline)) void judge_suspect(int i, Pass pass, Floats... x) {
    const double near = near_[i];
    uint32_t expected = result_bits(static_cast<float>(near));
    if (!is_clear(near)) {
      checksum_ -= checksum_term(index_[i], expected);
      expected = exact_result<Truth>(x...);
      checksum_ += checksum_term(index_[i], expected);
      const double tie = (double{static_cast<float>(near * (1 - trusted))} +
                          static_cast<float>(near * (1 + trusted))) /
                         2;
      // Exact ties would crowd out the rest.
      const double nearness = distance<Truth>(tie, 0, x...);
      if (std::isfinite(tie) && (nearness != 0 || hardest_.count(0) < kept_cases / 2))
        hardest_.emplace(nearness, describe(expected, x...));
      if (hardest_.size() > kept_cases)
        hardest_.erase(std::prev(hardest_.end()));
    }
    check(expected, x...);
    if (x_[i] << 1 != 0)
      expect(ours::__slowly<Function>(bits(x)...), expected, x...);
    const Miss m = miss(i);
    if (pass == Pass::full && m.error > used_ * m.allowed) {
      used_ = m.error / m.allowed;
      worst_ = describe(expected, x...);
    }
  }

  template <class... Floats> void measure_careful(Floats... x) {
    if ((std::isnan(x) || ...) || Function::__special(ours::__operand(x)...) != ours::__ordinary)
      return;
    const auto one = Function::template __careful<ours::__real53>(x...);
    const auto two = Function::template __careful<ours::__real106>(x...);
    if (!(std::fabs(one.__head) > 0x1p-151 && std::fabs(one.__head) < 0x1p129))
      return;
    short_error_ = std::max(short_error_, distance<Truth>(one.__head, 0, x...));
    long_error_ = std::max(long_error_, distance<Truth>(two.__head, two.__tail, x...));
  }

  template <class... Floats> std::string describe(uint32_t result, Floats... x) const {
    std::string text = name_;
    for (const uint32_t word : {bits(x)..., result}) {
      char digits[10];
      std::snprintf(digits, sizeof digits, " %08x", word);
      text += digits;
    }
    return text;
  }

  bool report(double long_limit, double slow) const {
    std::printf("%s: %" PRIu64 " wrong, checksum 0x%016" PRIx64
                ", used %.2f of the bound (%s), careful to 2^%.1f and 2^%.1f, %.4f%% slow\n",
                name_, wrong_, checksum_, used_, worst_.c_str(), std::log2(short_error_),
                std::log2(long_error_), 100 * slow);
    for (const auto &[nearness, text] : hardest_)
      std::printf("case %s 2^%.1f\n", text.c_str(), std::log2(nearness));
    std::fflush(stdout);
    return wrong_ == 0 && used_ > 0 && used_ < 1 && short_error_ < ours::__doubt * 0x1p-53 &&
           long_error_ < long_limit;
  }

  const char *name_;
  uint64_t wrong_ = 0;
  double short_error_ = 0, long_error_ = 0;
  std::string worst_;
  std::multimap<double, std::string> hardest_;
};

#define UNARY(name, Function)                                                                      \
  {#name, [](uint32_t step) { return Sweep<ours::Function, truth::name>(#name).unary(step); }},
#define BINARY(name, Function)                                                                     \
  {#name, [](uint32_t step) { return Sweep<ours::Function, truth::name>(#name).binary(step); }},
const std::map<std::string, bool (*)(uint32_t)> sweeps = {__CUPOLA_MATH_ROUNDED_UNARY(UNARY)
                                                              __CUPOLA_MATH_ROUNDED_BINARY(BINARY)};

} // namespace
} // namespace rounded_test

int main(int argc, char **argv) {
  using rounded_test::sweeps;
  char *end = nullptr;
  const long step = argc > 1 ? std::strtol(argv[1], &end, 10) : 0;
  const std::set<std::string> names(argv + std::min(argc, 2), argv + argc);
  if (step < 1 || step > 65535 || *end != '\0') {
    std::fputs("usage: math-rounded STEP [NAME...], with a STEP from 1 to 65535\n", stderr);
    return 2;
  }
  for (const std::string &name : names)
    if (sweeps.count(name) == 0) {
      std::fprintf(stderr, "math-rounded: unknown function '%s'\n", name.c_str());
      return 2;
    }
  bool passed = true;
  for (const auto &[name, sweep] : sweeps)
    if (names.empty() || names.count(name) != 0)
      passed &= sweep(step);
  return passed ? 0 : 1;
}
