// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Prints the table of constants in headers/__cupola/half/elementary.h from picks.def, with no GPU.
#include "candidates.h"

#include <cstdio>
#include <string>
#include <vector>

namespace {

using Tuning = std::vector<float>;
struct Polynomial {
  float __c[5];
};

std::string literals(const std::vector<float> &values) {
  std::string list;
  for (const float x : values) {
    char text[32];
    std::snprintf(text, sizeof text, x == std::trunc(x) ? "%.1ff" : "%.9gf", x);
    list += (list.empty() ? "" : ", ") + std::string(text);
  }
  return list;
}

void print(const char *name, const char *form, const std::string &constants) {
  std::printf("__CUPOLA_TUNED(__%s, __%s, %s)\n", name, form, constants.c_str());
}

void print_sine(unsigned index) {
  std::mt19937 random(1);
  Polynomial p{};
  for (unsigned i = 0; i <= index; ++i)
    p = candidates::next_sine<Polynomial>(random);
  const std::string constants = "{" + literals({p.__c, p.__c + 5}) + "}";
  print("sin_f16", "sine", constants);
  print("cos_f16", "cosine", constants);
}

} // namespace

int main() {
#define EXPONENTIAL(name, format, ...)                                                             \
  print(#name "_" #format, "exponential<__ex2_" #format ">",                                       \
        literals(candidates::exponential<Tuning>(__VA_ARGS__)));
#define LOGARITHM(name, format, ...)                                                               \
  print(#name "_" #format, "logarithm<__lg2_" #format ">",                                         \
        literals(candidates::logarithm<Tuning>(__VA_ARGS__)));
#define SINE(index) print_sine(index);
#include "picks.def"
}
