title: HTCondor cannot use cgroups, so job limits are not enforced
weight: warning
match:
  - "is not writeable, cannot use cgroups"
  - "Cannot attach pid {pid} to cgroup {cgroup} for ProcFamily"
  - "No cgroup available for tracking"
symptoms:
  - HTCondor does not enforce request_memory and jobs take the whole node's memory
  - condor jobs exceed their memory request and are never held
  - HTCondor reports zero or wrong memory usage when running in a container
  - condor does not put jobs into cgroups
  - one condor job can use all the cores and RAM of the worker
  - job used far more than request_memory and condor did nothing
cause: The starter may not create cgroups, because it is not root, runs in a container with a read-only cgroup tree, or is too old for cgroup v2. Jobs still run, but without a hard memory limit.
steps:
  - by: admin
    do: Check the cgroup version, HTCondor's version and the settings.
    run: stat -fc %T /sys/fs/cgroup; condor_version; condor_config_val BASE_CGROUP CGROUP_MEMORY_LIMIT_POLICY
changes:
  - by: admin
    do: Run a current HTCondor as root from its systemd unit. Where that is not possible, hold jobs by their measured use.
    file: condor_config.local
    add: "use POLICY: Hold_If_Memory_Exceeded"
    apply: condor_reconfig
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/vanilla_proc.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/param_info.in
examples:
  - "Cgroup /sys/fs/cgroup/htcondor is not writeable, cannot use cgroups"
