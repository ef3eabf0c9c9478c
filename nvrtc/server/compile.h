// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// One compile, from the options to the cubin.
#ifndef CUPOLA_NVRTC_COMPILE_H
#define CUPOLA_NVRTC_COMPILE_H

#include "messages.h"

namespace cupola::rtc {

// The log goes to the standard error. A process can do this once.
Outcome compile(const Job &job);

} // namespace cupola::rtc

#endif
