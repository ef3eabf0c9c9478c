// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "pass_through.h"

#include "common/files.h"
#include "common/ptx.h"
#include "common/ptx_options.h"
#include "common/ptx_repair.h"
#include "header_marker.h"

namespace cupola {
namespace {

struct Request {
  Strings inputs;
  std::string output = "elf.o";
  std::optional<Architecture> architecture;
  bool relocatable = false;
  std::string forwarded;
};

Request parse(Arguments arguments) {
  Request request;
  while (!arguments.done()) {
    if (arguments.flag("--compile-only", "-c"))
      request.relocatable = true;
    else if (arguments.flag("--verbose", "-v"))
      warn("-v has no resource usage to show: the driver compiles this PTX at load");
    else if (const auto name = arguments.value("--gpu-name", "-arch"))
      request.architecture = Architecture::parse(*name);
    else if (const auto output = arguments.value("--output-file", "-o"))
      request.output = *output;
    else if (const auto option = take_ptxas_option(arguments))
      request.forwarded += option->effect == Effect::code ? option->spelling : "";
    else if (!arguments.flag("-m64"))
      request.inputs.push_back(arguments.operand());
  }
  if (request.inputs.size() != 1)
    throw Error(request.inputs.empty() ? "no input file" : "more than one input file");
  return request;
}

} // namespace

void pass_ptx_through(const Strings &command_line) {
  const Request request = parse(Arguments(command_line));
  const std::string &input = request.inputs[0];
  std::string text = read_text(input);
  warn_of_other_headers(text, command_line);
  text = repair_ptx(text);
  const PtxModule module = parse_ptx(text, input);
  if (request.architecture)
    require_target(module, input, *request.architecture);
  if (!request.relocatable)
    require_definitions(module, "define it in this file, or build with -fgpu-rdc");
  if (!request.forwarded.empty())
    text += "\n" + std::string(ptx_options_comment) + request.forwarded + "\n";
  write_file(request.output, text);
}

} // namespace cupola
