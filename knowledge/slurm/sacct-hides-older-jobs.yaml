title: sacct lists only today's jobs, and only your own
symptoms:
  - sacct does not show my jobs from yesterday or last week
  - older jobs disappear from sacct after midnight
  - sacct filtered by state returns no jobs
  - cannot see other users' jobs in sacct
  - sacct shows only the last attempt of a requeued job
cause: By default sacct starts at midnight (or now, with `--state`), covers your own jobs, and shows only the latest record of a job id.
steps:
  - do: Give both ends of the window. Add `-a` for other users, unless the site's `PrivateData` hides them.
    run: sacct -X -D -S now-14days -E now
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sacct.1
