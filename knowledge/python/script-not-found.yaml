title: Python does not find the script from the job's directory
weight: broad
match:
  - phrase: "can't open file '{file}': [Errno 2] No such file or directory"
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, mpirun, singularity, apptainer, cluster, my job]
cause: PBS and Grid Engine start jobs in your home directory, and Slurm in the one that you submitted from. Or the path is not mounted on the node or bound into the container.
steps:
  - do: Put this in the job just before the command.
    run: pwd; ls -l {file}
changes:
  - by: user
    do: Give the full path on shared storage, or change directory first (`cd $PBS_O_WORKDIR` in PBS, `qsub -cwd` in Grid Engine).
    basis: suggested
  - by: user
    when: it runs in a container and the file exists on the host
    do: Bind its directory with `apptainer exec --bind DIR`, or list it in `APPTAINER_BIND`.
    basis: upstream
sources:
  - https://github.com/UQ-RCC/hpc-docs/blob/main/guides/Bunya-User-Guide.md
  - https://github.com/hpcleuven/VscDocumentation/blob/master/source/compute/jobs/starting_programs_in_a_job.rst
examples: "$ qsub run.pbs\npython: can't open file 'train.py': [Errno 2] No such file or directory"
