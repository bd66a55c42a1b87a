title: A job sees an empty /tmp of its own
symptoms:
  - my HTCondor job cannot see files that I put in /tmp on the node
  - files that my condor job writes to /tmp disappear when it ends
  - "/tmp is empty inside condor jobs but not on the host"
  - condor job cannot reach a socket or credential cache in /tmp
cause: By default `MOUNT_UNDER_SCRATCH` gives each job a private /tmp and /var/tmp inside its scratch directory, which is removed with the job.
steps:
  - do: See which directories are private on the node.
    run: condor_config_val -startd -name {host} MOUNT_UNDER_SCRATCH
changes:
  - by: user
    do: Bring inputs with `transfer_input_files`, and write results to the job's working directory.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/docs/admin-manual/configuration/startd.rst
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/param_info.in
