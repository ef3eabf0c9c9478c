// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "host_flags.h"

#include "common/word_list.h"

#include <algorithm>

namespace cupola {
namespace {

// The lists are those of is_listed.
constexpr std::string_view with_next_word =
    "-D -U -I -L -B -include -imacros -isystem -iquote -idirafter -isysroot --sysroot -target "
    "--param -mllvm -X*";

// nvcc keeps -Xcompiler flags from device code. Clang needs most of them on both sides, so that
// both see the same program; these would change the device's code or its arithmetic.
constexpr std::string_view for_host_alone =
    "-O* -g* -p -pg -ffast-math -fno-fast-math -ffinite-math* -funsafe-math* -ffp-* "
    "-fassociative-math -freciprocal-math -fno-signed-zeros -fno-honor-* -fapprox-func "
    "-fdenormal-fp-math* -frounding-math -fmath-errno -ftrapping-math -fexcess-precision* -fcx-* "
    "-fsanitize* -fstack-* -fsplit-stack -fcf-protection* -fzero-call-used-regs* "
    "-ftrivial-auto-var-init* -fpatchable-* -fprofile* --coverage -fcoverage* -ftest-coverage "
    "-finstrument* -ftrapv -fwrapv -fno-strict-overflow -fstrict-aliasing -fno-inline* "
    "-fno-unroll* "
    "-fno-builtin* -fno-vectorize -fno-slp-vectorize -fno-tree-* -fopenmp* -mcmodel* -mtls-* "
    "-mfentry -mbranch-protection* "
    "-mfunction-return* -mfpmath* -Wa,* -Xassembler -save-temps*";

// GCC's linker cannot read Clang's bitcode, and nor can a device link.
constexpr std::string_view never_for_cuda = "-flto* -ffat-lto-objects -fwhole-program";

// Every Clang has these.
constexpr std::string_view well_known = "-fPIC -fPIE -fpic -fpie -fvisibility* -fexceptions "
                                        "-fopenmp -fno-strict-aliasing -m64 -march=* -g";

// GCC's own flags are dropped, as they steer its optimiser and its messages. These change what a
// program means, so Clang is left to refuse them.
constexpr std::string_view never_dropped =
    "-fopenacc -fgnu-tm -fsso-struct* -fexec-charset* -fwide-exec-charset* -finput-charset* "
    "-fleading-underscore -fplan9-extensions -fcall-* -ffixed-* -fplugin* -mabi* -mlong-double*";

// -Werror makes only these of Clang's warnings fatal. nvcc or GCC gives each as well, in any code.
constexpr std::string_view fatal_warnings =
    "#warnings array-bounds deprecated-declarations division-by-zero format macro-redefined "
    "return-stack-address return-type shift-count-negative shift-count-overflow unused-result";
constexpr std::string_view fatal_under_wall = "unused-label unused-variable";

// Each flag with the word that belongs to it, if any.
std::vector<Strings> grouped(const Strings &words) {
  std::vector<Strings> flags;
  for (size_t index = 0; index < words.size(); ++index) {
    flags.push_back({words[index]});
    if (index + 1 < words.size() && is_listed(with_next_word, words[index]))
      flags.back().push_back(words[++index]);
  }
  return flags;
}

bool has_flag(const Request &request, std::string_view list) {
  const std::vector<Strings> flags = grouped(request.host_flags);
  return std::any_of(flags.begin(), flags.end(),
                     [&](const Strings &flag) { return is_listed(list, flag[0]); });
}

// The host side of a CUDA source sees kernels too, so one side is enough to warn.
bool turns_warning_on(const std::string &flag) {
  return is_listed("-W* -pedantic*", flag) && !is_listed("-Wno-* -Wp,*", flag);
}

// They come first, so that the build's own -Wno-... overrides them. A kernel's variables are unused
// on the host side wherever __CUDA_ARCH__ guards their use.
Strings fatal_warning_flags(Pass pass, const Request &request) {
  const bool wanted = request.warnings_are_errors || has_flag(request, "-Werror");
  if (!wanted || pass == Pass::link || has_flag(request, "-Wno-error"))
    return {};
  Strings names = split(fatal_warnings, ' ');
  const bool wall = pass != Pass::host && has_flag(request, "-Wall");
  if (wall)
    append(names, split(fatal_under_wall, ' '));
  Strings flags;
  for (const std::string &name : names)
    flags.push_back("-Werror=" + name);
  if (wall)
    flags.emplace_back("-Wno-unused-const-variable");
  flags.emplace_back("-Wno-error=format-security");
  return flags;
}

// Clang's driver would take -fopenmp beside a GPU as a wish to offload. The version is the one that
// GCC claims, and that our omp.h has.
Strings openmp_flags(Pass pass, const Request &request) {
  if (openmp_of(request) == OpenMp::off || pass == Pass::link)
    return {};
  Strings flags = {"-pthread", "-U_OPENMP", "-D_OPENMP=201511"};
  if (pass != Pass::device)
    append(flags, {"-Xclang", "-fopenmp"});
  return flags;
}

bool is_dropped(Pass pass, const std::string &flag, const Toolchain &toolchain) {
  if (flag == "-Werror" || toolchain.foreign_flags.count(flag) != 0)
    return true;
  if (pass != Pass::link && is_listed("-fopenmp -fopenmp=*", flag))
    return true;
  if (pass == Pass::device && (is_listed(for_host_alone, flag) || turns_warning_on(flag)))
    return true;
  return (pass == Pass::device || pass == Pass::host) && is_listed(never_for_cuda, flag);
}

} // namespace

Strings host_flags_for(Pass pass, const Request &request, const Toolchain &toolchain) {
  Strings flags = {"-Wno-unused-command-line-argument", "-Wno-unknown-warning-option"};
  // Such a pragma is meant for the host's code.
  if (pass == Pass::device)
    flags.emplace_back("-Wno-ignored-pragmas");
  append(flags, fatal_warning_flags(pass, request));
  append(flags, openmp_flags(pass, request));
  for (const Strings &flag : grouped(request.host_flags))
    if (!is_dropped(pass, flag[0], toolchain))
      append(flags, flag);
  return flags;
}

OpenMp openmp_of(const Request &request) {
  OpenMp choice = OpenMp::off;
  for (const std::string &flag : request.host_flags)
    if (flag == "-fno-openmp")
      choice = OpenMp::off;
    else if (flag == "-fopenmp" || flag == "-fopenmp=libgomp")
      choice = OpenMp::on_gcc;
    else if (starts_with(flag, "-fopenmp="))
      choice = flag == "-fopenmp=libomp" ? OpenMp::on_llvm : OpenMp::unfitted;
  return choice;
}

Strings doubtful_flags(const Request &request) {
  Strings doubtful;
  for (const Strings &flag : grouped(request.host_flags))
    if (flag.size() == 1 && is_listed("-f* -m* -g*", flag[0]) && !is_listed(well_known, flag[0]) &&
        !is_listed(never_dropped, flag[0]))
      doubtful.push_back(flag[0]);
  return doubtful;
}

bool asks_host_compiler(const Request &request) {
  return has_flag(request, "--version -dumpversion -dumpfullversion -dumpmachine -print-*");
}

bool chooses_system(const Request &request) {
  return has_flag(request, "-stdlib* -nostdinc* -nostdlibinc --sysroot* --gcc-* -isysroot");
}

} // namespace cupola
