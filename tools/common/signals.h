// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Lets a command clear up before a signal ends it.
#ifndef CUPOLA_TOOLS_SIGNALS_H
#define CUPOLA_TOOLS_SIGNALS_H

#include <csignal>
#include <vector>

namespace cupola {

// While it lives, the signals that ask a program to end wait. Nothing that may wait for a person
// belongs in that time, unless a SignalRelay covers it.
class HeldSignals {
public:
  HeldSignals();
  HeldSignals(const HeldSignals &) = delete;
  HeldSignals &operator=(const HeldSignals &) = delete;
  ~HeldSignals();

  // The mask that lets them through again, for a child to start with.
  sigset_t open_mask() const;

private:
  sigset_t before_{};
};

// While it lives, the held signals go to the children, those that were waiting too. One that did is
// then left waiting for this program again.
class SignalRelay {
public:
  SignalRelay(const HeldSignals &held, std::vector<pid_t> children);
  SignalRelay(const SignalRelay &) = delete;
  SignalRelay &operator=(const SignalRelay &) = delete;
  ~SignalRelay();

  static bool was_used();

private:
  std::vector<pid_t> children_;
  std::vector<int> relayed_;
  sigset_t held_mask_{};
};

} // namespace cupola

#endif
