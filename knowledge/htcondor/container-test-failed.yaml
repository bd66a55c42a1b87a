title: Apptainer could not start the job's image on the node
weight: broad
match:
  - "Singularity test failed"
  - "Apptainer runtime failed to start"
  - "Singularity enabled but setup failed"
  - "Singularity support was requested but unable to determine the image"
  - "Both SIF and Sandbox tests on startup failed"
cause: HTCondor runs `apptainer test` on the image before the job. The image is missing, damaged or for another architecture, its `%test` section fails, or the node lacks user namespaces or a bind path.
steps:
  - do: Run the same test. If it passes and only some nodes fail, report those nodes.
    run: apptainer test {image}
changes:
  - by: user
    do: Correct `container_image`, or rebuild the image with a `%test` section that passes for an ordinary user.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/os_proc.cpp
  - https://github.com/htcondor/htcondor/blob/main/docs/admin-manual/configuration/starter.rst
examples:
  - "Error from slot1_1@cn04: Singularity test failed:"
