title: The node's prologue or epilogue script failed
match:
  - "prolog/epilog failed, file: {file}, exit:"
  - "prolog/epilog failed"
  - "prolog failures detected since start up"
  - "batch job local user prolog failed"
symptoms:
  - PBS jobs abort at start and the node is marked offline
cause: The script exited non-zero, ran past its time limit, or is not owned by root with write access for root alone. A failed prologue aborts or requeues the job.
steps:
  - by: admin
    do: Check its owner and mode, then run it by hand with a job id and user as arguments.
    run: ls -l {file}
changes:
  - by: admin
    do: Mend the command that fails in the script, and keep the file owned by root with mode 755. Take the node offline with `pbsnodes -o` meanwhile.
    basis: suggested
  - by: admin
    when: it timed out
    do: Mend what it waits on, or allow longer (Torque) and send pbs_mom SIGHUP.
    file: mom_priv/config
    set: $prologalarm 600
    basis: upstream
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/resmom/prolog.c
  - https://github.com/adaptivecomputing/torque/blob/master/doc/man8/pbs_mom.8.in
examples: 'pbs_mom;Svr;pbs_mom;LOG_ERROR::pelog_err, prolog/epilog failed, file: /var/spool/torque/mom_priv/prologue, exit: 1, nonzero p/e exit status'
