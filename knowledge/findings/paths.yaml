# Files and directories that are not where, or what, a command expects.

findings:
  - code: file-missing
    about: A command cannot find a file
    pattern:
      - '(?:\bbash|\bsh|\bcd|\bcat|\bsource): (?P<path>[\w~./][^\s:]*): No such file or directory'
      - '\b(?:ls|cp|mv|chmod|tail|head): cannot (?:access|stat|open) [^\w\s/.~]{1,3}(?P<path_2>[\w/.~][\w/.~+-]*)\S*(?: for reading)?: No such file or directory'
      - 'cannot open (?:compressed )?file ''(?P<path_3>[^'']+)''(?::|, probable reason) ''?No such file'
      - 'Unable to access jarfile (?P<path_4>\S*\w)'
      - 'FileNotFoundException: (?P<path_5>\S+) \(No such file or directory\)'
      - 'Can''t open perl script "(?P<path_6>[^"]+)": No such file'
    topic: file-not-found
    tier: error
    vague: true
    common: true
    unless: [path-missing, environment-missing, lmod-missing-on-node]
    summary: >-
      Nothing is at {{ match.path }}, as that command sees it.
    fix: >-
      If you gave that path, run `pwd` and the command below in the same place, and try the full path, minding
      capitals. A job starts where you submitted it, and a job or container may not see all storage. If the program
      should have made the file itself, look for an earlier error, and run it again with a new output directory.
    command: 'ls -ld {{ match.path | PATH }}'
    examples:
      - fails: 'bash: tools/setup.sh: No such file or directory'
        passes: 'cp: cannot stat ''reads/a.fq'': Permission denied'
        says: ['tools/setup\.sh', 'full path']
      - fails: 'cp: cannot stat ''reads/a.fq'': No such file or directory'
        passes: 'cp: cannot stat ''reads/a.fq'': Permission denied'
      - fails: 'Error: Unable to access jarfile picard.jar'
        passes: 'cp: cannot stat ''reads/a.fq'': Permission denied'
      - fails: 'java.io.FileNotFoundException: /data/a.txt (No such file or directory)'
        passes: 'cp: cannot stat ''reads/a.fq'': Permission denied'
      - fails: 'Can''t open perl script "run.pl": No such file or directory'
        passes: 'cp: cannot stat ''reads/a.fq'': Permission denied'

  - code: cuda-not-at-default
    about: A build expects CUDA in /usr/local
    pattern: '(?P<path>/usr/local/cuda[\d.-]*)/bin/nvcc: (?:No such file|[Cc]ommand not found|not found)'
    topic: modules
    explains: [file-missing, path-missing, cuda-toolkit-missing]
    summary: >-
      The build looks for CUDA in {{ match.path }}, where this machine has no `nvcc`. On a cluster, CUDA usually
      comes from a module and is elsewhere.
    fix: >-
      Load the CUDA module; `which nvcc` then shows its folder, before `/bin/nvcc`. Find where the old path is set,
      with this. Give that variable the module's folder, as in `make CUDA_HOME=DIR`, or edit the line.
    command: grep -rnI /usr/local/cuda .
    examples:
      - fails: 'make: /usr/local/cuda-11.8/bin/nvcc: No such file or directory'
        passes: '/usr/local/cuda/bin/nvcc -O2 -c kernel.cu'
        says: ['cuda-11\.8', 'which nvcc']

  - code: job-log-missing
    about: A job's log is not where the user looks
    pattern: 'slurm-(?P<job>\d+)(?:_\d+)?\.out[^\w\s]{0,3}(?: for reading)?: No such file'
    topic: job-status
    tier: error
    explains: [file-missing]
    summary: >-
      The log of job {{ match.job }} is not in this directory. It goes to the job's working directory, unless
      `--output` names another place, and appears only once the job starts.
    fix: >-
      Look in the `WorkDir` that this shows. If the job failed at once and left no log, check that its output
      directory exists and that you are under quota.
    command: 'sacct -X -j {{ match.job | JOBID }} -o State,ExitCode,WorkDir%150'
    examples:
      - fails: 'cat: slurm-4471.out: No such file or directory'
        passes: 'cat: notes.out: No such file or directory'
        says: ['4471', 'WorkDir']

  - code: path-empty
    about: A path is an empty variable
    pattern:
      - '(?:line \d+: |cannot (?:access|stat) ''''): No such file or directory'
      - 'No such file or directory: '''''
    topic: file-not-found
    tier: error
    explains: [path-missing, file-missing]
    summary: >-
      The file's name is empty: a variable was not set, or is misspelt.
    fix: >-
      Put `set -u` near the top of the script, and `echo` the variable before it is used. In an array, check that
      the list has a line for this index: `sed` counts from 1.
    examples:
      - fails: 'job.sh: line 12: : No such file or directory'
        passes: 'job.sh: line 12: in.txt: No such file or directory'
        says: ['variable']

  - code: helper-not-on-path
    about: A program cannot find another on PATH
    pattern:
      - 'which: no [\w.+-]+ in \('
      - '(?i:(?:not (?:be )?found|(?:cannot|can''t|could not|couldn''t|unable to) (?:find|locate) [\w.+-]+) (?:in|on) (?:your|the) \$?PATH\b)'
      - '(?i:sure (?:that )?[\w.+-]+ is (?:installed and )?(?:available )?(?:in|on) (?:your|the) \$?PATH\b)'
    topic: run-own-program
    tier: error
    vague: true
    common: true
    summary: >-
      The program needs another one, which is not on `PATH` in the shell or job where it runs.
    fix: >-
      Load that one's module, or activate its environment, in the job script. For a copy of your own, add the
      folder that holds its executable file with this, and confirm with `type PROGRAM`.
    command: 'export PATH="DIR:$PATH"'
    examples:
      - fails: 'which: no hmmsearch in (/usr/local/bin:/usr/bin)'
        passes: 'Found hmmsearch in your PATH'
        says: ['export PATH']
      - fails: 'Error: mafft was not found in your PATH'
        passes: 'Found hmmsearch in your PATH'

  - code: aligner-index-missing
    about: An aligner cannot find its index
    pattern:
      - 'Could not locate a (?:Bowtie|HISAT2) index corresponding to basename'
      - 'does not exist or is not a Bowtie 2 index'
      - 'fail to locate the index'
      - 'could not open genome file \S*genomeParameters\.txt'
    topic: read-aligners
    summary: >-
      The aligner found no index under the name that it was given.
    fix: >-
      Build one first, with `bowtie2-build`, `hisat2-build` or `bwa index`. Then give the full path up to the part
      that the index files share, without an ending such as `.1.bt2`, and not only their folder. STAR's
      `--genomeDir` takes the folder that a finished `--runMode genomeGenerate` wrote.
    examples:
      - fails: '[E::bwa_idx_load_from_disk] fail to locate the index files'
        passes: '[M::bwa_idx_load_from_disk] read 0 ALT contigs'
        says: ['full path']
      - fails: 'EXITING because of FATAL ERROR: could not open genome file idx//genomeParameters.txt'
        passes: '[M::bwa_idx_load_from_disk] read 0 ALT contigs'

  - code: parent-missing
    about: A directory's parent does not exist
    pattern:
      - 'mkdir: cannot create directory [^\w\s/.~]{1,3}(?P<path>[\w/.~][\w/.~+-]*)\S*: No such file or directory'
      - 'rsync: (?:\[\w+\] )?mkdir "(?P<path_2>[^"]+)" failed: No such file'
    topic: file-not-found
    tier: error
    unless: [rsync-no-colon]
    summary: >-
      {{ match.path }} cannot be made, because a directory above it does not exist on that machine.
    fix: >-
      Check the path for a typing error, an empty variable, or a part that belongs to another computer. If it is
      right, make the whole chain first.
    command: 'mkdir -p {{ match.path | DIR }}'
    examples:
      - fails: 'mkdir: cannot create directory ‘out/run1/logs’: No such file or directory'
        passes: 'mkdir: cannot create directory ‘out’: File exists'
        says: ['mkdir -p out/run1/logs']
      - fails: 'rsync: [Receiver] mkdir "/data/new/run1" failed: No such file or directory (2)'
        passes: 'mkdir: cannot create directory ‘out’: File exists'

  - code: copy-source-missing
    about: rsync or scp cannot find what to copy
    pattern:
      - 'rsync: (?:\[\w+\] )?(?:link_stat|change_dir) "(?P<path>[^"@]+)" failed: No such file'
      - 'scp: stat local "(?P<path_2>[^"]+)": No such file'
    topic: data-transfer
    tier: error
    summary: >-
      {{ match.path }} does not exist on the machine where it was looked for. A path without `USER@HOST:` is on
      the machine where you type the command.
    fix: >-
      To copy to or from your own computer, run the command there, not in your ssh session. Check the path with
      `ls` on that side, and quote it if it has spaces.
    command: 'rsync -rltvP DIR USER@HOST:DESTINATION/'
    examples:
      - fails: 'rsync: [sender] link_stat "/home/alice/Desktop/reads" failed: No such file or directory (2)'
        passes: 'sent 1,204 bytes  received 35 bytes  826.00 bytes/sec'
        says: ['own computer']

  - code: copy-needs-recursion
    about: A directory is copied without -r
    pattern:
      - 'cp: -r not specified; omitting directory'
      - 'scp: (?:local |download )?\S+?:? (?:is )?not a regular file'
    topic: data-transfer
    tier: error
    summary: >-
      That is a directory, and the command copies only files unless told otherwise.
    fix: >-
      Add `-r`, as in `cp -r DIR DESTINATION` or `scp -r DIR USER@HOST:DESTINATION`.
    examples:
      - fails: 'cp: -r not specified; omitting directory ''results'''
        passes: 'cp: ''a.txt'' and ''a.txt'' are the same file'
        says: ['-r']
      - fails: 'scp: local "results" is not a regular file'
        passes: 'cp: ''a.txt'' and ''a.txt'' are the same file'

  - code: not-the-owner
    about: chmod or chown on what is not the user's
    pattern: 'ch(?:mod|own|grp): changing (?:permissions|ownership|group) of [^\w\s/.~]{1,3}(?P<path>[\w/.~][\w/.~+-]*)\S*: Operation not permitted'
    topic: file-permissions
    tier: error
    summary: >-
      You may not make that change to {{ match.path }}. Only its owner can change its permissions, or its group to
      one of their own, and only staff can change its owner. `sudo` is not open to users.
    fix: >-
      See who owns it with this, and ask them for access, or work on a copy of your own. To run a program, you
      need no change to its directory: give the full path of the file inside.
    command: 'ls -ld {{ match.path | PATH }}'
    examples:
      - fails: 'chmod: changing permissions of ''/proj/lab/run.sh'': Operation not permitted'
        passes: 'mode of ''run.sh'' changed from 0644 (rw-r--r--) to 0755 (rwxr-xr-x)'
        says: ['owner']

  - code: directory-run-denied
    about: tcsh is asked to run a directory
    pattern: '(?:^|[`"])(?P<path>/[^\s:''"`]+/): Permission denied'
    topic: run-own-program
    explains: [permission-denied, not-the-owner, sudo-refused]
    summary: >-
      {{ match.path }} is a directory, not a program, so it cannot be run. You need no `sudo` or `chmod`.
    fix: >-
      Run the executable file inside it by its full path; this lists it, perhaps under `bin`. If the listing is
      refused too, ask the directory's owner for access.
    command: 'ls -l {{ match.path | DIR }}'
    examples:
      - fails: '/apps/lab/hisat2-2.2/: Permission denied.'
        passes: 'bash: cd: /apps/lab/hisat2-2.2/: Permission denied'
        says: ['not a program']

  - code: directory-gone
    about: The current directory no longer exists
    pattern:
      - 'getcwd: cannot access parent directories'
      - 'getcwd(?:\(\))? failed: No such file'
    topic: file-not-found
    explains: [file-missing]
    summary: >-
      The directory that this shell or job is in has been deleted or replaced, or its file system was remounted.
    fix: >-
      Run `cd`, go back by the full path, and try again. In a job, check that no other job or clean-up step
      removes that directory.
    examples:
      - fails: 'shell-init: error retrieving current directory: getcwd: cannot access parent directories: No such file or directory'
        passes: 'bash: cd: results: Not a directory'
        says: ['deleted']

  - code: link-loop
    about: A symbolic link points to itself
    pattern: 'Too many levels of symbolic links'
    topic: file-not-found
    tier: error
    summary: >-
      A symbolic link in that path leads back to itself. That usually comes from `ln -s` with a relative target,
      which counts from the link's own directory.
    fix: >-
      Find it with `namei -l PATH`, remove the link, and make it again with the target's full path. If the path
      has no link of yours, the node's automatic mount has failed: tell staff its name.
    examples:
      - fails: 'cat: ref/genome.fa: Too many levels of symbolic links'
        passes: 'cat: ref/genome.fa: Is a directory'
        says: ['full path']

  - code: program-in-use
    about: A program is written to while it runs
    pattern: ': Text file busy'
    topic: shell-errors
    tier: error
    summary: >-
      The program's file is running and being written at the same time, as when you rebuild or copy over it while
      a job uses it.
    fix: >-
      Wait for the build or the jobs to end. To replace a program that is in use, copy the new one under another
      name and `mv` it into place.
    examples:
      - fails: 'cp: cannot create regular file ''bin/solver'': Text file busy'
        passes: 'cp: ''a.txt'' and ''a.txt'' are the same file'
        says: ['mv']

  - code: file-size-limit
    about: A file reached the size limit
    pattern: 'File size limit exceeded'
    topic: disk-quota
    tier: ending
    summary: >-
      The program was stopped because one file grew past the limit on a file's size. That is not your quota.
    fix: >-
      `ulimit -f` shows the limit, in KiB. Check that the file is not a runaway log, and run large work as a job,
      as login nodes often have lower limits.
    examples:
      - fails: 'job.sh: line 9:  3380 File size limit exceeded(core dumped) ./solver'
        passes: 'file size               (blocks, -f) unlimited'
        says: ['ulimit -f']

  - code: cpu-time-limit
    about: A process reached the limit on CPU time
    pattern: 'CPU time limit exceeded'
    topic: login-node-use
    tier: ending
    summary: >-
      The process used up its allowance of CPU time, summed over its threads. Login nodes set such a limit to stop
      heavy work.
    fix: >-
      Run it on a compute node, as a batch job or an interactive job. If it was in a job already, that job may
      have inherited the login node's limit: check `ulimit -t` there, and tell staff.
    examples:
      - fails: 'CPU time limit exceeded (core dumped)'
        passes: 'cpu time               (seconds, -t) unlimited'
        says: ['compute node']

  - code: limit-not-raised
    about: ulimit cannot go above the hard limit
    pattern: 'ulimit: (?P<limit>[a-z ]{4,24}): cannot modify limit'
    topic: open-files-limit
    tier: error
    vague: true
    summary: >-
      The limit on {{ match.limit }} cannot be set that high: only staff can raise a hard limit. The script
      carries on with the old one.
    fix: >-
      `ulimit -Ha` lists the hard limits. Ask for no more than that, with `ulimit -S`. If the program needs more,
      tell staff the node and the value.
    examples:
      - fails: 'job.sh: line 7: ulimit: open files: cannot modify limit: Operation not permitted'
        passes: 'open files                          (-n) 1024'
        says: ['hard limit']

  - code: zip-damaged
    about: A zip file is incomplete or is no zip file
    pattern:
      - 'End-of-central-directory signature not found'
      - 'cannot find zipfile directory in one of'
      - 'BadZipFile: File is not a zip file'
    topic: tar-and-compression
    tier: error
    summary: >-
      The file is not a whole zip archive. The download or copy was cut short, or saved a web page instead.
    fix: >-
      Check it with `file NAME.zip`, and compare its size with the source's. Check your quota, and fetch it again
      from a direct link.
    examples:
      - fails: 'unzip:  cannot find zipfile directory in one of data.zip or'
        passes: 'inflating: data/a.csv'
        says: ['cut short']

  - code: saved-file-damaged
    about: A saved file is cut short
    pattern:
      - 'pickle data was truncated'
      - 'PytorchStreamReader failed reading zip archive'
      - 'truncated file: eof = \d+'
    topic: checkpoint-restart
    common: true
    summary: >-
      The file being loaded is incomplete. Its writer was probably killed or ran out of disk quota, a copy was cut
      short, or another job is still writing it.
    fix: >-
      Compare its size with a good one, and use an earlier copy or fetch it again. When saving, write from one
      process to a temporary name, and rename it afterwards.
    examples:
      - fails: '_pickle.UnpicklingError: pickle data was truncated'
        passes: 'Loaded checkpoint from epoch 12'
        says: ['incomplete']

  - code: binary-run-by-shell
    about: A compiled program is given to bash
    pattern: '(?P<program>[^\s:]+): cannot execute binary file(?:$|[^:])'
    topic: shell-errors
    tier: error
    unless: [wrong-architecture]
    summary: >-
      {{ match.program }} is neither a script nor a program that runs this way. It was given to `bash`, `sh` or
      `source`, or it is built for another system, still packed, or damaged.
    fix: >-
      Run it by its path alone, as in `./PROGRAM`. If that fails too, `file PROGRAM` should say ELF and name the
      processor that `uname -m` prints; otherwise download the Linux build again, and unpack it.
    examples:
      - fails: '/apps/bin/bwa: /apps/bin/bwa: cannot execute binary file'
        passes: 'bash: ./bwa: cannot execute binary file: Exec format error'
        says: ['path alone']

  - code: number-read-as-octal
    about: bash reads a number with a leading zero as octal
    pattern: 'value too great for base \(error token is "(?P<number>0\d+)"'
    topic: shell-errors
    tier: error
    summary: >-
      bash reads a number with a leading zero as octal, and {{ match.number }} is not valid in that base.
    fix: >-
      Put `10#` in front of it, as in `10#$n`, to read it as decimal. Count with plain numbers, and pad them only
      for file names, with `printf %03d`.
    examples:
      - fails: 'job.sh: line 8: 08: value too great for base (error token is "08")'
        passes: 'job.sh: line 8: done with sample 08'
        says: ['10#']

  - code: shell-fraction
    about: bash is asked to compute with a fraction
    pattern: 'invalid arithmetic operator \(error token is "\.'
    topic: shell-errors
    tier: error
    summary: >-
      bash computes only with whole numbers, and this value has a decimal point or is a file name.
    fix: >-
      Use `awk` or `python` for fractions, and check with `echo` what the variable holds.
    examples:
      - fails: 'job.sh: line 4: 1.5*2: syntax error: invalid arithmetic operator (error token is ".5*2")'
        passes: 'job.sh: line 4: result 3'
        says: ['whole numbers']

  - code: bad-substitution
    about: bash cannot read what is between ${ and }
    pattern: '\$\{[^\n]{0,60}\}[^\s:]*: bad substitution'
    topic: shell-errors
    tier: error
    summary: >-
      bash cannot read what stands between the braces. It must be a variable's name, with no space or second `$`.
    fix: >-
      Write `${name}` for a variable, but round brackets instead of braces for a command's output.
    examples:
      - fails: 'job.sh: line 6: ${basename $f}: bad substitution'
        passes: 'job.sh: line 6: sample_1 done'
        says: ['round brackets']

  - code: cd-too-many
    about: A path with spaces is not quoted
    pattern: 'cd: too many arguments'
    topic: shell-errors
    tier: error
    summary: >-
      `cd` was given more than one word: the path has a space in it, or a wildcard matched several names.
    fix: >-
      Put the path, or the variable that holds it, in double quotes: `cd "$dir"`.
    examples:
      - fails: 'bash: cd: too many arguments'
        passes: 'bash: cd: results: Not a directory'
        says: ['quotes']

  - code: job-variable-missing
    about: A program reads the array index outside an array
    pattern: 'KeyError: ''SLURM_ARRAY_TASK_ID'''
    topic: job-arrays
    explains: [program-error]
    summary: >-
      `SLURM_ARRAY_TASK_ID` is set only in a job that was submitted with `sbatch --array`.
    fix: >-
      Add `#SBATCH --array=1-10` above the script's first command, and submit it with `sbatch`. To test by hand,
      put `SLURM_ARRAY_TASK_ID=1` in front of the command.
    examples:
      - fails: 'KeyError: ''SLURM_ARRAY_TASK_ID'''
        passes: 'KeyError: ''sample'''
        says: ['--array']

  - code: no-keyboard
    about: A program in a job asks a question
    pattern:
      - 'EOFError: EOF when reading a line'
      - 'the input device is not a TTY'
    topic: works-only-interactively
    common: true
    explains: [program-error]
    summary: >-
      The program asked for input, and a batch job has no keyboard to answer with.
    fix: >-
      Give the answer as an option (often `--yes`) or a setting, or from a file with `PROGRAM < answers.txt`. For
      a first-time login or download, run it once by hand.
    examples:
      - fails: 'EOFError: EOF when reading a line'
        passes: 'EOFError: Ran out of input'
        says: ['keyboard']

  - code: terminal-unknown
    about: The cluster does not know the terminal's type
    pattern:
      - '''(?P<terminal>[\w.-]+)'': unknown terminal type'
      - 'Error opening terminal: (?P<terminal_2>[\w-]+)'
      - 'missing or unsuitable terminal: (?P<terminal_3>[\w-]+)'
    topic: locale-warnings
    tier: error
    summary: >-
      The cluster has no description of your terminal, {{ match.terminal }}, so full-screen programs will not
      start.
    fix: >-
      Set a common type after logging in, or in `~/.bashrc`.
    command: 'export TERM=xterm-256color'
    examples:
      - fails: '''xterm-kitty'': unknown terminal type.'
        passes: 'TERM=xterm-256color'
        says: ['xterm-kitty']

  - code: system-packages-refused
    about: apt, dpkg, yum or dnf is run without root
    pattern:
      - 'Could not open lock file /var/lib/(?:dpkg|apt)'
      - 'requested operation requires superuser privilege'
      - 'You need to be root to perform this command'
      - 'This command has to be run (?:with superuser privileges|under the root user)'
    topic: build-from-source
    explains: [permission-denied]
    summary: >-
      `apt`, `yum` and `dnf` change the whole system, so users cannot run them on a shared cluster, with or
      without `sudo`.
    fix: >-
      Look for the software with `module avail NAME`. Otherwise install it in a directory of your own: with conda,
      or from source with `--prefix=$HOME/.local`. If it must be a system package, use a container or ask
      {{ site.support_email }}.
    examples:
      - fails: 'E: Could not open lock file /var/lib/dpkg/lock-frontend - open (13: Permission denied)'
        passes: 'Reading package lists... Done'
        says: ['module avail']
