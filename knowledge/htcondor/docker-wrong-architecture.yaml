title: The Docker image is built for another CPU architecture
match:
  - "Image Architecture {architecture} not compatible with this machine"
cause: The image was most likely built on an ARM laptop, and the node is x86-64, or the reverse.
steps:
  - do: See what the image is built for.
    run: docker image inspect {image} | grep Architecture
changes:
  - by: user
    do: Rebuild for the pool, push under a new tag and resubmit.
    apply: docker build --platform linux/amd64 -t {image} .
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/docker_proc.cpp
  - https://github.com/htcondor/htcondor/blob/main/docs/admin-manual/configuration/startd.rst
examples:
  - "Error from slot1_1@cn04: Image Architecture arm64 not compatible with this machine"
