# What each hot name means, and its fix, is in knowledge/tables/hot-names.yaml.
findings:
  - code: profile-hot-spot
    about: A profile's time goes to something with a known remedy
    topic: profiling
    tier: slowdown
    explains: [counters-healthy, compile-optimised]
    summary: '{{ value.takes }}. {{ value.means }}'
    fix: '{{ value.change }}[[ That can save at most {{ value.bound }}.]]'
    variants:
      lesser: {severity: note}
      brief:
        severity: note
        summary: >-
          {{ value.takes }}. {{ value.means }} This run is very short, so check with a realistic input that it matters.
    examples:
      - fails: |2
                   912004 function calls (903110 primitive calls) in 6.300 seconds

             ncalls  tottime  percall  cumtime  percall filename:lineno(function)
                  1    0.002    0.002    6.300    6.300 merge.py:1(<module>)
               1199    0.031    0.000    4.780    0.004 concat.py:157(concat)
        passes: |2
                   912004 function calls (903110 primitive calls) in 6.300 seconds

             ncalls  tottime  percall  cumtime  percall filename:lineno(function)
                  1    0.020    0.020    6.300    6.300 merge.py:1(<module>)
               1199    0.031    0.000    0.480    0.000 concat.py:157(concat)
        says: ['`concat` takes 4\.8 of 6\.3 s \(76%\), in 1,199 calls', concatenate once, at most 76%]
      - fails: |
          [Rank 0] time (ms) | fwd: 300.00 | bwd: 1600.00 | bwd_inner: 600.00 | bwd_allreduce: 1000.00 | step: 100.00
        passes: |
          [Rank 0] time (ms) | fwd: 300.00 | bwd: 630.00 | bwd_inner: 600.00 | bwd_allreduce: 30.00 | step: 70.00
        says: ['`bwd_allreduce` takes 1\.0 of 2\.0 s a step \(50%\)', overlap_comm]

  - code: profile-gil-bound
    about: Python threads take turns at the interpreter's lock
    topic: single-core-only
    tier: slowdown
    explains: [profile-unknown-hot-spot, profile-healthy, profile-incomplete]
    summary: >-
      The GIL is held in {{ value.held }} of the samples, with {{ value.threads }} threads. Only one thread can run Python
      code at a time, so together they use one core.
    fix: Use processes (`multiprocessing` or `ProcessPoolExecutor`), or move the loop into NumPy or Numba.
    examples:
      - fails: |
          Total Samples 1000
          GIL: 100.00%, Active: 104.00%, Threads: 5

            %Own   %Total  OwnTime  TotalTime  Function (filename)
          104.00% 104.00%   10.40s    10.40s   score (align.py)
            0.00% 104.00%   0.000s    10.40s   _bootstrap (threading.py)
        passes: |
          Total Samples 1000
          GIL: 100.00%, Active: 100.00%, Threads: 5

            %Own   %Total  OwnTime  TotalTime  Function (filename)
          100.00% 100.00%   10.00s    10.00s   score (align.py)
            0.00% 100.00%   0.000s    10.00s   <module> (align.py)
        says: [100% of the samples, processes]

  - code: profile-threads-queue
    about: A dump shows Python threads that wait for each other
    topic: poor-scaling
    tier: slowdown
    summary: >-
      {{ value.waiting }} of {{ value.workers }} are waiting at {{ value.where }}, while one has gone on to {{ value.holder }}. That is
      the mark of a lock held during slow work, so the workers take turns.
    fix: >-
      Move the slow call outside the lock, and hold it only while shared data is changed. A second dump that looks the same
      confirms it.
    variants:
      gil:
        topic: single-core-only
        summary: >-
          Of {{ value.workers }} in the same code, only the one that holds the GIL is running, in {{ value.where }}. Python threads take
          turns, so together they use one core.
        fix: Use processes (`multiprocessing` or `ProcessPoolExecutor`), or move the loop into NumPy or Numba.
    examples:
      - fails: |
          Thread 11 (idle): "Thread-1"
              save (sync.py:20)
          Thread 12 (idle): "Thread-2"
              save (sync.py:20)
          Thread 13 (idle): "Thread-3"
              upload (sync.py:9)
              save (sync.py:21)
        passes: |
          Thread 11 (idle): "Thread-1"
              upload (sync.py:9)
          Thread 12 (idle): "Thread-2"
              upload (sync.py:9)
        says: ['2 of 3 threads are waiting at `save` \(`sync.py:20`\)', outside the lock]
      - fails: |
          Thread 11 (idle): "Thread-1"
              score (align.py:7)
          Thread 12 (active+gil): "Thread-2"
              score (align.py:8)
        passes: |
          Thread 11 (active): "Thread-1"
              score (align.py:7)
          Thread 12 (active): "Thread-2"
              score (align.py:7)
        says: [GIL, processes]

  - code: compile-unoptimised
    about: A program is compiled without optimisation, or with run-time checks
    topic: slower-than-laptop
    tier: slowdown
    explains: [counters-healthy, profile-healthy]
    summary: >-
      This build has {{ value.flags }}. That {{ value.effects }}, and often makes a program several times slower.
    fix: Keep that build for debugging, and make an optimised one for production runs. `-g` alone costs no speed, and `-O3` may gain more.
    command: '{{ value.line }}'
    variants:
      unasked: {severity: note}
    examples:
      - fails: |
          Why is my solver so slow?
          gfortran -g -O0 -fcheck=all heat.f90 -o heat
        passes: |
          Why does my solver crash?
          gfortran -g -O0 -fcheck=all heat.f90 -o heat
        says: ['`-O0` and `-fcheck=all`', gfortran -g -O2 heat.f90 -o heat]

  - code: counters-slow
    about: perf stat shows waiting, time in the kernel, or a stalled processor
    topic: profiling
    tier: slowdown
    explains: [profile-healthy, compile-optimised]
    summary: >-
      {{ value.sys }} of {{ value.cpu }} of CPU time ({{ value.kernel }}) is system time in the kernel, not in your code. That is
      usually very many small system calls.
    fix: Count them, and paste the result. If they are reads or writes, buffer them into large blocks.
    command: strace -f -c -o calls.txt ./PROGRAM
    variants:
      page-faults:
        summary: >-
          {{ value.sys }} of {{ value.cpu }} of CPU time ({{ value.kernel }}) is system time in the kernel, with {{ value.faults }} page
          faults. Fresh memory is being allocated and touched again and again.
        fix: Allocate large arrays once, outside the loop, and reuse them.
        command: ''
      switching:
        topic: thread-oversubscription
        summary: >-
          The run made {{ value.switches }} context switches[[ in {{ value.elapsed }}]]. Its threads keep blocking on a lock, or there are
          more of them than cores.
        fix: Use no more threads than the job has cores. If that is so already, let each thread keep a private result in place of a shared, locked one.
        command: export OMP_NUM_THREADS=${SLURM_CPUS_PER_TASK:-1}
      waiting:
        summary: >-
          Only {{ value.busy }} CPUs were busy on average over {{ value.elapsed }}, so the program mostly waited: for files, the network, a
          sleep, or a core that it shares.
        fix: More cores or compiler flags will not help. See which calls it waits in, and paste the result.
        command: strace -f -c -w -o calls.txt ./PROGRAM
      few-cores:
        topic: single-core-only
        summary: Only {{ value.busy }} CPUs were busy on average, where you expected {{ value.cores }}, so most of the run is serial.
        fix: Turn on the program's threads (`OMP_NUM_THREADS`, and `-fopenmp` when compiling), or ask for fewer cores.
        command: ''
      branches:
        summary: >-
          {{ value.mispredicted }} of the branches are mispredicted[[, at {{ value.ipc }} instructions a cycle]]. A condition in the hot loop
          depends on data with no pattern.
        fix: Sort or group the data first, or replace the branch with arithmetic. Find the loop with perf.
        command: perf record -e branch-misses ./PROGRAM && perf report --stdio | head -n 40
      memory:
        summary: >-
          The processor completes only {{ value.ipc }} instructions a cycle (IPC)[[, with {{ value.missed }} cache misses]]. It is mostly
          stalled, most likely waiting for memory.
        fix: &locality >-
          Go through arrays in the order in which they are stored, with the last index innermost in C and the first in Fortran: swap
          the loops, or work in blocks that fit the cache. Find the loop with perf.
        command: &misses perf record -e cache-misses ./PROGRAM && perf report --stdio | head -n 40
      cache:
        summary: '{{ value.missed }} of the cache accesses are cache misses, so the program is probably waiting for memory.'
        fix: *locality
        command: *misses
    examples:
      - fails: |2
           Performance counter stats for './transpose':

                    8,012.40 msec task-clock          #    0.999 CPUs utilized
              24,000,000,000      cycles              #    2.995 GHz
               6,000,000,000      instructions        #    0.25  insn per cycle

                 8.020000000 seconds time elapsed
        passes: &counted |2
           Performance counter stats for './transpose':

                    1,012.40 msec task-clock          #    0.993 CPUs utilized
               3,000,000,000      cycles              #    2.963 GHz
               6,000,000,000      instructions        #    2.00  insn per cycle

                 1.020000000 seconds time elapsed
        says: ['0\.25 instructions a cycle', swap the loops]

  - code: profile-unknown-hot-spot
    about: One function of the user's own has much of a profile's time
    severity: note
    topic: profiling
    tier: slowdown
    explains: [counters-healthy]
    summary: '{{ value.takes }}. That name points to no known fault, so it may simply be the real work.'
    fix: Look at that part first.[[ Speeding it up can save at most {{ value.bound }}.]]
    variants:
      python:
        summary: >-
          {{ value.takes }}, not counting the functions that it calls. The profile cannot tell whether that is a loop in pure
          Python or array arithmetic such as `a @ b`, which is fine.
        fix: >-
          If it loops over elements, vectorise it with NumPy or compile it with `numba.njit`. If it tests `x in` a list, use a
          set; if it grows a string, `join` a list. To see which line it is, put `@profile` above the function and run this.[[ Speeding it up can save at most
          {{ value.bound }}.]]
        command: kernprof -l -v SCRIPT.py
      lines:
        fix: >-
          If its result does not change, move it out of the loop. If it copies something that grows, collect the pieces in a
          list and join them once. If it calls your own function, put `@profile` on that too.[[ Speeding it up can save at most
          {{ value.bound }}.]]
      r:
        fix: >-
          If it loops over elements, vectorise it, and preallocate what it fills. `Rprof(line.profiling = TRUE)` shows the
          line.[[ Speeding it up can save at most {{ value.bound }}.]]
      native:
        fix: >-
          Check that it is compiled with `-O2` or `-O3`, and that its inner loop goes through memory in order (swap the loops if
          not). With threads, see that they do not write to neighbouring elements (false sharing). This shows whether it waits for
          the cache.[[ Speeding it up can save at most {{ value.bound }}.]]
        command: perf stat -d ./PROGRAM
      gpu:
        fix: >-
          Nsight Compute shows whether memory or arithmetic limits that kernel.[[ Speeding it up can save at most {{ value.bound }}
          of the time on the GPU.]]
        command: ncu -k regex:KERNEL -c 3 ./PROGRAM
      torch: {}
      phases: {}
      cuda-api: {}
      system-calls: {}
    examples:
      - fails: |2
            %   cumulative   self              self     total
           time   seconds   seconds    calls  ms/call  ms/call  name
           80.00      8.00     8.00      400    20.00    20.00  advect
           20.00     10.00     2.00      400     5.00     5.00  diffuse
        passes: |2
            %   cumulative   self              self     total
           time   seconds   seconds    calls  ms/call  ms/call  name
           80.00      8.00     8.00      400    20.00    20.00  dgemm_kernel
           20.00     10.00     2.00      400     5.00     5.00  diffuse
        says: ['`advect` takes 8\.0 of 10\.0 s \(80%\), in 400 calls', at most 80%]

  - code: torch-build-lock
    about: PyTorch waits for the lock on an extension's build
    pattern:
      - 'wait \(\S*file_baton\.py'
      - 'file_baton\.py", line \d+, in wait'
    topic: job-hangs
    explains: [profile-snapshot]
    summary: >-
      PyTorch is waiting for another process to compile an extension. If no compiler is running, a build that was
      killed has left its lock behind, and the wait never ends.
    fix: >-
      Stop your runs, and delete that extension's folder under `~/.cache/torch_extensions`, or set
      `TORCH_EXTENSIONS_DIR` to a new folder. Let one run finish the build before you start others.
    examples:
      - fails: |
          Thread 4121 (idle): "MainThread"
              wait (torch/utils/file_baton.py:42)
        passes: |
          Thread 4121 (idle): "MainThread"
              wait (threading.py:320)
        says: ['torch_extensions']
      - fails: 'File "/env/torch/utils/file_baton.py", line 42, in wait'
        passes: 'File "/env/threading.py", line 320, in wait'

  - code: profile-snapshot
    about: Where a Python program was at one moment
    severity: note
    topic: profiling
    tier: slowdown
    summary: At that moment {{ value.who }} in {{ value.where }}.[[ {{ value.means }}]]
    fix: >-
      [[If it is usually there: {{ value.change }} ]]One dump cannot show where the time goes, so run this for a minute, and
      paste its screen.
    command: py-spy top --idle --pid PID
    examples:
      - fails: |
          Thread 4121 (active+gil): "MainThread"
              __init__ (pandas/core/series.py:584)
              iterrows (pandas/core/frame.py:1554)
              <module> (clean.py:31)
        passes: 'Thread 4121 (active+gil): "MainThread"'
        says: [iterrows, py-spy top]

  - code: profile-incomplete
    about: The pasted part of a profile does not show where the time goes
    severity: note
    topic: profiling
    tier: slowdown
    summary: '{{ value.largest }}, but the rows here do not show where most of the time ends up.'
    fix: Please paste the top of the {{ value.tool }} output, with its heading and the largest own times first.
    command: '{{ value.command }}'
    variants:
      no-total:
        summary: This is part of a {{ value.tool }} profile, without its total, so I cannot tell what matters in it.
      suspect:
        summary: '{{ value.takes }}. {{ value.means }} The total is missing, so I cannot tell what share of the run that is.'
        fix: '{{ value.change }} For the share, please paste the whole {{ value.tool }} output, with its heading.'
    examples:
      - fails: |2
               1199    0.031    0.000    4.780    0.004 concat.py:157(concat)
                 12    0.001    0.000    0.001    0.000 {built-in method posix.stat}
        passes: |2
                  1    0.000    0.000    6.300    6.300 {built-in method builtins.exec}
               1199    0.031    0.000    4.780    0.004 concat.py:157(concat)
        says: ['`concat` takes 4\.8 s, in 1,199 calls', total is missing]

  - code: profile-healthy
    about: A profile shows useful work, or no bottleneck
    severity: ok
    topic: profiling
    tier: slowdown
    summary: 'This profile is healthy: {{ value.takes }}. {{ value.means }}'
    variants:
      flat:
        summary: 'This profile shows no single bottleneck. The time is spread out, and at the top {{ value.largest }}.'
        fix: No one change will gain much. Look to the algorithm, the size of the problem, or running cases side by side.
      brief:
        summary: 'This profile shows no bottleneck: the whole run takes {{ value.total }}.'
        fix: If the real run is slow, profile it with a realistic input.
      imports:
        summary: 'The imports shown are healthy. {{ value.largest }}, and that is the slowest.'
      system-calls:
        summary: >-
          These system calls are healthy: {{ value.calls }} calls take {{ value.total }} in all, with no flood of small ones.
        fix: >-
          If the program is slow, profile its own code with `perf record`. Time spent waiting shows only with `strace -c -w`.
    examples:
      - fails: |
          # Overhead  Command  Shared Object     Symbol
              91.20%  solver   libopenblas.so.0  [.] dgemm_kernel_HASWELL
               4.10%  solver   solver            [.] assemble
        passes: |
          # Overhead  Command  Shared Object     Symbol
              91.20%  solver   libblas.so.3      [.] dgemm_
               4.10%  solver   solver            [.] assemble
        says: [healthy, '`dgemm_kernel_HASWELL` takes 91% of the samples']

  - code: counters-healthy
    about: perf stat shows a processor that is kept busy
    severity: ok
    topic: profiling
    tier: slowdown
    summary: 'These counters are healthy: {{ value.checked }}.'
    fix: To see which functions have the time, run this.
    command: perf record ./PROGRAM && perf report --stdio | head -n 40
    variants:
      no-hardware-counters:
        summary: >-
          The counters shown are healthy: {{ value.checked }}. Without cycles and instructions, I cannot tell whether it waits for
          memory.
      brief:
        summary: The run takes only {{ value.elapsed }}, so its counters show no bottleneck.
        fix: If the real run is slow, measure it with a realistic input.
        command: ''
    examples:
      - fails: *counted
        passes: Performance counter stats for './transpose'
        says: ['0\.99 CPUs busy and 2\.00 instructions a cycle']

  - code: compile-optimised
    about: A compile line has optimisation on and no run-time checks
    severity: ok
    topic: profiling
    tier: slowdown
    summary: 'The compiler flags are not the trouble: {{ value.level }} turns optimisation on, and I see no run-time checks.'
    fix: To see where the time goes, profile a short run and paste the result.
    command: perf record ./PROGRAM && perf report --stdio | head -n 40
    examples:
      - fails: "Why is my program slow?\ngcc -O3 -g heat.c -o heat -lm"
        passes: "Why is my program slow?\ngcc -O3 -O0 -g heat.c -o heat -lm"
        says: [-O3]
