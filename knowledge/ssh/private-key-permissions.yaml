title: ssh ignores a private key that others can read
match:
  - UNPROTECTED PRIVATE KEY FILE
  - Permissions {mode} for '{path}' are too open
  - This private key will be ignored
  - 'Load key "{path}": bad permissions'
cause: The file must be accessible to you alone. Passing the `.pub` file to `-i` gives the same warning.
steps:
  - do: Check the mode. Under WSL, keys in `/mnt/c` always look open.
    run: ls -l {path}
changes:
  - by: user
    do: Restrict it, on a Linux file system.
    apply: chmod 600 {keyfile}
    basis: upstream
sources: https://github.com/openssh/openssh-portable/blob/master/authfile.c
examples: Permissions 0644 for '/home/alice/.ssh/id_ed25519' are too open.
