title: No host offers the requested amount of a resource
match:
  - phrase: "because it offers only"
    with_any: [scheduling info, qstat, cannot run]
    unless: ["offers only hc:slots=0", "offers only qc:slots=0"]
  - "cannot run globally because"
  - "does not request 'forced' resource"
  - "Jobs can not run because no host can satisfy the resource requirements"
  - "Jobs can not run because the resource requirements can not be satisfied"
cause: A `-l` request is larger than the host or queue has. In the message, `hc:` is what remains of a consumable, `hl:` a measured value and `qf:` a fixed queue limit. A forced resource must be requested by name.
steps:
  - do: Test the job against an empty cluster. If no queue is suitable, it will never start.
    run: qalter -w v {job}
changes:
  - by: user
    do: Resubmit with a smaller request, remembering that memory counts for each slot, or add the forced resource with `-l`.
    basis: suggested
sources:
  - https://github.com/daimh/sge/blob/master/source/libs/sched/msg_schedd.h
  - https://github.com/daimh/sge/blob/master/doc/man/man5/complex.5
examples: (-l h_vmem=200G) cannot run at host "cn04" because it offers only hc:h_vmem=120.000G
