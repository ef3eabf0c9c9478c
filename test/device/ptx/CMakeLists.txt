# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# Each repair of PTX: in a cubin, and in the PTX that Clang's driver hands straight to fatbinary,
# which a newer GPU has to compile.
set(embedded --no-offload-arch=all --offload-arch=sm_75 --cuda-include-ptx=all)
cupola_device_test(float-bits SOURCES float_bits.cu)
cupola_device_test(float-bits-embedded SOURCES float_bits.cu FLAGS ${embedded})
cupola_device_test(spin-locks SOURCES spin_locks.cu FLAGS -O0)
cupola_device_test(spin-locks-embedded SOURCES spin_locks.cu FLAGS -O0 ${embedded})
cupola_device_test(short-signs SOURCES short_signs.cu)
cupola_device_test(byte-parameters SOURCES byte_parameters.cu)
cupola_device_test(byte-parameters-embedded SOURCES byte_parameters.cu FLAGS ${embedded})
