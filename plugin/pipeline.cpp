// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The passes by name, and the point of LLVM's pipeline at which each runs.
#include "pipeline.h"

#include "meaning/meaning.h"
#include "passes/passes.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Passes/PassBuilder.h>

namespace cupola {
namespace {

using namespace llvm;

// A pass for speed leaves unoptimised functions alone. One that gives a program its meaning may not.
enum class Purpose { meaning, speed };

template <class Unit> struct Row {
  StringRef name;
  bool (*body)(Unit &, AnalysisManager<Unit> &); // returns whether it changed anything
  Purpose purpose = Purpose::meaning;
};

// cupola-NAME(PASSES) runs those passes to clean up after a change, and then tries again.
template <class Unit> struct NamedPass : PassInfoMixin<NamedPass<Unit>> {
  explicit NamedPass(const Row<Unit> &row) : row(row) {}

  PreservedAnalyses run(Unit &unit, AnalysisManager<Unit> &analyses) {
    if constexpr (std::is_same_v<Unit, Function>)
      if (row.purpose == Purpose::speed && unit.hasOptNone())
        return PreservedAnalyses::all();
    constexpr unsigned most_rounds = 8;
    unsigned rounds = 0;
    while (rounds < (clean_up.isEmpty() ? 1 : most_rounds) && row.body(unit, analyses)) {
      ++rounds;
      analyses.invalidate(unit, PreservedAnalyses::none());
      clean_up.run(unit, analyses);
    }
    return rounds ? PreservedAnalyses::none() : PreservedAnalyses::all();
  }
  static bool isRequired() { return true; }

  const Row<Unit> &row;
  PassManager<Unit> clean_up;
};

// clang-format off
const Row<Module> module_passes[] = {
    {"class-arguments",    pass_classes_by_address},
    {"device-attributes",  apply_device_attributes},
    {"early-registration", register_early},
    {"explicit-instances", alias_explicit_instances},
    {"host-values",        give_shadows_values},
    {"local-kernels",      bind_kernels_locally},
    {"managed-device",     mark_managed_variables},
    {"managed-host",       redirect_managed_variables},
    {"template-stubs",     keep_template_stubs_apart},
    {"variable-order",     order_variables},

    {"align-variables",    align_variables, Purpose::speed},
};

const Row<Function> function_passes[] = {
    {"asm-state",       protect_asm_state},
    {"bool-bytes",      test_whole_bool_bytes},
    {"by-value-copies", copy_by_value_parameters},
    {"debug-arguments", show_struct_arguments},
    {"guard-shifts",    guard_shifts},
    {"lower-casts",     lower_float_casts},
    {"lower-shifts",    lower_shifts},
    {"wide-casts",      expand_wide_casts},
    {"widen-casts",     widen_float_casts},

    {"forward-arguments", forward_arguments,     Purpose::speed},
    {"free-asm",          free_thread_local_asm, Purpose::speed},
    {"inline",            mark_for_inlining,     Purpose::speed},
    {"restrict",          restrict_parameters,   Purpose::speed},
    {"unroll-fully",      unroll_fully,          Purpose::speed},
    {"unroll-partly",     unroll_partly,         Purpose::speed},
    {"wide-copies",       widen_copies,          Purpose::speed},
};

// Pipelines, in the notation of `opt -passes`.
constexpr StringLiteral host_start =
    "cupola-host-values,cupola-explicit-instances,cupola-managed-host,cupola-local-kernels,"
    "cupola-template-stubs,cupola-early-registration";
constexpr StringLiteral device_start =
    "cupola-class-arguments,cupola-variable-order,function(cupola-wide-casts),"
    "cupola-device-attributes,cupola-managed-device,"
    "function(cupola-asm-state,cupola-bool-bytes,cupola-widen-casts,cupola-guard-shifts)";
constexpr StringLiteral device_last =
    "function(cupola-lower-shifts,cupola-lower-casts,cupola-debug-arguments,cupola-by-value-copies)";

// Those for speed, in the order in which they run.
#define COMBINE "instcombine<no-verify-fixpoint>"
constexpr StringLiteral speed_start = "function(cupola-free-asm)";
constexpr StringLiteral speed_after_simplifying = "cupola-forward-arguments,cupola-inline";
constexpr StringLiteral speed_after_inlining =
    "function("
      "loop(loop-rotate),"
      "cupola-unroll-fully(" COMBINE ",simplifycfg,sroa,early-cse<memssa>,gvn,sccp," COMBINE ","
                          "memcpyopt,dse,adce,simplifycfg,loop-mssa(licm),loop(indvars,loop-deletion)),"
      "cupola-forward-arguments),"
    "cupola-align-variables,"
    "function("
      "cupola-wide-copies(sroa,early-cse<memssa>," COMBINE ",dse),"
      "cupola-unroll-partly,cupola-lower-shifts)";
#undef COMBINE
// clang-format on

std::string as_text(ArrayRef<PassBuilder::PipelineElement> pipeline) {
  return join(map_range(pipeline,
                        [](const PassBuilder::PipelineElement &each) {
                          return each.Name.str() + (each.InnerPipeline.empty()
                                                        ? ""
                                                        : "(" + as_text(each.InnerPipeline) + ")");
                        }),
              ",");
}

template <class Unit, size_t Count>
void name_each(PassBuilder &builder, const Options &options, const Row<Unit> (&rows)[Count]) {
  builder.registerPipelineParsingCallback([&](StringRef name, PassManager<Unit> &manager,
                                              ArrayRef<PassBuilder::PipelineElement> clean_up) {
    if (!name.consume_front("cupola-"))
      return false;
    const auto *row = find_if(rows, [&](const auto &each) { return each.name == name; });
    if (row == std::end(rows))
      return false;
    NamedPass<Unit> pass(*row);
    if (!clean_up.empty())
      if (Error error = builder.parsePassPipeline(pass.clean_up, as_text(clean_up)))
        report_fatal_error(std::move(error), /*gen_crash_diag=*/false);
    if (options.allows(name))
      manager.addPass(std::move(pass));
    return true;
  });
}

// What to hand to one of PassBuilder's register...EPCallback functions.
auto adds(PassBuilder &builder, StringRef pipeline, Purpose purpose = Purpose::meaning) {
  return [&builder, pipeline, purpose](auto &manager, OptimizationLevel level, auto...) {
    if (purpose == Purpose::meaning || level != OptimizationLevel::O0)
      cantFail(builder.parsePassPipeline(manager, pipeline));
  };
}

} // namespace

bool is_pass(StringRef name) {
  const auto has_name = [&](const auto &pass) { return pass.name == name; };
  return any_of(module_passes, has_name) || any_of(function_passes, has_name);
}

void schedule_passes(PassBuilder &builder, const Options &options, Side side) {
  name_each(builder, options, module_passes);
  name_each(builder, options, function_passes);
  if (side == Side::host) {
    builder.registerPipelineStartEPCallback(adds(builder, host_start));
    return;
  }
  builder.registerPipelineStartEPCallback(adds(builder, device_start));
  if (options.restrict_kernels)
    builder.registerPipelineStartEPCallback(
        adds(builder, "function(cupola-restrict)", Purpose::speed));
  builder.registerPipelineStartEPCallback(adds(builder, speed_start, Purpose::speed));
  builder.registerScalarOptimizerLateEPCallback(
      adds(builder, speed_after_simplifying, Purpose::speed));
  builder.registerOptimizerEarlyEPCallback(adds(builder, speed_after_inlining, Purpose::speed));
  builder.registerOptimizerLastEPCallback(adds(builder, device_last));
}

} // namespace cupola
