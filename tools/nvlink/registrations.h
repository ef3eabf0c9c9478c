// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The file of --register-link-binaries, which crt/link.stub includes.
#ifndef CUPOLA_TOOLS_NVLINK_REGISTRATIONS_H
#define CUPOLA_TOOLS_NVLINK_REGISTRATIONS_H

#include "modules.h"

namespace cupola {

// All of it, for modules that the driver is to link.
std::string unlinked_registrations(const std::vector<Module> &modules);

// What goes behind the list that NVIDIA's nvlink writes when it links for that architecture: the
// code by which the driver can link for other GPUs, if there is any.
std::string code_for_other_gpus(std::vector<Module> modules, unsigned architecture);

} // namespace cupola

#endif
