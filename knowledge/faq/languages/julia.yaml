id: julia
title: "Julia on the cluster: threads, precompilation and speed"
programs: [julia]
answer: |
  Julia computes on one thread unless told otherwise. Request `--nodes=1 --ntasks=1 --cpus-per-task=8`, and run:

  ```
  julia --project --threads="$SLURM_CPUS_PER_TASK" script.jl
  ```

  Only code that uses `Threads.@threads`, `@spawn` or a threaded package gains. If those threads do linear algebra, call `using LinearAlgebra; BLAS.set_num_threads(1)`.

  - **Slow code:** put the work in functions and avoid untyped globals. Time the second call with `@time`, as the first includes compilation. Many allocations point to temporary arrays or type instability (`@code_warntype`), and stop threads from scaling.
  - **Precompiling in every job:** run `Pkg.instantiate()` and `Pkg.precompile()` once beforehand, on the kind of node that you will use. With mixed CPUs, set `JULIA_CPU_TARGET` to cover them all. `JULIA_DEPOT_PATH` moves `~/.julia`.
  - **Killed for memory:** the garbage collector may not know the job's limit. Pass `--heap-size-hint`, somewhat below each process's share.
  - **Several nodes:** `addprocs(n)` stays on one. Use SlurmClusterManager.jl with `--ntasks`, or MPI.jl set to the centre's MPI by `MPIPreferences.use_system_binary()`.
sources:
  - https://docs.julialang.org/en/v1/manual/performance-tips/
  - https://docs.julialang.org/en/v1/manual/multi-threading/
related: [single-core-only, thread-oversubscription, out-of-memory, mpi-launch]
causes:
  - id: precompiling
    signs:
      - 'pre-?compil|\.ji\b|(workers|processes|jobs)[^.\n]{0,30}compil\w+ at (once|the same time)'
    summary: |
      Julia's compiled packages are tied to the CPU type and Julia version, so a different node compiles them again, and jobs that start together wait for each other. It also takes much memory.
    fix: |
      Run `julia --project -e 'using Pkg; Pkg.precompile()'` once, in a job on the same kind of node, before the others. On a login node it can be killed; `JULIA_NUM_PRECOMPILE_TASKS=2` makes it lighter. For mixed nodes, set `JULIA_CPU_TARGET` to the same list everywhere, such as `"generic;skylake-avx512,clone_all;znver2,clone_all"`.
  - id: memory
    signs:
      - 'out of memory|\boom|(memory|ram)[^.\n]{0,30}(grow|ris|climb|leak)'
    summary: |
      Each Julia process may collect garbage as if it had far more memory than its share of the job.
    fix: |
      Start it with `--heap-size-hint=3G`, using about three quarters of `--mem` divided by the processes (Julia 1.9 or later). For workers, use `addprocs(n; exeflags="--heap-size-hint=3G")`. Threads share one heap, and so need less.
  - id: one-thread
    signs:
      - 'nthreads\(\)\W{1,3}(is |gives |returns |prints )?1\b|(@threads|threads)[^\n]{0,120}(no faster|same time|one after|sequential|no speed.?up)'
    unless:
      - '--threads|julia -t|JULIA_NUM_THREADS'
    summary: |
      Julia computes on one thread unless it is started with more, whatever the job has.
    fix: |
      Request `--cpus-per-task`, and start it with `julia --threads="$SLURM_CPUS_PER_TASK" script.jl`, or export `JULIA_NUM_THREADS`. `Threads.nthreads()` confirms it.
  - id: allocations
    signs:
      - 'allocations|gc time|garbage collect'
    common: true
    summary: |
      Allocating in a hot loop makes all threads stop for the garbage collector.
    fix: |
      Preallocate buffers, use `@views` and in-place operations (`.=`, `mul!`), and pass globals as arguments. `@code_warntype` shows unstable types, which allocate too.
  - id: system-mpi
    signs:
      - 'mpiexecjl|\bMPI\.jl|MPIPreferences|artifacts/\S*(open)?mpi'
    summary: |
      MPI.jl brings an MPI library of its own, which does not mix with a loaded MPI module and may not suit the cluster's launcher or network.
    fix: |
      Load the centre's MPI module and run `julia --project -e 'using Pkg; Pkg.add("MPIPreferences"); using MPIPreferences; MPIPreferences.use_system_binary()'` once. Load the same module in every job.
  - id: slurm-workers
    signs:
      - 'SlurmManager|addprocs_slurm|(Slurm)?ClusterManagers?\b'
    summary: |
      `SlurmManager` calls `srun` itself, and starts one worker for each of the job's tasks. The main process is not a task: it shares the first node's cores with the workers there.
    fix: |
      Set `--ntasks` to the number of workers, and start `julia --project script.jl` once, without `srun`. In the script, use `using Distributed, SlurmClusterManager` and `addprocs(SlurmManager())`. Add that package to the project beforehand.
ask:
  - |
    What does `Threads.nthreads()` print in the job, and `@time` on the second call? Paste your job script too.
questions:
  - "how do I run julia on the cluster"
  - "julia threads no speedup"
  - "julia precompiles in every job"
  - "julia job script"
  - "Threads.nthreads() is 1 in my job"
  - "julia Distributed across nodes"
  - "julia code slower than expected"
  - "julia addprocs with slurm"
  - "julia heap size hint"
  - "MPI.jl with the system MPI"
  - "julia using packages takes minutes"
  - "julia threads or distributed?"
  - "I put @threads in front of my loop and asked for 32 cores, but Julia takes the same time as before."
  - "Every array task spends ten minutes precompiling DifferentialEquations, though I did that on the login node."
  - "@time shows 900 million allocations and 60% gc time in my Julia simulation."
  - "My Julia workers' memory keeps rising until the job is killed, though the live data is small."
  - "addprocs(128) put all the Julia workers on the first of my four nodes."
  - "Julia scales to 4 threads and gets worse beyond 8. The loop makes lots of small arrays."
  - "I translated my MATLAB script to Julia line by line, all at top level, and it's slower."
  - "pmap in Julia is slower than map for my short function."
  - "Hundreds of Julia jobs wait on a pidfile because another process is precompiling."
  - "How do Julia's threads interact with the BLAS threads?"
  - "A Turing model with MCMCThreads samples its chains one after the other."
  - "Where should the Julia depot go so that jobs start quickly?"
  - "Julia ensemble runs\n\nHello, I solve 10,000 ODE trajectories with EnsembleThreads. My laptop does it in an hour and a 64-core node takes six. The script is started as julia run.jl. Are the nodes that slow?"
  - "Recompilation on different nodes\n\nOur Julia environment gets precompiled again whenever a job lands on the AMD nodes after the Intel ones, and vice versa. Can both be cached?"
  - "Multi-node Julia\n\nWe have a Distributed.jl code that works with julia -p 16. What do we need to do to run it over several nodes under Slurm?"
  - "Julia killed by the scheduler\n\nMy optimisation in Julia runs within 8 GB on my desktop, yet exceeds 30 GB in a job. It seems the garbage collector never runs. Is there a setting?"
  - "Performance tips for Julia\n\nI chose Julia for speed, but my agent model is no faster than the Python one. It uses global parameters and vectors of Any. What should I look at?"
  - "Start-up time\n\nEach of my 2,000 Julia tasks computes for 20 seconds and compiles for 90. How can I avoid paying that every time?"
  - "JuMP jobs\n\nI want to solve many JuMP models in parallel in Julia. Should I use threads, workers or separate jobs, and what do I request?"
  - "Setting up Julia\n\nNew to the cluster. I have a Project.toml and a script. How do I install the packages and submit it so that Julia uses all the cores that I ask for?"
  - how do I run a julia script in a job
