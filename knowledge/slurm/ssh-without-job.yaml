title: Users can log in to compute nodes without a job
symptoms:
  - users ssh directly to compute nodes and bypass slurm
  - people run programs on the nodes without any slurm allocation
  - pam_slurm_adopt is installed but everyone can still ssh in
  - pam_slurm_adopt does not block users who have no job
  - students skip the slurm queue by sshing into the gpu nodes
cause: Slurm does not guard sshd by itself. pam_slurm_adopt does, but is skipped if sshd does not use PAM or an earlier `sufficient` line already admits the user.
steps:
  - by: admin
    do: On a node, check that PAM is in use, and read the account stack with the files that it includes.
    run: sshd -T | grep usepam; grep account /etc/pam.d/sshd
changes:
  - by: admin
    do: Add `Contain` to `PrologFlags` in slurm.conf, with `task/cgroup`. Then add the module on compute nodes only, and comment out `pam_systemd` there.
    file: /etc/pam.d/sshd
    where: last in the account stack
    add: account required pam_slurm_adopt.so
    risk: A mistake in PAM can lock everyone out, so try one node and keep a root session open.
    undo: Remove the line.
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/html/pam_slurm_adopt.shtml
