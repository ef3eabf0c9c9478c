// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Assembles Clang's unoptimised output for libdevice as the bitcode of LLVM 7.
//
// An LLVM reads the bitcode of older ones only, and NVIDIA's libNVVM, which Numba uses, is LLVM 7 and
// aborts on any newer. No later LLVM can write that format. This knows only what libdevice needs.
#include "module.h"

#include <fstream>
#include <iostream>
#include <sstream>

int main(int argc, char **argv) try {
  if (argc != 3)
    throw std::runtime_error("usage: cupola-bitcode INPUT.ll OUTPUT.bc");
  std::ostringstream text;
  if (!(text << std::ifstream(argv[1]).rdbuf()))
    throw std::runtime_error("cannot read the input");
  const std::string bytes = cupola::bitcode::bitcode_of(cupola::bitcode::read_module(text.str()));
  if (!(std::ofstream(argv[2], std::ios::binary) << bytes << std::flush))
    throw std::runtime_error("cannot write the output");
  return 0;
} catch (const std::exception &error) {
  std::cerr << "cupola-bitcode: error: " << error.what() << '\n';
  return 1;
}
