# Modules, Python, conda, R, Julia and MATLAB: set-ups that do not load or install.

findings:
  - code: lmod-missing-on-node
    about: The module system itself is missing on a node
    pattern: '(?:libexec/lmod|bin/modulecmd|modulecmd\.tcl)"?: [Nn]o such file or directory'
    topic: modules
    tier: root
    needs_staff: true
    explains: [path-missing, command-not-found, file-missing, mpi-no-pmi]
    summary: >-
      The `module` command was inherited from your login shell, but the program behind it is not installed or not
      mounted on this node.
    fix: >-
      Staff need to install it there; send them the node's name. Inside a container this is expected: load modules
      before starting it.
    examples:
      - fails: 'environment: line 17: /opt/lmod/8.7/libexec/lmod: No such file or directory'
        passes: 'Currently Loaded Modules:'
        says: ['not installed']

  - code: module-collection-stale
    about: A saved module collection no longer loads
    pattern:
      - 'please rebuild your saved collection'
      - 'modules in your \S+ collection have changed'
      - 'The module collection file is corrupt'
    topic: modules
    tier: error
    summary: >-
      A set of modules that you saved with `module save` no longer matches what is installed. One called `default`
      is loaded at each login.
    fix: >-
      Run `module reset`, load what you need, and `module save NAME` again. Or remove the file from `~/.lmod.d` or
      `~/.config/lmod`.
    examples:
      - fails: 'Lmod Warning: The system MODULEPATH has changed: please rebuild your saved collection.'
        passes: 'Restoring modules from user''s default'
        says: ['module save']

  - code: module-swap-failed
    about: A module to be swapped out is not loaded
    pattern: 'Swap failed: "(?P<module>[^"]+)" is not loaded'
    topic: modules
    tier: error
    summary: >-
      The script swaps out {{ match.module }}, which is not loaded. The defaults have probably changed since it
      was written.
    fix: >-
      See what is loaded with `module list`, and use `module load` for the one that you want.
    examples:
      - fails: 'Lmod has detected the following error: Swap failed: "intel" is not loaded.'
        passes: 'Currently Loaded Modules:'
        says: ['intel']

  - code: modules-inactive
    about: Modules became inactive
    pattern: 'Inactive Modules:'
    topic: modules
    severity: note
    summary: >-
      Some modules were set aside, because they are not built for the compiler or MPI that is now loaded. Their
      programs are no longer on your `PATH`.
    fix: >-
      `module spider NAME/VERSION` shows what each needs. Load one compiler and MPI first, and then modules that
      exist for those.
    examples:
      - fails: |
          Inactive Modules:
          1) hdf5/1.14.3
        passes: |
          Currently Loaded Modules:
          1) hdf5/1.14.3
        says: ['compiler']

  - code: modules-sticky
    about: module purge keeps the site's base modules
    pattern: 'The following modules were not unloaded'
    topic: modules
    severity: note
    tier: minor
    follows_errors: true
    summary: >-
      `module purge` kept the site's basic modules. That is intended, and is not an error.
    fix: >-
      Leave them loaded. If something failed, its cause is in another message.
    examples:
      - fails: |
          The following modules were not unloaded:
          (Use "module --force purge" to unload all):
        passes: 'Currently Loaded Modules:'
        says: ['not an error']

  - code: modulefile-tcl-error
    about: A Tcl modulefile fails
    pattern:
      - 'ERROR:102: Tcl command execution failed'
      - 'Magic cookie ''#%Module'' missing'
    topic: own-modulefile
    explains: [command-not-found]
    summary: >-
      The modulefile itself failed, so the software was not loaded.
    fix: >-
      Run `module purge` and load it alone. If it is your own, it must start with `#%Module` and be written in
      Tcl, not shell. If it is the site's, send the message to {{ site.support_email }}.
    examples:
      - fails: 'fsl/6.0(12):ERROR:102: Tcl command execution failed: source /apps/fsl/setup'
        passes: 'Currently Loaded Modulefiles:'
        says: ['#%Module']

  - code: python-home-wrong
    about: Python cannot find its own library
    pattern:
      - 'No module named ''?encodings'
      - 'Could not find platform independent libraries'
      - 'No module named ''?(?:site|_collections|_struct|_socket|_functools|_posixsubprocess)(?:''|$)'
    topic: python-environments
    explains: [python-package-missing]
    summary: >-
      Python cannot find its own standard library. `PYTHONHOME` or `PYTHONPATH` points to another Python, or the
      environment was moved or partly purged.
    fix: >-
      Run `unset PYTHONHOME PYTHONPATH`, unload other Python modules, and try again. If it still fails, create the
      environment afresh, on storage that is not purged.
    examples:
      - fails: |
          Fatal Python error: init_fs_encoding: failed to get the Python codec of the filesystem encoding
          ModuleNotFoundError: No module named 'encodings'
        passes: 'ModuleNotFoundError: No module named ''pandas'''
        says: ['PYTHONHOME']
      - fails: |
          ModuleNotFoundError: No module named '_struct'
        passes: |
          ModuleNotFoundError: No module named 'site_tools'

  - code: python-2-code
    about: Python 2 code is run by Python 3
    pattern: 'Missing parentheses in call to ''print''(?:\. Did you mean print\([^\n]*\)\?)?'
    topic: python-environments
    common: true
    explains: [program-error]
    summary: >-
      This script was written for Python 2, and Python 3 is running it.
    fix: >-
      Look for a newer release of the tool. Otherwise run it with Python 2.7, from a module or an environment of
      its own.
    examples:
      - fails: 'SyntaxError: Missing parentheses in call to ''print''. Did you mean print(...)?'
        passes: 'SyntaxError: unmatched '')'''
        says: ['Python 2']

  - code: python-too-old
    about: The code needs a newer Python
    pattern:
      - 'future feature annotations is not defined'
      - '''type'' object is not subscriptable'
      - 'unsupported operand type\(s\) for \|: ''type'' and'
      - 'cannot import name ''(?:Literal|Protocol|TypedDict|Final|Annotated|TypeAlias|ParamSpec|Self)'' from ''typing'''
      - 'unexpected keyword argument ''capture_output'''
      - 'No module named ''(?:tomllib|zoneinfo|dataclasses)'''
      - '''str'' object has no attribute ''remove(?:prefix|suffix)'''
      - 'SyntaxError: Non-ASCII character [^\n]{1,200}but no encoding declared'
    topic: python-environments
    explains: [program-error, pip-build-failed, python-package-missing]
    common: true
    summary: >-
      This code most likely needs a newer Python than the one that ran it, which may be the system's own.
    fix: >-
      Check `python --version` in the job. Load a newer Python module, or make an environment with one, and
      activate it in the job script.
    examples:
      - fails: 'SyntaxError: future feature annotations is not defined'
        passes: 'TypeError: ''int'' object is not subscriptable'
        says: ['newer Python']
      - fails: |
          ImportError: cannot import name 'Literal' from 'typing' (/usr/lib64/python3.6/typing.py)
        passes: |
          TypeError: 'int' object is not subscriptable
      - fails: |
          TypeError: __init__() got an unexpected keyword argument 'capture_output'
        passes: |
          TypeError: 'int' object is not subscriptable
      - fails: |
          ModuleNotFoundError: No module named 'tomllib'
        passes: |
          TypeError: 'int' object is not subscriptable
      - fails: |
          AttributeError: 'str' object has no attribute 'removeprefix'
        passes: |
          TypeError: 'int' object is not subscriptable
      - fails: |
          SyntaxError: Non-ASCII character '\xe2' in file run.py on line 3, but no encoding declared
        passes: |
          TypeError: 'int' object is not subscriptable

  - code: python-too-new
    about: The package needs an older Python
    pattern:
      - 'No module named ''(?:distutils|imp)'''
      - 'module ''pkgutil'' has no attribute ''ImpImporter'''
    topic: pip-build-failures
    explains: [python-package-missing, program-error, pip-build-failed]
    summary: >-
      The package uses a part of Python that was removed in version 3.12.
    fix: >-
      Use a newer release of the package, or an environment with Python 3.11. For `distutils`,
      `python -m pip install setuptools` is often enough.
    examples:
      - fails: 'ModuleNotFoundError: No module named ''imp'''
        passes: 'ModuleNotFoundError: No module named ''imageio'''
        says: ['3\.11']

  - code: python-built-without
    about: Python was built without a standard part
    pattern:
      - 'No module named ''_(?:ssl|sqlite3|bz2|lzma|ctypes|tkinter|curses)'''
      - 'the ssl module in Python is not available'
    topic: python-environments
    explains: [python-package-missing, pip-no-distribution]
    summary: >-
      This Python was built without one of its standard parts, or cannot load the system library behind it. pip
      cannot add that.
    fix: >-
      Use a ready-made Python, from the site's module or conda, and create your environment again with it. If this
      is the site's module, tell staff.
    examples:
      - fails: 'ModuleNotFoundError: No module named ''_sqlite3'''
        passes: 'ModuleNotFoundError: No module named ''pandas'''
        says: ['pip cannot']

  - code: numpy-name-removed
    about: Old code uses a name that NumPy removed
    pattern: 'module ''numpy'' has no attribute ''(?P<name>float|int|bool|object|str)'''
    topic: python-environments
    common: true
    explains: [program-error]
    summary: >-
      The code uses NumPy's alias {{ match.name }}, which was removed in NumPy 1.24.
    fix: >-
      Update the package that uses it, or install `numpy<1.24` in an environment of its own, with Python 3.11 or
      older. In your own code, drop the `np.` in front.
    examples:
      - fails: 'AttributeError: module ''numpy'' has no attribute ''float''.'
        passes: 'AttributeError: module ''numpy'' has no attribute ''arrary'''
        says: ['1\.24']

  - code: opencv-needs-gl
    about: OpenCV's desktop build is imported on a node
    pattern: 'ImportError: libGL\.so\.1: cannot open shared object file'
    topic: headless-plotting
    explains: [library-missing]
    summary: >-
      A Python package, usually OpenCV, needs the graphics library `libGL`, which compute nodes and containers
      often lack.
    fix: >-
      In your environment, uninstall `opencv-python` and install `opencv-python-headless`. For another package,
      load a Mesa or libglvnd module.
    examples:
      - fails: 'ImportError: libGL.so.1: cannot open shared object file: No such file or directory'
        passes: 'ImportError: libgsl.so.25: cannot open shared object file: No such file or directory'
        says: ['headless']

  - code: python-ascii-locale
    about: Python runs in an ASCII locale
    pattern: '''ascii'' codec can''t (?:en|de)code'
    topic: locale-warnings
    common: true
    explains: [program-error]
    summary: >-
      Python met a character outside ASCII, and is running with no UTF-8 locale, as often happens in jobs and
      containers.
    fix: >-
      Set these before the program.
    command: 'export LC_ALL=C.UTF-8 PYTHONUTF8=1'
    examples:
      - fails: 'UnicodeEncodeError: ''ascii'' codec can''t encode character ''\xe9'' in position 0: ordinal not in range(128)'
        passes: 'UnicodeDecodeError: ''utf-8'' codec can''t decode byte 0x8b in position 1: invalid start byte'
        says: ['PYTHONUTF8']

  - code: pip-scripts-off-path
    about: pip put a program where the shell does not look
    pattern: 'installed in ''(?P<folder>[^'']+)'' which is not on PATH'
    topic: run-own-program
    tier: error
    explains: [command-not-found]
    summary: >-
      The package is installed, but its commands are in {{ match.folder }}, where the shell does not look.
    fix: >-
      Add that folder to `PATH`, in `~/.bashrc` and in job scripts.
    command: 'export PATH="{{ match.folder | DIR }}:$PATH"'
    examples:
      - fails: 'WARNING: The script cutadapt is installed in ''/home/alice/.local/bin'' which is not on PATH.'
        passes: 'Successfully installed cutadapt-4.9'
        says: ['\.local/bin:\$PATH']

  - code: pip-clash-warning
    about: pip installed a package that clashes with others
    pattern: 'dependency resolver does not currently take into account'
    topic: pip-build-failures
    tier: error
    vague: true
    summary: >-
      pip did install the package, but others that it can see now have a version that they do not support.
    fix: >-
      If you use those too, make a fresh virtual environment, and install all that you need in one command.
      `python -m pip check` lists the clashes.
    examples:
      - fails: 'ERROR: pip''s dependency resolver does not currently take into account all the packages that are installed.'
        passes: 'Successfully installed cutadapt-4.9'
        says: ['pip check']

  - code: pip-wrong-directory
    about: pip is run outside the project's directory
    pattern:
      - 'Could not open requirements file'
      - 'Neither ''setup\.py'' nor ''pyproject\.toml'' found'
    topic: pip-build-failures
    explains: [file-missing]
    summary: >-
      pip cannot find the project's files in this directory.
    fix: >-
      `cd` into the folder that you cloned or unpacked, check with `ls` that the file is there, and run the
      command again.
    examples:
      - fails: 'ERROR: Could not open requirements file: [Errno 2] No such file or directory: ''requirements.txt'''
        passes: 'Successfully installed cutadapt-4.9'
        says: ['cd']

  - code: pip-cannot-uninstall
    about: pip cannot replace a package that it did not install
    pattern: 'Cannot uninstall ''?(?P<package>[\w-]+)[^\n]{0,30}(?:distutils installed project|RECORD file not found)'
    topic: python-environments
    summary: >-
      {{ match.package }} was installed by the system or by conda, so pip cannot replace it.
    fix: >-
      Install into a fresh virtual environment of your own, instead of changing this one.
    command: 'python -m venv ENV_DIR && source ENV_DIR/bin/activate'
    examples:
      - fails: 'ERROR: Cannot uninstall ''PyYAML''. It is a distutils installed project and thus we cannot accurately determine which files belong to it'
        passes: 'Successfully uninstalled PyYAML-5.4'
        says: ['PyYAML']

  - code: conda-terms
    about: Anaconda's channels want their terms accepted
    pattern: 'CondaToSNonInteractiveError'
    topic: conda-solve
    summary: >-
      conda is set to use Anaconda's own channels, whose terms of service you have not accepted. They may need a
      paid licence at your institution.
    fix: >-
      Use conda-forge alone, with `--override-channels -c conda-forge`, or install Miniforge. If your centre
      permits Anaconda's channels, run the `conda tos accept` lines that it prints.
    examples:
      - fails: 'CondaToSNonInteractiveError: Terms of Service have not been accepted for the following channels.'
        passes: 'Solving environment: done'
        says: ['conda-forge']

  - code: conda-channel-invalid
    about: A conda channel does not exist or is closed
    pattern:
      - 'UnavailableInvalidChannel'
      - 'The channel is not accessible or is invalid'
      - 'CondaHTTPError: HTTP 40[34]'
    topic: conda-solve
    summary: >-
      One of the channels is misspelt, no longer exists, or is blocked from this cluster.
    fix: >-
      `conda config --show-sources` shows where it is named. Remove it there or from the environment file, or pass
      `--override-channels -c conda-forge`.
    examples:
      - fails: 'UnavailableInvalidChannel: HTTP 404 NOT FOUND for channel biocond'
        passes: 'Solving environment: done'
        says: ['show-sources']
      - fails: |
          CondaHTTPError: HTTP 403 FORBIDDEN for url <https://repo.anaconda.com/pkgs/main/linux-64/repodata.json>
        passes: |
          Solving environment: done

  - code: conda-base-broken
    about: conda's own installation is inconsistent
    pattern:
      - 'Error while loading conda entry point'
      - 'You have chosen a non-default solver backend'
      - 'ModuleNotFoundError: No module named ''conda'''
    topic: conda-solve
    explains: [library-missing, python-package-missing]
    tier: error
    summary: >-
      conda cannot load one of its own parts. Its `base` environment mixes packages from different channels, or a
      module's `PYTHONPATH` leaks in.
    fix: >-
      Unload Python modules. If it names the solver, add `--solver=classic` to get by. If the installation is
      yours, put a fresh Miniforge beside it and keep `base` bare; if it is the site's, tell staff.
    examples:
      - fails: 'Error while loading conda entry point: conda-libmamba-solver (libarchive.so.19: cannot open shared object file: No such file or directory)'
        passes: 'Solving environment: done'
        says: ['classic']
      - fails: |
          ModuleNotFoundError: No module named 'conda'
        passes: |
          Solving environment: done

  - code: conda-archive-damaged
    about: A package in conda's cache is incomplete
    pattern: 'InvalidArchiveError'
    topic: conda-solve
    tier: error
    summary: >-
      A downloaded package could not be unpacked, usually because the disk quota ran out or the download was
      interrupted.
    fix: >-
      Check your quota, in files as well as bytes, then run `conda clean --all` and try again.
    examples:
      - fails: 'InvalidArchiveError("Error with archive /home/alice/.conda/pkgs/mkl-2023.conda.")'
        passes: 'Solving environment: done'
        says: ['conda clean']

  - code: conda-file-missing
    about: conda cannot find the environment file
    pattern: 'EnvironmentFileNotFound'
    topic: conda-solve
    summary: >-
      conda looked for the environment file in the current directory, and it is not there.
    fix: >-
      `cd` into the project's folder, or give the file's full path after `-f`.
    examples:
      - fails: 'EnvironmentFileNotFound: ''/home/alice/environment.yml'' file not found'
        passes: 'Solving environment: done'
        says: ['full path']

  - code: installer-needs-glibc
    about: An installer needs a newer Linux
    pattern: 'Installer requires GLIBC >=\s?(?P<needed>[\d.]*\d), but system has (?P<found>[\d.]*\d)'
    topic: shared-library-missing
    summary: >-
      This installer needs glibc {{ match.needed }}, and the system has {{ match.found }}. glibc is part of the
      operating system, so you cannot upgrade it.
    fix: >-
      Use the site's module, Miniforge or an older release of the installer, or work in a container.
    examples:
      - fails: 'Installer requires GLIBC >=2.28, but system has 2.17.'
        passes: 'Unpacking payload ...'
        says: ['2\.28', 'older release']

  - code: r-compilation-failed
    about: An R package did not compile
    pattern: 'compilation failed for package [^\w\s]{1,3}(?P<package>[\w.]*\w)'
    topic: r-packages
    tier: error
    vague: true
    explains: [r-install-failed, r-dependency-missing, link-failed]
    summary: >-
      R could not compile {{ match.package }}; packages that depend on it then fail too. The reason is the first
      `error` line above.
    fix: >-
      Install that package alone and read its first error. Usually it needs a newer GCC or a library: load those
      modules before starting R. Deactivate conda unless R comes from it, and rename `~/.R/Makevars` and
      `~/.Rprofile` for now, as they can upset the build.
    examples:
      - fails: 'ERROR: compilation failed for package ‘igraph’'
        passes: '* DONE (igraph)'
        says: ['igraph', 'first']

  - code: r-dependency-missing
    about: An R package's dependency is not installed
    pattern: 'ERROR: dependenc(?:y|ies) [^\w\s]{1,3}(?P<needed>[\w.]*\w)[^\n]{0,200} not available for package'
    topic: r-packages
    tier: error
    vague: true
    explains: [r-install-failed]
    summary: >-
      The package needs {{ match.needed }}, which is not installed: it failed further up, or is not on CRAN for
      this version of R.
    fix: >-
      Install that one by itself, and read its first error. `BiocManager::install()` finds both Bioconductor's
      packages and CRAN's. If it needs a newer R, load a newer module. With R from conda, install `r-NAME` from
      conda-forge instead.
    examples:
      - fails: 'ERROR: dependencies ‘units’, ‘s2’ are not available for package ‘sf’'
        passes: '* DONE (sf)'
        says: ['units']

  - code: r-too-old
    about: A package needs a newer R
    pattern: 'this R is version (?P<version>[\d.]*\d), package \S+ requires R >= (?P<needed>[\d.]*\d)'
    topic: r-packages
    explains: [r-install-failed]
    summary: >-
      The package needs R {{ match.needed }} or later, and this is R {{ match.version }}.
    fix: >-
      Load a newer R (`module avail R`), or install an older release of the package with
      `remotes::install_version()`.
    examples:
      - fails: 'ERROR: this R is version 4.2.2, package ''Matrix'' requires R >= 4.4.0'
        passes: 'R version 4.2.2 (2022-10-31)'
        says: ['4\.4\.0']

  - code: r-built-for-other
    about: An R package was installed under another R
    pattern: 'was installed before R \d[\d.]*: please re-install it'
    topic: r-packages
    summary: >-
      That package was installed under an older R, and this R is reading the same library.
    fix: >-
      Give each version of R its own library, with `R_LIBS_USER=DIR/%v` in `~/.Renviron`, and install the packages
      again. `.libPaths()` shows where R looks.
    examples:
      - fails: 'package ‘Rcpp’ was installed before R 4.0.0: please re-install it'
        passes: 'package ‘Rcpp’ was built under R version 4.2.3'
        says: ['R_LIBS_USER']

  - code: r-cannot-load
    about: R cannot load a package's compiled code
    pattern: 'unable to load shared object ''(?P<file>[^'']+)'''
    topic: r-packages
    tier: error
    vague: true
    explains: [r-install-failed]
    summary: >-
      R cannot load {{ match.file }}. It was built with libraries or an R that are not loaded now; the next line
      names what is missing.
    fix: >-
      Load the same modules as when you installed it, before starting R. If those have changed, install the package
      again. If only RStudio fails, compare `Sys.getenv("LD_LIBRARY_PATH")` there and in plain R.
    examples:
      - fails: 'unable to load shared object ''/home/alice/R/4.3/sf/libs/sf.so'':'
        passes: 'Loading required package: sf'
        says: ['same modules']

  - code: r-no-index
    about: R cannot reach its repository
    pattern: 'unable to access index for repository'
    topic: no-internet-on-nodes
    explains: [r-package-unavailable]
    summary: >-
      R could not fetch the repository's list, so every package looks unavailable. Compute nodes often have no
      internet access.
    fix: >-
      Install on a login node, with `repos = "https://cloud.r-project.org"`. If your centre has a proxy, set
      `https_proxy` before starting R.
    examples:
      - fails: 'Warning: unable to access index for repository https://cloud.r-project.org/src/contrib:'
        passes: 'trying URL ''https://cloud.r-project.org/src/contrib/sf_1.0-16.tar.gz'''
        says: ['login node']

  - code: r-wrong-directory
    about: R's setwd names a folder that is not there
    pattern: 'cannot change working directory'
    topic: file-not-found
    explains: [program-error]
    summary: >-
      The folder in `setwd()` does not exist here, or you may not enter it. It is often a path from your own
      computer.
    fix: >-
      Give the folder's full path on the cluster, or remove the line and `cd` there in the job script.
    examples:
      - fails: 'Error in setwd("~/Desktop/thesis") : cannot change working directory'
        passes: 'Loading required package: sf'
        says: ['setwd']

  - code: r-needs-save-option
    about: R is started without a terminal
    pattern: 'you must specify ''--save'', ''--no-save'' or ''--vanilla'''
    topic: write-job-script
    summary: >-
      Plain `R` expects a terminal, and a job has none.
    fix: >-
      Run the script with `Rscript FILE.R`. For an R prompt on a compute node, start an interactive job first.
    examples:
      - fails: 'Fatal error: you must specify ''--save'', ''--no-save'' or ''--vanilla'''
        passes: 'Loading required package: sf'
        says: ['Rscript']

  - code: r-function-unknown
    about: An R script uses a package that it has not loaded
    pattern: 'could not find function "(?P<name>[^"]+)"'
    topic: r-packages
    common: true
    tier: error
    vague: true
    explains: [program-error]
    summary: >-
      R does not know {{ match.name }}. A job starts a fresh R, without the packages and objects of your
      interactive session.
    fix: >-
      Put the `library()` or `source()` call that provides it at the top of the script, and on each parallel
      worker. If it is there, compare `packageVersion()` with the version that you wrote for.
    examples:
      - fails: 'Error in read_csv("a.csv") : could not find function "read_csv"'
        passes: 'Loading required package: readr'
        says: ['library\(\)']

  - code: julia-package-missing
    about: Julia cannot find a package
    pattern:
      - 'Package (?P<package>\w+) not found in current path'
      - 'Package (?P<package_2>\w+) \S+ is required but does not seem to be installed'
    topic: other-language-packages
    explains: [program-error]
    summary: >-
      {{ match.package }} is not installed in the Julia project that is active.
    fix: >-
      On a login node, run `julia --project=DIR`, then `using Pkg; Pkg.instantiate()`, or `Pkg.add` for a new
      package. Give the job the same `--project`, Julia version and `JULIA_DEPOT_PATH`.
    examples:
      - fails: 'ERROR: LoadError: ArgumentError: Package CSV not found in current path.'
        passes: 'Precompiling CSV'
        says: ['--project']

  - code: julia-conflict
    about: Julia's packages cannot be combined
    pattern: 'Unsatisfiable requirements detected for package (?P<package>\w+)'
    topic: other-language-packages
    summary: >-
      No version of {{ match.package }} suits both this Julia and the other packages in the project.
    fix: >-
      Start a fresh project with `julia --project=NEW_DIR`, and add only what this work needs. If it still fails,
      load a newer Julia.
    examples:
      - fails: 'ERROR: Unsatisfiable requirements detected for package CUDA [052768ef]:'
        passes: 'Precompiling CUDA'
        says: ['fresh project']

  - code: matlab-function-unknown
    about: MATLAB cannot find a function or script
    pattern: '(?:Undefined|Unrecognized) function or variable ''(?P<name>\w+)'''
    topic: matlab
    common: true
    tier: error
    summary: >-
      MATLAB cannot find {{ match.name }}. Usually its file is not in the current folder or on MATLAB's path, which
      in a job lacks what you added on your own computer.
    fix: >-
      Call `addpath(genpath('DIR'))` at the top of the script, and start it by its name without `.m`:
      `matlab -batch NAME`. `ver` lists the toolboxes that are installed. A compiled (MEX) function needs a Linux
      build, `NAME.mexa64`: one for Windows or macOS is not seen.
    examples:
      - fails: 'Unrecognized function or variable ''spm_vol''.'
        passes: 'MATLAB is selecting SOFTWARE OPENGL rendering.'
        says: ['addpath']

  - code: perl-other-version
    about: A Perl module was built for another Perl
    pattern: 'loadable library and perl binaries are mismatched'
    topic: other-language-packages
    explains: [symbol-missing]
    summary: >-
      A compiled Perl module was built for another Perl than the one that is running, as when conda's and the
      system's are mixed.
    fix: >-
      Run `unset PERL5LIB PERL_LOCAL_LIB_ROOT`, and check `which perl`. Install the module again with that Perl.
    examples:
      - fails: 'ListUtil.c: loadable library and perl binaries are mismatched (got handshake key 0xdb00080, needed 0xcd00080)'
        passes: 'This is perl 5, version 36, subversion 0 (v5.36.0)'
        says: ['PERL5LIB']
