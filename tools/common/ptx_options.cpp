// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "ptx_options.h"

#include <iterator>
#include <sstream>

namespace cupola {
namespace {

// clang-format off
constexpr struct {
  Effect effect;
  std::string_view long_name, short_name, values; // no values for a flag
} table[] = {
    {Effect::code,   "--allow-expensive-optimizations",  "-allow-expensive-optimizations", "true false"},
    {Effect::code,   "--def-load-cache",                 "-dlcm",                          "ca cg cs lu cv"},
    {Effect::code,   "--def-store-cache",                "-dscm",                          "wb cg cs wt"},
    {Effect::code,   "--device-function-maxrregcount",   "-func-maxrregcount",             "NUMBER archmax archmin"},
    {Effect::code,   "--disable-optimizer-constants",    "-disable-optimizer-consts",      ""},
    {Effect::code,   "--fmad",                           "-fmad",                          "true false"},
    {Effect::code,   "--force-load-cache",               "-flcm",                          "ca cg cs lu cv"},
    {Effect::code,   "--force-store-cache",              "-fscm",                          "wb cg cs wt"},
    {Effect::code,   "--maxrregcount",                   "-maxrregcount",                  "NUMBER archmax archmin"},
    {Effect::code,   "--minnctapersm",                   "-minnctapersm",                  "NUMBER"},
    {Effect::code,   "--override-directive-values",      "-override-directive-values",     ""},
    {Effect::code,   "--register-usage-level",           "-regUsageLevel",                 "0 1 2 3 4 5 6 7 8 9 10"},
    {Effect::build,  "--compile-only",                   "-c",                             ""},
    {Effect::build,  "--device-debug",                   "-g",                             ""},
    {Effect::build,  "--dont-merge-basicblocks",         "-no-bb-merge",                   ""},
    {Effect::build,  "--generate-line-info",             "-lineinfo",                      ""},
    {Effect::build,  "--opt-level",                      "-O",                             "NUMBER"},
    {Effect::build,  "--return-at-end",                  "-ret-end",                       ""},
    {Effect::report, "--disable-warnings",               "-w",                             ""},
    {Effect::report, "--suppress-stack-size-warning",    "-suppress-stack-size-warning",   ""},
    {Effect::report, "--verbose",                        "-v",                             ""},
    {Effect::report, "--warn-on-double-precision-use",   "-warn-double-usage",             ""},
    {Effect::report, "--warn-on-local-memory-usage",     "-warn-lmem-usage",               ""},
    {Effect::report, "--warn-on-spills",                 "-warn-spills",                   ""},
    {Effect::report, "--warning-as-error",               "-Werror",                        ""},
};
// clang-format on

bool is_one_of(const std::string &value, std::string_view values) {
  for (const std::string &allowed : split(values, ' '))
    if (allowed == "NUMBER" ? is_number(value) : value == allowed)
      return true;
  return false;
}

Arguments words_of(std::string_view command_line) {
  std::istringstream stream{std::string(command_line)};
  return Arguments(Strings(std::istream_iterator<std::string>(stream), {}));
}

} // namespace

std::optional<PtxasOption> take_ptxas_option(Arguments &arguments) {
  for (const auto &[effect, long_name, short_name, values] : table) {
    const std::string name(long_name);
    if (values.empty()) {
      if (arguments.flag(long_name, short_name))
        return PtxasOption{effect, " " + name};
    } else if (const auto value = arguments.value(long_name, short_name)) {
      if (!is_one_of(*value, values))
        throw Error(quote(*value) + " is not a value for " + name);
      return PtxasOption{effect, " " + name + " " + *value};
    }
  }
  return std::nullopt;
}

std::string without_reports(std::string_view command_line) {
  std::string kept;
  for (Arguments arguments = words_of(command_line); !arguments.done();)
    if (const auto option = take_ptxas_option(arguments); !option)
      kept += " " + arguments.take();
    else if (option->effect != Effect::report)
      kept += option->spelling;
  return kept;
}

std::string code_options(std::string_view command_line) {
  std::string kept;
  for (Arguments arguments = words_of(command_line); !arguments.done();)
    if (const auto option = take_ptxas_option(arguments); !option)
      arguments.take();
    else if (option->effect == Effect::code)
      kept += option->spelling;
  return kept;
}

} // namespace cupola
