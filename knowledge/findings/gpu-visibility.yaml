# A GPU, or its libraries, that a program cannot find or use.

findings:
  - code: cuda-library-missing
    about: A CUDA library is not found
    pattern:
      - '(?:Error:|shared libraries:|dlerror:|load library) .*?(?P<library>lib(?:cudart|cublas(?:Lt)?|cudnn\w*|cusolver|cusparse|cufft|curand|nvrtc|cupti)\.so[.\d]*): cannot open shared'
      - 'Cannot dlopen some GPU libraries'
      - 'Unable to load any of \{(?P<library_2>libcudnn\w*\.so[.\d]*)'
      - 'Library (?P<library_3>libcu\w+\.so[.\d]*) is not found or cannot be loaded'
    topic: cuda-version-mismatch
    explains: [gpu-not-found, gpu-unavailable]
    computed: true
    summary: >-
      The program cannot load {{ match.library | its CUDA libraries }}, so it cannot use the GPU: the CUDA or
      cuDNN version that it was built for is not on `LD_LIBRARY_PATH`.
    fix: >-
      In the job script, `module load` the CUDA or cuDNN version that matches the number after `.so`, or
      install a build that brings its own, such as `pip install "tensorflow[and-cuda]"`.
    command: module avail cuda cudnn
    examples:
      - fails: |
          ImportError: libcudart.so.11.0: cannot open shared object file: No such file or directory
        passes: |
          ImportError: libgsl.so.25: cannot open shared object file: No such file or directory
        says: ['libcudart\.so\.11\.0']
      - fails: |
          Unable to load any of {libcudnn_ops.so.9.1.0, libcudnn_ops.so.9.1, libcudnn_ops.so.9, libcudnn_ops.so}
        passes: |
          ImportError: libgsl.so.25: cannot open shared object file: No such file or directory
      - fails: |
          RuntimeError: Library libcublas.so.12 is not found or cannot be loaded
        passes: |
          ImportError: libgsl.so.25: cannot open shared object file: No such file or directory

  - code: gpu-access-lost
    about: NVML may not reach the GPU
    pattern: 'Failed to initialize NVML: (?:Unknown Error|Insufficient Permissions|GPU access blocked)'
    topic: gpu-not-visible
    explains: [gpu-not-found, gpu-unavailable]
    summary: >-
      `nvidia-smi` cannot reach the GPU's device files. This shell or container has no access to them, or has
      lost it.
    fix: >-
      Run it in a job that requests a GPU with `#SBATCH --gres=gpu:1`; a GPU partition alone is not enough,
      and login nodes have none. Containers also need `apptainer exec --nv`. If it worked earlier in the same
      job, restart the job and send staff the node's name.
    examples:
      - fails: |
          Failed to initialize NVML: Unknown Error
        passes: |
          Failed to initialize NVML: Driver/library version mismatch
        says: ['container']

  - code: gpu-bad-ordinal
    about: The program asks for a GPU number that it does not have
    pattern:
      - 'invalid device ordinal'
      - 'CUDA_ERROR_INVALID_DEVICE\b'
      - 'on CUDA device \d+ but torch\.cuda\.device_count\(\) is \d+'
      - 'You requested (?i:gpus?): \[[\d, ]+\] But your machine only has: \[\d'
      - 'AssertionError: Invalid device id'
    topic: gpu-not-visible
    summary: >-
      The program asked for a GPU index that the job does not have (an invalid device ordinal). Slurm numbers
      your GPUs from 0 through `CUDA_VISIBLE_DEVICES`, whatever their numbers on the node.
    fix: >-
      Use `cuda:0` rather than a fixed higher number, and start no more processes a node (`--nproc_per_node`)
      than `--gres=gpu:N` requests. Select by local rank, not global rank, and request the GPUs by the node:
      with `--gpus-per-task=1` each task sees only device 0. Load checkpoints with `map_location="cpu"`.
    examples:
      - fails: |
          RuntimeError: CUDA error: invalid device ordinal
        passes: |
          RuntimeError: CUDA error: invalid argument
        says: ['cuda:0']
      - fails: |
          MisconfigurationException: You requested gpu: [0, 1, 2, 3]
          But your machine only has: [0]
        passes: |
          RuntimeError: CUDA error: invalid argument
      - fails: |
          AssertionError: Invalid device id
        passes: |
          RuntimeError: CUDA error: invalid argument

  - code: gpu-busy
    about: The GPU allows one process and already has one
    pattern:
      - 'CUDA-capable device(?:s are|\(s\) is/are) busy or unavailable'
      - 'cudaErrorDevicesUnavailable'
      - 'CUDA_ERROR_DEVICE_UNAVAILABLE'
    topic: gpu-sharing
    summary: >-
      The GPU is busy or unavailable. Usually it is in exclusive-process mode, and another process already has
      it.
    fix: >-
      Check the compute mode and the processes in the job. Give each process its own GPU, stop your earlier
      one, or use MPS to share it. If it has no process, or someone else's, send staff the node's name.
    command: nvidia-smi -q -d COMPUTE,PIDS
    examples:
      - fails: |
          RuntimeError: CUDA error: CUDA-capable device(s) is/are busy or unavailable
        passes: |
          Detected 1 CUDA-capable device(s)
        says: ['exclusive']

  - code: gpu-cpu-build
    about: The framework is a CPU-only build
    pattern:
      - 'Torch not compiled with CUDA enabled'
      - 'a CUDA-enabled jaxlib is not installed'
      - 'CUDA used to build PyTorch: None'
      - '(?:^|(?i:torch)\S*(?: version:)?[=\s-]+)''?(?P<build>[12]\.\d+\.\d+\+cpu)'
    topic: gpu-not-visible
    explains: [gpu-not-found, gpu-unavailable]
    summary: >-
      This is a CPU-only build of the framework[[ ({{ match.build }})]], so it cannot use a GPU on any node.
    fix: >-
      Reinstall a CUDA build in the environment that the job uses: for PyTorch, `pip uninstall torch` and then
      `pip install torch` from PyPI or a CUDA index; for JAX, `pip install -U "jax[cuda12]"`.
      `torch.version.cuda` should then show a version.
    examples:
      - fails: |
          AssertionError: Torch not compiled with CUDA enabled
        passes: |
          torch 2.3.1+cu121
        says: ['CPU-only']

  - code: amd-gpu-not-visible
    about: ROCm lists no GPU
    pattern:
      - 'No AMD GPUs? (?:specified|found|detected)'
      - 'Driver not initiali[sz]ed \(amdgpu'
      - 'ERROR:(?:root:)?\s?Driver not initiali[sz]ed'
      - 'amdgpu (?:driver |module )?not (?:found|loaded)'
      - 'ROCk module is NOT loaded'
    topic: gpu-not-visible
    tier: ending
    explains: [gpu-not-found, gpu-unavailable, gpu-no-driver]
    summary: >-
      No AMD GPU is visible where this ran. Either none was requested or allocated, or this is a login node or
      CPU node, or the node's `amdgpu` driver is not loaded.
    fix: >-
      Run it in a job that requests a GPU with `--gres=gpu:1` on a GPU partition, and do not set
      `ROCR_VISIBLE_DEVICES` yourself. Containers also need `apptainer exec --rocm`. If a GPU is allocated and
      this (`rocm-smi` on older ROCm) still lists none, the driver is down: send staff the node's name.
    command: srun --gres=gpu:1 amd-smi list
    examples:
      - fails: |
          ======================= ROCm System Management Interface =======================
          ================================= Concise Info =================================
          GPU  Temp   AvgPwr  SCLK    MCLK     Fan  Perf  PwrCap  VRAM%  GPU%
          ================================================================================
          ============================= End of ROCm SMI Log ==============================
        passes: |
          ======================= ROCm System Management Interface =======================
          ================================= Concise Info =================================
          GPU  Temp   AvgPwr  SCLK    MCLK     Fan  Perf  PwrCap  VRAM%  GPU%
        says: ['No AMD GPU is visible', 'login', 'gres=gpu:1']
      - fails: |
          $ rocm-smi
          WARNING: No AMD GPUs specified
        passes: Which partition has the AMD GPUs?
        says: ['allocated', 'driver']

  - code: gpu-no-driver
    about: No NVIDIA or AMD driver answers
    pattern:
      - 'NVIDIA-SMI has failed because it couldn.{1,3}t communicate'
      - 'Found no NVIDIA driver'
      - 'nvidia-smi: (?:command )?not found'
      - 'not found: nvidia-smi'
      - '''nvidia-smi'' not found'
      - 'NVML: Driver Not Loaded'
      - 'libcuda\.so(?:\.1)?: cannot open shared'
      - 'kernel driver does not appear to be running on this host'
      - 'amdgpu not found in modules'
      - 'NVIDIA Driver was not detected'
    topic: gpu-not-visible
    tier: ending
    explains: [gpu-not-found, gpu-unavailable, cuda-library-missing]
    computed: true
    summary: >-
      No GPU driver is available where this ran. Usually that is a login node or a CPU node, which has no GPU.
    fix: >-
      Run it in a job that requests a GPU with `#SBATCH --gres=gpu:1`; a GPU partition alone is not enough,
      and login nodes have none. Containers also need `apptainer exec --nv`. If this was a GPU node with a GPU
      allocated, its driver is down: send staff the node's name.
    command: srun --gres=gpu:1 nvidia-smi
    examples:
      - fails: |
          I ran this in a job with --gres=gpu:1
          NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver.
        passes: |
          | NVIDIA-SMI 535.104.05   Driver Version: 535.104.05   CUDA Version: 12.2 |
        says: ['--exclude']
      - fails: |
          NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver. Make sure that the latest NVIDIA driver is installed and running.
        passes: |
          | NVIDIA-SMI 535.104.05   Driver Version: 535.104.05   CUDA Version: 12.2 |
        says: ['login node', 'staff']
      - fails: |
          -bash: nvidia-smi: command not found
        passes: |
          -bash: samtools: command not found
        says: ['--gres']
      - fails: |
          $ apptainer exec tool.sif python train.py
          RuntimeError: Found no NVIDIA driver on your system.
        passes: |
          $ apptainer exec --nv tool.sif python train.py
        says: ['only if you pass `--nv`']
      - fails: |
          I get this on the MI250X nodes.
          RuntimeError: Found no NVIDIA driver on your system.
        passes: |
          I use the MI250X nodes.
        says: ['ROCm build']

  - code: gpu-not-found
    about: The program finds no GPU
    pattern:
      - '^No devices (?:were )?found\.?$'
      - 'no (?:CUDA|ROCm)-capable device is detected'
      - 'CUDA_ERROR_NO_DEVICE'
      - 'No (?:CUDA|HIP) GPUs are available'
      - 'hipErrorNoDevice'
      - 'cudaErrorNoDevice'
      - 'No supported gpu backend found'
      - 'on a CUDA device but torch\.cuda\.is_available\(\) is False'
      - 'No GPU/TPU found, falling back'
      - 'ProcessGroupNCCL is only supported with GPUs, no GPUs found'
      - 'No visible GPU devices'
      - 'You requested (?i:gpus?): \[[\d, ]+\] But your machine only has: \[\]'
    topic: gpu-not-visible
    tier: error
    explains: [gpu-unavailable]
    computed: true
    summary: >-
      The program finds no GPU. Usually none was allocated to the job, or `CUDA_VISIBLE_DEVICES` was changed.
    fix: >-
      Run it in a job that requests a GPU with `#SBATCH --gres=gpu:1`; a GPU partition alone is not enough,
      and login nodes have none. Containers also need `apptainer exec --nv`. Do not set `CUDA_VISIBLE_DEVICES`
      yourself. Check with these in the job; if a GPU is allocated and `nvidia-smi` lists none, send staff the
      node's name.
    command: |-
      scontrol show job $SLURM_JOB_ID | grep -i tres
      echo $CUDA_VISIBLE_DEVICES
      nvidia-smi -L
    examples:
      - fails: |
          RuntimeError: No CUDA GPUs are available
        passes: |
          Found 2 CUDA devices
        says: ['--gres=gpu:1']
      - fails: |
          #!/bin/bash
          #SBATCH --partition=gpu
          #SBATCH --time=1:00:00
          ./solver

          failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected
        passes: |
          Detected 1 CUDA-capable device
        says: ['does not request']
      - fails: |
          I got a node with salloc and then started my script.
          RuntimeError: No CUDA GPUs are available
        passes: |
          I got a node with salloc and then started my script.
        says: ['login node', '--pty']
        unless: ['CRLF']
      - fails: |
          ValueError: ProcessGroupNCCL is only supported with GPUs, no GPUs found!
        passes: |
          Found 2 CUDA devices
      - fails: |
          RuntimeError: Unable to initialize backend 'cuda': FAILED_PRECONDITION: No visible GPU devices.
        passes: |
          Found 2 CUDA devices
      - fails: |
          MisconfigurationException: You requested gpu: [0]
          But your machine only has: []
        passes: |
          Found 2 CUDA devices

  - code: gpu-unavailable
    about: The framework reports that it has no GPU
    pattern:
      - '(?i:cuda (?:is )?available|(?:torch\.)?cuda\.is_available\(\)\)?"?)\s?[:=]?\s+False'
      - 'Num GPUs Available: 0'
      - 'GPU available: False'
      - 'list_physical_devices\(.GPU.\)\)?"?\s+\[\]'
    topic: gpu-not-visible
    tier: symptom
    common: true
    summary: >-
      The framework sees no GPU, so it will run on the CPU. Either the job has no GPU, or this is a CPU-only
      build or one too new for the driver.
    fix: >-
      Run it in a job that requests a GPU with `#SBATCH --gres=gpu:1`; a GPU partition alone is not enough,
      and login nodes have none. Containers also need `apptainer exec --nv`. If `nvidia-smi` shows the GPU
      there, install a CUDA build for the version that it names.
    command: |-
      scontrol show job $SLURM_JOB_ID | grep -i tres
      echo $CUDA_VISIBLE_DEVICES
      nvidia-smi -L
    examples:
      - fails: |
          torch.cuda.is_available()
          False
        passes: |
          torch.cuda.is_available()
          True
        says: ['CPU']

  - code: gpu-not-needed
    examples:
      - fails: |
          I don't need a GPU for this, is it a problem?
          E cuda_driver.cc:271] failed call to cuInit: CUDA_ERROR_NO_DEVICE
        passes: |
          E cuda_driver.cc:271] failed call to cuInit: CUDA_ERROR_NO_DEVICE
        says: ['harmless']
