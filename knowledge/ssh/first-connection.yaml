title: ssh asks you to confirm a host that it has not met
weight: warning
match: "The authenticity of host {host...} can't be established"
unless: [Permanently added, github.com, gitlab.com, bitbucket.org]
gives_way_to: [ssh/host-key-unknown]
cause: This is normal on the first connection to a name. Between compute nodes nobody can answer the question, so a job waits there or fails.
steps:
  - do: Compare the fingerprint shown with the one that your site publishes, and answer `yes` only if they agree.
changes:
  - by: admin
    when: the question comes from inside a job
    do: List every node's host key in `/etc/ssh/ssh_known_hosts` on all nodes.
    basis: suggested
sources:
  - https://github.com/UNINETTSigma2/documentation/blob/main/getting_started/ssh.md
  - https://github.com/openssh/openssh-portable/blob/master/sshconnect.c
examples: "The authenticity of host 'cn04 (10.0.0.4)' can't be established."
