title: Small jobs keep overtaking a parallel job
symptoms:
  - large parallel SGE job starves while serial jobs keep starting
  - Grid Engine job is top of the queue but never gets enough slots
  - single slot jobs jump ahead of my MPI job on SGE
  - SGE never drains enough slots for my wide job
  - whole node Grid Engine jobs wait for days on a busy cluster
cause: Each slot that comes free goes to a job that fits it. Slots are saved up only for jobs that ask for a reservation, and only if `max_reservation` is above 0.
changes:
  - by: user
    do: Ask for a reservation, and give your jobs a realistic `h_rt`.
    apply: qalter -R y {job}
    basis: upstream
  - by: admin
    do: Set `max_reservation` to a small number such as 20, and a finite `default_duration`.
    apply: qconf -msconf
    basis: upstream
sources: https://github.com/daimh/sge/blob/master/doc/man/man5/sched_conf.5
