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

# Our libcudart is private: no other package may take it for NVIDIA's.
%global __provides_exclude_from ^%{_libdir}/cupola/

%description
Cupola holds the headers, math library, runtime library and small programs
that Clang needs to build CUDA code, with no file from NVIDIA's toolkit. The
programs that it builds need NVIDIA's driver to run.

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
%{_libdir}/pkgconfig/cupola.pc
%{_mandir}/man1/cupola-*.1*
%doc %{_datadir}/doc/cupola/
