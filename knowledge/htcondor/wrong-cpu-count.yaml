title: The machine shows an unexpected number of slots or CPUs
symptoms:
  - condor_status shows only one slot for a many core machine
  - HTCondor advertises twice as many cpus as physical cores
  - after upgrading condor the per core slots are gone
  - condor runs fewer jobs on a node than it has cores
  - HTCondor detects the wrong number of cores on my worker
  - condor_status displays a single slot1 for the whole server
cause: A partitionable slot is one line that is split as jobs arrive, until its CPUs, memory or disk run out. Hyperthreads count as CPUs by default, and `NUM_CPUS` overrides detection.
steps:
  - do: See the totals and what is left. Spare CPUs with no memory left means that the jobs' `request_memory` is the limit.
    run: condor_status {host} -af:h Name SlotType TotalCpus Cpus TotalMemory Memory Disk
changes:
  - by: admin
    when: you want physical cores only
    file: condor_config.local
    set: COUNT_HYPERTHREAD_CPUS = False
    apply: condor_restart -peaceful -startd
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor/blob/main/docs/admin-manual/configuration/startd.rst
