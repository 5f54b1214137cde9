id: workflow-managers
title: Running Nextflow or Snakemake
answer: |
  Both run everything on the current machine unless told to use Slurm. Each step then becomes its own job, with resources from the **workflow's configuration**, not from your `#SBATCH` lines.

  Nextflow, in `nextflow.config` or a file given with `-c`:

  ```groovy
  process {
    executor = 'slurm'
    queue = 'PARTITION'
    clusterOptions = '--account=ACCOUNT'
    withName: 'STEP' {
      cpus = 8
      memory = '32 GB'
      time = '4h'
    }
  }
  executor.queueSize = 50
  ```

  Snakemake 8 or later, with `snakemake-executor-plugin-slurm` installed (it replaces `--cluster`):

  ```
  snakemake --executor slurm --jobs 50 \
    --default-resources slurm_account=ACCOUNT slurm_partition=PARTITION \
    --set-threads RULE=8 \
    --set-resources RULE:mem_mb=32000 RULE:runtime=240
  ```

  `runtime` is in minutes. A profile can hold these options.

  - The main process must outlive every step. Run it in `tmux` or a small, long job, as your centre allows.
  - Keep the work directory on shared storage.
  - Exit 137 usually means memory, and Nextflow's 140 time. Raise that step's request, then continue with `-resume` (Nextflow) or `--rerun-incomplete` (Snakemake).
  - If Snakemake misses outputs that exist, add `--latency-wait 60`.
  - Group very short steps, and lower the job count if you hit submission limits.

  Still failing? Paste the configuration and that step's log (`.command.log` in Nextflow).
sources:
  - https://docs.seqera.io/nextflow/config
  - https://snakemake.github.io/snakemake-plugin-catalog/plugins/executor/slurm.html
related: [many-small-tasks, out-of-memory, job-limits]
patterns:
  - 'Process requirement exceeds available (CPUs|memory)'
causes:
  - id: runs-locally
    signs:
      - 'exceeds available (CPUs|memory)'
      - 'executor > +local'
      - '(no|not|n.t)[^.\n]{0,30}(submit\w*|jobs in squeue)[^.\n]{0,40}(locally|login node|one node)'
      - '(everything|all (the )?(steps|rules|tasks))[^.\n]{0,30}(locally|login node|one node)'
    summary: >-
      The workflow runs its steps on the machine where it started, as it has not been told to use Slurm.
    fix: >-
      For Nextflow, put `process.executor = 'slurm'` and `process.queue = 'PARTITION'` in `nextflow.config`. For
      Snakemake 8 or later, install `snakemake-executor-plugin-slurm` and add `--executor slurm --jobs 50`.
  - id: step-resources
    common: true
    signs:
      - 'exit (status|code)[ :(]*(137|140)'
      - 'out.of.memory'
      - 'oom.kill'
      - 'time limit'
      - '(ignor\w+|not us\w+)[^.\n]{0,30}(memory|--mem|cpus|resources)'
    unless:
      - 'java[^.\n]{0,20}(memory|heap)|java\.lang\.OutOfMemory'
    summary: >-
      Each step is its own job, with resources from the workflow's configuration. Your `#SBATCH` lines size only
      the main process.
    fix: >-
      Raise that step's request. In a Nextflow file given with `-c`: `process { withName: 'STEP' { memory = '64
      GB'; time = '12h' } }`, then `-resume`. In Snakemake: `--set-resources RULE:mem_mb=64000 RULE:runtime=720`.
      nf-core's `--max_memory` is only a ceiling, and raises nothing.
  - id: locked
    signs:
      - 'cannot be locked'
      - 'LockException'
      - 'Unable to acquire lock'
      - '\block(ed)?\b'
    summary: >-
      Another run is using this directory, or one that was killed left its lock.
    check: >-
      Make sure that none is still running: check `squeue --me`, and `tmux` sessions on each login node.
    fix: >-
      Then run `snakemake --unlock`, and restart with `--rerun-incomplete`. Nextflow's lock goes when the old
      process ends; if there is none, launch from a file system that supports locks, with `-w` naming the work
      directory.
  - id: no-submission-from-nodes
    signs:
      - '(submi\w+|sbatch)[^.\n]{0,50}(from|on|inside) (a |the )?(compute node|job)'
      - 'sbatch: (command )?not found'
      - 'Cannot run program .sbatch'
      - '(fail\w*|unable|cannot) to submit[^\n]{0,200}(works?[^.\n]{0,30}login node|login node[^.\n]{0,20}works)'
    summary: >-
      The main process has to submit jobs, which some sites do not allow from compute nodes, and which it cannot do
      from a container.
    fix: >-
      Run the main process on a login node in `tmux`, if your centre permits. Or keep the whole workflow inside
      one large job, with Nextflow's `local` executor or `snakemake --cores "$SLURM_CPUS_PER_TASK"`.
  - id: late-files
    signs:
      - 'MissingOutputException'
      - 'latency.wait'
      - 'Missing files after'
      - 'missing (output )?files?[^.\n]{0,40}(exist|are there)'
    unless:
      - 'latency.wait[ =:]+([6-9]\d|\d{3})|Missing files after ([6-9]\d|\d{3,}) seconds'
    summary: >-
      Snakemake does not see a step's output: shared storage shows it late, or the step wrote another name.
    fix: >-
      If the file is there now, add `--latency-wait 60`. If it is not, read that step's log and compare its paths
      with the rule's `output`.
  - id: cluster-option-gone
    signs:
      - 'unrecognized arguments: --cluster'
      - 'ambiguous option: --cluster'
      - 'invalid choice: .slurm'
      - '--cluster-config'
    summary: >-
      Snakemake 8 replaced `--cluster` and `--cluster-config` with plugins and profiles.
    fix: >-
      Install `snakemake-executor-plugin-slurm` in the same environment, and run `snakemake --executor slurm --jobs
      50 --default-resources slurm_account=ACCOUNT slurm_partition=PARTITION`. With any scheduler, you can keep your
      submit command: install `snakemake-executor-plugin-cluster-generic`, and use `--executor cluster-generic
      --cluster-generic-submit-cmd 'COMMAND'`.
  - id: too-many-jobs
    signs:
      - 'MaxSubmit'
      - 'submit limit'
      - '(thousands of|too many) (tiny |small |short )?jobs'
    summary: >-
      The workflow submits more jobs at once than your limit allows.
    fix: >-
      Set `executor.queueSize = 50` in Nextflow, or `--jobs 50` in Snakemake, below that limit. Then resume.
  - id: submission-rate
    signs:
      - 'rate.limit\w*[^.\n]{0,30}submi|submi\w+ rate|how (fast|quickly|often)[^.\n]{0,30}submit'
    summary: >-
      The rate of submission has its own limit, apart from the number of jobs.
    fix: >-
      In Snakemake, use `--max-jobs-per-timespan 30/1m` (`--max-jobs-per-second` in older releases). In Nextflow,
      set `executor.submitRateLimit = '30/1min'`.
  - id: threads-capped
    signs:
      - '\bthreads\b[^.\n]{0,40}\b(capped|ignored|disregarded|scaled down|(is|are) (still|only|always) \d)'
      - '\b(caps?|ignor\w+|(not|n.t) (use|respect|honou?r))\b[^.\n]{0,20}\bthreads\b'
      - '\bonly (ever )?(gets?|uses?) (\d+|one) threads?'
    unless:
      - 'nextflow|nf-core'
    summary: >-
      Snakemake lowers a rule's `threads` to `--cores`, which can default to the cores of the machine or job where
      the main process runs.
    fix: >-
      When it submits the steps as jobs, pass a large `--cores`, at least your largest rule's `threads`. `--jobs`
      still limits how many run at once.
  - id: starts-again
    signs:
      - 'resum(e|ing)[^.\n]{0,80}(from (the )?(very )?(scratch|beginning|start)|everything|not work|n.t work)'
    summary: >-
      Nextflow resumes only from the same launch directory, with its `work` folder intact and its inputs
      unchanged.
    fix: >-
      Write `-resume` with one dash. It takes the latest run; for an earlier one, add its session id from `nextflow
      log`. Check that `work` has not been purged. On shared storage, where time stamps can differ between nodes,
      set `process.cache = 'lenient'`. Comparing two runs' logs with `-dump-hashes` shows what changed.
  - id: waited-already
    signs:
      - 'latency.wait[ =:]+([6-9]\d|\d{3})(?s:.*)(missing|still)|Missing files after ([6-9]\d|\d{3,}) seconds'
    summary: >-
      Snakemake already waits long enough for shared storage.
    fix: >-
      While it waits, run `ls -l` on the exact path that it names, on the machine where it runs. If the file shows
      there, try Snakemake's latest release, and tell staff.
  - id: java-heap
    signs:
      - 'java[^.\n]{0,20}(memory|heap)|java\.lang\.OutOfMemory'
    summary: >-
      Java has a heap limit of its own, so more memory for the step helps only if its command passes that on.
    fix: >-
      Look for `-Xmx` in the step's command (`.command.sh` in Nextflow). If it is missing or fixed, set it to about
      80% of the step's memory. If it follows that memory, raise the step's own: `memory` under `withName` in
      Nextflow, where `--max_memory` raises nothing, or `mem_mb` in Snakemake.
ask:
  - "What are the command and configuration, and what does the failed step's own log say (`.command.log` in Nextflow)?"
terms:
  "STEP": "The name of the Nextflow process, as the error gives it."
  "RULE": "The name of the rule in the Snakefile."
questions:
  - "how to run nextflow on slurm"
  - "snakemake cluster profile"
  - "give one snakemake rule more memory"
  - "nextflow runs everything locally"
  - "limit jobs nextflow submits"
  - "snakmake slurm account setting"
  - "I asked for 200 GB in my sbatch script, but the Nextflow alignment step is still submitted with 6 GB and gets killed."
  - "My Snakemake workflow runs all its rules on the login node. How do I make it send each one to the queue?"
  - "Where should the main Nextflow process live during a week-long pipeline: on the login node or in a job of its own?"
  - "After upgrading to Snakemake 8 my old command with the sbatch string and cluster.json no longer works."
  - "How do I override the CPUs and time of a single process in nf-core/rnaseq without editing the pipeline?"
  - "The jobs that Nextflow submits are rejected as they have no account or partition. Where do I put those?"
  - "Snakemake fires off 3,000 jobs at once and I run into the submission cap. Can it be throttled?"
  - "A rule finishes successfully on the node, but Snakemake claims that the output is missing and marks it as failed."
  - "My pipeline died when my SSH session closed. Can I resume it without redoing the completed tasks?"
  - "I set threads: 16 in my Snakefile, but the submitted jobs get just one CPU."
  - "How can I send only one step of my Nextflow pipeline to the GPU partition?"
  - "What unit is runtime in for Snakemake's Slurm executor? My rules keep timing out."
  - "hello, i want to run nf-core sarek in the hpc, i have never used nextflow with a scheduler. what i must write in config?"
  - "Do the #SBATCH lines in my wrapper script apply to the tasks that the workflow engine launches?"
  - "squeue shows only my one driver job, and the pipeline's processes are all crammed inside it rather than being spread over nodes."
  - "Should Nextflow's work directory be on scratch or on the node's local disk when tasks go through Slurm?"
  - "My Snakefile has thousands of five-second rules and each is becoming a separate cluster job."
  - "The controlling job hit its time limit while the child jobs were still queued, and the whole Nextflow run was aborted."
  - "My withName selector seems to be ignored, as the process still requests the pipeline's default memory."
  - "An nf-core step asks for more memory than any of our nodes has, so it can't be submitted. How do I bring it down?"
  - "How many cores and how much RAM does the Snakemake master itself need when it only submits jobs?"
  - "Where do I find the Slurm log of a failed task in a Nextflow run?"
  - "Is it allowed to use workflow tools like Snakemake here, and is there a recommended way to set them up?"
  - "I'd like different partitions for short and long rules in my workflow. How is that configured?"
  - "We're moving our Nextflow pipeline from a workstation to the cluster. What needs to change?"
  - "What's the difference between --cores and --jobs when Snakemake is submitting to a scheduler?"
  - "How do I pass extra sbatch options, like a QOS, to every task in my Nextflow run?"
  - "Nextflow says Process `STAR_ALIGN (sample1)` terminated with an error exit status (137). Where do I raise its memory?"
  - "I get Process requirement exceeds available CPUs -- req: 12; avail: 2 as soon as the pipeline starts."
  - "Snakemake stops with MissingOutputException: Missing files after 5 seconds. This might be due to filesystem latency."
  - "It fails with snakemake: error: argument --executor/-e: invalid choice: 'slurm'."
  - "The run aborts with Failed to submit process to grid scheduler for execution."
  - "One nf-core task ends with exit status (140) after exactly four hours. How do I give that step longer?"
  - "Hello, I'm trying to run an nf-core pipeline on 96 samples. I wrapped the nextflow command in a batch script with 4 CPUs and it has been going for five days, one task at a time. A colleague says that it should be submitting jobs by itself. What configuration does it need for that, and what resources should the wrapper have?"
  - "I've inherited a Snakemake workflow that was written for an SGE cluster and an old Snakemake version. I need it to run here under Slurm with our project's account, with most rules small but the assembly rule getting 32 threads and 250 GB. I'm confused by profiles, plugins and resources. What's the current way of doing this?"
  - "Our Nextflow pipeline mostly works, but the variant calling process fails for the largest samples, and the scheduler says that those jobs ran out of memory. I doubled --mem in the script that I submit and it made no difference at all. How do I change what that particular step asks for and then carry on from where it stopped?"
  - "Upgraded to Snakemake 8 and my --cluster \"sbatch ...\" command is now an unrecognised argument. How do I submit rules to the queue now?"
  - "Sarek says process requirement exceeds available CPUs, req 12, avail 2. The nodes have 128. It seems to be running everything where I started it."
  - "MissingOutputException after my bwa rule, though the BAM is there when I look a few seconds later. Only occurs with the Slurm executor."
  - "How do I give just the assembly process in my Nextflow pipeline the high memory partition, and leave the rest on the default queue?"
  - "Nextflow fails to submit process to grid scheduler as no account is given. How do I pass my project code to every task?"
  - "The ampliseq pipeline's DADA2 step ends with exit 140 after exactly four hours. How do I allow it longer in a custom config and carry on without redoing it all?"
  - "My withName block for GATK4_HAPLOTYPECALLER is ignored, and the tasks still ask for 36 GB. Is the selector wrong or do I need -c?"
  - "In a Snakemake rule, is runtime in minutes or hours? My cryo-ET alignment jobs get cut off although I put runtime=12."
  - "The log shows executor > local (48) even though I'm on the cluster, and squeue has only my one job. How do I get Nextflow to farm out the tasks?"
  - "Can I have a rule retried with more memory each attempt? A few samples in my metagenome binning Snakemake workflow need far more than the others."
  - "How do I request a GPU for only the basecalling process in my main.nf? The rest are CPU steps and shouldn't sit on the GPU queue."
  - "The head job of my nf-core/mag run hit its own limit while tasks were still queued. Can I resume, and how long should I ask for?"
  - "snakemake --executor slurm says invalid choice. I'm on 8.20 from bioconda. Is there something else to install?"
  - "Tasks fail as .command.run can't be found on the nodes. I set Nextflow's work directory to /tmp on the login node to save space."
  - "Is there an institutional nf-core config for this machine? If not, what's the minimum I need in nextflow.config for Slurm?"
  - "Snakemake warns no SLURM account given, trying to guess, and no wall time information given. Where do I set those for all rules at once?"
  - "I want no more than 40 jobs from my Nextflow imaging pipeline in the queue at a time. Which setting is that?"
  - "The pipeline's process_high label wants 200 GB, which our queue doesn't have, so submission fails. How do I cap resources in the config without editing the pipeline?"
  - "Should I wrap snakemake in a single large sbatch with 64 cores, or let it submit each rule separately? It's a HEP ntuple workflow with mixed step sizes."
  - "After my controller was killed, Snakemake complains of incomplete files on restart. How do I carry on with the MD analysis workflow on the cluster?"
  - "How can I override memory for one rule from the command line? It's someone else's Snakefile for ATAC-seq and I'd rather not edit it."
  - "Nextflow reports a process terminated for an unknown reason, likely by the external system. It's the Flye step. Where's its log and how do I up its time?"
  - "Converting our config from executor 'sge' with penv and h_vmem to this cluster. What do the queue and clusterOptions lines become?"
  - "My cluster.yaml with per-rule partitions no longer works as --cluster-config was removed. How do I express this in the new Snakemake?"
  - "epi2me wf-human-variation runs all of its steps inside my one allocation and takes for ever. Can the workflow spread across nodes by itself?"
  - "Do the #SBATCH lines at the top of my launcher apply to the jobs Snakemake spawns? They all end up on the short partition."
  - "I passed --max_memory 500.GB to the nf-core pipeline, but the failing process still gets 72 GB and is killed. How do I actually raise it?"
  - "Is it acceptable to leave Snakemake in tmux on the login node, if all it does is submit and poll? The workflow runs about a week."
  - "For my own DSL2 pipeline, how do I set cpus, memory and time per process so that they turn into the right sbatch options?"
  - "Error in rule call_variants, with a SLURM status of OUT_OF_MEMORY in the Snakemake log. Which resource key do I bump, mem_mb or mem?"
  - "I need to add a QOS flag to everything that Nextflow submits for our proteomics pipeline. Where do extra scheduler options go?"
  - "Each task in my Nextflow run lasts ten seconds but waits minutes to be scheduled, 20,000 of them. How should the workflow be configured for that?"
  - "Dear support, I'm running a community Nextflow pipeline on 120 samples. One step keeps being killed for memory, and the report says it had 6 GB, although my submission script asks for 128. I've tried doubling that with no effect. I gather each step is its own job. How do I change what this one requests and restart from where it failed?"
  - "Hello, our lab's Snakemake workflow was written for a workstation and has about thirty rules, ranging from seconds to a day. I'd like each to be submitted to the scheduler with suitable resources, under our project account. Could you show me the command or profile to use with the current version?"
  - "Hi, I started a Nextflow run from the login node and was told that it was running the aligners right there rather than on compute nodes. I had assumed it would detect the scheduler. What do I have to put in the configuration so that tasks are submitted, and where should the manager itself run?"
  - "nextflow"
  - "snakemake slurm profile"
  - "nf-core config"
  - "snakemake resources"
  - "Subject: snakemake stuck after timeout\nMy controlling job hit its limit over the weekend. Now every start ends in LockException, Directory cannot be locked. Is the file system at fault?"
  - "Nextflow won't resume: Unable to acquire lock on session. I think my ssh dropped during the last run."
  - "I gave the sbatch script 200G but the nf-core step still dies with exit status 137 and shows 36 GB. Why is my memory ignored?"
  - "We updated Snakemake and it now says unrecognized arguments: --cluster-config. How do I submit to Slurm now?"
  - "My nextflow head job can't submit its tasks from the compute node, sbatch is refused there. Where should it run?"
  - "With -resume the whole pipeline starts from the beginning each time on scratch."
  - "what is a workflow manager"
  - nextflow runs every process on the login node
  - snakemake submits nothing to the queue
