title: srun is waiting for resources that another step holds
match:
  - phrase: step creation temporarily disabled, retrying
    unless: [Step created for]
  - phrase: step creation still disabled, retrying
    unless: [Step created for]
  - "Unable to create step for job {job}: Requested nodes are busy"
unless: ["retrying (Socket timed out"]
symptoms:
  - srun inside an interactive srun --pty shell just hangs with no output
  - a second or nested srun in my slurm job sits there forever, mpirun works
  - background srun steps in one sbatch script run one after another instead of in parallel
  - mpirun freezes when launched from a shell obtained with srun
  - cannot attach to my running job, srun --jobid blocks
  - parallel srun commands are serialised since the slurm upgrade
  - srun hangs inside a jupyter or ondemand session job
  - with srun only one simulation goes at a time inside my allocation
  - concurrent srun calls leave the job's other cores unused
  - "srun lines put in the background with & and wait do not run in parallel"
cause: Since Slurm 20.11 steps do not share CPUs, memory or GPUs, and one step takes all of them unless told otherwise. So an srun inside `srun --pty bash`, or beside another srun, waits. Thousands of short steps, or a busy controller, also delay new ones. A short wait that ends in "Step created" is harmless.
steps:
  - do: See which steps hold the allocation.
    run: squeue -s -u $USER
changes:
  - by: user
    when: srun runs inside another step
    do: Let it share (`SLURM_OVERLAP=1` does the same for launchers), or get the shell with `salloc`.
    apply: srun --overlap {program}
    basis: reported
  - by: user
    when: several steps should run side by side
    do: Give each only its share of CPUs, memory and GPUs, and end the script with `wait`.
    apply: srun --exact -N1 -n1 -c {cpus} --mem-per-cpu={size} {program} &
    basis: upstream
sources:
  - https://slurm.schedmd.com/srun.html
  - https://slurm.schedmd.com/faq.html
  - https://github.com/llnl/smith/issues/688
examples: "srun: Job 6100 step creation temporarily disabled, retrying (Requested nodes are busy)"
