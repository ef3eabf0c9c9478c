// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "bridge_code.h"

namespace cupola {
namespace {

std::string line(std::initializer_list<std::string_view> pieces) {
  std::string text;
  for (const std::string_view piece : pieces)
    text.append(piece);
  return text + ";\n";
}

std::string declaration(std::string_view space, const Parameter &parameter,
                        const std::string &name) {
  std::string text(space);
  if (!parameter.alignment.empty())
    text.append(" .align ").append(parameter.alignment);
  text.append(" ").append(parameter.type).append(" ").append(name);
  return parameter.is_array() ? text.append("[").append(parameter.length).append("]") : text;
}

// The function's name between the lists of its result and its parameters, each in that form.
template <class Form>
std::string signature(const Symbol &function, std::string_view gap, Form form) {
  Strings results, others;
  for (size_t index = 0; index < function.parameters.size(); ++index)
    (function.parameters[index].is_result ? results : others).push_back(form(index));
  std::string text = results.empty() ? "" : "(" + join(results, ", ") + ")" + std::string(gap);
  return text.append(function.name).append(gap).append("(" + join(others, ", ") + ")");
}

std::string prototype(const Symbol &function) {
  return ".func " + signature(function, " ", [&](size_t index) {
           return declaration(".param", function.parameters[index], "in" + std::to_string(index));
         });
}

// A space is empty for a generic address.
struct Location {
  std::string_view space;
  std::string name;
};

std::string copy(const Parameter &what, const Location &from, const Location &to) {
  if (!what.is_array())
    return "{ " + line({".reg ", what.type, " value"}) +
           line({"ld.param", what.type, " value, [", from.name, "]"}) +
           line({"st.param", what.type, " [", to.name, "], value"}) + "}\n";
  std::string code;
  for (unsigned long byte = 0, size = std::stoul(std::string(what.length)); byte < size; ++byte) {
    const std::string offset = "+" + std::to_string(byte) + "]";
    code += line({"ld", from.space, ".u8 byte, [", from.name, offset});
    code += line({"st", to.space, ".u8 [", to.name, offset, ", byte"});
  }
  return code;
}

} // namespace

std::string bridge_code(const Symbol &caller, const Symbol &callee) {
  std::string variables = ".reg .b16 byte;\n.reg .b64 address;\n", before, after;
  for (size_t index = 0; index < caller.parameters.size(); ++index) {
    const Parameter &given = caller.parameters[index], &wanted = callee.parameters[index];
    const std::string number = std::to_string(index);
    const Location in = {".param", "in" + number}, out = {".param", "out" + number};
    variables += line({declaration(".param", wanted, out.name)});
    if (given.is_result) {
      after += copy(given, out, in);
    } else if (given.is_array() == wanted.is_array()) {
      before += copy(given, in, out);
    } else if (given.is_array()) {
      const Location local = {".local", "copy" + number};
      variables += line({declaration(".local", given, local.name)});
      before += copy(given, in, local) + line({"cvta.local.u64 address, ", local.name});
      before += line({"st.param.b64 [", out.name, "], address"});
    } else {
      before +=
          line({"ld.param.b64 address, [", in.name, "]"}) + copy(wanted, {"", "address"}, out);
    }
  }
  const std::string call =
      signature(callee, ", ", [](size_t index) { return "out" + std::to_string(index); });
  return line({".extern ", prototype(callee)}) + ".visible " + prototype(caller) + " {\n" +
         variables + before + line({"call ", call}) + after + "ret;\n}\n";
}

} // namespace cupola
