title: The key file given to ssh does not exist
match:
  - Identity file {path} not accessible
  - phrase: "no such identity: {path}"
    unless: [debug3]
cause: The path after `-i` or `IdentityFile` is wrong, so ssh goes on without that key.
steps:
  - do: List your keys.
    run: ls -l ~/.ssh
changes:
  - by: user
    do: Give the full path of the private key, on the machine where you run ssh.
    basis: suggested
sources: https://github.com/openssh/openssh-portable/blob/master/ssh.c
examples: "Warning: Identity file cluster.pem not accessible: No such file or directory."
