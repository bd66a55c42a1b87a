title: The job requests a resource that this PBS does not define
match:
  - "qsub: Unknown resource"
  - "submit error (Unknown resource"
  - "Resource invalid in \"select\" specification"
cause: A name after `-l` is misspelt, belongs to another site or scheduler (`h_vmem`, `gpus` for `ngpus`), or is a job-wide resource such as `walltime` placed inside `select`.
steps:
  - do: See which resources the nodes offer.
    run: pbsnodes -a | grep -o 'resources_available\.[a-z_A-Z]*' | sort -u
changes:
  - by: user
    do: Remove or rename it. Keep per-node resources in `select=1:ncpus=8:mem=16gb` and give `walltime` its own `-l`.
    basis: upstream
  - by: admin
    when: the resource should exist on OpenPBS
    do: Create it, set it on the nodes, and add it to the `resources:` line of sched_config.
    apply: qmgr -c "create resource {name} type=long, flag=nh"
    basis: upstream
sources:
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/pbs_resources.7B
  - https://github.com/aidenlab/juicer/issues/162
examples: 'qsub: Unknown resource: h_vmem'
