title: This Singularity cannot build from a definition file without root
match:
  - "You must be the root user, however you can use --remote or --fakeroot"
  - "--remote, --fakeroot, or the proot command are required"
  - "requires root or some kind of fake root"
  - "--fakeroot requires either being in"
  - "You must be the root user to build from a"
  - "You must be the root user to sandbox from a"
  - "Writable images must be created as root"
cause: Running `%post` needs root or an emulation of it. Pulling a ready image does not.
changes:
  - by: user
    do: Try `singularity build --fakeroot`, or use Apptainer 1.1 or later. Otherwise build on your own machine and copy the SIF.
    basis: upstream
sources: https://github.com/sylabs/singularity/blob/main/cmd/internal/cli/build_linux.go
examples: "FATAL:   --remote, --fakeroot, or the proot command are required to build this source as a non-root user"
