# For "will it fit?". Patterns are Python's, and ignore case.
asks: |-
  \?|\b(?:fits?|enough|sufficient|how|what\w*|which|needs?|needed|requires?|take up|possible|feasible|estimate|calculate|wonder\w*|
  (?:can|could|will|would|do|does|is) (?:i|we|an?|it|that|this|my|the|one|\d\w*)|run on|doable|works?|ok(?:ay)?)\b|^\W*(?:can|could|will|would|does|is)\b
about_memory: '\b(?:fits?|memory|v?ram|mem|enough|sufficient|room|too (?:big|large)|how (?:big|large|many (?:\w+ )?(?:gpus|cards|[ahv]\d+s)))\b'
# A long message, or one that tells of memory seen in use, is a report unless it asks this outright.
asks_outright: |-
  \b(?:will|would|does|do|can|could|should|might|whether|if|going to|how to)\b[^.?!\n]{0,80}\bfit\b|\bfits?\b[^.?!\n]{0,60}\?|
  \b(?:enough|sufficient|suffice|too (?:big|large|small)|feasible|doable)\b[^.?!\n]{0,80}\?|
  \b(?:whether|if|know|me)\b[^.?!\n]{0,60}\b(?:is|are|be|have) (?:\w+ )?(?:enough|sufficient)\b|
  \b(?:how (?:much|many|big|large)|what|which|minimum|estimate)\b(?: \S+){0,3}? (?:memory|v?ram|mem|gpus?|cards?|nodes?|gb|[ahv]\d+s?)\b
  [^.?!\n]{0,60}\b(?:need\w*|requir\w+|request|ask for|take|(?:shall|should|must) (?:i|we))\b|
  \bhow (?:much (?:\w+ )?(?:memory|v?ram)|big|large) (?:is|will|would|for|to)\b|\b(?:memory|v?ram) requirements?\b|
  (?<!how )(?<!why )(?<!where )\b(?:(?:can|could) (?:i|we|one)|possible to|able to) (?:\w+ )?(?:run|load|hold|serve|train|fine-?tune)\b
  (?:[^.?!\n]|\.\d){0,80}\b(?:on|in|with|into) (?:[\w-]+ ){0,3}(?:\d+ ?gi?b|(?:\dx)?[ahvlt]\d+s?|[2-5]0[89]0|gpus?|cards?)\b[^.?!\n]{0,60}\?
reports_use: |-
  \b(?:uses|used(?! (?:for|to|in|by)\b)|(?:is|are|was|it.s) using|consum(?:es|ed|ing)|allocate[sd]|occupie[sd]|reserve[sd]|eats|grabs|peak(?:s|ed))\b
  (?: [a-z~]+){0,3} ~?(?:\d[\d.,]* ?[mgt](?:i?b)?\b|(?:much|lot of|more|all(?: the)?) (?:\w+ )?(?:memory|v?ram))|
  \b(?:memory|v?ram|gpu) (?:usage|use|consumption) (?:is|was|does|did|keeps|stays|grows|goes|rises|increases)|\dMiB */ *\d+MiB|\b(?:memory leak|leaks? memory)
# These are enough in a brief question, or in one that the matcher gives to one of the entries, unless it asks something else.
about_hardware: '\b(?:load|hold|(?:\d+x)?\d*[gt]i?b|\d+g|gigs?|gpus?|cards?)\b'
entries: [will-it-fit, which-gpu, gpu-out-of-memory, request-memory]
other_question: '\b(?:how (?:long|fast|do i)|speed|quicker|faster|throughput|per second|tokens?/s|hours|days|cost|download|install\w*|disk|quota|licen[cs]e\w*)\b'
# Then the error, not a sum, is the evidence. A fear of one is not.
has_failed: '\b(?:error|(?<!will it )(?<!would it )(?<!without )(?<!to )(?<!i )oom|(?<!run )(?<!running )(?<!go )out of memory|(?:keeps?|am|is|i.m) running out|killed|exit\w*|die[ds]|crash\w*|fail\w*|slow\w*)\b'
# A follow-up's bare number of GPUs.
bare_count: '^\W*(?:(?:and|ok|what|how|about|on|with|if|we|i|use|had|have|across|over) )+(\d{1,3})(?: of (?:them|those))?\W*$'
sized_count: '(?<![\w.])(\d{1,3}) ?[x×*] ?\d{1,3} ?g(?:i?b)?\b'
is_ram: 'SIZE (?:of )?(?:(?:system|host|cpu|main) (?:ram|memory)|ram)\b|--mem[= ]SIZE'
# A size that is taken up, not one that there is. "It uses 80 GB cards" still tells their size.
is_in_use: |-
  \b(?:uses|used|(?:is|are|was|it.s) (?:\w+ )?using|usage|consum\w+|allocates|allocating|occup\w+|reserves|eats|grabs|takes|took|taking|peak\w*|
  (?:grows?|grew|climbs?|rises?|jumps?|goes up) to)
  (?:[ :=]+(?:is|was|of|at|up|to|about|around|roughly|nearly|almost|over|only|just|already|some|more than|approx\w*))*[ :=~]+
  SIZE(?! ?(?:nvidia )?(?:cards?|nodes?|gpus?(?! (?:mem|v?ram))|[ahvlt]\d+s?|rtx\w*)\b)|
  (?<![\w.])SIZE(?: (?:of (?:\w+ ){1,2})?(?:is |are |was )?(?:already )?(?:in use|used(?! (?:for|to)\b)|occupied|taken)\b| ?(?:/|out of) ?\d+ ?[mg]i?b\b)
# Bus and hardware addresses, as in 0000:3B:00.0, whose digits are no size.
addresses: '\b(?:[\da-f]{2,8}:){2,7}[\da-f]{2}\b|\b[\da-f]{2}:[\da-f]{2}\.\d\b'

# The first group is the number.
parameters:
  - '(?<![\w.,])(\d[\d,]{0,15}(?:\.\d{1,3})?(?:e\d\d?|[ -]?(?:[mb]|bn|million|billion|trillion))?)[ -](?:trainable )?(?:param|weights)(?<=\D{5})(?<!\b\d param)(?<!\b\d\d param)'
  - |-
    (?<![\w.])(?<!\dx)(\d{1,4}(?:\.\d{1,2})?(?:[ -]?(?:b|bn|billion)\b|(?-i:M)\b(?= (?:\w+ )?(?:model|t5|bert|gpt|transformer|llm|esm|vit))|[ -]million(?= model)))
    (?![ -](?:\w+ )?(?:reads|rows|tokens|images|cells|particles|atoms|points|bases|records|values|doubles|floats|elements|entries)\b)
  - '\b(?:esm-?2?|bert|gpt-?2|t5|vit|opt|pythia)[\w-]*[ -](\d{2,3}m)\b'
is_model: |-
  \b(?:model|param\w*|llm|\w*llama\w*|mistral|qwen\w*|gemma\w*|gpt\w*|falcon|deepseek|phi|esm\w*|t5|bert|transformer|fine-?tun\w*|inference|q?lora|
  train\w*|weights|quanti[sz]\w+|vllm|[bf][fp]16|\d+b)\b
# Those whose name is not their size.
models:
  - {billions: 46.7, sign: '\b8x7b\b'}
  - {billions: 141, sign: '\b8x22b\b'}
  - {billions: 0.34, sign: '\bbert[ -]large\b'}
  - {billions: 0.11, sign: '\bbert[ -]base\b'}

is_array: |-
  \b(?:arrays?|matrix|matrices|tensors?|grid|mesh|volume|cube|data ?frame|table|fields?|stack|shape|values|doubles|floats|elements|np\.\w+|
  numpy|pandas|embeddings|vectors|columns|cols|raster|(?:float|u?int|complex)\d+|(?:single|double)[ -]precision)\b
# What a dimension may count, and the words that may stand between.
counted: |-
  rows?|col(?:umn)?s?|samples|features|genes|cells|images|frames|slices|(?:time ?)?(?:steps|points)|snapshots|variables|fields|vectors|
  embeddings|dim(?:ension)?s?|dimensional|channels|bands|levels|particles|atoms|snps|variants|individuals|observations|sequences|copies|arrays|
  matrices|components|elements?|entries|values|doubles|floats|integers|ints|numbers|(?:float|u?int|complex)\d+s|voxels|pixels|items
# The number of arrays, just before their shape.
several: '(?<![\w.])(\d{1,4}) (?:(?:dense|square|such|big|large|full) )?$'
is_colour: '\brgb\b'
adjectives: '(?:float\d*|u?int\d*|double|complex\d*|single|precision|double-precision|single-precision|numeric|data|grid|vertical|such|of these|\d+-bit)'
counts_values: '\b(?:elements?|entries|values|doubles|floats|integers|ints|numbers|voxels|(?:float|u?int|complex)\d+s)\b'
side: '\b(?:dimension(?:ality)?|order|size|rank|length|dim|n)(?: of| is| ?=)? ?(NUMBER)'
is_matrix: '\b(?:square|dense|symmetric|hermitian|hamiltonian|n ?x ?n)\b|\bmatrix of (?:dimension|order|size|rank)'
is_pairwise: '\b(?:distance|covariance|correlation|similarity|kernel|gram|adjacency|kinship|pairwise)\b'
is_sparse: '\bsparse\b'

# The first that matches is taken, so the particular ones lead.
model_types:
  - {name: 4-bit, bytes: 0.5, sign: '\b(?:(?:4|four)[ -]?bits?|int4|nf4|q4\w*|awq|gptq|qlora)\b'}
  - {name: 8-bit, bytes: 1, sign: '\b(?:(?:8|eight)[ -]?bits?(?! adam)|int8|fp8|q8\w*)\b'}
  - {name: 16-bit, bytes: 2, sign: '\b(?:16[ -]?bit|b?fp?16|b?float16|half[ -]precision|mixed[ -]precision)\b'}
  - {name: 32-bit, bytes: 4, sign: '\b(?:32[ -]?bit|fp32|float32|(?:full|single)[ -]precision)\b'}
array_types:
  - {name: complex64, bytes: 8, sign: '\b(?:complex64|complex\*8|single[ -](?:precision )?complex|complex (?:single|float)s?)\b'}
  - {name: complex128, bytes: 16, sign: '\bcomplex'}
  - {name: 1-byte values, bytes: 1, sign: '\b(?:u?int8|bool\w*|8[ -]?bit)\b'}
  - {name: 2-byte values, bytes: 2, sign: '\b(?:b?float16|u?int16|fp16|half[ -]precision|16[ -]?bit)\b'}
  - {name: 4-byte values, bytes: 4, sign: '\b(?:float32|u?int32|fp32|f32|single[ -]precision|singles|4[ -]bytes?|real\*4|32[ -]?bit)\b'}
  - {name: 8-byte values, bytes: 8, sign: '\b(?:float64|u?int64|fp64|doubles?|real\*8|64[ -]?bit)\b'}
# LoRA that is named only to be ruled out. It is read as "training".
only_runs: '\b(?:only|just) (?:\w+ ){0,2}(?:run|serve|load|inference)\b|\binference only\b'
no_lora: |-
  \b(?:no|not|non|without|w/o|instead of|rather than|avoid\w*|skip\w*|(?:don|can|won).?t|cannot)(?: (?:want|wish|like|plan|to|use|using|do|doing|with|via|any|just))*[ -]
  (?:q?lora|peft)(?:(?:/|,? n?or |, (?=\w+,? n?or ))(?:q?lora|peft))*\b|
  \b(?:(?:q?lora|peft)(?:/| n?or | and ))?(?:q?lora|peft) (?:(?:is|are|was|would)(?:n.?t| not)(?: be)?(?: really| very)? (?:an option|ideal|enough|suitable|sufficient|good|right|what|allowed|wanted)|
  (?:won.?t|will not|doesn.?t|does not) (?:do|suit|suffice|cut it|work for)|is (?:ruled out|unsuitable|no (?:good|option)|out of the question))\b
uses:
  - name: training
    sign: |-
      (?<!not )(?<!of )(?<!than )(?<!n't )(?<!not to )(?<!without )\b(?:full(?:y|.param\w*|.weights?)? (?:(?:fine[ -]?)?tun\w+|training|sft)\b|
      (?<!fine-)(?<!fine )(?:train|(?:fine[ -]?)?tun|updat|unfreez)(?:e|ing)?\b(?:(?!lora|peft|fr[eo]+z|\bnot\b|\bload)[^.?!\n]){0,40}
      \b(?:all (?:of )?(?:the |its )?(?:[\d.]+b )?(?:param\w*|weights)|every (?:parameter|weight))\b(?! (?:are )?frozen|[^.?!\n]{0,20}(?:lora|peft)))|
      ^\W*(?:(?:and|no|but|what|how|about|with|for|i|mean|meant)\W+)*all (?:the )?(?:param\w*|weights)\W*$
  - {name: lora, sign: '\b(?:q?lora|peft)\b'}
  - {name: inference, sign: '(?<!not )(?<!not just )\b(?:inference|serv(?:e|ing)|vllm|ollama|(?:no|not|without) (?:training|fine[ -]?tuning))\b'}
  - {name: training, sign: '\b(?:(?:pre-?)?train(?:ing)?|(?:fine[ -]?)?tun(?:e|ing)|be (?:fully )?(?:trained|fine[ -]?tuned)|full ft|sft|sgd|adamw?|fsdp|ddp|zero[ -]?(?:stage )?[123])\b'}
# Bytes a parameter, where the optimiser is not Adam.
optimisers:
  - {bytes: 16, sign: '\badamw?\b'}
  - {bytes: 8, sign: '\b(?:plain|vanilla) sgd\b|\bsgd\W+(?:no|without) momentum'}
  - {bytes: 12, sign: '\bsgd\b'}
# Of training's 16 bytes a parameter, those that each GPU still holds whole.
sharding:
  - {name: ZeRO stage 1, whole: 4, sign: '\bzero[ -]?(?:stage )?1\b'}
  - {name: ZeRO stage 2, whole: 2, sign: '\bzero[ -]?(?:stage )?2\b'}
  - {name: full sharding, whole: 0, sign: '(?<!no )(?<!without )\b(?:fsdp|zero|shard\w*|deepspeed)\b'}
  - {name: plain data parallelism, whole: 16, sign: '\b(?:ddp|data[ -]?parallel\w*)\b'}

# In GB. Some come in two sizes.
gpus: {
  k80: [12], p100: [16], v100: [16, 32], t4: [16], a10: [24], a30: [24], a40: [48], a100: [40, 80], l4: [24], l40: [48],
  l40s: [48], h100: [80], h200: [141], gh200: [96], b200: [180], a4000: [16], a5000: [24], a6000: [48], rtxa5000: [24],
  rtxa6000: [48], '1080': [11], '2080': [11], '3090': [24], '4090': [24], '5090': [32],
  rtx2080: [8, 11], rtx3090: [24], rtx4090: [24], rtx5090: [32],
  mi100: [32], mi210: [64], mi250: [64], mi250x: [64], mi300a: [128], mi300x: [192],
}

wording:
  inference: "The weights take **{{ need }}**: {{ parameters }} parameters × {{ bytes }} ({{ type }}{{ assumed }})."
  inference_omits: That leaves out the KV cache and activations, which grow with the context length and the batch. Allow at least 20% more.
  training: >-
    Full training with Adam takes about **{{ need }}**: {{ parameters }} parameters × 16 bytes. That is {{ weights }} for
    weights, {{ gradients }} for gradients and {{ state }} for the optimiser's state{{ master }}.
  sgd: "Training with SGD takes about **{{ need }}**: {{ parameters }} parameters × {{ each }} bytes, for 32-bit weights, gradients and any momentum."
  master: ", which includes a 32-bit copy of the weights. Frameworks that keep 32-bit gradients need 18 bytes"
  training_omits: That leaves out activations, which grow with the batch and sequence length, and often take as much again. Gradient checkpointing cuts them.
  sharded: With {{ sharding }} over {{ gpus }}, each holds **{{ each }}**.
  unsharded: Plain data parallelism puts all of that on every GPU; sharded with FSDP or ZeRO stage 3, each of {{ gpus }} holds **{{ each }}**.
  lora: >-
    LoRA takes about **{{ need }}**: {{ weights }} of frozen weights ({{ parameters }} parameters × {{ bytes }}, {{ type }}{{ assumed }}),
    and {{ adapters }} for adapters of about 1% of that many parameters, with their gradients and optimiser state.
  array: "The data takes **{{ need }}** ({{ binary }}): {{ shape }} × {{ bytes }} ({{ type }}{{ assumed }})."
  array_omits: That leaves out temporary copies. An expression such as `a * b + c`, a solver or a type conversion often needs two or three times as much.
  assumed: ", which I assumed"
  fits: "**It fits** in {{ room }}, with {{ spare }} to spare."
  tight: "**It is tight** in {{ room }}: only {{ spare }} is left for the rest, so it may well run out."
  too_large: "**It does not fit** in {{ room }}."
  split: The model must be split over them, for example by tensor parallelism.
  smaller_type: At {{ type }} the weights take {{ need }}, which fits.
  more_gpus: With room for the rest, it needs {{ gpus }} of that size.
  more_shards: Fully sharded, and with room for the rest, it needs {{ gpus }} of that size.
  sparse: That is as a dense array. A sparse one takes about 12 bytes for each value that is not zero.
  try_lora: LoRA on {{ type }} weights needs about {{ need }} instead.
  request: To leave room for those, ask for about `--mem={{ memory }}`, on one node.
  larger: Use a node with more memory, a smaller type, or work on it in pieces.
  which_gpus: Tell me which GPUs you have in mind, and I will compare.
