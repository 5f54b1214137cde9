# MPI programs that do not start, or that end without saying why.

findings:
  - code: mpi-all-rank-zero
    about: Every process is rank 0 of 1
    topic: mpi-launch
    summary: >-
      {{ match.copies }} processes each say that they are rank 0 of 1, so they ran as separate copies. The
      launcher does not match the MPI library that the program was built with.
    fix: >-
      Load the MPI module that you built with, and use its own `mpirun` (compare `which mpirun` with `ldd
      PROGRAM`; conda may bring another). With `srun`, choose the PMI plugin: `pmix` or `pmi2`.
    command: |-
      srun --mpi=list
      srun --mpi=pmix ./PROGRAM
    examples:
      - fails: |
          Hello from rank 0 of 1 on c014
          Hello from rank 0 of 1 on c014
          Hello from rank 0 of 1 on c014
        passes: |
          Hello from rank 0 of 16 on c014
          Hello from rank 1 of 16 on c014
        says: ['3 processes']

  - code: mpi-binding
    about: The ranks cannot be bound to the job's cores
    pattern:
      - 'would result in binding more processes than cpus'
      - 'binding more processes than cpus'
      - 'more cpus/process than are available'
      - 'hwloc_set_cpubind returned'
    topic: cpu-affinity
    summary: >-
      Open MPI cannot bind the ranks as asked: they need more cores than the job has on that node. Slurm may
      count hyper-threads as CPUs, where Open MPI counts cores.
    fix: >-
      Match `--ntasks-per-node` and `--cpus-per-task` to the ranks and their threads, and add
      `--hint=nomultithread`. Or let `srun` do the binding, or use `mpirun --bind-to none`.
    examples:
      - fails: |
          A request was made to bind to that would result in binding more
          processes than cpus on a resource:
             Bind to:     CORE
        passes: |
          [c014:2210] MCW rank 0 bound to socket 0[core 0]
        says: ['--bind-to none']

  - code: mpi-no-executable
    about: '`mpirun` cannot find the program'
    pattern:
      - '(?:mpirun|prterun|mpiexec) was unable to (?:find the specified executable|launch the specified application as it could not (?:access|find))'
      - 'execvp error on file (?P<program>\S+)'
    topic: mpi-launch
    details: [mpi-executable-detail]
    summary: The launcher cannot find or execute {{ match.program | the program }} on a node.
    fix: >-
      Give its full path, on a file system that every node sees (not `/tmp`), load its module in the job
      script, and check that it is executable.
    examples:
      - fails: |
          mpirun was unable to launch the specified application as it could not access
          or execute an executable:

          Executable: ./solver
          Node: c015
        passes: |
          MPI_ABORT was invoked on rank 5 in communicator MPI_COMM_WORLD
          with errorcode 1.
        says: ['solver']

  - code: mpi-no-gpu-library
    about: Cray MPICH's GPU library is not linked
    pattern: 'GPU_SUPPORT_ENABLED is requested, but GTL library is not linked'
    topic: mpi-launch
    summary: >-
      `MPICH_GPU_SUPPORT_ENABLED=1` asks for GPU-aware MPI, but the program was linked without Cray's GPU
      library (GTL).
    fix: >-
      Load the `craype-accel` module for your GPU and rebuild with the `cc`, `CC` or `ftn` wrappers. If the
      program passes no GPU buffers to MPI, set this instead.
    command: export MPICH_GPU_SUPPORT_ENABLED=0
    examples:
      - fails: |
          MPIDI_CRAY_init: GPU_SUPPORT_ENABLED is requested, but GTL library is not linked
        passes: |
          MPICH_GPU_SUPPORT_ENABLED = 1
        says: ['craype-accel']

  - code: mpi-no-plugin
    about: Slurm lacks the MPI plugin that was asked for
    pattern:
      - '[Ii]nvalid MPI type ''(?P<plugin>\w+)'''
      - 'find the specified plugin name for mpi/(?P<plugin_2>\w+)'
    topic: mpi-launch
    summary: Slurm here has no working MPI plugin called {{ match.plugin }}, so `srun` started nothing.
    fix: >-
      Give `--mpi` one of those that this lists, or launch with the `mpirun` of your MPI module. Only staff
      can add a plugin.
    command: srun --mpi=list
    examples:
      - fails: |
          srun: error: Invalid MPI type 'pmix', --mpi=list for acceptable types
        passes: |
          MPI plugin types are...
          pmix
        says: ['`pmix`']

  - code: mpi-no-pmi
    about: '`srun` and the MPI library have no PMI in common'
    pattern:
      - 'appears to have been direct launched using'
      - 'OMPI was not built with SLURM.{1,3}s PMI'
      - 'No PMIx server was reachable'
      - 'PMI server not found'
      - 'PMI2?_Init (?:failed|returned)'
      - 'PMIx_Init failed'
      - '(?:OPAL|PMIX) ERROR: (?:Not initialized|Unreachable) in file (?:pmix|ext)\w+client'
      - 'PMI2_Job_GetId returned'
      - 'I_MPI_PMI_LIBRARY.*(?:Cannot|could not|unable)'
      - 'PMI_KVS_\w+ returned'
      - 'Could not load PMI.{0,3} library'
    topic: mpi-launch
    explains: [mpi-all-rank-zero, mpi-pmix-store]
    summary: >-
      The MPI library could not talk to its launcher: `srun` is not offering the PMI or PMIx interface that
      this MPI was built for.
    fix: >-
      List Slurm's plugins and choose the one that fits: `--mpi=pmix` for Open MPI, `--mpi=pmi2` for MPICH,
      MVAPICH and Intel MPI (which also needs `I_MPI_PMI_LIBRARY` set to Slurm's `libpmi2.so`). Or start it
      with the `mpirun` of the module that you built with.
    command: |-
      srun --mpi=list
      srun --mpi=pmix ./PROGRAM
    examples:
      - fails: |
          The application appears to have been direct launched using "srun",
          but OMPI was not built with SLURM's PMI support and therefore cannot
          execute.
          *** An error occurred in MPI_Init
          *** on a NULL communicator
        passes: |
          *** An error occurred in MPI_Init
          *** on a NULL communicator
        says: ['--mpi=pmix']
      - fails: |
          MPI startup(): PMI server not found. Please set I_MPI_PMI_LIBRARY variable if it is not a singleton case.
        passes: |
          [0] MPI startup(): libfabric provider: mlx
        says: ['I_MPI_PMI_LIBRARY']

  - code: mpi-slots
    about: '`mpirun` wants more slots than the job has tasks'
    pattern:
      - 'not enough slots available in the system(?: to satisfy the (?P<wanted>\d+) slots)?'
      - 'nodes which are allocated for this job are already filled'
    topic: mpi-launch
    summary: >-
      `mpirun` was asked for {{ match.wanted | more }} processes, but the job has fewer slots. Slots are
      Slurm's tasks (`--ntasks`); `--cpus-per-task` does not add any.
    fix: >-
      Request a task for each rank, and leave out `-np` so that `mpirun` takes the number from Slurm.
      If the program spawns workers, ask for one more task, for their parent.
      `--oversubscribe` would start it, but with ranks sharing cores.
    command: '#SBATCH --ntasks={{ match.wanted | N }}'
    examples:
      - fails: |
          There are not enough slots available in the system to satisfy the 48
          slots that were requested by the application:
            ./solver
        passes: |
          mpirun -np 48 ./solver
        says: ['--ntasks=48']

  - code: mvapich-affinity
    about: MVAPICH's own binding conflicts with the job's
    pattern:
      - 'Error parsing CPU mapping string'
      - '(?i:oversubscri).*MV2_ENABLE_AFFINITY'
      - 'MV2_ENABLE_AFFINITY.*(?:MPI_THREAD|thread level)'
    topic: cpu-affinity
    summary: MVAPICH's own CPU affinity conflicts with the cores or threads of this job.
    fix: Turn it off, and let Slurm bind the ranks.
    command: export MV2_ENABLE_AFFINITY=0
    examples:
      - fails: |
          smpi_setaffinity(2674).......: Error parsing CPU mapping string
        passes: |
          MV2_ENABLE_AFFINITY=0
        says: ['MV2_ENABLE_AFFINITY=0']

  - code: mpi-daemon-failed
    about: '`mpirun` cannot start on the other nodes'
    pattern:
      - '(?:ORTE|PRTE) was unable to reliably start one or more daemons'
      - 'daemon has unexpectedly failed after launch'
      - 'unable to run bstrap_proxy'
      - 'error setting up the bo+tstrap proxies'
      - '\b(?:orted|prted|hydra_pmi_proxy): (?:command not found|No such file or directory)'
    topic: mpi-launch
    explains: [command-not-found, file-missing]
    tier: error
    summary: >-
      `mpirun` could not start its helper on the other nodes. It may be using SSH, which jobs often may not,
      or the MPI module may be missing there.
    fix: >-
      Launch with `srun`, or use the site's MPI module with no host file of your own (for Intel MPI,
      `I_MPI_HYDRA_BOOTSTRAP=slurm`). If the same node always fails, tell staff.
    command: |-
      srun --mpi=list
      srun --mpi=pmix ./PROGRAM
    examples:
      - fails: |
          ORTE was unable to reliably start one or more daemons.
        passes: |
          *** An error occurred in MPI_Init
          *** on a NULL communicator
        says: ['srun']
      - fails: |
          bash: orted: command not found
        passes: |
          *** An error occurred in MPI_Init
          *** on a NULL communicator
      - fails: |
          bash: line 1: /opt/mpich/bin/hydra_pmi_proxy: No such file or directory
        passes: |
          *** An error occurred in MPI_Init
          *** on a NULL communicator

  - code: mpi-truncated
    about: An MPI message is larger than its receive buffer
    pattern:
      - 'MPI_ERR_TRUNCATE'
      - 'Fatal error in P?MPI_\w+: Message truncated'
    topic: exit-codes
    tier: error
    common: true
    summary: >-
      A rank was sent a larger message than it had asked to receive. That is usually a bug in the program, or
      input that does not suit this number of ranks.
    fix: >-
      Check that the counts, types and tags agree between sender and receiver, and that any input split for a
      number of ranks matches `--ntasks`.
    examples:
      - fails: |
          [c3:1123] *** MPI_ERR_TRUNCATE: message truncated
        passes: |
          [message truncated]
        says: ['larger']

  - code: mpi-pmix-timeout
    about: The ranks timed out while finding each other
    pattern:
      - 'pmixp_coll\w*.*(?i:collective timeout)'
      - 'PMIX ERROR: (?:PMIX_ERR_)?TIMEOUT'
      - '_pmi_\w+:.*(?i:timed out|timeout)'
    topic: mpi-launch
    tier: symptom
    follows_errors: true
    summary: >-
      The ranks timed out while finding each other through PMI. One node was slow to start, could not be
      reached, or had already failed.
    fix: >-
      Look for an earlier error, and try once more, or with `mpirun` in place of `srun`. If it recurs, send
      staff the job id and nodes: their network or PMIx set-up may be at fault.
    examples:
      - fails: |
          mpi/pmix_v3: pmixp_coll_ring_reset_if_to: c014 [0]: pmixp_coll_ring.c:742: 0x14ce0c02: collective timeout seq=0
        passes: |
          The application appears to have been direct launched using "srun",
          but OMPI was not built with SLURM's PMI support and therefore cannot
          execute.
        says: ['staff']

  - code: mpi-daemon-lost
    about: '`mpirun` lost a node'
    pattern: '(?:ORTE|PRTE) has lost communication with (?:a remote|its) daemon'
    topic: node-failure
    tier: symptom
    details: [mpi-remote-detail]
    summary: >-
      `mpirun` lost contact with {{ match.remote | one of its nodes }} during the run. The node or its network
      failed, or it ran out of memory.
    fix: >-
      Check the job's state. For `OUT_OF_MEMORY` raise `--mem`; otherwise resubmit, and send staff the job id
      and the node's name.
    command: sacct -j JOBID -o JobID,State,MaxRSS,NodeList
    examples:
      - fails: |
          ORTE has lost communication with a remote daemon.

            HNP daemon   : [[5120,0],0] on node c014
            Remote daemon: [[5120,0],3] on node c017
        passes: |
          MPI_ABORT was invoked on rank 5 in communicator MPI_COMM_WORLD
          with errorcode 1.
        says: ['c017']

  - code: mpi-pmix-store
    about: PMIx cannot use its shared store
    pattern: 'PMIX ERROR: \S+ in file .*(?:gds_ds12|dstore|gds_shmem)'
    topic: mpi-launch
    tier: symptom
    follows_errors: true
    summary: >-
      PMIx could not use its shared-memory store, as happens in containers and between different PMIx
      versions.
    fix: Set this before launching. If the program ran correctly, the message did no harm.
    command: export PMIX_MCA_gds=hash
    examples:
      - fails: |
          [c014:2210] PMIX ERROR: ERROR in file gds_ds12_lock_pthread.c at line 168
        passes: |
          The application appears to have been direct launched using "srun",
          but OMPI was not built with SLURM's PMI support and therefore cannot
          execute.
        says: ['PMIX_MCA_gds=hash']

  - code: mpi-pmix-missing
    about: Open MPI cannot load its PMIx component
    pattern: 'opal_pmix_base_select failed'
    topic: mpi-launch
    explains: [mpi-aborted]
    summary: >-
      Open MPI could not load a PMIx component, without which it cannot start. Usually its `libpmix` is missing, or
      parts of two MPI installations are mixed.
    fix: >-
      Load only the centre's MPI module, and rebuild the program or mpi4py with it. If that module's own
      `mpirun -np 1 hostname` fails too, only staff can repair it: send them this output and the node's name.
    examples:
      - fails: |
          It looks like orte_init failed for some reason; your parallel process is
            opal_pmix_base_select failed
        passes: |
          It looks like orte_init failed for some reason; your parallel process is
        says: ['libpmix', 'staff']

  - code: mpi-too-few-processes
    about: A program sees fewer MPI processes than it needs
    pattern:
      - 'there was only one MPI process available'
      - '[Aa]t least (?:\d+|two|three) MPI (?:processes|ranks|tasks) (?:are|is) (?:required|needed)'
      - '(?:[Rr]equires|[Nn]eeds?) at least (?:\d+|two|three) MPI (?:processes|ranks|tasks)'
    topic: mpi-launch
    explains: [mpi-aborted, task-exited]
    common: true
    summary: >-
      The program sees too few MPI processes. If you started enough, each is running as a separate copy, usually
      because the launcher belongs to another MPI than the program was built with.
    fix: >-
      Request the processes with `--ntasks`, and start it with that MPI's own `mpirun`. Compare `which mpirun` with
      `ldd PROGRAM`, or for mpi4py with `MPI.Get_library_version()`; conda often brings another MPI.
    examples:
      - fails: 'ValueError: Tried to create an MPI pool, but there was only one MPI process available.'
        passes: 'Created an MPI pool with 8 processes'
        says: ['separate copy', 'which mpirun']
      - fails: 'ERROR: at least 2 MPI processes are required'
        passes: 'Running with 2 MPI processes'
      - fails: 'Error: this solver requires at least two MPI ranks'
        passes: 'Running with 2 MPI processes'

  - code: mpi-init-failed
    about: '`MPI_Init` failed, with no cause shown'
    pattern:
      - 'It looks like (?:MPI_INIT|orte_init) failed'
      - 'An error occurred in MPI_Init'
      - 'Fatal error in (?:P?MPI|internal)_Init'
    topic: mpi-launch
    explains: [mpi-aborted]
    vague: true
    common: true
    summary: >-
      The program failed in `MPI_Init`, before your own code ran. Most often the launcher or the loaded module
      is not the MPI that it was built with.
    fix: >-
      Load the module that you built with, and try its `mpirun`, or `srun` with `--mpi=pmix` or `--mpi=pmi2`.
      In a container, the image's MPI must match the one outside. On a login node, try it inside a job, as some
      clusters start MPI only there. If it still fails, paste the lines above this message.
    examples:
      - fails: |
          *** An error occurred in MPI_Init
          *** on a NULL communicator
        passes: |
          The application appears to have been direct launched using "srun",
          but OMPI was not built with SLURM's PMI support and therefore cannot
          execute.
          *** An error occurred in MPI_Init
          *** on a NULL communicator
        says: ['module']

  - code: mpi-aborted
    about: One rank ended, and MPI stopped the rest
    pattern:
      - 'MPI_ABORT was invoked on rank (?P<rank>\d+)'
      - 'application called MPI_Abort'
      - '(?:mpirun|mpiexec|prterun) detected that one or more processes exited with non-zero'
      - 'BAD TERMINATION OF ONE OF YOUR APPLICATION'
      - 'has exited due to process rank (?P<rank_2>\d+)'
    topic: exit-codes
    unless: [killed]
    vague: true
    common: true
    follows_errors: true
    summary: >-
      One rank[[ (rank {{ match.rank }})]] stopped with an error, and MPI then ended the others. This message
      is only the consequence.
    fix: Look for the program's own error just above it, or in its own log file, and paste that.
    examples:
      - fails: |
          MPI_ABORT was invoked on rank 5 in communicator MPI_COMM_WORLD
          with errorcode 1.
        passes: |
          forrtl: severe (174): SIGSEGV, segmentation fault occurred
          MPI_ABORT was invoked on rank 5 in communicator MPI_COMM_WORLD
          with errorcode 1.
        says: ['rank 5']

  - code: mpi-component-warning
    about: Open MPI skipped an optional component
    pattern:
      - 'mca_base_component_repository_open: unable to open.*\(ignored\)'
      - 'library attempted to open the following supporting CUDA libraries'
    topic: mpi-launch
    severity: ok
    unless: [mpi-init-failed, mpi-pmix-missing]
    summary: >-
      This warning is harmless: Open MPI skipped an optional component whose library is not on this node.
    fix: You can ignore it, or silence it with this.
    command: export OMPI_MCA_mca_base_component_show_load_errors=0
    examples:
      - fails: |
          [c014:2210] mca_base_component_repository_open: unable to open mca_mtl_psm2: libpsm2.so.2: cannot open shared object file: No such file or directory (ignored)
        passes: |
          MPI_ABORT was invoked on rank 5 in communicator MPI_COMM_WORLD
          with errorcode 1.
        says: ['harmless']

  - code: mpi-fork-warning
    about: Open MPI warns about `fork()`
    pattern: 'involving a call to the "fork\(\)" system call'
    topic: mpi-launch
    severity: ok
    summary: >-
      The warning about `fork()` is usually harmless: the program or a library started a child process.
    fix: If the results are right, you can ignore it, or silence it with this.
    command: export OMPI_MCA_mpi_warn_on_fork=0
    examples:
      - fails: |
          A process has executed an operation involving a call to the
          "fork()" system call to create a child process.
        passes: |
          MPI_ABORT was invoked on rank 5 in communicator MPI_COMM_WORLD
          with errorcode 1.
        says: ['harmless']

  - code: mpi-unused-setting
    about: MPI ignores a setting or an optimisation
    pattern:
      - 'I_MPI_PMI_LIBRARY will be ignored'
      - 'I_MPI_\w+ environment variable is not supported'
      - 'UCX WARN unused env'
      - 'Error in initializing MVAPICH2 ptmalloc'
    topic: mpi-launch
    severity: ok
    summary: >-
      This warning is harmless: MPI carries on without the setting or feature that it names.
    fix: You can ignore it. If it names a variable, `unset` that to silence it.
    examples:
      - fails: |
          MPI startup(): Warning: I_MPI_PMI_LIBRARY will be ignored since the hydra process manager was found
        passes: |
          [0] MPI startup(): libfabric provider: mlx
        says: ['harmless']

details:
  mpi-remote-detail: 'Remote daemon\s?: \S+ on node (?P<remote>[\w.-]+)'
  mpi-executable-detail: 'Executable: (?P<program>\S+)'
