# How people write down timings at several sizes. Patterns are Python's, and ignore case.
# Spelt numbers, and the words for nodes, cores and the like, are in facts.yaml.

# What names a size in a column's heading or before "=", beside the words in facts.yaml.
sizes:
  nodes: nnodes
  gpus: ngpus?|world size
  cores: ncores|ncpus?|cpus per task
  tasks: np|nprocs?|ntasks|nranks|mpi|pes
  threads: nt|nthreads|omp|openmp
  workers: n jobs|njobs

seconds:
  86400: days?|d
  3600: hours?|hrs?|h
  60: minutes?|mins?|m
  1: seconds?|secs?|s
  0.001: ms|msec|milliseconds?

time: time|wall[ ]?clock|wall(?:time)?|elapsed|runtime|duration|t|real|(?:lauf)?zeit|sekunden|temps|tiempo
rate: |-
  (?:[a-zµ]+(?: ?/ ?| per )(?:seconds?|sec|s|minute|min|hour|hr|h|day|d)|[gtp]flops?|sypd|fps|mlups)(?![a-z/])
rate_heading: throughput|rate|performance|perf|speed
time_label: \b(?:timings|(?:run ?|wall ?)times?|times|elapsed)\b
rate_label: \bthroughput\b
speed_up: speed.?up
# A time for one of many steps, or a rate of them. It stays the same when the work grows with the size.
step: (?:time ?|scf |md )?steps?|it(?:er(?:ation)?)?s?|batch(?:es)?
simulated: ns|ps|us|µs|sypd|years?|days?
# Of several columns of times, the one to read.
overall: total|wall|elapsed|mean|average|avg|median|overall
not_a_result: cpu.?(?:time|h)|core.?h|node.?h|gpu.?h|cost|limit|wait|queue|ideal|expected|std|err|effic|%|\b(?:user|sys)\b
# Headings of columns that make two runs of one size different cases.
setting: \b(?:stage|level|batch|bs|mode|version|precision|order|ncore|[nk]par|npool|nk|tp|pp|chunk\w*|stripe\w*)\b
# Headings of tables that list jobs, processes or devices.
not_a_series: \b(?:job ?id|pid|partition|state|st|user|command|name|calls|ncalls|nodelist|timestamp)\b
work: cells|atoms|elements|particles|unknowns|dofs?|points|problem size|size|grid|mesh|rows

# What may follow a number whose unit is left out, as in "45 on 64 and 70 on 128".
after_bare: |-
  [ ]?(?:[,;:=()|?!\n→]|\.(?!\d)|->|- |$)| (?:on|with|for|at|and|or|to|but|using|across|in|it|is|was|i|we|only|just|takes?|took|gives?|gave|
  gets?|got|needs?|vs|versus|respectively|about|so)\b
# What stands between a size and its result in a list, and at the end of the label before it.
plain_gap: '[ ]?(?:[:=-]|->|=>|→|on|with|gives|gave|takes|took)? ?'
label_end: '(?:[:\n]|\bfor)[\s*-]*$'
# From one of these to the end of its clause, numbers are no measurements.
not_measured: |-
  \b(?:expect\w*|assum\w+|hop(?:e|ed|ing)|will|would|should|could|shall|plan\w*|want\w*|(?:can|may) i|ask\w*|request\w*|deadline|limit(?:ed)?|
  wait\w*|pending|queued?|start(?:s|ed)? (?:in|after|within)|budget|killed|timed out|crash\w*|fail\w*|hangs?|ideal\w*)\b|'ll\b
clause_end: '[.;?!](?: |$)|\n|\b(?:but|instead|yet|got|measured|timed|took|takes|gives|gave|however)\b|: '
# A clause that gives someone else's figures, which come from another machine.
reported: |-
  \b(?:(?:paper|publication|article|authors?|vendor)(?:'s)?,? (?:which )?(?:takes?|took|gets?|got|has|needs?|shows?)|
  (?:paper|publication|article|authors?|vendor|docs?|documentation|manual|readme|tutorial|example|website),? (?:which |that )?
  (?:says?|said|(?:report|claim|state|quote|promise|list)(?:s|e?d)?)|according to the (?:paper|docs?|documentation|manual|readme|tutorial|website))\b
  (?:(?![.;?!](?:\s|$)|\b(?:but|while|whereas|yet|i|we|my|our|mine)\b).){0,200}|
  \b\d(?:(?!\b(?:but|while|whereas|and|against|vs|than)\b|[.,;] ).){0,50} in (?:the|their|your) (?:paper|publication|article|docs|documentation|readme)\b
# What makes "one" a pronoun, as in "on an Intel one".
before_pronoun: \b(?:an?|the|this|that|my|our|another) (?:\S+ )?(?!(?:on|with|for|to|and|at|than|using|of) )\S+ $
# Two timings that name both are of different machines.
cpu_makes: ['\b(?:intel(?! (?:mpi|mkl|oneapi|compiler|fortran))|xeon)\b', '\b(?:amd|epyc|ryzen|threadripper)\b']
# Two timings make a series only beside one of these, and none of `unlike`.
measured: |-
  \b(?:takes?|took|taking|ran|runs? in|run ?time|finish\w*|needs?|needed|gets?|got|gives?|gave|timed|timings?|scal\w+|bench\w*|
  speed\w*|faster|slower|quicker|efficien\w+|per|worth)\b|\w/\w
unlike: |-
  \b(?:small(?:er)?|large|larger|big(?:ger)?|other|another|different|second|full|real|test|new|old) (?:\w+ )?
  (?:one|data\w*|samples?|inputs?|files?|jobs?|models?|mesh|cases?|systems?|programs?|steps?|version|cluster|machine|server)\b|\bcolleague
serial: \bserial(?:ly| run| version| code)?(?=:| (?:it )?(?:takes|took|is \d|\d))
about_queue: \b(?:queue|pending|wait(?:s|ing)? (?:time|for|in)|to (?:start|come up))\b
only_a_bound: \b(?:over|under|more than|less than|at least|at most|up to) $
other_machine: \b(?:laptop|desktop|workstation|macbook|my (?:own )?(?:\S+ )?(?:pc|computer|machine)|login node)\b

weak: |-
  \bweak|\b(?:same|constant|fixed|equal) (?:\w+ ){1,3}(?:per|on each|for each) (?:node|core|rank|process|gpu|task)|
  \bper.(?:node|core|rank|process|gpu|task) (?:\w+ ){0,3}(?:constant|fixed|the same)|
  \b(?:problem|mesh|grid|domain|system|work\w*)(?: size)? (?:\w+ )?(?:grow\w*|scal\w+|doubl\w+|increas\w+) (?:with|in proportion|along)|
  \b(?:grow\w*|doubl\w+|scal\w+) the (?:problem|mesh|grid|domain|system)|(?:cells|atoms|particles|points) per (?:node|core|rank)
strong: |-
  \bstrong|\b(?:same|fixed|constant) (?:global|total) |\b(?:global|total) batch(?: size)? (?:is )?(?:fixed|constant|the same)
training: |-
  train|epoch|torch|\bddp\b|fsdp|deepspeed|zero|horovod|tensorflow|\bjax\b|resnet|bert|\bllm\b|fine.?tun|nccl|
  (?:images?|imgs?|samples|tokens)(?:/| per )
pool: multiprocessing|joblib|\bpool\b|parfor|foreach
horovod: horovod|mvapich|\bppn\b
asks: |-
  scal(?:e|es|ing)\b|speed.?up|benchmark|same (?:case|input|job|problem)|how many (?:nodes|cores|gpus)
per_node: |-
  \b(?:nodes? (?:here )?(?:has|have|with|of)|each node (?:has|with)|per node:?) (?P<count>\d{1,4}) (?:physical )?(?P<unit>\w+)|
  \b(?P<count_2>\d{1,4})[- ](?P<unit_2>core|cpu|gpu) (?:\w+ )?nodes?\b
