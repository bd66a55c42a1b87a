title: The gridmanager could not start its GAHP helper
match:
  - "Failed to start GAHP"
  - "Failed to initialize GAHP"
  - "Failed to read GAHP server version"
  - "Unspecified gridmanager error"
cause: The helper program for this grid type is not installed or died at start. For remote batch (Bosco) jobs, the ssh login to the cluster usually failed or printed extra text.
steps:
  - by: admin
    do: Read the helper's own error in GridmanagerLog, and check that its program exists.
    run: condor_config_val -dump _GAHP
  - do: For a remote cluster, test the login.
    run: condor_remote_cluster --test {login}
changes:
  - by: admin
    do: Install the missing helper package, or restore password-less ssh to the cluster.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_gridmanager/infnbatchjob.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_gridmanager/condorjob.cpp
examples:
  - "Hold reason: Failed to start GAHP."
