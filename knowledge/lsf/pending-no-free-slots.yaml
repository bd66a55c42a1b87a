title: Too few LSF job slots are free in the shape requested
weight: broad
match:
  - "Not enough job slot(s)"
  - "Job slot limit reached"
  - "Not enough processors to meet the job's spanning requirement"
  - "Not enough hosts to meet the job's spanning requirement"
  - "Affinity resource requirement cannot be met"
  - "Not enough slots or resources for whole duration of the job"
  - "Job's requirement for exclusive execution not satisfied"
  - "to meet the queue's spanning requirement"
  - phrase: "Running an exclusive job"
    with_any: [PENDING REASONS, bjobs, "hosts;"]
symptoms:
  - LSF job with many cores on one host never starts
cause: The hosts are full, or none has enough free cores together. With `span[hosts=1]`, an `-n` above the largest host's slots waits for ever.
steps:
  - do: Compare `-n` or `ptile` with `MAX` and `NJOBS`.
    run: bhosts -w
changes:
  - by: user
    do: Wait, or ask for fewer slots.
    apply: bmod -n {slots} {job}
    basis: reported
  - by: admin
    when: MAX is below the hosts' core count
    do: Set `MXJ` to `!` for them in lsb.hosts.
    apply: badmin reconfig
    basis: upstream
sources:
  - https://github.com/genome/gms/issues/10
  - https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man5/lsb.hosts.5
examples: 'Not enough job slot(s): 8 hosts;'
