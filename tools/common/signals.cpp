// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "signals.h"

namespace cupola {
namespace {

constexpr int ending_signals[] = {SIGHUP, SIGINT, SIGPIPE, SIGTERM};

volatile std::sig_atomic_t received_signal;
// It changes only while the signals are held.
const std::vector<pid_t> *running_children;

void relay(int number) {
  received_signal = number;
  for (const pid_t child : *running_children)
    kill(child, number);
}

} // namespace

HeldSignals::HeldSignals() {
  sigset_t held;
  sigemptyset(&held);
  for (const int number : ending_signals)
    sigaddset(&held, number);
  sigprocmask(SIG_BLOCK, &held, &before_);
}

HeldSignals::~HeldSignals() { sigprocmask(SIG_SETMASK, &before_, nullptr); }

sigset_t HeldSignals::open_mask() const {
  sigset_t mask = before_;
  for (const int number : ending_signals)
    sigdelset(&mask, number);
  return mask;
}

SignalRelay::SignalRelay(const HeldSignals &held, std::vector<pid_t> children)
    : children_(std::move(children)) {
  running_children = &children_;
  // A signal that the caller ignores, as nohup does, stays ignored.
  for (const int number : ending_signals)
    if (std::signal(number, relay) == SIG_IGN)
      std::signal(number, SIG_IGN);
    else
      relayed_.push_back(number);
  const sigset_t open = held.open_mask();
  sigprocmask(SIG_SETMASK, &open, &held_mask_);
}

SignalRelay::~SignalRelay() {
  sigprocmask(SIG_SETMASK, &held_mask_, nullptr);
  for (const int number : relayed_)
    std::signal(number, SIG_DFL);
  if (received_signal)
    std::raise(received_signal);
}

bool SignalRelay::was_used() { return received_signal != 0; }

} // namespace cupola
