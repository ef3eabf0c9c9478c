// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "client.h"

#include <nvrtc.h>

#include <atomic>
#include <csignal>
#include <filesystem>
#include <memory>
#include <utility>

#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

namespace cupola::rtc {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const std::string &what, int number = errno) {
  throw std::system_error(number, std::generic_category(), what);
}

// It keeps clear of the standard three, which the caller may have closed and still write to.
class Descriptor {
public:
  explicit Descriptor(int number) : number_(number) {
    if (number >= 0 && number <= STDERR_FILENO) {
      number_ = fcntl(number, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
      close(number);
    }
    if (number_ < 0)
      fail("cannot open a descriptor");
  }
  Descriptor(const Descriptor &) = delete;
  Descriptor &operator=(const Descriptor &) = delete;
  ~Descriptor() { reset(); }

  operator int() const { return number_; }
  int release() { return std::exchange(number_, -1); }
  void reset() {
    if (number_ >= 0)
      close(release());
  }

private:
  int number_;
};

struct Sockets {
  explicit Sockets(int type) : Sockets(open(type)) {}
  Descriptor ours, theirs;

private:
  explicit Sockets(std::array<int, 2> ends) : ours(ends[0]), theirs(ends[1]) {}
  static std::array<int, 2> open(int type) {
    std::array<int, 2> ends = {-1, -1};
    socketpair(AF_UNIX, type | SOCK_CLOEXEC, 0, ends.data());
    return ends;
  }
};

// Found when the library is loaded, as its name may be relative to the folder of that moment.
const std::string &server_program = *new std::string([] {
  Dl_info library{};
  dladdr(reinterpret_cast<void *>(&compile), &library);
  std::error_code missing;
  return fs::canonical(library.dli_fname, missing).parent_path().parent_path() / SERVER_PROGRAM;
}());

// No other reaches the server: a host compiler's, such as CPATH, are not meant for this one.
Texts variables() {
  Texts found;
  for (const char *name : {"CUPOLA_CACHE", "CUPOLA_CACHE_MB", "CUPOLA_PTXAS", "HOME",
                           "LD_LIBRARY_PATH", "XDG_CACHE_HOME"})
    if (const char *value = std::getenv(name))
      found.push_back(name + ("=" + std::string(value)));
  return found;
}

struct Launch {
  posix_spawn_file_actions_t actions{};
  std::vector<char *> arguments, environment;
  int error = 0;
};

// The server is started by a go-between that ends at once, with no signal. So it is no child of the
// caller, whose wait() and SIGCHLD never meet it. Unlike fork, this copies no memory.
void start_detached(int socket, int log) {
  // Symbols are then looked up once, and not in each process that the server forks.
  Texts environment = variables();
  environment.emplace_back("LD_BIND_NOW=1");
  std::vector<char> stack(size_t{256} << 10);
  Launch launch;
  launch.arguments = {const_cast<char *>(server_program.c_str()), nullptr};
  for (std::string &variable : environment)
    launch.environment.push_back(variable.data());
  launch.environment.push_back(nullptr);
  posix_spawn_file_actions_init(&launch.actions);
  posix_spawn_file_actions_adddup2(&launch.actions, socket, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&launch.actions, log, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&launch.actions, log, STDERR_FILENO);

  const auto go_between = [](void *address) {
    Launch &launch = *static_cast<Launch *>(address);
    launch.error = posix_spawn(nullptr, launch.arguments[0], &launch.actions, nullptr,
                               launch.arguments.data(), launch.environment.data());
    return 0;
  };
  sigset_t all, before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  const pid_t child =
      clone(go_between, stack.data() + stack.size(), CLONE_VM | CLONE_VFORK, &launch);
  if (child < 0)
    launch.error = errno;
  else
    waitpid(child, nullptr, __WCLONE);
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  posix_spawn_file_actions_destroy(&launch.actions);
  if (launch.error != 0)
    fail("cannot run '" + server_program + "'", launch.error);
}

ino_t identity_of(int socket) {
  struct stat status{};
  return fstat(socket, &status) == 0 && S_ISSOCK(status.st_mode) ? status.st_ino : 0;
}

struct Server {
  int socket;
  ino_t identity;
  uid_t user;

  // The caller may have closed the socket and used its number again, or given up its rights.
  bool take(const Packet &packet) const {
    return identity_of(socket) == identity && geteuid() == user &&
           TEMP_FAILURE_RETRY(sendmsg(socket, &packet.header, MSG_NOSIGNAL)) > 0;
  }
};

// Threads and forked children share it. There is no lock for a fork to find held: of those that start
// a server at the same time one keeps it, and the others' end with their one job. A server that is
// replaced stays in memory, as another thread may be reading it.
std::atomic<const Server *> shared_server;

void hand_over(const Packet &packet, int log) {
  const Server *known = shared_server;
  if (known && known->take(packet))
    return;
  Sockets sockets(SOCK_SEQPACKET);
  start_detached(sockets.theirs, log);
  sockets.theirs.reset();
  auto server =
      std::make_unique<Server>(Server{sockets.ours, identity_of(sockets.ours), geteuid()});
  if (!server->take(packet))
    fail("cannot reach '" + server_program + "'");
  if (shared_server.compare_exchange_strong(known, server.get())) {
    sockets.ours.release();
    [[maybe_unused]] const Server *const kept = server.release();
  }
}

bool wait_for_outcome(int socket, const std::function<bool()> &is_cancelled) {
  constexpr int milliseconds = 10;
  for (pollfd wanted = {socket, POLLIN, 0}; !is_cancelled();)
    if (poll(&wanted, 1, milliseconds) > 0)
      return true;
  return false;
}

std::string contents_of(int file) {
  struct stat status{};
  fstat(file, &status);
  std::string text(status.st_size, '\0');
  text.resize(std::max<ssize_t>(pread(file, text.data(), text.size(), 0), 0));
  return text;
}

} // namespace

Outcome compile(Job &job, std::string &log, const std::function<bool()> &is_cancelled) {
  std::error_code removed;
  job.folder = fs::current_path(removed);
  job.variables = variables();

  const Descriptor log_file(memfd_create("nvrtc-log", MFD_CLOEXEC));
  Sockets sockets(SOCK_STREAM);
  hand_over(Packet({sockets.theirs, log_file}), log_file);
  sockets.theirs.reset();

  Stream stream(sockets.ours);
  const bool is_sent = stream.send(job);
  if (is_sent && is_cancelled && !wait_for_outcome(sockets.ours, is_cancelled)) {
    shutdown(sockets.ours, SHUT_RDWR);
    return {NVRTC_ERROR_CANCELLED, {}, {}, {}};
  }
  Outcome outcome;
  const bool is_whole = is_sent && stream.receive(outcome);
  log = contents_of(log_file);
  if (is_whole)
    return outcome;
  log += "nvrtc: error: the compiler ended before it had finished\n";
  return {NVRTC_ERROR_COMPILATION, {}, {}, {}};
}

} // namespace cupola::rtc
