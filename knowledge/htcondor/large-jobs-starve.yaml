title: Multi-core jobs starve while small jobs keep the nodes full
symptoms:
  - multicore HTCondor jobs never start because single core jobs keep filling the partitionable slots
  - condor analysis says slots would match if drained and my large job waits for days
  - whole node condor jobs starve while small jobs keep running
  - high memory HTCondor jobs never find a big enough slot on a busy pool
  - condor pool is fragmented and eight core jobs wait forever
cause: Each core that comes free is at once given to a small job, so no partitionable slot ever has enough free at one time.
steps:
  - do: Compare the largest free slots with the request.
    run: condor_status -constraint PartitionableSlot -af Cpus Memory Machine | sort -rn | head
changes:
  - by: admin
    do: Run condor_defrag on the central manager, which drains a few machines at a time.
    file: condor_config.local
    add: |
      DAEMON_LIST = $(DAEMON_LIST) DEFRAG
      DEFRAG_DRAINING_MACHINES_PER_HOUR = 1.0
      DEFRAG_MAX_CONCURRENT_DRAINING = 2
    apply: condor_reconfig
    risk: Draining idles cores, and evicts jobs that outlast MAXJOBRETIREMENTTIME.
    undo: Remove the lines and run condor_reconfig.
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor/blob/main/docs/admin-manual/configuration/defrag.rst
