# Link errors whose symbol or wording tells the cause, and libraries that the loader refuses.

findings:
  - code: link-no-openmp
    about: OpenMP is missing from the link line
    pattern: 'undefined reference to [`''‘](?P<symbol>GOMP_\w+|omp_[gs]et_\w+|__kmpc_\w+)'
    topic: build-cannot-find-library
    explains: [undefined-reference]
    summary: >-
      {{ match.symbol }} belongs to the OpenMP runtime, which was not linked.
    fix: >-
      Add `-fopenmp` (Intel: `-qopenmp`) to the link line as well as the compile lines. Names that start with
      `__kmpc` come from code built by Intel's compiler or Clang, so link with that compiler.
    examples:
      - fails: 'a.c:(.text+0x1f): undefined reference to `GOMP_parallel'''
        passes: 'a.c:(.text+0x1f): undefined reference to `compute_'''
      - fails: 'a.c:(.text+0x1f): undefined reference to `omp_get_thread_num'''
        passes: 'a.c:(.text+0x1f): undefined reference to `compute_'''
      - fails: 'a.c:(.text+0x1f): undefined reference to `__kmpc_fork_call'''
        passes: 'a.c:(.text+0x1f): undefined reference to `compute_'''

  - code: link-no-runtime
    about: The runtime of Fortran or C++ is missing from the link line
    pattern: 'undefined reference to [`''‘](?P<symbol>_gfortran_\w+|for_(?:write_seq|read_seq|stop_core|alloc_allocatable|dealloc_allocatable)\w*|_intel_fast_mem\w+|__gxx_personality_v0|std::ios_base::Init)'
    topic: choose-compiler
    explains: [undefined-reference]
    summary: >-
      {{ match.symbol }} belongs to a compiler's runtime library. Some object or library was built by another
      compiler, or for another language, than the one that links.
    fix: >-
      Link with the compiler that built it: `gfortran` (or add `-lgfortran`) for `_gfortran_` names, Intel's for
      `for_` and `_intel_` names, and `g++` instead of `gcc` for C++. Take the compiler and all libraries from one
      toolchain, and rebuild from clean.
    examples:
      - fails: 'a.f90:(.text+0x3f): undefined reference to `_gfortran_st_write'''
        passes: 'a.c:(.text+0x1f): undefined reference to `for_each_cell'''
      - fails: 'a.f90:(.text+0x3f): undefined reference to `for_write_seq_lis'''
        passes: 'a.c:(.text+0x1f): undefined reference to `for_each_cell'''
      - fails: 'a.cpp:(.text+0x3f): undefined reference to `std::ios_base::Init::Init()'''
        passes: 'a.c:(.text+0x1f): undefined reference to `for_each_cell'''

  - code: link-no-main
    about: A program is linked without a main routine
    pattern: 'undefined reference to [`''‘](?:main|MAIN__)[''’]'
    topic: build-from-source
    explains: [undefined-reference]
    summary: >-
      None of the files being linked has a main program.
    fix: >-
      To compile one file of many, add `-c`. To link, list every object file, with the one that holds `main` or
      `program`. For a shared library add `-shared`. When Intel's Fortran compiler links a C main program, add
      `-nofor-main`.
    examples:
      - fails: '(.text+0x17): undefined reference to `main'''
        passes: 'a.c:(.text+0x1f): undefined reference to `main_loop'''

  - code: link-no-maths
    about: The C maths library is not linked
    pattern: 'undefined reference to [`''‘](?P<symbol>sqrt|pow|exp|log|log10|sin|cos|floor|ceil)f?[''’]'
    topic: build-cannot-find-library
    explains: [undefined-reference]
    summary: >-
      {{ match.symbol }} is in the C maths library, which was not linked.
    fix: >-
      Put `-lm` at the end of the link line, after your source and object files: `gcc prog.c -o prog -lm`.
    examples:
      - fails: 'a.c:(.text+0x1): undefined reference to `sqrt'''
        passes: 'a.c:(.text+0x1f): undefined reference to `log_message'''

  - code: link-no-blas
    about: BLAS or LAPACK is missing from the link line
    pattern:
      - 'undefined reference to [`''‘](?P<symbol>(?:cblas|LAPACKE)_\w+|[sdcz](?:gemm|gemv|axpy|copy|scal|trsm|gesv|gesvd|getr[fis]|potrf|geev|syevd?|heevd?)_)[''’]'
    topic: build-cannot-find-library
    tier: error
    explains: [undefined-reference, library-not-linked-with]
    summary: >-
      {{ match.symbol }} belongs to BLAS or LAPACK, and no library on the link line supplies it.
    fix: >-
      Load one complete library, such as OpenBLAS, and put `-LDIR/lib -lopenblas` after your source and object
      files, in place of any other BLAS or LAPACK. Some builds leave out LAPACK or the C interfaces: `nm -D
      LIBRARY.so` lists what one has.
    examples:
      - fails: |
          fit.c:(.text+0x2a): undefined reference to `dgesv_'
        passes: |
          fit.c:(.text+0x2a): undefined reference to `compute_'
      - fails: |
          fit.c:(.text+0x2a): undefined reference to `cblas_dgemm'
        passes: |
          fit.c:(.text+0x2a): undefined reference to `compute_'

  - code: link-no-mkl
    about: MKL is missing from the link line, or only partly there
    pattern:
      - 'undefined reference to [`''‘](?P<symbol>(?:mkl|MKL)_\w+|Dfti[A-Z]\w+|vsl[A-Z]\w+|v[sdi]Rng\w+)'
    topic: build-cannot-find-library
    tier: error
    explains: [undefined-reference, library-not-linked-with]
    summary: >-
      {{ match.symbol }} belongs to Intel's MKL, which is not linked, or only in part.
    fix: >-
      Load the MKL module, and put `-lmkl_rt` after your object files, in place of MKL's separate libraries. Static
      ones must all stand between `-Wl,--start-group` and `-Wl,--end-group`.
    examples:
      - fails: |
          fft.c:(.text+0x2a): undefined reference to `DftiComputeForward'
        passes: |
          fit.c:(.text+0x2a): undefined reference to `compute_'

  - code: link-newer-runtime
    about: A library needs a newer compiler's runtime
    pattern: 'undefined reference to [^\n]{1,300}[^@\s]@(?P<version>(?:GLIBCXX|CXXABI|GFORTRAN)_[\d.]*\d)'
    topic: choose-compiler
    explains: [undefined-reference, library-not-linked-with]
    summary: >-
      A library needs {{ match.version }}, so it was built with a newer GCC than the one that is linking.
    fix: >-
      Load the GCC that the library was built with, or a newer one, check `which g++`, and rebuild from clean. If
      the library's path is in a conda environment that you did not mean to use, deactivate that first.
    examples:
      - fails: '/usr/bin/ld: libfoo.so: undefined reference to `std::__throw_bad_array_new_length()@GLIBCXX_3.4.29'''
        passes: 'a.c:(.text+0x1f): undefined reference to `compute_'''

  - code: linker-dso-missing
    about: A library is used but not named on the link line
    pattern: '(?:lib(?P<name>[\w+-]+)\.so[\d.]*: )?error adding symbols: DSO missing from command line'
    topic: build-cannot-find-library
    summary: >-
      The code uses a library[[ ({{ match.name }})]] that is not named on the link line.
    fix: >-
      Add its `-lNAME` after the object files, such as `-lm` for `libm.so` or `-pthread` for `libpthread.so`. With
      `configure`, pass it as `LIBS=-lNAME`.
    examples:
      - fails: '/usr/bin/ld: /lib64/libm.so.6: error adding symbols: DSO missing from command line'
        passes: '/usr/bin/ld: warning: creating DT_TEXTREL in a PIE'

  - code: linker-needs-another
    about: A library's own dependency is not found when linking
    pattern: '(?P<library>lib[\w+.-]+), needed by \S+ not found \(try using -rpath'
    topic: build-cannot-find-library
    tier: error
    explains: [library-not-linked-with]
    summary: >-
      A library on the link line needs {{ match.library }}, which the linker cannot find.
    fix: >-
      Load the module that provides it, in that version. Or name its folder with `-Wl,-rpath,DIR`, as `-L` does not
      serve for this.
    examples:
      - fails: '/usr/bin/ld: warning: libhdf5.so.103, needed by /apps/lib/libnetcdf.so, not found (try using -rpath or -rpath-link)'
        passes: 'libhdf5.so.103 => /apps/lib/libhdf5.so.103 (0x00007f2a)'

  - code: linker-incompatible
    about: An object or library is for another architecture
    pattern:
      - 'error adding symbols: [Ff]ile in wrong format'
      - 'skipping incompatible \S+ when searching for -l\S+ \S*ld: cannot find'
    topic: build-from-source
    explains: [linker-library-missing]
    summary: >-
      An object file or library was built for another architecture, such as 32-bit or ARM, so the linker cannot use
      it.
    fix: >-
      Compare `file FILE` with `uname -m`. Run `make clean` to remove objects copied from another computer, drop any
      `-m32`, and point `-L` at the 64-bit libraries, often in `lib64`.
    examples:
      - fails: '/usr/bin/ld: libfoo.so: error adding symbols: file in wrong format'
        passes: '/usr/bin/ld: skipping incompatible /usr/lib/libm.so when searching for -lm'
      - fails: |
          /usr/bin/ld: skipping incompatible /opt/lib/libfoo.a when searching for -lfoo
          /usr/bin/ld: cannot find -lfoo
        passes: '/usr/bin/ld: skipping incompatible /usr/lib/libm.so when searching for -lm'

  - code: linker-static-missing
    about: A static build lacks the static C library
    pattern: '\bld: cannot find -lc(?:$|[^\w+.-])'
    topic: build-from-source
    explains: [linker-library-missing]
    summary: >-
      The linker cannot find the C library itself. Usually the build asks for static linking, and the static system
      libraries are not installed.
    fix: >-
      Remove `-static` from the Makefile or the link flags, or turn off the project's static option, and build
      again.
    examples:
      - fails: '/usr/bin/ld: cannot find -lc'
        passes: '/usr/bin/ld: cannot find -lcurl'

  - code: system-headers-missing
    about: The C library's development files are missing
    pattern:
      - 'fatal error: (?:stdio|stdlib|features|sys/cdefs|bits/libc-header-start)\.h: No such file or directory'
      - '\bld: cannot find S?crt[1i]\.o'
    topic: choose-compiler
    explains: [header-missing, path-missing]
    unless: [header-order]
    summary: >-
      The compiler cannot find the C library's own development files. Some compute nodes and containers lack them,
      and so does a 32-bit build on most systems.
    fix: >-
      Build on a login or build node with a compiler module loaded, and remove any `-m32`. If it fails there too,
      tell staff the node's name.
    examples:
      - fails: 'a.c:1:10: fatal error: stdio.h: No such file or directory'
        passes: 'a.c:1:10: fatal error: zlib.h: No such file or directory'
      - fails: '/usr/bin/ld: cannot find crt1.o: No such file or directory'
        passes: 'a.c:1:10: fatal error: zlib.h: No such file or directory'
      - fails: '/usr/bin/ld: cannot find crti.o: No such file or directory'
        passes: 'a.c:1:10: fatal error: zlib.h: No such file or directory'

  - code: header-order
    about: /usr/include is searched too early
    pattern: '/c(?:stdlib|math):\d+:\d+: fatal error: (?:stdlib|math)\.h: No such file or directory'
    topic: choose-compiler
    explains: [header-missing, path-missing]
    summary: >-
      C++'s own header cannot reach the C header behind it. Usually `/usr/include` was moved to the front of the
      search path.
    fix: >-
      Remove `-isystem /usr/include` from the flags and `/usr/include` from `CPLUS_INCLUDE_PATH`, and configure from
      clean. With CMake, try `-DCMAKE_NO_SYSTEM_FROM_IMPORTED=ON`.
    examples:
      - fails: |
          /usr/include/c++/12/cstdlib:75:15: fatal error: stdlib.h: No such file or directory
             75 | #include_next <stdlib.h>
        passes: 'a.c:1:10: fatal error: zlib.h: No such file or directory'

  - code: binutils-too-old
    about: The assembler or linker is older than the compiler
    pattern:
      - 'unrecognized relocation \(0x2[9a]\) in section'
      - 'as: unrecognized option .--gdwarf-5'
      - 'unable to initialize decompress status for section'
      - 'unknown type \[0x13\] section .\.relr\.dyn'
    topic: choose-compiler
    summary: >-
      The assembler or linker is older than the compiler or libraries that it is used with.
    fix: >-
      Check `which ld as` and `ld --version`. Load a recent `binutils` module. If they come from a conda
      environment, deactivate it. Then rebuild from clean.
    examples:
      - fails: '/usr/bin/ld: a.o: unrecognized relocation (0x2a) in section `.text'''
        passes: 'GNU ld (GNU Binutils) 2.40'
      - fails: 'as: unrecognized option ''--gdwarf-5'''
        passes: 'GNU ld (GNU Binutils) 2.40'
      - fails: 'ld: a.o: unable to initialize decompress status for section .debug_info'
        passes: 'GNU ld (GNU Binutils) 2.40'
      - fails: 'ld: /lib64/libc.so.6: unknown type [0x13] section `.relr.dyn'''
        passes: 'GNU ld (GNU Binutils) 2.40'

  - code: lto-mismatch
    about: Link-time optimisation mixes compiler versions
    pattern: 'generated with LTO version \S+ instead of the expected'
    topic: choose-compiler
    summary: >-
      An object or static library was built with `-flto` by another version of GCC.
    fix: >-
      Rebuild the file that the message names with the compiler that you now use, from clean. If it is not yours,
      load the GCC that built it.
    examples:
      - fails: 'lto1: fatal error: bytecode stream in file ''a.o'' generated with LTO version 9.0 instead of the expected 11.2'
        passes: 'lto-wrapper: warning: using serial compilation of 4 LTRANS jobs'

  - code: driver-library-empty
    about: The GPU driver's library is an empty file
    pattern:
      - '(?P<library>lib(?:cuda|nvidia-ml)\.so[\d.]*): file too short'
    topic: gpu-not-visible
    explains: [library-damaged]
    summary: >-
      {{ match.library }} belongs to the GPU's driver, and here it is empty or cut short. That is usual in a
      container that was started without the host's driver. Reinstalling your packages will not help.
    fix: >-
      Run it in a job that has a GPU, and start a container with `--nv`. If it fails there outside a container too,
      send staff the node's name.
    examples:
      - fails: |
          OSError: /usr/lib64/libnvidia-ml.so.1: file too short
        passes: |
          OSError: /home/a/libfoo.so.1: file too short

  - code: library-damaged
    about: A shared library is cut short or of the wrong kind
    pattern: '(?P<library>[\w+.-]+\.so[\d.]*): (?:invalid ELF header|file too short|wrong ELF class)'
    topic: shared-library-missing
    summary: >-
      {{ match.library }} is not a usable library here: it is empty or cut short, or was built for another system.
    fix: >-
      `file -L PATH` tells which. If it is empty or text, check your quota and install it again; copies made through
      Windows or zip can lose links. If it is for macOS or 32 bits, build it here or take its folder out of
      `LD_LIBRARY_PATH`.
    examples:
      - fails: './a: error while loading shared libraries: /home/a/libfoo.so: invalid ELF header'
        passes: 'libfoo.so.1 => /apps/lib/libfoo.so.1 (0x00007f2a)'
      - fails: './a: error while loading shared libraries: libfoo.so: wrong ELF class: ELFCLASS32'
        passes: 'libfoo.so.1 => /apps/lib/libfoo.so.1 (0x00007f2a)'
      - fails: './a: error while loading shared libraries: /home/a/libfoo.so.1: file too short'
        passes: 'libfoo.so.1 => /apps/lib/libfoo.so.1 (0x00007f2a)'

  - code: library-not-mapped
    about: A library cannot be mapped into memory
    pattern: 'failed to map segment from shared object'
    topic: shared-library-missing
    common: true
    summary: >-
      The library was found but could not be mapped into memory. Either a limit on virtual memory was reached, or
      its file system forbids running programs.
    fix: >-
      If `ulimit -v` shows a number, run it as a job with more memory. If `findmnt -T PATH` shows `noexec`, move the
      program, or `TMPDIR` if it unpacks itself there, to other storage.
    examples:
      - fails: './a: error while loading shared libraries: libz.so.1: failed to map segment from shared object'
        passes: 'libz.so.1 => /lib64/libz.so.1 (0x00007f2a)'

  - code: library-other-copy
    about: A system program picks up another copy of OpenSSL
    pattern:
      - 'version .(?P<version>OPENSSL_[\w.]+). not found \(required by /(?:usr/)?lib'
      - 'symbol lookup error: (?:ssh|scp|sftp|/(?:usr/)?(?:lib|bin)\S*): undefined symbol: \w+, version (?P<version_2>OPENSSL_\w+)'
    topic: shared-library-missing
    tier: error
    explains: [symbol-missing]
    common: true
    summary: >-
      A system program loaded another copy of OpenSSL than its own, usually one that a module or environment put on
      `LD_LIBRARY_PATH`.
    fix: >-
      Take that folder out of `LD_LIBRARY_PATH`, also in `~/.bashrc`. For one command, use `env -u LD_LIBRARY_PATH
      COMMAND`.
    examples:
      - fails: 'ssh: /home/a/lib/libcrypto.so.1.1: version `OPENSSL_1_1_1b'' not found (required by /lib64/libk5crypto.so.3)'
        passes: 'OpenSSL 3.0.11 19 Sep 2023'
      - fails: |
          git: symbol lookup error: /lib64/libk5crypto.so.3: undefined symbol: EVP_KDF_ctrl, version OPENSSL_1_1_1b
        passes: |
          ./solver: symbol lookup error: /apps/lib/libnetcdf.so.19: undefined symbol: H5Pset_fapl_mpio

  - code: library-unversioned
    about: A library has no version information
    pattern: '(?P<library>lib[\w+.-]+\.so[\d.]*): no version information available'
    topic: shared-library-missing
    severity: note
    tier: minor
    common: true
    summary: >-
      The program loaded another copy of {{ match.library }} than it was built with. This is only a warning, and it
      usually runs all the same.
    fix: >-
      To be rid of it, take that copy's folder out of `LD_LIBRARY_PATH`. If the program failed, look further down
      for the reason.
    examples:
      - fails: '/bin/bash: /home/a/miniconda3/lib/libtinfo.so.6: no version information available (required by /bin/bash)'
        passes: 'libtinfo.so.6 => /lib64/libtinfo.so.6 (0x00007f2a)'

  - code: preload-missing
    about: A library in LD_PRELOAD is skipped
    pattern: 'object ''(?P<library>[^'']+)'' from LD_PRELOAD cannot be preloaded'
    topic: shared-library-missing
    severity: note
    tier: minor
    summary: >-
      `LD_PRELOAD` names {{ match.library }}, which cannot be loaded here. The program carries on without it.
    fix: >-
      Correct the path, or `unset LD_PRELOAD`, as before starting a container. If the program failed, look further
      down for the reason.
    examples:
      - fails: 'ERROR: ld.so: object ''/apps/lib/libjemalloc.so'' from LD_PRELOAD cannot be preloaded (cannot open shared object file): ignored.'
        passes: 'export LD_PRELOAD=/apps/lib/libjemalloc.so'

  - code: mkl-cannot-load
    about: MKL cannot load its code for this processor
    pattern: 'MKL FATAL ERROR: Cannot load (?P<library>libmkl_\w+)'
    topic: math-libraries
    summary: >-
      MKL could not load its part {{ match.library }}. Two installations of MKL are mixed, or a plug-in was linked
      with only some of its libraries.
    fix: >-
      Use one MKL: the module's or the environment's, not both. Link your own Python or R extensions with `-lmkl_rt`
      in place of the separate MKL libraries.
    examples:
      - fails: 'Intel MKL FATAL ERROR: Cannot load libmkl_avx2.so or libmkl_def.so.'
        passes: 'MKL_VERBOSE oneMKL 2024.0 Product build 20231011'
