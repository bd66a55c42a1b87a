title: The startd cannot use Docker, so docker jobs match no slot
match:
  - "failed to detect the Docker version; assuming absent"
  - "] 0 TARGET.HasDocker"
  - "This version cannot work with HTCondor. Please upgrade docker"
  - phrase: "permission denied while trying to connect to the Docker daemon"
    with_any: [StartLog, StarterLog, DockerAPI, condor, htcondor]
symptoms:
  - HTCondor docker universe jobs stay idle and no machine advertises HasDocker
  - condor does not detect docker although it is installed on the worker
  - container jobs never match while vanilla condor jobs run
  - HasDocker is missing from the startd's ad
  - docker works for root but condor will not use it
cause: The startd tests Docker once, at start, as the condor account. Docker was absent or not yet running, or that account may not use its socket. It does not matter in a pool that runs no docker jobs.
steps:
  - do: List the nodes that offer Docker.
    run: condor_status -constraint HasDocker -af Machine DockerVersion
  - by: admin
    do: Repeat the test on a node.
    run: sudo -u condor docker info
changes:
  - by: admin
    do: Start Docker, add condor to the docker group and restart HTCondor.
    apply:
      - usermod -aG docker condor
      - systemctl restart condor
    risk: Membership of the docker group amounts to root on that node, and the restart evicts its jobs.
    undo: gpasswd -d condor docker
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/docker-api.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/starter_v61_main.cpp
examples:
  - "DockerAPI::detect() failed to detect the Docker version; assuming absent."
