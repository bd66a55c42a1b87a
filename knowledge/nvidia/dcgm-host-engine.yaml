title: DCGM's tools cannot reach the host engine
match:
  - Unable to connect to host engine
  - Host engine connection invalid/disconnected
  - Could not connect to the host engine
  - Unable to connect to DCGM
cause: dcgmi and the exporters are clients of nv-hostengine, which is not running on that host or has crashed.
steps:
  - do: See whether it runs, and why it stopped.
    run: systemctl status nvidia-dcgm
changes:
  - by: admin
    do: Start it, now and at boot. If it fails, check that `nvidia-smi` works.
    apply: systemctl enable --now nvidia-dcgm
    basis: suggested
sources:
  - https://github.com/NVIDIA/DCGM/blob/master/dcgmi/Command.cpp
  - https://github.com/NVIDIA/DCGM/blob/master/config-files/systemd/nvidia-dcgm.service.in
examples: "Error: Unable to connect to host engine. Host engine connection invalid/disconnected."
