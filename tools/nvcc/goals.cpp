// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "goals.h"

#include "compile.h"
#include "link.h"
#include "steps.h"

namespace cupola {
namespace {

std::string output_name(const Request &request, const fs::path &fallback) {
  if (!request.output.empty())
    return request.output;
  return fallback == "-" ? fallback : request.output_folder / fallback;
}

// Make would take an output that lacks its rule to be up to date, so the two fail together.
void add_rule(Plan &plan, const Strings &lists, const std::string &target, bool is_made) {
  if (lists.empty())
    return;
  const std::string file = fs::path(target).replace_extension(".d");
  Job &job = plan.jobs.emplace_back(write_rule_job(plan, lists, target, file));
  if (is_made)
    job.outputs.push_back(target);
}

// With no `extension`, the result goes to the standard output.
void compile_each(Plan &plan, const char *extension) {
  const Request &request = plan.request;
  Strings sources;
  for (const std::string &input : request.inputs)
    if (language_of(request, input).empty())
      warn(quote(input) + " is not used, since nothing is linked");
    else
      sources.push_back(input);
  if (sources.empty())
    throw Error("no source to compile");
  if (sources.size() > 1 && !(request.output.empty() && request.dependencies.file.empty()))
    throw Error("-o and -MF name one file, but there are several inputs");

  for (const std::string &source : sources) {
    const std::string stem = source == "-" ? "stdin" : fs::path(source).stem();
    const std::string output = output_name(request, extension ? stem + extension : "-");
    const std::string object = fs::path(request.output_folder) / (stem + ".o");
    if (request.goal == Goal::dependencies)
      plan.jobs.push_back(
          write_rule_job(plan, compile(plan, request.goal, source, "-"), object, output));
    else
      add_rule(plan, compile(plan, request.goal, source, output), output == "-" ? object : output,
               output != "-");
  }
}

Strings compile_to_objects(Plan &plan, const std::string &output) {
  Strings objects, lists;
  for (const std::string &input : plan.request.inputs) {
    const bool is_source = !language_of(plan.request, input).empty();
    objects.push_back(is_source ? plan.intermediate(input, ".o") : input);
    if (is_source)
      append(lists, compile(plan, Goal::object, input, objects.back()));
  }
  add_rule(plan, lists, output, false);
  return objects;
}

void archive(Plan &plan) {
  const Request &request = plan.request;
  const std::string library = output_name(request, "a.a");
  Strings objects = compile_to_objects(plan, library);
  if (request.device_link) {
    const std::string linked = plan.intermediate(library, "_dlink.o");
    link_device(plan, Goal::object, objects, linked);
    objects.push_back(linked);
  }
  if (std::error_code unknown; !fs::is_other(library, unknown))
    plan.jobs.push_back({{"rm", "-f", "--", library}, objects, {library}});
  Job job = {{request.archiver, "-qcs"}, objects, {library}};
  append(job.command, request.archive_flags);
  job.command.push_back(job.inputs.emplace_back(library));
  append(job.command, objects);
  plan.jobs.push_back(job);
}

void link_device_alone(Plan &plan, Goal form, const char *name) {
  const std::string output = output_name(plan.request, name);
  link_device(plan, form, compile_to_objects(plan, output), output);
}

void link_and_run(Plan &plan) {
  const Request &request = plan.request;
  const std::string program = output_name(request, "a.out");
  link_program(plan, compile_to_objects(plan, program), program);
  if (request.goal == Goal::run) {
    Strings command = {fs::absolute(program)};
    append(command, request.run_arguments);
    plan.jobs.push_back({command, {program}, {}});
  }
}

} // namespace

void check_files(const Request &request) {
  if (request.inputs.empty())
    throw Error("no input file");
  for (const std::string &input : request.inputs) {
    std::error_code error;
    if (input != "-" && (!fs::exists(input, error) || fs::is_directory(input)))
      throw Error("there is no file " + quote(input));
    for (const std::string &output : {request.output, request.dependencies.file, request.time_file})
      if (fs::is_regular_file(input) && fs::equivalent(input, output, error))
        throw Error("the output would overwrite the input " + quote(input));
    language_of(request, input);
  }
}

void add_jobs(Plan &plan) {
  const Request &request = plan.request;
  switch (request.goal) {
  case Goal::preprocess:
  case Goal::dependencies:
    return compile_each(plan, nullptr);
  case Goal::ptx:
    return compile_each(plan, ".ptx");
  case Goal::cubin:
    return request.device_link ? link_device_alone(plan, Goal::cubin, "a_dlink.cubin")
                               : compile_each(plan, ".cubin");
  case Goal::fatbin:
    return request.device_link ? link_device_alone(plan, Goal::fatbin, "a_dlink.fatbin")
                               : compile_each(plan, ".fatbin");
  case Goal::object:
    return compile_each(plan, ".o");
  case Goal::library:
    return archive(plan);
  case Goal::device_link:
    return link_device_alone(plan, Goal::object, "a_dlink.o");
  default:
    return link_and_run(plan);
  }
}

} // namespace cupola
