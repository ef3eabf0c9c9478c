// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// nvcc's options, a row each, and what they become. request.cpp reads those that need more than a row.
#ifndef CUPOLA_TOOLS_NVCC_OPTIONS_H
#define CUPOLA_TOOLS_NVCC_OPTIONS_H

#include "request.h"

namespace cupola::options {

struct Name {
  std::string_view long_name, short_name;
};

// clang-format off
constexpr struct { Name name; Goal goal; } goals[] = {
    {{"--help", "-h"},                Goal::help},
    {{"--version", "-V"},             Goal::version},
    {{"--list-gpu-code", "-code-ls"}, Goal::list_real},
    {{"--list-gpu-arch", "-arch-ls"}, Goal::list_virtual},
    {{"--preprocess", "-E"},          Goal::preprocess},
    {{"--ptx", "-ptx"},               Goal::ptx},
    {{"--cubin", "-cubin"},           Goal::cubin},
    {{"--fatbin", "-fatbin"},         Goal::fatbin},
    {{"--compile", "-c"},             Goal::object},
    {{"--device-w", "-dw"},           Goal::object},
    {{"--device-link", "-dlink"},     Goal::device_link},
    {{"--lib", "-lib"},               Goal::library},
    {{"--run", "-run"},               Goal::run},
    {{"--link", "-link"},             Goal::program},
};

constexpr Name dependency_modes[] = {
    {"--generate-dependencies", "-M"},
    {"--generate-nonsystem-dependencies", "-MM"},
    {"--generate-dependencies-with-compile", "-MD"},
    {"--generate-nonsystem-dependencies-with-compile", "-MMD"},
};

// Options without a value, and the member of the request that each sets.
constexpr struct { Name name; bool Request::*member; } modes[] = {
    {{"--clean-targets", "-clean"},         &Request::clean},
    {{"--device-debug", "-G"},              &Request::device_debug},
    {{"--dlink-time-opt", "-dlto"},         &Request::relocatable},
    {{"--dryrun", "-dryrun"},               &Request::dry_run},
    {{"--generate-line-info", "-lineinfo"}, &Request::line_info},
    {{"--keep", "-keep"},                   &Request::keep},
    {{"--lto", "-lto"},                     &Request::relocatable},
    {{"--no-device-link", "-nodlink"},      &Request::no_device_link},
    {{"--restrict", "-restrict"},           &Request::restrict_pointers},
    {{"--save-temps", "-save-temps"},       &Request::keep},
    {{"--source-in-ptx", "-src-in-ptx"},    &Request::source_in_ptx},
    {{"--use_fast_math", "-use_fast_math"}, &Request::fast_math},
    {{"--verbose", "-v"},                   &Request::verbose},
};

// Options without a value, and the word that each adds to one of the request's lists.
constexpr struct { Name name; Strings Request::*list; std::string_view word; } flags[] = {
    {{"--debug", "-g"},                       &Request::host_flags,   "-g"},
    {{"--profile", "-pg"},                    &Request::host_flags,   "-pg"},
    {{"--no-exceptions", "-noeh"},            &Request::source_flags, "-fno-exceptions"},
    {{"--disable-warnings", "-w"},            &Request::source_flags, "-w"},
    {{"--Wreorder", "-Wreorder"},             &Request::source_flags, "-Wreorder"},
    {{"--Wno-deprecated-declarations", "-Wno-deprecated-declarations"},
                                              &Request::source_flags, "-Wno-deprecated-declarations"},
    // Clang always allows these; code tests the macros.
    {{"--expt-relaxed-constexpr", "-expt-relaxed-constexpr"}, &Request::cuda_flags, "-D__CUDACC_RELAXED_CONSTEXPR__"},
    {{"--expt-extended-lambda", "-expt-extended-lambda"},     &Request::cuda_flags, "-D__CUDACC_EXTENDED_LAMBDA__"},
    {{"--extended-lambda", "-extended-lambda"},               &Request::cuda_flags, "-D__CUDACC_EXTENDED_LAMBDA__"},
    {{"--no-compress", "-no-compress"},       &Request::fatbin_flags, "--compress=false"},
    {{"--shared", "-shared"},                 &Request::link_flags,   "-shared"},
};

// Options whose value is kept as it is; the last one counts.
constexpr struct { Name name; std::string Request::*member; } texts[] = {
    {{"--archiver-binary", "-arbin"},     &Request::archiver},
    {{"--compiler-bindir", "-ccbin"},     &Request::host_compiler},
    {{"--frandom-seed", "-frandom-seed"}, &Request::random_seed},
    {{"--keep-dir", "-keep-dir"},         &Request::keep_folder},
    {{"--output-directory", "-odir"},     &Request::output_folder},
    {{"--output-file", "-o"},             &Request::output},
    {{"--time", "-time"},                 &Request::time_file},
};

// Options whose values are handed on behind `prefix`; one that ends with a space is a word of its own.
enum Value { number, level, paths, definitions, words };
constexpr struct { Name name; Strings Request::*list; std::string_view prefix; Value kind; } values[] = {
    {{"--define-macro", "-D"},             &Request::source_flags,  "-D",              definitions},
    {{"--undefine-macro", "-U"},           &Request::source_flags,  "-U",              definitions},
    {{"--include-path", "-I"},             &Request::source_flags,  "-I",              paths},
    {{"--system-include", "-isystem"},     &Request::source_flags,  "-isystem ",       paths},
    {{"--pre-include", "-include"},        &Request::source_flags,  "-include ",       paths},
    {{"--ftemplate-depth", "-ftemplate-depth"}, &Request::source_flags, "-ftemplate-depth=", number},
    {{"--ftemplate-backtrace-limit", "-ftemplate-backtrace-limit"},
                                           &Request::source_flags,  "-ftemplate-backtrace-limit=", number},
    {{"--optimize", "-O"},                 &Request::host_flags,    "-O",              level},
    {{"--compiler-options", "-Xcompiler"}, &Request::host_flags,    "",                words},
    {{"--ptxas-options", "-Xptxas"},       &Request::ptxas_flags,   "",                words},
    {{"--maxrregcount", "-maxrregcount"},  &Request::ptxas_flags,   "--maxrregcount=", number},
    {{"--library-path", "-L"},             &Request::link_flags,    "-L",              paths},
    {{"--linker-options", "-Xlinker"},     &Request::link_flags,    "-Xlinker ",       words},
    {{"--nvlink-options", "-Xnvlink"},     &Request::nvlink_flags,  "",                words},
    {{"--Xfatbin", "-Xfatbin"},            &Request::fatbin_flags,  "",                words},
    {{"--compress-mode", "-compress-mode"}, &Request::fatbin_flags, "--compress-mode=", words},
    {{"--archive-options", "-Xarchive"},   &Request::archive_flags, "",                words},
    {{"--run-args", "-run-args"},          &Request::run_arguments, "",                words},
    {{"--cupola-options", "-Xcupola"},     &Request::plugin_words,  "",                words},
};

// Options that are true or false. They override what -use_fast_math implies, wherever they stand.
constexpr struct { Name name; std::optional<bool> Request::*member; } switches[] = {
    {{"--fmad", "-fmad"},           &Request::fuse},
    {{"--ftz", "-ftz"},             &Request::flush_to_zero},
    {{"--prec-div", "-prec-div"},   &Request::precise_division},
    {{"--prec-sqrt", "-prec-sqrt"}, &Request::precise_root},
    {{"--device-entity-has-hidden-visibility", "-device-entity-has-hidden-visibility"},
                                    &Request::local_kernels},
    {{"--static-global-template-stub", "-static-global-template-stub"},
                                    &Request::template_stubs},
};

// These steer only nvcc's own messages and scratch files, give hints, are for Windows, or
// ask for what Clang does anyway.
constexpr Name idle_flags[] = {
    {"--allow-unsupported-compiler", "-allow-unsupported-compiler"},
    {"--display-error-number", "-err-no"},
    {"--dont-use-profile", "-noprof"},
    {"--extra-device-vectorization", "-extra-device-vectorization"},
    {"--fdevice-syntax-only", "-fdevice-syntax-only"},
    {"--force-cl-env-setup", "-force-cl-env-setup"},
    {"--gen-opt-lto", "-gen-opt-lto"},
    {"--jobserver", "-jobserver"},
    {"--keep-device-functions", "-keep-device-functions"},
    {"--m64", "-m64"},
    {"--no-align-double", "-no-align-double"},
    {"--no-display-error-number", "-no-err-no"},
    {"--no-host-device-initializer-list", "-nohdinitlist"},
    {"--no-host-device-move-forward", "-nohdmoveforward"},
    {"--objdir-as-tempdir", "-objtemp"},
    {"--use-local-env", "-use-local-env"},
    {"--Wdefault-stream-launch", "-Wdefault-stream-launch"},
    {"--Wext-lambda-captures-this", "-Wext-lambda-captures-this"},
    {"--Wmissing-launch-bounds", "-Wmissing-launch-bounds"},
    {"--Wno-deprecated-gpu-targets", "-Wno-deprecated-gpu-targets"},
};

// The same with a value. Where `allowed` is given, each word of the value begins with one of its own.
constexpr struct { Name name; std::string_view allowed; } idle_values[] = {
    {{"--brief-diagnostics", "-brief-diag"},                  ""},
    {{"--cudadevrt", "-cudadevrt"},                           "none static"},
    {{"--dependency-drive-prefix", "-ddp"},                   ""},
    {{"--device-stack-protector", "-device-stack-protector"}, "false"},
    {{"--diag-error", "-diag-error"},                         ""},
    {{"--diag-suppress", "-diag-suppress"},                   ""},
    {{"--diag-warn", "-diag-warn"},                           ""},
    {{"--drive-prefix", "-dp"},                               ""},
    {{"--input-drive-prefix", "-idp"},                        ""},
    {{"--jump-table-density", "-jtd"},                        ""},
    {{"--machine", "-m"},                                     "64"},
    {{"--Ofast-compile", "-Ofc"},                             "0 min mid max"},
    {{"--split-compile", "-split-compile"},                   ""},
    {{"--split-compile-extended", "-split-compile-extended"}, ""},
    {{"--Xcicc", "-Xcicc"},                                   "-O"},
    {{"--Xcudafe", "-Xcudafe"}, "--diag_ --display_error_number --brief_diagnostics --error_limit --no_warnings "
                                "--no_wrap_diagnostics --pending_instantiations --promote_warnings --remarks"},
};

// Kinds of -Werror for what Clang always takes as an error, or never warns of.
constexpr std::string_view idle_warnings[] = {
    "cross-execution-space-call", "default-stream-launch", "ext-lambda-captures-this", "missing-launch-bounds",
};

// sccache takes this program for Clang, and adds these to shape the text of its key.
constexpr std::string_view added_by_sccache =
    "-P -fdirectives-only -fminimize-whitespace -frewrite-includes -Wno-gnu-line-marker";

// nvcc's other options. They are never forwarded: Clang would read -optix-ir as -o ptix-ir.
constexpr Name refused[] = {
    {"--augment-host-linker-script", "-aug-hls"},
    {"--compile-as-tools-patch", "-astoolspatch"},
    {"--cuda", "-cuda"},
    {"--entries", "-e"},
    {"--extensible-whole-program", "-ewp"},
    {"--fdevice-time-trace", "-fdevice-time-trace"},
    {"--host-linker-script", "-hls"},
    {"--libdevice-directory", "-ldir"},
    {"--ltoir", "-ltoir"},
    {"--m32", "-m32"},
    {"--optix-ir", "-optix-ir"},
    {"--qpp-config", "-qpp-config"},
    {"--relocatable-link", "-r"},
    {"--relocatable-ptx", "-reloc-ptx"},
    {"--sanitize", "-sanitize"},
    {"--target-directory", "-target-dir"},
};
// clang-format on

} // namespace cupola::options

#endif
