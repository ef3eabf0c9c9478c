// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The compression of an image in a fatbin: one Zstandard frame, which drivers read from 550 on.
#ifndef CUPOLA_TOOLS_COMPRESSION_H
#define CUPOLA_TOOLS_COMPRESSION_H

#include <optional>
#include <string>
#include <string_view>

namespace cupola {

std::string compress(std::string_view bytes, int level);

// Nothing if that is not a whole frame, or holds more than 2 GiB.
std::optional<std::string> decompress(std::string_view frame);

} // namespace cupola

#endif
