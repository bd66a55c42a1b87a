title: apt cannot write to /tmp during the image build
match: for passing config to apt-key
cause: apt drops to its own user, who cannot write to the `/tmp` that the build sees. The errors about unsigned repositories follow from that.
steps:
  - do: Put this first in `%post`. The mode should be `drwxrwxrwt`.
    run: ls -ld /tmp
changes:
  - by: user
    do: Give the build a temporary directory of its own with the usual mode.
    file: definition file
    where: the start of `%post`
    add: mkdir -m 1777 /build-tmp && export TMPDIR=/build-tmp
    basis: suggested
sources:
  - https://github.com/CHTC/chtc-website-source/blob/master/_uw-research-computing/htc-known-issues.md
examples: "Couldn't create temporary file /tmp/apt.conf.Zt81Kc for passing config to apt-key"
