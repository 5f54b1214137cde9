# Copying, unpacking and deleting files, and git.

findings:
  - code: transfer-noisy-shell
    about: A start-up file's output breaks a transfer
    pattern:
      - 'Received message too long \d+'
      - 'protocol version mismatch -- is your shell clean'
    topic: data-transfer
    common: true
    summary: >-
      A start-up file on the other machine prints something, which corrupts the transfer.
    fix: >-
      Remove the `echo` or other noisy line from `~/.bashrc` there, or put `[[ $- == *i* ]] || return` above
      it.
    examples:
      - fails: 'scp: Received message too long 1466264675'
        passes: 'sending incremental file list'
        says: ['\.bashrc']

  - code: rsync-no-colon
    about: The colon after the host is missing
    pattern: '(?:mkdir|change_dir(?:#\d)?) "[^"]*/(?P<target>[\w.-]+@[\w-]+\.[\w.-]+)/[^"]*" failed'
    topic: data-transfer
    common: true
    summary: >-
      rsync took {{ match.target }} for a local directory, as no colon follows the host name.
    fix: >-
      Put a colon between the host and the path, as in `USER@HOST:/PATH`.
    examples:
      - fails: 'rsync: [Receiver] change_dir#3 "/home/alice/alice@nas.example.org/data" failed: No such file or directory (2)'
        passes: 'rsync: [Receiver] change_dir#3 "/data/runs" failed: No such file or directory (2)'
        says: ['alice@nas\.example\.org', 'colon']

  - code: rsync-both-remote
    about: rsync is given two remote ends
    pattern: 'The source and destination cannot both be remote'
    topic: data-transfer
    common: true
    summary: >-
      rsync cannot copy between two other machines.
    fix: >-
      Log in to one of them and run it there, with a plain path for that side. A local name with a colon in it
      needs `./` in front.
    examples:
      - fails: 'The source and destination cannot both be remote.'
        passes: 'sending incremental file list'

  - code: archive-cut-short
    about: An archive is incomplete
    pattern:
      - 'tar: Unexpected EOF in archive'
      - 'gzip: \S+: unexpected end of file'
      - 'Compressed file ended before the end-of-stream marker'
      - 'Unexpected end of ZLIB input stream'
      - '\bxz: \S+ Unexpected end of input'
      - '\bbzip2: [^\n]{0,200}file ends unexpectedly'
    topic: tar-and-compression
    tier: symptom
    common: true
    summary: >-
      The archive ends too soon. Its download or creation was cut short or ran out of space, or it is only one part
      of a split archive.
    fix: >-
      Compare its size and `sha256sum` with the original's, check your quota, and copy or create it again. Parts
      with endings such as `.aa` and `.ab` must be joined first: `cat NAME.tar.gz.* > NAME.tar.gz`.
    examples:
      - fails: 'tar: Unexpected EOF in archive'
        passes: "tar: Removing leading `/' from member names"
        says: ['sha256sum']
      - fails: 'EOFError: Compressed file ended before the end-of-stream marker was reached'
        passes: "tar: Removing leading `/' from member names"
      - fails: 'java.io.EOFException: Unexpected end of ZLIB input stream'
        passes: "tar: Removing leading `/' from member names"
      - fails: 'xz: a.xz: Unexpected end of input'
        passes: "tar: Removing leading `/' from member names"
      - fails: 'bzip2: (stdin): file ends unexpectedly'
        passes: "tar: Removing leading `/' from member names"

  - code: archive-wrong-format
    about: A file is not the archive that its name says
    pattern:
      - 'gzip: \S+: not in gzip format'
      - 'tar: This does not look like a tar archive'
    topic: tar-and-compression
    tier: error
    common: true
    summary: >-
      The file is not in the format that the command expects.
    fix: >-
      See what it is with this. `tar -xf` without `z` detects the compression, and a lone `.gz` needs
      `gunzip`. If it is HTML, the download saved a login or error page.
    command: file FILE
    examples:
      - fails: 'gzip: stdin: not in gzip format'
        passes: "tar: Removing leading `/' from member names"
        says: ['HTML']

  - code: argument-list-too-long
    about: A wildcard matches too many files
    pattern:
      - 'bin/(?P<program>rm|ls|cp|mv|tar|cat|grep|chmod): Argument list too long'
      - 'bin/(?P<program_2>zcat|gzip|sed|awk|du|ln|rsync|scp|zip|wc|head|sort): Argument list too long'
      - '\b(?P<program_3>rm|ls|cp|mv)\b[^\n]{0,60}[Aa]rgument list too long'
    topic: cannot-delete-files
    common: true
    summary: >-
      The wildcard matched more names than one {{ match.program }} command can take.
    fix: >-
      Let `find` pass them in batches. List them with this first; then add `-delete`, `-exec cp -t DEST {} +`
      or the like. `tar` reads such a list with `-T FILE`.
    command: find DIR -maxdepth 1 -name 'PATTERN'
    examples:
      - fails: '-bash: /usr/bin/rm: Argument list too long'
        passes: "rm: cannot remove 'a.txt': No such file or directory"
        says: ['find DIR']
      - fails: 'job.sh: line 4: /usr/bin/zcat: Argument list too long'
        passes: "rm: cannot remove 'a.txt': No such file or directory"

  - code: command-line-too-long
    about: A program is given more arguments than the system allows
    pattern: '[Aa]rgument list too long'
    topic: cannot-delete-files
    tier: error
    unless: [argument-list-too-long]
    explains: [program-error]
    summary: >-
      The command line is longer than the system allows, usually because it names thousands of files. The limit is
      not the program's own.
    fix: >-
      Write the names to a file, as below, and look in the program's `--help` for an option that reads such a list,
      or a directory. If it has none, run it from the files' directory with short names. Where files can be handled
      in batches, use `find ... -exec COMMAND {} +`.
    command: find DIR -maxdepth 1 -name 'PATTERN' > files.txt
    examples:
      - fails: 'job.sh: line 9: /apps/bin/merge: Argument list too long'
        passes: '-bash: /usr/bin/rm: Argument list too long'
        says: ['files\.txt']
      - fails: 'OSError: [Errno 7] Argument list too long: ''samtools'''
        passes: 'error: too many arguments'

  - code: nfs-file-busy
    about: A deleted file is still open on NFS
    pattern: '(?:cannot remove \S*\.nfs[0-9a-f]{8,}\S*: Device or resource busy|Device or resource busy: \S*\.nfs[0-9a-f]{8,})'
    topic: cannot-delete-files
    tier: symptom
    common: true
    summary: >-
      A `.nfs` file stands for a deleted file that a program still has open. It goes when that program ends.
    fix: >-
      Find the program with `lsof FILE` on the node where it runs, and end it. If Python prints this as it
      exits, the results are normally fine; a `TMPDIR` that is not on NFS avoids it.
    examples:
      - fails: "rm: cannot remove 'run/.nfs00000000a1b2c3d400000012': Device or resource busy"
        passes: "rm: cannot remove 'a.txt': No such file or directory"
        says: ['lsof']

  - code: sqlite-locked
    about: SQLite cannot lock its database
    pattern: '(?:OperationalError[:)]|Error:(?: near line \d+:)?|error near line \d+:) database is locked'
    topic: file-locking
    tier: error
    common: true
    summary: >-
      SQLite could not lock its database. Another process is writing to it, or it is on a shared file system
      whose locks SQLite cannot rely on.
    fix: >-
      Give each job its own database. Work on it on the node's local disk, such as `$TMPDIR` or `/tmp`, and
      copy it back at the end.
    examples:
      - fails: 'sqlite3.OperationalError: database is locked'
        passes: 'sqlite3.OperationalError: no such table: runs'
        says: ['local disk']

  - code: ipython-history
    about: IPython cannot use its history database
    pattern: 'Failed to open SQLite history (?P<path>/\S*history\.sqlite)'
    topic: file-locking
    tier: minor
    explains: [sqlite-locked]
    common: true
    summary: >-
      IPython cannot use its history in {{ match.path }}, as SQLite is unreliable on network storage. Your code
      and environment are not at fault.
    fix: >-
      Check your quota. Then keep the history in memory, as here, or give the path of a file on local disk, such
      as in `/tmp`.
    command: "ipython --HistoryManager.hist_file=:memory:"
    examples:
      - fails: '[IPKernelApp] ERROR | Failed to open SQLite history /home/alice/.ipython/profile_default/history.sqlite (database is locked).'
        passes: 'sqlite3.OperationalError: no such table: runs'
        says: ['hist_file']

  - code: git-key-refused
    about: A git host accepts none of the user's keys
    pattern: '\bgit@(?P<host>[\w.-]+): Permission denied \(publickey'
    topic: git-on-cluster
    common: true
    summary: >-
      {{ match.host }} knows no ssh key from the machine where you ran git. Your laptop's key is not on the
      cluster.
    fix: >-
      Run `ssh-keygen -t ed25519` there unless you have a key, add `~/.ssh/id_ed25519.pub` to your account on
      that site, and test with this. A public repository needs no key with its `https://` address.
    command: ssh -T git@{{ match.host | HOST }}
    examples:
      - fails: 'git@github.com: Permission denied (publickey).'
        passes: 'alice@login.example.org: Permission denied (publickey).'
        says: ['ssh -T git@github\.com']

  - code: git-host-blocked
    about: A git host cannot be reached over ssh
    pattern: 'ssh: (?:connect to host|Could not resolve hostname) (?P<host>github\.com|gitlab\.com|bitbucket\.org)'
    topic: git-on-cluster
    common: true
    summary: >-
      This machine cannot reach {{ match.host }} over ssh. Compute nodes often have no internet access, and
      some centres block outgoing ssh.
    fix: >-
      Run git on a login node, and use the repository's `https://` address.
    command: git remote set-url origin https://{{ match.host | HOST }}/OWNER/REPO.git
    examples:
      - fails: 'ssh: connect to host github.com port 22: Connection timed out'
        passes: 'ssh: connect to host login.example.org port 22: Connection timed out'
        says: ['https://github\.com']

  - code: git-needs-token
    about: GitHub is given a password
    pattern:
      - 'Support for password authentication was removed'
      - 'Password authentication is not supported for Git operations'
    topic: git-on-cluster
    common: true
    summary: >-
      GitHub does not take account passwords for git.
    fix: >-
      Create a personal access token in GitHub's settings and give it at the password prompt, or use an ssh
      key.
    examples:
      - fails: 'remote: Support for password authentication was removed on August 13, 2021.'
        passes: 'remote: Enumerating objects: 12, done.'
        says: ['token']

  - code: git-other-owner
    about: A repository belongs to another user
    pattern: 'detected dubious ownership in repository at ''(?P<path>[^'']+)'''
    topic: git-on-cluster
    common: true
    summary: >-
      git will not use {{ match.path }}, as another user owns it and its settings could run commands as you.
    fix: >-
      If you trust the owner, allow it with this. Otherwise work in a clone of your own.
    command: git config --global --add safe.directory {{ match.path | DIR }}
    examples:
      - fails: "fatal: detected dubious ownership in repository at '/projects/ab12/model'"
        passes: 'fatal: not a git repository (or any of the parent directories): .git'
        says: ['safe\.directory /projects/ab12/model']
