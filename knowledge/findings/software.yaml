# Libraries, commands, modules and packages that a job cannot find.

findings:
  - code: conda-not-found
    about: The job cannot find conda
    topic: python-environments
    explains: [command-not-found, python-package-missing, r-package-missing, library-missing]
    computed: true
    summary: >-
      The shell cannot find {{ match.command }}, so no environment was activated. Either conda is not installed or
      loaded, or this is a batch shell, which skips its set-up.
    fix: >-
      Use `module load` for your site's conda, or source your own installation's `conda.sh`, before activating. If
      your logins lack it too, run `conda init` once, by its full path, and log in again. If there is no conda at
      all, install Miniforge in a folder of your own.
    command: |-
      source /PATH/TO/CONDA/etc/profile.d/conda.sh
      conda activate ENV
    examples:
      - fails: |
          /var/spool/slurmd/job4471/slurm_script: line 14: conda: command not found
          Traceback (most recent call last):
            File "/home/alice/train.py", line 88, in <module>
              main()
          ModuleNotFoundError: No module named 'torch'
        passes: |
          Traceback (most recent call last):
            File "/home/alice/train.py", line 88, in <module>
              main()
          ModuleNotFoundError: No module named 'torch'
        says: ['conda\.sh']

  - code: conda-not-initialised
    about: '`conda activate` fails in a batch shell'
    pattern:
      - 'shell has not been properly configured to use ''conda activate'''
      - 'Run ''conda init'' before ''conda activate'''
    topic: python-environments
    explains: [command-not-found, python-package-missing, r-package-missing, library-missing]
    summary: >-
      `conda activate` failed, because a batch shell skips conda's set-up. The job then ran outside your
      environment.
    fix: Source `conda.sh` in the job script first. You do not need `conda init`.
    command: |-
      source "$(conda info --base)/etc/profile.d/conda.sh"
      conda activate ENV
    examples:
      - fails: |
          CondaError: Run 'conda init' before 'conda activate'
          Traceback (most recent call last):
            File "/home/alice/train.py", line 88, in <module>
              main()
          ModuleNotFoundError: No module named 'torch'
        passes: |
          conda activate analysis
        says: ['conda\.sh']

  - code: activate-not-found
    about: '`source activate` finds no conda'
    pattern:
      - '(?:sh|line \d+): activate: No such file or directory'
    topic: python-environments
    explains: [environment-missing, command-not-found, python-package-missing, r-package-missing, library-missing]
    summary: >-
      `source activate` failed, as conda's `activate` script is not on `PATH`. That line activated nothing, and the
      script may have carried on without the environment.
    fix: >-
      Replace it with `source /PATH/TO/CONDA/etc/profile.d/conda.sh`, then `conda activate ENV`. For a virtual
      environment, use `source ENV_DIR/bin/activate`.
    examples:
      - fails: |
          slurm_script: line 9: activate: No such file or directory
        passes: |
          slurm_script: line 9: venv/bin/activate: No such file or directory

  - code: environment-missing
    about: The environment to activate is not there
    pattern:
      - 'Could not find conda environment: (?P<name>\S+)'
      - 'Not a conda environment: (?P<name_2>\S+)'
      - '(?P<name_3>\S*activate): No such file or directory'
    topic: python-environments
    explains: [command-not-found, python-package-missing, r-package-missing, library-missing]
    summary: The environment {{ match.name }} was not found, so it was never activated.
    fix: Activate it by its full path. `conda env list` shows those that this conda knows.
    examples:
      - fails: |
          EnvironmentNameNotFound: Could not find conda environment: analysis
        passes: |
          Traceback (most recent call last):
            File "/home/alice/train.py", line 88, in <module>
              main()
          ModuleNotFoundError: No module named 'torch'
        says: ['analysis']

  - code: glibc-too-old
    about: The program needs a newer glibc
    pattern: 'version .?(?P<version>GLIBC_[\d.]+).? not found'
    topic: shared-library-missing
    explains: [libstdcxx-too-old]
    summary: >-
      The program needs {{ match.version }}, but this system's C library is older: it was built for a newer
      Linux.
    fix: >-
      Rebuild it here, use a conda build, or run it in an Apptainer container. Do not put another glibc on
      `LD_LIBRARY_PATH`, which breaks other commands. This shows the version here.
    command: ldd --version
    examples:
      - fails: |
          ./solver: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by ./solver)
        passes: |
          ImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.29' not found (required by _core.so)
        says: ['GLIBC_2\.34', 'container']

  - code: install-not-allowed
    about: Installing into the site's software
    pattern:
      - 'error: externally-managed-environment'
      - 'not have write permissions to the target environment'
      - 'Permission denied: ''/(?:usr|opt|apps|sw|software)/\S*site-packages/[^/\s]+\.(?:dist|egg)-info'
      - 'Could not install packages due to an \w+: \[Errno (?:13|30)\]'
    topic: python-environments
    explains: [permission-denied, read-only]
    summary: You are installing into the site's own copy of the software, to which you cannot write.
    fix: >-
      Install into an environment of your own: this, or `conda create --prefix DIR`. If you have a conda of
      your own, the site's comes first on `PATH`: unload its module, and check with `type conda`.
    command: python -m venv ENV_DIR && source ENV_DIR/bin/activate
    examples:
      - fails: |
          ERROR: Could not install packages due to an OSError: [Errno 13] Permission denied: '/apps/python/3.11/lib/python3.11/site-packages/six.py'
        passes: |
          Successfully installed six-1.16.0
        says: ['venv']

  - code: libstdcxx-too-old
    about: The compiler's run-time library is too old
    pattern: 'version .?(?P<version>(?:GLIBCXX|CXXABI|GFORTRAN|GOMP)_[\d.]+).? not found'
    topic: shared-library-missing
    details: [library-detail]
    summary: >-
      The program needs {{ match.version }}, but the compiler library that it finds[[ ({{ match.found }})]] is
      older than the GCC that built it.
    fix: >-
      In the job script, `module load` the GCC that you built with, or a newer one. In conda, install a newer
      `libstdc++` with this. If the old one is still found, start the program with
      `LD_PRELOAD=$CONDA_PREFIX/lib/libstdc++.so.6 PROGRAM`. Keep conda's `lib` off `LD_LIBRARY_PATH`, where
      it breaks system commands such as `ssh`.
    command: conda install -c conda-forge libstdcxx-ng
    examples:
      - fails: |
          ImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.29' not found (required by _core.so)
        passes: |
          ./solver: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by ./solver)
        says: ['GLIBCXX_3\.4\.29', '/lib64/libstdc', 'LD_PRELOAD=', 'off `LD_LIBRARY_PATH`']

  - code: module-command-missing
    about: The job's shell has no `module` command
    topic: modules
    explains: [command-not-found, python-package-missing, r-package-missing, library-missing]
    computed: true
    summary: >-
      The job's shell has no {{ match.command }} command, so nothing was loaded. The script runs under `sh`,
      or without the login profile that defines it.
    fix: >-
      Start the script with this line, for a bash login shell, or `source /etc/profile` before the first
      `module load`.
    command: '#!/bin/bash -l'
    examples:
      - fails: |
          /var/spool/slurmd/job4471/slurm_script: 9: module: not found
          /var/spool/slurmd/job4471/slurm_script: 10: gmx: not found
        passes: |
          /var/spool/slurmd/job4471/slurm_script: line 14: gmx: command not found
        says: ['#!/bin/bash -l']

  - code: module-conflict
    about: Two modules conflict
    pattern:
      - 'cannot be loaded due to a conflict'
      - 'Module ''[^'']+'' conflicts with the currently loaded'
      - 'Cannot load module "[^\"]+" because these module\(s\) are loaded'
      - 'You can only have one \w+ module loaded'
    topic: modules
    explains: [command-not-found, python-package-missing, r-package-missing, library-missing]
    summary: A module was not loaded, because it conflicts with one that is loaded already.
    fix: >-
      Start from nothing and load one consistent toolchain, or use `module swap OLD NEW`. Keep `module load`
      out of `~/.bashrc`.
    command: module purge
    examples:
      - fails: |
          ERROR: openmpi/4.1.5 cannot be loaded due to a conflict.
        passes: |
          Lmod has detected the following error: The following module(s) are unknown: "gromacs/2019.4"
        says: ['module purge']
      - fails: |
          ERROR: Module 'intel/2023' conflicts with the currently loaded module(s) 'gcc/12'
          step 88000 of 200000
          slurmstepd: error: *** JOB 7355 ON cpu4 CANCELLED AT 2025-03-02T09:14:07 DUE TO TIME LIMIT ***
        passes: |
          slurmstepd: error: *** JOB 7355 ON cpu4 CANCELLED AT 2025-03-02T09:14:07 DUE TO TIME LIMIT ***
        says: ['not what ended the killed job']

  - code: module-needs-another
    about: A module needs another one first
    pattern:
      - 'exist but cannot be loaded as requested: "(?P<module>[^\"]+)"'
      - 'Cannot load module "(?P<module_2>[^\"]+)" without'
      - 'Cannot load module "(?P<module_3>[^\"]+)"\. At least one'
    topic: modules
    explains: [command-not-found, python-package-missing, r-package-missing, library-missing]
    summary: >-
      The module {{ match.module }} exists, but can be loaded only after its prerequisites, such as a compiler
      or MPI.
    fix: This lists what to load first. Put those on `module load` lines above it.
    command: module spider {{ match.module }}
    examples:
      - fails: |
          Lmod has detected the following error: These module(s) or extension(s) exist but
          cannot be loaded as requested: "netcdf/4.9.2"
        passes: |
          Lmod has detected the following error: The following module(s) are unknown: "gromacs/2019.4"
        says: ['module spider netcdf/4\.9\.2']

  - code: module-dependency-failed
    about: A module loads another that fails
    pattern:
      - 'command requires loading "(?P<module>[^"]+)" which failed while processing'
    topic: modules
    explains: [module-unknown, command-not-found, python-package-missing, r-package-missing, library-missing]
    summary: >-
      The module that you asked for loads {{ match.module }} itself, and that failed. It may be hidden or gone.
    fix: >-
      If `module spider {{ match.module }}` finds it, first load what that lists. If not, try another version of
      your module, and send staff this message: only the modulefile's owner can mend it.
    examples:
      - fails: |
          Lmod has detected the following error: The following module(s) are unknown: "hdf5/1.10.7"
          Executing this command requires loading "hdf5/1.10.7" which failed while processing the following module(s):
        passes: |
          Lmod has detected the following error: The following module(s) are unknown: "hdf5/1.10.7"

  - code: module-unknown
    about: A module does not exist
    pattern:
      - 'following module\(s\) are unknown: "(?P<module>[^\"]+)"'
      - 'Unable to locate a modulefile for ''(?P<module_2>[^'']+)'''
    topic: modules
    explains: [command-not-found, python-package-missing, r-package-missing, library-missing]
    summary: >-
      There is no module {{ match.module }} here, so it was not loaded. Its name or version is wrong or was
      retired.
    fix: >-
      Search by the name alone, and load exactly what is listed (`module avail NAME` without Lmod). If it is listed
      but still unknown, try `module --ignore_cache load`. If you did not ask for it, correct the line in your
      `~/.bashrc` that does; if one of the site's modules asks for it, tell staff.
    command: module spider NAME
    examples:
      - fails: |
          Lmod has detected the following error: The following module(s) are unknown: "gromacs/2019.4"
        passes: |
          module load gromacs/2023.1
        says: ['gromacs/2019\.4', 'module spider']

  - code: numpy-mismatch
    about: A package was built for another NumPy
    pattern:
      - 'compiled using NumPy 1\.x cannot be run in'
      - 'numpy\.dtype size changed'
    topic: python-environments
    common: true
    summary: A package was compiled for another major version of NumPy than the one that is loaded.
    fix: >-
      Upgrade that package, or `pip install "numpy<2"`. `export PYTHONNOUSERSITE=1` keeps packages in
      `~/.local` out of your environment.
    examples:
      - fails: |
          ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject
        passes: |
          Traceback (most recent call last):
            File "/home/alice/train.py", line 88, in <module>
              main()
          ModuleNotFoundError: No module named 'torch'
        says: ['numpy<2']

  - code: library-missing
    about: A shared library is not found
    pattern:
      - '(?P<library>lib[\w+.-]+\.so[\w.]*): cannot open shared object file'
      - '^(?P<library_2>lib[\w+.-]+) => not found'
    topic: shared-library-missing
    tier: ending
    computed: true
    summary: >-
      The program cannot find the shared library {{ match.library }}. Usually the job lacks a module that was
      loaded when the program was built.
    fix: >-
      Look for its module with the command below (`module avail` without Lmod), and add that `module load` to
      the job script, in the version used for the build. For a library of your own, add its directory to
      `LD_LIBRARY_PATH`. If only the login node has it, rebuild on a compute node. `ldd PROGRAM` shows all that
      is missing.
    command: module spider {{ match.module | NAME }}
    examples:
      - fails: |
          ./solver: error while loading shared libraries: libmpi.so.40: cannot open shared object file: No such file or directory
        passes: |
          mca_base_component_repository_open: unable to open mca_mtl_psm2: libpsm2.so.2: cannot open shared object file: No such file or directory (ignored)
        says: ['libmpi\.so\.40', 'module load', 'module spider mpi']
      - fails: |
          ./model: error while loading shared libraries: libhdf5.so.310: cannot open shared object file: No such file or directory
        passes: |
          libhdf5.so.310 => /apps/hdf5/1.14.3/lib/libhdf5.so.310 (0x00007f1c2a000000)
        says: ['module spider hdf5']
      - fails: |
          ./model: error while loading shared libraries: libgfortran.so.5: cannot open shared object file: No such file or directory
        passes: |
          libgfortran.so.5 => /apps/gcc/12.2.0/lib64/libgfortran.so.5 (0x00007f1c2a000000)
        says: ['module spider gcc']
      - fails: |
          ImportError: libgsl.so.25: cannot open shared object file: No such file or directory
        passes: |
          INFO: Unable to initialize backend 'tpu': Failed to open libtpu.so: libtpu.so: cannot open shared object file: No such file or directory

  - code: command-taken-whole
    about: A whole line is taken for a command's name
    pattern:
      - '(?:sh|line \d+): (?P<words>(?:module (?:load|add)|conda activate|python3?|Rscript|java) [\w./=+ -]{1,80}): command not found'
    topic: modules
    tier: error
    explains: [command-not-found]
    summary: >-
      The shell took all of {{ match.words }} for the name of one command. It is inside quotes, or its spaces are
      not ordinary ones.
    fix: >-
      Remove the quotes round it, or type the line afresh if you copied it. To pass it as one string, use `bash -lc
      'COMMAND'`.
    examples:
      - fails: |
          bash: module load gcc: command not found
        passes: |
          bash: gcc: command not found

  - code: command-not-found
    about: A command is not on the job's `PATH`
    pattern:
      - '(?P<command>[\w.+-]+): command not found'
      - 'sh: command not found: (?P<command_2>[\w.+-]+)'
      - ': \d+: (?P<command_3>[\w.+-]+): not found'
      - '^(?P<command_4>[\w.+-]+): Command not found\.'
      - '\bmake(?:\[\d+\])?: (?P<command_5>(?:mpi|g|nv|clang|cmake|flex|bison)[\w+-]*): (?:Command not found|No such file or directory)'
      - 'Can''t exec "(?P<command_6>[\w.+-]+)": No such file'
      - 'Cannot run program "(?P<command_7>[\w.+-]+)"(?: \(in directory "[^"]*"\))?: error=2,'
      - 'could not spawn [`''](?P<command_8>[\w.+-]+)(?: [^`''\n]{0,300})?[`'']: no such file'
    topic: modules
    tier: error
    computed: true
    summary: >-
      The command {{ match.command }} was not found: it is not on `PATH` here, usually because its module is
      not loaded.
    fix: >-
      Find its module, and put `module load NAME` in the job script before the command, in the same shell. If it
      belongs to a conda or virtual environment, activate that there. If you built or unpacked it yourself, give its
      full path (`./NAME` in its own folder). If it is a system tool that only the login node has, tell staff.
    command: module avail {{ match.command | NAME }}
    examples:
      - fails: |
          slurm_script: line 4: samtools: command not found
          Traceback (most recent call last):
            File "count.py", line 9, in <module>
          FileNotFoundError: [Errno 2] No such file or directory: 'sorted.bam'
        passes: samtools 1.19
        says: ['samtools', 'sorted.bam']
      - fails: |
          /var/spool/slurmd/job4471/slurm_script: line 14: samtools: command not found
        passes: |
          Lmod has detected the following error: The following module(s) are unknown: "gromacs/2019.4"
          /var/spool/slurmd/job4471/slurm_script: line 14: gmx: command not found
        says: ['module avail samtools']
      - fails: |
          /home/alice/.bashrc: line 3: neofetch: command not found
        passes: |
          neofetch 7.1
        says: ['carried on']
      - fails: 'make: gfortran: Command not found'
        passes: samtools 1.19
      - fails: 'make: mpif90: No such file or directory'
        passes: samtools 1.19
      - fails: 'make[2]: g++: No such file or directory'
        passes: samtools 1.19
      - fails: 'Can''t exec "blastn": No such file or directory at run.pl line 4.'
        passes: samtools 1.19
      - fails: 'java.io.IOException: Cannot run program "Rscript": error=2, No such file or directory'
        passes: samtools 1.19
      - fails: |
          ERROR: IOError: could not spawn `git status`: no such file or directory (ENOENT)
        passes: |
          samtools 1.19

  - code: symbol-missing
    about: The wrong version of a library was loaded
    pattern: '(?:symbol lookup error|ImportError|OSError): (?P<file>\S+): undefined symbol: (?P<symbol>\w+)'
    topic: shared-library-missing
    tier: error
    common: true
    summary: >-
      {{ match.file }} needs the symbol {{ match.symbol }}, which the libraries that were loaded lack: it was
      built against other versions. Mixing conda and modules often does this.
    fix: >-
      Use only the modules or the environment that it was built with, or rebuild it against the present ones. In a
      container, keep your own packages out with `--cleanenv --no-mount home,cwd`. This shows which copies are
      found; it needs the file's full path.
    command: ldd {{ match.file }}
    examples:
      - fails: |
          ./solver: symbol lookup error: /apps/lib/libnetcdf.so.19: undefined symbol: H5Pset_fapl_mpio
        passes: |
          solver.o: undefined reference to `H5Pset_fapl_mpio'
        says: ['H5Pset_fapl_mpio']

  - code: python-package-missing
    about: Python cannot find a package
    pattern: '(?:ModuleNotFound|Import)Error: No module named ''?(?P<package>\w+)'
    topic: python-environments
    tier: error
    details: [python-detail]
    common: true
    summary: >-
      Python cannot find {{ match.package }}. Either it is not installed, or the job runs another Python than
      the environment that has it[[: the traceback shows the system's own, in {{ match.system }}]].
    fix: >-
      Activate your environment inside the job script (`source ENV/bin/activate` or `conda activate ENV`),
      after the same `module load`. Check there with this, and `python -m pip install` what is missing.
      If it is a file of your own, check that it is there (in a container too), and add its folder to `PYTHONPATH`;
      for a package's folder, add the one above it.
    command: which python; python -m pip list
    examples:
      - fails: |
          Traceback (most recent call last):
            File "/home/alice/train.py", line 88, in <module>
              main()
          ModuleNotFoundError: No module named 'torch'
        passes: |
          After your last release I get ModuleNotFoundError: No module named 'tool.compat'
        says: ['torch', 'activate']

  - code: r-package-missing
    about: R cannot find a package
    pattern: 'there is no package called [^\w\s]{1,3}(?P<package>[\w.]+)'
    topic: r-packages
    tier: error
    common: true
    summary: >-
      R cannot find the package {{ match.package }}. Packages are installed for one version of R, and the job
      may load another.
    fix: >-
      Load the same R module in the job as when you installed it, and compare `.libPaths()` in both. If it is
      missing, run `install.packages()` on a login node.
    examples:
      - fails: |
          Error in library(Seurat) : there is no package called ‘Seurat’
          Execution halted
        passes: |
          Traceback (most recent call last):
            File "/home/alice/train.py", line 88, in <module>
              main()
          ModuleNotFoundError: No module named 'torch'
        says: ['Seurat']

  - code: modules-reloaded
    about: Lmod swapped modules to keep them consistent
    pattern:
      - 'following have been reloaded with a version change'
      - 'Lmod is automatically replacing'
    topic: modules
    severity: ok
    summary: >-
      Lmod's message is not an error: it swapped some modules to match the one that you loaded.
    fix: Check with `module list` that you have the versions that you want.
    examples:
      - fails: |
          The following have been reloaded with a version change:
            1) gcc/11.3.0 => gcc/12.2.0
        passes: |
          Lmod has detected the following error: The following module(s) are unknown: "gromacs/2019.4"
        says: ['not an error']

details:
  library-detail: '(?P<found>/\S+\.so[.\d]*): version'
  python-detail: 'File "(?P<system>/usr/lib(?:64)?/python[\d.]+)/'
