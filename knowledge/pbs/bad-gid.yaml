title: The job's group is unknown or not yours
match:
  - "Bad GID for job execution"
  - "cannot locate group {group} in server group file"
  - "User isn't a member of one or more groups in"
  - "qsub: cannot validate submit group"
cause: The group in `-W group_list`, or your primary group, does not exist on the server host or does not list you as a member.
steps:
  - do: List your groups and compare with the script's `group_list`.
    run: id -Gn
changes:
  - by: user
    do: Name a group that you belong to. If you did, ask the administrators to check it with `getent group` on the server host.
    file: job script
    set: "#PBS -W group_list={group}"
    basis: suggested
sources: https://github.com/adaptivecomputing/torque/blob/master/src/server/geteusernam.c
examples: 'qsub: Bad GID for job execution'
