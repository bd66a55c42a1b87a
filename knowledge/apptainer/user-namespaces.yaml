title: Unprivileged user namespaces are not available
match:
  - "Failed invoking the NEWUSER namespace runtime"
  - "Failed to create user namespace"
  - "Failed to create container process: No space left on device"
  - "Failed to create container process: Operation not permitted"
  - "maximum number of user namespaces exceeded"
  - "not allowed to create user namespace"
  - "No setuid installation found, for unprivileged installation use"
  - "user namespaces are not enabled in"
  - "requires either a suid installation or unprivileged user namespaces"
  - "user namespace requires to set {path} to 1"
  - phrase: "requires unprivileged user namespaces"
    with_any: [apptainer, singularity, fakeroot, "FATAL:", "ERROR:"]
    unless: [flatpak, bwrap]
  - "mapping found but no user namespace available for fakeroot"
  - "--fakeroot used without sandbox image or user namespaces"
cause: Without a setuid installation, containers need user namespaces, and this node forbids them. `No space left on device` here means that their limit is 0, not that a disk is full.
steps:
  - do: A 0 confirms it. Inside another container, the outer one may be what forbids them.
    run: cat /proc/sys/user/max_user_namespaces
changes:
  - by: user
    do: Use the site's Apptainer in place of one from conda, and build images elsewhere.
    basis: suggested
  - by: admin
    do: Allow them, or install `apptainer-suid`.
    file: /etc/sysctl.d/90-userns.conf
    set: user.max_user_namespaces = 15000
    apply: sysctl --system
    risk: User namespaces expose more of the kernel to users, so keep it patched.
    undo: Remove the file and set the value back to 0.
    basis: suggested
  - by: user
    when: "it runs inside Docker or a CI job"
    do: "The outer container forbids namespaces. Run Apptainer on the host, or run the image directly in the outer engine."
    basis: suggested
sources:
  - https://github.com/apptainer/apptainer-admindocs/blob/main/user_namespace.rst
  - https://github.com/apptainer/apptainer/issues/2455
examples: "ERROR  : Failed to create user namespace: user namespace disabled"
