# What configure, make, CMake and the linker say when a build from source goes wrong.

findings:
  - code: make-no-makefile
    about: make finds nothing to build
    pattern: 'No targets specified and no makefile found'
    topic: build-from-source
    tier: error
    vague: true
    summary: >-
      There is no Makefile here: you are in the wrong folder, or `./configure` or `cmake` has not run to its end.
    fix: >-
      Go to the unpacked source and follow its README. If the configuring step failed, mend its last error first.
    examples:
      - fails: 'make: *** No targets specified and no makefile found.  Stop.'
        passes: 'make: Nothing to be done for ''all''.'
        says: ['configure']

  - code: make-no-rule
    about: make lacks a file or target
    pattern: 'No rule to make target [`''‘](?P<target>[^\s''’]+)'
    topic: build-from-source
    tier: error
    summary: >-
      make needs {{ match.target }}, which is neither a file nor a target that it knows.
    fix: >-
      Check that you are in the build folder, and that any path in the Makefile's settings exists on this cluster.
      For a git clone, run `git submodule update --init --recursive`. After changing modules, rebuild from clean.
    examples:
      - fails: 'make: *** No rule to make target ''lib/htslib/libhts.a'', needed by ''tool''.  Stop.'
        passes: 'make: Nothing to be done for ''all''.'
        says: ['submodule']

  - code: make-needs-tab
    about: A Makefile has spaces for a tab
    pattern: '\*\*\* missing separator'
    topic: build-from-source
    tier: error
    summary: >-
      make cannot read that line of the Makefile. Usually a command is indented with spaces, as after copying from
      a web page.
    fix: >-
      Indent each command with one real tab.
    examples:
      - fails: 'Makefile:2: *** missing separator.  Stop.'
        passes: 'make: Nothing to be done for ''all''.'
        says: ['tab']

  - code: cmake-wrong-directory
    about: CMake is pointed at the wrong folder
    pattern: 'does not appear to contain CMakeLists\.txt'
    topic: build-from-source
    tier: error
    summary: >-
      The folder given to CMake is not the top of the source.
    fix: >-
      Go to the folder that holds `CMakeLists.txt`, and run this.
    command: 'cmake -S . -B build'
    examples:
      - fails: 'CMake Error: The source directory "/home/alice/tool/build" does not appear to contain CMakeLists.txt.'
        passes: '-- Build files have been written to: /home/alice/tool/build'
        says: ['-S']

  - code: configure-lacks-library
    about: configure cannot find a library
    pattern: 'configure: error: [^\n]{0,80}(?:not found|[Cc]an(?:not|''t| not) find|[Cc]ould not find|[Uu]nable to (?:find|locate)|is required)'
    topic: build-cannot-find-library
    tier: error
    vague: true
    unless: [compiler-cannot-link]
    explains: [r-install-failed]
    summary: >-
      `configure` could not find or link something that the program needs. The failed test, with the real error,
      is in `config.log`.
    fix: >-
      Load that library's module, built with the same compiler, and deactivate conda if it is not needed. For a
      copy of your own, put `CPPFLAGS=-IDIR/include LDFLAGS=-LDIR/lib` on the `./configure` line itself, or
      `export` them: set on a line of their own, they do not reach it.
    examples:
      - fails: 'configure: error: libbzip2 development files not found'
        passes: 'checking for BZ2_bzBuffToBuffCompress in -lbz2... yes'
        says: ['config\.log', 'export']

  - code: compiler-unknown-processor
    about: The compiler is older than the processor
    pattern:
      - 'bad value \(?[‘'']?(?P<processor>[\w-]+)[’'']?\)? for [‘'']?-m(?:arch|tune)='
      - 'Error: no such instruction: '
    topic: choose-compiler
    tier: error
    summary: >-
      The compiler, or its assembler, is too old to know {{ match.processor | this processor }}.
    fix: >-
      Load a newer GCC, with its `binutils` if that is a module, and build again from clean.
    examples:
      - fails: 'cc1: error: bad value ‘znver4’ for ‘-march=’ switch'
        passes: 'cc1: note: the build uses -march=native'
        says: ['znver4']

  - code: compiler-part-missing
    about: GCC is installed without C++ or Fortran
    pattern: '(?:error trying to exec|cannot execute) [^\w\s]{1,3}(?:cc1plus|f951)'
    topic: choose-compiler
    explains: [file-missing]
    summary: >-
      This GCC has no C++ or Fortran compiler, as is common for the system's own on compute nodes.
    fix: >-
      Load a GCC module (`module avail gcc`), or build on a login node.
    examples:
      - fails: 'gcc: fatal error: cannot execute ‘f951’: execvp: No such file or directory'
        passes: 'gcc: fatal error: no input files'
        says: ['GCC module']

  - code: compiler-other-flags
    about: GCC is given another compiler's options
    pattern: 'unrecognized command.line option [^\w\s-]{1,3}(?P<option>-(?:qopenmp|openmp|qmkl|mkl|ipo|fp-model|no-prec-div|r8|i8|convert|assume|heap-arrays))\b'
    topic: choose-compiler
    tier: error
    summary: >-
      {{ match.option }} is an option of Intel's compilers, but GCC is compiling.
    fix: >-
      Load the compiler that the build was set up for, with its MPI, or choose the build's settings for GNU.
      `mpicc -show` names the compiler behind an MPI wrapper.
    examples:
      - fails: 'gcc: error: unrecognized command-line option ‘-qopenmp’; did you mean ‘-fopenmp’?'
        passes: 'gcc: error: unrecognized command-line option ‘-std=c++20’'
        says: ['Intel']

  - code: c-too-old-for-compiler
    about: Old C is refused by a new compiler
    pattern: 'error: implicit declaration of function [^\w\s]{1,3}(?P<name>\w+)'
    topic: choose-compiler
    tier: error
    summary: >-
      {{ match.name }} is used without a declaration. From GCC 14 that is an error, so old code stops building; it
      can also mean a missing header or too old a library.
    fix: >-
      Include its header, use a newer release of the program, or load an older GCC. With GCC 14, `-fpermissive` in
      `CFLAGS` lets it through.
    examples:
      - fails: 'util.c:41:9: error: implicit declaration of function ‘getline’ [-Wimplicit-function-declaration]'
        passes: 'util.c:41:9: warning: implicit declaration of function ‘getline’ [-Wimplicit-function-declaration]'
        says: ['GCC 14']

  - code: cpp-header-forgotten
    about: Old C++ relies on a header that it does not include
    pattern: 'did you forget to [^\w\s#]{1,3}#include <(?P<header>cstdint|limits|cstring|stdexcept|algorithm)>'
    topic: choose-compiler
    tier: error
    summary: >-
      The code uses {{ match.header }} without including it, which older versions of GCC let through.
    fix: >-
      Add that `#include` to the file named, use a newer release of the program, or load an older GCC.
    examples:
      - fails: 'u.cc:1:1: note: ‘uint8_t’ is defined in header ‘<cstdint>’; did you forget to ‘#include <cstdint>’?'
        passes: 'u.cc:1:1: note: declared here'
        says: ['cstdint']

  - code: static-data-too-large
    about: A program has over 2 GB of static arrays
    pattern: 'relocation truncated to fit: R_X86_64'
    topic: choose-compiler
    tier: error
    summary: >-
      The program has more than 2 GB of fixed-size arrays or code, which the default memory model cannot address.
    fix: >-
      Compile and link every file with `-mcmodel=medium`, or allocate the large arrays at run time.
    examples:
      - fails: 'c.c:(.text+0x11): relocation truncated to fit: R_X86_64_PC32 against symbol `b'' defined in .bss section in c.o'
        passes: 'c.c:3:5: warning: unused variable'
        says: ['mcmodel']

  - code: library-not-linked-with
    about: A library on the link line needs another
    pattern: '(?P<library>lib[\w+-]+\.so[\d.]*): undefined reference to'
    topic: build-cannot-find-library
    tier: error
    unless: [undefined-reference]
    summary: >-
      {{ match.library }} needs symbols that the libraries found here do not have. Either a library that it depends
      on is not linked, or two versions are mixed, often conda's with a module's or the system's.
    fix: >-
      Add the library that has the symbol after it on the link line. If that is there, use one source for the
      compiler and all libraries: deactivate conda and load modules, or take everything from conda. Then rebuild
      from clean.
    examples:
      - fails: '/usr/bin/ld: /opt/lib/libcurl.so: undefined reference to `SSL_get_peer_certificate'''
        passes: '/usr/bin/ld: warning: creating DT_TEXTREL in a PIE'
        says: ['mixed']

  - code: link-failed
    about: The linker failed, and its reason is not shown
    pattern: 'ld returned 1 exit status'
    topic: build-cannot-find-library
    tier: symptom
    vague: true
    summary: >-
      Linking failed. This line is only the summary: the cause is just above it, usually `cannot find -lNAME` or
      `undefined reference`.
    fix: >-
      Load a recent compiler and the modules of the libraries that it needs, and rebuild from clean. If it still
      fails, paste the 20 lines above this one, and `module list`.
    examples:
      - fails: 'collect2: error: ld returned 1 exit status'
        passes: 'make: Nothing to be done for ''all''.'
        says: ['above']

  - code: mpi-recursive
    about: mpirun is started by mpirun
    pattern: '(?:mpirun|mpiexec|orterun) does not support recursive calls'
    topic: mpi-launch
    summary: >-
      `mpirun` was started by another `mpirun`. The script or program that you launched starts MPI itself.
    fix: >-
      Remove the outer `mpirun`, and run that script or program directly.
    examples:
      - fails: 'mpirun does not support recursive calls'
        passes: 'mpirun (Open MPI) 4.1.4'
        says: ['outer']

  - code: mpi-hostfile
    about: mpirun cannot use its host file
    pattern:
      - 'unable to open (?:the )?host ?file'
      - 'hostfile was provided that contains at least one node not'
    topic: mpi-launch
    explains: [mpi-daemon-failed, file-missing]
    summary: >-
      `mpirun` cannot read its list of hosts, or the list names nodes that are not the job's.
    fix: >-
      Leave out `-hostfile` and `-machinefile`: the site's MPI gets the nodes from the scheduler. Inside a
      container the scheduler's file is not visible, so run `mpirun` outside it, or start the container with
      `--cleanenv` for one node.
    examples:
      - fails: 'Open RTE was unable to open the hostfile:'
        passes: 'mpirun (Open MPI) 4.1.4'
        says: ['Leave out']

  - code: mpi-mapping-too-small
    about: mpirun's mapping has too few places
    pattern: 'requested more processes than the ppr'
    topic: mpi-launch
    summary: >-
      The processes for each node in `--map-by ppr` or `-npernode`, times the nodes that `mpirun` sees, are fewer
      than `-np`.
    fix: >-
      Make them agree, or leave both out and let `mpirun` follow the job's request. If it sees one node only, it was
      built without support for your scheduler: load the site's MPI module, or list the job's nodes with `--hostfile
      FILE`.
    examples:
      - fails: |
          Your job has requested more processes than the ppr for
          this topology can support:
        passes: 'mpirun (Open MPI) 4.1.4'
        says: ['-np']

  - code: mpi-tmp-full
    about: Open MPI finds the node's /tmp full
    pattern: 'not enough space for /tmp/\S+ \(the shared-memory'
    topic: local-scratch
    needs_staff: true
    unless: [mpi-shared-memory]
    summary: >-
      Open MPI keeps its shared-memory files in the node's `/tmp`, which is full. The job may fail or run slowly.
    fix: >-
      Staff need the node's name, to clear it. Meanwhile, `export TMPDIR=/dev/shm` before `mpirun`, or avoid that
      node.
    examples:
      - fails: 'It appears as if there is not enough space for /tmp/ompi.n01.512/pid.77/1/shared_mem_pool.n01 (the shared-memory backing'
        passes: 'mpirun (Open MPI) 4.1.4'
        says: ['/tmp']

  - code: mpi-stray-connection
    about: Open MPI uses the wrong network interface
    pattern: 'Open MPI accepted a TCP connection from what appears'
    topic: mpi-network
    summary: >-
      Open MPI is using a network interface that does not join the nodes properly, such as a virtual one with the
      same address on each.
    fix: >-
      Find the cluster's own interface with `ip -br addr` on a compute node, and name it.
    command: 'export OMPI_MCA_btl_tcp_if_include=INTERFACE'
    examples:
      - fails: 'WARNING: Open MPI accepted a TCP connection from what appears to be a'
        passes: 'mpirun (Open MPI) 4.1.4'
        says: ['btl_tcp_if_include']

  - code: container-not-an-image
    about: The file is no container image
    pattern: 'image format not recognized'
    topic: containers
    explains: [container-image-missing, container-failed]
    summary: >-
      That file is not an image that Apptainer can run: it is cut short, is a Docker archive or definition file,
      or another word stands where the image should.
    fix: >-
      Put the options first, then the image, then the command. Pull it again if its size is wrong. Convert a
      Docker archive with `apptainer build image.sif docker-archive:FILE.tar`.
    examples:
      - fails: 'FATAL:   could not open image /home/alice/tool.tar: image format not recognized'
        passes: 'INFO:    Using cached SIF image'
        says: ['docker-archive']

  - code: container-not-writable
    about: An image is opened for writing
    pattern: 'no SIF writable overlay partition found'
    topic: containers
    explains: [container-failed]
    summary: >-
      A `.sif` image is read-only, so `--writable` cannot work on it.
    fix: >-
      Use `--writable-tmpfs` for throwaway changes, or write to a directory given with `--bind`. To add software
      for good, build a new image.
    examples:
      - fails: 'FATAL:   no SIF writable overlay partition found in /home/alice/tool.sif'
        passes: 'INFO:    Using cached SIF image'
        says: ['writable-tmpfs']

  - code: container-overlay-busy
    about: An overlay is in use by another job
    pattern: 'can''t open \S+ for (?:writing|reading), currently in use'
    topic: containers
    explains: [container-failed, container-image-missing]
    summary: >-
      Another process has this overlay or image open, and only one may use it while it is writable.
    fix: >-
      End the other job or session. Add `:ro` after the overlay's name in every job that only reads it.
    examples:
      - fails: 'FATAL:   while loading overlay images: can''t open env.img for writing, currently in use by another process'
        passes: 'INFO:    Using cached SIF image'
        says: [':ro']

  - code: container-image-exists
    about: The image has been pulled already
    pattern: 'Image file already exists: '
    topic: containers
    tier: error
    summary: >-
      The image is already there, and Apptainer will not overwrite it.
    fix: >-
      Use that file, and take the `pull` out of the job script. `apptainer pull --force` replaces it.
    examples:
      - fails: 'FATAL:   Image file already exists: "tool.sif" - will not overwrite'
        passes: 'INFO:    Using cached SIF image'
        says: ['--force']

  - code: container-no-room
    about: Pulling or building an image runs out of space
    pattern: '(?:build-temp-|bundle-temp-|\.(?:apptainer|singularity)/cache)\S*: (?:no space left on device|disk quota exceeded)'
    topic: containers
    tier: root
    explains: [container-failed, disk-space-error, disk-quota-error]
    summary: >-
      Apptainer ran out of room. It unpacks the whole image in `/tmp` and caches its layers in your home, which
      takes several times the image's size.
    fix: >-
      Point both at a large disk, and pull again. `apptainer cache clean` frees the old cache. With Singularity,
      the variables start with `SINGULARITY_`.
    command: 'export APPTAINER_TMPDIR=DIR APPTAINER_CACHEDIR=DIR'
    examples:
      - fails: 'FATAL:   While performing build: write /tmp/build-temp-20931/rootfs/usr/lib/libx.so: no space left on device'
        passes: 'write /scratch/alice/out.bin: no space left on device'
        says: ['APPTAINER_TMPDIR']

  - code: container-squash-killed
    about: mksquashfs is killed while making an image
    pattern: 'while creating squashfs: [^\n]{0,60}signal: killed'
    topic: containers
    explains: [container-failed, killed]
    summary: >-
      Packing the image was killed, most likely for memory, as happens on login nodes.
    fix: >-
      Pull or build it in a job with 16 GB or more, and keep `APPTAINER_TMPDIR` on a disk, not in `/dev/shm`.
    examples:
      - fails: 'FATAL:   While performing build: while creating squashfs: create command failed: signal: killed'
        passes: 'INFO:    Creating SIF file...'
        says: ['memory']

  - code: container-recipe-failed
    about: A command in a definition file failed
    pattern: 'while running (?:%post section|engine): (?:while running %post section: )?exit status'
    topic: build-container-image
    tier: error
    vague: true
    explains: [container-failed]
    summary: >-
      A command in the definition file's `%post` section failed. Its own error is just above this line.
    fix: >-
      Mend that command. Nothing can answer a question during a build, so use `apt-get -y`. The section runs under
      `sh`, where `source` is written as a dot.
    examples:
      - fails: 'FATAL:   While performing build: while running engine: exit status 100'
        passes: 'INFO:    Running post scriptlet'
        says: ['%post']
