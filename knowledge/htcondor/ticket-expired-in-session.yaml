title: HTCondor commands stop working in an old login session
symptoms:
  - condor_q fails in a session that has been open for a day but works after a fresh login
  - condor commands stop working overnight in screen or tmux
cause: Where the pool authenticates with Kerberos, your ticket lasts about a day. A new login gets a new one.
steps:
  - do: In the old session, see whether the ticket has expired.
    run: klist
changes:
  - by: user
    do: Get a new ticket. Keep a long session's ticket fresh with `krenew`.
    apply: kinit
    basis: suggested
sources: https://github.com/grid-control/grid-control/pull/52
