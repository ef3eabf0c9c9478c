// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "link.h"

#include "cmake_probe.h"
#include "common/toolkit.h"
#include "link_inputs.h"
#include "translate/commands.h"
#include "translate/host_flags.h"

#include <algorithm>
#include <utility>

namespace cupola {
namespace {

// The codes that can be linked here. For any other GPU, the driver links at load.
std::set<Architecture> linkable_codes(const Plan &plan) {
  std::set<Architecture> codes;
  for (const auto &target : plan.targets)
    for (const Architecture &code : target.second.codes)
      if (nvidia_nvlink() && nvidia_ptxas(code))
        codes.insert(code);
  return codes;
}

// One of the two outputs may be empty.
void run_nvlink(Plan &plan, const std::string &gpu, const Strings &inputs,
                const std::string &registrations, const std::string &cubin) {
  Job job = {{plan.tool("nvlink"), "-arch=" + gpu}, inputs, {}};
  if (!registrations.empty())
    job.command.push_back("--register-link-binaries=" + job.outputs.emplace_back(registrations));
  if (!cubin.empty())
    append(job.command, {"-o", job.outputs.emplace_back(cubin)});
  if (plan.request.device_debug)
    job.command.emplace_back("-g");
  append(job.command, plan.request.nvlink_flags);
  append(job.command, inputs);
  plan.jobs.push_back(job);
}

// The first link writes the registrations too, if they are wanted.
void link_to_fatbin(Plan &plan, const Strings &inputs, std::string registrations,
                    const char *option, const std::string &fatbin) {
  Job pack = {{plan.tool("fatbinary"), "-link", option, fatbin}, {}, {fatbin}};
  append(pack.command, plan.request.fatbin_flags);
  for (const Architecture &code : linkable_codes(plan)) {
    const std::string cubin = plan.intermediate(fatbin, "." + code.name() + ".cubin");
    run_nvlink(plan, code.name(), inputs, std::exchange(registrations, {}), cubin);
    pack.command.push_back("--image=profile=" + code.name() + ",file=" + cubin);
    pack.inputs.push_back(cubin);
  }
  plan.jobs.push_back(pack);
}

// For #include, which has no way to spell a folder with a quote in its name.
Strings file_macro(const std::string &name, const fs::path &file) {
  return {"-iquote", fs::absolute(file).parent_path(),
          "-D" + name + "=\"" + file.filename().native() + '"'};
}

void link_to_object(Plan &plan, const Strings &inputs, const std::string &output) {
  const std::string registrations = plan.intermediate(output, ".reg.h");
  Job stub = {{plan.toolchain.clang.program}, {registrations}, {output}};
  append(stub.command, plan.toolchain.system_flags);
  append(stub.command, {"-x", "c++", "-fPIC"});
  append(stub.command, file_macro("REGISTERLINKBINARYFILE", registrations));
  if (linkable_codes(plan).empty()) {
    run_nvlink(plan, plan.targets.begin()->first.virtual_name(), inputs, registrations, "");
  } else {
    const std::string fatbin = stub.inputs.emplace_back(plan.intermediate(output, ".h"));
    link_to_fatbin(plan, inputs, registrations, "--embedded-fatbin", fatbin);
    append(stub.command, file_macro("FATBINFILE", fatbin));
  }
  append(stub.command, {"-c", plan.tool("crt/link.stub"), "-o", output});
  plan.jobs.push_back(stub);
}

// The objects and the link flags, in the order of the command line. As with nvcc, archives may
// stand in any order.
Strings link_line(const Request &request, const Strings &objects) {
  const Strings &flags = request.link_flags;
  Strings line;
  size_t next = 0;
  for (size_t place = 0; place <= flags.size(); ++place) {
    for (; next < objects.size() && request.input_places[next] == place; ++next)
      line.push_back(objects[next]);
    if (place < flags.size())
      line.push_back(flags[place]);
  }
  // Some linkers refuse a group in a group.
  if (contains(join(flags, " "), "--start-group"))
    return line;
  line.insert(line.begin(), "-Wl,--start-group");
  line.emplace_back("-Wl,--end-group");
  return line;
}

Strings linker_command(const Plan &plan, const LinkNeeds &needs) {
  const Request &request = plan.request;
  if (!needs.for_clang && !request.host_compiler.empty()) {
    Strings command = {host_compiler(request, plan.toolchain)};
    append(command, request.host_flags);
    return command;
  }
  Strings command = {plan.toolchain.clang.program};
  if (needs.for_clang) {
    if (!request.nvlink_flags.empty())
      throw Error("Clang links this device code, and cannot honour " +
                  quote(join(request.nvlink_flags, " ")) + " from -Xnvlink or -res-usage");
    const std::string path = "--cuda-path=" + plan.toolchain.cuda_path.native();
    append(command, {"--offload-link", path, "-Xlinker", "--device-compiler=" + path});
  }
  append(command, host_flags_for(Pass::link, request, plan.toolchain));
  if (openmp_of(request) == OpenMp::on_gcc && !needs.for_libomp)
    command.emplace_back("-fopenmp=libgomp");
  return command;
}

// A CUDA path is not on the loader's path, where our runtime would shadow NVIDIA's.
bool names_shared_library(const Strings &command, const fs::path &folder) {
  return std::any_of(command.begin(), command.end(), [&](const std::string &word) {
    std::error_code unreadable;
    return starts_with(word, "-l") &&
           fs::exists(folder / ("lib" + word.substr(2) + ".so"), unreadable);
  });
}

} // namespace

void link_device(Plan &plan, Goal form, const Strings &objects, const std::string &output) {
  const Strings inputs = static_inputs(plan.request, objects);
  if (form == Goal::object)
    return link_to_object(plan, inputs, output);
  const std::set<Architecture> codes = linkable_codes(plan);
  if (codes.empty())
    throw Error("a device link to a cubin or a fatbin needs a code such as sm_90, and NVIDIA's "
                "nvlink beside the ptxas that CUPOLA_PTXAS names");
  if (form == Goal::fatbin)
    return link_to_fatbin(plan, inputs, "", "--create", output);
  if (codes.size() > 1)
    throw Error("-cubin takes one architecture; -fatbin takes several");
  run_nvlink(plan, codes.begin()->name(), inputs, "", output);
}

void link_program(Plan &plan, const Strings &objects, const std::string &output) {
  const Request &request = plan.request;
  const LinkNeeds needs = needs_of(request, objects);
  Job job = {linker_command(plan, needs), objects, {output}};
  Strings &command = job.command;
  if (!needs.unlinked.empty()) {
    command.push_back(job.inputs.emplace_back(plan.intermediate(output, "_dlink.o")));
    link_to_object(plan, needs.unlinked, command.back());
  }
  append(command, link_line(request, objects));
  const std::string libraries = plan.toolchain.cuda_path / "lib64";
  append(command, library_flags(plan.toolchain.cuda_path));
  if (request.runtime == "shared" || names_shared_library(command, libraries))
    append(command, {"-Xlinker", "-rpath", "-Xlinker", libraries});
  if (request.runtime != "none")
    append(command, {request.runtime == "shared" ? "-lcudart" : "-lcudart_static", "-lrt",
                     "-lpthread", "-ldl"});
  append(command, {"-o", output});
  plan.jobs.push_back(job);
}

} // namespace cupola
