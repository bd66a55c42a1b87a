title: Files in /tmp or local scratch exist only on one node
symptoms:
  - job wrote results to /tmp but the login node shows nothing there
  - files saved in $TMPDIR are gone after the job ended
  - input that I put in /tmp is not found by the job
  - other nodes of my job cannot see files in local scratch
  - checkpoints on the node's local disk vanished when the job timed out
cause: Every node has its own `/tmp` and local scratch. Many sites also give each job a private one and erase it when the job ends.
steps:
  - do: Inside a job, see the type. tmpfs, xfs and ext4 are local; nfs, lustre and gpfs are shared.
    run: df -T ${TMPDIR:-/tmp}
changes:
  - by: user
    do: Copy inputs in at the start of the job script and results out before it ends. Write checkpoints to shared storage, since a job that is killed never reaches its last lines. For files already left behind, ask the administrators at once.
    basis: suggested
sources: https://github.com/CSCfi/csc-user-guide/blob/master/docs/computing/disk.md
