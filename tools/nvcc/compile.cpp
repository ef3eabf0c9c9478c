// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "compile.h"

#include "cmake_probe.h"
#include "common/toolkit.h"
#include "steps.h"
#include "translate/commands.h"
#include "translate/host_flags.h"

#include <algorithm>
#include <array>
#include <cinttypes>
#include <cstdio>

namespace cupola {
namespace {

// Tells this compile from any other in a program, and is the same each time. Both sides name a
// file's static kernels and variables by it, in relocatable code.
std::string unit_id(const Request &request, const std::string &input) {
  Strings parts = {request.random_seed.empty() ? fs::absolute(input).native() : input,
                   request.random_seed, request.output, request.output_folder};
  append(parts, request.source_flags);
  append(parts, request.host_flags);
  uint64_t hash = 0;
  for (const unsigned char byte : join(parts, "\n"))
    hash = ((hash ^ hash >> 32) + byte + 1) * 0x9e3779b97f4a7c15;
  std::array<char, 17> digits{};
  std::snprintf(digits.data(), digits.size(), "%016" PRIx64, hash);
  return digits.data();
}

// See openmp/on_gomp.cpp. One job serves all sources.
std::string openmp_bitcode(Plan &plan) {
  const std::string source = plan.tool("crt/openmp/on_gomp.cpp");
  for (const Job &job : plan.jobs)
    if (job.inputs == Strings{source})
      return job.outputs[0];
  Strings command = {plan.toolchain.clang.program};
  append(command, plan.toolchain.system_flags);
  append(command, {"-std=c++17", "-O2", "-Xclang", "-disable-llvm-passes", "-fPIC",
                   "-fno-exceptions", "-w", "-emit-llvm", "-c"});
  plan.convert(command, source, plan.intermediate(source, ".bc"));
  return plan.jobs.back().outputs[0];
}

class Compiler {
public:
  Compiler(Plan &plan, const std::string &input)
      : plan_(plan), request_(plan.request), language_(language_of(request_, input)),
        id_(unit_id(request_, input)), input_(input), source_(input) {}

  Strings compile(Goal goal, const std::string &output) {
    require_language(goal);
    // Each side of a CUDA compile reads the source anew.
    if (input_ == "-") {
      source_ = intermediate(".txt");
      plan_.jobs.push_back({{"dd", "status=none", "of=" + source_}, {"-"}, {source_}});
    }
    if (is_for_host())
      compile_plain(goal, output);
    else if (goal == Goal::dependencies || (goal == Goal::preprocess && request_.shows_all_sides))
      preprocess_all_sides(output);
    else if (goal == Goal::preprocess)
      run_device_side(plan_.targets.rbegin()->first, "-E", output);
    else if (goal == Goal::ptx)
      make_ptx(only_target().first, output);
    else if (goal == Goal::cubin)
      make_cubin(output);
    else if (goal == Goal::fatbin)
      make_fatbin(output);
    else
      make_object(output);
    return lists_;
  }

private:
  bool is_for_host() const { return is_host_language(language_); }
  bool is_device_code() const { return language_ != "cu" && !is_for_host(); }

  void require_language(Goal goal) const {
    const Goal earliest = language_ == "ptx"     ? Goal::cubin
                          : language_ == "cubin" ? Goal::fatbin
                                                 : Goal::object;
    if (is_device_code() && goal < earliest)
      throw Error(quote(input_) + " is compiled beyond that phase already");
    if (is_device_code() && goal == Goal::object && !request_.relocatable)
      throw Error("no host code could reach " + quote(input_) +
                  " in an object of its own: pass -dc, -dlink, -cubin or -fatbin");
    if (is_for_host() && goal >= Goal::ptx && goal <= Goal::fatbin)
      throw Error(quote(input_) + " is not a CUDA source: pass -x cu");
  }

  std::string intermediate(const std::string &ending) { return plan_.intermediate(input_, ending); }

  const Targets::value_type &only_target() const {
    const auto is_named = [](const auto &target) { return !target.second.is_implied; };
    if (std::count_if(plan_.targets.begin(), plan_.targets.end(), is_named) > 1)
      throw Error("-ptx and -cubin take one architecture; -fatbin takes several");
    return *std::find_if(plan_.targets.begin(), plan_.targets.end(), is_named);
  }

  void run_compiler(Strings command, const char *phase, const std::string &output) {
    const std::string &flag = request_.dependencies.flag;
    if (!flag.empty()) {
      lists_.push_back(intermediate(".headers"));
      append(command, {flag, "-MT", "target", "-MF", lists_.back()});
    }
    command.emplace_back(phase);
    plan_.convert(command, source_, output);
    if (!flag.empty())
      plan_.jobs.back().outputs.push_back(lists_.back());
    if (const auto id = std::find(command.begin(), command.end(), "-cuid=" + id_);
        id != command.end() && command.back() != "-E" && language_ == "cu")
      plan_.jobs.back().header_words = id - command.begin();
  }

  // Has Clang compile host code, with the files that it is to take in beside the source.
  void run_clang_on_host(Strings command, Strings inputs, const std::string &output) {
    if (const OpenMp kind = openmp_of(request_); kind == OpenMp::on_gcc || kind == OpenMp::on_llvm)
      append(command, {"-Xclang", "-mlink-builtin-bitcode", "-Xclang",
                       inputs.emplace_back(openmp_bitcode(plan_))});
    run_compiler(command, "-c", output);
    append(plan_.jobs.back().inputs, inputs);
  }

  void compile_plain(Goal goal, const std::string &output) {
    const Strings command = plain_command(request_, plan_.toolchain, language_);
    if (goal == Goal::object && request_.host_compiler.empty())
      run_clang_on_host(command, {}, output);
    else
      run_compiler(command, goal == Goal::object ? "-c" : "-E", output);
  }

  Strings with_identity(Strings command) const {
    append(command, identity_flags(input_));
    // Before version 22, Clang's driver keeps this from a compile of the host's side alone.
    append(command, {"-cuid=" + id_, "-Xclang", "-cuid=" + id_});
    return command;
  }

  Strings host_side() const {
    return with_identity(host_command(request_, plan_.toolchain, plan_.targets));
  }

  void run_device_side(const Architecture &architecture, const char *phase,
                       const std::string &output) {
    run_compiler(
        with_identity(device_command(request_, plan_.toolchain, plan_.targets, architecture)),
        phase, output);
  }

  void preprocess_all_sides(const std::string &output) {
    if (output != "-")
      throw Error("with -x cuda, -E writes every side to the standard output; -x cu takes -o");
    run_compiler(host_side(), "-E", "-");
    for (const auto &target : plan_.targets)
      run_device_side(target.first, "-E", "-");
  }

  void make_ptx(const Architecture &architecture, const std::string &output) {
    const std::string raw = intermediate("." + architecture.virtual_name() + ".s");
    run_device_side(architecture, "-S", raw);
    plan_.jobs.push_back(finish_ptx_job(plan_, architecture, raw, output));
  }

  // The file that holds the source's PTX, which may be the source itself.
  std::string ptx_for(const Architecture &architecture) {
    if (language_ == "ptx")
      return source_;
    std::string ptx = intermediate(
        plan_.targets.size() > 1 ? "." + architecture.virtual_name() + ".ptx" : ".ptx");
    make_ptx(architecture, ptx);
    return ptx;
  }

  void assemble(const std::string &gpu, const std::string &ptx, const std::string &output,
                const Strings &more_flags = {}) {
    Strings command = {plan_.tool("ptxas"), "-arch=" + gpu};
    append(command, assembler_flags(request_));
    append(command, more_flags);
    plan_.convert(command, ptx, output);
  }

  void make_cubin(const std::string &output) {
    const auto &[architecture, target] = only_target();
    if (target.codes.size() > 1)
      throw Error("-cubin takes one architecture; -fatbin takes several");
    const Architecture &code = target.codes.empty() ? architecture : *target.codes.begin();
    if (!nvidia_ptxas(code))
      throw Error("-cubin needs NVIDIA's ptxas, and one that has " + code.name() +
                  ": name it in CUPOLA_PTXAS, or use -ptx or -fatbin");
    assemble(code.name(), ptx_for(architecture), output);
  }

  static void add_image(Job &pack, const std::string &profile, const std::string &file) {
    pack.command.push_back("--image=profile=" + profile + ",file=" + file);
    pack.inputs.push_back(file);
  }

  // PTX stands in for a code that cannot be assembled here. For a virtual architecture, ptxas only
  // checks the PTX, and NVIDIA's would warn that it has no use for a limit on registers.
  void add_images(Job &pack, const Architecture &architecture, const Target &target) {
    const std::string ptx = ptx_for(architecture);
    size_t assembled = 0;
    for (const Architecture &code : target.codes)
      if (nvidia_ptxas(code)) {
        const std::string cubin = intermediate("." + code.name() + ".cubin");
        assemble(code.name(), ptx, cubin);
        add_image(pack, code.name(), cubin);
        ++assembled;
      }
    if (assembled == 0 && !target.is_implied)
      assemble(architecture.virtual_name(), ptx, "/dev/null",
               nvidia_ptxas(architecture) ? Strings{"--disable-warnings"} : Strings{});
    if (target.embeds_ptx || assembled < target.codes.size())
      add_image(pack, architecture.virtual_name(), ptx);
  }

  void make_fatbin(const std::string &output) {
    Job pack = {{plan_.tool("fatbinary"), "--create", output}, {}, {output}};
    append(pack.command, request_.fatbin_flags);
    if (const Strings flags = assembler_flags(request_); !flags.empty())
      pack.command.push_back("--cmdline=" + join(flags, " "));
    if (request_.device_debug && !request_.optimize_debug)
      pack.command.emplace_back("-g");
    if (language_ == "cubin")
      add_image(pack, only_target().first.name(), source_);
    else
      for (const auto &[architecture, target] : plan_.targets)
        if (language_ == "cu" || !target.is_implied)
          add_images(pack, architecture, target);
    plan_.jobs.push_back(pack);
  }

  // The fatbin then goes in afterwards, which takes a plain ELF object with no record of its size.
  bool compiles_sides_at_once() const {
    const auto changes_object = [](const std::string &flag) {
      return starts_with(flag, "-flto") || starts_with(flag, "-fsanitize") ||
             starts_with(flag, "-fembed") || flag == "-emit-llvm";
    };
    return request_.threads != 1 && language_ == "cu" &&
           std::none_of(request_.host_flags.begin(), request_.host_flags.end(), changes_object);
  }

  // Device code that is compiled already gets an empty host side.
  void make_object(const std::string &output) {
    const std::string fatbin = language_ == "fatbin" ? source_ : intermediate(".fatbin");
    if (language_ != "fatbin")
      make_fatbin(fatbin);
    if (is_device_code())
      source_ = "/dev/null";
    Strings command = host_side();
    append(command, {"-Xclang", "-fcuda-include-gpubinary", "-Xclang"});
    const std::string object = request_.relocatable ? intermediate(".unnamed.o") : output;
    if (compiles_sides_at_once()) {
      const std::string hollow = intermediate(".hollow.o");
      command.emplace_back("/dev/null");
      run_clang_on_host(command, {}, hollow);
      plan_.jobs.push_back(embed_job(plan_, hollow, fatbin, object));
    } else {
      command.push_back(fatbin);
      run_clang_on_host(command, {fatbin}, object);
    }
    if (request_.relocatable)
      plan_.jobs.push_back(name_module_job(plan_, id_, object, output));
    // A rule names the host's headers first.
    if (!lists_.empty())
      std::rotate(lists_.begin(), lists_.end() - 1, lists_.end());
  }

  Plan &plan_;
  const Request &request_;
  const std::string language_, id_, input_;
  std::string source_;
  Strings lists_;
};

} // namespace

std::string language_of(const Request &request, const fs::path &input) {
  static const std::map<std::string, std::string> languages = {{".cu", "cu"},
                                                               {".c", "c"},
                                                               {".cc", "c++"},
                                                               {".cpp", "c++"},
                                                               {".cxx", "c++"},
                                                               {".i", "cpp-output"},
                                                               {".ii", "c++-cpp-output"},
                                                               {".ptx", "ptx"},
                                                               {".cubin", "cubin"},
                                                               {".fatbin", "fatbin"}};
  const std::string extension = input.extension();
  const std::string name = input.filename();
  const size_t version = name.find(".so.");
  if (extension == ".o" || extension == ".obj" || extension == ".a" || extension == ".so" ||
      (version != std::string::npos && is_number(name.substr(version + 4, 1))))
    return "";
  if (!request.language.empty())
    return request.language;
  if (const auto known = languages.find(extension); known != languages.end())
    return known->second;
  throw Error("cannot tell the language of " + quote(input.native()) + ": pass -x");
}

bool is_host_language(const std::string &language) {
  return language != "cu" && language != "ptx" && language != "cubin" && language != "fatbin";
}

Strings compile(Plan &plan, Goal goal, const std::string &input, const std::string &output) {
  return Compiler(plan, input).compile(goal, output);
}

} // namespace cupola
