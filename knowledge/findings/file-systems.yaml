# Temporary directories, and what file systems, archivers and copying tools refuse.

findings:
  - code: temp-dir-unusable
    about: The temporary directory is missing or not writable
    pattern:
      - 'mktemp: failed to create (?:file|directory) via template \S+ (?:No such file|Permission denied|Read-only)'
      - '[Cc]annot create temp(?:orary)? file (?:in \S+|for here-document): (?:No such file|Permission denied|Read-only)'
      - 'cannot create ''R_TempDir'''
      - 'No usable temporary directory found in'
      - 'open(?:Binary)?TempFile: (?:does not exist|permission denied)'
    topic: local-scratch
    explains: [permission-denied, file-missing, path-missing, read-only]
    summary: >-
      The program cannot make its temporary files: the directory for them is missing, full or not writable here.
      `TMPDIR` may be left over from another job or node.
    fix: >-
      Check with `ls -ld "$TMPDIR"` and `df -h "$TMPDIR"` where it fails. Point it at a directory of your own before
      the program, as below. A container must have that directory bound too.
    command: |-
      export TMPDIR=SCRATCH_DIR/tmp
      mkdir -p "$TMPDIR"
    examples:
      - fails: 'mktemp: failed to create file via template ‘/scratch/123/tmp.XXXXXXXXXX’: No such file or directory'
        passes: 'Using temporary directory /tmp/run1'
      - fails: 'sort: cannot create temporary file in ''/scratch/123'': No such file or directory'
        passes: 'Using temporary directory /tmp/run1'
      - fails: 'Fatal error: cannot create ''R_TempDir'''
        passes: 'Using temporary directory /tmp/run1'
      - fails: 'FileNotFoundError: [Errno 2] No usable temporary directory found in [''/tmp'', ''/var/tmp'']'
        passes: 'Using temporary directory /tmp/run1'
      - fails: 'Cannot create temporary file in /tmp/: Permission denied'
        passes: 'Using temporary directory /tmp/run1'
      - fails: 'pandoc: /scratch/1: openTempFile: does not exist (No such file or directory)'
        passes: 'Using temporary directory /tmp/run1'

  - code: socket-path-too-long
    about: The temporary directory's path is too long for a socket
    pattern:
      - 'AF_UNIX path too long'
      - 'too long for (?:the )?Unix domain socket'
    topic: local-scratch
    explains: [program-error]
    summary: >-
      The program makes a socket, usually in its temporary directory, and a socket's whole path may have only 107
      bytes.
    fix: >-
      Give it a short directory, as here, before the program starts. If it has its own setting for temporary files,
      or a workflow sets `TMPDIR`, shorten that. For ssh, shorten `ControlPath` instead.
    command: export TMPDIR=/tmp
    examples:
      - fails: 'OSError: AF_UNIX path too long'
        passes: 'OSError: [Errno 36] File name too long'
        says: ['TMPDIR']
      - fails: 'in a path that is too long for the Unix domain socket:'
        passes: 'Listening on a Unix domain socket'

  - code: temp-file-lost
    about: A Java program's temporary file is gone
    pattern: '(?:NoSuchFile|FileNotFound)Exception: (?P<path>/tmp/[\w/.-]*\w)'
    topic: local-scratch
    tier: error
    explains: [file-missing]
    summary: >-
      {{ match.path }} is not there. Each node has its own `/tmp`, which is small and may be cleaned while a program
      runs.
    fix: >-
      Keep such files on scratch storage: make a directory there, and pass `-Djava.io.tmpdir=DIR` to Java, which
      ignores `TMPDIR`. Picard also takes `--TMP_DIR`, and GATK `--tmp-dir`.
    examples:
      - fails: 'java.nio.file.NoSuchFileException: /tmp/alice/sortingcollection.123.tmp'
        passes: 'Picked up _JAVA_OPTIONS: -Djava.io.tmpdir=/tmp/alice'

  - code: write-cut-short
    about: A write failed, with no reason given
    pattern:
      - 'forrtl: severe \(38\): error during write'
      - 'number of bytes expected from the BAM bin does not agree'
      - '\[E::bgzf_(?:flush|close)\] File write failed'
      - '[Cc]annot close (?:data |index )?file \S+ Error: [\w ]{1,30} died'
    topic: disk-quota
    tier: error
    vague: true
    common: true
    summary: >-
      The program could not write all of a file. Usually the disk or your quota filled up, perhaps only while its
      temporary files existed.
    fix: >-
      Check your quota, and `df -h` on the output and temporary directories. Move them to scratch storage with more
      room, and run it again, as this output is incomplete. Runs at the same time need separate output names. If
      there was room, tell staff the time and node.
    examples:
      - fails: 'forrtl: severe (38): error during write, unit 10, file /scratch/a/out.dat'
        passes: 'Writing the BAM file'
      - fails: 'EXITING because of FATAL ERROR: number of bytes expected from the BAM bin does not agree with the actual size on disk'
        passes: 'Writing the BAM file'
      - fails: '[E::bgzf_flush] File write failed (wrong size)'
        passes: 'Writing the BAM file'
      - fails: |
          Cannot close file tmp/1/clusters.tsv
          Error: createtsv died
        passes: 'Writing the BAM file'

  - code: name-too-long
    about: A file's name is too long
    pattern:
      - '\[Errno 36\] File name too long'
      - '\S: File name too long'
    topic: shell-errors
    tier: error
    common: true
    summary: >-
      A file's name is over the limit, usually 255 bytes. Often a list or a file's contents were passed where one
      name belongs.
    fix: >-
      Print the name just before it is used. Leave out the quotes round a variable that holds several names, or use
      an array; shorten names built from many parameters.
    examples:
      - fails: 'touch: cannot touch ''aaaa'': File name too long'
        passes: 'File name: results.txt'
      - fails: 'OSError: [Errno 36] File name too long: ''aaaa'''
        passes: 'File name: results.txt'

  - code: directory-not-empty
    about: A directory cannot be removed
    pattern: '\brm: cannot remove [^\n]{1,300}: Directory not empty'
    topic: cannot-delete-files
    tier: symptom
    unless: [nfs-file-busy]
    follows_errors: true
    common: true
    summary: >-
      Something is still in the directory: a running process is writing there, or holds a deleted file open, which
      NFS keeps as `.nfs...`.
    fix: >-
      Look with `ls -la DIR`. End the jobs and processes that use it, also on other nodes, and remove it again. If
      it looks empty and still fails, tell staff the path.
    examples:
      - fails: 'rm: cannot remove ''run'': Directory not empty'
        passes: 'rm: cannot remove ''run'': Is a directory'

  - code: cross-device
    about: A link or rename crosses file systems
    pattern: 'Invalid cross-device link'
    topic: data-transfer
    tier: error
    common: true
    summary: >-
      A hard link or a rename cannot cross from one file system to another, nor often between project directories
      with separate quotas.
    fix: >-
      Copy or move instead (`mv`, or Python's `shutil.move`), or use `ln -s`. If the program renames a temporary
      file, put `TMPDIR` on the same file system as its output.
    examples:
      - fails: 'ln: failed to create hard link ''b'' => ''/scratch/a'': Invalid cross-device link'
        passes: 'ln -s /scratch/a b'
      - fails: 'OSError: [Errno 18] Invalid cross-device link: ''/tmp/a'' -> ''/scratch/a'''
        passes: 'ln -s /scratch/a b'

  - code: links-unsupported
    about: The file system refuses links
    pattern:
      - '(?:failed to create|creating|[Cc]annot create) (?:symbolic |hard |sym)link [^\n]{1,300}: (?:[Oo]peration not (?:supported|permitted)|Function not implemented)'
      - '\[Errno (?:95|38)\] (?:Operation not supported|Function not implemented): ''[^'']+'' -> '
      - 'rsync: (?:\[\w+\] )?symlink "[^\n]{1,300} failed: Operation not (?:supported|permitted)'
    topic: local-scratch
    tier: error
    explains: [program-error]
    summary: >-
      A link could not be made there. Windows (SMB) shares, FAT and exFAT drives and cloud mounts often allow none.
      Linux may also refuse a hard link to another user's file.
    fix: >-
      `df -T .` shows the type of file system. Run the program with its working and output directories on scratch
      or another Linux file system, and copy the results back with `cp -rL`, which turns links into files. In your
      own commands, copy instead of linking.
    examples:
      - fails: 'ln: failed to create symbolic link ''in.dat'': Operation not supported'
        passes: 'ln: failed to create symbolic link ''in.dat'': File exists'
        says: ['cp -rL']
      - fails: 'OSError: [Errno 95] Operation not supported: ''a.txt'' -> ''b.txt'''
        passes: 'OSError: [Errno 18] Invalid cross-device link: ''a.txt'' -> ''b.txt'''
      - fails: 'rsync: [generator] symlink "/mnt/a" -> "b" failed: Operation not supported (95)'
        passes: 'sending incremental file list'

  - code: attributes-not-kept
    about: A copy cannot keep owners, times or permissions
    pattern:
      - 'rsync: (?:\[\w+\] )?(?:failed to set (?:times|permissions) on|chgrp|chown) "[^"]+"(?: failed)?: Operation not (?:permitted|supported)'
      - '\b(?:cp|mv): (?:preserving (?:permissions|times)|failed to preserve ownership) for [^\n]{1,300}: Operation not (?:permitted|supported)'
      - 'Cannot change ownership to uid \d+, gid \d+'
    topic: file-permissions
    tier: error
    explains: [not-the-owner]
    follows_errors: true
    common: true
    summary: >-
      The owner, times or permissions could not be set on the copy: you do not own the target, or its file system
      does not allow it. The contents are usually copied all the same.
    fix: >-
      Leave those out: `rsync -rlt --omit-dir-times` in place of `-a`, `cp -r` without `-p`, or `tar
      --no-same-owner`.
    examples:
      - fails: 'rsync: [generator] failed to set times on "/project/a/.": Operation not permitted (1)'
        passes: 'sending incremental file list'
      - fails: 'cp: preserving permissions for ‘a’: Operation not supported'
        passes: 'sending incremental file list'
      - fails: 'tar: a: Cannot change ownership to uid 1000, gid 1000: Operation not permitted'
        passes: 'sending incremental file list'

  - code: acl-unsupported
    about: The file system has no POSIX ACLs
    pattern: 'setfacl: [^\n]{1,300}: Operation not supported'
    topic: file-permissions
    summary: >-
      This file system does not take POSIX access lists. It may use NFSv4's, or none.
    fix: >-
      If `nfs4_getfacl PATH` works, use `nfs4_setfacl`. Otherwise share through a group, with `chgrp` and `chmod
      g+rX`, or ask staff what this storage supports.
    examples:
      - fails: 'setfacl: data: Operation not supported'
        passes: 'setfacl -m u:bob:rx data'

  - code: locks-unsupported
    about: The file system does not grant locks
    pattern:
      - '(?:\[Errno 37\]|\w:) No locks available'
      - '\bflock(?:\(\))?(?: failed)?:[^\n]{0,100} Function not implemented'
      - 'File locking failed in ADIOI_'
    topic: file-locking
    tier: error
    unless: [hdf5-locking]
    common: true
    summary: >-
      The program asked for a file lock, and this file system does not grant them, or its lock service is down.
    fix: >-
      Keep the files that it locks on another file system. If it used to work here, tell staff the path and the
      node.
    examples:
      - fails: 'OSError: [Errno 37] No locks available'
        passes: 'Acquired the lock'
      - fails: 'flock: 3: Function not implemented'
        passes: 'Acquired the lock'
      - fails: 'File locking failed in ADIOI_Set_lock(fd 5,cmd F_SETLKW/7,type F_WRLCK/1,whence 0) with return value FFFFFFFF and errno 26.'
        passes: 'Acquired the lock'

  - code: ticket-expired
    about: The Kerberos ticket for the storage has expired
    pattern: '(?:cannot \w+[^\n]{1,200}:|cd: \S+|\[Errno 127\]) Key has expired'
    topic: file-permissions
    common: true
    summary: >-
      The storage needs a Kerberos ticket, and yours has expired.
    fix: >-
      Run `kinit`, or log in again with your password; `klist` shows how long it lasts. For long jobs, keep the data
      on storage that needs no ticket, or ask staff how to renew it.
    examples:
      - fails: 'ls: cannot access ''/home/alice'': Key has expired'
        passes: 'The licence key has expired'

  - code: file-too-large
    about: A file is over the size that is allowed
    pattern: '(?:\[Errno 27\]|(?:error writing|write failed on|write error)[^\n]{0,200}:) File too large'
    topic: disk-quota
    tier: error
    common: true
    summary: >-
      One file grew past the size that the file system, or `ulimit -f`, allows. That is not your quota.
    fix: >-
      `df -T DIR` shows the file system: a drive formatted as FAT32 (`vfat`) stops at 4 GiB. Write it elsewhere, or
      in parts with `split -b 3G`.
    examples:
      - fails: 'cp: error writing ''a.tar'': File too large'
        passes: 'The file is too large to attach'

  - code: tar-file-changed
    about: A file changed while tar read it
    pattern: 'tar: (?P<path>\S+): file changed as we read it'
    topic: tar-and-compression
    severity: note
    summary: >-
      {{ match.path }} changed while `tar` read it, so its copy may be inconsistent. The rest of the archive was
      written.
    fix: >-
      Wait for jobs that write there, and pack it again, with the archive outside that directory. Delete nothing
      before then: `tar -df ARCHIVE` finds changed files, but not those that the archive lacks.
    examples:
      - fails: 'tar: run/log.txt: file changed as we read it'
        passes: 'tar -cf run.tar run'

  - code: tar-harmless
    about: tar's harmless remarks
    pattern:
      - 'tar: Removing leading ./'' from member names'
      - 'tar: Ignoring unknown extended header keyword'
    topic: tar-and-compression
    severity: note
    tier: minor
    summary: >-
      This remark from `tar` is harmless. It stores paths without their first `/`, and skips the extra attributes
      that macOS adds.
    fix: >-
      Nothing needs doing. If `tar` failed, the reason is in another line.
    examples:
      - fails: 'tar: Removing leading `/'' from member names'
        passes: 'tar -xf run.tar'
      - fails: 'tar: Ignoring unknown extended header keyword ''LIBARCHIVE.xattr.com.apple.quarantine'''
        passes: 'tar -xf run.tar'

  - code: archive-damaged
    about: Compressed data is damaged
    pattern: 'invalid compressed data--(?:crc error|format violated|length error)'
    topic: tar-and-compression
    tier: error
    common: true
    summary: >-
      The compressed file is damaged inside, as by a bad transfer or two programs writing it at once.
    fix: >-
      Run `gzip -t FILE` on the original. If that passes, copy it again in binary mode, as `rsync -c` does, and
      compare checksums. Otherwise it must be made again.
    examples:
      - fails: 'gzip: a.fq.gz: invalid compressed data--crc error'
        passes: 'gzip: a.gz already exists; not overwritten'
      - fails: 'gzip: a.fq.gz: invalid compressed data--format violated'
        passes: 'gzip: a.gz already exists; not overwritten'

  - code: zip-too-large
    about: unzip takes an archive for a zip bomb
    pattern: 'invalid zip file with overlapped components'
    topic: tar-and-compression
    summary: >-
      `unzip` refuses the archive's layout. Sound zip files of over 4 GB often set off this check.
    fix: >-
      If you trust the file, unpack it with `7z x FILE.zip` or `jar xf FILE.zip`. If those fail too, download it
      again.
    examples:
      - fails: 'error: invalid zip file with overlapped components (possible zip bomb)'
        passes: 'inflating: data/a.txt'

  - code: checksum-failed
    about: A file's checksum does not match
    pattern: 'WARNING: \d+ computed checksums? did NOT match'
    topic: data-transfer
    summary: >-
      The files marked `FAILED` differ from those that the checksums were made of. Usually a transfer was cut short.
    fix: >-
      Compare their sizes with the originals, and check your quota. Delete the bad copies before a new download, or
      use `rsync -c`. If a fresh copy has the same wrong sum, the list may be for another version.
    examples:
      - fails: 'md5sum: WARNING: 1 computed checksum did NOT match'
        passes: 'a.fq.gz: OK'

  - code: rsync-partial
    about: rsync left some files out
    pattern: 'some files/attrs were not transferred'
    topic: data-transfer
    tier: symptom
    vague: true
    summary: >-
      `rsync` copied what it could, but failed on some files or their attributes. This line is only the summary.
    fix: >-
      Run it again without `-v`, so that only the errors show: usually `Permission denied`, a missing path or a full
      quota. Do not delete the source until it ends without errors.
    examples:
      - fails: 'rsync error: some files/attrs were not transferred (see previous errors) (code 23) at main.c(1338) [sender=3.2.7]'
        passes: 'sent 1,024 bytes  received 35 bytes'

  - code: rsync-vanished
    about: Files vanished while rsync ran
    pattern: 'some files vanished before they could be transferred'
    topic: data-transfer
    severity: note
    summary: >-
      Some files were deleted or renamed at the source while `rsync` ran, usually by a running job. The others were
      copied.
    fix: >-
      Run the same command again once nothing is writing there.
    examples:
      - fails: 'rsync warning: some files vanished before they could be transferred (code 24) at main.c(1338)'
        passes: 'sent 1,024 bytes  received 35 bytes'

  - code: git-lock
    about: git's lock file exists
    pattern: 'Unable to create ''(?P<path>[^'']+\.lock)'': File exists'
    topic: git-on-cluster
    summary: >-
      Another git command is using this repository, or one was killed and left its lock.
    fix: >-
      Make sure that none is running, also in an editor or a job, and then delete {{ match.path }}. Do not run git
      in one clone from several jobs at once.
    examples:
      - fails: 'fatal: Unable to create ''/home/a/p/.git/index.lock'': File exists.'
        passes: 'nothing to commit, working tree clean'
