# Launching PyTorch on several GPUs, and its data loader.

findings:
  - code: distributed-port-in-use
    about: The rendezvous port is taken
    pattern:
      - 'server socket has failed to (?:listen|bind)(?:.*?(?:port: |\]:|0:)(?P<port>\d{4,5}))?.*(?i:address already in use)'
      - 'RuntimeError: Address already in use'
    topic: multi-gpu-training
    summary: >-
      The rendezvous port[[ {{ match.port }}]] is already in use on this node: by another job, by a leftover
      run, or because the launcher was started more than once there.
    fix: >-
      Give each job its own port, and pass it on (`torchrun --master_port=$MASTER_PORT`). Start one `torchrun`
      a node: request `#SBATCH --ntasks-per-node=1`, and no `--ntasks`.
    command: export MASTER_PORT=$((20000 + SLURM_JOB_ID % 10000))
    examples:
      - fails: |
          RuntimeError: The server socket has failed to listen on any local network address. The server socket has failed to bind to [::]:29500 (errno: 98 - Address already in use).
        passes: |
          [W socket.cpp:697] [c10d] The client socket cannot be initialized to connect to [g01]:29500 (errno: 97 - Address family not supported by protocol).
        says: ['29500', 'MASTER_PORT']

  - code: distributed-task-mismatch
    about: Lightning's devices do not match Slurm's tasks
    pattern:
      - 'You set `?devices=(?P<devices>\d+)`? in Lightning, but the number of tasks per node configured in SLURM `?--ntasks-per-node=(?P<tasks>\d+)'
      - 'You set `?--ntasks=\d+`? in your SLURM bash script'
    topic: multi-gpu-training
    summary: >-
      Lightning needs one Slurm task for each GPU on a node[[, but has `devices={{ match.devices }}` and
      `--ntasks-per-node={{ match.tasks }}`]].
    fix: >-
      Use `--ntasks-per-node` rather than `--ntasks`, equal to `devices`, and start Python with `srun`.
    command: '#SBATCH --ntasks-per-node={{ match.devices | N }}'
    examples:
      - fails: |
          ValueError: You set `devices=4` in Lightning, but the number of tasks per node configured in SLURM `--ntasks-per-node=1` does not match.
        passes: |
          [W socket.cpp:697] [c10d] The client socket cannot be initialized to connect to [g01]:29500 (errno: 97 - Address family not supported by protocol).
        says: ['--ntasks-per-node=4']

  - code: distributed-unused-parameters
    about: Some parameters get no gradient under DDP
    pattern: 'Expected to have finished reduction in the prior iteration'
    topic: multi-gpu-training
    common: true
    summary: DistributedDataParallel waited for gradients of parameters that took no part in the loss.
    fix: >-
      Freeze or remove the unused parameters, or pass `find_unused_parameters=True`.
      `TORCH_DISTRIBUTED_DEBUG=DETAIL` names them.
    examples:
      - fails: |
          RuntimeError: Expected to have finished reduction in the prior iteration before starting a new one.
        passes: |
          Finished reduction of 12 files
        says: ['find_unused_parameters']

  - code: distributed-variable-missing
    about: A distributed program was started without a launcher
    pattern:
      - 'environment variable (?P<variable>RANK|WORLD_SIZE|MASTER_\w+) expected, but not set'
      - 'KeyError: ''(?P<variable_2>LOCAL_RANK|RANK|WORLD_SIZE|MASTER_ADDR|MASTER_PORT)'''
    topic: multi-gpu-training
    summary: >-
      {{ match.variable }} is not set, because the program was started without a distributed launcher.
    fix: >-
      Start it with `torchrun`. With plain `srun`, set `MASTER_ADDR` and `MASTER_PORT`, and in each task take
      `RANK` from `SLURM_PROCID`, `LOCAL_RANK` from `SLURM_LOCALID` and `WORLD_SIZE` from `SLURM_NTASKS`.
    command: torchrun --standalone --nproc_per_node=gpu train.py
    examples:
      - fails: |
          ValueError: Error initializing torch.distributed using env:// rendezvous: environment variable RANK expected, but not set
        passes: |
          RANK=0 WORLD_SIZE=4
        says: ['RANK', 'torchrun']
      - fails: |
          KeyError: 'LOCAL_RANK'
        passes: |
          RANK=0 WORLD_SIZE=4

  - code: loader-shared-memory
    about: Data-loader workers ran out of `/dev/shm`
    pattern:
      - 'insufficient shared memory \(shm\)'
      - 'workers are out of shared memory'
      - 'DataLoader worker \(pid \d+\) is killed by signal: Bus error'
      - 'unable to write to file </torch_'
      - 'unable to allocate shared memory\(shm\)'
    topic: dataloader-bottleneck
    explains: [bus-error]
    summary: >-
      The data loader's workers ran out of shared memory (`/dev/shm`), through which they pass batches.
    fix: >-
      Lower `num_workers`, `prefetch_factor` or the batch size, and check `df -h /dev/shm` in the job. Under
      Slurm raise `--mem`, which it counts against; give Docker `--shm-size=16g` or `--ipc=host`; in Apptainer
      avoid `--contain`.
    examples:
      - fails: |
          ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).
          RuntimeError: DataLoader worker (pid(s) 7731) exited unexpectedly
        passes: |
          RuntimeError: DataLoader worker (pid 7731) is killed by signal: Killed.
        says: ['/dev/shm', 'num_workers']

  - code: loader-killed
    about: A data-loader worker was killed
    pattern: 'DataLoader worker \(pid \d+\) is killed by signal: Killed'
    topic: out-of-memory
    tier: error
    summary: >-
      A data-loader worker was killed, almost certainly because the job ran out of host memory (RAM, not GPU
      memory). Each worker keeps its own batches, and may copy the data set.
    fix: >-
      Raise `--mem`, or lower `num_workers` and `prefetch_factor`. `seff JOBID` shows the peak. If use climbs
      steadily even with `num_workers=0`, the program is piling up data or results: write them out in parts.
    examples:
      - fails: |
          RuntimeError: DataLoader worker (pid 7731) is killed by signal: Killed.
          RuntimeError: DataLoader worker (pid(s) 7731) exited unexpectedly
        passes: |
          RuntimeError: DataLoader worker (pid(s) 7731) exited unexpectedly
        says: ['--mem']

  - code: distributed-rendezvous
    about: The ranks never met at the rendezvous
    pattern:
      - 'client socket has (?:timed out after \w+ while trying to connect|failed to connect) to (?:any network address of )?\((?P<host>[\w.-]+), (?P<port>\d+)\)'
      - 'Rendezvous(?:Timeout|Connection)Error'
      - 'Timed out initializing process group in store based barrier'
      - 'DistStoreError: (?:Socket|wait) [Tt]imeout'
      - 'waiting for clients\. (?P<joined>\d+)/(?P<expected>\d+) clients joined'
      - 'retrieving ncclUniqueId from.*(?i:timeout)'
      - '(?:RuntimeError|TimeoutError): (?:Socket Timeout|connect\(\) timed out)'
    topic: multi-gpu-training
    tier: symptom
    follows_errors: true
    summary: >-
      The processes never all met at start-up[[: only {{ match.joined }} of {{ match.expected }} joined]][[;
      they looked for rank 0 at {{ match.host }}, port {{ match.port }}]]. The address is wrong, or fewer were
      launched than the world size.
    fix: >-
      Set `MASTER_ADDR` to the job's first node, never `localhost`, and use the same `MASTER_PORT` everywhere.
      These lines start one launcher on each node, with all its CPUs. Request the GPUs by the node
      (`--gpus-per-node`), not by the task.
    command: |-
      MASTER_ADDR=$(scontrol show hostnames "$SLURM_JOB_NODELIST" | head -n 1)
      MASTER_PORT=$((20000 + SLURM_JOB_ID % 10000))
      srun --ntasks="$SLURM_NNODES" --ntasks-per-node=1 --cpus-per-task="$SLURM_CPUS_ON_NODE" \
        torchrun --nnodes="$SLURM_NNODES" --nproc_per_node=gpu --rdzv_backend=c10d \
        --rdzv_id="$SLURM_JOB_ID" --rdzv_endpoint="$MASTER_ADDR:$MASTER_PORT" train.py
    examples:
      - fails: |
          Traceback (most recent call last):
            File "/home/alice/train.py", line 88, in <module>
              main()
          RuntimeError: [3] is setting up NCCL communicator and retrieving ncclUniqueId from [0] via c10d key-value store by key '0', but store->get('0') got error: Socket Timeout
        passes: |
          [W socket.cpp:697] [c10d] The client socket cannot be initialized to connect to [g01]:29500 (errno: 97 - Address family not supported by protocol).
        says: ['MASTER_ADDR']
      - fails: |
          [E socket.cpp:957] [c10d] The client socket has timed out after 900s while trying to connect to (127.0.0.1, 29500).
        passes: |
          [W socket.cpp:697] [c10d] The client socket cannot be initialized to connect to [g01]:29500 (errno: 97 - Address family not supported by protocol).
        says: ['127\.0\.0\.1', 'MASTER_ADDR']
      - fails: |
          torch.distributed.DistStoreError: Timed out after 601 seconds waiting for clients. 4/8 clients joined.
        passes: |
          [W socket.cpp:697] [c10d] The client socket cannot be initialized to connect to [g01]:29500 (errno: 97 - Address family not supported by protocol).
        says: ['4 of 8']

  - code: distributed-peer-lost
    about: Another rank died first
    pattern:
      - 'remote process exit(?:ed|ing)'
      - 'Connection closed by (?:remote )?peer'
      - 'gloo.*Connection reset by peer'
    topic: nccl-errors
    explains: [distributed-child-failed]
    vague: true
    common: true
    follows_errors: true
    summary: >-
      This rank lost its connection to another rank, which had probably crashed or been killed first. The
      cause is not in these lines.
    fix: >-
      Find the earliest error on any rank, and check `sacct -j JOBID` for a memory kill or a failed node. If
      there is none, rerun with `NCCL_DEBUG=INFO`.
    examples:
      - fails: |
          RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.2.0.2]:31877
        passes: |
          Traceback (most recent call last):
            File "/home/alice/train.py", line 88, in <module>
              main()
          ZeroDivisionError: division by zero
          RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.2.0.2]:31877
        says: ['earliest']

  - code: loader-died
    about: A data-loader worker exited
    pattern: 'DataLoader worker \(pid\(s\) [\d,\s]+\) exited unexpectedly'
    topic: dataloader-bottleneck
    vague: true
    common: true
    summary: A data-loader worker died, most often for lack of memory or shared memory (`/dev/shm`).
    fix: >-
      Rerun with `num_workers=0` to see any error in your own code. If that works, use fewer workers or raise
      `--mem`.
    examples:
      - fails: |
          RuntimeError: DataLoader worker (pid(s) 7731) exited unexpectedly
        passes: |
          RuntimeError: DataLoader worker (pid 7731) is killed by signal: Killed.
          RuntimeError: DataLoader worker (pid(s) 7731) exited unexpectedly
        says: ['num_workers=0']

  - code: distributed-child-failed
    about: '`torchrun` reports only that a worker failed'
    pattern:
      - 'ChildFailedError'
      - 'failed \(exitcode: [1-9]\d*\) local_rank: \d+'
      - 'SignalException: Process'
    topic: multi-gpu-training
    unless: [nccl-error, killed]
    vague: true
    common: true
    follows_errors: true
    summary: >-
      `torchrun` reports only that a worker ended. The real error is not in these lines.
    fix: >-
      Paste the first traceback above this summary. If there is none, rerun with `torchrun --tee 3`, and check
      `sacct -j JOBID` for a time limit or cancellation.
    examples:
      - fails: |
          torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
          train.py FAILED
            exitcode  : 1 (pid: 4101)
        passes: |
          Traceback (most recent call last):
            File "/home/alice/train.py", line 88, in <module>
              main()
          KeyError: 'label'
          torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
          train.py FAILED
            exitcode  : 1 (pid: 4101)
        says: ['first traceback']

  - code: loader-few-workers
    about: Lightning suggests more loader workers
    pattern: 'does not have many workers which may be a bottleneck'
    topic: dataloader-bottleneck
    severity: note
    summary: The data loader has few workers. That matters only if the GPU waits for data.
    fix: If GPU use is low, raise `num_workers` and `--cpus-per-task` together.
    examples:
      - fails: |
          PossibleUserWarning: The 'train_dataloader' does not have many workers which may be a bottleneck.
        passes: |
          DataLoader with 8 workers
        says: ['num_workers']

  - code: distributed-barrier-warning
    about: A barrier guesses the rank's GPU
    pattern: 'using GPU \d+ (?:to perform barrier )?as devices? used by this process'
    topic: nccl-errors
    severity: ok
    summary: >-
      The warning about the barrier's GPU is usually harmless: PyTorch guessed the device from the rank. If
      the job hangs there, the guess was wrong, or some rank never reached the barrier.
    fix: Call `torch.cuda.set_device(local_rank)` first, and pass `device_id` to `init_process_group`.
    examples:
      - fails: |
          [W ProcessGroupNCCL.cpp:4115] [PG ID 0 Rank 1] using GPU 1 to perform barrier as devices used by this process are currently unknown.
        passes: |
          [W socket.cpp:697] [c10d] The client socket cannot be initialized to connect to [g01]:29500 (errno: 97 - Address family not supported by protocol).
        says: ['harmless']

  - code: distributed-exit-warning
    about: The process group was not closed at exit
    pattern:
      - 'destroy_process_group\(\) was not called'
      - 'process group has NOT been destroyed'
    topic: nccl-errors
    severity: ok
    summary: >-
      The warning about the process group is harmless: it appears whenever a program ends without closing it.
    fix: Call `torch.distributed.destroy_process_group()` at the end to silence it.
    examples:
      - fails: |
          [W ProcessGroupNCCL.cpp:1496] Warning: WARNING: destroy_process_group() was not called before program exit, which can leak resources.
        passes: |
          dist.destroy_process_group()
        says: ['harmless']

  - code: distributed-ipv6-warning
    about: c10d tries IPv6 first
    pattern: '\[c10d\].*errno: 97 - Address family not supported'
    topic: multi-gpu-training
    severity: ok
    summary: >-
      This warning (errno 97) is harmless: PyTorch tries IPv6, which the node lacks, and then uses IPv4.
    fix: You can ignore it. If the job hangs, check `MASTER_ADDR` and the number of processes instead.
    examples:
      - fails: |
          [W socket.cpp:697] [c10d] The client socket cannot be initialized to connect to [g01]:29500 (errno: 97 - Address family not supported by protocol).
        passes: |
          RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.2.0.2]:31877
        says: ['harmless']

  - code: distributed-threads-notice
    about: '`torchrun` sets one thread a process'
    pattern: 'Setting OMP_NUM_THREADS environment variable for each process to be 1'
    topic: multi-gpu-training
    severity: ok
    summary: >-
      The notice about `OMP_NUM_THREADS` is harmless: `torchrun` gives each process one thread unless you
      choose. If nothing follows it on several nodes, the launchers have probably not met: each needs the first
      node's address and the same port.
    fix: >-
      If there is much work on the CPU, set `OMP_NUM_THREADS` to the job's CPUs on a node divided by its GPUs.
    examples:
      - fails: |
          Setting OMP_NUM_THREADS environment variable for each process to be 1 in default, to avoid your system being overloaded.
        passes: |
          OMP_NUM_THREADS=8
        says: ['harmless']

  - code: loader-too-many-workers
    about: More loader workers than CPUs
    pattern: 'DataLoader will create (?P<workers>\d+) worker processes in total\. Our suggested max number of workers? in (?:the )?current system is (?P<cpus>\d+)'
    topic: dataloader-bottleneck
    tier: minor
    summary: >-
      The data loader starts {{ match.workers }} workers, but the job's CPUs are enough for only
      {{ match.cpus }}, so they take turns and the GPU waits.
    fix: Request a CPU for each worker, or set `num_workers={{ match.cpus }}`.
    command: '#SBATCH --cpus-per-task={{ match.workers }}'
    examples:
      - fails: |
          UserWarning: This DataLoader will create 16 worker processes in total. Our suggested max number of worker in current system is 2, which is smaller than what this DataLoader is going to create.
        passes: |
          DataLoader with 2 workers
        says: ['--cpus-per-task=16', 'num_workers=2']
