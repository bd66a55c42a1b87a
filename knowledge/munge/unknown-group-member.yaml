title: munged found a group member that has no account
role: harmless
match:
  - "Failed to query passwd file for {user}: User not found"
cause: munged maps users to their supplementary groups, and a group lists a name that is not a user. It skips that name; authentication is unaffected.
steps:
  - do: To silence it, find the group and remove the stale name.
    run: getent group | grep -w {user}
sources:
  - https://github.com/dun/munge/blob/master/src/munged/gids.c
examples:
  - "munged: Info: Failed to query passwd file for \"olduser\": User not found"
