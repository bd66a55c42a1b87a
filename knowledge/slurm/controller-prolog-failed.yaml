title: PrologSlurmctld or EpilogSlurmctld failed
match:
  - Invalid PrologSlurmctld
  - Invalid EpilogSlurmctld
  - prolog_slurmctld JobId={job} prolog exit status
  - PrologSlurmctld failed
cause: This script runs on the controller as `SlurmUser`, not root. If the prolog cannot run or exits non-zero, batch jobs are requeued and interactive ones cancelled.
steps:
  - by: admin
    do: Check that the slurm user can execute it.
    run: scontrol show config | grep -i logSlurmctld; sudo -u slurm test -x {script} && echo ok
changes:
  - by: admin
    do: Give the full path, make it executable for that user, and have it exit 0 on success. Then release any held jobs.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/prep/script/prep_script.c
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
examples:
  - "error: Invalid PrologSlurmctld(`/etc/slurm/ctld-prolog.sh`): Permission denied"
