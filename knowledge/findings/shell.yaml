# Slips in typing a command or a script, by what the shell then prints.
findings:
  - code: directory-run
    about: A directory is run as a program
    pattern: '(?:\bbash|\bsh|line \d+): (?P<path>[~./][^\s:]*): [Ii]s a directory'
    topic: shell-errors
    tier: error
    summary: >-
      The shell was asked to run {{ match.path }}, or to read or write it as a file, but it is a directory.
    fix: >-
      To go there, put `cd` in front; to run a program in it, add the program's name. If it should be part of
      a longer command, look for a space after `=` or inside the path, or a missing `\` on the line above.
    examples:
      - fails: |
          -bash: /projects/ab12/tools/bin: Is a directory
        passes: |
          IsADirectoryError: [Errno 21] Is a directory: 'data'
        says: ['/projects/ab12/tools/bin', 'cd']
      - fails: |
          /var/spool/slurmd/job4471/slurm_script: line 9: ./results/: Is a directory
        passes: |
          cat: results: Is a directory
        says: ['results']

  - code: value-run
    about: A number is run as a command
    pattern: 'line (?P<line>\d+): (?P<value>\d[\d.]*): command not found'
    topic: shell-errors
    tier: error
    explains: [directory-run, data-file-run]
    summary: >-
      The shell ran the value {{ match.value }} as a command, on line {{ match.line }}.
    fix: >-
      If the script holds a program's settings or input, move those to a file of their own, and give that file to
      the program. Otherwise look for a space after `=`, a variable where a command belongs, or a missing `\` on the line
      above.
    examples:
      - fails: 'job.sh: line 12: 300: command not found'
        passes: 'job.sh: line 12: 7z: command not found'
        says: ['300', 'space after']

  - code: data-file-run
    about: The shell is refused a data file
    pattern: '(?:\bbash|line \d+): (?P<path>[^\s''":]+\.(?:fa|fasta|fna|fq|fastq|gz|bam|vcf|bed|gtf|gff|csv|tsv|nc|h5|pdb)): Permission denied'
    topic: shell-errors
    tier: error
    explains: [permission-denied, script-not-executable]
    common: true
    summary: >-
      The shell itself was refused {{ match.path }}. Unless that name follows `>` or `<`, it was run as a command,
      though it is data.
    fix: >-
      Look for a space after `=`, a missing `\` on the line above, or an empty variable where the program's name
      should be. If it does follow `>` or `<`, this shows which part of the path blocks you.
    command: namei -l {{ match.path | /FULL/PATH }}
    examples:
      - fails: 'job.sh: line 8: /data/ref/genome.fa: Permission denied'
        passes: 'cat: /data/ref/genome.fa: Permission denied'
        says: ['run as a command']

  - code: line-not-continued
    about: An option is run as a command, as its line was not continued
    pattern: '(?:sh|line \d+): (?P<option>--?[A-Za-z][\w.=-]*): command not found'
    topic: shell-errors
    tier: root
    summary: >-
      The shell ran the option {{ match.option }} as a command of its own, so the command above it ended too
      soon, without its remaining options.
    fix: >-
      End each line of the command but the last with a backslash, `\`. No space or comment may follow it, and
      no blank or commented line may come between. `cat -A` shows trailing spaces.
    examples:
      - fails: |
          Error, must specify the reads
          /var/spool/slurmd/job4471/slurm_script: line 14: --left: command not found
        passes: |
          /var/spool/slurmd/job4471/slurm_script: line 14: Trinity: command not found
        says: ['--left', 'backslash']

  - code: directive-run
    about: 'The shell runs an #SBATCH line as a command'
    pattern: '(?:sh|line \d+): \S{0,2} ?#?SBATCH: command not found'
    topic: write-job-script
    tier: root
    summary: >-
      A line meant for Slurm was run as a command, so its option was not applied, nor those below it. Its `#`
      is missing, or there is a stray or invisible character before it.
    fix: >-
      Retype the line so that it starts with exactly `#SBATCH`, in the first column. The `#` belongs there.
      This shows hidden characters, which come from copying web pages and documents.
    command: 'grep -n SBATCH job.sh | cat -A'
    examples:
      - fails: |
          /var/spool/slurmd/job4471/slurm_script: line 3: SBATCH: command not found
        passes: |
          -bash: sbatch: command not found
        says: ['#SBATCH']
      - fails: |
          /var/spool/slurmd/job4471/slurm_script: line 2: #SBATCH: command not found
        passes: |
          /var/spool/slurmd/job4471/slurm_script: line 2: STAR: command not found

  - code: script-typed-at-prompt
    about: A job script is typed at the prompt
    pattern: '(?m)^\$ #SBATCH -'
    topic: write-job-script
    tier: root
    summary: >-
      The `#SBATCH` lines were typed at the prompt, where they are only comments. No job was submitted, and
      the commands after them ran on the machine that you are logged in to.
    fix: >-
      Put the lines in a file, with an editor such as `nano job.sh`, starting with `#!/bin/bash`. Then submit that file.
      If a program was not found, load its module or add its folder to `PATH` in that file too.
    command: 'sbatch job.sh'
    examples:
      - fails: |
          [alice@login1 ~]$ #!/bin/bash
          [alice@login1 ~]$ #SBATCH --time=1:00:00
          [alice@login1 ~]$ #SBATCH --mem=8G
        passes: |
          [alice@login1 ~]$ sbatch --time=1:00:00 job.sh
          Submitted batch job 4471
        says: ['in a file']

  - code: first-line-run
    about: 'The shell runs a damaged #! line as a command'
    pattern: 'line \d+: \S?#?!/(?:usr/)?bin/(?:bash|sh|env): No such file or directory'
    topic: write-job-script
    tier: error
    explains: [path-missing]
    summary: >-
      The script's `#!` line was run as a command. It lacks its `#`, or has an invisible character before it,
      such as the byte order mark that Windows editors add.
    fix: >-
      Make `#!/bin/bash` the very first characters of the file, and save it as UTF-8 without a BOM.
    examples:
      - fails: |
          ./run.sh: line 1: #!/bin/bash: No such file or directory
        passes: |
          ./run.sh: line 4: /opt/bin/solver: No such file or directory
        says: ['byte order mark']

  - code: interpreter-missing
    about: 'The program on a script''s #! line does not exist'
    pattern: '(?P<script>[^\s:]+): (?P<interpreter>[\w/.+-]*[\w]): bad interpreter: No such file or directory'
    topic: shell-errors
    explains: [path-missing]
    summary: >-
      The first line of {{ match.script }} says to run it with {{ match.interpreter }}, which does not exist
      here.
    fix: >-
      Correct that line: `#!/bin/bash` for a shell script, or `#!/usr/bin/env python3` and the like to use the
      one on your `PATH`. For R, load its module and use
      `#!/usr/bin/env Rscript`. If it is missing on only some nodes, tell staff. If the path is in an environment
      that was moved, renamed or deleted, create the
      environment again.
    command: 'head -n 1 {{ match.script | FILE }}'
    examples:
      - fails: |
          -bash: /home/alice/env/bin/pip: /home/alice/old/bin/python3: bad interpreter: No such file or directory
        passes: |
          -bash: ./run.sh: /bin/bash^M: bad interpreter: No such file or directory
        says: ['/home/alice/old/bin/python3']

  - code: interpreter-not-on-path
    about: 'The program that a script''s #! line asks env for is not on PATH'
    pattern: '/usr/bin/env: [‘''"]?(?P<interpreter>[A-Za-z][\w.+-]*)[’''"]?: No such file or directory'
    topic: modules
    tier: error
    summary: >-
      The script is to be run by {{ match.interpreter }}, which is not on your `PATH`.
    fix: >-
      Load its module or activate its environment first, in the job script too. Many systems have `python3`
      but no `python`. If the name looks right, the file may have Windows line ends, which `dos2unix` removes.
    examples:
      - fails: |
          /usr/bin/env: ‘python’: No such file or directory
        passes: |
          /usr/bin/env: ‘python\r’: No such file or directory
        says: ['python']

  - code: interpreter-unusable
    about: A file exists, but what should run it does not
    pattern: '(?P<script>[^\s:]+): cannot execute: required file not found'
    topic: shell-errors
    summary: >-
      {{ match.script }} exists, but the interpreter that it names does not. A script has Windows line ends or
      a wrong `#!` line; a compiled program was built for another system.
    fix: >-
      If this shows `^M`, convert the file with `dos2unix`. Otherwise correct the path on that line, or
      rebuild the program here.
    command: 'head -n 1 {{ match.script | FILE }} | cut -c -80 | cat -v'
    examples:
      - fails: |
          -bash: ./run.sh: cannot execute: required file not found
        passes: |
          -bash: ./run: cannot execute binary file: Exec format error
        says: ['run.sh', 'dos2unix']

  - code: carriage-return
    about: A carriage return from Windows is read as part of a word
    pattern:
      - 'env: [‘''][\w.]+\\r[’'']: No such file or directory'
      - 'unexpected token .\$''\w*\{?\\r'''
      - '\$''[^\s'']*\\r''?: No such file or directory'
      - '\\r''+: No such file or directory'
      - 'No such file or directory: ''[^\s'']+\\r'''
    topic: write-job-script
    explains: [path-missing, shell-syntax, program-error]
    summary: >-
      The `\r` is a carriage return: the script, or a list that it reads, has Windows line ends.
    fix: >-
      Convert the file with this or with `dos2unix`, and set your editor to save with LF line ends.
    command: 'sed -i ''s/\r$//'' FILE'
    examples:
      - fails: |
          /usr/bin/env: ‘bash\r’: No such file or directory
        passes: |
          /usr/bin/env: ‘bash5’: No such file or directory
        says: ['Windows line ends']
      - fails: |
          job.sh: line 4: syntax error near unexpected token `$'do\r''
        passes: |
          job.sh: line 4: syntax error near unexpected token `done'

  - code: long-dash
    about: A long dash stands where an option needs hyphens
    pattern:
      - '(?:unrecognized arguments:|cannot access|cannot stat|[Uu]nknown (?:option|argument|command):?|[Uu]nrecognized option:?|[Ii]nvalid option:?) [''‘"]?(?P<word>-?[–—−]-?[A-Za-z][\w-]*)'
      - '(?P<word_2>[–—−]-?[A-Za-z][\w-]*)[''’]?: (?:command not found|No such file or directory)'
    topic: shell-errors
    explains: [command-not-found, path-missing, program-error]
    summary: >-
      {{ match.word }} has a long dash where an option needs plain hyphens. Word processors, PDFs and web
      pages make that change.
    fix: >-
      Delete the dash and type it again: `-` before a single letter, and usually `--` before a word. This
      finds any others.
    command: 'LC_ALL=C grep -n ''[^[:print:][:space:]]'' job.sh'
    examples:
      - fails: |
          train.py: error: unrecognized arguments: –epochs 10
        passes: |
          train.py: error: unrecognized arguments: --epochs 10
        says: ['epochs', 'hyphens']
      - fails: |
          ls: cannot access '–l': No such file or directory
        passes: |
          ls: cannot access 'l': No such file or directory

  - code: curly-quotes
    about: Curly quotes stand where plain ones are needed
    pattern:
      - 'SyntaxError: invalid character ''[“”‘’]'''
      - '(?:cannot access|cannot stat|cannot open) ''[“”][^\s'']*'''
      - '(?:cd|cat|line \d+): ''?[“”][^\s:]*: (?:No such file or directory|command not found)'
      - 'No such file or directory: ''[“”]'
    topic: shell-errors
    explains: [command-not-found, path-missing, program-error]
    summary: >-
      The command has curly quotes, which count as ordinary letters and not as quotes. Word processors, PDFs
      and web pages put them in.
    fix: >-
      Type them again as plain `"` or `'`, in a text editor. This finds the lines that have them.
    command: 'LC_ALL=C grep -n ''[^[:print:][:space:]]'' FILE'
    examples:
      - fails: |
          job.sh: line 6: cd: “/scratch/alice/run1”: No such file or directory
        passes: |
          mkdir: cannot create directory ‘/scratch/alice/run1’: No such file or directory
        says: ['curly']
      - fails: |
          SyntaxError: invalid character '“' (U+201C)
        passes: |
          SyntaxError: invalid syntax

  - code: prompt-copied
    about: A guide's prompt was copied with its command
    pattern: '(?:sh|line \d+): \$: command not found'
    topic: shell-errors
    tier: error
    summary: >-
      The line starts with `$`, which in a guide only stands for the prompt.
    fix: >-
      Type the command without the `$`.
    examples:
      - fails: |
          -bash: $: command not found
        passes: |
          -bash: $'\r': command not found
        says: ['prompt']

  - code: placeholder-brackets
    about: A line ends in < or >, as when a placeholder is left in
    pattern: 'syntax error near unexpected token .newline'''
    topic: shell-errors
    explains: [shell-syntax]
    summary: >-
      The shell found a `<` or `>` with no file name after it. Usually a placeholder from a guide, such as
      `<name>`, was typed with its brackets.
    fix: >-
      Put your own value there, without the brackets. If the line shown is `<!DOCTYPE html>`, you downloaded a
      web page instead of the script.
    examples:
      - fails: |
          -bash: syntax error near unexpected token `newline'
        passes: |
          job.sh: line 9: syntax error near unexpected token `fi'
        says: ['brackets']

  - code: placeholder-path
    about: An example's path was not replaced
    pattern:
      - '(?P<path>/path/to/[^\s:''’]*)[''’]?: No such file or directory'
      - 'No such file or directory: ''(?P<path_2>/path/to/[^\s'']*)'''
    topic: shell-errors
    explains: [path-missing, program-error]
    tier: error
    summary: >-
      {{ match.path }} looks like a placeholder from an example.
    fix: >-
      Replace it with the real path on the cluster. `pwd` prints that of the directory that you are in.
    examples:
      - fails: |
          /var/spool/slurmd/job4471/slurm_script: line 8: cd: /path/to/your/project: No such file or directory
        passes: |
          /var/spool/slurmd/job4471/slurm_script: line 8: cd: /scratch/alice/project: No such file or directory
        says: ['/path/to/your/project']

  - code: path-from-own-computer
    about: A path belongs to the user's own computer
    pattern:
      - 'No such file or directory: ''(?P<path>(?:[A-Z]:[/\\]|/Users/|/content/drive/)[^'']*)'''
      - 'cannot open file ''(?P<path_2>(?:[A-Z]:[/\\]|/Users/)[^'']*)'': No such file or directory'
    topic: data-transfer
    explains: [path-missing, program-error]
    common: true
    summary: >-
      {{ match.path }} looks like a path on your own computer or in Colab. A program on the cluster cannot see
      those files.
    fix: >-
      If this ran on the cluster, copy the data there, with `rsync` or `scp` from your own computer, and
      change the path in your code.
    examples:
      - fails: |
          FileNotFoundError: [Errno 2] No such file or directory: '/Users/alice/data/train.csv'
        passes: |
          FileNotFoundError: [Errno 2] No such file or directory: '/users/alice/data/train.csv'
        says: ['/Users/alice']

  - code: path-not-expanded
    about: A ~ or a variable in a path was taken literally
    pattern:
      - 'No such file or directory: ''(?P<path>(?:~|\$\{?[A-Za-z_]+\}?)/[^'']*)'''
      - '(?:cannot access ''|cannot stat ''|cd: |cat: ''?)(?P<path_2>(?:~|\$\{?[A-Za-z_]+\}?)/[^\s:'']*)''?: No such file or directory'
    topic: shell-errors
    explains: [path-missing, program-error]
    summary: >-
      {{ match.path }} was taken literally. Only the shell expands `~` and variables, and it does not expand
      `~` inside quotes, or variables inside single quotes.
    fix: >-
      Write the full path, or in the shell `"$HOME/..."` with double quotes. In Python, pass it through
      `os.path.expanduser` or `os.path.expandvars`.
    examples:
      - fails: |
          FileNotFoundError: [Errno 2] No such file or directory: '~/data/train.csv'
        passes: |
          FileNotFoundError: [Errno 2] No such file or directory: 'data/train.csv'
        says: ['~/data/train.csv']
      - fails: |
          ls: cannot access '$SCRATCH/run1': No such file or directory
        passes: |
          ls: cannot access '/run1': No such file or directory
        says: ['SCRATCH']

  - code: wildcard-unmatched
    about: A wildcard matched no file
    pattern: '(?:cannot access|cannot stat|cat:|gzip:|grep:) ''?(?P<path>[^\s:''*]*\*[^\s:'']*)''?: No such file or directory'
    topic: shell-errors
    tier: symptom
    common: true
    summary: >-
      No file matches {{ match.path }}, or the pattern was in quotes, so it was passed on as it stands.
    fix: >-
      Try it with `ls` in the directory where the command runs; a job starts where you ran `sbatch`. Check the
      ending, such as `.fq` against `.fastq.gz`, and keep the `*` outside any quotes.
    examples:
      - fails: |
          cp: cannot stat 'reads/*.fastq': No such file or directory
        passes: |
          rm: cannot remove 'tmp/*.lock': No such file or directory
        says: ['reads/']

  - code: beside-spooled-script
    about: A job looks for files beside Slurm's copy of its script
    pattern:
      - '(?P<path>/var/spool/slurm[\w/.-]*/job\d+/[\w/.-]+)''?: No such file or directory'
      - 'can''t open file ''(?P<path_2>/var/spool/slurm[\w/.-]*/job\d+/[\w/.-]+)'''
    topic: works-only-interactively
    explains: [path-missing]
    summary: >-
      The job looked for {{ match.path }}. Slurm runs a copy of the script from its own directory, so `$0` and
      `BASH_SOURCE` do not lead to the files beside the original.
    fix: >-
      Use `$SLURM_SUBMIT_DIR`, the directory in which you ran `sbatch`, or a full path.
    examples:
      - fails: |
          /var/spool/slurmd/job4471/slurm_script: line 7: /var/spool/slurmd/job4471/common.sh: No such file or directory
        passes: |
          /var/spool/slurmd/job4471/slurm_script: line 7: /home/alice/common.sh: No such file or directory
        says: ['SLURM_SUBMIT_DIR']

  - code: module-given-a-path
    about: module load is given a path
    pattern:
      - 'following module\(s\) are unknown: "(?P<path>(?:/|~/|\./)[^"]+)"'
      - 'Unable to locate a modulefile for ''(?P<path_2>(?:/|~/|\./)[^'']+)'''
      - '(?:are unknown: "|a modulefile for '')(?P<path_3>(?:home|g?scratch|gpfs|lustre|projects?|work|data|mnt|opt)/[^\s"''/]+/[^\s"'']+)'
    topic: modules
    explains: [module-unknown, command-not-found]
    summary: >-
      `module load` was given the path {{ match.path }}, but it takes a module's name, as listed by `module
      avail`.
    fix: >-
      A program of your own needs no module: run it by its full path, or add its directory with `export
      PATH="DIR:$PATH"`. For a directory of module files, run `module use DIR`, and then load by name.
    examples:
      - fails: |
          Lmod has detected the following error: The following module(s) are unknown: "/home/alice/tools/bwa"
        passes: |
          Lmod has detected the following error: The following module(s) are unknown: "bwa/0.7.17"
        says: ['/home/alice/tools/bwa', 'PATH']

  - code: sudo-refused
    about: sudo is not open to users
    pattern:
      - 'not in the sudoers file'
      - '\[sudo\] password for \S+ Sorry, try again'
      - 'is not allowed to run sudo on'
      - 'Sorry, user \S+ (?:may not run sudo|is not allowed to execute)'
      - 'sudo: (?:a password is required|a terminal is required|\d+ incorrect password attempts?)'
    topic: software-request
    explains: [command-not-found, permission-denied]
    summary: >-
      Users cannot use `sudo` on a shared cluster, and so cannot install with `apt`, `yum` or `dnf`. Nothing
      is wrong with your account.
    fix: >-
      Look for the software with `module avail NAME`. Otherwise install it in a directory of your own, without
      `sudo`: in a Python or conda environment, or from source with `--prefix=$HOME/.local`. If it needs a
      system package, use a container or ask {{ site.support_email }}.
    examples:
      - fails: |
          alice is not in the sudoers file.  This incident will be reported.
        passes: |
          -bash: /opt/tool/bin/run: Permission denied
        says: ['--prefix', 'module avail']

  - code: sudo-missing
    about: sudo is not found
    pattern: '\bsudo: command not found'
    topic: software-request
    unless: [path-lost]
    explains: [command-not-found, permission-denied]
    summary: >-
      `sudo` is not installed here, or `PATH` has been overwritten. Users cannot use it on a shared cluster anyway.
    fix: >-
      If `ls` is not found either, run `export PATH=/usr/bin:/bin`, and mend the `PATH=` line that lacks `:$PATH` in
      `~/.bashrc` or `~/.bash_profile`. To get software, try `module avail NAME`, or install it in a directory of
      your own, with conda or `--prefix=$HOME/.local`.
    examples:
      - fails: 'bash: sudo: command not found'
        passes: |
          bash: ls: command not found
          bash: sudo: command not found
        says: ['export PATH', 'module avail']

  - code: slurm-commands-missing
    about: Slurm's commands are not on this machine
    pattern:
      - '\b(?P<command>sbatch|srun|salloc|squeue|sinfo|sacct|scancel)[`''"]? ?:? command not found'
      - '(?:command not found: |Command '')(?P<command_5>sbatch|srun|salloc|squeue|sinfo|sacct|scancel)(?:'' not found|"|$)'
      - '(?:Can''t exec|Cannot run program) "(?P<command_2>sbatch|srun|squeue|sacct)"(?: \(in directory "[^"]*"\))?: (?:error=2, )?No such file'
      - 'No such file or directory: ''(?P<command_3>sbatch|srun|squeue|sacct|scontrol|sinfo)'''
      - ': \d+: (?P<command_4>sbatch|srun|squeue|sacct): not found'
    topic: write-job-script
    tier: error
    explains: [qsub-missing]
    summary: >-
      {{ match.command }} is not on the `PATH` here. Slurm's commands exist on the cluster, but not on your
      own computer or inside a container.
    fix: >-
      Check with `hostname` that you are logged in to the cluster. If you are, a line such as `export PATH=...`
      without `:$PATH` may have dropped it, or `module purge` did, where Slurm is a module: try `module load slurm`.
      A cluster with `qsub` or `bsub` uses another scheduler. On a machine with none, take `srun` and its options
      out of the script, and run that with `bash`.
    examples:
      - fails: |
          -bash: sbatch: command not found
        passes: |
          sbatch: error: Unable to open file job.sh
        says: ['hostname']
      - fails: 'Can''t exec "sbatch": No such file or directory at run.pl line 4.'
        passes: |
          sbatch: error: Unable to open file job.sh
      - fails: 'FileNotFoundError: [Errno 2] No such file or directory: ''sbatch'''
        passes: |
          sbatch: error: Unable to open file job.sh
      - fails: 'java.io.IOException: Cannot run program "sbatch" (in directory "/w"): error=2, No such file or directory'
        passes: |
          sbatch: error: Unable to open file job.sh
      - fails: '/bin/sh: 1: sbatch: not found'
        passes: |
          sbatch: error: Unable to open file job.sh
      - fails: When I submit, it says sbatch command not found.
        passes: Where is the sbatch command documented?
      - fails: 'zsh: command not found: squeue'
        passes: 'zsh: command not found: samtools'
      - fails: Command 'sbatch' not found, but can be installed with
        passes: Where is the sbatch command documented?

  - code: qsub-missing
    about: qsub is not found
    pattern: '\b(?P<command>qsub|qstat|qdel) ?:? command not found'
    topic: convert-pbs-script
    tier: error
    explains: [command-not-found]
    summary: >-
      {{ match.command }} belongs to PBS and Grid Engine. If `sinfo` works here, this cluster uses Slurm
      instead.
    fix: >-
      Submit with `sbatch job.sh`, list your jobs with `squeue -u $USER`, and cancel with `scancel JOBID`.
      Rewrite the `#PBS` or `#$` lines as `#SBATCH` lines. If a tool submits for you, set its scheduler to Slurm.
      Your own computer has neither: log in to the cluster, and submit there.
    examples:
      - fails: |
          -bash: qsub: command not found
        passes: |
          -bash: qiime: command not found
        says: ['sbatch']

  - code: bsub-missing
    about: bsub is not found
    pattern: '\b(?P<command>bsub|bjobs|bkill): command not found'
    topic: convert-lsf-script
    tier: error
    explains: [command-not-found]
    summary: >-
      {{ match.command }} belongs to LSF. If `sinfo` works here, this cluster uses Slurm instead.
    fix: >-
      Submit with `sbatch job.sh`, list your jobs with `squeue -u $USER`, and cancel with `scancel JOBID`.
      Rewrite the `#BSUB` lines as `#SBATCH` lines. If a tool submits for you, set its scheduler to Slurm.
    examples:
      - fails: |
          -bash: bsub: command not found
        passes: |
          -bash: bwa: command not found
        says: ['sbatch']

  - code: python-run-by-shell
    about: The shell runs Python or R code
    pattern:
      - 'line \d+: import: command not found'
      - 'import(?:-im\d\S*)?: unable to open X server'
      - 'line \d+: .(?:library|setwd)\('
    topic: write-job-script
    explains: [command-not-found, shell-syntax, no-display]
    summary: >-
      The shell is reading Python or R code as its own commands.
    fix: >-
      Keep that code in a file of its own, and start it from the job script with `python FILE` or `Rscript
      FILE`.
    examples:
      - fails: |
          /var/spool/slurmd/job4471/slurm_script: line 6: import: command not found
        passes: |
          /var/spool/slurmd/job4471/slurm_script: line 6: python: command not found
        says: ['python FILE']
      - fails: |
          /var/spool/slurmd/job4471/slurm_script: line 5: syntax error near unexpected token `ggplot2'
          /var/spool/slurmd/job4471/slurm_script: line 5: `library(ggplot2)'
        passes: |
          Error in library(ggplot2) : there is no package called ‘ggplot2’
        says: ['Rscript']

  - code: shell-command-in-python
    about: Python is given a shell command
    pattern: '(?P<command>module load|pip install|conda (?:activate|install)|sbatch|srun) [^\n]{1,80} \^+ SyntaxError: invalid syntax'
    topic: shell-errors
    explains: [program-error]
    summary: >-
      {{ match.command }} is a shell command, but Python was reading it.
    fix: >-
      At a `>>>` prompt, leave Python with `exit()` and type it again. In a job, put it in the job script and
      not in the `.py` file, and submit that script with `sbatch`.
    examples:
      - fails: |2
            File "<stdin>", line 1
              pip install numpy
                  ^^^^^^^
          SyntaxError: invalid syntax
        passes: |2
            File "run.py", line 1
              print "a"
                    ^
          SyntaxError: invalid syntax
        says: ['exit']

  - code: bash-script-run-by-sh
    about: A bash script is run by sh
    pattern:
      - ': \d+: Bad substitution'
      - ': \d+: \[\[: not found'
      - ': \d+: Syntax error: (?:"\(" unexpected|redirection unexpected|Bad for loop variable)'
      - ': \d+: set: Illegal option -o pipefail'
    topic: shell-errors
    explains: [command-not-found]
    summary: >-
      The script uses bash's syntax, but was run by `sh`, a simpler shell.
    fix: >-
      Make its first line `#!/bin/bash`, and start it with `sbatch` or `bash`, not `sh`. `sbatch --wrap` also
      uses `sh`.
    examples:
      - fails: |
          /var/spool/slurmd/job4471/slurm_script: 12: Bad substitution
        passes: |
          job.sh: line 12: ${a b}: bad substitution
        says: ['#!/bin/bash']

  - code: quote-not-closed
    about: A quote or bracket in a script is never closed
    pattern: '(?:line (?P<line>\d+): )?unexpected EOF while looking for matching'
    topic: shell-errors
    explains: [block-not-closed]
    summary: >-
      A quote or bracket is opened and never closed[[, at or above line {{ match.line }}]].
    fix: >-
      Look for a missing `"` or `)`, an apostrophe in unquoted text, or a curly quote paired with a plain one.
      This checks the script without running it.
    command: 'bash -n job.sh'
    examples:
      - fails: |
          /var/spool/slurmd/job4471/slurm_script: line 18: unexpected EOF while looking for matching `"'
          /var/spool/slurmd/job4471/slurm_script: line 22: syntax error: unexpected end of file
        passes: |
          gzip: reads.fq.gz: unexpected end of file
        says: ['18']

  - code: block-not-closed
    about: An if, loop or here-document in a script is never closed
    pattern:
      - 'line \d+: syntax error: unexpected end of file'
      - 'here-document at line \d+ delimited by end-of-file'
    topic: shell-errors
    summary: >-
      The script ended while an `if`, a loop or a here-document was still open. Windows line ends cause this
      too.
    fix: >-
      Check that each `if` has its `fi` and each `do` its `done`, and that a here-document's closing word
      stands alone, with no spaces around it. This checks the script without running it.
    command: 'bash -n job.sh'
    examples:
      - fails: |
          /var/spool/slurmd/job4471/slurm_script: line 31: syntax error: unexpected end of file
        passes: |
          gzip: reads.fq.gz: unexpected end of file
        says: ['done']

  - code: shell-syntax
    about: The shell cannot parse a line
    pattern: '(?:line (?P<line>\d+)|bash): syntax error near unexpected token .(?P<token>[^\s'']+)'''
    topic: shell-errors
    tier: error
    summary: >-
      The shell did not expect {{ match.token }}[[ on line {{ match.line }}]], and stopped there.
    fix: >-
      Put names with brackets, `&` or `;` in quotes, and write `name=value` with no spaces. Before `then`,
      `do`, `fi` or `done`, look for a missing `;` or an unfinished line above. This checks a script without
      running it.
    command: 'bash -n job.sh'
    examples:
      - fails: |
          /var/spool/slurmd/job4471/slurm_script: line 11: syntax error near unexpected token `('
        passes: |
          SyntaxError: invalid syntax
        says: ['11']

  - code: redirect-ambiguous
    about: A variable in a redirection is empty or holds spaces
    pattern: '(?P<word>[^\s:]+): ambiguous redirect'
    topic: shell-errors
    tier: error
    summary: >-
      {{ match.word }} is not one file name: a variable in it is empty, or holds spaces or a wildcard.
    fix: >-
      Put it in double quotes, as in `> "$file"`, and print the variable just before to check that it is set.
    examples:
      - fails: |
          job.sh: line 9: $out: ambiguous redirect
        passes: |
          job.sh: line 9: out/a.txt: No such file or directory
        says: ['double quotes']

  - code: spaces-in-assignment
    about: An assignment has spaces around =
    pattern: 'export: .(?P<word>[^\s'']*)'': not a valid identifier'
    topic: shell-errors
    tier: error
    common: true
    summary: >-
      `export` took {{ match.word | part of the line }} for a variable's name. There is a space next to the
      `=` or in the value, or a `$` before the name.
    fix: >-
      Write it as `export NAME="value"`, with no spaces around the `=`, and no `$` on its left.
    examples:
      - fails: |
          -bash: export: `=': not a valid identifier
        passes: |
          -bash: exprot: command not found
        says: ['no spaces']

  - code: test-malformed
    about: A [ test ] has an empty or non-numeric value
    pattern: '\[: (?:\S* )?(?:unary operator expected|binary operator expected|integer (?:expression )?expected|too many arguments|missing .\])'
    topic: shell-errors
    tier: symptom
    common: true
    summary: >-
      A `[ ... ]` test could not be read, so it counted as false. Usually a variable in it is empty, or holds
      spaces or something other than a whole number.
    fix: >-
      Put its variables in double quotes, with spaces inside the brackets, as in `[ "$n" -gt 1 ]`, and check
      that they are set.
    examples:
      - fails: |
          job.sh: line 7: [: -gt: unary operator expected
        passes: |
          job.sh: line 7: cd: too many arguments
        says: ['double quotes']

  - code: variable-unset
    about: A script stops at a variable that is not set
    pattern: 'line \d+: (?P<name>\$?\w+): unbound variable'
    topic: shell-errors
    summary: >-
      {{ match.name }} is not set, and `set -u` makes that stop the script.
    fix: >-
      Set it, or give it a default, as in `${NAME:-1}`. `$1` needs an argument after the script's name, and
      Slurm sets `SLURM_ARRAY_TASK_ID` and `SLURM_CPUS_PER_TASK` only with `--array` and `--cpus-per-task`. If
      the line is in a file that you source, such as conda's, put `set +u` before that.
    examples:
      - fails: |
          /var/spool/slurmd/job4471/slurm_script: line 10: SLURM_ARRAY_TASK_ID: unbound variable
        passes: |
          UnboundLocalError: local variable 'x' referenced before assignment
        says: ['--array']

  - code: script-not-submitted
    about: A job script is run in the shell instead of being submitted
    pattern: '(?m)^\$ (?:(?:bash|sh|source) (?:\./)?|\./)(?P<script>[\w/.-]+\.(?:sh|sl|slurm|sbatch))\b'
    topic: write-job-script
    tier: root
    computed: true
    summary: >-
      {{ match.script }} was run by the shell, which takes `#SBATCH` lines for comments. So it ran on the
      machine that you were logged in to, without the cores, memory or GPUs that it asks for.
    fix: Submit it instead. Its output then goes to `slurm-JOBID.out`, or the file named by `--output`.
    command: sbatch {{ match.script | job.sh }}
    examples:
      - fails: |
          [alice@login1 ~]$ bash train.slurm
          Killed
        passes: |
          [alice@login1 ~]$ bash install.sh
          Killed
        says: ['sbatch train.slurm']
      - fails: |
          [alice@login1 ~]$ cat train.sh
          #!/bin/bash
          #SBATCH --gres=gpu:1
          python train.py
          [alice@login1 ~]$ ./train.sh
          RuntimeError: No CUDA GPUs are available
        passes: |
          [alice@login1 ~]$ cat train.sh
          #!/bin/bash
          #SBATCH --gres=gpu:1
          python train.py
          [alice@login1 ~]$ bash setup.sh
          [alice@login1 ~]$ sbatch train.sh
          Submitted batch job 4471
        says: ['sbatch train.sh']

  - code: directive-invisible
    about: A directive holds a word that cannot be seen
    pattern: '(?m)Invalid directive found in batch script: ?$'
    topic: write-job-script
    explains: [submit-site-rule]
    summary: >-
      An `#SBATCH` line holds something that is not an option and cannot be seen. It is usually a non-breaking
      space, from copying a web page or a document.
    fix: This shows such hidden characters, as `M-BM-` and the like. Delete those lines and type them again.
    command: grep -n SBATCH job.sh | cat -v
    examples:
      - fails: |
          sbatch: error: Invalid directive found in batch script:
        passes: |
          sbatch: error: Invalid directive found in batch script: 8G
        says: ['non-breaking']

details:
  printed-job-detail: '\$ (?:cat|more|less) (?:\./)?(?P<printed>[\w/.-]+) (?:#!\S+(?: \S+)? )?#SBATCH'
  submitted-detail: 'Submitted batch job|\$ sbatch |sbatch: error'
