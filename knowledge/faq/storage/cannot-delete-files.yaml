id: cannot-delete-files
title: Files that cannot be deleted
answer: |
  The message from `rm` tells you why:

  - **`Device or resource busy`, or `.nfs...` files that come back**: a program still has the file open. Find it with `lsof FILE` and end it. It may be on another login node, or in a job.
  - **`Directory not empty`**: look for such hidden files with `ls -la DIR`, and for jobs that still write there.
  - **`Permission denied`**: deleting needs write permission on the directory. If it is yours, run `chmod -R u+rwX DIR` first. Otherwise ask its owner.
  - **`Argument list too long`**: list the files with `find DIR -maxdepth 1 -name 'PATTERN'`, then repeat that with `-delete` at the end.
  - **An odd name**: use `rm -- -NAME` for a leading dash, and `rm -i ./'NAME'` otherwise. For a folder called `~`, rename it first with `mv ./~ stray`; never type `rm -r ~`.
  - **`Stale file handle`**: it was removed or replaced from another node. Run `cd`, and go back by the full path.

  Deletion cannot be undone, so check the path first. If a stale handle lasts, or you get `Input/output error`, send the path and the node's name to {{ site.support_email }}.
sources:
  - https://man7.org/linux/man-pages/man1/rm.1.html
  - https://man7.org/linux/man-pages/man1/find.1.html
related: [file-permissions, file-locking, slow-filesystem]
causes:
  - id: still-open
    signs: ['\.nfs|resource busy|\.fuse_hidden']
    common: true
    summary: >-
      A program still has the file open. NFS keeps it under a hidden `.nfs` name until that program ends.
    fix: >-
      Find it with `lsof FILE` or `ps -u $USER`, on each login node that you have used, and check `squeue
      --me`. Often it is an editor, a notebook or `tail -f`. End it, and the file goes by itself. If nothing
      holds it, send the path to {{ site.support_email }}.
  - id: too-many
    signs: ['argument list too long']
    summary: >-
      The wildcard matched more names than one command can take.
    fix: >-
      List them with `find DIR -maxdepth 1 -name 'PATTERN'`, keeping the quotes. To remove them, repeat it with
      `-delete` at the very end. To give them to a program, save the list to a file, and look for an option that
      reads one.
  - id: stale
    signs: ['stale (nfs )?file handle']
    summary: >-
      The file or directory was removed or replaced from another node while this one was using it.
    fix: >-
      Run `cd`, then go back by the full path, or log in again. If it lasts, the mount is at fault, so send
      the path and the node's name to {{ site.support_email }}.
ask:
  - What exactly does `rm` print, and what does `ls -la` show in that directory?
terms:
  PATTERN: The names to match, such as `*.tmp`, in quotes so that the shell leaves it alone.
  lsof: Lists the programs on this node that have a file open.
questions:
  - "can't delete .nfs file"
  - "rm device or resource busy"
  - "directory not empty but looks empty"
  - "rm argument list too long"
  - "delete file starting with a dash"
  - "cannot remove folder"
  - "what are .nfs0000 files"
  - "remove file with weird name"
  - "rm -rf doesn't work"
  - "folder named ~ how to remove"
  - "undeletable file"
  - "Each time I delete a hidden .nfs file another one appears with a new number. Is it a virus?"
  - "rm -rf on my old environment says Directory not empty, which I thought was the point of -rf."
  - "I have 600,000 log files in one folder and rm *.log refuses to run."
  - "A typo created a file called --output and rm treats it as an option."
  - "My script made a directory literally named $HOME, and I'm scared to remove it."
  - "I own the Go module cache but rm is denied on every file in it."
  - "There's a file with a newline or some invisible character in its name that I can't get rid of."
  - "rm says Stale file handle for a folder that I already removed from another node."
  - "How do I find out which process is holding a file that I want to delete?"
  - "shutil.rmtree fails at the end of my script with Errno 16 on a .nfs file."
  - "hello, i try remove the folder but it say busy, i am not using it"
  - "Subject: leftover directory\n\nI'm clearing out an old RNA-seq project, and one directory survives each attempt. ls shows nothing in it, but rmdir says that it is not empty. I have no jobs running, although I may have a notebook open somewhere."
  - "Dear support, my simulation wrote a few million snapshots into one place, and every rm with a star ends in /usr/bin/rm: Argument list too long. How do I delete only the ones ending in .dump?"
  - "Hi, I unpacked a container sandbox and now can't remove it. It's all under my name, but many folders are read-only and rm -rf prints hundreds of errors. Do you have to do it as root?"
  - "Hello, a config file with a quoted path made my program create a folder called ~ inside the project. What is the safe command to delete that without touching my real home?"
  - "Problem: cannot remove results/.nfs00000000004a21f300000b1c\nTried: rm -f, chmod 777, logging out. It's still there and it is 30 GB."
  - "Good morning, a broken download left a file whose name is a long URL with question marks and ampersands. When I try to remove it, the shell starts background jobs instead."
  - "Subject: can't clean up\n\nMy workflow's clean step fails every time as some files in the work directory are busy. An hour later I can delete them by hand. What keeps hold of them?"
  - "I deleted and recreated my build folder in one terminal, and in the other every command in it complains of a stale handle and I can't remove anything."
  - "There's an entry in my directory that ls lists but rm claims does not exist. I think that the name ends in a space or a carriage return."
  - "VS Code couldn't delete a folder on the cluster, with EBUSY, and the terminal can't either. What should I close?"
