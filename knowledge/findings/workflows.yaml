# Why a step of a Nextflow or Snakemake workflow failed, with the fix in that tool's own configuration.

findings:
  - code: workflow-memory
    examples:
      - fails: |
          ERROR ~ Error executing process > 'RNA:ALIGN:STAR_ALIGN (liver_2)'

          Caused by:
            Process `RNA:ALIGN:STAR_ALIGN (liver_2)` terminated with an error exit status (137)

          Command executed:

            STAR --runThreadN 8 --readFilesIn liver_2.fq.gz

          Command exit status:
            137

          Command error:
            .command.sh: line 2:  4242 Killed   STAR --runThreadN 8

          Work dir:
            /scratch/alice/work/3f/9a1c
        passes: |
          ERROR ~ Error executing process > 'SORT (1)'

          Caused by:
            Process `SORT (1)` terminated with an error exit status (1)

          Command error:
            samtools sort: failed to read header from "in.bam"

          Work dir:
            /scratch/alice/work/3f/9a1c
        says: ['withName: ''STAR_ALIGN''', 'liver_2', 'nextflow.config', '137']
      - fails: |
          rule call_variants:
              input: a.bam
              resources: mem_mb=4000, mem_mib=3815, runtime=60

          Error in rule call_variants:
              message: SLURM-job '5501' failed, SLURM status is: 'OUT_OF_MEMORY'. For further error details see the cluster/cloud log.
              jobid: 4
        passes: |
          rule call_variants:
              resources: mem_mb=4000, mem_mib=3815, runtime=60

          Error in rule call_variants:
              message: SLURM-job '5501' failed, SLURM status is: 'TIMEOUT'.
        says: ['--set-resources call_variants:mem_mb=8000']
      - fails: |
          Error executing process > 'MARK (1)'
          Caused by:
          Process `MARK (1)` terminated with an error exit status (137)
          #!/bin/bash
          #SBATCH --mem=2G
          nextflow run main.nf
        passes: |
          Error executing process > 'MARK (1)'
          Caused by:
          Process `MARK (1)` terminated with an error exit status (1)
        says: ['only an example']

  - code: workflow-refused
    examples:
      - fails: |
          rule trim:
          Error submitting jobscript (exit code 127):
        passes: |
          rule trim:
          Submitted job 3
        says: ['was not found', 'locally']
      - fails: |
          Error executing process > 'FASTQC (1)'
          Caused by:
            Failed to submit process to grid scheduler for execution
          Command executed:
            sbatch .command.run
          Command output:
            sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified
        passes: |
          ERROR ~ Error executing process > 'SORT (1)'

          Caused by:
            Process `SORT (1)` terminated with an error exit status (1)

          Command error:
            samtools sort: failed to read header from "in.bam"

          Work dir:
            /scratch/alice/work/3f/9a1c
        says: ['clusterOptions = ''--account']
      - fails: |
          Error executing process > 'INDEX'
          Caused by:
            Process requirement exceeds available memory -- req: 72 GB; avail: 16 GB
        passes: |
          ERROR ~ Error executing process > 'SORT (1)'

          Caused by:
            Process `SORT (1)` terminated with an error exit status (1)

          Command error:
            samtools sort: failed to read header from "in.bam"

          Work dir:
            /scratch/alice/work/3f/9a1c
        says: ['72 GB', 'process.executor = ''slurm''']
      - fails: |
          rule sort:
          WorkflowError:
          SLURM sbatch failed. The error message was sbatch: error: Memory specification can not be satisfied
        passes: |
          Error in rule sort:
          jobid: 3
        says: ['--set-resources sort:mem_mb=']

  - code: workflow-time
    examples:
      - fails: |
          rule call_variants:
              resources: mem_mb=4000, mem_mib=3815, runtime=60

          Error in rule call_variants:
              message: SLURM-job '5501' failed, SLURM status is: 'TIMEOUT'.
        passes: |
          ERROR ~ Error executing process > 'RNA:ALIGN:STAR_ALIGN (liver_2)'

          Caused by:
            Process `RNA:ALIGN:STAR_ALIGN (liver_2)` terminated with an error exit status (137)

          Command executed:

            STAR --runThreadN 8 --readFilesIn liver_2.fq.gz

          Command exit status:
            137

          Command error:
            .command.sh: line 2:  4242 Killed   STAR --runThreadN 8

          Work dir:
            /scratch/alice/work/3f/9a1c
        says: ['1 h', 'call_variants:runtime=120']
      - fails: '[73/e6e607] NOTE: Process `bwa (s1)` terminated with an error exit status (140) -- Execution is retried (3)'
        passes: Does snakemake retry on MissingOutputException?
        says: ['bwa', 'retried it']
      - fails: |
          Error executing process > 'MARK (1)'
          Caused by:
          Process `MARK (1)` terminated with an error exit status (140)
          withName: SORT { time = 8.h }
          withName: MARK { time = 30.min }
        passes: |
          Error executing process > 'MARK (1)'
          Caused by:
          Process `MARK (1)` terminated with an error exit status (1)
        says: ['30 min', 'time = ''1h''']

  - code: workflow-stopped
    examples:
      - fails: |
          MissingOutputException in rule count in file /home/alice/Snakefile, line 12:
          Job 3 completed successfully, but some output files are missing. Missing files after 5 seconds.
        passes: |
          rule call_variants:
              resources: mem_mb=4000, mem_mib=3815, runtime=60

          Error in rule call_variants:
              message: SLURM-job '5501' failed, SLURM status is: 'TIMEOUT'.
        says: ['`count`', '--latency-wait']
      - fails: 'MissingOutputException in line 44 of /home/alice/Snakefile:'
        passes: Does snakemake retry on MissingOutputException?
        says: ['latency-wait']
      - fails: |
          MissingOutputException in line 44 of /home/alice/Snakefile:
          Missing files after 300 seconds:
        passes: Does snakemake retry on MissingOutputException?
        says: ['unlikely to help']

  - code: workflow-settings
    examples:
      - fails: |
          ERROR ~ Error executing process > 'RNA:ALIGN:STAR_ALIGN (liver_2)'

          Caused by:
            Process `RNA:ALIGN:STAR_ALIGN (liver_2)` terminated with an error exit status (137)

          Command executed:

            STAR --runThreadN 8 --readFilesIn liver_2.fq.gz

          Command exit status:
            137

          Command error:
            .command.sh: line 2:  4242 Killed   STAR --runThreadN 8

          Work dir:
            /scratch/alice/work/3f/9a1c
        passes: |
          ERROR ~ Error executing process > 'SORT (1)'

          Caused by:
            Process `SORT (1)` terminated with an error exit status (1)

          Command error:
            samtools sort: failed to read header from "in.bam"

          Work dir:
            /scratch/alice/work/3f/9a1c
        says: ['-resume']

  - code: workflow-step-failed
    examples:
      - fails: |
          ERROR ~ Error executing process > 'SORT (1)'

          Caused by:
            Process `SORT (1)` terminated with an error exit status (1)

          Command error:
            samtools sort: failed to read header from "in.bam"

          Work dir:
            /scratch/alice/work/3f/9a1c
        passes: |
          ERROR ~ Error executing process > 'RNA:ALIGN:STAR_ALIGN (liver_2)'

          Caused by:
            Process `RNA:ALIGN:STAR_ALIGN (liver_2)` terminated with an error exit status (137)

          Command executed:

            STAR --runThreadN 8 --readFilesIn liver_2.fq.gz

          Command exit status:
            137

          Command error:
            .command.sh: line 2:  4242 Killed   STAR --runThreadN 8

          Work dir:
            /scratch/alice/work/3f/9a1c
        says: ['SORT', 'failed to read header', '.command.err']
      - fails: |
          Error in rule sort:
          jobid: 3
        passes: what does 'Error in rule' mean in snakemake?
        says: ['sort']
      - fails: |
          Error executing process > 'MARK (1)'
          Caused by:
          Process `MARK (1)` terminated with an error exit status (1)
        passes: The viewer could show 'Error executing process' blocks in colour
        says: ['MARK']

  - code: snakemake-8-options
    about: Snakemake 8 needs an executor plugin
    pattern:
      - 'snakemake: error: (?:unrecognized arguments|ambiguous option):[^\n]{0,100}--(?:cluster|slurm\b|drmaa)'
      - 'argument --executor/-e: invalid choice'
    topic: workflow-managers
    summary: >-
      From version 8, Snakemake submits jobs only through an executor plugin, and the old `--cluster` options are
      gone.
    fix: >-
      Install `snakemake-executor-plugin-slurm` beside Snakemake, and use `--executor slurm`. To keep your own
      submit command, install `snakemake-executor-plugin-cluster-generic` and use `--executor cluster-generic
      --cluster-generic-submit-cmd`. Settings from `--cluster-config` go into a profile.
    examples:
      - fails: 'snakemake: error: unrecognized arguments: --cluster-config cluster.json'
        passes: 'snakemake --executor slurm --jobs 10'
      - fails: 'snakemake: error: argument --executor/-e: invalid choice: ''slurm'' (choose from ''local'', ''dryrun'', ''touch'')'
        passes: 'snakemake --executor slurm --jobs 10'

  - code: snakemake-needs-cores
    about: Snakemake was not told how many cores to use
    pattern: 'you need to specify the maximum number of CPU cores'
    topic: workflow-managers
    summary: >-
      Snakemake must be told how many cores it may use.
    fix: >-
      Inside a job, add `--cores` with the number of CPUs that the job has. To submit each step as its own job, give
      your cluster's `--profile` and `--jobs N`.
    examples:
      - fails: 'Error: you need to specify the maximum number of CPU cores to be used at the same time.'
        passes: 'Provided cores: 4'

  - code: snakemake-no-singularity
    about: Snakemake cannot find Singularity
    pattern: 'singularity command has to be available in order to use'
    topic: workflow-managers
    summary: >-
      Snakemake cannot find the `singularity` or `apptainer` command on its `PATH`.
    fix: >-
      Load the Apptainer or Singularity module before you start Snakemake, also in its job script, and check with
      `which singularity`.
    examples:
      - fails: 'The singularity command has to be available in order to use singularity integration.'
        passes: 'Activating singularity image /w/a.simg'

  - code: snakemake-no-mamba
    about: Snakemake cannot find mamba
    pattern: 'The ''mamba'' command is not available in the shell'
    topic: workflow-managers
    explains: [workflow-stopped]
    summary: >-
      This version of Snakemake builds environments with `mamba`, which is not on its `PATH`.
    fix: >-
      Add `--conda-frontend conda`, or install `mamba` beside Snakemake.
    examples:
      - fails: |
          CreateCondaEnvironmentException:
          The 'mamba' command is not available in the shell /usr/bin/bash that will be used by Snakemake.
        passes: 'Activating conda environment: envs/a'

  - code: nextflow-no-locks
    about: Nextflow cannot open its cache
    pattern: 'Can''t open cache DB: \S*\.nextflow/cache'
    topic: workflow-managers
    summary: >-
      Nextflow cannot open its cache in the launch directory. That file system has no locks, or a killed run damaged
      the cache.
    fix: >-
      Launch from another file system, such as your home directory, and keep the work on scratch with `-w DIR`. If
      it worked here before, check your quota; running without `-resume` starts a new cache.
    examples:
      - fails: 'Can''t open cache DB: /w/.nextflow/cache/1c6a/db'
        passes: 'Launching `main.nf` [sad_curie] DSL2'

  - code: nextflow-version
    about: The pipeline needs another Nextflow
    pattern: 'Nextflow version (?P<version>[\w.-]+) does not match workflow required version'
    topic: workflow-managers
    summary: >-
      The pipeline needs another version of Nextflow than this one, {{ match.version }}.
    fix: >-
      Load a module of the version that the message asks for, or set `NXF_VER` to it, which Nextflow then downloads.
      Or choose a release of the pipeline that fits, with `-r`.
    examples:
      - fails: 'Nextflow version 22.10.1 does not match workflow required version: >=23.04.0'
        passes: 'N E X T F L O W  ~  version 24.04.2'
