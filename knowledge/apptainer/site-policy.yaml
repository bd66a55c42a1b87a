title: The site's Apptainer configuration forbids this
match:
  - "configuration disallows users from"
  - "user bind control disabled by system administrator"
  - "user bind control is disabled by system administrator"
  - "image is not in an allowed configured path"
  - "image prohibited by ECL"
  - phrase: "has been set exclusive by the system administrator"
    with_any: [apptainer, singularity, could not use, "FATAL:"]
  - "but set to 'no' by administrator"
  - "suid workflow disabled by administrator"
  - "needed but not allowed by configuration"
  - "User namespace required but not allowed by configuration"
  - "image is not owned by required"
  - "fusemount disabled by configuration"
  - "only root user can use sandbox as overlay"
  - "network requires root or a suid installation"
  - "Network {network} is not permitted for unprivileged users"
  - "is not an allowed netns path in"
  - "you are not permitted to join network namespaces"
  - "bind mount: disallowed by configuration"
  - "user bind control is disallowed"
  - "Only root can use directory based overlays"
  - "Singularity image is not in an allowed configured path"
  - "Singularity image is not owned by required"
cause: "`apptainer.conf` limits which images, overlays or binds users may use."
changes:
  - by: user
    do: Use a plain SIF image from an allowed directory, or send the administrators your command and why you need it.
    basis: suggested
sources: https://github.com/apptainer/apptainer/blob/main/internal/pkg/runtime/engine/apptainer/prepare_linux.go
examples: "FATAL:   configuration disallows users from running sandbox containers"
