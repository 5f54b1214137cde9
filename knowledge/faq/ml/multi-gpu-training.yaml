id: multi-gpu-training
title: Training on several GPUs or nodes
answer: |
  Run one process per GPU, and get one node working first. In PyTorch, call `init_process_group("nccl")`, select the device from `torchrun`'s `LOCAL_RANK`, and use `DistributedDataParallel` (not `DataParallel`) with a `DistributedSampler`. Use FSDP or DeepSpeed if the model exceeds one GPU.

  On one node: `torchrun --standalone --nproc_per_node=4 train.py`. On several, `srun` starts one `torchrun` on each:

  ```
  #SBATCH --nodes=2
  #SBATCH --ntasks-per-node=1
  #SBATCH --gres=gpu:4
  #SBATCH --cpus-per-task=16
  HEAD=$(scontrol show hostnames | head -n 1)
  PORT=$((20000 + SLURM_JOB_ID % 10000))
  srun --cpus-per-task=16 torchrun --nnodes=2 --nproc_per_node=4 \
    --rdzv_backend=c10d --rdzv_id=$SLURM_JOB_ID \
    --rdzv_endpoint=$HEAD:$PORT train.py
  ```

  Lightning differs: use `srun python train.py`, with `--ntasks-per-node` equal to `devices` and `--nodes` equal to `num_nodes`. Accelerate needs one launcher per node, each with its own `--machine_rank`. Keras on one node uses `tf.distribute.MirroredStrategy`.

  A hang at start-up usually means a missing `srun`, mismatched counts or `localhost` as the address. `Address already in use` needs another port.

  The global batch grows with the GPUs, so retune the learning rate. Save checkpoints from rank 0. If scaling is poor, try larger batches, and check that NCCL uses InfiniBand.

  If only certain nodes cannot connect, write to {{ site.support_email }}. Otherwise paste your script and the first error.
sources:
  - https://pytorch.org/docs/stable/elastic/run
  - https://lightning.ai/docs/pytorch/stable/clouds/cluster_advanced.html
related: [nccl-errors, request-gpus, gpu-low-utilization, gpu-out-of-memory, horovod-cpu]
patterns:
  - 'environment variable (RANK|WORLD_SIZE|MASTER_ADDR|MASTER_PORT) expected, but not set'
  - 'Default process group has not been initialized'
  - 'Rendezvous(Timeout|Connection)Error'
  - 'in Lightning, but the number of tasks per node configured in SLURM'
causes:
  - id: separate-jobs
    signs:
      - '(separate|two|different) (sbatch|slurm jobs|job scripts|submissions)|(sbatch|job) (for|per) (each )?node'
    summary: |
      Separate jobs can train together only if they run at the same time and know the first one's address, and the scheduler promises neither.
    fix: |
      Submit one job with `--nodes=2 --ntasks-per-node=1`, and let one `srun torchrun` line start both halves, with `--nnodes=2 --rdzv_backend=c10d --rdzv_endpoint=HEAD:PORT`. `scontrol show hostnames` lists HEAD first.
  - id: gpus-take-turns
    tells:
      - ['(only )?(one|1) (gpu|card)[^.\n]{0,30}at (a|any|the same) (time|moment)|(gpus|cards) take turns']
      - ['device_map\W{1,3}(auto|balanced)', '{slow}|{low-gpu}']
    summary: |
      If only one GPU works at a time, the model's layers are spread over them (`device_map="auto"`), which adds memory but no speed.
    fix: |
      If the model fits on one GPU, start a process for each with `torchrun --standalone --nproc_per_node=gpu train.py`, each loading it on its own device. If not, shard it with FSDP or DeepSpeed.
  - id: slower-on-two-nodes
    signs:
      - '{several-nodes}(?s:.{0,200})(slow|{worse})|(slow|{worse})(?s:.{0,120}){several-nodes}'
      - '(s/it|it/s|/iter|per (step|iteration|epoch)|one iter)(?s:.{0,200}){several-nodes}|{several-nodes}(?s:.{0,200})(s/it|it/s|/iter|(per|one|each) (step|iter|epoch))'
    tells:
      - ['{training}', '{several-nodes}', '{worse}', '(one|single|1)[ -](node|machine|server)']
    summary: |
      Training that slows down on a second node is nearly always waiting for the network, which is far slower than the links inside a node.
    fix: |
      Run with `export NCCL_DEBUG=INFO`. `Using network Socket` means plain TCP instead of InfiniBand or a similar interconnect: load your centre's NCCL module or plugin, and unset `NCCL_IB_DISABLE`. Then communicate less: use a larger batch per GPU, or gradient accumulation under `no_sync()`. With sharding, use FSDP's `HYBRID_SHARD` or ZeRO stage 2 rather than 3. On plain Ethernet, stay on one node. Compare samples per second, not time per step.
  - id: gpu-0-fuller
    signs:
      - '(gpu|cuda|card|device):? ?0\b[^.\n]{0,40}more memory|more memory[^.\n]{0,30}(gpu|cuda):? ?0\b'
    summary: |
      Every process is probably putting something on GPU 0, or `nn.DataParallel` is gathering its outputs there.
    fix: |
      With DistributedDataParallel, call `torch.cuda.set_device(local_rank)` before any other CUDA call, and load checkpoints with `map_location="cpu"`. `nvidia-smi` should then list one process on each GPU.
  - id: dataparallel
    signs:
      - '\bDataParallel\b'
      - 'nn\.DataParallel'
    unless:
      - '(switched|moved|changed) (\w+ ){0,3}to (DDP|DistributedDataParallel)'
    summary: |
      `nn.DataParallel` drives every GPU from one Python process, copies the model at each step and gathers the outputs on GPU 0. It is often no faster than one GPU, and cannot use a second node.
    fix: |
      Use `DistributedDataParallel` with a `DistributedSampler`, and start one process for each GPU: `torchrun --standalone --nproc_per_node=gpu train.py`. Each calls `init_process_group("nccl")` and `torch.cuda.set_device` with its `LOCAL_RANK`.
  - id: lightning-waits
    signs:
      - 'initializing (ddp|distributed)|MEMBER: \d+/\d+'
      - '(lightning|pl\.Trainer)(?s:.*){hangs}|{hangs}(?s:.*)(lightning|pl\.Trainer)'
    unless:
      - '{hangs}[^.\n]{0,30}(at some point|random|mid.?(way|run|training))|(after (some time|a while|\w+ (\w+ )?(steps|iterations|epochs|hours))|(begins|starts)[^.\n]{0,25}\bthen)[^.\n]{0,30}{hangs}'
    summary: |
      If it hangs before the first step, Lightning is probably waiting for processes that were never started. In a batch job it leaves starting them to Slurm.
    fix: |
      Launch with `srun python train.py`, not plain `python`. Set `#SBATCH --ntasks-per-node` equal to `devices`, and `--nodes` equal to `num_nodes`, with that many GPUs on each node.
  - id: hangs-at-start
    signs:
      - '{hangs}[^.\n]{0,60}(init_process_group|rendezvous|start|beginning|launch|before the first)|(init_process_group|rendezvous)[^.\n]{0,40}{hangs}'
    summary: |
      A hang at start-up usually means that some ranks never joined: the launcher ran on the first node only, the counts disagree, or the address is `localhost`.
    fix: |
      `--nproc_per_node` must equal the GPUs that you have on a node. For several nodes, start one `torchrun` on each with `srun` and `--ntasks-per-node=1`. Give it `--nnodes=$SLURM_NNODES --rdzv_backend=c10d --rdzv_endpoint=HEAD:PORT`, where HEAD is the first name from `scontrol show hostnames`. If all join and it still hangs, run with `NCCL_DEBUG=INFO` and check that `NCCL_SOCKET_IFNAME` names an interface that links the nodes.
  - id: hangs-later
    signs:
      - '{hangs}[^.\n]{0,60}(end of|after|last batch|validation|checkpoint|saving|epoch)|(end of|after)[^.\n]{0,30}epoch[^.\n]{0,40}{hangs}'
      - '{hangs}[^.\n]{0,30}(at some point|random|mid.?(way|run|training))|(after (some time|a while|\w+ (\w+ )?(steps|iterations|epochs|hours))|(begins|starts)[^.\n]{0,25}\bthen)[^.\n]{0,30}{hangs}'
      - '{hangs}[^.\n]{0,80}\b100 ?%|\b100 ?%[^.\n]{0,60}{hangs}'
    summary: |
      A hang in mid-run, often with the GPUs at 100%, usually means that the ranks are out of step: one waits in a collective call that another never makes.
    fix: |
      Look for an earlier error on one rank, such as running out of memory. Give every rank the same number of batches (`DistributedSampler`, or `model.join()`), and never skip a batch on one rank alone. Keep `barrier`, `all_reduce` and synchronised metrics out of `if rank == 0`. `py-spy dump --pid PID` shows where each rank is.
  - id: no-speed-up
    signs:
      - '{several-gpus}(?s:.{0,120})(slow|{worse})|(slow|{worse})[^.\n]{0,60}{several-gpus}'
    unless:
      - '{several-nodes}'
    common: true
    tells:
      - ['\bddp', '(one|single|1) (gpu|card|graphics)', '{worse}']
      - ['{several-gpus}', '(one|single|1) (gpu|card)', '(min\w*|hours?|h|s) ?(/|per |an? )epoch', '{training}']
      - ['{training}', '{several-gpus}', '{worse}', '\b(one|single|1)\b']
    summary: |
      With data parallelism a step takes as long as before, or a little longer; the gain is fewer steps in an epoch. So compare samples per second.
    fix: |
      Check that the steps per epoch fell: without a `DistributedSampler` every GPU goes through all the data. Keep the batch per GPU as large as on one, and raise `--cpus-per-task` with the GPUs, so that the data loader keeps up. Small models spend their time exchanging gradients, above all without NVLink (`nvidia-smi topo -m`): accumulate gradients, or stay on one GPU. If it is many times slower, try `NCCL_P2P_DISABLE=1`.
  - id: node-rank
    signs:
      - '(srun|sbatch|slurm)(?s:.*)(node|machine)_rank[ =:]+\d|(node|machine)_rank[ =:]+\d(?s:.*)(srun|sbatch|slurm)'
    summary: |
      `srun` runs the same line on every node, so a fixed `--node_rank` gives them all the same rank.
    fix: |
      Use one `srun` line with `--ntasks-per-node=1`, and let `torchrun --rdzv_backend=c10d --rdzv_endpoint=HEAD:PORT` number the nodes. For Accelerate, pass `--machine_rank=$SLURM_NODEID` inside `srun bash -c '...'`, so that each node expands it.
ask:
  - |
    Paste your job script and the last lines of the log. Does it work on one GPU, and on one node?
terms:
  "HEAD": "The job's first node, where the processes meet. The script finds it by itself."
  "--nproc_per_node": "How many training processes `torchrun` starts on each node: one for each GPU."
  "--rdzv_endpoint": "The node and port where the launchers find each other; the same on every node."
  "LOCAL_RANK": "A process's number on its own node, from 0, and so the GPU that it should use."
questions:
  - How can I train on more than one GPU?
  - run pytorch across several GPUs
  - how to get my model to use both cards
  - multi-node training with PyTorch, how?
  - how do I do distributed training
  - use all four GPUs in tensorflow
  - "train on 2 nodes with 4 gpus each"
  - "ddp sbatch example please"
  - "what should MASTER_ADDR be"
  - "deepspeed multinode launch"
  - "dataparallel vs distributeddataparallel"
  - "accelerate launch on several nodes?"
  - "lightning stuck initalizing distributed"
  - "My model trains fine on one card and I'd like to spread it over all four in a node. What has to change in the code and in the submission file?"
  - "For PyTorch across machines, should ntasks-per-node be 1 or the number of GPUs? Half of the examples I find say one and half the other."
  - "I asked for two nodes but only the first starts any training processes, and it sits there waiting for the others to join."
  - "How do I work out the address and port of the head node inside a batch job so that the other workers can find it?"
  - "Every one of my eight processes thinks it's rank 0 of a world of size 1, so I get eight independent trainings overwriting the same checkpoint."
  - "Two of my distributed trainings landed on the same host and the second crashed because port 29500 was taken."
  - "Going from one A100 to four with nn.DataParallel only made training 1.4 times as fast. Is there a better way to use them?"
  - "When I go from 4 to 16 devices, do I need to change the learning rate or the batch size? My validation accuracy dropped after scaling out."
  - "I want to shard a 30B model over 16 cards with FSDP. What does the launch look like under this scheduler?"
  - "The Hugging Face accelerate config asks for machine rank and main process IP, but I don't know those until the job starts. What do people do?"
  - "Lightning with devices=4 and num_nodes=2 complains that the number of tasks in my Slurm settings doesn't match. What should the header be?"
  - "How do I make Keras use all of the accelerators in my allocation for a single model.fit call?"
  - "i have 2 server each 8 gpu in my job, how to make one training use all 16? now i only run python train.py"
  - "Using srun with four tasks and torchrun with four processes gives me sixteen workers fighting over the cards. Which layer should do the spawning?"
  - "Each replica seems to go through the whole dataset, so an epoch has as many steps on four cards as on one. How do I split the data among them?"
  - "The DeepSpeed launcher wants a hostfile and passwordless ssh between the nodes. Can I start it with srun instead?"
  - "How do SLURM_PROCID and SLURM_LOCALID relate to RANK and LOCAL_RANK, and do I have to set them by hand?"
  - "Is it better to train on eight cards in one box or on two boxes with four each? And how should I start the second variant?"
  - "My old script uses torch.distributed.launch with --node_rank typed by hand on each machine. How do I convert it to a batch job?"
  - "In data-parallel training, should all the workers save the checkpoint and write logs, or only one? Mine are clobbering each other."
  - "What is the difference between splitting the batch and splitting the model across devices, and which do I want for a 3B parameter network?"
  - "The repo provides a dist_train.sh for a single eight-card server. How can I adapt that for two of our four-card nodes?"
  - "Our ResNet gets 3.7 times the throughput on four GPUs, and I now want to try 32. Is there a template for going beyond a single machine?"
  - "I'd like to run YOLO training on several cards at once to finish before a deadline. How is the distributed mode started in a job?"
  - "With DDP, is batch_size per process or for all of them together? I want the same effective batch as in my single-card baseline."
  - "I wrapped the model in DistributedDataParallel but start it with plain python, and it fails straight away about missing environment variables."
  - "Can I use Megatron-style training over 8 nodes here? I mainly need to know how to get one process going per device with the right ranks."
  - "My script stops with ValueError: Error initializing torch.distributed using env:// rendezvous: environment variable RANK expected, but not set."
  - "Two-node Lightning job hangs forever at Initializing distributed: GLOBAL_RANK: 0, MEMBER: 1/8."
  - "torchrun fails with The server socket has failed to listen on any local network address (errno: 98 - Address already in use)."
  - "On the second node I get torch.distributed.elastic.rendezvous.api.RendezvousConnectionError: The connection to the C10d store has failed."
  - "What causes RuntimeError: Default process group has not been initialized, please make sure to call init_process_group?"
  - "The workers report The client socket has timed out after 900s while trying to connect to (127.0.0.1, 29500) when I use two nodes."
  - "We are fine-tuning a large language model with the Hugging Face Trainer and DeepSpeed stage 3. On our own server we simply ran the deepspeed command with the number of cards. On the cluster we need sixteen GPUs over four machines, and I am lost among srun, torchrun, accelerate and the deepspeed launcher. Which of them should start which, and how many tasks do I request?"
  - "I am converting a single-device training loop to distributed data parallel for the first time. It runs, but I am not sure that it is right: the loss is printed four times, the number of iterations per epoch has not gone down, and the final accuracy is slightly worse. Could you list what needs to be in the code, and what to do about batch size and learning rate?"
  - "torchrun slurm"
  - "multi node training"
  - "ddp setup"
  - "deepspeed multiple nodes"
  - "Lightning with devices=4 and num_nodes=2 prints 'Initializing distributed: GLOBAL_RANK: 0, MEMBER: 1/8' and sits there. One card works. My script has ntasks=1."
  - "How do I get LLaMA-Factory to use two machines with four cards each under sbatch? The README assumes that I can log in to each and type the master's IP."
  - "MMDetection's dist_train.sh fails with 'Address already in use' on port 29500 whenever two of my jobs land on the same box. Is there a clean way round that?"
  - "accelerate launch across 2 nodes gives me two separate trainings, each thinking it's the main process and writing the same checkpoint. What did I miss?"
  - "The deepspeed launcher wants a hostfile and passwordless ssh with pdsh. How is it supposed to be started on a Slurm cluster for a 13B fine-tune?"
  - "The client socket has failed to connect to localhost:29500, errno 111, on the second machine of my fairseq run. The first one just waits for it."
  - "Our segmentation model takes nine days on one card. What do I have to change in the PyTorch code and the job to train it on four?"
  - "KeyError: 'LOCAL_RANK' when I start the DINO training script with plain python in my batch file. The authors use some launcher, I think."
  - "Went from 1 to 8 GPUs with DDP and the steps per epoch didn't go down. It looks as if each card sees the whole dataset. Do I need a special sampler?"
  - "nn.DataParallel over four V100s is only 1.4 times faster than one for our speech model. Would DistributedDataParallel do better, and how is it launched?"
  - "When I scale our weather transformer from 4 to 32 cards, should the learning rate or batch size change? Validation loss is worse than on a single node."
  - "The 70B model won't fit on one device so I want to shard it with FSDP over three nodes. What does the submission script look like for that?"
  - "How should MASTER_ADDR be set when I don't know in advance which hosts I'll get? The OpenFold example hard-codes an IP address."
  - "Timed out initializing process group in store based barrier, world_size=8, worker_count=4. Only half of the workers ever show up. I launch without srun."
  - "TensorFlow MultiWorkerMirroredStrategy needs a TF_CONFIG per machine. How do I produce this from the allocation for our cosmology CNN?"
  - "train.py: error: unrecognized arguments: --local-rank=0, after moving an older super-resolution repo to torch 2 for a 4 card run. Is this a bug?"
  - "Is there a template for NeMo or Megatron pretraining on 4 nodes by 8 H100s? I'm unsure how the ranks are supposed to find one another."
  - "RendezvousTimeoutError after 15 minutes on a two-node Axolotl job. On a single node with the same YAML it trains. I use c10d and the hostname of each node."
  - "YOLOv8 with device=0,1,2,3 works on one machine. Can it be spread over two, and how do I give each machine its node rank?"
  - "All eight of my processes save a checkpoint and log to wandb, so that I get eight runs. How is this normally handled in distributed training?"
  - "Two nodes train our ViT only 1.2x quicker than one, per-card batch 8. No errors anywhere. Is the batch too small for data parallelism to pay off?"
  - "jax.distributed.initialize hangs for our 2-host neural wavefunction training. Should I start one process per host or one for each card?"
  - "What's the difference between DDP, FSDP and ZeRO, and which should I use to train a 3B protein model on the eight cards I can get?"
  - "Hugging Face Trainer: do I need to alter any code to use 4 GPUs properly, or only start it another way? Right now it's python run_clm.py."
  - "Could you explain world size, rank and local rank in terms of Slurm's variables? I'm wiring up init_process_group by hand for a GNN."
  - "Our code uses mp.spawn with one process per card, and it's fine on a workstation. What changes to extend the training across several servers?"
  - "ValueError: Error initializing torch.distributed using env:// rendezvous, RANK expected but not set. I'm trying to run the BEVFormer multi-card config."
  - "nnU-Net has a -num_gpus flag. If I want to train one fold on two cards do I ask for two tasks, or one task with two GPUs?"
  - "On PBS we passed $PBS_NODEFILE to a wrapper that started torch.distributed.launch on each host. How do I do the same multi-host training here?"
  - "The second node in my allocation never starts any Python during the fine-tune, and the first waits for peers forever. I call torchrun --nnodes 2 directly."
  - "I'd like to train a Keras model on all four cards in a node. Is MirroredStrategy enough, and does the batch size I give get divided between them?"
  - "[c10d] The server socket has failed to listen on any local network address, errno 98. It's an array of two-card trainings that all use the default port."
  - "For GRPO we want one node generating and two training, all through accelerate. How do I pass machine_rank and the main process IP from the job script?"
  - "Does gradient accumulation on 2 cards give the same result as 8 cards without? I'm trying to reproduce a paper's distributed setup with fewer devices."
  - "Default process group has not been initialized, from SyncBatchNorm in a pose estimation repo which was written for 8 GPUs. How is it meant to be started?"
  - "Is it better to take 8 cards on one machine or 2 on each of four for data-parallel diffusion training, and does the launch command differ?"
  - "Hello, we have a working single-node training of a genomics language model using torchrun and four A100s. To finish before a deadline we want to use four nodes. I raised the node count in the header, but the log still reports a world size of 4, and the other three machines are idle. Could you show me how the launch line should look?"
  - "Dear support, I'm following a tutorial for distributed fine-tuning which says to open a terminal on each server and run the same command with a different node rank and the address of the first server. On the cluster I only have a batch script and do not know the machines beforehand. How do I translate those instructions?"
  - "Hi, my Lightning job trains properly on one GPU. With the ddp strategy and two nodes it stops after announcing the first member of eight and does nothing until the time runs out. There's no error text. I start it with python rather than srun, and request one task. I suspect that I have the combination of options wrong."
  - "training is slower on two nodes than on one"
  - "nn.DataParallel on 4 GPUs is no faster than one"
  - "DDP hangs at the end of the first epoch"
  - "distributed training hangs at start with no error"
  - "Lightning prints initializing distributed for half of the members and then nothing more happens."
  - "With 8 GPUs in one machine a step takes 0.9 s. With 16 over two machines it takes 6 s. The data is on fast storage, so what is holding it up?"
  - "I wrapped my U-Net in DataParallel. The first card is nearly full, the other three do little, and an epoch takes longer than it did."
  - "Scaling problem with our speech model\n\nHi, on a single node we get 1,900 samples a second. We were given four nodes and get 1,400 in total. Same container, same config apart from nnodes. Are those nodes older?"
  - "Job running but nothing happens\n\nMy two-node PyTorch job has been in state R for six hours. The last thing printed is just before init_process_group. On one node it trains. I guess a firewall is blocking it?"
  - "Going from one GPU to four with DDP, the iterations per second stayed the same. Am I getting any benefit?"
  - "torchrun training freezes after saving the first checkpoint, with all the cards pinned at 100% and no message"
  - "### Reproduction\ntorchrun with two nodes, LoRA fine-tuning\n### Expected\nFaster than one node, but each iteration takes twelve times as long. The machines are linked by 25G Ethernet."
  - "what is DDP"
  - "how i can train with two gpu"
  - "lightning multi gpu"
  - "with multi gpu training, gpu 0 uses much more memory than the others"
  - "first gpu has more memory used than the rest in DDP"
