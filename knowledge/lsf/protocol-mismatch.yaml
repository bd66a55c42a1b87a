title: The LSF command and daemon do not understand each other
weight: broad
match:
  - XDR encode/decode error
  - "LSF library call: XDR operation error"
  - LIM protocol error
  - "Batch protocol error. Job not submitted"
cause: Usually the command, or a library such as DRMAA, comes from another LSF version than the daemons, or a daemon was not restarted after an update.
steps:
  - do: Compare the client's version with the cluster's.
    run: type bsub; bsub -V; lsid
changes:
  - by: user
    do: Load the cluster's own profile.lsf, and rebuild programs that link to LSF.
    basis: suggested
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/err.c
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lib/err.c
examples: "XDR encode/decode error. Job not submitted."
