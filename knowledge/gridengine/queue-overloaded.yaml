title: The node's load is above the queue's threshold
weight: warning
match:
  - "dropped because it is overloaded"
  - "is in suspend alarm"
  - "would put queue instance {queue} into load alarm state"
symptoms:
  - SGE queues are in alarm state and leave slots unused
  - Grid Engine stops dispatching to nodes with high load
  - SGE hosts have free slots but are in alarm state a
  - Grid Engine sends no jobs to nodes with high load average
cause: A queue instance takes no jobs (state `a`) while a `load_thresholds` value is exceeded, by default `np_load_avg=1.75`. Jobs that run more threads than their slots are the usual reason.
steps:
  - do: Compare each node's load with its cores, and see its jobs.
    run: qhost -j
changes:
  - by: user
    do: Request slots with `-pe` for threaded programs, and hold the threads to them.
    file: job script
    set: export OMP_NUM_THREADS=$NSLOTS
    basis: suggested
sources: https://github.com/daimh/sge/blob/master/doc/man/man5/queue_conf.5
examples: 'queue instance "all.q@cn04" dropped because it is overloaded: np_load_avg=2.310000 (= 2.310000 + 0.50 * 0.000000 with nproc=16) >= 1.75'
