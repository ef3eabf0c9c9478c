# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Writes a batch of random kernels, each of which depends on its seed alone.

generate.py FILE.cu SEED...
"""

import sys
from pathlib import Path
from random import Random

from expressions import Place
from layouts import INTEGERS, SCALARS, U32, Record, Scalar, Type, random_records
from statements import Body, Helper, Parameter

THREADS = 64  # `threads` in batch.h


def unless_host_pass(lines: list[str]) -> list[str]:
    """The host pass of a CUDA compiler would spend time on these, and make nothing of them."""
    return ["#if !HOST_PASS", *lines, "#endif"]


def helper_function(random: Random, records: list[Record], helpers: list[Helper]) -> list[str]:
    """Defines one more helper, which may call the earlier ones."""
    data = records[-1]
    types: list[Type] = [member.type for member in data.members]
    parameters = [Parameter(random.choice(types), passing) for passing in ("&", "const &", "")]
    parameters = random.sample([*parameters, Parameter(random.choice(SCALARS), "")], 3)
    result = random.choice([*types, *random.sample(SCALARS, 4)])
    helper = Helper(f"helper{len(helpers)}", result, parameters)

    places = [Place("sum", U32, writable=False)]
    declarations = ["u32 sum"]
    for number, parameter in enumerate(parameters):
        const, reference = (
            ("const " if "const" in parameter.passing else ""),
            parameter.passing[-1:],
        )
        declarations.append(f"{const}{parameter.type.name} {reference}p{number}")
        space = "any" if reference else "local"
        places.append(Place(f"p{number}", parameter.type, space=space, writable=not const))
    body = Body(random, places, helpers[:])
    if body.chance(0.3):
        body.emit(f"if {body.condition(0)} return {body.any_value(result)};")
    body.statements(random.randint(1, 2))
    returned = body.declare(result, body.any_value(result), True)
    places.pop()
    body.fold(1)
    last = body.part(returned)
    assert isinstance(last.type, Scalar)
    body.emit(f"{last.text} {'=' if last.type.is_float else '^='} sum;")
    body.emit(f"return {returned.text};")

    helpers.append(helper)
    inlining = random.choice(["", "", "__forceinline__ ", "__noinline__ "])
    head = f"static __device__ {inlining}{result.name} {helper.name}({', '.join(declarations)}) {{"
    return unless_host_pass([head, *body.lines, "}"])


def read_across_threads(body: Body, shared: list[Place]) -> None:
    """Reads what another thread holds. All threads must come here together."""
    if shared and body.chance(0.7):
        other = f"shared[{body.integer(U32, 0)} % {THREADS}]"
        wanted = shared[0].type if body.chance(0.3) else None
        place = body.part(Place(other, shared[0].type), wanted)
        # The index may itself be in shared memory, which no thread writes between the barriers.
        body.emit("__syncthreads();")
        body.declare(place.type, place.text, False)
        body.emit("__syncthreads();")
    elif body.chance(0.3):
        body.declare(U32, f"__ballot_sync(~0u, {body.condition(1)})", False)
    else:
        type = body.random.choice(SCALARS[4:])
        lane = body.random.randrange(1, 32)
        body.declare(type, f"__shfl_xor_sync(~0u, {body.value(type, 1)}, {lane})", False)


def column(body: Body) -> None:
    """Gives each thread a column of a tile in shared memory, by a pointer into its middle."""
    type, count = body.random.choice(SCALARS), body.random.choice([2, 3, 4, 8])
    stride, row = THREADS + body.random.choice([0, 1, 8]), body.random.randrange(count)
    if body.chance(0.5):
        body.emit(f"__shared__ {type.name} tile[{count * stride}];")
    else:
        offset = body.random.choice([0, 8, 1024])
        body.emit(f"{type.name} *const tile = ({type.name} *)(dynamic_shared + {offset});")
    body.emit(f"{type.name} *const column = tile + {row * stride} + thread;")
    subscript = f"[(({body.random.choice(['i32', 'i64'])})({{}}) - {row}) * {stride}]"
    body.fill(Place("column", type, count, space="shared", subscript=subscript, stride=stride))


def kernel(seed: int) -> list[str]:
    random = Random(seed)
    records = list(random_records(random))
    data = records[-1]
    lines = [record.definition() for record in records]
    lines.append(f'static_assert(sizeof(Data) == {data.size}, "there is padding");')
    helpers: list[Helper] = []
    for _ in range(random.choice([0, 0, 1, 1, 2])):
        lines += helper_function(random, records, helpers)

    places = [
        Place("thread", U32, writable=False),
        Place("in[thread]", data, space="global", writable=False),
        Place("out[thread]", data, space="global"),
    ]
    body = Body(random, places, helpers)
    if body.chance(0.4):
        places.append(Place("argument", data, writable=body.chance(0.2)))
    if body.chance(0.2):
        type, space = random.choice(INTEGERS), random.choice(["__constant__", "__device__ const"])
        values = ", ".join(body.constant(type) for _ in range(5))
        lines.append(f"static {space} {type.name} table[5] = {{{values}}};")
        places.append(Place("table", type, 5, space="constant", writable=False))
    shared = []
    if body.chance(0.4):
        element = random.choice(data.members).type
        body.emit(f"__shared__ {element.name} shared[{THREADS}];")
        body.emit(f"shared[thread] = {body.any_value(element)};")
        shared.append(Place("shared[thread]", element, space="shared"))
    places += shared
    if body.chance(0.25):
        column(body)
    body.statements(random.choice([1, 1, 2, 3]))
    if body.chance(0.8 if shared else 0.15):
        read_across_threads(body, shared)
    body.statements(random.choice([1, 2, 2]))
    body.fold(3)

    opening = ["  const u32 thread = threadIdx.x;", "  u32 sum = 0;"]
    restrict = random.choice(["", "__restrict__ "])
    return [
        f"namespace seed{seed} {{",
        *lines,
        f"__global__ void kernel(const Data *{restrict}in, Data *out, u32 *sums, Data argument) {{",
        *unless_host_pass([*opening, *body.lines, "  sums[thread] = sum;"]),
        "}",
        "}",
    ]


def batch(seeds: list[int]) -> str:
    lines = ['#include "kernels.h"', "namespace BATCH {"]
    for seed in seeds:
        lines += kernel(seed)
    lines.append("static const Kernel kernels[] = {")
    lines += [f"  kernel_of({seed}, seed{seed}::kernel)," for seed in seeds]
    lines.append("};")
    lines.append(f"Batch batch() {{ return {{{len(seeds)}, kernels, run}}; }}")
    return "\n".join([*lines, "}", ""])


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(batch([int(seed) for seed in sys.argv[2:]]))
