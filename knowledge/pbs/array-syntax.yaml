title: The job array option does not suit this PBS
match:
  - "qsub: illegal -J value"
  - "qsub: invalid option -- 't'"
  - "cannot submit non-rerunable Array Job"
  - "interactive and array job submission cannot be used together"
  - "interactive job can not be job array"
  - "Attribute has to be set on an array job"
  - "can only be applied to array jobs (-t)"
cause: OpenPBS and PBS Pro use `-J 1-10` and `$PBS_ARRAY_INDEX`; the range needs at least two subjobs and the job must be rerunnable. Torque uses `-t 1-10` and `$PBS_ARRAYID`.
steps:
  - do: See which PBS this is. `pbs_version` is OpenPBS or PBS Pro; `Version` is Torque.
    run: qstat --version
changes:
  - by: user
    do: On OpenPBS, write the array like this, and submit a single task as a plain job.
    file: job script
    set: |
      #PBS -J 1-{last}
      #PBS -r y
    basis: upstream
sources:
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/qsub.1B
  - https://github.com/adaptivecomputing/torque/blob/master/doc/man1/qsub.1.in
examples: 'qsub: illegal -J value'
