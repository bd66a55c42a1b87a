title: The job landed on a node without CVMFS
weight: broad
match:
  - "/cvmfs is not present"
  - phrase: "/cvmfs/{path}: No such file or directory"
    with_any: [condor_exec.exe, condor/execute, glidein]
  - phrase: "/cvmfs/{path}: Transport endpoint is not connected"
    with_any: [condor_exec.exe, condor/execute, glidein]
symptoms:
  - condor jobs fail on the workers that have no cvmfs mounted
cause: If the path exists on the access point, this worker does not mount that repository, its mount has failed, or the job's container does not bind /cvmfs.
steps:
  - do: See whether the failures share a host.
    run: condor_history {job} -af LastRemoteHost ExitCode
  - by: admin
    do: Test the mounts on that node.
    run: cvmfs_config probe
changes:
  - by: user
    do: Add your pool's CVMFS attribute to `requirements`; `condor_status -long` shows names such as `HAS_CVMFS_...`. Report the node.
    basis: suggested
sources:
  - https://github.com/dmwm/WMCore/pull/7258
examples:
  - "./condor_exec.exe: line 3: /cvmfs/sw.example.org/setup.sh: No such file or directory"
