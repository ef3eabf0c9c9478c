// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The passes by name, and the point of LLVM's pipeline at which each runs.
#include "pipeline.h"

#include "meaning/meaning.h"
#include "passes/passes.h"
#include "versions.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Analysis/BasicAliasAnalysis.h>
#include <llvm/Analysis/ScopedNoAliasAA.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Support/CommandLine.h>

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

    {"align-variables",    align_variables,  Purpose::speed},
    {"math-calls",         share_math_calls, Purpose::speed},
};

const Row<Function> function_passes[] = {
    {"asm-state",       protect_asm_state},
    {"bool-bytes",      test_whole_bool_bytes},
    {"debug-arguments", show_struct_arguments},
    {"guard-shifts",    guard_shifts},
    {"lower-casts",     lower_float_casts},
    {"lower-shifts",    lower_shifts},
    {"wide-casts",      expand_wide_casts},
    {"widen-casts",     widen_float_casts},

    {"aligned-loops",       clone_aligned_loops,     Purpose::speed},
    {"atomic-loads",        move_loads_past_atomics, Purpose::speed},
    {"batch-loads",         batch_loads,             Purpose::speed},
    {"constant-parameters", copy_written_parameters, Purpose::speed},
    {"constant-tables",     share_constant_tables,   Purpose::speed},
    {"early-loads",         move_loads_up,           Purpose::speed},
    {"flatten-branches",    flatten_branches,        Purpose::speed},
    {"forward-arguments",   forward_arguments,       Purpose::speed},
    {"free-asm",            free_thread_local_asm,   Purpose::speed},
    {"global-pointers",     mark_global_pointers,    Purpose::speed},
    {"inline",              mark_for_inlining,       Purpose::speed},
    {"inner-guards",        lift_inner_guards,       Purpose::speed},
    {"last-steps",          share_last_steps,        Purpose::speed},
    {"loop-branches",       branch_back_when_true,   Purpose::speed},
    {"matrix-addresses",    shorten_matrix_addresses, Purpose::speed},
    {"paired-halves",       pair_halves,             Purpose::speed},
    {"parameter-loads",     read_parameters_once,    Purpose::speed},
    {"parameter-tests",     lift_parameter_tests,    Purpose::speed},
    {"pointer-steps",       step_pointers,           Purpose::speed},
    {"rematerialise",       rematerialise,           Purpose::speed},
    {"restrict",            restrict_parameters,     Purpose::speed},
    {"shared-accesses",     mark_shared_accesses,    Purpose::speed},
    {"short-pointers",      copy_struct_parameters},
    {"sign-flips",          fuse_sign_flips,         Purpose::speed},
    {"source-order",        hold_arithmetic,         Purpose::speed},
    {"unroll-fully",        unroll_fully,            Purpose::speed},
    {"unroll-partly",       unroll_partly,           Purpose::speed},
    {"wide-copies",         widen_copies,            Purpose::speed},
    {"wide-products",       widen_at_products,       Purpose::speed},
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
    "function(cupola-lower-shifts,cupola-lower-casts,cupola-debug-arguments)";

// Those for speed, in the order in which they run.
#define COMBINE "instcombine<no-verify-fixpoint>"
constexpr StringLiteral speed_start = "function(cupola-free-asm)";
constexpr StringLiteral speed_before_inlining = "cupola-math-calls,function(cupola-shared-accesses)";
constexpr StringLiteral speed_before_simplifying = "function(cupola-shared-accesses)";
constexpr StringLiteral speed_after_simplifying = "cupola-forward-arguments,cupola-inline";
constexpr StringLiteral speed_after_inlining =
    "function("
      "cupola-flatten-branches(simplifycfg),loop(loop-rotate),"
      "cupola-unroll-fully(" COMBINE ",simplifycfg,sroa,early-cse<memssa>,gvn,sccp," COMBINE ","
                          "memcpyopt,dse,adce,simplifycfg,loop-mssa(licm),loop(indvars,loop-deletion)),"
      "cupola-forward-arguments),"
    "cupola-align-variables,"
    "function("
      "cupola-wide-copies(sroa,early-cse<memssa>," COMBINE ",dse),"
      "cupola-paired-halves(" COMBINE "),cupola-constant-tables,cupola-constant-parameters,"
      "cupola-parameter-loads(" COMBINE ",loop-mssa(licm),loop(indvars)),cupola-atomic-loads,"
      "infer-alignment,aggressive-instcombine,cupola-matrix-addresses,cupola-global-pointers,infer-address-spaces,loop-mssa(licm),early-cse<memssa>,gvn<no-memdep>,dse," COMBINE ","
      "cupola-inner-guards(simplifycfg,adce,loop-mssa(licm),loop(loop-deletion)),"
      "cupola-batch-loads,cupola-aligned-loops,cupola-pointer-steps,cupola-unroll-partly,cupola-lower-shifts)";
constexpr StringLiteral speed_last = "function(cupola-sign-flips)";
constexpr StringLiteral speed_in_back_end =
    "cupola-short-pointers,cupola-wide-copies,sroa,cupola-early-loads,cupola-rematerialise,"
    "cupola-last-steps,cupola-wide-products,cupola-source-order,cupola-parameter-tests,cupola-loop-branches";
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

// The back end has a pass manager of the old kind.
class BackEndPasses : public FunctionPass {
public:
  explicit BackEndPasses(Options options) : FunctionPass(identity), options_(std::move(options)) {
    name_each(builder_, options_, function_passes);
    // The usual set asks for the analyses of the module, which are gone.
    analyses_.registerPass([] {
      AAManager aliases;
      aliases.registerFunctionAnalysis<BasicAA>();
      aliases.registerFunctionAnalysis<ScopedNoAliasAA>();
      return aliases;
    });
    builder_.registerFunctionAnalyses(analyses_);
    cantFail(builder_.parsePassPipeline(passes_, speed_in_back_end));
    gvn_follows_memory().setValue(false);
  }

  // By now the back end has made its passes.
  bool doInitialization(Module &) override {
    gvn_follows_memory().setValue(gvn_followed_memory_);
    return false;
  }

  StringRef getPassName() const override { return "Cupola's last passes"; }
  bool runOnFunction(Function &function) override {
    const bool changed = !passes_.run(function, analyses_).areAllPreserved();
    analyses_.clear();
    return changed;
  }

private:
  // The back end runs GVN once more, to share addresses. Its search for equal loads finds next to none
  // by then, and is a quarter of the compile of a large kernel. It has only this switch.
  static cl::opt<bool> &gvn_follows_memory() {
    return *static_cast<cl::opt<bool> *>(cl::getRegisteredOptions().lookup("enable-gvn-memdep"));
  }

  static inline char identity;
  const bool gvn_followed_memory_ = gvn_follows_memory();
  Options options_;
  PassBuilder builder_;
  FunctionAnalysisManager analyses_;
  FunctionPassManager passes_;
};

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
  forbid_sinking(options);
  builder.registerPipelineStartEPCallback(adds(builder, device_start));
  if (options.restrict_kernels)
    builder.registerPipelineStartEPCallback(
        adds(builder, "function(cupola-restrict)", Purpose::speed));
  builder.registerPipelineStartEPCallback(adds(builder, speed_start, Purpose::speed));
  builder.registerPipelineEarlySimplificationEPCallback(
      adds(builder, speed_before_inlining, Purpose::speed));
  builder.registerCGSCCOptimizerLateEPCallback(
      adds(builder, speed_before_simplifying, Purpose::speed));
  builder.registerScalarOptimizerLateEPCallback(
      adds(builder, speed_after_simplifying, Purpose::speed));
  builder.registerOptimizerEarlyEPCallback(adds(builder, speed_after_inlining, Purpose::speed));
  builder.registerOptimizerLastEPCallback(adds(builder, device_last));
  builder.registerOptimizerLastEPCallback(adds(builder, speed_last, Purpose::speed));

  static std::shared_ptr<void> back_end_hook;
  back_end_hook = end_back_ends_with([options] { return new BackEndPasses(options); },
                                     /*is_final=*/options.allows("rematerialise"));
}

} // namespace cupola
