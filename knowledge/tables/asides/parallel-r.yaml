- id: cores
  said:
    - why not detectCores
    - detectCores says 128 but I asked for 8
    - cores comes out as 1
    - how many workers should I start
  answer: >-
    `detectCores()` counts the whole node, so it starts more workers than you have CPUs. Use
    `as.integer(Sys.getenv("SLURM_CPUS_PER_TASK", "1"))`. If that gives 1, add `#SBATCH --cpus-per-task=8`;
    `--ntasks` does not set it.
- id: loop
  said:
    - how do I convert my for loop
    - show me a foreach example
    - will R use the cores automatically
    - what are inputs and work in that code
  answer: >-
    An ordinary loop uses one core. Put its body in a function that returns a result, and apply that to the inputs:
    `results <- parallel::mclapply(1:100, function(i) fit(i), mc.cores = cores)`. Workers cannot change outside
    variables, and iterations must be independent.
- id: no-gain
  reports: true
  said:
    - it's no faster with mclapply
    - still runs on one core
    - I registered the backend and see no speedup
    - more cores made it slower
    - I already set mc.cores
    - mc.cores is 8 and it's the same speed
    - I did call registerDoParallel
  answer: >-
    Check that the job has those cores: it needs `--cpus-per-task`, not `--ntasks`, and `length(parallel::mcaffinity())`
    in R counts them. With foreach, register a parallel backend and use `%dopar%`, not `%do%`. Give each call a second
    or more of work, with at least as many calls as workers. `seff JOBID`, where installed, shows how busy the CPUs
    were.
- id: errors
  reports: true
  said:
    - some results come back NULL
    - scheduled cores did not deliver results
    - how do I see the error from a worker
    - all cores encountered errors in user code
  answer: >-
    `NULL` usually means that a worker was killed for memory: use fewer, or raise `--mem`. An R error comes back as
    a `try-error` for every input that shared the worker. Print one, and add `mc.preschedule = FALSE` to see which
    input failed.
- id: nodes
  said:
    - can it use several nodes
    - I need more cores than a node has
    - how would a job array work with R
    - the second node does nothing
    - I meant on multiple nodes
    - across more than one machine
    - spread it over 4 nodes
  answer: >-
    `mclapply` and `doParallel` stay on one node. For more, add `#SBATCH --array=1-10`, read
    `as.integer(Sys.getenv("SLURM_ARRAY_TASK_ID"))` in R to choose each task's share, and save each result to its
    own file with `saveRDS`.
- id: seed
  said:
    - how do I make it reproducible
    - do the workers get different random numbers
    - set.seed doesn't give the same results
    - what is L'Ecuyer for
  answer: >-
    Call `RNGkind("L'Ecuyer-CMRG")` and then `set.seed(1)` before `mclapply`. Each worker gets its own stream of
    random numbers, and a run repeats as long as the number of cores is the same.
- id: blas-threads
  said:
    - why OMP_NUM_THREADS=1
    - what does the export line do
    - won't one thread make it slower
    - do I need to limit the blas threads
  answer: >-
    R's matrix library may start a thread for every core in each worker, so 8 workers would run 64 threads on 8
    cores. `export OMP_NUM_THREADS=1` keeps each to one. Leave it out if you run one R process that does large
    matrix algebra.
- id: batch
  said:
    - how do I submit the R script
    - what goes in the job script
    - Rscript or R CMD BATCH
    - how to run it with sbatch
  answer: >-
    Below the `#SBATCH` lines, load R and run `Rscript FILE.R`. Submit that with `sbatch job.sh`. What R prints goes
    to the job's output file.
