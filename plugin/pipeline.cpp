// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The passes by name, and the point of LLVM's pipeline at which each runs.
#include "pipeline.h"

#include "meaning/meaning.h"

#include <llvm/Passes/PassBuilder.h>

namespace cupola {
namespace {

using namespace llvm;

// A pass returns whether it changed anything.
template <class Unit> struct NamedPass : PassInfoMixin<NamedPass<Unit>> {
  using Run = bool (*)(Unit &, AnalysisManager<Unit> &);
  NamedPass(StringRef own_name, Run body) : own_name(own_name), body(body) {}

  PreservedAnalyses run(Unit &unit, AnalysisManager<Unit> &analyses) {
    return body(unit, analyses) ? PreservedAnalyses::none() : PreservedAnalyses::all();
  }
  // Those that give a program its meaning must run on unoptimised functions too.
  static bool isRequired() { return true; }

  StringRef own_name;
  Run body;
};

// clang-format off
const NamedPass<Module> module_passes[] = {
    {"class-arguments",    pass_classes_by_address},
    {"device-attributes",  apply_device_attributes},
    {"early-registration", register_early},
    {"explicit-instances", alias_explicit_instances},
    {"host-values",        give_shadows_values},
    {"local-kernels",      bind_kernels_locally},
    {"managed-device",     mark_managed_variables},
    {"managed-host",       redirect_managed_variables},
    {"template-stubs",     keep_template_stubs_apart},
};

const NamedPass<Function> function_passes[] = {
    {"asm-state",       protect_asm_state},
    {"bool-bytes",      test_whole_bool_bytes},
    {"guard-shifts",    guard_shifts},
    {"lower-casts",     lower_float_casts},
    {"lower-shifts",    lower_shifts},
    {"wide-casts",      expand_wide_casts},
    {"widen-casts",     widen_float_casts},
};

// Pipelines, in the notation of `opt -passes`.
constexpr StringLiteral host_start =
    "cupola-host-values,cupola-explicit-instances,cupola-managed-host,cupola-local-kernels,"
    "cupola-template-stubs,cupola-early-registration";
constexpr StringLiteral device_start =
    "cupola-class-arguments,function(cupola-wide-casts),"
    "cupola-device-attributes,cupola-managed-device,"
    "function(cupola-asm-state,cupola-bool-bytes,cupola-widen-casts,cupola-guard-shifts)";
constexpr StringLiteral device_last =
    "function(cupola-lower-shifts,cupola-lower-casts)";
// clang-format on

template <class Unit, size_t Count>
void name_each(PassBuilder &builder, const Options &options,
               const NamedPass<Unit> (&passes)[Count]) {
  builder.registerPipelineParsingCallback(
      [&](StringRef name, PassManager<Unit> &manager, ArrayRef<PassBuilder::PipelineElement>) {
        if (!name.consume_front("cupola-"))
          return false;
        const auto *pass = find_if(passes, [&](auto &each) { return each.own_name == name; });
        if (pass != std::end(passes) && options.allows(name))
          manager.addPass(NamedPass<Unit>(*pass));
        return pass != std::end(passes);
      });
}

// What to hand to one of PassBuilder's register...EPCallback functions.
auto adds(PassBuilder &builder, StringRef pipeline) {
  return [&builder, pipeline](auto &manager, auto...) {
    cantFail(builder.parsePassPipeline(manager, pipeline));
  };
}

} // namespace

bool is_pass(StringRef name) {
  const auto has_name = [&](const auto &pass) { return pass.own_name == name; };
  return any_of(module_passes, has_name) || any_of(function_passes, has_name);
}

void name_passes(PassBuilder &builder, const Options &options) {
  name_each(builder, options, module_passes);
  name_each(builder, options, function_passes);
}

void schedule_passes(PassBuilder &builder, const Options &options, Side side) {
  name_passes(builder, options);
  if (side == Side::host) {
    builder.registerPipelineStartEPCallback(adds(builder, host_start));
    return;
  }
  builder.registerPipelineStartEPCallback(adds(builder, device_start));
  builder.registerOptimizerLastEPCallback(adds(builder, device_last));
}

} // namespace cupola
