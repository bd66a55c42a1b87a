title: enroot may not create a user namespace on this node
match:
  - "enroot-nsenter: failed to create user namespace"
  - "enroot-unshare: failed to create user namespace"
cause: enroot needs unprivileged user namespaces. The kernel has them off or capped at 0, or AppArmor restricts them, as on recent Ubuntu.
steps:
  - do: See the settings on the node.
    run: srun sh -c 'grep . /proc/sys/user/max_user_namespaces /proc/sys/kernel/*userns*'
changes:
  - by: admin
    do: If site policy allows, raise `user.max_user_namespaces` above 1. Under AppArmor, give enroot a profile that allows user namespaces.
    risk: User namespaces expose more of the kernel to users.
    undo: Restore the old value or remove the profile.
    basis: upstream
sources:
  - https://github.com/NVIDIA/enroot/blob/main/doc/requirements.md
  - https://github.com/NVIDIA/pyxis/issues/37
examples: "slurmstepd: error: pyxis:     enroot-nsenter: failed to create user namespace: Permission denied"
