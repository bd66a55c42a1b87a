title: MATLAB could not start its parallel pool
match:
  - "Failed to start a parallel pool"
  - "Parallel pool failed to start with the following error"
symptoms:
  - parpool fails at random when several MATLAB jobs start together
cause: All your MATLAB jobs keep pool state in `~/.matlab/local_cluster_jobs`, so jobs that start together damage each other's files. A low process limit can also stop the workers.
steps:
  - do: If it works when only one job runs, the shared folder is the reason. Otherwise read the `Caused by` lines.
changes:
  - by: user
    do: Give each job its own storage, and no more workers than it has CPUs.
    file: MATLAB script
    where: in place of the plain parpool call
    add: |
      c = parcluster('local');
      d = tempname; mkdir(d);
      c.JobStorageLocation = d;
      parpool(c, {workers});
    values: {workers: the job's CPUs}
    basis: suggested
sources:
  - https://github.com/pace-neutrons/Horace/issues/557
  - https://github.com/UCL-ARC/rcps-buildscripts/issues/55
examples: "Error using parpool (line 103)\nFailed to start a parallel pool."
