title: Rootless Podman has too few user IDs for this image
match:
  - "potentially insufficient UIDs or GIDs available in user namespace"
  - "there might not be enough IDs available in the namespace"
  - "no subuid ranges found for user"
  - "cannot find UID/GID for user"
  - "command required for rootless mode with multiple IDs"
cause: The image has files of several owners, and you have no range, or too small a one, in `/etc/subuid` and `/etc/subgid`.
changes:
  - by: admin
    do: Give the user 65536 IDs in both files on each node; the user then runs `podman system migrate`.
    basis: upstream
  - by: user
    do: Or squash all owners into yours.
    file: ~/.config/containers/storage.conf
    where: the [storage.options.overlay] table
    set: ignore_chown_errors = "true"
    basis: suggested
sources: https://github.com/containers/podman/blob/main/troubleshooting.md
examples:
  - "Error: writing blob: potentially insufficient UIDs or GIDs available in user namespace (requested 0:42 for /etc/shadow)"
  - "command required for rootless mode with multiple IDs: exec: \"newuidmap\": executable file not found in $PATH"
