title: The job's output appears late or not at all
symptoms:
  - python print output does not show up in the slurm output file until the job ends
  - the job is running but its log file stays empty
  - the last lines of output are missing after the job was killed
  - no output from my script until it finishes
  - Fortran or C log only updates in big chunks during the job
cause: Programs buffer their output when it goes to a file, and a killed job loses the buffer. PBS and LSF may also keep the file on the node until the job ends.
changes:
  - by: user
    do: Turn buffering off. For C programs use `stdbuf -oL PROGRAM`; to see steps live, `srun --unbuffered`.
    file: job script
    add: export PYTHONUNBUFFERED=1 GFORTRAN_UNBUFFERED_PRECONNECTED=y
    basis: suggested
sources: https://github.com/bminor/glibc/blob/master/manual/stdio.texi
