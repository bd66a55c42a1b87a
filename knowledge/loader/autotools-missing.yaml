title: The build needs Autotools that are missing or too old
match:
  - possibly undefined macro
  - undefined or overquoted macro
  - Autoconf version {version} or higher is required
  - version mismatch. This is Automake
  - cannot find required auxiliary files
  - "aclocal-{version}: command not found"
  - "automake-{version}: command not found"
  - "autoreconf: command not found"
cause: A Git checkout has no ready `configure`, and a copy that changed the files' times makes `make` regenerate it. Both need Autoconf, Automake, Libtool and pkg-config.
steps:
  - do: See which are there.
    run: which autoconf automake libtoolize pkg-config; autoconf --version
changes:
  - by: user
    do: Unpack the release tarball on the cluster itself. Or load the Autotools modules and run `autoreconf -fi`.
    basis: suggested
sources:
  - https://github.com/autotools-mirror/autoconf/blob/master/bin/autom4te.in
  - https://github.com/autotools-mirror/automake/blob/master/lib/missing
  - https://github.com/autotools-mirror/autoconf/blob/master/lib/autoconf/general.m4
examples: "configure.ac:14: error: possibly undefined macro: AC_PROG_LIBTOOL"
