# Errors of pip, conda, R, Perl, modulefiles and image builds.
findings:
  - code: pip-build-failed
    about: pip could not compile a package
    pattern:
      - 'Failed building wheel for (?P<package>[\w-]+)'
      - 'error: metadata-generation-failed'
      - 'Could not build wheels for (?P<package_2>[\w-]+),? [^\n]{0,80}(?:required to install|use PEP 517)'
      - 'Failed to build installable wheels for some pyproject\.toml based projects(?: \((?P<package_3>[\w-]+))?'
      - 'Getting requirements to build wheel did not run successfully'
    topic: pip-build-failures
    tier: symptom
    vague: true
    summary: >-
      pip found no ready-made wheel of {{ match.package | the package }} for this Python, and could not build it
      from source. The reason is in the first error above that line.
    fix: >-
      Upgrade pip and try `--prefer-binary`, with a Python version that this release supports. If it must compile,
      load a recent GCC and the library that the first error names. If that error is `No module named`, install that
      package and add `--no-build-isolation`.
    examples:
      - fails: |
          ERROR: Failed building wheel for h5py
        passes: |
          Building wheel for h5py (pyproject.toml) ... done
        says: ['h5py']
      - fails: |
          ERROR: Could not build wheels for h5py, which is required to install pyproject.toml-based projects
        passes: |
          Building wheel for h5py (pyproject.toml) ... done
      - fails: |
          ERROR: Failed to build installable wheels for some pyproject.toml based projects (mpi4py)
        passes: |
          Building wheel for h5py (pyproject.toml) ... done
      - fails: |
          × Getting requirements to build wheel did not run successfully.
        passes: |
          Building wheel for h5py (pyproject.toml) ... done

  - code: pip-no-distribution
    about: pip finds no release that fits
    pattern:
      - '(?:No matching distribution found for|Could not find a version that satisfies the requirement) (?P<package>[\w.=<>~!+-]*\w)'
    topic: pip-build-failures
    tier: symptom
    vague: true
    unless: [no-internet]
    summary: >-
      pip found no release of {{ match.package }} that fits this Python and system.
    fix: >-
      Check the name, and compare `python --version` with the release's files on PyPI: it is often too old or too
      new. Make an environment with a matching Python, and upgrade pip. For ARM or POWER there may be no wheel,
      so build from source. If connection warnings come first, install from a login node.
    examples:
      - fails: |
          ERROR: No matching distribution found for tensorflow==2.4.0
        passes: |
          Successfully installed tensorflow-2.16.1
        says: ['tensorflow==2\.4\.0']

  - code: pip-other-python
    about: A package needs another Python version
    pattern:
      - 'requires a different Python: (?P<version>[\d.]+) not in ''(?P<needed>[^'']+)'''
    topic: pip-build-failures
    summary: >-
      The package needs Python {{ match.needed }}, and this is {{ match.version }}.
    fix: >-
      Load a matching Python (`module avail python`), make a new environment with `python -m venv ENV_DIR`,
      activate it, and install there.
    examples:
      - fails: |
          ERROR: Package 'tool' requires a different Python: 3.6.8 not in '>=3.9'
        passes: |
          Requirement already satisfied: tool in ./env/lib/python3.9/site-packages
        says: ['3\.6\.8']

  - code: pip-wrong-wheel
    about: A wheel is for another Python or system
    pattern:
      - '(?P<file>[\w.+-]+\.whl) is not a supported wheel on this platform'
    topic: pip-build-failures
    summary: >-
      The wheel {{ match.file }} was built for another Python version, processor or system.
    fix: >-
      Its name says which: `cp310` is Python 3.10. Use that Python or another wheel; `python -m pip debug
      --verbose` lists the tags that fit here.
    examples:
      - fails: |
          ERROR: sim-1.0-cp310-cp310-linux_x86_64.whl is not a supported wheel on this platform.
        passes: |
          Processing ./sim-1.0-cp310-cp310-linux_x86_64.whl
        says: ['sim-1\.0']

  - code: pip-conflict
    about: pip's requirements contradict each other
    pattern:
      - 'because these package versions have conflicting dependencies'
      - 'ERROR: ResolutionImpossible'
    topic: pip-build-failures
    summary: >-
      Two of the requirements need different versions of one package; pip lists them under "The conflict is caused
      by".
    fix: >-
      Loosen or remove those version pins, and install everything in one command in a fresh environment. Tools
      that cannot agree need an environment each.
    examples:
      - fails: |
          ERROR: Cannot install numba==0.56.4 and numpy==2.0.0 because these package versions have conflicting dependencies.
        passes: |
          No broken requirements found.
        says: ['pins']

  - code: pip-user-in-venv
    about: pip's --user is used in a virtual environment
    pattern:
      - 'Can not perform a ''--user'' install'
    topic: python-environments
    summary: >-
      `--user` does not work inside a virtual environment, and is not needed there.
    fix: >-
      Leave it out. If you did not type it, unset `PIP_USER`, and look for `user` in `pip config list`.
    examples:
      - fails: |
          ERROR: Can not perform a '--user' install. User site-packages are not visible in this virtualenv.
        passes: |
          Defaulting to user installation because normal site-packages is not writeable
        says: ['--user']

  - code: conda-package-missing
    about: conda's channels lack a package
    pattern:
      - 'The following packages are not available from current channels'
      - 'ResolvePackageNotFound:'
    topic: conda-solve
    summary: >-
      conda's channels do not have those packages, or not those versions for Linux.
    fix: >-
      Check the names, and add `-c conda-forge` (and `-c bioconda` for biology). In a file exported on another
      system, delete the build strings (the last part of `NAME=VERSION=BUILD`), or export it with `--from-history`.
      Some packages are only on PyPI.
    examples:
      - fails: |
          PackagesNotFoundError: The following packages are not available from current channels:
        passes: |
          The following NEW packages will be INSTALLED:
        says: ['conda-forge']

  - code: conda-conflict
    about: conda cannot combine the packages
    pattern:
      - 'specifications were found to be incompatible with each other'
      - 'LibMambaUnsatisfiableError'
      - 'Could not solve for environment specs'
    topic: conda-solve
    summary: >-
      conda finds no set of versions that satisfies everything requested and already installed.
    fix: >-
      Create a fresh environment in one command, with `--override-channels -c conda-forge` and fewer version pins.
      If it misses `__cuda`, set `CONDA_OVERRIDE_CUDA` to the GPU nodes' CUDA version; if `__glibc`, choose an
      older release.
    examples:
      - fails: |
          LibMambaUnsatisfiableError: Encountered problems while solving:
        passes: |
          Solving environment: done
        says: ['fresh environment']

  - code: conda-cache-not-writable
    about: conda cannot write to its shared folders
    pattern:
      - 'does not have write permissions to a required path'
      - 'No writeable (?:pkgs|envs) directories configured'
    topic: python-environments
    explains: [permission-denied, read-only]
    summary: >-
      conda is writing to a package cache or folder that belongs to the shared installation or to another user.
    fix: >-
      Give it a cache of your own with `conda config --add pkgs_dirs DIR/pkgs`, and create the environment in your
      own space with `conda create --prefix ENV_DIR`.
    examples:
      - fails: |
          NotWritableError: The current user does not have write permissions to a required path.
        passes: |
          Preparing transaction: done
        says: ['pkgs_dirs']

  - code: conda-cache-damaged
    about: A package in conda's cache is incomplete
    pattern:
      - 'CondaVerificationError: The package for (?P<package>[\w.-]+)'
      - 'ChecksumMismatchError: Conda detected a mismatch'
    topic: conda-solve
    tier: error
    summary: >-
      conda's cached copy of {{ match.package | a package }} is incomplete, usually after a full disk, a purge or an
      interrupted download.
    fix: >-
      Check your quota, run `conda clean --all`, and install again. Delete the folder that the message names if it
      remains.
    examples:
      - fails: |
          CondaVerificationError: The package for ncurses located at /home/ana/.conda/pkgs/ncurses-6.4-h6a678d5_0
        passes: |
          Verifying transaction: done
        says: ['ncurses']
      - fails: |
          ChecksumMismatchError: Conda detected a mismatch between the expected content and downloaded content
        passes: |
          Verifying transaction: done

  - code: r-configure-failed
    about: An R package lacks a system library
    pattern:
      - 'ERROR: configuration failed for package [^\w\s]{1,3}(?P<package>[\w.]+)'
    topic: r-packages
    summary: >-
      The R package {{ match.package }} could not be configured, usually because a system library is not loaded.
      The lines above name it.
    fix: >-
      You need no `sudo`. Quit R, find that library with `module spider NAME`, load it, and install again; load it
      in your jobs too. sf and terra need GDAL, GEOS and PROJ; units needs UDUNITS. With R from conda, take the
      package from conda-forge.
    examples:
      - fails: |
          ERROR: configuration failed for package ‘units’
        passes: |
          * DONE (units)
        says: ['units']

  - code: r-install-failed
    about: An R package did not install
    pattern:
      - 'installation of package [^\w\s]{1,3}(?P<package>[\w.]+)[^\w\s]{1,3} had non-zero exit status'
    topic: r-packages
    tier: symptom
    vague: true
    summary: >-
      R could not install {{ match.package }}. The reason is the first error further up, often in a dependency.
    fix: >-
      Install the first package that failed by itself, and read its error. Usually a system library or a newer
      compiler is needed: load its module before starting R. Paste that error if it is unclear.
    examples:
      - fails: |
          In install.packages("sf") : installation of package ‘sf’ had non-zero exit status
        passes: |
          * installing *source* package ‘sf’ ...
        says: ['first error']

  - code: r-package-unavailable
    about: CRAN has no such package for this R
    pattern:
      - 'package [^\w\s]{1,3}(?P<package>[\w.]+)[^\w\s]{1,3} is not available (?:for this version of R|\(for R version)'
    topic: r-packages
    tier: error
    unless: [no-internet]
    summary: >-
      R found no {{ match.package }} for this version: it is not on CRAN, needs a newer R, or the index could not
      be read.
    fix: >-
      Check the capitals. For Bioconductor, use `BiocManager::install()`. Otherwise load a newer R, or take an
      older release with `remotes::install_version()`. After `unable to access index`, install from a login node.
    examples:
      - fails: |
          package ‘DESeq2’ is not available for this version of R
        passes: |
          package ‘DESeq2’ was built under R version 4.3.1
        says: ['DESeq2']

  - code: r-no-mirror
    about: R cannot ask for a mirror in a script
    pattern:
      - 'trying to use CRAN without setting a mirror'
    topic: r-packages
    summary: >-
      `install.packages()` cannot ask which mirror to use in a script.
    fix: >-
      Add `repos = "https://cloud.r-project.org"`. Install once, on a login node, into your personal library,
      which you create with `dir.create(Sys.getenv("R_LIBS_USER"), recursive = TRUE)` before restarting R.
    examples:
      - fails: |
          Error in contrib.url(repos, type) : trying to use CRAN without setting a mirror
        passes: |
          trying URL 'https://cloud.r-project.org/src/contrib/sf_1.0-16.tar.gz'
        says: ['repos']

  - code: r-library-not-writable
    about: R installs into the site's library
    pattern:
      - '''lib\s?=.*'' is not writable'
    topic: r-packages
    explains: [permission-denied, read-only]
    summary: >-
      R is installing into the site's library, to which you cannot write. You need a personal library, not root.
    fix: >-
      In R, run `dir.create(Sys.getenv("R_LIBS_USER"), recursive = TRUE)`, restart R, and install again. In a
      script, also give `repos = "https://cloud.r-project.org"`.
    examples:
      - fails: |
          Warning in install.packages("sf") : 'lib = "/apps/R/4.3/library"' is not writable
        passes: |
          Installing package into ‘/home/ana/R/x86_64-pc-linux-gnu-library/4.3’
        says: ['R_LIBS_USER']

  - code: r-library-locked
    about: An R library is locked
    pattern:
      - 'ERROR: failed to lock directory'
    topic: r-packages
    summary: >-
      An interrupted installation left a lock in your R library, or several are running at once.
    fix: >-
      When none is running, delete the `00LOCK` folder in that library, and install again. Keep
      `install.packages()` out of array jobs.
    examples:
      - fails: |
          ERROR: failed to lock directory ‘/home/ana/R/4.3’ for modifying
        passes: |
          ** testing if installed package can be loaded from final location
        says: ['00LOCK']

  - code: r-dependency-too-old
    about: R finds an old copy of a dependency
    pattern:
      - 'namespace [^\w\s]{1,3}(?P<package>[\w.]+)[^\w\s]{1,3} (?P<version>[\d.-]+) is (?:being|already) loaded, but >= (?P<needed>[\d.-]+) is required'
    topic: r-packages
    summary: >-
      R found {{ match.package }} {{ match.version }}, but {{ match.needed }} or later is needed.
    fix: >-
      In a fresh `R --vanilla`, install that package into your personal library, and restart R. Your library must
      come first in `.libPaths()`.
    examples:
      - fails: |
          namespace ‘rlang’ 1.0.2 is already loaded, but >= 1.1.0 is required
        passes: |
          Loading required namespace: rlang
        says: ['rlang']

  - code: perl-module-missing
    about: Perl cannot find a module
    pattern:
      - 'Can''t locate (?P<file>[\w/]+\.pm) in @INC'
    topic: other-language-packages
    summary: >-
      Perl cannot find {{ match.file }}: it is not installed for this Perl, or its folder is not in `PERL5LIB`.
    fix: >-
      Load the module or environment that provides it; with conda's Perl, take the package from conda too. Otherwise
      install it with `cpanm --local-lib "$HOME/perl5" Module::Name`, and `export PERL5LIB="$HOME/perl5/lib/perl5"`
      in the job. Run the script as `perl SCRIPT`, so that it uses the Perl that you loaded.
    examples:
      - fails: |
          Can't locate Bio/SeqIO.pm in @INC (you may need to install the Bio::SeqIO module)
        passes: |
          Successfully installed BioPerl-1.7.8
        says: ['Bio/SeqIO']

  - code: modulefile-broken
    about: A modulefile has an error
    pattern:
      - 'Unable to load module because of error when evaluating modulefile: (?P<module>[\w./+-]+)'
    topic: modules
    summary: >-
      The modulefile of {{ match.module }} failed; the next line gives its path and the error.
    fix: >-
      Try it after `module purge`. If the file is your own, check that Lua is in a file ending in `.lua`, and Tcl
      in one starting with `#%Module`. If it is the site's, send the message to {{ site.support_email }}.
    examples:
      - fails: |
          Lmod has detected the following error: Unable to load module because of error when evaluating modulefile: mytool/1.0
        passes: |
          Currently Loaded Modules: 1) mytool/1.0
        says: ['mytool/1\.0']

  - code: container-other-processor
    about: An image is for another processor
    pattern:
      - 'image''s architecture \((?P<image>\w+)\) could not run on the host''s \((?P<host>\w+)\)'
    topic: build-container-image
    explains: [container-failed, container-image-missing]
    summary: >-
      The image was built for {{ match.image }} processors, and this node is {{ match.host }}.
    fix: >-
      Pull or build it for the node's kind. On an Apple silicon Mac, `docker build --platform linux/amd64` makes
      an image for x86 nodes.
    examples:
      - fails: |
          FATAL:   While checking container encryption: could not open image /home/ana/tool.sif: the image's architecture (arm64) could not run on the host's (amd64)
        passes: |
          INFO:    Build complete: tool.sif
        says: ['arm64']

  - code: blast-database-missing
    about: BLAST cannot find its database
    pattern:
      - 'No alias or index file found for (?P<kind>nucleotide|protein) database \[(?P<name>[^\]\s]+)\]'
    topic: blast
    summary: >-
      BLAST finds no {{ match.kind }} database called {{ match.name }}.
    fix: >-
      Give `-db` the full path and name, with no ending, or set `BLASTDB` to its folder. A FASTA file first needs
      `makeblastdb -in FILE -dbtype nucl` (`prot` for `blastp` and `blastx`).
    examples:
      - fails: |
          BLAST Database error: No alias or index file found for protein database [nr] in search path [/home/ana/run::]
        passes: |
          Adding sequences from FASTA; added 4211 sequences in 0.2 seconds.
        says: ['makeblastdb']

  - code: module-run-as-program
    about: The module command is started as a program
    pattern: 'execve\(\): (?:module|ml): No such file or directory'
    topic: modules
    explains: [step-no-program, path-missing]
    summary: >-
      `module` is a shell function, not a program, so `srun` cannot start it.
    fix: >-
      Run `module load NAME` by itself first, then `srun PROGRAM`, which inherits the result. Or start a login
      shell on the node: `srun bash -lc 'module avail'`.
    examples:
      - fails: |
          slurmstepd: error: execve(): module: No such file or directory
        passes: |
          slurmstepd: error: execve(): solver: No such file or directory
        says: ['shell function']
