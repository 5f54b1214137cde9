id: thread-oversubscription
title: Too many threads for my cores, or threads cannot be created
answer: |
  Many libraries start a thread for every core they see, in every process. Sixteen workers with 64 threads each then oversubscribe your CPUs, or hit the limit on processes. Count threads (`NLWP`) on the node:

  ```
  ps -u $USER -o pid,nlwp,pcpu,comm
  ulimit -u
  ```

  Keep processes times busy threads within your CPUs. For one threaded process, put this before the program:

  ```
  export OMP_NUM_THREADS=${SLURM_CPUS_PER_TASK:-1}
  export MKL_NUM_THREADS=$OMP_NUM_THREADS
  export OPENBLAS_NUM_THREADS=$OMP_NUM_THREADS
  ```

  With one worker per CPU (multiprocessing, `mclapply`, Dask, plain MPI), set all three to 1. In Python they must be set before importing NumPy.

  Size pools from `SLURM_CPUS_PER_TASK`: `os.cpu_count()` and R's `detectCores()` report the whole node. Some software has its own setting, such as `torch.set_num_threads(N)`, `NUMEXPR_MAX_THREADS` or Java's `-XX:ActiveProcessorCount=N`.

  `Resource temporarily unavailable` or `can't start new thread` usually means the limit was reached; it counts all your threads on that machine, and is often low on login nodes. Stop leftover processes and set the variables to 1. A tight memory limit can also cause it.

  If it fails with few threads, or the load is someone else's, write to {{ site.support_email }} with the node and this output.
sources:
  - https://scikit-learn.org/stable/computing/parallelism.html
  - https://slurm.schedmd.com/sbatch.html
related: [single-core-only, cpu-affinity, tasks-vs-cpus, login-node-use]
patterns:
  - 'blas_thread_init: pthread_create'
  - 'libgomp: Thread creation failed'
  - 'can''t start new thread'
  - 'fork: (retry: )?Resource temporarily unavailable'
  - 'OMP: Error #34'
ask:
  - |
    How many threads does each process have? Paste `ps -u $USER -o pid,nlwp,pcpu,comm` from the node while it runs, and your `#SBATCH` lines.
causes:
  - id: java
    signs:
      - '\bjava\b|\bjvm\b|garbage.collect|\bGC threads'
    summary: |
      Java may size its garbage collector and thread pools for the whole node, not for your job.
    fix: |
      Start it with `java -XX:ActiveProcessorCount=$SLURM_CPUS_PER_TASK -XX:ParallelGCThreads=2`. If a wrapper starts Java, put those options in `JAVA_TOOL_OPTIONS`.
  - id: process-limit
    signs:
      - 'Resource temporarily unavailable|can.t start new thread|pthread_create|RLIMIT_NPROC|Thread creation failed'
    unless:
      - '\bjava\b'
    summary: |
      You have reached the limit on processes and threads, which counts all of yours on that machine (`ulimit -u`). Libraries start a thread for every core.
    fix: |
      Put `export OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 MKL_NUM_THREADS=1` before the program, and stop leftovers that `ps -u $USER -o pid,nlwp,comm` shows. Limits are often low on login nodes, so use a job.
  - id: loader-workers
    signs:
      - 'num.workers'
    summary: |
      `num_workers` counts for each training process, so processes times workers can far exceed the job's CPUs.
    fix: |
      Set it to the CPUs divided by the GPUs, such as 4 for 32 CPUs and 8 GPUs, and put `export OMP_NUM_THREADS=1` before the launcher.
  - id: julia
    signs:
      - '\bjulia\b'
    unless:
      - 'segfault|segmentation'
    tells:
      - ['BLAS\.get_num_threads', '{about-speed}']
    summary: |
      Julia's BLAS has threads of its own, apart from `--threads`, and may start more than the job has cores.
    fix: |
      Call `using LinearAlgebra; BLAS.set_num_threads(1)` in each process if your own code is parallel or the matrices are small. Otherwise set it to `SLURM_CPUS_PER_TASK`.
  - id: threads-in-workers
    signs:
      - 'multiprocessing|joblib|n_jobs|mclapply|foreach|\bpool\b|multicore|\bworkers\b|\d+ processes'
    unless:
      - 'ThreadPool|threading'
      - 'NUM_THREADS ?= ?1\b|num.workers|\bjulia\b'
    common: true
    tells:
      - ['{pool}', '{numerics}', '{worse}']
      - ['{pool}', '{takes-every-core}']
      - ['\bparallel', 'scipy|numpy|blas|\bmkl', '{slower}', 'serial']
    summary: |
      Each worker probably starts its own BLAS or OpenMP threads, one for every core, so they oversubscribe the CPUs and fight each other.
    fix: |
      Put this before Python or R starts, and use no more workers than `SLURM_CPUS_PER_TASK`:

      ```
      export OMP_NUM_THREADS=1 MKL_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1
      ```
  - id: threads-in-ranks
    signs:
      - 'mpirun|mpiexec|\branks\b|\bmpi\b'
    unless:
      - 'NUM_THREADS ?= ?1\b'
    tells:
      - ['{mpi}', 'python|\.py\b|numpy|\bmkl\b|blas', '{slower}']
      - ['{mpi}', '{takes-every-core}']
      - ['{mpi}', '(omp|openmp)[ _](num_)?threads?\W{1,3}([2-9]|\d\d)', '{worse}']
    summary: |
      Unless told otherwise, each MPI rank can start a thread for every core that it sees, which oversubscribes the node.
    fix: |
      With one rank per core, put `export OMP_NUM_THREADS=1` before the launcher. For a hybrid run, set it to `--cpus-per-task`, so that ranks times threads equals the physical cores: the count is for each rank, not for all together.
  - id: helper-threads
    signs:
      - '(--threads?|\s-[tp@])[ =]?[1-4]\b[^\n]{0,80}\b[2-6]\d\d ?%'
    unless:
      - '{numerics}'
    summary: |
      A tool's threads option often counts only its workers. It may start a few more to read, write and compress.
    fix: |
      Give it two or three fewer threads than `--cpus-per-task`, and allow for those when you run several at once. If it takes far more, set `OMP_NUM_THREADS=1` too.
  - id: own-setting
    signs:
      - 'NUM_THREADS[^\n]{0,60}(no effect|ignored|no difference|but it still|still (uses|starts))'
    common: true
    summary: |
      The variables may be set too late, or the program has a thread setting of its own.
    fix: |
      Export them in the job script, before it starts; `MKL_NUM_THREADS` and `OPENBLAS_NUM_THREADS` override `OMP_NUM_THREADS`. Then look for its own option, such as `torch.set_num_threads(1)`, `cv2.setNumThreads(1)` or `setDTthreads(1)`. In Python, `threadpoolctl.threadpool_info()` lists the pools.
  - id: sees-whole-node
    tells:
      - ['{takes-every-core}']
      - ['detectCores|cpu_count|(sees?|detects?|reports?) (all|the (whole|entire))[^.\n]{0,20}(node|cores|cpus|machine)', '{slow}']
    unless:
      - '\bjava\b|\bjvm\b|{mpi}'
    summary: |
      The program, or a maths library under it, starts a thread or worker for every core of the machine, which oversubscribes your share.
    fix: |
      Put `export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK` before it, and the same for `MKL_NUM_THREADS` and `OPENBLAS_NUM_THREADS`; with several workers, use 1. Size pools from `SLURM_CPUS_PER_TASK`, not from `detectCores()` or `os.cpu_count()`.
terms:
  'NLWP': 'The number of threads that a process has.'
  'OMP_NUM_THREADS': 'How many threads each process starts for OpenMP, and for most maths libraries.'
questions:
  - "numpy spawns way too many threads"
  - "cant start new thread error"
  - "load average 500 on my node"
  - "fork resource temporarily unavailble"
  - "job uses more threads than cores i asked for"
  - "I requested 4 CPUs, but htop shows my Python process with 128 threads that each get about 3%, and it's slower than running serially."
  - "Using a multiprocessing Pool of 32 where each worker does linear algebra, the node's load goes over a thousand and everything grinds to a halt."
  - "Staff told me my job is overloading the node with far more running threads than allocated cores. I never asked for threads in my code. Where are they from?"
  - "Just importing numpy prints a screen of errors about failing to create threads and RLIMIT_NPROC, then the interpreter is interrupted."
  - "My R script calls makeCluster(detectCores()) and gets 96 workers though the job has 8 CPUs. It crawls. What should I use instead?"
  - "With 40 MPI ranks per node each rank also starts 40 MKL threads, and an SCF step takes ten times longer than it should."
  - "Setting OPENBLAS_NUM_THREADS in my script after the imports has no effect. How do I really cap the thread pool?"
  - "os.cpu_count() returns 256 inside my 6-core job and the library sizes its pool from that. How do I make it respect the allocation?"
  - "One copy of my script takes a minute, but running 16 copies side by side on 16 cores takes 25 minutes each. They all use scipy.linalg."
  - "Several Picard processes on one node each start dozens of garbage collector threads, and eventually Java can't create any more."
  - "When I run many PyTorch CPU inference workers at the same time they slow each other massively, with millions of context switches."
  - "why my program become faster when i put OMP_NUM_THREADS=1 ? i think more thread should be more fast. i use joblib with 20 process"
  - "I've hit the max user processes limit according to the error, but I only have ten programs running. Do threads count towards it?"
  - "mclapply over 24 cores with a matrix inversion in each iteration pushes the load to 576. Is the BLAS multiplying my workers?"
  - "Which environment variables do I need to export to stop MKL, OpenBLAS and numexpr from grabbing every core on the machine?"
  - "TensorFlow aborts at startup with a failed check about thread creation when I launch thirty instances on a node."
  - "Dask with 16 workers and 16 threads each, plus NumPy underneath, on a 16 core allocation. Is that too much nested parallelism?"
  - "My shell suddenly can't run anything, not even ls, and keeps retrying fork. I had a script launching lots of background processes."
  - "OpenCV and Polars each seem to create a pool as large as the whole node inside my two-CPU job. How do I rein them in?"
  - "The monitoring page marks my job red with a load of 190 on 12 allocated cores. What does it mean and how do I bring it down?"
  - "I passed --threads 64 to the aligner but only reserved 8 cores. Does that do harm, and how do I keep the two numbers in sync?"
  - "A Go-based tool panics that it failed to create a new OS thread and suggests increasing ulimit -u."
  - "Since moving to the 192-core nodes my unchanged script fails during import with thread errors. On the 32-core nodes it was fine."
  - "I use Pool(8) and each worker calls a threaded FFT library. How should I split my 32 CPUs between processes and threads so they don't compete?"
  - "torchrun says it's setting OMP_NUM_THREADS to 1 to avoid the system being overloaded and that I should tune it. To what?"
  - "The tokenizers library panics because its global rayon thread pool could not be initialised, resource temporarily unavailable."
  - "GROMACS warns that it is oversubscribing the available cores with more threads than that and performance will suffer considerably."
  - "Importing pandas gives OpenBLAS blas_thread_init: pthread_create failed for thread 41 of 64: Resource temporarily unavailable."
  - "My program exits with libgomp: Thread creation failed: Resource temporarily unavailable when several run at once."
  - "Python raises RuntimeError: can't start new thread after my script has been going for a while."
  - "I see OMP: Error #34: System unable to allocate necessary resources for OMP thread in the error file."
  - "Spark dies with java.lang.OutOfMemoryError: unable to create new native thread though the heap is mostly empty."
  - "The job log is full of bash: fork: retry: Resource temporarily unavailable. What limit is that?"
  - "Hello, I parallelised my bootstrap analysis with concurrent.futures using 48 processes on a 48-core node. I expected a large speed-up but it is slower than the plain loop. When I look at the node every one of my processes has 48 threads and the load average is above 2000. The function only calls NumPy and statsmodels. I did not write any threading code. What is going on?"
  - "We got a message from the administrators that our array jobs are causing very high load on shared nodes. Each task asks for one CPU and runs an R script using data.table and some matrix algebra. They say each task starts as many threads as the machine has cores. We would like to fix this before resubmitting. What do we need to add to the script so that it stays within one core?"
  - "My pipeline starts twenty Python tools at the same time within a job. A few of them fail at random, sometimes when importing scipy and sometimes later, always with something about a resource being temporarily unavailable while creating a thread. Memory use is low and there is plenty of disk. If I run just five at a time it never happens. Is there a limit that I am running into?"
  - "too many threads"
  - "OMP_NUM_THREADS"
  - "pthread_create failed"
  - "limit blas threads"
  - "import numpy fails with OpenBLAS blas_thread_init: pthread_create failed for thread 41 of 64, and some lines about RLIMIT_NPROC. It worked yesterday."
  - "With Pool(32), each of my workers shows 3000% CPU or tries to, and the whole fit is slower than running serially. Each calls scipy.linalg. Is this a bug?"
  - "I pass --threads 4 to the binning tool but it still grabs all 128 cores in one stage, and my job was flagged for using more than it requested."
  - "libgomp: Thread creation failed: Resource temporarily unavailable, from LightGBM inside a 40-way joblib grid search. Memory looks fine."
  - "VASP with 128 MPI ranks is crawling, and ps shows that each rank has 128 threads. I didn't set any OpenMP variable. Could that be the reason?"
  - "Java tools in our pipeline die with 'unable to create native thread' when twenty run on a node. Each JVM seems to start about 100 GC threads."
  - "RuntimeError: can't start new thread, from Dask, once I have 36 workers with the default threads per worker on a 36 core allocation."
  - "How do I stop TensorFlow from spawning a thread for every core on the machine? I have 4 CPUs, and it creates over 300 and annoys the neighbours."
  - "PBS killed my job as ncpus 31.7 exceeded limit 8. It's only a Python script using scikit-learn's PCA, with no parallel code of my own."
  - "mclapply over 24 cores with a matrix inversion in each is far slower than lapply. System CPU time is enormous and load is above 500."
  - "bash: fork: retry: Resource temporarily unavailable, all through my fMRIPrep job when many ANTs processes are going. Have I hit a process limit?"
  - "Polars panics that it could not spawn threads, os error 11, in a 2 CPU job on the 256 core nodes. On smaller nodes it's OK."
  - "NumExpr says it detected 128 cores, and Numba, MKL and OpenCV each have a pool of their own too. Which variables cap all of them to my allocation?"
  - "emcee with multiprocessing became ten times faster when a colleague exported some NUM_THREADS=1 setting. Why, and should I always do so?"
  - "onnxruntime starts a thread per physical core of the host rather than of my job, and 8 parallel segmentations then fight each other. Can I limit that?"
  - "MATLAB's implicit multithreading on top of my 20 separate instances overloads the node, according to your email. How do I make each stick to one thread?"
  - "What's the right value for OMP_NUM_THREADS and MKL_NUM_THREADS when I use mpi4py with one rank per core and NumPy inside?"
  - "RAxML-NG stops with 'CPU core oversubscription detected'. I gave it --threads 48 since that's what the node has, but my job has 12 CPUs."
  - "std::system_error, what(): Resource temporarily unavailable, when the mapper creates its worker threads. ulimit -u is 1024, and I run ten at a time."
  - "data.table and BLAS both go multi-threaded inside my future workers, so 10 workers become 640 threads. How do I turn off the nested parallelism?"
  - "'OpenBLAS Warning: Detect OpenMP Loop and this application may hang', or that it tried to allocate too many memory regions, with my threaded solver on 256 cores."
  - "Our monitoring says CPU load is 8 times the allocated cores for my CASA jobs. I don't want to disturb other users. How do I rein it in?"
  - "BlockingIOError: [Errno 11] at os.fork in my radiomics extraction. SimpleITK starts a pile of threads in every one of the 64 processes."
  - "GNU parallel -j 32 with bwa -t 32 inside on a 32 core node: is that 1,024 threads? It's much slower than I expected and the load is huge."
  - "Julia with 16 threads each calling BLAS, which has its own 16, performs terribly. How should I divide the threads between the two?"
  - "I set os.environ['OMP_NUM_THREADS'] in my script but it still runs 64 threads on my 4 cores. The line comes after the imports, does that matter?"
  - "Ray starts 128 idle workers and thousands of threads in my 8 CPU job, and then fails with 'thread: Resource temporarily unavailable'."
  - "XGBoost is a hundred times slower in a 2 core job than in a 64 core one, much more than proportionally. It seems to launch 64 spinning threads anyway."
  - "My PySCF jobs were suspended by staff for running more threads than cores. I don't see any option for that in my input. What do I export?"
  - "samtools and bcftools fail to create their thread pool when my Snakemake run has many steps on one machine. It says too many processes for my user."
  - "Hello, I had a message from your team that my jobs are overloading the nodes: each asks for one CPU but runs 64 busy threads. They're simple Python scripts that use NumPy and statsmodels, and I have written nothing parallel. I would like to fix this before resubmitting the remaining 3,000. What do I need to add?"
  - "Dear support, I parallelised my R analysis over 30 workers, on 30 cores. Instead of getting faster it went from one hour to more than six, and the node's load average was near 2,000. Each worker fits a model with a lot of matrix algebra. On my laptop with four workers there's no such effect. What is going on?"
  - "Hi, our imaging pipeline fails at random places with messages that a thread could not be created or a resource is temporarily unavailable. It's worst on the newest nodes with the most cores, which seems backwards. We run twelve subjects at once, and memory use is modest. Is there a limit on threads, and how do we stay under it?"
  - "Subject: warning about node load\nYour monitoring mailed me that my 8-CPU raster job drove the load to 190. It's a plain GDAL and numpy script and I start no threads myself. Is the warning a mistake?"
  - "I run GNU parallel with 32 slots over brain scans. One scan alone takes 4 minutes, but in the batch each takes over an hour, and every process has dozens of threads."
  - "GridSearchCV with n_jobs=-1 around XGBoost hardly progresses on the big node, while vmstat shows a million context switches a second."
  - "Hello, our economics model uses Armadillo inside an OpenMP loop. On the 128-core nodes most of the time is system time and sched_yield. On the old 16-core ones it was fine. Is the new kernel to blame?"
  - "How do I keep a library from spreading over more cores than my allocation?"
  - "Since the numpy upgrade my array tasks, one CPU each, take five times as long, and ps shows 64 threads in each."
  - "Dear support, data.table reports 96 threads in each of my 20 cluster workers, and a merge that took seconds now takes minutes. Should I ask for more memory?"
  - "Our radio imaging pipeline starts one process per channel, and each process runs threaded FFTs. Adding channels makes the whole thing slower than doing them in turn."
  - "What's the way to cap the CPU usage of a program that grabs every core by itself?"
  - "My MPI finite element run with a threaded direct solver shows each of its 48 ranks fighting for CPU, with thousands of runnable threads."
