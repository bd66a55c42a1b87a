title: The container engine is not set up for NVIDIA GPUs
match:
  - phrase: could not select device driver
    with_any: [gpu, nvidia]
  - "unresolvable CDI devices nvidia.com/gpu"
  - phrase: unresolvable CDI devices
    with_any: [nvidia]
cause: The NVIDIA Container Toolkit is missing or not registered with the engine, or no CDI specification describes the GPUs.
steps:
  - do: A missing command means no toolkit; an empty list, no CDI specification.
    run: nvidia-ctk cdi list
changes:
  - by: admin
    when: you use Docker
    do: Install nvidia-container-toolkit and register it.
    apply: [nvidia-ctk runtime configure --runtime=docker, systemctl restart docker]
    risk: Restarting Docker stops its containers.
    undo: Start them again.
    basis: suggested
  - by: admin
    when: you use Podman or CDI
    do: Write the specification, and again after each driver update.
    apply: nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml
    basis: suggested
sources:
  - https://github.com/NVIDIA/nvidia-container-toolkit/blob/main/cmd/nvidia-ctk/README.md
examples:
  - 'docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].'
