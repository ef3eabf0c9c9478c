// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "request.h"

#include "common/word_list.h"
#include "options.h"
#include "words.h"

#include <algorithm>
#include <set>

namespace cupola {
namespace {

using options::Name;

[[noreturn]] void refuse(const std::string &option, const std::string &advice = "") {
  throw Error("Cupola's nvcc cannot honour " + quote(option) + advice);
}

bool flag(Arguments &arguments, Name name) {
  return arguments.flag(name.long_name, name.short_name);
}

std::optional<std::string> value(Arguments &arguments, Name name) {
  return arguments.value(name.long_name, name.short_name);
}

std::optional<std::string> choose(Arguments &arguments, Name name, const Strings &allowed) {
  auto choice = value(arguments, name);
  if (choice && std::find(allowed.begin(), allowed.end(), *choice) == allowed.end())
    throw Error(std::string(name.short_name) + " takes one of " + join(allowed, ", ") + ", not " +
                quote(*choice));
  return choice;
}

Strings split_value(Name name, const std::string &text, options::Value kind) {
  const bool is_named_level = text == "s" || text == "z" || text == "g" || text == "fast";
  if (!is_number(text) && (kind == options::number || (kind == options::level && !is_named_level)))
    throw Error(std::string(name.short_name) + " takes a number, not " + quote(text));
  // sccache splits -isystem=FOLDER ahead of the sign.
  if (kind == options::paths)
    return split_paths(name.short_name == "-isystem" && starts_with(text, "=") ? text.substr(1)
                                                                               : text);
  if (kind == options::definitions)
    return split_definitions(text);
  return kind == options::words ? split_flags(text) : Strings{text};
}

void refuse_if_listed(const std::string &word) {
  const std::string_view option = std::string_view(word).substr(0, word.find('='));
  for (const Name &name : options::refused)
    if (option == name.long_name || option == name.short_name)
      refuse(word);
}

bool skip_idle_option(Arguments &arguments) {
  const std::string &word = arguments.peek();
  if (starts_with(word, "-t") && is_number(word.substr(2)))
    return arguments.flag(word);
  for (const Name &name : options::idle_flags)
    if (flag(arguments, name))
      return true;
  for (const auto &[name, allowed] : options::idle_values)
    if (const auto text = value(arguments, name)) {
      const Strings starts = split(allowed, ' ');
      // -Xcudafe --diag_suppress=1,2 goes on with numbers or names, which are not options.
      const Strings parts = split_flags(*text);
      for (const std::string &part : parts)
        if ((&part == parts.data() || starts_with(part, "-")) &&
            std::none_of(starts.begin(), starts.end(),
                         [&](const std::string &start) { return starts_with(part, start); }))
          refuse(std::string(name.short_name) + " " + part);
      return true;
    }
  return false;
}

class Parser {
public:
  explicit Parser(const FileReader &reader) : reader_(reader) {}

  Request parse(const Strings &command_line) {
    read(command_line, 0);
    if (first_unknown_ && !forward_to_compiler_ && !forward_to_linker_)
      refuse(*first_unknown_, "; to pass a flag to Clang as it is, use -Xcompiler");
    if (!goals_.empty())
      request_.goal = *goals_.begin();
    request_.device_link = goals_.count(Goal::device_link) != 0;
    // A source is of use to a device link only as relocatable code.
    request_.relocatable |= request_.device_link && request_.goal != Goal::object;
    request_.verbose |= request_.dry_run;
    if (resource_usage_)
      request_.nvlink_flags.emplace_back("-v");
    if (resource_usage_ && !request_.relocatable)
      request_.ptxas_flags.emplace_back("-v");
    for (const std::string &word : unknown_)
      if (forward_to_compiler_)
        request_.host_flags.push_back(word);
      else
        append(request_.link_flags, {"-Xlinker", word});
    return request_;
  }

private:
  void read(const Strings &words, int depth) {
    for (Arguments arguments(words); !arguments.done();) {
      if (arguments.peek() == "-" || !starts_with(arguments.peek(), "-")) {
        add_input(arguments.take());
        continue;
      }
      refuse_if_listed(arguments.peek());
      if (const auto files = arguments.value("--options-file", "-optf")) {
        for (const std::string &file : split_paths(*files))
          read_options_file(file, depth + 1);
      } else if (!skip_idle_option(arguments) && !read_table_option(arguments) &&
                 !read_dependency_option(arguments) && !read_build_option(arguments) &&
                 !read_choice(arguments) && !read_libraries(arguments)) {
        add_unknown(arguments.take());
      }
    }
  }

  void read_options_file(const std::string &file, int depth) {
    constexpr int deepest = 15;
    if (depth > deepest)
      throw Error("options files nest more than 15 deep at " + quote(file));
    const std::string text = reader_(file);
    if (text.find('\0') != std::string::npos)
      throw Error("the options file " + quote(file) + " is not UTF-8 text");
    read(split_words(text, white_space), depth);
  }

  void add_input(const std::string &file) {
    if (file.empty())
      return;
    request_.inputs.push_back(file);
    request_.input_places.push_back(request_.link_flags.size());
  }

  // A flag for the linker keeps its place among the inputs.
  void add_unknown(const std::string &word) {
    if (is_listed(options::added_by_sccache, word)) {
      // Of these, GCC has the same -P alone.
      if (word == "-P")
        request_.host_flags.push_back(word);
      return;
    }
    first_unknown_ = first_unknown_.value_or(word);
    (starts_with(word, "-Wl,") ? request_.link_flags : unknown_).push_back(word);
  }

  bool read_table_option(Arguments &arguments) {
    for (const auto &[name, goal] : options::goals)
      if (flag(arguments, name)) {
        goals_.insert(goal);
        return true;
      }
    for (const auto &[name, member] : options::modes)
      if (flag(arguments, name)) {
        request_.*member = true;
        return true;
      }
    for (const auto &[name, list, word] : options::flags)
      if (flag(arguments, name)) {
        (request_.*list).emplace_back(word);
        return true;
      }
    for (const auto &[name, member] : options::texts)
      if (const auto text = value(arguments, name)) {
        request_.*member = *text;
        return true;
      }
    for (const auto &[name, list, prefix, kind] : options::values)
      if (const auto text = value(arguments, name)) {
        for (const std::string &part : split_value(name, *text, kind)) {
          append(request_.*list, split(prefix, ' '));
          (request_.*list).back() += part;
        }
        return true;
      }
    for (const auto &[name, member] : options::switches)
      if (const auto choice = choose(arguments, name, {"true", "false"})) {
        request_.*member = *choice == "true";
        return true;
      }
    return false;
  }

  bool read_dependency_option(Arguments &arguments) {
    Request::Dependencies &dependencies = request_.dependencies;
    for (const Name &name : options::dependency_modes)
      if (flag(arguments, name)) {
        const bool alone = name.short_name.back() != 'D';
        if (alone || goals_.count(Goal::dependencies) == 0)
          dependencies.flag = name.short_name;
        if (alone)
          goals_.insert(Goal::dependencies);
        return true;
      }
    if (arguments.flag("--generate-dependency-targets", "-MP"))
      dependencies.header_rules = true;
    else if (const auto file = arguments.value("--dependency-output", "-MF"))
      dependencies.file = *file;
    else if (const auto target = arguments.value("--dependency-target-name", "-MT"))
      dependencies.targets.push_back(*target);
    else
      return false;
    return true;
  }

  bool read_build_option(Arguments &arguments) {
    if (arguments.flag("--device-c", "-dc")) {
      goals_.insert(Goal::object);
      request_.relocatable = true;
    } else if (arguments.flag("--resource-usage", "-res-usage")) {
      resource_usage_ = true;
    } else if (arguments.flag("--forward-unknown-to-host-compiler",
                              "-forward-unknown-to-host-compiler") ||
               arguments.flag("--forward-unknown-opts", "-forward-unknown-opts")) {
      forward_to_compiler_ = true;
    } else if (arguments.flag("--forward-unknown-to-host-linker",
                              "-forward-unknown-to-host-linker")) {
      forward_to_linker_ = true;
    } else if (const auto arch = arguments.value("--gpu-architecture", "-arch")) {
      request_.targets.arch = *arch;
    } else if (const auto codes = arguments.value("--gpu-code", "-code")) {
      for (const std::string &word : split_words(*codes, ",[]"))
        append(request_.targets.code, split(word, ','));
    } else if (const auto gencode = arguments.value("--generate-code", "-gencode")) {
      request_.targets.gencode.push_back(*gencode);
    } else {
      return false;
    }
    return true;
  }

  bool read_choice(Arguments &arguments) {
    if (const auto language = choose(arguments, {"--x", "-x"}, {"c", "c++", "cu", "cuda"})) {
      request_.shows_all_sides = *language == "cuda";
      request_.language = request_.shows_all_sides ? "cu" : *language;
    } else if (const auto standard = choose(arguments, {"--std", "-std"},
                                            {"c++11", "c++14", "c++17", "c++20", "c++23"})) {
      // Clang 14 and 16 know C++23 only by its draft name.
      request_.standard = *standard == "c++23" ? "c++2b" : *standard;
    } else if (const auto runtime =
                   choose(arguments, {"--cudart", "-cudart"}, {"none", "shared", "static"})) {
      request_.runtime = *runtime;
    } else if (const auto rdc =
                   choose(arguments, {"--relocatable-device-code", "-rdc"}, {"true", "false"})) {
      request_.relocatable = *rdc == "true";
    } else if (choose(arguments, {"--dopt", "-dopt"}, {"on"})) {
      request_.optimize_debug = true;
    } else if (choose(arguments, {"--optimization-info", "-opt-info"}, {"inline"})) {
      request_.device_flags.emplace_back("-Rpass=inline");
    } else if (const auto stream = choose(arguments, {"--default-stream", "-default-stream"},
                                          {"legacy", "null", "per-thread"})) {
      if (*stream == "per-thread")
        request_.source_flags.emplace_back("-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1");
    } else if (const auto threads = arguments.value("--threads", "-t")) {
      if (!is_number(*threads) || threads->size() > 6)
        refuse("--threads " + *threads);
      request_.threads = std::stoul(*threads);
    } else if (const auto kinds = arguments.value("--Werror", "-Werror")) {
      for (const std::string &kind : split(*kinds, ','))
        make_fatal(kind);
    } else {
      return false;
    }
    return true;
  }

  void make_fatal(const std::string &kind) {
    const auto &idle = options::idle_warnings;
    if (kind == "all-warnings")
      request_.warnings_are_errors = true;
    else if (kind == "reorder" || kind == "deprecated-declarations")
      request_.source_flags.push_back("-Werror=" + kind);
    else if (std::find(std::begin(idle), std::end(idle), kind) == std::end(idle))
      refuse("-Werror " + kind);
  }

  // -l may be joined to its value, so it waits until no longer name has matched.
  bool read_libraries(Arguments &arguments) {
    const auto libraries = arguments.value("--library", "-l");
    for (const std::string &library : split_words(libraries.value_or(""), ","))
      request_.link_flags.push_back("-l" + library);
    return libraries.has_value();
  }

  const FileReader &reader_;
  Request request_;
  std::set<Goal> goals_;
  bool resource_usage_ = false;
  Strings unknown_;
  std::optional<std::string> first_unknown_;
  bool forward_to_compiler_ = false;
  bool forward_to_linker_ = false;
};

} // namespace

Request parse_request(const Strings &command_line, const FileReader &reader) {
  return Parser(reader).parse(command_line);
}

} // namespace cupola
