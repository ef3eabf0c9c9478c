// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The server of libnvrtc. It loads Clang once, and forks for each compile.
#include "compile.h"
#include "front_end.h"

#include "common/files.h"
#include "common/program.h"

#include <csignal>
#include <cstdio>

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>

namespace cupola::rtc {
namespace {

// Keeps nothing of the caller's: no terminal, folder, descriptor or way with signals.
bool detach() {
  setsid();
  closefrom(STDERR_FILENO + 1);
  for (int number = 1; number < NSIG; ++number)
    std::signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);

  const rlimit no_core{};
  setrlimit(RLIMIT_CORE, &no_core);
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = std::min(stack.rlim_max, rlim_t{64} << 20);
  setrlimit(RLIMIT_STACK, &stack);
  return chdir("/") == 0 && std::freopen("/dev/null", "w", stdout) &&
         dup2(STDOUT_FILENO, STDERR_FILENO) >= 0;
}

// While it is on, the caller's hanging up ends this process and its children by SIGIO.
bool end_with_caller(int socket, bool is_on) {
  fcntl(socket, F_SETOWN, -getpid());
  fcntl(socket, F_SETFL, is_on ? O_ASYNC : 0);
  pollfd state = {socket, POLLIN, 0};
  return poll(&state, 1, 0) == 0;
}

void work(Packet::Descriptors descriptors) {
  setpgid(0, 0);
  std::signal(SIGCHLD, SIG_DFL);
  dup2(STDOUT_FILENO, STDIN_FILENO);
  dup2(descriptors.log, STDOUT_FILENO);
  dup2(descriptors.log, STDERR_FILENO);

  Stream stream(descriptors.stream);
  Job job;
  if (!stream.receive(job) || !end_with_caller(descriptors.stream, true))
    return;
  clearenv();
  for (std::string &variable : job.variables)
    putenv(variable.data());
  std::error_code removed;
  fs::current_path(job.folder, removed);

  const Outcome outcome = compile(job);
  end_with_caller(descriptors.stream, false);
  stream.send(outcome);
}

int serve(const Strings &) {
  int type = 0;
  if (socklen_t size = sizeof type;
      getsockopt(STDIN_FILENO, SOL_SOCKET, SO_TYPE, &type, &size) != 0)
    throw Error("this program is for libnvrtc to run");
  if (!detach())
    return 1;
  load_clang(program_folder().parent_path());
  std::signal(SIGCHLD, SIG_IGN);
  for (;;) {
    Packet packet;
    if (recvmsg(STDIN_FILENO, &packet.header, MSG_CMSG_CLOEXEC) <= 0)
      return 0;
    if (fork() == 0) {
      work(packet.descriptors());
      _exit(0);
    }
    close(packet.descriptors().stream);
    close(packet.descriptors().log);
  }
}

} // namespace
} // namespace cupola::rtc

int main(int argc, char **argv) {
  return cupola::run_main("nvrtc", argc, argv, cupola::rtc::serve);
}
