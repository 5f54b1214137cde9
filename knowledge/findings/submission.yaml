# Why Slurm refused a job or a command.

findings:
  - code: slurm-unreachable
    examples:
      - fails: |
          slurm_load_jobs error: Socket timed out on send/recv operation
        passes: |
          sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified
        says: ['controller', 'not a fault in your job']
      - fails: 'sbatch: error: Batch job submission failed: I/O error writing script/environment to file'
        passes: 'sbatch: error: Batch job submission failed: Invalid qos specification'
        says: ['own disk is full']

  - code: submit-site-rule
    examples:
      - fails: |
          RuntimeError: sbatch: error: Name a GPU model in your request sbatch: error: Batch job submission failed: Unspecified error
        passes: |
          RuntimeError: no job was submitted
        says: ['Name a GPU model']
      - fails: |
          sbatch: error: ----------------------------------------
          sbatch: error: Jobs in partition gpu must request at least one GPU.
          sbatch: error: ----------------------------------------
          sbatch: error: Batch job submission failed: Unspecified error
        passes: |
          sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified
        says: ['at least one GPU', '--gres=gpu:1']
      - fails: 'My pipeline stops with "sbatch: error: Jobs must name a project with --account", what now?'
        passes: 'My pipeline stops with "Submitted batch job 12", what now?'
        says: ['must name a project']

  - code: submit-account
    examples:
      - fails: |
          sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified
        passes: |
          sbatch: Job 46 to start at 2025-03-04T12:10:15 using 1 processors on nodes cpu1 in partition cpu
        says: ['--account', 'sacctmgr']
      - fails: |
          sbatch: error: invalid partition specified: batch
          sbatch: error: Batch job submission failed: Invalid partition name specified
        passes: |
          sbatch: Job 46 to start at 2025-03-04T12:10:15 using 1 processors on nodes cpu1 in partition cpu
        says: ['batch', 'sinfo']

  - code: submit-bad-option
    examples:
      - fails: |
          sbatch: error: Invalid numeric value "" for --ntasks.
        passes: |
          sbatch: error: Batch job submission failed: Unspecified error
        says: ['is empty']
      - fails: |
          sbatch: error: Invalid numeric value "$N" for --cpus-per-task.
        passes: |
          sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified
        says: ['--cpus-per-task', 'variables']
      - fails: 'sbatch: unrecognized option ''--cpu-per-task=4'''
        passes: 'sbatch: error: Batch job submission failed: Invalid qos specification'
        says: ['--cpus-per-task=4']

  - code: submit-bad-reference
    examples:
      - fails: |
          sbatch: error: Batch job submission failed: Invalid job array specification
        passes: |
          sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified
        says: ['MaxArraySize']

  - code: submit-closed
    examples:
      - fails: |
          sbatch: error: Batch job submission failed: Required partition not available (inactive or drain)
        passes: |
          sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified
        says: ['maintenance']
      - fails: 'srun: error: Unable to allocate resources: Requested nodes are busy'
        passes: 'srun: error: Unable to create step for job 9: Requested nodes are busy'
        says: ['--immediate']

  - code: submit-conflict
    examples:
      - fails: |
          srun: fatal: SLURM_MEM_PER_CPU, SLURM_MEM_PER_GPU, and SLURM_MEM_PER_NODE are mutually exclusive.
        passes: |
          sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified
        says: ['unset']

  - code: submit-impossible
    examples:
      - fails: |
          $ sbatch --mem=900G job.sh
          sbatch: error: Memory specification can not be satisfied
          sbatch: error: Batch job submission failed: Requested node configuration is not available
        passes: |
          sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified
        says: ['more memory than any node', '--mem=900G']
      - fails: |
          srun: Requested partition configuration not available now
          srun: job 12 queued and waiting for resources
        passes: 'srun: job 12 queued and waiting for resources'
        says: ['limit on time']
      - fails: |
          sbatch: error: Batch job submission failed: Requested node configurations is not available.
        passes: |
          sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified
        says: ['node']

  - code: submit-limit
    examples:
      - fails: |
          My sweep goes over AssocMaxSubmitJobLimit.
        passes: |
          My sweep is pending with AssocMaxSubmitJobLimit.
        says: ['refused']
      - fails: |
          sbatch: error: QOSMaxSubmitJobPerUserLimit
          sbatch: error: Batch job submission failed: Job violates accounting/QOS policy (job submit limit, user's size and/or time limits)
        passes: |
          sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified
        says: ['submitted jobs', 'array task']

  - code: submit-time
    examples:
      - fails: |
          sbatch: error: Batch job submission failed: The requested time limit is invalid
        passes: |
          sbatch: error: Batch job submission failed: Unspecified error
        says: ['maximum']
      - fails: |
          I get "Batch job submission failed: Requested time limit is invalid (missing or exceeds some limit)", what now?
        passes: |
          sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified
        says: ['--time']
