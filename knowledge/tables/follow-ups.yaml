# How a message shows what it is doing in a conversation. Patterns are Python's, and ignore case.
signs:
  more: |-
    ^\W*(?:(?:ok|okay|yes|please|can you|could you|tell me|show me|give me|i.d like|any|some|the)\W+)*
    (?:more(?: details?| info\w*)?|details?|go on|continue|rest|full (?:answer|article)|(?:what|anything) else(?: (?:can|could|should) (?:i|it) \w+)?|
    other (?:ideas|causes|options|suggestions))(?:\W+please)?\W*$
  # What follows the match is what was meant.
  correction: |-
    ^\W*(?:(?:no+|nope|sorry|oh|ah|oops|wait|hmm|um|well|but|actually)\W+)*
    (?:i (?:actually |really )?mean[t]?|i(?: was|.m| am) (?:asking|talking) about|what i mean[t]? (?:is|was)|i should have said|to clarify|to be clear|
    (?:that.s|that is|it.s|it is|this is) not (?:what i (?:mean[t]?|asked|need|want)\w*|it|my (?:problem|question))|you(?:.ve| have)? misunderstood|wrong (?:thing|\w+ \w*))\b|
    ^\W*(?:(?:hmm+|oh|ah|um)\W+)?(?:no+|nope|sorry|oops|actually|wait)\b[,.!:; -]+(?=\w)(?!one\b|idea|luck|change|difference|errors?\b|output|space|such|module|gpus?\b|thanks)|
    ^\W*(?=not (?!sure|working|really|yet|much|enough)[^,.;]{2,40}[,.;-])|
    ^\W*(?=(?:(?:it.s|it is|that.s|i.m) not|(?:it|this) isn.t) [^,.;]{2,30}[,.;] (?:it|i|we|the|my)\b|i (?:don.?t|didn.?t) mean\b|[^?,]{2,50}, not (?:the |a |my )?\w+\W*$)
  # Within a correction, only what follows this counts.
  meaning: '\bi mean[t]?\b(?=(?:\W+\w+){3})'
  # The part of a correction that says what was not meant.
  denial: |-
    \b(?:(?:it.s|it is|this is|that.s|i.m|i am) )?(?:not|rather than|instead of|isn.t|(?:i )?(?:don.?t|didn.?t) (?:(?:want|need|mean) to|mean)) (?!to |work|start|run|found|us|respond|load|visible|allowed|permitted|getting|show)
    [^,.;:]{2,45}?(?:[,.;:]| - |$|(?= but ))
  error_line: '^[^#]*(?:error\b|fatal|failed|cannot|could not|unable to|not found|no such|denied|refused|exceed)'
  unwanted: '\bi (?:don.?t|do not) want to [^,.;]{2,40}[,.;](?= \w)'
  tried: |-
    \b(?:already|tried|did (?:that|this|all)|(?:checked|ruled out) (?:that|this|twice)|done (?:that|this|all)|even (?:with|after|at)|
    (?:i|we)(?:.ve| have| had| also| just)* (?:halved|doubled|reduced|lowered|increased|raised|bumped|switched|changed|set|added|removed|deleted|
    cleared|cleaned|moved|copied|checked|reinstalled|restarted|enabled|disabled|turned|upped|dropped|cut|went|put|ran|reran|re-ran|resubmitted|asked for|requested|loaded|fixed)\b
    [^\n]{0,120}\b(?:still|same|again|but|no (?:change|luck|difference|better)|didn.?t|nothing))\b
  # Says how things were set when the trouble came, so these values are not the ones to advise.
  reports: |-
    \b(?:(?:it|job|script) (?:only )?(?:had|has|was(?: given| set to| at)?|asks for|asked for|requests|requested|got) (?:only |just |about )?(?:\d|--|#SBATCH)|
    (?:i|we)(?:.ve|.d| have| had)? (?:only )?(?:gave it|given it|asked for|requested|set it to|had|used) (?:only |just |about )?(?:\d|--)|
    (?:i|we) (?:was|were) (?:using|asking for|on) (?:\d|--)|that was with (?:\d|--)|
    (?:i|we) (?:have|use) (?:--|\d+ (?:\w+ )?(?:workers|threads)\b)|
    (?:i|we|it|script|job) (?:do|does|did) (?:have|use|set|load|ask|request|activate|source|include)\b|
    (?:is|are) (?:on|in|set|enabled)\b[^.?!\n]{0,40}\b(?:too|as well)\W*$)
  failed: |-
    \b(?:(?:didn.?t|did not|doesn.?t|does not|hasn.?t) (?:help|work|fix|change|solve|do (?:anything|much|a thing))|(?:made|makes) no difference|no (?:luck|change|better|joy)|
    still (?:\w+ ){0,3}?(?:not|no|broken|fail\w*|the same|slow|stuck|get\w*|crash\w*|die\w*|killed|happen\w*|over|out of|at|hang\w*|idle|says|can.?t|won.?t|doesn.?t)|
    same (?:error|problem|message|result|issue)|same thing(?! (?:for|with|on|but)\b)|(?:is|was|gets?|got) (?:rejected|refused))\b
  declined: |-
    \b(?:(?:need|needs|want) (?:the |all (?:the |of the )?)(?:full|whole|entire)|(?:really|do|does) needs?\b|
    (?:can.?t|cannot|can not|don.?t want to|rather not|not allowed to) (?:shorten|reduce|lower|cut|change|use|make|go|do that|split|delete|modify|edit|touch)|
    (?:isn.?t|not|won.?t be) (?:an option|enough|possible|long enough)|too short)
  remedy: |-
    \b(?:how (?:do|can|should|would) (?:i|we) (?:fix|solve|avoid|stop (?:it|that|this)|prevent|get (?:a?round|past)|do (?:that|this|it))|how to fix|
    what (?:should|do|can|must|would) (?:i|we|you) (?:\w+ ){0,2}?(?:do|change|use|set|ask|request|put|try|run|type|add|write)|what.s the fix|can i (?:still )?fix (?:it|that|this)|where in (?:my|the) (?:code|script|program)|what should (?:it|that|the \w+(?: \w+)?) be|what (?:now|next)|now what|
    do i (?:need|have) to do|(?:is there )?(?:anything|something) i (?:can|should|need to) do|what.s the (?:most|max\w*|limit|right way)|
    how (?:much|many|long) (?:\w+ ){0,3}?(?:should|do|would|to|can i ask) |which (?:line|value|option|flag|one|module|package|version)|(?:exact|corrected|right|fixed) (?:line|command|value)|show me the|give me the)
  asks_meaning: |-
    \b(?:what(?:.s| is| are| does| do| exactly| goes| should)|whats|which|mean(?:s|ing)?|stands? for|difference|explain|understand|why (?:the|is|do|does)|
    where (?:do|does|can|is)|how do i (?:find|know|get|tell)|do i (?:really )?need|is (?:the|that)|(?:would|will|does) [^.?!]{1,40} (?:help|matter))\b
  asks_one_word: '\bwhat(?:.?s| is| are| does) (?:an? |the )?["`]?([\w-]+(?: [\w-]+)??)["`]?(?: mean| stand for| exactly| column)?\W*$'
  wishes: '\?|\b(?:need|want|(?:would|d) like|make it|what about|how about|say|should be)\b|^\W*(?:(?:ok|okay|and|so|then)\W+)*(?:for|with|\d)'
  asks_beyond_a_word: '^\W*is (?:it|that|this)\b[^.?]* or |\bwhere (?:do|does|should) (?:i put|\w+ \w+ go)\b'
  # A subject line that a form or a desk gives to every ticket.
  stock_subject: '\W*(?:(?:new|web|online|contact|form|submission|support|help|desk|helpdesk|service|request|ticket|hpc|general|question|enquiry|inquiry)\b\W*){1,8}'
  # In a first message, beside the symptoms below.
  went_wrong: '\b(?:out of memory|oom|timed out|exceeded|error|problem|denied|refused|rejected|aborted|cancelled|segfault\w*)\b'
  # Its numbers are asked about, and not asked for.
  checks: '^\W*(?:(?:so|and|ok)\W+)*(?:is|does) (?!it\b|that\b|there\b)\S*\d'
  # What it names is to be spared, so must go into no command.
  spares: |-
    \b(?:except|apart from|other than|(?:all|everything) but|keep(?! (?:it |my \w+ |jobs? )?(?:off|away))|leave|affect|undo|protect|private|
    (?:don.?t|do not) (?:want|need)|stop (?:others|them|people|sharing))\b
  # After a diagnosis.
  asks_verdict: |-
    \b(?:(?:is|was|are) (?:it|that|this|those|these)(?: numbers)? (?:\w+ )?(?:good|bad|ok|okay|fine|normal|alright|efficient|a problem|serious)
    (?=\W*$|,? or\b)|
    (?:does|do) (?:it|that|this) mean|should i (?:worry|be worried|be concerned)|in (?:plain|simple) (?:english|words|terms)|more simply|
    (?:which|what) [^.?!]{0,30}\b(?:am i|did i|have i) (?:over|hit|exceed\w*|reach\w*))\b
  exact_error: '\w(?:Error|Exception):|\berror:|: Cannot '
  pronoun: '\b(?:it|them|ones?)\b'
  points: '\b(?:this|these|here|below)\b'
  # Before a new question, and no part of it.
  preamble: |-
    ^(?:\W*(?:ok|okay|thanks|thank you|great|brilliant|perfect|cool|cheers|solved|sorted|got it|never ?mind|that (?:fixed it|worked)|
    unrelated|separately|by the way|btw|(?:different|another|next|one more|other) (?:question|thing|problem|topic))[.,:!]\W*)+(?=\w)
  asks_what: '\bwhat(?:.?s| is| are| does| do| goes)\b|\bdifference\b'
  defines: '\b(?:mean(?:s|ing)?|stands? for|differen(?:ce|t)|vs|versus|what (?:exactly )?(?:does|do|is|are) .{1,60} (?:do|for|doing)\W*$|what(?:.s| is| are) (?:an? |the )?[\w-]+(?: [\w-]+)?\W*$|(?:put|use|type|write|enter) (?:for|as|in))'
  asks: '\?|(?:^|[.,!] +)(?:how|whats?|wheres?|why|which|who|can|could|is there|do you|does|should|please)\b|\bi (?:need|want|would like)\b'
  opens_question: '\b(?:how (?:do|can|to|much|many|long)|why|where|which|what(?! about| if))\b'
  # Cannot stand by itself.
  leans_back: |-
    ^\W*(?:(?:ok|okay|thanks|great|cool|right|got it|hmm|oh)\W+)*(?:and|but|so|then|till|until|what about|how about|what if|same|now|make (?:it|that)|for|with|just|only|it|its|it.s|they|that|this|those|yes|yeah|no)\b|
    \b(?:instead|though|you (?:said|gave|mention\w*|wrote|suggest\w*|sent)|(?:that|this|the|your) (?:line|command|script|example|option|flag|step|part|bit|number|value))\b|
    \b(?:do|does|is|will|would|can|put|run|change|fix|about) (?:it|that|this|them|those)\b
  new_subject: |-
    \b(?:different|another|unrelated|separate|new|other|one more|second) (?:question|topic|thing|matter|subject|issue|note)\b|
    \b(?:by the way|btw)\b(?![.!?]|\W*$)|\b(?:unrelated|separately|(?:totally|completely|entirely) different|something else|never ?mind|forget (?:that|it)|moving on|(?:going|coming|getting) back to)\b

# Words for something that goes badly, under the entry that knows what to ask about it. The first that matches is taken.
symptoms:
  slow-job: |-
    \b(?:slow|sluggish|performance is|crawl|forever|ages\b|worse|poor|faster|speed (?:\w+ )?up|improv|too (?:long|low|high)|
    (?:much|times|far) longer|times as long|(?:not|n.t) scal)
  job-hangs: '\b(?:hang|hung|stuck|stall|fr[eo]+z|never (?:finish|end)|(?:won.?t|not|n.t) finish)'
  job-fails: |-
    \b(?:crash|(?<!only if it )(?<!only when it )fail|die[ds]?\b|killed|wrong (?:result|answer)|(?:won.?t|not|n.t) (?:work|run))
  why-waiting: '\b(?:never|won.?t|not|n.t) start'

# Findings that name an error but not what lay behind it. A cause whose sign shows is given beside them.
general_findings: [
  disk-space-error, disk-quota-error, permission-denied, read-only, path-missing, command-not-found, killed,
  python-package-missing, program-error, container-failed, workflow-stopped, workflow-step-failed, mpi-aborted,
  segfault, job-out-of-memory, licence-failed, submit-closed, file-missing, vscode-cannot-start, r-compilation-failed,
]

# Findings that are made in answer to the user's question, so that no entry need follow.
answering_findings: [job-next-request]

wording:
  unexplained: >-
    What I checked does not explain the trouble that you describe, so the rest is where I would look next. If it does
    not fit, tell me more, or write to {{ site.support_email }}.
  after_trying: Since that did not help, here is what to look at next.
  after_declining: If that change will not do, this is what remains.
  after_report: With that in place, here is what to look at next.
  a_guess: Nothing so far points to one cause. This is a common one; tell me if it does not fit.
  not_the_script: I found no fault in the script's directives, so they do not explain this.
  unknown_error: That may not be the cause, as I do not know the error {{ line }}. Ask a person if it remains.
  not_that: Tell me if that is not what you meant.
  in_short: This is what it comes to.
  the_fix: This is the change to make.
  more: Reply "more" for the rest, or tell me if this is not it.
  adjusted: "With your values:"
  again: This is what I said earlier.
  unchanged: Nothing has changed since I last looked.
  no_more: That is all that I have on this. Tell me what you see, and I may be able to narrow it down.
  exhausted: I have nothing more to suggest, so this needs a person.
  still_unsure: I still cannot tell what is wrong, so this needs a person.
  for_staff: "Staff need to act on this: write to {{ site.support_email }}."
