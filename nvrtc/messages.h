// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the library and its server say to each other.
//
// The server reads a socket of packets, and ends when that closes. Each packet carries the two
// descriptors of one compile: a stream for the job and its outcome, and a file in memory for the log.
#ifndef CUPOLA_NVRTC_MESSAGES_H
#define CUPOLA_NVRTC_MESSAGES_H

#include <array>
#include <cerrno>
#include <cstring>
#include <string>
#include <vector>

#include <sys/socket.h>

namespace cupola::rtc {

using Texts = std::vector<std::string>;

struct Job {
  std::string source, name, folder;
  Texts headers, header_names, expressions, options, variables;

  template <class Self, class Visit> static bool each(Self &job, Visit visit) {
    return visit(job.source) && visit(job.name) && visit(job.folder) && visit(job.headers) &&
           visit(job.header_names) && visit(job.expressions) && visit(job.options) &&
           visit(job.variables);
  }
};

struct Outcome {
  size_t result = 0; // an nvrtcResult
  std::string ptx, cubin;
  Texts symbols; // one for each expression

  template <class Self, class Visit> static bool each(Self &outcome, Visit visit) {
    return visit(outcome.result) && visit(outcome.ptx) && visit(outcome.cubin) &&
           visit(outcome.symbols);
  }
};

// Moves the fields of a message. Each call returns false if the other end has gone.
class Stream {
public:
  explicit Stream(int socket) : socket_(socket) {}

  template <class Message> bool send(const Message &message) {
    std::string bytes;
    Message::each(message, [&](const auto &field) { return pack(bytes, field), true; });
    return move_all(bytes.data(), bytes.size(),
                    [&](char *at, size_t size) { return ::send(socket_, at, size, MSG_NOSIGNAL); });
  }
  template <class Message> bool receive(Message &message) {
    return Message::each(message, [&](auto &field) { return read(field); });
  }

private:
  static void pack(std::string &bytes, size_t number) {
    bytes.append(reinterpret_cast<const char *>(&number), sizeof number);
  }
  static void pack(std::string &bytes, const std::string &text) {
    pack(bytes, text.size());
    bytes += text;
  }
  static void pack(std::string &bytes, const Texts &texts) {
    pack(bytes, texts.size());
    for (const std::string &text : texts)
      pack(bytes, text);
  }

  template <class Step> static bool move_all(char *at, size_t size, Step step) {
    for (const char *const end = at + size; at != end;)
      if (const ssize_t moved = step(at, end - at); moved > 0)
        at += moved;
      else if (moved == 0 || errno != EINTR)
        return false;
    return true;
  }
  bool read(char *bytes, size_t size) {
    return move_all(bytes, size, [&](char *at, size_t rest) { return recv(socket_, at, rest, 0); });
  }
  bool read(size_t &number) { return read(reinterpret_cast<char *>(&number), sizeof number); }
  bool read(std::string &text) { return read_size(text) && read(text.data(), text.size()); }
  bool read(Texts &texts) {
    bool is_whole = read_size(texts);
    for (std::string &text : texts)
      is_whole = is_whole && read(text);
    return is_whole;
  }
  template <class List> bool read_size(List &list) {
    size_t size = 0;
    const bool is_read = read(size);
    list.resize(is_read ? size : 0);
    return is_read;
  }

  int socket_;
};

// For sendmsg or recvmsg.
class Packet {
public:
  struct Descriptors {
    int stream, log;
  };

  explicit Packet(Descriptors descriptors = {-1, -1}) {
    header.msg_iov = &data_;
    header.msg_iovlen = 1;
    header.msg_control = control_.data();
    header.msg_controllen = control_.size();
    cmsghdr *const part = CMSG_FIRSTHDR(&header);
    part->cmsg_len = CMSG_LEN(sizeof descriptors);
    part->cmsg_level = SOL_SOCKET;
    part->cmsg_type = SCM_RIGHTS;
    std::memcpy(control_.data() + CMSG_LEN(0), &descriptors, sizeof descriptors);
  }
  Packet(const Packet &) = delete;
  Packet &operator=(const Packet &) = delete;

  Descriptors descriptors() const {
    Descriptors found{};
    std::memcpy(&found, control_.data() + CMSG_LEN(0), sizeof found);
    return found;
  }

  msghdr header{};

private:
  char byte_ = 0;
  iovec data_ = {&byte_, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(Descriptors))> control_{};
};

} // namespace cupola::rtc

#endif
