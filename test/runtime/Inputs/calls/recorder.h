// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A libcuda.so.1 that has every driver function, and writes down each call to one.
//
// A test takes its arguments from here, each under a name. Where such a value reaches the driver,
// the record shows the name: cuMemsetD8_v2(dev_ptr, value, count).
#ifndef CUPOLA_TEST_RECORDER_H
#define CUPOLA_TEST_RECORDER_H

#include <cstdint>
#include <string>
#include <vector>

namespace recorder {

struct Call {
  std::string symbol, arguments;
  // That of the current context, or -1.
  int device;
};

constexpr size_t block_size = 2048;

// Forgets all names and calls. From now on each recorded call returns `result`.
void restart(int result);
const std::vector<Call> &calls();
int current_device();

// Zeroed memory, which also serves as a handle.
void *block(const std::string &name);
// Each is new and fits in a byte. A large one is greater than all the others.
unsigned number(const std::string &name);
unsigned large_number(const std::string &name);

// The name of a number or an address, or else its digits.
std::string name_of(uint64_t value);

// Shows a struct by the members that are not zero.
struct Members {
  std::string text;
  void add(const std::string &name, const std::string &value) {
    if (value != "0")
      text += (text.empty() ? "" : " ") + (value == name ? name : name + "=" + value);
  }
};

// What a compiler would register for a kernel and a variable.
const void *kernel_address();
const void *variable_address();

} // namespace recorder

#endif
