// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The options of ptxas, and which of them the driver's compiler must have to make the same code.
#ifndef CUPOLA_TOOLS_PTX_OPTIONS_H
#define CUPOLA_TOOLS_PTX_OPTIONS_H

#include "program.h"

namespace cupola {

// Our ptxas leaves options for the driver's compiler in a comment that starts so, and our
// fatbinary puts them where the driver looks.
constexpr std::string_view ptx_options_comment = "// Options for the driver's compiler:";

enum class Effect {
  code,   // changes the code, and is there only because a user asked for it
  build,  // follows from the kind of build, so that Clang's driver passes it unasked
  report, // changes only what the assembler says
};

struct PtxasOption {
  Effect effect;
  std::string spelling; // the long name and the value, each after a space
};

// Consumes the next argument if it is an option in our table. A bad value is an error, as the
// driver would find it only when the program runs.
std::optional<PtxasOption> take_ptxas_option(Arguments &arguments);

// All of a command line of ptxas but the options that only report.
std::string without_reports(std::string_view command_line);

// Only those of its options whose effect is Effect::code.
std::string code_options(std::string_view command_line);

} // namespace cupola

#endif
