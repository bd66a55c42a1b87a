title: Maui cannot find the resources for a reservation
match:
  - cannot select {count} tasks for reservation
  - cannot select requested tasks for reservation
  - "only {tasks} tasks/{nodes} nodes available for reservation"
unless: [slurm, scontrol]
cause: The host expression matches too few nodes, or they are down or already reserved for that time.
steps:
  - by: admin
    do: See the reservations on each node.
    run: showres -n
changes:
  - by: admin
    do: Correct the expression, which is a regular expression over Maui's node names, or ask for fewer tasks or a later start.
    basis: suggested
sources: https://github.com/jbarber/maui/blob/master/src/moab/MSched.c
examples: "ERROR:    cannot select 64 tasks for reservation for 12:00:00"
