# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Checks that the installed headers can be read, and prints what breaks a rule.

usage: sources.py macros ROOT
       sources.py names ROOT < AST
"""

import re
import sys
from collections import defaultdict
from pathlib import Path

# The language needs two steps to make a pragma of a macro's argument.
NOT_A_STEP = {"__CUPOLA_PRAGMA"}
# Marks that stand for the same attributes wherever they are spelt.
RESPELT = {"__CUPOLA_DEVICE", "__CUPOLA_HOST_DEVICE"}


def read_code(root, folders):
    paths = (path for name in folders for path in (root / name).rglob("*") if path.is_file())
    return {
        path: re.sub(r"//.*", "", path.read_text()).replace("\\\n", " ")
        for path in paths
        if path.suffix != ".txt"
    }


def macro_faults(root):
    code = read_code(root, ["headers", "math", "texture"])
    bodies, homes, with_parameters = defaultdict(str), defaultdict(set), set()
    for path, text in code.items():
        for name, opening, body in re.findall(r"^#define (__CUPOLA_\w+)(\(?)(.*)", text, re.M):
            bodies[name] += body + " "
            homes[name].add(path.name)
            if opening:
                with_parameters.add(name)
    assert len(with_parameters) > 100

    def steps(name):
        """The longest chain of macros with parameters that a use of this one goes through."""
        used = set(re.findall(r"\w+", bodies[name])) & bodies.keys() - {name}
        below = max(map(steps, sorted(used)), key=len, default=[])
        return [name, *below] if name in with_parameters - NOT_A_STEP else below

    for name in sorted(bodies):
        if len(steps(name)) > 2:
            yield f"more than two steps from its code: {' > '.join(steps(name))}"
        # The headers of the narrow formats each describe theirs to one shared file.
        describes_a_format = all(re.match(r"cuda_(fp|bf)\d", home) for home in homes[name])
        if len(homes[name]) > 1 and name not in RESPELT and not describes_a_format:
            yield f"defined in several files: {name} in {', '.join(sorted(homes[name]))}"

    given = read_code(root, ["tools", "nvrtc", "plugin", "cmake"]).values()
    for name in sorted(set(re.findall(r"-D(__CUPOLA_\w+)", " ".join(given)))):
        if any(re.search(rf"^#undef {name}$", text, re.M) for text in code.values()):
            yield f"given by a flag, and undefined by a header: {name}"


def name_faults(root):
    """Each function and type at the top of the syntax tree is spelt out somewhere in the source."""
    code = read_code(root, ["headers", "math", "texture", "api"]).values()
    words = set(re.findall(r"\w+", " ".join(code)))
    top = r"^[|`]-(?:Function|FunctionTemplate|Typedef)Decl (?!.*invalid sloc|.* implicit )"
    tree = sys.stdin.read().replace("<scratch space>", "scratch")
    names = set(re.findall(top + r".*> \S+ (?:used |referenced |constexpr )*(\w+)", tree, re.M))
    names.discard("max_align_t")  # Clang's own
    assert {"__hmul2_rn", "__fadd_rd", "__vadd4", "__nv_atomic_fetch_add", "ulonglong3"} <= names
    # Some are internal. Typedefs of the driver, and versioned calls, come from the table in api/.
    derived = re.compile(r"__cupola_.*|PFN_.*|cu.*_(v\d|pt[sd][sz])")
    return [f"no search finds {it}" for it in sorted(names - words) if not derived.fullmatch(it)]


faults = list({"macros": macro_faults, "names": name_faults}[sys.argv[1]](Path(sys.argv[2])))
print(*faults, sep="\n")
sys.exit(bool(faults))
