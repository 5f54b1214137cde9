# Timings of one program at several sizes. Efficiency is the speed-up divided by the growth in size.

findings:
  - code: scaling-node-boundary
    about: Efficiency drops sharply at the step from one node to several
    topic: poor-scaling
    tier: slowdown
    explains: &other_readings [horovod-poor-scaling, horovod-scales-well, horovod-one-run, job-fine, layout-oversubscribed]
    summary: >-
      Scaling breaks at the node boundary: the step from {{ value.before }} to {{ value.after }},[[ {{ value.presumably }}]]
      the first to leave one node, is only {{ value.step }} efficient. That points to communication between nodes, over the network.
      Use {{ value.best }} for now.
    fix: >-
      Check that MPI uses the fast interconnect (such as InfiniBand) and not TCP: use the cluster's own MPI module, not
      conda's or a container's, and run `osu_latency` between two nodes, where a few microseconds is normal. If that is
      sound, each rank has too little work for its communication, so fill one node and run cases side by side. If it
      scaled before, send staff the job ids.
    command: '{{ value.directive }}'
    variants:
      training:
        topic: multi-gpu-training
        fix: >-
          Gradients now cross the network. Run with `NCCL_DEBUG=INFO`: `NET/IB` or a fabric's plugin is right, while
          `NET/Socket` means slow TCP in place of InfiniBand. Then communicate less often, with a larger batch on each
          GPU or gradient accumulation. With FSDP or ZeRO stage 3, shard within each node only.
    examples:
      - fails: |
          nodes,cores,seconds
          1,16,800
          1,32,420
          2,64,410
        passes: |
          nodes,cores,seconds
          1,16,800
          1,32,420
          2,64,230
        says: ['from 32 cores to 64 cores', '51% efficient', 'Use 32 cores', 'InfiniBand']
      - fails: |
          My training does 400 images/s on 1 GPU, 1,520 on 4 and 1,600 on 8. We have 4 GPUs per node.
        passes: |
          My training does 400 images/s on 1 GPU, 1,520 on 4 and 2,900 on 8. We have 4 GPUs per node.
        says: ['53% efficient', 'NCCL_DEBUG', '--gpus=4']

  - code: scaling-none
    about: Every size takes the same time
    topic: poor-scaling
    tier: slowdown
    explains: *other_readings
    summary: >-
      There is no speed-up: {{ value.top }} are no faster than {{ value.base }}, an efficiency of
      {{ value.top_efficiency }}. Either the program does not use the extra cores, or it had stopped scaling already.
    fix: >-
      Stay at {{ value.best }} or fewer. Look with `top` on the node while it runs. If one core is busy it is serial, or
      needs its thread option, `OMP_NUM_THREADS` or, for MPI, `srun`. If all are busy, it is limited by memory
      bandwidth or communication, or each process repeats the same work. If none is, it waits for files.
    command: '{{ value.directive }}'
    variants:
      nodes:
        summary: >-
          There is no speed-up: {{ value.top }} are no faster than {{ value.base }}, an efficiency of
          {{ value.top_efficiency }}. The program probably runs on the first node only, or communication cancels the gain.
        fix: >-
          Stay at {{ value.best }}. Threads and multiprocessing cannot use a second node: that needs an MPI or other
          distributed program, started with `srun`, with a rank count that grows with the nodes. `top` on the second node
          shows whether anything runs there. If it does, check that the network in use is the fast one.
      gpus:
        topic: multi-gpu-training
        summary: >-
          There is no speed-up: {{ value.top }} are no faster than {{ value.base }}, an efficiency of
          {{ value.top_efficiency }}. The extra GPUs are probably unused, or all wait for the same thing.
        fix: >-
          Stay at {{ value.best }}, and look with `nvidia-smi` while it runs. If one GPU works, the program must be told to
          use the others (in PyTorch, DistributedDataParallel with `torchrun`). If all work, check that each gets its own
          share of the data (`DistributedSampler`). If all mostly wait, data loading is the limit.
    examples:
      - fails: My job takes 61 minutes on 1 node, 60 on 2 and 62 on 4. Why is that?
        passes: My job takes 61 minutes on 1 node, 32 on 2 and 17 on 4. Why is that?
        says: ['first node only', '25%', '--nodes=1']

  - code: scaling-poor
    about: The larger sizes cost much more than they gain
    topic: poor-scaling
    tier: slowdown
    explains: *other_readings
    summary: >-
      Use {{ value.best }}[[, at {{ value.best_efficiency }} parallel efficiency]]. It scales poorly beyond that:
      efficiency falls to {{ value.past_efficiency }} at {{ value.past }}.[[ The run on {{ value.slower }} is even slower
      than on {{ value.peak }}.]][[ If only the time matters, the fastest is {{ value.fastest }}:
      {{ value.fastest_gain }} times the speed for {{ value.fastest_cost }} times the cost.]]
    fix: >-
      With too little work for each core, serial parts, communication and memory bandwidth take over. Spend spare cores
      on independent runs side by side. A larger problem usually scales further, so time it again when that changes.
    command: '{{ value.directive }}'
    variants:
      nodes:
        fix: >-
          As each rank's share shrinks, communication and serial work take over; the program's own timing table shows
          which. Spend spare nodes on independent runs side by side. A larger problem usually scales further, so time it
          again when that changes.
      one-node:
        fix: >-
          Within a node the usual limits are serial work (Amdahl's law), memory bandwidth, and counting hyper-threads as
          cores. Spend spare cores on independent runs side by side, as in a job array.
      gpus:
        fix: >-
          Each GPU has too little work to hide the communication between them. Independent runs, one on each GPU, give
          the most in total. Check too that the CPU cores grew with the GPUs.
      training:
        topic: multi-gpu-training
        fix: >-
          Time it with synthetic data. If that scales, data loading is the limit: raise the CPUs and loader workers with
          the GPUs. If not, it is the exchange of gradients: use DistributedDataParallel with a larger batch on each GPU,
          and across nodes check with `NCCL_DEBUG=INFO` that the network is InfiniBand (`NET/IB`) and not `NET/Socket`.
      weak:
        summary: >-
          This is weak scaling, where the work grows with the size and the time should ideally stay the same. Efficiency
          is down to {{ value.top_efficiency }} at {{ value.top }}.[[ It holds up to {{ value.best }}, at
          {{ value.best_efficiency }}.]]
        fix: >-
          What grows with the size is usually communication (collectives such as global sums), load imbalance or output;
          while one node is filling up, it is memory bandwidth. Time those parts at the smallest and largest size.
      slower:
        summary: >-
          Adding more makes it slower: {{ value.top }} take {{ value.top_slow_down }} times as long as {{ value.base }}.
          Usually the cores are oversubscribed, or the pieces of work are too small to share. Use {{ value.best }} for now.
        fix: >-
          Check with `taskset -cp PID` that the running program may use that many cores. Then time it with this, as a maths
          library's threads may compete with the program's own. If neither helps, spend the cores on independent runs. If
          the larger runs span nodes, suspect the network.
        command: export OPENBLAS_NUM_THREADS=1 MKL_NUM_THREADS=1
      collapse:
        topic: thread-oversubscription
        summary: >-
          The speed collapses between {{ value.before }} and {{ value.after }}, a step that is only {{ value.step }}
          efficient. Ordinary overhead grows gradually, so this is more likely oversubscription: more threads in all than
          there are cores. Use {{ value.best }} until it is mended.
        fix: >-
          Each process may start a thread for every core. Limit them as here and time it again, and check that the job
          has a core for each process.
        command: export OMP_NUM_THREADS=1
    examples:
      - fails: I timed our solver on 1, 2, 4, 8 and 16 nodes, and got 400, 215, 130, 105 and 110 minutes.
        passes: I timed our solver on 1, 2 and 4 nodes, and got 400, 215 and 130 minutes.
        says: ['Use 4 nodes, at 77%', '48% at 8 nodes', '16 nodes is even slower', '14 node-hours', '--nodes=4']
      - fails: |
          | GPUs | ns/day |
          |---|---|
          | 1 | 135.4 |
          | 2 | 176.8 |
          | 4 | 240.3 |
        passes: |
          | GPU | ns/day |
          |---|---|
          | 0 | 135.4 |
          | 1 | 176.8 |
          | 2 | 240.3 |
        says: ['Use 1 GPU', '65%', '44%', 'one on each GPU']
      - fails: The fit takes 10 min on 2 cores, 19 min on 4 cores and 40 min on 8 cores. Why is that?
        passes: The fit takes 40 min on 8 cores, but the manual says 10 min on 2 cores. Why is that?
        says: ['8 cores take 4\.0 times as long as 2 cores', 'taskset', 'OPENBLAS_NUM_THREADS']

  - code: scaling-irregular
    about: A step gains far more than its extra cores can explain, or dips and recovers
    topic: poor-scaling
    severity: note
    tier: slowdown
    explains: *other_readings
    summary: >-
      The step from {{ value.before }} to {{ value.after }} makes it {{ value.gain }} times as fast, far more than parallel
      work or caches usually explain. Something holds the smaller runs back, or the runs did not do the same work.
    fix: >-
      Check that the results agree. Then look at a small run for more threads than cores (a BLAS library may start a fixed
      number, so set `OMP_NUM_THREADS` to the cores requested) and for too little memory.
    variants:
      dip:
        summary: >-
          The curve is uneven: the step from {{ value.before }} to {{ value.after }} is only {{ value.step }} efficient, yet
          it then recovers, to {{ value.top_efficiency }} efficiency on {{ value.top }}. These timings do not show why.
        fix: >-
          Repeat the runs with the same input, memory and kind of node, as those or a busy network can spoil one. If the
          dip stays, compare the program's own timing tables, and how it divides the problem at that size.
    examples:
      - fails: My solve takes 8.9 s on 1 core, 5.2 s on 4 cores and 5.3 ms on 24 cores. Why is that?
        passes: My solve takes 8.9 s on 1 core, 2.1 s on 4 cores and 0.4 s on 24 cores. Why is that?
        says: ['from 4 cores to 24 cores', 'OMP_NUM_THREADS']

  - code: scaling-good
    about: The largest size is still efficient
    topic: poor-scaling
    severity: ok
    tier: slowdown
    explains: *other_readings
    summary: >-
      It scales well over these runs: {{ value.top }} give a speed-up of {{ value.top_speed_up }} over {{ value.base }},
      a parallel efficiency of {{ value.top_efficiency }}.
    fix: Use {{ value.best }}. These timings say nothing of larger sizes, so time the next one before you rely on it.
    variants:
      weak:
        summary: >-
          It scales well over these runs. I read them as weak scaling, where each has the same share of work at every size
          and the time should ideally stay the same: efficiency is {{ value.top_efficiency }} at {{ value.top }}.
        fix: Any size up to {{ value.best }} is a sound choice. Time the next one before you rely on it.
    examples:
      - fails: My run takes 4h on 1 node, 2h05m on 2 nodes and 1h10m on 4 nodes. Is that good?
        passes: My run takes 4h on my laptop with 4 cores and 1h10m on 16 cores. Is that good?
        says: ['speed-up of 3.4', '86%', 'Use 4 nodes']
      - fails: In my weak scaling test, 1 node takes 100 s, 8 nodes 108 s and 64 nodes 119 s.
        passes: In my strong scaling test, 1 node takes 100 s, 8 nodes 108 s and 64 nodes 119 s.
        says: ['84% at 64 nodes']
