// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "compression.h"

#include "program.h"

#include <zstd.h>

namespace cupola {

std::string compress(std::string_view bytes, int level) {
  std::string frame(ZSTD_compressBound(bytes.size()), '\0');
  const size_t size = ZSTD_compress(frame.data(), frame.size(), bytes.data(), bytes.size(), level);
  if (ZSTD_isError(size))
    throw Error(std::string("cannot compress: ") + ZSTD_getErrorName(size));
  frame.resize(size);
  return frame;
}

std::optional<std::string> decompress(std::string_view frame) {
  // The codes for an unknown size and for an error are larger too.
  const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size > 2ULL << 30)
    return std::nullopt;
  std::string bytes(size, '\0');
  if (ZSTD_decompress(bytes.data(), size, frame.data(), frame.size()) != size)
    return std::nullopt;
  return bytes;
}

} // namespace cupola
