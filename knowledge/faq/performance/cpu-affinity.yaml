id: cpu-affinity
title: Binding ranks and threads to cores (NUMA, hyper-threading)
answer: |
  Give each rank its own cores, and keep its threads within one NUMA domain (cores that share local memory). Run `lscpu` on a compute node for sockets, domains and threads per core.

  For hybrid MPI and OpenMP, start with one rank per domain. With four 16-core domains:

  ```
  #SBATCH --ntasks-per-node=4
  #SBATCH --cpus-per-task=16
  #SBATCH --hint=nomultithread
  export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK
  export OMP_PLACES=cores OMP_PROC_BIND=close
  srun --cpus-per-task=$SLURM_CPUS_PER_TASK --hint=nomultithread --cpu-bind=verbose ./PROGRAM
  ```

  `verbose` prints each rank's CPU mask; they should not overlap. `OMP_DISPLAY_AFFINITY=true` shows the threads. With Open MPI's launcher, use `mpirun --map-by slot:PE=16 --bind-to core --report-bindings`. Let only one tool bind the ranks.

  - Where hyper-threading is on, a Slurm CPU may be half a core. `--hint=nomultithread` uses one thread per core, usually best for numerical work; time both.
  - Memory lands in the domain that first writes it, so initialise arrays in parallel, or try `numactl --interleave=all`.
  - `nvidia-smi topo -m` shows the cores nearest each GPU.
  - `CPU binding outside of job step allocation` often follows submitting from inside another job. Submit from a login shell.

  Slurm's binding depends on the centre's set-up. If it is ignored, write to {{ site.support_email }} with your script and the masks.
sources:
  - https://slurm.schedmd.com/mc_support.html
  - https://slurm.schedmd.com/srun.html
  - https://docs.open-mpi.org/en/main/man-openmpi/man1/mpirun.1.html
related: [tasks-vs-cpus, thread-oversubscription, single-core-only, poor-scaling]
patterns:
  - 'CPU binding outside of job step allocation'
  - 'Unable to satisfy cpu bind request'
  - 'A request was made to bind to that would result in binding more'
ask:
  - |
    Where do the threads run? Paste your launch line, and `ps -L -u $USER -o pid,psr,pcpu,comm` from the node while it runs.
causes:
  - id: side-by-side
    signs:
      - '(two|three|four|several|multiple|both|\d+) [^.\n]{0,50}(at (the same time|once)|side by side|simultaneous|concurrent)|(concurrent|simultaneous)\w* (mpi|runs|jobs)|(each|its) own mpi(run|exec)'
    tells:
      - ['mpirun|mpiexec', '{together}', '{slower}']
    summary: |
      Each `mpirun` binds its ranks from the first core on, knowing nothing of the others, so runs side by side share the same cores.
    fix: |
      Use `mpirun --bind-to none` (Intel MPI: `I_MPI_PIN=0`). Better, start each with `srun --exact --ntasks=8`, or as its own job, so that Slurm gives it separate cores.
  - id: pinned-by-library
    signs:
      - '(import|torch|numpy|mkl|joblib|\bray\b|multiprocessing)[^\n]{0,200}(core 0|cpu ?0|same core|one core|only (one|two|1|2) (cpu|core))|KMP_AFFINITY|(order of|swap\w*)[^.\n]{0,20}imports'
    unless:
      - 'mpirun'
    tells:
      - ['{on-one-core}', '{pool}|fork|worker|import']
      - ['{pool}', '(total\w*|adds? up|sums?|together|combined)[^.\n]{0,30}\b100 ?%']
    summary: |
      The work is probably confined to one core. Either the job has only one, or an OpenMP library narrowed the process's CPU affinity when it loaded, and the workers inherit that.
    fix: |
      Check with `taskset -cp PID`, or print `os.sched_getaffinity(0)` before and after the imports. Run `unset OMP_PROC_BIND OMP_PLACES GOMP_CPU_AFFINITY` and `export KMP_AFFINITY=disabled` before the program, or restore the first value with `os.sched_setaffinity`.
  - id: mpirun-binds-threads
    signs:
      - '(mpirun|mpiexec|open ?mpi)[^\n]{0,300}thread|thread[^\n]{0,300}(mpirun|mpiexec|open ?mpi)'
    unless:
      - 'NUM_THREADS ?= ?1\b|mpi(run|exec) -np? ?\d\d'
      - 'bind-to none|:PE='
      - '((not|n.t) (depend on|change with)|independent of|regardless of|no matter|whatever) (the |how )?(number of|many) (mpi )?(processes|ranks)'
    common: true
    tells:
      - ['mpirun|mpiexec|open ?mpi', '{threads}', 'without mpi(run|exec)|-np? [12]\b|\b(one|two|1|2) (mpi )?ranks?\b|{on-one-core}']
      - ['mpirun|mpiexec|open ?mpi', '{threads}', '(only|never|at most|capped|stuck)[^.\n]{0,25}\b[12]00 ?%']
      - ['mpirun', '{threads}', '{no-gain}|{low-cpu}']
    summary: |
      Open MPI binds each rank to one core when there are one or two ranks, and otherwise to a socket or NUMA domain. All of a rank's threads then share that.
    fix: |
      Use `mpirun --bind-to none`, or give each rank its own cores with `--map-by slot:PE=$SLURM_CPUS_PER_TASK`. `--report-bindings` shows the result.
  - id: outside-allocation
    signs:
      - 'CPU binding outside of job step|Unable to satisfy cpu bind'
    summary: |
      The job inherited CPU binding from the job that it was submitted from.
    fix: |
      Submit from a login shell, or run `unset "${!SLURM_CPU_BIND@}"` before `srun`.
  - id: srun-one-core
    signs:
      - 'srun[^\n]{0,150}(slower|one core|single core|same core)'
    common: true
    tells:
      - ['\bsrun\b', '{slower}', 'without srun|(than|vs\.?|versus|compared (to|with)) (with |under )?(mpirun|mpiexec)|directly']
    summary: |
      `srun` in some Slurm versions does not inherit `--cpus-per-task`, so a rank's threads share one core.
    fix: |
      Launch with `srun --cpus-per-task=$SLURM_CPUS_PER_TASK --cpu-bind=verbose`, and check that each mask has that many cores.
  - id: hyperthreads
    signs:
      - 'hyper.?thread|\bSMT\b|logical (cores|cpus)'
    unless:
      - '{several-nodes}'
      - 'nomultithread'
    common: true
    tells:
      - ['(only|at most|never (above|exceeds|more than)|stuck at|capped at)[^.\n]{0,25}(\b50 ?% (of the )?cpu|half (of )?(the|my) (cores|cpus|threads))|cpu[^.\n]{0,25}(only|capped)[^.\n]{0,12}\b50 ?%']
    summary: |
      Two hardware threads share one core's arithmetic units, so numerical code seldom gains from the second, and Slurm may count each as a CPU.
    fix: |
      `lscpu` on a compute node shows `Thread(s) per core`. Add `--hint=nomultithread` to the job and to `srun` for one thread per physical core, and time both ways.
  - id: ranks-share-cores
    tells:
      - ['{mpi}|{more-cores}', '{low-cpu}', '{slower}|the more (cores|ranks|processes)']
      - ['{mpi}', '{on-one-core}']
      - ['{mpi}', '(cores|ranks|tasks|processes) (per|on each|on a) node', '{slower}']
    unless:
      - '{gpu}|{pool}'
    summary: |
      When each process gets only a fraction of a CPU, or the time grows with their number, they are probably bound to the same core or outnumber the job's CPUs.
    fix: |
      Check with `taskset -cp PID` on a few of them. Request one task for each rank, set `OMP_NUM_THREADS=1`, and launch with `srun --cpu-bind=cores` or `mpirun --bind-to none`. If they do have their own cores, they are waiting for files or share too little memory bandwidth.
  - id: hybrid-run
    tells:
      - ['hybrid|pure mpi|mpi ?(\+|/|x|and) ?(\d+ )?openmp', '{mpi}', '{worse}']
    unless:
      - '{gpu}|functional|mpirun -np? [12]\b'
    summary: |
      If threads add nothing to an MPI run, or slow it, they are probably stacked on their rank's one core.
    fix: |
      Request `--cpus-per-task` equal to `OMP_NUM_THREADS`, and launch with `srun --cpus-per-task=$SLURM_CPUS_PER_TASK` or `mpirun --bind-to none`. `OMP_DISPLAY_AFFINITY=true` shows where they run. If each has a core, plain MPI may simply be faster, as it often is.
terms:
  'NUMA': 'A node''s memory is divided between groups of cores, and each group reaches its own part fastest.'
  'PE': 'The number of cores that Open MPI gives to each rank.'
  'OMP_PROC_BIND': 'Keeps OpenMP threads from moving. `close` puts them on neighbouring cores.'
questions:
  - how to bind processes to cores
  - pin my MPI ranks
  - "how do i pin threads to cores"
  - "what does --cpu-bind do"
  - "hybrid mpi openmp layout"
  - "OMP_PROC_BIND close or spread"
  - "one rank per socket how"
  - "check where my ranks are runing"
  - "Our nodes have two 64-core EPYCs. For a code with both MPI and OpenMP, how many ranks and threads should I use and how do I place them?"
  - "I asked for 8 CPUs and got four physical cores with their sibling threads. How do I get eight real ones?"
  - "In htop my threads keep hopping from one processor to another. Would fixing them in place help, and how is it done under Slurm?"
  - "Two of my MPI processes end up on the same core while other cores in the allocation have nothing on them."
  - "How can I print which cores each task and thread has been assigned, to verify my placement options are doing what I think?"
  - "My OpenMP code slows down as soon as it spills over onto the second socket. I suspect it's accessing memory attached to the other CPU."
  - "What's the srun equivalent of mpirun --map-by socket --bind-to core? I'm translating a script from another centre."
  - "lscpu says 128 CPUs but the documentation says that the node has 64 cores. Should I run 64 or 128 VASP processes on it?"
  - "I want to half-fill the nodes to get more memory bandwidth per rank. How do I spread the ranks evenly instead of packing them on the first socket?"
  - "How do I make sure that each process runs on the cores closest to the GPU that it drives?"
  - "GROMACS says it can't set thread affinities because a non-default one was already set. Should Slurm or mdrun be doing the pinning?"
  - "What do OMP_PLACES and OMP_PROC_BIND mean, and do they conflict with the scheduler's own binding or with KMP_AFFINITY?"
  - "what is different between core, thread, socket in slurm? i want my 4 process each stay on own part of the cpu with 8 thread"
  - "Is it worth using numactl --interleave for a big shared-memory job whose arrays are all allocated by the main thread?"
  - "With 8 ranks of 6 threads, the threads of each rank are stacked on that rank's first core. How do I give each rank a block of six?"
  - "What does --hint=nomultithread change, and should I put it on the sbatch line or on srun?"
  - "The verbose output shows hexadecimal masks like 0xff00 for each task. How do I tell from that whether the placement is sensible?"
  - "STREAM only reaches half of the node's advertised bandwidth unless I lock the threads down. What's the recommended placement?"
  - "Is SMT beneficial for CFD codes like OpenFOAM, or should I leave the logical cores unused?"
  - "I run two mpiruns side by side in one allocation and both attach themselves to cores 0 to 15, leaving the upper half free."
  - "CP2K psmp: is 16 ranks by 8 threads or 32 by 4 better on a node with eight memory domains, and how do I keep ranks within a domain?"
  - "taskset in my job script fails with invalid argument for cores 0-7. How do I choose specific cores when I only have part of a node?"
  - "For reproducible benchmarks I need every process locked to a fixed physical core. Which options achieve that?"
  - "Can I control whether consecutive ranks go on the same socket or alternate between them? Neighbouring ranks talk a lot in my code."
  - "I heard about first touch placement. Does it matter where my arrays get initialised on a dual-processor machine?"
  - "I submitted a batch job from inside an interactive session and srun in it fails, complaining about binding to CPUs that aren't in the allocation."
  - "Intel MPI and Slurm both seem to be pinning my processes, and the outcome is a mess. Which one should I switch off?"
  - "WRF built with dm+sm runs slower than pure MPI on the same cores. Could it be how the threads are mapped onto the hardware?"
  - "My step fails with srun: error: CPU binding outside of job step allocation, allocated CPUs are: 0x000000FF00000000."
  - "Open MPI refuses to start: A request was made to bind to that would result in binding more processes than cpus on a resource."
  - "I get srun: error: Task launch for StepId=3312.0 failed on node c14: Unable to satisfy cpu bind request."
  - "--report-bindings prints MCW rank 0 is not bound (or bound to all available processors). Is that bad for performance?"
  - "The log has OMP: Warning #181: OMP_PROC_BIND: ignored because KMP_AFFINITY has been defined. Which should I use?"
  - "Kokkos warns OMP_PROC_BIND environment variable not set. For best performance set OMP_PROC_BIND=spread and OMP_PLACES=threads. Should I?"
  - "Hello, we are preparing production runs of a hybrid plasma code on nodes with two sockets, four NUMA domains per socket and two hardware threads per core. The developers recommend one MPI process per memory domain with threads kept on neighbouring cores. I am unsure how to express that with Slurm options and OpenMP variables, and how to confirm the result. Could you give an example?"
  - "I have been timing a memory-bound stencil code with 16 threads. When they all happen to be on one socket it takes 50 seconds, and when the operating system scatters or moves them it takes up to 90. I would like to take control of where the threads and their memory are placed rather than leave it to chance. What settings should I use within a batch job?"
  - "Our application vendor says to disable hyper-threading for best performance, but obviously I cannot change the BIOS on the cluster. When I request 32 tasks I appear to get 16 cores with two tasks on each, judging by the processor numbers. Is there a way for a user to get just one task on each physical core, and to check that it worked?"
  - "cpu binding"
  - "numa"
  - "hyperthreading"
  - "pin threads"
  - "GROMACS warns that non-default thread affinity is set and it's disabling its internal pinning. I run 8 ranks by 16 threads on a two socket EPYC. Who ought to do the pinning?"
  - "htop shows all four of my CP2K ranks and their threads stacked on cores 0 to 7 while 8 to 31 are empty. I use mpirun with OMP_NUM_THREADS=8. What am I doing wrong?"
  - "For hybrid VASP on 128-core nodes with 8 memory domains, how many ranks and threads should I use, and how do I keep each rank's threads together?"
  - "srun: error: CPU binding outside of job step allocation, when my Snakemake controller job submits WRF. The same script submitted by hand runs."
  - "STREAM gives half of the expected bandwidth when the arrays are initialised by a single thread. Is that the first touch thing, and should I use numactl?"
  - "What do OMP_PLACES and OMP_PROC_BIND need to be for our stencil code? The threads hop between cores in top and timings wobble by 20%."
  - "How do I make each rank of PIConGPU sit on the cores that are closest to its card? Host to device copies are slower for two of the four."
  - "Should SMT be on or off for LAMMPS? The node shows 256 logical processors and I can't tell if using all of them is a good idea."
  - "I want to run NEMO underpopulated, 64 ranks on a 128 core node, spread evenly over both sockets. By default they all get packed on the first one."
  - "pfsearch stops with 'Error setting affinity!' in a job but not on the login node. It seems to try to pin itself to cores that I wasn't given."
  - "Is there a way to print which core each rank and thread landed on? I want to confirm the placement for our ICON benchmark before the big run."
  - "NAMD's +setcpuaffinity and +pemap options: how do I choose the map when Slurm hands me an arbitrary set of cores like 3,5,7,40-44?"
  - "What's the difference between --cpu-bind=cores, --distribution=block:cyclic and --hint=nomultithread? My FHI-aims script has all three from a colleague."
  - "OMP: Warning #123: Ignoring invalid OS proc ID, after I set KMP_AFFINITY with an explicit list for our MKL-heavy solver. Does it clash with the scheduler?"
  - "With 32 threads inside one socket my graph code is quick, but when the 32 straddle both sockets it's 40% slower. Can I ask to be kept on one?"
  - "I_MPI_PIN_DOMAIN seems to be ignored when I launch ABINIT through srun. Ranks float over the entire node. Which setting wins?"
  - "hwloc_set_cpubind returned Error for bitmap 0, says Open MPI, when I start RAxML-NG on a shared node. With --bind-to none it does run."
  - "RAxML-NG aborts with a message that several threads are pinned to the same core. I have 16 threads on 16 CPUs, which might be hyperthreads."
  - "Our PBS script used omplace and dplace to lay out a hybrid MPI plus OpenMP ocean model. What's the way to express that placement with srun?"
  - "Does --threads-per-core=1 change how many ranks fit on a node? I'm trying to get one Athena++ rank on each physical core and no more."
  - "Julia with ThreadPinning shows pairs of my threads sharing a core while other cores in the allocation are unused. How do I get one on each?"
  - "I'd like each group of 8 threads to share an L3 cache on the Milan nodes. How do I align the ranks of our QMC code with the chiplets?"
  - "numastat shows that most of my process's pages are on node 0 while half its threads run on node 1. It's a big sparse solver. Would interleaving help?"
  - "PyTorch inference on CPU is said to be faster when bound to one socket with local memory. How do I do that inside a job without fighting Slurm?"
  - "With --report-bindings I get lines like [BB/BB/../..][../../../..] for SU2. How do I read them, and is that a good layout?"
  - "Unable to satisfy cpu bind request, from srun, after I added a mask_cpu list that I copied from the LUMI docs for our GPU code."
  - "Is 4 ranks x 32 threads or 16 x 8 the better geometry for a hybrid code on dual 64-core processors, and what flags place them properly?"
  - "taskset -c 0-15 in my script gives 'failed to set affinity: Invalid argument' on some nodes. I only wanted to stop STAR's threads from migrating."
  - "Slurm reports 2 CPUs for my single-task job, and someone said that it's because of hardware threads. What counts as a core and what as a CPU here?"
  - "Consecutive ranks of our CFD code get dealt alternately to socket 0 and socket 1. Neighbours talk most, so I'd like them filled in order. Possible?"
  - "Does process pinning matter for a pure MPI code such as SPECFEM on whole nodes, or is it only for threaded programs? How do I turn it on?"
  - "After setting OMP_PROC_BIND=true, the threads from different ranks of my plasma code all bind to the same cores. Without it they wander. What's the correct recipe?"
  - "The I/O server ranks in our climate model should have a NUMA region to themselves. How can I control which cores particular ranks are placed on?"
  - "Fluent warns that hyper-threading is enabled and that it can't set processor affinity. Should I tell the scheduler to give me whole cores?"
  - "My benchmark paper needs threads fixed to specific cores, compact versus scatter. How do I get each of the two arrangements in a batch job?"
  - "Hello, we've just added OpenMP to our MPI seismic code. On your nodes with two sockets and eight NUMA domains, the hybrid version is slower than pure MPI, and a placement tool shows that threads of one rank are scattered over both sockets, some sharing a core. Could you suggest srun options and environment variables for a clean layout?"
  - "Dear support, the hardware page says that nodes have 64 cores, but Slurm and Python both report 128. I ran my finite element solver with 128 ranks and it was a little slower than with 64. I gather that half of these are virtual. How do I make sure that my 64 ranks each get a real core, instead of doubling up on 32 of them?"
  - "Hi, I submit follow-up simulations from within a running job, and these children fail instantly with a message that the CPU binding is outside of the allocation, followed by a long hexadecimal mask. Submitting the identical file from the login node works. I never set any binding on purpose. Where does it come from?"
  - "One 4-rank run takes 10 minutes. When my driver script starts six of them together in a 24-core job, each takes an hour and most cores sit idle."
  - "Started through mpirun -np 1, my threaded solver stays at 100% CPU. Started directly it reaches 1600%."
  - "I put OMP_PROC_BIND=true in my bashrc, and now everything that my Python driver spawns is stuck on the same CPU."
  - "The psr column of ps is identical for all sixteen of my threads. Who pinned them?"
  - "Subject: ensemble members interfere\nA bash loop starts eight 4-rank weather members in the background in one allocation. Cores 0 to 3 are overloaded and the other 28 are unused."
  - "Started through mpirun -np 1, my TBB renderer gets one core. Started directly it gets all of them."
  - "--report-bindings shows each rank bound to a single core, but each runs eight threads."
  - "Forked workers only ever run on one CPU although the cpuset of the job has 24."
