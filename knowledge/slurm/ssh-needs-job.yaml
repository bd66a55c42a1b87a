title: ssh to a compute node is allowed only while you have a job there
match:
  - Access denied by pam_slurm_adopt
  - you have no active jobs on this node
  - has no active jobs on this node
unless: [adoption failure, unable to determine source job]
symptoms:
  - cannot ssh to a compute node unless I have a slurm job there
  - ssh to the node is closed as soon as my slurm job ends
  - ssh to the compute node closes the connection immediately under slurm
cause: The node's PAM stack (pam_slurm_adopt or pam_slurm) admits only users with a running job on that node.
steps:
  - do: See where your jobs run.
    run: squeue -u $USER -t running -o '%i %N'
changes:
  - by: user
    do: Connect to one of those nodes, or get one with `salloc` or `srun --pty bash`.
    basis: suggested
  - by: admin
    when: this is a login node, or staff need access without a job
    do: Remove the module from /etc/pam.d/sshd on login nodes. On compute nodes, admit a staff group with `pam_access` ahead of it.
    risk: A mistake in PAM can lock everyone out, so keep a root session open.
    undo: Restore the saved copy of /etc/pam.d/sshd.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/contribs/pam_slurm_adopt/pam_slurm_adopt.c
  - https://github.com/SchedMD/slurm/blob/master/contribs/pam/pam_slurm.c
examples: "Access denied by pam_slurm_adopt: you have no active jobs on this node"
