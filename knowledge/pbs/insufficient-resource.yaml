title: The PBS job is waiting for a resource that is not free
match:
  - "Not Running: Not enough memory available"
  - "Not Running: Not enough cpus available"
  - "Not Running: Not enough nodes available"
  - "Insufficient amount of resource: {resource}"
  - "Insufficient amount of resource"
  - "Insufficient amount of queue resource"
  - "Insufficient amount of server resource"
  - "Not enough free nodes available"
  - "Not enough of the right type of nodes"
  - "No available resources on nodes"
  - "is requesting an exclusive node and node is in use"
  - "has too few free resources"
  - "Node has reached job run limit"
  - "Can't preempt enough work to run job"
gives_way_to: pbs/can-never-run
symptoms:
  - PBS gpu job waits although nodes show as free
  - PBS nodes have idle cores but no memory left for my job
cause: No free node has what the job asks for at present. In the comment, R is requested, A available and T the total. The scheduler reports only one reason, which may come from a node of another queue.
steps:
  - do: See the free cores, memory and GPUs of each node. If some nodes could fit the chunk once idle, the job only has to wait.
    run: pbsnodes -aSj
changes:
  - by: user
    do: Wait, or ask for smaller chunks or a shorter walltime so that the job can backfill.
    basis: suggested
sources: https://github.com/openpbs/openpbs/blob/master/src/scheduler/job_info.cpp
examples: 'comment = Not Running: Insufficient amount of resource: ncpus (R: 64 A: 12 T: 512)'
