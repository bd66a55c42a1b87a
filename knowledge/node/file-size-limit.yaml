title: A file grew past the size limit
match:
  - phrase: File size limit exceeded
    with_any: [core dumped, slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job, line]
  - "[Errno 27] File too large"
gives_way_to: [pbs/*, gridengine/*, lsf/*, openmpi/*, mpich/*]
cause: The process has a limit on file size, or the file system cannot hold so large a file.
steps:
  - do: Inside the job, anything but `unlimited` is the cap.
    run: ulimit -f
changes:
  - by: user
    do: Raise the limit or the job's request (`h_fsize`, `file`), or split the output.
    basis: suggested
sources: https://github.com/bminor/glibc/blob/master/manual/signal.texi
examples: File size limit exceeded (core dumped)
