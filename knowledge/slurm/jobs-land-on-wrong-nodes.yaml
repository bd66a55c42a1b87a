title: Small jobs take the special nodes, or spread over too many
symptoms:
  - cpu only slurm jobs fill the gpu nodes and block gpu jobs
  - slurm puts small jobs on the big memory nodes first
  - slurm spreads small jobs over all nodes instead of packing them
  - slurm powers up new cloud nodes while running ones have free cores
  - slurm picks the expensive instance type for tiny jobs
  - slurm boots a fresh instance for every small job instead of filling one
cause: Slurm prefers the nodes with the lowest `Weight` and knows nothing of their cost. `LLN` or `CR_LLN` deliberately picks the emptiest node.
steps:
  - do: See the weights and any least-loaded setting.
    run: sinfo -N -o '%N %P %w %m %G'; scontrol show partition | grep LLN; scontrol show config | grep SelectTypeParameters
changes:
  - by: admin
    do: Give scarce or costly nodes a higher weight, and turn LLN off to pack jobs. `MaxCPUsPerNode` on the CPU partition keeps cores free for GPU jobs.
    file: slurm.conf
    where: the existing NodeName line of those nodes
    set: Weight=100
    apply: scontrol reconfigure
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
