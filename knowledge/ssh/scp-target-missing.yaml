title: scp cannot resolve the remote directory
match:
  - phrase: path canonicalization failed
    with_any: [scp, sftp]
cause: Since OpenSSH 9, scp uses SFTP. Against an older server, a recursive copy then fails if the target directory does not exist yet.
steps:
  - do: Log in and check that the remote path exists and is spelt correctly.
changes:
  - by: user
    do: Create the target directory first, or use the old protocol with `scp -O`.
    basis: reported
sources:
  - https://github.com/EPCCed/cirrus-docs/blob/main/docs/user-guide/data.md
  - https://github.com/openssh/openssh-portable/blob/master/sftp-client.c
examples: 'scp: upload "results": path canonicalization failed'
