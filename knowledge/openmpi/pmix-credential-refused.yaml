title: The PMIx server does not accept the rank's user id
match:
  - "PMIX ERROR: INVALID-CREDENTIAL"
  - "PMIX ERROR: PMIX_ERR_INVALID_CRED"
  - "ID of the client process does not match the ID registered"
cause: The launcher checks that a rank connects with the user and group that it was started as. `fakeroot`, `sudo`, `newgrp` or a container's user namespace between the launcher and the program changes them.
steps:
  - do: Compare the ids outside and inside the wrapper or container.
    run: id
changes:
  - by: user
    do: Run the launcher and the ranks as the same user and group. Drop `fakeroot` or `--fakeroot`, or keep your id in the container (`podman run --userns=keep-id`).
    basis: suggested
sources: https://github.com/open-mpi/ompi/issues/2147
examples: "[cn04:4410] PMIX ERROR: INVALID-CREDENTIAL in file ptl_tcp.c at line 688"
