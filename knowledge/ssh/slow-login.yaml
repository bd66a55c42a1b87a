title: Logging in takes a long time or stops before the prompt
symptoms:
  - ssh login takes a minute before I get a prompt
  - ssh hangs after the password and banner, no shell appears
  - logging in to the cluster is very slow since conda init
  - ssh to compute nodes pauses 30 seconds before connecting
  - login freezes after the message of the day until ctrl-C
  - every new terminal on the login node is slow to open
  - ssh accepts my key, then I wait many seconds for a shell
cause: A pause before authentication is usually a DNS, Kerberos or LDAP timeout. One after it is usually a start-up file (conda, modules) or a slow home file system.
steps:
  - do: See where it pauses, before or after the line that says Authenticated.
    run: ssh -v {host} true
  - do: If it stops after the banner, press Ctrl-C. Getting a prompt means that a start-up file was running; time it, and comment out its lines until it is quick.
    run: time bash -lic exit
changes:
  - by: user
    when: a start-up file is slow
    do: Move `conda init` blocks and module loads out of ~/.bashrc into a file that you source when needed.
    basis: suggested
  - by: user
    when: it pauses at GSSAPI and the site does not use Kerberos
    file: ~/.ssh/config
    set: GSSAPIAuthentication no
    basis: suggested
  - by: admin
    when: it is slow for everyone
    do: Time `id USER` and a reverse lookup of the client on the node, and check the home mount. Mend the resolver or sssd, whichever is slow.
    basis: suggested
sources:
  - https://github.com/openssh/openssh-portable/blob/master/sshd_config.5
  - https://github.com/nesi/support-docs/blob/main/docs/Software/Available_Applications/Miniforge3.md
