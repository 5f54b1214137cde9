# Julia, Dask and Ray, and the workers that they start.

findings:
  - code: julia-cache-race
    about: Julia's compile cache changed while it was read
    pattern:
      - 'opening file "?\S*/compiled/v1\.\d+/\S+\.ji"?: No such file'
      - 'compilecache failed to create a usable precompiled cache file'
      - 'with build ID \S+ is missing from the cache'
    topic: julia
    tier: error
    summary: >-
      Julia's cache of compiled packages changed while it was in use. Usually many processes precompiled into
      one shared depot at once, or packages were updated in mid-session.
    fix: >-
      Precompile once in a single process, on the same kind of node: `julia --project -e 'using Pkg;
      Pkg.instantiate(); Pkg.precompile()'`. Then start the workers or jobs, and keep `Pkg` calls out of them.
    examples:
      - fails: |
          ERROR: LoadError: SystemError: opening file "/home/alice/.julia/compiled/v1.9/Flux/Ab3xy.ji": No such file or directory
        passes: |
          12 dependencies successfully precompiled in 31 seconds
      - fails: |
          ┌ Warning: The call to compilecache failed to create a usable precompiled cache file for Plots [91a5bcdd-55d7-5caf-9e0b-520d859cae80]
        passes: |
          12 dependencies successfully precompiled in 31 seconds
      - fails: |
          Warning: Module Compat with build ID ffffffff-ffff-ffff-0000-1a2b is missing from the cache.
        passes: |
          12 dependencies successfully precompiled in 31 seconds

  - code: julia-other-cpu
    about: Julia code was compiled for another processor
    pattern: 'Unable to find compatible target in (?:cached code|system) image'
    topic: julia
    summary: Julia's compiled code was made on a node with another kind of processor.
    fix: >-
      Set `JULIA_CPU_TARGET=generic`, or a list that covers all your nodes, and precompile again; rebuild any
      system image of your own. Or keep a `JULIA_DEPOT_PATH` for each kind of node.
    examples:
      - fails: |
          ERROR: Unable to find compatible target in cached code image.
        passes: |
          export JULIA_CPU_TARGET=generic

  - code: julia-worker-timeout
    about: Julia's workers gave up waiting
    pattern: 'Master process \(id 1\) could not connect within'
    topic: julia
    tier: error
    summary: >-
      Julia's workers gave up before the main process reached them. Many workers start slowly on a shared file
      system; otherwise the network between the nodes is in the way.
    fix: >-
      Precompile first, and `export JULIA_WORKER_TIMEOUT=600` before starting Julia. If even two nodes fail,
      send staff the job id.
    examples:
      - fails: |
          Master process (id 1) could not connect within 60.0 seconds.
        passes: |
          julia_worker:9012#10.1.2.3

  - code: julia-worker-died
    about: A Julia worker died
    pattern: 'ProcessExitedException\(\d*\)'
    topic: julia
    tier: symptom
    vague: true
    summary: >-
      A Julia worker ended abruptly. Most often it was killed for memory, as each worker holds its own packages
      and data.
    fix: >-
      Look above for that worker's own error, and check `sacct -j JOBID` for a memory kill. If so, use fewer
      workers or raise `--mem-per-cpu`.
    examples:
      - fails: |
          ERROR: LoadError: ProcessExitedException(4)
        passes: |
          From worker 4: done

  - code: julia-not-everywhere
    about: Code or a package is missing on Julia's workers
    pattern:
      - 'On worker \d+: UndefVarError: `?#'
      - 'On worker \d+: KeyError: key \w+ \[[0-9a-f-]{36}\] not found'
    topic: julia
    summary: A function or package exists in the main Julia process, but not on its workers.
    fix: >-
      After `addprocs`, load packages and define functions with `@everywhere`. Start the workers in the same
      project, with `exeflags="--project"`.
    examples:
      - fails: |
          ERROR: On worker 2:
          UndefVarError: `#simulate` not defined
        passes: |
          ERROR: UndefVarError: `simulate` not defined
      - fails: |
          ERROR: On worker 2:
          KeyError: key DataFrames [a93c6f00-e57d-5684-b7b6-d8193f3e46c0] not found
        passes: |
          ERROR: UndefVarError: `simulate` not defined

  - code: julia-other-manifest
    about: The manifest was made by another Julia
    pattern: 'dependencies that were resolved with a different julia version'
    topic: julia
    severity: note
    tier: error
    vague: true
    summary: >-
      The project's `Manifest.toml` was made with another version of Julia, and its packages may not load in
      this one.
    fix: >-
      Load that version of Julia. Or move the manifest aside and run `Pkg.instantiate()`, which may choose other
      package versions.
    examples:
      - fails: |
          Warning: The active manifest file has dependencies that were resolved with a different julia version (1.9.3). Unexpected behavior may occur.
        passes: |
          Updating `~/project/Manifest.toml`

  - code: julia-precompile-failed
    about: Julia could not precompile a package
    pattern: 'Failed to precompile (?P<package>\w+) \['
    topic: julia
    tier: symptom
    vague: true
    summary: Julia could not precompile {{ match.package }}. The reason is the first error above that line.
    fix: >-
      If it names a library, start Julia with an empty `LD_LIBRARY_PATH`, as modules can hide Julia's own.
      Otherwise check your quota, and run `Pkg.instantiate()` and `Pkg.precompile()` in one process. Paste the
      first error if it stays.
    examples:
      - fails: |
          ERROR: LoadError: Failed to precompile GLMakie [e9467ef8-e4e7-5192-8a1a-b1aee30e663a] to "/home/alice/.julia/compiled/v1.10/GLMakie/jl_x".
        passes: |
          Precompiling GLMakie [e9467ef8-e4e7-5192-8a1a-b1aee30e663a]

  - code: julia-mpi-mixed
    about: Julia's own MPI is mixed with the site's
    pattern: '/artifacts/\w+/lib/\S+: undefined symbol: (?:opal|ompi|orte|pmix|mca)_'
    topic: julia
    explains: [symbol-missing]
    summary: Julia has loaded its own copy of Open MPI together with parts of another, usually a module's.
    fix: >-
      With the site's MPI module loaded, run `using MPIPreferences; MPIPreferences.use_system_binary()` once in
      your project, and restart Julia. Launch with that module's `mpirun` or with `srun`.
    examples:
      - fails: |
          julia: symbol lookup error: /home/alice/.julia/artifacts/ab12/lib/openmpi/mca_ess_pmi.so: undefined symbol: opal_pmix_base_select
        passes: |
          julia: symbol lookup error: /opt/x/libhdf5.so: undefined symbol: H5Pset_fapl_mpio

  - code: julia-starts-workers
    about: Julia's cluster manager starts the tasks
    pattern:
      - 'addprocs\(SlurmManager\('
      - 'addprocs_slurm\((?:\w+\))?'
    topic: julia
    severity: note
    tier: minor
    vague: true
    explains: [script-idle-nodes, script-tasks-for-threads, script-copies]
    summary: Julia's Slurm manager calls `srun` itself, to start a worker for each task.
    fix: >-
      Start `julia` once in the job script, without `srun`, and ask for the workers with `--ntasks`. The main
      process needs no task of its own.
    examples:
      - fails: |
          addprocs(SlurmManager(8))
        passes: |
          addprocs(8)

  - code: dask-no-scheduler
    about: A Dask worker or client cannot reach its peer
    pattern:
      - 'Timed out trying to connect to (?:tcp|tls|ucx)://'
      - 'Reason: failure-to-start-<class ''[\w.]*(?:OSError|TimeoutError)''>'
      - 'Nanny (?:failed to start|start timed out)'
    topic: dask
    tier: error
    summary: >-
      A Dask process could not start or connect in time. Either its peer's address is on a network that it
      cannot reach, the peer has ended, or start-up was too slow.
    fix: >-
      If no worker connects, or the same nodes always fail, set `interface=` to one that all nodes share (see
      `ip -br addr`). If a few fail when many start at once, raise `death_timeout`. Otherwise look in the peer's
      log for a memory or time limit.
    examples:
      - fails: |
          OSError: Timed out trying to connect to tcp://10.1.2.3:40123 after 30 s
        passes: |
          distributed.nanny - INFO - Closing Nanny at 'tcp://10.1.2.9:35001'. Reason: nanny-close
      - fails: |
          distributed.nanny - INFO - Closing Nanny at 'tcp://10.1.2.9:35001'. Reason: failure-to-start-<class 'OSError'>
        passes: |
          distributed.nanny - INFO - Closing Nanny at 'tcp://10.1.2.9:35001'. Reason: nanny-close
      - fails: |
          RuntimeError: Nanny failed to start.
        passes: |
          distributed.nanny - INFO - Closing Nanny at 'tcp://10.1.2.9:35001'. Reason: nanny-close

  - code: dask-bad-interface
    about: Dask was given an interface that this node lacks
    pattern: '''(?P<name>[\w.-]+)'' is not a valid network interface'
    topic: dask
    summary: >-
      This node has no network interface {{ match.name }}. Login and compute nodes often have different ones.
    fix: >-
      Choose from the list in the message. If they differ, give the workers' as `interface=`, and the
      scheduler's as `scheduler_options={"interface": "NAME"}`.
    examples:
      - fails: |
          ValueError: 'ib0' is not a valid network interface. Valid network interfaces are: ['lo', 'eth0']
        passes: |
          cluster = SLURMCluster(interface='ib0')

  - code: dask-unmanaged-memory
    about: A Dask worker's memory is held by its tasks
    pattern:
      - 'Unmanaged memory use is high'
      - 'Memory use is high but worker has no data to store to disk'
    topic: dask
    tier: error
    summary: >-
      A Dask worker is nearly full of memory that it cannot spill to disk: it belongs to running tasks, or was
      never given back.
    fix: >-
      Use smaller chunks, or fewer threads and more memory for each worker. Dask cannot split one ordinary
      function call across nodes, so that needs one node with enough memory, or less data. If it grows slowly,
      try `MALLOC_TRIM_THRESHOLD_=0` on the workers.
    examples:
      - fails: |
          distributed.worker.memory - WARNING - Unmanaged memory use is high. This may indicate a memory leak or the memory may not be released to the OS
        passes: |
          distributed.worker - INFO - Memory: 7.45 GiB
      - fails: |
          distributed.worker - WARNING - Memory use is high but worker has no data to store to disk.
        passes: |
          distributed.worker - INFO - Memory: 7.45 GiB

  - code: dask-versions
    about: Dask's processes have different package versions
    pattern: 'VersionMismatchWarning: Mismatched versions found'
    topic: dask
    severity: note
    tier: error
    vague: true
    summary: >-
      The client, scheduler and workers have different versions of Python or its packages, which can cause odd
      errors when they exchange data.
    fix: Start all three from the same environment, and restart them after installing anything.
    examples:
      - fails: |
          VersionMismatchWarning: Mismatched versions found
        passes: |
          distributed.scheduler - INFO - Receive client connection

  - code: dask-port-taken
    about: Dask's dashboard port is taken
    pattern: 'Perhaps you already have a cluster running\?'
    topic: dask
    severity: note
    tier: minor
    vague: true
    summary: >-
      The dashboard's usual port is taken, by an earlier cluster or another user, so Dask chose another. The
      work is not affected.
    fix: >-
      `client.dashboard_link` shows the new one. Close clusters that you no longer need with `cluster.close()`.
    examples:
      - fails: |
          UserWarning: Port 8787 is already in use.
          Perhaps you already have a cluster running?
        passes: |
          Dashboard: http://127.0.0.1:8787/status

  - code: dask-job-size
    about: dask-jobqueue lacks a job's size
    pattern: 'You must specify how much cores and memory per job'
    topic: dask
    summary: dask-jobqueue needs the size of one worker job.
    fix: >-
      Give `cores=` and `memory=`, no more than one node has. Then ask for several such jobs with
      `cluster.scale(jobs=N)`.
    examples:
      - fails: |
          ValueError: You must specify how much cores and memory per job you want to use, for example:
        passes: |
          cluster = SLURMCluster(cores=8, memory='24GB')

  - code: ray-no-head
    about: Ray cannot reach its head node
    pattern:
      - 'Could not find any running Ray instance'
      - '(?:Failed|Unable) to connect to GCS (?:at |within \d|\(ray head\))'
    topic: ray
    tier: error
    summary: Ray cannot reach its head process. It has not started yet, has died, or is at another address.
    fix: >-
      On one node, call `ray.init()` with no address, and `num_cpus` set to the job's CPUs. On several, wait for
      `ray start --head` before starting the others, and give them its IP address and port. `gcs_server.out` in
      Ray's logs says whether it died.
    examples:
      - fails: |
          ConnectionError: Could not find any running Ray instance. Please specify the one to connect to by setting `--address` flag
        passes: |
          Connected to Ray cluster.
      - fails: |
          Failed to connect to GCS at address 10.1.2.3:6379 within 5 seconds.
        passes: |
          Connected to Ray cluster.

  - code: ray-too-many-workers
    about: Ray's workers fail to register
    pattern: 'Unable to register worker with raylet'
    topic: ray
    tier: error
    summary: >-
      Ray's node process died or did not answer at start-up. In a job, Ray has often counted all the node's
      cores, and started more workers and threads than it may.
    fix: >-
      Pass the job's CPUs as `num_cpus` to `ray.init`, and `export OMP_NUM_THREADS=1`. If it still fails, read
      `raylet.out` and the agents' logs in Ray's temporary folder.
    examples:
      - fails: |
          core_worker.cc:191: Failed to register worker 01000000ffff to Raylet. IOError: [RayletClient] Unable to register worker with raylet. No such file or directory
        passes: |
          Started a local Ray instance.

  - code: ray-unschedulable
    about: Ray has no resources for a task
    pattern:
      - 'The following resource request cannot be scheduled right now'
      - 'No available node types can fulfill resource request'
    topic: ray
    tier: error
    summary: >-
      A task or actor waits for a resource that Ray does not have free; the braces name it. Ray cannot get more
      than the job has.
    fix: >-
      Compare the request with `ray status`. Lower `num_cpus`, `num_gpus` or the number of actors, or ask for
      more in the job. With several nodes, check that all have joined. A `node:` resource asks for one node by
      its address, which must match one in `ray.nodes()`.
    examples:
      - fails: |
          Warning: The following resource request cannot be scheduled right now: {'CPU': 1.0, 'GPU': 1.0}.
        passes: |
          Resources: 8.0/8.0 CPU
      - fails: |
          Error: No available node types can fulfill resource request {'GPU': 4.0}.
        passes: |
          Resources: 8.0/8.0 CPU

  - code: ray-disk-full
    about: The disk with Ray's temporary folder is nearly full
    pattern: 'is over 95% full, available space'
    topic: ray
    severity: note
    tier: error
    vague: true
    summary: >-
      The file system that holds Ray's temporary folder is over 95% full. That matters only if Ray has to spill
      objects to disk.
    fix: Point `RAY_TMPDIR` at a short path on storage with room.
    examples:
      - fails: |
          file_system_monitor.cc:111: /tmp/ray/session_2024 is over 95% full, available space: 1024; capacity: 2048. Object creation will fail if spilling is required.
        passes: |
          Spilled 2048 MiB, 12 objects

  - code: ray-worker-died
    about: A Ray worker died
    pattern:
      - 'The worker died unexpectedly while executing this task'
      - 'The actor died unexpectedly before finishing this task'
    topic: ray
    tier: symptom
    vague: true
    summary: >-
      A Ray worker ended abruptly. Most often it was killed for memory, as Ray may size itself by the node and
      not the job.
    fix: >-
      Check `sacct -j JOBID` for a memory kill. If so, run fewer tasks at once, lower `object_store_memory`, or
      raise `--mem`. Otherwise read that worker's log in Ray's temporary folder.
    examples:
      - fails: |
          ray.exceptions.WorkerCrashedError: The worker died unexpectedly while executing this task.
        passes: |
          Started a local Ray instance.
