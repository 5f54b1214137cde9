- id: packages
  said:
    - how do I install packages
    - where do I run Pkg.add
    - I meant adding julia packages
    - how do I set up my project's dependencies
  answer: >-
    On a login node, in your project's folder, run `julia --project=. -e 'using Pkg; Pkg.add("NAME")'`. For a
    project that has a `Project.toml`, use `Pkg.instantiate()` instead. Give jobs the same `--project`.
- id: project
  said:
    - what does --project do
    - what is Project.toml
    - do I need the project flag
    - which environment does it use
  answer: >-
    `--project` makes Julia use the packages listed in the nearest `Project.toml`, in the current folder or above
    it, in place of your default environment. `--project=FOLDER` names one. `using Pkg; Pkg.status()` shows which is
    active.
- id: still-precompiles
  reports: true
  said:
    - I already precompiled on the login node
    - ran Pkg.precompile and it does it again
    - it still recompiles in each job
    - I did instantiate beforehand
  answer: >-
    The nodes probably have another CPU than the one that you precompiled on. Precompile once in a job on the same
    kind of node, with the same Julia and `--project`. For mixed nodes, export one `JULIA_CPU_TARGET` that covers
    them all, both then and in every job.
- id: count-threads
  said:
    - how do I check how many threads it has
    - is it really using the cores
    - can I use -t auto
    - what about JULIA_NUM_THREADS
  answer: >-
    Print `Threads.nthreads()` in the script. `export JULIA_NUM_THREADS=$SLURM_CPUS_PER_TASK` does the same as
    `--threads`. Avoid `auto`, which in older releases counts the whole node.
- id: no-gain
  reports: true
  said:
    - I already pass --threads
    - nthreads is right but it's no faster
    - added @threads and see no speedup
    - more threads made it slower
  answer: >-
    Run the loop under `@time`, twice. Many allocations or a high `gc time` make all the threads wait, so
    preallocate and work in place. If the loop does linear algebra, call `using LinearAlgebra;
    BLAS.set_num_threads(1)`. Put `Threads.@threads` on the outermost loop.
- id: gpu
  said:
    - how do I use a gpu with it
    - I meant on the GPU
    - does CUDA.jl work here
    - do I need the cuda module for julia
  answer: >-
    Add the `CUDA` package, and request a GPU with `--gres=gpu:1`. CUDA.jl downloads its own toolkit, so it normally
    needs no CUDA module. In the job, `using CUDA; CUDA.functional()` should give `true`. Only work on a `CuArray`
    runs on the GPU.
- id: depot
  said:
    - .julia is filling my home
    - how do I move the package folder
    - what is the depot
    - what is JULIA_DEPOT_PATH
  answer: >-
    The depot, `~/.julia`, holds packages and their compiled files. To keep it elsewhere, put `export
    JULIA_DEPOT_PATH="/FULL/PATH/julia:"` in `~/.bashrc` and your jobs, and run `Pkg.instantiate()` again.
    `Pkg.gc()` removes what no project uses.
- id: threads-or-processes
  said:
    - threads or Distributed, which one
    - what's the difference from addprocs
    - can it use more than one node
    - should I use pmap
  answer: >-
    Threads share memory on one node, and need `--cpus-per-task`. `Distributed` workers, as used by `pmap`, are
    separate processes with their own copies of the data. For several nodes, request `--ntasks` and start them with
    SlurmClusterManager.jl, or use a job array.
