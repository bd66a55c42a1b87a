title: The configure script is older than this kind of machine
match:
  - "cannot guess build type; you must specify one"
  - "config.guess: unable to guess system type"
cause: The package's `config.guess` does not know the architecture, typically Arm or POWER. It also fails when `TMPDIR` names a directory that has gone, as in an old `screen` session.
steps:
  - do: If this fails, set `TMPDIR` to a directory that exists and try again.
    run: ls -d ${TMPDIR:-/tmp}
changes:
  - by: user
    do: Replace `config.guess` and `config.sub` with those in `/usr/share/automake-*`, or name the system.
    apply: ./configure --build=$(uname -m)-unknown-linux-gnu
    basis: suggested
sources:
  - https://github.com/autotools-mirror/autoconf/blob/master/doc/install.texi
  - https://github.com/autotools-mirror/autoconf/blob/master/build-aux/config.guess
  - https://github.com/JCSDA/spack-stack/blob/develop/doc/source/KnownIssues.rst
examples: "configure: error: cannot guess build type; you must specify one"
