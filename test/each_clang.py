# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The lit test format: shell tests, repeated for each Clang when they say FOR-EACH-CLANG."""

import copy
import re
from pathlib import Path
from shlex import quote

import lit.formats
import lit.Test

SUPPORTED = (14, 16, 19, 22)


def use_clang(config, major):
    """Sets the features and substitutions that depend on the Clang."""
    program, path = config.clangs[major]
    llvm = Path(program).resolve().parents[1]
    include = quote(f"{path}/include")
    clang = f"{quote(program)} --sysroot={quote(config.sysroot)}"
    cuda = f"{clang} -x cuda --cuda-path={quote(path)}"
    preinclude = f"{cuda} -nocudainc -nocudalib -include {include}/cupola.h -isystem {include}"
    ptx = "--cuda-device-only -O2 -S -o - --offload-arch"
    top_sm = "sm_90" if major >= 19 else "sm_86"
    config.substitutions = [
        ("%clang_major", str(major)),
        ("%clang", clang),
        ("%cuda_path", quote(path)),
        ("%cuda", cuda),
        ("%full", f"{clang} --config {quote(path)}/cupola.cfg -x cuda"),
        ("%opt", f"{quote(str(llvm))}/bin/opt -S -load-pass-plugin={quote(path)}/plugin/passes.so"),
        ("%preinclude", preinclude),
        ("%freestanding", f"{preinclude} -DCUPOLA_FREESTANDING -nostdlibinc"),
        ("%ptx_for", ptx),
        ("%ptx", f"{ptx}={top_sm}"),
        ("%top_sm", top_sm),
        ("%strict", f"-Wall -Wextra -pedantic -Werror -D__CUPOLA_SHOW_WARNINGS -I{include}"),
        *config.shared_substitutions,
    ]
    config.available_features = config.shared_features | {f"clang-{major}"}
    config.available_features |= {f"clang-from-{older}" for older in range(14, major + 1)}
    if f"plugin-{major}" in config.shared_features:
        config.available_features.add("plugin")
    if (llvm / "include/c++/v1/cmath").exists():
        config.available_features.add("libc++")


class ClangTest(lit.Test.Test):
    """One Clang's run of a test, with a name and scratch files of its own."""

    def __init__(self, test, major):
        super().__init__(test.suite, test.path_in_suite, copy.copy(test.config))
        self.major = major
        if major in self.config.clangs:
            use_clang(self.config, major)
        else:
            self.config.unsupported = True

    def getFullName(self):
        return f"{super().getFullName()} (Clang {self.major})"

    def getExecPath(self):
        return f"{super().getExecPath()}.{self.major}"


class EachClang(lit.formats.ShTest):
    def execute(self, test, lit_config):
        """A test that passes with a line left out, for want of a tool, counts as unsupported."""
        result = super().execute(test, lit_config)
        conditions = re.findall(r"%if (\S+)", Path(test.getSourcePath()).read_text())
        wanted = {name for name in conditions if not name.startswith("clang-")}
        if "clang-from-19" not in test.config.available_features:
            wanted.discard("plugin")  # None serves this Clang.
        if (missing := wanted - test.config.available_features) and result.code == lit.Test.PASS:
            return lit.Test.Result(lit.Test.UNSUPPORTED, f"ran in part, without {sorted(missing)}")
        return result

    def getTestsForPath(self, suite, path, lit_config, config):
        for test in super().getTestsForPath(suite, path, lit_config, config):
            if "FOR-EACH-CLANG" in Path(test.getSourcePath()).read_text():
                yield from (
                    ClangTest(test, major) for major in sorted({*SUPPORTED, *config.clangs})
                )
            else:
                yield test
