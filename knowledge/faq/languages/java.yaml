id: java
title: "Java programs in a job: heap, threads and temporary files"
programs: [java]
answer: |
  Java has its own memory limit, the heap, which by default is a quarter of the memory that it sees. Set it to about 80% of `--mem`, as Java needs some outside the heap too. With `--mem=32G`:

  ```
  java -Xmx26g -XX:ActiveProcessorCount="${SLURM_CPUS_PER_TASK:-1}" -jar program.jar
  ```

  Options go before `-jar`. If a wrapper starts Java, use its own option (GATK has `--java-options`), or `export JAVA_TOOL_OPTIONS=-Xmx26g`, which an `-Xmx` in the wrapper overrides.

  - **`Java heap space`:** raise `-Xmx`, and `--mem` with it.
  - **Killed by Slurm:** `-Xmx` is too close to `--mem`, or several Java processes share the job.
  - **Slower and slower, with busy CPUs:** the heap is nearly full, and the time goes in garbage collection. `-verbose:gc` shows it.
  - **Too many threads:** Java may size its collector for the whole node. Add `-XX:ParallelGCThreads=2`.
  - **Will not start on a login node:** its limits are below the default heap. Try `-Xmx1g`.
  - **`/tmp` fills:** Java ignores `TMPDIR`. Pass `-Djava.io.tmpdir=FOLDER`.

  One Java process uses one node, and several cores only if the program has a threads option. Without a display, add `-Djava.awt.headless=true`.
sources:
  - https://docs.oracle.com/en/java/javase/17/docs/specs/man/java.html
related: [out-of-memory, request-memory, thread-oversubscription, spark]
causes:
  - id: two-versions
    signs:
      - '(dif+erent|two|both|another|several|multiple) (java|jdk)s? ?versions?|(dif+erent|two|both|several|multiple) versions of java'
    summary: |
      Several versions of Java can be installed side by side, and each command can use its own.
    fix: |
      Start each program with the full path of its Java, as in `/PATH/TO/JDK/bin/java -jar program.jar`. For a wrapper script, set `JAVA_HOME` and put its `bin` first in `PATH` for that step. Or choose releases that run on the same Java.
  - id: collecting
    signs:
      - 'full gc|garbage collect\w+[^.\n]{0,40}(time|slow|constant)|slower and slower'
    common: true
    summary: |
      When its heap is nearly full, Java spends most of its time collecting garbage.
    fix: |
      Confirm it with `-verbose:gc`. Raise `-Xmx`, keeping it about 20% below `--mem`, and set `-XX:ParallelGCThreads` to no more than the job's CPUs.
ask:
  - |
    Paste the `java` command, your `#SBATCH` lines and what `java -version` prints.
terms:
  "-Xmx": "The largest heap that Java may use, such as `-Xmx26g`. It is separate from Slurm's `--mem`."
questions:
  - "how do I run a java program on the cluster"
  - "what should Xmx be relative to --mem"
  - "java jar job script"
  - "java starts too many GC threads"
  - "set java tmpdir in a job"
  - "JVM ignores my slurm allocation"
  - "java garbage collection takes all the time"
  - "how to pass JVM options to a wrapper script"
  - "can a java program use several nodes"
  - "java headless mode in batch"
  - "Xms and Xmx for a batch job"
  - "JAVA_TOOL_OPTIONS or _JAVA_OPTIONS"
  - "My single-threaded Java tool shows 60 threads and bursts of 3000% CPU. I asked for one core."
  - "Java only uses 30 GB of the 120 that I requested. How do I let the JVM have the rest?"
  - "My Java simulation slows to a crawl after some hours with all cores busy and no progress."
  - "I put -Xmx after the jar name and it seems to be ignored."
  - "Picard writes its temporary files to /tmp even though I export TMPDIR. Is that a Java thing?"
  - "availableProcessors in Java returns the whole node rather than my cores."
  - "Which garbage collector is best for a long batch computation in Java?"
  - "I run eight JVMs side by side in a job. How do I size each heap?"
  - "NetLogo headless uses just a gigabyte. Where are its Java settings changed?"
  - "Why is the resident size of my JVM larger than the maximum heap?"
  - "Do I need to match the Java version of the module to my jar?"
  - "The java command won't even print its version on the login node, but is fine in a job."
  - "Running MATSim\n\nHello, I have a transport model as a jar that I normally start from Eclipse. What should the batch script look like, and how do the JVM's memory flags relate to what I ask from Slurm?"
  - "Java using too many cores\n\nYou wrote that my jobs overload the nodes. They're Java programs with no parallel code at all. Could it be the garbage collector, and how do I restrain it?"
  - "JVM tuning\n\nOur Java analysis runs with a 200 GB heap and pauses for minutes at a time. The log shows Full GC over and over. Which options would help?"
  - "Wrapper sets the heap\n\nThe conda version of my tool is a script that calls java with a small fixed heap. How can I override the JVM options without editing it?"
  - "Java temp files\n\nMy Java-based pipeline step leaves large files in the node's /tmp and sometimes fills it. How do I send the JVM's temporary files elsewhere?"
  - "Scala program on the cluster\n\nWe have a multithreaded Scala application that runs on the JVM. How do we make its thread pools match the CPUs of the job?"
  - "ImageJ macro in batch\n\nMy Java image tool wants a display and picks its own memory size. Which JVM flags make it behave in a batch job?"
  - "Many short Java runs\n\nI start java 50,000 times for a second each, and JVM start-up seems to be most of it. Any advice?"
  - how do I run a jar on the cluster
  - run a java program in a batch job
