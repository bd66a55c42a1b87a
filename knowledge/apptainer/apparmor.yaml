title: AppArmor keeps Apptainer from using user namespaces
match:
  - "Could not write info to setgroups"
  - "Error while waiting event for user namespace mappings"
symptoms:
  - apptainer stopped working for users after upgrading to Ubuntu 24.04
cause: Ubuntu 23.10 and later let only programs with an AppArmor profile use user namespaces. A copy from conda or from source has none.
steps:
  - do: A 1 confirms the restriction.
    run: sysctl kernel.apparmor_restrict_unprivileged_userns
changes:
  - by: admin
    do: Install Apptainer's own package, which brings a profile, or add a profile with the `userns` rule for this installation's `starter`.
    basis: upstream
sources: https://github.com/apptainer/apptainer/blob/main/INSTALL.md
examples: "ERROR  : Could not write info to setgroups: Permission denied"
