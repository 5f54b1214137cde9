id: rstudio
title: "Running RStudio on the cluster"
programs: [r]
answer: |
  Run RStudio inside a job, not on a login node. How to start it depends on the site.

  - If your centre has a web portal such as Open OnDemand, use its RStudio app and choose the cores, memory and time there.
  - Otherwise look for a module with `module avail rstudio`.
  - Or run RStudio Server from a Rocker container in a job, with a password, and reach it through an SSH tunnel. The link below has a job script.

  Common troubles:

  - **It hangs or shows a blank page at start**: it is usually restoring a large saved session. End the job, rename `~/.local/share/rstudio` (`~/.rstudio` in old releases) and any `.RData`, and start again. Check your home quota too.
  - **`R Session Aborted`**: usually out of memory. Start a session with more.
  - **Packages are missing or will not compile**: RStudio may run another R than your terminal, without your modules. Compare `R.version.string` and `.libPaths()`.

  Under Tools, Global Options, turn off saving and restoring the workspace. For long runs, put `Rscript FILE.R` in a batch job.

  If it still does not start, send the session's log and job id to {{ site.support_email }}.
sources:
  - https://rocker-project.org/use/singularity.html
related: [r-packages, open-ondemand, interactive-job, out-of-memory, port-forwarding]
causes:
  - id: saved-session
    common: true
    signs:
      - '(blank|gr[ae]y|white) (page|screen|window)'
      - 'taking longer to start'
      - 'spinner|(loads?|loading) (for ?ever|endlessly)'
      - '(hangs|stuck (at|loading|starting|on (load|start|resum))|spins|spinning|freezes|never (loads|opens|starts))'
    unless:
      - '(renamed|removed|deleted|moved)[^\n]{0,40}rstudio'
      - 'session aborted'
    summary: >-
      RStudio is probably restoring a large or damaged saved session.
    fix: >-
      End the job, run `mv ~/.local/share/rstudio ~/.local/share/rstudio.old` (`~/.rstudio` in old releases),
      rename any `.RData` in your home or project, and start again. Unsaved tabs stay in the old folder. A full
      home directory has the same effect, so check your quota.
  - id: session-memory
    common: true
    signs:
      - 'session aborted'
      - 'abnormally terminated'
      - 'fatal error'
      - 'cannot allocate vector'
    summary: >-
      R has most likely used up the memory of the job that RStudio runs in.
    check: >-
      Look for `oom` in the session's log.
    fix: >-
      Start a new session with twice the memory. Move long or heavy steps to a batch job with `Rscript FILE.R`.
  - id: other-r
    signs:
      - '(terminal|command line|shell)[^.\n]{0,80}(but|not)[^.\n]{0,40}rstudio'
      - 'rstudio[^.\n]{0,60}(different|wrong|another) (version|R\b)'
    summary: >-
      RStudio runs its own R, and does not inherit the modules or variables of your terminal.
    check: >-
      Compare `R.version.string` and `.libPaths()` in both.
    fix: >-
      Choose the same R version, and any extra modules, when you start the session. Put variables in
      `~/.Renviron`.
  - id: reticulate-python
    signs:
      - 'reticulate|use_(condaenv|virtualenv|python)\('
    summary: >-
      reticulate chooses its Python once in each R session, and `RETICULATE_PYTHON` overrides other choices.
    fix: >-
      Restart R, and run `Sys.setenv(RETICULATE_PYTHON = "ENV_DIR/bin/python")` before loading any package.
      `reticulate::py_config()` shows which one is in use.
  - id: system-library
    signs:
      - 'lib[\w-]+-dev\b'
      - '\bsudo\b'
      - 'non-zero exit status'
    summary: The package needs a system library. You cannot use `sudo`, but a module or conda can supply it.
    fix: >-
      Find the library with `module spider NAME`, and load it before R or RStudio starts. With R from conda, install
      `r-NAME` from conda-forge. If RStudio runs in a fixed image, ask {{ site.support_email }} to add the library.
  - id: server-ended
    signs:
      - 'connect failed'
      - 'connection refused'
    summary: The tunnel reaches no server, so the RStudio job has probably ended, or runs on another node or port.
    check: >-
      `squeue --me` shows whether it still runs. If not, its error and output files say why.
    fix: Mend that error, submit it again, and use the node and port that the new job prints.
  - id: wrong-chunk
    signs:
      - '```\{(python|r)[^}]*\}\s+(python3?|bash|cd|module|/\w)[^\n(]*\n'
    summary: >-
      That chunk holds a shell command, but is marked as R or Python code.
    fix: >-
      Start the chunk with `{bash}`. Each chunk is a new shell, so load modules and set variables in the same
      chunk, or give programs by their full path.
ask:
  - "How do you start RStudio, and what are the last lines of the session's log?"
questions:
  - how can I use RStudio
  - I want RStudio, is there one
  - "can i use rstudio on the cluster"
  - "rstudio server on a compute node"
  - "rstudio won't start"
  - "rstudio blank grey screen"
  - "R session aborted in rstudio"
  - "reset my rstudio session"
  - "rstudio with more memory"
  - "is there an IDE for R here"
  - "rstudio uses wrong R version"
  - "rocker rstudio in a slurm job"
  - "rstudio stuck loading workspace"
  - "I only know R through RStudio. Is there a way to have the same window but running on your big machines?"
  - "RStudio says that R is taking longer to start than usual and never gets further. Is the server overloaded?"
  - "When I merge my two survey tables RStudio shows the bomb and says R encountered a fatal error. Should I reinstall dplyr?"
  - "My packages load from the terminal but not in RStudio, which seems to be a different R."
  - "Each time I open RStudio it brings back an old 30 GB environment and freezes. How do I start clean?"
  - "Is it all right to run rstudio on the login node over X11? It's very laggy."
  - "RStudio gives status code 502 after I click connect. It worked until my last session ran out of time."
  - "Will my RStudio analysis keep going if I close the browser tab?"
  - "How do I get RStudio to use the R from my conda environment?"
  - "The RStudio file pane only shows my home. How do I browse to the project folder?"
  - "RStudio reports that the previous R session was abnormally terminated due to an unexpected crash, twice today."
  - "Subject: RStudio never opens\nHi, since Friday my RStudio session starts according to the queue, but the page just spins. I've cleared my browser cache and tried Firefox. The last thing I did was to load a big raster stack. Others in my lab can get in."
  - "Subject: RStudio for thesis\nHello, I'm a psychology student and my bootstrap is too much for my laptop. My supervisor said I could run RStudio on the HPC. I have an account and can log in, but what comes next?"
  - "Dear team, my RStudio Server session on the cluster dies whenever I read a 12 GB csv. There's no R error, only a box saying R Session Aborted. I left the form at its defaults. Is the file corrupt?"
  - "Hi, I'd like a newer RStudio than the one on offer and found the rocker images. How would I start rserver from one in a job, and connect from my desktop safely?"
  - "Subject: two RStudio sessions\nI started a second RStudio job for another project and now both windows hang or throw me out. Can I get back to a working state without losing my scripts?"
  - "Good afternoon, I load the gdal module in my shell and sf works in plain R. In RStudio the same library call fails. I assumed they were the same R. How do I get modules into RStudio?"
  - "Subject: RStudio error on start\nA dialog says Unable to connect to service, and then the RStudio screen stays white. I had a very large workspace open when the job ended yesterday. I need it for a class tomorrow."
  - "Hello, our ecology group is moving from a departmental RStudio server that is being retired. What's the recommended way for each of us to work in RStudio on this cluster?"
  - "My RStudio takes ten minutes to come up, saying resuming R session, and there's a huge folder under .local/share/rstudio. May I delete it?"
  - "Typing in the RStudio console does nothing and the panes are empty after login. Restarting the job doesn't help."
  - "I can sign in to RStudio Server but then it loads endlessly. Yesterday I had a huge object in my workspace. ssh works normally."
  - "### Issue\n\nRStudio on the lab server is stuck on a grey page for me only. Tried another browser and clearing cookies. Others can use it."
  - "The bash chunks of my R Markdown on the server can't find programs that work in the terminal tab."
