// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs other programs, with no shell between.
#ifndef CUPOLA_TOOLS_PROCESS_H
#define CUPOLA_TOOLS_PROCESS_H

#include "program.h"

namespace cupola {

// Returns the exit status. With `output`, the program's standard output is collected there.
int run(const Strings &command, std::string *output = nullptr);

// Collects the program's standard error. There is no status if the program ends with a signal, or writes
// one of `signs` there, which stops it.
std::optional<int> run_until(const Strings &command, std::string &messages, const Strings &signs);

// What the program writes to its standard output, or to its standard error, whether it fails or not.
// The other of the two is dropped.
std::string output_of(const Strings &command);
std::string messages_of(const Strings &command);

} // namespace cupola

#endif
