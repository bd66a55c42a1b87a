title: Only a file's owner can change its permissions
match:
  - "setfacl: {path}: Operation not permitted"
  - "chmod: changing permissions of {path}: Operation not permitted"
cause: In a shared directory, files belong to whoever made them. Write access does not let you change their permissions.
steps:
  - do: See who owns it.
    run: ls -ld {path}
changes:
  - by: user
    do: Ask the owner or an administrator to make the change. Set a default list on your own directories with `setfacl -d`, so that new files inherit it.
    basis: reported
  - by: user
    when: "the file is yours"
    do: "The mount may not keep Unix permissions, as with SMB shares and object stores. Work on another file system."
    basis: suggested
sources:
  - https://github.com/CESNET/metacentrum-user-docs/blob/main/content/docs/data/data-sharing.mdx
examples: "setfacl: /project/lab/run1/out.nc: Operation not permitted"
