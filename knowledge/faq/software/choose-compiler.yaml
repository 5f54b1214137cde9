id: choose-compiler
title: "Choosing a compiler, and compilers too old or too new"
answer: |
  The system's own `gcc` is often years old. Load a newer one (`module avail gcc`), tell the build to use it, and start from a clean build directory:

  ```
  module load gcc/VERSION
  export CC=gcc CXX=g++ FC=gfortran
  ```

  Load the same module when you run the program.

  **Which one?** Use what the code's authors test with; otherwise a recent GCC. Intel's compilers can be faster, so time your own case. NVIDIA's `nvfortran` suits OpenACC and CUDA Fortran. Build everything with one compiler and its MPI, through `mpicc`, `mpicxx` and `mpif90`. On Cray systems, use `cc`, `CC` and `ftn`.

  - **Too old**: `unrecognized command line option '-std=c++17'`, or no `<filesystem>`. C++17 is safe from GCC 9, and most of C++20 from 11.
  - **Too new for old code**: from GCC 10, add `-fallow-argument-mismatch` for Fortran's type mismatches and `-fcommon` for C's `multiple definition`. From 14, `-fpermissive` lets old C through.
  - **`icc` or `ifort` not found**: Intel replaced them with `icx`, `icpx` and `ifx`.
  - **CUDA** accepts GCC only up to a certain version: load an older GCC or a newer CUDA.

  Still failing? Paste the first error, the command and `module list`.
sources:
  - https://gcc.gnu.org/projects/cxx-status.html
  - https://gcc.gnu.org/gcc-10/porting_to.html
  - https://gcc.gnu.org/gcc-14/porting_to.html
related: [modules, build-from-source, build-cannot-find-library, shared-library-missing, illegal-instruction]
causes:
  - id: still-system-compiler
    common: true
    signs:
      - '/usr/bin/(cc|c\+\+|gcc|g\+\+)'
      - '(still|keeps) (uses|using|picks|picking|finds)[^.\n]{0,30}(old|system|4\.8)'
    summary: >-
      The build is using the system's compiler, which is often old, and which a compiler module does not always
      replace. CMake also remembers its first choice.
    fix: >-
      Load a recent one (`module avail gcc`), run `export CC=gcc CXX=g++ FC=gfortran`, and take `/usr/bin` compilers
      out of the build's settings. Then delete the build directory, and configure again.
  - id: old-fortran
    signs:
      - '(type|rank) mismatch'
    unless:
      - 'allow-argument-mismatch'
    summary: >-
      gfortran 10 and later refuse mismatched arguments, which older versions let through.
    fix: >-
      Add `-fallow-argument-mismatch` to the Fortran flags (`FFLAGS` and `FCFLAGS`), or load GCC 9. In code of
      your own, mend the call: it may be a real bug.
  - id: intel-renamed
    signs:
      - '\b(icc|icpc|ifort)\b[^.\n]{0,30}(not found|gone|missing|deprecated|removed)'
    summary: >-
      Recent Intel oneAPI releases have dropped `icc`, `icpc` and `ifort`.
    fix: >-
      Load the Intel module, and use `icx`, `icpx` and `ifx`; with Intel MPI, `mpiicx`, `mpiicpx` and `mpiifx`.
      Rebuild from clean. If the code needs the classic compilers, look for a 2023 or older module.
ask:
  - "What do `gcc --version` and `module list` print, and what is the first error?"
questions:
  - "which compiler should i use"
  - "gcc is too old"
  - "need c++17 support"
  - "intel or gnu compiler"
  - "how do i get a newer gfortran"
  - "ifort not found any more"
  - "cmake uses the wrong compiler"
  - "is clang available for building"
  - "old fortran code won't compile with new gcc"
  - "difference between mpicc and gcc"
  - "icx vs icc"
  - "g++ doesn't recognise -std=c++20. The version is 4.8.5, can I get a later one?"
  - "I loaded gcc 12 but CMake still identifies the compiler as GNU 8.5 in /usr/bin/cc."
  - "Our 1990s Fortran gives Type mismatch in argument errors now. It compiled on the old cluster."
  - "There are foss, intel and nvhpc toolchains. Which is the right one for compiling my own MPI code?"
  - "The Makefile calls icc, and the latest Intel module doesn't seem to contain it."
  - "Can I link a library compiled with ifort into a program compiled with gfortran?"
  - "The build says that a compiler with C++14 support is required. How do I switch compilers?"
  - "An old C program fails with multiple definition errors under GCC 11, but not with GCC 7."
  - "Which compiler do I need for OpenACC directives in Fortran?"
  - "Is it worth using the AMD or Intel compiler rather than GCC on these nodes?"
  - "On the Cray, should I call gfortran directly or ftn, and which PrgEnv?"
  - "Subject: compiler version\nHello, a lattice QCD library stops configuring with GCC 9 or newer is required. gcc --version on the login node says 8.5. Will the system be updated, or is there some other way to get a recent one?"
  - "Subject: legacy code\nMy supervisor's atmospheric chemistry model built fine five years ago. With the default gfortran I get Rank mismatch between actual argument at (1) and actual argument at (2) in many files. I'd rather not edit it. Is there a flag or an older compiler?"
  - "Hi, I'm about to build our combustion solver here for the first time. It's Fortran with MPI and some C. You offer several compiler families and I don't know how to pick, or whether they can be mixed."
  - "Dear support, my code includes <filesystem> and the compiler says there's no such file, though it's standard C++. It builds on my laptop with Ubuntu 24. Is the standard library incomplete here?"
  - "Good morning, since the new oneAPI module became the default, make says ifort: command not found. I see something called ifx. Is that the same compiler, and do my flags carry over?"
  - "Subject: implicit declaration errors\nWith GCC 14 a sequence tool from 2012 fails on implicit declaration of function and incompatible pointer types, which used to be warnings. Which compiler should I be using for it?"
  - "Hello, I have three gcc modules to choose from and my collaborators use clang. Does it matter which I compile with, and must the job load the same one?"
  - "configure reports that the C compiler cannot create executables after I loaded two compiler modules. How do I select one properly?"
  - "How do I make a Makefile use the Intel compilers instead of gcc? Do I set CC and FC?"
  - "Which gcc version supports C++20 concepts and ranges, and how do I make it my compiler here?"
  - ifort is not found with the intel module
  - icc command not found after loading intel
