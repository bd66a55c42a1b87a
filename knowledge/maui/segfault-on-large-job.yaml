title: Maui crashes on a job that exceeds its compile-time limits
match:
  - phrase: maui segfaults
    with_any: [torque, pbs_server, qdel, qsub, mauiusers, schedule a job, large job, big job, node job, core job, cores, nodes]
  - phrase: maui to segfault
    with_any: [torque, pbs_server, qdel, qsub, job request, large job, big job, node job, core job, cores, nodes]
  - phrase: segmentation fault
    with_any: [maui process, maui daemon, start maui, restart maui, starting maui, sbin/maui, maui dies, maui crashes]
  - phrase: segfault
    with_any: [maui process, maui daemon, start maui, restart maui, starting maui, sbin/maui, maui dies, maui crashes]
  - phrase: maui crashes
    with_any: [large job, big job, huge job, wide job, core job, node job, many nodes, many cores, "4096", MAX_MTASK]
  - phrase: maui dies
    with_any: [large job, big job, huge job, wide job, core job, node job, many nodes, many cores, "4096", MAX_MTASK]
  - phrase: maui scheduler crashes
    with_any: [large job, big job, huge job, wide job, core job, node job, many nodes, many cores, "4096", MAX_MTASK]
  - "maui[{pid}]: segfault at"
  - "job size exceeds internal maximum job size"
  - "job node buffer overflow in"
unless: [dotnet, xamarin, android, iOS]
symptoms:
  - Maui segfaults when it tries to schedule a large job
  - the Maui scheduler crashes on a big job
  - Maui keeps dying when a job with many cores is submitted
  - Maui dies silently, with nothing in the log
  - Maui core dumps on a job with many procs
  - Maui will not start until we delete one job
cause: Maui keeps task lists and the `exec_host` string in buffers whose sizes are fixed when it is compiled. A job with more than 4,096 tasks, or a long host list, overruns them, and the daemon usually dies with nothing in its log, again at each restart.
steps:
  - do: Look for one very large job. Over 4,096 cores exceeds `MAX_MTASK`; cores times (node name length + 4) near 65,536 exceeds the buffers.
    run: qstat -a
  - by: admin
    do: Hold that job and start Maui. If it stays up, these limits are the cause. If it crashes with no large job queued, take a backtrace with gdb instead.
    run: qhold {job}
changes:
  - by: admin
    do: Raise the task limit to at least the cluster's core count, and double both buffers.
    file: include/msched-common.h
    set: |
      #define MAX_MTASK 8192
      #define MAX_MBUFFER 131072
      #define MMAX_BUFFER 131072
    basis: reported
  - by: admin
    do: Give the second definition of the buffer the same size.
    file: include/mcom.h
    set: "#define MMAX_BUFFER 131072"
    basis: reported
  - by: admin
    do: Raise the requests per job (and `MMAX_REQ_PER_JOB`, if present), then rebuild Maui with all three headers changed and restart it.
    file: include/msched.h
    set: "#define MAX_MREQ_PER_JOB 8"
    apply: make clean && make && make install
    basis: reported
sources:
  - https://github.com/jbarber/maui/blob/master/include/msched-common.h
  - https://github.com/jbarber/maui/blob/master/include/mcom.h
  - https://github.com/jbarber/maui/blob/master/include/msched.h
examples:
  - "Our maui daemon exits with Segmentation fault as soon as a 300-node job is queued in Torque."
  - "kernel: maui[4121]: segfault at 7ffd0000 ip 00000000004a1b2c sp 00007ffcfff0 error 6 in maui[400000+f0000]"
counterexamples:
  - "my program ends with Segmentation fault on our Torque and Maui cluster"
  - "dotnet maui segfaults on android with 8 cores"
