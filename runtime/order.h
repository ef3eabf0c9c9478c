// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// How a copy or fill is ordered: queued on a stream, or run as a synchronous call.
#ifndef CUPOLA_RUNTIME_ORDER_H
#define CUPOLA_RUNTIME_ORDER_H

#include "driver.h"
#include "per_thread.h"

#include <optional>

namespace cupola {

using Order = std::optional<cudaStream_t>;
constexpr Order synchronous = std::nullopt;

} // namespace cupola

// Calls the driver's synchronous function or its queued form, which takes the stream last.
#define SUBMIT(order, blocking, queued, ...)                                                       \
  ((order)                      ? DRIVER(queued)(__VA_ARGS__, *(order))                            \
   : cupola::in_per_thread_call ? DRIVER_SUFFIXED(blocking, "_ptds")(__VA_ARGS__)                  \
                                : DRIVER(blocking)(__VA_ARGS__))

#endif
