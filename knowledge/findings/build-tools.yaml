# What compilers, CMake, autotools and pkg-config say about their own set-up.

findings:
  - code: cpp-standard-needed
    about: The code needs a later language standard
    pattern:
      - 'is only available from (?P<standard>C\+\+\d\d) onwards'
      - 'requires compiler and library support for the ISO C\+\+ 2011'
      - 'error: [^\w\s]{1,3}(?:optional|variant|string_view|filesystem|span|make_unique|clamp)[^\w\s]{1,3} (?:is not a member of|in namespace) [^\w\s]{1,3}std[^\w:]'
      - 'error: [^\w\s]{1,3}(?:std::filesystem[^\w\s]{1,3} has not been|nullptr[^\w\s]{1,3} was not) declared'
      - 'class std::(?:unordered_)?(?:map|set)<[^\n]{1,200} has no member named [^\w\s]{1,3}contains'
      - 'loop initial declarations are only allowed in C99'
    topic: choose-compiler
    tier: error
    summary: >-
      The code uses a later standard of the language[[ ({{ match.standard }})]] than the compiler is applying. The
      compiler is too old, or the flag is missing or overridden: the last `-std=` or `-ansi` in the command wins.
    fix: >-
      Load a recent GCC (`module avail gcc`), run `export CC=gcc CXX=g++`, and build in a clean directory. If it
      remains, add the `-std=` that the project names, such as `-std=c++17`, `-std=c++20` or, for C, `-std=gnu99`,
      and check that the feature's header is included.
    examples:
      - fails: 'a.cpp:3:8: error: ‘optional’ is not a member of ‘std’'
        passes: 'a.cpp:3:8: error: ‘Grid’ is not a member of ‘mesh’'
      - fails: 'a.cpp:3:8: error: ‘std::filesystem’ has not been declared'
        passes: 'a.cpp:3:8: error: ‘Grid’ is not a member of ‘mesh’'
      - fails: 'error: #error This file requires compiler and library support for the ISO C++ 2011 standard.'
        passes: 'a.cpp:3:8: error: ‘Grid’ is not a member of ‘mesh’'
      - fails: 'error: ‘class std::map<int, int>’ has no member named ‘contains’'
        passes: 'a.cpp:3:8: error: ‘Grid’ is not a member of ‘mesh’'
      - fails: 'a.c:3:3: error: ‘for’ loop initial declarations are only allowed in C99 mode'
        passes: 'a.cpp:3:8: error: ‘Grid’ is not a member of ‘mesh’'
      - fails: 'a.cpp:4:9: error: ‘nullptr’ was not declared in this scope'
        passes: 'a.cpp:3:8: error: ‘Grid’ is not a member of ‘mesh’'
      - fails: 'a.cpp:1:1: note: ‘std::optional’ is only available from C++17 onwards'
        passes: 'a.cpp:3:8: error: ‘Grid’ is not a member of ‘mesh’'

  - code: cpp-too-old-for-compiler
    about: Old C++ is compiled as C++17
    pattern: 'error: ISO C\+\+1[7z] does not allow (?:dynamic exception specifications|.register. storage class)'
    topic: choose-compiler
    summary: >-
      The code uses a feature that C++17 removed, and recent compilers default to C++17 or later.
    fix: >-
      Add `-std=c++14` to `CXXFLAGS` (CMake: `-DCMAKE_CXX_STANDARD=14`) and rebuild from clean, or use a newer
      release of the program.
    examples:
      - fails: 'a.h:4:9: error: ISO C++17 does not allow dynamic exception specifications'
        passes: 'a.h:4:9: warning: ISO C++17 does not allow ‘register’ storage class specifier [-Wregister]'

  - code: warnings-as-errors
    about: The build treats warnings as errors
    pattern: '(?:all|some) warnings being treated as errors'
    topic: choose-compiler
    tier: error
    unless: [fortran-line-too-long]
    summary: >-
      The build treats warnings as errors (`-Werror`), and this compiler warns about more than the authors' did.
    fix: >-
      Remove `-Werror` from the Makefile or `CMakeLists.txt`, or add `-Wno-error=NAME` to the flags, with NAME from
      the brackets after the error. In code of your own, mend what it warns of.
    examples:
      - fails: 'cc1plus: all warnings being treated as errors'
        passes: 'a.c:3:7: warning: unused variable ‘n’ [-Wunused-variable]'
      - fails: 'cc1: some warnings being treated as errors'
        passes: 'a.c:3:7: warning: unused variable ‘n’ [-Wunused-variable]'

  - code: compiler-crashed
    about: The compiler itself crashed
    pattern:
      - 'internal compiler error: (?:in \w+, at|Segmentation fault)'
      - '\*\*Internal compiler error'
    topic: choose-compiler
    explains: [segfault]
    summary: >-
      The compiler itself crashed on this file, which is a bug in the compiler.
    fix: >-
      Try another version of it. Or compile that one file with less optimisation, such as `-O1`, after `ulimit -s
      unlimited`.
    examples:
      - fails: 'a.f90:12:0: internal compiler error: in gfc_conv_expr, at fortran/trans-expr.c:812'
        passes: 'g++: internal compiler error: Killed (program cc1plus)'
      - fails: 'a.f90: catastrophic error: **Internal compiler error: segmentation violation signal raised**'
        passes: 'g++: internal compiler error: Killed (program cc1plus)'

  - code: simd-not-enabled
    about: Vector intrinsics are used without their flag
    pattern: 'inlining failed in call to [^\n]{1,200}target specific option mismatch'
    topic: compiler-flags
    summary: >-
      The code uses vector instructions, such as AVX2, that the compiler's flags do not allow.
    fix: >-
      Add the flag for them, such as `-mavx2 -mfma` or `-msse4.2`, or a `-march=` that includes them. The program
      then runs only on nodes that have them, which `lscpu` lists.
    examples:
      - fails: 'error: inlining failed in call to ‘always_inline’ ‘_mm256_add_pd’: target specific option mismatch'
        passes: 'a.c:4:1: warning: inlining failed in call to ‘f’: function body not available'

  - code: x86-code-on-arm
    about: Code for x86 is compiled on another processor
    pattern:
      - 'fatal error: (?:[iex]mmintrin|x86intrin)\.h: No such file'
      - 'unrecognized command.line option [^\w\s-]{1,3}-msse[\d.]*[^\w.]'
    topic: choose-cpu-type
    explains: [header-missing, path-missing]
    summary: >-
      The code or its flags are for x86 processors, and this compiler builds for another kind, such as ARM or POWER.
    fix: >-
      `uname -m` shows the node's kind. Build on x86-64 nodes if there are any. Otherwise use a release that
      supports this processor, or turn off the project's SSE and AVX options.
    examples:
      - fails: 'a.c:1:10: fatal error: immintrin.h: No such file or directory'
        passes: 'a.c:1:10: fatal error: zlib.h: No such file or directory'
      - fails: 'gcc: error: unrecognized command-line option ''-msse4.2'''
        passes: 'a.c:1:10: fatal error: zlib.h: No such file or directory'

  - code: intel-classic-gone
    about: Intel's classic compilers are not found
    pattern: '\b(?P<command>icc|icpc|ifort): (?:[Cc]ommand not found|No such file or directory)'
    topic: choose-compiler
    explains: [command-not-found]
    summary: >-
      {{ match.command }} was not found. Either Intel's module is not loaded, or it is a recent oneAPI, which has
      dropped the classic compilers.
    fix: >-
      Load the Intel compiler module. If it has only `icx`, `icpx` and `ifx`, put those in the build's settings,
      with `mpiicx`, `mpiicpx` and `mpiifx` for Intel MPI. Or load an older version.
    examples:
      - fails: 'make: icc: No such file or directory'
        passes: '/apps/intel/bin/icc -O2 -c main.c'
      - fails: '/apps/mpi/bin/mpiicc: line 557: icc: command not found'
        passes: '/apps/intel/bin/icc -O2 -c main.c'

  - code: wrapper-lacks-compiler
    about: The MPI wrapper cannot find its compiler
    pattern:
      - 'wrapper compiler was unable to find the specified compiler(?: (?P<compiler>[\w/.+-]*[\w+]))?'
      - '\bmpi[\w+]+: line \d+: (?P<compiler_2>gcc|g\+\+|gfortran|\w+-conda[\w+-]+): command not found'
    topic: choose-compiler
    explains: [helper-not-on-path, command-not-found]
    summary: >-
      The MPI wrapper only calls another compiler[[ ({{ match.compiler }})]], which is not on `PATH`.
    fix: >-
      Load the compiler module that this MPI was built with; `mpicc -show` names the compiler. Intel MPI's wrappers
      for Intel's compilers are `mpiicx`, `mpiicpx` and `mpiifx`. If `which mpicc` shows a conda environment,
      deactivate it and use the cluster's MPI.
    examples:
      - fails: |
          The Open MPI wrapper compiler was unable to find the specified compiler
          gfortran in your PATH.
        passes: 'The Open MPI wrapper compiler adds the include path.'
      - fails: |
          /home/a/env/bin/mpicc: line 301: x86_64-conda-linux-gnu-cc: command not found
        passes: |
          build.sh: line 3: gcc: command not found

  - code: cmake-cache-moved
    about: CMake's cache belongs to another directory
    pattern:
      - 'is different than the directory \S+ where CMakeCache\.txt was created'
      - 'does not match the source "[^"]+" used to generate cache'
    topic: build-from-source
    summary: >-
      This build directory was configured for another path, as happens when a project is copied or moved.
    fix: >-
      Configure in a new build directory, or delete `CMakeCache.txt` and `CMakeFiles` in this one and run `cmake`
      again.
    examples:
      - fails: 'CMake Error: The current CMakeCache.txt directory /a/build/CMakeCache.txt is different than the directory /b/build where CMakeCache.txt was created.'
        passes: '-- Build files have been written to: /home/a/build'
      - fails: 'CMake Error: The source "/a/CMakeLists.txt" does not match the source "/b/CMakeLists.txt" used to generate cache.'
        passes: '-- Build files have been written to: /home/a/build'

  - code: cmake-no-generator
    about: CMake cannot find make or ninja
    pattern: 'unable to find a build program corresponding to "(?P<generator>[^"]+)"'
    topic: build-from-source
    explains: [cmake-compiler-missing]
    summary: >-
      CMake cannot find the build tool for {{ match.generator }}.
    fix: >-
      Load its module, such as `ninja`, and configure in a new build directory. To use `make` instead of Ninja, pass
      `-G "Unix Makefiles"`.
    examples:
      - fails: 'CMake Error: CMake was unable to find a build program corresponding to "Ninja".'
        passes: '-- Configuring done'

  - code: submodules-missing
    about: A subdirectory of the source is empty
    pattern: '\(add_subdirectory\): The source directory \S+ does not contain a CMakeLists\.txt'
    topic: build-from-source
    summary: >-
      A folder of the source lacks its files. Usually it is a git submodule that was not fetched.
    fix: >-
      Run this in the clone, and configure again. GitHub's automatic zip files leave submodules out, so use `git
      clone --recursive` instead of those.
    command: 'git submodule update --init --recursive'
    examples:
      - fails: |
          CMake Error at CMakeLists.txt:3 (add_subdirectory):
            The source directory

              /home/a/p/extern/fmt

            does not contain a CMakeLists.txt file.
        passes: '-- Configuring done'

  - code: pkg-config-missing
    about: pkg-config does not know a library
    pattern:
      - 'Package ''?(?P<package>[\w.+-]+)''? was not found in the pkg-config search path'
      - 'No package ''(?P<package_2>[\w.+-]+)'' found'
    topic: build-cannot-find-library
    tier: error
    unless: [r-configure-failed]
    vague: true
    summary: >-
      `pkg-config` does not know {{ match.package }}, so the build cannot find that library. It matters unless the
      library is optional.
    fix: >-
      Load the library's module. If it is loaded, or is your own copy, add the folder that holds its `.pc` file with
      this, and configure again.
    command: 'export PKG_CONFIG_PATH="DIR/lib/pkgconfig:$PKG_CONFIG_PATH"'
    examples:
      - fails: 'Package fftw3 was not found in the pkg-config search path.'
        passes: 'checking for fftw3... yes'
      - fails: 'No package ''libxml-2.0'' found'
        passes: 'checking for fftw3... yes'

  - code: autotools-stale
    about: The generated build files do not fit this system's autotools
    pattern:
      - '(?:aclocal|automake)-1\.\d+(?:. is missing on your system|: command not found)'
      - 'libtool: Version mismatch error'
      - 'configure: error: cannot find (?:install-sh|required auxiliary files)'
    topic: build-from-source
    explains: [command-not-found, configure-lacks-library]
    summary: >-
      The generated build files are missing or look out of date, and were made with other versions of the autotools.
      Copying or cloning a source tree often causes it.
    fix: >-
      Load modules for Autoconf, Automake and Libtool if there are any, run this, and configure again. Or unpack the
      release's tar file on the cluster itself.
    command: 'autoreconf -fi'
    examples:
      - fails: 'WARNING: ''aclocal-1.15'' is missing on your system.'
        passes: 'checking for a BSD-compatible install... /usr/bin/install -c'
      - fails: 'libtool: Version mismatch error.  This is libtool 2.4.6, but the'
        passes: 'checking for a BSD-compatible install... /usr/bin/install -c'
      - fails: 'configure: error: cannot find install-sh, install.sh, or shtool in "." "./.." "./../.."'
        passes: 'checking for a BSD-compatible install... /usr/bin/install -c'

  - code: autotools-macro-missing
    about: Autoconf lacks a macro
    pattern: 'error: possibly undefined macro: (?P<macro>\w+)'
    topic: build-from-source
    summary: >-
      Autoconf does not know {{ match.macro }}. The package that defines it, often Libtool, pkg-config or the
      Autoconf Archive, is not in its search path.
    fix: >-
      Load that package's module, or add its `share/aclocal` folder to `ACLOCAL_PATH`, and run `autoreconf -fi`. A
      release's tar file usually has `configure` ready made.
    examples:
      - fails: 'configure.ac:12: error: possibly undefined macro: AC_PROG_LIBTOOL'
        passes: 'autoreconf: running: aclocal --force'

  - code: configure-no-compiler
    about: configure finds no compiler
    pattern: 'no acceptable C compiler found in'
    topic: choose-compiler
    summary: >-
      No C compiler is on `PATH` here.
    fix: >-
      Load a compiler module (`module avail gcc`), check it with `which gcc`, and configure again.
    examples:
      - fails: 'configure: error: no acceptable C compiler found in $PATH'
        passes: 'checking for gcc... gcc'

  - code: configure-old-guess
    about: configure does not know this processor
    pattern: 'configure: error: cannot guess build type'
    topic: build-from-source
    summary: >-
      The program's `config.guess` is older than this kind of processor.
    fix: >-
      Name the system yourself, as below, or replace `config.guess` and `config.sub` with Automake's current ones.
    command: './configure --build="$(uname -m)-unknown-linux-gnu"'
    examples:
      - fails: 'configure: error: cannot guess build type; you must specify one'
        passes: 'checking build system type... x86_64-pc-linux-gnu'

  - code: configure-missing
    about: There is no configure script
    pattern: '\./configure: No such file or directory'
    topic: build-from-source
    tier: error
    explains: [file-missing, path-missing]
    summary: >-
      There is no `configure` script in this directory.
    fix: >-
      Check with `ls` that you are at the top of the source. If there is `configure.ac`, make the script with
      `./autogen.sh` or `autoreconf -fi`. If there is `CMakeLists.txt`, use `cmake` instead.
    examples:
      - fails: 'bash: ./configure: No such file or directory'
        passes: './configure --prefix=$HOME/software/tool'

  - code: clock-skew
    about: make sees files from the future
    pattern: 'Clock skew detected\. Your build may be incomplete'
    topic: build-from-source
    severity: note
    summary: >-
      Some files are dated later than this node's clock, as when the file server's clock differs. A second or so is
      harmless.
    fix: >-
      To be safe, run `make clean` and build again. If the files came from another computer, `touch` them first. If
      new files are minutes off, tell staff the node's name.
    examples:
      - fails: 'make: warning:  Clock skew detected.  Your build may be incomplete.'
        passes: 'make: Nothing to be done for ''all''.'

  - code: rust-too-old
    about: A crate needs a newer Rust
    pattern:
      - 'cannot be built because it requires rustc (?P<needed>[\d.]*\d) or newer'
      - 'rustc [\d.]+ is not supported by the following package'
    topic: other-language-packages
    summary: >-
      A package needs a newer Rust[[: {{ match.needed }} or later]].
    fix: >-
      Load a newer Rust module, or install your own with `rustup`, which needs no root. `cargo install --locked`
      keeps to the versions that the authors tested.
    examples:
      - fails: 'error: package `clap v4.5.0` cannot be built because it requires rustc 1.74 or newer, while the currently active rustc version is 1.63.0'
        passes: 'Compiling clap v4.5.0'
      - fails: 'error: rustc 1.75.0 is not supported by the following packages:'
        passes: 'Compiling clap v4.5.0'
