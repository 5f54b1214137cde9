id: mpi-launch
title: "MPI will not start: slots, PMI errors, every rank is 0"
answer: |
  Usually the launcher does not match the MPI library the program was built with, or the job has too few tasks. Check inside the job:

  ```
  which mpirun; mpirun --version
  ldd ./PROGRAM | grep -i mpi
  srun --mpi=list
  srun hostname
  ```

  - `not enough slots`: slots are Slurm tasks. Request `--ntasks=N`, not `--cpus-per-task=N`, and run `mpirun ./PROGRAM` without `-np` or a host file. `--oversubscribe` only hides the problem.
  - PMI or PMIx errors, or every process is rank 0 of 1: load the same MPI module as at build time, and check that the program is an MPI build. For Open MPI use `mpirun` or `srun --mpi=pmix`; version 5 dropped PMI-2. MPICH and Intel MPI usually take `srun --mpi=pmi2`, Intel with `I_MPI_PMI_LIBRARY` pointing to Slurm's `libpmi2.so`.
  - Never combine `srun` and `mpirun`. Programs that launch MPI themselves, such as ORCA, need neither.
  - Conda and containers often bring their own MPI. Rebuild mpi4py with the centre's module loaded: `pip install --force-reinstall --no-cache-dir --no-binary=mpi4py mpi4py`.

  If `srun hostname` fails, or a hello-world built with the centre's MPI does, suspect the cluster: write to {{ site.support_email }} with the job id. Otherwise paste the first error, your script and this output.
sources:
  - https://slurm.schedmd.com/mpi_guide.html
  - https://docs.open-mpi.org/en/main/launching-apps/slurm.html
related: [tasks-vs-cpus, mpi-network, cpu-affinity, modules, job-step-stuck]
patterns:
  - 'There are not enough slots available in the system'
  - 'All nodes which are allocated for this job are already filled'
  - 'appears to have been direct launched using .?srun'
  - 'PMI2?_Init (failed|returned)'
  - 'An ORTE daemon has unexpectedly failed'
  - '(ORTE|PRTE) was unable to reliably start one or more daemons'
  - 'Couldn''t find the specified plugin name for mpi/'
  - 'PMI server not found\. Please set I_MPI_PMI_LIBRARY'
  - 'PMI2_Job_GetId returned \d+'
  - 'attempt to run parallel on 1 processor'
ask:
  - |
    Which MPI launches it, and which was it built with? Paste `which mpirun`, `mpirun --version` and `ldd ./PROGRAM | grep -i mpi` from inside the job, with the first error.
causes:
  - id: asks-password
    signs:
      - 'password|host key verification'
    summary: >-
      `mpirun` is using ssh to reach the other nodes, so this MPI does not know the scheduler, or it was started
      outside a job.
    fix: >-
      Run it in a job, with the site's MPI module and no host file, or start the program with `srun`. Check with
      `type mpirun` that it is not conda's or your own build.
  - id: spawn
    signs:
      - 'comm_spawn|mpi[ _.]spawn|MPIPoolExecutor|\bRmpi'
    summary: >-
      Processes that a program spawns need slots of their own, besides the parent's.
    fix: >-
      Ask for one more task than there are workers, such as `--ntasks=5` for four, and start only the parent, with
      `mpirun -np 1`.
  - id: separate-copies
    signs:
      - 'rank 0 of 1|(all|every|each)[^.\n]{0,30}rank (0|zero)|(size|world)[^.\n]{0,12}\b(is|of|=) ?1\b'
      - '(appears?|printed|prints?|repeated|runs?|output)[^.\n]{0,30}(twice|\d+ times|again by each|once (for|per|by) (each|every))|(independent|separate|identical) copies|duplicat\w+ (output|lines)'
    common: true
    tells:
      - ['{mpi}', '(whole|same|entire|full) \w+( \w+)? (twice|\d+ times|\w+ times)|(every|each) (process|rank) (does|runs|repeats|computes) (the (whole|same|entire)|all|everything)']
      - ['{mpi}', '\b(run ?)?time|speed', '((not|n.t) (depend on|change with)|independent of|regardless of|no matter|whatever) (the |how )?(number of|many) (mpi )?(processes|ranks)']
    summary: |
      The processes are probably running as independent copies, each doing all the work. Then the launcher comes from a different MPI than the program was built with, or it is not an MPI build.
    fix: |
      Compare `which mpirun` with `ldd ./PROGRAM | grep -i mpi`; for mpi4py, with `MPI.Get_library_version()`. Load the MPI of the build, or rebuild with MPI enabled. With `srun`, choose `pmix` or `pmi2` from `srun --mpi=list`.
  - id: slots
    signs:
      - 'not enough slots|All nodes which are allocated for this job are already filled'
    summary: |
      Open MPI has one slot for each Slurm task, and `mpirun` asked for more.
    fix: |
      Request `--ntasks=N`, not `--cpus-per-task=N`, and run `mpirun ./PROGRAM` without `-np` or a host file. `--oversubscribe` only hides the problem.
  - id: all-on-first-node
    signs:
      - '(all|every)[^.\n]{0,40}(ranks?|process(es)?|mpi\w* (jobs|tasks))[^.\n]{0,30}(same|first|one|master|head) ?(node|host)|other nodes?[^.\n]{0,20}(idle|empty)|(not|n.t) (spread|distributed) (over|across)[^.\n]{0,15}nodes'
    summary: |
      `mpirun` fills the first node's slots before it uses the next, and an MPI built without support for the scheduler never leaves it.
    fix: |
      Use the centre's MPI module, set `--ntasks-per-node` and launch with `srun`. Under PBS, give `mpirun` the option `-machinefile $PBS_NODEFILE`. For one threaded rank on each node, Open MPI takes `mpirun --map-by ppr:1:node --bind-to none`. Test with `hostname` as the program.
  - id: pmi
    signs:
      - '\bpmi[x2]?\b|PMIX?_|direct launched'
    unless:
      - 'rank 0 of 1'
    common: true
    summary: |
      `srun` and the MPI library are not using the same start-up interface (PMI).
    fix: |
      Load the MPI module of the build, and see `srun --mpi=list`. Open MPI needs `pmix`, or its own `mpirun`. MPICH and Intel MPI usually take `srun --mpi=pmi2`, Intel with `I_MPI_PMI_LIBRARY` pointing to Slurm's `libpmi2.so`.
  - id: both-launchers
    signs:
      - 'srun( -\S+( \d+)?)* mpi(run|exec)'
    summary: |
      `srun mpirun` starts one whole MPI run for every task.
    fix: |
      Use one launcher: `srun ./PROGRAM` or `mpirun ./PROGRAM`.
  - id: mpi4py
    signs:
      - 'mpi4py'
    unless:
      - 'no-binary'
    common: true
    summary: |
      A ready-made mpi4py often uses another MPI than the cluster's.
    fix: |
      Load the centre's MPI module, remove any other MPI from the environment, and rebuild: `pip install --force-reinstall --no-cache-dir --no-binary=mpi4py mpi4py`. Load the same module in the job.
  - id: login-node
    signs:
      - '(import\w*|MPI_Init\w*)[^\n]{0,80}\blogin nodes?|login nodes?[^\n]{0,80}(import|MPI_Init)'
    summary: |
      Many clusters let MPI start only inside a job, and importing `mpi4py.MPI` starts it, even when another package does the import.
    fix: |
      Work in an interactive job, and start the program with `srun`. If you need no MPI for now, run `import mpi4py; mpi4py.rc.initialize = False` before the other imports.
  - id: has-it-mpi
    signs:
      - '\b(does|can) \w+ (support|use|(work|run|be run) with) (open ?)?mpi(run|exec)?\b[^.\n]{0,20}\?'
    unless:
      - '{fails}|{hangs}|\b(does|can) (i|we|slurm|srun) '
    summary: |
      Only a program written for MPI gains from `mpirun`. Any other just runs as several copies, which overwrite each other's output.
    fix: |
      Look for MPI in its manual, or run `ldd ./PROGRAM | grep -i mpi`. If it has none, use one node, with `--cpus-per-task` and its threads option. If it has, request `--ntasks` and start it with `srun` or `mpirun`.
terms:
  'PMI': 'The interface through which a launcher tells each MPI process its rank. PMI-2 and PMIx are versions of it.'
  'slots': 'The places for ranks that Open MPI thinks it has: one for each Slurm task.'
questions:
  - how to start an MPI job
  - running MPI
  - "mpirun says not enough slots"
  - "every process prints rank 0"
  - "mpi_init fails straight away"
  - "mpi4py size is always 1"
  - "which --mpi option for srun"
  - "mpi hello world wont start on 2 nodes"
  - "orted daemon faild to launch"
  - "I reserved 32 CPUs with cpus-per-task and run mpirun -np 32, but Open MPI refuses, claiming that there's room for only one process."
  - "My hello world prints process 0 of 1 sixteen times instead of counting from 0 to 15. It's compiled with mpicc and started with srun."
  - "The code starts with mpirun but aborts in MPI_Init with srun, saying that it wasn't built with Slurm's PMI support."
  - "I installed mpi4py from conda, and with the cluster's mpiexec each copy thinks that it's alone in COMM_WORLD."
  - "On one node my solver launches fine. With two, mpirun dies before the program begins, saying it lost contact with a daemon on the other."
  - "Intel MPI hangs at startup and then reports that its bootstrap proxy couldn't be set up on the second host."
  - "After switching from the openmpi/4 module to openmpi/5, srun --mpi=pmi2 no longer starts my application as one parallel job."
  - "Quantum ESPRESSO prints its header 48 times and each says running on 1 processors, even though I launch the MPI build with 48 tasks."
  - "ORCA fails as soon as it reaches its first parallel module, with a message from mpirun about slots. My input has nprocs 16."
  - "Which plugin should I choose, pmi2 or pmix, for a program built with MPICH? Without either it errors out during initialisation."
  - "I compiled with Intel MPI but the mpirun on my path turns out to be from Open MPI. Could that be why the ranks don't see each other?"
  - "My containerised MPI application aborts on initialisation with PMIx client errors when started with srun apptainer exec."
  - "mpirun tries to ssh to the other nodes in my hostfile and gets host key verification failed, so the ranks never start."
  - "OpenFOAM with -parallel stops at once, saying that it's an attempt to run parallel on 1 processor. I did decompose into 24."
  - "Is adding --oversubscribe the right way to get past the complaint about insufficient slots? The job does have enough cores."
  - "Since the Slurm upgrade all our MPI binaries fail in the first second with unreachable errors from the process management layer."
  - "I wrote srun mpirun ./model in the script and get a heap of launch errors and duplicate processes. Which launcher should I keep?"
  - "Rmpi can't spawn its workers, it says all the nodes allocated to the job are already filled."
  - "The vendor's binary ships its own mpiexec, which fails to start anything on the remote nodes of my allocation."
  - "mpiexec just sits there with no output before the first line of main. A plain srun hostname on the same nodes works."
  - "MPI.jl reports a world size of one on each task when I launch under Slurm, whereas mpiexecjl on my laptop gives four."
  - "In an interactive session mpirun -n 4 is rejected for lack of resources, though nproc shows 8 there."
  - "WRF writes only rsl.out.0000 and says Ntasks in X 1, ntasks in Y 1, although 64 copies were started by the launcher."
  - "Simply importing a Python package that pulls in mpi4py kills my srun job with an MPI_Init_thread error on a NULL communicator."
  - "srun says that it can't find the pmix plugin, but the application's instructions tell me to use it. What are my alternatives?"
  - "How do I tell which MPI implementation a binary expects, so that I can start it with the matching launcher?"
  - "My job fails with There are not enough slots available in the system to satisfy the 40 slots that were requested by the application."
  - "I get The application appears to have been direct launched using \"srun\", but OMPI was not built with SLURM's PMI support and therefore cannot execute."
  - "It aborts with Fatal error in PMPI_Init: Other MPI error, error stack: MPIR_Init_thread: PMI2_Job_GetId returned 14."
  - "What does OPAL ERROR: Unreachable in file pmix3x_client.c at line 111 mean? It appears right after srun."
  - "Intel MPI prints MPI startup(): PMI server not found. Please set I_MPI_PMI_LIBRARY variable if it is not a singleton case."
  - "Hello, I built our ocean model last year and it ran without trouble. After returning from leave I resubmitted the same script, and it now fails within two seconds with many lines about PMIX and an error occurring in MPI_Init before anything from the model is printed. I load the default MPI module without a version number, which I gather has changed. Do I have to recompile or launch it differently?"
  - "I am trying to run a Python script that divides work by MPI rank. I ask for 20 tasks and start it with srun. Instead of each task handling a twentieth of the files, all twenty handle all of them, and when I print the rank and size I get 0 and 1 from everyone. On my workstation with mpirun it behaves correctly. The environment was created with conda. What is the mismatch?"
  - "We are following the installation test of a chemistry package, which says to run mpirun -np 8 on the example. In my batch job I requested one task with eight CPUs. The launcher exits immediately with a long boxed message about slots, suggesting a hostfile or an option to use hardware threads. I do not know what a slot is. What should I change so that the test starts?"
  - "not enough slots"
  - "pmix error"
  - "mpirun won't start"
  - "srun or mpirun"
  - "RELION refine with 5 MPI procs won't begin: Open MPI says the system hasn't enough slots for the 5 that were requested. I asked Slurm for 1 task with 20 CPUs, isn't that plenty?"
  - "LAMMPS prints '1 by 1 by 1 MPI processor grid' 32 times over although I start it with srun -n 32. It's the conda build. Is this a bug?"
  - "simpleFoam -parallel stops with 'attempt to run parallel on 1 processor', once for every rank. decomposePar made 64 folders and the job has 64 tasks."
  - "pw.x dies before reading the input: OMPI was not built with SLURM's PMI support and therefore cannot execute. With mpirun on my workstation it's fine."
  - "mpi4py gives rank 0 and size 1 in each process of my emcee pool, so schwimmbad complains there's only one MPI process. I pip installed it before loading any module."
  - "VASP with Intel MPI hangs at launch on two nodes, then mpiexec says check_exit_codes: unable to run bstrap_proxy. A single node starts normally."
  - "wrf.exe aborts in MPI_Init with 'PMI2_Job_GetId returned 14' after I switched from mpirun to srun. No rsl files get written at all."
  - "An error occurred in MPI_Init_thread on a NULL communicator, local abort before MPI_INIT completed. That's all I get from gmx_mpi under srun. What am I doing wrong?"
  - "Which --mpi value goes with the Open MPI 5 module? My old CP2K script has pmi2 and it now starts 128 independent singletons."
  - "PMIX ERROR: UNREACHABLE in file ptl_base, printed by each task when I srun our containerised FEniCS. The image has its own MPI inside."
  - "Julia's MPI.jl hello world says 'I am 0 of 1' four times under srun. With its bundled mpiexecjl it counts properly but stays on one machine."
  - "HYDU_create_process: execvp error on file srun, or sometimes hydra_pmi_proxy not found, when MAKER tries to start over three nodes."
  - "My old PBS script for NWChem has mpirun -machinefile $PBS_NODEFILE -np 96. Here it stops, unable to open the hostfile. How should it be launched?"
  - "srun: error: Couldn't find the specified plugin name for mpi/pmix_v3. The line came from the Athena++ wiki. What do I put instead on this cluster?"
  - "Rmpi's mpi.spawn.Rslaves fails with 'All nodes which are allocated for this job are already filled'. I have 16 tasks and start R with mpirun -np 16."
  - "MrBayes MPI version says that the number of processors is 1, eight times. It was compiled with MPICH, and I think the mpirun in my PATH is from Anaconda."
  - "CESM case.submit gets to the run step and mpiexec quits at once: an ORTE daemon has unexpectedly failed after launch. Works if it fits on one node."
  - "Should I start GADGET with srun, mpirun or mpiexec here? One colleague's script has 'srun mpirun' and with it I get errors from the process manager."
  - "After the Slurm upgrade our SIESTA binary fails in MPI_Init with a pmix version mismatch. Nothing was changed on our side. Do we need to recompile?"
  - "orte_ess_init failed, 'A system-required executable either could not be found or was not executable', just from importing h5py built with MPI in an srun shell."
  - "mpirun -np 48 for Meep says there are too few slots in an interactive session, though nproc shows 48. Adding --oversubscribe starts it. Is that the right fix?"
  - "MITgcm stops with 'No. of processes not equal to nPx*nPy: 1 24', repeated 24 times. I do ask for 24. Seems as if the ranks don't know about one another."
  - "PRRTE has lost communication with a remote daemon, immediately on startup of our Nek5000 case. Not a single line from the solver itself."
  - "Open MPI says it does not support recursive calls of mpirun when my ASE script, itself started by mpirun, tries to call the DFT code."
  - "mpiexec: unrecognized argument --bind-to-core or -ppn depending on which module I load, and IQ-TREE MPI never starts. How do I find which launcher matches it?"
  - "Under SGE we used -pe orte 32 and mpirun knew the hosts by itself. Here HyPhy's mpirun sees one slot only. What tells it about the allocation?"
  - "bash: orted: command not found comes from the second machine when I launch SPECFEM across nodes with my own MPI install in home."
  - "Fluent can't spawn its compute processes on the other hosts and stays at 'Starting fixfiledes mpirun'. Single-host parallel starts fine."
  - "srun --mpi=list shows none, pmi2 and cray_shasta but no pmix. My PETSc was built on Open MPI 4. How can I get it to start as one parallel job?"
  - "PMI_KVS_Get returned -1 and 'write_line error; fd=-1' when I run ROMS with the launcher from one module and the libraries from another. Related?"
  - "Dedalus test under mpiexec -n 4 writes the same output four times and says it's on a mesh of one process. Environment is conda-forge with the system mpiexec."
  - "mpi/pmix_v4: pmixp_server.c error, send failed, and the step is aborted before ICON has printed anything. Happens at startup on more than 20 nodes."
  - "Hello, I compiled a hydrodynamics code last year and have come back to it. When I submit with 64 tasks, the log contains 64 copies of the banner, each saying running on 1 MPI process, and they overwrite each other's snapshots. I load the default MPI module, which may have changed since then. Why don't they join up into a single run?"
  - "Dear support, our phylogenetics pipeline calls mpirun -np 24 internally. On the lab server it works. In my job it exits within a second, telling me to either request fewer slots or make more slots available. The header asks for one node and 24 cpus per task, so I don't understand what a slot is or why I have too few of them."
  - "Hi, I'm trying to run a prebuilt ocean model on two nodes. With srun it aborts during initialisation with several screens mentioning PMI and PMIx, and suggests rebuilding Slurm or Open MPI. With mpirun it can't start its helper on the second node. The model itself never prints a line. Which way is supposed to work here?"
  - "Subject: results written many times\nMy epidemic model appends one row per scenario, but under srun with 20 tasks the CSV has every scenario 20 times, and it's no quicker."
  - "Since I activated a different environment, the MPI communicator size is 1 in all my processes."
  - "When my MPI job goes beyond one node, mpirun prompts for my password on each of them and then hangs."
  - "every rank is 0"
  - "do I need -np"
  - "mpi works on one node but on two it asks for my password"
  - "ldd shows my mpi program using libmpi from miniconda"
