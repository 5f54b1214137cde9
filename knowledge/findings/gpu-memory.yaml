# Why a GPU ran out of memory.

findings:
  - code: gpu-oom-capped
    examples:
      - fails: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.00 GiB. GPU 0 has a total capacity of 39.39 GiB of which 29.00 GiB is free. Including non-PyTorch memory, this process has 10.39 GiB memory in use. 9.85 GiB allowed; Of the allocated memory 9.60 GiB is allocated by PyTorch, and 20.00 MiB is reserved by PyTorch but unallocated.
        passes: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 39.39 GiB of which 310.00 MiB is free. Including non-PyTorch memory, this process has 39.08 GiB memory in use. Of the allocated memory 38.20 GiB is allocated by PyTorch, and 120.00 MiB is reserved by PyTorch but unallocated.
        says: ['9.85 GiB']

  - code: gpu-oom-with-room
    examples:
      - fails: |
          RuntimeError: CUDA out of memory. Tried to allocate 256.00 MiB (GPU 0; 31.75 GiB total capacity; 2.10 GiB already allocated; 28.40 GiB free; 2.20 GiB reserved in total by PyTorch)
        passes: |
          RuntimeError: CUDA out of memory. Tried to allocate 256.00 MiB (GPU 0; 31.75 GiB total capacity; 30.10 GiB already allocated; 270.00 MiB free; 30.20 GiB reserved in total by PyTorch)
        says: ['28.40 GiB', 'ulimit -v']

  - code: gpu-oom-fragmented
    examples:
      - fails: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 39.39 GiB of which 900.00 MiB is free. Including non-PyTorch memory, this process has 38.50 GiB memory in use. Of the allocated memory 27.10 GiB is allocated by PyTorch, and 10.80 GiB is reserved by PyTorch but unallocated.
        passes: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 39.39 GiB of which 310.00 MiB is free. Including non-PyTorch memory, this process has 39.08 GiB memory in use. Of the allocated memory 38.20 GiB is allocated by PyTorch, and 120.00 MiB is reserved by PyTorch but unallocated.
        says: ['10.80 GiB', 'PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True']
      - fails: |
          torch.OutOfMemoryError: HIP out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 39.39 GiB of which 900.00 MiB is free. Including non-PyTorch memory, this process has 38.50 GiB memory in use. Of the allocated memory 27.10 GiB is allocated by PyTorch, and 10.80 GiB is reserved by PyTorch but unallocated.
        passes: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 39.39 GiB of which 310.00 MiB is free. Including non-PyTorch memory, this process has 39.08 GiB memory in use. Of the allocated memory 38.20 GiB is allocated by PyTorch, and 120.00 MiB is reserved by PyTorch but unallocated.
        says: ['PYTORCH_HIP_ALLOC_CONF']
      - fails: |
          RuntimeError: CUDA out of memory. Tried to allocate 1.20 GiB (GPU 1; 15.78 GiB total capacity; 9.00 GiB already allocated; 400.00 MiB free; 14.20 GiB reserved in total by PyTorch)
        passes: |
          RuntimeError: CUDA out of memory. Tried to allocate 1.20 GiB (GPU 1; 15.78 GiB total capacity; 14.00 GiB already allocated; 400.00 MiB free; 14.20 GiB reserved in total by PyTorch)
        says: ['5.20 GiB', '=max_split_size_mb']

  - code: gpu-oom-one-tensor
    examples:
      - fails: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 149.01 GiB. GPU 0 has a total capacity of 39.39 GiB of which 37.00 GiB is free. Including non-PyTorch memory, this process has 2.39 GiB memory in use. Of the allocated memory 1.80 GiB is allocated by PyTorch, and 20.00 MiB is reserved by PyTorch but unallocated.
        passes: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 39.39 GiB of which 310.00 MiB is free. Including non-PyTorch memory, this process has 39.08 GiB memory in use. Of the allocated memory 38.20 GiB is allocated by PyTorch, and 120.00 MiB is reserved by PyTorch but unallocated.
        says: ['149.01 GiB', '39.39 GiB']

  - code: gpu-oom-other-library
    examples:
      - fails: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 512.00 MiB. GPU 0 has a total capacity of 39.39 GiB of which 100.00 MiB is free. Including non-PyTorch memory, this process has 39.28 GiB memory in use. Of the allocated memory 8.70 GiB is allocated by PyTorch, and 60.00 MiB is reserved by PyTorch but unallocated.
        passes: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 39.39 GiB of which 310.00 MiB is free. Including non-PyTorch memory, this process has 39.08 GiB memory in use. Of the allocated memory 38.20 GiB is allocated by PyTorch, and 120.00 MiB is reserved by PyTorch but unallocated.
        says: ['8.70 GiB', 'XLA_PYTHON_CLIENT_PREALLOCATE']

  - code: gpu-oom-other-process
    examples:
      - fails: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 64.00 MiB. GPU 0 has a total capacity of 39.39 GiB of which 20.00 MiB is free. Process 51877 has 36.00 GiB memory in use. Of the allocated memory 2.80 GiB is allocated by PyTorch, and 40.00 MiB is reserved by PyTorch but unallocated.
        passes: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 39.39 GiB of which 310.00 MiB is free. Including non-PyTorch memory, this process has 39.08 GiB memory in use. Of the allocated memory 38.20 GiB is allocated by PyTorch, and 120.00 MiB is reserved by PyTorch but unallocated.
        says: ['process 51877']
      - fails: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 64.00 MiB. GPU 0 has a total capacity of 39.39 GiB of which 20.00 MiB is free. Process 51877 has 36.00 GiB memory in use. Including non-PyTorch memory, this process has 3.37 GiB memory in use. Of the allocated memory 2.80 GiB is allocated by PyTorch, and 40.00 MiB is reserved by PyTorch but unallocated.
        passes: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 39.39 GiB of which 310.00 MiB is free. Including non-PyTorch memory, this process has 39.08 GiB memory in use. Of the allocated memory 38.20 GiB is allocated by PyTorch, and 120.00 MiB is reserved by PyTorch but unallocated.
        says: ['process 51877', '36.00 GiB']
      - fails: |
          RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB (GPU 1; 15.78 GiB total capacity; 1.10 GiB already allocated; 8.00 MiB free; 1.20 GiB reserved in total by PyTorch)
        passes: |
          RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB (GPU 1; 15.78 GiB total capacity; 14.10 GiB already allocated; 8.00 MiB free; 14.20 GiB reserved in total by PyTorch)
        says: ['13.57 GiB', 'nvidia-smi']
      - fails: |
          Created device /job:localhost/replica:0/task:0/device:GPU:0 with 512 MB memory:  -> device: 0, name: Tesla V100-SXM2-32GB
          ResourceExhaustedError: OOM when allocating tensor with shape[8,64,256,256] and type float on /job:localhost/replica:0/task:0/device:GPU:0 by allocator GPU_0_bfc
        passes: |
          ResourceExhaustedError: OOM when allocating tensor with shape[128,64,256,256] and type float on /job:localhost/replica:0/task:0/device:GPU:0 by allocator GPU_0_bfc
        says: ['31.50 GiB']
      - fails: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 112.00 MiB. GPU 0 has a total capacity of 39.65 GiB of which 44.75 MiB is free. Process 8811 has 19.80 GiB memory in use. Including non-PyTorch memory, this process has 19.78 GiB memory in use. Of the allocated memory 19.20 GiB is allocated by PyTorch
        passes: 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 112.00 MiB.'
        says: ['your own ranks']

  - code: gpu-oom-too-large
    examples:
      - fails: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 39.39 GiB of which 310.00 MiB is free. Including non-PyTorch memory, this process has 39.08 GiB memory in use. Of the allocated memory 38.20 GiB is allocated by PyTorch, and 120.00 MiB is reserved by PyTorch but unallocated.
        passes: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 39.39 GiB of which 900.00 MiB is free. Including non-PyTorch memory, this process has 38.50 GiB memory in use. Of the allocated memory 27.10 GiB is allocated by PyTorch, and 10.80 GiB is reserved by PyTorch but unallocated.
        says: ['38.20 GiB of 39.39 GiB', 'batch size']
      - fails: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacty of 39.39 GiB of which 310.00 MiB is free. Process 88121 has 39.08 GiB memory in use.
          Of the allocated memory 38.20 GiB is allocated by PyTorch, and 120.00 MiB is reserved by PyTorch but unallocated.
        passes: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 39.39 GiB of which 900.00 MiB is free. Including non-PyTorch memory, this process has 38.50 GiB memory in use. Of the allocated memory 27.10 GiB is allocated by PyTorch, and 10.80 GiB is reserved by PyTorch but unallocated.
        says: ['38.20 GiB']
      - fails: |
          ResourceExhaustedError: OOM when allocating tensor with shape[128,64,256,256] and type float on /job:localhost/replica:0/task:0/device:GPU:0 by allocator GPU_0_bfc
        passes: |
          W bfc_allocator.cc:296] Allocator (GPU_0_bfc) ran out of memory trying to allocate 2.14GiB with freed_by_count=0. The caller indicates that this is not a failure, but this may mean that there could be performance gains if more memory were available.
        says: ['2.00 GiB', '\[128,64,256,256\]']
      - fails: |
          jaxlib.xla_extension.XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 6442450944 bytes.
        passes: |
          RESOURCE_EXHAUSTED: quota for requests reached
        says: ['6.00 GiB', 'XLA_PYTHON_CLIENT']
      - fails: |
          My AlphaFold run on a large complex stops with this.
          jaxlib.xla_extension.XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 6442450944 bytes.
        passes: |
          RESOURCE_EXHAUSTED: quota for requests reached
        says: ['domains']

  - code: vllm-cache-too-small
    about: vLLM has too little GPU memory for its KV cache
    pattern:
      - 'max seq len \((?P<length>\d+)\)(?: is larger than the maximum number of tokens that can be stored in KV cache \((?P<room>\d+)|.*KV cache is needed)'
      - 'No available memory for the cache blocks'
    topic: gpu-out-of-memory
    summary: >-
      After loading the model, too little GPU memory is left for vLLM's KV cache[[ at a context length of
      {{ match.length }} tokens]][[; there is room for {{ match.room }}]].
    fix: >-
      Lower `--max-model-len`, raise `--gpu-memory-utilization`, or spread the model over more GPUs with
      `--tensor-parallel-size`.
    examples:
      - fails: |
          ValueError: The model's max seq len (32768) is larger than the maximum number of tokens that can be stored in KV cache (11200).
        passes: |
          INFO GPU KV cache size: 211,200 tokens
        says: ['32768', '11200']

  - code: vllm-gpu-in-use
    about: vLLM finds too little GPU memory free when it starts
    pattern: 'Free memory on device (?:cuda:\d+ )?\((?P<free>[\d.]+)/(?P<total>[\d.]+) GiB\)'
    topic: gpu-out-of-memory
    summary: >-
      Only {{ match.free }} GiB of the GPU's {{ match.total }} GiB was free when vLLM started, which is less
      than it reserves. Another process holds the rest.
    fix: >-
      See who holds it with `nvidia-smi` in the job, and stop any earlier server of yours. To share the GPU on
      purpose, lower `--gpu-memory-utilization` to the share that is free.
    examples:
      - fails: |
          ValueError: Free memory on device (12.1/79.25 GiB) on startup is less than desired GPU memory utilization
        passes: |
          INFO Free memory on device is sufficient
        says: ['12.1 GiB']

  - code: gpu-allocation-failed
    about: A GPU allocation failed, with no figures
    pattern:
      - '(?:CUDA|HIP|[Cc]uda)(?: (?:runtime )?(?:error|failure))?(?: \(?2\)?)?\s?:? ''?out of memory'
      - '(?:CUDA_ERROR_OUT_OF_MEMORY|cudaErrorMemoryAllocation|hipErrorOutOfMemory|CUBLAS_STATUS_ALLOC_FAILED)'
      - 'cudaMalloc.*out of memory'
      - 'cu(?:MemAlloc(?:Pitch|Managed)?|CtxCreate) failed: out of memory'
      - 'ResourceExhaustedError:.*(?:Graph execution error|failed to allocate memory)'
      - '(?:RESOURCE_EXHAUSTED|Resource exhausted): (?:failed to allocate memory|Out of memory)'
    topic: gpu-out-of-memory
    tier: ending
    common: true
    summary: >-
      The GPU ran out of memory. The message does not show what holds it, so either the work is too large, or,
      if it failed at start-up, another process already fills the GPU.
    fix: >-
      Run `nvidia-smi` in the job first to see whether the GPU is empty; on a server with no scheduler,
      choose a free one with `CUDA_VISIBLE_DEVICES`. If it is empty, reduce the batch size (or the sequence
      length or input size); gradient accumulation keeps the effective batch. Mixed precision and gradient
      checkpointing save more. If the model itself does not fit, shard or quantise it, or request a GPU with
      more memory. Slurm's `--mem` is host memory and will not help.
    examples:
      - fails: |
          RuntimeError: CUDA error: out of memory
        passes: |
          torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 39.39 GiB of which 310.00 MiB is free. Including non-PyTorch memory, this process has 39.08 GiB memory in use. Of the allocated memory 38.20 GiB is allocated by PyTorch, and 120.00 MiB is reserved by PyTorch but unallocated.
        says: ['nvidia-smi']
      - fails: I thought I fixed the "CUDA out of memory" in my job, but it is back.
        passes: I fixed the "CUDA out of memory" from yesterday. How do I get an email when my job ends?
        says: ['batch size']
      - fails: 'pycuda._driver.MemoryError: cuMemAlloc failed: out of memory'
        passes: 'MemoryError: Unable to allocate 8.00 GiB for an array'
        says: ['nvidia-smi']

  - code: tensorflow-memory-warning
    about: TensorFlow did without some optional GPU memory
    pattern: 'ran out of memory trying to allocate (?P<size>[\d.]+\w+).*\s.*not a failure'
    topic: gpu-out-of-memory
    severity: ok
    summary: >-
      This warning is harmless: TensorFlow could not get {{ match.size | some }} of optional scratch memory on
      the GPU, and carried on with a slower method.
    fix: You can ignore it. A smaller batch size leaves room for the faster method.
    examples:
      - fails: |
          W bfc_allocator.cc:296] Allocator (GPU_0_bfc) ran out of memory trying to allocate 2.14GiB with freed_by_count=0. The caller indicates that this is not a failure, but this may mean that there could be performance gains if more memory were available.
        passes: |
          ResourceExhaustedError: OOM when allocating tensor with shape[128,64,256,256] and type float on /job:localhost/replica:0/task:0/device:GPU:0 by allocator GPU_0_bfc
        says: ['2.14GiB', 'harmless']
