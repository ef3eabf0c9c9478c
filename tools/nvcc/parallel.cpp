// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "parallel.h"

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <map>
#include <memory>

#include <sys/wait.h>
#include <unistd.h>

namespace cupola {
namespace {

using Clock = std::chrono::steady_clock;

struct Worker {
  size_t job;
  Clock::time_point start;
  std::unique_ptr<FILE, int (*)(FILE *)> messages;
};

// For each job, the last ones before it that write a file which it reads or writes.
std::vector<std::vector<size_t>> needs_of(const std::vector<Job> &jobs) {
  std::vector<std::vector<size_t>> needs;
  std::map<std::string, size_t> writers;
  for (const Job &job : jobs) {
    needs.emplace_back();
    for (const Strings *files : {&job.inputs, &job.outputs})
      for (const std::string &file : *files)
        if (const auto writer = writers.find(file); writer != writers.end())
          needs.back().push_back(writer->second);
    for (const std::string &file : job.outputs)
      writers[file] = needs.size() - 1;
  }
  return needs;
}

// It leaves no destructor to run: the scratch folder belongs to the parent.
[[noreturn]] void work(const Job &job, FILE *messages,
                       const std::function<int(const Job &)> &run_job) {
  // A job with no output is the program that -run starts.
  if (!job.outputs.empty())
    dup2(fileno(messages), STDERR_FILENO);
  try {
    _exit(run_job(job));
  } catch (const std::exception &error) {
    if (!SignalRelay::was_used())
      std::fprintf(stderr, "nvcc: error: %s\n", error.what());
  }
  _exit(1);
}

void show(FILE *messages) {
  std::fseek(messages, 0, SEEK_SET);
  std::string piece(4096, '\0');
  while (const size_t size = std::fread(piece.data(), 1, piece.size(), messages))
    std::fwrite(piece.data(), 1, size, stderr);
}

} // namespace

int run_in_parallel(const std::vector<Job> &jobs, unsigned at_once,
                    const std::function<int(const Job &)> &run_job,
                    const std::function<void(const Job &, double)> &finished) {
  const std::vector<std::vector<size_t>> needs = needs_of(jobs);
  std::vector<bool> started(jobs.size()), done(jobs.size());
  const auto is_ready = [&](size_t job) {
    return !started[job] && std::all_of(needs[job].begin(), needs[job].end(),
                                        [&](size_t need) { return done[need]; });
  };
  // The workers are the only processes that need to hear of a signal: each relays it.
  const HeldSignals held;
  std::map<pid_t, Worker> workers;
  int result = 0;
  std::fflush(nullptr);
  do {
    for (size_t job = 0; job < jobs.size() && workers.size() < at_once && result == 0; ++job)
      if (is_ready(job)) {
        Worker worker = {job, Clock::now(), {std::tmpfile(), std::fclose}};
        const pid_t process = worker.messages ? fork() : -1;
        if (process == 0)
          work(jobs[job], worker.messages.get(), run_job);
        if (process < 0) {
          std::fprintf(stderr, "nvcc: error: cannot start a job: %s\n", std::strerror(errno));
          result = 1;
          break;
        }
        started[job] = true;
        workers.emplace(process, std::move(worker));
      }
    if (workers.empty())
      break;

    std::vector<pid_t> children;
    children.reserve(workers.size());
    for (const auto &worker : workers)
      children.push_back(worker.first);
    int status = 0;
    pid_t ended = 0;
    {
      const SignalRelay relay(held, children);
      ended = wait(&status);
    }
    const auto worker = workers.extract(ended);
    if (!worker)
      continue;
    const auto &[job, start, messages] = worker.mapped();
    show(messages.get());
    done[job] = status == 0;
    if (done[job])
      finished(jobs[job], std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    else if (result == 0)
      result = WIFEXITED(status) ? WEXITSTATUS(status) : 1;
  } while (true);
  return result;
}

} // namespace cupola
