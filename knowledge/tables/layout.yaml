# What a user's words must say before their numbers count as a layout. Patterns are Python's, and ignore case.

# They ask about speed or about the numbers themselves.
concern: |-
  slow|fast|quick|speed|crawl|\bload\b|perform|efficien|oversubscri|idle|wast|stall|forever|\bages\b|\bscal|\bhardly\b|
  too (?:many|much)|\b(?:ok|okay|right|sensible|fine|correct|wrong|good|enough)\b[^.?!]*\?|\bonly\b|do(?:es)? nothing|takes? (?:as|the same)
slow: slow|crawl|\b(?:no|not any|hardly) (?:faster|quicker)|\blonger\b|too long|forever|\bages\b|\bidle\b
# More of these than cores is normal, or they do not all run at once.
waiting_work: download|upload|scrap(?:e|ing)|requests\b|\bhttp|\bapi\b|i/o.bound|\bto (?:run|do|process)\b[^.?!]*\bhow\b|\barray\b|\bqueue\b
requested: \b(?:ask\w*|request\w*|allocat\w+|reserv\w+|book\w*|gave|give|job has|job with|got)\b|cpus-per-task|ntasks
other_machine: login node|laptop|desktop|workstation|macbook|\bmy (?:own )?(?:\S+ )?pc\b
# The cores of one piece of work, which are not the job's.
share_of_cores: \b\w+ (?:cores?|cpus?) (?:per|for each) (?:run|chain|replica|sample|simulation|instance|copy|file|model|walker)
# Processes, where "tasks" may be pieces of work.
processes: rank|proc|mpi|^\d+$
multiplied: (?:ranks?|process(?:es)?|tasks?|workers?),? (?:[x×*]|times|each (?:\w+ ){0,3}?)\W?\d|\beach (?:rank|process|task|worker|one|of them)\b
pool: \b(?:pool|parpool|makeCluster|max_workers|processes)(?:\((?:processes=)?|=| of )(\d{1,5})\b
loader: loader|num_workers

one_node_only: multiprocessing|joblib|n_jobs|openmp|mclapply|doParallel|\bserial\b|single.threaded|scikit|sklearn|pandas
spans_nodes: mpi(?!l)|dask|\bray\b|spark|distributed|\bddp\b|array|\bif i\b|\bwould\b|\bshould i\b|\bcan i\b
copies: |-
  (?:everything|output|whole \w+|same \w+|each line|it all)\b[^.?!]{0,40}\b(?:twice|\w+ times|again by each|duplicated|repeated)|
  \b(?:every|each|all)\b[^.?!]{0,30}\b(?:rank 0|(?:the )?(?:full|whole|entire) (?:set|job|calculation|work|run))|rank 0 of 1\b
side_by_side: \b(?:two|three|four|several|\d+)\b[^.?!]{0,60}\b(?:side by side|at once|at the same time|simultaneously|concurrently)
same_node: \ball\b[^.?!]{0,30}\b(?:on|onto) (?:the same|one|the first|a single) (?:host|node)
same_gpu: |-
  \b(?:all|every\w*)\b[^.?!]{0,40}\b(?:on|onto|uses?) (?:the same|one|the first|a single) (?:gpu|card|device)|
  \b(?:all|every\w*)\b[^.?!]{0,40}\b(?:on|onto|uses?) (?:gpu|device) ?0|\bone gpu works and \w+ are idle

# What a program prints once as it starts, if it has one rank. Each needs a trigger in bot/diagnosis/layout/banners.py.
one_rank_banners:
  - ^running (?:on )?1 (?:total cores|mpi-ranks)  # VASP
  - ^1 by 1 by 1 MPI processor grid  # LAMMPS
  - ^(?:Serial version|Parallel version.* running on 1 processor)  # Quantum ESPRESSO
  - Total number of message passing processes 1$  # CP2K
  - ^Using 1 MPI process  # GROMACS
  - '^nProcs : 1$'  # OpenFOAM
  - '^# Rank 0 Group 0 Pid'  # nccl-tests
