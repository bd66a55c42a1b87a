title: The node could not pull or use the job's Docker image
match:
  - phrase: "Cannot pull image"
    with_any: ["Error from slot1", "Error from slot2", "Error from glidein", condor, htcondor, Subcode]
  - "Cannot start container: invalid image name"
  - phrase: "Unable to find image"
    with_any: ["Error from slot1", "Error from slot2", "Error from glidein", Subcode]
  - phrase: "pull access denied for"
    with_any: ["Error from slot1", "Error from slot2", "Error from glidein", Subcode]
  - phrase: "manifest unknown"
    with_any: ["Error from slot1", "Error from slot2", "Error from glidein", Subcode]
  - phrase: "toomanyrequests"
    with_any: ["Error from slot1", "Error from slot2", "Error from glidein", Subcode]
  - "Cannot locate docker credentials file"
symptoms:
  - docker universe job is held because the worker cannot pull the image
cause: The name or tag is wrong, the image is private, the registry limits pulls, or the node cannot reach it. An image built only on your own machine is not visible to the nodes.
steps:
  - do: Ask the registry for exactly that name, on a machine where you are not logged in.
    run: docker manifest inspect {image}
changes:
  - by: user
    do: Push the image to a registry that the nodes can read, and give its full name and tag.
    file: submit file
    set: docker_image = {full_name}
    values: {full_name: "registry/owner/name:tag"}
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/docker_proc.cpp
  - https://github.com/htcondor/htcondor/blob/main/docs/codes-other-values/hold-table.rst
examples:
  - "Error from slot1_1@cn04: Cannot pull image example/tool:1.2"
