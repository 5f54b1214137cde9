# What a job script leaves out or asks for. Most count only beside a sign of knowledge/tables/script-symptoms.yaml.

findings:
  - code: script-memory-short
    about: A script asks for no memory, or for less than is needed
    topic: out-of-memory
    tier: cause
    explains: [script-fine]
    summary: >-
      The script has no `--mem`, so the job gets the site's default, often only a few GB, however much the node has. It
      is killed when it passes that.
    fix: >-
      Ask for what it needs, for example like this. After a run, `seff JOBID` shows the peak.
    command: '#SBATCH --mem={{ value.memory }}'
    variants:
      stated:
        summary: >-
          You expect {{ value.needed }}, but the script asks for {{ value.asked }} of memory in all, and the
          job is killed when it passes that.
        fix: >-
          Use this as the only memory line.
      shared:
        summary: >-
          `--mem` is for the whole node, not for each task: {{ value.tasks }} tasks share {{ value.asked }} of memory,
          which is {{ value.each }} each.
        fix: >-
          Ask for it by the CPU, for example like this, in place of `--mem`.
        command: '#SBATCH --mem-per-cpu={{ value.memory }}'
      tiny:
        summary: >-
          The script asks for only {{ value.asked }} of memory, and the job is killed when it passes that.
        fix: >-
          Check the unit (`M` is megabytes, `G` gigabytes), and ask for more, for example with this as the only memory
          line.
    examples:
      - fails: |
          My job is killed for running out of memory.
          #!/bin/bash
          #SBATCH --mem=16M
          ./solver
        passes: |
          My job is killed for running out of memory.
          #!/bin/bash
          #SBATCH --mem=16G
          ./solver
        says: ['only 16 MiB']
      - fails: |
          My job is killed for running out of memory.
          #!/bin/bash
          #SBATCH -N 1 -n 8 --mem=2G
          srun ./solver
        passes: |
          I want to avoid running out of memory.
          #!/bin/bash
          #SBATCH -N 1 -n 8 --mem=2G
          srun ./solver
        says: ['--mem-per-cpu=2G']
      - fails: |
          My job is killed for running out of memory.
          #!/bin/bash
          #SBATCH --time=1:00:00
          python fit.py
        passes: |
          My job says CUDA is out of memory.
          #!/bin/bash
          #SBATCH --time=1:00:00
          python fit.py
        says: ['no `--mem`']
      - fails: |
          It needs about 50 GB, and I get an oom kill.
          #!/bin/bash
          #SBATCH --mem=8G
          ./solver
        passes: |
          The node has 500 GB, and I get an oom kill.
          #!/bin/bash
          #SBATCH --mem=8G
          ./solver
        says: ['--mem=60G']

  - code: script-time-short
    about: A script sets no time limit, or too short a one
    topic: time-limit
    tier: ending
    explains: [script-fine]
    summary: >-
      The script has no `--time`, so the job gets the partition's default time limit, and is killed when that is up.
    fix: >-
      Ask for the time that it needs, for example like this, within the partition's maximum (`sinfo -o '%P %l'`).
    command: '#SBATCH --time={{ value.time }}'
    variants:
      stated:
        summary: >-
          You expect {{ value.needed }}, but the script's time limit is {{ value.limit }}, and the job is
          killed when that is up.
      reached:
        summary: >-
          The job ends after {{ value.limit }} because that is the script's own time limit, set by `--time`.
    examples:
      - fails: |
          I asked for 2 days, but my job is cancelled early.
          #!/bin/bash
          #SBATCH --time=2:00:00
          ./solver
        passes: |
          I asked for 2 days, but my job is cancelled early.
          #!/bin/bash
          #SBATCH --time=2-00:00:00
          ./solver
        says: ['--time=2-00:00:00']
      - fails: |
          My job is cancelled at the time limit.
          #!/bin/bash
          #SBATCH --mem=4G
          ./solver
        passes: |
          My job is cancelled by a segfault.
          #!/bin/bash
          #SBATCH --mem=4G
          ./solver
        says: ['no `--time`']
      - fails: |
          My job is killed, and it takes about 10 hours.
          #!/bin/bash
          #SBATCH --time=1:00:00
          ./solver
        passes: |
          My job is killed, and it takes about 10 minutes.
          #!/bin/bash
          #SBATCH --time=1:00:00
          ./solver
        says: ['--time=12:00:00']
      - fails: |
          My job dies after 1 hour.
          #!/bin/bash
          #SBATCH --time=1:00:00
          ./solver
        passes: |
          My job dies after 10 minutes.
          #!/bin/bash
          #SBATCH --time=1:00:00
          ./solver
        says: ['--time=2:00:00']

  - code: script-buffered
    about: Python's output is held back in a buffer
    topic: output-buffering
    tier: symptom
    explains: [script-fine]
    summary: >-
      Python holds its output in a buffer when it goes to a file, and the script does not turn that off. The job may
      well be running normally.
    fix: >-
      Add `-u` for the next run.
    command: '{{ value.line }}'
    examples:
      - fails: |
          I see no output until the job ends.
          #!/bin/bash
          #SBATCH --time=1:00:00
          python fit.py
        passes: |
          I see no output until the job ends.
          #!/bin/bash
          #SBATCH --time=1:00:00
          python -u fit.py
        says: ['python -u fit.py']

  - code: script-status-hidden
    about: A later command hides the program's failure
    topic: exit-codes
    tier: symptom
    explains: [script-fine]
    summary: >-
      A job's state is that of the script's last command. The script carries on when this one fails, so the job counts
      as `COMPLETED`.
    fix: >-
      Put this below the `#SBATCH` lines, so that the script stops at the first failure.
    command: 'set -eo pipefail'
    examples:
      - fails: |
          My job is COMPLETED although it crashed.
          #!/bin/bash
          #SBATCH --time=1:00:00
          ./solver
          echo finished
        passes: |
          My job is COMPLETED although it crashed.
          #!/bin/bash
          #SBATCH --time=1:00:00
          set -e
          ./solver
          echo finished
        says: ['set -e']

  - code: script-mail-type
    about: A script gives a mail address but no events
    topic: job-email
    severity: note
    tier: minor
    explains: [script-fine]
    summary: >-
      Slurm sends no mail unless `--mail-type` names the events. An address alone does nothing.
    fix: >-
      Add this directive.
    command: '#SBATCH --mail-type=END,FAIL'
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --mail-user=kim@example.org
          ./solver
        passes: |
          #!/bin/bash
          #SBATCH --mail-user=kim@example.org --mail-type=END
          ./solver
        says: ['END,FAIL']

  - code: script-signal-missed
    about: A warning signal does not reach the script's trap
    topic: checkpoint-restart
    tier: error
    explains: [script-fine]
    summary: >-
      Without `B:`, Slurm sends the signal to the job's steps and not to the script, so its `trap` never runs.
    fix: >-
      Add `B:`. Also start the program with `&` and `wait` for it, as bash runs a trap only between commands.
    command: '#SBATCH {{ value.line }}'
    variants:
      no-step:
        summary: >-
          Slurm sends the `--signal` only to steps started with `srun`, and this script has none, so the program is
          never warned.
        fix: >-
          Start it with `srun`.
        command: '{{ value.line }}'
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --signal=USR1@120
          python fit.py
        passes: |
          #!/bin/bash
          #SBATCH --signal=USR1@120
          srun python fit.py
        says: ['srun python fit.py']
      - fails: |
          #!/bin/bash
          #SBATCH --signal=USR1@120
          trap 'touch stop' USR1
          ./solver &
          wait
        passes: |
          #!/bin/bash
          #SBATCH --signal=B:USR1@120
          trap 'touch stop' USR1
          ./solver &
          wait
        says: ['B:USR1@120']

  - code: script-environment-dropped
    about: srun inherits --export and drops the script's environment
    topic: works-only-interactively
    tier: root
    explains: [script-fine]
    summary: >-
      `srun` inherits this `--export`, so the program starts without the modules and `PATH` that the script has set up.
    fix: >-
      Put this before the first `srun`.
    command: 'export SLURM_EXPORT_ENV=ALL'
    examples:
      - fails: |
          Why is my library not found?
          #!/bin/bash
          #SBATCH --export=NONE
          module load fftw
          srun ./solver
        passes: |
          Why is my library not found?
          #!/bin/bash
          #SBATCH --export=ALL,N=3
          module load fftw
          srun ./solver
        says: ['SLURM_EXPORT_ENV']

  - code: script-array-throttled
    about: An array is limited to one task at a time
    topic: job-arrays
    tier: slowdown
    explains: [script-fine]
    summary: >-
      The `%1` in `--array` lets only one task run at a time.
    fix: >-
      Raise that number, or leave it out.
    command: '#SBATCH {{ value.line }}'
    examples:
      - fails: |
          Why do my tasks run one at a time?
          #!/bin/bash
          #SBATCH --array=1-9%1
          ./sim $SLURM_ARRAY_TASK_ID
        passes: |
          Why do my tasks run one at a time?
          #!/bin/bash
          #SBATCH --array=1-9%10
          ./sim $SLURM_ARRAY_TASK_ID
        says: ['--array=1-9$']

  - code: script-named-node
    about: A waiting job is tied to named nodes
    topic: choose-nodes
    severity: note
    tier: symptom
    explains: [script-fine]
    summary: >-
      `--nodelist` makes the job wait for those very nodes, even while others are free.
    fix: >-
      Remove it, or ask for the kind of node with `--constraint`.
    examples:
      - fails: |
          Why is my job still pending?
          #!/bin/bash
          #SBATCH --nodelist=n12
          ./solver
        passes: |
          Why is my job still pending?
          #!/bin/bash
          #SBATCH --exclude=n12
          ./solver
        says: ['very nodes']

  - code: script-array-short
    about: An array has fewer tasks than there are inputs
    topic: job-arrays
    tier: error
    explains: [script-fine]
    summary: >-
      You have {{ value.items }} inputs, but the array has only {{ value.tasks }} tasks.
    fix: >-
      Give it a task for each input. To limit how many run at once, put `%` and that number after the range.
    command: '#SBATCH --array={{ value.range }}'
    examples:
      - fails: |
          I have 90 samples, and only 10 were done.
          #!/bin/bash
          #SBATCH --array=1-10
          ./sim $SLURM_ARRAY_TASK_ID
        passes: |
          I have 90 samples, and only 10 were done.
          #!/bin/bash
          #SBATCH --array=1-90%10
          ./sim $SLURM_ARRAY_TASK_ID
        says: ['--array=1-90']

  - code: script-no-environment
    about: A script that lacks its packages activates no environment
    topic: python-environments
    tier: root
    explains: [script-fine, python-package-missing]
    summary: >-
      The script activates no environment and loads no module, so it runs whichever Python was on `PATH` when you
      submitted it.
    fix: >-
      Activate yours above that line, as here for a venv. For conda, source its `conda.sh` and then use `conda
      activate`.
    command: 'source ENV_DIR/bin/activate'
    examples:
      - fails: |
          Why can my job not import numpy?
          #!/bin/bash
          #SBATCH --time=1:00:00
          python fit.py
        passes: |
          Why can my job not import numpy?
          #!/bin/bash
          #SBATCH --time=1:00:00
          env/bin/python fit.py
        says: ['activates no environment']
