id: broken-bashrc
title: A broken .bashrc or PATH
answer: |
  If even `ls` is not found, or errors appear at each login, a line in `~/.bashrc` or `~/.bash_profile` is the likely cause. Your files are safe. Get the basic commands back, and set the file aside:

  ```
  export PATH=/usr/bin:/bin
  mv -i ~/.bashrc ~/bashrc.broken
  cp /etc/skel/.bashrc ~/
  ```

  Keep this session open and test in a second one. Then put your lines back a few at a time. Do the same for `~/.bash_profile` if you changed it.

  - **Adding to `PATH`**: keep the old value, with no spaces round `=`: `export PATH="DIR:$PATH"`.
  - **Cannot log in**: press Ctrl-C as it starts, or rename the file with `sftp` or the centre's web portal.
  - **Slow login**: remove environment activation and other heavy commands.
  - Load modules in job scripts, not here, where they affect every job and session.
  - Lines that print break `scp` and `rsync`. Put `[[ $- == *i* ]] || return` above them.

  `bash -n ~/.bashrc` finds syntax errors. If you cannot get in at all, ask {{ site.support_email }} to rename the file.
sources:
  - https://www.gnu.org/software/bash/manual/html_node/Bash-Startup-Files.html
related: [login-problems, change-shell, modules]
patterns:
  - '\.bash(rc|_profile): line \d+: syntax error'
causes:
  - id: path-lost
    signs:
      - '\b(ls|cat|nano|vim?|mkdir): (command not found|no such file)'
      - '(even|basic commands|every command|all commands)[^.\n]{0,40}not found'
      - 'export PATH=[^$\n]*$'
    summary: >-
      `PATH` has probably been overwritten, so the shell cannot find any program. Nothing is deleted.
    fix: >-
      Run `export PATH=/usr/bin:/bin`, then find the line with `grep -n PATH ~/.bashrc ~/.bash_profile`. It
      must keep the old value, as in `export PATH="DIR:$PATH"`. Correct it, and test in a second login before
      closing this one.
  - id: locked-out
    signs: ['(can.?t|cannot|unable to) (log ?in|get in)|locked (myself )?out|(logs|kicks|throws) me out|connection (is )?close']
    summary: >-
      A start-up file that exits, loops or starts another shell can end each login.
    fix: >-
      Press Ctrl-C just after logging in. Or run `sftp USER@HOST` and `rename .bashrc bashrc.broken`, or
      rename it in the centre's web portal. Bash reads the file for ssh commands too, so these can fail; then
      ask {{ site.support_email }} to rename it. Look for `exit`, `exec`, `set -e` or files that source each
      other.
  - id: not-read
    signs: ['(have|need) to (run |type )?source', 'bashrc[^.\n]{0,30}(not|n.t) (read|loaded|sourced|run)', 'bash-\d\.\d\$', '(deleted|overwrote) my \.?bash']
    summary: >-
      A login reads `~/.bash_profile`, and reads `~/.bashrc` only if that file says so. One of them is probably
      missing, or is not in your home directory itself: `ls -a ~` shows.
    fix: >-
      Copy back any missing defaults with `cp -n /etc/skel/.bash* /etc/skel/.profile ~/`; a complaint about
      one that is absent there is harmless. If you have a `~/.bash_profile`, make sure that it has the line `.
      ~/.bashrc`. Then log in again.
  - id: slow
    signs:
      - '\bslow\b|takes[^.\n]{0,20}(seconds|minutes?|ages)'
      - '\b(hangs|hanging|freezes|stuck)\b[^\n]{0,200}ctrl.?c'
      - '\(base\)'
    summary: >-
      Each command in `~/.bashrc` runs at every login, and those that start Python or load software are slow
      on shared storage.
    fix: >-
      See where it pauses with `bash -lixc exit`. Move those lines to a file that you `source` when you need
      them. If it is slow with the default file too, tell {{ site.support_email }}.
ask:
  - What do you see at login, and what are the last lines that you added to `~/.bashrc` or `~/.bash_profile`? Leave out any tokens.
terms:
  PATH: The list of directories, separated by colons, in which the shell looks for programs.
  /etc/skel: The default start-up files that new accounts get.
questions:
  - "I broke my bashrc"
  - "reset .bashrc to default"
  - "ls command not found after editing PATH"
  - "bashrc vs bash_profile"
  - "errors every time I log in from bashrc"
  - "deleted my .bashrc"
  - "prompt is just bash-4.4$"
  - "what should go in .bashrc"
  - "messed up my PATH"
  - "aliases not loaded at login"
  - "restore default shell environment"
  - "I added a tool's folder to my path and now even ls, nano and cat are not found. Have I wiped the system?"
  - "Each login prints syntax error: unexpected end of file for my .bashrc. I pasted something from a tutorial."
  - "I have to type source ~/.bashrc every time before my aliases work."
  - "It takes forty seconds to get a prompt since an installer added a block to my startup file."
  - "I used > rather than >> and overwrote my .bashrc with one line. Where can I get the original?"
  - "Is it a bad idea to put all my module loads and activate lines in .bashrc?"
  - "At login I see export: not a valid identifier three times. Things seem to work otherwise."
  - "My coloured prompt with my name has turned into -bash-4.2$ since I tidied my home."
  - "I put source ~/.bash_profile in .bashrc and now the shell loops until I hit Ctrl-C."
  - "How do I add a directory to PATH for good without breaking anything?"
  - "hello, i change the file bashrc for install program and now no command is working, please help"
  - "Subject: nothing works\n\nFollowing the ORCA instructions I put export PATH=/home/me/orca in my profile. After logging in again I get -bash: ls: command not found, and the same for vi and sbatch, so I can't even undo it."
  - "Dear support, I copied the .bashrc from my previous university's cluster, and now there's a screenful of No such file or directory at each login. How do I go back to a clean setup here?"
  - "Hi, I added set -e and a source line for OpenFOAM to my bashrc, and now any typo or tab completion logs me out at once. How can I repair the file?"
  - "Hello, my environment has collected five years of exports and installer blocks, and software behaves differently for me than for my students. I'd like to start from the default dotfiles, keeping a copy."
  - "Problem: after editing .bash_profile in Notepad and uploading it, each login shows $'\\r': command not found several times and my prompt looks odd."
  - "Good morning, variables that I define in .bashrc are there when I start bash by hand but not directly after ssh. Which startup file is read when, on this cluster?"
  - "Subject: startup file\n\nA script from a neuroimaging package appended lines to my shell configuration, and since then basic commands are missing or are the wrong versions. How do I find the guilty line?"
  - "I ran echo with a long PATH into my bashrc twice and missed a quote. Now it says unexpected EOF while looking for matching quote whenever I open a shell."
  - "Can I test changes to my .bashrc safely? Last time I made a mistake in it and needed help to get my account usable again."
  - "I removed all the hidden files in my home to save space, and now my prompt, aliases and colours are gone. Are there default ones to copy?"
  - "my login takes forever before the prompt appears"
  - "it takes a minute to get a prompt after logging in"
