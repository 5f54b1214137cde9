id: many-small-tasks
title: Packing many short tasks into few jobs
answer: |
  Jobs that last seconds or a few minutes spend longer being scheduled than working, and thousands of them slow Slurm for everyone. Pack them into jobs of half an hour or more.

  Put one command on each line of `commands.txt`, each writing its own output file. This keeps 16 running, starting another as each ends:

  ```
  #!/bin/bash
  #SBATCH --ntasks=1
  #SBATCH --cpus-per-task=16
  #SBATCH --mem-per-cpu=2G
  #SBATCH --time=2:00:00
  export OMP_NUM_THREADS=1
  xargs -d '\n' -n 1 -P "$SLURM_CPUS_PER_TASK" bash -c < commands.txt
  ```

  Allow about tasks × time each ÷ cores, plus a margin. If GNU Parallel is installed, this also records what finished, so a second job runs only what failed or is left:

  ```
  parallel -j "$SLURM_CPUS_PER_TASK" --joblog tasks.log --resume-failed < commands.txt
  ```

  Both use **one node**. For more, cut the list up with `split -d -a 3 -l 1000 commands.txt part` and give each part to one task of a job array.

  Programs started with `&` are killed when the script exits, so `wait PID` for each; a bare `wait` hides failures. Avoid an `srun` for every tiny task, as each one loads the scheduler. For millions of tasks, ask {{ site.support_email }} about a task-farming tool.
sources:
  - https://slurm.schedmd.com/srun.html
  - https://slurm.schedmd.com/high_throughput.html
  - https://docs.csc.fi/support/tutorials/many/
related: [job-arrays, job-step-stuck, job-limits, workflow-managers]
causes:
  - id: snakemake
    signs:
      - 'snakemake'
    summary: |
      Have Snakemake bundle short steps into fewer cluster jobs.
    fix: |
      Give the rule a group, and say how many go into one job: `--groups RULE=short --group-components short=50`. Rules that take seconds can be listed under `localrules:`, and then run without being submitted.
  - id: several-nodes
    signs:
      - '(more than one|several|multiple|across) nodes'
    summary: |
      `xargs` and GNU Parallel use one node, so spread a long list of commands over nodes with a job array.
    fix: |
      Cut it up with `split -d -a 3 -l 1000 commands.txt part`, submit with `--array=0-9` for ten parts, and have each task run `parallel -j "$SLURM_CPUS_PER_TASK" < "part$(printf %03d "$SLURM_ARRAY_TASK_ID")"`.
  - id: slow-together
    signs:
      - 'slow(er)? (in|as|with) (a |an )?(job )?arrays?|slow(er)? when[^.\n]{0,30}(at once|in parallel|at the same time|together)'
    summary: |
      Tasks that are quick alone but slow together usually compete for something, most often a database or other files on shared storage.
    fix: |
      Run fewer at once, as in `--array=1-500%10`, and compare their times. If they speed up, copy the database to node-local disk, or have the program load it into memory, and give each job several inputs.
terms:
  xargs: '`xargs` runs a command for each line of its input. `-P 16` keeps 16 running at once, and `-n 1` gives each one line.'
questions:
  - "run 64 serial programs on one node"
  - "each run takes 10 secs and i have 50000"
  - "pack many comands in one sbatch"
  - "xargs to fill all my cores"
  - "I have 200,000 ligands to dock and each takes about 20 seconds. Submitting one job for each seems crazy. How should I group them?"
  - "Staff emailed to say that my flood of very short jobs is hurting the scheduler. How do I restructure them?"
  - "We only get whole nodes here and my program is serial. How can I run 128 different inputs side by side to make use of the node?"
  - "I've a text file with 5,000 shell commands. I want a job that works through them 32 at a time, starting a new one whenever one finishes."
  - "My jobs wait ten minutes in the queue and then run for fifteen seconds. With 8000 to do, the overhead is killing me."
  - "I start 16 copies with an ampersand, wait, and then start the next 16, but cores sit idle while the slowest one finishes. Is there a smarter way?"
  - "How can I make each array element handle a batch of 500 small files rather than just one?"
  - "If my bundle of little tasks is cut off halfway, how can the next job skip the ones that are already done?"
  - "i have many small python script, each one minute and one core. i want put all in same job and run in parallel"
  - "GNU parallel only uses the first of my four nodes. How do I spread a long list of independent commands more widely?"
  - "What's the shortest sensible length for a job? Mine are about 40 seconds each and there are tens of thousands."
  - "I need to gzip 30,000 files. Can one allocation do a number of them concurrently rather than in a slow loop?"
  - "I'm allowed 100 jobs but have 20,000 quick Monte Carlo replicates. How do I cram lots of replicates into each?"
  - "Is there a launcher or pilot job tool for high-throughput, embarrassingly parallel workloads of very brief tasks?"
  - "My for loop runs 2,000 independent two-minute fits one after another in a single job. How do I keep all 24 cores busy with them?"
  - "How do I work out the cores and wall time for a job that chews through 10,000 tasks of about 30 seconds each?"
  - "I backgrounded 20 little serial programs in my script and the job ended at once without any of them finishing."
  - "Should I call srun for each of my 100k sub-second tasks, or is there something lighter within an allocation?"
  - "The tasks in my sweep vary from 5 seconds to 5 minutes. I'd like a worker pool inside a job that pulls the next off a list."
  - "For every one of 18,000 genes I run a quick codeml test. What's the cluster-friendly way to get through these?"
  - "Is it better to have a million single-core jobs or a few big ones that each run many cases?"
  - "I want to convert 60k images with ImageMagick, a second or two apiece, using a whole node."
  - "What should I pass to parallel -j so that it matches the cores Slurm gave me while it runs my list of cases?"
  - "Can I combine lots of unrelated one-core calculations in a single submission so that I only queue once?"
  - "After 40,000 ten-second submissions I got \"sbatch: error: Slurm temporarily unable to accept job, sleeping and retrying\". How do I batch these into fewer jobs?"
  - "My loop of tiny sruns stopped with \"Step limit reached for this job\" after 40000 cases. What should I use instead?"
  - "sacct shows Elapsed 00:00:04 for nearly all of my 12,000 jobs, and I've been asked to consolidate them."
  - "I get \"parallel: command not found\" in my job. Is there another way to run a list of commands 16 at a time?"
  - "The site warned \"Your jobs are too short, please bundle tasks to run at least 30 minutes\". How is this done?"
  - "I use \"for f in *.dat; do ./fit $f & done\" on 3000 files and it launches all of them together. How do I keep it to the number of cores?"
  - "Hello, I'm doing a sensitivity analysis that needs 150,000 evaluations of a small Fortran model. Each one is single threaded, reads one parameter file and takes between ten and forty seconds. I tried an array but ran into the size cap, and most of the time seemed to go on starting jobs rather than computing. What would be an efficient way to organise this?"
  - "I got a message from the administrators that I submitted 70,000 jobs yesterday with an average run time of 12 seconds, and that I need to stop. I'm sorry, I didn't realise that it was a problem. Each job runs one bcftools command on one region. Could you show me how to put many of these in one job and still have them run in parallel?"
  - "Our group has a directory of about nine thousand audio clips, and a command line tool that extracts features from one clip in under a minute on one core. There's no communication between them and the order doesn't matter. I'd like to take a node or two for an afternoon and get through the lot, with a record of which ones were completed."
  - "My bootstrap has 100,000 replicates of three seconds each. One per job swamps the queue and all in a row takes days. What's in between?"
  - "I'd like to keep 48 cores busy with a backlog of short single-threaded simulations, starting the next whenever a core frees up."
  - "Each of my 6,000 RAxML gene trees takes under two minutes. How many should I put in one job, and how do I run them concurrently there?"
  - "Our cluster charges for full nodes, so running one little serial case per job wastes nearly everything. How do I fill the node with cases?"
  - "task farming"
  - "gnu parallel"
  - "bundle short jobs"
  - "many tiny jobs"
  - "AutoDock Vina takes about 15 seconds per ligand and I have 800,000. My one-job-per-ligand loop got me a warning from the admins. How should I batch them?"
  - "I run fslmaths on 40,000 small images, two seconds each, as separate submissions. Nearly all the time goes on scheduling. Can one job chew through them in parallel?"
  - "Our site hands out whole 128 core nodes and my xtb calculations are serial and last a minute. How do I keep a node full from a list of 50,000 molecules?"
  - "I've a file of 12,000 bcftools commands, one per line. What's the simplest way to run 32 at a time within one allocation until the list is done?"
  - "For a gene tree per orthogroup I have 18,000 MAFFT plus FastTree runs of under a minute. Is an array of 18,000 rude, and what's the alternative?"
  - "hello, i have 100000 small simulation of EnergyPlus, each 30 second one core. cluster permit only 500 jobs. how to put many in one job at same time"
  - "My script starts 24 CDO regrids with &, waits, then does the next 24, and most cores idle while one straggler ends. I want a rolling pool instead."
  - "The job that works through my 9,000 SExtractor frames ran out of time at 60%. How can I make the bundle skip the finished ones when I send it again?"
  - "I was told that my thousands of 20 second R jobs are hammering the scheduler and that I should pack them. I don't know what packing means in practice."
  - "Is there something like TACC's launcher or a task farmer here? I've a long list of independent one-core GROMACS analysis commands to get through."
  - "ffmpeg on 70,000 short clips for a video data set: each takes five seconds. How many should go in a job, and how do I use all the job's cores?"
  - "I call srun once for each of 60,000 tiny ROOT macros inside my job and it's slower than the macros themselves. What's a lighter way to dispatch them?"
  - "My for loop puts all 5,000 RDKit conformer scripts in the background at once and the node grinds to a halt. How do I cap it at the cores I've got?"
  - "Each SWAT calibration run is 40 seconds and there are 30,000. They queue for minutes each. How do I group them so that a job lasts an hour or so?"
  - "We've a million light curves and a fitting program which does one in three seconds. What's the sensible layout: how many jobs, with how many fits in each?"
  - "I backgrounded sixteen small Gaussian single points in one script, and the job finished in a second with none of them done. What did I leave out?"
  - "Is it OK to submit 25,000 jobs which each run BLAST on a single sequence for ten seconds, or will that upset things? What would you do instead?"
  - "How do I get xargs to run my list of gdal_translate commands with as many going at once as Slurm gave me CPUs? There are about 80,000 tiles."
  - "The tasks in my SLiM sweep take between 2 seconds and 4 minutes, so fixed chunks end unevenly. Is there a way for free cores to pull the next one?"
  - "My array has 10,000 elements which each run one quick PLINK command. I'd like 20 elements doing 500 each on 16 cores. How do I restructure it?"
  - "I need to run dcm2niix on 6,000 folders. One at a time in a single job takes two days, and one job each floods the queue. Is there a middle way?"
  - "Starting a job takes longer than my XFOIL case does. With 45,000 aerofoil and angle pairs to go, how can I pay the start-up cost only a few times?"
  - "What's a good high-throughput pattern for lots of serial, independent SPICE simulations which last seconds? No MPI, and no communication between them."
  - "How much wall time should I ask for if one job is to run 20,000 Foldseek searches of about 8 seconds on 32 cores, and how do I feed them to the cores?"
  - "Our pipeline makes a job for every 1 Mb window, 3,000 per sample, and most end in under 30 seconds. Staff asked us to consolidate. What's the usual way?"
  - "I'd like to run 64 copies of a serial Fortran model with different inputs on one node, and then the next lot, for a few thousand inputs in total."
  - "parallel isn't installed on the nodes. Is there something in plain bash or coreutils to work through my 7,000 short ImageJ macro calls several at a time?"
  - "I want a record of which of my 15,000 small Rosetta scoring commands succeeded when they're all run in the same job, so I can redo just the rest."
  - "The minimum charge seems to be a node, and my MCNP cases take one core for two minutes. How do I put hundreds of them in a single submission?"
  - "Unzipping and checksumming 90,000 small archives is embarrassingly parallel, but each is over in a blink. What's the cluster-friendly way to do it?"
  - "My permutation test is 200,000 calls to a little C program. I hit the submit cap after 1,000. I suppose they should be lumped together, but how?"
  - "Can a single batch job act as a mini queue for my pile of short Praat scripts, running one per core and starting another whenever one ends?"
  - "sacct says that the median run time of my 35,000 HMMER jobs was 6 seconds. Throughput is terrible. Would fewer, fatter jobs be quicker, and how do I make them?"
  - "I have 2,500 LAMMPS minimisations of small cells, each a minute on one core. Should these be separate jobs, an array, or all in one allocation?"
  - "When I pack 40 short Python fits in one job, should each be limited to one thread, and what do I put in the header for the pool of 40?"
  - "Tesseract on 300,000 scanned pages, about four seconds a page. I'd like to use a few nodes for an evening instead of submitting 300,000 times."
  - "For a SAT solver benchmark I have 50,000 instances, mostly solved in seconds. How do I run through them with 48 workers inside one job?"
  - "Hello, I'm screening a library of two million compounds with a scoring tool that needs around five seconds for each on a single core. My first attempt submitted one job per compound and was stopped by your team, sorry about that. Could you show me how to arrange it so that each job handles a large batch and keeps all of its cores busy?"
  - "Dear support, our ecology group runs a species distribution model for each of 22,000 species. A run takes from ten seconds to three minutes and they don't depend on each other. As an array they spend far more time waiting and starting than working. We'd like a few long jobs which take commands off a list. What do you recommend?"
  - "Hi, I need to extract a time series from each of 130,000 small NetCDF files with a command line tool. I've written all of the commands to a text file. Running it with bash uses one core and would take four days. How can I have a job run these lines many at a time, and carry on where it left off if it doesn't get to the end?"
  - "how do I run a lot of jobs"
