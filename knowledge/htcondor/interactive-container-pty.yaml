title: An interactive container job cannot open its terminal
match: Can't open master pty
cause: Entering the job's Apptainer container needs a pseudo-terminal there. This is known to fail on execute nodes that run CentOS 7.
steps:
  - do: See which operating system versions the pool has.
    run: condor_status -af OpSysMajorVer | sort | uniq -c
changes:
  - by: user
    do: Keep the job off the old nodes; join this to any existing requirements with `&&`.
    file: submit file
    set: requirements = (OpSysMajorVer > 7)
    basis: reported
sources:
  - https://github.com/CHTC/chtc-website-source/blob/master/_uw-research-computing/htc-known-issues.md
examples: Can't open master pty Bad file descriptor
