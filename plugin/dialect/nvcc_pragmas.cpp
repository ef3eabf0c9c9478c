// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   #pragma nv_diag_suppress 177
//
// nvcc's pragmas are unknown to Clang. We take them all, and silence the warnings of Clang and of the
// plugin that match those that they silence.
#include "leniency.h"

#include <bitset>

namespace cupola::dialect {
namespace {

struct NvccWarning {
  unsigned number;
  StringRef name;
  std::array<StringRef, 3> groups; // Clang's
};

// clang-format off
const NvccWarning nvcc_warnings[] = {
    {68,    "integer_sign_change",                    {"sign-conversion"}},
    {69,    "integer_truncated",                      {"constant-conversion"}},
    {111,   "code_is_unreachable",                    {"unreachable-code"}},
    {161,   "unrecognized_pragma",                    {"unknown-pragmas"}},
    {174,   "expr_has_no_effect",                     {"unused-value"}},
    {177,   "declared_but_not_referenced",            {"unused-variable", "unused-function", "unused-const-variable"}},
    {186,   "unsigned_compare_with_zero",             {"tautological-unsigned-zero-compare"}},
    {549,   "used_before_set",                        {"uninitialized"}},
    {550,   "set_but_not_used",                       {"unused-but-set-variable", "unused-but-set-parameter"}},
    {607,   "pragma_must_precede_statement",          {}},
    {940,   "implicit_return_from_non_void_function", {"return-type"}},
    {1215,  "deprecated_entity",                      {"deprecated-declarations"}},
    {1444,  "deprecated_entity_with_custom_message",  {"deprecated-declarations"}},
    {2361,  "",                                       {"c++11-narrowing"}},
    {20011, "",                                       {}},
    {20037, "",                                       {}},
    {20039, "",                                       {}},
    {20044, "",                                       {}},
    {20054, "static_var_with_dynamic_init",           {}},
};
// clang-format on

class NvccPragmas : public Leniency {
public:
  explicit NvccPragmas(Reader &reader) : Leniency(reader) {
    reader.is_suppressed = [this](unsigned number, SourceLocation place) {
      return suppresses(place, [&](const NvccWarning &each) { return each.number == number; });
    };
    for (const StringRef name : {"nv_diag_suppress", "nv_diag_default", "nv_diag_warning",
                                 "nv_diag_error", "nv_diag_once", "nv_diagnostic", "nv_abi"})
      reader.on_pragma(name, [this, name](SourceLocation place, ArrayRef<std::string> words) {
        obey(name, words);
        changes_.emplace_back(place, suppressed_);
      });
  }

  Verdict on_diagnostic(const Diagnostic &diagnostic, bool) override {
    const StringRef group =
        diagnostic.getDiags()->getDiagnosticIDs()->getWarningOptionForDiag(diagnostic.getID());
    return !group.empty() && suppresses(diagnostic.getLocation(),
                                        [&](const NvccWarning &each) {
                                          return llvm::is_contained(each.groups, group);
                                        })
               ? Verdict::dropped
               : Verdict::stands;
  }

private:
  using Set = std::bitset<std::size(nvcc_warnings)>;

  void obey(StringRef pragma, ArrayRef<std::string> words) {
    if (pragma == "nv_diagnostic" && llvm::is_contained(words, "push"))
      pushed_.push_back(suppressed_);
    else if (pragma == "nv_diagnostic" && llvm::is_contained(words, "pop") && !pushed_.empty())
      suppressed_ = pushed_.pop_back_val();
    else if (pragma.starts_with("nv_diag_"))
      for (const auto &[index, warning] : llvm::enumerate(nvcc_warnings))
        if (llvm::is_contained(words, warning.name) ||
            llvm::is_contained(words, std::to_string(warning.number)))
          suppressed_[index] = pragma == "nv_diag_suppress";
  }

  bool suppresses(SourceLocation place,
                  llvm::function_ref<bool(const NvccWarning &)> is_meant) const {
    if (place.isInvalid())
      return false;
    const auto later = llvm::partition_point(changes_, [&](const auto &change) {
      return reader.compiler.getSourceManager().isBeforeInTranslationUnit(change.first, place);
    });
    if (later != changes_.begin())
      for (const auto &[index, warning] : llvm::enumerate(nvcc_warnings))
        if (later[-1].second[index] && is_meant(warning))
          return true;
    return false;
  }

  Set suppressed_;
  SmallVector<Set> pushed_;
  std::vector<std::pair<SourceLocation, Set>> changes_;
};

} // namespace

std::unique_ptr<Leniency> accept_nvcc_pragmas(Reader &reader) {
  return std::make_unique<NvccPragmas>(reader);
}

} // namespace cupola::dialect
