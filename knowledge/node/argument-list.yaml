title: The command line or environment is too large
weight: broad
match:
  - Argument list too long
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
gives_way_to: [slurm/*, openmpi/*, mpich/*]
cause: A wildcard matched too many files, or a variable has grown past 128 KiB.
steps:
  - do: If even `ls` fails, it is the environment; start a new login and load fewer modules.
    run: getconf ARG_MAX
changes:
  - by: user
    do: Pass the files in batches, or in a list file.
    apply: find . -maxdepth 1 -name '*.dat' -exec {command} {} +
    basis: suggested
sources: https://github.com/bminor/glibc/blob/master/manual/errno.texi
examples: "-bash: /usr/bin/ls: Argument list too long"
