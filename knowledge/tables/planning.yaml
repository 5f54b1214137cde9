# How people describe a job that they want a script for. Patterns are Python's, and ignore case.
signs:
  wants_script: |-
    \b(?:write|give|gimme|make|generate|create|draft|build|send|show|provide|prepare|produce|put together|knock up|set up|need|want|like|looking for|(?:can|could|may) (?:i|we) (?:have|get))\b
    (?: (?:me|us|up|out|please|you to|to have|help with))* (?:(?:an?|the|some|my|our) )?(?:(?!to\b|run\b|this\b|that\b)[\w+/-]+ ){0,3}?
    (?:(?:job|batch|slurm|sbatch|submission|submit|array)[ -]?(?:script|file|template|header)|(?:script|template) (?:for|to|that|which|please|(?:with|using|on)(?= \d))|script[:,]|array job|job array|slurm (?:submission|job)(?= (?:for|to|that)\b)|sbatch(?! (?:error|command)))(?!\w)|
    ^\W*(?:an? )?(?:(?!(?:same|my|our|this|that|the)\b)[\w+/-]+ ){0,3}?(?:job)?(?:script|template|header)s?(?: (?:for|to|please|pls|needed|wanted|named|called)\b|:)|
    \b(?:write|draft)(?: me)? an? job (?:for|to|that)\b|\b(?:write|draft|script) (?:that|this|it|one)(?: up)?(?: for me|\?)|
    ^\W*(?:(?:array|mpi|openmp|hybrid|gpu|serial) job|job array):(?![^?]*\?)|
    \bscript,? (?:please|pls)\b|\b(?:what|which|how) (?:should|would|do|does) (?:my |the |a )?(?:\w+ )?(?:script|header) (?:look|be|say|contain)|
    \b(?:what|which) #?sbatch (?:lines|options|directives|header|flags)
  # With two amounts or more, one of these is enough, unless it is another question.
  names_script: |-
    \b(?:(?:job|batch|slurm|submission|submit|array)[ -]?(?:script|file)|script slurm|sbatch(?! \S+\.s| -)|template|directives|boilerplate|
    (?:the|a) script ?[?.]|(?:an?|the) (?:batch job|slurm job|job array|array job)|script\?|submission for)
  names_program: '\w\.(?:py|r|jl|m|sh|exe|x|ipynb|do|jar)\b|(?<![\w.])\./\w'
  wants_to_run: |-
    \b(?:how (?:do|can|should|would) (?:i|we)|how to|(?:want|need|like|have|going) to|help me|please) (?:\w+ )?(?:run|submit|launch|train|set|process|request|ask)\b|
    \bset (?:this|it|that) up\b|(?<!if i )\b(?:write|script|job (?:for|that))\b
  other_question: |-
    \b(?:why|when will|which (?:partition|queue)|where|pending|waiting|queued|error|rejected|refus\w+|invalid|ignor\w+|enough|too (?:much|many)|
    interactive\w*|convert|pbs|qsub|bsub|faster|better|efficien\w+|submitted|asked|requested|only (?:uses?|gets?|sees?)|but|(?:my|our|this) (?:job|batch|slurm|sbatch) (?:script|file) (?:has|is|asks|requests|uses|sets))\b
  # They have a job script already.
  has_script: |-
    (?<!can )(?<!could )(?<!may )\b(?:i have|i.ve got|here is|here.s|this is) (?:an?|my|the) (?:(?!python|r |matlab|julia|perl|training|analysis)\w+ ){0,2}script\b
    (?![ ,(:]+(?:called |named )?`?[\w/-]+\.(?:py|r|jl|m|pl)\b)
  overnight: '\bover ?night\b'
  trains: '\b(?:train\w*|fine-?tun\w+|epochs?)\b'
  for_each: '\b(?:each|every|apiece|separate\w*|one (?:job|run|task) per|seeds|runs|jobs|config\w*s)\b'
  mail_at_start: '\b(?:when it|at|on)(?: the)? (?:starts?|begins?)\b'
  mpi: '(?<!no )(?<!not )(?<!non-)\b(?:mpi\w*|ranks?|hybrid)\b'
  threads: '(?<!single.)(?<!no )(?<!not )\b(?:openmp|omp|multi-?thread\w*|threaded|threads?|multiprocessing|joblib|mclapply|parfor)\b'
  sets_own_threads: '\b(?:openmp|omp|julia)\b|\.jl\b'
  processes: '\b(?:multiprocessing|joblib|mclapply|parfor|doparallel|processpool\w*)\b'
  gpu: '(?<!no )(?<!without a )\b(?:gpus?|cuda)\b'
  no_gpu: '\b(?:no|without(?: an?| the)?|drop the|remove the|don.t need (?:an?|the)) gpus?\b|\bcpu.only\b'
  torchrun: '\b(?:torchrun|ddp|fsdp|distributed ?data ?parallel|deepspeed|pytorch|torch)\b'
  lightning: '\blightning\b'
  array: '\b(?:array|sweep|independent)\b'
  # An array is planned only from a number, such as its size.
  array_particulars: '(?<![a-z_])\d'
  by_index: '\b(?:index|indices|indexes|seeds?|task.?id|numbered|replicates|repeats)\b'
  counts_runs: '\b\d+[ -](?:[\w-]+ ){0,2}(?:runs|tasks?|jobs|iterations|simulations)\b|\barray(?: job)? of \d+\b(?! [a-z]+s\b)'
  has_inputs: '\b(?<!job )(?<!batch )(?<!submit )(?:files?|inputs?|samples?)\b'
  job_array: '\b(?:job array|array (?:job|script)|(?:separate|independent) (?:jobs|runs|tasks)|sweep|one (?:job|task|run) (?:per|for each))\b'
  time_each: '(?:\b|\d)(?:h|hrs?|hours?|mins?|minutes?|days?) (?:each|apiece)\b|\beach (?:one )?takes\b|\b(?:for|on) each of\b'
  task_per_gpu: '\b(?:one|1|a) (?:mpi )?(?:task|rank|process) (?:per|for each|on each) (?:gpu|card)\b'
  in_all: '\b(?:in total|total|in all|altogether|overall)\b'
  exclusive: '\b(?:exclusive\w*|whole nodes?|full nodes?)\b'
  mail: '\b(?:e-?mail|mail|notify) me\b|\ban e-?mail\b|\bnotifications?\b'

# The first group is the name.
names:
  account: '(?:--account[= ]|\b(?:account|project)(?: code| name| id)?(?: is|:)? )(?=[\w-]*[\d_-])(\w[\w-]{1,30})'
  job_name: '\b(?:(?:call|name) (?:it|the job)|job[ -]name(?: is| to| should be)?[:=]?|(?:job(?: ?script)?|(?:s?batch|slurm) script) (?:named|called)|rename (?:it|the job) to) ["''`]?(\w[\w-]{0,30}\w)(?!\w|\.\w)'
  partition: |-
    (?:(?<![\w-])-p |\b(?:partition|queue)(?: is| to|:)?[ =]|\b(?=[\w-]+ (?:partition|queue)\b))
    (?!(?:the|an?|any|on|in|to|for|with|and|or|is|please|which|what|that|this|my|our|same|right|other|default|use|it|instead|should|\d+)\b)(\w[\w-]{1,30})
  qos: '(?:\bqos(?: is|:)?[ =]|\bthe (?=[\w-]+ qos\b))(?!(?:and|for|with|please)\b)(\w[\w-]{1,30})'
  constraint: '\bconstraint(?: is|:)?[ =](\w[\w-]{1,30})'
  output: '\b(?:output|logs?|stdout)(?: file)?(?: should)?(?: go(?:es|ing)?)? (?:to|in|into) `?(\w[\w%./-]*\.(?:out|log))\b'
  venv: '\b(?:source|venv|virtualenv|virtual environment)(?: is)?(?: at| in|:)? `?([~\w.]*/[\w./-]*\w)'
  clock: '(?<![\w:.-])((?:\d{1,2}-)?\d{1,3}:\d\d:\d\d)\b'
  minutes: '(?<![\w.=])([1-9]\d?|120)(?-i:m)\b(?! (?:of|mem|ram|param|reads|rows))'
  input: '\b(?:input(?: file| deck)?(?: is| called|:)?|on|with) `?((?:in\.\w+|\w[\w/-]*\.(?:in|inp|lmp|lammps|tpr|com|conf|namd)))\b'
  repeats: '\b(\d{1,7}) (?:times(?! (?:as|more|faster))|(?:independent |separate )?(?:copies|instances|trials|chains)|repeats|repetitions|iterations of)\b'
  runs: '\b(?:array(?: job| script)? (?:of|with|over|for)|each of|sweep (?:of|over))(?: my| the| our)? (\d{1,7})\b(?![ -]?(?:cores?|cpus?|gpus?|[gm]b?|h|hours?|min\w*)\b)'
  # Any plural but those of a job's own resources.
  things: |-
    (?<![\w.:=-])(?<!than )(?<!most )(?<!max )(\d{1,7}) (?:(?!(?:and|of|for|on|with|each|per|at|[gmt]i?b?|h|min|core|cpu|gpu|node|hour|day)\b)[a-z-]+(?<!s) ){0,2}
    (?!(?:core|cpu|gpu|card|node|machine|host|thread|worker|rank|proc|processe|processor|gig|\w*byte|hour|hr|min|minute|sec|second|day|week|epoch|step|take|need|use|run|thank)s\b)[a-z]{3,}s\b
  at_once: |-
    (?:\b(?:throttled?|cap|limit)(?: it| them| concurrency)?(?: to| at| of)? |(?<!\w)%|(?<![\w-])(?<!\d to )(?=\d+ (?:\w+ )?(?:concurrent|simultaneous|in parallel|together|running\b)))
    (\d{1,5})\b(?![ -]?(?:cores?|cpus?|gpus?|[gm]b?|h|hours?|min\w*|days?)\b|:)
  conda: |-
    \b(?:conda activate|(?:conda|mamba) env(?:ironment)?(?: is|:)?(?: called| named)?|(?:the|my)(?= [\w.-]+ conda env)) [`"']?
    (?!(?:is|and|with|for|on|first|please|too|before)\b)(\w[\w.-]*\w)
  indexes: '\b(?:index|indices|indexes|seeds?|ids?|numbered|numbers|array|tasks?|values|chromosomes|folds|years|subjects|[b-z])[ =](?:from |of |run |go |going )*(\d{1,7} ?(?:to|-|through|\.\.) ?\d{1,7})\b(?![ -]?(?:h|hrs?|hours?|min\w*|days?|[gm]b?|cores?|cpus?|gpus?)\b)'
  list: '\b(?:listed|list|names|paths|one per line) (?:is |are )?(?:in|from) [`"]?(\w[\w./-]*\.(?:txt|lst|list|csv|tsv))\b'

# The likeliest entries for a question that a script answers.
entries: [write-job-script, job-arrays, request-gpus, request-memory, tasks-vs-cpus, many-small-tasks, mpi-launch, multi-gpu-training]

modules:
  name: '(?!(?:and|then|the|an?|my|to|for|with|on|in|it|is|first|please|too|runs?|before|as|that|which|line|loads?|python3? \S+\.py|\S+\.(?:py|r|sh))\b)[a-z][\w+-]*(?:/[\w.+-]*\w)?(?![\w/]|\.\w)'
  lists:
    - '\b(?:module (?:load|add)|modules?:|load(?:s|ing)? (?:the )?modules?) `?(NAME(?:(?: and)? NAME)*)'
    - '\b(?:load(?:s|ing)?|needs?|with|using|use|add) (?:the )?(NAME(?:(?:,| and) NAME)*) modules?\b'
    - '\b(?:module(?: is)?|load) `?((?=[\w+-]+/[\d.]*\d)NAME)'

# Follow-ups to a script.
changes:
  wish: |-
    \b(?:add|also|use|make|change|set|put|call|name|rename|switch|double|triple|halve|twice|half|another|increase|raise|bump|extend|
    reduce|lower|drop|remove|instead|same|limit|cap|throttle|load|activate|charge|e-?mail|notify|include|should|actually|sorry|turn|only|now|at once|at a time)\b
  other_matter: '\b(?:how (?:do|can|to)|why|what (?:is|are|does)|where|quota|storage|scratch|allocation|(?:running|other|queued|pending) job|my (?:limit|colleague|student))\b'
  factors: {2: 'double|twice', 3: 'triple|three times', 0.5: 'halve|half'}
  # The words for an amount, and the facts that may hold it.
  amounts:
    time|walltime|long: [time]
    memory|mem|ram: [memory]
    ranks|n?tasks|processes: [tasks]
    cores|cpus|threads: [cores, threads]
    gpus: [gpus]
    nodes: [nodes]
  labelled: '(?<!\d )(?<![\w-])(?<!per )(?:NOUN)(?: per (?P<per>node|task|gpu))?(?: ?[:=] ?| (?:up |down )?to |,? (?:should be|give it|make it|say) )(?P<amount>\d{1,5})(?= ?(?:[,;\n?!]|\.(?!\d)|$|please|and\b|instead))'
  adds: '\b(?:another|an extra|add|(?:extend|increase|raise)(?: \w+){0,3} by) AMOUNT|AMOUNT (?:more|longer|extra)\b'
  spreads: '\b(?:spread|split|divide|in total)\b'

# How a file is run, by its ending.
launchers: {
  py: python FILE, R: Rscript FILE, r: Rscript FILE, jl: julia FILE, sh: bash FILE, pl: perl FILE, m: matlab -batch STEM,
  exe: ./FILE, x: ./FILE, do: stata -b do FILE, jar: java -jar FILE, gjf: g16 FILE,
  ipynb: jupyter nbconvert --to notebook --execute FILE,
}
# First words that show a command.
commands: |-
  (?:apptainer|singularity) (?:exec|run)(?: --nv)? [\w./-]+\.sif(?: python3?| Rscript)?|python[\d.]*|Rscript|julia|bash|perl|java|matlab|gmx(?:_mpi)?|lmp\w*|vasp_\w+|pw\.x|cp2k\.\w+|namd[23]|pmemd[\w.]*|blast[npx]|bwa|bowtie2|samtools|fastqc|stata(?:-\w\w)?|g16|orca|abaqus|\w+Foam|\./[\w./+-]*\w
# Programs that are named without their arguments.
bare_commands: |-
  \b((?-i:t?blast[npx]|bwa|bowtie2|hisat2|minimap2|samtools|bcftools|fastqc|fastp|kraken2|salmon|kallisto|cellranger|gatk|diamond|megahit|
  iqtree2?|raxml-ng|plink2?|snakemake|nextflow|abaqus|comsol|ffmpeg|STAR))\b(?![./-]\w| (?:modules?|conda|env))
# In an array's command, the argument that stands for each run's index or input.
stand_in: '(?<=[ =])(?-i:[A-Z]|FILE(?:NAME)?|INPUT|SAMPLE|SEED|INDEX|IDX|ID|NUM)(?= |$)'
# Before any other command.
command_cues: '\b(?:[Rr]un(?:s|ning)?|execut\w+|[Cc]ommand(?: is)?|for):? |: '
program_names:
  - '\b(?:binary|executable|program|code|solver)(?: is)? (?:called|named) `?(\w[\w.-]*\w)'
  - '\b(?:binary|executable|exe)(?: is|:) `?(?!an?\b|in\b|the\b)(\w[\w.-]*\w)'
  - '\b(?:binary|executable|program|code|solver|run|running) `?([a-z]+_\w+)\b(?![./])'
# What to run when only the program is named. `mpi` ones are started with srun, and a file that is named replaces `input`.
programs:
  gromacs: {command: gmx mdrun -deffnm md, mpi_command: gmx_mpi mdrun -deffnm md}
  lammps: {command: lmp -in in.lammps, input: in.lammps, mpi: true}
  vasp: {command: vasp_std, mpi: true}
  quantum espresso: {command: pw.x -in pw.in, input: pw.in, mpi: true}
  cp2k: {command: cp2k.psmp -i input.inp, input: input.inp, mpi: true}
  openfoam: {command: SOLVER -parallel, mpi: true}
  gaussian: {command: g16 input.com, input: input.com}
  namd: {command: namd3 input.namd, input: input.namd}
  wrf: {command: ./wrf.exe, mpi: true}
  python: {command: python SCRIPT.py}
  pytorch: {command: python train.py}
  tensorflow: {command: python train.py}
  r: {command: Rscript SCRIPT.R}
  julia: {command: julia SCRIPT.jl}
  matlab: {command: matlab -batch SCRIPT}

wording:
  lead: "Save this as `job.sh`, and submit it with `sbatch job.sh`:"
  changed: "With that change:"
  assumed: I assumed {{ what }}. Tell me what to change.
  array: It runs once for each line of `{{ list }}`, which the command gets as `$input`. CPUs, memory and time are for each run.
  indexed_array: Each run gets its index as `$SLURM_ARRAY_TASK_ID`. CPUs, memory and time are for each run.
  large_array: The highest index must be below `MaxArraySize` in `scontrol show config`, by default 1001.
  torchrun: The program must use `DistributedDataParallel` or FSDP.
  several_gpus: The program must use the GPUs itself. If it is PyTorch with `DistributedDataParallel`, tell me to use torchrun.
  threads: If the program has its own option for threads, give it `$SLURM_CPUS_PER_TASK`.
  cut_command: I copied your command only up to its first special character, so add the rest yourself.
  gpu_type: Spell the GPU type as `sinfo -o "%P %G"` shows it.
  no_partition: Your site may also need `--partition` and `--account`; `sinfo -s` lists the partitions.
  partition: The request fits partition `{{ partition }}`.
  refused: "**It cannot run here as it stands.** {{ why }}"
