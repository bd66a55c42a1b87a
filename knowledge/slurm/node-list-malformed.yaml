title: A NodeName line has a bad range or unequal lists
match:
  - count must equal that of NodeName records
  - are required as NodeName
  - Unable to create NodeName list from
  - Unable to create NodeAddr list from
  - Empty NodeName in config
  - is a reserved word disallowed for use with NodeName
  - "Unable to create NodeHostname list from"
  - "Unable to create Port list from"
  - phrase: "Too many hosts in range"
    with_any: [slurm, hostlist, _parse_single_range, sbatch, srun, scontrol]
cause: "`NodeAddr`, `NodeHostname` and `Port` must expand to as many items as `NodeName`, and ranges look like `cn[01-16]`."
steps:
  - do: Count what each list expands to.
    run: scontrol show hostnames '{list}' | wc -l
changes:
  - by: admin
    do: Make the lists the same length, or split the line.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/node_conf.c
examples:
  - "slurmctld: fatal: At least as many NodeAddr are required as NodeName"
