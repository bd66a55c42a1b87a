title: Installing into system directories needs root
match:
  - "is not in the sudoers file"
  - "This command has to be run with superuser privileges"
  - "You need to be root to perform this command"
  - phrase: "cannot create directory '/usr/local/{path}': Permission denied"
    with_any: [make, install]
  - phrase: "cannot create regular file '/usr/local/{path}': Permission denied"
    with_any: [make, install]
cause: Users of a shared cluster have no `sudo`, so instructions that use `apt`, `dnf` or `/usr/local` do not apply.
steps:
  - do: See whether it is already installed.
    run: module avail
changes:
  - by: user
    do: Install under your own directory with `--prefix=$HOME/.local` or `-DCMAKE_INSTALL_PREFIX=$HOME/.local`, or use conda, Spack or an Apptainer container.
    basis: suggested
sources:
  - https://github.com/CSCfi/csc-user-guide/blob/master/docs/computing/installing.md
examples: "alice is not in the sudoers file.  This incident will be reported."
