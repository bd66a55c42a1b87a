title: The host's fakeroot command does not run in this image
match:
  - "/.singularity.d/libs/faked: {library}: version `GLIBC_{version}' not found"
  - "fakeroot: error while starting the `faked' daemon"
cause: With no subordinate IDs, Apptainer binds the host's `fakeroot` into the build, and it needs a newer glibc than the image has.
changes:
  - by: user
    do: Use a base image at least as new as the host, or build with `--ignore-fakeroot-command`. Or ask for a range in `/etc/subuid`.
    basis: suggested
sources: https://github.com/apptainer/apptainer-userdocs/blob/main/fakeroot.rst
examples: "fakeroot: error while starting the `faked' daemon."
