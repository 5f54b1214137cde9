id: submit-from-scripts
title: Submitting jobs from a script or from Python
answer: |
  Call `sbatch --parsable`, which prints the job id alone, or as `id;cluster` at some sites. In a shell script:

  ```
  id=$(sbatch --parsable job.sh) || exit
  echo "submitted ${id%%;*}"
  ```

  In Python:

  ```python
  import subprocess

  command = ["sbatch", "--parsable", "--time=1:00:00", "job.sh", "input.dat"]
  printed = subprocess.check_output(command, text=True)
  job_id = printed.strip().split(";")[0]
  ```

  With no file name, `sbatch` reads the script from its standard input, so you can generate one. `sbatch --wrap="COMMAND"` submits a single command.

  - **To wait for the job,** add `--wait`: `sbatch` then returns when it ends, with its exit code. To run another job afterwards, use `--dependency=afterok:JOBID` instead.
  - **To check on it,** run `sacct -n -X -P -j JOBID -o State`, at most once a minute.
  - **For many similar jobs,** submit one job array, not a loop.
  - **From inside a job,** `sbatch` works at most sites. The new job inherits the first one's variables, so state its resources in full.

  For more than this, look at `submitit` for Python functions, or a workflow manager such as Snakemake or Nextflow.
sources:
  - https://slurm.schedmd.com/sbatch.html
  - https://docs.python.org/3/library/subprocess.html
related: [job-dependencies, job-arrays, job-arguments, workflow-managers]
causes:
  - id: from-another-machine
    signs:
      - '\b(ci|gitlab|jenkins|github actions|paramiko|fabric)\b|over ssh|via ssh|ssh \S+ .?sbatch|from my (own )?(laptop|computer|machine|desktop|workstation)'
    summary: >-
      Jobs are submitted on the cluster itself, so a program elsewhere has to run `sbatch` through ssh. Such a
      session is not a login shell, and may lack Slurm's commands and `module`.
    fix: >-
      Run it in a login shell: `ssh USER@HOST 'bash -lc "cd DIR; sbatch job.sh"'`. Or give the full path that
      `type sbatch` shows when you log in. Ask {{ site.support_email }} before you store a key for unattended use.
  - id: no-slurm-here
    signs:
      - '(not|n.t) (find|detect|locate|run|exec\w*)( program)?\W{1,3}(sbatch|srun|salloc)\b'
      - 'No such file or directory\W{1,4}(sbatch|srun|salloc)\b|\bLocalExecutor\b'
      - '\b(sbatch|srun|salloc)\W{1,3}(command |is )?not found'
    summary: |
      The tool submits through Slurm's commands, and they are not on its `PATH`. Some tools, such as submitit, then run on the local machine instead.
    check: |
      Run `type sbatch srun` where you start the tool.
    fix: |
      Start it on the cluster's login node, outside any container. From a notebook or RStudio, add the folder that `type sbatch` shows there to `PATH`. On a machine without Slurm, choose the tool's local mode or run its script directly.
terms:
  '--wait': '`--wait` makes `sbatch` return only when the job has ended, with the job''s exit code.'
questions:
  - "submit a slurm job from python"
  - "call sbatch from a script"
  - "how do I get the job id in my python code after submitting"
  - "sbatch with subprocess"
  - "make sbatch block until the job finishes"
  - "submit jobs programmatically"
  - "can a job submit another job?"
  - "python API for submitting jobs"
  - "sbatch without a script file"
  - "how to use sbatch --wrap"
  - "pipe a generated script into sbatch"
  - "submit from R with system()"
  - "wait for a job to end in my bash script"
  - "My optimiser in Python needs to launch a simulation as a batch job, wait for it, and read the result. What's the cleanest way?"
  - "Is it allowed to run sbatch from within a running job, so that it spawns follow-up work?"
  - "I generate job files from a template in Python and run os.system on them. How do I capture the id and detect a refusal?"
  - "Can I submit a one-line command without writing a file for it?"
  - "How should my driver program poll for whether its submitted jobs are done?"
  - "I'd like to launch cluster jobs from a Jupyter cell and get the job number back."
  - "how to send job to slurm from inside my python program"
  - "Can I use a here-document to feed the script to sbatch?"
  - "Is there a library for sending Python functions off as Slurm jobs?"
  - "My Makefile should submit a step to the queue and only go on once it has ended. Is there a blocking mode?"
  - "subprocess.run(\"sbatch job.sh\") gives FileNotFoundError. How do I call sbatch properly from Python?"
  - "Subject: automating submissions. Hello, I'm writing a small tool that prepares VASP input folders and should then put each in the queue and record the job numbers in a spreadsheet. It's in Python. What's the recommended way to talk to the scheduler from code?"
  - "Hi, our calibration routine is an R script which, at each iteration, has to submit a model run and pause until that run is complete. At present it sleeps and greps squeue every second. Is there a better pattern?"
  - "Dear support, I have an active learning loop in which the training job decides which calculations are needed next and ought to submit them itself. Does sbatch work from the compute nodes, and is there anything to watch out for?"
  - "Hello, I'd like my Julia program to construct the batch script as a string and submit it without leaving temporary files around. Can sbatch read from standard input?"
  - "We have a Perl pipeline that needs to fire off jobs and later find out whether each succeeded. Which commands give machine-readable output for submitting and checking?"
  - "launch sbatch from code"
  - "nested sbatch"
  - "automate job submission with a wrapper script"
  - "Can I submit to the cluster from my own workstation without logging in each time?"
  - "Our CI runner connects over ssh and calls sbatch, which fails there, though the same job goes in when I log in and submit it myself."
  - "Hi, I use a Python tool on my laptop that copies the inputs and launches the Slurm job remotely. Copying works, but no job ever appears in the queue. By hand it's fine."
