# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The lit suite: run it with build/bin/cupola-lit.

A test that holds the words FOR-EACH-CLANG runs once for each supported Clang.

Clang is given a --sysroot without /usr/local, where a toolkit could stand in for our headers.

Substitutions
  %clang         clang++ alone               %cuda_path     its CUDA path
  %clang_major   its major version           %top_sm        the newest architecture it has, to sm_90
  %cuda          Clang on a CUDA file by --cuda-path
  %full          the same by cupola.cfg, with all of Cupola; it links too
  %opt           that Clang's opt with the plugin, writing text: add -passes=cupola-NAME
  %preinclude    %cuda by -include cupola.h, which also finds <...> in the CUDA path
  %freestanding  the same with no C or C++ library
  %ptx           flags that write -O2 PTX for %top_sm to stdout
  %ptx_for=sm_N  the same for another architecture
  %strict        flags that make any warning an error, in Cupola's headers too
  %abi           CUPOLA_RUNTIME_ABI          %api_version   13.0 or 12.9
  %device_strings   the strings in the fatbins of some files, compressed or not
  %toolkit, %nvcc, %references (packages from scripts/fetch-references), %src, %build, %python

Features
  toolkit, ptxas, libnvvm and nvidia-nvrtc (NVIDIA's), nvrtc (ours),
  nvdisasm, sollya, clangd, libc++, reference-<package>,
  clang-<major>, clang-from-<major> (that version or newer), plugin (this Clang's), plugin-<major>

FileCheck, not, count, split-file, the llvm-* tools and build/bin are on the PATH.
"""

# ruff: noqa: F821 (lit provides config and lit_config)
import os
import shutil
import sys
from pathlib import Path
from shlex import quote

source = Path(__file__).parent
sys.path.insert(0, str(source))
from each_clang import EachClang, use_clang  # noqa: E402

lit_config.load_config(config, lit_config.params["site"])
references = Path(config.build, "references")

config.name = "Cupola"
config.test_format = EachClang()
config.suffixes = [".cu", ".c", ".cpp", ".ll", ".test"]
config.excludes = ["Inputs", "device"]
config.test_source_root = str(source)
config.test_exec_root = f"{config.build}/test"

tools = [f"{config.build}/bin", config.llvm_tools, f"{references}/nvdisasm/bin"]
config.environment["PATH"] = os.pathsep.join([*tools, os.environ["PATH"]])
config.environment["CUPOLA_CACHE"] = f"{config.build}/test/cache"

features = {
    "toolkit": config.toolkit,
    "ptxas": config.ptxas != "none",
    "nvdisasm": shutil.which("nvdisasm", path=config.environment["PATH"]),
    "nvrtc": Path(config.build, "cuda/libexec/cupola-nvrtc").exists(),
    "nvidia-nvrtc": Path(config.toolkit, f"lib64/libnvrtc.so.{config.abi}").exists(),
    "libnvvm": Path(config.toolkit, "lib64/libnvvm.so").exists(),
    "sollya": shutil.which("sollya"),
    "clangd": shutil.which("clangd-22"),
}
config.available_features.update(name for name, present in features.items() if present)
config.available_features.update(
    f"plugin-{major}"
    for major, (_, path) in config.clangs.items()
    if Path(path, "plugin/cupola.so").exists()
)
config.available_features.update(f"reference-{folder.name}" for folder in references.glob("*"))

config.substitutions += [
    ("%abi", config.abi),
    ("%api_version", config.api_version),
    ("%toolkit", quote(config.toolkit)),
    ("%nvcc", quote(f"{config.toolkit}/bin/nvcc")),
    ("%references", quote(str(references))),
    ("%src", quote(str(source.parent))),
    ("%build", quote(config.build)),
    ("%device_strings", f"{quote(sys.executable)} {quote(str(source / 'device_strings.py'))}"),
    ("%python", quote(sys.executable)),
]
config.shared_features = set(config.available_features)
config.shared_substitutions = list(config.substitutions)
use_clang(config, config.default_clang)

missing = set(os.environ.get("CUPOLA_TEST_NEEDS", "").split()) - config.available_features
if missing:
    lit_config.fatal(f"CUPOLA_TEST_NEEDS names what is missing: {', '.join(sorted(missing))}")
