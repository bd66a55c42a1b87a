title: The ssh certificate is not valid now, or not for this user
match:
  - phrase: "Certificate invalid: expired"
    with_any: [ssh, sshd, key_cert_check_authority, publickey, "error: Certificate"]
  - phrase: "Certificate invalid: not yet valid"
    with_any: [ssh, sshd, key_cert_check_authority, publickey, "error: Certificate"]
  - "Certificate invalid: name is not a listed principal"
cause: Sites sign keys for a limited time, often a day, and for one user name.
steps:
  - do: Read `Valid` and `Principals`.
    run: ssh-keygen -L -f {certificate}
changes:
  - by: user
    do: Have your key signed again, and log in under the name that the certificate lists.
    basis: suggested
sources: https://github.com/openssh/openssh-portable/blob/master/sshkey.c
examples: "sshd[4410]: error: Certificate invalid: expired"
