title: A Slurm configuration file has an obsolete option
weight: warning
match:
  - The option {option} is defunct
  - is defunct, please remove it from
  - Ignoring obsolete {option} option
  - The AccountingStorageLoc option has been removed
  - SbcastParameters has been renamed to BcastParameters
  - KeepAliveTime parameter has moved
  - JobContainerType has been replaced with NamespaceType
  - Translating obsolete 'MpiDefault=openmpi' option
cause: The option, such as `CgroupAutomount` or `FastSchedule=1`, no longer does anything or has a new name. Slurm usually carries on, so if a daemon exits, also read the lines after this one.
changes:
  - by: admin
    do: Delete or rename the option in the file that the message names, on every host.
    file: "{conf}"
    remove: "{option}"
    apply: scontrol reconfigure
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/read_config.c
  - https://github.com/SchedMD/slurm/blob/master/src/interfaces/cgroup.c
examples:
  - "slurmd: error: The option \"CgroupAutomount\" is defunct, please remove it from cgroup.conf."
