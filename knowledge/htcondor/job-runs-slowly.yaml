title: The job is slower under HTCondor, or uses one core
symptoms:
  - my program runs much slower under condor than by hand
  - multithreaded condor job only uses a single core
  - HTCondor sets OMP_NUM_THREADS to 1 in my job
  - identical condor jobs take very different times on different machines
  - condor job has poor cpu efficiency
  - numpy or R uses only one thread when run via condor
cause: A job gets one CPU by default, and HTCondor sets `OMP_NUM_THREADS` and similar variables to match. Otherwise it waits on shared storage, shares a hyperthreaded core, ran on an older machine, or was restarted.
steps:
  - do: Compare CPU time with wall time, and count the starts.
    run: condor_history {job} -limit 1 -af:h RequestCpus RemoteUserCpu RemoteWallClockTime NumJobStarts LastRemoteHost
changes:
  - by: user
    do: Ask for as many CPUs as the program has threads. If CPU time is far below wall time, transfer the inputs and work in the job's scratch directory.
    file: submit file
    set: request_cpus = {cores}
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/docs/admin-manual/configuration/starter.rst
