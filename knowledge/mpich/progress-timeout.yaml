title: An MPI call waited longer than MPIR_CVAR_PROGRESS_TIMEOUT
match:
  - Progress TIMEOUT due to MPIR_CVAR_PROGRESS_TIMEOUT
  - Progress TIMEOUT. Check MPIR_CVAR_PROGRESS_TIMEOUT
cause: This debugging limit is set, and a rank waited past it. The program is deadlocked, or another rank is busy for longer than the limit.
steps:
  - do: Read the pending requests printed before the error. A receive with no matching send shows a deadlock.
changes:
  - by: user
    when: long waits are normal for this program
    file: job script
    set: export MPIR_CVAR_PROGRESS_TIMEOUT=0
    basis: upstream
sources: https://github.com/pmodels/mpich/blob/main/src/include/mpir_request.h
examples: "MPIR_Wait_state(886): Progress TIMEOUT due to MPIR_CVAR_PROGRESS_TIMEOUT set to 60 (seconds)."
