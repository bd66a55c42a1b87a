title: Two mpirun options set the mapping or binding policy
match:
  - Conflicting directives for {kind} policy are causing
  - Please check that only one policy is defined
  - but a conflicting binding policy was specified
  - Your job has requested a conflicting number of processes
  - mapping directive cannot be combined with a binding
  - policy was provided that is not supported in combination
  - "Two qualifiers that contradict each other were given"
cause: Options such as `--map-by`, `-npernode`, `--cpu-set`, `--rankfile` and `--bind-to` overlap, or clash with a default in the environment or a parameter file.
steps:
  - do: Look for defaults such as `rmaps_base_mapping_policy`.
    run: env | grep -E 'MCA_(rmaps|hwloc)'; cat ~/.openmpi/mca-params.conf
changes:
  - by: user
    do: Say it all in one option, such as `--map-by ppr:4:node:PE=8 --bind-to core`. For particular CPUs use only a rankfile, or `--map-by pe-list=0,2` in version 5.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/rmaps/base/help-orte-rmaps-base.txt
  - https://github.com/open-mpi/ompi/issues/6966
examples: "Conflicting directives for binding policy are causing the policy\nto be redefined:"
