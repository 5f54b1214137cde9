# Errors of compilers, linkers, configure, make and CMake.
findings:
  - code: header-missing
    about: The compiler cannot find a header
    pattern:
      - 'fatal error: (?P<header>[\w./+-]+\.(?:h|hpp|hh|cuh)): No such file or directory'
      - 'fatal error: ''(?P<header_2>[\w./+-]+\.(?:h|hpp|hh))'' file not found'
      # CUDA's headers, which start with c, are missed in these words at run time, for other reasons.
      - '\(\d+\): (?:catastrophic )?error: cannot open source file "(?P<header_3>[abd-z][\w./+-]*\.(?:h|hpp|hh))"'
      - 'fatal error: (?P<header_4>Eigen/\w+): No such file'
      - '(?:Can(?:not|''t) open included|#5102: Cannot open include) file [^\w\s]{1,3}(?P<header_5>[\w./+-]*\w)'
    topic: build-cannot-find-library
    explains: [path-missing]
    unless: [python-headers-missing, mpi-headers-missing, compiler-too-old]
    summary: >-
      The compiler cannot find the header {{ match.header }}: the library that it belongs to is not loaded, or not
      on the include path.
    fix: >-
      Find that library with `module spider NAME`, load it, and build again from clean. If it is loaded already,
      add `-IDIR/include` to the compiler's flags, with DIR from `module show NAME`. You need no `sudo`. If the
      header should come with the source, run `git submodule update --init --recursive`.
    examples:
      - fails: |
          io.c:1:10: fatal error: hdf5.h: No such file or directory
        passes: |
          io.c:1:10: note: in file included from hdf5.h
        says: ['hdf5\.h']
      - fails: 'a.c:1:10: fatal error: ''zlib.h'' file not found'
        passes: |
          io.c:1:10: note: in file included from hdf5.h
      - fails: 'io.c(3): catastrophic error: cannot open source file "netcdf.h"'
        passes: |
          io.c:1:10: note: in file included from hdf5.h
      - fails: 'a.cpp:1:10: fatal error: Eigen/Dense: No such file or directory'
        passes: |
          io.c:1:10: note: in file included from hdf5.h
      - fails: 'Fatal Error: Can''t open included file ''netcdf.inc'''
        passes: |
          io.c:1:10: note: in file included from hdf5.h
      - fails: 'io.f90(4): error #5102: Cannot open include file ''fftw3.f'''
        passes: |
          io.c:1:10: note: in file included from hdf5.h

  - code: mpi-headers-missing
    about: MPI code is compiled without MPI
    pattern:
      - 'fatal error: mpi\.h: No such file or directory'
      - '(?:fatal error: ''|cannot open source file "|open included? file [^\w\s]{1,3})mpif?\.h\b'
    topic: build-cannot-find-library
    explains: [path-missing]
    summary: >-
      The compiler cannot find `mpi.h`: no MPI module is loaded, or the build uses the plain compiler.
    fix: >-
      Load an MPI module, and build from clean with its wrappers: `CC=mpicc CXX=mpicxx FC=mpif90`. Load the same
      module in your jobs.
    examples:
      - fails: |
          main.c:2:10: fatal error: mpi.h: No such file or directory
        passes: |
          checking for mpi.h... yes
        says: ['mpicc']
      - fails: 'a.c:1:10: fatal error: ''mpi.h'' file not found'
        passes: |
          checking for mpi.h... yes
      - fails: 'Fatal Error: Can''t open included file ''mpif.h'''
        passes: |
          checking for mpi.h... yes
      - fails: 'a.c(1): catastrophic error: cannot open source file "mpi.h"'
        passes: |
          checking for mpi.h... yes

  - code: python-headers-missing
    about: Python's headers are not installed
    pattern:
      - 'fatal error: Python\.h: No such file or directory'
    topic: pip-build-failures
    explains: [path-missing]
    summary: >-
      The build needs `Python.h`, and this Python, probably the system's, lacks its development headers.
    fix: >-
      Load a Python module or use conda's Python, which include them. Make a new environment with it, and install
      again.
    examples:
      - fails: |
          src/ext.c:4:10: fatal error: Python.h: No such file or directory
        passes: |
          checking for Python.h... yes
        says: ['headers']

  - code: linker-library-missing
    about: The linker cannot find a library
    pattern:
      - '\bld(?:\.\w+)?: cannot find -l(?P<name>[\w+.-]*[\w+])'
      - '\bld\.lld: error: unable to find library -l(?P<name_2>[\w+.-]*[\w+])'
    topic: build-cannot-find-library
    explains: [path-missing]
    summary: >-
      The linker cannot find the library {{ match.name }}.
    fix: >-
      Load the module that provides it, and add `-LDIR/lib` (or `lib64`) to the link flags, with DIR from `module
      show NAME`. Or add that folder to `LIBRARY_PATH`; `LD_LIBRARY_PATH` does not serve for this. BLAS and LAPACK
      usually come as OpenBLAS (`-lopenblas`) or MKL. If it serves a feature that you do not want, turn that off in
      the build's options instead.
    examples:
      - fails: |
          /usr/bin/ld: cannot find -lfftw3: No such file or directory
          collect2: error: ld returned 1 exit status
        passes: |
          gcc -O2 main.o -lfftw3 -o solver
        says: ['fftw3']
      - fails: 'ld.lld: error: unable to find library -lhdf5'
        passes: |
          gcc -O2 main.o -lfftw3 -o solver

  - code: undefined-reference
    about: The linker finds no definition of a symbol
    pattern:
      - '\): undefined reference to [`''‘](?P<symbol>[\w:]+)'
      - '\.\w+:\d+: undefined reference to [`''‘](?P<symbol_2>[\w:]+)'
      - '\bld\.lld: error: undefined symbol: (?P<symbol_3>[\w:]+)'
    topic: build-cannot-find-library
    tier: error
    summary: >-
      Nothing on the link line defines {{ match.symbol }}: a library or object file is missing, comes too early,
      or was built with another compiler.
    fix: >-
      Add the `-lNAME` of the library that has it, after your source and object files. Link MPI code with `mpicc`,
      `mpicxx` or `mpif90`. If you changed modules since the last build, rebuild from clean.
    examples:
      - fails: |
          c.c:(.text+0xa): undefined reference to `nc_open'
          collect2: error: ld returned 1 exit status
        passes: |
          LaTeX Warning: There were undefined references.
        says: ['nc_open']
      - fails: 'ld.lld: error: undefined symbol: nc_open'
        passes: |
          LaTeX Warning: There were undefined references.

  - code: multiple-definition
    about: A variable is defined in several files
    pattern:
      - '\(\.bss\+0x[0-9a-f]+\): multiple definition of [`''‘](?P<symbol>\w+)'
    topic: choose-compiler
    summary: >-
      The variable {{ match.symbol }} is defined in more than one file. Old C code often does that in a header,
      which GCC 10 and later refuse.
    fix: >-
      For C, add `-fcommon` to `CFLAGS` and rebuild from clean. In code of your own, declare it `extern` in the
      header, and define it once.
    examples:
      - fails: |
          /usr/bin/ld: main.o:(.bss+0x0): multiple definition of `verbose'; util.o:(.bss+0x0): first defined here
        passes: |
          /usr/bin/ld: warning: creating DT_TEXTREL in a PIE
        says: ['-fcommon']

  - code: needs-pic
    about: Code for a shared library was compiled without -fPIC
    pattern:
      - 'when making a shared object; recompile with -fPIC'
      - 'when making a PIE object; recompile with -fPI[CE]'
    topic: build-from-source
    summary: >-
      An object file or static library was compiled without `-fPIC`, so it cannot go into a shared library.
    fix: >-
      Rebuild the file or library that the message names, from clean, with `-fPIC` in its flags (CMake:
      `-DCMAKE_POSITION_INDEPENDENT_CODE=ON`). Or link with its `.so` instead of its `.a`.
    examples:
      - fails: |
          /usr/bin/ld: g.o: relocation R_X86_64_PC32 against symbol `x' can not be used when making a shared object; recompile with -fPIC
        passes: |
          gcc -fPIC -shared g.c -o libg.so
        says: ['-fPIC']
      - fails: 'relocation R_X86_64_32 against `.rodata'' can not be used when making a PIE object; recompile with -fPIE'
        passes: |
          gcc -fPIC -shared g.c -o libg.so

  - code: compiler-too-old
    about: The compiler does not know the language standard
    pattern:
      - 'error: unrecognized command.line option [^\w\s-]{1,3}(?P<feature>-std=[\w+]+)'
      - 'fatal error: (?P<feature_2>filesystem|optional|variant|string_view|span|concepts): No such file'
    topic: choose-compiler
    explains: [path-missing]
    summary: >-
      The compiler is too old for {{ match.feature }}. It is probably the system's own.
    fix: >-
      Load a recent GCC (`module avail gcc`), run `export CC=gcc CXX=g++ FC=gfortran`, and build in a clean
      directory. Load the same module when you run the program.
    examples:
      - fails: |
          g++: error: unrecognized command line option '-std=c++17'
        passes: |
          g++ -std=c++17 -O2 -c main.cpp
        says: ['std=c\+\+17']

  - code: fortran-argument-mismatch
    about: gfortran refuses mismatched arguments
    pattern:
      - 'Error: (?:Type|Rank) mismatch (?:between actual argument|in argument)'
    topic: choose-compiler
    summary: >-
      A call's arguments do not match the routine's. gfortran 10 and later refuse this in old code that earlier
      versions accepted.
    fix: >-
      For old code, add `-fallow-argument-mismatch` to the Fortran flags (`FFLAGS` and `FCFLAGS`). In code of your
      own, correct the call.
    examples:
      - fails: |
          Error: Type mismatch between actual argument at (1) and actual argument at (2) (REAL(4)/INTEGER(4)).
        passes: |
          Warning: Type mismatch between actual argument at (1) and actual argument at (2) (REAL(4)/INTEGER(4)).
        says: ['allow-argument-mismatch']

  - code: fortran-module-missing
    about: The compiler cannot find a Fortran module
    pattern:
      - 'Can(?:not|''t) open module file [^\w\s]{1,3}(?P<file>\w+\.mod)'
      - 'Error in opening the compiled module file\. Check INCLUDE paths\. \[(?P<file_2>\w+)\]'
    topic: build-cannot-find-library
    explains: [path-missing]
    summary: >-
      The compiler cannot find the Fortran module {{ match.file }}.
    fix: >-
      If it belongs to a library, load that library's module and add `-IDIR/include`. If it is part of this code,
      its source must be compiled first: look for an earlier error, and try `make` without `-j`.
    examples:
      - fails: |
          Fatal Error: Cannot open module file ‘netcdf.mod’ for reading at (1): No such file or directory
        passes: |
          -- Installing: /home/ana/include/netcdf.mod
        says: ['netcdf\.mod']
      - fails: 'a.f90(2): error #7002: Error in opening the compiled module file.  Check INCLUDE paths.   [NETCDF]'
        passes: |
          -- Installing: /home/ana/include/netcdf.mod

  - code: fortran-module-other-compiler
    about: A Fortran module comes from another compiler
    pattern:
      - 'created by a different version of GNU Fortran'
      - 'is not a GNU Fortran module file'
      - 'module file was not generated by any release of this compiler'
      - 'Reading module \S+ at line \d+ column \d+: Unexpected EOF'
      - 'Corrupt or Old Module file'
    topic: choose-compiler
    summary: >-
      A `.mod` file was made by another compiler, or another version, than the one that you are using.
    fix: >-
      Run `make clean` to remove old `.mod` files. If it belongs to a library, `module purge`, and load that
      library and your compiler from one toolchain.
    examples:
      - fails: |
          Fatal Error: Cannot read module file ‘mpi.mod’ opened at (1), because it was created by a different version of GNU Fortran
        passes: |
          GNU Fortran (GCC) 12.2.0
        says: ['toolchain']
      - fails: 'a.f90(2): error #7013: This module file was not generated by any release of this compiler.   [MPI]'
        passes: |
          GNU Fortran (GCC) 12.2.0
      - fails: 'f951: Fatal Error: Reading module ‘netcdf’ at line 1 column 2: Unexpected EOF'
        passes: |
          GNU Fortran (GCC) 12.2.0
      - fails: 'NVFORTRAN-F-0004-Corrupt or Old Module file /apps/include/netcdf.mod'
        passes: |
          GNU Fortran (GCC) 12.2.0

  - code: compiler-cannot-link
    about: The compiler fails on a trivial program
    pattern:
      - 'configure: error: (?:C|C\+\+|Fortran) compiler cannot create executables'
      - 'is not able to compile a simple test program'
      - 'configure: error: cannot run (?:C|C\+\+|Fortran) compiled programs'
    topic: choose-compiler
    tier: error
    summary: >-
      The compiler failed on a trivial program, so the fault is in the environment or flags, not in the source.
    fix: >-
      The reason is in `config.log`, or just below CMake's message. Run `conda deactivate` and `module purge`,
      load one compiler, check `CC`, `CFLAGS` and `LDFLAGS`, and configure from clean.
    examples:
      - fails: |
          configure: error: C compiler cannot create executables
        passes: |
          checking whether the C compiler works... yes
        says: ['config\.log']
      - fails: 'configure: error: cannot run C compiled programs.'
        passes: |
          checking whether the C compiler works... yes

  - code: cmake-package-missing
    about: CMake cannot find a required package
    pattern:
      - '\(message\): Could NOT find (?P<package>\w+)'
      - 'CMake Error at \S+ \(find_package\): By not providing "Find(?P<package_2>\w+)\.cmake"'
      - 'CMake Error at \S+ \(find_package\): Could not find a package configuration file provided by "(?P<package_3>\w+)"'
      - 'variables are used in this project, but they are set to NOTFOUND'
    topic: build-cannot-find-library
    summary: >-
      CMake cannot find {{ match.package | a library }}, or not the version and parts that this project needs.
    fix: >-
      Load its module, and configure in a new build directory, as CMake remembers the failure. If it is still
      missed, add `-DCMAKE_PREFIX_PATH=DIR`, with DIR from `module show NAME`.
    examples:
      - fails: |
          CMake Error at /usr/share/cmake-3.25/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
            Could NOT find GSL (missing: GSL_INCLUDE_DIR GSL_LIBRARY GSL_CBLAS_LIBRARY)
        passes: |
          -- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)
        says: ['GSL']
      - fails: 'CMake Error: The following variables are used in this project, but they are set to NOTFOUND.'
        passes: |
          -- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)

  - code: cmake-too-old
    about: CMake is too old for the project
    pattern:
      - 'CMake (?P<needed>\d[\d.]*\d) or higher is required\. You are running version (?P<version>\d[\d.]*\d)'
    topic: build-from-source
    summary: >-
      The project needs CMake {{ match.needed }}, and this is {{ match.version }}.
    fix: >-
      Load a newer one (`module avail cmake`), or run `pip install cmake` in a virtual environment.
    examples:
      - fails: |
          CMake Error at CMakeLists.txt:1 (cmake_minimum_required):
            CMake 3.28 or higher is required.  You are running version 3.25.1
        passes: |
          cmake version 3.25.1
        says: ['3\.28']

  - code: cmake-too-new
    about: CMake 4 refuses an old project
    pattern:
      - 'Compatibility with CMake < 3\.5 has been removed'
    topic: build-from-source
    summary: >-
      The project was written for a very old CMake, which CMake 4 no longer imitates.
    fix: >-
      Add `-DCMAKE_POLICY_VERSION_MINIMUM=3.5`, or load a CMake 3 module. If pip or R starts the build, `export
      CMAKE_POLICY_VERSION_MINIMUM=3.5`.
    examples:
      - fails: |
          CMake Error at CMakeLists.txt:1 (cmake_minimum_required):
            Compatibility with CMake < 3.5 has been removed from CMake.
        passes: |
          Compatibility with CMake < 3.5 will be removed from a future version of CMake.
        says: ['POLICY_VERSION_MINIMUM']

  - code: cmake-compiler-missing
    about: CMake cannot find the compiler
    pattern:
      - 'is not a full path and was not found in the PATH'
      - 'No CMAKE_\w+_COMPILER could be found'
    topic: choose-compiler
    summary: >-
      CMake cannot find the compiler that it needs: its module is not loaded, or it has another name.
    fix: >-
      Load the compiler's module (CUDA's for `nvcc`), check it with `which`, and configure in a new build
      directory. Intel's are now `icx`, `icpx` and `ifx`.
    examples:
      - fails: |
          No CMAKE_Fortran_COMPILER could be found.
        passes: |
          -- The Fortran compiler identification is GNU 12.2.0
        says: ['module']

  - code: install-prefix-not-set
    about: make install writes to the system's folders
    pattern:
      - '(?:install|mkdir|cp): cannot create (?:regular file|directory) [^\w\s/]{1,3}(?P<path>/usr/local[\w./+-]*)[^\w\s]{1,3}: Permission denied'
      - 'file INSTALL cannot (?:copy file "[^"]+" to|make directory) "(?P<path_2>/usr/local[\w./+-]*)"'
    topic: build-from-source
    explains: [permission-denied, read-only]
    summary: >-
      The installation tries to write {{ match.path }}, a system path. You need no `sudo`: install into a folder
      of your own.
    fix: >-
      Configure again with `--prefix="$HOME/software/NAME"` (CMake: `-DCMAKE_INSTALL_PREFIX=DIR`; a plain Makefile
      often takes `PREFIX=DIR`), repeat `make install`, and add its `bin` folder to `PATH`.
    examples:
      - fails: |
          /usr/bin/install: cannot create regular file '/usr/local/bin/tool': Permission denied
        passes: |
          /usr/bin/install -c tool '/home/ana/software/tool/bin'
        says: ['--prefix']
      - fails: |
          CMake Error at cmake_install.cmake:46 (file):
            file INSTALL cannot copy file "/home/a/b/x" to "/usr/local/bin/x": Permission denied.
        passes: |
          /usr/bin/install -c tool '/home/ana/software/tool/bin'
