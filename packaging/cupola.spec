Name:           cupola
Version:        0.2.0
Release:        1%{?dist}
Summary:        Free CUDA SDK for Clang
License:        Apache-2.0 WITH LLVM-exception
Source0:        cupola-%{version}.tar.gz
ExclusiveArch:  x86_64 aarch64

BuildRequires:  clang >= 14
BuildRequires:  clang-devel
BuildRequires:  cmake >= 3.25
BuildRequires:  gcc-c++
BuildRequires:  libzstd-devel
BuildRequires:  llvm-devel
BuildRequires:  make
# The plugin serves one major version.
%global clang_major %(clang -dumpversion | cut -d. -f1)
Requires:       clang(major) = %{clang_major}

# Our libraries are private: no other package may take them for NVIDIA's.
%global __provides_exclude_from ^%{_libdir}/cupola/

%description
Cupola holds the headers, math library, runtime library and small programs
that Clang needs to build CUDA code, with no file from NVIDIA's toolkit. The
programs that it builds need NVIDIA's driver to run.

%package nvrtc
Summary:        Run-time compiler of the free CUDA SDK for Clang
Requires:       %{name}%{?_isa} = %{version}-%{release}

%description nvrtc
Cupola's libnvrtc compiles CUDA source at run time with Clang, for CuPy, PyTorch
and other programs that were written for NVIDIA's NVRTC.

%prep
%autosetup

%build
export CXXFLAGS="%{optflags}"
cmake -S . -B build -DCMAKE_INSTALL_PREFIX=%{_prefix} -DCMAKE_INSTALL_LIBDIR=%{_lib} \
  -DCUPOLA_PTXAS=none -DCUPOLA_BUILD_TESTS=OFF
cmake --build build %{?_smp_mflags}

%install
DESTDIR=%{buildroot} cmake --install build

%check
build/cuda/bin/nvcc examples/relief/relief.cu -o build/relief

%files
%{_bindir}/cupola-config
%{_bindir}/cupola-toolkit
%{_libdir}/cmake/Cupola/
%{_libdir}/cupola/
%exclude %{_libdir}/cupola/cuda/include/nvrtc.h
%exclude %{_libdir}/cupola/cuda/lib64/libnvrtc.so*
%exclude %{_libdir}/cupola/cuda/libexec/
%{_libdir}/pkgconfig/cupola.pc
%{_mandir}/man1/cupola-*.1*
%doc %{_datadir}/doc/cupola/

%files nvrtc
%{_libdir}/cupola/cuda/include/nvrtc.h
%{_libdir}/cupola/cuda/lib64/libnvrtc.so*
%{_libdir}/cupola/cuda/libexec/
