title: sinfo or squeue leaves out partitions, nodes or jobs
symptoms:
  - partition is missing from sinfo for normal users but root sees it
  - squeue shows only my own jobs, not other users'
  - sinfo says nodes are allocated but squeue is empty
  - node is defined in slurm.conf but sinfo does not list it
  - my submitted job is not listed by squeue unless I add --all
  - powered down cloud nodes are not listed by sinfo or scontrol
  - cloud nodes only appear in sinfo while they are powered up
cause: Partitions that are `Hidden`, or closed to your groups, are left out along with their jobs. `PrivateData` hides other people's jobs. sinfo omits nodes that belong to no partition.
steps:
  - do: Ask for everything, and look for site or shell defaults.
    run: sinfo -a; squeue -a; scontrol show config | grep PrivateData; env | grep -E '^(SQUEUE|SINFO)_'
changes:
  - by: admin
    when: "`scontrol show node` knows the node but lists no partition"
    do: Add it to a partition's `Nodes=` in slurm.conf.
    apply: scontrol reconfigure
    basis: suggested
  - by: admin
    when: powered-down cloud nodes are missing
    do: Older releases, such as 22.05, show them only with `cloud` in `PrivateData`.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
