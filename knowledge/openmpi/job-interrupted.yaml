title: mpirun was told to stop, and is cleaning up
role: consequence
match:
  - abort is already in progress...hit ctrl-c again to forcibly terminate
  - Forwarding signal {signal} to job
  - was unable to cleanly terminate the daemons on the nodes
  - One or more daemons could not be ordered to exit
  - is in the process of killing a job, but has detected an
  - has exited before it received notification that all
cause: mpirun got a signal from you or the scheduler. Under Slurm, `Forwarding signal 18` comes just before a cancellation or time limit.
steps:
  - do: Find why the job was ended, then check its nodes for ranks left behind.
    run: sacct -j {jobid} -o JobID,State,Elapsed,Timelimit
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/tools/orterun/help-orterun.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/orted/orted_submit.c
examples: "mpirun: Forwarding signal 18 to job"
