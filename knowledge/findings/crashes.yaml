# Programs that crash, or run out of memory, threads or file descriptors.

findings:
  - code: illegal-instruction
    about: A binary built for another CPU
    pattern:
      - 'Illegal instruction'
      - '\bSIGILL\b'
      - 'caught illegal operation'
      - 'cause ''illegal operand'''
      - 'exitcode\s?: -4\b'
      - 'severe \(168\)'
      - 'verify that both the operating system and the processor support'
      - 'compiled to use (?P<instructions>\w+) instructions, but these aren'
      - 'Fatal glibc error: CPU does not support (?P<instructions_2>x86-64-v\d)'
      - 'CPU ISA level is lower than required'
      - '(?:returned non-zero exit status|OS return value:) (?:132|-4)\b'
    topic: illegal-instruction
    details: [crash-detail]
    common: true
    summary: >-
      {{ match.program | The program }} uses CPU instructions[[ ({{ match.instructions }})]] that this node
      lacks (an illegal instruction). It, or a library, was built for a newer or different CPU, typically with
      `-march=native` or `-xHost`, which turn on AVX2 or AVX-512.
    fix: >-
      Recompile it on the oldest type of node that you use, or portably with `-march=x86-64-v2` (GCC 11 or
      later), which needs no AVX. Or keep to suitable nodes with `#SBATCH --constraint=FEATURE`; this lists
      the features.
    command: sinfo -o "%N %f"
    examples:
      - fails: |
          /var/spool/slurmd/job4471/slurm_script: line 14: 20311 Illegal instruction     (core dumped) gmx mdrun
        passes: |
          /var/spool/slurmd/job4471/slurm_script: line 14: 20311 Segmentation fault      (core dumped) ./solver input.dat
        says: ['gmx', '-march=x86-64-v2']
      - fails: 'Fatal glibc error: CPU does not support x86-64-v2'
        passes: |
          /var/spool/slurmd/job4471/slurm_script: line 14: 20311 Segmentation fault      (core dumped) ./solver input.dat
      - fails: './a: CPU ISA level is lower than required'
        passes: |
          /var/spool/slurmd/job4471/slurm_script: line 14: 20311 Segmentation fault      (core dumped) ./solver input.dat
      - fails: 'Command ''x'' returned non-zero exit status 132.'
        passes: |
          /var/spool/slurmd/job4471/slurm_script: line 14: 20311 Segmentation fault      (core dumped) ./solver input.dat

  - code: open-files-limit
    about: Too many open files
    pattern:
      - '(?i:too many open files)'
      - 'received 0 items of ancdata'
    topic: open-files-limit
    common: true
    summary: The program reached its limit on open files (file descriptors), which is often 1024.
    fix: >-
      Raise the soft limit in the job script, before the program. If it then only fails later, files are not
      being closed. For PyTorch's data loader, use fewer workers or
      `torch.multiprocessing.set_sharing_strategy("file_system")`. Only staff can raise the hard limit.
    command: ulimit -n "$(ulimit -Hn)"
    examples:
      - fails: |
          Traceback (most recent call last):
            File "/home/alice/train.py", line 88, in <module>
              main()
          OSError: [Errno 24] Too many open files: 'shard-1021.npy'
        passes: |
          open files                      (-n) 1024
        says: ['ulimit -n']

  - code: thread-limit
    about: No more threads or processes can be started
    pattern:
      - 'pthread_create\S* (?:failed|has failed)'
      - '[Tt]hread creation failed'
      - 'can''t start new thread'
      - 'unable to create (?:new )?native thread'
      - 'fork: (?:retry: )?Resource temporarily unavailable'
      - 'OMP: Error #34'
      - 'std::system_error''\s+what\(\): Resource temporarily unavailable'
      - 'fork:? retry: [Nn]o child processes'
      - 'failed to create new OS thread'
      - '(?:unable to create thread(?:ed lstat)?|unable to fork, possible reason): Resource temporarily unavailable'
      - 'failed to spawn thread: Os \{ code: 11,'
    topic: thread-oversubscription
    explains: [segfault, memory-refused]
    details: [threads-detail]
    common: true
    summary: >-
      The program could not start more threads or processes[[ (it wanted {{ match.threads }})]]: it probably
      reached your limit (`ulimit -u`[[, here {{ match.limit }}]]), which counts all of yours on that machine.
      Libraries start a thread for every core that they see, and earlier runs may still be going.
    fix: >-
      Limit the threads before the program starts; use 1 on a login node, or with a worker for each CPU. Stop
      any leftovers that `ps -u $USER -o pid,nlwp,comm` shows.
    command: |-
      export OMP_NUM_THREADS=${SLURM_CPUS_PER_TASK:-1}
      export OPENBLAS_NUM_THREADS=$OMP_NUM_THREADS MKL_NUM_THREADS=$OMP_NUM_THREADS
    examples:
      - fails: |
          OpenBLAS blas_thread_init: pthread_create failed for thread 41 of 64: Resource temporarily unavailable
          OpenBLAS blas_thread_init: RLIMIT_NPROC 256 current, 256 max
          Segmentation fault
        passes: |
          BlockingIOError: [Errno 11] Resource temporarily unavailable
        says: ['64', '256', 'OPENBLAS_NUM_THREADS']
      - fails: 'sh: fork: retry: No child processes'
        passes: |
          BlockingIOError: [Errno 11] Resource temporarily unavailable
      - fails: 'runtime: failed to create new OS thread (have 12 already; errno=11)'
        passes: |
          BlockingIOError: [Errno 11] Resource temporarily unavailable
      - fails: 'fatal: unable to create threaded lstat: Resource temporarily unavailable'
        passes: |
          BlockingIOError: [Errno 11] Resource temporarily unavailable
      - fails: 'Error in mcfork() : unable to fork, possible reason: Resource temporarily unavailable'
        passes: |
          BlockingIOError: [Errno 11] Resource temporarily unavailable
      - fails: 'failed to spawn thread: Os { code: 11, kind: WouldBlock, message: "Resource temporarily unavailable" }'
        passes: |
          BlockingIOError: [Errno 11] Resource temporarily unavailable

  - code: wrong-architecture
    about: A binary for another architecture or system
    pattern:
      - 'cannot execute binary file: Exec format error'
      - 'image''s architecture \(\w+\) could not run on the host'
    topic: illegal-instruction
    common: true
    summary: >-
      This program or image was built for another architecture (ARM against x86-64) or operating system.
    fix: >-
      Compare `file PROGRAM` with `uname -m` on the node, and rebuild or download it for that. Images built on
      a Mac need `--platform linux/amd64`.
    examples:
      - fails: |
          bash: ./solver: cannot execute binary file: Exec format error
        passes: |
          /var/spool/slurmd/job4471/slurm_script: line 14: 20311 Segmentation fault      (core dumped) ./solver input.dat
        says: ['uname -m']

  - code: java-cannot-reserve
    about: Java cannot get the memory that it asks for
    pattern:
      - 'Could not reserve enough space for .*object heap'
      - 'insufficient memory for the Java Runtime'
      - 'Could not allocate (?:metaspace|compressed class space): \d+'
    topic: out-of-memory
    tier: ending
    details: [java-detail]
    unless: [thread-limit]
    summary: Java could not get the memory that it asked for[[ ({{ match.heap }})]] from the system.
    fix: >-
      Set `-Xmx` about 20% below the job's `--mem`, or raise `--mem`. On a login node, whose limits are low,
      use a small `-Xmx` or run it as a job.
    examples:
      - fails: |
          Error occurred during initialization of VM
          Could not reserve enough space for 33554432KB object heap
        passes: |
          java.lang.OutOfMemoryError: Java heap space
        says: ['-Xmx']
      - fails: 'Could not allocate metaspace: 1073741824 bytes'
        passes: |
          java.lang.OutOfMemoryError: Java heap space

  - code: java-heap
    about: Java's heap is full
    pattern: 'OutOfMemoryError:? (?:Java heap space|GC overhead limit)'
    topic: out-of-memory
    tier: ending
    details: [java-detail]
    common: true
    summary: >-
      Java ran out of heap[[ at {{ match.heap }}]]. That is its own limit, so raising Slurm's `--mem` alone
      may not help.
    fix: >-
      Raise `-Xmx`, and request about 20% more than that from Slurm, for example `java -Xmx26g` with `#SBATCH
      --mem=32G`.
    examples:
      - fails: |
          java -Xmx4g -jar picard.jar
          Exception in thread "main" java.lang.OutOfMemoryError: Java heap space
        passes: |
          java.lang.OutOfMemoryError: unable to create new native thread
        says: ['-Xmx4g']
      - fails: 'java.lang.OutOfMemoryError: Java heap space'
        passes: |
          FATAL: bazel ran out of memory and crashed. Printing stack trace:
          java.lang.OutOfMemoryError: Java heap space
        says: ['Xmx']

  - code: memory-refused
    about: An allocation of host memory was refused
    pattern:
      - 'std::bad_alloc'
      - '(?:^|[\s"]|Array)MemoryError\b(?:: Unable to allocate (?P<size>[\d.]+ \w+))?'
      - 'cannot allocate (?:vector|memory block) of size (?P<size_2>[\d.]+ \w+)'
      - '\[Errno 12\] Cannot allocate memory'
      - 'DefaultCPUAllocator: (?:can''t allocate|not enough) memory: you tried to allocate (?P<bytes>\d{1,20})'
      - 'insufficient virtual memory'
      - 'Error allocating (?P<bytes_2>\d{1,20}) bytes'
      - 'Allocation would exceed memory limit'
      - 'Operating system error: Cannot allocate memory'
      - 'OOM when allocating tensor.*allocator (?:mkl)?cpu'
      - '^Out of memory(?:\. Type "?(?:help|HELP)|!$)'
      - 'memory allocation of (?P<bytes_3>\d{1,20}) bytes failed'
      - 'fatal error: runtime: out of memory'
      - '(?:\bfork|mmap(?: failed)?|possible reason): Cannot allocate memory'
      - 'x[mr]e?alloc: (?:\S+ )?cannot allocate \d+ bytes'
      - '\b(?:sort|grep|diff): memory exhausted'
      - 'ERROR: (?:LoadError: )?OutOfMemoryError\(\)'
      - 'Calloc'' could not allocate memory'
    topic: out-of-memory
    tier: ending
    explains: [segfault, killed]
    details: [array-detail]
    common: true
    computed: true
    summary: >-
      The program ran out of host memory (RAM): an allocation[[ of {{ match.size }}]][[ for an array of shape
      {{ match.shape }}]] was refused.
    fix: >-
      Request more with `#SBATCH --mem`: double it, and at least enough for this allocation on top of what is
      already held. Or work in chunks, or with smaller or sparse types. On a login node, run it as a job
      instead.
    variants:
      guessed:
        summary: >-
          The program raised `MemoryError` in words of its own. It may have run out of host memory (RAM), or may
          report another failure under that name.
        fix: >-
          Look for an earlier error in the log, or run the step that it names by hand. If `seff JOBID` shows
          memory near the limit, request more with `#SBATCH --mem`.
    examples:
      - fails: |
          Traceback (most recent call last):
            File "/home/alice/train.py", line 88, in <module>
              main()
          numpy.core._exceptions._ArrayMemoryError: Unable to allocate 74.5 GiB for an array with shape (100000, 100000) and data type float64
        passes: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 39.39 GiB of which 310.00 MiB is free. Including non-PyTorch memory, this process has 39.08 GiB memory in use. Of the allocated memory 38.20 GiB is allocated by PyTorch, and 120.00 MiB is reserved by PyTorch but unallocated.
        says: ['74\.5 GiB', '100000, 100000', '--mem']
      - fails: |
          Error: cannot allocate vector of size 12.4 Gb
          Execution halted
        passes: |
          Error: object 'x' not found
          Execution halted
        says: ['12\.4 Gb']
      - fails: |
          terminate called after throwing an instance of 'std::bad_alloc'
            what():  std::bad_alloc
        passes: |
          Our parser throws std::bad_alloc on an empty file, so I opened a pull request.
        says: ['--mem']
      - fails: |
          RuntimeError: DefaultCPUAllocator: can't allocate memory: you tried to allocate 4398046511104 bytes.
        passes: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 39.39 GiB of which 310.00 MiB is free. Including non-PyTorch memory, this process has 39.08 GiB memory in use. Of the allocated memory 38.20 GiB is allocated by PyTorch, and 120.00 MiB is reserved by PyTorch but unallocated.
        says: ['4 TiB', 'unlikely to help']
      - fails: 'memory allocation of 8589934592 bytes failed'
        passes: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 39.39 GiB of which 310.00 MiB is free. Including non-PyTorch memory, this process has 39.08 GiB memory in use. Of the allocated memory 38.20 GiB is allocated by PyTorch, and 120.00 MiB is reserved by PyTorch but unallocated.
      - fails: 'fatal error: runtime: out of memory'
        passes: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 39.39 GiB of which 310.00 MiB is free. Including non-PyTorch memory, this process has 39.08 GiB memory in use. Of the allocated memory 38.20 GiB is allocated by PyTorch, and 120.00 MiB is reserved by PyTorch but unallocated.
      - fails: 'bash: fork: Cannot allocate memory'
        passes: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 39.39 GiB of which 310.00 MiB is free. Including non-PyTorch memory, this process has 39.08 GiB memory in use. Of the allocated memory 38.20 GiB is allocated by PyTorch, and 120.00 MiB is reserved by PyTorch but unallocated.
      - fails: 'bash: xrealloc: cannot allocate 18446744 bytes'
        passes: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 39.39 GiB of which 310.00 MiB is free. Including non-PyTorch memory, this process has 39.08 GiB memory in use. Of the allocated memory 38.20 GiB is allocated by PyTorch, and 120.00 MiB is reserved by PyTorch but unallocated.
      - fails: 'sort: memory exhausted'
        passes: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 39.39 GiB of which 310.00 MiB is free. Including non-PyTorch memory, this process has 39.08 GiB memory in use. Of the allocated memory 38.20 GiB is allocated by PyTorch, and 120.00 MiB is reserved by PyTorch but unallocated.
      - fails: 'ERROR: LoadError: OutOfMemoryError()'
        passes: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 39.39 GiB of which 310.00 MiB is free. Including non-PyTorch memory, this process has 39.08 GiB memory in use. Of the allocated memory 38.20 GiB is allocated by PyTorch, and 120.00 MiB is reserved by PyTorch but unallocated.
      - fails: 'Error: ''R_Calloc'' could not allocate memory (1000000 of 8 bytes)'
        passes: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 39.39 GiB of which 310.00 MiB is free. Including non-PyTorch memory, this process has 39.08 GiB memory in use. Of the allocated memory 38.20 GiB is allocated by PyTorch, and 120.00 MiB is reserved by PyTorch but unallocated.
      - fails: 'Error in mcfork() : unable to fork, possible reason: Cannot allocate memory'
        passes: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 39.39 GiB of which 310.00 MiB is free. Including non-PyTorch memory, this process has 39.08 GiB memory in use. Of the allocated memory 38.20 GiB is allocated by PyTorch, and 120.00 MiB is reserved by PyTorch but unallocated.
      - fails: 'mmap failed: Cannot allocate memory'
        passes: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 39.39 GiB of which 310.00 MiB is free. Including non-PyTorch memory, this process has 39.08 GiB memory in use. Of the allocated memory 38.20 GiB is allocated by PyTorch, and 120.00 MiB is reserved by PyTorch but unallocated.
      - fails: 'Error: cannot allocate vector of size 3120.5 Gb'
        passes: 'pycuda._driver.MemoryError: cuMemAlloc failed: out of memory'
        says: ['unlikely to help', 'mistake']
      - fails: 'MemoryError: the index could not be built'
        passes: 'MemoryError: cuMemAlloc failed: out of memory'
        says: ['another failure']

  - code: heap-corrupted
    about: The program corrupted its own memory
    pattern:
      - 'double free or corruption'
      - '(?:free|munmap_chunk|realloc)\(\): invalid (?:pointer|next size)'
      - 'malloc\(\): (?:corrupted|memory corruption)'
      - 'corrupted (?:size vs|double-linked)'
      - 'stack smashing detected'
      - 'malloc\(\): (?:invalid (?:next )?size|unaligned tcache)'
      - 'double free detected in tcache'
      - '\*\*\* buffer overflow detected \*\*\*'
    topic: segfault
    tier: symptom
    explains: [segfault]
    common: true
    follows_errors: true
    summary: >-
      The program corrupted its own memory, and was aborted. That is a bug in it or a clash of library
      versions, not a lack of memory.
    fix: >-
      Load the modules that it was built with. If it is someone else's program, try its latest release, and report
      it to its authors. To find the bad write, compile with `-g -fsanitize=address`, or run it under `valgrind`.
    examples:
      - fails: |
          double free or corruption (!prev)
          Aborted (core dumped)
        passes: |
          /var/spool/slurmd/job4471/slurm_script: line 14: 20311 Segmentation fault      (core dumped) ./solver input.dat
        says: ['fsanitize']
      - fails: 'malloc(): invalid size (unsorted)'
        passes: |
          /var/spool/slurmd/job4471/slurm_script: line 14: 20311 Segmentation fault      (core dumped) ./solver input.dat
      - fails: 'free(): double free detected in tcache 2'
        passes: |
          /var/spool/slurmd/job4471/slurm_script: line 14: 20311 Segmentation fault      (core dumped) ./solver input.dat
      - fails: '*** buffer overflow detected ***: terminated'
        passes: |
          /var/spool/slurmd/job4471/slurm_script: line 14: 20311 Segmentation fault      (core dumped) ./solver input.dat

  - code: segfault
    about: A segmentation fault
    pattern:
      - 'Segmentation (?:fault|violation)'
      - '\bSIGSEGV\b'
      - '\*\*\* caught segfault'
      - 'segfault at \w+ ip'
      - 'exitcode\s?: -11\b'
      - '(?:returned non-zero exit status|OS return value:) (?:139|-11)\b'
      - '(?:terminated by|died with) signal 11\b'
    topic: segfault
    tier: symptom
    details: [crash-detail]
    common: true
    follows_errors: true
    summary: >-
      {{ match.program | The program }} crashed with a segmentation fault (signal 11): it touched memory that
      it does not own. The usual causes are bad input, a bug, mismatched libraries or a small stack.
    fix: >-
      Read the lines just before the crash, check the input files, and load the modules that it was built with.
      If other inputs work, try its latest release, and send its authors the failing case. For a backtrace, run it
      under `gdb` (built with `-g`) or `python -X faulthandler`. Fortran and OpenMP codes often just need a larger
      stack: put this before the program (Intel Fortran: or compile with `-heap-arrays`).
    command: |-
      ulimit -s unlimited
      export OMP_STACKSIZE=512M
    examples:
      - fails: |
          /var/spool/slurmd/job4471/slurm_script: line 14: 20311 Segmentation fault      (core dumped) ./solver input.dat
        passes: |
          The new release of the tool dies with Segmentation fault (core dumped), is this a known bug?
        says: ['solver', 'ulimit -s unlimited']
      - fails: 'finished abnormally, OS return value: -11'
        passes: |
          The new release of the tool dies with Segmentation fault (core dumped), is this a known bug?
      - fails: 'Command ''x'' returned non-zero exit status 139.'
        passes: |
          The new release of the tool dies with Segmentation fault (core dumped), is this a known bug?
      - fails: 'Command terminated by signal 11'
        passes: |
          The new release of the tool dies with Segmentation fault (core dumped), is this a known bug?

  - code: killed
    about: A process was killed, with no reason given
    pattern:
      - '^Killed$'
      - '(?:line \d+: \d+|^\[\d+\][+-]?(?: \d+)?|^\S*sh:(?: \d+)?) [Kk]illed\b'
      - 'exitcode\s?: -9\b'
      - '(?i:signal):? 9 \(Killed\)'
      - 'process pool was terminated abruptly'
      - 'EXIT STRING: Killed'
      - '(?:with signal|died with <Signals\.)\s?SIGKILL'
      - 'Looks like the system ran out of memory'
      - 'SIGKILL\(-9\)'
      - 'Out of memory: Kill(?:ed)? process'
      - '(?:returned non-zero exit status|OS return value:|-align exited with value) (?:137|-9)\b'
      - '(?:terminated by|died with) signal 9\b'
      - 'make(?:\[\d+\])?: \*\*\* \[[^\]]+\] Killed'
      - '\(signal: 9, SIGKILL'
      - ': signal: killed\b'
    topic: out-of-memory
    explains: [task-exited, distributed-child-failed, mpi-aborted]
    details: [crash-detail]
    vague: true
    common: true
    summary: >-
      {{ match.program | The process }} was killed abruptly, as by SIGKILL (signal 9). That nearly always
      means that it ran out of memory (RAM), though this message alone does not prove it.
    fix: >-
      Confirm with this, and double `--mem` in the job script; if no node has that much, use fewer workers or
      split the input. If it ran on a login node, whose limits are low, run it as a job instead.
    command: sacct -j JOBID --units=G -o JobID,State%15,ReqMem,MaxRSS
    examples:
      - fails: |
          =   BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES
          =   RANK 12 PID 4411 RUNNING AT c014
          =   KILLED BY SIGNAL: 9 (Killed)
        passes: |
          forrtl: severe (174): SIGSEGV, segmentation fault occurred
          =   KILLED BY SIGNAL: 9 (Killed)
        says: ['--mem']
      - fails: |
          /var/spool/slurmd/job4471/slurm_script: line 14: 20311 Killed                  python train.py
        passes: |
          /var/spool/slurmd/job4471/slurm_script: line 14: 20311 Killed                  python train.py
          slurmstepd: error: *** JOB 4471 ON c014 CANCELLED AT 2025-03-04T10:00:00 DUE TO TIME LIMIT ***
        says: ['python', '--mem']
      - fails: |
          Loading the reference
          Killed
        passes: |
          Killed 3 idle workers
        says: ['memory']
      - fails: '== Error ==  system call for: "[''spades-core'']" finished abnormally, OS return value: -9'
        passes: |
          forrtl: severe (174): SIGSEGV, segmentation fault occurred
          =   KILLED BY SIGNAL: 9 (Killed)
      - fails: 'Command ''x'' returned non-zero exit status 137.'
        passes: |
          forrtl: severe (174): SIGSEGV, segmentation fault occurred
          =   KILLED BY SIGNAL: 9 (Killed)
      - fails: 'make: *** [Makefile:4: run] Killed'
        passes: |
          forrtl: severe (174): SIGSEGV, segmentation fault occurred
          =   KILLED BY SIGNAL: 9 (Killed)
      - fails: 'Command terminated by signal 9'
        passes: |
          forrtl: severe (174): SIGSEGV, segmentation fault occurred
          =   KILLED BY SIGNAL: 9 (Killed)
      - fails: 'xargs: bwa: terminated by signal 9'
        passes: |
          forrtl: severe (174): SIGSEGV, segmentation fault occurred
          =   KILLED BY SIGNAL: 9 (Killed)
      - fails: '(ERR): bowtie2-align died with signal 9 (KILL)'
        passes: |
          forrtl: severe (174): SIGSEGV, segmentation fault occurred
          =   KILLED BY SIGNAL: 9 (Killed)
      - fails: '(ERR): hisat2-align exited with value 137'
        passes: |
          forrtl: severe (174): SIGSEGV, segmentation fault occurred
          =   KILLED BY SIGNAL: 9 (Killed)
      - fails: 'error: process didn''t exit successfully: `rustc` (signal: 9, SIGKILL: kill)'
        passes: |
          forrtl: severe (174): SIGSEGV, segmentation fault occurred
          =   KILLED BY SIGNAL: 9 (Killed)
      - fails: 'ERROR: Looks like the system ran out of memory'
        passes: 'INFO: Total memory: 64 Gb'
      - fails: 'stage failed: signal: killed'
        passes: |
          forrtl: severe (174): SIGSEGV, segmentation fault occurred
          =   KILLED BY SIGNAL: 9 (Killed)
      - fails: 'Command ''[''flye-modules'']'' returned non-zero exit status -9'
        passes: |
          forrtl: severe (174): SIGSEGV, segmentation fault occurred
          =   KILLED BY SIGNAL: 9 (Killed)

  - code: program-error
    examples:
      - fails: |
          Traceback (most recent call last):
            File "/home/alice/train.py", line 88, in <module>
              main()
          KeyError: 'label'
          torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
          train.py FAILED
            exitcode  : 1 (pid: 4101)
        passes: |
          What does KeyError: 'label' mean?
        says: ['KeyError: ''label''', 'train\.py, line 88']
      - fails: |
          Error in read.table(path) : no lines available in input
          Calls: load_counts -> read.table
          Execution halted
        passes: |
          Error: cannot allocate vector of size 12.4 Gb
          Execution halted
        says: ['no lines available']
      - fails: |
          At line 212 of file mesh.f90
          Fortran runtime error: Cannot write to file opened for READ
        passes: |
          Fortran runtime error: Cannot write to file opened for READ
        says: ['mesh\.f90, line 212']
      - fails: |
          slurm_script: line 4: fortune: command not found
          Traceback (most recent call last):
            File "train.py", line 140, in <module>
          KeyError: 'label'
        passes: |
          slurm_script: line 4: samtools: command not found
          Traceback (most recent call last):
            File "count.py", line 9, in <module>
          FileNotFoundError: [Errno 2] No such file or directory: 'sorted.bam'
        says: ['KeyError']
      - fails: |
          Traceback (most recent call last):
            File "/home/alice/env/lib/python3.11/site-packages/mesher/grid.py", line 31, in refine
              assert cells
          AssertionError
        passes: |
          What does AssertionError mean?
        says: ['inside an installed package', 'its authors']
      - fails: |
          Traceback (most recent call last):
            File "/home/alice/read.py", line 8, in <module>
          OSError: [Errno 6] No such device or address
        passes: |
          What does OSError mean?
        says: ['in it or in its surroundings']

  - code: bus-error
    about: A bus error
    pattern:
      - 'Bus error'
      - '\bSIGBUS\b'
      - 'exitcode\s?: -7\b'
    topic: segfault
    explains: [task-exited, distributed-child-failed, mpi-aborted]
    details: [crash-detail]
    vague: true
    common: true
    summary: >-
      {{ match.program | The program }} died of a bus error (signal 7): memory that it had mapped was no
      longer there. Usually shared memory (`/dev/shm`) or the job's memory ran out, or a file was changed
      while in use.
    fix: >-
      Check `df -h /dev/shm` and `seff JOBID`, and raise `--mem`. Do not rebuild the program or its
      environment while jobs run. If it happens on one node only, tell staff.
    examples:
      - fails: |
          /var/spool/slurmd/job4471/slurm_script: line 14: 20311 Bus error               (core dumped) ./solver
        passes: |
          Bus error
          ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).
        says: ['/dev/shm']

  - code: fortran-underflow
    about: gfortran notes an underflow at the end of a run
    pattern: 'exceptions are signalling:(?:\x20IEEE_(?:UNDERFLOW_FLAG|DENORMAL))+$'
    topic: exit-codes
    severity: ok
    summary: >-
      This note from gfortran is harmless: some numbers were so small that they lost precision or became zero.
      It is printed when the program stops, and is not why it stopped.
    fix: You can ignore it, or compile with `-ffpe-summary=none`.
    examples:
      - fails: 'Note: The following floating-point exceptions are signalling: IEEE_UNDERFLOW_FLAG IEEE_DENORMAL'
        passes: 'Note: The following floating-point exceptions are signalling: IEEE_INVALID_FLAG IEEE_DENORMAL'
        says: ['harmless']

details:
  crash-detail: 'line \d+: \d+ (?:Segmentation fault|Illegal instruction|Bus error|Killed)(?: \(core dumped\))?(?:[ ](?P<program>[\w./$-]\S*))?'
  array-detail: 'for an array with shape (?P<shape>\([\d, ]+\))'
  java-detail: '(?P<heap>-Xmx\d+[gGmM])'
  threads-detail:
    - 'failed for thread \d+ of (?P<threads>\d+)'
    - 'RLIMIT_NPROC (?P<limit>\d+) current'
