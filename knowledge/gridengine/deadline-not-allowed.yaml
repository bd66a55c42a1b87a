title: You may not submit jobs with a deadline
match: is not a deadline initiation user
cause: "`-dl` raises a job's priority as its deadline nears, so only members of `deadlineusers` may use it. It is not a time limit."
steps:
  - do: See who may.
    run: qconf -su deadlineusers
changes:
  - by: user
    do: Remove `-dl`. To limit the run time, use `-l h_rt=`.
    basis: suggested
sources: https://github.com/daimh/sge/blob/master/source/daemons/qmaster/msg_qmaster.h
examples: 'Unable to run job: job rejected: the user "alice" is not a deadline initiation user'
