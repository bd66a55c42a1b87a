title: qstat was given options of another kind of PBS
match:
  - "qstat: conflicting options"
  - "qstat: invalid option --"
  - "qstat: illegal option --"
  - "qstat: unrecognized option"
cause: Torque, PBS Pro and Grid Engine each have a `qstat` with different options. PBS Pro refuses Torque's `-f -1`, Torque lacks `-F json` and `-w`, and `-x` means XML in Torque but finished jobs in PBS Pro.
steps:
  - do: See which one this is. `pbs_version` in the answer means PBS Pro or OpenPBS.
    run: qstat --version
changes:
  - by: user
    do: Select the matching scheduler in the tool. Nextflow's `pbs` executor is for Torque, and `pbspro` for PBS Pro and OpenPBS.
    file: nextflow.config
    set: process.executor = 'pbspro'
    basis: reported
sources:
  - https://github.com/openpbs/openpbs/blob/master/src/cmds/qstat.c
  - https://github.com/nextflow-io/nextflow/issues/1106
examples: "$ qstat -f -1 workq\nqstat: conflicting options."
