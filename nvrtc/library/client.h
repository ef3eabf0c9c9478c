// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Has the server compile, so that the caller's process holds nothing of LLVM and outlives any fault.
#ifndef CUPOLA_NVRTC_CLIENT_H
#define CUPOLA_NVRTC_CLIENT_H

#include "messages.h"

#include <functional>

namespace cupola::rtc {

// Fills in the job's folder and variables. Throws if the system refuses a descriptor or a process.
Outcome compile(Job &job, std::string &log, const std::function<bool()> &is_cancelled);

} // namespace cupola::rtc

#endif
