title: A file name is longer than the file system allows
weight: broad
match:
  - phrase: File name too long
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job, Errno 36, snakemake, nextflow]
    unless: [the file name too long, my file name too long]
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
gives_way_to: [python/*, slurm/*, htcondor/*]
cause: One part of a path may have 255 bytes, and the whole 4,096. Usually the name was built from many parameters, or a list of files was passed as one quoted name.
steps:
  - do: See the limit there, and read the name in the message for spaces or commas.
    run: getconf NAME_MAX {directory}
changes:
  - by: user
    do: Shorten the name, spread the parameters over directories, or pass the list as separate arguments.
    basis: suggested
sources: https://github.com/bminor/glibc/blob/master/manual/errno.texi
examples: "OSError: [Errno 36] File name too long: 'out/lr0.1_bs64_seed1_layers12'"
