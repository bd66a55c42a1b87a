title: The node cannot look up your user or group
weight: broad
match:
  - cannot find name for user ID
  - No user exists for uid
  - "getpwuid(): uid not found"
  - I have no name!@
  - cannot find name for group ID
  - "you do not exist in the passwd database"
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
gives_way_to: [slurm/*, openmpi/*, apptainer/*, pbs/*, gridengine/*, htcondor/*]
symptoms:
  - id does not find ldap users on nodes
  - files show numeric uids and my prompt says I have no name
  - new user exists on the head node but not on compute nodes
  - user added on the master does not exist on the compute nodes
  - new account cannot run anything on the nodes, older ones can
cause: sssd, LDAP or NIS is not answering on this node, the account was not copied to it, or a container lacks it. An unknown group alone is mostly cosmetic.
steps:
  - do: Compare with a working node.
    run: getent passwd $(id -u); getent group $(id -g)
  - by: admin
    do: Check the lookup order and the service.
    run: grep ^passwd /etc/nsswitch.conf; systemctl status sssd
changes:
  - by: admin
    do: Restart the lookup service and expire its cache, or sync the account files to the node.
    apply:
      - systemctl restart sssd
      - sss_cache -E
    basis: suggested
  - by: user
    when: "it happens only in a container"
    do: "The image has no entry for your ID. Python's `getpass` is satisfied by setting `USER` inside; for other programs, bind a passwd file that lists you."
    basis: suggested
sources:
  - https://github.com/szcf-weiya/techNotes/issues/48
  - https://github.com/openssh/openssh-portable/blob/master/ssh.c
examples: "/usr/bin/id: cannot find name for user ID 20411"
