// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "process.h"

#include "signals.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace cupola {
namespace {

bool holds_any(std::string_view text, const Strings &signs) {
  return std::any_of(signs.begin(), signs.end(),
                     [&](const std::string &sign) { return contains(text, sign); });
}

// `output` collects the one stream, and the other is dropped, unless it is -1. The program is
// stopped once the output holds one of `signs`. Returns the status as waitpid gives it.
int spawn_and_wait(const Strings &command, std::string *output, int stream, int dropped,
                   const Strings &signs = {}) {
  std::vector<char *> argv;
  for (const std::string &argument : command)
    argv.push_back(const_cast<char *>(argument.c_str()));
  argv.push_back(nullptr);

  std::array<int, 2> pipe_ends{};
  if (pipe2(pipe_ends.data(), O_CLOEXEC) != 0)
    throw Error(std::string("cannot make a pipe: ") + std::strerror(errno));
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (dropped != -1)
    posix_spawn_file_actions_addopen(&actions, dropped, "/dev/null", O_WRONLY, 0);
  if (output)
    posix_spawn_file_actions_adddup2(&actions, pipe_ends[1], stream);

  const HeldSignals held;
  const sigset_t mask = held.open_mask();
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &mask);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  pid_t child = 0;
  const int error = posix_spawnp(&child, argv[0], &actions, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  close(pipe_ends[1]);

  int status = 0;
  if (error == 0) {
    const SignalRelay relay(held, {child});
    std::array<char, 4096> buffer{};
    for (ssize_t size; output && (size = read(pipe_ends[0], buffer.data(), buffer.size())) > 0;) {
      output->append(buffer.data(), size);
      const size_t recent = std::min(output->size(), 2 * buffer.size());
      if (holds_any(std::string_view(*output).substr(output->size() - recent), signs))
        kill(child, SIGTERM);
    }
    waitpid(child, &status, 0);
  }
  close(pipe_ends[0]);
  if (error != 0)
    throw Error("cannot run " + quote(command[0]) + ": " + std::strerror(error));
  // The signal ends the program when the last hold is let go, before this is printed.
  if (SignalRelay::was_used())
    throw Error("interrupted");
  return status;
}

int run(const Strings &command, std::string *output, int stream, int dropped) {
  const int status = spawn_and_wait(command, output, stream, dropped);
  if (WIFSIGNALED(status))
    throw Error(quote(command[0]) + " ended with a signal: " + strsignal(WTERMSIG(status)));
  return WEXITSTATUS(status);
}

} // namespace

int run(const Strings &command, std::string *output) {
  return run(command, output, STDOUT_FILENO, -1);
}

std::optional<int> run_until(const Strings &command, std::string &messages, const Strings &signs) {
  const int status = spawn_and_wait(command, &messages, STDERR_FILENO, -1, signs);
  if (WIFSIGNALED(status) || holds_any(messages, signs))
    return std::nullopt;
  return WEXITSTATUS(status);
}

std::string output_of(const Strings &command) {
  std::string output;
  run(command, &output, STDOUT_FILENO, STDERR_FILENO);
  return output;
}

std::string messages_of(const Strings &command) {
  std::string messages;
  run(command, &messages, STDERR_FILENO, STDOUT_FILENO);
  return messages;
}

} // namespace cupola
