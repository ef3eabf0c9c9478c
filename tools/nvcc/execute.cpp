// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "execute.h"

#include "cache/cache.h"
#include "common/libraries.h"
#include "common/process.h"
#include "dependencies.h"
#include "parallel.h"

#include <chrono>
#include <cstdio>
#include <fstream>
#include <thread>

namespace cupola {
namespace {

// The table of --time, in nvcc's columns.
class TimeTable {
public:
  void add(const Job &job, double milliseconds) {
    const std::string input = job.inputs.empty() ? "" : job.inputs[0];
    const std::string source = sources_.count(input) != 0 ? sources_[input] : input;
    for (const std::string &output : job.outputs)
      sources_[output] = source;
    std::string architecture;
    for (const std::string &word : job.command)
      if (starts_with(word, "-arch=") || starts_with(word, "--offload-arch="))
        architecture = word.substr(word.find('=') + 1);
    rows_ +=
        join({source, fs::path(job.command[0]).filename(), join(job.inputs, " "),
              join(job.outputs, " "), architecture, "nvcc", std::to_string(milliseconds), "ms\n"},
             " , ");
  }

  // In one write, since the commands of a parallel build share the file.
  void append_to(const std::string &name) const {
    const std::string heading = join({"source file name", "phase name", "phase input files",
                                      "phase output file", "arch", "tool", "metric", "unit\n"},
                                     " , ");
    if (name == "-") {
      std::fputs((heading + rows_).c_str(), stdout);
      return;
    }
    std::ofstream file(name, std::ios::app | std::ios::ate);
    if (!(file << (file.tellp() > 0 ? "" : heading) + rows_ << std::flush))
      throw Error("cannot write " + quote(name));
  }

private:
  std::map<std::string, std::string> sources_; // of each file that a job has written
  std::string rows_;
};

void remove_outputs(const Job &job) {
  for (const std::string &output : job.outputs)
    if (std::error_code ignored;
        output != "-" && fs::is_regular_file(fs::symlink_status(output, ignored)))
      fs::remove(output, ignored);
}

// Asked for a rule, a compiler lists the headers that it cannot find by their names in the source.
// Where the plugin is at work, it gives this advice itself.
void advise_on_missing_header(const Job &job, const Toolchain &toolchain) {
  Strings command = job.command;
  if (command.size() < 3 || command[1] != "-x" || (command[2] == "cuda" && toolchain.can("plugin")))
    return;
  command.resize(command.size() - 2);
  const auto asks_for_rule = [](const std::string &word) {
    return is_listed("-MD -MMD -MM", word);
  };
  command.erase(std::remove_if(command.begin(), command.end(), asks_for_rule), command.end());
  append(command, {"-M", "-MG", "-MF", "-"});
  for (const std::string &header : prerequisites(output_of(command)))
    if (const std::string advice = advice_on_missing(header);
        !advice.empty() && !fs::exists(header))
      return warn(advice);
}

// With -v, each command runs just as it is shown.
int run_job(const Plan &plan, const Job &job) {
  std::optional<int> status;
  if (plan.request.verbose)
    std::fprintf(stderr, "#$ %s\n", shell_words(job.command).c_str());
  else if (job.header_words != 0)
    status = run_with_cache(job);
  if (!status)
    status = run(job.command);
  if (status != 0) {
    advise_on_missing_header(job, plan.toolchain);
    remove_outputs(job);
  }
  return *status;
}

int run_in_turn(const Plan &plan, TimeTable &times) {
  using Clock = std::chrono::steady_clock;
  for (const Job &job : plan.jobs) {
    const Clock::time_point start = Clock::now();
    if (const int status = run_job(plan, job))
      return status;
    times.add(job, std::chrono::duration<double, std::milli>(Clock::now() - start).count());
  }
  return 0;
}

} // namespace

int execute(const Plan &plan) {
  const Request &request = plan.request;
  if (request.clean || request.dry_run) {
    for (const Job &job : plan.jobs)
      if (!request.clean)
        std::fprintf(stderr, "#$ %s\n", shell_words(job.command).c_str());
      else if (!request.dry_run)
        remove_outputs(job);
    return 0;
  }
  TimeTable times;
  const unsigned threads = request.threads ? request.threads : std::thread::hardware_concurrency();
  const int status =
      threads <= 1
          ? run_in_turn(plan, times)
          : run_in_parallel(
                plan.jobs, threads, [&](const Job &job) { return run_job(plan, job); },
                [&](const Job &job, double milliseconds) { times.add(job, milliseconds); });
  if (status == 0 && !request.time_file.empty())
    times.append_to(request.time_file);
  return status;
}

} // namespace cupola
