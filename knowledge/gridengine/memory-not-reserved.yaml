title: Grid Engine starts more jobs than a node has memory for
symptoms:
  - SGE ignores memory requests and packs too many jobs per node
  - Grid Engine nodes run out of RAM despite mem_free requests
  - SGE compute nodes swap and crash when many jobs start together
  - gridengine puts several big memory jobs on the same host
  - SGE schedules by slots only and overcommits the memory
cause: Unless it is consumable, `mem_free` is only compared with the free memory at dispatch. Nothing is set aside, so many jobs pass the same test.
steps:
  - do: Read the `consumable` column.
    run: qconf -sc | grep -E '^#name|mem_free|h_vmem'
changes:
  - by: admin
    do: Set `mem_free` consumable to YES with a modest default, then give each host its capacity. Requests then count for each slot.
    apply:
      - qconf -mc
      - qconf -mattr exechost complex_values mem_free={size} {host}
    basis: reported
sources:
  - https://github.com/bcbio/bcbio-nextgen/pull/430
  - https://github.com/aws/aws-parallelcluster/issues/797
