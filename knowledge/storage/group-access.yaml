title: Project members cannot use each other's files
symptoms:
  - colleagues get permission denied in our project directory
  - new files get the wrong group in project
  - added to group but still permission denied
  - my student or collaborator cannot read files in our shared project folder
cause: New files take their creator's group and umask, and a new membership counts only in new logins.
steps:
  - do: Every directory on the way needs `x` for a group that `id` lists.
    run: id; namei -l {path}
changes:
  - by: user
    do: As the owner, hand the files to the group and make new ones inherit it.
    apply:
      - chgrp -R {group} {directory}
      - chmod -R g+rwX {directory}
      - find {directory} -type d -exec chmod g+s {} +
    risk: Every member of the group can then read, change and delete everything below that directory.
    undo: Restore the modes from a copy made first with `getfacl -R`.
    basis: suggested
sources: https://github.com/CSCfi/csc-user-guide/blob/master/docs/support/faq/how-do-the-project-file-permissions-work.md
