title: The session's job is in a state that Open OnDemand cannot use
weight: broad
match: Your session has entered a bad state
cause: The scheduler reports the job as neither waiting, running nor finished in the usual way, or the portal could not ask it.
steps:
  - do: Look up the job number from the session card with your scheduler. On Slurm, `State` and `Reason` say what happened.
    run: scontrol show job {job}
changes:
  - by: user
    do: Delete the session and launch a new one. If that repeats, send the job number and the session's `output.log` to the administrators.
    basis: suggested
sources:
  - https://github.com/OSC/ondemand/blob/master/apps/dashboard/config/locales/en.yml
examples: Your session has entered a bad state. Feel free to contact support for further information.
