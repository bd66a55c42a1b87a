title: Docker could not start the job's container
weight: broad
match:
  - "Error running docker job"
  - "Failed to launch Docker universe job"
  - "Cannot inspect exited container"
  - phrase: "Unable to Launch Container"
    with_any: ["Error from slot1", "Error from slot2", "Error from glidein", condor, htcondor]
cause: The rest of the line is Docker's own error. A missing file or a denied permission concerns the job's executable, which runs under your UID and not as root. Anything else is usually the node's Docker daemon.
steps:
  - do: Run the image as HTCondor does, without root, and try the executable in it.
    run: docker run --rm -it --user "$(id -u):$(id -g)" {image} sh
  - by: admin
    do: Find the `docker create` command in StarterLog, and read Docker's journal.
    run: journalctl -u docker --since '1 hour ago'
changes:
  - by: user
    do: Make the program readable and executable by every user in the image, and keep it out of /root.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/docker_proc.cpp
examples:
  - "Error from slot1_1@cn04: Error running docker job: OCI runtime create failed"
