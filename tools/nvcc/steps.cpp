// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "steps.h"

#include "common/objects.h"
#include "dependencies.h"
#include "finish_ptx.h"

#include <cstdio>

namespace cupola {
namespace {

Job step(const Plan &plan, const Strings &words, const Strings &inputs, const std::string &output) {
  Strings command = {plan.tool("nvcc"), "--step"};
  append(command, words);
  append(command, inputs);
  append(command, {"-o", output});
  return {command, inputs, {output}};
}

// The new name is as long as the old one, so nothing in the object moves.
std::string name_module(std::string object, const std::string &file, const std::string &id) {
  constexpr std::string_view prefix = "__nv_";
  const std::string_view section = ElfFile(object, file).section(module_id_section);
  const std::string name(section.substr(0, section.find('\0')));
  if (!starts_with(name, prefix))
    return object;
  const size_t digits = std::min(name.size() - prefix.size(), id.size());
  for (size_t place = 0; (place = object.find(name, place)) != std::string::npos; ++place)
    object.replace(place + prefix.size(), digits, id, 0, digits);
  return object;
}

} // namespace

Job finish_ptx_job(const Plan &plan, const Architecture &architecture, const std::string &input,
                   const std::string &output) {
  Strings words = {"finish-ptx", "-arch=" + architecture.virtual_name()};
  if (plan.request.source_in_ptx)
    words.emplace_back("--source");
  return step(plan, words, {input}, output);
}

Job name_module_job(const Plan &plan, const std::string &id, const std::string &input,
                    const std::string &output) {
  return step(plan, {"name-module", "--name", id}, {input}, output);
}

Job embed_job(const Plan &plan, const std::string &input, const std::string &fatbin,
              const std::string &output) {
  return step(plan, {"embed"}, {input, fatbin}, output);
}

Job write_rule_job(const Plan &plan, const Strings &lists, const std::string &target,
                   const std::string &file) {
  const Request::Dependencies &wanted = plan.request.dependencies;
  Strings words = {"write-rule", "--name",
                   wanted.targets.empty() ? escape_for_make(target) : join(wanted.targets, " ")};
  if (wanted.header_rules)
    words.emplace_back("-MP");
  return step(plan, words, lists, wanted.file.empty() ? file : wanted.file);
}

void run_step(Arguments arguments) {
  const std::string step = arguments.done() ? "" : arguments.take();
  std::string name, output = "-";
  Architecture architecture;
  bool with_source = false, header_rules = false;
  Strings files, texts;
  while (!arguments.done())
    if (const auto value = arguments.value("--name"))
      name = *value;
    else if (const auto file = arguments.value("-o"))
      output = *file;
    else if (const auto arch = arguments.value("-arch"))
      architecture = Architecture::parse(*arch);
    else if (arguments.flag("--source"))
      with_source = true;
    else if (arguments.flag("-MP"))
      header_rules = true;
    else
      texts.push_back(read_file(files.emplace_back(arguments.take())));

  std::string result;
  if (step == "write-rule")
    result = merge_rules(name, texts, header_rules);
  else if (step == "finish-ptx" && files.size() == 1)
    result = finish_ptx(texts[0], architecture, with_source);
  else if (step == "name-module" && files.size() == 1)
    result = name_module(std::move(texts[0]), files[0], name);
  else if (step == "embed" && files.size() == 2)
    result = ElfFile(texts[0], files[0])
                 .with_section({code_section, relocatable_code_section}, texts[1]);
  else
    throw Error("--step is for the commands that -dryrun prints");
  if (output == "-")
    std::fwrite(result.data(), 1, result.size(), stdout);
  else
    write_file(output, result);
}

} // namespace cupola
