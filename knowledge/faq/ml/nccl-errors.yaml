id: nccl-errors
title: NCCL errors, time-outs, hangs or slow communication
answer: |
  An NCCL error is often a side effect: one rank crashed or ran out of memory, and the others timed out. Find the earliest error from any rank, then rerun with `export NCCL_DEBUG=INFO` and read the `NCCL WARN` lines.

  - Hangs at start-up: NCCL may have chosen the wrong interface. List them with `ip -br addr` on a compute node and set `NCCL_SOCKET_IFNAME`, for example to `ib0`.
  - Times out mid-run: ranks are out of step. Each must make the same collective calls, with equally many batches. If rank 0 legitimately spends long saving or evaluating, raise `timeout` in `init_process_group`.
  - `Duplicate GPU detected` (ranks share a GPU): call `torch.cuda.set_device` first, with `LOCAL_RANK` (`torchrun`) or `SLURM_LOCALID` (`srun`). Avoid `--gpus-per-task`, which hides GPUs from NCCL.
  - Slow between nodes: `Using network Socket` means plain TCP. Load your centre's NCCL module or network plugin; containers need the InfiniBand libraries.
  - Memory registration or shared memory fails: check `ulimit -l` (ideally unlimited) and `df -h /dev/shm`.

  `NCCL_P2P_DISABLE=1` (within a node) and `NCCL_IB_DISABLE=1` (between nodes) isolate faults but cost speed: report it if either helps.

  If `all_reduce_perf` from nccl-tests also fails, the same nodes keep appearing, or you see `NET/IB` completion errors, suspect the cluster: write to {{ site.support_email }} with the job id, nodes and log.
sources:
  - https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/env.html
  - https://github.com/NVIDIA/nccl-tests
related: [multi-gpu-training, mpi-network, gpu-hardware-error, gpu-out-of-memory]
patterns:
  - 'Watchdog caught collective operation timeout'
  - 'nccl(System|Internal|Remote|UnhandledCuda)Error'
  - 'NCCL WARN \S+'
  - 'NCCL error in:'
  - 'NCCL communicator was aborted'
  - 'Duplicate GPU detected'
  - 'Bootstrap : no socket interface found'
  - 'Multiple Ranks are using the same GPU'
causes:
  - id: sockets
    signs:
      - 'using network socket|NET/Socket : Using|{several-nodes}(?s:.{0,120})\bslow|\bslow(?s:.{0,120}){several-nodes}|low (bus ?)?bandwidth'
    summary: |
      Slow NCCL between nodes usually means that it uses TCP sockets instead of InfiniBand or a similar interconnect.
    fix: |
      Run with `export NCCL_DEBUG=INFO` and look for `Using network`. If it says `Socket`, unset `NCCL_IB_DISABLE` and load your centre's NCCL module or network plugin; a container needs the InfiniBand libraries inside. Measure with `all_reduce_perf` from nccl-tests.
  - id: rank-0-busy
    signs:
      - '(while|during|when|after)[^.\n]{0,25}(saving|checkpoint|evaluat|validat|tokeni[sz]|preprocess)'
    summary: |
      One rank is probably busy saving, evaluating or preparing data, while the others wait until NCCL's time-out.
    fix: |
      Prepare data in an earlier job. Make sure that every rank makes the same collective calls; a sharded model must be saved by all of them. If the wait is legitimate, pass `timeout=timedelta(hours=1)` to `init_process_group`.
  - id: interface
    signs:
      - '{hangs}[^.\n]{0,40}(start|init|first)'
    unless:
      - 'NCCL_SOCKET_IFNAME'
    common: true
    summary: |
      If the job has several nodes, NCCL may have chosen a network interface on which they cannot reach each other.
    fix: |
      List them with `ip -br addr` on a compute node, and set `NCCL_SOCKET_IFNAME` to one that all share, such as `ib0`. Check too that `srun` started the launcher on every node.
  - id: hangs-on-one-node
    tells:
      - ['{hangs}', '\b(one|single|1|same)[ -](node|machine|server)\b', '{several-gpus}', '\binit|start|first']
    unless:
      - '{several-nodes}|\bon (two|2)\b[^.\n]{0,3}($|[.,\n])|NCCL_P2P_DISABLE'
    summary: |
      A hang at start-up within one node often means that direct transfers between its GPUs do not work, or that two ranks took the same GPU.
    fix: |
      Check that each rank calls `torch.cuda.set_device(local_rank)` first. Then try one run with `export NCCL_P2P_DISABLE=1`. If that cures it, keep it for now, at some cost in speed, and send the node's name to {{ site.support_email }}, as only staff can mend those transfers.
  - id: out-of-step
    signs:
      - '(end of|last batch)[^.\n]{0,20}epoch|same (step|iteration)|(rais|increas)\w+ the time.?out'
    common: true
    summary: |
      The ranks are probably out of step, which a longer time-out does not mend: one crashed, skipped a batch or ran out of data early.
    fix: |
      Find the earliest error from any rank. Give all the same number of batches, and keep collective calls out of `if rank == 0`. `export TORCH_DISTRIBUTED_DEBUG=DETAIL` reports calls that do not match.
  - id: peer-to-peer
    signs:
      - 'NCCL_P2P_DISABLE'
    common: true
    summary: |
      If it hangs within one node and `export NCCL_P2P_DISABLE=1` cures it, direct transfers between that node's GPUs are broken, most often by PCIe ACS or the IOMMU, which only staff can turn off.
    fix: |
      Keep the setting for now, at some cost in speed, and send the node's name and `nvidia-smi topo -m` to {{ site.support_email }}.
ask:
  - |
    Run it with `export NCCL_DEBUG=INFO`, and paste the first `NCCL WARN` line or the earliest error from any rank.
terms:
  "NCCL": "NVIDIA's library for exchanging data between GPUs, which PyTorch uses to share gradients."
  "NCCL_SOCKET_IFNAME": "The network interface, or the start of its name, that NCCL uses to connect nodes."
questions:
  - "all_reduce hangs forever"
  - "nccl not using infiniband"
  - "how do i debug nccl"
  - "watchdog killed my ddp run"
  - "allreduce between gpus realy slow"
  - "Training runs for hours and then all ranks abort, saying a collective ran for 600000 milliseconds before timing out. It's a different step each time."
  - "All the processes connect and then freeze at the first gradient synchronisation. The cards show 100% but draw little power and nothing is logged."
  - "Gloo as the backend works across two nodes, but switching to the NVIDIA one hangs at the first barrier."
  - "The debug output says it's using Socket rather than IB, and gradient exchange across nodes is ten times slower than within one."
  - "My job only works if I set NCCL_P2P_DISABLE=1, otherwise two cards in the same machine deadlock. Is it OK to leave that on?"
  - "At the end of each epoch rank 0 does a 40 minute evaluation and the other ranks die waiting for it in a broadcast. Can I extend how long they wait?"
  - "The communication library picks docker0 as its interface and then gets connection refused from the other host."
  - "nccl-tests gives 3 GB/s bus bandwidth between two nodes that should have 200 Gb links. What should I check?"
  - "The run always gets stuck on the last batch of the epoch, with some ranks in allreduce and one already finished. The shards are of unequal length."
  - "Inside my Apptainer image GPU collectives fall back to TCP with a note that libibverbs could not be opened. Natively it's fast."
  - "vLLM with tensor parallel size 4 stops right after printing the NCCL version and never loads the model."
  - "Distributed training fails with a remote process exited or network error message, but only when one specific node is part of the job."
  - "my multi gpu training stop with nccl error 2 and i dont understand the log. single gpu have no problem"
  - "Which environment variables should be set for GPU-to-GPU communication on this fabric? I copied a dozen NCCL_ ones from a blog and now it hangs."
  - "DeepSpeed ZeRO-3 stalls in an all-gather while saving a checkpoint, and half an hour later the watchdog tears everything down."
  - "The profiler shows 70% of each step inside ncclKernel_AllReduce once I use a second machine. Is the interconnect being used at all?"
  - "I get failures creating a shared memory segment named nccl-something in /dev/shm when the communicator is set up."
  - "RCCL on the AMD nodes hangs in the first collective when the job spans more than one node. The process group initialises without complaint."
  - "One worker skips a batch when its loss is NaN, and after that the whole job locks up until the collective times out. Are these connected?"
  - "Initialising the communicator fails with invalid usage, and the log says that two ranks are on the same CUDA device."
  - "After last week's maintenance our unchanged 32-GPU job dies within minutes with InfiniBand completion errors from the collective library."
  - "How can I test whether GPU collectives are healthy on a set of nodes, independently of my training code?"
  - "ibv_reg_mr fails with cannot allocate memory in the NCCL log when my training starts on two machines."
  - "JAX multi-host training crashes in an all-reduce with an NCCL operation failed message. How do I get more detail on what went wrong?"
  - "Setting NCCL_IB_DISABLE=1 made my crash go away but each step takes three times as long now. What's the proper fix?"
  - "torch.distributed.barrier() never returns on eight cards, although all ranks print that they have reached it."
  - "The job doesn't crash or progress. py-spy shows every rank waiting in a different collective call. What causes such a deadlock?"
  - "Should I be worried about the line saying no network plugin was found and the internal implementation is used? Cross-node sync seems slow."
  - "We keep dying with [Rank 3] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=8812, OpType=ALLREDUCE, Timeout(ms)=600000)."
  - "At startup I get ncclSystemError: System call (e.g. socket, malloc) or external library call failed or device error."
  - "The log has NCCL WARN NET/IB : Got completion from peer with error 12, opcode 0, len 0, vendor err 129, then everything aborts."
  - "What does ncclInvalidUsage with Duplicate GPU detected : rank 0 and rank 1 both on CUDA device 1000 mean?"
  - "torch.distributed.DistBackendError: NCCL error in: ProcessGroupNCCL.cpp:1691, unhandled cuda error (run with NCCL_DEBUG=INFO for details). Any ideas?"
  - "Two-node run fails with NCCL WARN socketStartConnect: Connect to 172.17.0.1<45213> failed : Software caused connection abort."
  - "Hello, our pretraining job on 8 nodes has failed four times this week. Each time it runs normally for between two and nine hours, then output stops, and ten minutes later every rank prints a long message about a collective operation timing out and the process being taken down to avoid data inconsistency. The code has not changed since last month. How can we tell whether it is us or the network?"
  - "I measure 1,900 samples per second on one node with four GPUs, but only 1,100 in total on two nodes. The launch is fine and all eight ranks work. With debugging turned on I see lines mentioning NET/Socket and eth0 and nothing about the Mellanox adapters. I installed PyTorch from pip inside a container. How do I make the gradient traffic go over the fast network?"
  - "A simple test that creates a tensor on each of two GPUs and sums them across processes hangs forever on some of the nodes and finishes instantly on others. There is no error, and I have to cancel the job. With the CPU backend it works everywhere. Someone on a forum suggested that peer-to-peer transfers might be misconfigured. How do I confirm that and what should I report?"
  - "nccl hang"
  - "NCCL_SOCKET_IFNAME"
  - "slow allreduce nccl"
  - "Our Llama fine-tune runs for three hours, then all ranks report WorkNCCL(SeqNum=88412, OpType=ALLREDUCE) ran for 1800000 milliseconds before timing out. Different step each time."
  - "DistBackendError, unhandled system error (run with NCCL_DEBUG=INFO for details), at the first barrier of MMDetection on two machines. What should I look for in that output?"
  - "Debug log has 'NET/IB : No device found' and then 'Using network Socket' in our NeMo container. Steps on 2 nodes take five times longer than on one."
  - "socketStartConnect: Connect to 172.17.0.1 failed, says the collective library on the second node. That's not even an address of your cluster, is it?"
  - "Training only gets past the first all-reduce if I export NCCL_P2P_DISABLE=1. Found that on a forum. What does it cost me, and is the node broken?"
  - "Rank 0 tokenises the corpus for 45 minutes while the others wait, and then the watchdog takes the entire process down. Can that limit be raised?"
  - "all_reduce_perf gives 3 GB/s bus bandwidth between two A100 nodes, and 230 inside one. I expected far more from HDR. What should I be setting?"
  - "NET/IB : Got completion from peer with error 12, vendor err 129, and then the Megatron job collapses. It's the third time, and gpu19 was in all of them."
  - "ncclInvalidUsage, saying that rank 0 and rank 1 are both on CUDA device 3b000. This is a Detectron2 fork with two tasks. Is this a bug in the fork?"
  - "My DDP run always hangs on the last batch of the epoch with the cards pinned at 100%, and half an hour later there's a collective timeout. Shards are uneven, if it matters."
  - "Error while creating shared memory segment /dev/shm/nccl-Xk2 when I run OpenFold on 4 cards inside a container. Outside of it the same code is fine."
  - "JAX pmap on 8 cards fails with 'NCCL operation ncclAllReduce failed: unhandled cuda error'. A single device works and the inputs are tiny."
  - "Bootstrap : no socket interface found. I copied NCCL_SOCKET_IFNAME=eth0 from the DeepSpeed tutorial. What's the right value on your nodes?"
  - "Call to ibv_reg_mr failed with Cannot allocate memory, from NCCL, as soon as FSDP goes to a second node. There's lots of RAM free on both."
  - "The process group forms and all 16 ranks print hello, but the very first broadcast of GPU tensors never returns. With the gloo backend it works."
  - "'Some NCCL operations have failed or timed out' appears during checkpoint saving for our 30B model. Training itself is fine up to then."
  - "ncclRemoteError: remote process exited or there was a network error. All 32 ranks say it, so how do I find out which one was the culprit?"
  - "RCCL on the MI250 nodes hangs in allgather beyond 16 nodes for our climate transformer. Do I need the OFI plugin for the Slingshot network?"
  - "How can I verify that NCCL is going over InfiniBand with GPUDirect RDMA rather than ethernet? Gradient sync takes 70% of each step."
  - "VASP's GPU build hangs at the first SCF step on two nodes, and the last thing printed is an NCCL INFO line on channel setup. One node completes."
  - "ProcessGroupNCCL's watchdog got stuck for 480 seconds without making progress, then SIGABRT. We only run validation on the main rank, could that be related?"
  - "Since the maintenance our unchanged Horovod GPU job gets ncclCommInitRank failed: internal error on any pair of nodes. It ran for months before."
  - "Mixture-of-experts training deadlocks in all_to_all when one rank gets no tokens. The timeout dump shows ranks at different sequence numbers."
  - "Which NCCL_IB_HCA and related variables do you recommend here? Our cross-node reduce-scatter speed varies between 5 and 40 GB/s from run to run."
  - "TensorFlow MirroredStrategy crashes in NcclAllReduce with an unhandled system error on the 4-card nodes. HierarchicalCopy works but is slow."
  - "Connection closed by remote peer, NCCL says, about 20 minutes into each Stable Diffusion XL run on 3 nodes. I can't see any Python error before it."
  - "Peer access is not supported between these two devices, in a transport/p2p warning, then the 2-card Whisper fine-tune aborts. Anything that I can set?"
  - "I skip a batch when the loss is NaN, and since adding this the multi-card job sometimes freezes until the ALLREDUCE times out. Coincidence?"
  - "SGLang across two H100 nodes gets as far as 'Init torch distributed begin', NCCL prints its rings, and it's stuck there. Ping between them works."
  - "Message truncated: received 1024 bytes instead of 256, from the NCCL bootstrap. The two machines may be picking up different library versions."
  - "Our QUDA-style solver calls ncclSend and ncclRecv directly, and gets stuck on 8 nodes but not on 4. How do I get useful debugging from the library?"
  - "Got 'NCCL communicator was aborted on rank 5' overnight, and lost ten hours of pretraining. Is that my code or your network?"
  - "Gradient exchange between cards in the same box is really slow, and the log says via SHM rather than via P2P. These have NVLink, don't they?"
  - "A four line script that only does dist.all_reduce on one number hangs between gpu03 and gpu04, but passes on all the other pairs I've tried."
  - "The job neither fails nor moves: py-spy shows each rank inside a CUDA collective, and power draw is low with utilisation stuck at 100. 16 cards, ZeRO-3."
  - "NCCL can't load libnccl-net.so and says it's using the internal implementation. Is it why my inter-node throughput is so bad, or harmless?"
  - "Hello, our 8-node pretraining launches correctly and trains for between two and ten hours. Then the output stops, and thirty minutes later every rank prints a long message about a watchdog and a collective operation timing out. We've increased the timeout, which only makes the wait longer. How can we find which rank or link is responsible?"
  - "Dear support, I moved my training into an Apptainer image and multi-node speed fell by a factor of six, while single-node speed is the same. With debugging on, the NVIDIA communication library mentions failing to open libibverbs and then lists only a socket interface. Does the image need something extra to use your fast network?"
  - "Hi, I can run my model on two GPUs on our lab server, but on your nodes it fails in the DDP constructor with ncclSystemError: System call (e.g. socket, malloc) or external library call failed. Ranks and addresses all look right and the rendezvous succeeds. I've tried two PyTorch versions. What information would help to track it down?"
