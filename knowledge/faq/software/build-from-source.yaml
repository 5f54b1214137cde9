id: build-from-source
title: "Installing software yourself, without root"
answer: |
  You get no `sudo`, `apt` or `yum` on a cluster, and need none: install into a folder of your own. First check for a module (`module avail NAME`), a conda package or a container, which are quicker.

  To build from source, load a compiler and the libraries that it needs. In the unpacked source, run:

  ```
  ./configure --prefix="$HOME/software/NAME" && make -j 4 && make install
  ```

  Or, with CMake:

  ```
  cmake -S . -B build -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_INSTALL_PREFIX="$HOME/software/NAME" &&
  cmake --build build -j 4 && cmake --install build
  ```

  With only a Makefile, try `make install PREFIX=DIR`. A downloaded binary just needs `chmod +x`.

  In your job scripts, load the same modules and add:

  ```
  export PATH="$HOME/software/NAME/bin:$PATH"
  ```

  - `Permission denied` under `/usr/local` means that the prefix was not set.
  - Where instructions say `sudo apt install libNAME-dev`, look for a module of that library.
  - Run long builds in a job, on the kind of node that will run the program.
  - For your whole group, install on project storage.

  If it fails, paste the commands and the first error.
sources:
  - https://www.gnu.org/prep/standards/html_node/Directory-Variables.html
  - https://cmake.org/cmake/help/latest/manual/cmake.1.html
related: [modules, build-cannot-find-library, choose-compiler, software-request, own-modulefile, faster-builds]
causes:
  - id: prefix-not-set
    signs:
      - '/usr/local[^\n]{0,80}(permission denied|read-only)'
      - 'make install[^\n]{0,80}(permission|denied|root|sudo)'
    summary: >-
      The build worked, but it installs under `/usr/local` unless told otherwise, and you cannot write there.
    fix: >-
      Configure again with `./configure --prefix="$HOME/software/NAME"`, or CMake's `-DCMAKE_INSTALL_PREFIX=DIR`,
      and repeat `make install` without `sudo`. Then add its `bin` folder to `PATH`.
  - id: system-package
    signs:
      - '\.(deb|rpm)\b'
    summary: >-
      A `.deb` or `.rpm` needs root to install, but can be unpacked without it.
    fix: >-
      Prefer a tar archive or a conda package, if there is one. Otherwise run `dpkg -x FILE.deb DIR` or `rpm2cpio
      FILE.rpm | cpio -idm`, and add the unpacked `bin` folder to `PATH`. If it was made for another Linux, use a
      container.
  - id: no-configure
    signs:
      - 'configure: No such file'
      - 'no makefile found'
    summary: >-
      This source has no ready `configure` script or Makefile, or you are in the wrong folder.
    fix: >-
      Look at `ls` and the README. With `CMakeLists.txt`, use CMake. With `configure.ac`, run `autoreconf -i`
      first. If `configure` ran and failed, mend its last error before `make`.
  - id: old-cmake
    signs:
      - '(newer|recent|update|upgrade|no choice for) cmake|cmake[^.\n]{0,30}too old'
    summary: >-
      You can have a newer CMake without staff.
    fix: >-
      Look with `module avail cmake`. If there is none, run `python -m pip install cmake` in a virtual environment,
      and build with that active.
  - id: no-root
    signs:
      - '\b(needs?|requires?|asks? for|wants?|uses?|has|with) (\w+ )?sudo|sudo (access|rights|privileges|permissions?|password|commands?)'
      - '(no|without|not have|n.t have|lack) (\w+ )?(root|sudo|admin\w*)\b|non.root'
    unless:
      - '/usr/local|\.(deb|rpm)\b'
    summary: >-
      Users get no `sudo` or root on a shared cluster, and you need none to install software in a directory of
      your own.
    fix: >-
      Look first for a module (`module avail NAME`), a conda package or a container. A Python package installs
      with `pip` in a virtual environment (`python -m venv DIR`). For source code, skip the guide's `sudo apt`
      lines, load modules for those libraries, and build with `./configure --prefix=$HOME/software/NAME` or
      CMake's `-DCMAKE_INSTALL_PREFIX`. Then add its `bin` to `PATH`; you may edit your own `~/.bashrc`. If it
      truly needs a system package, ask {{ site.support_email }}.
ask:
  - "Which program is it, which commands did you run, and what is the first error?"
terms:
  "prefix": "The folder under which a program installs its `bin`, `lib` and `include`."
questions:
  - how to install a program myself
  - compile software without root
  - "how do I compile my own code"
  - "how can I compile a C program here"
  - "compiling my fortran program on the cluster"
  - "install software without root"
  - "how to compile from source in my home"
  - "make install permission denied"
  - "can i use apt-get here"
  - "what is the sudo password for installing"
  - "configure prefix home directory"
  - "install a deb or rpm as a normal user"
  - "am i allowed to build my own programs"
  - "cmake install to my own folder"
  - "how do i install a tar.gz"
  - "yum install needs root"
  - "The instructions for a docking program end with sudo make install. What do I do instead on the cluster?"
  - "I'd like to build my own patched copy of a hydrology model from GitHub. Where should it go and what are the steps?"
  - "I tried sudo apt install ffmpeg and was told I'm not in the sudoers file. Can I put it in my own space?"
  - "The vendor only ships an rpm. Is there a way to unpack and use it without being admin?"
  - "I cloned a repository and ./configure says no such file. There's a configure.ac. How do I build it?"
  - "I downloaded a precompiled Linux binary. Where do I put it so that I can run it by name?"
  - "How do I compile a program once in our project directory so that the whole group can use it?"
  - "Do I have to ask you for every tool, or can I compile small C programs myself?"
  - "The installer script wants to write to /opt. Can I point it somewhere that I own?"
  - "I need a development branch of a code that you have as a module. How do I build that from source for myself?"
  - "Subject: sudo rights\nHello, I'm setting up a wave model for my PhD. Its guide begins with sudo apt-get install build-essential and some libraries, and my password isn't accepted for that. How should I go about installing it under my account?"
  - "Subject: install step fails\nI configured and compiled a population genetics tool with no errors. At the end I get mkdir: cannot create directory '/usr/local/share/tool': Permission denied. Is something wrong with my account?"
  - "Hi, I'm an experimentalist and have never compiled anything. A colleague's ray-tracing code came as a zip with a CMakeLists.txt and a src folder. What do I type on the cluster to turn it into a program?"
  - "Dear support, we modify the source of our finite element code weekly, so a central installation is no use. What's the proper way to build and install it in our own area with no administrator rights?"
  - "Subject: local install of gnuplot\nI'd like a newer gnuplot just for me and am happy to build it. I have the source tarball in my home. How do I keep it from touching the system folders?"
  - "I'm following a wiki to compile a CFD solver and three of the steps use sudo. Can they be skipped or redirected to my directory?"
  - "The package has only a Makefile, with no configure. How do I choose where make install puts it?"
  - "Is it OK to download source code and compile it under my scratch or home, and how do jobs find it afterwards?"
  - "Half of the steps in an online guide for compiling SU2 need sudo. Please grant me that, or explain how to install it under my account."
  - "install software without root on the cluster"
  - "can I have sudo to install a program"
  - "how do I install a tool locally, I'm not an admin"
  - "What is my sudo password? The installer asks for one."
  - "Am I allowed to install my own programs here, and where should they go?"
  - "The install instructions for this mesh generator are all sudo apt-get and sudo make install. Could you give me administrator rights for an afternoon?"
  - "### Name\n\nOskar\n\n### Issue\n\nI'm setting up a CFD code following the developers' wiki. It went fine on my Ubuntu desktop, but here I'm stuck at the step which needs root permission. How can I continue?"
  - "Hi, I'd like to use a variant caller on our university's HPC, where I don't have root privileges. Is there a way to install it in my home directory? Thanks"
  - "Is a non-root installation possible? Our cluster runs an old CentOS and the admins take weeks."
  - "I cloned the repository on the cluster and the README just says make. I've never compiled anything. What do I load and where does it end up?"
  - "Hello, I need yum install for two development packages before my program builds, but it tells me I'm not permitted. What do other users do?"
  - "apt install doesn't work"
  - "what is --prefix"
  - "I need root access"
  - "build from source"
