title: Output files are empty or cut short with no error
symptoms:
  - job completes but the output files are empty, zero bytes
  - result files are truncated although there was no error
  - files I save on the cluster end up with size 0
  - output is incomplete or corrupted when close to my quota
  - checkpoint file was only partly written
cause: Writes are cached, so a full quota or disk can fail them late, and many programs never check. A job that is killed also loses whatever it had not flushed.
steps:
  - do: Check space and file counts, for you and your project. On Lustre use `lfs quota -hu $USER`, followed by the path.
    run: df -h {directory}; df -i {directory}; quota -s
  - do: See whether the job was ended by its time or memory limit.
    run: sacct -j {job} -o JobID,State,ExitCode
changes:
  - by: user
    do: Free space well below the quota, or ask for more, and run again. Distrust the files written while it was nearly full.
    basis: reported
sources: https://github.com/ARCHER2-HPC/archer2-docs/blob/main/docs/known-issues/index.md
