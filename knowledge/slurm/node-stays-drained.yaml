title: A node stays drained or down after its fault is mended
symptoms:
  - sinfo shows the node in drain state and jobs do not run on it
  - how do I undrain a slurm node
  - slurm node is still drained or down although slurmd is running
cause: Slurm never clears a drain by itself, even across restarts, and a down node returns only as `ReturnToService` allows.
steps:
  - do: Read the reason, who set it and when. Paste it here for a closer diagnosis.
    run: sinfo -R -o '%60E %12u %19H %N'
changes:
  - by: admin
    do: Once that fault is gone, resume the node. If it drains again, the fault is still there.
    apply: scontrol update NodeName={node} State=RESUME
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/troubleshoot.shtml
  - https://github.com/SchedMD/slurm/blob/master/doc/html/faq.shtml
