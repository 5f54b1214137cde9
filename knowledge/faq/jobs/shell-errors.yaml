id: shell-errors
title: Errors from the shell in a command or script
answer: |
  An error that starts with `bash:`, or with a script's name and a line number, comes from the shell, before your program runs. `bash -n job.sh` checks a script's syntax, and `set -x` in it prints each command as the shell understood it.

  - **Copied from a web page, PDF or Word:** retype the quotes and hyphens, which may have become curly quotes and long dashes. `cat -A job.sh` shows hidden characters.
  - **A command over several lines:** each line but the last must end in `\`, with no space or comment after it.
  - **Variables:** write `name=value` with no spaces, and use it as `"$name"`, in double quotes, in case it holds spaces or is empty.
  - **`unexpected end of file`:** a quote, `fi` or `done` is missing, often well above the line named.
  - **`Bad substitution` or `source: not found`:** it was run by `sh`. Start it with `#!/bin/bash`.
  - **From a guide:** leave out the `$` prompt, and replace `<name>` with your own value, without the brackets.

  If that does not find it, paste the error and the lines around it.
sources:
  - https://www.gnu.org/software/bash/manual/html_node/Quoting.html
  - https://www.gnu.org/software/bash/manual/html_node/The-Set-Builtin.html
related: [write-job-script, modules, exit-codes]
causes:
  - id: ambiguous-redirect
    signs:
      - 'ambiguous redirect'
    summary: |
      The file name after `>` or `<` comes from a variable that is empty, or that holds spaces.
    fix: |
      Print the variable just above that line, check its spelling and that it is set, and quote it: `> "$out"`.
  - id: run-by-sh
    signs:
      - '(\[\[|source|shopt): not found|Illegal option -o pipefail'
    summary: |
      The script is probably being run by `sh`, which lacks bash's features.
    fix: |
      Make the first line `#!/bin/bash`, and start it with `sbatch job.sh` or `bash job.sh`, not `sh job.sh`.
  - id: joined-name
    signs:
      - '\bfor [a-z] in [\s\S]{0,300}\$[a-z]_'
    summary: |
      The shell reads `$i_1` as one variable, called `i_1`, which is empty.
    fix: |
      Mark where the name ends with braces: `${i}_1`. Put `echo` before the command to see what each round would run.
questions:
  - "syntax error near unexpected token"
  - "unexpected end of file in my job script"
  - "unexpected EOF while looking for matching quote"
  - "ambiguous redirect"
  - "bad substitution error"
  - "bad interpreter: No such file or directory"
  - "bash says unary operator expected in my if test."
  - "not a valid identifier when I export"
  - "how do I split a long command over several lines in my script"
  - "bash says Is a directory"
  - "too many arguments from cd"
  - "how do I check my bash script for syntax errors"
  - "source: not found in my job"
  - "My job dies at once and the log has only a syntax error from line 31, which is the last line and looks fine."
  - "I copied the command from a PDF and it complains about the options, though they look identical to the manual's."
  - "The options on the second line of my Trinity command are treated as a command of their own. What did I break?"
  - "My paths have spaces in them and the script splits them in two. How should I quote the variables?"
  - "I wrote OUT = results at the top of the script and bash says OUT: command not found."
  - "The tutorial says to type cd <your folder> and I get a syntax error about a newline token."
  - "my script say syntax error \"(\" unexpected but in my laptop is working"
  - "I put a comment after the backslash in a multi-line command and now half the arguments are lost."
  - "What does it mean when bash shows a > and waits after I press enter?"
  - "After editing my script in Word the quotes look slanted and nothing works."
  - "I get integer expression expected from the if line of my submission script."
  - "Subject: script error. Hello, I adapted a colleague's loop for trimming reads, and when it runs the log says syntax error near unexpected token done. I'm a biologist with little shell experience and can't spot the mistake. Is it something to do with the cluster?"
  - "Hi, my job writes to a file named after the sample, and for some samples the log shows ambiguous redirect and there's no output. The others work. I thought that the disk was full, but it isn't."
  - "Dear support, the script that I was given uses arrays and double square brackets. When I start it with sh it prints Bad substitution and [[: not found. Is bash broken on this system?"
  - "Hello, I broke my long STAR command into lines for readability. Now STAR says that required parameters are missing, followed by several messages that the option names are not commands. It worked as one line."
  - "I pasted the example from the course slides into the terminal, dollar signs and all, and every line gives an error from bash. What am I doing wrong?"
  - "shell quoting problem"
  - "line continuation not working"
  - "bash syntax error in sbatch script"
