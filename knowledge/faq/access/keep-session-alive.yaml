id: keep-session-alive
title: Keeping work running after you disconnect
answer: |
  A job submitted with `sbatch` keeps running when you log out or switch off your computer. Use that for anything long or heavy.

  Commands in a terminal, including `salloc` and `srun --pty`, end with the connection. To keep them, start `tmux` first, on the login node:

  ```
  hostname              # note which login node this is
  tmux new -s work
  ```

  Press Ctrl-b and then d to leave it running. Later, on **the same login node**, run `tmux attach -t work`; `tmux ls` lists your sessions. Ctrl-b and then [ scrolls back, and q stops scrolling.

  With `screen`, the equivalents are `screen -S work`, Ctrl-a and then d, and `screen -d -r work`. For one command that asks nothing, `nohup COMMAND > log 2>&1 &` will do.

  These do not lift the login node's limits or a job's time limit, and do not survive a reboot. Some centres end them at logout or after some days.
sources:
  - https://man7.org/linux/man-pages/man1/tmux.1.html
  - https://www.gnu.org/software/screen/manual/screen.html
related: [interactive-job, login-node-use, login-problems]
causes:
  - id: other-node
    signs: ['no sessions|no server running|no screen to be|no sockets found', '(session|tmux|screen)s?\b[^.\n]{0,30}(gone|vanish|disappear|missing|lost)']
    common: true
    summary: >-
      A `tmux` or `screen` session lives on one login node, and you have probably landed on another.
    fix: >-
      Compare `hostname` with where you started it, `ssh` to that login node, and run `tmux attach` or `screen
      -d -r`. If it is not there either, `uptime` shows whether the node was rebooted. A session started
      inside a job ends with the job.
  - id: already-running
    signs: ['already (running|started)|forgot to (use|start)']
    summary: >-
      A running command cannot simply be moved into `tmux`, but it can often be detached.
    fix: >-
      Press Ctrl-Z, then run `bg` and `disown -h`. Its output to the terminal is lost, and it may fail if it
      prints after you leave. This will not save an interactive job; use `sbatch` for the next run.
  - id: still-going
    signs: ['nohup\.out|ignoring input']
    summary: >-
      `nohup`'s message is no error: the command has started, and its output goes to `nohup.out` or the file that
      you named.
    fix: >-
      Follow it with `tail -f nohup.out`. It has ended when `ps -fu $USER`, on the same node, no longer lists it or
      what it started. End the command with `&` to get your prompt back.
terms:
  tmux: A program that keeps a terminal running on the server while you are away.
  nohup: Makes a command ignore the hang-up signal that a logout sends.
questions:
  - keep a command running after I log out
  - how to run something in the background
  - "how to use tmux"
  - "screen or tmux"
  - "will my job stop if I log out"
  - "nohup on the cluster"
  - "reattach tmux session"
  - "my tmux session disappeared"
  - "can I close my laptop while it runs"
  - "keep running after disconnect"
  - "detach from screen"
  - "scroll up in tmux"
  - "tmux no server running"
  - "I submitted with sbatch and need to catch a train. Does my computer have to stay on?"
  - "My download stops whenever I close the terminal. How do I leave it going overnight?"
  - "tmux ls says no sessions, but I left one open yesterday. Did an admin kill it?"
  - "screen -r tells me that the session is attached elsewhere, since my wifi dropped."
  - "Some days my screen sessions are there and other days they aren't. It seems random."
  - "I forgot to start tmux and a long copy is already running. Can I leave without killing it?"
  - "What's the difference between nohup, an ampersand and screen for leaving a script going?"
  - "I'd like to begin something at the office and pick up the same terminal at home."
  - "Does a tmux session survive the monthly maintenance reboot?"
  - "If the VPN cuts out, is my submitted simulation lost?"
  - "hello, when i turn off my pc the program in server also stop. how make it continue"
  - "Subject: lost screen\n\nI started a database download in screen on Friday and detached. Today there is no screen to be resumed, yet the files are still growing. My prompt says login3 now, if that's relevant."
  - "Dear support, my Nextflow controller has to stay up for three days while it submits jobs, and it dies when my laptop sleeps. How do I keep that terminal alive on the cluster?"
  - "Subject: overnight unpacking\n\nExtracting our survey archive takes about five hours, and I can't keep my ssh window open that long. How can it carry on in the background after I sign off?"
  - "My R console on the cluster holds a lot of state that takes ages to rebuild. Can I disconnect at night and find it as it was in the morning?"
  - "I ran nohup python fetch.py and came back next day. How do I see whether it is still going, and where did its output go?"
  - "what is screen"
  - "what is nohup"
  - "program stop when i close terminal"
  - "do jobs continue after logout"
  - "does logging off kill my job"
