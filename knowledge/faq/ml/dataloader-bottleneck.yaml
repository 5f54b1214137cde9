id: dataloader-bottleneck
title: Training data loads slowly, or loader workers crash
answer: |
  Usually too few CPUs are feeding the GPU, or they are reading many small files from shared storage. Time the loader alone, without the model: if it is nearly as slow as training, it is the bottleneck.

  Request CPUs for the workers, say `#SBATCH --cpus-per-task=8` with one task per GPU, and use no more workers than that:

  ```python
  DataLoader(dataset, batch_size=64, num_workers=7,
             pin_memory=True, persistent_workers=True)
  ```

  In `tf.data`, give `map` the argument `num_parallel_calls=tf.data.AUTOTUNE` and end with `.prefetch(tf.data.AUTOTUNE)`.

  Unpack the data onto node-local disk when the job starts, or pack it into shards (WebDataset, TFRecord). Resize and tokenise once, beforehand.

  If workers die or hang:

  - `Killed`: probably host memory. Raise `--mem` or lower `num_workers` and `prefetch_factor`. Each worker gradually copies large Python lists, so use NumPy arrays.
  - `Bus error`: shared memory is full. Check `df -h /dev/shm`; use fewer workers or smaller batches. In Docker, raise `--shm-size`.
  - Otherwise, set `num_workers=0` to see the real error. Open HDF5 files inside each worker.

  If loading suddenly slowed with no change, or `/dev/shm` is full before you start, write to {{ site.support_email }} with the job id and node. Otherwise paste the error and your job script.
sources:
  - https://docs.pytorch.org/tutorials/recipes/recipes/tuning_guide
  - https://pytorch.org/docs/stable/data.html
  - https://www.tensorflow.org/guide/gpu_performance_analysis
related: [gpu-low-utilization, slow-filesystem, local-scratch, out-of-memory, open-files-limit]
patterns:
  - 'DataLoader worker \(pid(\(s\))? [\d, ]+\) (exited unexpectedly|is killed by signal)'
  - 'This DataLoader will create \d+ worker processes'
  - 'Unexpected bus error encountered in worker'
  - 'unable to write to file </torch_'
causes:
  - id: periodic-pause
    tells:
      - ['(freez|paus|stall|slow|stuck|wait)\w*[^.\n]{0,20}every (num.workers?|\d+|few|n) (iter|batch|step)']
    summary: |
      A pause every `num_workers` batches, or once the first few dozen are done, means that the workers cannot keep up: the batches that they had ready are used up.
    fix: |
      If they are at 100% CPU, add CPUs and workers, or preprocess once beforehand. If they mostly sleep, storage is the limit: copy the data to node-local disk, or pack it into shards.
  - id: few-workers
    signs:
      - 'workers\W{1,3}(is |set to |is set to )*[01]\b'
    unless:
      - 'memory|\bram\b|(works|fine|ok) with|{hangs}|error|crash'
      - '{several-workers}'
    common: true
    summary: |
      With few or no workers, the GPU waits while each batch is prepared.
    fix: |
      Raise the workers and request a CPU for each: `#SBATCH --cpus-per-task=8` with `DataLoader(..., num_workers=7, pin_memory=True, persistent_workers=True)`.
  - id: workers-lack-cpus
    signs:
      - '{several-workers}'
    unless:
      - 'cpus-per-(task|gpu)\W{1,3}([4-9]|\d\d)|killed|bus error|exited unexpectedly|\bshm\b|{hangs}|out of memory|\boom'
    summary: |
      Workers help only if each has a CPU, and a Slurm task gets just one unless it asks for more.
    fix: |
      Print `len(os.sched_getaffinity(0))` in the training script. If it is below the number of workers, raise `--cpus-per-task`, on the `srun` line too. If it is enough, they are probably waiting for files: pack small ones into shards, and decode and resize once beforehand.
  - id: storage
    signs:
      - '(small|tiny) (files|images)|(millions?|thousands) of (\w+ )?(files|images|jpe?gs|pngs)|first epoch[^.\n]{0,30}slow'
    unless:
      - '(copied|moved|staged)[^.\n]{0,40}(local|tmpdir|nvme|ssd)'
    common: true
    summary: |
      The workers are probably waiting for shared storage, which is slow at opening small files in random order. In `top` they show state `D`.
    fix: |
      Pack the samples into shards of a few hundred MB (WebDataset, HDF5, TFRecord). If the nodes have a local disk, unpack one archive there when the job starts.
  - id: heavy-transforms
    signs:
      - 'augmentation|decod(e|ing)|on the fly'
    common: true
    summary: |
      If every worker sits at 100% CPU, decoding and augmentation are the limit.
    fix: |
      Resize, resample or tokenise once and save the result. Move the remaining augmentation to the GPU, on whole batches, or add CPUs and workers together.
  - id: epoch-pause
    signs:
      - '(start|beginning) of (each|every) epoch|between epochs'
    unless:
      - 'persistent_workers'
    summary: |
      The loader starts its workers afresh for every epoch.
    fix: |
      Pass `persistent_workers=True`, to the validation loader too.
  - id: memory-grows
    signs:
      - '\b(ram|memory)\b(?s:.{0,80})(grow|climb|creep|ris(es|ing)|increas|leak)|\bkilled\b|oom.kill|out of (ram|memory)'
    unless:
      - 'bus error'
    summary: |
      The workers are probably filling host memory. Each holds its own batches, and gradually copies any large Python list or dictionary in the dataset.
    fix: |
      Keep paths and labels in NumPy arrays, which copy-on-write leaves shared. Lower `num_workers` and `prefetch_factor`, or raise `--mem`. If it is the main process that grows, it is keeping tensors from each step: store `loss.item()`, and detach what you log.
  - id: workers-hang
    signs:
      - '{hangs}|deadlock'
    unless:
      - 'every (num.workers?|\d+|few|n) (iter|batch|step)'
      - 'suggested max number'
    summary: |
      Workers that hang have often inherited an open file or a thread pool from the main process.
    fix: |
      Try `num_workers=0` to confirm it. Open HDF5 or LMDB files inside each worker, call `cv2.setNumThreads(0)` if you use OpenCV, or pass `multiprocessing_context="spawn"`.
  - id: starved-gpu
    tells:
      - ['{gpu-bursts}', '{training}|augment']
      - ['{low-gpu}', '{training}', '{slow}']
      - ['{training}', '(reading|loading)[^.\n]{0,30}(from|data)', '{slow}']
    unless:
      - '{md-code}|{fails}|{hangs}|vllm'
    summary: |
      A GPU that is busy only in bursts, or hardly at all, is usually waiting for data.
    fix: |
      Request `--cpus-per-task=8` for each GPU, on the `srun` line too, with about as many loader workers (`num_workers`) and `export OMP_NUM_THREADS=1`. If the workers then sleep instead of computing, storage is the limit: copy the data to node-local disk. To confirm, train on one batch over and over, which should be much faster.
  - id: slows-over-time
    signs:
      - 'slower and slower|longer and longer|(gradually|progressively|increasingly|steadily) (\w+ )?(slow|longer)'
      - '(slow\w*|longer)[^.\n]{0,25}(little by little|gradually|over time|as training (goes|progresses|continues)|(with|after) (each|every) (epoch|step|iteration))'
      - 'time (per|for each|of each) (epoch|step|iteration|batch)[^.\n]{0,20}(increas|grow|ris)'
    summary: |
      Training that slows steadily is usually piling something up from step to step. A slow loader would be slow from the start.
    fix: |
      See whether its memory grows too, and whether a restart from a checkpoint is fast again. In PyTorch, store `loss.item()` and detach any state that you carry over. In TensorFlow, create no operations or models inside the loop. Look also for a list or log that is reprocessed whole at each step.
ask:
  - |
    How long does one pass over the loader take without the model, and with it? Paste your `DataLoader` line and job script too.
terms:
  "num_workers": "How many processes prepare batches while the GPU trains. Each needs a CPU of the job."
  "pin_memory": "Puts batches in host memory that can be copied to the GPU faster."
  "persistent_workers": "Keeps the loader's workers alive between epochs."
  "prefetch_factor": "How many batches each worker prepares ahead; 2 by default."
questions:
  - how many workers should I use
  - "training waits on the next batch"
  - "not enough shm for pytorch workers"
  - "tf.data pipeline bottleneck"
  - "loader hangs with workers > 0"
  - "does pin_memory help with loding speed"
  - "I timed my loop and 80% of each step is spent fetching the batch, only 20% in forward and backward. The samples are JPEGs decoded on the fly."
  - "PyTorch warns that I'm creating 16 workers while the suggested maximum is 1. The node has 64 cores so why does it think that?"
  - "Training races through exactly eight iterations, stalls for ten seconds, and repeats. I have eight workers, which can't be a coincidence."
  - "There is a pause of about a minute at the start of each epoch before the first batch arrives. Can the loading processes be kept alive in between?"
  - "With zero workers my script runs, slowly, but with four it crashes saying a worker exited unexpectedly. How do I find the real reason?"
  - "What is the best way to feed ImageNet to a model here? Reading the individual pictures from project space gives me just 150 samples a second."
  - "Host RAM goes up steadily during the epoch in each of the loader subprocesses until one is killed. My Dataset holds a list of 20 million paths."
  - "Should the number of data loading processes equal cpus-per-task, and with four GPUs is that per card or in total?"
  - "My augmentations (elastic deformation, random rotations on 3D volumes) are so heavy that the network is always starved of input."
  - "Inside the container the batch-fetching processes crash about insufficient shared memory, and /dev/shm turns out to be only 64 MB."
  - "Reading samples from one big HDF5 file with several workers gives garbage or freezes, while a single worker is correct but too slow."
  - "The TensorFlow profiler says my program is highly input-bound. I use a Python generator with from_generator and no prefetching."
  - "i increase workers from 4 to 32 but the batches come more slow than before. my job have 4 cpu. what is the right number"
  - "Would converting my training set to WebDataset shards or TFRecords speed up the epochs? At present it's two million PNG files."
  - "The first epoch takes 50 minutes and later ones take 8, presumably because the samples are cached. How do I make feeding the model fast from the start?"
  - "With synthetic tensors I get 2,500 images per second and with my real Dataset class 400. What should I tune?"
  - "I tokenise the text inside __getitem__ and the Trainer seems to spend most of its time waiting for it. Is there a better arrangement?"
  - "Video clips are decoded per sample and it takes three seconds to assemble a batch that the model finishes in 0.2."
  - "nnU-Net stops with a message that one or more background workers are no longer alive. Might that be too many augmentation processes?"
  - "Iteration over the training set just freezes at a random batch, with the main process waiting on a queue. It never happens with num_workers=0."
  - "What do prefetch_factor and persistent_workers do, and are they worth setting when the samples are on a network file system?"
  - "Should I copy my training images to the node before the first epoch so that the loader can keep up with the A100?"
  - "Going from one GPU to four made input the limit: all the ranks sit waiting for batches and the CPUs are maxed out on decoding."
  - "My MONAI pipeline loads and resamples NIfTI files at each step, and getting a batch takes far longer than training on it."
  - "Ultralytics training dies after a few epochs with a worker process terminated by a signal. Lowering workers to 2 avoids it but is slow."
  - "How can I check whether it's the input pipeline rather than the network that limits my steps per second?"
  - "Larger batches make the loader processes fail while writing a torch_ file to shared memory, though my disk quota is nowhere near full."
  - "Keras fit with a Sequence that reads npy files has long gaps between steps. How do I get the batches prepared in parallel in the background?"
  - "Training crashes with RuntimeError: DataLoader worker (pid 28113) is killed by signal: Killed. partway through epoch 2."
  - "I get ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm). How can I raise it?"
  - "What should I do about UserWarning: This DataLoader will create 8 worker processes in total. Our suggested max number of worker in current system is 2?"
  - "Lightning says The 'train_dataloader' does not have many workers which may be a bottleneck and proposes 127. Should I really use that?"
  - "My run ends in RuntimeError: DataLoader worker (pid(s) 4410, 4411) exited unexpectedly with no other hint."
  - "The collate step fails with RuntimeError: unable to write to file </torch_18692_1954506624> after some hundred batches."
  - "Hello, I am training a classifier on 1.2 million histology tiles. On my workstation with an NVMe drive an epoch takes 12 minutes, on the cluster with a better GPU it takes 55. I put timers in and nearly all the extra time is in waiting for the next batch from the loader. I use the default settings for it and ask for two CPUs. What settings and data layout would you recommend?"
  - "Our 3D segmentation training keeps failing after 20 to 40 minutes with a message about a worker being killed by a bus error. Each sample is a 512 cubed volume, the batch size is 4 and we use 24 workers with a prefetch factor of 8 because we read that more is faster. The main process shows no Python exception of its own. Is this a problem with the node or with our configuration?"
  - "I have a TensorFlow input pipeline that lists audio files, reads each one, computes a spectrogram in a map function and batches them. Step time is about 900 ms, but if I repeat one cached batch it falls to 110 ms, so clearly the preparation of the data is what holds things up. I have eight cores in the job and only one seems busy. How should I restructure it?"
  - "num_workers"
  - "slow data loading"
  - "dataloader worker killed"
  - "dataloader shared memory"
  - "MMDetection log shows time 1.9 and data_time 1.6 per iteration on our aerial tiles. On the lab machine data_time was 0.02 with the same config. What am I doing wrong?"
  - "Training YOLOv8 in a container, I get 'Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm)'. With workers=0 it goes, very slowly."
  - "Our speech model flies through exactly eight batches, then stalls for ten seconds, then eight more. I've got eight loader processes decoding FLAC and resampling."
  - "There's a two minute pause at the start of each epoch before the first batch of my MONAI pipeline turns up. The steps themselves are quick. Is it respawning something?"
  - "I read ERA5 samples from NetCDF with xarray inside __getitem__, and fetching a batch takes 30 times longer than the forward and backward pass. How should I feed it?"
  - "The TensorBoard profiler says that my program is highly input-bound, 78% of step time waiting for input. It's tf.data reading galaxy cutouts with a py_function."
  - "With more than zero workers my HDF5 dataset of particle jets hangs on the first batch or returns garbage. Single process loading works. Is this a bug in h5py?"
  - "RAM of each pt_data_worker climbs all through the epoch until one is killed by signal. The Dataset only holds a list of 12 million caption dicts."
  - "How many loader workers should I use per card for ImageNet with timm, and how does it relate to cpus-per-task? I've 4 cards and currently -j 4."
  - "Random tensors give me 2,400 images a second, and real JPEGs through albumentations give 310. So the model is OK, but how do I fix the feeding side?"
  - "Pathology patches are cut from whole slide files on the fly by OpenSlide and the network spends most of its life waiting on next(iter). Should I extract them first?"
  - "Hugging Face Trainer tokenises in the collator and batches come in slower than the A100 can eat them. Does dataloader_num_workers help, or should I map beforehand?"
  - "Would converting our 3 million spectrogram PNGs to WebDataset or LMDB speed up the training input? Epochs are dominated by getting batches ready."
  - "Raised workers from 8 to 32 in the OpenFold config and batch loading got slower, and now and then a worker exits unexpectedly. I'd assumed that more is better."
  - "What do pin_memory, prefetch_factor and persistent_workers really buy me? My point cloud training waits on data about half of the time."
  - "PyG neighbour sampling takes 900 ms per mini-batch on the CPU and the GNN step takes 40. How can I get the batches prepared in parallel?"
  - "Keras fit with a Sequence generator that loads NIfTI volumes and rotates them: 14 s per step, nearly all in the generator. Can it be made to prefetch?"
  - "Getting _queue.Empty followed by 'DataLoader worker (pid(s) 4411) exited unexpectedly' a few hundred steps into DINO pretraining. It's a different step every time."
  - "Detectron2 crashes with 'unable to open shared memory object in read-write mode' when I use 16 workers per card. /dev/shm seems to be only 64M in there."
  - "Decoding mp4 clips with decord is starving my action recognition training, all the loader CPUs are at 100%. Is DALI the answer, or just more cores?"
  - "'Pin memory thread exited unexpectedly' ends my LeRobot training after about an hour, right after one of the workers dies. How do I see the real error?"
  - "My first epoch takes 3 hours and the later ones 25 minutes, with the time all going into fetching samples. Can I get the loader that fast from the start?"
  - "The shuffle buffer in our TFRecord pipeline takes ages to fill and then steps still wait for data. I'm not using interleave or AUTOTUNE, should I be?"
  - "Going from one card to four made each iteration wait longer for its batch. I kept 6 CPUs for the job, and each rank starts its own 6 data workers."
  - "Is there an easy way to time only the input pipeline? I suspect that the elastic deformations in TorchIO are why my epochs take so long."
  - "DataLoader timed out after 300 seconds in our seismic waveform training. Each sample opens a miniSEED file and filters it with ObsPy."
  - "scVI on a backed AnnData file with 4 million cells crawls since every minibatch is read at random from disk. How do I speed up batch fetching?"
  - "Warning says this loader will create 16 worker processes in total, more than the system suggests, and might freeze. And it does freeze. The node has 64 cores though?"
  - "TorchGeo sampler reprojects GeoTIFF windows on each access, and we get one batch every four seconds. Would caching on the node's SSD help the loader?"
  - "fastai progress bar sits still between batches and top shows one python process doing all the image resizing. I set num_workers=0 once to dodge an error."
  - "The profiler puts 70% of my step in enumerate(DataLoader)#_MultiProcessingDataLoaderIter. The dataset does a pandas lookup and np.load for each item."
  - "Streaming a Hugging Face dataset from local parquet, it says too many dataloader workers for the number of shards and stops the extras. Training is data starved."
  - "Cryo-EM particle stacks are read lazily in cryoDRGN training and batches take far longer to arrive than to process. Which loader settings are worth trying?"
  - "Training hangs forever at the end of an epoch when workers > 0 and my transforms use OpenCV. Ctrl-C shows it waiting in _try_get_data."
  - "Our JAX model is fed by a PyTorch loader, and the host can't make batches quickly enough. How many CPUs per GPU do people request for heavy augmentation?"
  - "Hello, I train a species classifier on 1.8 million camera trap photos at full resolution, resized in the Dataset. I timed the loop: getting the next batch takes 2.1 seconds and everything else 0.2. I tried a faster GPU, which changed nothing. The job has two CPUs and two workers. What would you change first to get the images in faster?"
  - "Dear support, my 3D segmentation training dies at random with a message that a worker was killed by a bus error and may be out of shared memory. Each sample is a 256 cubed volume and I use 12 workers with the default prefetching. The graphics card has lots of memory free, and so does my quota. Which memory does it mean?"
  - "Hi, we moved our audio pretraining from a cloud VM and the input side can't keep up any more. The tf.data pipeline parses records, computes mel spectrograms in a map call and batches. If I cache a single batch and repeat it, steps are five times faster. Could you suggest how to parallelise the pipeline and what to request for it?"
  - "The log splits each step into data time and compute time, and data is 90% of it. What do I change?"
  - "Four tasks with six loader workers each, but top shows just four busy cores and the workers crawling. The node has 96."
