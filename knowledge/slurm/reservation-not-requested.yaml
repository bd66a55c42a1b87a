title: Jobs wait while their reserved nodes sit idle
symptoms:
  - reserved nodes sit idle while our slurm jobs keep pending
  - my job does not run in the slurm reservation made for us
  - workshop jobs queue normally instead of using the reservation
  - slurm schedules our jobs outside the nodes reserved for the project
  - sbatch job waits although our reservation is active
cause: A job uses a reservation only if it names it, unless the reservation has the `MAGNETIC` flag. It must also match the reservation's users or accounts and partition, and fit its time.
steps:
  - do: Check the state, end time, users, accounts and partition.
    run: scontrol show reservation
changes:
  - by: user
    do: Name the reservation, with a `--time` that ends before it does.
    file: job script
    set: "#SBATCH --reservation={name}"
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/reservations.shtml
