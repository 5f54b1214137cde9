id: single-core-only
title: My program uses only one of the job's cores
answer: |
  Slurm reserves cores but does not make a program parallel. Either it has not been told to use them, or it is confined to one. Put this just before it, launched the same way:

  ```
  grep Cpus_allowed_list /proc/self/status
  echo $OMP_NUM_THREADS
  ```

  If only one core is allowed, request `--nodes=1 --ntasks=1 --cpus-per-task=8`. Pass `--cpus-per-task` to `srun` too, as some Slurm versions do not inherit it. Open MPI's `mpirun` may pin a threaded program to one core: add `--bind-to none`.

  If several are allowed, tell the program:

  - Tools: pass `$SLURM_CPUS_PER_TASK` to the option in the manual, often `--threads` or `-t`.
  - OpenMP and NumPy: `export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK`. Compile your own code with `-fopenmp`.
  - Python loops are serial, and threads normally share one lock (the GIL). Use `multiprocessing`, or `n_jobs` in scikit-learn.
  - R: `mclapply` with `mc.cores`, or register a `foreach` backend. MATLAB: `parpool` and `parfor`. Julia: `--threads`.
  - MPI programs need `--ntasks` and `srun` or `mpirun`.

  In `top`, 100% is one core and 800% is eight. Some programs, or stages, are simply serial: request one CPU and run many inputs as a job array. Still stuck? Paste your script and that output.
sources:
  - https://slurm.schedmd.com/cpu_management.html
  - https://scikit-learn.org/stable/computing/parallelism.html
related: [tasks-vs-cpus, thread-oversubscription, cpu-affinity, job-efficiency, job-arrays]
ask:
  - |
    Which program is it, and how do you start it? Paste the job script, and `seff JOBID` for a run that has ended.
causes:
  - id: threads-on-one-node
    tells:
      - ['{several-nodes}', 'threads?\b|openmp|{pool}', '(only|just) (\w+ ){0,3}(one|1|a single|the first) node|{no-gain}|\bidle\b|speed it up']
      - ['\b([2-9]\d\d|\d{4,}) (threads|thread\(s\))', '{low-cpu}']
    unless:
      - '{mpi}|{gpu}|dask|spark|\bray\b'
    summary: |
      Threads and worker pools stay on the node where the program starts. Unless it uses MPI, the other nodes stand idle.
    fix: |
      Ask for `--nodes=1 --ntasks=1` with `--cpus-per-task` up to a node's cores, and give that number to its threads option or `OMP_NUM_THREADS`. To use more nodes, split the input and run the parts as a job array.
  - id: tasks-not-cpus
    signs:
      - 'ntasks(-per-node)?[= ]([2-9]|\d\d)'
    unless:
      - 'cpus-per-task|\s-c ?\d|\bmpi|_mpi'
    summary: |
      `--ntasks` reserves separate processes, which only MPI programs use. Threads need cores in one task on one node.
    fix: |
      Ask for `--nodes=1 --ntasks=1 --cpus-per-task=8`, set `export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK`, and pass the same number to the program's threads option. If it has none, it is serial: use one CPU, and a job array.
  - id: pinned-by-mpirun
    signs:
      - 'mpirun -np? [12]\b|(all|every) (of )?(the |my )?threads?[^.\n]{0,30}(same|one|single) (core|cpu)'
    summary: |
      The threads are probably bound to one core. Open MPI does that by default for one or two ranks.
    fix: |
      Use `mpirun --bind-to none`, or `srun --cpus-per-task=$SLURM_CPUS_PER_TASK`. `grep Cpus_allowed_list /proc/PID/status` shows the cores that a process may use.
  - id: gatk
    signs:
      - '\bgatk|haplotypecaller|picard|ParallelGCThreads'
    summary: |
      Most GATK and Picard tools work on one thread. `ParallelGCThreads` affects only Java's garbage collection.
    fix: |
      Ask for one or two CPUs, and run samples, or intervals (GATK's `-L`), side by side as a job array. Merge the results afterwards.
  - id: serial-build
    signs:
      - 'sequential (or \w+ \w+ )?(version|build|binary)|serial (version|build|binary)|(built|compiled) without (openmp|thread)'
    tells:
      - ['openmp', 'cmake|\./configure|makefile', '(one|1|single)[ -](core|thread|cpu)|{no-gain}']
    summary: |
      This build of the program may have no threads. They are often a build option, or a separate executable.
    fix: |
      Look for a threaded executable or module; `ldd PROGRAM | grep omp` usually shows an OpenMP build. With CMake, pass the option as `-DNAME=ON` in an empty build folder, as its cache overrides a default that you edit in `CMakeLists.txt`.
  - id: openmp
    signs:
      - 'openmp|OMP_NUM_THREADS'
    unless:
      - 'mpiexec|{mpi}'
      - 'mpirun'
    summary: |
      An OpenMP program uses `OMP_NUM_THREADS` cores, all on one node; more nodes do not help.
    fix: |
      Ask for `--nodes=1 --ntasks=1 --cpus-per-task=16`, and put `export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK` before it. Look for an old value in your scripts, and check that it was built with `-fopenmp` (Intel: `-qopenmp`). Serial parts and memory bandwidth limit the gain, so time a few counts.
  - id: pinned-by-import
    signs:
      - '(order of|swap\w*|reorder\w*)[^.\n]{0,20}imports|after import\w*|\b(core|cpu) ?0\b'
    summary: |
      A library probably narrowed the process's CPU affinity when it loaded, and the workers inherit that.
    fix: |
      Print `os.sched_getaffinity(0)` before and after the imports. Run `unset OMP_PROC_BIND OMP_PLACES GOMP_CPU_AFFINITY` and `export KMP_AFFINITY=disabled` before Python.
  - id: serial-python
    signs:
      - 'pandas|for.loop|python script|(^|[^-\w])threading|python[^.\n]{0,40}threading|ThreadPool'
    unless:
      - 'multiprocessing|joblib|n_jobs|ProcessPool|dask|num_threads'
    summary: |
      Plain Python and most of pandas are serial, so more cores change nothing. Python's threads normally take turns under one lock, the GIL.
    fix: |
      Profile it first: `python -m cProfile -s cumulative script.py`. Then split independent inputs over a job array, or over `multiprocessing.Pool` with `--cpus-per-task` workers.
  - id: allowed-one
    signs:
      - '(--threads|n_jobs|mc\.cores|num_threads)[ =]+\d+[^\n]{0,80}(still|but|only)'
    common: true
    summary: |
      The program may have been told to use several cores but be confined to one.
    fix: |
      Print `grep Cpus_allowed_list /proc/self/status` in the job. If it lists one core, ask for `--cpus-per-task`, and pass that to `srun` too. If it lists several, this stage of the program is probably serial.
  - id: serial-stage
    signs:
      - '(only|just) (at|in|during) (the )?(start|beginning|end|first|last)'
    common: true
    tells:
      - ['(threads|cores|cpus)[^.\n]{0,20}only (during|in|for|at) the']
    summary: |
      Many programs are parallel in some stages only. Reading, compressing and merging are often serial.
    fix: |
      Watch `top` through a whole run. Give long serial stages a one-CPU job of their own, and run independent inputs as a job array.
  - id: option-changes-nothing
    tells:
      - ['--?(n|num.?)?(threads|cores|cpus|jobs)\b|(number of|more) threads|threads? (option|param|setting|flag)', '(\bno|\bnot|n.t|little)( \w+){0,4} (difference|effect)|same (\w+ )?(time|speed)']
      - ['threads', '(keeps?|still|always|only) (\w+ ){1,2}[2-4] (cores|cpus)']
    unless:
      - '{mpi}|{gpu}'
    summary: |
      If the number of threads changes nothing, the job probably has only one CPU, or the slow stage is serial.
    fix: |
      Ask for `--ntasks=1 --cpus-per-task=8`, and give the program the same number. Then look at `top` on its node: about 100% means one core, so that stage is serial, and inputs are better run side by side as a job array. A few cores and no more often means that reading or compressing sets the pace. Far under 100% means that it waits for files: copy them to node-local disk.
  - id: wants-fewer
    signs:
      - '(how (do|can) i|how to|want to|like to|possible to) (run|use|limit|restrict|confine|keep)[^.?\n]{0,30}\b(on|to) (just|only) (one|1|a single)( core| cpu| thread| and\b)'
      - '(how (do|can) i|how to|want to|like to|possible to) (limit|restrict|confine)[^.?\n]{0,30}(cores?|cpus?|threads?)\b'
    summary: |
      To keep a program to one core, limit its threads, and start an MPI program with one rank.
    fix: |
      Run `export OMP_NUM_THREADS=1` before it, and set its own threads option, if it has one, to 1.
terms:
  'Cpus_allowed_list': 'The numbers of the CPUs that a process may run on. `0-7` means eight.'
  'GIL': 'Python''s global interpreter lock, which lets only one thread run Python code at a time.'
questions:
  - "When I start my OpenMP binary through mpirun -np 1, its threads all share core 0. Without mpirun they spread out."
  - "We have an OpenMP code that scales well on our group server. On the cluster I request one task with 20 CPUs and start it with srun. It prints that it has 20 threads, but the whole process only gets 100% in top and each thread shows 5%. So the threads exist but appear to be squeezed onto a single core. What could be confining them?"
  - only one CPU is busy
  - "python only runs on one cpu"
  - "top shows 100% not 800%"
  - "openmp program runs single threaded"
  - "r not using multiple cores"
  - "other cpus idle in my job"
  - "why is it still serial with 32 cpus"
  - "I set cpus-per-task to 24 expecting my pandas script to speed up, but htop shows one bar full and the other twenty-three empty."
  - "bowtie2 is running in a 16 CPU job and the process never goes above 100%. Do I have to tell it about the cores separately?"
  - "My C code has omp parallel for pragmas, but omp_get_num_threads() returns 1 on the cluster. I compile with plain gcc -O2."
  - "All eight of my multiprocessing workers are running at 12.5% each, apparently on the same processor, although the job has eight."
  - "The foreach loop with %dopar% takes just as long as with %do%, and only one R process shows up on the node."
  - "RandomForestClassifier fits on a single processor even though I reserved 40. Is there a setting that I've missed?"
  - "Launched directly in the batch script my threaded code fills all 12 cores, but with srun in front of it everything piles onto one."
  - "MATLAB is given a full node, yet my for loop over subjects goes through them one after another and the machine is 97% idle."
  - "Threads.nthreads() says 1 in my Julia job no matter how many CPUs I request from Slurm."
  - "seff shows 6.2% CPU efficiency on 16 cores, which is suspiciously close to one sixteenth. How do I get the program to use the other fifteen?"
  - "i request 32 cpu but the program is use only 1, the time is same. slurm not divide the work automatic?"
  - "Gaussian is only using one processor according to its log, though my submission script asks for sixteen."
  - "BLAST has been running for two days on a 48-core reservation and the load on the node is 1.0. What did I forget?"
  - "Does requesting more processors automatically make an ordinary script parallel, or do I need to change something in the code?"
  - "I asked for ntasks=10 and run a multithreaded tool, but it reports only one available CPU and runs on that."
  - "IQ-TREE prints that it's using 1 thread while 64 cores are detected. I thought it would pick up the allocation on its own."
  - "After upgrading Slurm our unchanged scripts run on a single core per task, even with cpus-per-task=8 in the header."
  - "My Stata do-file doesn't seem to touch more than one of the eight CPUs that I booked. Is it the program or the scheduler?"
  - "GATK HaplotypeCaller sits at about one core for the entire run in a 20 core job. Can it use more or should I request fewer?"
  - "Compressing a big archive in my job only keeps one processor busy out of 32. Is gzip unable to use the rest?"
  - "I started the LAMMPS executable on its own in a 64-task job and the log says 1 by 1 by 1 processor grid, with a single core working."
  - "The first stage of my pipeline uses all the cores, then for ten hours just one is active while the rest wait. Is something stuck?"
  - "len(os.sched_getaffinity(0)) is 1 inside my job step, so joblib runs everything sequentially despite my 16 CPU request."
  - "How do I get a plain Python for loop over 5,000 files to take advantage of the 28 cores in my allocation?"
  - "brms runs my four chains one after the other instead of at the same time, though the job has four CPUs."
  - "R warns executing %dopar% sequentially: no parallel backend registered, and only one of my cores is working."
  - "The compiler says warning: ignoring '#pragma omp parallel' [-Wunknown-pragmas] and the program uses a single CPU."
  - "My log shows [Parallel(n_jobs=1)]: Using backend SequentialBackend with 1 concurrent workers although I have 32 cores."
  - "Snakemake starts with Provided cores: 1 (use --cores to define parallelism) inside my 24 CPU job and runs one thing at a time."
  - "LAMMPS prints OMP_NUM_THREADS environment is not set. Defaulting to 1 thread. and the other cores I booked stay idle."
  - "The job report says The CPU utilization of this job is 3% and it appears to be running a serial code on 32 cores. How do I use them all?"
  - "I was contacted because my bioinformatics jobs reserve 16 cores each but use just one. The script runs fastqc, then trimming, then hisat2 and samtools, all with their default options. I had assumed these tools detect the available processors by themselves. Could you explain what I need to add so that they really run in parallel, or whether I should reduce the request?"
  - "only one core used"
  - "not running in parallel"
  - "use all cores"
  - "multithreading not working"
  - "My R script with a big lapply takes the same time with 1 or 24 cores, and just one of them is ever busy. Do I have to change the code as well?"
  - "Passed --threads 16 to the polisher and it does make 16 threads, but each gets 6% and they're all on the same CPU. The header has ntasks=16, and I use srun."
  - "scikit-learn's random forest sits on a single processor of the 48 I asked for. On the docs page it says that it can work in parallel. What am I missing?"
  - "Python ThreadPoolExecutor with 20 workers for parsing spectra never goes above 100% CPU in total. Is the cluster restricting me?"
  - "When started by mpirun -np 1, our threaded solver is stuck on a single core. Started directly, it spreads over all 32. Why's that?"
  - "MATLAB's for loop over 500 subjects uses one core out of the whole node. How do I make it use the rest of them?"
  - "Julia reports Threads.nthreads() = 1 in my batch job with cpus-per-task=16, so the @threads loop is serial. Where do I set it?"
  - "ANTs registration is multi-threaded on my desktop, but in the job it crawls along on one CPU. I see that something sets OMP_NUM_THREADS=1 in my environment."
  - "Since the Slurm upgrade, srun gives my IQ-TREE only one CPU in spite of cpus-per-task=24 in the header. nproc inside the step prints 1."
  - "Does DESeq2 or this kind of tool benefit from more processors? I requested 20, and the node's load stays at 1.0 for the whole run."
  - "NumPy matrix multiplication uses all the cores on my laptop and precisely one here. I've eight allocated. Is it the BLAS or some variable?"
  - "I run simpleFoam in a 64 core job, and there's just a single process in top. The tutorial didn't mention doing anything special to go parallel."
  - "pandas apply over 30 million rows pegs one CPU while the 63 others do nothing. How can I put them to work?"
  - "blastp has been going for 3 days on one thread in a job with 28 cores. I assumed that -c in the sbatch header would be passed along to it."
  - "FreeSurfer recon-all only ever lights up one core, though I gave it eight. Is there a flag, or is it simply a serial program?"
  - "ORCA runs serially though I asked the scheduler for 16 tasks. No errors, the output just never mentions parallel processes."
  - "How do I hand the number of allocated cores over to STAR, samtools and the like? They default to one thread and ignore the rest of my allocation."
  - "data.table says it's using 1 thread and that OpenMP wasn't detected, on a node where I hold 32 cores. fread and the joins are no faster than at home."
  - "PyTorch CPU inference shows get_num_threads() as 1 under the batch system, so a single core does everything. Interactively it took them all."
  - "Under PBS I had ncpus=24 and my Python script still used only one of them. Same thing here. Does asking for more cores not parallelise it?"
  - "Abaqus is solving on one CPU according to the .msg file, while the job holds 24. Is there a command line option that I left out?"
  - "htop on my node shows one green bar full and 127 empty while my NetLogo experiment runs. I've the whole machine. How do I fill it?"
  - "gzip of my FASTQ files takes all day and uses a single core of the 16 in the job. Is there a way to get it to use them all?"
  - "The n_jobs=-1 setting seems to have no effect in my job: joblib says it's using 1 concurrent worker. I requested --nodes=1 and nothing more."
  - "CASA tclean only keeps one processor busy for most of the imaging, no matter what I reserve. Do some stages just not run in parallel?"
  - "future::plan was left at the default and Seurat's FindMarkers runs on one core out of my 16. What's needed to turn on the others?"
  - "Cpus_allowed_list shows a single number for my process, although I believed that I'd asked for 12. The program's threads all queue up on it."
  - "ffmpeg and my OpenCV script never exceed 100% in the job, but reach 900% on the workstation. It's as if they're locked to one processor."
  - "Stata do-file runs on one core though I requested eight. Is that because I start stata-se instead of some other edition?"
  - "The -t 32 option makes no difference, and CPU time equals wall time for my k-mer counter. Could it have been built without thread support?"
  - "I spread my job over 8 nodes with one CPU on each, but the threaded aligner only uses one core on the first. How should I ask so that it gets 8?"
  - "Hello, I moved my simulation to the cluster to take advantage of the 128-core nodes. It's an ordinary Python script with a loop over 10,000 parameter sets. I request a full node, but when I log in to it, I see one process at 100% and everything else idle. I expected the system to distribute the work. What do I need to do?"
  - "Hi, I am fitting spatial models in R with 16 CPUs reserved. Your monitoring page shows a flat line at exactly one core for the entire three days. I loaded the parallel package at the top of the script, and thought that this would be enough. How can I get R to really use the other fifteen, or should I stop asking for them?"
  - "Subject: no gain from 32 CPUs\nMy flood inundation model takes 30 hours whether I reserve 2 or 32. The manual mentions OpenMP but my script only has the sbatch lines and the executable. What is missing?"
  - "Hello, the tree inference prints \"1 threads, 64 CPU cores detected\" and needs a fortnight. I thought that cpus-per-task was enough to make it parallel."
  - "How do I turn on multi-core running for a model that I've only used serially?"
  - "My radiative transfer job keeps four cores busy out of the forty that I pay for. There's an old thread setting somewhere in the run scripts, I suspect."
  - "Dear team, I'm a historian doing OCR on 80,000 pages with a shell loop. I asked for a whole node but it does one page at a time. Can it be made to use the rest?"
  - "Stata takes the same time with 16 CPUs as with one, and the usage graph is a flat line at one core."
  - "Our glacier model would need half a year to finish. Can more processors be put to work on it, and how is that switched on?"
  - "how do I use all the cores"
  - "other cores are idle"
  - "why just one thread"
  - "make my program use more cores"
  - "asked for 16 cores, one works"
  - "my job ignores the extra cpus"
  - "not using all cpus"
