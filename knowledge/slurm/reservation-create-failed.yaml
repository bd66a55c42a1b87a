title: The reservation could not be created or changed
match:
  - Requested reservation overlaps with another reservation
  - Error creating the reservation
  - Error updating the reservation
  - Reservation request lacks users
  - Duplicate reservation name
  - Requested reservation is in use
  - Reservations can't have users and groups specified
  - "Reservation must be given. No reservation update"
  - phrase: "No reservation created"
    with_any: ["scontrol: error", must be given, must be specified]
  - "Core count for reservation node list is not consistent"
  - phrase: "Reservation already started"
    with_any: ["scontrol: error", slurm_update error, slurmctld, _slurm_rpc]
  - "Core-based reservation can not be updated"
  - "Reservation given is not skipable"
gives_way_to:
  - slurm/admin-rights-needed
cause: A reservation needs a new name, users or accounts, and nodes that are free of other reservations and of jobs that may run into it. One in use cannot be deleted.
steps:
  - do: See what occupies the nodes, and until when.
    run: scontrol show reservation; squeue -t R -o '%i %e %N %v'
changes:
  - by: admin
    do: Start it later, or add `Flags=IGNORE_JOBS` to reserve over running jobs and `MAINT` or `OVERLAP` to overlap other reservations.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/reservation.c
examples:
  - "Error creating the reservation: Requested nodes are busy"
