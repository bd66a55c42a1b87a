title: Your ssh client is newer than the server's key exchange
role: harmless
match:
  - connection is not using a post-quantum key exchange algorithm
  - This session may be vulnerable to "store now, decrypt later" attacks
cause: Recent OpenSSH clients say this when the server offers no post-quantum key exchange. The connection works and is encrypted as before. If you handle data that must stay secret for many years, ask the administrators about upgrading the server.
sources:
  - https://github.com/CSCfi/csc-user-guide/blob/master/docs/support/faq/ssh-post-quantum.md
  - https://github.com/openssh/openssh-portable/blob/master/sshconnect.c
examples: "** WARNING: connection is not using a post-quantum key exchange algorithm."
