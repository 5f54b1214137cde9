# Container images that cannot be fetched, and what differs inside a container.

findings:
  - code: container-pull-denied
    about: The registry refuses an image
    pattern:
      - 'requested access to the resource is denied'
      - 'unable to retrieve auth token: invalid username/password'
      - 'pull access denied for'
    topic: containers
    summary: >-
      The registry will not hand over that image: its name is wrong, it is private, or your stored login has
      expired.
    fix: >-
      Check the whole name, with its registry and owner. An image that you built on your own computer must be
      pushed or copied first. For a private one, add `--docker-login` to the pull, and give a token as the
      password.
    examples:
      - fails: |
          FATAL:   While making image from oci registry: error fetching image to cache: reading manifest latest in docker.io/library/foo: requested access to the resource is denied
        passes: |
          Getting image source signatures

  - code: container-pull-limit
    about: Docker Hub is limiting pulls
    pattern: 'You have reached your (?:unauthenticated )?pull rate limit'
    topic: containers
    summary: Docker Hub limits pulls from one address, which a cluster's users share.
    fix: >-
      Pull once to a `.sif` file, and run that in jobs instead of a `docker://` address. To pull now, log in
      with `--docker-login`, or use another registry that has the image.
    examples:
      - fails: |
          toomanyrequests: You have reached your pull rate limit. You may increase the limit by authenticating and upgrading
        passes: |
          Getting image source signatures

  - code: container-tag-unknown
    about: The registry has no such tag
    pattern: '(?:reading manifest|docker://)[^\n]{0,200}(?:manifest unknown|MANIFEST_UNKNOWN)'
    topic: containers
    summary: >-
      The registry has no image with that tag. With none given it looks for `latest`, which many images, such as
      BioContainers, lack.
    fix: Copy an exact tag from the image's page, and pull `docker://NAME:TAG`.
    examples:
      - fails: |
          FATAL:   While making image from oci registry: failed to get checksum for docker://quay.io/biocontainers/bwa:latest: reading manifest latest: manifest unknown
        passes: |
          Writing manifest to image destination

  - code: container-no-library
    about: Apptainer has no library:// server
    pattern: 'remote has no library client'
    topic: containers
    summary: Apptainer, unlike Singularity, has no server set up for `library://` addresses.
    fix: >-
      Use the image's `docker://` or `oras://` address if it has one. Otherwise add Sylabs's server with
      `apptainer remote add --no-login SylabsCloud cloud.sycloud.io`, and choose it with `apptainer remote use
      SylabsCloud`.
    examples:
      - fails: |
          FATAL:   Unable to get library client configuration: remote has no library client
        passes: |
          apptainer pull library://alpine

  - code: container-compressing
    about: An image build seems stuck at its last step
    pattern:
      - '(?i:stuck|hangs?|hanging|freezes|frozen)[^\n]{0,40}Creating SIF file'
      - 'Creating SIF file[^\n]{0,40}(?i:hours|forever|stuck|hang)'
      - '(?i:stuck|hangs?|hanging|freezes|frozen)[^\n]{0,40} INFO: Creating SIF file'
    topic: build-container-image
    severity: note
    tier: slowdown
    vague: true
    explains: [container-noise]
    summary: >-
      At that step `mksquashfs` compresses the whole image, and may print nothing. It is very slow with few
      cores or on a shared file system.
    fix: >-
      Build in a job with several cores and enough memory, and point `APPTAINER_TMPDIR` at the fastest storage
      with room. `top` shows whether it is still working.
    examples:
      - fails: |
          The pull hangs at "Creating SIF file..."
        passes: |
          INFO:    Creating SIF file...
      - fails: |
          It hangs here:
          INFO:    Creating SIF file...
        passes: |
          INFO:    Creating SIF file...

  - code: container-no-fuse
    about: The image is unpacked at each start
    pattern: 'Converting SIF file to temporary sandbox'
    topic: containers
    severity: note
    tier: slowdown
    vague: true
    summary: >-
      This installation cannot mount the image, so it unpacks it at every start. That is slow, and can fill the
      temporary folder.
    fix: >-
      Use the site's own Apptainer or Singularity rather than a copy in an environment, and leave out
      `--unsquash`. If it is the site's, ask staff about `squashfuse`.
    examples:
      - fails: |
          INFO:    squashfuse not found, will not be able to mount SIF or other squashfs files
          INFO:    Converting SIF file to temporary sandbox...
        passes: |
          INFO:    Using cached SIF image

  - code: container-noise
    about: Harmless notices of Apptainer
    pattern:
      - 'required more than 50 \(\d+\) bind mounts'
      - 'is set, but APPTAINER(?:ENV)?_\w+ is preferred'
      - 'ignoring \(usually\) harmless EPERM on setxattr'
      - 'gocryptfs not found, will not be able to use gocryptfs'
    topic: containers
    severity: note
    tier: minor
    vague: true
    summary: This notice from the container runtime is harmless.
    fix: You can ignore it. If something failed, its cause is in another message.
    examples:
      - fails: |
          INFO:    underlay of /etc/localtime required more than 50 (88) bind mounts
        passes: |
          INFO:    Using cached SIF image
      - fails: |
          INFO:    Environment variable SINGULARITY_BINDPATH is set, but APPTAINER_BINDPATH is preferred
        passes: |
          INFO:    Using cached SIF image
      - fails: |
          warn rootless{usr/bin/ping} ignoring (usually) harmless EPERM on setxattr "security.capability"
        passes: |
          INFO:    Using cached SIF image
      - fails: |
          INFO:    gocryptfs not found, will not be able to use gocryptfs
        passes: |
          INFO:    Using cached SIF image

  - code: container-fakeroot-glibc
    about: The host's fakeroot does not run in the image
    pattern: 'not found \(required by /\.singularity\.d/libs/(?:faked|libfakeroot)'
    topic: build-container-image
    explains: [glibc-too-old, container-recipe-failed]
    summary: Apptainer brought the host's `fakeroot` into the image, whose C library is too old for it.
    fix: >-
      Build from a base image at least as new as the host's system, or add `--ignore-fakeroot-command`, with
      which some packages cannot be installed. Staff can avoid it by giving you subordinate user ids.
    examples:
      - fails: |
          /.singularity.d/libs/faked: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34' not found (required by /.singularity.d/libs/faked)
        passes: |
          ./app: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by ./app)

  - code: container-host-gl
    about: The host's GPU libraries are too new for the image
    pattern: 'not found \(required by /\.singularity\.d/libs/lib(?:GL|EGL|OpenGL|drm|nvidia)'
    topic: containers
    explains: [glibc-too-old]
    summary: >-
      The GPU option brought the host's graphics libraries into the container, whose C library is too old for
      them.
    fix: >-
      Use an image based on a Linux at least as new as the host's. If this step needs no GPU, leave that option
      out.
    examples:
      - fails: |
          /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34' not found (required by /.singularity.d/libs/libGLdispatch.so.0)
        passes: |
          ./app: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by ./app)

  - code: container-no-sudo
    about: sudo does not work in a container
    pattern: 'The "no new privileges" flag is set, which prevents sudo'
    topic: build-container-image
    explains: [sudo-refused]
    summary: You are the same user inside the container as outside, and `sudo` cannot change that.
    fix: >-
      Install software when the image is built: put the commands, without `sudo`, in the `%post` section of a
      definition file.
    examples:
      - fails: |
          sudo: The "no new privileges" flag is set, which prevents sudo from running as root.
        passes: |
          alice is not in the sudoers file.

  - code: container-kernel-old
    about: The image needs a newer kernel than the host's
    pattern: 'FATAL: kernel too old'
    topic: containers
    summary: >-
      The C library in this image or program needs a newer Linux kernel than the node's. A container always uses
      the host's kernel.
    fix: >-
      Use an image based on an older distribution, or nodes with a newer system. `uname -r` shows the kernel.
    examples:
      - fails: |
          FATAL: kernel too old
        passes: |
          FATAL:   could not open image /scratch/alice/tool.sif

  - code: container-no-subuid
    about: Rootless Podman has no subordinate ids
    pattern: 'potentially insufficient UIDs or GIDs available in user namespace'
    topic: containers
    needs_staff: true
    summary: >-
      The image has files of several owners, and your account has too few subordinate ids (`/etc/subuid`) to
      unpack it.
    fix: >-
      Staff can add a range; run `podman system migrate` afterwards. Apptainer runs the same image without one.
    examples:
      - fails: |
          potentially insufficient UIDs or GIDs available in user namespace (requested 0:42 for /etc/gshadow)
        passes: |
          Writing manifest to image destination

  - code: container-storage-nfs
    about: Podman's storage is on a network file system
    pattern: 'backing file system is unsupported for this graph driver'
    topic: containers
    summary: >-
      Podman cannot keep its images on this file system. By default they go in your home, which is network
      storage.
    fix: >-
      Set `graphroot` in `~/.config/containers/storage.conf` to a folder of your own under `/tmp`, or use the
      runtime that your centre supports.
    examples:
      - fails: |
          Error: 'overlay' is not supported over nfs, a mount_program is required: backing file system is unsupported for this graph driver
        passes: |
          graphDriverName: overlay
