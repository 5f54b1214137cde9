# Python's own errors, its packaging tools and its common libraries.

findings:
  - code: uv-no-hardlinks
    about: uv copies files, as its cache is on another file system
    pattern: 'Failed to hardlink files; falling back to full copy'
    topic: python-environments
    severity: note
    tier: minor
    vague: true
    summary: >-
      The installation works, but uv has to copy each file, as its cache and the environment are on different
      file systems. That is slower, and counts against both quotas.
    fix: >-
      Put both on one file system, with `UV_CACHE_DIR` and `UV_PROJECT_ENVIRONMENT`. `UV_LINK_MODE=copy` only
      silences the warning.
    examples:
      - fails: |
          warning: Failed to hardlink files; falling back to full copy. This may lead to degraded performance.
        passes: |
          Installed 42 packages in 310ms

  - code: uv-no-environment
    about: uv or pip needs an environment to install into
    pattern:
      - 'No virtual environment found; run .uv venv'
      - 'Could not find an activated virtualenv \(required\)'
    topic: python-environments
    summary: No virtual environment is active, and the installer will not write outside one.
    fix: >-
      Create one with `python -m venv ENV_DIR` (or `uv venv ENV_DIR`), run `source ENV_DIR/bin/activate`, and
      install again.
    examples:
      - fails: |
          error: No virtual environment found; run `uv venv` to create an environment, or pass `--system` to install into a non-virtual environment
        passes: |
          Using Python 3.12.3 environment at: /work/env

  - code: uv-other-environment
    about: uv ignores the active environment
    pattern: 'does not match the project environment path .{1,200} and will be ignored'
    topic: python-environments
    severity: note
    tier: error
    vague: true
    summary: uv is using the project's own environment, and not the one that you activated.
    fix: Pass `--active` to use the activated one, or set `UV_PROJECT_ENVIRONMENT` to its path.
    examples:
      - fails: |
          warning: `VIRTUAL_ENV=/work/env` does not match the project environment path `.venv` and will be ignored
        passes: |
          Creating virtual environment at: .venv

  - code: uv-no-solution
    about: uv finds no versions that fit together
    pattern: 'No solution found when resolving (?:tool |script )?dependencies'
    topic: pip-build-failures
    tier: error
    vague: true
    summary: >-
      uv finds no versions that satisfy all the requirements. The sentences below that line name the clash.
    fix: >-
      Loosen the pins that they name. If they name a Python version, narrow `requires-python` or choose another
      with `--python`. If they say that a package was not found, check its name and the index.
    examples:
      - fails: |
          × No solution found when resolving dependencies:
        passes: |
          Resolved 42 packages in 12ms

  - code: uv-no-python
    about: uv finds no such Python
    pattern: 'No interpreter found for Python'
    topic: python-environments
    summary: uv has no Python of that version here, and did not download one.
    fix: >-
      On a login node, run `uv python install VERSION`; or load a Python module, and pass its path with
      `--python`. A `.python-version` file may be what asks for it.
    examples:
      - fails: |
          error: No interpreter found for Python 3.12 in managed installations or search path
        passes: |
          Using CPython 3.12.3 interpreter at: /usr/bin/python3

  - code: uv-no-wheel
    about: A package has no wheel for this system
    pattern: 'doesn''t have a source distribution or wheel for the current platform'
    topic: pip-build-failures
    summary: >-
      That release has no wheel for this system. On clusters the usual reasons are an old glibc, an ARM or POWER
      processor, or another Python version.
    fix: >-
      Compare uv's hint with `ldd --version`, `uname -m` and your Python. Pin a release that has a matching
      wheel, or work in a container with a newer Linux.
    examples:
      - fails: |
          error: Distribution `torch==2.7.0 @ registry+https://pypi.org/simple` can't be installed because it doesn't have a source distribution or wheel for the current platform
        passes: |
          Downloading torch (825.1MiB)

  - code: pip-download-stalled
    about: A package's download timed out
    pattern:
      - 'Try increasing UV_HTTP_TIMEOUT'
      - 'ReadTimeoutError: HTTPSConnectionPool\(host=''(?:files\.pythonhosted\.org|pypi\.org|download\.pytorch\.org)'''
    topic: pip-build-failures
    tier: error
    summary: >-
      The download of a package stalled, as happens with large wheels on a slow link or a busy file system.
    fix: >-
      Try again on a login node, with a longer wait: `pip install --timeout 300`, or `UV_HTTP_TIMEOUT=300` for
      uv. If nothing downloads at all, check your centre's proxy settings.
    examples:
      - fails: |
          pip._vendor.urllib3.exceptions.ReadTimeoutError: HTTPSConnectionPool(host='files.pythonhosted.org', port=443): Read timed out.
        passes: |
          Downloading https://files.pythonhosted.org/packages/a/numpy-2.1.0.tar.gz

  - code: pip-user-fallback
    about: pip installs into the home directory
    pattern: 'Defaulting to user installation because normal site-packages is not writeable'
    topic: python-environments
    severity: note
    tier: minor
    vague: true
    summary: >-
      pip cannot write to this Python's own folder, so it installs into `~/.local`. If you meant to use an
      environment, it is not active.
    fix: >-
      Packages there count against your home quota, and leak into other work with that Python version. Prefer a
      virtual environment, and install with `python -m pip` once it is active.
    examples:
      - fails: |
          Defaulting to user installation because normal site-packages is not writeable
        passes: |
          Requirement already satisfied: numpy in ./env/lib/python3.11/site-packages

  - code: pip-leftover
    about: An interrupted pip left a folder behind
    pattern: 'Ignoring invalid distribution [~-]'
    topic: python-environments
    severity: note
    tier: minor
    vague: true
    summary: An interrupted pip left a half-removed package behind. The warning itself is harmless.
    fix: >-
      Delete the folders whose names begin with `~` in the `site-packages` that it names. Install that package
      again if it no longer imports.
    examples:
      - fails: |
          WARNING: Ignoring invalid distribution ~umpy (/home/alice/env/lib/python3.11/site-packages)
        passes: |
          Successfully installed numpy-2.1.0

  - code: pip-hash-mismatch
    about: A download does not match its hash
    pattern: 'THESE PACKAGES DO NOT MATCH THE HASHES'
    topic: pip-build-failures
    summary: >-
      A downloaded file is not the one that was expected. Usually the download was cut short, or the cached copy
      is damaged.
    fix: >-
      Check your quota, and install again with `--no-cache-dir`. If the same hash comes back, the index serves
      another file than the one that was pinned: find out why before you change the pin.
    examples:
      - fails: |
          ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE.
        passes: |
          Using cached numpy-2.1.0-cp311-cp311-manylinux_2_17_x86_64.whl

  - code: pip-needs-rust
    about: pip is building a package that needs Rust
    pattern:
      - 'can''t find Rust compiler'
      - 'Cargo, the Rust package manager, is not installed'
    topic: pip-build-failures
    summary: pip found no wheel of that release for this Python, and building it needs Rust.
    fix: >-
      Upgrade pip, and add `--prefer-binary`. An old pinned release often needs an older Python. If it must be
      built, load a Rust module first.
    examples:
      - fails: |
          error: can't find Rust compiler
        passes: |
          Compiling tokenizers v0.15.0
      - fails: |
          Cargo, the Rust package manager, is not installed or is not on PATH.
        passes: |
          Compiling tokenizers v0.15.0

  - code: pip-wrong-name
    about: The package has another name on PyPI
    pattern:
      - 'The ''sklearn'' PyPI package is deprecated'
      - 'The package named for PyTorch is "torch"'
    topic: pip-build-failures
    summary: That is not the package's name on PyPI.
    fix: Install `scikit-learn` for `sklearn`, and `torch` for `pytorch`. Change it in `requirements.txt` too.
    examples:
      - fails: |
          The 'sklearn' PyPI package is deprecated, use 'scikit-learn'
        passes: |
          Successfully installed scikit-learn-1.5.0
      - fails: |
          Exception: You tried to install "pytorch". The package named for PyTorch is "torch"
        passes: |
          Successfully installed scikit-learn-1.5.0

  - code: pip-conda-list
    about: A requirements file was exported from conda
    pattern:
      - 'Invalid requirement: ''[\w.-]+=[\w.]+=\w+'''
      - 'No such file or directory: ''/(?:home/conda/feedstock_root|opt/conda/conda-bld|croot|tmp/build/80754af9)/'
    topic: pip-build-failures
    explains: [file-missing]
    summary: >-
      The requirements file was exported from a conda environment, and has build names or local paths that pip
      cannot use.
    fix: >-
      In the original environment, make a plain list with `python -m pip list --format=freeze`. Or edit each
      line to the form `NAME==VERSION`, and drop those that are not Python packages.
    examples:
      - fails: |
          ERROR: Invalid requirement: '_libgcc_mutex=0.1=main' (from line 4 of requirements.txt)
        passes: |
          ERROR: Invalid requirement: 'numpy=1.26'
      - fails: |
          ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: '/home/conda/feedstock_root/build_artifacts/attrs_1683/work'
        passes: |
          ERROR: Invalid requirement: 'numpy=1.26'

  - code: pip-build-needs-package
    about: A package's build needs another package first
    pattern: 'No module named ''?(?P<package>torch|Cython|numpy|packaging|psutil|pybind11|wheel)[\w.]*''? (?:\[end of output\]|(?:-+ )?(?:ERROR: )?Command (?:"python setup\.py|errored out))'
    topic: pip-build-failures
    explains: [python-package-missing]
    summary: >-
      The package needs {{ match.package }} while it is being built, and does not declare that. pip builds in an
      empty environment, so it may be missed even if you have it.
    fix: >-
      In your virtual environment, first install {{ match.package }}, `setuptools` and `wheel`. Then install the
      package with `--no-build-isolation`.
    examples:
      - fails: |
          ModuleNotFoundError: No module named 'torch'
          [end of output]
        passes: |
          ModuleNotFoundError: No module named 'torch'

  - code: python-no-pip
    about: This Python has no pip
    pattern:
      - 'No module named ''?pip(?:''|$|[\s",])'
      - 'because ensurepip is not available'
    topic: python-environments
    explains: [python-package-missing]
    summary: >-
      This Python has no pip. It is probably the system's own, or an environment that was made without it, as
      uv's are.
    fix: >-
      Load a Python module (`module avail python`), and make a virtual environment with that. Within an
      environment, `python -m ensurepip` adds pip; in uv's, use `uv pip install`.
    examples:
      - fails: |
          /usr/bin/python3: No module named pip
        passes: |
          ModuleNotFoundError: No module named 'pipeline'
      - fails: |
          The virtual environment was not created successfully because ensurepip is not available.
        passes: |
          ModuleNotFoundError: No module named 'pipeline'

  - code: python-no-pkg-resources
    about: pkg_resources is missing
    pattern: 'No module named ''?pkg_resources'
    topic: python-environments
    explains: [python-package-missing]
    summary: >-
      `pkg_resources` is part of older setuptools. New environments lack setuptools, and its latest releases
      have dropped that part.
    fix: >-
      Update the package that imports it, or run `python -m pip install "setuptools<81"` in your environment. If
      it fails while pip builds something, also add `--no-build-isolation`.
    examples:
      - fails: |
          ModuleNotFoundError: No module named 'pkg_resources'
        passes: |
          ModuleNotFoundError: No module named 'pkgconfig'

  - code: python-name-removed
    about: Code uses a name that a newer Python removed
    pattern:
      - 'module ''collections'' has no attribute ''(?:Mutable\w+|Mapping|Iterable|Callable|Sequence)'''
      - 'cannot import name ''(?:Mutable\w+|Mapping|Iterable|Callable|Sequence)'' from ''collections'''
      - 'module ''inspect'' has no attribute ''getargspec'''
      - 'No module named ''(?:cgi|imghdr|audioop|pipes|telnetlib)'''
    topic: python-environments
    explains: [python-package-missing]
    summary: The code uses a part of Python's standard library that this newer Python has removed.
    fix: >-
      Update the package named last in the traceback, or make an environment with the Python version that it was
      written for.
    examples:
      - fails: |
          AttributeError: module 'collections' has no attribute 'MutableMapping'
        passes: |
          AttributeError: module 'collections' has no attribute 'ordereddict'
      - fails: |
          ImportError: cannot import name 'Mapping' from 'collections' (/usr/lib/python3.10/collections/__init__.py)
        passes: |
          AttributeError: module 'collections' has no attribute 'ordereddict'
      - fails: |
          AttributeError: module 'inspect' has no attribute 'getargspec'
        passes: |
          AttributeError: module 'collections' has no attribute 'ordereddict'
      - fails: |
          ModuleNotFoundError: No module named 'cgi'
        passes: |
          AttributeError: module 'collections' has no attribute 'ordereddict'

  - code: python-import-name
    about: An installed package lacks a name that is imported
    pattern: 'ImportError: cannot import name ''(?P<name>\w+)'' from ''(?P<package>[\w.]+)'' \(/\S*(?:site|dist)-packages/'
    topic: python-environments
    tier: symptom
    vague: true
    summary: >-
      The installed {{ match.package }} has no {{ match.name }}. Usually it is newer or older than the code that
      imports it expects.
    fix: >-
      Check that the path in the message is in the environment that you meant; `export PYTHONNOUSERSITE=1` keeps
      `~/.local` out. Then install the version that the importing code asks for, or update both together.
      `python -m pip check` lists known clashes.
    examples:
      - fails: |
          ImportError: cannot import name 'cached_download' from 'huggingface_hub' (/home/alice/env/lib/python3.11/site-packages/huggingface_hub/__init__.py)
        passes: |
          ImportError: cannot import name 'load' from 'utils' (/home/alice/project/utils.py)

  - code: python-circular-import
    about: A module is imported while it is still loading
    pattern: 'partially initialized module ''(?P<name>[\w.]+)''[^\n]{0,200}most likely due to a circular import'
    topic: python-environments
    tier: symptom
    vague: true
    summary: >-
      {{ match.name }} was used before it had finished loading. Often a file of yours has the same name as a
      library; otherwise two modules import each other, or the package is damaged.
    fix: >-
      Read the paths in the traceback. Rename any file or folder of yours that hides a library. If all are in
      `site-packages`, install that package again in a fresh environment.
    examples:
      - fails: |
          AttributeError: partially initialized module 'random' has no attribute 'randint' (most likely due to a circular import)
        passes: |
          AttributeError: module 'random' has no attribute 'randin'

  - code: python-relative-import
    about: A package's file was run as a script
    pattern: 'attempted relative import with no known parent package'
    topic: python-environments
    summary: A file that is part of a package was run as a script, so its relative imports cannot work.
    fix: >-
      Go to the folder above the package, and run `python -m FOLDER.FILE`, with their names and without `.py`.
    examples:
      - fails: |
          ImportError: attempted relative import with no known parent package
        passes: |
          ModuleNotFoundError: No module named 'utils'

  - code: numpy-broken
    about: NumPy cannot load its compiled part
    pattern:
      - '(?i:Importing the numpy C-extensions failed)'
      - 'No module named ''numpy\._?core\._multiarray_umath'''
    topic: python-environments
    tier: error
    explains: [python-package-missing]
    summary: >-
      NumPy cannot load its compiled part. Usually it was installed for another Python, and comes in through
      `PYTHONPATH` or a module.
    fix: >-
      Run `unset PYTHONPATH`, and load only the modules that the environment was made with. If it still fails,
      install NumPy again in that environment. A line that starts "Original error was" may name a missing
      library.
    examples:
      - fails: |
          Importing the numpy C-extensions failed. This error can happen for many reasons
        passes: |
          ModuleNotFoundError: No module named 'numpy'
      - fails: |
          ModuleNotFoundError: No module named 'numpy.core._multiarray_umath'
        passes: |
          ModuleNotFoundError: No module named 'numpy'

  - code: numpy-other-version
    about: A package does not suit this NumPy
    pattern:
      - 'numpy\.core\.multiarray failed to import'
      - '_ARRAY_API not found'
      - 'was removed in the NumPy 2\.0 release'
      - 'Numba needs NumPy \d'
    topic: python-environments
    tier: error
    vague: true
    summary: A package, or your code, was made for another version of NumPy than the one that is loaded.
    fix: >-
      Update the package named in the traceback, or install the NumPy that it supports, often `numpy<2`. `export
      PYTHONNOUSERSITE=1` keeps another NumPy in `~/.local` out of your environment.
    examples:
      - fails: |
          ImportError: numpy.core.multiarray failed to import
        passes: |
          AttributeError: module 'numpy' has no attribute 'arrange'
      - fails: |
          AttributeError: _ARRAY_API not found
        passes: |
          AttributeError: module 'numpy' has no attribute 'arrange'
      - fails: |
          AttributeError: `np.float_` was removed in the NumPy 2.0 release. Use `np.float64` instead.
        passes: |
          AttributeError: module 'numpy' has no attribute 'arrange'
      - fails: |
          ImportError: Numba needs NumPy 2.0 or less. Got NumPy 2.1.
        passes: |
          AttributeError: module 'numpy' has no attribute 'arrange'

  - code: protobuf-mismatch
    about: A package was generated for an older protobuf
    pattern: 'Descriptors can ?not (?:not )?be created directly'
    topic: python-environments
    summary: A package was made for an older `protobuf` than the one that is installed.
    fix: >-
      Update the package named in the traceback, often TensorFlow, TensorBoard or wandb. Or run `python -m pip
      install "protobuf<3.21"` in your environment.
    examples:
      - fails: |
          TypeError: Descriptors cannot be created directly.
        passes: |
          Successfully installed protobuf-4.25.3

  - code: python-old-openssl
    about: urllib3 needs a newer OpenSSL than this Python's
    pattern: 'ImportError: urllib3 v2(?:\.0)? only supports OpenSSL 1\.1\.1'
    topic: python-environments
    summary: This Python was built with an OpenSSL that is too old for urllib3 2.
    fix: Run `python -m pip install "urllib3<2"` in your environment, or use a newer Python.
    examples:
      - fails: |
          ImportError: urllib3 v2 only supports OpenSSL 1.1.1+, currently the 'ssl' module is compiled with 'OpenSSL 1.0.2k-fips  26 Jan 2017'.
        passes: |
          Successfully installed urllib3-1.26.18

  - code: python-bad-bytecode
    about: A cached .pyc file is damaged or from another Python
    pattern:
      - 'ImportError: bad magic number in'
      - 'EOFError: marshal data too short'
    topic: python-environments
    summary: A compiled `.pyc` file is cut short, or was made by another version of Python.
    fix: >-
      Check your quota. Then delete the `__pycache__` folder and stale `.pyc` files beside the module that
      fails; Python makes them again. If the program came only as `.pyc` files, keep them, and use the Python
      version that it was made for.
    examples:
      - fails: |
          ImportError: bad magic number in 'utils': b'\x03\xf3\r\x0a'
        passes: |
          EOFError: EOF when reading a line
      - fails: |
          EOFError: marshal data too short
        passes: |
          EOFError: EOF when reading a line

  - code: python-cannot-pickle
    about: Python cannot pickle an object
    pattern:
      - 'Can''t (?:pickle|get) local object'
      - 'Can''t pickle <function <lambda>'
      - 'cannot pickle ''(?:_thread\.R?[Ll]ock|_io\.\w+|generator)'''
    topic: parallel-python
    tier: error
    summary: Python cannot pickle this object, which it must do to send it to a worker process or to save it.
    fix: >-
      Define the function at the top level of a module, not as a lambda or inside another function. Pass file
      names and plain data, and open files, locks and connections inside the worker.
    examples:
      - fails: |
          AttributeError: Can't pickle local object 'main.<locals>.work'
        passes: |
          _pickle.UnpicklingError: pickle data was truncated
      - fails: |
          TypeError: cannot pickle '_thread.lock' object
        passes: |
          _pickle.UnpicklingError: pickle data was truncated

  - code: python-daemon-children
    about: A pool's worker starts workers of its own
    pattern: 'daemonic processes are not allowed to have children'
    topic: parallel-python
    summary: A worker process tried to start workers of its own, which `multiprocessing` forbids.
    fix: >-
      Run in parallel at one level only: set `n_jobs=1` or `num_workers=0` in the inner code. That also keeps
      the processes within the job's CPUs.
    examples:
      - fails: |
          AssertionError: daemonic processes are not allowed to have children
        passes: |
          AssertionError: can only join a child process

  - code: python-leaked-semaphore
    about: Python cleans up after a process that ended abruptly
    pattern: 'There appear to be \d+ leaked (?:semaphore|shared_memory|semlock)'
    topic: parallel-python
    severity: note
    tier: minor
    vague: true
    summary: >-
      This warning is only Python's tidying up after processes that did not end cleanly. It is not a cause.
    fix: >-
      If the job stopped early, look above it for an error, and check `sacct -j JOBID` for a memory or time
      limit. If the results are complete, ignore it.
    examples:
      - fails: |
          UserWarning: resource_tracker: There appear to be 1 leaked semaphore objects to clean up at shutdown
        passes: |
          Process finished with exit code 0

  - code: openmp-twice
    about: Two OpenMP libraries are loaded
    pattern: 'OMP: Error #15: Initializing'
    topic: python-environments
    summary: >-
      Two copies of the OpenMP library were loaded, usually because packages come from different sources.
    fix: >-
      Make a fresh environment with NumPy, PyTorch and the like from one source, and load no compiler or MKL
      module beside it. `KMP_DUPLICATE_LIB_OK=TRUE` only hides the clash, and can give wrong results.
    examples:
      - fails: |
          OMP: Error #15: Initializing libiomp5.so, but found libomp.so already initialized.
        passes: |
          OMP: Info #276: omp_set_nested routine deprecated

  - code: mkl-threading-layer
    about: MKL's threading clashes with GNU OpenMP
    pattern: 'MKL_THREADING_LAYER=INTEL is incompatible with libgomp'
    topic: math-libraries
    summary: MKL is set to use Intel's OpenMP, but the program has already loaded GNU's.
    fix: Set this before the program.
    command: export MKL_THREADING_LAYER=GNU
    examples:
      - fails: |
          Error: mkl-service + Intel(R) MKL: MKL_THREADING_LAYER=INTEL is incompatible with libgomp.so.1 library.
        passes: |
          export MKL_THREADING_LAYER=GNU

  - code: static-tls
    about: A library was loaded too late for its thread-local storage
    pattern: '(?P<library>[\w./+-]+): cannot allocate memory in static TLS block'
    topic: shared-library-missing
    summary: >-
      {{ match.library }} was loaded too late to get its thread-local storage. This is not a lack of memory.
    fix: >-
      Import the package that fails before all others, or start the program with `LD_PRELOAD` set to that
      library's full path.
    examples:
      - fails: |
          ImportError: /lib64/libgomp.so.1: cannot allocate memory in static TLS block
        passes: |
          ImportError: libgomp.so.1: cannot open shared object file

  - code: numexpr-threads
    about: NumExpr sees more cores than its limit
    pattern: 'nthreads cannot be larger than environment variable "NUMEXPR_MAX_THREADS"'
    topic: thread-oversubscription
    severity: note
    tier: minor
    vague: true
    summary: >-
      NumExpr was asked for more threads than its limit, usually as the node has many cores. It carries on with
      fewer.
    fix: Set `NUMEXPR_MAX_THREADS` and `NUMEXPR_NUM_THREADS` to the job's number of CPUs.
    examples:
      - fails: |
          Error.  nthreads cannot be larger than environment variable "NUMEXPR_MAX_THREADS" (64)
        passes: |
          NumExpr defaulting to 8 threads.

  - code: numba-no-cache
    about: Numba has nowhere to keep compiled code
    pattern: 'cannot cache function [^\n]{1,100}no locator available'
    topic: python-environments
    summary: Numba cannot write its cache beside the package or in your home, as is common in a container.
    fix: Set `NUMBA_CACHE_DIR` to a directory that you can write to, inside the container if you use one.
    examples:
      - fails: |
          RuntimeError: cannot cache function '__shear_dense': no locator available for file '/opt/conda/lib/python3.9/site-packages/librosa/util/utils.py'
        passes: |
          NumbaWarning: Compilation is falling back to object mode

  - code: matplotlib-no-cache
    about: Matplotlib cannot write its cache
    pattern: 'Matplotlib created a temporary (?:config/)?cache directory'
    topic: headless-plotting
    severity: note
    tier: minor
    vague: true
    summary: >-
      Matplotlib cannot write to its usual folder, and uses a temporary one. Plots are not affected, but each
      start is slower.
    fix: >-
      Set `MPLCONFIGDIR` to a directory that you can write to. Outside a container, check your home quota too.
    examples:
      - fails: |
          Matplotlib created a temporary cache directory at /tmp/matplotlib-x1 because the default path (/home/alice/.config/matplotlib) is not a writable directory
        passes: |
          Matplotlib is building the font cache; this may take a moment.

  - code: matplotlib-no-window
    about: Matplotlib cannot show a window
    pattern:
      - 'FigureCanvasAgg is non-interactive'
      - 'which is a non-GUI backend, so cannot show the figure'
    topic: headless-plotting
    severity: note
    tier: error
    vague: true
    summary: Matplotlib is running without windows, as it must in a job, so `plt.show()` does nothing.
    fix: >-
      Save the figure with `plt.savefig("plot.png")`. For a window, log in with `ssh -X`, and have Tk or Qt in
      the environment.
    examples:
      - fails: |
          UserWarning: FigureCanvasAgg is non-interactive, and thus cannot be shown
        passes: |
          Saved figure to plot.png

  - code: render-no-display
    about: A simulator cannot render without a display
    pattern:
      - 'X11: The DISPLAY environment variable is missing'
      - 'NoSuchDisplayException: Cannot connect to'
      - 'gladLoadGL error'
      - 'Cannot initialize a EGL device display'
    topic: headless-plotting
    summary: >-
      The program renders with OpenGL, and has no display or GPU to do it on.
    fix: >-
      Use its off-screen mode: `MUJOCO_GL=egl` or `PYOPENGL_PLATFORM=egl` on a GPU node, and `osmesa` in place of
      `egl` without one. Otherwise start it with `xvfb-run -a`. To see its window, use a remote desktop, or `ssh -X`
      with an X server on your computer.
    examples:
      - fails: |
          GLFWError: (65544) b'X11: The DISPLAY environment variable is missing'
        passes: |
          export MUJOCO_GL=egl
      - fails: |
          pyglet.canvas.xlib.NoSuchDisplayException: Cannot connect to "None"
        passes: |
          export MUJOCO_GL=egl
      - fails: |
          mujoco.FatalError: gladLoadGL error
        passes: |
          export MUJOCO_GL=egl
      - fails: |
          ImportError: Cannot initialize a EGL device display.
        passes: |
          export MUJOCO_GL=egl

  - code: compile-cache-shared
    about: Jobs share one PyTensor or Theano cache
    pattern:
      - 'Waiting for existing lock by (?:unknown )?process'
      - 'compiledir_\S+ could not be acquired'
      - 'assert key not in self\.keys'
    topic: file-locking
    summary: >-
      PyTensor (or Theano), which PyMC uses, keeps compiled code in one folder in your home, and runs that share
      it get in each other's way.
    fix: >-
      Give each job or worker its own, before the import: set `PYTENSOR_FLAGS=base_compiledir=DIR`
      (`THEANO_FLAGS` for Theano), with a different DIR for each.
    examples:
      - fails: |
          INFO (pytensor.link.c.cmodule): Waiting for existing lock by process '4411' (I am process '4412')
        passes: |
          Auto-assigning NUTS sampler...
      - fails: |
          filelock._error.Timeout: The file lock '/home/alice/.pytensor/compiledir_Linux-x86_64/.lock' could not be acquired.
        passes: |
          Auto-assigning NUTS sampler...

  - code: python-lock-unsupported
    about: A Python library cannot lock a file
    pattern:
      - 'FileSystem does not appear to support flock'
      - 'fcntl\.flock\([^\n]{1,80} OSError: \[Errno (?:5|38|95|524)\]'
    topic: file-locking
    tier: root
    explains: [filesystem-fault]
    summary: >-
      A library could not lock a file. Some shared file systems do not support locks, or their lock service is
      down.
    fix: >-
      Move that cache to storage that supports them, such as home or `/tmp`; for Hugging Face, set `HF_HOME` or
      `HF_DATASETS_CACHE`. If it used to work there, or plain reading fails too, send staff the path.
    examples:
      - fails: |
          NotImplementedError: FileSystem does not appear to support flock; use SoftFileLock instead
        passes: |
          OSError: [Errno 5] Input/output error
      - fails: |
          fcntl.flock(fd, fcntl.LOCK_EX)
          OSError: [Errno 5] Input/output error
        passes: |
          OSError: [Errno 5] Input/output error

  - code: mamba-not-initialised
    about: mamba activate has no shell hook
    pattern:
      - 'libmamba Shell not initialized'
      - 'is running as a subprocess and can''t modify the parent shell'
    topic: python-environments
    summary: >-
      The environment was not activated, because this shell has not loaded mamba's hook. Batch shells skip that
      set-up.
    fix: >-
      Put `eval "$(mamba shell hook --shell bash)"` before `mamba activate` in the job script; write
      `micromamba` in both if you use that.
    examples:
      - fails: |
          critical libmamba Shell not initialized
        passes: |
          info libmamba Parsing MatchSpec python
      - fails: |
          'mamba' is running as a subprocess and can't modify the parent shell.
        passes: |
          info libmamba Parsing MatchSpec python

  - code: conda-prefix-exists
    about: The environment's folder is already there
    pattern:
      - 'CondaValueError: prefix already exists'
      - 'DirectoryNotACondaEnvironmentError'
      - 'Non-conda folder exists at prefix'
    topic: python-environments
    summary: >-
      That folder already exists. It holds an earlier environment, the remains of a failed one, or something
      else.
    fix: >-
      Choose a new name or path. To reuse this one, look at what is in it, move it aside, and create the
      environment again.
    examples:
      - fails: |
          CondaValueError: prefix already exists: /home/alice/.conda/envs/ml
        passes: |
          prefix: /home/alice/.conda/envs/ml
      - fails: |
          DirectoryNotACondaEnvironmentError: The target directory exists, but it is not a conda environment.
        passes: |
          prefix: /home/alice/.conda/envs/ml

  - code: conda-locked
    about: conda cannot lock its package cache
    pattern:
      - 'LockFile acquisition failed'
      - 'LockError: Failed to acquire lock'
    topic: file-locking
    tier: error
    summary: >-
      The package cache could not be locked. Another installation is using it, or its file system has no locks.
    fix: >-
      Install from one shell at a time, never from array jobs. If nothing else is running, point
      `CONDA_PKGS_DIRS` at a new directory on another file system.
    examples:
      - fails: |
          critical libmamba LockFile acquisition failed, aborting: Could not set lock (Resource temporarily unavailable)
        passes: |
          Preparing transaction: done

  - code: conda-clobber
    about: Two conda packages hold the same file
    pattern: 'ClobberError: This transaction has incompatible packages'
    topic: conda-solve
    tier: error
    vague: true
    summary: >-
      Two packages want to install the same file, usually because channels are mixed or the cache is damaged.
    fix: Run `conda clean --all`, and create a fresh environment with `--override-channels -c conda-forge`.
    examples:
      - fails: |
          ClobberError: This transaction has incompatible packages due to a shared path.
        passes: |
          Verifying transaction: done

  - code: conda-solve-slow
    about: conda's old solver is struggling
    pattern: 'failed with initial frozen solve\. Retrying with flexible solve'
    topic: conda-solve
    severity: note
    tier: slowdown
    vague: true
    summary: >-
      conda could not add that without changing what is installed, and is trying a wider search. With its old
      solver, that can take hours.
    fix: Create a fresh environment with all its packages in one command, using mamba or conda 23.10 or later.
    examples:
      - fails: |
          Solving environment: failed with initial frozen solve. Retrying with flexible solve.
        passes: |
          Solving environment: done

  - code: conda-rc-invalid
    about: conda cannot read its configuration
    pattern: 'ConfigurationLoadError: Unable to load configuration file'
    topic: conda-solve
    summary: conda cannot read its configuration file, usually `~/.condarc`.
    fix: >-
      Mend the line that it names: the file is YAML, indented with spaces and never tabs. Or move the file
      aside.
    examples:
      - fails: |
          ConfigurationLoadError: Unable to load configuration file.
          path: /home/alice/.condarc
        passes: |
          populated config files : /home/alice/.condarc

  - code: conda-unbound
    about: An activation script fails under set -u
    pattern: 'activate\.d/\S+: line \d+: (?P<variable>\w+): unbound variable'
    topic: python-environments
    explains: [variable-unset]
    summary: >-
      One of the environment's activation scripts reads {{ match.variable }}, which is unset, and your script's
      `set -u` makes that fatal.
    fix: Put `set +u` on the line before the activation, and `set -u` after it.
    examples:
      - fails: |
          /home/alice/env/etc/conda/activate.d/libblas_mkl_activate.sh: line 1: MKL_INTERFACE_LAYER: unbound variable
        passes: |
          job.sh: line 4: INPUT: unbound variable

  - code: module-lua-broken
    about: Lmod cannot load its own Lua parts
    pattern: 'lua[\d.]*: [^\n]{0,200}module ''(?:posix|lfs)'' not found'
    topic: modules
    tier: root
    summary: Lmod cannot load one of its own Lua libraries, so no `module` command works.
    fix: >-
      Run `unset LUA_PATH LUA_CPATH`, and try again outside any container. If it fails in a fresh login, or on
      some nodes only, send staff the node's name.
    examples:
      - fails: |
          /usr/bin/lua: /usr/share/lmod/lmod/libexec/lmod:61: module 'posix' not found:
        passes: |
          Lmod Warning: module 'gcc' not found

  - code: module-other-toolchain
    about: Modules from two toolchain generations are mixed
    pattern:
      - 'A different version of the ''(?P<module>[^'']+)'' module is already loaded'
      - 'Your site prevents the automatic swapping of modules with same name'
    topic: modules
    summary: >-
      Another version of {{ match.module | that module }} is loaded already, usually because two of your modules
      were built with different toolchains.
    fix: >-
      Run `module purge`, and choose versions whose names end in the same toolchain, such as `foss-2023a` with
      `GCCcore-12.3.0`. Programs that cannot agree need a `module purge` between them.
    examples:
      - fails: |
          Lmod has detected the following error:  A different version of the 'GCCcore' module is already loaded (see output of 'ml').
        passes: |
          The following have been reloaded with a version change:
      - fails: |
          Lmod has detected the following error: Your site prevents the automatic swapping of modules with same name.
        passes: |
          The following have been reloaded with a version change:

  - code: module-prerequisite
    about: A Tcl module needs another loaded first
    pattern:
      - 'depends on one of the module\(s\) ''(?P<module>[^'']+)'''
      - 'the following module must be loaded first: (?P<module_2>[\w./+-]*\w)'
    topic: modules
    summary: The module was not loaded, because it needs {{ match.module }} first.
    fix: Load that on the line before, and then this one again. `module show NAME` lists what a module needs.
    examples:
      - fails: |
          ERROR: Module 'fftw/3.3' depends on one of the module(s) 'openmpi/4.1'
        passes: |
          Loading requirement: gcc/12.2
      - fails: |
          HINT: the following module must be loaded first: gcc
        passes: |
          Loading requirement: gcc/12.2
