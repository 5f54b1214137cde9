id: gpu-out-of-memory
title: CUDA or HIP out of memory
answer: |
  The GPU's own memory is full. Slurm's `--mem` sets host memory and will not help, nor will extra GPUs unless the program splits the work. Run `nvidia-smi` (AMD: `amd-smi process`) in the job to see what holds it.

  - Fails at once: reduce the batch, sequence length, problem size or processes per GPU. Gradient accumulation keeps the effective batch; mixed precision and gradient checkpointing save more.
  - The model itself does not fit: quantise it, shard it (FSDP, DeepSpeed) or request a larger GPU. For vLLM, lower `--max-model-len`.
  - Fails in evaluation: use `torch.no_grad()`.
  - Grows every step: store `loss.item()`, not tensors. `empty_cache()` cannot free tensors you still hold.
  - PyTorch reports much "reserved but unallocated": try `export PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True` (`PYTORCH_ALLOC_CONF` in recent versions).
  - JAX and TensorFlow reserve most memory at start-up. If another library needs some, export `XLA_PYTHON_CLIENT_PREALLOCATE=false` or `TF_FORCE_GPU_ALLOW_GROWTH=true`.
  - Only GPU 0 fills: give each process its own device, and load checkpoints with `map_location="cpu"`.

  Restart old notebook kernels. If your dedicated GPU is full before you start, suspect a stray process: write to {{ site.support_email }} with the job id and node. Otherwise paste the whole error.
sources:
  - https://docs.pytorch.org/tutorials/recipes/recipes/tuning_guide
  - https://docs.jax.dev/en/latest/gpu_memory_allocation.html
related: [mixed-precision, which-gpu, multi-gpu-training, out-of-memory, gpu-sharing]
patterns:
  - '(CUDA|HIP) out of memory'
  - '(CUDA|HIP) error: out of memory'
  - '(CUDA_ERROR_OUT_OF_MEMORY|cudaErrorMemoryAllocation|hipErrorOutOfMemory)'
  - 'OOM when allocating tensor with shape.*device:GPU'
  - 'cupy\.cuda\.memory\.OutOfMemoryError'
causes:
  - id: card-taken
    signs:
      - '(gpu|card)s?\b[^.\n]{0,30}(used|occupied|taken) by (an)?other|(other (people|users)|someone else)[^.\n]{0,20}(using|on) (the )?(gpu|card|first)'
      - '(gpu|card)s?\W{0,3}\d[\d, ]* (is|are) (already )?(in use|busy|occupied|taken|free)|shared (gpu )?(server|workstation)'
    summary: |
      Programs take the first GPU that they can see, even if someone else has filled it.
    fix: |
      On a machine with no scheduler, find a free card with `nvidia-smi` and show the program only that: `CUDA_VISIBLE_DEVICES=2 python train.py`. It then counts as GPU 0. In a Slurm job, leave that variable alone; if someone else is on your GPU, send the job id and node to {{ site.support_email }}.
  - id: batch
    signs:
      - '(rais|increas|doubl)\w* (the |my )?batch|(bigger|larger) batch'
    unless:
      - '(halv|reduc|lower|decreas|smaller|shr[ua]nk|dropp|\bcut)\w*[^.\n]{0,25}batch|batch[^.\n]{0,30}(already|down to|to [124]\b|halved|reduced|lowered)'
      - '(batch([ _-]?size)?|\bbs)\W{1,3}(is |of |at )?(just |only )?(1|one)\b|(any|every|smallest|minimum) batch'
    common: true
    summary: |
      The memory for activations grows with the batch size.
    fix: |
      Halve the batch, and accumulate gradients over two steps to keep the same effective batch. Mixed precision and gradient checkpointing save more.
  - id: not-the-batch
    signs:
      - '(halv|reduc|lower|decreas|smaller|shr[ua]nk|dropp|\bcut)\w*[^.\n]{0,25}batch|batch[^.\n]{0,30}(already|down to|to [124]\b|halved|reduced|lowered)'
      - '(batch([ _-]?size)?|\bbs)\W{1,3}(is |of |at )?(just |only )?(1|one)\b|(any|every|smallest|minimum) batch'
    unless:
      - 'batch([ _-]?size)?\W{1,3}(of )?(1|one),? (it )?(works|fits|is (fine|ok)|can (train|run))'
    common: true
    summary: |
      Then something other than the batch holds the GPU's memory. When it fails tells you what:
    fix: |
      - **Before or at the first step:** the weights, gradients and optimiser state (about 16 bytes a parameter with Adam), or one long input. Use bfloat16, gradient checkpointing, shorter sequences, LoRA, FSDP or a larger GPU.
      - **After many steps:** tensors are being kept. Store `loss.item()`, not `loss`.
      - **In validation:** wrap it in `torch.no_grad()`.
      - **With little allocated by you:** another process, such as an old notebook, is on the GPU. `nvidia-smi` in the job lists it.
  - id: host-memory
    signs:
      - '--mem\b|mem-per-(cpu|gpu)|(asked for|requested|request|gave it) (more (ram|memory)|\d+ ?GB?)'
    summary: |
      Slurm's `--mem` and `--mem-per-gpu` set host memory. The GPU's own memory is fixed by the card, and more GPUs do not pool it unless the program splits the model.
    fix: |
      Use a smaller batch size or input, mixed precision or gradient checkpointing. Or request a card with more memory: `sinfo -o "%P %G"` lists the types.
  - id: grows
    signs:
      - 'after (a few|several|some|many|about|\d+) (\w+ )?(epochs|steps|iterations|hours|batches)|(grow|creep|climb|increas|ris)\w+[^.\n]{0,25}(each|every|over time|slowly|steadily)|\bleak'
    summary: |
      Memory that runs out only after many steps is being kept from step to step, or one unusually long sample came up.
    fix: |
      Accumulate `loss.item()` or `output.detach().cpu()`, never the tensors themselves, which keep their whole graph. Print `torch.cuda.memory_allocated()` at each step: if it is level until the failure, cap the input's length. `empty_cache()` cannot free tensors that you still hold.
  - id: evaluation
    signs:
      - '(during|in|at|on) (the )?(validation|eval\w*|testing)\b'
      - '\b(is|it.s|only|just|during) inference\b'
    unless:
      - 'no_grad|inference_mode'
    summary: |
      Evaluation keeps every activation unless gradients are off; `model.eval()` does not turn them off.
    fix: |
      Wrap it in `with torch.no_grad():`, and move predictions to the CPU as you collect them. With Hugging Face's Trainer, set `eval_accumulation_steps=1` and a smaller `per_device_eval_batch_size`.
  - id: only-gpu-0
    signs:
      - '(only|just) (on )?(gpu ?0|cuda:0|the first (gpu|card))|(gpu ?0|first (gpu|card))[^.\n]{0,40}(others?|rest)\b'
    unless:
      - '(not|n.t) (\w+ )?(freed|released)'
    summary: |
      Everything is landing on the first GPU. A program uses the others only if it is told to.
    fix: |
      With one process for each GPU, call `torch.cuda.set_device(local_rank)` first, and load checkpoints with `map_location="cpu"`. To split one model that is too large, use FSDP for training, or `device_map="auto"` for Hugging Face inference.
  - id: fragmented
    signs:
      - 'fragment'
    unless:
      - 'expandable_segments'
    common: true
    summary: |
      Free memory may be in pieces too small to use. PyTorch's error then reports much as "reserved but unallocated".
    fix: |
      Put `export PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True` before the program (`PYTORCH_ALLOC_CONF` in recent versions), and pad inputs to a few fixed sizes.
  - id: model-too-large
    signs:
      - '(loading|load) (the |a )?(model|weights)|from_pretrained'
    common: true
    summary: |
      The model itself may be too large. Weights take 2 GB for each billion parameters in 16 bits, and full training with Adam about 16 GB.
    fix: |
      Load it in bfloat16 or quantised, train with LoRA, shard it over several GPUs with FSDP or DeepSpeed, or request a larger GPU.
ask:
  - |
    Paste the whole error, which says how much was allocated and by whom. Does it come at the first step, or later?
  - |
    What does `nvidia-smi` show in the job just before your program starts?
terms:
  "gradient accumulation": "Adding up the gradients of several small batches before each optimiser step, which acts like one large batch in less memory."
  "gradient checkpointing": "Recomputing activations in the backward pass instead of storing them. It saves much memory and costs some time."
  "expandable_segments": "Lets PyTorch grow its blocks of GPU memory, so that less is lost in unusable gaps."
questions:
  - "cuda out of memory help"
  - "model doesnt fit on the gpu"
  - "gpu oom even with batch size 1"
  - "how do i free gpu memory in pytorch"
  - "hip oom on the mi250"
  - "llama 70b too big for one a100"
  - "Fine-tuning a 7B model with Adam on a 40 GB card crashes at the first optimizer step because it can't allocate another 200 MB. Inference alone works."
  - "I gave the job 256 GB in the sbatch header, yet PyTorch insists that the total capacity is 15.8 GiB and that it has been used up."
  - "Training goes through the whole first epoch and then blows up with an allocation failure on the device as soon as validation begins."
  - "The amount held on the card creeps up with each iteration until it crashes around step 3000. I append the losses to a list for plotting."
  - "AlphaFold handles my monomers but a 4,500 residue complex fails with a resource exhausted message on the V100. What are my options?"
  - "I requested four GPUs thinking I'd have 160 GB altogether, but it still fails when the first one reaches 40. Why aren't they pooled?"
  - "The error says 9 GB is reserved but unallocated and still it can't find room for 1.5 GB. Is that fragmentation, and how do I deal with it?"
  - "My 3D U-Net works with 96 cubed patches, but at 160 cubed the card fills up during the backward pass. Can I get round this without shrinking them?"
  - "vLLM refuses to start because there isn't enough room for the KV cache after loading the weights on the L40S."
  - "When I resume from a checkpoint the run dies for lack of device memory, although training from scratch with identical settings fits."
  - "Importing JAX and PyTorch in the same script leaves nothing on the card for the second one, and it fails on a tiny tensor."
  - "RELION 3D refinement aborts in the final iteration with an allocator error on the GPU. The box size is 512 pixels and the card has 16 GB."
  - "It only crashes on certain batches, I think the ones with very long sequences, saying it tried to allocate several GiB on device 0."
  - "my code work in colab but here say gpu memory is not enough. i already try torch.cuda.empty_cache() and not help"
  - "In my hyperparameter loop the first few trials are fine and then every later one fails to allocate on the card, as if old models were never released."
  - "With DDP, card 0 has seven extra processes of about 1 GB each and overflows, while the other cards have space to spare."
  - "Stable Diffusion XL at 1024 pixels exhausts the T4's 15 GB. Are there settings that trade speed for a smaller footprint on the device?"
  - "The GPU build of VASP stops with a failed cuMemAlloc for my 600 atom supercell. Smaller cells are OK on the same node."
  - "How can I keep an effective batch of 256 when only 16 samples at a time fit in video memory?"
  - "cuDF fails reading a 50 GB parquet file with an RMM allocation error. The node has loads of RAM, so what is it short of?"
  - "A job that always fitted now fails straight away with only 300 MiB free of 80 GiB, while PyTorch itself has allocated almost nothing."
  - "TensorFlow prints pages of bfc_allocator messages and then gives up on the first convolution. Input images are 2048 by 2048."
  - "Does gradient checkpointing or 8-bit loading help when the transformer is just slightly too large for the card's memory?"
  - "cudaMalloc returns error 2 in my own solver once the grid goes above 1024 cubed. Can I ask Slurm for more memory on the device?"
  - "Generating text with long prompts works for a while and then runs out of space on the accelerator once the context passes about 20k tokens."
  - "Cellpose on whole-slide images exceeds what the graphics card can hold. Is the only fix a bigger card?"
  - "LoRA training fitted on the 80 GB nodes, but the same script landed on a 32 GB card today and failed to allocate during the forward pass."
  - "Keras fit ends in ResourceExhaustedError: OOM when allocating tensor with shape[64,256,128,128] and type float on the GPU."
  - "JAX throws XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 17179869184 bytes on the A100."
  - "On the AMD partition I get RuntimeError: HIP out of memory. Tried to allocate 512.00 MiB a few steps into training."
  - "My FFT script fails with cupy.cuda.memory.OutOfMemoryError: Out of memory allocating 8,589,934,592 bytes."
  - "Dear team, I am trying to fine-tune a 13B language model with the Hugging Face Trainer. It loads, but on the first training step it fails saying that it could not allocate memory on GPU 0. I have raised --mem from 64G to 400G and added more CPUs, with no change at all. The batch size is 8 and the maximum length is 4096. Could you increase the limit for my account, or is there something else to try?"
  - "Our segmentation job runs for about two hours and then crashes on the device with an allocation failure, always at a slightly different iteration. Watching it, usage on the card starts at 11 GB and rises slowly to the full 32 GB. The images are all the same size so I do not see why it should need more over time. We keep running totals of some metrics. Is this a driver leak?"
  - "I process cryo-ET volumes with a denoising network. On my workstation's 48 GB card a full tomogram goes through in one piece, but on the cluster nodes that I can get quickly the program stops, reporting too little free video memory. I tried reserving two cards and it made no difference. I would like to know how to make it fit, or failing that what to request."
  - "cuda oom"
  - "vram full"
  - "gpu memory error"
  - "AlphaFold multimer on a 3,400 residue complex ends with RESOURCE_EXHAUSTED while trying to allocate 41 GB on the device. Smaller ones fold fine. I raised --mem to 300G, no change."
  - "RELION refinement with a 600 pixel box dies in the last iteration in custom_allocator.cuh, out of memory on device 0. Two ranks per card. Any ideas?"
  - "Full fine-tune of Llama 8B on one 40 GB card fails at the first optimizer step, tried to allocate 224 MiB. Batch size is already 1. Is this a bug?"
  - "vLLM won't start: the model's max seq len is larger than the maximum number of tokens that can be stored in KV cache. It's Qwen 32B on an A100."
  - "Cellpose 3D on a light sheet stack fills up the card and crashes, while single planes are OK. The node has 512 GB so I don't see how it can run short."
  - "nnU-Net trains for a whole epoch and then falls over in validation saying that 23.1 GiB is already allocated by PyTorch. Why only there?"
  - "Dorado sup with modified bases fails on the 16 GB cards with an allocation error from CUDA, though the hac model works. Can I make it use less?"
  - "cuMemAlloc failed: out of memory in a CryoSPARC non-uniform refinement on the 11 GB cards. Is there a setting, or must I move to bigger ones?"
  - "The memory used on the card creeps up by 50 MB each iteration of my GAN until it dies near step 700. I append the losses to a list for plotting."
  - "VASP on GPUs: call to cuMemAlloc returned error 2 for a 500 atom HSE calculation. PBE with the same cell runs. Would more host RAM help?"
  - "ResourceExhaustedError with tensor shape [32,256,128,128,64] from our Keras MRI model. It's the same code as in the paper, they had a bigger card I think."
  - "SDXL DreamBooth says 9 GB is reserved but unallocated and still can't find 2 GB. It suggests max_split_size_mb. Where does that go?"
  - "I asked for two cards to get 80 GB in total, but ESMFold still runs out at 40 on the first and never touches the other one."
  - "MATLAB reports Out of memory on device when I fft a 2048 cubed gpuArray. The same line works with ordinary arrays, just slowly."
  - "llama.cpp: cudaMalloc failed while allocating a 38 GB buffer for the 70B GGUF. How many layers can I offload without overflowing the card?"
  - "Resuming from a checkpoint overflows GPU 0 though training from scratch fits. I can see four little extra processes parked on that card."
  - "LAMMPS GPU package says Insufficient memory on accelerator once I replicate to 20 million atoms. Up to 8 million it's happy."
  - "Our JAX and PyTorch hybrid pipeline has no room left on the card as soon as jax is imported, 75% is gone before any data is loaded."
  - "CUBLAS_STATUS_ALLOC_FAILED when calling cublasCreate in BERT training, with the card showing 15.7 of 16 GB used. Shorter sequences get through."
  - "Julia gives Out of GPU memory trying to allocate 3 GiB, effective usage 99%, when I double the grid in my ocean simulation."
  - "Whisper large-v3 doesn't fit next to the diarisation model on a T4. Calling empty_cache between files made no difference. What else can I try?"
  - "Kilosort4 runs out of video memory in the clustering step on a six hour Neuropixels recording. One hour recordings sort without trouble."
  - "On the MI210s my ViT gets a HIP allocation failure at 384 pixel inputs, 63.9 GiB total capacity and 0 bytes free. 224 is all right."
  - "Boltz prints 'ran out of memory, skipping batch' for all of my large ligand complexes on the 24 GB GPUs and writes no structures."
  - "How can I keep an effective batch of 256 for contrastive training when anything over 32 blows the card's memory? I only have one GPU."
  - "GNN on the full ogbn-products graph wants 74 GiB in a single allocation on cuda:0. I thought that sparse tensors were supposed to be small."
  - "Each Optuna trial leaves stuff behind on the GPU, and by the fifth trial there's no space for the model. Running the trials separately works."
  - "Kokkos failed to allocate memory for a view in Cuda space, 12 GiB, in our plasma code after I increased the particles per cell."
  - "DPO with a reference model OOMs on 80 GB cards at 8k context. SFT was fine. Would ZeRO-3 or gradient checkpointing be the thing to try?"
  - "Parabricks fq2bam quits with cudaSafeCall out of memory on the 16 GB nodes. Our genomes are 30x, nothing unusual. What am I doing wrong?"
  - "Notebook cell ran once, and when I rerun it the card is full and loading the same model fails. I didn't change anything in between."
  - "PyTorch says GPU 0 has 79 GiB capacity of which 12 MiB is free, yet my process holds only 1 GiB. My tiny MNIST test can't even allocate."
  - "Gaussian splatting gets to iteration 9,000, densifies, and exhausts the 24 GB of the card. Is there a way to cap it or spill over?"
  - "ptychography reconstruction with CuPy: OutOfMemoryError allocating 8,589,934,592 bytes. sacct shows that the job used hardly any of its RAM."
  - "Hugging Face Trainer goes through training but the evaluation loop piles up logits on the device until it bursts at about 60%."
  - "TensorFlow's bfc allocator warns that GPU_0 ran out trying to allocate 2.3GiB, then Dst tensor is not initialized. I pass the whole array to fit()."
  - "Inference on whole slide images crashes for the biggest slides only, with the graphics card's memory maxed out. I'm not training, just predicting."
  - "Hello, I am fine-tuning a 13B model on clinical notes with LoRA. It runs for a few hundred steps, then reaches a long document and stops, saying that it tried to allocate 3 GiB on GPU 0 with 1 GiB free. I have doubled the memory line in my Slurm script twice, now at 256G, and it fails at precisely the same step. What should I be changing?"
  - "Dear support, our tomogram segmentation works on binned data, but at full resolution the program reports that it cannot allocate device memory and exits. The cards we use have 16 GB. We would prefer not to bin, as the features are small. Are there usual tricks for fitting a larger problem, or would requesting a second card add to the space?"
  - "Hi, I've been trying to train a video model from a public repository with its default config. It crashes on the first backward pass with a long message about allocated and reserved memory on the card. The authors used 80 GB GPUs and I've been getting 32 GB ones. I would like to match their results as closely as I can. What are my options?"
  - "Segmentation network dies on the card\n\nI put --mem=200G in the script, then tried four GPUs, but it always stops when the card reaches 32 GB. How do I ask for more GPU memory?"
  - "Training is fine for three epochs and then the GPU runs out of memory during validation. Nothing else changes, so is someone else on my card?"
  - "how do I reduce GPU memory use"
  - "gpu memory is finish"
