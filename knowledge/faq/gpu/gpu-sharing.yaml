id: gpu-sharing
title: "Sharing a GPU: MIG, MPS, or a device that is busy"
answer: |
  Slurm normally gives each GPU to one job. Your own processes can share it if their memory fits: start them in one job with `&`, then `wait PID` for each to get its status. They take turns on the GPU.

  MPS lets them run at the same time, which helps small simulations and MPI ranks. If your centre allows it, put this first:

  ```
  mps=$(mktemp -d "${TMPDIR:-/tmp}/mps-$SLURM_JOB_ID-XXXX")
  export CUDA_MPS_PIPE_DIRECTORY=$mps CUDA_MPS_LOG_DIRECTORY=$mps
  nvidia-cuda-mps-control -d
  trap 'echo quit | nvidia-cuda-mps-control' EXIT
  ```

  MIG splits a card into isolated slices with fixed memory; only staff can set it up. Look in `sinfo -o "%P %G"` for types such as `1g.10gb` (one compute slice, 10 GB) and request `--gres=gpu:TYPE:1`. Slices cannot be pooled, so use whole cards for multi-GPU training. Some centres offer `--gres=shard:1`, which has no isolation.

  `busy or unavailable` usually means the card allows only one process and already has one. Check inside the job:

  ```
  nvidia-smi -q -d COMPUTE,PIDS
  ```

  With `Exclusive_Process`, stop your earlier process, give each process its own GPU, or use MPS. If someone else is on your dedicated GPU, or it is busy with no process, write to {{ site.support_email }} with the job id and node.
sources:
  - https://slurm.schedmd.com/gres.html
  - https://docs.nvidia.com/deploy/mps/index.html
  - https://docs.nvidia.com/datacenter/tesla/mig-user-guide/supported-gpus.html
related: [gpu-low-utilization, request-gpus, gpu-out-of-memory, many-small-tasks]
patterns:
  - 'CUDA-capable devices?(\(s\))? (is/are|are) busy or unavailable'
  - '(cudaErrorDevicesUnavailable|CUDA_ERROR_DEVICE_UNAVAILABLE)'
causes:
  - id: many-small-runs
    signs:
      - '(many|hundreds of|dozens of|lots of|thousands of) (\w+ ){0,2}(small|short|tiny)|occupancy'
    summary: |
      One small run cannot fill a GPU, so run several on the same GPU at once.
    fix: |
      In one job with one GPU and a CPU for each run, start them side by side, for example with `xargs -P 4`. If your centre allows MPS, start `nvidia-cuda-mps-control -d` first, so that they overlap instead of taking turns. Try 2, 4 and 8, and keep what finishes most runs in an hour.
  - id: left-over
    signs:
      - '(memory|vram)[^.\n]{0,30}(not|n.t|never) (\w+ )?(released?|freed?|cleared|given back)\b|(not|n.t|never) (release|free)\w*[^.\n]{0,25}(memory|vram)'
      - '(ctrl.?c|interrupt|\bkill|\bstop|finish|\bexit|crash)[^.\n]{0,80}(memory|gpu)[^.\n]{0,30}(still (in use|used|occupied|allocated|held)|stays (allocated|full|occupied))'
    unless:
      - 'empty_cache|clear_session'
    summary: |
      GPU memory is freed when the process that holds it ends. If it outlasts your program, a child process, such as another rank or a data-loader worker, is probably still alive.
    fix: |
      On that node, `fuser -v /dev/nvidia*` lists your processes on the GPUs, even those that `nvidia-smi` omits. End the leftover ones with `kill PID`, then `kill -9 PID` if need be. If none is left and the memory stays, send the node's name to {{ site.support_email }}.
  - id: held-by-nobody
    signs:
      - 'no process(es)?[^.\n]{0,60}(memory|busy)|(someone else|another user)[^.\n]{0,40}(my|the) (gpu|card)'
    needs_staff: true
    summary: |
      A GPU that is yours alone should be empty when the job starts. A leftover or stray process may be holding it.
    fix: |
      Report the job id, the node and `nvidia-smi` from the job. Meanwhile avoid the node with `sbatch --exclude=NODE job.sh`.
ask:
  - |
    What does `nvidia-smi -q -d COMPUTE,PIDS` show inside the job?
terms:
  "MPS": "NVIDIA's Multi-Process Service, which lets several processes compute on one GPU at the same time."
  "MIG": "Multi-Instance GPU: a card that staff have split into isolated slices, each with fixed memory."
questions:
  - "can i run two processes on one gpu"
  - "what is a mig slice"
  - "how to enable mps in a job"
  - "cuda device busy or unavailable"
  - "can i get half a gpu"
  - "what does 1g.10gb mean"
  - "someone elses process is on my gpu"
  - "exclusive process mode problm"
  - "Each of my small models needs 2 GB and a tenth of the card. Can I pack eight of them onto one A100 instead of occupying eight cards?"
  - "I want four GROMACS replicas to use the same device concurrently for better total throughput. How is that set up inside a batch script?"
  - "The first MPI rank gets the GPU and the other three fail to create a context on it. On my workstation all four can use the one card."
  - "I was given an A100 but it only has 10 GB and a long UUID beginning with MIG. Is this a real card or a piece of one?"
  - "Can two separate jobs of mine be placed on the same physical accelerator, or does the scheduler always hand out whole ones?"
  - "What's the difference between MIG, MPS and plain time slicing, and which would suit lots of light inference workers?"
  - "I requested two 3g.20gb instances but PyTorch only uses one of them. Can they be combined for distributed training?"
  - "While my notebook is open, any script I start in the same session is refused access to the card. Closing the notebook fixes it."
  - "There's a python process from another user on the GPU that Slurm allocated to me, and my run is at half speed. Is that supposed to happen?"
  - "Do I need root to start the multi-process service daemon, and where should its pipe directory go on a shared node?"
  - "For a class of 40 students we only have four cards. Can they be divided up so that everyone gets a small isolated portion?"
  - "When I run three trainings at once on a single device each becomes three times slower. Is there a way to make them overlap properly?"
  - "my job need only little gpu, 3GB. is possible to use a part of the card and leave the rest for other people"
  - "sinfo shows a resource called shard on some nodes. What is it, and is my memory protected from the other jobs if I use it?"
  - "Could I switch the card to default compute mode for my job? My multiprocessing workers all need to open it and only one gets in."
  - "LAMMPS documentation suggests several MPI tasks per GPU. Does that work here, and is anything needed to make it efficient?"
  - "Can I partition an H100 myself with nvidia-smi mig inside my allocation? It tells me that I have insufficient permissions."
  - "How much slower is a one-seventh slice than the full card, and how do I ask for one of these fractional devices?"
  - "The device is reported as occupied the moment my job starts, though nothing is listed as running on it and it's my only process."
  - "I'd like to keep an LLM server and a client that computes embeddings on the same card within one job. Will they interfere?"
  - "Ray lets me set num_gpus=0.25 per trial. Is it safe to have four trials living on one device on this cluster?"
  - "If my job is on a GPU instance next to other people's, can their work slow mine down or take my memory?"
  - "Is it possible to oversubscribe an accelerator with 16 ranks of my OpenACC code? They seem to be taking turns rather than running together."
  - "My docking runs each last a minute and hardly load the card. What is the recommended way to run many simultaneously on one?"
  - "After starting the MPS control daemon my programs hang at initialisation. Another job on the node may be running its own daemon too."
  - "Are GPUs here dedicated to one job, or might I be sharing with other users without knowing? It matters for my timing measurements."
  - "A second program can't attach to the card until the first exits, even though there's 70 GB free on it. Why only one at a time?"
  - "My colleague and I both need a little acceleration for debugging. Is there a multi-tenant option so we don't block two entire cards?"
  - "My second script fails with RuntimeError: CUDA error: CUDA-capable device(s) is/are busy or unavailable while the first is running."
  - "Amber stops with cudaMemcpyToSymbol: SetSim copy to cSim failed all CUDA-capable devices are busy or unavailable when I launch two runs in one job."
  - "nvidia-smi -L shows MIG 2g.20gb Device 0 under my GPU. What have I been given?"
  - "Starting the daemon prints An instance of this daemon is already running. How do I get my own MPS for this job?"
  - "Ranks 1 to 7 abort with cuDevicePrimaryCtxRetain failed: CUDA_ERROR_DEVICE_UNAVAILABLE and rank 0 is fine."
  - "The query says Compute Mode : Exclusive_Process. Does this stop me from putting several workers on the card?"
  - "Hello, I have a sweep of 300 tiny neural networks. Each trains for about twenty minutes, uses 1.5 GB on the device and keeps it perhaps 10% busy. My limit is four GPUs at a time, so it takes more than a day while the hardware is mostly idle. Is it allowed, and technically possible, to run several of them on each card at once, and is there anything that makes this more efficient?"
  - "We noticed new resource names such as a100_1g.5gb and a100_3g.20gb after the last maintenance. They seem to be available immediately while the full cards have a long queue. Could you explain what they are, what limitations they have compared with an ordinary GPU, and whether our existing single-device TensorFlow scripts need any changes to use them?"
  - "Our code uses 32 MPI ranks per node for the CPU part and offloads one solver to the GPU. At our previous centre all the ranks could talk to the same card. Here only the first succeeds and the rest stop with an error that the device is unavailable. With one rank per card it works but the CPU part is then far too slow. How can we let several ranks use one device?"
  - "mig"
  - "cuda mps"
  - "share a gpu"
  - "gpu busy or unavailable"
  - "Each of my GROMACS lambda windows takes a fifth of an A100. Can I put five of them on the one card at the same time instead of queueing for five cards?"
  - "RELION with two MPI followers per card fails, all CUDA-capable devices are busy or unavailable, but one follower per card is fine. Used to work at my last institute."
  - "My job got something called 1g.10gb instead of a proper A100 and Cellpose sees only 9.5 GB. What is this thing, and is it a real GPU?"
  - "I was handed two MIG instances for a DDP run but PyTorch only ever uses one of them. Can slices be combined into a bigger device?"
  - "LAMMPS docs recommend the multi-process service when 8 ranks use one GPU. How do I start that daemon inside a batch job without root?"
  - "The second Python process that I start in my allocation dies with error 46 while the first is training. Compute mode shows Exclusive_Process."
  - "For a class of 30 students doing small Keras exercises, can one card be carved up so that each has a piece? Whole cards seem a waste."
  - "I'd like a vLLM server and a small embedding model to live on the same H100 within one job. Will they get in each other's way?"
  - "What's the difference between gres shard, gres mps and the sliced A100s? I've hundreds of tiny docking runs that need 2 GB each."
  - "OpenMM replica exchange with 12 contexts in separate processes on one device: only the first initialises, the rest say the device is in use."
  - "nvidia-cuda-mps-control -d starts, but my QMCPACK ranks then fail with error 805, MPS client failed to connect. Is the pipe directory the problem?"
  - "Dorado chokes on a device id that begins with MIG- followed by a long UUID. I didn't ask for a partitioned card. How are those addressed?"
  - "Running four Optuna trials at once on one V100 makes each about four times slower. Are they time slicing, and can they truly run concurrently?"
  - "MATLAB parfor with 8 workers all calling gpuArray: worker 1 works and the others say that the device is unavailable as it's in exclusive mode."
  - "nvidia-smi -mig 1 gives Insufficient Permissions. I wanted to split my allocated card into seven for a hyperparameter sweep. Can users do it?"
  - "With Ray I set num_gpus=0.25 so that four actors pack on one card, but three crash with devices busy. On our lab box this works."
  - "If my colleague and I use slices of the same physical A100, can her job slow mine down or take my memory? We need reproducible timings."
  - "CP2K with 32 ranks and 4 cards per node means 8 ranks on each. Is oversubscribing the GPUs like that all right, and do I need MPS for it?"
  - "My notebook has the card open, and a script from the terminal in the same session can't get a context on it. Can't both use it together?"
  - "What do 3g.40gb and 2g.20gb stand for in the sinfo listing, and how much of the card's compute would ColabFold get on each one?"
  - "The card in my job is reported as busy or unavailable although no process is listed on it. It's a single-process TensorFlow script, nothing fancy."
  - "We want to run many small Geant4 GPU clients against a single device for throughput. Is there something like Hyper-Q that we can turn on?"
  - "Can the compute mode be changed from exclusive to default for my job? Our CryoSPARC step spawns two workers which both open the same card."
  - "How do I launch three trainings side by side on the one GPU in a single sbatch script? With separate sruns, the later ones don't get the device."
  - "I'm doing self-play RL with 16 actor processes that each need a little inference on the same card. What's the right way to multiplex it?"
  - "Does a fractional GPU come with a memory cap? Someone else's process on my shard grew and took nearly all of it while I was running."
  - "After my job with the MPS server finishes do I have to shut the daemon down, and will it clash with another user's daemon on that node?"
  - "NAMD replicas, 8 of them, all pointed at +devices 0. Aggregate ns/day is hardly better than one. I read that concurrent kernels could fix this."
  - "NCCL won't initialise across the MIG slices that I requested for a toy distributed test. Are partitioned cards usable for that sort of thing?"
  - "Triton server and my client-side preprocessing both want the GPU in one allocation. The second gets cudaErrorDevicesUnavailable. What am I doing wrong?"
  - "Our group has just one A100 for six people who mostly debug. What options are there for letting everyone on it simultaneously?"
  - "WRF's GPU port runs with one rank per card, but with 4 per card cuCtxCreate returns 'invalid device' for all but the first. Exclusive mode?"
  - "Is it OK to background several AutoDock-GPU instances with & so they all use my one card? Each one alone hardly loads it."
  - "Can I limit each MPS client to a percentage of the SMs? I have two Amber simulations on one device and one of them starves the other."
  - "pytest -n 4 for our CuPy library fails on the cluster since the workers can't all attach to the card at once. Serial tests pass."
  - "Hello, we have around 2,000 short ligand simulations, each using roughly 15% of a card and 1 GB of its memory. Our allocation is counted in GPU hours, so running them singly is expensive. A vendor blog describes running several per GPU concurrently with much better total throughput. Is that allowed here, and what has to go in the job script?"
  - "Dear support, since the upgrade some of the A100s appear as seven smaller devices each. My image registration job was put on one and ran correctly but more slowly. I would like to understand what these pieces are, whether they're isolated from other people's work, and how to ask for a larger piece when I need more memory."
  - "Hi, my pipeline starts a segmentation process and a tracking process, and both use the graphics card. On our workstation they coexist happily. On the cluster whichever starts second fails straight away, saying that the device is busy. There's plenty of memory free. Is the card locked to a single program, and can I get round that?"
  - "I have thousands of tiny simulations that each use a tenth of the card. Can I pack them to get more throughput per GPU hour?"
