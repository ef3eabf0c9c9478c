// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// fatbinary: packs PTX and cubins into the container that a program embeds.
#include "common/c_array.h"
#include "common/files.h"
#include "common/program.h"
#include "common/ptx_options.h"
#include "common/ptx_repair.h"
#include "common/settings.h"
#include "container.h"
#include "cubin.h"

#include <cstdio>
#include <map>

namespace cupola {
namespace {

constexpr const char *usage =
    R"(Usage: fatbinary --create FILE [-64] [-g] [--cmdline=OPTIONS] IMAGE...
       fatbinary --embedded-fatbin FILE [-64] [-g] [-link] IMAGE...
Cupola's fatbinary. It packs PTX and cubins, of up to 2 GiB each. An IMAGE is
  --image=profile=sm_N,file=FILE          (or compute_N), or
  --image3=kind=elf,sm=N,file=FILE        (or kind=ptx)
--cmdline gives the options of ptxas, for the driver to compile the PTX with.
--compress-mode=default|balance|size|speed|none, --compress=true|false and
--compress-all choose what is compressed, and how far.
--embedded-fatbin writes a C++ array, for crt/link.stub.
)";

Image read_image(const std::string &description) {
  // The file comes last and takes all the rest, so its name may hold commas.
  const std::string_view marker = ",file=";
  const size_t file = description.find(marker);
  if (file == std::string::npos)
    throw Error("the image " + quote(description) + " does not end with file=");

  Image image;
  for (const std::string &field : split(description.substr(0, file), ',')) {
    if (starts_with(field, "profile=") || starts_with(field, "sm="))
      image.architecture = Architecture::parse(field.substr(field.find('=') + 1));
    else if (field != "kind=elf" && field != "kind=ptx")
      throw Error("unknown image field " + quote(field));
  }
  if (image.architecture.number == 0)
    throw Error("the image " + quote(description) + " names no architecture");
  image.name = description.substr(file + marker.size());
  image.content = read_text(image.name);
  if (!is_elf(image.content))
    image.content = repair_ptx(image.content);
  return image;
}

std::string as_cxx_array(const std::string &fatbin) {
  return "__attribute__((section(\".nv_fatbin\"), used))\n"
         "static const unsigned long long __cupola_linked_fatbin[] = {\n" +
         c_elements(fatbin, 8) + "};\n";
}

// What the options say of compression, in any order.
class Compression {
public:
  bool take_option(Arguments &arguments) {
    if (arguments.flag("--compress-all", "-compress-all"))
      all_ = true;
    else if (const auto mode = arguments.value("--compress-mode", "-compress-mode"))
      level_ = choose("--compress-mode", *mode, levels);
    else if (const auto value = arguments.value("--compress", "-compress"))
      wanted_ = choose("--compress", *value, {{"false", 0}, {"true", 1}}) != 0;
    else
      return false;
    return true;
  }

  // The drivers of generation 12 do not all know Zstandard, so there it must be asked for.
  void apply(PackOptions &options) const {
    if (wanted_.value_or(all_ || level_ || !starts_with(settings::api_version, "12.")))
      options.compression = level_.value_or(levels.at("default"));
    options.compress_cubins = all_ || options.debug || level_ == levels.at("size");
  }

private:
  using Choices = std::map<std::string, int>;
  inline static const Choices levels = {
      {"balance", 5}, {"default", 5}, {"none", 0}, {"size", 9}, {"speed", 1}};

  static int choose(const std::string &option, const std::string &value, const Choices &choices) {
    if (const auto found = choices.find(value); found != choices.end())
      return found->second;
    Strings names;
    for (const auto &[name, number] : choices)
      names.push_back(name);
    throw Error(quote(value) + " is not a value for " + option + ": use " + join(names, ", "));
  }

  std::optional<bool> wanted_;
  std::optional<int> level_;
  bool all_ = false;
};

// Build systems pass these, and they make no difference to the driver.
bool skip_idle_option(Arguments &arguments) {
  return arguments.flag("--64", "-64") || arguments.flag("--cuda", "-cuda") ||
         arguments.flag("--link", "-link");
}

void require_distinct(const std::string &output, const std::vector<Image> &images) {
  std::error_code missing;
  for (const Image &image : images)
    if (fs::equivalent(output, image.name, missing))
      throw Error("the output " + quote(output) + " is the input " + quote(image.name));
}

int fatbinary_main(const Strings &command_line) {
  std::vector<Image> images;
  std::string output;
  std::string embedded_output;
  PackOptions options;
  Compression compression;
  for (Arguments arguments(command_line); !arguments.done();) {
    if (arguments.flag("--help", "-h"))
      return std::fputs(usage, stdout) < 0;
    if (arguments.flag("--version", "-V"))
      return std::printf("fatbinary from Cupola %s\n", settings::version) < 0;
    if (arguments.flag("--debug", "-g"))
      options.debug = true;
    else if (const auto line = arguments.value("--cmdline", "-cmdline"))
      options.for_ptx = without_reports(*line);
    else if (const auto file = arguments.value("--create", "-create"))
      output = *file;
    else if (const auto source = arguments.value("--embedded-fatbin", "-fatbin"))
      embedded_output = *source;
    else if (const auto image = arguments.value("--image", "-im"))
      images.push_back(read_image(*image));
    else if (const auto image3 = arguments.value("--image3", "-image3"))
      images.push_back(read_image(*image3));
    else if (!compression.take_option(arguments) && !skip_idle_option(arguments))
      throw Error("unexpected argument " + quote(arguments.operand()));
  }
  if (output.empty() && embedded_output.empty())
    throw Error("no output file: pass --create FILE");
  if (images.empty())
    throw Error("no image: pass --image or --image3");
  require_distinct(output, images);
  require_distinct(embedded_output, images);
  compression.apply(options);
  const std::string fatbin = pack_fatbin(images, options);
  if (!output.empty())
    write_file(output, fatbin);
  if (!embedded_output.empty())
    write_file(embedded_output, as_cxx_array(fatbin));
  return 0;
}

} // namespace
} // namespace cupola

int main(int argc, char **argv) {
  return cupola::run_main("fatbinary", argc, argv, cupola::fatbinary_main);
}
