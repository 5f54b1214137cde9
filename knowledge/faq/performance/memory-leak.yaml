id: memory-leak
title: 'Memory use keeps growing: finding a leak'
answer: |
  Memory that grows with every step is a leak, or results that accumulate, so a larger `--mem` only delays the kill. Watch it with `sstat -a -j JOBID -o JobID,MaxRSS`, then look on a small case:

  - **Python:** compare two `tracemalloc` snapshots, or use `memray`. Look for lists and caches that only grow, and figures or files left open.
  - **PyTorch:** a stored loss or output keeps its whole graph. Keep `loss.item()` or `.detach()`. Loader workers gradually copy a dataset's Python lists and dicts: hold those in NumPy arrays.
  - **C, C++ and Fortran:** run under `valgrind --leak-check=full`, or build with `-g -fsanitize=address`. `valgrind --tool=massif` also shows memory that is still referenced.
  - **MPI:** complete every `MPI_Isend` and `MPI_Irecv`, and free communicators and datatypes.
  - **Julia:** give each process `--heap-size-hint`, below its share of the job.

  If you cannot mend it, start afresh regularly: one process for each input, `Pool(maxtasksperchild=1)`, or a restart from a checkpoint.

  File cache can also make a job's figure rise; that is harmless. Check the process's `RES` in `top`.
sources:
  - https://docs.python.org/3/library/tracemalloc.html
  - https://valgrind.org/docs/manual/mc-manual.html
related: [out-of-memory, profiling, dataloader-bottleneck, gpu-out-of-memory]
ask:
  - |
    Which language is it, and how fast does the memory grow? Paste the main loop, if it is short.
causes:
  - id: kept-graphs
    signs:
      - '\bloss(es)?\b|AverageMeter|\bepochs?\b'
    unless:
      - '\.item\(\)|detach|keras|tensorflow'
    summary: |
      Something in the training loop probably accumulates tensors, each with its whole graph: a running loss, a metric or a list of outputs. Forked loader workers multiply that leak.
    fix: |
      Store `loss.item()` or `tensor.detach().cpu()`, validate under `torch.no_grad()`, and reset metrics each epoch. Try `num_workers=0` to see whether the main process grows.
  - id: worker-copies
    signs:
      - 'num_workers|loader workers?|dataloader'
    summary: |
      Each loader worker gradually copies the dataset's Python objects, because even reading one writes to its reference count.
    fix: |
      Hold paths and labels in NumPy arrays (not of `object` type) or Arrow tables, instead of lists, dicts or frames of them. Fewer workers also help.
  - id: julia
    signs:
      - '\bjulia\b'
    summary: |
      Each Julia process may put off garbage collection as if it had the whole node.
    fix: |
      Give each its share, as in `julia --heap-size-hint=3G` (1.9 or later); pass it to workers with `addprocs(8; exeflags="--heap-size-hint=3G")`.
  - id: figures
    signs:
      - 'matplotlib|savefig|pyplot|\bplt\.'
    unless:
      - 'plt\.close'
    summary: |
      Matplotlib keeps every figure until it is closed; `plt.clf()` only empties it.
    fix: |
      Call `plt.close(fig)` after each `savefig`, and set `MPLBACKEND=Agg` in batch jobs.
  - id: keras
    signs:
      - 'keras|tensorflow'
    unless:
      - 'clear_session'
    summary: |
      Keras keeps state for every model that is built, so building them in a loop leaks.
    fix: |
      Call `keras.backend.clear_session()` between models, or train each in its own process.
terms:
  'RES': 'The physical memory that a process holds now.'
questions:
  - "how do I find a memory leak"
  - "RAM usage grows every iteration"
  - "valgrind leak check on the cluster"
  - "Python memory keeps increasing in a loop"
  - "host memory rises each epoch"
  - "track which line allocates memory that is never freed"
  - "tracemalloc or memray for a leak"
  - "RSS climbs steadily over time"
  - "gc.collect doesn't free anything"
  - "leak in my Fortran pointers"
  - "MPI ranks leak a little every step"
  - "My script handles one file at a time, yet its memory goes up by 200 MB with each. I del everything at the end of the loop."
  - "System RAM, not the GPU's, grows linearly during training. I append the loss to a list for plotting."
  - "The DataLoader workers each swell over the epoch, and drop back when it restarts. The dataset is a big list of dicts."
  - "I save 10,000 matplotlib plots in a loop and the process gets bigger and bigger."
  - "Our C++ solver starts at 2 GB and is at 60 GB after a day, though the mesh never changes."
  - "Pool workers grow with every task that they process. Can they be recycled?"
  - "Building Keras models in a cross-validation loop uses more memory at each fold."
  - "I call MPI_Isend without ever waiting, and the resident size creeps upward."
  - "Valgrind says definitely lost 4 GB in 100,000 blocks. How do I find the source?"
  - "My R loop's memory never comes back down between simulations even after gc()."
  - "Subject: memory creeping up\nHello, the monitoring graph for my agent-based model is a straight rising line, though the population is constant. Doubling the request just let it run twice as long. How can I find what's being kept?"
  - "Dear support, our reinforcement learning run gains about 1 GB of RAM an hour. The replay buffer is of fixed size and was full long ago. I think the node isn't releasing memory."
  - "Hi, I read thousands of NetCDF files in a Python loop and compute one mean from each. Usage should be flat but it grows without bound. Is there a tool that shows which objects pile up?"
  - "Subject: leak after upgrade\nWith the new version of our PETSc-based code, each time step adds a few MB on every rank. We create a vector in the step routine. What's the quickest way to confirm a leak?"
  - "Good morning, my long-running Julia workers keep growing although the live data is small, as if the garbage collector never ran."
  - "Is steadily increasing memory a leak or just file cache?"
  - "How do I plot a process's memory over time to see whether it leaks?"
  - "AddressSanitizer reports no leaks, but the heap still grows all through the run."
  - "Can I work round a leak in a third-party library that I call for each sample?"
  - "Memory consumption accumulates from one batch to the next during inference on the CPU."
  - "Which profiler shows what is holding on to memory as my run goes on?"
