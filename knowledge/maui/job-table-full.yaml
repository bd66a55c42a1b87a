title: More jobs are queued than the scheduler's job table holds
match:
  - "job buffer is full"
  - "job buffer overflow (cannot add job"
  - "job hash table is FULL"
symptoms:
  - my job shows in qstat but showq does not list it
  - Maui or Moab ignores new jobs when thousands are queued
  - checkjob cannot find a job that Torque has queued
  - nothing new is scheduled by Moab since someone submitted a huge batch
cause: Maui tracks at most `MMAX_JOB` jobs (4,096, fixed at compile time) and Moab at most `MAXJOB`. Torque accepts more, but the scheduler does not see them until earlier ones leave.
steps:
  - do: Count Torque's jobs and compare with the total at the foot of `showq`. A `showq` total stuck at a round figure is the limit.
    run: qselect | wc -l
changes:
  - by: admin
    do: Cap what one user may queue, so that nobody fills the table.
    apply: qmgr -c "set queue {queue} max_user_queuable = 1000"
    basis: suggested
  - by: admin
    do: For Maui, enlarge the table, rebuild and restart. For Moab, raise `MAXJOB` in moab.cfg and restart.
    file: include/msched.h
    set: "#define MMAX_JOB 32768"
    apply: make clean && make && make install
    basis: suggested
sources:
  - https://github.com/jbarber/maui/blob/master/include/msched.h
  - https://github.com/kftsehk/phy-clusters/issues/9
  - https://github.com/cBio/cbio-cluster/issues/310
examples: '03/11 09:14:02 ERROR:    job buffer is full  (ignoring job ''90211.head1'')'
