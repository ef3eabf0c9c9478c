// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "options.h"

#include "common/word_list.h"

#include <algorithm>

namespace cupola::rtc {
namespace {

constexpr unsigned architectures[] = {ARCHITECTURES};

// Names, less their dashes. These mean what they mean to nvcc.
constexpr std::string_view shared_flags =
    "device-c dc device-w dw device-debug G generate-line-info lineinfo use_fast_math "
    "disable-warnings w restrict";
constexpr std::string_view shared_values =
    "relocatable-device-code rdc dopt ptxas-options Xptxas maxrregcount ftz prec-sqrt prec-div "
    "fmad "
    "optimization-info opt-info device-stack-protector Ofast-compile Ofc";

// These give hints, steer NVRTC's own caches and messages, or ask for what Clang does anyway.
constexpr std::string_view idle_flags =
    "extra-device-vectorization gen-opt-lto no-cache pch display-error-number err-no "
    "no-display-error-number no-err-no minimal fdevice-syntax-only";
constexpr std::string_view idle_values =
    "modify-stack-limit jump-table-density jtd frandom-seed create-pch use-pch pch-dir pch-verbose "
    "pch-messages instantiate-templates-in-pch diag-error diag-suppress diag-warn "
    "brief-diagnostics "
    "brief-diag split-compile time fdevice-time-trace";

constexpr struct {
  std::string_view names, reason;
} refused[] = {
    {"dlink-time-opt dlto",
     "only NVIDIA's compiler writes the LTO IR that nvJitLink reads; compile "
     "with -rdc=true, and link the PTX or the cubin"},
    {"optix-ir", "only NVIDIA's compiler writes OptiX IR; give OptiX the PTX"},
    {"extensible-whole-program ewp", "Clang has no such mode; compile with -rdc=true"},
    {"device-float128", "Clang has no __float128 on the GPU; use double"},
};

std::string trimmed(const std::string &text) {
  const size_t start = text.find_first_not_of(" \t\r\n");
  return start == std::string::npos
             ? ""
             : text.substr(start, text.find_last_not_of(" \t\r\n") + 1 - start);
}

class Reader {
public:
  explicit Reader(const Strings &words) : words_(words) {}

  Options read() {
    options_.architecture = {CUPOLA_RUNTIME_ABI < 13 ? 52 : default_architecture, ""};
    while (!words_.done())
      read_option(trimmed(words_.take()));
    Request &request = options_.request = parse_request(for_nvcc_, nullptr);
    request.goal = Goal::ptx;
    request.standard = standard_;
    append(request.source_flags, folder_flags_);
    for (const auto &[macro, is_defined] : macros_)
      if (is_defined)
        request.cuda_flags.push_back("-D" + macro);
    return options_;
  }

private:
  void read_option(const std::string &word) {
    word_ = word;
    if (!starts_with(word, "-"))
      throw Error("unrecognized option " + quote(word));
    const size_t start = starts_with(word, "--") ? 2 : 1;
    const size_t end = start == 1 && word.find_first_of("DUI") == 1 ? 2 : word.find_first_of("= ");
    name_ = word.substr(start, end - start);
    value_.reset();
    if (end < word.size())
      value_ = trimmed(word.substr(end + (word[end] == '=')));

    for (const auto &[names, reason] : refused)
      if (is_listed(names, name_))
        throw Error("Cupola's NVRTC cannot honour " + quote(word) + ": " + std::string(reason));
    if (is_flag(shared_flags))
      for_nvcc_.push_back(word);
    else if (is(shared_values))
      for_nvcc_.push_back(word.substr(0, end) + "=" + value());
    else if (is(idle_values))
      value();
    else if (!is_flag(idle_flags) && !read_source_option() && !read_language_option())
      throw Error("unrecognized option " + quote(word));
  }

  bool read_source_option() {
    if (is("define-macro D")) {
      std::string definition = one_line(value());
      if (const size_t sign = definition.find('='); sign == std::string::npos)
        definition += " 1";
      else
        definition[sign] = ' ';
      options_.macro_lines.push_back("#define " + definition);
    } else if (is("undefine-macro U")) {
      options_.macro_lines.push_back("#undef " + one_line(value()));
    } else if (is("include-path I")) {
      folder_flags_.push_back("-I" + (fs::path(".") / value()).native());
    } else if (is("pre-include include")) {
      if (options_.first_includes.emplace_back(value()).find_first_of("\"\r\n") !=
          std::string::npos)
        throw Error("no #include can name the file of " + quote(word_));
    } else if (is_flag("no-source-include")) {
      options_.searches_beside_source = false;
    } else {
      return false;
    }
    return true;
  }

  bool read_language_option() {
    if (is("gpu-architecture arch"))
      read_architecture(value());
    else if (is("std")) // Cupola's headers need C++11.
      standard_ = choice("c++03 c++11 c++14 c++17 c++20") == "c++03" ? "c++11" : value();
    else if (is_flag("device-as-default-execution-space default-device"))
      options_.default_device = true;
    else if (is_flag("device-int128"))
      macros_["__CUDACC_RTC_INT128__"] = true;
    else if (is("builtin-move-forward"))
      macros_["__NV_BUILTIN_MOVE_FORWARD"] = choice("true false") == "true";
    else if (is("builtin-initializer-list"))
      macros_["__NV_BUILTIN_INITIALIZER_LIST"] = choice("true false") == "true";
    else
      return false;
    return true;
  }

  void read_architecture(const std::string &name) {
    options_.wants_cubin = starts_with(name, "sm_");
    Strings known;
    for (const unsigned number : architectures) {
      known.push_back(std::to_string(number));
      for (const auto &[suffix, first] : {std::pair{"", 0U}, {"a", 90U}, {"f", 100U}})
        if (const Architecture each = {number, suffix};
            number >= first && (name == each.name() || name == each.virtual_name())) {
          options_.architecture = each;
          return;
        }
    }
    throw Error("invalid value for --gpu-architecture (-arch): " + quote(name) +
                " is not sm_N or compute_N for one of " + join(known, ", "));
  }

  bool is(std::string_view names) const { return is_listed(names, name_); }
  bool is_flag(std::string_view names) const { return !value_ && is(names); }

  // It may be the next word.
  const std::string &value() {
    if (!value_ && words_.done())
      throw Error(quote(word_) + " needs a value");
    if (!value_)
      value_ = trimmed(words_.take());
    return *value_;
  }

  const std::string &choice(std::string_view allowed) {
    if (!is_listed(allowed, value()))
      throw Error(quote(word_) + " takes one of " + std::string(allowed));
    return value();
  }

  static std::string one_line(std::string text) {
    std::replace_if(text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r'; }, ' ');
    return text;
  }

  Arguments words_;
  std::string word_, name_;
  std::optional<std::string> value_;

  Options options_;
  Strings for_nvcc_, folder_flags_;
  std::string standard_ = "c++17";
  std::map<std::string, bool> macros_ = {{"__NV_BUILTIN_MOVE_FORWARD", true},
                                         {"__NV_BUILTIN_INITIALIZER_LIST", true}};
};

} // namespace

Options read_options(const Strings &words) { return Reader(words).read(); }

} // namespace cupola::rtc
