# Slips in a job script's shell. Most are matched by knowledge/tables/script-pitfalls.yaml.

findings:
  - code: script-late-set-up
    about: An environment is set up after the program has run
    topic: write-job-script
    tier: root
    explains: [script-fine, command-not-found, python-package-missing, r-package-missing]
    summary: >-
      {{ value.set_up }} comes after {{ value.program }}. A script runs from top to bottom, so the program runs without
      it.
    fix: >-
      Move it up, before the commands that need it.
    command: '{{ value.moved }}'
    examples:
      - fails: |
          Why can my job not find its input?
          #!/bin/bash
          #SBATCH --time=1:00:00
          ./solver in.dat
          cd run1 || exit
        passes: |
          Why can my job not find its input?
          #!/bin/bash
          #SBATCH --time=1:00:00
          cd run1 || exit
          ./solver in.dat
          cd ..
        says: ['comes after']
      - fails: |
          Why can my job not import numpy?
          #!/bin/bash
          #SBATCH --time=1:00:00
          python a.py
          source env/bin/activate
          python b.py
        passes: |
          Is my job all right?
          #!/bin/bash
          #SBATCH --time=1:00:00
          python a.py
          source env/bin/activate
          python b.py
        says: ['after `python a.py`']
      - fails: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          python fit.py
          source venv/bin/activate
        passes: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          source venv/bin/activate
          python fit.py
          deactivate
        says: ['activate\npython fit.py']
      - fails: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          Rscript fit.R
          module load R
          echo finished
        passes: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          ./solver
          module load R
          Rscript plot.R
        says: ['module load R']

  - code: script-not-sourced
    about: An activate script is run instead of sourced
    topic: python-environments
    tier: root
    explains: [script-fine, command-not-found, python-package-missing]
    summary: >-
      {{ value.file }} is run as a program, so it cannot change the job's own shell, and the environment is never
      activated.
    fix: >-
      Read it with `source`.
    command: '{{ value.line }}'
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          bash env/bin/activate
          python fit.py
        passes: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          . env/bin/activate
          python fit.py
        says: ['source env/bin/activate']

  - code: script-needs-bash
    about: A script for sh uses what only bash has
    topic: shell-errors
    severity: note
    tier: root
    explains: [script-fine]
    summary: >-
      The first line asks for `sh`, but this line needs bash. It fails where `sh` is another shell, as on Debian and
      Ubuntu.
    fix: >-
      Make this the first line.
    command: '#!/bin/bash'
    examples:
      - fails: |
          #!/bin/sh
          #SBATCH --time=1:00:00
          source env/bin/activate
          python fit.py
        passes: |
          #!/bin/sh
          #SBATCH --time=1:00:00
          . env/bin/activate
          python fit.py
        says: ['#!/bin/bash']

  - code: script-path-replaced
    about: A script replaces PATH instead of adding to it
    topic: modules
    tier: root
    explains: [script-fine, command-not-found]
    summary: >-
      This line replaces the whole of `PATH` with {{ value.folder }}, so the commands after it, even `ls` and `srun`,
      are not found.
    fix: >-
      Keep the old value behind yours, with `$HOME` for any `~`. If it is not meant as a folder of programs, choose
      another name.
    command: '{{ value.line }}'
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          export PATH=/opt/tool/bin
          tool
        passes: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          export PATH=/opt/tool/bin:$PATH
          tool
        says: ['bin:\$PATH']

  - code: script-quotes
    about: Single quotes keep a variable from being filled in
    topic: shell-errors
    tier: error
    explains: [script-fine]
    summary: >-
      The shell does not expand variables inside single quotes, so the program gets {{ value.text }} literally.
    fix: >-
      Use double quotes.
    command: '{{ value.line }}'
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --array=1-9
          ./sim 'in_$SLURM_ARRAY_TASK_ID.dat'
        passes: |
          #!/bin/bash
          #SBATCH --ntasks=4
          srun bash -c './sim $SLURM_PROCID'
        says: ['sim "in_']

  - code: script-expanded-once
    about: Every task gets the first task's number
    topic: shell-errors
    tier: error
    explains: [script-fine, script-copies]
    summary: >-
      The script's own shell fills in the task's number once, before `srun` starts the tasks, so every task gets 0 and
      does the same work.
    fix: >-
      Let each task's shell fill it in.
    command: '{{ value.line }}'
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --ntasks=4
          srun ./sim $SLURM_PROCID
        passes: |
          #!/bin/bash
          #SBATCH --ntasks=4
          srun bash -c './sim $SLURM_PROCID'
        says: ['bash -c']

  - code: script-unknown-variable
    about: A script uses a variable that Slurm does not set
    topic: write-job-script
    tier: error
    explains: [script-fine, script-array-index]
    summary: >-
      Slurm sets no variable {{ value.name }}, so it is empty. The name is {{ value.meant }}.
    fix: >-
      Write it like this.
    command: '{{ value.line }}'
    variants:
      joined:
        summary: >-
          The shell reads all of {{ value.name }} as one variable's name, and that is empty. Braces mark where
          {{ value.meant }} ends.
      foreign:
        summary: >-
          {{ value.name }} belongs to another scheduler. Under Slurm it is empty, unless the site imitates it. Slurm's
          own is {{ value.meant }}.
      own:
        summary: >-
          The script sets {{ value.meant }} but uses {{ value.name }}, which it never sets, so that is empty.
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          IN_FILE=a.dat
          ./sim "$INFILE"
        passes: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          IN_FILE=a.dat
          ./sim "$IN_FILE"
        says: ['sim "\$IN_FILE"']
      - fails: |
          #!/bin/bash
          #SBATCH --array=1-9
          ./sim "$SLURM_ARRAY_TASKID"
        passes: |
          #!/bin/bash
          #SBATCH --array=1-9
          ./sim "$SLURM_ARRAY_TASK_ID"
        says: ['\{SLURM_ARRAY_TASK_ID\}']
      - fails: |
          #!/bin/bash
          #SBATCH --array=1-9
          ./sim "$SLURM_ARRAY_TASK_ID_in.dat"
        passes: |
          #!/bin/bash
          #SBATCH --array=1-9
          ./sim "${SLURM_ARRAY_TASK_ID}_in.dat"
        says: ['ID\}_in.dat']
      - fails: |
          #!/bin/bash
          #SBATCH --array=1-9
          ./sim "$SGE_TASK_ID"
        passes: |
          #!/bin/bash
          #SBATCH --array=1-9
          SGE_TASK_ID=$SLURM_ARRAY_TASK_ID
          ./sim "$SGE_TASK_ID"
        says: ['another scheduler']

  - code: script-array-job-id
    about: An array's job id is used as its index
    topic: job-arrays
    tier: error
    explains: [script-fine, script-array-index]
    summary: >-
      `$SLURM_ARRAY_JOB_ID` is the id of the whole array, the same in every task. The task's index is
      `$SLURM_ARRAY_TASK_ID`.
    fix: >-
      Use that instead.
    command: '{{ value.line }}'
    examples:
      - fails: |
          Why do all my tasks read the same file?
          #!/bin/bash
          #SBATCH --array=1-9
          ./sim "in_$SLURM_ARRAY_JOB_ID.dat"
        passes: |
          Why do all my tasks read the same file?
          #!/bin/bash
          #SBATCH --array=1-9
          ./sim "$SLURM_ARRAY_JOB_ID/$SLURM_ARRAY_TASK_ID"
        says: ['in_\$\{SLURM_ARRAY_TASK_ID']

  - code: script-own-folder
    about: A script looks for its own folder, but runs as Slurm's copy
    topic: works-only-interactively
    tier: error
    explains: [script-fine]
    summary: >-
      Slurm runs a copy of the script from its spool directory, so `$0` and `BASH_SOURCE` point there, and not to your
      folder.
    fix: >-
      Submit from the script's folder, and use that.
    command: '{{ value.line }}'
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          cd "$(dirname "$0")" || exit
          ./solver
        passes: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          cd "$SLURM_SUBMIT_DIR" || exit
          ./solver
        says: ['SLURM_SUBMIT_DIR']

  - code: script-opens-shell
    about: A batch script opens an interactive shell
    topic: write-job-script
    tier: error
    explains: [script-fine]
    summary: >-
      This line is for interactive work, and a batch job has no terminal. The commands below it do not run in the shell
      that it opens, and the job may sit waiting.
    fix: >-
      Remove that line. The script already runs on the compute node.
    variants:
      container:
        topic: containers
        summary: >-
          `shell` is for interactive work. In a batch job it ends at once, and the commands below it run outside the
          container.
        fix: >-
          Use `exec`, with your command on the same line.
        command: '{{ value.line }}'
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          srun --pty bash
          python fit.py
        passes: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          srun bash step.sh
          python fit.py
        says: ['Remove that line']
      - fails: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          apptainer shell tools.sif
          python fit.py
        passes: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          apptainer exec tools.sif python fit.py
        says: ['apptainer exec tools.sif']

  - code: script-submits-program
    about: A script gives sbatch a program instead of a script
    topic: write-job-script
    tier: error
    explains: [script-fine]
    summary: >-
      `sbatch` takes a job script, so it cannot submit {{ value.program }}. Inside a job the program needs no
      submitting.
    fix: >-
      Run it directly.
    command: '{{ value.line }}'
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          sbatch python fit.py
        passes: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          sbatch next.sh
        says: ['python fit.py']

  - code: script-matlab-file
    about: MATLAB is given a file's name instead of a statement
    topic: matlab
    tier: error
    explains: [script-fine]
    summary: >-
      MATLAB takes a statement here, not a file, so with `.m` it cannot find {{ value.name }}.
    fix: >-
      Leave `.m` out.
    command: '{{ value.line }}'
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          matlab -batch "fit.m"
        passes: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          matlab -batch "fit"
        says: ['-batch "fit"']

  - code: script-waits-in-loop
    about: A loop waits for each background run before the next
    topic: many-small-tasks
    tier: slowdown
    explains: [script-fine]
    summary: >-
      `wait` stands inside the loop, so each run must end before the next starts.
    fix: >-
      Move `wait` below `done`.
    examples:
      - fails: |
          Why do my runs go one at a time?
          #!/bin/bash
          #SBATCH -c 2
          for i in 1 2; do
          ./sim $i &
          wait
          done
        passes: |
          Why do my runs go one at a time?
          #!/bin/bash
          #SBATCH -c 2
          for i in 1 2; do
          ./sim $i &
          done
          wait
        says: ['below `done`']

  - code: script-loop-overwrites
    about: Each round of a loop overwrites the same file
    topic: shell-errors
    tier: error
    explains: [script-fine]
    summary: >-
      `>` empties {{ value.file }} in every round of the loop, so only the last result is left.
    fix: >-
      Append with `>>`, as here, or put the loop's variable in the name.
    command: '{{ value.line }}'
    examples:
      - fails: |
          Why do I only get the last result?
          #!/bin/bash
          #SBATCH --time=1:00:00
          for SEED in 1 2; do
          ./sim "$SEED" > all.txt
          done
        passes: |
          Why do I only get the last result?
          #!/bin/bash
          #SBATCH --time=1:00:00
          for SEED in 1 2; do
          ./sim "$SEED" >> all.txt
          done
        says: ['>> all.txt']

  - code: script-blocked
    about: A command that never ends stands before the work
    topic: job-hangs
    tier: cause
    explains: [script-fine]
    summary: >-
      This command runs until it is stopped, so the script never reaches the lines below it.
    fix: >-
      Start it in the background.
    command: '{{ value.line }}'
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          nvidia-smi -l 30
          python fit.py
        passes: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          nvidia-smi -l 30 > gpu.log 2>&1 &
          python fit.py
        says: ['30 & disown']

  - code: script-runs-ahead
    about: A step starts while the one before still runs
    topic: shell-errors
    tier: root
    explains: [script-fine]
    summary: >-
      The `&` puts this command in the background, so the next line starts at once, before its results exist.
    fix: >-
      If the next line needs them, remove the `&`.
    command: '{{ value.line }}'
    examples:
      - fails: |
          Why does my second step start too early?
          #!/bin/bash
          #SBATCH --time=1:00:00
          ./prepare &
          ./solver
        passes: |
          Why does my second step start too early?
          #!/bin/bash
          #SBATCH --time=1:00:00
          ./prepare &
          wait
          ./solver
        says: ['remove the `&`']

  - code: script-container-no-bind
    about: A container is given a path that is not bound into it
    topic: containers
    tier: root
    explains: [script-fine]
    summary: >-
      The script does not bind {{ value.folder }} into the container. Unless the site does so for everyone, the program
      inside cannot see it.
    fix: >-
      Bind it.
    command: '{{ value.line }}'
    examples:
      - fails: |
          Why does my container not see the input?
          #!/bin/bash
          #SBATCH --time=1:00:00
          apptainer exec a.sif sim /scratch/kim/in
        passes: |
          Why does my container not see the input?
          #!/bin/bash
          #SBATCH --time=1:00:00
          apptainer exec -B /scratch a.sif sim /scratch/kim/in
        says: ['exec --bind /scratch a.sif']

  - code: script-no-login-shell
    about: A script's shell does not define module
    topic: modules
    tier: root
    explains: [script-fine, module-command-missing, command-not-found]
    summary: >-
      `module` is a shell function, which the site's login files define. The script's shell does not read them.
    fix: >-
      Make this the first line.
    command: '#!/bin/bash -l'
    examples:
      - fails: |
          Why is module not found in my job?
          #!/bin/bash
          #SBATCH --time=1:00:00
          module load gcc
          ./solver
        passes: |
          Why is module not found in my job?
          #!/bin/bash
          #SBATCH --time=1:00:00
          source /etc/profile
          module load gcc
          ./solver
        says: ['bash -l']

  - code: script-bare-name
    about: A program in the job's folder is started without ./
    topic: run-own-program
    tier: root
    explains: [script-fine, command-not-found]
    summary: >-
      The shell looks for {{ value.program }} only on `PATH`, and not in the current directory.
    fix: >-
      Put `./` before it.
    command: '{{ value.line }}'
    examples:
      - fails: |
          Why is solve.sh not found in my job?
          #!/bin/bash
          #SBATCH --time=1:00:00
          solve.sh in.dat
        passes: |
          Why is solve.sh not found in my job?
          #!/bin/bash
          #SBATCH --time=1:00:00
          ./solve.sh in.dat
        says: ['\./solve.sh in.dat']

  - code: script-literal-tilde
    about: A ~ in a script's path is not expanded
    topic: shell-errors
    tier: root
    explains: [script-fine, path-missing, path-not-expanded]
    summary: >-
      The shell does not expand `~` inside quotes or after an option's `=`, so this path names a folder called `~`, and
      not your home directory.
    fix: >-
      Write `$HOME`, in double quotes.
    command: '{{ value.line }}'
    variants:
      program:
        severity: note
        summary: >-
          The shell does not expand `~` inside quotes or after an option's `=`, so this path works only if the program
          expands it itself.
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          cd "~/run 1" || exit
          ./solver
        passes: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          cd ~/"run 1" || exit
          ./solver
        says: ['cd "\$HOME/run 1"']
      - fails: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          ./solver --mesh=~/wing.msh
        passes: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          ./solver --mesh ~/wing.msh
        says: ['only if the program']
