# Faults in batch scripts and command lines.

findings:
  - code: script-memory-unit
    examples:
      - fails: |
          $ srun --mem 32 --pty bash
        passes: |
          $ srun --mem 32000 --pty bash
        says: ['32 MB', '--mem=32G']

  - code: script-time-misread
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --time=48:00
        passes: |
          #!/bin/bash
          #SBATCH --time=10:00
        says: ['48 minutes, not 48 hours', '--time=2-00:00:00']
      - fails: |
          I wanted two hours for my job
          #!/bin/bash
          #SBATCH -t 2
          ./sim
        passes: |
          I wanted two minutes for my job
          #!/bin/bash
          #SBATCH -t 2
          ./sim
        says: ['2 minutes', '2:00:00']

  - code: script-too-large
    examples:
      - fails: |
          $ sbatch -p cpu --mem=256G job.sh
          $ sinfo -o "%P %c %m"
          PARTITION CPUS MEMORY
          cpu* 64 250000
          big 64 1000000
        passes: |
          $ sbatch -p big --mem=256G job.sh
          PARTITION CPUS MEMORY
          cpu* 64 250000
          big 64 1000000
        says: ['256 GiB', '--mem=250000M']

  - code: options-after-script
    examples:
      - fails: |
          $ sbatch job.sh --mem=64G --time=4:00:00
        passes: |
          $ sbatch --mem=64G job.sh --input data.csv
        says: ['sbatch --mem=64G --time=4:00:00 job.sh']

  - code: script-late-directives
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --job-name=train
          module load cuda
          #SBATCH --gres=gpu:1
          #SBATCH --mem=32G
          python train.py
        passes: |
          #!/bin/bash
          #SBATCH --job-name=train   # shown by squeue
          ##SBATCH --qos=high
          #SBATCH -c 8
          #SBATCH --mem=32G --time=1-12:00:00
          #SBATCH --gres=gpu:a40:1

          module load cuda
          export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK
          python train.py \
              --device cuda
        says: ['module load cuda', '#SBATCH --gres=gpu:1\n#SBATCH --mem=32G']

  - code: script-not-directives
    examples:
      - fails: |
          #!/bin/bash
          # SBATCH --mem=32G
          #sbatch -c 4
          python train.py
        passes: |
          #!/bin/bash
          #SBATCH --job-name=train   # shown by squeue
          ##SBATCH --qos=high
          #SBATCH -c 8
          #SBATCH --mem=32G --time=1-12:00:00
          #SBATCH --gres=gpu:a40:1

          module load cuda
          export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK
          python train.py \
              --device cuda
        says: ['#SBATCH --mem=32G\n#SBATCH -c 4']

  - code: script-no-gpu
    examples:
      - fails: |
          Why does my program see no GPU?
          #!/bin/bash
          #SBATCH --time=1:00:00
          python fit.py
        passes: |
          I do not need a GPU for this.
          #!/bin/bash
          #SBATCH --time=1:00:00
          python fit.py
        says: ['--gres=gpu:1']
      - fails: |
          #!/bin/bash
          #SBATCH --partition=gpu
          python train.py --device cuda
        passes: |
          #!/bin/bash
          #SBATCH --job-name=train
          module load cuda
          #SBATCH --gres=gpu:1
          #SBATCH --mem=32G
          python train.py
        says: ['--gres=gpu:1', 'does not allocate']
      - fails: |
          #!/bin/bash
          #SBATCH -c 4
          python train_gpu.py
        passes: |
          #!/bin/bash
          #SBATCH -c 4
          python prepare.py --no-gpu --out results_gpu/
        says: ['train_gpu.py']

  - code: script-line-ends
    examples:
      - fails: |
          sbatch: error: Batch script contains DOS line breaks (\r\n)
          sbatch: error: instead of expected UNIX line breaks (\n).
        passes: |
          #!/bin/bash
          #SBATCH --job-name=train   # shown by squeue
          ##SBATCH --qos=high
          #SBATCH -c 8
          #SBATCH --mem=32G --time=1-12:00:00
          #SBATCH --gres=gpu:a40:1

          module load cuda
          export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK
          python train.py \
              --device cuda
        says: ['dos2unix']
      - fails: |
          #!/bin/bash^M$
          #SBATCH --mem=4G^M$
        passes: |
          #!/bin/bash
          #SBATCH --job-name=train   # shown by squeue
          ##SBATCH --qos=high
          #SBATCH -c 8
          #SBATCH --mem=32G --time=1-12:00:00
          #SBATCH --gres=gpu:a40:1

          module load cuda
          export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK
          python train.py \
              --device cuda
        says: ['CRLF']

  - code: script-shebang
    examples:
      - fails: |
          sbatch says that this is not a batch script.
          #SBATCH --time=1:00:00
          ./solver
        passes: |
          Are these the right options?
          #SBATCH --time=1:00:00
          ./solver
        says: ['does not start with']
      - fails: |
          sbatch says that this is not a batch script.
          #!/bin/bash
          #SBATCH --time=1:00:00
          ./solver
        passes: |
          This is my batch script.
          #!/bin/bash
          #SBATCH --time=1:00:00
          ./solver
        says: ['stand before it']
      - fails: |
          #/bin/bash
          #SBATCH --mem=4G
          ./solve
        passes: |
          #!/bin/bash
          #SBATCH --job-name=train   # shown by squeue
          ##SBATCH --qos=high
          #SBATCH -c 8
          #SBATCH --mem=32G --time=1-12:00:00
          #SBATCH --gres=gpu:a40:1

          module load cuda
          export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK
          python train.py \
              --device cuda
        says: ['#!/bin/bash']
      - fails: |
          $ cat job.sh
          #SBATCH --time=4:00:00
          ./solver
        passes: |
          $ cat job.sh
          #!/bin/bash
          #SBATCH --time=4:00:00
          ./solver
        says: ['does not start with']

  - code: script-typography
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH –mem=32G
          #SBATCH --job-name=“train”
          #SBATCH –N 1
        passes: |
          #!/bin/bash
          #SBATCH --job-name=train   # shown by squeue
          ##SBATCH --qos=high
          #SBATCH -c 8
          #SBATCH --mem=32G --time=1-12:00:00
          #SBATCH --gres=gpu:a40:1

          module load cuda
          export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK
          python train.py \
              --device cuda
        says: ['#SBATCH --mem=32G', '"train"', '#SBATCH -N 1']

  - code: script-variables
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --output=run_${SLURM_JOB_ID}.out
          #SBATCH --cpus-per-task=$CORES
        passes: |
          #!/bin/bash
          #SBATCH --job-name=train   # shown by squeue
          ##SBATCH --qos=high
          #SBATCH -c 8
          #SBATCH --mem=32G --time=1-12:00:00
          #SBATCH --gres=gpu:a40:1

          module load cuda
          export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK
          python train.py \
              --device cuda
        says: ['run_%j.out', 'sbatch --cpus-per-task="\$CORES" job.sh']

  - code: script-bad-option
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --mem = 1.5G
          #SBATCH -time=2h
          #SBATCH --cpu-per-task=4
          #SBATCH --gres=gpu=2
        passes: |
          #!/bin/bash
          #SBATCH --job-name=train   # shown by squeue
          ##SBATCH --qos=high
          #SBATCH -c 8
          #SBATCH --mem=32G --time=1-12:00:00
          #SBATCH --gres=gpu:a40:1

          module load cuda
          export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK
          python train.py \
              --device cuda
        says: ['--mem=1536M', '--time=2:00:00', '--cpus-per-task=4', '--gres=gpu:2']
      - fails: |
          #!/bin/bash
          #SBATCH --array=1..20
          #SBATCH --turbo=on
        passes: |
          #!/bin/bash
          #SBATCH --job-name=train   # shown by squeue
          ##SBATCH --qos=high
          #SBATCH -c 8
          #SBATCH --mem=32G --time=1-12:00:00
          #SBATCH --gres=gpu:a40:1

          module load cuda
          export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK
          python train.py \
              --device cuda
        says: ['--array=1-20', 'no option `--turbo`']

  - code: script-conflict
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --mem=8G
          #SBATCH --mem-per-cpu=2G
        passes: |
          #!/bin/bash
          #SBATCH --job-name=train   # shown by squeue
          ##SBATCH --qos=high
          #SBATCH -c 8
          #SBATCH --mem=32G --time=1-12:00:00
          #SBATCH --gres=gpu:a40:1

          module load cuda
          export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK
          python train.py \
              --device cuda
        says: ['mutually exclusive']
      - fails: |
          $ sbatch -N 2 -n 64 --ntasks-per-node=16 job.sh
        passes: |
          $ sbatch -N 4 -n 64 --ntasks-per-node=16 job.sh
        says: ['only 32 tasks', '--nodes=4']

  - code: script-endless-wait
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --gres=gpu:1
          nvidia-smi --query-gpu=utilization.gpu --format=csv -l 30 > gpu.csv &
          python fit.py &
          wait
        passes: |
          #!/bin/bash
          #SBATCH --gres=gpu:1
          nvidia-smi --query-gpu=utilization.gpu --format=csv -l 30 > gpu.csv &
          python fit.py &
          wait $!
        says: ['never ends', 'wait "\$pid"']
      - fails: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          while true; do free -g; sleep 60; done &
          ./solver
          wait
        passes: |
          #!/bin/bash
          #SBATCH --time=1:00:00
          while true; do free -g; sleep 60; done &
          monitor=$!
          ./solver
          kill $monitor
          wait

  - code: script-no-wait
    variants:
      nextflow:
        summary: >-
          `-bg` puts Nextflow in the background, so the script ends at once. The job ends with it, and Slurm kills
          the run.
        fix: >-
          Leave `-bg` out in a job.
        command: '{{ value.line }}'
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --time=8:00:00
          nextflow run main.nf -bg -resume
        passes: |
          #!/bin/bash
          #SBATCH --time=8:00:00
          nextflow run main.nf -resume
        says: ['main.nf -resume']
      - fails: |
          #!/bin/bash
          #SBATCH --ntasks=4
          for part in 1 2 3 4; do
            srun -n1 ./work $part &
          done
        passes: |
          #!/bin/bash
          #SBATCH --ntasks=4
          for part in 1 2 3 4; do
            srun --exact -n1 ./work $part &
          done
          wait
        says: ['wait']

  - code: script-many-launchers
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --nodes=2 --ntasks-per-node=4 --cpus-per-task=6 --gres=gpu:4
          srun --ntasks-per-node=1 torchrun --nnodes=2 --nproc_per_node=4 fit.py
        passes: |
          #!/bin/bash
          #SBATCH --nodes=2 --ntasks-per-node=4 --cpus-per-task=6 --gres=gpu:4
          srun --ntasks=2 --ntasks-per-node=1 torchrun --nnodes=2 --nproc_per_node=4 fit.py
        says: ['4 on each node', 'is ignored', 'cpus-per-task=24']

  - code: script-gpu-per-task
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --ntasks=4 --gpus-per-task=1
          srun bash -c 'LOCAL_RANK=$SLURM_LOCALID python fit.py'
        passes: |
          #!/bin/bash
          #SBATCH --nodes=1 --ntasks=4 --gpus-per-node=4
          srun bash -c 'LOCAL_RANK=$SLURM_LOCALID python fit.py'
        says: ['device 0', '--gpus-per-node']

  - code: script-too-few-tasks
    variants:
      one:
        summary: >-
          The script has one task on each node, so `srun` starts only one MPI rank there. `--cpus-per-task` and
          `--nodes` add no ranks to a node.
        fix: >-
          Ask for a task for each rank, for example like this, in place of any `--ntasks`.
        command: |
          #SBATCH --ntasks-per-node={{ value.ranks }}
          #SBATCH --cpus-per-task=1
      cpus:
        summary: >-
          The program starts as one MPI rank with {{ value.ranks }} CPUs. `-c` (`--cpus-per-task`) adds no ranks, so
          unless the program also uses threads, all but one of them stay idle.
        fix: >-
          Ask for a task for each rank, in place of any `--ntasks`, and start it with `srun` and no `-n` or `-c`.
        command: |
          #SBATCH --ntasks-per-node={{ value.ranks }}
          #SBATCH --cpus-per-task=1
      typed:
        summary: >-
          That asks for one MPI rank with {{ value.ranks }} CPUs. `-c` (`--cpus-per-task`) adds no ranks, so unless the
          program also uses threads, all but one of them stay idle.
        fix: >-
          Ask for a task for each rank, with `-n {{ value.ranks }} -c 1`.
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH -n 1 -c 32
          srun pw.x -in scf.in
        passes: |
          #!/bin/bash
          #SBATCH -n 32 -c 1
          srun pw.x -in scf.in
        says: ['--ntasks-per-node=32']
      - fails: |
          Why does my MPI code have only one rank?
          #!/bin/bash
          #SBATCH -c 4
          srun ./solver
        passes: |
          Why does my MPI code have only one rank?
          #!/bin/bash
          #SBATCH -n 4
          srun ./solver
        says: ['--ntasks-per-node=4']
      - fails: |
          #!/bin/bash
          #SBATCH --cpus-per-task=32
          mpirun -np 32 ./solver
        passes: |
          #!/bin/bash
          #SBATCH --nodes=4
          #SBATCH --ntasks-per-node=32
          srun ./solver
        says: ['--ntasks=32']

  - code: script-log-folder
    examples:
      - fails: |
          JobID|State|ExitCode
          77|FAILED|1:0

          #!/bin/bash
          #SBATCH --output=logs/%j.out
          mkdir -p logs
          ./solve
        passes: |
          #!/bin/bash
          #SBATCH --array=1-50
          #SBATCH --output=logs/fit_%a.out
          Rscript fit.R $SLURM_ARRAY_TASK_ID
        says: ['mkdir -p logs', 'too late']

  - code: script-threads-bound
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --ntasks=2 --cpus-per-task=16
          export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK
          mpirun --bind-to core ./solver
        passes: |
          #!/bin/bash
          #SBATCH --ntasks=2 --cpus-per-task=16
          export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK
          mpirun --map-by slot:PE=16 --bind-to core ./solver
        says: ['16 threads to one core']

  - code: script-copies
    variants:
      known:
        summary: &copies >-
          `{{ value.launcher }}` starts {{ value.copies }} copies of {{ value.program }}, which is not an MPI program. Each
          copy does the same work and writes the same files.
        fix: Ask for one task with that many CPUs, and give the program's own thread option `$SLURM_CPUS_PER_TASK`.
        command: &one_task |
          #SBATCH --nodes=1
          #SBATCH --ntasks=1
          #SBATCH --cpus-per-task={{ value.cpus }}
      interpreter:
        severity: note
        summary: >-
          `{{ value.launcher }}` starts {{ value.copies }} copies of {{ value.program }}. Unless your code uses MPI itself, as
          with mpi4py or Rmpi, each copy does the same work.
        fix: If it does not, remove `{{ value.launcher }}` and ask for one task with that many CPUs.
        command: *one_task
      gmx:
        summary: *copies
        fix: Use the MPI build, usually named `gmx_mpi`. On one node, plain `gmx mdrun` needs no launcher.
      foam:
        summary: >-
          Without `-parallel`, `{{ value.launcher }}` starts {{ value.copies }} copies of {{ value.program }} that each solve
          the whole case.
        fix: Run `decomposePar` for {{ value.copies }} subdomains, and add `-parallel` to the solver.
      orca:
        summary: ORCA starts its own MPI processes, so `{{ value.launcher }}` runs {{ value.copies }} copies of the whole job.
        fix: Call `orca` by its full path, with no launcher, and put `%pal nprocs {{ value.copies }} end` in the input.
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --ntasks=16
          mpirun blastp -query q.fa -db nr
        passes: |
          #!/bin/bash
          #SBATCH --ntasks=16
          mpirun ./solver
        says: ['16 copies', '--cpus-per-task=16']
      - fails: |
          #!/bin/bash
          #SBATCH --ntasks=8
          srun python fit.py
        passes: |
          #!/bin/bash
          #SBATCH --nodes=4
          #SBATCH --ntasks-per-node=32
          srun ./solver
        says: ['8 times']

  - code: script-idle-nodes
    explains: [script-threads]
    variants:
      unlaunched:
        topic: mpi-launch
        summary: >-
          The script asks for {{ value.tasks }} tasks on {{ value.nodes }}, but starts {{ value.program }} without `srun` or
          `mpirun`. It runs as one process, on the first node only, and the rest stay idle.
        fix: Keep the request, and start it with `srun`, which runs one process (rank) for each task.
        command: '{{ value.line }}'
      torch:
        topic: multi-gpu-training
        summary: >-
          The script asks for {{ value.nodes }} nodes, but without `srun` it runs `{{ value.launcher }}` only on the first.
          That leaves {{ value.idle }} idle, and the run hangs if it waits for them.
        fix: Ask for `--ntasks-per-node=1`, and start one launcher on each node. This does so with `torchrun`.
        command: &torchrun |
          head=$(scontrol show hostnames "$SLURM_JOB_NODELIST" | head -n 1)
          srun torchrun --nnodes={{ value.nodes }} --nproc_per_node={{ value.gpus }} --rdzv_id="$SLURM_JOB_ID" \
            --rdzv_backend=c10d --rdzv_endpoint="$head:29500" train.py
      local:
        summary: >-
          The script asks for {{ value.nodes }} nodes, but `{{ value.launcher }}` starts processes only on the first, leaving
          {{ value.idle }} idle.
        fix: >-
          Ask for one node, or use a job array. To spread the work within this job, put
          `srun --exact --nodes=1 --ntasks=1` before each command.
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --nodes=2 --gres=gpu:4
          torchrun --nnodes=2 --nproc_per_node=4 fit.py
        passes: |
          #!/bin/bash
          #SBATCH --nodes=2 --gres=gpu:4
          srun torchrun --nnodes=2 --nproc_per_node=4 fit.py
        says: ['only on the first', 'srun torchrun --nnodes=2']
      - fails: |
          #!/bin/bash
          #SBATCH --nodes=4
          Rscript model.R
        passes: |
          #!/bin/bash
          #SBATCH --nodes=4
          #SBATCH --ntasks-per-node=32
          srun ./solver
        says: ['leaving 3 nodes', '--nodes=1']
      - fails: |
          #!/bin/bash
          #SBATCH --nodes=2
          vasp_std
        passes: |
          #!/bin/bash
          #SBATCH --nodes=2
          $LAUNCH vasp_std
        says: ['`srun`']

  - code: script-tasks-for-threads
    variants:
      unlaunched:
        topic: mpi-launch
        summary: >-
          The script asks for {{ value.tasks }} tasks, but starts {{ value.program }} without `srun` or `mpirun`. It runs as
          one process, and the other tasks' cores stay idle.
        fix: Keep the request, and start it with `srun`, which runs one process (rank) for each task.
        command: '{{ value.line }}'
      one-rank:
        summary: >-
          The script asks for {{ value.tasks }} tasks, but starts one process with {{ value.threads }} threads. Tasks
          are for separate (MPI) processes: Slurm may spread them over several nodes, and the launcher may bind the
          process to one task's CPU. Threads need CPUs in one task.
        fix: >-
          Ask for one task with that many CPUs, and start the program directly.
        command: |
          #SBATCH --nodes=1
          #SBATCH --ntasks=1
          #SBATCH --cpus-per-task={{ value.cpus }}
          {{ value.line }}
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --ntasks=8
          export OMP_NUM_THREADS=8
          srun -n 1 ./solver
        passes: |
          #!/bin/bash
          #SBATCH --cpus-per-task=8
          export OMP_NUM_THREADS=8
          srun -n 1 -c 8 ./solver
        says: ['--cpus-per-task=8\n./solver']
      - fails: |
          #!/bin/bash
          #SBATCH --nodes=1 --ntasks=32
          pw.x -in scf.in
        passes: |
          #!/bin/bash
          #SBATCH --nodes=1 --ntasks=32
          srun pw.x -in scf.in
        says: ['32 tasks', 'srun pw.x -in scf.in']
      - fails: |
          #!/bin/bash
          #SBATCH --ntasks=16
          python pool.py
        passes: |
          #!/bin/bash
          #SBATCH --nodes=4
          #SBATCH --ntasks-per-node=32
          srun ./solver
        says: ['--cpus-per-task=16']

  - code: script-sets-visible-gpus
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --gres=gpu:1
          export CUDA_VISIBLE_DEVICES=3
          python train.py
        passes: |
          #!/bin/bash
          #SBATCH --job-name=train   # shown by squeue
          ##SBATCH --qos=high
          #SBATCH -c 8
          #SBATCH --mem=32G --time=1-12:00:00
          #SBATCH --gres=gpu:a40:1

          module load cuda
          export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK
          python train.py \
              --device cuda
        says: ['Remove']

  - code: script-steps-not-exact
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --ntasks=4
          for part in 1 2 3 4; do
            srun -n1 ./work $part &
          done
        passes: |
          #!/bin/bash
          #SBATCH --ntasks=4
          for part in 1 2 3 4; do
            srun --exact -n1 ./work $part &
          done
          wait
        says: ['--exact']

  - code: script-array-index
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --array=1-9
          echo "task $SLURM_ARRAY_TASK_ID"
          ./sim in.dat
        passes: |
          #!/bin/bash
          #SBATCH --array=1-9
          n=$SLURM_ARRAY_TASK_ID
          ./sim in$n.dat
        says: ['same work']
      - fails: |
          #!/bin/bash
          #SBATCH --array=1-50
          #SBATCH --output=logs/fit.out
          Rscript fit.R
        passes: |
          #!/bin/bash
          #SBATCH --array=1-50
          #SBATCH --output=logs/fit_%a.out
          Rscript fit.R $SLURM_ARRAY_TASK_ID
        says: ['SLURM_ARRAY_TASK_ID']

  - code: script-array-one-log
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --array=1-50
          #SBATCH --output=logs/fit.out
          Rscript fit.R
        passes: |
          #!/bin/bash
          #SBATCH --array=1-50
          #SBATCH --output=logs/fit_%a.out
          Rscript fit.R $SLURM_ARRAY_TASK_ID
        says: ['logs/fit_%A_%a.out']

  - code: script-no-array
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH -t 1:00:00
          ./sim $SLURM_ARRAY_TASK_ID
        passes: |
          #!/bin/bash
          #SBATCH --array=1-4
          ./sim $SLURM_ARRAY_TASK_ID
        says: ['--array=']

  - code: script-repeated-option
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --time=10:00:00
          #SBATCH -t 1:00:00
        passes: |
          #!/bin/bash
          #SBATCH --job-name=train   # shown by squeue
          ##SBATCH --qos=high
          #SBATCH -c 8
          #SBATCH --mem=32G --time=1-12:00:00
          #SBATCH --gres=gpu:a40:1

          module load cuda
          export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK
          python train.py \
              --device cuda
        says: ['`1:00:00`, wins']

  - code: script-fine
    examples:
      - fails: |
          #!/bin/bash
          #SBATCH --job-name=train   # shown by squeue
          ##SBATCH --qos=high
          #SBATCH -c 8
          #SBATCH --mem=32G --time=1-12:00:00
          #SBATCH --gres=gpu:a40:1

          module load cuda
          export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK
          python train.py \
              --device cuda
        passes: |
          #!/bin/bash
          #SBATCH --job-name=train
          module load cuda
          #SBATCH --gres=gpu:1
          #SBATCH --mem=32G
          python train.py
        says: ['8 CPUs, 1 GPU, 32 GiB', '36 h']
      - fails: |
          #!/bin/bash
          #SBATCH -N 2
          #SBATCH --ntasks-per-node=1 -c 16
          #SBATCH --gres=gpu:4
          srun torchrun --nnodes 2 --nproc_per_node 4 --rdzv_backend c10d t.py
        passes: |
          #!/bin/bash
          #SBATCH -N 2
          #SBATCH --ntasks-per-node=1 -c 16
          #SBATCH --gres=gpu:4
          srun torchrun --nnodes 2 --nproc_per_node 2 --rdzv_backend c10d t.py
        says: ['8 GPUs']

messages:
  local-rank-detail: 'set_device\(.{0,40}LOCAL_RANK'
