# Parallel Python and R, MATLAB, Dask, Ray, Spark and Java.

findings:
  - code: python-worker-died
    about: A worker of a Python process pool was killed
    pattern:
      - 'A worker process managed by the executor was unexpectedly terminated'
      - 'A process in the process pool was terminated abruptly'
    topic: out-of-memory
    tier: error
    explains: [killed]
    common: true
    summary: >-
      A worker of the process pool died without a Python error. Usually it was killed for memory, as each worker
      holds its own copy of the data.
    fix: >-
      Use fewer workers or raise `--mem`; `seff JOBID` shows the peak. If memory was not short, run with one
      worker to see the crash itself.
    examples:
      - fails: |
          concurrent.futures.process.BrokenProcessPool: A process in the process pool was terminated abruptly while the future was running or pending.
        passes: |
          [Parallel(n_jobs=8)]: Using backend LokyBackend with 8 concurrent workers.
        says: ['fewer workers']

  - code: python-no-main-guard
    about: A script starts processes without a main guard
    pattern: 'An attempt has been made to start a new process before the'
    topic: parallel-python
    common: true
    summary: >-
      Each new worker imports your script again, and so tries to start workers of its own.
    fix: >-
      Move the code that starts the pool or data loader under `if __name__ == "__main__":`.
    examples:
      - fails: |
          RuntimeError: An attempt has been made to start a new process before the current process has finished its bootstrapping phase.
        passes: |
          Started a new process for each of 8 inputs
        says: ['__main__']

  - code: python-cuda-forked
    about: A forked worker tried to use CUDA
    pattern: 'Cannot re-initialize CUDA in forked subprocess'
    topic: parallel-python
    common: true
    summary: >-
      A worker was forked after its parent had started CUDA, and so cannot use the GPU.
    fix: >-
      Start workers with `multiprocessing.get_context("spawn")`. In a data loader, keep the dataset on the CPU
      and move each batch to the GPU in the training loop. For vLLM, set `VLLM_WORKER_MULTIPROC_METHOD=spawn`.
    examples:
      - fails: |
          RuntimeError: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must use the 'spawn' start method
        passes: |
          Initialized CUDA in 4 subprocesses
        says: ['spawn']

  - code: r-globals-too-large
    about: R's future package refuses to copy large objects
    pattern: 'globals (?:exported|that need to be exported) for (?:the )?future expression.{0,200}? is (?P<size>[\d.]+ [GM]iB)'
    topic: parallel-r
    common: true
    summary: >-
      The future package would have to send {{ match.size }} to each worker, which is over its own limit. That
      is not the job's memory limit.
    fix: >-
      Raise it above that size, as in `options(future.globals.maxSize = 8 * 1024^3)` for 8 GiB, and allow that
      much `--mem` for each worker. Or use `plan(sequential)` for this step.
    examples:
      - fails: |
          Error in getGlobalsAndPackages(expr, envir = envir, globals = globals) : The total size of the 6 globals exported for future expression ('FUN()') is 2.17 GiB. This exceeds the maximum allowed size of 500.00 MiB (option 'future.globals.maxSize').
        passes: |
          future.globals.maxSize is 8 GiB
        says: ['2.17 GiB', 'maxSize']

  - code: r-worker-died
    about: A parallel R worker died
    pattern:
      - 'scheduled cores? [\d, ]+ did not deliver (?:a result|results)'
      - 'Error in unserialize\((?:node\$con|socklist\[\[n\]\])\) ?: error reading from connection'
      - 'Error in serialize\(data, node\$con[^\n]{0,20}: (?:error writing to connection|ignoring SIGPIPE)'
      - 'Error in sendMaster\([^\n]{0,100}: ignoring SIGPIPE'
    topic: parallel-r
    tier: symptom
    common: true
    summary: >-
      A parallel R worker died before it returned its results. Usually it was killed for memory, which grows
      with the number of workers.
    fix: >-
      Use fewer workers or raise `--mem`, and take their number from `SLURM_CPUS_PER_TASK`, not `detectCores()`.
      Do not use the results of this run, as some are missing.
    examples:
      - fails: |
          Warning message:
          In mclapply(tiles, fit, mc.cores = 16) :
            scheduled cores 1, 2 did not deliver results, all values of the jobs will be affected
        passes: |
          scheduled 16 cores, all results delivered
        says: ['fewer workers']
      - fails: 'Error in sendMaster(try(lapply(X = S, FUN = FUN, ...), silent = TRUE)) : ignoring SIGPIPE signal'
        passes: |
          scheduled 16 cores, all results delivered
      - fails: 'Error in serialize(data, node$con) : error writing to connection'
        passes: |
          scheduled 16 cores, all results delivered

  - code: r-pointer-lost
    about: An R object did not survive being sent or saved
    pattern:
      - 'NULL value passed as symbol address'
      - 'external pointer is not valid'
    topic: parallel-r
    common: true
    summary: >-
      An object holds a pointer that is valid only in the R process that made it. Usually it was sent to a parallel
      worker, or restored from a saved session. terra's rasters and compiled Rcpp functions are such objects.
    fix: >-
      Create it where it is used: pass each worker the file's name, and open or compile it there. With terra, you can
      also send or save `wrap(x)`, and `unwrap` it afterwards.
    examples:
      - fails: 'Error in checkForRemoteErrors(val) : one node produced an error: NULL value passed as symbol address'
        passes: 'Error in f(x) : argument is of length zero'
        says: ['wrap']
      - fails: 'Error in x$size() : external pointer is not valid'
        passes: 'Error in f(x) : argument is of length zero'

  - code: r-connections-used-up
    about: R has no connection left for another worker
    pattern: 'all (?:\d+ )?connections are in use'
    topic: parallel-r
    summary: >-
      R allows 128 connections by default, and each socket worker or open file takes one.
    fix: >-
      Use at most 120 workers, counted from `SLURM_CPUS_PER_TASK` and not `detectCores()`, or use `mclapply`,
      which needs none. Close files and call `stopCluster` when done.
    examples:
      - fails: |
          Error in socketAccept(socket = socket, blocking = TRUE, open = "a+b") : all connections are in use
        passes: |
          socket cluster with 16 nodes on host localhost
        says: ['128']

  - code: r-no-backend
    about: foreach has no parallel back end
    pattern: 'executing %dopar% sequentially: no parallel backend registered'
    topic: parallel-r
    tier: slowdown
    common: true
    summary: >-
      `%dopar%` ran on one core, because no parallel back end was registered.
    fix: >-
      Before the loop, call `doParallel::registerDoParallel(as.integer(Sys.getenv("SLURM_CPUS_PER_TASK")))`, and
      request the cores with `--cpus-per-task`.
    examples:
      - fails: |
          Warning message:
          executing %dopar% sequentially: no parallel backend registered
        passes: |
          Loading required package: doParallel
        says: ['registerDoParallel']

  - code: matlab-too-many-workers
    about: A MATLAB pool is larger than its profile allows
    pattern: 'You requested a minimum of (?P<asked>\d+) workers, but the cluster .{1,30} has the NumWorkers property set to allow a maximum of (?P<most>\d+)'
    topic: matlab
    common: true
    summary: >-
      You asked MATLAB for {{ match.asked }} workers, but its profile allows {{ match.most }}: by default, the
      physical cores that it sees on one node.
    fix: >-
      Request `--nodes=1 --ntasks=1` and a CPU for each worker with `--cpus-per-task`. Then use `c =
      parcluster("local"); c.NumWorkers = n; parpool(c, n)`.
    examples:
      - fails: |
          Error using parpool (line 149)
          You requested a minimum of 32 workers, but the cluster "local" has the NumWorkers property set to allow a maximum of 16 workers.
        passes: |
          Connected to the parallel pool (number of workers: 16).
        says: ['32', '16', 'NumWorkers']

  - code: matlab-array-too-large
    about: MATLAB refuses one very large array
    pattern: 'Requested (?P<shape>[\dx]+) \((?P<size>[\d.]+GB)\) array exceeds maximum array size preference'
    topic: matlab
    common: true
    summary: >-
      MATLAB refused to make one {{ match.shape }} array of {{ match.size }}.
    fix: >-
      Check that you meant that shape: combining a row with a column makes a full matrix. If so, use `sparse` or
      `single`, work in blocks, or request a node with more memory than that.
    examples:
      - fails: |
          Error using zeros
          Requested 90000x90000 (60.3GB) array exceeds maximum array size preference (31.2GB).
        passes: |
          Requested 90000x3 array of coordinates
        says: ['60.3GB', 'sparse']

  - code: dask-worker-memory
    about: A Dask worker reached its memory limit
    pattern:
      - 'exceeded \d+% memory budget\. Restarting'
      - 'Worker is at \d+% memory usage\. Pausing worker'
    topic: dask
    common: true
    summary: >-
      A Dask worker reached its memory limit, and was paused or restarted.
    fix: >-
      Use smaller chunks (about 100 MB), or fewer threads and more memory for each worker. Write results with
      `to_zarr` or `to_parquet` instead of gathering them with `.compute()`.
    examples:
      - fails: |
          distributed.nanny.memory - WARNING - Worker tcp://10.0.0.5:40213 (pid=8812) exceeded 95% memory budget. Restarting...
        passes: |
          distributed.worker - INFO - Memory: 14.90 GiB
        says: ['smaller chunks']

  - code: dask-killed-worker
    about: Every Dask worker that tried a task died
    pattern: 'different workers, but all those workers died while running it'
    topic: dask
    tier: symptom
    common: true
    summary: >-
      Each Dask worker that tried this task died. Usually the task needs more memory than a worker has, or the
      workers' jobs reached their time limit.
    fix: >-
      The workers' own logs say which. Use smaller chunks, fewer threads and more memory for each worker, or a
      longer `walltime`.
    examples:
      - fails: |
          distributed.scheduler.KilledWorker: Attempted to run task ('mean-3f1', 0, 0) on 4 different workers, but all those workers died while running it.
        passes: |
          distributed.scheduler - INFO - Register worker tcp://10.0.0.5:40213
        says: ['smaller chunks']

  - code: dask-unresponsive
    about: A Dask process was too busy to answer
    pattern: 'Event loop was unresponsive in (?P<part>Worker|Scheduler|Nanny) for (?P<seconds>[\d.]+)s'
    topic: dask
    tier: slowdown
    summary: >-
      Dask's {{ match.part }} did not respond for {{ match.seconds }} seconds. A task held the GIL, or there are
      too many tasks or too much data to move. Long pauses make workers drop out.
    fix: >-
      With very many tasks, use larger chunks, of about 100 MB. For pure Python work, use one thread for each
      worker (`processes` equal to `cores`).
    examples:
      - fails: |
          distributed.core - INFO - Event loop was unresponsive in Worker for 12.31s.  This is often caused by long-running GIL-holding functions or moving large chunks of data.
        passes: |
          distributed.core - INFO - Starting established connection
        says: ['12.31', 'larger chunks']

  - code: dask-large-graph
    about: A Dask graph carries its data with it
    pattern: 'Sending large graph of size (?P<size>[\d.]+ [GM]iB)'
    topic: dask
    tier: slowdown
    common: true
    summary: >-
      The task graph is {{ match.size }}, so it contains data or a great many tasks, and all of it passes
      through the scheduler.
    fix: >-
      Load the data inside tasks (`open_dataset` with `chunks`, `read_parquet`, `delayed`) instead of in the
      main process, and use larger chunks.
    examples:
      - fails: |
          UserWarning: Sending large graph of size 812.44 MiB.
          This may cause some slowdown.
        passes: |
          Sending 12 tasks to the scheduler
        says: ['812.44 MiB']

  - code: ray-low-memory
    about: Ray killed a worker for memory
    pattern: 'killed due to the node running low on memory'
    topic: ray
    common: true
    summary: >-
      Ray killed a worker because host memory (not GPU memory) was nearly full.
    fix: >-
      Run fewer tasks at once, by lowering `num_cpus` in `ray.init` or raising it for each task. Set
      `object_store_memory` to about 30% of `--mem`, or raise `--mem`.
    examples:
      - fails: |
          ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
        passes: |
          INFO worker.py:1781 -- Started a local Ray instance.
        says: ['num_cpus']

  - code: ray-socket-path
    about: Ray's temporary folder has too long a path
    pattern: 'AF_UNIX path length cannot exceed (?P<most>\d+) bytes'
    topic: ray
    command: export RAY_TMPDIR=/tmp/ray-$SLURM_JOB_ID
    common: true
    summary: >-
      Ray keeps sockets in its temporary folder, and their paths may have only {{ match.most }} bytes.
    fix: >-
      Use a short folder on the node.
    examples:
      - fails: |
          OSError: validate_socket_filename failed: AF_UNIX path length cannot exceed 107 bytes: /scratch/proj/ana/runs/tmp/ray/session_2025/sockets/plasma_store
        passes: |
          INFO worker.py:1781 -- Started a local Ray instance.
        says: ['RAY_TMPDIR']

  - code: spark-result-too-large
    about: Too much data is collected to Spark's driver
    pattern: '\((?P<size>[\d.]+ [GM]i?B)\) is bigger than spark\.driver\.maxResultSize'
    topic: spark
    common: true
    summary: >-
      The job tried to bring at least {{ match.size }} back to Spark's driver, which is over its limit.
    fix: >-
      Write the result to files instead of using `collect()` or `toPandas()`. If you do need it all, raise
      `spark.driver.maxResultSize` and `--driver-memory`.
    examples:
      - fails: |
          org.apache.spark.SparkException: Job aborted due to stage failure: Total size of serialized results of 88 tasks (1031.7 MiB) is bigger than spark.driver.maxResultSize (1024.0 MiB)
        passes: |
          INFO DAGScheduler: Job 3 finished: collect at job.py:20, took 4.1 s
        says: ['1031.7 MiB']

  - code: java-too-old
    about: A program was built for a newer Java
    pattern:
      - 'compiled by a more recent version of the Java Runtime \(class file version (?P<needs>\d+)'
      - 'Unsupported major\.minor version (?P<needs_2>\d+)'
    topic: java
    common: true
    summary: >-
      The program needs a newer Java than the one that ran it: its class file version is {{ match.needs }}.
    fix: >-
      Subtract 44 for the Java version: 55 is Java 11, 61 is 17 and 65 is 21. Use that or a newer one, and check
      with `java -version` in the job.
    examples:
      - fails: |
          java.lang.UnsupportedClassVersionError: org/lab/Main has been compiled by a more recent version of the Java Runtime (class file version 61.0), this version of the Java Runtime only recognizes class file versions up to 52.0
        passes: |
          openjdk version "17.0.9" 2023-10-17
        says: ['61']
      - fails: 'java.lang.UnsupportedClassVersionError: a/Main : Unsupported major.minor version 52.0'
        passes: |
          openjdk version "17.0.9" 2023-10-17
