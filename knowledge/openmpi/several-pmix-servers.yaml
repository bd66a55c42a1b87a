title: A PMIx tool found several servers and cannot choose
match: PMIx has found multiple possible servers to which it could
cause: "`prun` or a debugger looks for `pmix.*` contact files in the temporary directory. Several launchers are running, or earlier ones left their files behind."
steps:
  - do: List your launchers on this node.
    run: pgrep -au $USER 'prte|mpirun'
changes:
  - by: user
    do: Name the server, as in `prun --pid PID`, or give each job its own `TMPDIR`.
    basis: suggested
sources: https://github.com/openpmix/openpmix/blob/master/src/mca/ptl/base/help-ptl-base.txt
examples: "PMIx has found multiple possible servers to which it could\nconnect."
