title: Power saving is off because its programs are unusable
match:
  - power_save module disabled
  - power_save program {path} not executable
  - power_save program {path} not found
  - power_save program {path} has group or world write permission
  - power_save program {path} not absolute pathname
  - configured with CLOUD state but missing any of
  - "power_save: program exit status of"
  - Invalid ResumeProgram PowerAction
  - Invalid SuspendProgram PowerAction
  - "PowerSave required with NodeFeatures plugin"
cause: "`ResumeProgram` and `SuspendProgram` run on the controller as `SlurmUser`, with almost no environment. Both need absolute paths, must be executable and not writable by others, and `SuspendTime` must be set."
steps:
  - by: admin
    do: Check the settings and the files' modes.
    run: scontrol show config | grep -E '^(Suspend|Resume)'
changes:
  - by: admin
    do: Set all three, make the scripts mode 0755, give the slurm user the cloud or BMC access that they need, and have them log their own output.
    apply: systemctl restart slurmctld
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/slurm-20-11-8-1/src/slurmctld/power_save.c
examples:
  - "slurmctld: error: power_save program /opt/cloud/resume.sh not executable"
